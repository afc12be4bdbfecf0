"""yamaa's release notes, as data in the catalogue's releases/ folder: one file per release."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from yamaa_conformance.catalogue.description import Text
from yamaa_conformance.catalogue.rules import Release, Source
from yamaa_conformance.catalogue.selection import BUNDLED
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import RELEASES
from yamaa_conformance.support.documents import Document, read_document

FOLDER = "releases"

EntryId = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]


class Kind(StrEnum):
    FIX = "fix"
    CHANGED = "changed"
    NEW = "new"
    NOT_OBSERVABLE = "not-observable"


class Entry(Document):
    """One change that a release made, or a pointer to another entry that states the same."""

    id: EntryId
    same_as: EntryId | None = None
    summary: Text | None = None
    kind: Kind | None = None
    cases: tuple[Text, ...] = ()
    since: Release | None = None
    """For a fix, the release that added the faulty feature, if that is later than the first."""
    reason: Text | None = None
    """Why no adapter can show the change."""
    uncovered: Text | None = None
    """Why no case can require the change, or a part of it."""
    no_earlier_case: Text | None = None
    """For a changed rule, why no case can require what happened before."""
    needs_check: bool = False
    """Whether only a check shows the change, so that a run of its cases says nothing of it."""

    @model_validator(mode="after")
    def _has_the_keys_of_its_kind(self) -> Self:
        if self.same_as:
            if self.model_fields_set != {"id", "same_as"}:
                raise ValueError(f"{self.id} has `same_as`, so remove its other keys except `id`")
        elif not (self.summary and self.kind):
            raise ValueError(f"Give {self.id} a `summary` and a `kind`, or `same_as`")
        elif self.kind is Kind.NOT_OBSERVABLE and (self.cases or self.uncovered):
            raise ValueError(f"{self.id} is not observable, so give it only a `reason`")
        elif self.kind is not Kind.NOT_OBSERVABLE and self.reason:
            raise ValueError(f"{self.id} is observable, so rename its `reason` to `uncovered`")
        elif self.since and self.kind is not Kind.FIX:
            raise ValueError(f"{self.id} is not a fix, so remove its `since`")
        elif self.no_earlier_case and self.kind is not Kind.CHANGED:
            raise ValueError(f"{self.id} is not a changed rule, so remove its `no_earlier_case`")
        return self


class Condition(Document):
    phases: tuple[Text, ...]
    rules: tuple[Text, ...]


class ConditionChanges(Document):
    source: Source | None = None
    added: dict[str, Condition] = Field(default_factory=dict)
    retired: dict[str, Condition] = Field(default_factory=dict)


class ReleaseNotes(Document):
    format: Literal["1"]
    source: Source
    conditions: ConditionChanges = ConditionChanges()
    operations: tuple[Text, ...] = ()
    """The operations that the release added."""
    sections: dict[Text, tuple[Entry, ...]]

    @property
    def entries(self) -> Iterator[Entry]:
        return (entry for section in self.sections.values() for entry in section)


def has_release_notes(catalogue: Path) -> bool:
    return bool(_files(catalogue))


def read_release_notes(catalogue: Path = BUNDLED) -> dict[str, ReleaseNotes]:
    """Return the catalogue's own notes, or else the bundled ones, by release and oldest first."""
    files = _files(catalogue) or _files(BUNDLED)
    for release, path in files.items():
        if release not in RELEASES[1:]:
            raise CannotRun(f"{path} must be named for one of {', '.join(RELEASES[1:])}.")
    return {each: read_document(files[each], ReleaseNotes) for each in RELEASES if each in files}


def _files(catalogue: Path) -> dict[str, Path]:
    """Return the notes by release. Their names start with a digit, and a case's files do not."""
    return {path.stem: path for path in catalogue.glob(f"{FOLDER}/[0-9]*.yaml")}
