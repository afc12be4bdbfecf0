"""Reads a Dataset-JSON 1.1 file, of either form, as text that DuckDB parses (DSJSON-1 to 5).

It uses Python's own parser, because only that shows a member that is written twice.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from operator import itemgetter
from types import NoneType
from typing import Any, NoReturn

import pyarrow as pa

from yamaa_adapters.duckdb.errors import Unsupported
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.readers.stored import Input, Stored

# The types that the parser returns. A number keeps the spelling that it has in the file.
Number = bytes
Object: type[tuple[Any, ...]] = tuple

_CONDITION = "source_dataset_json_invalid"
_KINDS: dict[type, str] = {str: "a string", Number: "a number", list: "an array"}
_TEXT = ("str", "int", "float", "date", "datetime", "time")
_DATA_TYPES = {
    # How its values are written, the type that it supplies, and those that it may narrow to.
    "string": (str, _TEXT),
    "URI": (str, _TEXT),
    "integer": (Number, ("int",)),
    "float": (Number, ("float", "int")),
    "double": (Number, ("float", "int")),
    "decimal": (str, ("float", "int", "str")),
    "date": (str, ("date", "str")),
    "datetime": (str, ("datetime", "str")),
    "time": (str, ("time", "str")),
}


class _Invalid(Exception):
    pass


def read(source: Input) -> Stored:
    try:
        return _read(source)
    except _Invalid as fault:
        raise source.fault(_CONDITION, str(fault)) from None
    except UnicodeEncodeError:
        raise source.fault(_CONDITION, "an escape in it names no character") from None
    except RecursionError:
        raise Unsupported(source.dataset.place, "JSON that is nested so deeply") from None


def _read(source: Input) -> Stored:
    content = source.path.read_bytes()
    by_line = paths.extension(source.dataset.path) == ".ndjson"
    first, *lines = content.removesuffix(b"\n").split(b"\n") if by_line else [content]
    document = _parse(first, "its first line" if by_line else "it")
    count, data_types = _describe(document)
    if not source.release.has_time_type:
        data_types |= {name: "string" for name, each in data_types.items() if each == "time"}
    rows = []
    if any(name == "rows" for name, _ in document):
        if by_line:
            raise _Invalid("its first line holds `rows`. Write one row per line, or name it .json")
        rows = _member(document, "rows", list)

    supplied = {name: _DATA_TYPES[data_type][1][0] for name, data_type in data_types.items()}
    types = dict(supplied)
    for name, type_ in source.declared_types(list(types)):
        if type_ not in _DATA_TYPES[data_types[name]][1]:
            raise _Invalid(f"{name} has the dataType {data_types[name]}, which gives no {type_}")
        types[name] = type_

    parsed_lines = (_parse(line, f"line {number}") for number, line in enumerate(lines, start=2))
    cells: list[list[Any]] = []
    stop = None
    try:
        _gather(parsed_lines if by_line else rows, count, data_types, cells)
    except _Invalid as fault:
        stop = source.fault(_CONDITION, str(fault))
    if not types:
        return Stored({}, len(cells), f"range({len(cells)})", stop=stop)
    table = pa.table({name: _texts(map(itemgetter(n), cells)) for n, name in enumerate(types)})
    verbatim = {name for name in types if "str" not in (supplied[name], types[name])}
    return replace(Stored.decoded(table), parsed=types, verbatim=verbatim, stop=stop)


def _gather(
    rows: Iterable[Any], count: int, data_types: dict[str, str], valid: list[list[Any]]
) -> None:
    """Add rows to `valid` up to the first fault, since an earlier value may fail to parse."""
    kinds = [_DATA_TYPES[data_type][0] for data_type in data_types.values()]
    seen: set[tuple[type, ...]] = set()
    for number, row in enumerate(rows, start=1):
        if number > count:
            raise _Invalid(f"`records` is {count}, and there are more rows")
        if not isinstance(row, list) or len(row) != len(kinds):
            raise _Invalid(f"record {number} is no array of {len(kinds)} values")
        if (written := tuple(map(type, row))) not in seen:
            for at, name in enumerate(data_types):
                if written[at] not in (kinds[at], NoneType):
                    valid.append(row[:at] + [None] * (len(row) - at))
                    raise _Invalid(f"{name} in record {number} must be {_KINDS[kinds[at]]} or null")
            seen.add(written)
        valid.append(row)
    if len(valid) < count:
        raise _Invalid(f"`records` is {count}, and there are {len(valid)} rows")


def _texts(values: Iterable[str | Number | None]) -> pa.Array:
    return pa.array(list(values), pa.large_string())


def _parse(text: bytes, what: str) -> Any:
    try:
        return _DECODER.decode(text.decode())
    except ValueError as error:
        raise _Invalid(f"{what} is no JSON in UTF-8 without a byte-order mark ({error})") from None


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"write null for {constant}")


_DECODER = json.JSONDecoder(
    object_pairs_hook=Object, parse_int=str.encode, parse_float=str.encode, parse_constant=_refuse
)


def _member(owner: Any, name: str, kind: type) -> Any:
    found = [value for key, value in owner if key == name] if isinstance(owner, Object) else []
    if [type(value) for value in found] != [kind]:
        raise _Invalid(f"Dataset-JSON 1.1 needs one member `{name}` there, {_KINDS[kind]}")
    if kind is str:
        found[0].encode()  # raises at half a surrogate pair
    return found[0]


def _describe(document: Any) -> tuple[int, dict[str, str]]:
    """Return the number of records that the file claims, and each column's dataType."""
    version = _member(document, "datasetJSONVersion", str)
    if not re.fullmatch(r"1\.1(\.(0|[1-9][0-9]*))?", version):
        raise _Invalid(f"its version is {version!r}, and only 1.1 is read")
    for name in ("datasetJSONCreationDateTime", "itemGroupOID", "name", "label"):
        _member(document, name, str)
    count = _member(document, "records", Number)
    if not re.fullmatch(rb"[0-9]{1,19}", count):
        raise _Invalid("`records` must count the rows, in plain digits")
    data_types: dict[str, str] = {}
    for column in _member(document, "columns", list):
        members = ("itemOID", "name", "label", "dataType")
        _, name, _, data_type = (_member(column, member, str) for member in members)
        if not name or name in data_types:
            raise _Invalid(f"column {len(data_types) + 1} needs a name of its own")
        if data_type not in _DATA_TYPES:
            raise _Invalid(f"{name} has the dataType {data_type!r}, which no column type holds")
        data_types[name] = data_type
    return int(count), data_types
