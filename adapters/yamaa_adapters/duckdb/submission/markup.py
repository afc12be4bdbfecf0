"""Builds XML elements, and writes them in the fixed layout of DEFINE-23 and DEFINE-24."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape

from yamaa_adapters.duckdb.errors import Place, Rejected

Attributes = Mapping[str, str | int | None]

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Element:
    """An element with text or with children. An attribute or a child that is None is left out."""

    def __init__(
        self,
        tag: str,
        attributes: Attributes | None = None,
        *children: Element | None,
        text: str | None = None,
    ) -> None:
        self._tag, self._text = tag, text
        self.attributes = {k: v for k, v in (attributes or {}).items() if v is not None}
        self._children = [child for child in children if child]

    def lines(self, indent: str = "") -> Iterator[str]:
        attributes = (f" {name}={quoted(value)}" for name, value in self.attributes.items())
        opening = f"{indent}<{self._tag}{''.join(attributes)}"
        if self._text is not None:
            text = escape(_checked(self._text, "\t\r"))
            yield f"{opening}>{text}</{self._tag}>"
        elif self._children:
            yield f"{opening}>"
            for child in self._children:
                yield from child.lines(f"{indent}  ")
            yield f"{indent}</{self._tag}>"
        else:
            yield f"{opening}/>"


def quoted(value: str | int) -> str:
    text = _checked(value, "\t\r\n") if isinstance(value, str) else str(value)
    return '"' + escape(text, {'"': "&quot;"}) + '"'


def _checked(text: str, whitespace: str) -> str:
    """Return the text. Reject characters that XML forbids, or that a parser would change."""
    place = getattr(text, "place", Place())
    for character in whitespace:
        if character in text:
            message = f"Define-XML cannot carry {character!r} here; remove it from {text!r}"
            raise Rejected("untransportable_text", place, message)
    if found := _NOT_XML.search(text):
        message = f"XML cannot carry {found[0]!r}; remove it from {text!r}"
        raise Rejected("value_not_permitted", place, message)
    return text
