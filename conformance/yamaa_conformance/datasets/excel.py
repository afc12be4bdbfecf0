"""Reads the one sheet of an Excel workbook (.xlsx). Cells keep their types, but not their looks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

import pyarrow

from yamaa_conformance.datasets.arrow import as_text, to_column
from yamaa_conformance.datasets.compression import check_unpacked_size
from yamaa_conformance.datasets.csv_habits import without_unnamed_columns
from yamaa_conformance.datasets.csv_syntax import TITLE_FIX
from yamaa_conformance.datasets.options import ReadOptions, missing_spellings
from yamaa_conformance.datasets.table import Column, Table, Unreadable

# calamine misreads two kinds of cell, so we look for them in the sheets' XML: it takes a formula
# without a stored result for an empty cell, and a date before 1900 for a time of day.
_NO_RESULT = re.compile(
    rb"""(?: </(?:\w+:)?f> | <(?:\w+:)?f\s[^>]*/> ) \s*  # the end of a formula
    (?: <(?:\w+:)?v\s?/> | <(?:\w+:)?v></(?:\w+:)?v> )? \s*  # an empty value, or none
    </(?:\w+:)?c>""",
    re.VERBOSE,
)
_NEGATIVE = re.compile(rb"v>-")
_CELL = re.compile(rb'<(?:\w+:)?c\s[^>]*?\br="([A-Z]+)(\d+)"')
_LONGEST_FORMULA = 50_000
_PLAIN = {str, float, date, type(None)}


def read(content: memoryview, options: ReadOptions) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(part.file_size for part in archive.infolist())
            check_unpacked_size(size, "Save the sheet as CSV UTF-8.")
            parts = map(archive.read, archive.namelist())  # which also verifies their checksums
            xml = b"".join(part for part in parts if b"sheetData" in part)
        _check_formulas(xml)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            sheets = [book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names]
        sheet = _only_sheet(sheets)
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        if "Cell limit" in str(error):
            cause = f"a sheet spans too many cells ({error})"
            raise Unreadable(cause, "Delete any stray cell far from the table.") from None
        raise Unreadable(
            f"the file is damaged, encrypted or not an Excel workbook ({error!s:.120})",
            "Save it again as .xlsx, without a password.",
        ) from None
    table = _table(rows, options.missing)
    if any(column.type in ("time", None) for column in table.columns):
        _check_dates(xml, rows)
    return table


def _only_sheet(sheets: list[Any]) -> Any:
    filled = [sheet for sheet in sheets if sheet.height]
    if len(filled) > 1:
        names = ", ".join(sheet.name for sheet in filled)
        cause = f"the workbook has {len(filled)} sheets that are not empty ({names})"
        raise Unreadable(cause, "Save each dataset in a file of its own.")
    if not filled:
        raise Unreadable("the workbook is empty")
    return filled[0]


def _table(rows: list[list[Any]], missing: Sequence[str]) -> Table:
    first = next((at for at, row in enumerate(rows) if any(map(_spelling, row))), 0)
    every = (
        _column(_spelling(heading) or "", values, missing)
        for heading, *values in zip(*rows[first:], strict=True)
    )
    columns, notes = without_unnamed_columns([c for c in every if c.name or c.has_values])
    if not all(column.name for column in columns):
        cause = f"row {first + 1} leaves a column unnamed that holds values"
        raise Unreadable(cause, f"{TITLE_FIX} Otherwise name the column.")
    if mixed := [c.name for c in columns if c.type is None and c.has_values]:
        notes.append(f"Cells of several types are compared as text in {', '.join(mixed)}.")
    row_count = len(rows) - first - 1
    return Table(tuple(columns), row_count, notes=tuple(notes), read_as_missing=tuple(missing))


def _column(name: str, values: list[Any], missing: Sequence[str]) -> Column:
    """Give the column the type of its cells. One of several types has none, as in CSV."""
    kinds = set(map(type, values))
    absent = {"", *missing_spellings(name, missing)}
    if not kinds <= _PLAIN or not absent.isdisjoint(values):
        values = [getattr(value, "value", value) for value in values]  # an error's name: `#N/A`
        values = [None if value in absent else value for value in values]
        kinds = set(map(type, values))
    kinds.discard(type(None))
    if kinds == {date, datetime}:  # calamine gives midnight as a date
        values = [datetime.combine(v, time()) if type(v) is date else v for v in values]
    elif kinds == {int, float}:
        values = [None if value is None else float(value) for value in values]
    elif len(kinds) > 1:
        return replace(Column.of(name, map(_spelling, values)), holds_empty_text=False)
    return replace(to_column(name, pyarrow.array(values)), holds_empty_text=False)


def _spelling(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if not isinstance(value, int | float | date | time | timedelta):
        return str(value.value)
    return str(as_text(pyarrow.array([value]))[0])


def _check_formulas(xml: bytes) -> None:
    if b"<f" not in xml and b":f>" not in xml:  # far quicker than the pattern
        return
    for cell in _cells_with(_NO_RESULT, xml):
        if b't="str"' not in xml[cell.start() : xml.index(b">", cell.end())]:  # or it is ""
            raise Unreadable(
                f"cell {_address(cell)} holds a formula that was never calculated",
                "Open the workbook in Excel, and save it.",
            )


def _check_dates(xml: bytes, rows: list[list[Any]]) -> None:
    for cell in _cells_with(_NEGATIVE, xml):
        column = sum((letter - 64) * 26**at for at, letter in enumerate(reversed(cell[1])))
        if isinstance(rows[int(cell[2]) - 1][column - 1], time):
            raise Unreadable(
                f"cell {_address(cell)} holds a date before 1900 or a negative time, "
                "which Excel cannot show",
                "Save the dataset in another format.",
            )


def _cells_with(pattern: re.Pattern[bytes], xml: bytes) -> Iterator[re.Match[bytes]]:
    """Yield the start tag of each cell in which the pattern occurs."""
    for found in pattern.finditer(xml):
        start = max(found.start() - _LONGEST_FORMULA, 0)
        if cell := _CELL.match(xml, xml.rfind(b"<", 0, xml.rfind(b' r="', start, found.start()))):
            yield cell


def _address(cell: re.Match[bytes]) -> str:
    return (cell[1] + cell[2]).decode()
