"""Checks the bytes of a YAML file: ASCII, or UTF-8 in a file that declares it (SPEC-8)."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml

from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported

_NON_ASCII = re.compile(rb"[\x80-\xff]+")
# The parser would take the first three for line breaks, which in YAML 1.2 they are not. The others,
# a byte-order mark and the bidirectional controls, are forbidden by a condition that no note names.
_INVISIBLE = re.compile("[\x85\u2028\u2029\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def check_encoding(content: bytes, path: Path, *, may_declare_utf8: bool) -> None:
    if not (non_ascii := _NON_ASCII.search(content)):
        return
    if not (may_declare_utf8 and _declares_utf8(content)):
        advice = 'save it without a BOM, and write other characters as "\\u00e9"'
        advice += ", or declare `encoding: utf-8`" if may_declare_utf8 else ""
        place = _place_of(non_ascii.start(), content, path)
        raise Rejected("non_ascii_source", place, f"a spec is ASCII; {advice}")
    try:
        text = content.decode("utf-8")
    except UnicodeDecodeError as error:
        place = _place_of(error.start, content, path)
        raise Rejected("invalid_source_encoding", place, "save the file as UTF-8") from None
    if found := _INVISIBLE.search(text):
        place = _place_of(len(text[: found.start()].encode()), content, path)
        raise Unsupported(place, f"the character {found[0]!a}, unless it is written as that escape")


def _declares_utf8(content: bytes) -> bool:
    """Return whether the file has `encoding: utf-8`. Non-ASCII bytes are masked to parse it."""
    nodes = _top_level_nodes(_NON_ASCII.sub(b"x", content.removeprefix(codecs.BOM_UTF8)))
    return ("encoding", "utf-8") in zip(nodes, nodes, strict=False)


def _top_level_nodes(content: bytes) -> Iterator[str | None]:
    """Yield the root's keys and values in turn, up to any syntax error. A collection is None."""
    depth = 0
    with suppress(yaml.YAMLError):
        for event in yaml.parse(content, yaml.CBaseLoader):
            if depth == 1:
                yield event.value if isinstance(event, yaml.ScalarEvent) else None
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)


def _place_of(offset: int, content: bytes, path: Path) -> Place:
    return Place(file=path, line=content[:offset].count(b"\n") + 1)
