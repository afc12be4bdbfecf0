"""Reads a cell's text as a value of a column type, and names how two cells differ."""

import math
import re
import unicodedata
from datetime import date, datetime
from fractions import Fraction

from yamaa_conformance.datasets.table import Cell, StoredType
from yamaa_conformance.judge.differences import Kind

# Python's own parsers also take blanks, underscores, `nan`, other scripts' digits and week dates.
_NUMBER = re.compile(r"[+-]?(\d{1,400}(\.\d{0,1100})?|\.\d{1,1100})([eE][+-]?\d{1,3})?", re.ASCII)
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_DATETIME = re.compile(
    r"(\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):\d\d(:\d\d)?)((?<=:\d\d:\d\d)\.0+)?(Z|\+00:?00)?",
    re.ASCII,
)
_TIME = re.compile(r"(-?)(\d{1,9}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,30})?))?", re.ASCII)
_LAST_DIGIT = 1e-14  # the relative error from printing 15 digits, as R and SAS do


def number(cell: Cell) -> Fraction | None:
    """Return the exact number that the cell spells, if any."""
    return Fraction(cell) if cell is not None and _NUMBER.fullmatch(cell) else None


def seconds_of(text: str) -> Fraction | None:
    """Return the seconds of a time such as `9:05` or `-25:00:00.5`, if the text is one."""
    if not (time := _TIME.fullmatch(text)):
        return None
    seconds = int(time[2]) * 3600 + int(time[3]) * 60 + Fraction(time[4] or 0)
    return -seconds if time[1] else seconds


def typed(text: str, column_type: StoredType | None) -> str | None:
    """Return the value's canonical text, or None if the text is not a value of the type."""
    try:
        match column_type:
            case "int":
                exact = number(text)
                return str(exact) if exact is not None and exact.denominator == 1 else None
            case "float":
                finite = _NUMBER.fullmatch(text) and math.isfinite(float(text))
                return repr(float(text)) if finite else None
            case "date":
                return str(date.fromisoformat(text)) if _DATE.fullmatch(text) else None
            case "datetime":
                moment = _DATETIME.fullmatch(text)
                return str(datetime.fromisoformat(moment[1])) if moment else None
            case "decimal" | "duration" | "time":
                exact = seconds_of(text) if column_type == "time" else number(text)
                return None if exact is None else str(exact)
            case "bool":
                return text.lower() if text.lower() in ("true", "false") else None
            case _:
                return text
    except ValueError:
        return None


def token(cell: Cell, column_type: StoredType | None) -> str:
    """Return text that two cells share exactly when they hold the same value of the type."""
    if cell is None or (cell == "" and column_type not in ("str", None)):
        return "missing"
    value = typed(cell, column_type)
    return f"untyped:{cell!a}" if value is None else f"value:{value!a}"


def classify(expected: Cell, actual: Cell, column_type: StoredType | None) -> Kind:
    """Name the way in which two unequal cells differ."""
    left, right = expected or "", actual or ""
    if left == right:
        return Kind.MISSING_VS_EMPTY
    if left.split() == right.split():
        return Kind.WHITESPACE
    if token(expected, column_type) == token(actual, column_type):
        return Kind.FORMATTING
    if any(text and typed(text, column_type) is None for text in (left, right)):
        return Kind.TYPE
    if column_type in ("float", "decimal", None) and None not in (number(left), number(right)):
        if number(left) == number(right):
            return Kind.FORMATTING
        if math.isclose(float(left), float(right), rel_tol=_LAST_DIGIT):
            return Kind.LAST_DIGIT
    if unicodedata.normalize("NFC", left) == unicodedata.normalize("NFC", right):
        return Kind.FORMATTING
    return Kind.CASE if left.casefold() == right.casefold() else Kind.VALUE
