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
_NON_ASCII = re.compile(rb"[\x80-\xff]")
# A byte-order mark and the bidirectional controls are forbidden, by a condition that no note names.
# The parser would take the first three for line breaks, which in YAML 1.2 they are not.
_INVISIBLE = re.compile("[\x85\u2028\u2029\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Mapping(dict[Any, Any]):
    def __init__(self) -> None:
        self.lines: dict[Any, int] = {}


def read_yaml(path: Path, *, may_declare_utf8: bool = False) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise Unsupported(Place(file=path), f"a file larger than {MAX_BYTES >> 20} MB")
    content = path.read_bytes()
    if non_ascii := _NON_ASCII.search(content):
        if not (may_declare_utf8 and _declares_utf8(content, path)):
            advice = 'save it without a BOM, and write other characters as "\\u00e9"'
            advice += ", or declare `encoding: utf-8`" if may_declare_utf8 else ""
            place = _place_of(non_ascii.start(), content, path)
            raise Rejected("non_ascii_source", place, f"a spec is ASCII; {advice}")
        _check_utf8(content, path)
    return _parse(content, path)


def _declares_utf8(content: bytes, path: Path) -> bool:
    """Return whether the file declares UTF-8, which can be read before its bytes are decoded."""
    masked = _NON_ASCII.sub(lambda byte: byte[0].hex().encode(), content)
    outline = _parse(masked, path) if b"encoding" in content else None
    return isinstance(outline, dict) and outline.get("encoding") == "utf-8"


def _check_utf8(content: bytes, path: Path) -> None:
    try:
        text = content.decode("utf-8")
    except UnicodeDecodeError as error:
        place = _place_of(error.start, content, path)
        raise Rejected("invalid_source_encoding", place, "save the file as UTF-8") from None
    if found := _INVISIBLE.search(text):
        place = _place_of(len(text[: found.start()].encode()), content, path)
        raise Unsupported(place, f"the character {found[0]!a}, unless it is written as that escape")


def _place_of(offset: int, content: bytes, path: Path) -> Place:
    return Place(file=path, line=content.count(b"\n", 0, offset) + 1)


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
