"""Selects a record for each row, by an implicit join or a named intermediate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.check.dependencies import spans_rows
from yamaa_adapters.duckdb.compiler import text_order
from yamaa_adapters.duckdb.compiler.calendar import UNITS, difference
from yamaa_adapters.duckdb.compiler.candidates import Candidates, Probe, input_key, make_probe
from yamaa_adapters.duckdb.compiler.context import Context, Reach
from yamaa_adapters.duckdb.compiler.ordering import order_terms
from yamaa_adapters.duckdb.compiler.relations import Chosen
from yamaa_adapters.duckdb.compiler.scopes import Phase, Record, Scope, unknown
from yamaa_adapters.duckdb.compiler.turns import any_row
from yamaa_adapters.duckdb.compiler.values import TEMPORALS, Value
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.nodes import Variable, variables_in
from yamaa_adapters.duckdb.model.selection import Binding, Selection
from yamaa_adapters.duckdb.model.spec import SELF, Intermediate, Nearest
from yamaa_adapters.duckdb.operations.function import makes_calls
from yamaa_adapters.duckdb.plan import donors, pivots


def join(context: Context, binding: Binding) -> Chosen:
    """Join an input (LOOKUP-1) on columns or, in a row template, on driver fields (LOOKUP-2)."""
    scope, variable = context.scope, binding.variable
    assert variable.qualifier
    key = input_key(context, variable)
    prefix = f"{scope.driver}." if scope.phase is Phase.ROWS else ""
    own = context.within(Reach.RECORDS)
    for name in key:
        if name not in scope.planner.spec.column:
            raise unknown(Variable.at(variable.place, name))
    keys = {str(name): own.read(Variable.at(variable.place, prefix + name)) for name in key}
    probe = replace(make_probe(context, [], binding.between, variable.place), keys=keys)

    order = [(t.variable, t.direction, t.nulls) for t in binding.order_by or []]
    bounds = binding.between and (binding.between.bounds, probe.range_value)
    identity = repr((variable.qualifier, keys, bounds, binding.filter, order, binding.keep))
    if text_order.is_reported(context) and (binding.filter or binding.keep):
        identity += repr((binding.place.path, context.reached))  # each read reports for itself
    if identity not in context.frame.lookups:
        inner = replace(context, hint=variable.qualifier)
        table = scope.planner.table(variable.qualifier)
        candidates = Candidates(inner, table, variable.qualifier, probe)
        candidates.narrow(binding.filter)
        context.frame.lookups[identity] = candidates.choose(keep_order(candidates, binding))
    return context.frame.lookups[identity]


def keep_order(
    candidates: Candidates,
    selection: Selection,
    scope: Scope | None = None,
    within: Sequence[str] = (),
) -> list[str]:
    """Return the order for `keep`. For `last`, all of it is reversed, ties too (LOOKUP-10).

    `within` divides the candidates further, if there is a selection for each of its values.
    """
    context, terms = candidates.context(scope), selection.order_by or []
    last = selection.keep == "last"
    order = order_terms(context, terms, reverse=last)
    order.append(f"{candidates.frame.row} {'DESC' if last else 'ASC'}")
    if text_order.is_reported(context):
        values = [context.read(term.variable) for term in terms]
        candidates.watch_order(selection.place / "order_by", values, order, within)
    return order


def select(context: Context, intermediate: Intermediate) -> Chosen:
    """Select a record once for all reads of a row. Its faults count only where read (LOOKUP-12)."""
    scope = context.scope.uncorrelated()
    spec, program = scope.planner.spec, scope.planner.program
    position = 1 + list(spec.intermediate).index(intermediate.id)
    if program.reporting and intermediate.derivations and not intermediate.verifications:
        program.reads.setdefault(position, []).append(context.tally(context.let(context.reached)))

    identity = (intermediate.id, scope.driver, scope.grouped)
    earlier = context.frame.lookups.get(identity)
    if earlier is None or earlier.rows != sql.TRUE:
        # It is selected for all rows at once, unless that would make too many calls or counts.
        counts_per_row = program.reporting and _reads_current_row(
            _with_columns(scope, intermediate), intermediate, intermediate.derivations
        )
        is_lazy = counts_per_row or makes_calls(spec, intermediate)
        rows = context.let(context.reached) if is_lazy else sql.TRUE
        new = sql.all_of(rows, sql.not_true(earlier.rows) if earlier else sql.TRUE)
        rank = context.rank and (0, position, context.rank[0])  # see `report._counted_in`
        pairs: list[tuple[Place, str]] = []
        scope = replace(scope, on_text_order=lambda place, pair: pairs.append((place, pair)))
        inner = Context(scope, intermediate.id, intermediate.place, reached=new, rank=rank)
        chosen = _select(inner, intermediate)
        inner.pass_on(chosen.fault)
        fault = context.frame.let(inner.fault, f"{intermediate.id}_fault")
        chosen = replace(chosen, fault=fault, rows=rows, text_orders=tuple(pairs))
        context.frame.lookups[identity] = _either(inner, earlier, chosen) if earlier else chosen
    for place, pair in context.frame.lookups[identity].text_orders:
        text_order.record(context, place, pair)
    return context.frame.lookups[identity]


def _either(context: Context, earlier: Chosen, later: Chosen) -> Chosen:
    """Return the earlier selection on the rows that have one, and the later on the others."""

    def either(one: str, other: str) -> str:
        return context.let(sql.case([(earlier.rows, one)], other))

    return Chosen(
        fields={
            name: context.name(Value.choose([(earlier.rows, value)], later.fields[name]))
            for name, value in earlier.fields.items()
        },
        matches={name: either(n, later.matches[name]) for name, n in earlier.matches.items()},
        fault=either(earlier.fault, later.fault),
        rows=context.let(sql.any_of(earlier.rows, later.rows)),
        text_orders=earlier.text_orders + later.text_orders,
    )


def _refuse_range_of_driver(scope: Scope, intermediate: Intermediate) -> None:
    """Reject a range that reads the driver (LOOKUP-9). Other spec errors are reported first."""
    driver, between = scope.planner.spec.intermediate.get(scope.driver or ""), intermediate.between
    if between and driver and not driver.builds_records and between.value.qualifier == driver.id:
        message = f"a range cannot read {between.value}; copy it to a column first"
        refusal = Rejected("unsupported_operation", between.value.place, message, "planning")
        scope.planner.program.spec_checks.append((sql.TRUE, refusal))


def _select(context: Context, intermediate: Intermediate) -> Chosen:
    if not intermediate.key:
        raise intermediate.reject("missing_required_field", "key", "a lookup needs a key")
    outer, nearest = _with_columns(context.scope, intermediate), intermediate.nearest
    _refuse_range_of_driver(outer, intermediate)
    key, between = intermediate.match_key, intermediate.between
    probe = make_probe(context, key, between, intermediate.place / "key")
    of_row = replace(context, reach=Reach.RECORDS, suggests=False)
    reference = of_row.evaluate(nearest.to) if nearest else None

    derives_per_row = _reads_current_row(outer, intermediate, intermediate.derivations)
    filters_per_row = _reads_current_row(outer, intermediate, intermediate.filter) or (
        outer.phase is Phase.DONORS
        and any(not v.qualifier for v in variables_in(intermediate.filter))
    )
    planner = outer.planner
    if derives_per_row:
        table = planner.table(intermediate.dataset)
    else:
        is_lazy = makes_calls(planner.spec, intermediate.derivations)
        when = any_row(context.frame, context.reached) if is_lazy else sql.TRUE
        table = planner.donors(intermediate, when)
        context.pass_on(context.let(table.first_fault))
    on_all_records = derives_per_row and _needs_every_record(intermediate, probe)
    candidates = Candidates(
        context,
        table,
        intermediate.dataset,
        probe,
        per_row=derives_per_row or filters_per_row or nearest is not None,
        match_later=on_all_records,
    )

    own = replace(candidates.scope, names=candidates.fields if intermediate.dataset == SELF else {})
    correlated = outer.records.keys() - own.records.keys()
    both = replace(own, records=outer.records | own.records, correlated=correlated)
    if derives_per_row:
        if context.reached != sql.TRUE:
            candidates.keep(context.reached)
        deriving = replace(both, phase=Phase.DONORS, names=candidates.fields)
        donors.derive_fields(intermediate, deriving, candidates.fields)
    if on_all_records:
        candidates.match_now()
    if filters_per_row and outer.phase is Phase.DONORS:
        both = replace(both, names=outer.names)
    candidates.drop_rows_without(reference)
    candidates.narrow(intermediate.filter, both if filters_per_row else own)
    return _choose(context, intermediate, candidates, own, reference)


def _choose(
    context: Context,
    intermediate: Intermediate,
    candidates: Candidates,
    scope: Scope,
    reference: Value | None,
) -> Chosen:
    """Choose among the narrowed candidates: one record, or one for each name of a pivot."""
    pivot, nearest = intermediate.pivot, intermediate.nearest
    names = pivots.checked_names(candidates, pivot).sort_keys if pivot else []
    if nearest and reference:
        order = _nearest_order(context, candidates, nearest, reference)
    else:
        order = keep_order(candidates, intermediate, scope, within=names)
    if pivot:
        return pivots.choose(context, candidates, intermediate, order)
    return candidates.choose(order, donors.exposed_fields(intermediate, candidates.fields))


def _with_columns(scope: Scope, intermediate: Intermediate) -> Scope:
    """Add the row's columns that the lookup reads by the domain. A donor has none (LOOKUP-16)."""
    spec = scope.planner.spec
    read = spec.read_by_domain([intermediate.filter, intermediate.derivations])
    if not read or scope.phase is Phase.DONORS:
        return scope
    columns = Record({name: scope.name(name) for name in read})
    return replace(scope, records={**scope.records, spec.domain: columns})


