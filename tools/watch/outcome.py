"""Collects the results of `nox -s watch`, and gives its exit status and Markdown summary."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from yamaa_conformance.record import RunRecord, Verdict
from yamaa_conformance.releases import later_version_caveat, release_notice, release_of
from yamaa_conformance.report.markdown import escape, score_table
from yamaa_conformance.report.summary import adapter_notes, was_judged
from yamaa_conformance.runner.adapters import UPSTREAM
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.support.wording import plural

CATALOGUE, BENCHMARKS = "catalogue", "benchmarks"
"""The two runs. Each has a folder of that name."""


@dataclass
class Outcome:
    version: str
    runs: dict[str, RunRecord] = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)
    """What could not be done, and why."""
    findings: list[str] = field(default_factory=list)
    """Regressions and unexpected results."""
    remarks: list[str] = field(default_factory=list)
    notes: str = ""

    def add_run(self, name: str, record: RunRecord) -> None:
        self.runs[name] = record
        self.gaps += _gaps(name, record)
        self.findings += _findings(name, record)

    @property
    def exit_status(self) -> int:
        return 2 if self.gaps else 1 if self.findings else 0

    @property
    def headline(self) -> str:
        parts = [
            *(["INCOMPLETE: something could not run."] if self.gaps else []),
            *(["FAILED: there are regressions or unexpected results."] if self.findings else []),
        ]
        return " ".join(parts) or "OK: every adapter ran, and nothing regressed."

    @property
    def sentences(self) -> list[str]:
        release = release_of(self.version)
        sentences = [
            *later_version_caveat("yamaa", self.version),
            *release_notice(release, is_provisional(release)),
            *self.gaps,
            *self.findings,
            *self.remarks,
        ]
        return list(dict.fromkeys(sentences))  # both runs name an adapter that is unavailable

    def markdown(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"# yamaa watch: {escape(self.version)}\n"
        yield f"**{self.headline}**\n"
        yield from (f"- {escape(sentence)}" for sentence in self.sentences)
        yield ""
        for name, record in self.runs.items():
            yield f"## {name.capitalize()}\n"
            yield f"Every result is in `{name}/matrix.html`.\n"
            yield from score_table(record)
            for adapter in (each for each in record.adapters if each.name in UPSTREAM):
                for note in adapter_notes(record, adapter):
                    yield f"- {adapter.name}: {escape(note)}"
            yield ""
        yield self.notes


def _gaps(name: str, record: RunRecord) -> Iterator[str]:
    if not was_judged(record):
        yield f"No case of the {name} was judged."
    excluded = record.excluded_ids
    due = (result for result in record.results if result.case not in excluded)
    not_run = Counter(result.adapter for result in due if result.verdict is Verdict.NOT_RUN)
    for adapter in record.adapters:
        if adapter.unavailable is not None:
            yield f"{adapter.name} did not run. {adapter.unavailable}"
        elif count := not_run[adapter.name]:
            yield f"{adapter.name} did not run {plural(count, 'case')} of the {name}."


def _findings(name: str, record: RunRecord) -> Iterator[str]:
    """Yield the results that fail the watch. On the benchmarks, only yamaa's packages count."""
    yield from record.problems
    unexpected = Counter(result.adapter for result in record.results if result.unexpected)
    for adapter, count in unexpected.items():
        if name == CATALOGUE or adapter in UPSTREAM:
            yield f"{adapter} has {plural(count, 'unexpected result')} in the {name}."
