"""Reads a data frame that R saved with `saveRDS`. It gives the same table as Parquet would."""

import re
from typing import Any

import numpy
import pyarrow
import pyarrow.compute as pc
from numpy.typing import NDArray

from yamaa_conformance.datasets.arrow import as_text, to_column
from yamaa_conformance.datasets.compression import unpack_if_packed
from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.r_attributes import with_column_attributes
from yamaa_conformance.datasets.r_objects import (
    attributes_of,
    is_na,
    kind_of,
    tagged_nas,
    text_of,
    utf8_of,
    values_of,
)
from yamaa_conformance.datasets.recoding import encoding_notes, recoded
from yamaa_conformance.datasets.sas_dates import R_CALENDAR, as_iso
from yamaa_conformance.datasets.table import TEXT, Column, StoredType, Table, Unreadable

Doubles = NDArray[numpy.float64]

_ROW_NAMES = "row.names"
_ROW_NUMBER = re.compile(r"\d+(\.\d+)?")  # R names the second copy of row 7 "7.1"
_S4 = 16  # among the flags of an R object
_SECONDS = {"secs": 1, "mins": 60, "hours": 3600, "days": 86400, "weeks": 604800}
# An hms is also a difftime, so the order matters.
_TEMPORAL_CLASSES: dict[str, StoredType] = {
    "Date": "date",
    "POSIXct": "datetime",
    "hms": "time",
    "ITime": "time",
    "difftime": "duration",
}
_KINDS = {
    "VEC": "a list",
    "STR": "a character vector",
    "REAL": "a numeric vector",
    "INT": "an integer vector",
    "LGL": "a logical vector",
    "CPLX": "a complex vector",
    "CLO": "a function",
    "NILVALUE": "NULL",
}


def read(content: memoryview, options: ReadOptions) -> Table:
    from yamaa_conformance.datasets.r_parser import parse  # rdata is slow to import

    try:
        return _FrameReader(options.encoding).table(parse(unpack_if_packed(content)))
    except Unreadable:
        raise
    except NotImplementedError as error:
        cause = f"the file is damaged, or holds an R object that cannot be read ({error})"
        raise Unreadable(cause, "Save a data frame of plain columns with saveRDS().") from None
    except Exception as error:  # rdata raises errors of any class, even AssertionError
        raise Unreadable(f"the file is cut short or damaged ({error!r:.80})") from None


class _FrameReader:
    def __init__(self, encoding: str) -> None:
        self.encoding = encoding
        self.recoded: list[str] = []
        self.notes: list[str] = []

    def table(self, frame: Any) -> Table:
        attributes = attributes_of(frame)
        if kind_of(frame) != "VEC" or "data.frame" not in _classes(frame):
            fix = "Save one data frame or tibble with saveRDS()."
            raise Unreadable(f"it holds {_description(frame)}, not a data frame", fix)
        names, row_names = values_of(attributes.get("names")), attributes.get(_ROW_NAMES)
        if len(names) != len(frame.value) or not all(names):
            raise Unreadable("a column has no name", "Give each its own name.")
        rows = _row_count(row_names)
        columns = [self._column(*each, rows) for each in zip(names, frame.value, strict=True)]
        columns += self._row_names(row_names, columns)
        notes = (*self.notes, *encoding_notes(self.recoded, self.encoding))
        return Table(tuple(columns), rows, label=text_of(attributes.get("label")), notes=notes)

    def _row_names(self, vector: Any, columns: list[Column]) -> list[Column]:
        """Return the row names as a column, unless they only number the rows or repeat a column."""
        if not vector or kind_of(vector) != "STR":
            return []
        if all(_ROW_NUMBER.fullmatch(name or "") for name in values_of(vector)):
            return []
        names = to_column(_ROW_NAMES, self._strings(_ROW_NAMES, vector))
        if any(column.cells.equals(names.cells) for column in columns):
            return []
        self.notes.append(
            f"Its row names are text, and were read as the column {_ROW_NAMES}. "
            "In R, rownames(data) <- NULL removes them."
        )
        return [names]

    def _column(self, name: str, vector: Any, rows: int) -> Column:
        _check_plain(name, vector, rows)
        attributes, classes = attributes_of(vector), _classes(vector)
        temporal = next((t for each, t in _TEMPORAL_CLASSES.items() if each in classes), None)
        levels = None
        if kind_of(vector) == "STR":
            column = to_column(name, self._strings(name, vector))
        elif "factor" in classes:
            levels = self._strings(name, attributes["levels"])
            column = to_column(name, levels.take(pyarrow.array(vector.value - 1)))
        elif "integer64" in classes:
            integers = vector.value.view(numpy.int64)
            column = to_column(name, pyarrow.array(integers, mask=integers == -(2**63)))
        elif temporal or kind_of(vector) == "REAL":
            column = _from_doubles(name, vector, temporal or "float")
        else:
            column = to_column(name, pyarrow.array(vector.value))
        if temporal == "datetime" and not column.zone:
            self.notes.append(f"{name} names no time zone, and is shown in UTC.")
        return with_column_attributes(column, attributes, levels)

    def _strings(self, name: str, vector: Any) -> pyarrow.ChunkedArray:
        stored = pyarrow.chunked_array([map(utf8_of, vector.value)], pyarrow.large_binary())
        try:
            return stored.cast(TEXT)
        except pyarrow.ArrowInvalid:
            self.recoded.append(name)
            return recoded(name, stored, self.encoding)


