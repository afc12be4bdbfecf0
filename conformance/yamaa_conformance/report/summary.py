"""The figures and sentences that the reports of a run share."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from glob import escape

from yamaa_conformance.datasets.table import Cell
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.record import AdapterEntry, Result, RunRecord, Verdict
from yamaa_conformance.releases import later_version_caveat, release_notice, release_of
from yamaa_conformance.report import scores
from yamaa_conformance.report.scores import Score, ScoreGroup
from yamaa_conformance.report.status import Status, status_of
from yamaa_conformance.runner.adapters import UPSTREAM
from yamaa_conformance.runner.known_failures import contradicts_list
from yamaa_conformance.support.wording import plural

JUDGED = (Verdict.PASS, Verdict.FAIL, Verdict.ERROR)
_MAX_FIXED = 5
_MAX_REASONS = 5
_QUOTED_KINDS = (Kind.BYTES, Kind.HEADER, Kind.COLUMN_LABEL, Kind.COLUMN_FORMAT)


@dataclass(frozen=True)
class Flagged:
    """A figure that needs attention. It is marked with `!`, and is red in a terminal."""

    text: str

    def __str__(self) -> str:
        return f"!{self.text}"


GridRow = Sequence[str | Flagged]
ProfileGroups = list[tuple[ScoreGroup, list[ScoreGroup]]]


def profile_groups(record: RunRecord) -> ProfileGroups:
    """Return each profile with its areas, if it has several. Several profiles get a total."""
    rows = scores.recorded_rows(record)
    groups = [(p, p.areas if len(p.areas) > 1 else []) for p in scores.by_profile(rows)]
    return groups if len(groups) == 1 else [*groups, (ScoreGroup("all", rows), [])]


def score_row(group: ScoreGroup, indent: str = "") -> GridRow:
    return [indent + group.name, *map(_score_text, group.scores)]


def _score_text(score: Score) -> str | Flagged:
    if not score.has_run:
        return "not run" if score.total else "-"
    fraction = f"{score.passed}/{score.total}"
    if score.unexpected:
        return Flagged(fraction)
    return score.worst.word if score.unjudged else fraction


def parity(record: RunRecord) -> list[GridRow]:
    """Return a header and rows of agreeing out of comparable cases, or nothing if none compare."""
    agreed: dict[tuple[str, str], str | Flagged] = {}
    for pair in record.parity:
        if compared := pair.agree + len(pair.differ):
            fraction = f"{pair.agree}/{compared}"
            agreed[pair.adapters] = Flagged(fraction) if pair.differ else fraction
    names = [a.name for a in record.adapters if any(a.name in pair for pair in agreed)]
    rows = [
        [first, *[""] * at, *(agreed.get((first, second), "-") for second in names[at + 1 :])]
        for at, first in enumerate(names[:-1])
    ]
    return [["agree", *names[1:]], *rows] if rows else []


def adapter_line(record: RunRecord, adapter: AdapterEntry) -> str:
    if adapter.unavailable is not None:
        return f"{adapter.name}: not run. {adapter.unavailable}"
    results = scores.adapter_score(record, adapter).results
    tally = Counter(_label(r) for r in results if r.verdict is not Verdict.NOT_APPLICABLE)
    counts = ", ".join(f"{count} {label}" for label, count in tally.most_common())
    return f"{adapter.name} {adapter.version or '(no version)'}: {counts or 'no case applies'}"


def adapter_notes(record: RunRecord, adapter: AdapterEntry) -> Iterator[str]:
    """Yield notes on an earlier version's known failures, unrun cases and unchecked parts."""
    results = [result for result in record.results if result.adapter == adapter.name]
    yield from _carried_failures(results)
    # A case with a duration reached the adapter, so the reason is the adapter's own.
    reasons = Counter(r.message for r in results if r.verdict is Verdict.NOT_RUN and r.seconds)
    for reason, count in reasons.most_common(_MAX_REASONS):
        yield f"{plural(count, 'case')} not run: {reason}"
    excluded = record.excluded_ids
    if left := [r for r in results if r.case in excluded and r.verdict is Verdict.NOT_RUN]:
        yield f"{plural(len(left), 'case')} not run. {left[0].case}: {left[0].message}"
    if partial := [result for result in results if result.unchecked]:
        count_text = plural(len(partial), "passing case")
        yield f"{count_text} with a part unchecked. {partial[0].case}: {unchecked_line(partial[0])}"
    if warned := [result for result in results if result.warnings]:
        first = warned[0]
        yield f"{plural(len(warned), 'case')} with warnings. {first.case}: {first.warnings[0]}"


def unchecked_line(result: Result) -> str:
    return f"Not checked: {', '.join(result.unchecked)}."


def _carried_failures(results: Sequence[Result]) -> Iterator[str]:
    if not (carried := [result for result in results if result.carried_from]):
        return
    fixed = [result.case for result in carried if result.fixed]
    counts = {
        "fixed": len(fixed),
        "still failing": sum(bool(result.known_failure) for result in carried),
        "failing in another way": sum(bool(result.unexpected) for result in carried),
    }
    if fates := ", ".join(f"{count} {fate}" for fate, count in counts.items() if count):
        yield f"Known failures carried forward from {carried[0].carried_from}: {fates}."
    yield from (f"Fixed: {case}" for case in fixed[:_MAX_FIXED])
    if len(fixed) > _MAX_FIXED:
        yield f"... and {len(fixed) - _MAX_FIXED} more fixed, all in matrix.md."


