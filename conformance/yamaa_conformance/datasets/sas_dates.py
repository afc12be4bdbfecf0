"""Recognises SAS's date and time formats, and converts day and second counts to ISO 8601."""

import re
from decimal import MAX_PREC, Context, Decimal
from typing import Literal, NamedTuple

import numpy
import pyarrow
import pyarrow.compute as pc
from numpy.typing import NDArray

from yamaa_conformance.datasets.arrays import Mask, joined
from yamaa_conformance.datasets.table import TEXT

Temporal = Literal["date", "datetime", "time"]
Counts = NDArray[numpy.int64]

_ISO = "(E|B|IS|ND)8601"
_LANGUAGE = (
    "(EUR|AFR|CAT|CRO|CSY|DAN|DES|DEU|ENG|ESP|FIN|FRA|FRS|HUN|ITA|MAC|NLD|NOR|POL|PTG|RUS|SLO|SVE)"
)
# By what the number counts, not by what is shown: DTDATE shows the date of a count of seconds.
_FORMATS: dict[Temporal, str] = {
    "date": "DATE|DAY|DOWNAME|JULDAY|JULIAN|MONNAME|MONTH|MONYY|QTRR?|WEEKDAT[EX]|WEEKDAY"
    "|WORDDAT[EX]|YEAR|YYMON|(DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|YYQZ|(YY)?WEEK[UVW]"
    "|PDJUL[GI]|HDATE|HEBDATE|MINGUO|NENGO|JNENGOW?|JDATE(MDW?|MON|QRW|QTR|SEM|SMW|WK|YDW|YMD?|YMW)"
    f"|NLDATE[A-Z]*|{_ISO}DA|{_LANGUAGE}DF(DD|DE|DN|DWN|MN|MY|WDX|WKX)",
    "datetime": "DATETIME|DATEAMPM|MDYAMPM|DT(DATE|MONYY|WEEKV|WKDATX|YEAR|YYQC)|J(DATEY|NENGO)TW?"
    f"|NLDATM[A-Z]*|{_ISO}(D[NTXZ]|LX)|{_LANGUAGE}DFDT",
    "time": "TIME|TIMEAMPM|TOD|HHMM|HOUR|MMSS|NLTIME|NLTIMAP|JTIME(H|HM|HMS|HW|MW|SW)"
    f"|{_ISO}(T[MXZ]|LZ)",
}
_FIRST_DAY, _LAST_DAY = numpy.datetime64("0001-01-01"), numpy.datetime64("9999-12-31")
_EXACT = Context(prec=MAX_PREC)


class Calendar(NamedTuple):
    epoch: str
    lacking_days: tuple[str, ...] = ()


SAS_CALENDAR = Calendar("1960-01-01", ("4000-02-29", "8000-02-29"))
R_CALENDAR = Calendar("1970-01-01")


def temporal_type(display_format: str) -> Temporal | None:
    name = display_format.rstrip("0123456789.")
    return next((kind for kind, names in _FORMATS.items() if re.fullmatch(names, name)), None)


def as_iso(
    numbers: NDArray[numpy.float64], kind: Temporal, calendar: Calendar = SAS_CALENDAR
) -> pyarrow.Array:
    """Return ISO 8601 text, or null for a number that is not of this kind, like half a day."""
    valid = abs(numbers) < 2**53
    counted = numpy.where(valid, abs(numbers) if kind == "time" else numbers, 0)
    whole = numpy.floor(counted).astype(numpy.int64)
    if kind == "date":
        days, in_range = _days(whole, calendar)
        return pyarrow.array(days, mask=~(valid & in_range & (whole == counted))).cast(TEXT)
    if kind == "time":
        before, seconds = pyarrow.array(numpy.where(numbers < 0, "-", "")), whole
    else:
        days, in_range = _days(whole // 86400, calendar)
        before, seconds = joined(pyarrow.array(days), "T"), whole % 86400
        valid &= in_range
    hour, minute, second = (
        pc.ascii_lpad(pyarrow.array(part, mask=~valid).cast(TEXT), 2, "0")
        for part in (seconds // 3600, seconds // 60 % 60, seconds % 60)
    )
    return joined(before, hour, ":", minute, ":", second, _fractions(counted, whole))


def _days(counts: Counts, calendar: Calendar) -> tuple[NDArray[numpy.datetime64], Mask]:
    """Return the days that the counts mean, and which of them lie in the years 1 to 9999."""
    epoch = numpy.datetime64(calendar.epoch)
    days = epoch + counts.astype("timedelta64[D]")
    for lacking in calendar.lacking_days:
        days[days >= numpy.datetime64(lacking)] += numpy.timedelta64(1, "D")
    in_range = (days >= _FIRST_DAY) & (days <= _LAST_DAY)
    return numpy.where(in_range, days, epoch), in_range


def _fractions(numbers: NDArray[numpy.float64], whole: Counts) -> pyarrow.Array:
    """Return the fraction of each number's shortest spelling, such as `.25`, or empty text."""
    has_one = numbers != whole
    pairs = zip(numbers[has_one].tolist(), whole[has_one].tolist(), strict=True)
    texts = [f"{_EXACT.subtract(Decimal(repr(number)), floor):f}"[1:] for number, floor in pairs]
    return pyarrow.array(["", *texts], TEXT).take(has_one.cumsum() * has_one)
