"""Turns verifications and the rules for keys into checks (CHECK-5 to 14, OUTPUT-3)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import patterns
from yamaa_adapters.duckdb.compiler.context import Context, Reach, evaluating
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.ordering import group_by, group_keys, over
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.program import Check, Offenders
from yamaa_adapters.duckdb.compiler.relations import Fields, Measure, Step, Steps
from yamaa_adapters.duckdb.compiler.scopes import Record
from yamaa_adapters.duckdb.compiler.values import NUMBERS, Value, compare, conversion_fails, convert
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model import checks
from yamaa_adapters.duckdb.model.formulas import Predicate
from yamaa_adapters.duckdb.model.nodes import Constant, Keyworded, Variable
from yamaa_adapters.duckdb.model.spec import Column, Intermediate
from yamaa_adapters.duckdb.plan import donors
from yamaa_adapters.duckdb.plan.columns import Rows
from yamaa_adapters.duckdb.plan.submission import ImpliedChecks

_CONDITIONS = {
    "not_missing": ("not_missing_failed", "CHECK-5"),
    "allowed_values": ("allowed_values_failed", "CHECK-6"),
    "range": ("range_failed", "CHECK-7"),
    "max_length": ("length_failed", "CHECK-8"),
    "matches": ("matches_failed", "CHECK-9"),
    "unique": ("unique_failed", "CHECK-10"),
    "all_or_none": ("all_or_none_failed", "CHECK-11"),
    "assert": ("assert_failed", "CHECK-12"),
    "row_count": ("row_count_failed", "CHECK-13"),
}
_Findings = tuple[Measure, Measure, Offenders, dict[str, Any]]
"""How many units offend, how many there are, which they are, and the report's details."""


