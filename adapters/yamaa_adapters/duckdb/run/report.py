"""Builds the run report (CHECK-22 to 25, COLUMN-14)."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any

from yamaa_adapters.duckdb.compiler.program import Check, JsonMeasure, Tally
from yamaa_adapters.duckdb.compiler.relations import ROWS_PER_TABLE, Measure
from yamaa_adapters.duckdb.compiler.values import NUMBERS
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.readers.formats import format_of
from yamaa_adapters.duckdb.readers.stored import Input, Stored
from yamaa_adapters.duckdb.run.execution import Execution, Failure

COLUMNS = {
    **dict.fromkeys(["ARTIFACT", "KIND", "SPEC_PATH", "NAME", "ID", "TARGET"], "str"),
    **dict.fromkeys(["RULE", "SEVERITY", "OUTCOME", "CONDITION"], "str"),
    **{"COUNT": "int", "TOTAL": "int", "KEYS": "str", "DETAILS": "str"},
}
Row = dict[str, Any]


def report_rows(
    spec: Spec,
    inputs: Mapping[str, Input],
    files: Mapping[str, Stored],
    rejection: Rejected | None,
    execution: Execution | None,
) -> list[Row]:
    """Return the report's rows. `execution` is None if the run failed while binding its inputs."""
    if rejection and rejection.phase == "ingest":
        execution = None
    rows = [
        _run(rejection, execution),
        *_inputs(spec, inputs, files, rejection),
        *_sections(spec, execution),
    ]
    if execution:
        rows += [
            *_handlers(execution),
            *([] if rejection else _columns(execution)),
            *_checks(execution),
            *([] if rejection else _text_orders(spec, execution)),
        ]
    defaults = {"ARTIFACT": artifact_name(spec), "DETAILS": "{}"}
    return [{name: (defaults | row).get(name) for name in COLUMNS} for row in rows]


def artifact_name(spec: Spec) -> str:
    return paths.respell(spec.output.path, spec.entry, spec.output.relative_to)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def _run(rejection: Rejected | None, execution: Execution | None) -> Row:
    row: Row = {"KIND": "run", "SPEC_PATH": "output"}
    if rejection:
        return row | {"OUTCOME": "failed", "CONDITION": rejection.condition}
    assert execution
    rows = next(iter(execution.script.column_facts.values()))[1]
    return row | {"OUTCOME": "succeeded", "COUNT": execution.measured[rows]}


def _inputs(
    spec: Spec, inputs: Mapping[str, Input], files: Mapping[str, Stored], rejection: Rejected | None
) -> Iterator[Row]:
    reached = bool(inputs)
    for name, dataset in spec.input.items():
        fails = rejection and rejection.phase == "ingest" and rejection.place == dataset.place
        size = inputs[name].path.stat().st_size if reached else None
        details = {"bytes": size, "path": dataset.path, "profile": format_of(dataset).profile}
        reached = reached and name in files and not fails
        yield {
            "KIND": "input",
            "SPEC_PATH": f"input.{name}",
            "NAME": name,
            "COUNT": files[name].records if reached else None,
            "DETAILS": _json(details | ({"schema": dataset.schema} if dataset.schema else {})),
        }


def _sections(spec: Spec, execution: Execution | None) -> Iterator[Row]:
    declared = [(t.place.path, spec.driver_of(t)) for t in spec.rows or []]
    for position, (path, driver) in enumerate(declared or [("base", spec.default_driver)]):
        row: Row = {"KIND": "rows", "SPEC_PATH": path, "NAME": driver}
        if execution:
            section = execution.script.plan.program.sections[position]
            if not execution.failure or execution.failure.stage > section.stage:
                row["COUNT"] = execution.measured[section.emitted]
                row["TOTAL"] = execution.measured[section.read]
        yield row


def _handlers(execution: Execution) -> list[Row]:
    rows: dict[str, Row] = {}
    program = execution.script.plan.program
    unread = _unread_donors(execution)
    for rank, counts in sorted(program.handlers, key=lambda ranked: ranked[0]):
        for count in counts:
            fields = {"NAME": count.name, "TARGET": count.target, "RULE": count.rule, "COUNT": 0}
            row = rows.setdefault(
                count.path, {"KIND": "handler", "SPEC_PATH": count.path, **fields}
            )
            if (donors := _counted_in(rank)) not in unread:
                row["COUNT"] += _reached(execution, count.answered, of_donors=donors > 0)
    return list(rows.values())


def _counted_in(rank: tuple[int, ...]) -> int:
    """Return the rank of the intermediate whose donors a handler counts, or 0 if it counts rows.

    A lookup's key expression is listed with the dataset's handlers, even where a donor reads it.
    So its rank has a third part, which names the reader.
    """
    listed_with, _, *reader = rank
    return reader[0] if reader else listed_with


def _unread_donors(execution: Execution) -> set[int]:
    """Return the ranks of the intermediates that no row read, and so never built (COLUMN-14)."""
    reads = execution.script.plan.program.reads
    return {
        rank
        for rank in reads
        if not any(_reached(execution, read, of_donors=True) for read in reads[rank])
    }


