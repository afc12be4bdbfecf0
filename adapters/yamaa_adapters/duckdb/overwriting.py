"""Keeps a run from replacing a file that it reads, at every release (OUTPUT-9)."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.nodes import Text, walk
from yamaa_adapters.duckdb.model.spec import Dataset, Spec
from yamaa_adapters.duckdb.operations import classification


def files_read(spec: Spec) -> Iterator[Path]:
    """Yield the spec's layers, inputs, links, unread dictionaries and project files.

    The spec may be one that was rejected, since another spec of its project still writes a report.
    """
    yield from spec.layers
    yield from spec.supplies.files if spec.supplies else ()
    for part in walk(spec):
        if isinstance(part, Dataset):
            for written in filter(None, map(part.written.get, ("path", "schema"))):
                yield paths.location(written, spec.entry, part.relative_to)
        elif isinstance(part, classification.Mapping):
            dictionary = part.written.get("dict")
            if isinstance(dictionary, Text):
                yield paths.location(dictionary, spec.entry)


def refuse_overwrite(targets: Mapping[Path, Text], read: Iterable[Path]) -> None:
    """Reject a target that is one of the files read. Each target comes with its written path."""
    files = {identity(file): file for file in read}
    for target, written in targets.items():
        if file := files.get(identity(target)):
            message = f"it would replace {file}, which is read; write another file"
            raise Rejected("artifact_path_collision", written.place, message)


def identity(path: Path) -> object:
    """Return a value that is equal for all names of one file, by links or in another case."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
