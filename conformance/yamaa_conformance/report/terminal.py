"""Prints a run on one screen. Colour only repeats what the words and the `!` marks say."""

import math
import os
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.record import Result, RunRecord
from yamaa_conformance.report import summary
from yamaa_conformance.report.status import is_failure
from yamaa_conformance.report.summary import Flagged, GridRow, ProfileGroups
from yamaa_conformance.support.wording import plural, printable

_SCREEN_LINES, _SCREEN_COLUMNS = 44, 100  # the command adds a line that names the reports
_HEAD_LINES = 2
_ALLOWANCES = ((3, 6), (3, 4), (2, 4), (2, 2), (1, 2), (1, 0))
"""How many failures, and how many lines of a road map, to show. The first that fits is used."""
_MAX_DIFFERENCES = 3
_MAX_LINE = 240
_MAX_ADAPTER_LINE = 1000  # it ends with the way to make the adapter run

_Block = Table | Text


def print_run(
    console: Console,
    record: RunRecord,
    reported_in: str | None = None,
    *,
    cases: Sequence[Case] = (),
    next_steps: Sequence[str] = (),
    may_say_ok: bool = True,
) -> None:
    """Print the run. `reported_in` names the file with the details, if not the usual reports.

    `cases` are used to sort the failures by size. `next_steps` are printed after the failures.
    """
    profiles, failures = summary.profile_groups(record), _failures_to_show(record, cases)
    width = min(console.width, _SCREEN_COLUMNS)
    # Areas get the lines that are left. Results are dropped to make room, but profiles never are.
    for results_shown, groups_shown in _ALLOWANCES:
        below = [
            *_overview(record),
            *_failures(record, failures, results_shown, reported_in),
            *_road_maps(record, groups_shown, reported_in),
            *_ending(record, next_steps if failures else ()),
        ]
        height = _HEAD_LINES + len(profiles) + sum(_height(block, width) for block in below)
        if height <= _SCREEN_LINES:
            break
    if summary.succeeded(record) and not may_say_ok:
        below.pop()  # the conclusion, which the caller would contradict
    header = ["passed", *(adapter.name for adapter in record.adapters)]
    console.print(_matrix(header, profiles, room=_SCREEN_LINES - height))
    for block in below:
        console.print(block, soft_wrap=isinstance(block, Text))


def _matrix(header: GridRow, profiles: ProfileGroups, room: int) -> Table:
    """Return the scores, with all areas if they fit, or else failing ones, unexpected first."""
    chosen = [(profile.name, area) for profile, areas in profiles for area in areas]
    if len(chosen) > room:
        failing = [(name, area) for name, area in chosen if any(s.failures for s in area.scores)]
        failing.sort(key=lambda each: not any(score.unexpected for score in each[1].scores))
        # Each profile that shows some of its areas needs a line for the others.
        chosen = failing[: max(room - len({name for name, _ in failing}), 0)]
    table = _table(header)
    for profile, areas in profiles:
        table.add_row(*_cells(summary.score_row(profile)), style="bold")
        shown = [area for area in areas if (profile.name, area) in chosen]
        for area in shown:
            table.add_row(*_cells(summary.score_row(area, indent="  ")))
        if shown and (more := len(areas) - len(shown)):
            table.add_row(Text(f"  ... {more} more"))
    return table


def _overview(record: RunRecord) -> Iterator[_Block]:
    for adapter in record.adapters:
        yield _text(summary.adapter_line(record, adapter), longest=_MAX_ADAPTER_LINE)
        yield from (_text(f"  {note}") for note in summary.adapter_notes(record, adapter))
    yield from map(_text, summary.release_lines(record))
    if parity := summary.parity(record):
        yield from (Text(), _table(*parity))
    if not any(result.unexpected for result in record.results):
        yield from _first_disagreement(record)


def _failures_to_show(record: RunRecord, cases: Sequence[Case]) -> list[Result]:
    """Return the unexpected failures, smallest first. For one case, add expected ones."""
    failures = list(filter(summary.is_unexpected_failure, record.results))
    failed = {result.case for result in failures}
    sizes = {case.id: _size(case) for case in cases if case.id in failed}
    # A listed case that now passes needs no debugging, so it follows those that do.
    failures.sort(key=lambda r: (not r.signature, sizes.get(r.case, math.inf), len(r.differences)))
    # Show every adapter's first result before any adapter's second.
    firsts = {result.adapter: result for result in reversed(failures)}
    failures.sort(key=lambda result: firsts[result.adapter] is not result)
    if len(record.cases) == 1:
        failures += [r for r in record.results if is_failure(r) and r not in failures]
    return failures


