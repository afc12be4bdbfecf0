"""Reads a CSV input that declares `fixed_width` as positional text (CSV-18).

DuckDB has no reader of whole lines that leaves every character alone, so Arrow cuts the fields.
"""

from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from yamaa_adapters.duckdb.model.fixed_width import PositionalField
from yamaa_adapters.duckdb.readers import csv_text
from yamaa_adapters.duckdb.readers.stored import Input, Stored


def read(source: Input) -> Stored:
    dataset, content = source.dataset, source.path.read_bytes()
    fields = dataset.fixed_width or []
    with csv_text.reading(source):
        csv_text.require_utf_8(content, 0)
        lines = _lines(csv_text.without_bom(content, dataset.byte_order_mark))
        records = lines[min(dataset.skip, len(lines)) :]
        _check_records(records, fields, dataset.skip)
    table = pa.table({str(field.name): _cut(records, field) for field in fields})
    parsed = dict(source.declared_types(table.column_names))
    return replace(Stored.decoded(table), parsed=parsed, first_record=dataset.skip + 1)


def _lines(content: bytes) -> pa.Array:
    """Return the lines without their ends, up to the last one that is not blank."""
    text = content.replace(b"\r\n", b"\n").rstrip(b"\n")
    lines = pc.split_pattern(pa.array([text], pa.large_binary()), b"\n").flatten()
    return lines[: len(lines) if text else 0].cast(pa.large_string())


def _check_records(records: pa.Array, fields: list[PositionalField], skipped: int) -> None:
    """Reject the first record that holds a carriage return or ends too early."""
    has_return, lengths = pc.match_substring(records, "\r"), pc.utf8_length(records)
    is_short = pc.less(lengths, fields[-1].columns.last)
    if (at := pc.index(pc.or_(has_return, is_short), True).as_py()) < 0:
        return
    number, length = skipped + at + 1, lengths[at].as_py()
    if has_return[at].as_py():
        raise csv_text.stray_carriage_return(number)
    field = next(field for field in fields if field.columns.last > length)
    message = (
        f"has {length} character(s), too few for {field.name} at {field.columns}; pad it with "
        "spaces, or correct `fixed_width` or `skip`"
    )
    raise csv_text.Fault("source_record_short", number, message)


def _cut(records: pa.Array, field: PositionalField) -> pa.Array:
    texts = pc.utf8_slice_codeunits(records, field.columns.first - 1, field.columns.last)
    return pc.utf8_trim(texts, " ")
