"""Times the harness on the `core` cases, against a plain loop that runs the same specs on yamaa.

Usage: nox -s benchmark -- harness
"""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.benchmarks.measuring import take_turns
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.releases import DEFAULT_RELEASE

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
    """Return the folders of the cases that the harness runs, so that the loop runs no others."""
    selection = Selection(profiles=[Profile.CORE], release=DEFAULT_RELEASE)
    return [case.folder for case in Catalogue(CASES).select(selection)]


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
