"""Measures how much of the language the cases cover, and names what they miss."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.outline import layers
from yamaa_conformance.catalogue.release_notes import Condition, ReleaseNotes
from yamaa_conformance.catalogue.rules import RuleIndex
from yamaa_conformance.curation.contexts import ContextTable
from yamaa_conformance.curation.features import Feature, FeatureGroup, LanguageFeatures
from yamaa_conformance.curation.vocabulary import Vocabulary
from yamaa_conformance.releases import provisional_caveat, release_of
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.support.wording import plural

_GAPS_SHOWN = 3


@dataclass(frozen=True)
class Tally:
    """The coverage of one kind of item, such as rules or operations."""

    subject: str
    cases: dict[str, int]
    """For each item, how many cases reach it."""
    reasons: dict[str, str]
    """The reason why an item is uncovered, where one is recorded."""
    is_part: bool = False
    """Whether another tally holds these items too."""
    partly: dict[str, str] = field(default_factory=dict)
    """For an item that cases reach only in part, what they leave out and why."""
    caveat: str | None = None
    """A warning, if the items come from the schema of another release."""

    @property
    def uncovered(self) -> list[str]:
        return [name for name, count in self.cases.items() if not count]


def measure(
    cases: Sequence[Case],
    release: str,
    index: RuleIndex,
    notes: Mapping[str, ReleaseNotes],
    vocabulary: Vocabulary,
) -> list[Tally]:
    """Count a release's cases per item. Informative cases are not counted."""
    required = [case for case in cases if not case.description.informative]
    cited = Counter(rule for case in required for rule in set(case.description.rules))
    untestable = {rule: card.untestable for rule, card in index.cards.items() if card.untestable}
    features = _features(required, LanguageFeatures(vocabulary.spec_schema))
    if release_of(vocabulary.version) != release:
        caveat = (
            "Operations, functions, reducers, fields and choices are those of yamaa "
            f"{vocabulary.version}. Those of {release} cannot be counted without its schema; "
            f"give --python an interpreter that has yamaa {release}."
        )
        features = [replace(tally, caveat=caveat) for tally in features]
    return [
        _tally("rules", index.at(release).cards, cited, untestable),
        *features,
        *_conditions(required, index, vocabulary.conditions_at(release, notes)),
        *([_entries(required, notes[release])] if release in notes else []),
    ]


def _features(cases: Sequence[Case], language: LanguageFeatures) -> list[Tally]:
    """Count the features of accepted specs. A rejected spec may fail before it reaches one."""
    used: Counter[Feature] = Counter()
    for case in cases:
        if case.rejection is None:
            specs = (layer for spec in case.job.specs for _, layer in layers(spec, set()))
            used.update({feature for layer in specs for feature in language.used_by(layer)})
    features = sorted(language.features())
    return [
        Tally(group, {f.name: used[f] for f in features if f.group is group}, {})
        for group in FeatureGroup
    ]


def _conditions(
    cases: Sequence[Case], index: RuleIndex, conditions: Mapping[str, Condition]
) -> list[Tally]:
    expected = Counter(case.rejection.condition for case in cases if case.rejection)
    core = [
        name
        for name, condition in conditions.items()
        if any(index.profile_of.get(rule) is Profile.CORE for rule in condition.rules)
    ]
    return [
        _tally("conditions", conditions, expected, index.conditions_left),
        replace(_tally("core conditions", core, expected, index.conditions_left), is_part=True),
    ]


def context_tally(table: ContextTable) -> Tally:
    """Return the table as a tally. A forbidden cell keeps its reason even if a case covers it."""
    cases = {str(cell): count for cell, count in table.cases.items()}
    return Tally("contexts", cases, {str(cell): why for cell, why in table.forbidden.items()})


