"""Lays out tables in HTML, so that missing, empty and invisible values all look different."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup, escape

from yamaa_conformance.datasets.table import Cell, Row, Table

MAX_ROWS = 200
MAX_CELL = 2000
_WRAPS_AT = 40
_MISSING = Markup('<span class="missing" title="missing">—</span>')
_NOTE = Markup('<span class="unseen">{}</span>')
_EDGE_SPACES = re.compile(r"(\A +| +\Z)")


@dataclass(frozen=True)
class ShownRow:
    number: int
    cells: list[tuple[Markup, bool]]
    """Each cell's HTML, and whether the cell differs."""


@dataclass(frozen=True)
class ShownTable:
    columns: list[Markup]
    rows: list[ShownRow]
    count: int
    """The rows of the whole table, which may be more than are shown."""
    shaded: list[bool]
    width: int
    """The table's width in characters, which decides its font size in print."""

    @property
    def has_shading(self) -> bool:
        return any(self.shaded)


def show_table(
    table: Table,
    *,
    shaded: Collection[str] = (),
    marked: Collection[tuple[int, int]] = (),
    rows: Sequence[Row] | None = None,
) -> ShownTable:
    """Lay out up to MAX_ROWS rows. If all the table's `rows` are given, choose among those.

    `marked` holds positions, as row and column. A long table shows those rows first.
    """
    rows = table.rows(MAX_ROWS) if rows is None else rows
    marked_rows = {row for row, _ in marked}
    kept = sorted(range(len(rows)), key=lambda at: at not in marked_rows)[:MAX_ROWS]
    return ShownTable(
        columns=[visible(name) for name in table.names],
        rows=[
            ShownRow(
                at + 1, [(visible(cell), (at, n) in marked) for n, cell in enumerate(rows[at])]
            )
            for at in sorted(kept)
        ],
        count=table.row_count,
        shaded=[name in shaded for name in table.names],
        width=sum(map(_width, zip(table.names, *(rows[at] for at in kept), strict=False))),
    )


def _width(column: Sequence[Cell]) -> int:
    """Return the characters that a column takes in print, with the gap that follows it."""
    return min(max(len(cell or "") for cell in column), _WRAPS_AT) + 2


def visible(cell: Cell) -> Markup:
    if cell is None:
        return _MISSING
    if not cell:
        return _NOTE.format('""')
    if len(cell) > MAX_CELL:
        return visible(cell[:MAX_CELL]) + _NOTE.format(f"… {len(cell):,} characters in all")
    if cell.isprintable() and cell == cell.strip():
        return escape(cell)
    return Markup().join(
        escape_unprintable(part) if part.strip(" ") else _NOTE.format("·" * len(part))
        for part in _EDGE_SPACES.split(cell)
        if part
    )


def escape_unprintable(text: str) -> Markup:
    """Replace each unprintable character, and each undecodable byte, with its escape."""
    return Markup().join(
        "".join(run) if prints else _NOTE.format("".join(map(_escape_sequence, run)))
        for prints, run in groupby(text, str.isprintable)
    )


def _escape_sequence(char: str) -> str:
    if "\udc80" <= char <= "\udcff":
        return f"\\x{ord(char) - 0xDC00:02x}"
    return f"\\u{ord(char):04x}" if "\x80" <= char <= "\xff" else ascii(char)[1:-1]
