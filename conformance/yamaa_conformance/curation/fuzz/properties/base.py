"""The base class of properties: two forms of an example, and how their answers must relate."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.curation.fuzz.example import Example
from yamaa_conformance.curation.fuzz.generation.dice import Dice
from yamaa_conformance.runner.answer import Answer


@dataclass(frozen=True)
class Property(ABC):
    """An original and its variant must give the same answer. Findings quote the docstring."""

    seed: int
    release: str

    name: ClassVar[str]
    weight: ClassVar[float] = 1
    """The relative chance of being chosen. It is higher if the property fits few examples."""
    keeps_report: ClassVar[bool] = False
    """Whether the run report must stay the same too. It names the spec's parts and files."""

    def original(self, example: Example) -> Example | None:
        """Return the form to run first, or None if the property does not fit the example."""
        return example

    @abstractmethod
    def variant(self, original: Example, answer: Answer) -> Example | None:
        """Return the form to run second, or None if the first answer leaves nothing to check."""

    def expected(self, original: Example, answer: Answer) -> Answer:
        """Return what the variant must give, since the original gave this answer."""
        return answer

    def is_decided(self, first: Answer, second: Answer) -> bool:
        """Return False for two refusals. Either may name any of several faults."""
        return not (first.rejection and second.rejection)

    def dice(self, subject: str) -> Dice:
        """Return dice for one choice, which then stays the same while the example shrinks."""
        return Dice(f"{self.seed}/{subject}")


def unlayered(example: Example) -> Example:
    packaging = {key: value for key, value in example.packaging.items() if key != "layers"}
    return replace(example, packaging=packaging)


def is_core(example: Example) -> bool:
    return example.description.profile is Profile.CORE
