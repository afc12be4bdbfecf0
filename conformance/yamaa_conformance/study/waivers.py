"""Reads waivers, which accept differences that someone has explained."""

import datetime
import re
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Annotated, Literal, Self

import pyarrow
import pyarrow.compute as pc
from pydantic import PositiveInt, StringConstraints, field_validator, model_validator

from yamaa_conformance.judge.differences import Kind
from yamaa_conformance.support.documents import Document, read_document

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Waiver(Document):
    """Accepts the differences that match all of its fields. Without `kind`, only cells match."""

    reason: _Words
    dataset: str = ""
    kind: Kind | None = None
    column: str = ""
    key: Mapping[str, str] = {}
    expected: str = ""
    actual: str = ""
    """An empty `expected` or `actual` matches a missing or empty value. An omitted one, any."""
    approved_by: _Words | None = None
    date: datetime.date | None = None
    count: PositiveInt | None = None
    """How many differences it must cover. With any other number it is stale."""

    @field_validator("date", mode="before")
    @classmethod
    def _is_iso_date(cls, written: object) -> object:
        """Refuse a bare number, which Pydantic would read as seconds since 1970."""
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", str(written)):
            raise ValueError("Write the date as YYYY-MM-DD")
        return written

    @model_validator(mode="after")
    def _is_narrow(self) -> Self:
        for name in self.model_fields_set & {"dataset", "column", "key"}:
            if not getattr(self, name):  # an empty field would match everything
                raise ValueError(f"`{name}` is empty; fill it in or remove it")
        if not (self.kind or self.column or self.key):
            raise ValueError("Say what is waived, with at least a column, a key or a kind")
        return self

    @property
    def scope(self) -> str:
        """What it covers, in words."""
        notes = {"reason", "approved_by", "date", "count"}
        written = self.model_dump(mode="json", exclude_unset=True, exclude=notes)
        key = written.pop("key", {})
        return ", ".join(f"{name} {value!r}" for name, value in [*written.items(), *key.items()])

    def applies_to(self, dataset: str) -> bool:
        return not self.dataset or self.dataset.casefold() == dataset.casefold()

    def covers(self, batch: pyarrow.RecordBatch) -> pyarrow.BooleanArray:
        keys = batch["key"]
        if not self.key.keys() <= set(keys.type.names):
            return pyarrow.repeat(False, len(batch))
        conditions = [_equals(keys.field(name), cell) for name, cell in self.key.items()]
        if self.kind:
            conditions.append(_equals(batch["kind"], self.kind.value))
        else:
            conditions.append(batch["column"].is_valid())
        if self.key or not self.kind:
            conditions.append(keys.is_valid())
        for name in self.model_fields_set & {"column", "expected", "actual"}:
            conditions.append(_equals(batch[name], getattr(self, name)))
        return reduce(pc.and_, conditions)


class WaiverFile(Document):
    format: Literal["1"]
    waivers: list[Waiver]


def read_waivers(path: Path) -> list[Waiver]:
    return read_document(path, WaiverFile).waivers


def _equals(cells: pyarrow.Array, text: str) -> pyarrow.BooleanArray:
    return pc.equal(cells.fill_null(""), text)
