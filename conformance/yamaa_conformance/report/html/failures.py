"""Shows a failure: its differences, and the expected and actual tables with those marked."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.datasets.formats import table_in
from yamaa_conformance.datasets.table import Row, StoredType, Table
from yamaa_conformance.judge.differences import ROW_NUMBER, Difference, Kind
from yamaa_conformance.judge.policy import ENGINE
from yamaa_conformance.judge.values import token
from yamaa_conformance.record import Result
from yamaa_conformance.report.html.tables import ShownTable, show_table, visible
from yamaa_conformance.report.summary import key_text
from yamaa_conformance.runner.host_table import HOST_TABLE

Evidence = Callable[[str], bytes | None]
"""Reads a file that a result's `evidence` names. Returns None if the file was not kept."""

MAX_DIFFERENCES = 25
_MAX_TABLE_BYTES = 4 * 2**20  # a larger table is not drawn; its differences are still listed
_WHOLE_ROW = (Kind.DUPLICATE_KEY, Kind.ROW_ORDER)
_Types = Mapping[str, StoredType]


@dataclass(frozen=True)
class ShownDifference:
    difference: Difference
    key: str
    expected: Markup
    actual: Markup


@dataclass(frozen=True)
class Contrast:
    """The expected and the actual table of one file."""

    file: str
    expected: ShownTable
    actual: ShownTable | None
    rebuilt: bool
    """The output was not kept, so `actual` is the expected table with the differences put in."""


@dataclass(frozen=True)
class Failure:
    lines: list[ShownDifference]
    more: int
    contrasts: list[Contrast]

    @property
    def has_host_table(self) -> bool:
        return any(line.difference.file == HOST_TABLE for line in self.lines)


def show_failure(result: Result, case: Case | None, evidence: Evidence) -> Failure:
    """Lay out a failure. The tables need `case`, which must be as it was in the run."""
    lines = [show_difference(each) for each in result.differences[:MAX_DIFFERENCES]]
    contrasts = list(_contrasts(result, case, evidence)) if case else []
    return Failure(lines, len(result.differences) - len(lines), contrasts)


def show_difference(difference: Difference) -> ShownDifference:
    expected, actual = (
        visible(value) if value is not None or difference.is_cell else Markup()
        for value in (difference.expected, difference.actual)
    )
    return ShownDifference(difference, key_text(difference), expected, actual)


def _contrasts(result: Result, case: Case, evidence: Evidence) -> Iterator[Contrast]:
    for name, content in case.expected.items():
        differences = [d for d in result.differences if d.file == name and d.kind != Kind.HEADER]
        if not differences or (expected := _small_table(name, content)) is None:
            continue
        types = case.policy(name, ENGINE).types
        actual = _kept_output(result, name, evidence)
        rebuilt = actual is None and all(each.is_cell for each in differences)
        if rebuilt:
            actual = _rebuild(expected, differences, types)
        yield Contrast(
            name,
            _marked(expected, differences, types, Kind.MISSING_ROW),
            _marked(actual, differences, types, Kind.EXTRA_ROW) if actual else None,
            rebuilt,
        )


def _kept_output(result: Result, name: str, evidence: Evidence) -> Table | None:
    for path in result.evidence:
        if path.endswith(f"/{name}") and (content := evidence(path)):
            return _small_table(name, content)
    return None


def _small_table(name: str, content: bytes) -> Table | None:
    return table_in(name, content) if len(content) <= _MAX_TABLE_BYTES else None


def _rebuild(expected: Table, differences: Sequence[Difference], types: _Types) -> Table:
    rows = [list(row) for row in expected.rows()]
    for difference, row, column in _places(expected.names, expected.rows(), differences, types):
        rows[row][column] = difference.actual
    return Table.of(expected.names, list(map(tuple, rows)))


def _marked(table: Table, found: Sequence[Difference], types: _Types, lone_row: Kind) -> ShownTable:
    shown = [each for each in found if each.column or each.kind in (lone_row, *_WHOLE_ROW)]
    rows = table.rows()
    marked = {(row, column) for _, row, column in _places(table.names, rows, shown, types)}
    return show_table(table, marked=marked, rows=rows)


def _places(
    names: Sequence[str], table: Sequence[Row], differences: Sequence[Difference], types: _Types
) -> Iterator[tuple[Difference, int, int]]:
    """Yield the cells that each difference is about: one cell, or a whole row or column."""
    keys = next((tuple(each.key) for each in differences if each.key), ())
    columns = {name: at for at, name in reversed(list(enumerate(names)))}

    def identity(cells: dict[str, str | None]) -> tuple[str, ...]:
        return tuple(token(cells.get(name), types.get(name)) for name in keys)

    rows = defaultdict(list)
    for at, row in enumerate(table):
        cells = {name: row[column] for name, column in columns.items()}
        rows[identity({ROW_NUMBER: str(at + 1)} | cells)].append(at)
    for each in differences:
        down = rows[identity(each.key)] if each.key else range(len(table))
        if each.is_cell:
            down = down[:1]  # of rows with one key, the judge compares the first
        across = [c for c, name in enumerate(names) if each.column in (None, name)]
        yield from ((each, row, column) for row in down for column in across)
