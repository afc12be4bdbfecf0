"""Writes `report.md` for each failure: a bug report that can be filed without editing."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.conditions import ConditionReference, read_condition_reference
from yamaa_conformance.catalogue.rules import RuleIndex, read_rule_index
from yamaa_conformance.catalogue.selection import BUNDLED
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.differences import Kind
from yamaa_conformance.record import AdapterEntry, Result, RunRecord, Verdict
from yamaa_conformance.report.explanations import tolerances
from yamaa_conformance.report.listings import list_file
from yamaa_conformance.report.markdown import escape, prose
from yamaa_conformance.report.recorded_cases import CaseLoader
from yamaa_conformance.report.reproduction import Reproduction, reproduction
from yamaa_conformance.report.summary import first_differences
from yamaa_conformance.runner.recording import STDERR, failure_folder
from yamaa_conformance.support.wording import plural, printable

OPENING = b"<!-- A failure report of yamaa-conformance -->"
_MAX_BYTES = 65_000  # GitHub refuses an issue of more than 65,536 characters
_FILE_LIMITS = (40_000, 16_000, 6_000, 2_000, 500)  # bytes; the first that fits is taken
_MAX_FILES = 40
_MAX_DIFFERENCES = 10
_MAX_LINE = 2000
_LOG_BYTES = 3000
_LANGUAGES = {".csv", ".json", ".py", ".r", ".sas", ".xml", ".yaml"}

Lines = Iterator[str]


def report_name(result: Result) -> str | None:
    """Return the path of the result's bug report within the report folder, if it gets one."""
    failed = result.verdict in (Verdict.FAIL, Verdict.ERROR)
    return f"{failure_folder(result.adapter, result.case)}report.md" if failed else None


def bug_reports(
    record: RunRecord, evidence: Mapping[str, bytes], load: CaseLoader
) -> dict[str, bytes]:
    """Return the reports by path. A case that is gone or has changed since the run gets none."""
    entries = {entry.id: entry for entry in record.cases}
    adapters = {adapter.name: adapter for adapter in record.adapters}
    index, reference = cache(lambda: _rule_index(record)), cache(read_condition_reference)
    reports = {}
    for result in record.results:
        name = report_name(result)
        if name and name not in evidence and (case := load(entries[result.case])):
            adapter = adapters[result.adapter]
            kept = {PurePosixPath(path).name: evidence[path] for path in result.evidence}
            with suppress(OSError):  # the case's files were removed during the run
                steps = reproduction(case.at(adapter.release), adapter, result)
                report = _Report(record, adapter, result, case, steps, kept, index(), reference())
                reports[name] = report.markdown()
    return reports


def _rule_index(record: RunRecord) -> RuleIndex:
    try:
        return read_rule_index(Path(record.catalogue or BUNDLED))
    except CannotRun:  # a user's malformed index must not prevent the reports
        return read_rule_index()


