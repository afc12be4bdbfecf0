"""Builds the rows: from row templates, or from the keys of the base records (ROW-1 to 9)."""

from __future__ import annotations

from dataclasses import replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.check.columns import early_keys, has_window_key
from yamaa_adapters.duckdb.check.dependencies import columns_read, dependency_order, row_derivations
from yamaa_adapters.duckdb.compiler.context import Context, Reach, evaluating
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.ordering import group_by, group_keys
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.program import Section
from yamaa_adapters.duckdb.compiler.relations import Frame, Measure
from yamaa_adapters.duckdb.compiler.scopes import Origin, Phase, Record, Scope
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import variables_in, walk
from yamaa_adapters.duckdb.model.spec import Derivation, RowTemplate
from yamaa_adapters.duckdb.operations.windows import WindowOperation
from yamaa_adapters.duckdb.plan.key_merge import merge_by_key


def derive(scope: Scope, name: str, derivation: Derivation, reached: str = sql.TRUE) -> Value:
    """Return a column's value on a scope's rows: evaluated, converted and handled (COLUMN-8)."""
    column = scope.planner.spec.column[name]
    context = Context(
        scope,
        hint=name,
        place=derivation.place,
        target=name,
        reached=reached,
        rank=(0, 0),
        column_level=scope.phase is Phase.COLUMNS,
    )
    with evaluating(context, scope.planner.program.stage):
        value = context.evaluate(derivation.value)
        return context.convert(value, column.type, derivation.unconvertible)


def rows_from_template(planner: Planner, template: RowTemplate) -> Scope:
    """Build a template's rows. The scope's `names` are the columns that the template derives."""
    spec, program = planner.spec, planner.program
    driver = spec.driver_of(template)
    assert driver
    scope = _driver_rows(planner, template, driver)
    derivations = row_derivations(spec, template)
    read = {name: columns_read(spec, d, driver, in_rows=True) for name, d in derivations.items()}
    order = dependency_order(read, {name: d.place for name, d in derivations.items()})

    # What reads a window is derived after the filter (ROW-3), with exceptions for groups (ROW-4).
    late: list[str] = []
    for name in order:
        has_window = any(isinstance(part, WindowOperation) for part in walk(derivations[name]))
        if has_window or any(other in late for other in read[name]):
            late.append(name)
    if template.group_by and not _filters_before_windows(planner, template, late):
        late = []

    program.next_stage()
    first_site = len(program.sites)
    for name in order:
        if name not in late:
            scope.names[name] = derive(scope, name, derivations[name])
    if template.filter:
        advice = f"{template.filter.place.path} runs only after the row's derivations"
        program.sites[first_site:] = (replace(s, advice=advice) for s in program.sites[first_site:])
        _filter(scope, template)
    for name in late:
        program.next_stage()
        scope.names[name] = derive(scope, name, derivations[name])
    _count_rows(scope)
    return scope


def rows_from_keys(planner: Planner) -> Scope:
    """Build the base's rows. The scope's `names` are the keys, unless a key uses a window."""
    spec, driver = planner.spec, planner.spec.default_driver
    assert driver
    frame, fields = planner.table(driver).scan(planner.program.steps, driver)
    scope = Scope(planner, frame, Phase.COLUMNS, records={driver: Record(fields)}, driver=driver)
    if spec.filter:
        context = Context(scope, "filter", spec.filter.place, reach=Reach.RECORDS)
        with evaluating(context, planner.program.next_stage()):
            kept = holds(context, spec.filter)
        frame.keep(kept, "filtered")
    if not has_window_key(spec):
        planner.program.next_stage()
        for name in early_keys(spec):
            derivation = spec.column[name].derivation
            assert derivation
            scope.names[name] = derive(scope, name, derivation)
        scope = merge_by_key(scope, fields)
    _count_rows(scope)
    return scope


def _driver_rows(planner: Planner, template: RowTemplate, driver: str) -> Scope:
    steps, table = planner.program.steps, planner.table(driver)
    frame, fields = table.scan(steps, driver)
    if not template.group_by:
        return Scope(planner, frame, Phase.ROWS, {}, {driver: Record(fields)}, driver)

    by = {variable.name: Record(fields).field(variable) for variable in template.group_by}
    source = f"FROM {frame.settle().name} {group_by(group_keys(list(by.values())))}"
    step = steps.add(f"{template.id}_groups", source)

    def shared(value: Value) -> Value:
        """Pick the group's first value: equal ones may differ in precision or a zero's sign."""
        may_differ = value.precision != sql.NULL or "float" in value.parts
        pick = f"arg_min_null({{}}, {frame.row})" if may_differ else "any_value({})"
        return value.map(pick.format)

    keys = {name: steps.carry(step, f"{driver}_{name}", shared(v)) for name, v in by.items()}
    groups = Frame(steps, step, [steps.define(step, "first_row", f"min({frame.row})")])
    record = Record(keys, ungrouped=fields.keys() - keys)
    return Scope(
        planner, groups, Phase.ROWS, {}, {driver: record}, driver, tuple(keys), Origin(table, keys)
    )


def _filters_before_windows(planner: Planner, grouped: RowTemplate, windowed: list[str]) -> bool:
    reads_window = any(variable in windowed for variable in variables_in(grouped.filter))
    return planner.spec.release.filters_groups_before_windows and not reads_window


def _filter(scope: Scope, template: RowTemplate) -> None:
    assert template.filter
    for variable in variables_in(template.filter):
        if variable not in scope.names and (template.group_by or not variable.qualifier):
            message = f"the filter cannot read {variable}, which this template lacks at that point"
            raise Rejected("phase_boundary", variable.place, message)
    context = Context(scope, f"{template.id}_filter", template.filter.place)
    with evaluating(context, scope.planner.program.stage):
        kept = holds(context, template.filter)
    scope.frame.keep(kept, f"{template.id}_filtered")


def _count_rows(scope: Scope) -> None:
    program, driver = scope.planner.program, scope.driver
    assert driver
    if program.reporting:
        read = Measure("count(*)", scope.planner.table(driver).step)
        emitted = scope.frame.measure("count(*)")
        program.sections.append(Section(program.stage, emitted, read))
