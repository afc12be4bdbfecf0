"""Builds an intermediate's records: derived, filtered, paired or counted (LOOKUP-15, 27, 29)."""

from __future__ import annotations

from dataclasses import replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.candidates import Candidates, make_probe
from yamaa_adapters.duckdb.compiler.context import Context, Reach, evaluating
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.ordering import over
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.relations import ROWS_PER_TABLE, Fields, Frame, Table
from yamaa_adapters.duckdb.compiler.scopes import Phase, Record, Scope, unknown
from yamaa_adapters.duckdb.compiler.values import NUMBERS, Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import Expression, Variable
from yamaa_adapters.duckdb.model.spec import SELF, Intermediate, TypedField

MAX_COUNTED_RECORDS = 50_000_000


def derive_fields(intermediate: Intermediate, scope: Scope, fields: Fields) -> None:
    """Add the intermediate's derivations to `fields`, which the scope reads."""
    position = list(scope.planner.spec.intermediate).index(intermediate.id)
    reach = Reach.RECORDS if intermediate.builds_records else Reach.RECORDS | Reach.LOOKUPS
    for name, entry in (intermediate.derivations or {}).items():
        if name in fields:
            message = f"{name} is a stored field already; choose another name"
            raise Rejected("duplicate_derivation", name.place, message)
        context = Context(scope, name, entry.place, reach=reach)
        with evaluating(replace(context, rank=(1 + position, 0))) as context:
            if isinstance(entry, TypedField):
                value = context.evaluate(_at_reported_path(entry))
                fields[name] = context.convert(value, entry.type, entry.unconvertible)
            else:
                assert isinstance(entry, Expression)
                fields[name] = context.evaluate(entry)


def _at_reported_path(entry: TypedField) -> Expression:
    """Move a bare reference or formula to the field's path, where yamaa counts what it reads."""
    expression = entry.derivation
    if set(expression.written) not in ({"variable"}, {"formula"}):
        return expression
    [(field, text)] = expression.written.items()
    return type(expression)(entry.place, **{field: text.at(entry.place, text)})


def derived_table(planner: Planner, intermediate: Intermediate, when: str) -> Table:
    """Return the intermediate's dataset with its derivations, which must read no current row."""
    table = planner.table(intermediate.dataset)
    if not intermediate.derivations:
        return table
    frame, fields = table.scan(planner.program.steps, intermediate.id)
    if when != sql.TRUE:
        frame.keep(when, f"{intermediate.id}_if_read")
    records = {str(intermediate.dataset): Record(fields)}
    derive_fields(intermediate, Scope(planner, frame, Phase.DONORS, fields, records), fields)
    return frame.table(fields)


def filtered_table(planner: Planner, intermediate: Intermediate) -> Table:
    """Return the records that pass its filter, for a reader of them all, such as a row template."""
    table = planner.donors(intermediate)
    if not intermediate.filter:
        return table
    frame, fields = table.scan(planner.program.steps, intermediate.id)
    frame.add_fault(table.first_fault, intermediate.id)
    names = fields if intermediate.dataset == SELF else {}
    scope = Scope(planner, frame, Phase.CANDIDATES, names, {intermediate.dataset: Record(fields)})
    _apply_filter(scope, intermediate)
    return frame.table(fields)


def paired_table(planner: Planner, relation: Intermediate) -> Table:
    assert relation.inner_join
    left, right = relation.dataset, relation.inner_join
    frame, left_fields = planner.table(left).scan(planner.program.steps, left)
    list_form = isinstance(relation.key, list)
    scope = Scope(planner, frame, Phase.CANDIDATES, left_fields if list_form else {})
    scope.records[left] = Record(left_fields)
    context = Context(scope, relation.id, relation.place, reach=Reach.RECORDS, rank=(0, 1))
    with evaluating(context):
        probe = make_probe(context, relation.match_key, None, relation.place / "key")
        pairs = Candidates(context, planner.table(right), right, probe, per_row=True)
    planner.watch(frame.table({}))

    fields: Fields = {}
    records = pairs.scope.records | scope.records
    scope = replace(pairs.scope, records=records, partition=(), on_text_order=None)
    pairs.narrow(relation.filter, scope)
    # Windows and later steps need one number for the order: left record, then right record.
    order = f"row_number() OVER (ORDER BY {', '.join(pairs.frame.identity)})"
    pairs.frame.identity = [pairs.frame.let(order, f"{relation.id}_row")]
    derive_fields(relation, replace(scope, phase=Phase.DONORS, names=fields), fields)
    return pairs.frame.table(fields)


