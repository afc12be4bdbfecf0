"""Plans a whole run, in the order of COLUMN-1."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from yamaa_adapters.duckdb.check.columns import completion_order, early_keys, has_window_key
from yamaa_adapters.duckdb.check.intermediates import record_relations
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.ordering import order_terms
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.program import Program, Watch
from yamaa_adapters.duckdb.compiler.relations import Fields, Frame, Measure, Step, Table
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.checks import ColumnCheck
from yamaa_adapters.duckdb.model.nodes import variables_in
from yamaa_adapters.duckdb.model.spec import SELF, Column, Spec
from yamaa_adapters.duckdb.model.submission import ColumnMetadata
from yamaa_adapters.duckdb.plan.assumed_inputs import assume_inputs
from yamaa_adapters.duckdb.plan.columns import Rows, complete, gather
from yamaa_adapters.duckdb.plan.csv_lines import csv_line
from yamaa_adapters.duckdb.plan.feedback import complete_together
from yamaa_adapters.duckdb.plan.inputs import read_input
from yamaa_adapters.duckdb.plan.planner import SpecPlanner
from yamaa_adapters.duckdb.plan.rows import rows_from_keys, rows_from_template
from yamaa_adapters.duckdb.plan.verifications import Verifier, verify_donors
from yamaa_adapters.duckdb.readers.stored import Input, Stored

# The sections of the report's check rows (CHECK-23).
_DONORS, _COMPLETED_ROWS, _COLUMNS, _DATASET = range(4)


@dataclass(frozen=True)
class Plan:
    program: Program
    records_read: dict[str, Measure]
    result: Step
    columns: Fields
    """The output's columns, in order."""
    order: list[str]
    csv_line: str | None
    """The column that holds each row as text, if the output is CSV."""
    compresses: bool
    """Whether a Parquet output is compressed."""


def plan(spec: Spec, inputs: Mapping[str, Input], files: Mapping[str, Stored]) -> Plan:
    planner = SpecPlanner(spec)
    for name, source in inputs.items():
        planner.tables[name] = read_input(planner, name, source, files[name])
    return _plan_from_inputs(planner)


def plan_without_data(spec: Spec, declared_types: Mapping[str, dict[str, str]]) -> Plan:
    """Plan the spec to find its faults. The plan reads no file, and cannot be executed."""
    planner = SpecPlanner(spec)
    assume_inputs(planner, declared_types)
    return _plan_from_inputs(planner)


def _plan_from_inputs(planner: Planner) -> Plan:
    spec, program = planner.spec, planner.program
    records_read = {name: Measure("count(*)", each.step) for name, each in planner.tables.items()}
    looked_up = record_relations(spec)
    for name, intermediate in spec.intermediate.items():
        if intermediate.builds_records or name in looked_up:
            planner.table(name)
    _verify_intermediates(planner, _DONORS)

    rows = _build_rows(planner)
    result = program.steps.add("result", "")
    verifier = Verifier(planner, rows, result)
    _complete_columns(planner, rows, verifier)

    verifier.keys.update({key: rows.names[key] for key in spec.keys})
    program.next_stage()
    verifier.verify_keys(may_repeat=bool(spec.rows) or has_window_key(spec))
    program.next_stage()
    for position, check in enumerate(spec.verifications or []):
        verifier.verify_dataset(check, (_DATASET, position))

    ordering = Context(rows.templates[0], "order", spec.output.place)
    order = [*order_terms(ordering, spec.output.order_by or []), rows.frame.row]
    columns = {str(name): rows.names[name] for name in spec.output.columns}
    if spec.output.missing:
        program.next_stage()
        verifier.verify_missing_text(columns, spec.output.missing)
    is_csv = paths.extension(spec.output.path) == ".csv"
    line = csv_line(rows.frame, columns, spec) if is_csv else None
    program.watches.append(Watch(_finish(rows.frame, result), verifier.keys))
    return Plan(
        program, records_read, result, columns, order, line, spec.release.compresses_parquet
    )


def _finish(frame: Frame, result: Step) -> Table:
    """Make `result` select the finished rows. Checks were planned on it while it was empty."""
    fault, last = frame.fault(), frame.snapshot()
    result.source, result.passes, result.stored = f"FROM {last.name}", (last,), True
    frame.head = result
    frame.settle()
    return Table(result, frame.row, {}, fault)


def _verify_intermediates(planner: Planner, section: int) -> None:
    for position, intermediate in enumerate(planner.spec.intermediate.values()):
        if intermediate.verifications and (intermediate.dataset == SELF) == (section != _DONORS):
            verify_donors(planner, intermediate, (section, position))


def _build_rows(planner: Planner) -> Rows:
    built = []
    for template in planner.spec.rows or []:
        built.append(rows_from_template(planner, template))
        planner.completed.append(built[-1].frame.table(built[-1].names))
        _verify_intermediates(planner, _COMPLETED_ROWS)
    return gather(built or [rows_from_keys(planner)])


def _derive_columns(planner: Planner, rows: Rows) -> Iterator[Column]:
    """Yield each column once it is complete, and those of a feedback group in declared order."""
    columns = planner.spec.column
    for name in early_keys(planner.spec):
        planner.program.next_stage()
        rows.names[name] = complete(rows, columns[name])
    for group in completion_order(planner.spec):
        planner.program.next_stage()
        if group.recalls:
            complete_together(rows, group)
            yield from (column for name, column in columns.items() if name in group.members)
        else:
            [name] = group.members
            if name not in rows.names:
                rows.names[name] = complete(rows, columns[name])
            yield columns[name]


def _complete_columns(planner: Planner, rows: Rows, verifier: Verifier) -> None:
    """Derive each column and then plan its checks. A check that reads a later column waits."""
    columns, waiting = planner.spec.column, []
    positions = {name: position for position, name in enumerate(columns)}
    for column in _derive_columns(planner, rows):
        position = positions[column.name]
        planner.program.next_stage()
        checks: list[ColumnCheck | ColumnMetadata] = [*(column.verifications or [])]
        is_binding = not planner.spec.is_reproduced
        checks += [column.submission] if column.submission and is_binding else []
        waiting += [(column, check, (_COLUMNS, position, at)) for at, check in enumerate(checks)]
        for entry in list(waiting):
            owner, check, rank = entry
            read = variables_in(check) if isinstance(check, ColumnCheck) else check.where_columns
            if all(name in rows.names or name not in columns for name in read):
                waiting.remove(entry)
                if isinstance(check, ColumnCheck):
                    verifier.verify_column(owner, check, rank)
                else:
                    verifier.verify_metadata(owner, rank)
