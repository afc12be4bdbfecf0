"""Compares a saved dataset and its inputs with the run report that describes them (PROJECT-15)."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.readers import formats
from yamaa_adapters.duckdb.readers.stored import Input
from yamaa_adapters.duckdb.resources import find_resources
from yamaa_adapters.duckdb.run import report
from yamaa_adapters.duckdb.run.database import ARROW_TYPES
from yamaa_adapters.duckdb.submission.package import Member
from yamaa_adapters.duckdb.submission.saved import Saved


def check_freshness(member: Member, read: Callable[[Member], Saved]) -> None:
    written = member.spec.output.report
    if written and member.spec.output.missing:  # PROJECT-15 reads the file, and CSV-17 forbids that
        raise Unsupported(written.place, "checking a report against a dataset with `missing`")
    if written and (mismatch := _mismatch(member, written, read)):
        message = f"{mismatch}; run {member.name} again"
        raise Rejected("stale_artifact", written.place, message)


def _mismatch(member: Member, written: Text, read: Callable[[Member], Saved]) -> str | None:
    spec = member.spec
    rows = _read_report(paths.find(written, spec.entry, spec.output.relative_to))
    if not rows or rows[0]["KIND"] != "run":
        return f"{written} is not a run report"
    run = rows[0]
    if run["ARTIFACT"] != report.artifact_name(spec):
        return f"{written} is the report of {run['ARTIFACT']}"
    if run["OUTCOME"] != "succeeded":
        return f"the last run failed with {run['CONDITION']}"
    if (count := read(member).rows) != run["COUNT"]:
        return f"{spec.output.path} has {count} rows, and the run wrote {run['COUNT']}"
    if bool(count) == member.metadata.has_no_data:
        return f"{spec.output.path} has {count} rows, which contradicts `has_no_data`"

    recorded = {row["NAME"]: row for row in rows if row["KIND"] == "input"}
    for name, source in find_resources(spec).find_inputs().items():
        if name not in recorded:
            return f"the run did not read {name}"
        size, records = _recorded_size(recorded[name]), recorded[name]["COUNT"]
        if size != source.path.stat().st_size or records != _count_records(source):
            return f"{source.dataset.path} has changed since the run"
    return None


def _read_report(path: Path) -> list[report.Row]:
    """Return the report's rows, or none if the file is no report."""
    import pyarrow as pa
    from pyarrow import csv, parquet

    types = {name: ARROW_TYPES[type_] for name, type_ in report.COLUMNS.items()}
    try:
        if paths.extension(path.name) == ".csv":
            whole = csv.ReadOptions(block_size=path.stat().st_size + 1)  # KEYS may be very long
            table = csv.read_csv(
                path, whole, convert_options=csv.ConvertOptions(column_types=types)
            )
        else:
            table = parquet.ParquetFile(path).read()
    except pa.ArrowException:
        return []
    return list(table.to_pylist()) if table.column_names == list(types) else []


def _recorded_size(row: report.Row) -> Any:
    try:
        return json.loads(row["DETAILS"])["bytes"]
    except (ValueError, TypeError, KeyError):
        return None


def _count_records(source: Input) -> int | None:
    try:
        stored = formats.read(source)
    except Rejected:
        return None
    return None if stored.stop else stored.records
