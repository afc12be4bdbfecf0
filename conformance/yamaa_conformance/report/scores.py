"""Adds results up into scores. Every report takes its figures from here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.record import AdapterEntry, CaseEntry, RunRecord
from yamaa_conformance.report.status import Cell, Status, recorded_cell, unrecorded_cell


class Score:
    """How one adapter did on some cases. `counts` and `total` cover the cases that apply."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.results = [cell.result for cell in cells if cell.result]
        self.failures = sum(cell.needs_a_look for cell in cells)
        self.known = sum(bool(result.known_failure) for result in self.results)
        self.unexpected = sum(bool(result.unexpected) for result in self.results)
        counts = Counter(cell.status for cell in cells)
        del counts[Status.NOT_APPLICABLE]
        self.counts = {status: counts[status] for status in Status if counts[status]}
        self.passed, self.total = counts[Status.PASS], counts.total()
        self.has_run = self.total > counts[Status.NOT_RUN]

    @property
    def shortfalls(self) -> dict[Status, int]:
        return {status: n for status, n in self.counts.items() if status is not Status.PASS}

    @property
    def worst(self) -> Status:
        return next(iter(self.shortfalls or self.counts), Status.NOT_APPLICABLE)

    @property
    def unjudged(self) -> bool:
        """Return whether no case was judged, all for one reason. Reports then show that reason."""
        reasons = (Status.UNSUPPORTED, Status.OUTDATED, Status.NOT_RUN, Status.NOT_APPLICABLE)
        return len(self.counts) <= 1 and self.worst in reasons


@dataclass(frozen=True)
class CaseRow:
    """One case, with one cell per adapter."""

    case: CaseEntry
    cells: list[Cell]

    @property
    def area(self) -> str:
        area, _, name = self.case.id.partition("/")
        return area if name else "(top level)"


@dataclass(frozen=True)
class ScoreGroup:
    """Some cases, such as those of a profile, and each adapter's score on them."""

    name: str
    rows: Sequence[CaseRow]

    @cached_property
    def scores(self) -> list[Score]:
        return [Score(column) for column in zip(*(row.cells for row in self.rows), strict=True)]

    @cached_property
    def areas(self) -> list["ScoreGroup"]:
        return _grouped(self.rows, lambda row: row.area)


def adapter_score(record: RunRecord, adapter: AdapterEntry) -> Score:
    return Score([recorded_cell(adapter, r) for r in record.results if r.adapter == adapter.name])


def recorded_rows(record: RunRecord) -> list[CaseRow]:
    results = {(result.case, result.adapter): result for result in record.results}

    def cell(case: CaseEntry, adapter: AdapterEntry) -> Cell:
        result = results.get((case.id, adapter.name))
        return recorded_cell(adapter, result) if result else unrecorded_cell(adapter, case)

    return [CaseRow(case, [cell(case, a) for a in record.adapters]) for case in record.cases]


def by_profile(rows: Sequence[CaseRow]) -> list[ScoreGroup]:
    groups = {group.name: group for group in _grouped(rows, lambda row: row.case.profile)}
    return [groups[name] for name in in_profile_order(groups)]


def in_profile_order(names: Iterable[str]) -> list[str]:
    """Sort profile names. Unknown ones, which a later suite's record may hold, come last."""
    places = {profile.value: at for at, profile in enumerate(Profile)}
    return sorted(set(names), key=lambda name: (places.get(name, len(places)), name))


def _grouped(rows: Sequence[CaseRow], name_of: Callable[[CaseRow], str]) -> list[ScoreGroup]:
    groups = defaultdict(list)
    for row in rows:
        groups[name_of(row)].append(row)
    return [ScoreGroup(name, members) for name, members in sorted(groups.items())]