class Verifier:
    """Plans checks on `result`, the step that will hold the finished rows."""

    def __init__(self, planner: Planner, rows: Rows, result: Step) -> None:
        self._planner, self._rows, self._result = planner, rows, result
        self._steps = planner.program.steps
        self.keys: Fields = {}
        """Filled in once the keys are complete."""

    def verify_column(
        self, column: Column, check: checks.ColumnCheck, rank: tuple[int, ...]
    ) -> None:
        value, details = self._rows.names[column.name], {"column": str(column.name)}
        if isinstance(check, checks.NotMissing):
            findings = self._not_missing(check, value, details)
        else:
            more = {"max": check.max} if isinstance(check, checks.MaxLength) else {}
            passes = self._passes(check, value, column)
            findings = self._rowwise(
                sql.all_of(value.is_present, sql.not_true(passes)), details | more
            )
        self._planner.program.checks.append(
            _check(self._planner, check, findings, rank, column.name)
        )

    def verify_metadata(self, column: Column, rank: tuple[int, ...]) -> None:
        implied = ImpliedChecks(self._planner, self._rows, self._result, self.keys, column)
        for position, check in enumerate(implied):
            ranked = check if check.gap else replace(check, rank=(*rank, position))
            self._planner.program.checks.append(ranked)

    def verify_dataset(self, check: checks.DatasetCheck, rank: tuple[int, ...]) -> None:
        match check:
            case checks.Unique():
                details = {"columns": list(map(str, check.columns))}
                findings = self._unique(self._columns(check.columns), details)
            case checks.AllOrNone():
                values = self._columns(check.columns).values()
                some = sql.any_of(*(value.is_present for value in values))
                findings = self._rowwise(
                    sql.all_of(some, sql.any_of(*(v.is_missing for v in values)))
                )
            case checks.Assert():
                applies, holding = self._holds(check.when), self._holds(check.require)
                findings = self._rowwise(sql.all_of(applies, sql.not_true(holding)))
            case _:
                assert isinstance(check, checks.RowCount)
                findings = self._row_count(check)
        self._planner.program.checks.append(_check(self._planner, check, findings, rank))

    def verify_keys(self, *, may_repeat: bool) -> None:
        program, place = self._planner.program, self._planner.spec.place / "keys"
        found = {
            "missing_key": self._rowwise(sql.any_of(*(k.is_missing for k in self.keys.values())))
        }
        if may_repeat:
            found["duplicate_key"] = self._unique(self.keys, {})
        for condition, findings in found.items():
            check = Check(place, "keys", condition, "OUTPUT-3", program.stage, *findings)
            program.checks.append(replace(check, phase="output"))

    def verify_missing_text(self, columns: Fields, text: str) -> None:
        """Refuse a value that the file could not tell from a missing one (CSV-17)."""
        program, place = self._planner.program, self._planner.spec.output.place / "missing"
        for name, value in columns.items():
            if "str" in value.parts:
                findings = self._rowwise(f"{value.part('str')} = {sql.literal(text)}")
                condition, stage = "missing_text_collision", program.stage
                check = Check(place / name, "missing", condition, "CSV-17", stage, *findings)
                program.checks.append(replace(check, phase="output"))

    def _columns(self, variables: Sequence[Variable]) -> Fields:
        return {variable: Record(self._rows.names).field(_bare(variable)) for variable in variables}

    def _holds(self, predicate: Predicate | None, reach: Reach = Reach.LOOKUPS) -> str:
        if predicate is None:
            return sql.TRUE
        branches = []
        for reached, scope in self._rows.scopes(range(len(self._rows.templates))):
            context = Context(
                scope, "check", predicate.place, reach=reach, reached=reached, suggests=False
            )
            with evaluating(context, self._planner.program.stage):
                branches.append((reached, holds(context, predicate)))
        return sql.case(branches)

    def _rowwise(self, offends: str, details: dict[str, Any] | None = None) -> _Findings:
        offenders = Offenders(self._result, offends, self._rows.frame.row, self.keys)
        return self._count(offends), self._count(sql.TRUE), offenders, details or {}

    def _count(self, condition: str) -> Measure:
        return Measure(f"count(*) FILTER ({condition})", self._result)

    def _not_missing(
        self, check: checks.NotMissing, value: Value, details: dict[str, Any]
    ) -> _Findings:
        checked = self._holds(check.when, Reach(0))
        missing, total, offenders, _ = self._rowwise(sql.all_of(checked, value.is_missing))
        if check.max_fraction is None:
            return missing, total, offenders, details
        denominator = self._count(checked)
        too_many = f"share({missing.sql}, {denominator.sql}) > {sql.literal(check.max_fraction)}"
        offending = Measure(sql.case([(too_many, missing.sql)], "0"), self._result)
        return offending, total, offenders, details | {"denominator": denominator}

    def _passes(self, check: checks.ColumnCheck, value: Value, column: Column) -> str:
        if isinstance(check, checks.AllowedValues):
            check.ensure(bool(check.values), "list at least one value")
            allowed = [self._allowed(constant, column) for constant in check.values]
            return f"{value.part(column.type)} IN ({', '.join(allowed)})"
        if isinstance(check, checks.Range):
            check.ensure(column.type in NUMBERS, "a range is for a numeric column")
            bounds = [(">=", check.min), ("<=", check.max)]
            return sql.all_of(
                *(compare(value, o, Value.literal(b)) for o, b in bounds if b is not None)
            )
        check.ensure(column.type == "str", "this check is for a str column")
        if isinstance(check, checks.MaxLength):
            return f"length({value.part('str')}) <= {check.max}"
        assert isinstance(check, checks.Matches)
        return patterns.contains(value.part("str"), check.pattern.regex)

    def _allowed(self, constant: Constant, column: Column) -> str:
        written = Value.literal(constant.value)
        if not written.parts:
            message = "leave null out, since a missing value always passes"
            raise Rejected("invalid_declaration", constant.place, message)
        release = self._planner.spec.release
        converted = convert(written, column.type, release)
        if (fails := conversion_fails(written, converted, release)) != sql.FALSE:
            message = f"{constant.value!r} is no {column.type}"
            rejection = Rejected("invalid_declaration", constant.place, message)
            self._planner.program.spec_checks.append((fails, rejection))
        return converted.part(column.type)

    def _unique(self, columns: Fields, details: dict[str, Any]) -> _Findings:
        """Count the repeated combinations, and list all rows of each one in turn (CHECK-24)."""
        groups, size = _groups(self._steps, self._result, columns)
        keys = group_keys(list(columns.values()))
        same = [f"{k} IS NOT DISTINCT FROM {self._steps.define(groups, 'key', k)}" for k in keys]
        repeated = sql.all_of(f"{size} > 1", *same)
        source = f"FROM {self._result.name} SEMI JOIN {groups.name} ON {repeated}"
        rows = self._steps.add("repeated_rows", source, self._result)
        row = self._rows.frame.row
        first_row = self._steps.define(rows, "first_row", f"min({row}) {over(keys)}")
        offenders = Offenders(rows, sql.TRUE, f"{first_row}, {row}", self.keys)
        return *_counts(groups, f"{size} > 1"), offenders, details

    def _row_count(self, check: checks.RowCount) -> _Findings:
        steps, by = self._steps, self._columns(check.group_by or [])
        admitted, binds = self._holds(check.filter), self._holds(check.when)
        groups, size = _groups(steps, self._result, by)
        count = steps.define(groups, "admitted", f"count(*) FILTER ({admitted})")
        bound = steps.define(groups, "is_bound", f"bool_or({binds})") if check.when else sql.TRUE
        share = f"share({count}, {size})"
        limits = [
            (f"{count} <", check.min),
            (f"{count} >", check.max),
            (f"{share} <", check.min_fraction),
            (f"{share} >", check.max_fraction),
        ]
        broken = [f"{test} {_bound(limit)}" for test, limit in limits if limit is not None]
        offends = sql.all_of(bound, sql.any_of(*broken))

        extras = {"count": count}
        if check.min_fraction is not None or check.max_fraction is not None:
            extras["denominator"] = size
        offenders = _offending_groups(steps, groups, offends, self._rows.frame.row, by)
        return *_counts(groups, offends), replace(offenders, extras=extras), {}


