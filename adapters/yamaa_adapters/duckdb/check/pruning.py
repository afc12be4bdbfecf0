"""Drops whatever cannot affect the dataset or a check (LAYER-11, WINDOW-2)."""

from collections.abc import Iterator
from typing import Any

from yamaa_adapters.duckdb.check.dependencies import reads
from yamaa_adapters.duckdb.model.nodes import Identifier, variables_in, walk
from yamaa_adapters.duckdb.model.spec import SELF, Intermediate, Spec
from yamaa_adapters.duckdb.operations.windows import WindowOperation

_Name = tuple[str, str]


def expand_windows(spec: Spec) -> None:
    named = spec.windows or {}
    for part in walk([spec.columns, spec.rows, spec.intermediates]):
        if isinstance(part, WindowOperation) and isinstance(part.window, str):
            part.window = named.get(part.window, part.window)
    spec.windows = None


def prune(spec: Spec) -> None:
    live: set[_Name] = set()
    pending = list(_roots(spec))
    while pending:
        if (name := pending.pop()) not in live:
            live.add(name)
            pending += _needs(spec, name)

    spec.input = {name: d for name, d in spec.input.items() if ("relation", name) in live}
    spec.intermediates = [i for i in spec.intermediates or [] if ("relation", i.id) in live]
    spec.columns = [c for c in spec.column.values() if ("column", c.name) in live]
    for template in spec.rows or []:
        derivations = (template.derivations or {}).items()
        template.derivations = {n: d for n, d in derivations if ("column", n) in live}


def _roots(spec: Spec) -> Iterator[_Name]:
    named = [*spec.output.columns, *spec.keys]
    named += [column.name for column in spec.column.values() if column.verifications]
    yield from (("column", name) for name in named)
    relations = [spec.base, *spec.drivers]
    relations += [lookup.id for lookup in spec.intermediate.values() if lookup.verifications]
    yield from (("relation", name) for name in relations if name)
    yield from _names(spec, [spec.output.order_by, spec.verifications, spec.filter], *spec.drivers)
    for template in spec.rows or []:
        yield from _names(spec, [template.filter, template.group_by], spec.driver_of(template))


def _needs(spec: Spec, name: _Name) -> Iterator[_Name]:
    kind, identifier = name
    if kind == "relation":
        if identifier in spec.intermediate:
            yield from _needs_of_intermediate(spec.intermediate[identifier])
        return
    if column := spec.column.get(identifier):
        yield from _names(spec, [column.derivation, column.verifications], *spec.drivers)
    for template in spec.rows or []:
        derivations: dict[Any, Any] = template.derivations or {}
        yield from _names(spec, derivations.get(identifier), spec.driver_of(template))


def _needs_of_intermediate(lookup: Intermediate) -> Iterator[_Name]:
    dataset = getattr(lookup, "dataset", None)
    yield from (("relation", name) for name in (dataset, lookup.inner_join) if name)
    variables = variables_in(lookup)
    yield from (("relation", v.qualifier) for v in variables if v.qualifier)
    if dataset == SELF:  # its fields are columns
        fields = [part for part in walk(lookup) if isinstance(part, Identifier)]
        names = [*lookup.match_key, *fields, *(variable.name for variable in variables)]
        yield from (("column", name) for name in names if name is not lookup.id)


def _names(spec: Spec, part: Any, *drivers: str | None) -> Iterator[_Name]:
    for driver in drivers or [None]:
        for variable in reads(spec, part, driver):
            if variable.qualifier:
                yield "relation", variable.qualifier
            lookup = spec.intermediate.get(variable.qualifier or "")
            if not variable.qualifier or getattr(lookup, "dataset", None) == SELF:
                yield "column", variable.name