def release_lines(record: RunRecord) -> Iterator[str]:
    """Yield the release that each adapter was judged at, and what a reader must know about it."""
    started = [adapter for adapter in record.adapters if adapter.unavailable is None]
    by_release = defaultdict(list)
    for adapter in started:
        by_release[adapter.release].append(adapter)
    for release, adapters in by_release.items():
        names = f" ({', '.join(a.name for a in adapters)})" if len(by_release) > 1 else ""
        outside = sum(not case.holds_for(release) for case in record.cases)
        left_out = f", without {plural(outside, 'case')} of other releases" if outside else ""
        provisional = any(adapter.provisional for adapter in adapters)
        yield from release_notice(release, provisional, names + left_out)
    for adapter in started:
        yield from version_caveat(adapter.name, adapter.version, adapter.release)
    if len(by_release) > 1:
        yield "The releases differ, so scores cover different cases. Parity covers the shared ones."


def version_caveat(name: str, version: str | None, release: str) -> Iterator[str]:
    """Yield a warning if one of yamaa's packages is judged at a release other than its own."""
    if name in UPSTREAM and version:
        yield from later_version_caveat(name, version)
        if (own := release_of(version)) != release:
            yield f"{name} {version} belongs to release {own}, and cannot switch to {release}."


def _label(result: Result) -> str:
    word = result.verdict.replace("-", " ")
    if result.known_failure:
        return f"{word} (known)"
    if result.verdict is Verdict.UNSUPPORTED and not result.unexpected:
        return f"{word} (not required)"
    return f"{word} (informative)" if status_of(result) is Status.INFORMATIVE else word


def was_judged(record: RunRecord) -> bool:
    return any(result.verdict in JUDGED for result in record.results)


def succeeded(record: RunRecord) -> bool:
    return record.complete and was_judged(record) and not _count_unexpected(record)


def _count_unexpected(record: RunRecord) -> int:
    return sum(bool(result.unexpected) for result in record.results) + len(record.problems)


def conclusion(record: RunRecord) -> str:
    scope = " Only the last failures were rerun, not the whole suite." if record.last_failed else ""
    return _outcome(record) + scope


def _outcome(record: RunRecord) -> str:
    releases = {adapter.release for adapter in record.adapters if adapter.unavailable is None}
    included = [case for case in record.cases if not case.excluded]
    applicable = sum(any(map(case.holds_for, releases)) for case in included)
    if succeeded(record):
        return f"OK: {plural(applicable, 'case')}, no unexpected result."
    if not record.complete:
        return "INCOMPLETE: the run was cut short, or answers are missing."
    if unexpected := _count_unexpected(record):
        return f"FAILED: {plural(unexpected, 'unexpected result')}."
    if not included:
        return "NOTHING RAN: every selected benchmark is excluded."
    if releases and not applicable:
        named = " or ".join(sorted(releases))
        return f"NOTHING RAN: no selected case holds for release {named}. Give another --release."
    return "NOTHING RAN: no adapter could take any of the cases."


def is_unexpected_failure(result: Result) -> bool:
    """Return whether the result breaks the run for another reason than a missing feature."""
    is_missing_feature = result.verdict is Verdict.UNSUPPORTED and not contradicts_list(result)
    return bool(result.unexpected) and not is_missing_feature


def road_map(record: RunRecord, adapter: AdapterEntry) -> list[tuple[str, list[str]]]:
    """Group the unsupported cases of the adapter's profiles by message, the largest group first."""
    claimed = {case.id for case in record.cases if case.profile in adapter.profiles}
    groups = defaultdict(list)
    for result in record.results:
        is_claimed = result.adapter == adapter.name and result.case in claimed
        if is_claimed and result.verdict is Verdict.UNSUPPORTED:
            groups[" ".join((result.message or "").split()) or "(no message)"].append(result.case)
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))


def headline(result: Result) -> str:
    """Return the verdict and the case, with the cause if a known-failure list is out of date."""
    line = f"{result.verdict.upper()} {result.case} on {result.adapter}"
    return f"{line} {result.unexpected}" if contradicts_list(result) else line


def rerun_arguments(record: RunRecord, result: Result) -> str:
    adapter = next(adapter for adapter in record.adapters if adapter.name == result.adapter)
    cases = ["--cases", record.catalogue] if record.catalogue else []
    return shlex.join([escape(result.case), *cases, *adapter.arguments])


def describe(difference: Difference, sides: Iterable[str] = ("expected", "got")) -> str:
    place = " ".join(filter(None, [difference.file, key_text(difference), difference.column]))
    pairs = list(zip(sides, (difference.expected, difference.actual), strict=True))
    if difference.is_cell or difference.kind in _QUOTED_KINDS:
        values = [f"{side} {_literal(cell)}" for side, cell in pairs]
    else:
        values = [f"{side} {text}" for side, text in pairs if text is not None]
    words = ", ".join(values + ([difference.detail] if difference.detail else []))
    return ": ".join(filter(None, [f"{place} ({difference.kind})".lstrip(), words]))


def first_differences(
    found: Sequence[Difference],
    limit: int,
    all_in: str = "differences.csv",
    sides: Sequence[str] = ("expected", "got"),
) -> Iterator[str]:
    """Yield a line per difference up to the limit, then one that says where the others are."""
    yield from (describe(difference, sides) for difference in found[:limit])
    if (more := len(found) - limit) > 0:
        yield f"... and {plural(more, 'more difference')}, all in {all_in}"


def key_text(difference: Difference) -> str:
    key = difference.key or {}
    return " ".join(f"{name}={'' if cell is None else cell}" for name, cell in key.items())


def _literal(cell: Cell) -> str:
    """Quote a value so that missing, empty, blank and invisible text all look different."""
    return "missing" if cell is None else repr(cell)
