"""Writes the dataset and the report, each in the format that its path selects (OUTPUT-5)."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from yamaa_adapters.duckdb.errors import Unsupported
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.run import report
from yamaa_adapters.duckdb.run.database import ARROW_TYPES
from yamaa_adapters.duckdb.run.execution import Execution

_ROWS_PER_GROUP = 2**17
_TOO_MUCH_TEXT = "maximum total string size"  # in DuckDB's message; the error has no own class


def write_dataset(written: Text, execution: Execution, to: Path) -> None:
    database, script = execution.database, execution.script
    if paths.extension(written) == ".csv":
        database.query(script.write_dataset(to))
        return
    types = {name: type_ for name, value in script.plan.columns.items() for type_ in value.parts}
    batches = database.batches(script.dataset(), _ROWS_PER_GROUP)
    try:
        _write_parquet(types, (batch.columns for batch in batches), script.plan.compresses, to)
    except OSError as error:
        if _TOO_MUCH_TEXT not in str(error):
            raise
        what = f"more than 2 GiB of text in {_ROWS_PER_GROUP:,} rows of a Parquet column"
        raise Unsupported(written.place, what) from None


def write_report(written: str, rows: list[report.Row], compresses: bool, to: Path) -> None:
    if paths.extension(written) == ".csv":
        lines = [report.COLUMNS, *(row.values() for row in rows)]
        to.write_bytes("".join(",".join(map(_field, line)) + "\n" for line in lines).encode())
        return
    columns = [[row[name] for row in rows] for name in report.COLUMNS]
    _write_parquet(report.COLUMNS, [columns], compresses, to)


def _field(value: object) -> str:
    text = "" if value is None else str(value)
    return '"' + text.replace('"', '""') + '"' if re.search('[",\r\n]', text) else text


def _write_parquet(
    types: Mapping[str, str], groups: Iterable[list[Any]], compresses: bool, to: Path
) -> None:
    """Write with pyarrow (PARQUET-1 and 4). DuckDB would annotate ints and mark fields required."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema([(name, ARROW_TYPES[type_]) for name, type_ in types.items()])
    codec = "zstd" if compresses else "none"
    with pq.ParquetWriter(to, schema, compression=codec, store_schema=False) as writer:
        for columns in groups:
            writer.write_batch(pa.record_batch(columns, schema=schema))