def _reads_current_row(outer: Scope, intermediate: Intermediate, part: object) -> bool:
    others = outer.records.keys() - {intermediate.dataset}
    return any(variable.qualifier in others for variable in variables_in(part))


def _needs_every_record(intermediate: Intermediate, probe: Probe) -> bool:
    """Return whether derivations run on all records, not only on those that match (LOOKUP-15)."""
    bounds = [name for name, _ in probe.between.bounds] if probe.between else []
    derived = intermediate.derivations or {}
    return any(name in derived for name in [*probe.keys, *bounds]) or spans_rows(derived)


def _nearest_order(
    context: Context, candidates: Candidates, nearest: Nearest, reference: Value
) -> list[str]:
    source = candidates.field(nearest.source)
    if source.is_undecided:
        context.require(reference, TEMPORALS, nearest.place / "to", "`to`")
        return [candidates.frame.row]
    if len(source.parts) != 1 or source.types[0] not in TEMPORALS:
        message = f"{nearest.source} must be a date or a datetime"
        raise nearest.reject("incompatible_input_type", "source", message)
    [(type_, moment)] = source.parts.items()
    target = context.require(reference, (type_,), nearest.place / "to", "`to`").part(type_)
    if nearest.unit not in UNITS[type_]:
        raise nearest.reject("value_not_permitted", "unit", f"a {type_} has no {nearest.unit}s")
    distance = f"abs({difference(type_, moment, target, nearest.unit).widened})"
    candidates.keep(source.is_present)
    return [distance, moment, candidates.frame.row]
