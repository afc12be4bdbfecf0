"""The rule coverage and the trend that the matrix page shows."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from yamaa_conformance.catalogue.rules import Card, RuleIndex
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report import scores
from yamaa_conformance.report.scores import CaseRow, Score, in_profile_order


@dataclass(frozen=True)
class ChapterCoverage:
    name: str
    profile: str
    cards: dict[str, tuple[Card, int]]
    """Each rule's summary, and the number of cases that cite it."""

    @property
    def covered(self) -> int:
        return sum(bool(count) for _, count in self.cards.values())


def rule_coverage(rows: Sequence[CaseRow], index: RuleIndex) -> dict[str, list[ChapterCoverage]]:
    """Return each profile's chapters. Informative cases are not counted."""
    cited = Counter(r for row in rows if not row.case.informative for r in set(row.case.rules))
    chapters: dict[str, ChapterCoverage] = {}
    for rule, card in index.cards.items():
        name = rule.partition("-")[0]
        chapter = chapters.setdefault(name, ChapterCoverage(name, index.profile_of[rule], {}))
        chapter.cards[rule] = card, cited[rule]
    return {
        profile: [chapter for _, chapter in sorted(chapters.items()) if chapter.profile == profile]
        for profile in in_profile_order(chapter.profile for chapter in chapters.values())
    }


@dataclass(frozen=True)
class TrendPoint:
    name: str
    record: RunRecord
    scores: dict[str, Score]
    """By adapter."""


def trend(records: dict[str, RunRecord]) -> dict[str, list[TrendPoint]]:
    """Return, per profile, each record's scores on the cases as they were at that time."""
    points = defaultdict(list)
    for name, record in records.items():
        adapters = [adapter.name for adapter in record.adapters]
        for profile in scores.by_profile(scores.recorded_rows(record)):
            by_adapter = dict(zip(adapters, profile.scores, strict=True))
            points[profile.name].append(TrendPoint(name, record, by_adapter))
    return {profile: points[profile] for profile in in_profile_order(points)}
