"""Finds the datasets in a folder, and pairs the datasets of two folders by name."""

import filecmp
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.datasets.formats import TABLE_SUFFIXES, dataset_suffix
from yamaa_conformance.errors import CannotRun

# Files that never hold a dataset. Any other unreadable file that differs gets no verdict.
_NOT_DATA = {
    *(".log", ".lst", ".sas", ".r", ".rmd", ".qmd", ".py", ".sh", ".yaml", ".yml", ".toml", ".md"),
    *(".pdf", ".rtf", ".doc", ".docx", ".html", ".css", ".js", ".xml", ".xsl", ".png", ".jpg"),
}


@dataclass(frozen=True)
class FilePair:
    name: str
    expected: Path | None
    actual: Path | None
    is_readable: bool = True
    """False for a file that may hold data, but in a format that has no reader."""

    @property
    def sources(self) -> tuple[str | None, str | None]:
        wanted, found = (str(path) if path else None for path in (self.expected, self.actual))
        return wanted, found


def pair_files(expected: Path, actual: Path) -> tuple[list[FilePair], list[str]]:
    """Return the pairs to compare, and the names of the folders' other files."""
    for path in (expected, actual):
        if not path.exists():
            raise CannotRun(f"{path} does not exist. Check the path.")
    if expected.is_dir() != actual.is_dir():
        raise CannotRun(f"Of {expected} and {actual}, one is a folder. Give two files or folders.")
    if not expected.is_dir():
        return [FilePair(dataset_name(expected), expected, actual)], []
    wanted, found = find_datasets(expected), find_datasets(actual)
    if not wanted and not found:
        suffixes = ", ".join(sorted(TABLE_SUFFIXES))
        raise CannotRun(f"Neither {expected} nor {actual} holds a dataset ({suffixes}).")
    pairs = [
        FilePair(name, *paths)
        for name in sorted(wanted | found)
        for paths in _partners(wanted.get(name, []), found.get(name, []))
    ]
    others = [
        {p.relative_to(folder).as_posix(): p for p in _files(folder) if not dataset_suffix(p)}
        for folder in (expected, actual)
    ]
    names = []
    for name in sorted(others[0] | others[1]):
        ours, theirs = (side.get(name) for side in others)
        is_same = ours and theirs and filecmp.cmp(ours, theirs, shallow=False)
        if is_same or not any(map(_may_hold_data, filter(None, (ours, theirs)))):
            names.append(name)
        else:
            pairs.append(FilePair(name, ours, theirs, is_readable=False))
    return pairs, names


def compared_by_bytes(folder: Path, other_files: Iterable[str]) -> list[Path]:
    """Return those of a folder's other files that may hold data, and so count for the verdict."""
    paths = (folder / name for name in other_files)
    return [path for path in paths if path.is_file() and _may_hold_data(path)]


def find_datasets(folder: Path) -> dict[str, list[Path]]:
    """Return the datasets by their path in the folder, in lower case and without a suffix."""
    datasets = defaultdict(list)
    for path in filter(dataset_suffix, _files(folder)):
        name = path.relative_to(folder).with_name(dataset_name(path))
        datasets[name.as_posix().lower()].append(path)
    return datasets


def dataset_name(path: Path) -> str:
    suffix = dataset_suffix(path)
    return path.name[: -len(suffix)] if suffix else path.stem


def _may_hold_data(path: Path) -> bool:
    """Return False for a document or a log. Plain text is data if it starts like a table."""
    if path.suffix.lower() not in (".txt", "") or not path.is_file():
        return path.suffix.lower() not in _NOT_DATA
    with path.open("rb") as file:
        first, second = file.readline(2**16), file.readline(2**16)
    return any(first.count(mark) == second.count(mark) > 0 for mark in b",;|\t")


def _files(folder: Path) -> Iterator[Path]:
    """Yield all files. Unlike `rglob`, follow links and fail on an unreadable folder."""
    for path in sorted(folder.iterdir()):
        if not path.name.startswith("."):
            yield from _files(path) if path.is_dir() else [path]


def _partners(wanted: list[Path], found: list[Path]) -> list[tuple[Path | None, Path | None]]:
    """Pair the files of one dataset, so that its copy in every format is compared."""

    def partner(path: Path, others: list[Path]) -> Path | None:
        suffix = dataset_suffix(path)
        return max(others, key=lambda other: dataset_suffix(other) == suffix, default=None)

    pairs = [(path, partner(path, found)) for path in wanted]
    taken = {other for _, other in pairs}
    return [*pairs, *((partner(path, wanted), path) for path in found if path not in taken)]
