"""Finds what changed between two run records."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from yamaa_conformance.record import AdapterEntry, CaseEntry, Result, RunRecord, Verdict


class ChangeKind(Enum):
    REGRESSED = auto()
    LOST = auto()
    """The case passed before and has no answer now, so a regression cannot be ruled out."""
    FIXED = auto()
    FAILS_DIFFERENTLY = auto()
    UNCHANGED = auto()
    CASE_CHANGED = auto()
    PROGRAM_CHANGED = auto()
    """The reference program differs, or only one record has its digest. It did not regress."""
    CASE_ADDED = auto()
    FIRST_RUN = auto()
    NOT_RERUN = auto()
    RETIRED = auto()
    """The case does not hold for the release of the new run."""
    ADOPTED = auto()
    """The case did not hold for the release of the old run, and passes in the new one."""
    NOT_ADOPTED = auto()
    """The case did not hold for the release of the old run, and does not pass in the new one."""


@dataclass(frozen=True)
class Change:
    """One case on one adapter. A side on which it did not run is None."""

    case: str
    adapter: str
    before: Result | None
    after: Result | None

    @property
    def has_other_program(self) -> bool:
        return len({each.program_digest for each in (self.before, self.after) if each}) > 1


@dataclass(frozen=True)
class RunChanges:
    old: RunRecord
    new: RunRecord
    changes: dict[ChangeKind, list[Change]]
    added: list[str]
    removed: list[str]
    changed: list[str]
    left_out: list[str]
    """The adapters that passed a case before, and that the new run does not include."""
    moved: list[tuple[AdapterEntry, AdapterEntry]]
    """Each adapter that the two runs judged at different releases: its old and its new entry."""

    @property
    def may_have_regressed(self) -> bool:
        changes = self.changes
        return bool(changes[ChangeKind.REGRESSED] or changes[ChangeKind.LOST] or self.left_out)

    @property
    def is_comparable(self) -> bool:
        """Return whether the runs share an unchanged case, or one has a new release's case."""
        in_both = answered(self.old).keys() & answered(self.new).keys()
        of_new_release = self.changes[ChangeKind.ADOPTED] or self.changes[ChangeKind.NOT_ADOPTED]
        return bool(of_new_release) or any(case not in self.changed for case, _ in in_both)

    @property
    def is_conclusive(self) -> bool:
        return self.old.complete and self.new.complete and self.is_comparable


def compare_records(old: RunRecord, new: RunRecord) -> RunChanges:
    was, now = ({case.id: case.digest for case in record.cases} for record in (old, new))
    cases = {case.id: case for case in (*old.cases, *new.cases)}
    earlier, later = _started(old), _started(new)
    before, after = answered(old), answered(new)
    included = {adapter.name for adapter in new.adapters}

    changes: dict[ChangeKind, list[Change]] = {kind: [] for kind in ChangeKind}
    for case, adapter in sorted({*before, *after}):
        if adapter in included:
            change = Change(case, adapter, before.get((case, adapter)), after.get((case, adapter)))
            kind = _kind_by_release(
                change, cases.get(case), earlier.get(adapter), later.get(adapter)
            )
            changes[kind or _kind(change, was.get(case), now.get(case))].append(change)

    def of_both_releases(ids: Iterable[str]) -> list[str]:
        return sorted(i for i in ids if _applies(cases[i], earlier) and _applies(cases[i], later))

    return RunChanges(
        old,
        new,
        changes,
        added=of_both_releases(now.keys() - was.keys()),
        removed=of_both_releases(was.keys() - now.keys()),
        changed=of_both_releases(
            case for case in was.keys() & now.keys() if was[case] != now[case]
        ),
        left_out=sorted(
            {result.adapter for result in before.values() if passed(result)} - included
        ),
        moved=[
            (earlier[name], adapter)
            for name, adapter in later.items()
            if name in earlier and earlier[name].release != adapter.release
        ],
    )


def with_adapters(record: RunRecord, names: Container[str]) -> RunRecord:
    """Return the record as if only these adapters had been run."""
    kept = {
        "adapters": tuple(adapter for adapter in record.adapters if adapter.name in names),
        "results": tuple(result for result in record.results if result.adapter in names),
        "parity": tuple(pair for pair in record.parity if all(a in names for a in pair.adapters)),
    }
    return record.model_copy(update=kept)


def answered(record: RunRecord) -> dict[tuple[str, str], Result]:
    """Return the results of the cases that ran, by case and adapter."""
    skipped = (Verdict.NOT_RUN, Verdict.NOT_APPLICABLE)
    return {(r.case, r.adapter): r for r in record.results if r.verdict not in skipped}


def running_adapters(record: RunRecord) -> set[str]:
    """Return the names of the adapters that ran at least one case."""
    return {adapter for _, adapter in answered(record)}


def passed(result: Result | None) -> bool:
    return result is not None and result.verdict is Verdict.PASS


def _started(record: RunRecord) -> dict[str, AdapterEntry]:
    """Return the adapters by name, without those that were unavailable and so have no release."""
    return {adapter.name: adapter for adapter in record.adapters if adapter.unavailable is None}


def _applies(case: CaseEntry, adapters: Mapping[str, AdapterEntry]) -> bool:
    return not adapters or any(case.holds_for(adapter.release) for adapter in adapters.values())


def _kind_by_release(
    change: Change, case: CaseEntry | None, old: AdapterEntry | None, new: AdapterEntry | None
) -> ChangeKind | None:
    """Classify a case that has one result only because it lies outside the other run's release."""
    if case and new and change.after is None and not case.holds_for(new.release):
        return ChangeKind.RETIRED
    if case and old and change.after and change.before is None and not case.holds_for(old.release):
        return ChangeKind.ADOPTED if passed(change.after) else ChangeKind.NOT_ADOPTED
    return None


def _kind(change: Change, old_digest: str | None, new_digest: str | None) -> ChangeKind:
    """Classify a change by verdict alone: listing a failure as known does not undo a regression."""
    before, after = change.before, change.after
    if after is None:
        return ChangeKind.LOST if passed(before) else ChangeKind.NOT_RERUN
    if old_digest != new_digest:
        return ChangeKind.CASE_CHANGED if old_digest else ChangeKind.CASE_ADDED
    if before is None:
        return ChangeKind.FIRST_RUN
    if passed(before) and not passed(after):
        return ChangeKind.REGRESSED
    if change.has_other_program:
        return ChangeKind.PROGRAM_CHANGED
    if (before.verdict, before.signature) == (after.verdict, after.signature):
        return ChangeKind.UNCHANGED
    return ChangeKind.FIXED if passed(after) else ChangeKind.FAILS_DIFFERENTLY
