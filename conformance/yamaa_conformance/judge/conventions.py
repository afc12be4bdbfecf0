"""Removes differences that only come from what each file format can store."""

from dataclasses import replace

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import without_empty_text, without_text
from yamaa_conformance.datasets.table import CodedCells, Column, Table
from yamaa_conformance.judge.policy import Attributes, Policy


def comparable(table: Table, other: Table, policy: Policy) -> Table:
    """Return the table, adjusted to the policy and to what the other table's format can store."""
    columns, notes = [], list(table.notes)
    for column in table.columns:
        if policy.ignore_outer_blanks and column.type in ("str", None):
            column = _trimmed(column)
        if column.name in other:
            column = _with_missing_text_read(column, other[column.name], policy)
        if column.name in other and is_sas(opposite := other[column.name]):
            if not is_sas(column):
                column = _as_sas_stores_it(column, opposite, policy, notes)
            elif column.unformatted and policy.attributes is not Attributes.ALL:
                # Both store plain numbers. Another format is a difference of its own.
                is_same_kind = opposite.type in (column.type, "str")
                column = column if is_same_kind else column.unformatted()
        columns.append(column)
    # Dataset-JSON requires a label, so its writers repeat the name of a dataset that has none.
    is_placeholder = table.label == table.name and not any(map(is_sas, table.columns))
    label = "" if is_placeholder and table.label and other.label == "" else table.label
    return replace(table, columns=tuple(columns), notes=tuple(notes), label=label)


def _trimmed(column: Column) -> Column:
    def trim(cells: pyarrow.ChunkedArray) -> pyarrow.ChunkedArray:
        return without_empty_text(pc.utf8_trim_whitespace(cells))

    coded = column.coded
    cells = CodedCells(coded.codes, trim(coded.texts)) if coded else trim(column.cells)
    return column.changed(cells=cells)


def _with_missing_text_read(column: Column, opposite: Column, policy: Policy) -> Column:
    """Read a spec's missing text as missing, unless spelling counts or the file has types."""
    if column.type or not policy.missing_text or not policy.by_value(typed=bool(opposite.type)):
        return column
    return replace(column, cells=without_text(column.cells, policy.missing_text))


def is_sas(column: Column) -> bool:
    """Return whether the column's format has neither empty text nor NaN: SAS, or also Excel."""
    return not column.holds_empty_text


def _as_sas_stores_it(column: Column, sas: Column, policy: Policy, notes: list[str]) -> Column:
    """Make empty text and NaN missing, since SAS has neither."""
    cells = column.cells
    if column.type in ("str", None):
        cells = without_empty_text(cells)
    if sas.type == "float" and column.type in ("float", None) and policy.local_spellings:
        is_nan = pc.is_in(cells, pc.cast(["nan", "NaN"], cells.type))
        if pc.any(is_nan).as_py():
            cells = pc.if_else(is_nan, None, cells)
            notes.append(f"NaN in {column.name} counts as missing: the other file cannot store it.")
    return column if cells is column.cells else replace(column, cells=cells)
