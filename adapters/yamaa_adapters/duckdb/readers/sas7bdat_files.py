"""Reads a SAS dataset (SAS-1 to 8).

pyreadstat gives the values. But it ends text at a NUL, overlooks a last page that is cut, and drops
a live record for each deletion that is counted and not marked; pandas helps to see those. pandas
cannot read alone, since it knows no deleted or moved records.
"""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyreadstat
from pandas.io.sas.sas7bdat import SAS7BDATReader

from yamaa_adapters.duckdb.readers import sas_values
from yamaa_adapters.duckdb.readers.sas_values import Invalid
from yamaa_adapters.duckdb.readers.stored import Input, Stored

# This keeps every byte, so a label that SAS cut inside a character does no harm.
_AS_BYTES = "iso-8859-1"
_ENCODING_OFFSET = 70
_ENCODINGS = {20: "utf-8", 28: "ascii", 29: "iso-8859-1", 62: "windows-1252"}  # by SAS's codes
_ROWS_PER_CHUNK = 2**16
# pyreadstat raises TypeError when two names are empty.
_UNREADABLE = (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UserWarning, TypeError)
_PANDAS_CANNOT_FOLLOW = (ValueError, AssertionError, ArithmeticError, LookupError, AttributeError)


def read(source: Input) -> Stored:
    content = source.path.read_bytes()
    with sas_values.reading(source):
        values, metadata = _parse(content)
        columns = list(_columns(values, metadata, _encoding(source, content)))
        with suppress(*_PANDAS_CANNOT_FOLLOW):
            _check_storage(content, metadata.number_rows)
        return sas_values.stored(source, columns)


def _encoding(source: Input, content: bytes) -> str:
    """Return the encoding of the file's text (SAS-2)."""
    declared = source.dataset.encoding
    if not source.release.uses_stored_sas_encoding:
        return str(declared)
    if (stored := _ENCODINGS.get(content[_ENCODING_OFFSET])) is None:
        raise Invalid("its header names no encoding that can be read. Write it in UTF-8")
    if declared not in (None, stored):
        raise Invalid(f"its header says {stored}, not {declared}. Remove the input's `encoding`")
    return stored


def _parse(content: bytes) -> tuple[Any, Any]:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", ".*duplicated")  # it would rename the variable
            return pyreadstat.read_sas7bdat(
                io.BytesIO(content),
                encoding=_AS_BYTES,
                disable_datetime_conversion=True,
                output_format="dict",
            )
    except _UNREADABLE as error:
        raise Invalid(f"it cannot be read ({error}). Write or copy it again") from None


def _columns(values: Any, metadata: Any, encoding: str) -> Iterator[tuple[str, pa.Array]]:
    for name, storage in metadata.readstat_variable_types.items():
        if storage == "string":
            coded = pa.array(values.pop(name), pa.large_string()).dictionary_encode()
            distinct = (text.encode(_AS_BYTES) for text in coded.dictionary.to_pylist())
            column = sas_values.texts(distinct, encoding).take(coded.indices)
        else:
            column = pa.array(values.pop(name), pa.float64())
        yield sas_values.text((name or "").encode(_AS_BYTES), encoding), column


def _check_storage(content: bytes, live: int) -> None:
    reader: Any = SAS7BDATReader  # its stub has no constructor
    file = reader(io.BytesIO(content), convert_dates=False, convert_header_text=False)
    if (len(content) - file.header_length) % file._page_length:
        raise Invalid(sas_values.CUT)
    for column in file.columns:
        sas_values.refuse_nul(column.name, column.label, column.format)
    if file.row_count > live:
        _check_deletions(content, file, file.row_count - live)
        return
    while not (chunk := file.read(_ROWS_PER_CHUNK)).empty:
        for _, texts in chunk.select_dtypes(object).items():
            sas_values.refuse_nul(*texts.dropna().unique())


def _check_deletions(content: bytes, file: Any, deleted: int) -> None:
    """Check the count of deleted records. If it is right, lowering it makes the file unreadable."""
    sizes = struct.Struct(file.byte_order + ("3Q" if file.U64 else "3I"))
    stated, fewer = (sizes.pack(file.row_length, file.row_count, n) for n in (deleted, deleted - 1))
    try:
        _parse(content.replace(stated, fewer))
    except Invalid:
        return
    raise Invalid("it counts deleted records that it does not mark. Rewrite it with PROC COPY")
