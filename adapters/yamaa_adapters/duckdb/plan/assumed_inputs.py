"""Makes empty input tables for a spec that is checked without its data (INPUT-5, PROJECT-7).

An input is taken to store every field that the spec could read from it. A type that only the file
can tell is undecided, and fits anywhere. So a fault that planning finds holds for any data.
"""

from collections.abc import Iterator, Mapping

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.relations import Table
from yamaa_adapters.duckdb.compiler.values import UNDECIDED, Value
from yamaa_adapters.duckdb.model.formulas import Predicate
from yamaa_adapters.duckdb.model.nodes import Identifier, Node, Text, Variable, walk
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.operations import odm
from yamaa_adapters.duckdb.readers import formats


def assume_inputs(planner: Planner, declared_types: Mapping[str, dict[str, str]]) -> None:
    """Give the planner a table without records for each input."""
    spec, steps = planner.spec, planner.program.steps
    read = _variables(spec)
    possible = sorted(_possible_fields(spec, read))
    # A predicate over a field that the file may lack is left to the run, as in yamaa 0.9.0.
    operands = read - _variables([part for part in walk(spec) if isinstance(part, Predicate)])
    for name, dataset in spec.input.items():
        types = _fixed_fields(spec, name, declared_types[name])
        if types is None:
            types = dict.fromkeys(possible)
            if formats.format_of(dataset).profile == "csv":
                types |= {each.name: "str" for each in operands if each.qualifier == name}
            for derived in _derived_beside(spec, name):
                types.pop(derived, None)
            types |= declared_types[name]
        if dataset.ordinal:
            types[dataset.ordinal] = "int"
        step = steps.add(name, "")
        fields = {
            field: Value.of(type_, steps.define(step, field, sql.NULL)) if type_ else UNDECIDED
            for field, type_ in types.items()
        }
        planner.tables[name] = Table(step, "rowid", fields, sql.NULL)


def _fixed_fields(
    spec: Spec, name: Identifier, declared: dict[str, str]
) -> dict[str, str | None] | None:
    """Return the input's fields with their types, if the spec alone tells them all."""
    dataset = spec.input[name]
    if odm.is_read_as_odm(spec, name):
        return dict.fromkeys(odm.FIELDS, "str")
    if dataset.fixed_width:
        return {field.name: declared.get(field.name, "str") for field in dataset.fixed_width}
    return {**declared} if dataset.schema else None


def _possible_fields(spec: Spec, read: set[Variable]) -> set[str]:
    """Return every name in the spec that could be an input's field."""
    names = {variable.name for variable in read if variable.qualifier}
    names.update(variable.name for variable in _variables(list(spec.intermediate.values())))
    for part in walk(spec):
        written = part if isinstance(part, dict) else [part]
        names.update(each for each in written if isinstance(each, Identifier))
    return names


def _variables(part: object) -> set[Variable]:
    """Return every name that is read below the part, even where an aggregate hides it."""
    readers = (each for each in walk(part) if isinstance(each, Node | Text))
    return {variable for reader in readers for variable in reader.variables()}


def _derived_beside(spec: Spec, dataset: str) -> Iterator[str]:
    """Yield the names that lookups add to the dataset's fields, and that it may not store."""
    for lookup in spec.intermediate.values():
        if lookup.dataset == dataset and not lookup.builds_records:
            yield from lookup.derivations or {}
            yield from lookup.pivot.fields if lookup.pivot else []
            if lookup.columns is None:
                yield from _derived_beside(spec, lookup.id)
