"""Reads one variable: a column, a field of the driver, or a field that a lookup selects."""

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.candidates import Candidates, Probe
from yamaa_adapters.duckdb.compiler.context import Context, Reach
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.relations import Chosen
from yamaa_adapters.duckdb.compiler.scopes import Origin, Phase, Record, unknown
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import Constant, Variable
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.plan import lookups


def read(context: Context, binding: Binding) -> Value:
    variable, scope = binding.variable, context.scope
    qualifier, spec = variable.qualifier, scope.planner.spec

    if qualifier is None:
        value = _bare(context, variable)
        _refuse(binding, "between", "require_match", "filter")
        _refuse_idle(context, binding)
        return value

    if qualifier in scope.records and Reach.RECORDS in context.reach:
        _refuse(binding, "between", "require_match")
        return _own_field(context, binding, scope.records[qualifier])

    intermediate = spec.intermediate.get(qualifier)
    if intermediate and not intermediate.builds_records and Reach.LOOKUPS in context.reach:
        _refuse(binding, "between", "require_match", "filter")
        _refuse_idle(context, binding)
        chosen = lookups.select(context, intermediate)
        absent, required = intermediate.absent, intermediate.require_match
        return _answer(context, variable, chosen, intermediate.selects, absent, required)

    dataset = spec.dataset(qualifier)
    if (intermediate or dataset) and Reach.JOINS in context.reach:
        chosen = lookups.join(context, binding)
        required = binding.require_match or bool(
            dataset and dataset.require_match and not binding.absent
        )
        return _answer(context, variable, chosen, bool(binding.keep), binding.absent, required)

    if intermediate and not intermediate.builds_records and intermediate.key:
        message = f"{variable} cannot be read here; copy it to a column or a derived field first"
        raise Rejected("unknown_field", variable.place, message)
    raise unknown(variable)


def _refuse(binding: Binding, *fields: str) -> None:
    for field in fields:
        if getattr(binding, field):
            message = f"{binding.variable} reaches no records for `{field}` to apply to"
            raise binding.reject("prohibited_construct", field, message)


def _refuse_idle(context: Context, binding: Binding, *, may_select: bool = False) -> None:
    """Reject `keep` and `absent` where they can have no effect (LOOKUP-10, LOOKUP-24)."""
    if context.release.refuses_idle_selection:
        if binding.keep and not may_select:
            message = f"{binding.variable} has one value here; remove `order_by` and `keep`"
            raise binding.reject("prohibited_construct", "order_by", message)
        if binding.absent and not binding.filter:
            message = f"this read of {binding.variable} seeks no record; remove `absent`"
            raise binding.reject("prohibited_construct", "absent", message)


def _bare(context: Context, variable: Variable) -> Value:
    scope = context.scope
    is_known = variable in scope.names or variable in scope.planner.spec.column
    if not is_known and scope.phase in (Phase.ROWS, Phase.COLUMNS) and context.suggests:
        for qualifier, record in scope.records.items():
            if variable in record.fields or variable in record.ungrouped:
                message = f"{variable} is no column; write {qualifier}.{variable}"
                raise Rejected("unresolvable_name", variable.place, message)
    return scope.name(variable)


def _own_field(context: Context, binding: Binding, record: Record) -> Value:
    variable, scope = binding.variable, context.scope
    if scope.grouped:
        _refuse(binding, "filter")
    origin = None if scope.grouped else scope.origin
    _refuse_idle(context, binding, may_select=origin is not None)
    value = record.field(variable)
    context.pass_on(record.faults.get(variable.name, sql.NULL))
    if origin and (binding.filter or binding.keep):
        value, kept = _among_own_records(context, binding, origin)
    elif binding.filter:
        kept = holds(context.within(Reach.RECORDS), binding.filter)
        value = Value.choose([(kept, value)])
    else:
        _require_one_value(context, variable, record.conflicts.get(variable.name, sql.FALSE))
        return value
    if binding.filter and (binding.absent or context.release.counts_default_absent_of_own_records):
        return context.or_else(value, sql.not_true(kept), binding.absent, "absent", "LOOKUP-24")
    return value


def _among_own_records(context: Context, binding: Binding, origin: Origin) -> tuple[Value, str]:
    """Read from the records that share the row's keys, ignoring missing values (COLUMN-12).

    Also return the condition that the filter keeps a record, even one whose value is missing.
    """
    variable = binding.variable
    probe = Probe(origin.keys, variable.place, missing_matches=True)
    candidates = Candidates(context, origin.table, variable.qualifier or "", probe)
    candidates.narrow(binding.filter)
    value = candidates.fields[variable.name]
    [part] = value.parts.values() or [sql.NULL]  # an undecided field has none
    facts = [Value.of("bool", "count(*) > 0"), Value.of("bool", f"min({part}) <> max({part})")]
    if not binding.keep:
        first = f"arg_min_null({{}}, {candidates.frame.row}) FILTER ({value.is_present})"
        result, kept, differ = candidates.reduce([value.map(first.format), *facts])
        _require_one_value(context, variable, differ.part("bool"))
        return result, kept.part("bool")

    has_record = sql.TRUE
    if binding.filter or context.scope.planner.program.reporting:
        has_record, several = (fact.part("bool") for fact in candidates.reduce(facts))
        context.count(several, "multiple_matches", rule="LOOKUP-10")  # equal values are one value
    candidates.keep(value.is_present)
    chosen = candidates.choose(lookups.keep_order(candidates, binding))
    context.pass_on(chosen.fault)
    return chosen.fields[variable.name], has_record


def _require_one_value(context: Context, variable: Variable, conflict: str) -> None:
    message = f"the records that share this row's keys differ in {variable}"
    context.fail(conflict, "multiple_values_per_key", "derivation", message)


def _answer(
    context: Context,
    variable: Variable,
    chosen: Chosen,
    selects: bool,
    absent: Constant | None,
    required: bool,
) -> Value:
    """Return the chosen field with handlers applied: the last step (LOOKUP-10, LOOKUP-24)."""
    if variable.name not in chosen.fields:
        raise unknown(variable, chosen.fields)
    value = chosen.fields[variable.name]
    matches = chosen.matches[variable.name]
    several, none = f"{matches} > 1", f"{matches} IS NULL"
    context.pass_on(chosen.fault)
    if selects:
        context.count(several, "multiple_matches", rule="LOOKUP-10")
    else:
        message = f"several records of {variable.qualifier} match; add `order_by` and `keep`"
        context.fail(several, "multiple_matches", "join", message)
    if required:
        context.fail(none, "unmatched_key", "join", f"no record of {variable.qualifier} matches")
        return value
    return context.or_else(value, none, absent, "absent", rule="LOOKUP-24")
