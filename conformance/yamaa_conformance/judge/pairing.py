"""Gives each distinct key a number (a token), and sets aside the rows that are equal."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy
import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import Mask, Rows, cells_at
from yamaa_conformance.datasets.table import TEXT, Column, Table
from yamaa_conformance.judge.equality import Equality

_THREADS = 4  # each may hold a copy of a column, in the other table's order
_ROWS_FOR_THREADS = 10_000
_SAMPLE = 100


@dataclass(frozen=True)
class KeyedTable:
    table: Table
    tokens: Rows
    """For each row, a number that is the same in both tables exactly where the keys are."""
    occurrences: Rows
    """For each row, how many earlier rows have the same keys."""


def key_tables(
    expected: Table, actual: Table, keys: Mapping[str, Equality]
) -> tuple[KeyedTable, KeyedTable]:
    """Give each row its token. Without keys, that is the row's position."""
    if keys:
        wanted, found = numpy.split(_key_tokens(expected, actual, keys), [expected.row_count])
    else:
        wanted, found = numpy.arange(expected.row_count), numpy.arange(actual.row_count)
    return (
        KeyedTable(expected, wanted, _occurrences(wanted)),
        KeyedTable(actual, found, _occurrences(found)),
    )


def equal_rows(
    expected: KeyedTable, actual: KeyedTable, columns: Mapping[str, Equality]
) -> tuple[Rows, list[str]]:
    """Return each expected row's equal actual row, or else -1, and the columns that may differ.

    This only saves time: datacompy would pair these rows too, and find no difference in them.
    A row whose key is repeated is never set aside.
    """
    firsts = numpy.flatnonzero(actual.occurrences == 0)
    row_of_token = numpy.full(len(expected.tokens) + len(actual.tokens), -1)
    row_of_token[actual.tokens[firsts]] = firsts
    twins: Rows = numpy.where(expected.occurrences == 0, row_of_token[expected.tokens], -1)
    rows = numpy.flatnonzero(twins >= 0)
    if not len(rows):
        return twins, list(columns)
    opposite = twins.clip(0)
    in_place = len(twins) == actual.table.row_count and (twins[rows] == rows).all()

    def changed(name: str) -> Rows:
        wanted, found = expected.table[name], actual.table[name]
        differs = _differing(wanted, found, None if in_place else opposite, columns[name])
        return numpy.flatnonzero(differs & (twins >= 0))

    partners, suspects = twins.copy(), []
    with ThreadPoolExecutor(_THREADS) as pool:
        results = (pool.map if len(twins) >= _ROWS_FOR_THREADS else map)(changed, columns)
        for name, differing in zip(columns, results, strict=True):
            partners[differing] = -1
            suspects += [name] if len(differing) else []
    repeats_pair_up = expected.occurrences.any() and actual.occurrences.any()
    return partners, list(columns) if repeats_pair_up else suspects


def _differing(wanted: Column, found: Column, opposite: Rows | None, equality: Equality) -> Mask:
    """Return where a cell differs from the one in its opposite row, by default the same row."""
    if wanted.coded and found.coded:
        texts = pyarrow.concat_arrays([wanted.coded.texts, found.coded.texts])
        ours, theirs = numpy.split(_numbered(texts), [len(wanted.coded.texts)])
        codes = found.coded.codes if opposite is None else found.coded.codes.take(opposite)
        unequal: Mask = ours.take(wanted.coded.codes) != theirs.take(codes)
    else:
        unequal = _unequal(_cells(wanted, None), _cells(found, opposite))
    if not equality.respells:
        return unequal

    def still_unequal(rows: Rows, spell: Callable[[pyarrow.Array], pyarrow.Array]) -> Mask:
        across = rows if opposite is None else opposite[rows]
        sides = cells_at(wanted, rows), cells_at(found, across)
        return _unequal(*(pyarrow.chunked_array([spell(side)]) for side in sides))

    is_datetime = equality.type == "datetime" and "datetime" in (wanted.type, found.type)
    for spell in [_plain_datetimes, equality.values] if is_datetime else [equality.values]:
        # Respelling is slow, so it is done here only if a sample shows that it sets rows aside.
        rows = numpy.flatnonzero(unequal)
        step = len(rows) // _SAMPLE
        if step and not still_unequal(rows[::step], spell).all():
            unequal[rows] = still_unequal(rows, spell)
    return unequal


