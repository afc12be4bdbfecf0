"""Names the kind of each differing cell of a column, and applies the column's tolerance.

Clear cases are decided quickly, on whole arrays of doubles. `classify` and `Margin` decide the rest
exactly, once for each distinct pair of texts.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy
import pyarrow
import pyarrow.compute as pc
from numpy.typing import NDArray

from yamaa_conformance.datasets.arrays import Mask, Rows, cells_at, matching, to_mask
from yamaa_conformance.datasets.table import TEXT, Cell, Column, StoredType
from yamaa_conformance.judge.differences import Kind
from yamaa_conformance.judge.equality import PADDED, UNITS, Equality
from yamaa_conformance.judge.policy import EVERY_NUMBER, Margin, Policy, Spelling

_PLAIN_NUMBER = r"^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?$"
_PLAIN_DATETIME = r"^[1-9]\d{3}-\d\d-\d\d[ T]([01]\d|2[0-3]):[0-5]\d:[0-5]\dZ?$"
_LONGEST_NUMBER = 100  # a longer one could overflow a double
_DOUBT = 1e-12  # a relative gap far larger than any rounding error of doubles
_KINDS = list(Kind)
_NOTHING = pyarrow.nulls(0, TEXT)


@dataclass(frozen=True)
class Cells:
    """Pairs of cells from one column, in the order of the expected rows."""

    rows: Rows
    """Their rows in the expected table."""
    expected: pyarrow.Array
    actual: pyarrow.Array

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, chosen: Mask | Rows | slice) -> "Cells":
        if isinstance(chosen, slice):
            return Cells(self.rows[chosen], self.expected[chosen], self.actual[chosen])
        if chosen.dtype == bool and chosen.all():
            return self
        at = numpy.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return Cells(self.rows[at], self.expected.take(at), self.actual.take(at))

    def numbers(self) -> tuple[NDArray[numpy.float64], NDArray[numpy.float64]]:
        """Return each side as doubles, with NaN where a cell is not a plain number."""
        return _numbers(self.expected), _numbers(self.actual)

    def seconds_apart(self) -> NDArray[numpy.float64]:
        """Return how far apart two datetimes are, or NaN unless both are in plain ISO 8601."""
        return abs(_seconds(self.actual) - _seconds(self.expected))

    def as_lists(self) -> tuple[list[Cell], list[Cell]]:
        return self.expected.to_pylist(), self.actual.to_pylist()

    def each(self, decide: Callable[[Cell, Cell], int]) -> NDArray[numpy.int8]:
        return numpy.fromiter(map(cache(decide), *self.as_lists()), numpy.int8, len(self))


@dataclass(frozen=True)
class ColumnResult:
    sides: tuple[Column, Column]
    equality: Equality
    differing: Cells
    kinds: pyarrow.Array
    """The Kind of each differing cell, as text."""
    tolerated: int = 0
    """How many more cells differ, but lie within the column's tolerance."""

    @property
    def name(self) -> str:
        return self.sides[0].name

    @cached_property
    def gaps(self) -> NDArray[numpy.float64]:
        """For each differing cell, actual - expected, or NaN where doubles cannot tell."""
        if not self.equality.may_be_numeric or not self.differing:
            return numpy.full(len(self.differing), numpy.nan)
        wanted, found = self.differing.numbers()
        return numpy.where(wanted == found, numpy.nan, _subtract(found, wanted))

    @property
    def largest_difference(self) -> float | None:
        """The largest gap, without its sign."""
        known = self.gaps[~numpy.isnan(self.gaps)]
        return float(abs(known).max()) if len(known) else None


def judge_cells(
    sides: tuple[Column, Column], rows: tuple[Rows, Rows], equality: Equality, policy: Policy
) -> ColumnResult:
    """Classify the cells that differ, which are in these rows of the two columns."""
    if not len(rows[0]):
        return ColumnResult(sides, equality, Cells(rows[0], _NOTHING, _NOTHING), _NOTHING)
    cells = Cells(rows[0], *(map(cells_at, sides, rows)))
    kinds = _kinds(cells, equality)
    counted = numpy.ones(len(cells), bool)
    if margin := _margin(sides[0].name, equality, policy):
        # A margin excuses another number, but never a wrong type or a spelling that must be exact.
        inexcusable = [Kind.TYPE, *([Kind.FORMATTING] if policy.spelling is Spelling.EXACT else [])]
        counted = ~_covered(cells, margin, equality)
        counted |= numpy.isin(kinds, [*map(_KINDS.index, inexcusable)])
        if not (equality.is_declared or sides[0].name in policy.margins):  # `001` may be an ID
            padded = f"^{PADDED.pattern}"
            counted |= matching(cells.expected, padded) | matching(cells.actual, padded)
    named = pyarrow.DictionaryArray.from_arrays(kinds[counted], [kind.value for kind in _KINDS])
    return ColumnResult(sides, equality, cells[counted], named, int((~counted).sum()))