def _entries(cases: Sequence[Case], notes: ReleaseNotes) -> Tally:
    """Count the cases of each entry of a release's notes, leaving out those that repeat another."""
    ids = {case.id for case in cases}
    entries = [entry for entry in notes.entries if not entry.same_as]
    counts = Counter({entry.id: len(ids.intersection(entry.cases)) for entry in entries})
    reasons = {entry.id: entry.uncovered for entry in entries if entry.uncovered}
    partly = {name: reason for name, reason in reasons.items() if counts[name]}
    reasons |= {entry.id: f"Not observable. {entry.reason}" for entry in entries if entry.reason}
    return replace(_tally("entries", counts, counts, reasons), partly=partly)


def _tally(
    subject: str, names: Iterable[str], counts: Counter[str], reasons: Mapping[str, str]
) -> Tally:
    cases = {name: counts[name] for name in names}
    return Tally(subject, cases, {n: reasons[n] for n in cases if n in reasons and not cases[n]})


def coverage_lines(
    cases: Sequence[Case], tallies: Sequence[Tally], release: str, in_full: bool
) -> Iterator[str]:
    """Format coverage for the terminal. Unless `in_full`, it names only the first gaps."""
    rejections = plural(sum(case.rejection is not None for case in cases), "rejection")
    informative = sum(bool(case.description.informative) for case in cases)
    yield f"{plural(len(cases), 'case')} against yamaa {release}, with {rejections}."
    if is_provisional(release):
        yield _wrapped(provisional_caveat(release), "")
    yield f"Informative, and so covering nothing: {informative}.\n"
    yield from map(_count_line, tallies)
    yield from _caveats(tallies)
    for tally in tallies:
        if tally.uncovered and not tally.is_part:
            yield from _every_gap(tally) if in_full else _first_gaps(tally)
        if tally.partly and in_full:
            yield f"\nPartly covered {tally.subject}:"
            yield from (_wrapped(f"{name}: {why}", "  ") for name, why in tally.partly.items())
    if not in_full and any(tally.uncovered for tally in tallies):
        yield "\n--uncovered names all that is left, with the reasons."


def used_lines(cases: Sequence[Case], tallies: Sequence[Tally], release: str) -> Iterator[str]:
    """Name the features and conditions that the cases need, each with its number of cases."""
    yield f"Used by {plural(len(cases), 'case')} against yamaa {release}:"
    for tally in tallies:
        used = (+Counter(tally.cases)).most_common()
        if used and tally.subject in (*FeatureGroup, "conditions"):
            yield f"\n{tally.subject.capitalize()}:"
            yield from (f"{count:>6}  {name}" for name, count in used)
    yield from _caveats(tallies)


def _caveats(tallies: Sequence[Tally]) -> Iterator[str]:
    for caveat in dict.fromkeys(tally.caveat for tally in tallies if tally.caveat):
        yield _wrapped(caveat, "\n")


def _count_line(tally: Tally) -> str:
    counts = [count for count in tally.cases.values() if count]
    line = f"{tally.subject:<17}{len(counts):>4} of {len(tally.cases):<4}"
    notes = [f"each in at least {plural(min(counts), 'case')}"] if counts else []
    if tally.partly:
        notes.append(f"{len(tally.partly)} in part")
    if tally.reasons:
        notes.append(f"{len(tally.reasons)} left with a reason")
    return f"{line} {'; '.join(notes)}".rstrip()


def _first_gaps(tally: Tally) -> Iterator[str]:
    """Yield the first few gaps that have no reason, since a new case could close those."""
    if gaps := [name for name in tally.uncovered if name not in tally.reasons]:
        more = f", and {len(gaps) - _GAPS_SHOWN} more" if len(gaps) > _GAPS_SHOWN else ""
        yield _wrapped(f"Uncovered {tally.subject}: {', '.join(gaps[:_GAPS_SHOWN])}{more}.", "\n")


def _every_gap(tally: Tally) -> Iterator[str]:
    yield f"\nUncovered {tally.subject}:"
    for name in tally.uncovered:
        reason = tally.reasons.get(name)
        yield _wrapped(f"{name}: {reason}" if reason else name, "  ")


def _wrapped(text: str, start: str) -> str:
    return textwrap.fill(
        text, 80, initial_indent=start, subsequent_indent="    ", break_on_hyphens=False
    )
