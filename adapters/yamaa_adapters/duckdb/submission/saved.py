"""Reads a saved dataset as a consumer reads its producer's artifact (JSON-5).

It runs a spec that copies every column, so the engine's own readers and checks apply.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yamaa_adapters.duckdb import engine, sql
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.nodes import Identifier, Text
from yamaa_adapters.duckdb.model.spec import Column, Dataset, Derivation, Output, RowTemplate, Spec
from yamaa_adapters.duckdb.model.submission import ColumnMetadata, Definition, ValueEntry
from yamaa_adapters.duckdb.operations import from_scalar
from yamaa_adapters.duckdb.readers.stored import Input
from yamaa_adapters.duckdb.resources import Resources
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.submission.package import Member

_SAVED = "saved"
_BINDINGS = ("codelist", "inventory_vocabulary")
_ROWS_PER_BATCH = 2**14


@dataclass(frozen=True)
class Saved:
    member: Member
    database: Database
    relation: str
    """The SQL of its rows. The column `position` numbers them from 1."""
    values: Mapping[str, Value]
    rows: int

    def aggregates(self, expressions: Sequence[str]) -> tuple[Any, ...]:
        return self.database.query(f"SELECT {', '.join(expressions)} FROM {self.relation}")[0]

    def batches(self, expressions: Sequence[str]) -> Iterator[list[Any]]:
        """Yield these expressions as Arrow arrays, in the dataset's row order."""
        query = f"SELECT {', '.join(expressions)} FROM {self.relation} ORDER BY position"
        return (batch.columns for batch in self.database.batches(query, _ROWS_PER_BATCH))

    def refuse(self, condition: str, causes: Mapping[str, Mapping[str, str]]) -> None:
        """Reject the first bad value. `causes` maps each column to messages and their SQL tests."""
        tests = [(name, *cause) for name, listed in causes.items() for cause in listed.items()]
        firsts = self.aggregates([f"min(position) FILTER ({test})" for *_, test in tests] or ["0"])
        if found := [(row, at) for at, row in enumerate(firsts) if row]:
            row, at = min(found)
            name, cause, _ = tests[at]
            shown = ", ".join(self.values[each].text for each in [name, *self.member.spec.keys])
            query = f"SELECT {shown} FROM {self.relation} WHERE position = {row}"
            [(value, *keys)] = self.database.query(query)
            pairs = zip(self.member.spec.keys, keys, strict=True)
            where = ", ".join(f"{key}={text!r}" for key, text in pairs)
            message = f"{value[:250]!r} {cause}, in row {row}, at {where}"
            raise Rejected(condition, self.member.spec.column[name].place, message, "output")


def read_saved(member: Member, database: Database, copy: Path, *, rechecks_keys: bool) -> Saved:
    """Check the saved dataset, and keep its typed rows in the Parquet file `copy`."""
    spec, written = _copying_spec(member, rechecks_keys), member.spec.output.path
    try:
        file = paths.reach(written, member.artifact, member.spec.entry)
    except Rejected as fault:
        if fault.condition != "resource_path_missing":
            raise
        message = f"{member.artifact} does not exist; run the project first"
        raise Rejected("producer_contract_mismatch", written.place, message) from None
    types = {column.name: str(column.column.type) for column in member.columns}
    [dataset] = spec.input.values()
    source = Input(
        dataset, file, file.stat().st_mtime_ns, types, is_odm=False, release=spec.release
    )
    resources = Resources({_SAVED: types}, lambda: {_SAVED: source}, copy, None)
    with engine.derive(spec, resources, database) as derived:
        if derived.rejection:
            raise derived.rejection
        derived.artifacts[-1].write(copy)

    # Columns go by number, because DuckDB takes names that differ only in case for one.
    fields = [f"field{number}" for number in range(len(types))]
    relation = f"read_parquet({sql.literal(str(copy))}) AS saved(position, {', '.join(fields)})"
    values = {name: Value.of(types[name], f) for name, f in zip(types, fields, strict=True)}
    [(rows,)] = database.query(f"SELECT count(*) FROM {relation}")
    return Saved(member, database, relation, values, rows)


def _copying_spec(member: Member, rechecks_keys: bool) -> Spec:
    """Return a spec that numbers the saved rows, and checks them again (CT-11, JSON-5)."""
    spec, written = member.spec, member.spec.output.path
    place, taken = written.place, set(spec.output.columns)
    source, position = Identifier.at(place, _SAVED), Identifier.at(place, "row")
    while position in taken:
        position = Identifier.at(place, f"{position}_")

    def copied(name: str, type_: str, metadata: ColumnMetadata | None = None) -> Column:
        derivation = Derivation(place, value=from_scalar(f"{source}.{name}", place))
        return Column(place, name=name, type=type_, derivation=derivation, submission=metadata)

    columns = [copied(position, "int")]
    for item in member.columns:
        metadata = _rechecked_metadata(spec, item.column, rechecks_keys)
        columns.append(copied(item.name, item.column.type, metadata))
    saved = Dataset(
        place, path=written, schema=member.listing, ordinal=position, empty_string="present"
    )
    names = [column.name for column in columns]
    copying = Spec(
        spec.place,
        domain=spec.domain,
        keys=spec.keys if rechecks_keys else [position],
        input={source: saved},
        output=Output(place, path=Text.at(place, "copy.parquet"), columns=names),
        columns=columns,
        rows=[RowTemplate(place, id=source)],
    )
    copying.release, copying.supplies = spec.release, spec.supplies
    return copying


def _rechecked_metadata(spec: Spec, column: Column, with_presence: bool) -> ColumnMetadata:
    """Return the column's metadata with only what is checked again, for it and for its entries."""
    metadata = column.submission
    assert metadata

    def rechecked(definition: Definition) -> dict[str, Any]:
        fields = {name: value for name, value in definition.written.items() if name in _BINDINGS}
        if with_presence:
            fields["mandatory"] = metadata.merged(definition).is_mandatory(spec.submission)
        return fields

    entries = [
        ValueEntry(entry.place, id=entry.id, where=entry.where, **rechecked(entry))
        for entry in metadata.entries
        if rechecked(entry)
    ]
    return ColumnMetadata(metadata.place, **rechecked(metadata), value_level=entries)
