"""Accepts any middle part in a handler's path in a run report, because no rule specifies it."""

from dataclasses import replace

from yamaa_conformance.datasets.table import Column, Table

_KIND, _PATH = "KIND", "SPEC_PATH"
# How many final parts of a path COLUMN-14 prints: `<operation>.missing` and `<path>.absent`.
_PRINTED_PARTS = {"missing": 2, "absent": 1}


def with_handler_paths_of(actual: Table, expected: Table) -> Table:
    """Return the expected report, with each handler's path spelt as the actual report may spell it.

    The paths must still be present and distinct (CHECK-23). Any other table is returned unchanged.
    """
    if not all(name in table for name in (_KIND, _PATH) for table in (actual, expected)):
        return expected
    found = actual[_PATH].cells.to_pylist()
    if len(found) != expected.row_count or not all(found) or len(set(found)) < len(found):
        return expected
    kinds, paths = (expected[name].cells.to_pylist() for name in (_KIND, _PATH))
    respelt = (
        other if kind == "handler" and _may_be_one_site(str(own), str(other)) else own
        for kind, own, other in zip(kinds, paths, found, strict=True)
    )
    cells = Column.of(_PATH, respelt).cells
    columns = (c.changed(cells=cells) if c.name == _PATH else c for c in expected.columns)
    return replace(expected, columns=tuple(columns))


def _may_be_one_site(expected: str, actual: str) -> bool:
    """Return whether both lie in one column, template or intermediate, and end as the rules say."""
    parts = expected.split(".")
    start = "".join(f"{part}." for part in parts[:2])
    end = "".join(f".{part}" for part in parts[len(parts) - _PRINTED_PARTS.get(parts[-1], 0) :])
    return actual.startswith(start) and actual.endswith(end)
