"""Renders the matrix page, either as the site's front page or as a report of one run."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.rules import RuleIndex, read_rule_index
from yamaa_conformance.judge.differences import Kind
from yamaa_conformance.record import CaseEntry, RunRecord, Verdict
from yamaa_conformance.report.changes import answered
from yamaa_conformance.report.html import overview
from yamaa_conformance.report.html.failures import Evidence, show_difference, show_failure
from yamaa_conformance.report.recorded_cases import CaseLoader
from yamaa_conformance.report.scores import CaseRow, by_profile, recorded_rows
from yamaa_conformance.report.status import Status
from yamaa_conformance.report.summary import adapter_notes, conclusion, release_lines, succeeded
from yamaa_conformance.support.templating import render
from yamaa_conformance.support.wording import plural

MAX_WITH_TABLES = 200  # an adapter that fails every case must not make the page slow


def run_page(record: RunRecord, evidence: Mapping[str, bytes], load: CaseLoader) -> str:
    """Return the page as one self-contained file."""
    cites_rules = any(case.rules for case in record.cases)  # a tracked record omits them
    index = read_rule_index() if cites_rules and not record.catalogue else None
    rows = recorded_rows(record)
    terms = {row.case.id: _recorded_conditions(row) for row in rows}
    return matrix_page(rows, record, load, evidence.get, index, terms=terms)


def _recorded_conditions(row: CaseRow) -> set[str]:
    """Return the conditions that the record shows a case to expect, without loading the case."""
    rejections: list[str | None] = []
    for result in filter(None, (cell.result for cell in row.cells)):
        if result.verdict is Verdict.PASS and result.answer:
            rejections.append(result.answer.rejection)
        rejections += (each.expected for each in result.differences if each.kind is Kind.OUTCOME)
    return {name for text in rejections for name in re.findall(r"(\w+) in phase ", text or "")}


def expected_conditions(case: Case) -> set[str]:
    return {each.condition for each in case.rejection.accepted} if case.rejection else set()


def matrix_page(
    rows: Sequence[CaseRow],
    record: RunRecord | None,
    case_of: Callable[[CaseEntry], Case | None],
    evidence: Evidence,
    index: RuleIndex | None,
    *,
    terms: Mapping[str, Collection[str]],
    history: dict[str, RunRecord] | None = None,
    lifecycles: Mapping[str, str] | None = None,
) -> str:
    """Return the page. If `lifecycles` is given, it is the site's front page, with links.

    `terms` holds the conditions and operations by which a search finds each case.
    """
    notable = [(row, cell) for row in rows for cell in row.cells if cell.needs_a_look]
    notable.sort(key=lambda each: not (each[1].result and each[1].result.unexpected))
    failures = []
    for place, (row, cell) in enumerate(notable):
        assert cell.result
        has_tables = any(difference.file for difference in cell.result.differences)
        case = case_of(row.case) if has_tables and place < MAX_WITH_TABLES else None
        failures.append((row, cell, show_failure(cell.result, case, evidence)))
    return render(
        "site/matrix.html",
        root=None if lifecycles is None else "",
        lifecycles=lifecycles or {},
        record=record,
        conclusion=record and conclusion(record),
        succeeded=record and succeeded(record),
        caveats=list(_caveats(rows, record)) if record else [],
        releases=list(release_lines(record)) if record else [],
        notes=partial(adapter_notes, record) if record else None,
        adapters=record.adapters if record else (),
        rows=rows,
        profiles=by_profile(rows),
        chapters=overview.rule_coverage(rows, index) if index else {},
        trend=overview.trend(history or {}),
        failures=failures,
        index=index,
        terms=terms,
        cells={(row.case.id, cell.adapter.name): cell for row in rows for cell in row.cells},
        known=Counter(cell.adapter.name for _, cell in notable if cell.status is Status.KNOWN),
        show_difference=show_difference,
        statuses=list(Status),
    )


def _caveats(rows: Sequence[CaseRow], record: RunRecord) -> Iterator[str]:
    """Yield each reason why the record does not cover all the cases as they are now."""
    shown, recorded = {row.case.id for row in rows}, {case.id for case in record.cases}
    if record.shard:
        yield f"Partial run: this is shard {record.shard.number} of {record.shard.count}."
    releases = {adapter.release for adapter in record.adapters}
    due = {row.case.id for row in rows if any(map(row.case.holds_for, releases))}
    if due - recorded:
        yield (
            f"Partial run: the record holds {len(due & recorded)} of these "
            f"{plural(len(due), 'case')}. The others count as not run."
        )
    if changed := sum(any(cell.status is Status.OUTDATED for cell in row.cells) for row in rows):
        yield (
            f"{plural(changed, 'case')} changed after this run. No score counts the old results, "
            "but the conclusion and the parity are as recorded."
        )
    scripts = {adapter.name for adapter in record.adapters if adapter.program}
    if any(a in scripts and not r.program_digest for (_, a), r in answered(record).items()):
        yield "The record does not say which programs ran, so their cases count as changed."
    if gone := recorded - shown:
        yield f"Left out: {plural(len(gone), 'case')} of the record that this catalogue lacks."
    if absent := [adapter.name for adapter in record.adapters if adapter.unavailable is not None]:
        yield f"Not run: {', '.join(absent)}."
    yield from record.problems