def _margin(name: str, equality: Equality, policy: Policy) -> Margin | None:
    is_numeric = equality.may_be_numeric and name not in policy.keys
    return policy.margins.get(name, policy.margins.get(EVERY_NUMBER) if is_numeric else None)


def _kinds(cells: Cells, equality: Equality) -> NDArray[numpy.int8]:
    kinds = numpy.full(len(cells), _KINDS.index(Kind.VALUE), numpy.int8)
    subtle = ~_plainly_differ(cells, equality.type)
    kinds[subtle] = cells[subtle].each(lambda e, a: _KINDS.index(equality.kind(e, a)))
    return kinds


def _plainly_differ(cells: Cells, column_type: StoredType | None) -> Mask:
    def both(pattern: str) -> Mask:
        return matching(cells.expected, pattern) & matching(cells.actual, pattern)

    if column_type == "int":
        return both(r"^-?[1-9][0-9]{0,17}$")
    if column_type == "datetime":
        return cells.seconds_apart() > 0
    plain = numpy.zeros(len(cells), bool)
    if column_type in ("float", "decimal", None):
        wanted, found = cells.numbers()
        plain |= abs(found - wanted) > _DOUBT * (abs(wanted) + abs(found))
    if column_type in ("str", None):
        left, right = (
            pc.ascii_lower(pc.replace_substring(side, " ", ""))
            for side in (cells.expected, cells.actual)
        )
        words = both(r"^[ -~]+$") & ~(both(r"^[0-9eE.+-]+$") & (column_type is None))
        plain |= words & to_mask(pc.not_equal(left, right))
    return plain


def _covered(cells: Cells, margin: Margin, equality: Equality) -> Mask:
    if equality.type in UNITS:
        return _covered_in_time(cells, margin, equality)
    wanted, found = cells.numbers()
    reach = float(margin.absolute) + float(margin.relative) * abs(wanted)
    spare, doubt = reach - abs(found - wanted), _DOUBT * (abs(wanted) + abs(found) + reach)
    covered: Mask = spare > doubt
    close = ~covered & ~(spare < -doubt)
    covered[close] = cells[close].each(margin.covers)
    return covered


def _covered_in_time(cells: Cells, margin: Margin, equality: Equality) -> Mask:
    is_datetime = equality.type == "datetime"
    apart = cells.seconds_apart() if is_datetime else numpy.full(len(cells), numpy.nan)
    covered: Mask = apart <= float(int(margin.absolute))
    unusual = numpy.isnan(apart)
    covered[unusual] = cells[unusual].each(partial(margin.covers, measure=cache(equality.instant)))
    return covered


def _seconds(cells: pyarrow.Array) -> NDArray[numpy.float64]:
    seconds = numpy.full(len(cells), numpy.nan)
    is_plain = matching(cells, _PLAIN_DATETIME)
    texts = pc.ascii_rtrim(cells.filter(is_plain), "Z")
    with suppress(pyarrow.ArrowInvalid):  # after 30 February, say, the exact code decides all
        seconds[is_plain] = texts.cast(pyarrow.timestamp("s")).cast(pyarrow.int64())
    return seconds


def _subtract(
    left: NDArray[numpy.float64], right: NDArray[numpy.float64]
) -> NDArray[numpy.float64]:
    """Subtract as decimals where both fit 15 digits, so 77.1 - 77.0 is 0.1; else as doubles."""
    with numpy.errstate(divide="ignore"):
        magnitude = numpy.floor(numpy.log10(numpy.maximum(abs(left), abs(right))))
    scale = 10 ** numpy.clip(14 - magnitude, 0, 22)  # a double holds these powers exactly
    whole_left, whole_right = numpy.rint(left * scale), numpy.rint(right * scale)
    fits = (whole_left / scale == left) & (whole_right / scale == right)
    return numpy.where(fits, (whole_left - whole_right) / scale, left - right)


def _numbers(cells: pyarrow.Array) -> NDArray[numpy.float64]:
    numbers = numpy.full(len(cells), numpy.nan)
    is_short = to_mask(pc.less_equal(pc.binary_length(cells), _LONGEST_NUMBER))
    is_number = is_short & matching(cells, _PLAIN_NUMBER)
    numbers[is_number] = cells.filter(is_number).cast(pyarrow.float64())
    return numbers
