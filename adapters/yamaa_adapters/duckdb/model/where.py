"""Where clauses, by which submission metadata selects the rows that it describes (SUB-12)."""

from __future__ import annotations

import math
import operator
import re
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from yamaa_adapters.duckdb.model.nodes import Identifier, Node, Text, overflows
from yamaa_adapters.duckdb.model.syntax import parse_temporal
from yamaa_adapters.duckdb.release import Since

ORDERINGS = {"LT": "<", "LE": "<=", "GT": ">", "GE": ">="}

_HOLDS = {"LT": operator.lt, "LE": operator.le, "GT": operator.gt, "GE": operator.ge}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,100}", re.ASCII)
_SAS_EPOCH = datetime(1960, 1, 1)


class WhereValue(Text):
    may_be_empty = True


class WhereOid(Text):
    form = "WC. followed by printable ASCII without spaces"
    pattern = r"WC\.[!-~]+"


class WhereTerm(Node):
    """A condition on one column: it is in a list, is not in it, or is above or below a value."""

    shorthand = "values"

    values: list[Text | Annotated[WhereValue, Since("0.9.0")]]
    comparator: (
        Literal["NE", "NOTIN"]
        | Annotated[Literal["EQ", "IN", "LT", "LE", "GT", "GE"], Since("0.9.0")]
        | None
    ) = None

    @property
    def relation(self) -> str:
        """Return the comparator, or the one that a bare list implies (DEFINE-27)."""
        return self.comparator or ("EQ" if len(self.values) == 1 else "IN")

    @property
    def is_ordered(self) -> bool:
        return self.comparator in ORDERINGS

    @property
    def excludes(self) -> bool:
        return self.comparator in ("NE", "NOTIN")

    def selects(self, value: object, type_: str) -> bool:
        """Return whether it selects this constant, in a column of the given type."""
        if not self.is_ordered:
            return (value in self.values) != self.excludes
        text = value.isoformat() if isinstance(value, date | time) else str(value)
        number = as_number(text, type_)
        return number is not None and _HOLDS[self.relation](number, self._bound(type_))

    def meets(self, other: WhereTerm, type_: str) -> bool:
        """Return whether both terms select some value, including the missing one."""
        if self.is_ordered:
            ends = self._innermost(type_), other._innermost(type_)
            return any(
                all(_HOLDS[term.relation](end, term._bound(type_)) for term in (self, other))
                for end in ends
            )
        values = [*self.values, *other.values, None]
        return any(self.selects(v, type_) and other.selects(v, type_) for v in values)

    def _bound(self, type_: str) -> float:
        bound = as_number(self.values[0], type_)
        assert bound is not None
        return bound

    def _innermost(self, type_: str) -> float:
        """Return the selected value that is nearest to the bound."""
        bound, direction = self._bound(type_), {"LT": -1, "GT": 1}.get(self.relation, 0)
        if direction and type_ == "float":
            return math.nextafter(bound, direction * math.inf)
        return bound + direction


Where = dict[Identifier, WhereTerm]


def typed(text: str, type_: str) -> float | date | time | None:
    """Convert a where value to a type other than `str` (VALUE-3), or return None if it fails."""
    if type_ not in ("int", "float"):
        return parse_temporal(text, type_)
    if not (_NUMBER.fullmatch(text) and math.isfinite(number := float(text))):
        return None
    if type_ == "float":
        return number
    whole = int(text) if _WHOLE_NUMBER.fullmatch(text) else int(number)
    return whole if number.is_integer() and not overflows(whole) else None


def as_number(text: str, type_: str) -> float | None:
    """Convert a where value to a number. A date or a time gives its SAS number (SUB-25)."""
    match value := typed(text, type_):
        case datetime():
            return (value - _SAS_EPOCH) // timedelta(seconds=1)
        case date():
            return (value - _SAS_EPOCH.date()).days
        case time():
            return 3600 * value.hour + 60 * value.minute + value.second
    return value