def counted_table(planner: Planner, relation: Intermediate) -> Table:
    """Return each record of the dataset once for each number from 1 to its count (LOOKUP-29)."""
    assert relation.repeat
    steps, name, index = planner.program.steps, relation.dataset, relation.repeat.index
    frame, stored = planner.table(name).scan(steps, name)
    scope = Scope(planner, frame, Phase.CANDIDATES, records={name: Record(stored)})
    count, total = _counts(scope, relation, relation.repeat.count)
    records = frame.table({})
    planner.watch(records)

    # Nothing is built after a fault, since the count that caused it may be huge.
    last = f"CASE WHEN {records.first_fault} IS NULL THEN {count} ELSE 0 END"
    source = f"FROM {records.step.name}, generate_series(1, {last}) AS numbers(number)"
    step = steps.add(f"{relation.id}_counted", source, records.step)
    row = steps.define(step, f"{relation.id}_row", f"({total} - {count} + number)::BIGINT")
    fields: Fields = {index: Value.of("int", steps.define(step, index, "number"))}
    scope = replace(scope, frame=Frame(steps, step, [row]), names=fields)
    _apply_filter(scope, relation)
    derive_fields(relation, replace(scope, phase=Phase.DONORS), fields)
    del fields[index]
    return scope.frame.table(fields)


def _counts(scope: Scope, relation: Intermediate, expression: Expression) -> tuple[str, str]:
    """Return each record's count, and the total of the counts up to and including that record."""
    place = relation.place / "repeat" / "count"
    context = Context(scope, relation.id, place, reach=Reach.RECORDS, rank=(0, 1))
    with evaluating(context):
        value = context.evaluate(expression)
        if value.types != ["int"] and not value.is_undecided:
            raise Rejected("incompatible_input_type", place, "a count must be int; see `types`")
        count = value.part("int")
        message = "a count is missing or negative; filter such records out in the `dataset`"
        context.fail(sql.not_true(f"{count} >= 0"), "invalid_repeat_count", "join", message, value)
        total = context.let(f"sum({count}) {over([], [scope.frame.row])}")
        message = "the counts add up to too many records"
        context.fail(f"{total} >= {ROWS_PER_TABLE}", "engine_rejected", "engine", message, value)
        too_many = f"a counted relation of more than {MAX_COUNTED_RECORDS:,} records"
        context.give_up(f"{total} > {MAX_COUNTED_RECORDS}", too_many)
    return count, total


def _apply_filter(scope: Scope, intermediate: Intermediate) -> None:
    if intermediate.filter:
        context = Context(scope, intermediate.id, intermediate.place, reach=Reach.RECORDS)
        with evaluating(context):
            kept = holds(context, intermediate.filter)
        scope.frame.keep(kept, f"{intermediate.id}_filtered")


def exposed_fields(intermediate: Intermediate, fields: Fields) -> Fields:
    if intermediate.columns is None:
        return fields
    for name in intermediate.columns:
        if name not in fields:
            raise unknown(Variable.at(name.place, name), fields)
    return {name: fields[name] for name in intermediate.columns}


def as_driver(planner: Planner, intermediate: Intermediate, table: Table) -> Table:
    """Give each exposed field one column type, and convert handlers' values to it (ROW-2)."""
    fields = exposed_fields(intermediate, table.fields)
    for name, value in fields.items():
        if not value.is_undecided and (len(value.types) != 1 or value.types == ["bool"]):
            message = f"{name} has no single column type; give it a `type`"
            raise intermediate.reject("unknown_intermediate_driver_type", "derivations", message)
    table = replace(table, fields=fields, fault=sql.NULL)
    if not any(value.substitutes for value in fields.values()):
        return table

    frame, fields = table.scan(planner.program.steps, intermediate.id)
    scope = Scope(planner, frame, Phase.DONORS)
    for name, value in fields.items():
        if value.substitutes:
            type_ = "float" if value.parts.keys() == set(NUMBERS) else value.types[0]
            place = intermediate.place / "derivations" / name
            with evaluating(Context(scope, name, place)) as context:
                fields[name] = context.convert(value, type_, None)
    return frame.table(fields)
