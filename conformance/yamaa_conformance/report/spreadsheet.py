"""Writes a run's differences as CSV, which a spreadsheet opens without evaluating anything."""

from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.table import Cell, Row, Table
from yamaa_conformance.judge.differences import Difference
from yamaa_conformance.judge.values import number
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report.summary import key_text

_COLUMNS = ("case", "adapter", "file", "kind", "key", "column", "expected", "actual", "detail")


def differences_csv(record: RunRecord) -> bytes:
    rows = [
        (result.case, result.adapter, *_cells(difference))
        for result in record.results
        for difference in result.differences
    ]
    if not rows:  # Arrow would import pandas, which a run that passes has not needed
        return f"{','.join(_COLUMNS)}\n".encode()
    return canonical_csv(Table.of(_COLUMNS, [tuple(map(inert, row)) for row in rows]))


def _cells(found: Difference) -> Row:
    key = key_text(found) or None
    return found.file, found.kind, key, found.column, found.expected, found.actual, found.detail


def inert(cell: Cell) -> Cell:
    """Put an apostrophe before whatever could be a formula, and before an apostrophe."""
    risky = cell and cell.lstrip().startswith(("=", "+", "-", "@", "'")) and number(cell) is None
    return f"'{cell}" if risky else cell
