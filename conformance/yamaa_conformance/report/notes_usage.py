"""Compares the time and memory of two runs, for release notes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from yamaa_conformance.record import AdapterEntry, RunRecord
from yamaa_conformance.report.changes import (
    ChangeKind,
    RunChanges,
    passed,
    running_adapters,
)
from yamaa_conformance.report.markdown import escape

# A change is flagged only if it reaches both the ratio and the amount, which noise seldom does.
SLOWER_RATIO, SLOWER_SECONDS = 3, 1.0
LARGER_RATIO, LARGER_BYTES = 2, 100_000_000


@dataclass(frozen=True)
class Measurement:
    adapter: str
    figures: str
    flag: str | None = None
    """Words for the first line of the notes, if the adapter became much slower or larger."""


@dataclass(frozen=True)
class Gap:
    """A comparison that could not be made."""

    adapter: str
    what: str
    reason: str


class UsageChanges:
    """The time and memory of each adapter that ran in both runs."""

    def __init__(self, comparison: RunChanges) -> None:
        was = {adapter.name: adapter for adapter in _running(comparison.old)}
        found = [
            each
            for adapter in _running(comparison.new)
            if adapter.name in was
            for each in _compare(comparison, was[adapter.name], adapter)
        ]
        self._measured = [each for each in found if isinstance(each, Measurement)]
        self._gaps = [each for each in found if isinstance(each, Gap)]

    @property
    def flags(self) -> list[str]:
        return [f"{escape(each.adapter)} {each.flag}." for each in self._measured if each.flag]

    def section(self) -> Iterator[str]:
        if flagged := [each for each in self._measured if each.flag]:
            yield "### Slower or larger\n"
            yield from (f"- {escape(each.adapter)} {each.figures}." for each in flagged)
            yield ""

    def remarks(self) -> Iterator[str]:
        """Yield one paragraph with the figures that are not flagged, and what was not compared."""
        sentences = [f"{escape(m.adapter)} {m.figures}." for m in self._measured if not m.flag]
        adapters = defaultdict(list)
        for gap in self._gaps:
            adapters[gap.what, gap.reason].append(escape(gap.adapter))
        for (what, reason), names in adapters.items():
            sentences.append(f"{what} not compared for {', '.join(names)}: {reason}.")
        if sentences:
            yield f"{' '.join(sentences)}\n"


def _running(record: RunRecord) -> list[AdapterEntry]:
    names = running_adapters(record)
    return [adapter for adapter in record.adapters if adapter.name in names]


def _compare(
    comparison: RunChanges, old: AdapterEntry, new: AdapterEntry
) -> Iterator[Measurement | Gap]:
    name, both = new.name, "Time and memory were"
    if not (old.usage and new.usage):
        yield Gap(name, both, f"the {'new' if old.usage else 'old'} record lacks the figures")
    elif old.usage.machine != new.usage.machine:
        yield Gap(name, both, "the runs were made on different machines")
    else:
        if old.usage.jobs == new.usage.jobs:
            yield _time(name, _timings(comparison, name))
        else:
            yield Gap(name, "Time was", "the runs differ in `--jobs`")
        yield _memory(comparison, name, old.usage.peak_memory, new.usage.peak_memory)


def _timings(comparison: RunChanges, adapter: str) -> list[tuple[float, float]]:
    """Return the seconds, before and after, of each unchanged case that passed in both runs."""
    return [
        (before.seconds, after.seconds)
        for change in comparison.changes[ChangeKind.UNCHANGED]
        if change.adapter == adapter and passed(change.after)
        if (before := change.before) and (after := change.after)
        if before.seconds and after.seconds
    ]


def _time(adapter: str, timings: Sequence[tuple[float, float]]) -> Measurement | Gap:
    if len(timings) < 2:
        return Gap(adapter, "Time was", "fewer than two cases passed in both runs")
    before, after = map(sum, zip(*timings, strict=True))
    figures = (
        f"took {before:.2f} s before and {after:.2f} s now, "
        f"on the {len(timings)} cases that passed in both runs"
    )
    # One stall of the machine must not count, so the case that grew most is set aside.
    was, now = max(timings, key=lambda pair: pair[1] - pair[0])
    if _grew(before - was, after - now, SLOWER_RATIO, SLOWER_SECONDS):
        return Measurement(adapter, figures, f"takes {after / before:.1f} times as long")
    return Measurement(adapter, figures)


def _memory(
    comparison: RunChanges, adapter: str, before: int | None, after: int | None
) -> Measurement | Gap:
    if not (before and after):
        return Gap(adapter, "Memory was", "it was not measured in both runs")
    was, now = ({case.id for case in run.cases} for run in (comparison.old, comparison.new))
    if was != now:
        return Gap(adapter, "Memory was", "the runs selected different cases")
    figures = f"peaked at {before / 1e6:,.0f} MB of memory before and {after / 1e6:,.0f} MB now"
    if _grew(before, after, LARGER_RATIO, LARGER_BYTES):
        return Measurement(adapter, figures, f"needs {after / before:.1f} times the memory")
    return Measurement(adapter, figures)


def _grew(before: float, after: float, ratio: float, amount: float) -> bool:
    return after >= before * ratio and after - before >= amount
