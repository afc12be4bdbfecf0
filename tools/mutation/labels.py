"""Reads the verdicts on mutants that no case can catch."""

import re
from pathlib import Path

import typer

LABELS = Path(__file__).with_name("survivors.txt")
STUDY_LABELS = Path(__file__).with_name("study_survivors.txt")
_LABEL = re.compile(r"(\w{10}) (equivalent|undecided|impossible|published) +\S+ +(\S.*)")


def read_labels(path: Path = LABELS) -> dict[str, tuple[str, str]]:
    """Return the label and the reason for each mutant's id."""
    labels = {}
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if found := _LABEL.fullmatch(line):
            labels[found[1]] = found[2], found[3]
        elif line and not line.startswith("#"):
            form = "an id, a label, a file or case and a reason (docs/contributing/coverage.md)"
            raise typer.BadParameter(f"{path}:{number} is no label. Write {form}.")
    return labels