@dataclass(frozen=True)
class _Report:
    record: RunRecord
    adapter: AdapterEntry
    result: Result
    case: Case
    steps: Reproduction
    kept: Mapping[str, bytes]
    """The implementation's outputs and log, by name."""
    index: RuleIndex
    reference: ConditionReference

    def markdown(self) -> bytes:
        """Return the report, with its files cut only as far as is needed to fit an issue."""
        for limit in _FILE_LIMITS:
            parts = [self._summary(), self._rules(), self._reproduction(limit)]
            parts += [self._expected(limit // 2), self._actual(limit // 2)]
            text = "\n".join(line for part in parts for line in part) + "\n"
            if len(content := text.encode(errors="backslashreplace")) <= _MAX_BYTES:
                break
        return content

    def _summary(self) -> Lines:
        about, adapter, result = self.case.description, self.adapter, self.result
        product = " ".join(filter(None, [adapter.name, adapter.version]))
        environment = self.record.environment
        runtime = [f"{name} {version}" for name, version in adapter.runtime.items()]
        if not (adapter.graded or adapter.origins):  # otherwise it ran on another machine
            runtime.append(environment.platform)
        yield OPENING.decode()
        yield f"# {_text(product)} fails {_text(self.case.id)}\n"
        facts = {
            "Case": about.title,
            "Verdict": result.verdict,
            "Runtime": ", ".join(runtime),
            "Judged at": f"yamaa {adapter.release_label}",
            "Judged by": f"yamaa-conformance {environment.suite}, {self.record.started:%Y-%m-%d}",
            "Known failure": result.known_failure,
            "Informative, so not required": about.informative,
            "Disputed at": about.dispute,
        }
        yield from (f"- **{name}:** {_text(fact)}" for name, fact in facts.items() if fact)
        yield "\n## What went wrong\n"
        lines = list(first_differences(result.differences, _MAX_DIFFERENCES))
        lines += [f"Message: {result.message}"] if result.message else []
        yield from _block(printable(_shortened(line)) for line in lines)
        if any(difference.kind is Kind.CHECK for difference in result.differences):
            yield "\nA `check` difference comes from checking the spec without its input datasets."

    def _rules(self) -> Lines:
        about = self.case.description
        if about.rules or about.explanation:
            yield "\n## What the rules demand\n"
        for rule in about.rules:
            if card := self.index.cards.get(rule):
                link = f"[{rule}]({self.index.links[rule]})"
                yield f"- {link}: **{_text(card.title)}.** {_text(card.statement or '')}".rstrip()
            else:
                yield f"- {rule}"
        if about.explanation:
            yield f"\nIn this case: {_text(about.explanation)}"
        if self.record.catalogue is None:
            yield (
                "\nAn AI model derived this case from yamaa's rules, and wrote these summaries. "
                "The authority is each rule's text in yamaa's repository."
            )

    def _reproduction(self, limit: int) -> Lines:
        steps = self.steps
        folders = f", with the empty {_text(', '.join(f'{each}/' for each in steps.folders))}"
        yield "\n## To reproduce\n"
        yield (
            f"Save the files below in a new folder{folders if steps.folders else ''}. "
            f"There, {_text(steps.instruction)}:\n"
        )
        yield from _block(map(printable, steps.code.splitlines()), steps.language)
        yield from _files(steps.files, limit, exact=True)

    def _expected(self, limit: int) -> Lines:
        yield "\n## Expected"
        if rejection := self.case.rejection:
            yield f"\nA rejection: {_text(', or '.join(map(str, rejection.accepted)))}."
            if entry := self.reference.conditions.get(rejection.condition):
                yield _text(entry.meaning)
        yield from _files(self.case.expected, limit)
        for column, tolerance in tolerances(self.case):
            yield f"\nTolerance of {_text(f'{column}: {tolerance}')}"

    def _actual(self, limit: int) -> Lines:
        yield "\n## Actual"
        outputs = {name: content for name, content in self.kept.items() if name != STDERR}
        if (answer := self.result.answer) is None:
            yield "\nNo usable answer. See the message above."
        elif answer.rejection:
            yield f"\nA rejection: {_text(answer.rejection)}."
        elif not outputs:
            yield "\nIt reported success. No output file was kept."
        yield from _files(outputs, limit)
        if log := self.kept.get(STDERR):
            end = log[-_LOG_BYTES:].replace(b"\0", b"")
            yield f"\n### {'The end of ' if len(log) > _LOG_BYTES else ''}{STDERR}\n"
            yield from _block(list_file(STDERR, end, _LOG_BYTES).lines)


def _files(files: Mapping[str, bytes], limit: int, *, exact: bool = False) -> Lines:
    """Yield each file as text. With `exact`, add base64 for a file that text cannot hold."""
    for name, content in list(files.items())[:_MAX_FILES]:
        listing, suffix = list_file(name, content, limit), PurePosixPath(name).suffix.lower()
        yield f"\n### {escape(name)}"
        if listing.notes:
            yield f"\nNote: {escape('; '.join(listing.notes))}."
        if listing.lines:
            yield ""
            yield from _block(listing.lines, suffix[1:] if suffix in _LANGUAGES else "text")
        if exact and len(content) > limit:
            yield "\nThe whole file is too large for this report. It is in the case's folder."
        elif exact and not listing.is_exact:
            yield "\n<details><summary>Its exact bytes, in base64</summary>\n"
            yield from _block(listing.base64, "base64")
            yield "\n</details>"
    if (more := len(files) - _MAX_FILES) > 0:
        yield f"\nThis report leaves out {plural(more, 'more file')}."


def _block(lines: Iterable[str], language: str = "text") -> list[str]:
    """Return a code block whose fence is longer than any run of backticks inside it."""
    body = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return [f"{fence}{language}", body, fence]


def _text(text: str) -> str:
    return prose(_shortened(text))


def _shortened(line: str) -> str:
    more = len(line) - _MAX_LINE
    return f"{line[:_MAX_LINE]}... ({more:,} more characters)" if more > 0 else line
