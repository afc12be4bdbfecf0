"""Writes the part of release notes that lists the intended changes of the language."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from packaging.version import Version

from yamaa_conformance.catalogue.release_notes import Entry, Kind, ReleaseNotes
from yamaa_conformance.record import AdapterEntry, CaseEntry, Result
from yamaa_conformance.releases import release_label
from yamaa_conformance.report.changes import RunChanges, answered, passed
from yamaa_conformance.report.markdown import code, escape, prose
from yamaa_conformance.report.notes_cases import CaseNames
from yamaa_conformance.report.notes_wording import outcome
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.support.wording import plural

_HEADINGS = {
    Kind.CHANGED: "Changed rules",
    Kind.NEW: "New features",
    Kind.FIX: "Defects that yamaa fixed",
}


class LanguageChanges:
    """The entries of the releases between two runs, each with the results of its cases."""

    def __init__(
        self, comparison: RunChanges, notes: Mapping[str, ReleaseNotes], names: CaseNames
    ) -> None:
        self._before, self._after = answered(comparison.old), answered(comparison.new)
        self._cases = {case.id: case for case in comparison.new.cases}
        self._notes, self._names = notes, names
        self._engines = [(old, new) for old, new in comparison.moved if not new.program]

    def lines(self) -> Iterator[str]:
        for release, notes in self._notes.items():
            if adapters := self._crossing(release):
                yield from self._release_lines(release, notes, adapters)

    def listed_cases(self) -> set[str]:
        """Return the cases that these entries account for."""
        crossed = (notes for release, notes in self._notes.items() if self._crossing(release))
        return {case for notes in crossed for entry in notes.entries for case in entry.cases}

    def _crossing(self, release: str) -> list[AdapterEntry]:
        """Return the adapters that were judged before this release, and now at or after it."""
        return [
            new
            for old, new in self._engines
            if Version(old.release) < Version(release) <= Version(new.release)
        ]

    def _release_lines(
        self, release: str, notes: ReleaseNotes, adapters: Sequence[AdapterEntry]
    ) -> Iterator[str]:
        yield f"### Intended changes in {release_label(release, is_provisional(release))}\n"
        observable = [entry for entry in notes.entries if entry.kind in _HEADINGS]
        shown = [entry for entry in observable if self._is_selected(entry)]
        for kind, heading in _HEADINGS.items():
            if entries := [entry for entry in shown if entry.kind is kind]:
                yield f"#### {heading}\n"
                for entry in entries:
                    yield from self._entry_lines(entry, adapters)
                yield ""
        left_out = {
            "that no adapter can show": sum(e.kind is Kind.NOT_OBSERVABLE for e in notes.entries),
            "whose cases are not in the new run": len(observable) - len(shown),
        }
        counts = [f"{plural(count, 'change')} {why}" for why, count in left_out.items() if count]
        if counts:
            yield f"Not listed: {', and '.join(counts)}.\n"

    def _is_selected(self, entry: Entry) -> bool:
        return not entry.cases or any(case in self._cases for case in entry.cases)

    def _entry_lines(self, entry: Entry, adapters: Sequence[AdapterEntry]) -> Iterator[str]:
        names_by_status = defaultdict(list)
        failures = []
        for adapter in adapters:
            cases = [self._cases[case] for case in entry.cases if case in self._cases]
            cases = [case for case in cases if case.holds_for(adapter.release)]
            names_by_status[self._status(entry, cases, adapter)].append(adapter.name)
            for case in cases:
                result = self._after.get((case.id, adapter.name))
                if result and not passed(result):
                    mark = " (informative)" if case.informative else ""
                    where = f"{self._names.name(case.id)}{mark} on {escape(adapter.name)}"
                    failures.append(f"  - {where}: {outcome(result)}")
        statuses = [
            f"On {escape(' and '.join(names))}: {status}" if len(names_by_status) > 1 else status
            for status, names in names_by_status.items()
        ]
        limits = {
            "Cases test only a part of it.": entry.cases and entry.uncovered,
            "Some of its cases were not selected.": set(entry.cases) - self._cases.keys(),
        }
        partly = [limit for limit, holds in limits.items() if holds]
        yield " ".join([f"- {prose(entry.summary or entry.id)}", *statuses, *partly])
        yield from failures

    def _status(self, entry: Entry, cases: Sequence[CaseEntry], adapter: AdapterEntry) -> str:
        """Describe the results of the entry's required cases in the new run."""
        if entry.needs_check and not adapter.checks:
            return "*Not tested: only a check shows it, and the adapter has none.*"
        keys = [(case.id, adapter.name) for case in cases if not case.informative]
        if not keys:
            if cases or not entry.cases:
                return "*Not tested: it has no required case.*"
            return f"*Not tested: this run has no case of it that holds for {adapter.release}.*"
        results = [self._after[key] for key in keys if key in self._after]
        if failing := sum(not passed(result) for result in results):
            return f"**Not met: {failing} of {plural(len(keys), 'case')} did not pass.**"
        if unrun := len(keys) - len(results):
            return f"**Not confirmed: {unrun} of {plural(len(keys), 'case')} did not run.**"
        return self._success(entry, results)

    def _success(self, entry: Entry, results: Sequence[Result]) -> str:
        earlier = [self._before.get((result.case, result.adapter)) for result in results]
        history = ""
        if entry.kind is Kind.FIX and all(map(passed, earlier)):
            history = ", as before"
        elif entry.kind is Kind.FIX and any(each and not passed(each) for each in earlier):
            history = ", which it was not before"
        example = code(results[0].case)
        cases = example if len(results) == 1 else f"{len(results)} cases, such as {example}"
        return f"Met{history}: {cases}."
