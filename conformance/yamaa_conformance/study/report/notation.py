"""Formats cells for display, so that no two different values look alike."""

import json
import unicodedata

import pyarrow

from yamaa_conformance.datasets.arrays import map_where, matching
from yamaa_conformance.datasets.table import Cell

MISSING = "(missing)"
LEGEND = (
    f'{MISSING} is a missing value and "" is empty text. Text with blanks at its ends or unseen '
    r"characters stands in quotes, with escapes such as \t, \n and \u00a0."
)

_PLAIN_ASCII = r"^[!#-')-;=-~]( ?[!-~])*$"


def shown(cell: Cell) -> str:
    """Format a cell. Text that could be mistaken for other text is quoted, as in JSON."""
    if cell is None:
        return MISSING
    # XlsxWriter takes text that starts with <r> for markup of its own.
    mistakable = cell.startswith(('"', MISSING, "<r>")) or cell != " ".join(cell.split())
    if not unicodedata.is_normalized("NFC", cell):  # it looks like its composed form
        return json.dumps(cell)
    if cell and cell.isprintable() and not mistakable:
        return cell
    return quoted(cell)


def quoted(text: str) -> str:
    literal = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in literal)


def all_shown(cells: pyarrow.Array) -> pyarrow.Array:
    """Apply `shown` to an array. For speed, plain ASCII cells are passed through."""
    return map_where(cells, ~matching(cells, _PLAIN_ASCII), shown).fill_null(MISSING)
