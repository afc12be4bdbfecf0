"""Reads the YAML that specs are written in: the 1.2 core schema, no aliases or tags.

PyYAML's own constructors follow YAML 1.1, where NO is false and 010 is eight, so only its parser
is used.
"""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.load.encoding import check_encoding

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 100
MAX_DIGITS = 250  # so that any integer, even in hexadecimal, can be a float

_TOO_DEEP = f"nesting more than {MAX_DEPTH} levels deep"
_WORDS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_DECIMAL = re.compile(r"[-+]?[0-9]+")
_OTHER_BASE = re.compile(r"0o[0-7]+|0x[0-9a-fA-F]+")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NON_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")


class Mapping(dict[Any, Any]):
    def __init__(self) -> None:
        self.lines: dict[Any, int] = {}


def read_yaml(path: Path, *, may_declare_utf8: bool = False) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise Unsupported(Place(file=path), f"a file larger than {MAX_BYTES >> 20} MB")
    content = path.read_bytes()
    check_encoding(content, path, may_declare_utf8=may_declare_utf8)
    return _parse(content, path)


def _parse(content: bytes, path: Path) -> Any:
    try:
        events = yaml.parse(content, yaml.CBaseLoader)
        starts = (event for event in events if isinstance(event, yaml.NodeEvent))
        documents = [_node(start, events, path, 1) for start in starts]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "maximum nesting depth" in str(error.problem):  # libyaml scans ahead of our count
            raise Unsupported(Place(file=path, line=line), _TOO_DEEP) from None
        surrogate = "invalid Unicode character escape" in str(error.problem)
        condition = "invalid_text" if surrogate else "invalid_yaml"
        raise Rejected(condition, Place(file=path, line=line), str(error.problem)) from None
    except yaml.YAMLError:
        raise Rejected("invalid_yaml", Place(file=path), "it holds control characters") from None
    if len(documents) > 1:
        raise Rejected("invalid_yaml", Place(file=path), "it holds more than one document")
    return documents[0] if documents else None


def _node(event: Any, events: Iterator[Any], path: Path, depth: int) -> Any:
    place = Place(file=path, line=event.start_mark.line + 1)
    if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
        raise Rejected("invalid_yaml", place, "anchors, aliases and tags are not allowed")
    if isinstance(event, yaml.ScalarEvent):
        return event.value if event.style else _plain_scalar(event.value, place)
    if depth > MAX_DEPTH:
        raise Unsupported(place, _TOO_DEEP)

    items = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append((inner, _node(inner, events, path, depth + 1)))
    if isinstance(event, yaml.SequenceStartEvent):
        return [item for _, item in items]

    mapping = Mapping()
    for (start, key), (_, value) in zip(items[::2], items[1::2], strict=True):
        assert start.start_mark
        place = Place(file=path, line=start.start_mark.line + 1)
        if not isinstance(start, yaml.ScalarEvent) or (key == "<<" and not start.style):
            raise Rejected("invalid_yaml", place, "a key must be a scalar, and no merge key")
        if key in mapping:
            raise Rejected("invalid_yaml", place, f"the key {key!r} is repeated")
        mapping[key], mapping.lines[key] = value, start.start_mark.line + 1
    return mapping


def _plain_scalar(text: str, place: Place) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if (decimal := _DECIMAL.fullmatch(text)) or _OTHER_BASE.fullmatch(text):
        if len(text) > MAX_DIGITS:
            raise Unsupported(place, f"an integer of more than {MAX_DIGITS} digits")
        return int(text, 10 if decimal else 0)
    if _FLOAT.fullmatch(text):
        return float(text) if math.isfinite(float(text)) else None
    return None if _NON_FINITE.fullmatch(text) else text
