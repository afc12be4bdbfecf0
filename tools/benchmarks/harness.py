"""Times the harness on the `core` cases, against a plain loop that runs the same specs on yamaa.

Usage: nox -s benchmark -- harness
"""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import yaml

from tools.benchmarks.measuring import take_turns

CASES = Path(__file__).resolve().parents[2] / "cases"
ROUNDS = 5
RUN = ["-m", "yamaa_conformance", "run"]

BARE_LOOP = """
import contextlib, pathlib, sys, yamaa
for spec in pathlib.Path(sys.argv[1]).glob("*/*/spec.yaml"):
    with contextlib.suppress(yamaa.Error):
        yamaa.spec(str(spec)).run().save()
"""


def core_cases() -> list[Path]:
    return [
        description.parent
        for description in CASES.glob("*/*/case.yaml")
        if yaml.safe_load(description.read_bytes())["profile"] == "core"
    ]


def main() -> None:
    cases = core_cases()
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "cases")
        for case in cases:
            shutil.copytree(case, copy / case.relative_to(CASES))
        column = [*RUN, "--adapter=python", "--profile=core", f"--out={scratch}/reports"]
        contenders: dict[str, Sequence[object]] = {
            "bare loop": ["-c", BARE_LOOP, copy],
            f"harness, default workers ({os.cpu_count()} cores)": column,
            "harness, --jobs 1": [*column, "--jobs", 1],
        }
        costs = take_turns(contenders, ROUNDS)

    print(f"{len(cases)} cases, median of {ROUNDS} whole commands")
    for name, cost in costs.items():
        ratio = cost.seconds / costs["bare loop"].seconds
        print(f"{name:<36}{cost.seconds:6.2f} s{ratio:6.2f} times the bare loop")


if __name__ == "__main__":
    main()
