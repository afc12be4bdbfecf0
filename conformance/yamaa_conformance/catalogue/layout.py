"""The names in a case's folder."""

SPEC = "spec.yaml"
PROJECT = "project.yaml"
DESCRIPTION = "case.yaml"
BENCHMARK = "benchmark.yaml"
BINARIES = "binaries.yaml"
EXPECTED = "expected"
REJECTION = "error.yaml"
SOLUTIONS = "solutions"
REVIEWS = "reviews"

PRIVATE = {DESCRIPTION, BINARIES, EXPECTED, SOLUTIONS, REVIEWS}
"""What no adapter may see."""
