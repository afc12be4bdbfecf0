"""Writes tables in the one CSV spelling that the language allows (CSV-1 to CSV-4)."""

import codecs
import re
from collections.abc import Iterable

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import joined
from yamaa_conformance.datasets.table import TEXT, Cell, Table

_BATCH_ROWS = 65_536
_IRREGULAR = (b'"', b"\r", b"\n\n")


def canonical_csv(table: Table) -> bytes:
    parts = [f"{csv_record(table.names)}\n".encode()]
    for start in range(0, table.row_count, _BATCH_ROWS):
        batch = (each.cells.slice(start, _BATCH_ROWS).cast(TEXT) for each in table.columns)
        records = csv_records(cells.combine_chunks() for cells in batch)
        parts += [concatenated(records, "\n"), b"\n"]
    return b"".join(parts)


def is_plainly_canonical(content: bytes | memoryview) -> bool:
    """Return whether valid CSV has nothing in it that could be spelt in another way."""
    return (
        content[-1:] == b"\n"
        and content[:1] != b"\n"
        and content[:3] != codecs.BOM_UTF8
        and not any(re.search(sign, content) for sign in _IRREGULAR)
    )


def csv_records(columns: Iterable[pyarrow.Array]) -> pyarrow.Array:
    """Return each row as a line of CSV. Empty text is quoted, and a missing value is not."""
    fields = []
    for cells in columns:
        needs_quotes = pc.match_substring_regex(cells, '^$|[",\r\n]')
        if needs_quotes.true_count:
            quoted = joined('"', pc.replace_substring(cells, '"', '""'), '"')
            cells = pc.if_else(needs_quotes, quoted, cells)
        fields.append(cells)
    return pc.binary_join_element_wise(*fields, pyarrow.scalar(",", TEXT), null_handling="replace")


def csv_record(cells: Iterable[Cell]) -> str:
    """Return one row as a line of CSV."""
    return ",".join(csv_records([pyarrow.array(cells, TEXT)]).to_pylist())


def concatenated(texts: pyarrow.Array, separator: str = "") -> bytes:
    whole = pyarrow.LargeListArray.from_arrays([0, len(texts)], texts)
    return bytes(pc.binary_join(whole, pyarrow.scalar(separator, TEXT))[0].as_buffer())
