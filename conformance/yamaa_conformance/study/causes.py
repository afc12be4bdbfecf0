"""Suggests a cause for a column's differences, if one cause explains all of them.

The cells that agree are also considered. For example, a time shift is not called constant if some
rows do not have it.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cache, partial
from zoneinfo import ZoneInfo

import numpy
import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.judge.cells import Cells, ColumnResult
from yamaa_conformance.judge.comparison import Comparison
from yamaa_conformance.judge.dates import as_iso
from yamaa_conformance.judge.values import number, typed
from yamaa_conformance.study.file_causes import file_causes

_EPOCHS = {
    "SAS": datetime(1960, 1, 1),
    "R": datetime(1970, 1, 1),
    "Excel": datetime(1899, 12, 30),
}
_UNITS = {"minutes": 60, "hours": 3600, "days": 86400, "weeks": 604800}
_MIN_ROUNDED_CELLS = 3  # fewer could fit a method of rounding by chance
_BATCH_CELLS = 1024


def likely_cause(column: ColumnResult, comparison: Comparison) -> str | None:
    """Return a sentence that names the likely cause, or None if no single cause fits."""
    cells = column.differing
    count_filled = cache(partial(_count_filled, column, comparison))
    zones = [side.zone for side in column.sides]
    if any(zones) and (cause := _common(cells, partial(_local_clock, zones=zones))):
        return cause
    if cause := _common(cells, _far_leap_days):
        return cause
    if "duration" in (side.type for side in column.sides) and (cause := _common(cells, _unit)):
        return cause
    if (cause := _common(cells, _count_since_epoch)) and len(cells) == count_filled():
        return cause
    if (cause := _common(cells, _shift)) and len(cells) == count_filled() > 1:
        return cause
    if cause := file_causes(column, comparison):
        return cause
    if _common(cells[:1], _continued_text):
        width = min(pc.max(pc.utf8_length(side.cells)).as_py() or 0 for side in column.sides)
        return _common(cells, partial(_cut_text, width=width))
    cause = _rounding(column) if len(cells) >= _MIN_ROUNDED_CELLS else None
    return cause if cause and len(cells) < count_filled() else None


def _count_filled(column: ColumnResult, comparison: Comparison) -> int:
    """Return how many of the compared rows have an expected value."""
    lengths = pc.binary_length(column.sides[0].cells).fill_null(0).to_numpy()
    return int(numpy.count_nonzero(lengths[comparison.pairing.expected.paired]))


def _common(cells: Cells, explain: Callable[[str, str], str | None]) -> str | None:
    """Return the cause that `explain` gives for every pair of cells, or None if they disagree."""
    causes = set()
    for start in range(0, len(cells), _BATCH_CELLS):
        for expected, actual in set(
            zip(*cells[start : start + _BATCH_CELLS].as_lists(), strict=True)
        ):
            causes.add(explain(expected, actual) if expected and actual else None)
            if None in causes or len(causes) > 1:
                return None
    return next(iter(causes), None)


def _count_since_epoch(expected: str, actual: str) -> str | None:
    for side, written, counted in (("Actual", expected, actual), ("Expected", actual, expected)):
        moment, count = _moment(written), number(counted)
        if moment is None or count is None:
            continue
        unit, size = ("day", 86400) if typed(as_iso(written), "date") else ("second", 1)
        for system, epoch in _EPOCHS.items():
            if count * size == (moment - epoch) // timedelta(seconds=1):
                return f"{side} holds {system} {unit} counts, from {epoch.date()}."
    return None


def _shift(expected: str, actual: str) -> str | None:
    wanted, found = _moment(expected), _moment(actual)
    if wanted is None or found is None or wanted == found:
        return None
    size = str(abs(found - wanted)).removesuffix(", 0:00:00")
    way = "later" if found > wanted else "earlier"
    return f"A constant time shift: every actual value is {size} {way}."


def _local_clock(expected: str, actual: str, zones: list[str | None]) -> str | None:
    for zone, in_utc, clock in zip(zones, (expected, actual), (actual, expected), strict=True):
        with suppress(LookupError, ValueError, OverflowError, OSError):  # an unknown zone
            moment = _moment(in_utc)
            local = zone and moment and moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone))
            if local and local.replace(tzinfo=None) == _moment(clock):
                return f"One side is in the time zone {zone}, and the other has its clock time."
    return None


def _far_leap_days(expected: str, actual: str) -> str | None:
    """Explain a date after the year 4000 that haven wrote. After 9999, it is read as a number."""
    for written, other in ((expected, actual), (actual, expected)):
        moment, shifted = _moment(written), _moment(other)
        if not moment or not (days := sum(moment >= datetime(y, 2, 29) for y in (4000, 8000))):
            continue
        since = moment - _EPOCHS["SAS"]
        is_shifted = shifted and abs(shifted - moment) == timedelta(days)
        if is_shifted or number(other) in (since.days, since // timedelta(seconds=1)):
            return "SAS has no 29 February in 4000 and 8000, but haven counts those days."
    return None


def _unit(expected: str, actual: str) -> str | None:
    counts = sorted(abs(count) for count in map(number, (expected, actual)) if count)
    for unit, seconds in _UNITS.items():
        if len(counts) == 2 and counts[0] * seconds == counts[1]:
            return f"One side is a duration, shown in seconds, and the other counts {unit}."
    return None


def _continued_text(expected: str, actual: str) -> str | None:
    """Check one pair for cut text, before the whole column is measured."""
    short, long = sorted([expected, actual], key=len)
    return long if long.startswith(short) and number(long) is None else None


def _cut_text(expected: str, actual: str, width: int) -> str | None:
    for side, short, long in (("Actual", actual, expected), ("Expected", expected, actual)):
        is_cut = short.rstrip() == long[:width].rstrip() != long.rstrip()
        if is_cut and width > 1:
            return f"{side} text is cut at {width} characters."
    return None


def _rounding(column: ColumnResult) -> str | None:
    """Detect different rounding of halves, which changes some values in the last decimal place."""
    wanted, found = (number(side[0]) for side in column.differing[:1].as_lists())
    if wanted is None or found is None or wanted == found:
        return None
    unit = abs(found - wanted)
    cause = _common(column.differing, partial(_rounded_half, unit=unit))
    return cause if cause and unit == _last_place(column.sides[0].cells) else None


def _rounded_half(expected: str, actual: str, unit: Fraction) -> str | None:
    """Explain one pair. SAS rounds 2.5 away from zero, and R and Python to the even digit."""
    wanted, found = number(expected), number(actual)
    if wanted is None or found is None:
        return None
    nearer, further = sorted([abs(wanted), abs(found)])
    if not abs(found - wanted) == further - nearer == unit or nearer / unit % 2:
        return None
    side = "actual" if abs(found) == nearer else "expected"
    return f"Rounding of halves: {side} goes to the even digit, the other away from zero."


def _last_place(cells: pyarrow.ChunkedArray) -> Fraction:
    """Return the column's last decimal place: 0.01 if it is rounded to two decimals."""
    decimals = pc.replace_substring_regex(pc.unique(cells), r"^[^.]*\.?|0+$", "")
    return Fraction(1, 10 ** min(pc.max(pc.binary_length(decimals)).as_py() or 0, 20))


def _moment(text: str) -> datetime | None:
    iso = as_iso(text)
    spelling = typed(iso, "date") or typed(iso, "datetime")
    return datetime.fromisoformat(spelling) if spelling else None
