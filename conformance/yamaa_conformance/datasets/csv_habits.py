"""Normalises how programs write CSV: row names, a bare NA, and local numbers and dates."""

import re
from dataclasses import replace

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.table import Column

_QUOTED = r'"(?:[^"]|"")*+"'
_NOT_TEXT = r"(?:[-+\d.,:eE ]*+|NA|NaN|-?Inf|TRUE|FALSE)"
_COMMA_NUMBER = r"^[+-]?[0-9]+(,[0-9]+)?([eE][+-]?[0-9]+)?$"
_DATE_PARTS = {"YYYY": "([0-9]{4})", "MM": "([0-9]{1,2})", "DD": "([0-9]{1,2})"}


def quotes_all_text(head: str, separator: str) -> bool:
    """Return whether the start of a file has quotes around every name and text, as from R."""
    mark = re.escape(separator)
    field = f"(?:{_QUOTED}|{_NOT_TEXT.replace(separator, '')})(?![^{mark}\\r\\n])"
    header, row = (rf"{each}(?:{mark}{each})*+\r?\n" for each in (_QUOTED, field))
    found = re.match(rf"{header}(?:{row})*+", head)
    # What is left must be the last row, which the end of the sample may have cut.
    return found is not None and "\n" not in re.sub(r'"[^"]*"?', "", head[found.end() :])


def without_unnamed_columns(columns: list[Column]) -> tuple[list[Column], list[str]]:
    """Drop row numbers in front and empty columns at the end. Return the rest, and notes."""
    kept, notes = list(columns), []
    while len(kept) > 1 and not kept[-1].name and not kept[-1].has_values:
        kept.pop()
    if len(kept) > 1 and not kept[0].name and _are_row_numbers(kept[0].cells):
        kept.pop(0)
        notes.append("The first column has no name and only numbers the rows, so it is left out.")
    return kept, notes


def in_standard_spelling(column: Column, options: ReadOptions) -> Column:
    """Respell decimal commas and ambiguous dates, where the user has said that they are such."""
    cells = column.cells
    if options.decimal == "," and _all_match(cells, _COMMA_NUMBER):
        cells = pc.replace_substring(cells, ",", ".")
    if options.date_format:
        cells = _iso_dates(cells, options.date_format)
    return replace(column, cells=cells)


def _iso_dates(cells: pyarrow.ChunkedArray, date_format: str) -> pyarrow.ChunkedArray:
    pieces = re.split("(YYYY|MM|DD)", date_format)
    pattern = "".join(_DATE_PARTS.get(piece, re.escape(piece)) for piece in pieces)
    year, month, day = (pieces[1::2].index(part) + 1 for part in _DATE_PARTS)
    is_date = pc.match_substring_regex(cells, f"^{pattern}( |T|$)")
    if not pc.any(is_date).as_py():
        return cells
    dates = pc.replace_substring_regex(cells, f"^{pattern}", rf"\{year}-0\{month}-0\{day}")
    padded = pc.replace_substring_regex(dates, r"^(\d{4})-0?(\d\d)-0?(\d\d)", r"\1-\2-\3")
    return pc.if_else(is_date, padded, cells)


def _are_row_numbers(cells: pyarrow.ChunkedArray) -> bool:
    is_distinct = pc.count_distinct(cells).as_py() == len(cells)
    return is_distinct and _all_match(cells, "^(0|[1-9][0-9]*)$")


def _all_match(cells: pyarrow.ChunkedArray, pattern: str) -> bool:
    return bool(pc.all(pc.match_substring_regex(cells, pattern), min_count=0).as_py())
