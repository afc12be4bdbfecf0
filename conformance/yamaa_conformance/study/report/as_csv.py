"""Writes one difference per line. Text is quoted, so only a missing value is an empty field."""

from typing import BinaryIO

import pyarrow
import pyarrow.csv

from yamaa_conformance.datasets.arrays import map_where, matching
from yamaa_conformance.datasets.table import TEXT
from yamaa_conformance.report.spreadsheet import inert
from yamaa_conformance.study.report.summary import Summary

_HARMLESS = r"^(?:[0-9A-Za-z]|-[0-9]{1,20}(\.[0-9]{1,30})?$)"


def write(summary: Summary, stream: BinaryIO) -> None:
    keys = dict.fromkeys(
        f"key.{name}"
        for dataset in summary.datasets
        for name in dataset.findings.schema.field("key").type.names
    )
    names = ["dataset", "kind", *keys, "column", "expected", "actual", "difference", "waiver"]
    schema = pyarrow.schema({n: pyarrow.float64() if n == "difference" else TEXT for n in names})
    with pyarrow.csv.CSVWriter(stream, schema) as writer:
        for dataset in summary.datasets:
            for batch in dataset.findings.batches():
                name = pyarrow.repeat(pyarrow.scalar(dataset.name, TEXT), len(batch))
                flat = pyarrow.table(batch).flatten().append_column("dataset", name)
                writer.write(pyarrow.table([_column(flat, f) for f in schema], schema=schema))


def _column(table: pyarrow.Table, field: pyarrow.Field) -> pyarrow.Array:
    if field.name not in table.column_names:
        return pyarrow.nulls(len(table), field.type)
    cells = table[field.name].chunk(0)
    if field.type != TEXT or cells.null_count == len(cells):
        return cells
    return map_where(cells, ~matching(cells, _HARMLESS), inert)