def _plain_datetimes(cells: pyarrow.Array) -> pyarrow.Array:
    """Respell the datetimes that R and pandas write, far faster than `Equality.values` does."""
    is_usual = pc.match_substring_regex(cells, r"^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\dZ?$")
    return pc.if_else(is_usual, pc.ascii_rtrim(pc.replace_substring(cells, " ", "T"), "Z"), cells)


def _cells(column: Column, rows: Rows | None) -> pyarrow.ChunkedArray:
    """Return the cells of these rows, or of all, and leave coded cells unexpanded."""
    if column.coded:
        every = numpy.arange(len(column.coded.codes))
        return pyarrow.chunked_array([cells_at(column, every if rows is None else rows)])
    return column.cells if rows is None else column.cells.cast(TEXT).take(rows)


def _unequal(wanted: pyarrow.ChunkedArray, found: pyarrow.ChunkedArray) -> Mask:
    if wanted.equals(found):
        return numpy.zeros(len(wanted), bool)
    unequal = pc.coalesce(pc.not_equal(wanted, found), pc.xor(wanted.is_null(), found.is_null()))
    return numpy.array(unequal.to_numpy())


def _key_tokens(expected: Table, actual: Table, keys: Mapping[str, Equality]) -> Rows:
    """Return a token for each row of both tables. Each is less than the count of those rows."""
    tokens = numpy.zeros(expected.row_count + actual.row_count, numpy.intp)
    for name, equality in keys.items() if len(tokens) else ():
        numbers = _number_values(expected[name].cells, actual[name].cells, equality)
        tokens *= numbers.max() + 1
        tokens += numbers
        if tokens.max() >= len(tokens):
            tokens = _numbered(pyarrow.array(tokens))
    return tokens


def _number_values(
    wanted: pyarrow.ChunkedArray, found: pyarrow.ChunkedArray, equality: Equality
) -> Rows:
    """Return a number for each cell of both columns, which is the same for equal values."""
    # Hashing is slow, so a cell that has the text of the one opposite takes that one's number.
    common = min(len(wanted), len(found))
    is_new = numpy.ones(len(found), bool)
    is_new[:common] = _unequal(wanted[:common], found[:common])
    chunks = [*wanted.cast(TEXT).chunks, *found.filter(is_new).cast(TEXT).chunks]
    texts = pyarrow.chunked_array(chunks).dictionary_encode("encode").combine_chunks()
    hashed = numpy.asarray(texts.indices, numpy.intp)
    if equality.respells:
        hashed = _numbered(equality.values(texts.dictionary))[hashed]
    of_wanted, of_new = numpy.split(hashed, [len(wanted)])
    of_found = numpy.resize(of_wanted, len(found))
    of_found[is_new] = of_new
    return numpy.concatenate([of_wanted, of_found])


def _numbered(values: pyarrow.Array) -> Rows:
    return numpy.array(values.dictionary_encode(null_encoding="encode").indices, numpy.intp)


def _occurrences(tokens: Rows) -> Rows:
    occurrences = numpy.zeros(len(tokens), numpy.intp)
    repeated = numpy.flatnonzero(numpy.bincount(tokens)[tokens] > 1)
    in_key_order = repeated[numpy.argsort(tokens[repeated], kind="stable")]
    keys = tokens[in_key_order]
    occurrences[in_key_order] = numpy.arange(len(keys)) - numpy.searchsorted(keys, keys)
    return occurrences
