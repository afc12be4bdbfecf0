"""Finds the cases that show a rule or a condition, without loading any case in full."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.catalogue.description import Description, ExpectedRejection
from yamaa_conformance.catalogue.layout import DESCRIPTION, EXPECTED, PRIVATE, REJECTION
from yamaa_conformance.catalogue.loading import read_description
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.support.documents import read_document
from yamaa_conformance.support.folders import files_under


@dataclass(frozen=True)
class Example:
    id: str
    description: Description
    size: int
    """The bytes of its specs and inputs."""


def cases_citing(catalogue: Catalogue, rule: str) -> list[Example]:
    found = (_example(catalogue, id) for id, _ in _mentions(catalogue, DESCRIPTION, rule))
    return _smallest_first(each for each in found if rule in each.description.rules)


def cases_expecting(catalogue: Catalogue, condition: str) -> list[Example]:
    def expects(path: Path) -> bool:
        accepted = read_document(path, ExpectedRejection, typed=True).accepted
        return any(rejection.condition == condition for rejection in accepted)

    files = _mentions(catalogue, f"{EXPECTED}/{REJECTION}", condition)
    return _smallest_first(_example(catalogue, id) for id, path in files if expects(path))


def _mentions(catalogue: Catalogue, name: str, word: str) -> Iterator[tuple[str, Path]]:
    """Yield each case whose file of this name has the word. Parsing them all would be slow."""
    for case_id, folder in catalogue.folders.items():
        if (path := folder / name).is_file() and word.encode() in path.read_bytes():
            yield case_id, path


def _example(catalogue: Catalogue, case_id: str) -> Example:
    folder = catalogue.folders[case_id]
    size = sum(file.stat().st_size for file in files_under(folder, skip=PRIVATE))
    return Example(case_id, read_description(folder), size)


def _smallest_first(examples: Iterator[Example]) -> list[Example]:
    """Sort by size, with informative cases last."""
    return sorted(examples, key=lambda each: (bool(each.description.informative), each.size))
