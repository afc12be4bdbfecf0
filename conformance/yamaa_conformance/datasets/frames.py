"""Reads a pandas frame, without changing it."""

import sys
from collections.abc import Hashable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import numpy
import pandas
import pyarrow
from pandas.api.types import is_integer_dtype, is_object_dtype

from yamaa_conformance.datasets.arrow import as_text, to_column
from yamaa_conformance.datasets.table import Column, StoredType, Table, Unreadable

_COERCED = (Decimal, datetime, time, list, tuple, dict)
# A Boolean is also an integer, and a datetime is also a date, so the order matters.
_TYPES: dict[StoredType, tuple[type, ...]] = {
    "str": (str,),
    "bool": (bool, numpy.bool_),
    "duration": (timedelta,),
    "int": (int, numpy.integer),
    "float": (float, numpy.floating),
    "decimal": (Decimal,),
    "datetime": (datetime,),
    "date": (date,),
    "time": (time,),
}


def read_frame(frame: pandas.DataFrame) -> Table:
    if not isinstance(frame, pandas.DataFrame):
        raise Unreadable(f"this is a {type(frame).__name__}", "Give a path or a pandas DataFrame.")
    columns = [*_index_columns(frame), *frame.items()]
    table = Table(tuple(_column(str(name), values) for name, values in columns), len(frame))
    table.check_names()
    return table


def _index_columns(frame: pandas.DataFrame) -> list[tuple[Hashable, "pandas.Series[Any]"]]:
    """Return the index as columns, unless it only numbers the rows or repeats a column."""
    columns = []
    for position, name in enumerate(frame.index.names):
        level = frame.index.get_level_values(position)
        if name is None and (is_integer_dtype(level) or level.empty):
            continue
        if any(name == other and level.equals(pandas.Index(v)) for other, v in frame.items()):
            continue
        columns.append((f"index {position}" if name is None else name, level.to_series()))
    return columns


def _column(name: str, values: "pandas.Series[Any]") -> Column:
    if isinstance(values.dtype, pandas.CategoricalDtype | pandas.SparseDtype):
        values = values.astype(object)
    try:
        found = _through_arrow(name, values) or _from_objects(name, values)
    except UnicodeError:
        raise Unreadable(f"column {name} holds text that is not Unicode", "Correct it.") from None
    # pandas makes float64 of a column with nothing in it, whatever was meant.
    is_placeholder = values.dtype == "float64" and not found.has_values
    return replace(found, type=None) if is_placeholder else found


def _through_arrow(name: str, values: "pandas.Series[Any]") -> Column | None:
    """Convert the whole column at once. Return None for objects that Arrow would coerce."""
    if isinstance(values.dtype, pandas.PeriodDtype | pandas.IntervalDtype):
        return None
    if is_object_dtype(values):
        kinds = set(map(type, values.dropna()))
        if len(kinds) > 1 or any(issubclass(kind, _COERCED) for kind in kinds):
            return None
    try:
        return to_column(name, pyarrow.array(values, from_pandas=True))
    except (pyarrow.ArrowException, OverflowError, TypeError):
        return None


def _from_objects(name: str, values: "pandas.Series[Any]") -> Column:
    """Convert cell by cell. A column of several plain types has none, like one from CSV."""
    present = values.dropna().tolist()
    types = set(map(_type_of, set(map(type, present))))
    if types == {"int", "float"} and all(abs(v) <= 2**53 or type(v) is float for v in present):
        types = {"float"}
    column_type = "other" if "other" in types else next(iter(types)) if len(types) == 1 else None
    zones = {value.tzinfo for value in present} if column_type == "datetime" else set()
    zone = ", ".join(sorted(str(zone) for zone in zones if zone)) or None
    with numpy.printoptions(threshold=sys.maxsize, floatmode="unique"):  # or arrays are abridged
        return replace(Column.of(name, map(_cell, values)), type=column_type, zone=zone)


def _type_of(kind: type) -> StoredType:
    return next((name for name, kinds in _TYPES.items() if issubclass(kind, kinds)), "other")


def _cell(value: Any) -> str | None:
    if pandas.isna(value) is True:
        return None
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, datetime | timedelta):
        value = pandas.Series([value])  # which keeps nanoseconds
    elif isinstance(value, time) and not value.tzinfo:
        return value.isoformat().rstrip("0") if value.microsecond else value.isoformat()
    elif isinstance(value, float | numpy.floating | bool | numpy.bool_ | bytes):
        value = [value]
    else:
        return str(value)
    text: str = as_text(pyarrow.array(value))[0].as_py()
    return text
