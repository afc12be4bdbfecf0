"""Reads an input into a table of typed fields (INPUT-2 to 8, NAME-8, NAME-9)."""

import re
from dataclasses import replace
from functools import partial

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context, evaluating
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.relations import Fields, Frame, Table
from yamaa_adapters.duckdb.compiler.scopes import Phase, Scope
from yamaa_adapters.duckdb.compiler.values import (
    SQL_TYPES,
    Value,
    conversion_fails,
    convert,
    with_release_zero,
)
from yamaa_adapters.duckdb.model.nodes import NAME
from yamaa_adapters.duckdb.operations import odm
from yamaa_adapters.duckdb.readers.stored import Input, Stored

_STORED_IN_SEVERAL_WAYS = ("int", "float", "datetime", "time")


def read_input(planner: Planner, name: str, source: Input, file: Stored) -> Table:
    steps, dataset, release = planner.program.steps, source.dataset, planner.spec.release
    scan = steps.add(f"{name}_file", f"FROM {_relation(planner, name, source, file)}")
    fields: Fields = {}
    blanks_are_missing = dataset.empty_string == "missing"
    for position, (field, type_) in enumerate(file.fields.items(), start=1):
        cell = _cell(f"field{position}", type_, blanks_are_missing and field not in file.verbatim)
        value = with_release_zero(Value.of(type_, cell), release)
        fields[field] = value.map(partial(steps.define, scan, f"{name}_{field}_stored"))
    frame = Frame(steps, scan, ["rowid"])
    scope = Scope(planner, frame, Phase.DONORS)

    with evaluating(Context(scope, name, dataset.place)) as context:
        for field, type_ in file.parsed.items():
            if type_ != "str":
                written, typing = fields[field], replace(context, hint=f"{name}_{field}")
                fields[field] = typing.name(convert(written, type_, release))
                failed = conversion_fails(written, fields[field], release)
                message = f"{field} is no {type_} in {dataset.path}"
                context.fail(failed, "field_parse_failed", "ingest", message, written)
        # No spec can name any other field.
        fields = {field: value for field, value in fields.items() if re.fullmatch(NAME, field)}
        if source.is_odm:
            fields = odm.bind_fields(context, dataset, fields)

    # The table is stored in the file's order, so `rowid` numbers its records.
    fault, typed = frame.fault(), frame.settle()
    stored = steps.add(name, f"FROM {typed.name}", typed)
    stored.stored = True
    if dataset.ordinal:
        fields[dataset.ordinal] = Value.of("int", "(rowid + 1)")
    table = Table(stored, "rowid", fields, fault)
    planner.watch(table, {"record": Value.of("int", f"(rowid + {file.first_record})")})
    if file.stop:
        planner.program.known_failures[planner.program.next_stage()] = file.stop
    return replace(table, fault=sql.NULL)


def _relation(planner: Planner, name: str, source: Input, file: Stored) -> str:
    if isinstance(file.relation, str):
        return file.relation
    view = planner.program.steps.fresh(f"{name}_decoded")
    names = [f"field{position}" for position in range(1, len(file.fields) + 1)]
    planner.program.decoded[view] = (source.path, file.relation.rename_columns(names))
    return view


def _cell(column: str, type_: str, blank_is_missing: bool) -> str:
    """Apply INPUT-9 and VALUE-4 to a stored value, and unify Parquet's widths and units."""
    if type_ == "str" and blank_is_missing:
        return f"nullif({column}, '')"
    cell = f"{column}::{SQL_TYPES[type_]}" if type_ in _STORED_IN_SEVERAL_WAYS else column
    return f"finite({cell})" if type_ == "float" else cell
