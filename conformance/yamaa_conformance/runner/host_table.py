"""Judges the table that an engine hands to Python or R, where values cross into other types."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import cast, get_args

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.datasets.arrays import without_text
from yamaa_conformance.datasets.formats import table_in
from yamaa_conformance.datasets.table import Cell, Column, ColumnType, Table
from yamaa_conformance.judge.comparison import compare_tables
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.judge.listing import list_differences
from yamaa_conformance.judge.policy import HOST, Margin, Policy
from yamaa_conformance.protocol import HostColumn, HostTable
from yamaa_conformance.runner.answer import Answer

HOST_TABLE = "host table"
_WHOLE_FLOAT = re.compile(r"^(-?[0-9]+)\.0\Z")


def judge_host_table(case: Case, answer: Answer) -> list[Difference]:
    if answer.host_refusal is not None:
        return [Difference(kind=Kind.HOST_REFUSAL, file=HOST_TABLE, detail=answer.host_refusal)]
    if answer.host_table is None or (expected := _expected_table(case)) is None:
        return []

    wrong_types = [
        Difference(
            kind=Kind.COLUMN_TYPE,
            file=HOST_TABLE,
            column=column.name,
            expected=declared,
            actual=column.type,
        )
        for column in answer.host_table.columns
        if (declared := case.outline.types.get(column.name)) and not _holds(column.type, declared)
    ]
    if _is_plainly_equal(expected, answer.host_table):
        return wrong_types
    policy = _policy(case, answer.host_table)
    if case.outline.decimals is not None:
        policy = _before_rounding(policy, case.outline.decimals)
    return wrong_types + _compare(expected, _as_table(answer.host_table), policy)


def compare_host_tables(case: Case, first: Answer, second: Answer) -> list[Difference]:
    if first.host_table and second.host_table:
        policy = _policy(case, first.host_table)
        return _compare(_as_table(first.host_table), _as_table(second.host_table), policy)
    states = [_state(first), _state(second)]
    if None in states or states[0] == states[1]:
        return []
    return [
        Difference(
            kind=Kind.HOST_REFUSAL,
            file=HOST_TABLE,
            expected=states[0],
            actual=states[1],
            detail=first.host_refusal or second.host_refusal,
        )
    ]


def _expected_table(case: Case) -> Table | None:
    """Return the expected dataset as a host holds it, with no text for a missing value."""
    name = case.dataset or ""
    if name not in case.expected:
        return None
    table = case.tables.get(name) or table_in(name, case.expected.get(name, b""))
    if table and (text := case.outline.missing_text):
        columns = (replace(each, cells=without_text(each.cells, text)) for each in table.columns)
        return replace(table, columns=tuple(columns))
    return table


def _state(answer: Answer) -> str | None:
    if answer.host_refusal is not None:
        return "refused"
    return "handed over" if answer.host_table else None


def _holds(host_type: str | None, declared: ColumnType) -> bool:
    return host_type in (None, declared) or (host_type == "number" and declared in ("int", "float"))


def _is_plainly_equal(expected: Table, table: HostTable) -> bool:
    """Return whether the text is the same, apart from Python's `70.0`. This is only for speed."""

    def texts(column: HostColumn) -> list[Cell]:
        if column.type != "float":
            return list(column.values)
        return [text and _WHOLE_FLOAT.sub(r"\1", text) for text in column.values]

    wanted = [(column.name, column.cells.to_pylist()) for column in expected.columns]
    return wanted == [(column.name, texts(column)) for column in table.columns]


def _as_table(table: HostTable) -> Table:
    columns = tuple(Column.of(column.name, column.values) for column in table.columns)
    return Table(columns, len(columns[0].cells) if columns else 0)


def _compare(expected: Table, actual: Table, policy: Policy) -> list[Difference]:
    return list_differences(compare_tables(expected, actual, policy), HOST_TABLE)


def _policy(case: Case, table: HostTable) -> Policy:
    """Return the case's policy, with the host's type for each column that the spec gives none."""
    named = {c.name: "float" if c.type == "number" else c.type for c in table.columns}
    types = {n: cast(ColumnType, t) for n, t in named.items() if t in get_args(ColumnType)}
    policy = case.policy(case.dataset or "", HOST)
    # `output.missing` is for the file alone, so a dot in a host's table is text.
    return replace(policy, types={**types, **policy.types}, missing_text=None)


def _before_rounding(policy: Policy, decimals: int) -> Policy:
    """Widen margins by the rounding of `output.decimals`, which only the file has (CSV-8)."""
    reach = (Fraction(1, 2) + Fraction(1, 2**26)) / 10**decimals
    floats = [name for name, column_type in policy.types.items() if column_type == "float"]
    margins = dict(policy.margins)
    for name in floats:
        granted = margins.get(name, Margin())
        # The relative part is the gap between a double and the shortest text that names it.
        margins[name] = Margin(granted.absolute + reach, granted.relative + Fraction(1, 2**52))
    return replace(
        policy, margins=margins, keys=() if set(floats) & set(policy.keys) else policy.keys
    )
