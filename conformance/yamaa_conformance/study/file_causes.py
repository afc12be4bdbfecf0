"""Explains differences that come from how a file was saved, and names the option for each.

An option that this advises must never hide a real difference elsewhere in the datasets.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from itertools import product
from shlex import quote

import numpy
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import cells_at, matching
from yamaa_conformance.datasets.options import SIDES
from yamaa_conformance.datasets.table import Cell, Column, Table
from yamaa_conformance.judge.cells import ColumnResult
from yamaa_conformance.judge.comparison import Comparison
from yamaa_conformance.judge.dates import as_iso
from yamaa_conformance.judge.equality import PADDED, UNITS
from yamaa_conformance.judge.values import number, seconds_of, typed

_MISSING = ("NA", ".", "", "NULL", "NaN", "#N/A")
_DATE_ORDERS = ("%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y")
_SHORT_YEARS = ("%m/%d/%y", "%d/%m/%y", "%d.%m.%y", "%d%b%y", "%d-%b-%y")
_AMBIGUOUS_DATES = "The dates can be read in two ways: save them as YYYY-MM-DD."
# The relative error from printing 15 digits, and from printing a number above 0.01 as BEST12.
_R_DIGITS, _SAS_DIGITS = 1e-14, 1e-8
_DIGITS = "^-?[0-9]+$"
_STEP = 1024


def file_causes(column: ColumnResult, comparison: Comparison) -> str | None:
    """Return the causes, or None unless they explain every differing cell of the column."""
    cells, explain = column.differing, cache(partial(_explain, column, comparison))
    wanted, found = cells.numbers()
    gaps = abs(found - wanted)
    may_be_ids = matching(cells.expected, _DIGITS) & matching(cells.actual, _DIGITS)
    is_close = (gaps > 0) & (gaps <= _SAS_DIGITS * abs(wanted)) & ~may_be_ids
    others, causes = cells[numpy.flatnonzero(~is_close)], set()
    for start in range(0, len(others), _STEP):
        for cause in map(explain, *others[start : start + _STEP].as_lists()):
            if not cause:
                return None
            causes.add(cause)
    if is_close.any() and (gaps <= _R_DIGITS * abs(wanted))[is_close].all():
        option = quote(f"{column.name}={_R_DIGITS:g}")
        causes.add(f"The numbers agree to 15 digits: give --relative-tolerance {option}.")
    elif is_close.any():
        causes.add("The numbers agree to about 8 digits or more: see --relative-tolerance.")
    if _AMBIGUOUS_DATES in causes:
        causes = causes - {_AMBIGUOUS_DATES} | {_date_order(column)}
    return " ".join(sorted(causes))


def unpaired_rows_cause(comparison: Comparison) -> str | None:
    """Return why rows did not pair, if some of their keys differ in only one known way."""
    tables = comparison.expected, comparison.actual
    rows = comparison.pairing.expected.alone[:_STEP], comparison.pairing.actual.alone[:_STEP]
    keys = [
        {name: cells_at(table[name], at).to_pylist() for name in comparison.policy.keys}
        for table, at in zip(tables, rows, strict=True)
    ]
    for name, (simplify, cause) in product(comparison.policy.keys, _KEY_CAUSES.items()):
        wanted, found = (
            set(zip(*(side | {name: map(simplify, side[name])}).values(), strict=True))
            for side in keys
        )
        if wanted & found:
            return f"Some keys differ only in {name}, {cause}."
    return None


def _explain(
    column: ColumnResult, comparison: Comparison, expected: Cell, actual: Cell
) -> str | None:
    tables, name = (comparison.expected, comparison.actual), column.name
    for at, (odd, plain) in reversed(list(enumerate([(expected, actual), (actual, expected)]))):
        side, subject = SIDES[at], SIDES[at].capitalize()
        if plain is None and odd in _MISSING:
            return _missing_advice(name, str(odd), side, tables[at], tables[1 - at])
        if not plain or not odd or column.sides[at].type:
            continue
        if "," in odd and _close(plain, odd.replace(",", ".")):
            return f"{subject} has decimal commas: give --decimal {side}=comma."
        if "," in odd and _close(plain, odd.replace(",", "")):
            return f"{subject} has commas between thousands: save the numbers as plain digits."
        if plain == as_iso(odd) != odd:
            option = quote(f"{name}={'date' if typed(plain, 'date') else 'datetime'}")
            return f"{subject} spells dates otherwise: give --types {option} --ignore-formatting."
        if plain.removesuffix("Z") == f"{odd}T00:00:00" and column.equality.type == "datetime":
            return f"{subject} leaves out the time at midnight: give --ignore-formatting."
        if column.equality.type == "time" and seconds_of(plain) == number(odd) is not None:
            return f"{subject} has times as seconds: give --types {quote(f'{name}=time')}."
        if any(_spells(odd, plain, form) for form in _DATE_ORDERS):
            return _AMBIGUOUS_DATES
        if any(_spells(odd, plain, form) for form in _SHORT_YEARS):
            return f"{subject} has years of two digits: save the dates as YYYY-MM-DD."
    if name in comparison.policy.margins and not column.equality.type:
        for kind in UNITS:
            if None not in map(replace(column.equality, type=kind).instant, (expected, actual)):
                return f"The tolerance needs a type: give --types {quote(f'{name}={kind}')}."
    may_be_id = any(PADDED.match(cell or "") for cell in (expected, actual))
    may_be_number = column.equality.may_be_numeric and not may_be_id
    if may_be_number and number(expected) == number(actual) is not None:
        return "The same numbers are spelt in another way: give --ignore-formatting."
    return None


def _missing_advice(name: str, spelling: str, side: str, table: Table, other: Table) -> str | None:
    """Advise --missing for this side alone, and for this column alone if others hold that text."""

    def holds_spelling(column: Column) -> bool:
        return column.type in ("str", None) and bool(
            pc.any(pc.equal(column.cells, spelling)).as_py()
        )

    # If the other side lost this text, calling it missing here would hide the loss.
    has_empty_fields = spelling not in ("", ".") and any(c.cells.null_count for c in table.columns)
    if table[name].type or has_empty_fields or spelling in other.read_as_missing:
        return None
    scope = f"{name}=" if any(map(holds_spelling, other.columns)) else ""
    shown = spelling or '""'
    option = quote(f"{side}={scope}{shown}")
    return f"{side.capitalize()} may spell missing as {shown}: if so, give --missing {option}."


def _date_order(column: ColumnResult) -> str:
    """Name the order of day and month that fits every date of the column."""
    pairs = set(zip(*column.differing[:_STEP].as_lists(), strict=True))
    for side, form in product(SIDES, _DATE_ORDERS):
        ordered = (pair if side == "expected" else pair[::-1] for pair in pairs)
        if all(_spells(odd, plain, form) for odd, plain in ordered if odd and plain):
            pattern = form.replace("%d", "DD").replace("%m", "MM").replace("%Y", "YYYY")
            return f"Such dates could be read in two ways: give --date-format {side}={pattern}."
    return _AMBIGUOUS_DATES


def _spells(text: str, iso: str, form: str) -> bool:
    try:
        return str(datetime.strptime(text.partition(" ")[0], form).date()) == iso[:10]
    except ValueError:
        return False


def _close(first: str, second: str) -> bool:
    are_numbers = typed(first, "float") and typed(second, "float")
    return bool(are_numbers) and math.isclose(float(first), float(second), rel_tol=_SAS_DIGITS)


def _rounded(cell: Cell) -> Cell:
    return f"{float(cell):.10g}" if cell and "." in cell and typed(cell, "float") else cell


_KEY_CAUSES: dict[Callable[[Cell], Cell], str] = {
    _rounded: "which one side printed with fewer digits: write every digit, or use other keys",
    lambda cell: None if cell in _MISSING else cell: "in how missing is spelt: see --missing",
    lambda cell: cell and cell.strip().casefold(): "in letter case or blanks",
    lambda cell: cell and cell.lstrip("0"): "in leading zeros",
}
