"""The rule index: every card of the language, as data in the catalogue's rules/ folder."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self
from urllib.parse import quote

from pydantic import AfterValidator, Field

from yamaa_conformance.catalogue.description import Profile, RuleId, Text
from yamaa_conformance.catalogue.selection import BUNDLED
from yamaa_conformance.releases import DEFAULT_RELEASE, RELEASES, parse_release
from yamaa_conformance.support.documents import Document, read_document

Release = Annotated[str, AfterValidator(parse_release)]
REPOSITORY = "https://github.com/elong0527/yamaa"


class Source(Document):
    """Where the cards were read, in yamaa's public repository."""

    path: Text
    commit: Text

    def link_to(self, rule: str) -> str:
        """Return the permanent address of a card that was read here."""
        # A rule known only from release notes has no anchor there.
        anchor = f"#{rule.lower()}" if self.path.startswith("rules/") else ""
        return f"{REPOSITORY}/blob/{quote(self.commit)}/{quote(self.path)}{anchor}"


class Card(Document):
    title: Text
    statement: Text | None = None
    """What the card demands, in one to three sentences. The card itself is the authority."""
    untestable: Text | None = None
    """Why no black-box case can test it."""
    since: Release = DEFAULT_RELEASE
    """The release that added the card."""
    source: Source | None = None
    """Where it was read, if not with the rest of its chapter."""


class Context(StrEnum):
    """Where an operation is written, or what reads its result. The manual defines each."""

    COLUMN = "column"
    TEMPLATE = "template"
    GROUP = "group"
    INTERMEDIATE = "intermediate"
    FILTER = "filter"
    KEY = "key"
    WINDOW = "window"
    CASE = "case"
    PAIR = "pair"
    LAYER = "layer"


class Cell(NamedTuple):
    operation: str
    context: Context

    def __str__(self) -> str:
        return f"{self.operation}/{self.context}"


class ForbiddenContexts(Document):
    operation: Text
    contexts: tuple[Context, ...]
    rule: RuleId
    reason: Text


class Chapter(Document):
    format: Literal["1"]
    profile: Profile
    source: Source
    cards: dict[RuleId, Card]
    conditions_left: dict[str, Text] = Field(default_factory=dict)
    """Conditions that no case reaches, each with the reason."""
    forbidden_contexts: tuple[ForbiddenContexts, ...] = ()


@dataclass(frozen=True)
class RuleIndex:
    cards: dict[str, Card]
    links: dict[str, str]
    """The permanent address of each card, in yamaa's repository."""
    profile_of: dict[str, Profile]
    conditions_left: dict[str, str]
    forbidden: dict[Cell, str]
    """The contexts in which an operation is refused, each with the reason and its card."""

    def at(self, release: str) -> Self:
        """Return the index without the cards that later releases added."""
        known = RELEASES[: RELEASES.index(release) + 1]
        cards = {rule: card for rule, card in self.cards.items() if card.since in known}
        return replace(self, cards=cards)


def has_rule_index(catalogue: Path) -> bool:
    return any(catalogue.glob("rules/*.yaml"))


def rule_files(catalogue: Path) -> list[Path]:
    """Return the files of the catalogue's own index, or else of the bundled one."""
    return sorted((catalogue if has_rule_index(catalogue) else BUNDLED).glob("rules/*.yaml"))


def read_rule_index(catalogue: Path = BUNDLED) -> RuleIndex:
    chapters = [read_document(path, Chapter) for path in rule_files(catalogue)]
    return RuleIndex(
        cards={rule: card for chapter in chapters for rule, card in chapter.cards.items()},
        links={
            rule: (card.source or chapter.source).link_to(rule)
            for chapter in chapters
            for rule, card in chapter.cards.items()
        },
        profile_of={rule: chapter.profile for chapter in chapters for rule in chapter.cards},
        conditions_left={
            name: why for chapter in chapters for name, why in chapter.conditions_left.items()
        },
        forbidden={
            Cell(each.operation, context): f"{each.rule}: {each.reason}"
            for chapter in chapters
            for each in chapter.forbidden_contexts
            for context in each.contexts
        },
    )
