"""Operations on whole Arrow arrays of text."""

from collections.abc import Callable

import numpy
import pyarrow
import pyarrow.compute as pc
from numpy.typing import NDArray

from yamaa_conformance.datasets.table import TEXT, Cell, Column

Mask = NDArray[numpy.bool_]
Rows = NDArray[numpy.intp]
"""Row numbers, counted from 0."""


def to_mask(conditions: pyarrow.Array) -> Mask:
    """Convert Booleans to NumPy, with False in place of null."""
    return numpy.asarray(conditions.fill_null(False), bool)


def matching(cells: pyarrow.Array, pattern: str) -> Mask:
    return to_mask(pc.match_substring_regex(cells, pattern))


def map_distinct(cells: pyarrow.Array, change: Callable[[str], Cell]) -> pyarrow.Array:
    """Apply a function to the cells, calling it once for each distinct value."""
    encoded = cells.dictionary_encode()
    changed = pyarrow.array(map(change, encoded.dictionary.to_pylist()), cells.type)
    return changed.take(encoded.indices)


def map_where(cells: pyarrow.Array, chosen: Mask, change: Callable[[str], Cell]) -> pyarrow.Array:
    """Apply a function to the chosen cells, and keep the others."""
    if not chosen.any():
        return cells
    return pc.replace_with_mask(cells, chosen, map_distinct(cells.filter(chosen), change))


def joined(*parts: pyarrow.Array | str, separator: str = "") -> pyarrow.Array:
    """Concatenate arrays and strings as text, row by row."""
    return pc.binary_join_element_wise(*(pc.cast(part, TEXT) for part in (*parts, separator)))


def without_empty_text(cells: pyarrow.ChunkedArray) -> pyarrow.ChunkedArray:
    return without_text(cells, "")


def without_text(cells: pyarrow.ChunkedArray, text: str) -> pyarrow.ChunkedArray:
    """Return the cells, with a missing value in place of each that holds exactly this text."""
    return pc.if_else(pc.equal(cells, text), pyarrow.scalar(None, cells.type), cells)


def cells_at(column: Column, rows: Rows) -> pyarrow.Array:
    """Return the column's cells in these rows, without expanding coded cells."""
    coded = column.coded
    return coded.texts.take(coded.codes[rows]) if coded else take(column.cells, rows)


def take(cells: pyarrow.ChunkedArray, rows: Rows) -> pyarrow.Array:
    """Return the cells of these rows. Arrow's own `take` would first copy the whole column."""
    if cells.num_chunks == 1:
        return cells.chunk(0).take(rows).cast(TEXT)
    if (numpy.diff(rows) < 0).any():
        order = numpy.argsort(rows)
        return take(cells, rows[order]).take(numpy.argsort(order))
    starts = numpy.cumsum([0, *map(len, cells.chunks)])
    cuts = numpy.searchsorted(rows, starts)
    within = pyarrow.array(rows - numpy.repeat(starts[:-1], numpy.diff(cuts)))
    parts = [
        cells.chunk(at).take(within[cuts[at] : cuts[at + 1]])
        for at in numpy.flatnonzero(numpy.diff(cuts)).tolist()
    ]
    return pyarrow.chunked_array(parts, cells.type).cast(TEXT).combine_chunks()
