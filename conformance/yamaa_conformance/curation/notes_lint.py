"""Checks that the release notes and the cases' ranges of releases account for each other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Description
from yamaa_conformance.catalogue.release_notes import FOLDER, Entry, Kind, ReleaseNotes
from yamaa_conformance.releases import RELEASES
from yamaa_conformance.runner.adapters import bundled_adapter
from yamaa_conformance.runner.known_failures import read_known_failures

_FIRST = RELEASES[0]
_BEFORE = {release: before for before, release in pairwise(RELEASES)}

Descriptions = Mapping[str, Description | None]
"""The description of every case, by id. A malformed case has None."""


def lint_entries(notes: Mapping[str, ReleaseNotes], descriptions: Descriptions) -> Iterator[str]:
    entries = [entry for each in notes.values() for entry in each.entries]
    ids = Counter(entry.id for entry in entries)
    stated = {entry.id for entry in entries if not entry.same_as}
    for release in RELEASES[1:]:
        file = f"{FOLDER}/{release}.yaml"
        if release not in notes:
            yield f"{file}: is missing; list the entries of that release's notes in it."
            continue
        for entry in notes[release].entries:
            findings = list(_of_entry(entry, release, descriptions))
            if ids[entry.id] > 1:
                findings.append("has the same id as another entry")
            if entry.same_as and entry.same_as not in stated:
                findings.append(f"repeats {entry.same_as}, which is not an entry with a `kind`")
            yield from (f"{file}: {entry.id} {finding}." for finding in findings)


def unexplained_ends(case: Case, notes: Mapping[str, ReleaseNotes]) -> Iterator[str]:
    """Yield each end of a case's range that no entry explains."""
    about = case.description
    for release in RELEASES[1:]:
        if _starts_at(about, release):
            change = "starts"
        elif _ends_at(about, release) and not about.informative:
            change = "stops"  # an informative case may just record what one engine did
        else:
            continue
        if not _explains(notes, case.id, release):
            yield f"{change} holding at {release}, but {FOLDER}/{release}.yaml does not list it"


def _explains(notes: Mapping[str, ReleaseNotes], case: str, release: str) -> bool:
    return any(
        case in entry.cases and release in (noted, entry.since)
        for noted, each in notes.items()
        for entry in each.entries
    )


def _of_entry(entry: Entry, release: str, descriptions: Descriptions) -> Iterator[str]:
    if entry.kind is Kind.NOT_OBSERVABLE and not entry.reason:
        yield "is not observable, but gives no `reason`"
    if entry.kind in (None, Kind.NOT_OBSERVABLE):
        return
    if not (entry.cases or entry.uncovered):
        yield "has no case; add its `cases`, or say under `uncovered` why it can have none"
    for case in entry.cases:
        if case not in descriptions:
            yield f"lists the unknown case {case}"
    cases = {case: about for case in entry.cases if (about := descriptions.get(case))}
    if not cases:
        return
    current = [about for about in cases.values() if about.holds_for(release)]
    if current and all(about.informative for about in current) and not entry.uncovered:
        yield "has only informative cases; add a required one, or say why under `uncovered`"
    if entry.kind is Kind.FIX:
        yield from _of_fix(cases, entry.since or _FIRST)
    elif entry.kind is Kind.CHANGED:
        yield from _of_changed_rule(entry, cases, release)
    else:
        yield from _of_new_feature(cases, release)


def _of_fix(cases: Mapping[str, Description], since: str) -> Iterator[str]:
    for case, about in cases.items():
        if not all(map(about.holds_for, RELEASES[RELEASES.index(since) :])):
            yield f"is a fix, so {case} must hold for every release from {since}"
    if since == _FIRST and _known_failures().isdisjoint(cases):
        yield f"is a fix, so one of its cases must be a known failure of python {_FIRST}"


@cache
def _known_failures() -> set[str]:
    path = bundled_adapter("python").known_failures
    return {failure.case for failure in read_known_failures(path).failures} if path else set()


def _of_changed_rule(entry: Entry, cases: Mapping[str, Description], release: str) -> Iterator[str]:
    if not (entry.no_earlier_case or any(_ends_at(about, release) for about in cases.values())):
        yield (
            f"is a changed rule, so it needs a case that stops holding at {release}, "
            "or the reason under `no_earlier_case`"
        )
    if not any(_starts_at(about, release) for about in cases.values()):
        yield f"is a changed rule, so it needs a case that starts holding at {release}"


def _of_new_feature(cases: Mapping[str, Description], release: str) -> Iterator[str]:
    """Check a new feature's cases. One for earlier releases must end just before this one."""
    earlier = RELEASES[: RELEASES.index(release)]
    for case, about in cases.items():
        too_early = next(filter(about.holds_for, earlier), None)
        if too_early and not _ends_at(about, release):
            yield f"is new in {release}, but {case} already holds for {too_early}"
    if not any(about.holds_for(release) for about in cases.values()):
        yield f"is new in {release}, so it needs a case that holds for {release}"


def _starts_at(about: Description, release: str) -> bool:
    return about.holds_for(release) and not about.holds_for(_BEFORE[release])


def _ends_at(about: Description, release: str) -> bool:
    return about.holds_for(_BEFORE[release]) and not about.holds_for(release)
