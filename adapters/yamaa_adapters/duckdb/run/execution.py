"""Stage 5, execute: runs a script, and works out from its results how the run ended."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from yamaa_adapters.duckdb.compiler.program import Check, Program, Watch
from yamaa_adapters.duckdb.compiler.relations import ROWS_PER_TABLE, Measure
from yamaa_adapters.duckdb.compiler.sequential import SequentialStep
from yamaa_adapters.duckdb.emit.script import Script, offenders_query
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.run.sequential import run_in_order


@dataclass(frozen=True)
class Failure:
    stage: int
    rejection: Rejected
    row: int = 0
    site: int | None = None
    """None if the failure is a check's and not a row's."""


@dataclass
class Execution:
    database: Database
    script: Script
    measured: dict[Measure, int] = field(default_factory=dict)
    failure: Failure | None = None

    def offenders(self, check: Check, limit: int | None = None) -> list[tuple[Any, ...]]:
        query = offenders_query(check.offenders) + (f" LIMIT {limit}" if limit else "")
        return self.database.query(self.script.follow_up(query))


def run_spec_checks(database: Database, program: Program) -> None:
    for condition, rejection in program.spec_checks:
        if database.query(f"SELECT {condition}")[0][0]:
            raise rejection


def execute(database: Database, script: Script) -> Execution:
    program, execution = script.plan.program, Execution(database, script)
    run_spec_checks(database, program)

    for name, (_, table) in program.decoded.items():
        database.register(name.strip('"'), table)
    failures = [Failure(stage, rejection) for stage, rejection in program.known_failures.items()]
    for statement in script.statements():
        if isinstance(statement.answers, SequentialStep):
            run_in_order(database, statement.answers)
            continue
        rows = database.query(statement.sql)
        if isinstance(statement.answers, Watch):
            failures += [_fault(script, statement.answers, *row) for row in rows]
        elif statement.answers:
            execution.measured.update(zip(statement.answers, rows[0], strict=True))

    for gap in (c for c in program.checks if c.gap and execution.measured[c.offending]):
        raise Unsupported(gap.place, str(gap.gap))
    violated = (
        c for c in program.checks if c.severity == "error" and execution.measured[c.offending]
    )
    if check := next(violated, None):
        failures.append(Failure(check.stage, _violation(execution, check)))
    execution.failure = min(failures, key=lambda failure: failure.stage, default=None)
    if execution.failure and execution.failure.site in program.limits:
        raise program.limits[execution.failure.site]
    return execution


def _fault(script: Script, watch: Watch, fault: str, row: int, *keys: str | None) -> Failure:
    staged = f"{watch.stage} {fault}" if watch.stage else fault
    stage, number, _condition, value = staged.split(" ", 3)
    site = script.plan.program.sites[int(number)]
    where = _keys(watch.keys, keys) if keys else f"in row {row % ROWS_PER_TABLE + 1} of its dataset"
    quoted = f": {value[:200]!r}" if value else ""
    message = f"{site.message}{quoted}, {where}" + (f"; {site.advice}" if site.advice else "")
    rejection = Rejected(site.condition, site.place, message, site.phase)
    return Failure(int(stage), rejection, row, int(number))


def _violation(execution: Execution, check: Check) -> Rejected:
    [first] = execution.offenders(check, limit=1)
    count = execution.measured[check.offending]
    message = check.condition.replace("_", " ")
    if check.name == "unique" or check.condition == "duplicate_key":
        repeating = f"{count} combination(s) of values repeat"
        message += f": {repeating}, first {_keys(check.offenders.keys, first)}"
    elif check.offenders.keys:
        message += f" {count} time(s), first {_keys(check.offenders.keys, first)}"
    return Rejected(check.condition, check.place, message, check.phase)


def _keys(names: Iterable[str], texts: tuple[Any, ...]) -> str:
    pairs = zip(names, texts, strict=False)
    return "at " + ", ".join(
        f"{name}={'(missing)' if text is None else repr(text)}" for name, text in pairs
    )
