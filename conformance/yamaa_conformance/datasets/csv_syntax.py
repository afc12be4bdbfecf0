"""Parses CSV. Nothing is inferred: `NA`, `001` and `""` stay as they are written."""

import codecs
import re
from collections.abc import Sequence

import pyarrow
import pyarrow.csv

from yamaa_conformance.datasets.options import ENCODING_FIX, NeedsOption
from yamaa_conformance.datasets.table import Unreadable

TITLE_FIX = "If a title stands above the header, delete it: the column names must come first."
_DAMAGED = "The file may be cut short or damaged; write or copy it again."
_BLOCK_SIZE = 2**20  # small enough for the processor's cache
_LONGEST_ROW = 16 * 2**20


def read_columns(
    content: memoryview, separator: str = ",", missing: Sequence[str] = ()
) -> tuple[tuple[str, ...], list[pyarrow.ChunkedArray]]:
    """Return the header and the columns under it. The content is not copied.

    A field is missing if it is empty or one of `missing`, and has no quotes.
    """
    if bytes(content[:3]) == codecs.BOM_UTF8:
        content = content[3:]
    if not re.search(rb"\S", content):
        raise Unreadable("the file is empty", _DAMAGED)
    _check_utf8(content)
    if re.search(b'"', content):
        _check_quotes(content, separator)

    records = _records(content, separator, missing, skip_blank_lines=True)
    if records.num_columns == 1:  # with one column, a blank line is a missing value
        records = _records(content, separator, missing, skip_blank_lines=False)
    names = tuple(column[0].as_py() or "" for column in records.columns)
    return names, records.slice(1).columns


def _check_utf8(content: memoryview) -> None:
    start = 0
    try:
        while start < len(content):
            end = start + _BLOCK_SIZE
            start += codecs.utf_8_decode(content[start:end], "strict", end >= len(content))[1]
    except UnicodeDecodeError as error:
        cause = f"line {_line_at(content, start + error.start)} is not UTF-8"
        raise NeedsOption(cause, "--encoding", ENCODING_FIX) from None


def _check_quotes(content: memoryview, separator: str) -> None:
    """Refuse stray quotes. Arrow would read `"a"b` as `ab`, and close a quote left open."""
    in_field = rf"[^{re.escape(separator)}\r\n]"
    quoted_field = rf'(?<!{in_field})"(?:[^"]++|"")*+"(?!{in_field})'
    sound = re.match(rf'(?:[^"]++|{quoted_field}|(?<={in_field})")*+'.encode(), content)
    if sound and (at := sound.end()) < len(content):
        cause = f"line {_line_at(content, at)} has an unbalanced quote"
        if re.match(rb'"[^"]*\\"', content[at:]):
            fix = "Write it with doubled quotes: in R, use write.csv or qmethod = 'double'."
            raise Unreadable(f"{cause}, because of a backslash escape", fix)
        raise Unreadable(cause, _DAMAGED)


def _records(
    content: memoryview,
    separator: str,
    missing: Sequence[str],
    *,
    skip_blank_lines: bool,
    long_rows: bool = False,
) -> pyarrow.Table:
    block_size = _LONGEST_ROW if long_rows else _BLOCK_SIZE
    if len(content) < block_size and content[-1] not in b"\r\n":  # Arrow needs one whole line
        content = memoryview(bytes(content) + b"\n")
    while b"\r" in bytes(content[block_size - 1 :: block_size]):
        block_size += 1  # where a block ends inside a quoted CRLF, Arrow drops the LF
    ragged = []

    def refuse(row: pyarrow.csv.InvalidRow) -> str:
        ragged.append(row)
        return "error"

    try:
        return pyarrow.csv.read_csv(
            pyarrow.BufferReader(content),
            pyarrow.csv.ReadOptions(
                autogenerate_column_names=True, use_threads=False, block_size=block_size
            ),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=True,
                ignore_empty_lines=skip_blank_lines,
                invalid_row_handler=refuse,
            ),
            pyarrow.csv.ConvertOptions(
                default_column_type=pyarrow.string(),
                check_utf8=False,  # done beforehand, to name the line
                null_values=["", *missing],
                strings_can_be_null=True,
                quoted_strings_can_be_null=False,
            ),
        )
    except pyarrow.ArrowInvalid as error:
        if ragged:
            raise _ragged_row(ragged[0]) from None
        if len(content) > block_size and not long_rows:  # a row must fit into a block
            return _records(
                content, separator, missing, skip_blank_lines=skip_blank_lines, long_rows=True
            )
        if len(content) > block_size:
            raise Unreadable("a row is longer than the limit of 16 MiB", _DAMAGED) from None
        raise Unreadable(str(error).removeprefix("CSV parse error: ")[:200], _DAMAGED) from None


def _ragged_row(row: pyarrow.csv.InvalidRow) -> Unreadable:
    cause = (
        f"row {row.number} has {row.actual_columns} fields where the header has "
        f"{row.expected_columns}: {row.text[:80]!r}"
    )
    if row.text.isspace():
        return Unreadable(cause, "It holds only blanks; delete it.")
    if row.actual_columns < row.expected_columns:
        return Unreadable(cause, _DAMAGED)
    if row.number == 2:
        fix = f"{TITLE_FIX} Otherwise check --separator and the row's quotes."
        return NeedsOption(cause, "--separator", fix)
    return Unreadable(cause, f"Quote any value that holds the separator. {TITLE_FIX}")


def _line_at(content: memoryview, offset: int) -> int:
    return bytes(content[:offset]).count(b"\n") + 1
