"""Finds what a part of a spec reads, directly or in order to match a lookup (COLUMN-3)."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError
from typing import Any

from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.graphs import stable_order
from yamaa_adapters.duckdb.model.nodes import (
    Expression,
    Identifier,
    Records,
    Variable,
    variables_in,
    walk,
)
from yamaa_adapters.duckdb.model.spec import SELF, Derivation, RowTemplate, Spec


def reads(
    spec: Spec, part: Any, driver: str | None, *, in_rows: bool = False
) -> Iterator[Variable]:
    """Yield the variables read. With `in_rows`, a join matches on driver fields (LOOKUP-2)."""
    intermediates, followed = spec.intermediate, set()
    pending = variables_in(part)
    for variable in pending:  # grows as lookups are followed
        yield variable
        name = variable.qualifier
        joins = name != driver
        if isinstance(variable, Records) and name in spec.input:
            joins = variable.on_input_key
        if name is None or not joins or name in followed:
            continue
        followed.add(name)
        if lookup := intermediates.get(name):
            pending += lookup.probes() + spec.read_by_domain([lookup.filter, lookup.derivations])
        elif (dataset := spec.dataset(name)) and not in_rows:
            pending += [Variable.at(variable.place, key) for key in dataset.key or []]


def columns_read(
    spec: Spec, part: Any, driver: str | None, *, in_rows: bool = False
) -> list[Variable]:
    return [
        variable for variable in reads(spec, part, driver, in_rows=in_rows) if "." not in variable
    ]


def dependency_order(read: Mapping[str, Sequence[str]], places: Mapping[str, Place]) -> list[str]:
    """Sort the names so that each follows those that it reads, and otherwise keep their order."""
    try:
        return stable_order({name: [n for n in read[name] if n in read] for name in read})
    except CycleError as cycle:
        names = cycle.args[1]
        raise Rejected("dependency_cycle", places[names[0]], " -> ".join(names)) from None


def spans_rows(part: Any) -> bool:
    return any(isinstance(inner, Expression) and inner.spans_rows for inner in walk(part))


def row_local_columns(spec: Spec) -> dict[str, Derivation]:
    """Return the columns whose derivation a row template may take as its default (SPEC-6)."""
    own = {name for name, lookup in spec.intermediate.items() if lookup.dataset == SELF}
    derivations = {name: c.derivation for name, c in spec.column.items() if c.derivation}
    read = {
        name: {v for driver in spec.drivers for v in reads(spec, derivation, driver, in_rows=True)}
        for name, derivation in derivations.items()
    }
    beyond = {
        name
        for name, derivation in derivations.items()
        if spans_rows(derivation) or any(v.qualifier in own for v in read[name])
    }
    while more := {name for name in read.keys() - beyond if read[name] & beyond}:
        beyond |= more
    return {name: derivation for name, derivation in derivations.items() if name not in beyond}


def row_derivations(spec: Spec, template: RowTemplate) -> dict[str, Derivation]:
    """Return the template's derivations, and the defaults that it or SELF reads (SPEC-6)."""
    driver, columns = spec.driver_of(template), spec.column
    own = {str(name): entry for name, entry in (template.derivations or {}).items()}
    defaults = row_local_columns(spec)
    available = defaults | own

    needed: set[str] = set()
    pending = [*own, *_donor_fields(spec)]
    pending += columns_read(spec, template.filter, driver, in_rows=True)
    for name in pending:  # grows as defaults are brought in
        if name in available and name not in needed:
            needed.add(name)
            # A default's reads count even where the template overrides it.
            parts = [available[name], defaults.get(name)]
            pending += columns_read(spec, parts, driver, in_rows=True)
    return {name: available[name] for name in columns if name in needed}


def _donor_fields(spec: Spec) -> Iterator[str]:
    """Yield the fields of the completed rows that are read by or through a SELF intermediate."""
    own = {name: lookup for name, lookup in spec.intermediate.items() if lookup.dataset == SELF}
    for lookup in own.values():
        yield from lookup.match_key
        named = [lookup.columns, lookup.between, lookup.nearest, lookup.verifications]
        yield from (part for part in walk(named) if isinstance(part, Identifier))
        read = variables_in([lookup.filter, lookup.order_by, lookup.derivations])
        yield from (
            v.name
            for v in [*read, *variables_in(lookup.verifications)]
            if v.qualifier in (None, SELF)
        )
    if own:
        readers = [[c.derivation for c in spec.column.values()], spec.rows, spec.intermediates]
        yield from (v.name for v in variables_in(readers) if v.qualifier in own)
