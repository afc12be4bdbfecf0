"""Writes a plan as SQL: its tables, the queries that decide how the run ends, and its output."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.program import STAGE_DIGITS, Offenders, Watch
from yamaa_adapters.duckdb.compiler.relations import Measure, Step
from yamaa_adapters.duckdb.compiler.sequential import SequentialStep
from yamaa_adapters.duckdb.compiler.values import SQL_TYPES
from yamaa_adapters.duckdb.emit.emitter import Emitter
from yamaa_adapters.duckdb.plan.dataset import Plan

_VERBATIM_CSV = (
    "FORMAT csv, HEADER true, QUOTE '', ESCAPE '', NEW_LINE E'\\n', "
    "COMPRESSION none, USE_TMP_FILE false"
)
_MEASURES_PER_QUERY = 100  # DuckDB's time grows with the square of a query's filtered aggregates


@dataclass(frozen=True)
class Statement:
    comment: str
    sql: str
    answers: list[Measure] | Watch | SequentialStep | None = None


class Script:
    def __init__(self, plan: Plan) -> None:
        self.plan, program = plan, plan.program
        self.column_facts = _column_facts(plan) if program.reporting else {}
        rows = f"{plan.result.name} ORDER BY {', '.join(plan.order)}"
        self._dataset = f"SELECT {_output_columns(plan)}\nFROM {rows}"
        watches = [watch for watch in program.watches if watch.table.fault != sql.NULL]
        self._questions = [*map(_watch, watches), *self._measures()]
        self._follow_ups = [offenders_query(check.offenders) for check in program.checks]
        self._follow_ups += [q.sql for q in self._questions if program.reporting]
        self._questions += [Statement(s.description, s.query(), s) for s in program.sequential]
        queries = [question.sql for question in self._questions]
        self._emitter = Emitter(program.steps, [*queries, self._dataset], self._follow_ups)

    def statements(self) -> Iterator[Statement]:
        """Yield each query as soon as its tables exist, and drop each table after its last use."""
        emitter, waiting = self._emitter, list(self._questions)
        tables = emitter.tables()
        kept = {
            t for query in [*self._follow_ups, self._dataset] for t in emitter.tables_read(query)
        }
        reads = {step: emitter.tables_read(emitter.select(step)) for step, _ in tables}
        needs = {question.sql: emitter.tables_read(question.sql) for question in waiting}
        made: set[Step] = set()
        dropped = set(kept)
        for step, statement in tables:
            yield Statement("", statement)
            made.add(step)
            del reads[step]
            for question in [question for question in waiting if needs[question.sql] <= made]:
                waiting.remove(question)
                yield Statement(
                    question.comment, emitter.with_steps(question.sql), question.answers
                )
            in_use = set().union(*reads.values(), *(needs[question.sql] for question in waiting))
            for unused in sorted(made - in_use - dropped, key=lambda table: table.name):
                dropped.add(unused)
                yield Statement("", f"DROP TABLE {unused.name}")

    def follow_up(self, query: str) -> str:
        return self._emitter.with_steps(query)

    def dataset(self) -> str:
        return self._emitter.with_steps(self._dataset)

    def write_dataset(self, path: Path | str) -> str:
        codec = "zstd" if self.plan.compresses else "uncompressed"
        options = _VERBATIM_CSV if self.plan.csv_line else f"FORMAT parquet, COMPRESSION {codec}"
        return f"COPY (\n{self.dataset()}\n) TO {sql.literal(str(path))} ({options})"

    def _measures(self) -> Iterator[Statement]:
        program = self.plan.program
        measures = [*self.plan.records_read.values(), *(c.offending for c in program.checks)]
        if program.reporting:
            measures += [measure for facts in self.column_facts.values() for measure in facts]
            measures += [c.answered.total for _, counts in program.handlers for c in counts]
            measures += [read.total for reads in program.reads.values() for read in reads]
            measures += [site.record[1] for site in program.sites if site.record]
            measures += [measure for pairs in program.text_orders.values() for measure in pairs]
            measures += [m for section in program.sections for m in (section.emitted, section.read)]
            for check in program.checks:
                measures += [
                    m for m in [check.total, *check.details.values()] if isinstance(m, Measure)
                ]
        by_step = defaultdict(list)
        for measure in measures:
            assert measure.step
            by_step[measure.step].append(measure)
        for step, of_step in by_step.items():
            for start in range(0, len(of_step), _MEASURES_PER_QUERY):
                together = of_step[start : start + _MEASURES_PER_QUERY]
                listed = ",\n    ".join(measure.sql for measure in together)
                yield Statement("Counts", f"SELECT\n    {listed}\nFROM {step.name}", together)


def offenders_query(offenders: Offenders) -> str:
    texts = [*(value.text for value in offenders.keys.values()), *offenders.extras.values()]
    listed = ", ".join(texts) or "NULL"
    rows = f"{offenders.step.name} WHERE {offenders.where}"
    return f"SELECT {listed} FROM {rows} ORDER BY {offenders.order}"


def _watch(watch: Watch) -> Statement:
    table = watch.table
    order = table.row if watch.stage else f"{table.fault}[:{STAGE_DIGITS}], {table.row}"
    listed = ", ".join([table.fault, table.row, *(value.text for value in watch.keys.values())])
    faulty = f"{table.step.name} WHERE {table.fault} IS NOT NULL"
    query = f"SELECT {listed}\nFROM {faulty} ORDER BY {order} LIMIT 1"
    return Statement("The first fault, if there is one, ends the run", query, watch)


def _column_facts(plan: Plan) -> dict[str, list[Measure]]:
    """Return each column's report measures: missing values, rows, and longest text length."""
    facts = {}
    for name, value in plan.columns.items():
        aggregates = [f"count(*) FILTER ({value.is_missing})", "count(*)"]
        if "str" in value.parts:
            aggregates.append(f"coalesce(max(length({value.text})), 0)")
        facts[name] = [Measure(aggregate, plan.result) for aggregate in aggregates]
    return facts


def _output_columns(plan: Plan) -> str:
    if plan.csv_line:
        # DuckDB renames a column that differs from another only in case, so the header is one name.
        return f'{plan.csv_line} AS "{",".join(plan.columns)}"'
    # Names in single quotes cannot be mistaken for steps.
    return ",\n    ".join(
        f"({part})::{SQL_TYPES[type_]} AS {sql.literal(name)}"
        for name, value in plan.columns.items()
        for type_, part in value.parts.items()
    )
