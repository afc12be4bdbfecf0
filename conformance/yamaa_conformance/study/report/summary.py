"""Collects a report's figures in one model, from which every format is written."""

import datetime
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field, InstanceOf

from yamaa_conformance import __version__
from yamaa_conformance.judge.cells import ColumnResult
from yamaa_conformance.judge.comparison import Comparison
from yamaa_conformance.judge.equality import UNITS
from yamaa_conformance.judge.policy import Attributes, Spelling
from yamaa_conformance.judge.structure import AttributeNote
from yamaa_conformance.study.file_causes import unpaired_rows_cause
from yamaa_conformance.study.findings import (
    Coverage,
    Findings,
    StudyVerdict,
    verdict_of,
    waiver_coverage,
)
from yamaa_conformance.study.report.evidence import RunDetails
from yamaa_conformance.study.report.parity import ParityRow
from yamaa_conformance.study.waivers import Waiver


class Shape(BaseModel):
    """One side of a comparison: its source, its size and how it was read."""

    source: str
    rows: int | None = None
    columns: int | None = None
    column_names: tuple[str, ...] = ()
    """The header for the differences that hold a whole row as a line of CSV."""
    read_as_missing: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class ToleranceSummary(BaseModel):
    absolute: float
    relative: float
    unit: str | None = None
    """`days` or `seconds`, for a date or a time."""


class PolicySummary(BaseModel):
    keys: tuple[str, ...]
    tolerances: dict[str, ToleranceSummary]
    types: dict[str, str]
    ignore_formatting: bool
    ignore_attributes: bool
    ignore_name_case: bool
    ignore_column_order: bool
    ignore_value_case: bool
    ignore_outer_blanks: bool
    renames: dict[str, str]
    columns_left_out: tuple[str, ...]


class RowCounts(BaseModel):
    paired: int
    duplicate: int
    missing: int
    extra: int
    same_order: bool
    likely_cause: str | None


class VariableCounts(BaseModel):
    column: str
    differing: int
    tolerated: int
    largest_difference: float | None
    likely_cause: str | None


class DatasetSummary(BaseModel):
    findings: InstanceOf[Findings] = Field(exclude=True)
    name: str
    verdict: StudyVerdict
    reason: str | None
    count: int
    waived: int
    expected: Shape | None
    actual: Shape | None
    settings: PolicySummary | None = None
    rows: RowCounts | None = None
    variables: list[VariableCounts] = []
    attributes: list[AttributeNote] = []
    warnings: Sequence[str] = ()


class WaiverUse(BaseModel):
    scope: str
    reason: str
    approved_by: str | None
    date: datetime.date | None
    count: int | None
    covers: int
    stale: bool


class Summary(BaseModel):
    format: Literal["1"] = "1"
    suite_version: str = __version__
    verdict: StudyVerdict
    count: int
    waived: int
    datasets: list[DatasetSummary]
    waivers: list[WaiverUse]
    other_files: Sequence[str] = ()
    """Files in the folders that are not datasets, or that have the same bytes in both."""
    datasets_left_out: Sequence[str] = ()
    parity: Sequence[ParityRow] = ()
    """For `qc --program`: each engine and program, with how its dataset compares."""
    is_qc: bool = Field(default=False, exclude=True)
    """`qc` compares one dataset several times, so its headline counts comparisons."""
    run: RunDetails | None = None
    """Absent where the report is only shown on the screen, or is a plain table."""

    @property
    def passed(self) -> bool:
        return self.verdict is StudyVerdict.MATCH


def summarise(
    findings: Sequence[Findings],
    other_files: Sequence[str],
    run: RunDetails | None,
    left_out: Sequence[str] = (),
) -> Summary:
    coverage = waiver_coverage(findings)
    stale = [each.waiver for each in coverage if each.is_stale]
    return Summary(
        verdict=verdict_of(findings),
        count=sum(one.count for one in findings),
        waived=sum(one.waived for one in findings),
        datasets=[_dataset(one, stale) for one in findings],
        waivers=list(map(_waiver, coverage)),
        other_files=other_files,
        datasets_left_out=left_out,
        run=run,
    )


def _dataset(findings: Findings, stale: Sequence[Waiver]) -> DatasetSummary:
    expected, actual = (
        None if source is None else Shape(source=source)
        for source in (findings.expected, findings.actual)
    )
    summary = DatasetSummary(
        findings=findings,
        name=findings.title or findings.name,
        verdict=_verdict(findings, stale),
        reason=findings.reason,
        count=findings.count,
        waived=findings.waived,
        warnings=findings.warnings,
        expected=expected,
        actual=actual,
    )
    if comparison := findings.comparison:
        summary.expected, summary.actual = (
            Shape(
                source=side.source,
                rows=side.row_count,
                columns=width,
                column_names=side.names,
                read_as_missing=side.read_as_missing,
                notes=side.notes,
            )
            for side, width in zip(
                (comparison.expected, comparison.actual), comparison.widths, strict=True
            )
        )
        summary.settings = _terms(comparison)
        summary.rows = _row_counts(comparison)
        summary.variables = [_variable(column, findings) for column in comparison.columns]
        summary.attributes = comparison.notes
    return summary


def _verdict(findings: Findings, stale: Sequence[Waiver]) -> StudyVerdict:
    """Return the dataset's verdict. One that relies on a stale waiver is not a match."""
    uses = zip(findings.waivers, findings.waiver_counts, strict=True)
    if not findings.unwaived and any(count and waiver in stale for waiver, count in uses):
        return StudyVerdict.STALE_WAIVERS
    return findings.verdict


def _terms(comparison: Comparison) -> PolicySummary:
    policy = comparison.policy
    units = {column.name: UNITS.get(column.equality.type) for column in comparison.columns}
    return PolicySummary(
        keys=policy.keys,
        tolerances={
            name: ToleranceSummary(
                absolute=float(margin.absolute),
                relative=float(margin.relative),
                unit=units.get(name),
            )
            for name, margin in policy.margins.items()
        },
        types=dict(policy.types),
        ignore_formatting=policy.spelling is Spelling.IGNORED,
        ignore_attributes=policy.attributes is Attributes.TYPES,
        ignore_name_case=policy.ignore_name_case,
        ignore_column_order=policy.ignore_column_order,
        ignore_value_case=policy.ignore_value_case,
        ignore_outer_blanks=policy.ignore_outer_blanks,
        renames=comparison.renames,
        columns_left_out=comparison.left_out,
    )


def _row_counts(comparison: Comparison) -> RowCounts:
    expected, actual = comparison.pairing.expected, comparison.pairing.actual
    return RowCounts(
        paired=len(expected.paired),
        duplicate=len(expected.repeats) + len(actual.repeats),
        missing=len(expected.alone),
        extra=len(actual.alone),
        same_order=comparison.pairing.same_order,
        likely_cause=unpaired_rows_cause(comparison),
    )


def _variable(column: ColumnResult, findings: Findings) -> VariableCounts:
    return VariableCounts(
        column=column.name,
        differing=len(column.differing),
        tolerated=column.tolerated,
        largest_difference=column.largest_difference,
        likely_cause=findings.causes.get(column.name),
    )


def _waiver(coverage: Coverage) -> WaiverUse:
    waiver = coverage.waiver
    return WaiverUse(
        scope=waiver.scope,
        reason=waiver.reason,
        approved_by=waiver.approved_by,
        date=waiver.date,
        count=waiver.count,
        covers=coverage.count,
        stale=coverage.is_stale,
    )
