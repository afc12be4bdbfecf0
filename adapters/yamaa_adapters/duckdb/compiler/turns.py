"""Schedules a Python task to run after all earlier work, and only if none of that failed."""

from collections import defaultdict
from collections.abc import Iterator

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.program import STAGE_DIGITS, Program
from yamaa_adapters.duckdb.compiler.relations import Frame, Step
from yamaa_adapters.duckdb.compiler.sequential import Outcome, SequentialStep, Task


def in_turn(context: Context, task: Task) -> Outcome:
    """Perform the task on the rows that reach it, in order, until one fails.

    The tasks of one pass over the rows share a step if they can, so that all tasks run on one
    row before any runs on the next.
    """
    planner, frame = context.scope.planner, context.frame
    step = planner.program.open_steps.get(context.sweep)
    if step is None or not step.is_open:
        fault = frame.fault()
        gate = sql.all_of(*_no_earlier_failure(planner))
        step = SequentialStep(frame, context.hint, frame.identity, gate)
        planner.program.sequential.append(step)
        planner.program.open_steps[context.sweep] = step
        step.stop_at([] if fault == sql.NULL else [f"{fault} IS NOT NULL"])
    step.stop_at(when for when, _ in context.faults)
    return step.add(context.reached, task)


def any_row(frame: Frame, condition: str) -> str:
    return f"EXISTS (SELECT 1 FROM {frame.snapshot().name} WHERE {condition})"


def _no_earlier_failure(planner: Planner) -> Iterator[str]:
    """Yield conditions that are all true if the run gets as far as the current stage."""
    program = planner.program
    if program.known_failures:
        yield sql.FALSE
    for table in [*(watch.table for watch in program.watches), *planner.completed]:
        if table.fault != sql.NULL:
            yield f"{table.first_fault} IS NULL"
    rows = program.deriving
    if rows and (fault := rows.fault()) != sql.NULL:
        yield sql.not_true(any_row(rows, f"{fault} < '{program.stage:0{STAGE_DIGITS}}'"))
    yield from _checks_hold(program, rows)


def _checks_hold(program: Program, rows: Frame | None) -> Iterator[str]:
    """Yield conditions that the earlier checks hold, on the rows as they are at this stage."""
    violations = defaultdict(list)
    for check in program.checks:
        step = check.offending.step
        if step and check.severity == "error" and check.stage < program.stage:
            violations[step].append(f"{check.offending.sql} > 0")
    for step, conditions in violations.items():
        checked = rows.snapshot() if rows and not step.source else step
        if _is_finished(program, checked):
            yield sql.not_true(f"(SELECT {sql.any_of(*conditions)} FROM {checked.name})")


def _is_finished(program: Program, step: Step) -> bool:
    """Return whether the step and all that it reads have been planned."""
    steps, found = program.steps.by_name, [step]
    for each in found:  # grows as sources are followed
        found += {steps[name] for name in sql.mentions(each.source) if name in steps} - {*found}
    return all(each.source for each in found)
