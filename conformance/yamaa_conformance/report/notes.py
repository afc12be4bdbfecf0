"""Writes the changes between two runs as Markdown for release notes."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from yamaa_conformance.catalogue.release_notes import ReleaseNotes
from yamaa_conformance.record import RunRecord, Verdict
from yamaa_conformance.releases import later_version_caveat, provisional_caveat
from yamaa_conformance.report.changes import (
    Change,
    ChangeKind,
    RunChanges,
    answered,
    passed,
    running_adapters,
)
from yamaa_conformance.report.language_changes import LanguageChanges
from yamaa_conformance.report.markdown import code, escape, prose, table
from yamaa_conformance.report.notes_cases import MAX_NAMED, CaseNames
from yamaa_conformance.report.notes_findings import closed_findings, known_issues
from yamaa_conformance.report.notes_usage import UsageChanges
from yamaa_conformance.report.notes_wording import outcome
from yamaa_conformance.report.scores import adapter_score
from yamaa_conformance.runner.adapters import UPSTREAM
from yamaa_conformance.support.wording import plural


def release_notes(comparison: RunChanges, notes: Mapping[str, ReleaseNotes]) -> str:
    """Return the Markdown. `notes` says what each release of yamaa meant to change."""
    return "\n".join(_lines(comparison, notes)).rstrip() + "\n"


def _lines(comparison: RunChanges, notes: Mapping[str, ReleaseNotes]) -> Iterator[str]:
    usage = UsageChanges(comparison)
    yield from _overview(comparison, usage)
    yield from _sections(comparison, usage, notes)


def _overview(comparison: RunChanges, usage: UsageChanges) -> Iterator[str]:
    old, new = comparison.old, comparison.new
    yield f"## {escape(_title(comparison))}\n"
    for side, record in (("old", old), ("new", new)):
        if not record.complete:
            yield f"> **INCOMPLETE: the {side} run was cut short, so changes may be missing.**\n"
    provisional = (each.release for each in (*old.adapters, *new.adapters) if each.provisional)
    for release in dict.fromkeys(provisional):
        yield f"> {provisional_caveat(release)}\n"
    versions = (each.version for each in new.adapters if each.name in UPSTREAM and each.version)
    for version in dict.fromkeys(versions):
        yield from (f"> {escape(line)}\n" for line in later_version_caveat("yamaa", version))
    conclusion = " ".join([_conclusion(comparison, is_flagged=bool(usage.flags)), *usage.flags])
    yield f"**{conclusion}{_caution(comparison)}** {_tally(comparison)}\n"
    yield from _left_out(comparison)
    yield from _dominant_causes("old", old)
    yield from _dominant_causes("new", new)
    names = dict.fromkeys(adapter.name for adapter in (*new.adapters, *old.adapters))
    rows = [[name, *(_score(run, name, comparison) for run in (old, new))] for name in names]
    yield from table(["Cases passed", "Before", "After"], *rows)
    yield from usage.remarks()
    yield f"{_provenance(new)}\n"


def _provenance(record: RunRecord) -> str:
    """Say what was measured, for a reader who sees nothing but the notes."""
    releases = dict.fromkeys(each.release for each in record.adapters if not each.unavailable)
    at = f", at release {' and '.join(releases)} of yamaa" if releases else ""
    judged = escape(f"yamaa-conformance {record.environment.suite} judged the new run{at}.")
    if record.catalogue is not None:
        return f"{judged} The cases were a private folder."
    return f"{judged} An AI model derived its cases from yamaa's rules."


def _sections(
    comparison: RunChanges, usage: UsageChanges, notes: Mapping[str, ReleaseNotes]
) -> Iterator[str]:
    old, new = comparison.old, comparison.new
    names = CaseNames(comparison)
    language = LanguageChanges(comparison, notes, names)
    causes = partial(_causes, comparison, names)

    yield from _section("Regressions", causes(ChangeKind.REGRESSED))
    yield from _section("Passed before, not run now", causes(ChangeKind.LOST))
    yield from _section("Not met in the new release", causes(ChangeKind.NOT_ADOPTED))
    yield from usage.section()
    yield from language.lines()
    unlisted = _unlisted_groups(comparison, language.listed_cases())
    yield from _section(
        "Other cases that hold for only one of the releases",
        *(names.listed(heading, cases) for heading, cases in unlisted.items()),
    )
    yield from _section("Fixes", causes(ChangeKind.FIXED), closed_findings(comparison))
    yield from _section("Still failing, in another way", causes(ChangeKind.FAILS_DIFFERENTLY))
    yield from _section("Run for the first time", causes(ChangeKind.FIRST_RUN))
    yield from _section("New cases", causes(ChangeKind.CASE_ADDED, comparison.added))
    yield from _section("Changed cases", causes(ChangeKind.CASE_CHANGED, comparison.changed))
    yield from _section("Changed programs", causes(ChangeKind.PROGRAM_CHANGED))
    if comparison.removed:
        yield from _section(
            "Removed cases", names.listed("In the old run only", comparison.removed)
        )
    yield from known_issues(new)
    yield from _section("Still failing, and not listed as known", causes(ChangeKind.UNCHANGED))
    if any(adapter.name in UPSTREAM for adapter in (*old.adapters, *new.adapters)):
        yield "### R/Python parity\n"
        yield from _parity("Before", old, names)
        yield from _parity("After", new, names)


def _title(comparison: RunChanges) -> str:
    """Return the title, which names the first adapter whose version, or else release, changed."""
    was = {adapter.name: adapter.version for adapter in comparison.old.adapters}
    for adapter in comparison.new.adapters:
        if adapter.version and was.get(adapter.name) not in (None, adapter.version):
            name = "yamaa" if adapter.name in UPSTREAM else adapter.name
            return f"Conformance: {name} {was[adapter.name]} to {adapter.version}"
    for old, new in comparison.moved:
        return f"Conformance: {new.name}, from {old.release_label} to {new.release_label}"
    return "Conformance changes"


def _cases(comparison: RunChanges, *kinds: ChangeKind) -> set[str]:
    return {change.case for kind in kinds for change in comparison.changes[kind]}


def _conclusion(comparison: RunChanges, *, is_flagged: bool) -> str:
    findings = []
    if regressed := len(_cases(comparison, ChangeKind.REGRESSED)):
        findings.append(f"{plural(regressed, 'case')} regressed.")
    if lost := len(_cases(comparison, ChangeKind.LOST)):
        findings.append(f"{plural(lost, 'case')} passed before and did not run now.")
    if comparison.left_out:
        names = escape(", ".join(comparison.left_out))
        if not findings and comparison.is_conclusive:
            findings.append("Nothing regressed on the adapters of both runs.")
        findings.append(f"The new run leaves out {names}.")
    if findings:
        return " ".join(findings)
    if not comparison.is_comparable:
        return "Nothing to compare: no adapter answered the same case in both runs."
    if not comparison.is_conclusive:
        return "A regression cannot be ruled out."
    none = "No result got worse" if is_flagged else "No regression"
    if any(_dominant_causes("old", comparison.old)):
        return f"{none}, but that says little: most cases already failed in the old run."
    return f"{none}{' among the cases that did not change' if comparison.changed else ''}."


def _caution(comparison: RunChanges) -> str:
    """Mention the failures that are not regressions: of a new release, or of changed cases."""
    cautions = ""
    informative = {case.id for case in comparison.new.cases if case.informative}
    if unmet := _cases(comparison, ChangeKind.NOT_ADOPTED) - informative:
        cautions += f" {plural(len(unmet), 'case')} of the new release did not pass."
    broken = {
        change.case
        for change in comparison.changes[ChangeKind.CASE_CHANGED]
        if passed(change.before) and not passed(change.after)
    }
    if broken:
        cautions += f" {plural(len(broken), 'changed case')} stopped passing."
    return cautions


def _left_out(comparison: RunChanges) -> Iterator[str]:
    was = {adapter.name for adapter in comparison.old.adapters}
    shared = [adapter.name for adapter in comparison.new.adapters if adapter.name in was]
    if comparison.left_out and shared:
        options = code(shlex.join(word for name in shared for word in ("--adapter", name)))
        yield f"A regression there cannot be ruled out. To compare only the rest, give {options}.\n"


def _unlisted_groups(comparison: RunChanges, listed: set[str]) -> dict[str, list[str]]:
    """Return the cases that start or stop to apply, and that no entry of the notes names."""
    adopted = _cases(comparison, ChangeKind.ADOPTED)
    groups = {
        "Now apply, and pass": adopted - _cases(comparison, ChangeKind.NOT_ADOPTED),
        "No longer apply": _cases(comparison, ChangeKind.RETIRED),
    }
    return {heading: sorted(cases - listed) for heading, cases in groups.items() if cases - listed}


def _tally(comparison: RunChanges) -> str:
    groups = {
        "only in the new release": _cases(comparison, ChangeKind.ADOPTED, ChangeKind.NOT_ADOPTED),
        "only in the old release": _cases(comparison, ChangeKind.RETIRED),
        "fixed": _cases(comparison, ChangeKind.FIXED),
        "failing in another way": _cases(comparison, ChangeKind.FAILS_DIFFERENTLY),
        "run for the first time": _cases(comparison, ChangeKind.FIRST_RUN),
        "failed before and not run now": _cases(comparison, ChangeKind.NOT_RERUN),
        "new": comparison.added,
        "changed": comparison.changed,
        "with a changed program": _cases(comparison, ChangeKind.PROGRAM_CHANGED),
        "removed or not selected": comparison.removed,
    }
    moved = _cases(comparison, *set(ChangeKind) - {ChangeKind.UNCHANGED})
    unchanged = _cases(comparison, ChangeKind.UNCHANGED) - moved
    counts = "".join(f"{len(cases)} {what}, " for what, cases in groups.items() if cases)
    return f"Cases: {counts}{len(unchanged)} unchanged."


def _dominant_causes(side: str, record: RunRecord) -> Iterator[str]:
    """Yield a warning for each fault that stops most cases, and so hides all other faults."""
    for adapter in record.adapters:
        results = [r for r in answered(record).values() if r.adapter == adapter.name]
        causes = Counter(outcome(r) for r in results if r.verdict in (Verdict.FAIL, Verdict.ERROR))
        for cause, count in causes.most_common(1):
            if count > max(MAX_NAMED, len(results) / 2):
                yield (
                    f"In the {side} run, {count} of {len(results)} cases end in the same way on "
                    f"{escape(adapter.name)}: {cause}. That may hide other faults.\n"
                )


def _score(record: RunRecord, name: str, comparison: RunChanges) -> str:
    for adapter in record.adapters:
        if adapter.name == name and (score := adapter_score(record, adapter)).has_run:
            version = f" ({adapter.version})" if adapter.version else ""
            release = f" at {adapter.release}" if comparison.moved else ""
            return f"{score.passed} of {score.total}{version}{release}"
    return "not run"


def _section(title: str, *parts: Iterable[str]) -> list[str]:
    """Return a section, or nothing if it would be empty."""
    lines = [line for part in parts for line in part]
    return [f"### {title}\n", *lines, ""] if lines else []


def _causes(
    comparison: RunChanges, names: CaseNames, kind: ChangeKind, cases: Sequence[str] = ()
) -> Iterator[str]:
    """Yield one entry per cause, commonest first. `cases` are shown even if none was run."""
    adapters: dict[tuple[str, str], list[str]] = defaultdict(list)
    running = running_adapters(comparison.new)
    for change in comparison.changes[kind]:
        if kind is ChangeKind.UNCHANGED and not _is_unexplained(change):
            continue
        cause = _cause(change, kind, change.adapter in running, change.case in comparison.removed)
        adapters[change.case, cause].append(change.adapter)
    groups: dict[str, list[str]] = defaultdict(list)
    for (case, why), affected in adapters.items():
        groups[f"{escape(', '.join(affected))}: {why}"].append(case)
    if unrun := sorted(set(cases) - _cases(comparison, kind)):
        groups["Not run"] = unrun
    for heading, members in sorted(groups.items(), key=lambda group: -len(group[1])):
        yield from names.listed(heading, members)


def _is_unexplained(change: Change) -> bool:
    """Return whether the case must pass, does not, and is no known failure."""
    return bool(change.after and change.after.unexpected and not passed(change.after))


def _cause(change: Change, kind: ChangeKind, adapter_ran: bool, case_removed: bool) -> str:
    before, after = outcome(change.before), outcome(change.after)
    match kind:
        case ChangeKind.FIXED:
            return f"previously {before}"
        case ChangeKind.CASE_CHANGED:
            return f"{after} (the earlier form of the case: {before})"
        case ChangeKind.PROGRAM_CHANGED | ChangeKind.REGRESSED if change.has_other_program:
            is_known = all(each and each.program_digest for each in (change.before, change.after))
            return f"{after} ({'the earlier' if is_known else 'perhaps another'} program: {before})"
        case ChangeKind.LOST if not adapter_ran:
            return "the adapter did not run"
        case ChangeKind.LOST:
            return "removed, or not selected" if case_removed else "has no result"
    return after


def _parity(side: str, record: RunRecord, names: CaseNames) -> Iterator[str]:
    running = running_adapters(record)
    pair = next((pair for pair in record.parity if set(pair.adapters) == set(UPSTREAM)), None)
    if absent := [name for name in UPSTREAM if name not in running]:
        reasons = (a.unavailable for a in record.adapters if a.name in absent and a.unavailable)
        why = "".join(f" {prose(reason)}" for reason in reasons)
        yield f"- {side}: not measured, because {' and '.join(absent)} did not run.{why}"
    elif pair is None or not (pair.agree or pair.differ):
        yield f"- {side}: not measured, because no case has an answer from both."
    else:
        both = " and ".join(f"{a.name} {a.version}" for a in record.adapters if a.name in UPSTREAM)
        compared = plural(pair.agree + len(pair.differ), "case")
        rest = f"; {pair.not_comparable} more could not be compared" if pair.not_comparable else ""
        yield f"- {side}: {escape(both)} agree on {pair.agree} of {compared}{rest}."
        if pair.differ:
            differing = names.listed("They differ on", [each.case for each in pair.differ])
            yield from (f"  {line}" for line in differing)
