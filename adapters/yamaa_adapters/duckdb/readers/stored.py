"""Defines `Input`, which every reader takes, and `Stored`, which it returns."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.spec import Dataset
from yamaa_adapters.duckdb.release import Release

if TYPE_CHECKING:
    import pyarrow as pa

_ARROW_TYPES = {
    "string": "str",
    "large_string": "str",
    "int64": "int",
    "double": "float",
    "date32[day]": "date",
    "timestamp[us]": "datetime",
    "time64[us]": "time",
}


@dataclass(frozen=True)
class Input:
    dataset: Dataset
    path: Path
    modified: int
    types: dict[str, str]
    """The types that the spec declares. For a linked input, every field in order."""
    is_odm: bool
    """Whether an `odm` expression reads it, so that its fields are those of NAME-8."""
    release: Release

    def has_changed(self) -> bool:
        return self.path.stat().st_mtime_ns != self.modified

    def declared_types(self, names: list[str]) -> Iterator[tuple[str, str]]:
        """Yield each of `types`, after checking that the file has the field (INPUT-6, INPUT-11)."""
        if self.dataset.schema and names != list(self.types):
            raise self.contract_mismatch()
        places = {str(name): name.place for name in self.dataset.types or {}}
        for name, type_ in self.types.items():
            if name not in names:
                if self.dataset.fixed_width:
                    raise Rejected("unknown_field", places[name], "`fixed_width` has no such field")
                is_csv = paths.extension(self.dataset.path) == ".csv"
                rule = "separated by commas and named exactly" if is_csv else "named exactly"
                message = (
                    f"{self.dataset.path} has no such field. Fields are {rule}; "
                    f"its header reads {str(names)[:200]}"
                )
                raise Rejected("unknown_field", places[name], message)
            yield name, type_

    def contract_mismatch(self) -> Rejected:
        columns = ", ".join(f"{name} ({type_})" for name, type_ in self.types.items())
        message = f"the file's fields must be the producer's columns, {columns}"
        return self.dataset.reject("producer_contract_mismatch", "schema", message)

    def fault(self, condition: str, message: str) -> Rejected:
        return Rejected(condition, self.dataset.place, f"{self.path}: {message}", "ingest")


@dataclass(frozen=True)
class Stored:
    """A file's fields and records."""

    fields: dict[str, str]
    """The fields in stored order, each with its type in `relation`."""
    records: int
    relation: str | pa.Table
    """The SQL by which DuckDB reads it as field1, field2, ..., or the decoded records."""
    parsed: dict[str, str] = field(default_factory=dict)
    """The text fields that are still to be parsed, each with its type (INPUT-7)."""
    verbatim: Collection[str] = ()
    """The text fields to which `empty_string` does not apply."""
    stop: Rejected | None = None
    """A fault that ended the reading. It is reported unless one of these records fails to parse."""
    first_record: int = 1
    """The number by which messages name the first record. A header or a skipped line counts."""

    @classmethod
    def decoded(cls, table: pa.Table) -> Stored:
        fields = {column.name: _ARROW_TYPES[str(column.type)] for column in table.schema}
        return cls(fields, table.num_rows, table)

    @property
    def types(self) -> dict[str, str]:
        return self.fields | self.parsed
