"""Lists a comparison's differences, as Arrow batches for large reports or as objects."""

from collections.abc import Iterator, Sequence

import numpy
import pyarrow

from yamaa_conformance.datasets.arrays import Rows, cells_at
from yamaa_conformance.datasets.canonical_csv import csv_records
from yamaa_conformance.datasets.table import TEXT, Table
from yamaa_conformance.judge.cells import ColumnResult
from yamaa_conformance.judge.comparison import Comparison
from yamaa_conformance.judge.differences import ROW_NUMBER, Difference, Kind

BATCH_ROWS = 65_536


def list_differences(comparison: Comparison, file: str) -> list[Difference]:
    """Return every difference. Known-failure signatures hash this order, so it must not change.

    It is: header and columns, unpaired rows, row order, cells row by row, and the file's layout.
    """
    if not comparison.count:
        return []
    structure = [each.model_copy(update={"file": file}) for each in comparison.structure]
    order, layout = ([d for d in structure if d.kind is k] for k in (Kind.ROW_ORDER, Kind.BYTES))
    columns = [each for each in structure if each.kind not in (Kind.ROW_ORDER, Kind.BYTES)]
    rows = _objects(row_batches(comparison), file)
    results = comparison.columns
    cells = _objects((b for result in results for b in cell_batches(comparison, result)), file)
    cell_rows = numpy.concatenate([[], *(result.differing.rows for result in results)])
    by_row = (cells[at] for at in numpy.argsort(cell_rows, kind="stable"))
    return [*columns, *rows, *order, *by_row, *layout]


def schema(keys: Sequence[str]) -> pyarrow.Schema:
    return pyarrow.schema(
        {
            "kind": TEXT,
            "column": TEXT,
            "key": pyarrow.struct([(name, TEXT) for name in keys or [ROW_NUMBER]]),
            "expected": TEXT,
            "actual": TEXT,
            "difference": pyarrow.float64(),
            "waiver": TEXT,
        }
    )


def row_batches(comparison: Comparison) -> Iterator[pyarrow.RecordBatch]:
    for kind, side, table, rows in unpaired_rows(comparison):
        records = csv_records(cells_at(column, rows) for column in table.columns)
        kinds = pyarrow.repeat(kind.value, len(rows))
        yield _batch(table, comparison.policy.keys, rows, kind=kinds, **{side: records})


def unpaired_rows(comparison: Comparison) -> Iterator[tuple[Kind, str, Table, Rows]]:
    """Yield the kind, the side, its table and the rows of each of `row_batches`."""
    pairing = comparison.pairing
    for kind, side, table, all_rows in (
        (Kind.DUPLICATE_KEY, "expected", comparison.expected, pairing.expected.repeats),
        (Kind.DUPLICATE_KEY, "actual", comparison.actual, pairing.actual.repeats),
        (Kind.MISSING_ROW, "expected", comparison.expected, pairing.expected.alone),
        (Kind.EXTRA_ROW, "actual", comparison.actual, pairing.actual.alone),
    ):
        for part in _parts(len(all_rows)):
            yield kind, side, table, all_rows[part]


def cell_batches(comparison: Comparison, column: ColumnResult) -> Iterator[pyarrow.RecordBatch]:
    for part in _parts(len(column.differing)):
        cells = column.differing[part]
        yield _batch(
            comparison.expected,
            comparison.policy.keys,
            cells.rows,
            kind=column.kinds[part],
            column=pyarrow.repeat(column.name, len(cells)),
            expected=cells.expected,
            actual=cells.actual,
            difference=pyarrow.array(column.gaps[part], from_pandas=True),
        )


def _objects(batches: Iterator[pyarrow.RecordBatch], file: str) -> list[Difference]:
    return [Difference(file=file, **row) for batch in batches for row in batch.to_pylist()]


def _parts(count: int) -> Iterator[slice]:
    return (slice(start, start + BATCH_ROWS) for start in range(0, count, BATCH_ROWS))


def _batch(
    table: Table, keys: Sequence[str], rows: Rows, **columns: pyarrow.Array
) -> pyarrow.RecordBatch:
    parts = [cells_at(table[name], rows) for name in keys] or [pyarrow.array(rows + 1)]
    columns["key"] = pyarrow.StructArray.from_arrays(parts, keys or [ROW_NUMBER])
    fields = schema(keys)
    arrays = [
        columns.get(field.name, pyarrow.nulls(len(rows))).cast(field.type) for field in fields
    ]
    return pyarrow.RecordBatch.from_arrays(arrays, schema=fields)
