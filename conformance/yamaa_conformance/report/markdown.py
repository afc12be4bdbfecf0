"""Writes a run as Markdown: the scores, the parity and each result that needs a look."""

import re
from collections.abc import Iterator, Sequence

from yamaa_conformance.judge.differences import Difference
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report import summary
from yamaa_conformance.report.status import is_failure
from yamaa_conformance.report.summary import GridRow, first_differences, score_row
from yamaa_conformance.support.wording import printable

_MAX_DIFFERENCES = 10
_CUT = b"\n\n**Cut to fit a job summary. The rest is in matrix.md.**\n\n"
_CODE_SPAN = re.compile(r"(?<!`)`([^`]+)`(?!`)")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$@]")


def markdown_report(record: RunRecord) -> str:
    return "\n".join(_lines(record)) + "\n"


def job_summary(record: RunRecord, room: int) -> bytes:
    """Return as much of the report as fits in `room` bytes. Its conclusion comes first."""
    whole = markdown_report(record).encode() + b"\n"
    if len(whole) <= room:
        return whole
    lines, _, _ = whole[: max(room - len(_CUT), 0)].rpartition(b"\n")
    return lines + _CUT if lines else b""


def _lines(record: RunRecord) -> Iterator[str]:
    yield "# yamaa conformance\n"
    yield f"**{summary.conclusion(record)}**"
    yield f"Suite {record.environment.suite}, {record.started:%Y-%m-%d %H:%M} UTC.\n"
    yield from (f"{escape(line)}\n" for line in summary.release_lines(record))
    yield from score_table(record)
    for adapter in record.adapters:
        runtime = ", ".join(f"{name} {version}" for name, version in adapter.runtime.items())
        line = summary.adapter_line(record, adapter)
        yield "- " + escape(f"{line} [{runtime}]" if runtime else line)
        yield from (f"  - {escape(note)}" for note in summary.adapter_notes(record, adapter))
    yield from (f"- {escape(problem)}" for problem in (*record.problems, *record.notices))

    names = [adapter.name for adapter in record.adapters]
    if divided := [(profile, areas) for profile, areas in summary.profile_groups(record) if areas]:
        yield "\n## Areas\n"
    for profile, areas in divided:
        yield from table([profile.name, *names], *map(score_row, areas))

    if parity := summary.parity(record):
        yield "\n## Parity\n"
        yield from table(*parity)
    for pair in record.parity:
        for disagreement in pair.differ:
            yield f"- {escape(' and '.join(pair.adapters))} differ on {escape(disagreement.case)}"
            yield from _differences(disagreement.differences, pair.adapters, "run.json")

    if fixed := [result for result in record.results if result.fixed]:
        yield "\n## Known failures that are fixed\n"
    for result in fixed:
        yield f"- **{escape(f'{result.case} on {result.adapter}')}**"
        yield f"  - {escape(f'In {result.carried_from}: {result.fixed}')}"

    excluded = record.excluded_ids
    reasons = {r.case: r.message for r in record.results if r.case in excluded and r.message}
    if reasons:
        yield "\n## Not run\n"
    yield from (f"- **{escape(case)}**: {escape(why)}" for case, why in reasons.items())

    yield from _road_maps(record)

    if notable := [r for r in record.results if is_failure(r) or r.warnings or r.unchecked]:
        yield "\n## Results that need a look\n"
    for result in sorted(notable, key=lambda each: not summary.is_unexpected_failure(each)):
        yield f"- **{escape(summary.headline(result))}**"
        if result.known_failure:
            yield f"  - Known: {escape(result.known_failure)}"
        yield from _differences(result.differences, ("expected", "got"), "differences.csv")
        if result.message:
            yield f"  - Message: {escape(result.message)}"
        if result.unchecked:
            yield f"  - {escape(summary.unchecked_line(result))}"
        yield from (f"  - Warning: {escape(warning)}" for warning in result.warnings)


def _road_maps(record: RunRecord) -> Iterator[str]:
    for adapter in record.adapters:
        if groups := summary.road_map(record, adapter):
            yield f"\n## Road map of {escape(adapter.name)}\n"
            rows = ([message, str(len(cases)), cases[0]] for message, cases in groups)
            yield from table(["unsupported", "cases", "example"], *rows)


def score_table(record: RunRecord) -> Iterator[str]:
    """Yield the matrix, with a row for each profile and a column for each adapter."""
    rows = (score_row(profile) for profile, _ in summary.profile_groups(record))
    yield from table(["passed", *(adapter.name for adapter in record.adapters)], *rows)
    yield "`!` marks an unexpected result, and `-` a row in which no case applies.\n"


def _differences(found: Sequence[Difference], sides: Sequence[str], all_in: str) -> Iterator[str]:
    for line in first_differences(found, _MAX_DIFFERENCES, all_in, sides):
        yield f"  - {escape(line)}"


def table(header: GridRow, *rows: GridRow) -> Iterator[str]:
    rule = ["---", *["---:"] * (len(header) - 1)]
    for row in (header, rule, *rows):
        yield f"| {' | '.join(escape(str(cell)) for cell in row)} |"
    yield ""


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text))


def code(text: str) -> str:
    """Return the text as a code span, or escaped if it could end the span or the line."""
    return f"`{text}`" if text and text.isprintable() and "`" not in text else escape(text)


def prose(text: str) -> str:
    """Return the text on one line, with its code spans kept and all other markup escaped."""
    parts = _CODE_SPAN.split(re.sub(r"\s*\n\s*", " ", text.strip()))
    return "".join(code(part) if place % 2 else escape(part) for place, part in enumerate(parts))
