"""The files of an export, and the model of its index."""

from enum import StrEnum
from pathlib import Path
from typing import Literal

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.program import Program
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RecordModel, ShardEntry
from yamaa_conformance.releases import StoredRelease
from yamaa_conformance.runner.fingerprint import short_digest
from yamaa_conformance.support.documents import read_stored

INDEX = "index.json"
CASES = "cases"
HELLO = "adapter.json"
REPLY = "reply.json"

CANARY = "line-endings.txt"
# This file has both line endings, so a conversion shows even if it is undone on the way back.
CANARY_CONTENT = b"This line ends in LF.\nThis line ends in CR LF.\r\n"


class Language(StrEnum):
    SAS = "sas"
    R = "r"
    PYTHON = "python"

    @property
    def program(self) -> str:
        return {"sas": "result.sas", "r": "result.R", "python": "result.py"}[self]

    @property
    def adapter(self) -> str:
        return "sas" if self is Language.SAS else f"{self}-script"


class ExportedCase(RecordModel):
    folder: str
    """The name of the case's folder under `cases/`."""
    spec: str
    project: dict[str, str | list[str]] | None = None
    """As in the protocol's run request."""
    program: str | None = None
    profile: str
    releases: tuple[str, ...] | None = None
    """The releases that the case holds for. Absent in an export of suite 0.1.0."""
    digest: str
    program_digest: str | None = None
    helpers_digest: str | None = None
    """The digest of the helper files that were exported with the program, if any were."""


class Index(RecordModel):
    format: Literal[1]
    suite: str
    bundled: bool
    """False when the cases came from --cases."""
    language: Language | None = None
    """The language of the reference programs; absent when the specs are to be run."""
    release: StoredRelease | None = None
    """The release that the user chose. Without one, the adapter's hello decides."""
    known_releases: tuple[str, ...] = ()
    """The releases that the suite knows, oldest first, for the driver to choose from."""
    left_out: tuple[str, ...] = ()
    """The folder names of the selected cases that do not hold for the chosen release."""
    shard: ShardEntry | None = None
    cases: tuple[ExportedCase, ...]


def folder_name(case_id: str) -> str:
    """Return the case's folder name in an export: a digest, so that it gives no hint."""
    return f"c{short_digest(case_id)}"


def program_of(case: Case, language: Language | None) -> Program | None:
    return case.program(language.program) if language else None


def is_export(folder: Path) -> bool:
    """Return whether this is an export. One of two files is enough, in case one is lost."""
    return (folder / INDEX).exists() or (folder / CANARY).exists()


def read_index(export: Path) -> Index:
    path = export / INDEX
    if not path.is_file():
        raise CannotRun(f"{export} has no {INDEX}. Give the whole folder that `export` wrote.")
    return read_stored(path, Index, "an export's index", "Put the exported one back.")
