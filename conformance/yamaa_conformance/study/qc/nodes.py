"""Finds parts of a YAML text and replaces them, leaving every other part on its line."""

import codecs
import re
import sys
from collections.abc import Iterator, Mapping
from typing import TypeGuard

import yaml

_DECLARES_UTF8 = re.compile(rb"""^encoding: +["']?utf-8\b""", re.MULTILINE)  # SPEC-8


def fields(node: yaml.Node | None) -> dict[str, yaml.Node]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: value for key, value in pairs}


def items(node: yaml.Node | None) -> list[yaml.Node]:
    return node.value if isinstance(node, yaml.SequenceNode) else []


def is_text(node: yaml.Node | None) -> TypeGuard[yaml.Node]:
    return node is not None and node.tag == yaml.SafeLoader.DEFAULT_SCALAR_TAG


def dictionaries(node: yaml.Node | None) -> Iterator[yaml.Node]:
    if dictionary := fields(fields(node).get("mapping")).get("dict"):
        yield dictionary
    for inner in items(node) or fields(node).values():
        yield from dictionaries(inner)


def forbidden_line(text: bytes) -> int | None:
    """Return the first line that uses YAML which the language forbids, such as an anchor.

    Such a file is never rewritten, because the rewrite could miss a path or remove the error.
    """
    characters = codecs.BOM_UTF8 if _DECLARES_UTF8.search(text) else rb"[^\0-\x7f]"
    if forbidden := re.search(characters, text):
        return text.count(b"\n", 0, forbidden.start()) + 1
    events = filter(_is_forbidden, yaml.parse(text, yaml.CBaseLoader))
    return next((event.start_mark.line + 1 for event in events if event.start_mark), None)


def replaced(text: str, edits: Mapping[yaml.Node, str]) -> str:
    for node in sorted(edits, key=lambda node: -node.start_mark.index):
        if edits[node] != node.value:
            start, end = node.start_mark.index, node.end_mark.index
            quoted = yaml.dump(edits[node], default_style='"', width=sys.maxsize).rstrip()
            later_lines = re.sub(r"^[^\r\n]*", "", text[start:end])
            text = text[:start] + quoted + re.sub(r"\S", " ", later_lines) + text[end:]
    return text


def _is_forbidden(event: yaml.Event) -> bool:
    merges = isinstance(event, yaml.ScalarEvent) and event.value == "<<" and not event.style
    return bool(merges or getattr(event, "anchor", None) or getattr(event, "tag", None))
