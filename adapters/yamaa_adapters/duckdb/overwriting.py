"""Keeps a run from replacing a file that a spec reads, at every release (OUTPUT-9)."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.load.spec import load
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.spec import NamedFile, Spec

Targets = Mapping[Path, Text]
"""The files to be written, each with its path as the user wrote it."""


def locate_targets(spec: Spec) -> Targets:
    """Return the files of the spec's dataset and report, each with its written path."""
    written = filter(None, [spec.output.path, spec.output.report])
    return {paths.locate(path, spec.entry, spec.output.relative_to): path for path in written}


def files_read(spec: Spec) -> list[Path]:
    """Return the spec's own files and those of its project."""
    return [*(file.path for file in spec.files), *(spec.supplies.files if spec.supplies else ())]


def refuse_overwrite(targets: Targets, read: Iterable[Path]) -> None:
    """Reject a target that is one of the files read."""
    files = {identity(file): file for file in read}
    for target, written in targets.items():
        if file := files.get(identity(target)):
            message = f"it would replace {file}, which is read; write another file"
            raise Rejected("artifact_path_collision", written.place, message)


def protect_other_specs(targets: Targets, writer: Spec, specs: Iterable[Spec]) -> None:
    """Reject a target that exists, if another spec reads it and does not declare it a product."""
    existing = {identity(file): path for file, path in targets.items() if os.path.exists(file)}
    readers = [spec for spec in specs if existing and spec.entry != writer.entry]
    for reader in readers:
        for file in reader.files:
            written = existing.get(identity(file.path))
            if written and (written is writer.output.report or not _is_product(file, writer)):
                fix = f"choose another file, delete it, or link {writer.entry.name} with `schema`"
                message = f"it would replace {file.path}, which {reader.entry.name} reads; {fix}"
                raise Rejected("artifact_path_collision", written.place, message)


def _is_product(file: NamedFile, writer: Spec) -> bool:
    """Return whether the file is linked to the writer, or to a spec that writes it (PROJECT-9)."""
    if file.producer is None:
        return False
    if file.producer == writer.entry:
        return True
    try:
        producer = load(file.producer, writer.release)
    except Rejected:
        return False
    if not (output := producer.written.get("output")):
        return False
    return file.path == paths.location(output.path, producer.entry, output.relative_to)


def identity(path: Path) -> object:
    """Return a value that is equal for all names of one file, by links or in another case."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