def verify_donors(planner: Planner, intermediate: Intermediate, rank: tuple[int, ...]) -> None:
    """Plan the `unique` checks of an intermediate's records (LOOKUP-17)."""
    steps = planner.program.steps
    if intermediate.builds_records:
        dataset, table = intermediate.id, planner.table(intermediate.id)
    else:
        dataset, table = intermediate.dataset, donors.filtered_table(planner, intermediate)
    planner.watch(table)
    planner.program.next_stage()
    for position, check in enumerate(intermediate.verifications or []):
        assert isinstance(check, checks.UniqueDonors)
        columns = {str(v): Record(table.fields).field(_bare(v)) for v in check.columns}
        groups, size = _groups(steps, table.step, columns)
        offenders = _offending_groups(steps, groups, f"{size} > 1", table.row, columns)
        details = {"columns": check.columns, "dataset": dataset, "intermediate": intermediate.id}
        findings = *_counts(groups, f"{size} > 1"), offenders, details
        reported_at = (*rank, position) if check.severity == "warning" else None
        planned = _check(planner, check, findings, reported_at)
        planner.program.checks.append(
            replace(planned, condition="duplicate_intermediate_records", rule="LOOKUP-17")
        )


def _check(
    planner: Planner,
    check: checks.Verification,
    findings: _Findings,
    rank: tuple[int, ...] | None,
    target: str | None = None,
) -> Check:
    assert isinstance(check, Keyworded)
    condition, rule = _CONDITIONS[check.keyword]
    planned = Check(check.place, check.keyword, condition, rule, planner.program.stage, *findings)
    site = len(planner.program.sites)
    return replace(
        planned, id=check.id, target=target, severity=check.severity, rank=rank, site=site
    )


def _bare(variable: Variable) -> Variable:
    if variable.qualifier:
        raise Rejected(
            "unknown_field", variable.place, f"write {variable.name} without a qualifier"
        )
    return variable


def _bound(limit: float) -> str:
    """Clamp a count's bound, which may be any integer (CHECK-13), to the range of real counts."""
    return sql.literal(max(-1, min(limit, 2**62)))


def _groups(steps: Steps, rows: Step, by: Fields) -> tuple[Step, str]:
    """Group the rows. Without columns they form one group, even when there are no rows."""
    grouping = group_by(group_keys(list(by.values()))) if by else ""
    groups = steps.add("groups", f"FROM {rows.name} {grouping}")
    return groups, steps.define(groups, "size", "count(*)")


def _counts(groups: Step, offends: str) -> tuple[Measure, Measure]:
    return Measure(f"count(*) FILTER ({offends})", groups), Measure("count(*)", groups)


def _offending_groups(steps: Steps, groups: Step, offends: str, row: str, by: Fields) -> Offenders:
    keys = {n: steps.carry(groups, n, v.map("any_value({})".format)) for n, v in by.items()}
    return Offenders(groups, offends, steps.define(groups, "first_row", f"min({row})"), keys)
