"""Date, time and datetime formats. In a narrow field, each drops parts in its own order."""

import re
from datetime import date
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal

from yamaa_adapters.sas.subset.dates import DAY, HOUR, MINUTE, MONTHS, to_date
from yamaa_adapters.sas.subset.errors import Unsupported
from yamaa_adapters.sas.subset.formats.numbers import rounded


def _month(day: date) -> str:
    return MONTHS[day.month - 1][:3].upper()


def _year(day: date, in_full: bool) -> str:
    return str(day.year) if in_full else f"{day:%y}"


def day_month_year(value: float, width: int, _decimals: int = 0) -> str:
    day = to_date(value)
    parts = [f"{day:%d}", _month(day), _year(day, width >= 9) if width >= 7 else ""]
    return ("-" if width == 11 else "").join(parts)


def numeric_date(order: str, separator: str, value: float, width: int, _decimals: int) -> str:
    day = to_date(value)
    year = _year(day, width >= 8 + 2 * len(separator))
    parts = [year if part == "y" else day.strftime(f"%{part}") for part in order][: width // 2]
    separated = separator.join(parts)
    return separated if len(separated) <= width else "".join(parts)


def year_month(separator: str, value: float, width: int, _decimals: int) -> str:
    day = to_date(value)
    return f"{_year(day, width >= 6 + len(separator))}{separator}{day:%m}"


def month_year(value: float, width: int, _decimals: int) -> str:
    day = to_date(value)
    return _month(day) + _year(day, width >= 7)


def year(value: float, width: int, _decimals: int) -> str:
    return _year(to_date(value), width >= 4)


def month(value: float, width: int, _decimals: int) -> str:
    """Write the month's number. With a width of 1, it is hexadecimal."""
    return format(to_date(value).month, "X" if width == 1 else "d")


def month_name(value: float, width: int, _decimals: int) -> str:
    return MONTHS[to_date(value).month - 1][:width]


def iso_date(value: float, _width: int = 10, _decimals: int = 0) -> str:
    return to_date(value).isoformat()


def iso_date_of_datetime(value: float, _width: int, _decimals: int) -> str:
    return iso_date(value // DAY)


def date_of_datetime(value: float, width: int, _decimals: int) -> str:
    return day_month_year(value // DAY, width)


def _clock(seconds: float, decimals: int, rounding: str = ROUND_HALF_UP) -> str:
    """Return hh:mm:ss.ff. Unlike w.d, it rounds the exact binary value, so 0.15 gives 0.1."""
    minutes, second = divmod(Decimal(seconds).quantize(Decimal(10) ** -decimals, rounding), MINUTE)
    hour, minute = divmod(int(minutes), 60)
    seconds_width = 3 + decimals if decimals else 2
    return f"{hour:02}:{minute:02}:{second:0{seconds_width}f}"


def _clock_of_day(value: float, decimals: int) -> str:
    """Return the time of a datetime, which is never rounded up into the next day."""
    clock = _clock(value % DAY, decimals)
    return _clock(value % DAY, decimals, ROUND_DOWN) if clock.startswith("24") else clock


def _leading_parts(clock: str, width: int, value: float) -> str:
    """Return as much of h:mm:ss as fits. SAS does not document how it shortens other forms."""
    if len(clock) <= width:
        return clock
    rounds_into_next_minute = value % MINUTE >= MINUTE - 0.5
    if rounds_into_next_minute or not re.fullmatch(r"\d\d?(:\d\d)+", clock):
        raise Unsupported(f"writing the time {clock} in a format that is too narrow for it")
    while len(clock) > width and ":" in clock:
        clock = clock.rpartition(":")[0]
    return clock


def _signed_clock(value: float, seconds: float, decimals: int) -> str:
    return ("-" if value < 0 else "") + _clock(seconds, decimals).removeprefix("0")


def time(value: float, width: int, decimals: int) -> str:
    return _leading_parts(_signed_clock(value, abs(value), decimals), width, value)


def time_of_day(value: float, width: int, decimals: int) -> str:
    """Write TOD. It gives up the hour's leading zero if that makes room for another part."""
    clock = _clock_of_day(value, decimals)
    text = _leading_parts(clock.removeprefix("0"), width, value)
    return f"0{text}" if clock.startswith("0") and len(text) < width else text


def hours_minutes(value: float, width: int, decimals: int) -> str:
    if decimals:
        raise Unsupported("the HHMM format with decimals")
    seconds = float(rounded(abs(value) / MINUTE, 0)) * MINUTE
    return _leading_parts(_signed_clock(value, seconds, 0).rpartition(":")[0], width, value)


def iso_time(value: float, width: int, decimals: int) -> str:
    if not 0 <= value <= 24 * HOUR:
        raise ValueError(value)
    return _leading_parts(_clock(value, decimals), width, value).ljust(width)


def iso_datetime(value: float, width: int, decimals: int) -> str:
    clock = _clock(value % DAY, decimals)
    if clock.startswith("24") or width in (17, 18):
        raise Unsupported("E8601DT with a width of 17 or 18, or on a time that rounds to midnight,")
    return f"{iso_date(value // DAY)}T{_leading_parts(clock, width - 11, value)}".ljust(width)


def datetime(value: float, width: int, decimals: int) -> str:
    if width < 10:
        return day_month_year(value // DAY, width)
    # The century would fit in 18 places, but SAS writes it only from 19.
    day = day_month_year(value // DAY, 9 if width - decimals >= 19 else 7)
    return f"{day}:{_leading_parts(_clock_of_day(value, decimals), width - len(day) - 1, value)}"
