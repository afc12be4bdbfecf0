"""Names cases in release notes, with their titles and rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from yamaa_conformance.catalogue.rules import read_rule_index
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.report.changes import RunChanges
from yamaa_conformance.report.markdown import code, escape, prose

MAX_NAMED = 10
"""If more cases than this share a cause, only their number and a few examples are shown."""
_EXAMPLES = 3


class CaseNames:
    """Takes titles and rules from the records, or else from the installed catalogue."""

    def __init__(self, comparison: RunChanges) -> None:
        runs = (comparison.old, comparison.new)
        self._titled = {case.id: case for run in runs for case in run.cases if case.title}
        self._is_bundled = not any(run.catalogue for run in runs)

    def listed(self, heading: str, cases: Sequence[str]) -> Iterator[str]:
        """Yield a list item, with the cases nested in it."""
        if len(cases) > MAX_NAMED:
            heading = f"{heading}: **{len(cases)} cases**, such as"
            cases = cases[:: len(cases) // _EXAMPLES][:_EXAMPLES]
        yield f"- {heading}"
        yield from (f"  - {self.name(case)}" for case in cases)

    def name(self, case: str) -> str:
        title, rules = self._about(case)
        text = f"{code(case)}: {prose(title)}" if title else code(case)
        return f"{text} ({', '.join(map(self._rule, rules))})" if rules else text

    def _about(self, case: str) -> tuple[str | None, Sequence[str]]:
        if entry := self._titled.get(case):
            return entry.title, entry.rules
        if self._is_bundled and case in self._catalogue.folders:
            with suppress(CannotRun):  # the notes do not depend on it
                description = self._catalogue.load(case).description
                return description.title, description.rules
        return None, ()

    def _rule(self, rule: str) -> str:
        """Link a rule to its text, unless the cases are a user's, which may have other rules."""
        link = self._links.get(rule) if self._is_bundled else None
        return f"[{escape(rule)}]({link})" if link else escape(rule)

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue()

    @cached_property
    def _links(self) -> dict[str, str]:
        return read_rule_index().links
