"""Makes the random choices that recipes need."""

from collections.abc import Iterable
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")
Fields = dict[str, Any]

SELDOM = 0.05
"""The chance of a form that yamaa wrongly refuses, so that the rest of the spec goes untested."""


class DoesNotFit(Exception):
    """The chosen expression cannot be written here, so the caller must choose another."""


class Dice(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, *options: T) -> T:
        if not options:
            raise DoesNotFit
        return self.choice(options)

    def subset(self, options: Iterable[T], most: int) -> list[T]:
        """Return between one and `most` of the options, without repeats."""
        distinct = list(dict.fromkeys(options))
        if not distinct:
            raise DoesNotFit
        return self.sample(distinct, self.randint(1, min(most, len(distinct))))

    def perhaps(self, probability: float = 0.5, /, **fields: Any) -> Fields:
        """Keep each field with this probability. A callable value is called only if it is kept."""
        return {
            name: value() if callable(value) else value
            for name, value in fields.items()
            if self.chance(probability)
        }
