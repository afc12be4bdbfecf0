"""Shows a case's file as a table, as text or as bytes, whichever represents it faithfully."""

import codecs
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pygments
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name

from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.formats import TABLE_SUFFIXES, is_csv, read_table
from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.table import Table, Unreadable
from yamaa_conformance.report.html.tables import ShownTable, escape_unprintable, show_table

MAX_TEXT = 100_000
_BINARY_SHOWN = 256
_LANGUAGES = {
    ".json": "json", ".ndjson": "json", ".py": "python", ".r": "r", ".sas": "sas", ".xml": "xml",
    ".yaml": "yaml", ".yml": "yaml",
}  # fmt: skip
_FORMATTER = HtmlFormatter(nowrap=True)


@dataclass(frozen=True)
class ShownFile:
    name: str
    notes: list[str]
    table: ShownTable | None = None
    text: Markup | None = None
    """The file's text. With a table, it is set only if it shows more than the table does."""
    variables: ShownTable | None = None
    """Each column's type, label, length and format, if the file stores them."""

    @property
    def lines(self) -> list[Markup]:
        """The lines of `text`. Pygments closes its tags at the end of each."""
        return (self.text or Markup()).removesuffix("\n").split("\n")


def show_file(
    name: str, path: Path, shaded: Collection[str] = (), *, fixed_width: bool = False
) -> ShownFile:
    content, suffix = path.read_bytes(), path.suffix.lower()
    notes = ["fixed-width text"] if fixed_width else []
    try:
        if suffix in TABLE_SUFFIXES and not fixed_width:
            table = read_table(name, memoryview(content), ReadOptions(as_written=True))
            shown = show_table(table, shaded=shaded)
            if is_csv(name):
                text = None if canonical_csv(table) == content else _exact(content)
                return ShownFile(name, _oddities(content), shown, text)
            text = _source(content, suffix) if suffix in _LANGUAGES else None
            return ShownFile(name, _cut(content) if text else [], shown, text, _variables(table))
    except Unreadable as error:
        if suffix != ".json":  # most JSON is not a dataset
            notes.append(f"not a table: {error.cause}")
    if b"\0" in content and not is_csv(name):
        notes.append(f"binary, {len(content):,} bytes; it starts as below")
        lines = (content[at : at + 16].hex(" ") for at in range(0, _BINARY_SHOWN, 16))
        return ShownFile(name, notes, text=Markup("\n").join(filter(None, lines)))
    return ShownFile(
        name, _oddities(content) + notes + _cut(content), text=_source(content, suffix)
    )


def _cut(content: bytes) -> list[str]:
    return [f"the first {MAX_TEXT:,} of {len(content):,} bytes"] if len(content) > MAX_TEXT else []


def _source(content: bytes, suffix: str) -> Markup:
    if _oddities(content) or suffix not in _LANGUAGES:
        return _exact(content)
    source = content[:MAX_TEXT].decode(errors="ignore")  # the cut may split a character
    return Markup(pygments.highlight(source, _lexer(suffix), _FORMATTER))


@cache
def _lexer(suffix: str) -> Lexer:
    return get_lexer_by_name(_LANGUAGES[suffix], stripnl=False)


def _variables(table: Table) -> ShownTable:
    rows = [
        (c.name, c.type, c.label or None, str(c.length or "") or None, c.format or None)
        for c in table.columns
    ]
    return show_table(Table.of(("Name", "Type", "Label", "Length", "Format"), rows))


def _oddities(content: bytes) -> list[str]:
    signs = {
        "empty file": not content,
        "starts with a byte order mark": content.startswith(codecs.BOM_UTF8),
        "has carriage returns": b"\r" in content,
        "not valid UTF-8": content.decode(errors="ignore").encode() != content,
    }
    return [note for note, holds in signs.items() if holds]


def _exact(content: bytes) -> Markup:
    lines = content[:MAX_TEXT].decode(errors="surrogateescape").split("\n")
    return Markup("\n").join(map(escape_unprintable, lines))
