"""Decides whether two cells of a column hold the same value."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from decimal import Context, Decimal
from fractions import Fraction
from typing import Self

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import map_distinct
from yamaa_conformance.datasets.table import Cell, Column, StoredType
from yamaa_conformance.judge.dates import as_iso
from yamaa_conformance.judge.differences import Kind
from yamaa_conformance.judge.policy import Policy, Spelling
from yamaa_conformance.judge.values import classify, typed

NUMERIC = ("int", "float", "decimal")
UNITS: dict[StoredType | None, str] = {"date": "days", "datetime": "seconds", "time": "seconds"}
"""The types of dates and times, each with what its tolerance counts."""
PADDED = re.compile(r"[+-]?0\d")
"""The start of a number with a leading zero, which may be an identifier."""
_SMALL_WHOLE_NUMBER = r"^(0|-?[1-9][0-9]{0,14})$"
_PRINTED_DOUBLE = re.compile(r"[+-]?[1-9]\.\d{16}[eE][+-]?\d{1,3}")  # as %.17g prints one
_FRACTION = re.compile(r"(?<=:\d\d:\d\d)(\.\d*[1-9])0*")
_NOT_FINITE = {"inf": "inf", "infinity": "inf", "-inf": "-inf", "-infinity": "-inf", "nan": "nan"}


@dataclass(frozen=True)
class Equality:
    """The rules by which the cells of one column are compared."""

    type: StoredType | None
    by_value: bool
    """Whether two spellings of one value are equal."""
    local_spellings: bool
    ignores_formatting: bool
    """Whether -0 is 0, and a date alone is its midnight, as R prints them."""
    is_declared: bool
    """Whether the user or a spec gave the type. Only then is `001` a number, or 60 a time."""
    has_integers: bool
    """Whether a file stores integers, whose digits are never those of a rounded double."""
    ignores_case: bool

    @classmethod
    def of(cls, expected: Column, actual: Column, policy: Policy) -> Self:
        stored = [column.type for column in (expected, actual) if column.type]
        common = next(iter(stored), None)
        if set(stored) <= set(NUMERIC):
            common = max(stored, key=NUMERIC.index, default=None)
        column_type = policy.types.get(expected.name, common)
        return cls(
            type=column_type,
            by_value=policy.by_value(typed=bool(stored)),
            local_spellings=policy.local_spellings,
            ignores_formatting=policy.spelling is Spelling.IGNORED and policy.local_spellings,
            is_declared=expected.name in policy.types,
            has_integers="int" in stored,
            ignores_case=policy.ignore_value_case and column_type in ("str", None),
        )

    def for_keys(self) -> Self:
        """Pair typed keys by value, so that `1.0` for `1` shows as one cell and not as two rows."""
        return replace(self, by_value=True) if self.type else self

    @property
    def may_be_numeric(self) -> bool:
        return self.type in (*NUMERIC, "duration", None)

    @property
    def respells(self) -> bool:
        """Whether two different texts can be equal."""
        return self.ignores_case or self._reads_values

    @property
    def _reads_values(self) -> bool:
        is_text = self.type in ("str", "other") or not (self.type or self.local_spellings)
        return self.by_value and not is_text

    def values(self, cells: pyarrow.Array) -> pyarrow.Array:
        """Return text that two cells share exactly when they hold the same value."""
        if self.ignores_case:
            cells = map_distinct(cells, str.casefold)
        if self.ignores_case and not self._reads_values:
            return cells
        if self.type not in (*NUMERIC, None):
            return map_distinct(cells, self._spelling)
        settled = pc.match_substring_regex(cells, _SMALL_WHOLE_NUMBER)
        others = pc.if_else(settled, pyarrow.scalar(None, cells.type), cells)
        return pc.if_else(settled, cells, map_distinct(others, self._spelling))

    def kind(self, expected: Cell, actual: Cell) -> Kind:
        """Name the way in which two unequal cells differ."""
        wanted, found = (cell and self._as_iso(cell) for cell in (expected, actual))
        kind = Kind.FORMATTING if wanted == found else classify(wanted, found, self.type)
        if kind is Kind.TYPE and self.local_spellings and self.type in ("datetime", "time"):
            values = [cell and self._value(cell) for cell in (expected, actual)]
            if all(value or not cell for cell, value in zip((wanted, found), values, strict=True)):
                return Kind.FORMATTING if values[0] == values[1] else Kind.VALUE
        return kind

    def instant(self, cell: Cell) -> Fraction | None:
        """Return a date, datetime or time as a count of its UNITS, or None if it is not one."""
        if not cell or (value := self._value(cell)) is None:
            return None
        if self.type == "date":
            return Fraction(date.fromisoformat(value).toordinal())
        if self.type == "time":
            return Fraction(value)
        whole, _, digits = value.partition(".")
        seconds = (datetime.fromisoformat(whole) - datetime.min) // timedelta(seconds=1)
        return seconds + Fraction(Decimal(f"0.{digits}"))

    def _as_iso(self, text: str) -> str:
        return as_iso(text) if self.local_spellings and self.type in ("date", "datetime") else text

    def _spelling(self, text: str) -> str | None:
        if not text and self.type:
            return None
        may_be_id = self.may_be_numeric and not self.is_declared and PADDED.match(text)
        value = None if may_be_id else self._value(text)
        return f"?{text}" if value is None else value  # no valid value starts with `?`

    def _value(self, text: str) -> str | None:
        """Return the one spelling of the text's value, or None if it is not one of the type."""
        if self.type is None:
            is_double = _PRINTED_DOUBLE.fullmatch(text) and _is_double(text)
            return typed(repr(float(text)) if is_double else text, "decimal")
        if self.type == "float":
            return self._float(text)
        if self.type == "datetime" and self.local_spellings:
            return self._datetime(as_iso(text))
        if self.type == "time" and self.is_declared and self.local_spellings and ":" not in text:
            return typed(text, "duration")
        return typed(self._as_iso(text), self.type)

    def _float(self, text: str) -> str | None:
        if (value := typed(text, "float")) is None:
            return _NOT_FINITE.get(text.lower()) if self.local_spellings else None
        if abs(double := float(value)) < 2**53:
            return "0" if double == 0 and self.ignores_formatting else value.removesuffix(".0")
        # 2^53 + 1 is not a double, and must not pass for the one to which it would round.
        is_integer = self.has_integers and text.lstrip("-").isdigit()
        return str(Fraction(double if _is_double(text) and not is_integer else text))

    def _datetime(self, text: str) -> str | None:
        if self.ignores_formatting and typed(text, "date"):
            text += "T00:00"
        fraction = _FRACTION.search(text)
        whole = typed(_FRACTION.sub("", text, count=1), "datetime")
        return whole and whole + (fraction[1] if fraction else "")


def _is_double(text: str) -> bool:
    """Return whether the number is a double, correctly printed to some number of digits."""
    written, double = Decimal(text), float(text)
    digits = len("".join(map(str, written.as_tuple().digits)).rstrip("0"))
    return written in (Context(prec=digits).create_decimal(double), Decimal(repr(double)))
