"""Explains a case, a rule, a chapter, a condition, a phase or a field in plain text."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.conditions import read_condition_reference
from yamaa_conformance.catalogue.examples import Example, cases_citing, cases_expecting
from yamaa_conformance.catalogue.rules import read_rule_index
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import DEFAULT_RELEASE, releases_in
from yamaa_conformance.report.listings import given_files, list_file
from yamaa_conformance.support.wording import plural, printable

_WIDTH = 100
_MAX_FILE_BYTES = 20_000
_MAX_NAMES = 5
_AUTHORITY = "An AI model wrote these summaries. The authority is the text in yamaa's repository."
_FIELD_NAME = re.compile(r"[a-z0-9_.]+")
_NO_FIELDS = (
    "Operations and fields were not searched, since no yamaa could be asked for its schema. "
    "Run `pip install yamaa` on Python 3.12 or later, or give --python an interpreter that has it."
)

Lines = Iterator[str]


class Field(NamedTuple):
    name: str
    summary: str
    structures: tuple[str, ...]
    """The structures that its value can hold."""


class FieldReference(NamedTuple):
    version: str
    structures: Mapping[str, Sequence[Field]]

    def names(self) -> set[str]:
        return {*self.structures, *(f.name for fields in self.structures.values() for f in fields)}


class Explainer:
    def __init__(self, catalogue: Catalogue, read_fields: Callable[[], FieldReference]) -> None:
        self._read_fields = read_fields
        self._catalogue = catalogue
        self._index = read_rule_index(catalogue.root)
        self._reference = read_condition_reference()
        self._chapters: dict[str, list[str]] = {}
        for rule in self._index.cards:
            self._chapters.setdefault(rule.partition("-")[0], []).append(rule)

    @cached_property
    def _fields(self) -> FieldReference | None:
        try:
            return self._read_fields()
        except CannotRun:
            return None

    def overview(self) -> Lines:
        yield from _section("Chapters of rules", _prose(", ".join(self._chapters)))
        phases = self._reference.phases.items()
        yield from _section("Phases", _entries(phases))
        yield "\nGive a chapter to see its rules, or a phase to see its conditions."
        yield "Give `spec` to see the fields of a spec, or `operation` to see the operations."

    def explain(self, name: str) -> Lines:
        """Explain everything that has this name. For example, `output` is a phase and a chapter."""
        terms: list[tuple[Iterable[str], Callable[[str], Lines]]] = [
            (self._index.cards, self._rule),
            (self._reference.conditions, self._condition),
            (self._reference.phases, self._phase),
            (self._chapters, self._chapter),
        ]
        wanted = name.strip().casefold()
        # Asking yamaa takes time, so it is not done for the id of a rule or a case.
        may_be_field = bool(_FIELD_NAME.fullmatch(wanted))
        if may_be_field and self._fields:
            terms.append((sorted(self._fields.names()), partial(_field, self._fields)))
        caveat = _NO_FIELDS if may_be_field and not self._fields else None
        topics = [
            partial(show, n) for names, show in terms for n in names if n.casefold() == wanted
        ]
        if case_id := self._find_case(name.strip()):
            topics.append(partial(self._case, self._catalogue.load(case_id)))
        if not topics:
            raise self._unknown(name, [each for names, _ in terms for each in names], caveat)
        for number, topic in enumerate(topics):
            yield from [""] if number else []
            yield from topic()
        yield from _section("Note", _prose(caveat))

    def _find_case(self, name: str) -> str | None:
        """Return the case that has this id or this last name, or that lies in this folder."""
        folders, wanted = self._catalogue.folders, name.replace("\\", "/").strip("/").casefold()
        path = Path(name).resolve()
        found = (
            [id for id in folders if id == name]
            or [id for id in folders if f"/{id.casefold()}".endswith(f"/{wanted}")]
            or [id for id, folder in folders.items() if folder == path]
        )
        if len(found) > 1:
            raise CannotRun(f"Several cases are named {name!r}. Give one id: {_some(found)}.")
        return next(iter(found), None)

    def _unknown(self, name: str, terms: Sequence[str], caveat: str | None) -> CannotRun:
        wanted, ids = name.strip().casefold(), self._catalogue.folders
        spellings = {id.rpartition("/")[2].casefold(): id for id in ids}
        spellings |= {each.casefold(): each for each in (*ids, *terms)}
        close = get_close_matches(wanted, spellings, _MAX_NAMES, cutoff=0.75)
        containing = sorted((each for each in spellings if wanted and wanted in each), key=len)
        near = list(dict.fromkeys(spellings[each] for each in close + containing))
        advice = (
            f"Did you mean {_some(near)}?"
            if near
            else "`cases list` lists the cases, and `explain` alone lists the chapters and phases."
        )
        kinds = "case, rule, condition or phase" if caveat else "case, rule, condition or field"
        return CannotRun(" ".join(filter(None, [f"No {kinds} is named {name!r}.", advice, caveat])))

    def _rule(self, rule: str) -> Lines:
        card, conditions = self._index.cards[rule], self._reference.conditions
        yield from self._rule_summary(rule)
        since = "" if card.since == DEFAULT_RELEASE else f" Added in yamaa {card.since}."
        yield f"\nProfile {self._index.profile_of[rule]}.{since}"
        raised = ((name, each.meaning) for name, each in conditions.items() if rule in each.rules)
        yield from _section("Conditions", _entries(raised))
        yield from _examples(cases_citing(self._catalogue, rule), card.untestable, rule)
        yield f"\n{_AUTHORITY}"

    def _condition(self, name: str) -> Lines:
        entry = self._reference.conditions[name]
        yield f"Condition {name}"
        yield from _prose(entry.meaning)
        if entry.releases:
            yield from _prose(f"Only in yamaa {', '.join(releases_in(entry.releases))}.")
        phases = ((phase, self._reference.phases[phase]) for phase in entry.phases)
        yield from _section("Phases", _entries(phases))
        yield from _section("Rules", self._titles(entry.rules))
        examples = cases_expecting(self._catalogue, name)
        yield from _examples(examples, self._index.conditions_left.get(name))
        yield f"\n{_AUTHORITY}"

    def _phase(self, phase: str) -> Lines:
        yield f"Phase {phase}"
        yield from _prose(self._reference.phases[phase])
        conditions = self._reference.conditions.items()
        raised = ((name, each.meaning) for name, each in conditions if phase in each.phases)
        yield from _section("Conditions", _entries(raised))

    def _chapter(self, chapter: str) -> Lines:
        yield f"Chapter {chapter}"
        for rule in self._chapters[chapter]:
            card = self._index.cards[rule]
            since = "" if card.since == DEFAULT_RELEASE else f" (added in yamaa {card.since})"
            yield from _prose(f"{rule}: {card.title}{since}")
            yield from _prose(card.statement, indent="    ")
        yield f"\n{_AUTHORITY}"

    def _case(self, case: Case) -> Lines:
        about = case.description
        yield printable(f"Case {case.id}")
        yield from _prose(about.title, case.problem)
        releases = ", ".join(releases_in(about.releases))
        yield f"\nProfile {about.profile}. Holds for yamaa {releases or 'of no known release'}."
        yield printable(f"Folder: {case.folder}")
        if about.expected_from:
            yield f"Source of the expected result: {about.expected_from}."
        yield from _section(
            "Informative, so not required", _prose(about.informative, about.dispute)
        )
        goal = about.task.goal if about.task else None
        yield from _section("Explanation", _prose(about.explanation, goal))
        yield from _section(
            "Rules", (line for rule in about.rules for line in self._rule_summary(rule, "  "))
        )
        if case.project:
            call = case.project.model_dump_json(exclude_none=True)
            yield from _section("The request's `project`", _prose(call))
        for name, path in given_files(case).items():
            yield from _file("Given", name, path.read_bytes())
        yield from _section("Expected: a rejection", self._rejections(case))
        for name, content in case.expected.items():
            yield from _file("Expected", name, content)
        yield from _section("Tolerances", _entries(tolerances(case)))

    def _rejections(self, case: Case) -> Lines:
        for number, rejection in enumerate(case.rejection.accepted if case.rejection else ()):
            yield from _prose(f"or {rejection}" if number else str(rejection))
            if entry := self._reference.conditions.get(rejection.condition):
                yield from _prose(entry.meaning, indent="    ")
        details = case.rejection.details if case.rejection else {}
        yield from _entries((key, str(value)) for key, value in details.items())

    def _rule_summary(self, rule: str, indent: str = "") -> Lines:
        card = self._index.cards.get(rule)
        yield from _prose(f"{rule}: {card.title if card else 'not in the index'}", indent=indent)
        if card:
            yield from _prose(card.statement, self._index.links[rule], indent=f"{indent}  ")

    def _titles(self, rules: Iterable[str]) -> Lines:
        cards = self._index.cards
        return _entries((rule, cards[rule].title if rule in cards else "") for rule in rules)


def tolerances(case: Case) -> Iterator[tuple[str, str]]:
    """Yield each column that need not be exact, with how far it may differ and why."""
    for column, each in case.description.tolerances.items():
        yield column, f"absolute {each.absolute}, relative {each.relative}. {each.reason}"


def _field(reference: FieldReference, name: str) -> Lines:
    """Yield each field of this name, and then the fields of the structures that it names."""
    structures = reference.structures
    found = [(owner, f) for owner, fields in structures.items() for f in fields if f.name == name]
    yield f"`{name}` in the schema of yamaa {reference.version}"
    yield from _entries((f"{owner}.{name}", field.summary) for owner, field in found)
    held = [inner for _, field in found for inner in field.structures]
    for owner in dict.fromkeys([name, *held] if name in structures else held):
        fields = ((field.name, field.summary) for field in structures[owner])
        yield from _section(f"Fields of {owner}", _entries(fields))


def _examples(examples: Sequence[Example], why_none: str | None, rule: str | None = None) -> Lines:
    if not examples:
        yield from _section("No case", _prose(why_none or "The catalogue has none for it."))
        return
    yield f"\n{plural(len(examples), 'case')}" + (", smallest first" if examples[1:] else "")
    for each in examples[:_MAX_NAMES]:
        about = each.description
        yield printable(f"  {each.id}{' (informative)' if about.informative else ''}")
        yield from _prose(about.title, indent="    ")
    if (more := len(examples) - _MAX_NAMES) > 0:
        yield f"  ... and {more} more" + (f", all in `cases list --rule {rule}`" if rule else "")


def _file(role: str, name: str, content: bytes) -> Lines:
    listing = list_file(name, content, _MAX_FILE_BYTES)
    notes = f" ({'; '.join(listing.notes)})" if listing.notes else ""
    yield "\n" + printable(f"--- {role}: {name}{notes}")
    yield from listing.lines


def _section(title: str, lines: Iterable[str]) -> Lines:
    if body := list(lines):
        yield from (f"\n{title}", *body)


def _entries(entries: Iterable[tuple[str, str]]) -> Lines:
    for name, text in entries:
        yield from _wrap(f"{name}: {text}" if text else name, "  ", "    ")


def _prose(*paragraphs: str | None, indent: str = "  ") -> Lines:
    for paragraph in filter(None, paragraphs):
        yield from _wrap(paragraph, indent, indent)


def _wrap(text: str, first_indent: str, indent: str) -> list[str]:
    return textwrap.wrap(
        printable(text.strip().replace("\n", " ")),
        _WIDTH,
        initial_indent=first_indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _some(names: Sequence[str]) -> str:
    return printable(", ".join(names[:_MAX_NAMES]))