def _classes(r_object: Any) -> list[str]:
    return values_of(attributes_of(r_object).get("class"))


def _description(r_object: Any) -> str:
    if classes := _classes(r_object):
        kind = "a list" if kind_of(r_object) == "VEC" else "an object"
        return f"{kind} of class {classes[0]}"
    if "dim" in attributes_of(r_object):
        return "a matrix"
    return _KINDS.get(kind_of(r_object), "another kind of R object")


def _row_count(row_names: Any) -> int:
    """Count the rows. R stores the row names 1 to n as NA and n, or as NA and -n."""
    if row_names is None:
        return 0
    if kind_of(row_names) == "INT" and numpy.ma.is_masked(row_names.value):
        return abs(int(row_names.value[1]))
    return len(row_names.value)


def _check_plain(name: str, vector: Any, rows: int) -> None:
    """Raise Unreadable unless the column is a vector with one text or number per row."""
    is_plain = kind_of(vector) in ("STR", "REAL", "INT", "LGL") and not vector.info.gp & _S4
    if not is_plain or len(vector.value) != rows:
        raise Unreadable(
            f"column {name} is {_description(vector)}, not one plain value for each row",
            "Drop it, or convert it to text, numbers, Date or POSIXct.",
        )


def _from_doubles(name: str, vector: Any, type_: StoredType) -> Column:
    """Spell numbers, or the dates and times that they count. Inf and NaN stay as they are."""
    attributes = attributes_of(vector)
    doubles = numpy.asarray(vector.value, numpy.float64)
    missing = is_na(doubles) | numpy.ma.getmaskarray(vector.value)
    tags = tagged_nas(doubles)
    doubles = numpy.where(missing, 0, doubles)
    if "difftime" in _classes(vector):
        doubles *= _SECONDS[text_of(attributes["units"])]
    texts = as_text(pyarrow.array(doubles))
    if (iso := _as_iso(doubles, type_)) is not None:
        texts = pc.coalesce(iso, texts)
    gaps = pyarrow.array(map(tags.get, numpy.flatnonzero(missing).tolist()), TEXT)
    cells = pyarrow.chunked_array([pc.replace_with_mask(texts, missing, gaps)])
    zone = next(iter(values_of(attributes.get("tzone"))), None)
    return Column(name, cells, type_, zone=zone or None)


def _as_iso(counts: Doubles, type_: StoredType) -> pyarrow.Array | None:
    match type_:
        case "date":
            dates = as_iso(counts, "date", R_CALENDAR)
            if not dates.null_count:
                return dates
            # R prints a date with a fraction of a day as the whole day, but does not equate them.
            return pc.coalesce(dates, as_iso(counts * _SECONDS["days"], "datetime", R_CALENDAR))
        case "datetime":
            in_utc = as_iso(counts, "datetime", R_CALENDAR)
            return pc.replace_substring_regex(in_utc, r"(\d)$", r"\1Z")
        case "time":
            return as_iso(counts, "time")
    return None
