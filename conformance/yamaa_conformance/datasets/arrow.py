"""Converts typed Arrow columns to text, without loss of precision."""

from collections.abc import Callable
from decimal import Decimal
from itertools import islice
from typing import Any

import pyarrow
import pyarrow.compute as pc
from pyarrow import types

from yamaa_conformance.datasets.table import TEXT, Column, StoredType

_PLACES = {"s": 0, "ms": 3, "us": 6, "ns": 9}
_TYPES: dict[StoredType | None, Callable[[pyarrow.DataType], bool]] = {
    "str": lambda stored: stored in (pyarrow.string(), TEXT, pyarrow.string_view()),
    "int": types.is_integer,
    "float": types.is_floating,
    "date": types.is_date,
    "datetime": types.is_timestamp,
    "time": types.is_time,
    "duration": types.is_duration,
    "decimal": types.is_decimal,
    "bool": types.is_boolean,
    None: types.is_null,
}


def to_column(name: str, values: pyarrow.Array | pyarrow.ChunkedArray) -> Column:
    if isinstance(values, pyarrow.Array):
        values = pyarrow.chunked_array([values])
    stored = values.type.value_type if types.is_dictionary(values.type) else values.type
    cells = pyarrow.chunked_array(map(as_text, values.chunks), TEXT)
    if types.is_boolean(stored) and values.null_count == len(values):  # R's NA has this type
        return Column(name, cells)
    return Column(name, cells, stored_type(stored), zone=getattr(stored, "tz", None))


def stored_type(stored: pyarrow.DataType) -> StoredType | None:
    return next((name for name, is_of_type in _TYPES.items() if is_of_type(stored)), "other")


def as_text(values: pyarrow.Array) -> pyarrow.Array:
    values = _plain(values)
    match stored_type(values.type):
        case "float":
            return _floats(values.cast(pyarrow.float64()))
        case "datetime":
            in_utc = values.cast(pyarrow.timestamp(values.type.unit)).cast(TEXT)
            text = _without_trailing_zeros(pc.replace_substring(in_utc, " ", "T"))
            return pc.replace_substring_regex(text, r"(\d)$", r"\1Z") if values.type.tz else text
        case "time":
            return _counts(values, _clock)
        case "duration":
            return _counts(values, _seconds)
        case "decimal":
            text = values.cast(TEXT)
            has_exponent = pc.match_substring(text, "E")
            return _respelt(text, has_exponent, text, lambda number: f"{Decimal(number):f}")
        case "other" if types.is_nested(values.type):
            return pyarrow.array(_nested(values), TEXT)
        case "other":
            return _each(values, lambda v: bytes_as_text(v) if isinstance(v, bytes) else repr(v))
    return values.cast(TEXT)


def bytes_as_text(raw: bytes) -> str:
    """Escape what is not UTF-8. Backslashes are doubled, so that no two values look alike."""
    return raw.replace(b"\\", b"\\\\").decode(errors="backslashreplace")


def _plain(values: pyarrow.Array) -> pyarrow.Array:
    if isinstance(values, pyarrow.ExtensionArray):
        values = values.storage
    return values.dictionary_decode() if types.is_dictionary(values.type) else values


def _floats(values: pyarrow.Array) -> pyarrow.Array:
    """Print every digit. Arrow uses an exponent from 1e10, which would garble identifiers."""
    is_large = pc.greater_equal(pc.abs(values), 1e10)
    return _respelt(values.cast(TEXT), is_large, values, lambda v: repr(v).removesuffix(".0"))


def _respelt(
    text: pyarrow.Array, where: pyarrow.Array, values: pyarrow.Array, spell: Callable[[Any], str]
) -> pyarrow.Array:
    """Replace some of the text with another spelling of its values."""
    where = where.fill_null(False)
    spellings = _each(values.filter(where), spell)
    return pc.replace_with_mask(text, where, spellings) if len(spellings) else text


def _without_trailing_zeros(times: pyarrow.Array) -> pyarrow.Array:
    """Drop a fraction's trailing zeros, so that the stored unit makes no difference."""
    return pc.replace_substring_regex(times, r"\.0+$|(\.\d*[1-9])0+$", r"\1")


def _counts(values: pyarrow.Array, spell: Callable[[int, int], str]) -> pyarrow.Array:
    """Spell times or durations from their stored counts. R's times may lie outside one day."""
    places = _PLACES[values.type.unit]
    counts = values.view(f"int{values.type.bit_width}").dictionary_encode()
    return _each(counts.dictionary, lambda count: spell(count, places)).take(counts.indices)


def _seconds(count: int, places: int) -> str:
    whole, part = divmod(abs(count), 10**places)
    sign = "-" if count < 0 else ""
    return f"{sign}{whole}.{part:0{places}}".rstrip("0").removesuffix(".")


def _clock(count: int, places: int) -> str:
    minutes, rest = divmod(abs(count), 60 * 10**places)
    sign = "-" if count < 0 else ""
    padding = "0" if rest < 10 * 10**places else ""
    return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{padding}{_seconds(rest, places)}"


def _nested(values: pyarrow.Array) -> list[str | None]:
    """Spell lists and records as Python does, even with dates that Python cannot hold."""
    if types.is_struct(values.type):
        fields = [
            [f"{field.name!r}: {item}" for item in _items(member)]
            for field, member in zip(values.type, values.flatten(), strict=True)
        ]
        return [
            "{" + ", ".join(field[row] for field in fields) + "}" if is_valid else None
            for row, is_valid in enumerate(values.is_valid().to_pylist())
        ]
    if types.is_map(values.type):
        values = values.cast(pyarrow.list_(values.values.type))
    items = iter(_items(values.flatten()))
    return [
        None if length is None else "[" + ", ".join(islice(items, length)) + "]"
        for length in pc.list_value_length(values).to_pylist()
    ]


def _items(values: pyarrow.Array) -> list[str]:
    values = _plain(values)
    if types.is_nested(values.type) or types.is_temporal(values.type):
        return list(map(str, as_text(values).to_pylist()))
    return list(map(repr, values.to_pylist()))


def _each(values: pyarrow.Array, spell: Callable[[Any], str]) -> pyarrow.Array:
    return pyarrow.array((None if v is None else spell(v) for v in values.to_pylist()), TEXT)