def _reached(execution: Execution, tally: Tally, *, of_donors: bool) -> int:
    """Return how much of a tally came before the failure, if any (COLUMN-5, LOOKUP-15).

    Donors are all built at once, unless they are derived for each row.
    """
    failure, program = execution.failure, execution.script.plan.program
    if failure and tally.stage > failure.stage:
        return 0
    is_whole = of_donors and not tally.per_row
    if not failure or tally.stage < failure.stage or failure.site is None or is_whole:
        return execution.measured[tally.total]

    row = failure.row
    if failure.stage <= program.sections[-1].stage:
        row %= ROWS_PER_TABLE  # until the templates' rows are stacked, each numbers its own
    position, end = tally.row, str(row)
    column, first = program.sites[failure.site].record or (None, None)
    if first and column == tally.record:
        position, end = f"({tally.row}, {column})", f"({row}, {execution.measured[first]})"
    before = f"{position} {'<=' if tally.site <= failure.site else '<'} {end}"
    assert tally.total.step
    query = f"SELECT {tally.total.sql} FROM {tally.total.step.name} WHERE {before}"
    return int(execution.database.query(execution.script.follow_up(query))[0][0])


def _columns(execution: Execution) -> Iterator[Row]:
    for name, facts in execution.script.column_facts.items():
        missing, total, *longest = map(execution.measured.__getitem__, facts)
        details = _json({"max_length": longest[0]} if longest else {})
        row = {"NAME": name, "COUNT": missing, "TOTAL": total, "DETAILS": details}
        yield {"KIND": "column", "SPEC_PATH": f"columns.{name}", **row}


def _checks(execution: Execution) -> Iterator[Row]:
    evaluated = {
        check.rank: check  # a check of SELF is repeated, and the last one counts
        for check in execution.script.plan.program.checks
        if check.rank and _has_outcome(check, execution.failure)
    }
    for _, check in sorted(evaluated.items()):
        offending = execution.measured[check.offending]
        yield {
            "KIND": "check",
            "SPEC_PATH": check.place.path,
            "NAME": check.name,
            "ID": check.id,
            "TARGET": check.target,
            "RULE": check.rule,
            "SEVERITY": check.severity,
            "OUTCOME": "held",
            "COUNT": offending,
            "TOTAL": execution.measured[check.total],
        } | (_violation(execution, check) if offending else {})


def _text_orders(spec: Spec, execution: Execution) -> Iterator[Row]:
    """Yield a warning for each place where text order decided between two dates (CHECK-27)."""
    lookups = spec.intermediates or []
    unread = tuple(f"{lookups[rank - 1].place.path}." for rank in _unread_donors(execution))
    for path, measures in sorted(execution.script.plan.program.text_orders.items()):
        pairs = [str(pair) for pair in map(execution.measured.get, measures) if pair]
        if pairs and not path.startswith(unread):
            shorter, longer = min(pairs).split()
            yield {
                "KIND": "check",
                "SPEC_PATH": path,
                "NAME": "text_date_order",
                "RULE": "CHECK-27",
                "SEVERITY": "warning",
                "OUTCOME": "violated",
                "CONDITION": "text_date_order",
                "COUNT": 1,
                "TOTAL": 1,
                "KEYS": "[{}]",
                "DETAILS": _json({"shorter": shorter, "longer": longer}),
            }


def _has_outcome(check: Check, failure: Failure | None) -> bool:
    """Return whether a check ran. A violation lets its stage finish; a row's fault stops it."""
    if failure is None or check.stage != failure.stage:
        return failure is None or check.stage < failure.stage
    return failure.site is None or check.site <= failure.site


def _violation(execution: Execution, check: Check) -> Row:
    keys, found = check.offenders.keys, execution.offenders(check)

    def as_object(texts: tuple[Any, ...]) -> str:
        # A number keeps the language's own spelling, which `json` would change.
        members = {
            name: text if text and set(value.parts) <= set(NUMBERS) else _json(text)
            for (name, value), text in zip(keys.items(), texts, strict=False)
        }
        return _object(members)

    details = {
        name: execution.measured[fact] if isinstance(fact, Measure) else fact
        for name, fact in check.details.items()
    }
    for position, name in enumerate(check.offenders.extras, start=len(keys)):
        figures = [row[position] for row in found]
        details |= {f"{name}s": figures} if keys else {name: figures[0]}
    listed = "[" + ",".join(map(as_object, found)) + "]"
    return {
        "OUTCOME": "violated",
        "CONDITION": check.condition,
        "KEYS": listed,
        "DETAILS": _object(
            {
                name: fact if isinstance(check.details.get(name), JsonMeasure) else _json(fact)
                for name, fact in details.items()
            }
        ),
    }


def _object(members: Mapping[str, object]) -> str:
    """Return a JSON object of members that are already JSON text."""
    return "{" + ",".join(f"{_json(name)}:{members[name]}" for name in sorted(members)) + "}"
