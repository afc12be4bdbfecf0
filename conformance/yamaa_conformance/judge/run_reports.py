"""Excuses the one part of a run report that no rule spells out: the path of a handler."""

from dataclasses import replace

from yamaa_conformance.datasets.table import Column, Table

_KIND, _PATH = "KIND", "SPEC_PATH"


def with_handler_paths_of(actual: Table, expected: Table) -> Table:
    """Return the expected report, with the actual report's path in each of its handler rows.

    The paths must still be present and distinct (CHECK-23). Any other table is returned unchanged.
    """
    if not all(name in table for name in (_KIND, _PATH) for table in (actual, expected)):
        return expected
    found = actual[_PATH].cells.to_pylist()
    if len(found) != expected.row_count or not all(found) or len(set(found)) < len(found):
        return expected
    kinds, paths = (expected[name].cells.to_pylist() for name in (_KIND, _PATH))
    rows = zip(kinds, paths, found, strict=True)
    cells = Column.of(_PATH, (path if kind == "handler" else own for kind, own, path in rows)).cells
    columns = (c.changed(cells=cells) if c.name == _PATH else c for c in expected.columns)
    return replace(expected, columns=tuple(columns))
