"""Finds and checks feedback groups: columns that read their own earlier rows (WINDOW-12)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from yamaa_adapters.duckdb.check.dependencies import (
    columns_read,
    dependency_order,
    row_derivations,
)
from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.graphs import grouped_order
from yamaa_adapters.duckdb.model.nodes import Variable, variables_in, walk
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.operations.aggregate import Aggregate
from yamaa_adapters.duckdb.operations.function import calls_in
from yamaa_adapters.duckdb.operations.odm import Odm
from yamaa_adapters.duckdb.operations.windows import RowValue, WindowOperation

Reads = Mapping[str, Sequence[Variable]]


@dataclass(frozen=True)
class Group:
    """Columns that complete together: a feedback group, or else a single column."""

    members: list[str]
    """In the order in which one row derives them."""
    recalls: list[RowValue]
    """The reads of a member's earlier rows. Only a feedback group has any."""


def column_groups(spec: Spec, read: Reads) -> list[Group]:
    """Return the columns in the order of their completion, or reject their cycle."""
    backward = {name: _backward_reads(spec, name) for name in read}
    current = current_row_reads(spec, read)
    places = {name: spec.column[name].place for name in read}
    order = dependency_order(current, places)
    if not any(backward.values()):
        return [Group([name], []) for name in order]

    groups = []
    for names in grouped_order({name: [n for n in read[name] if n in read] for name in read}):
        members = dependency_order({name: current[name] for name in names}, places)
        recalls = [each for name in members for each in backward[name] if each.source in members]
        groups.append(Group(members, recalls))
        if recalls:
            _admit(spec, groups[-1])
    return groups


def current_row_reads(spec: Spec, read: Reads) -> Reads:
    """Return the reads without the sources of backward `row_value`s, which may be any column."""
    sources = {id(each.source) for name in read for each in _backward_reads(spec, name)}
    return {
        name: [v for v in variables if id(v) not in sources] for name, variables in read.items()
    }


def _backward_reads(spec: Spec, name: str) -> list[RowValue]:
    parts = walk(spec.column[name].derivation) if spec.release.reads_calculated_history else []
    return [part for part in parts if isinstance(part, RowValue) and part.offset < 0]


def _admit(spec: Spec, group: Group) -> None:
    def refuse(place: Place, reason: str) -> Rejected:
        message = f"the cycle through {', '.join(group.members)} is not admitted: {reason}"
        return Rejected("dependency_cycle", place, message)

    first, columns = group.recalls[0], [spec.column[name] for name in group.members]
    built = [(spec.driver_of(t), row_derivations(spec, t)) for t in spec.rows or []]
    for column in columns:
        if column.name in spec.keys or any(column.name in derived for _, derived in built):
            raise refuse(column.place, f"{column.name} is a key, or a row template derives it")
    if len(spec.drivers) > 1 and not spec.release.history_spans_drivers:
        raise refuse(first.place, "the row templates have different drivers")

    derivations = [column.derivation for column in columns]
    for part in walk(derivations):
        if isinstance(part, WindowOperation):
            if not (isinstance(part, RowValue) and part.offset < 0) or part.settings.filter:
                raise refuse(part.place, "each window must be an unfiltered, backward `row_value`")
            if _arrangement(part) != _arrangement(first):
                raise refuse(part.place, "all windows must have one `group_by` and `order_by`")

    outside = list(_outside_reads(spec, derivations))
    for part in outside:
        if any(v in group.members for d in spec.drivers for v in columns_read(spec, part, d)):
            raise refuse(part.place, "it passes through a lookup, an aggregate or a function")
    if outside:  # WINDOW-12 does not say whether one that reads no member "participates"
        what = "a lookup, aggregate or function in a feedback group; give it a column of its own"
        raise Unsupported(outside[0].place, what)


def _arrangement(operation: WindowOperation) -> object:
    window = operation.settings
    terms = [(term.variable, term.direction, term.missing_first) for term in window.order_by or []]
    return set(window.group_by or []), terms


def _outside_reads(spec: Spec, derivations: object) -> Iterator[Any]:
    """Yield the parts that need more than the row's columns and its own record."""
    yield from calls_in(derivations)
    yield from (part for part in walk(derivations) if isinstance(part, Aggregate | Odm))
    for variable in variables_in(derivations):
        if variable.qualifier and spec.drivers != [variable.qualifier]:
            yield variable