def _size(case: Case) -> int:
    """Return how many bytes there are to read: the spec, the inputs and the expected files."""
    given = sum(path.stat().st_size for path in case.materials if path.is_file())
    return given + sum(map(len, case.expected.values()))


def _failures(
    record: RunRecord, failures: Sequence[Result], limit: int, reported_in: str | None
) -> Iterator[Text]:
    for result in failures[:limit]:
        yield from _result(record, result, reported_in or "differences.csv")
    if (more := len(failures) - limit) > 0:
        yield Text()
        yield _text(f"... and {more} more, all in {reported_in or 'matrix.md'}.")


def _road_maps(record: RunRecord, limit: int, reported_in: str | None) -> Iterator[Text]:
    """Yield each adapter's most common reasons for `unsupported`."""
    for adapter in record.adapters if limit and len(record.cases) > 1 else ():
        if not (groups := summary.road_map(record, adapter)):
            continue
        total = plural(sum(len(cases) for _, cases in groups), "unsupported case")
        yield from (Text(), _text(f"Road map of {adapter.name}: {total}, by message", "bold"))
        for message, cases in groups[:limit]:
            yield _text(f"  {len(cases):4}  {message}  (such as {cases[0]})")
        if (more := len(groups) - limit) > 0:
            where = reported_in or "matrix.md"
            yield _text(f"  ... and {plural(more, 'more message')}, all in {where}.")


def _ending(record: RunRecord, next_steps: Sequence[str]) -> Iterator[Text]:
    yield Text()
    yield from map(_text, next_steps)
    yield from (_text(notice, "yellow") for notice in record.notices)
    yield from (_text(problem, "red") for problem in record.problems)
    colour = "green" if summary.succeeded(record) else "red"
    yield _text(summary.conclusion(record), f"bold {colour}")


def _result(record: RunRecord, result: Result, all_in: str) -> Iterator[Text]:
    yield Text()
    yield _text(summary.headline(result), "bold red" if result.unexpected else "bold yellow")
    if result.known_failure:
        yield _text(f"  Known failure: {' '.join(result.known_failure.split())}")
    elif not result.unexpected:
        yield _text("  The case is informative, so this does not break the run.")
    for line in summary.first_differences(result.differences, _MAX_DIFFERENCES, all_in):
        yield _text(f"  {line}")
    if result.message:
        yield _text(f"  {result.message}")
    arguments = summary.rerun_arguments(record, result)
    under_nox = os.environ.get("NOX_CURRENT_SESSION") == "conformance"
    start = "nox -s conformance --" if under_nox else "yamaa-conformance run"
    yield Text(printable(f"  rerun: {start} {arguments}"))


def _first_disagreement(record: RunRecord) -> Iterator[Text]:
    for pair in record.parity:
        if pair.differ:
            first = pair.differ[0]
            difference = summary.describe(first.differences[0], pair.adapters)
            yield _text(f"First disagreement, in {first.case}: {difference}")
            return


def _height(block: _Block, width: int) -> int:
    if isinstance(block, Table):
        return _HEAD_LINES + block.row_count
    return max(math.ceil(block.cell_len / width), 1)


def _table(header: GridRow, *rows: GridRow) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for at, name in enumerate(_cells(header)):
        table.add_column(name, justify="right" if at else "left", overflow="fold")
    for row in rows:
        table.add_row(*_cells(row))
    return table


def _cells(row: GridRow) -> list[Text]:
    return [Text(printable(str(cell)), "red" if isinstance(cell, Flagged) else "") for cell in row]


def say(console: Console, line: str, style: str = "") -> None:
    console.print(_text(line, style), soft_wrap=True)


def _text(line: str, style: str = "", longest: int = _MAX_LINE) -> Text:
    if len(line) > longest:
        line = f"{line[:longest]}... ({len(line) - longest} more characters)"
    return Text(printable(line), style)
