"""Properties that the rules demand of every engine, and that need only one adapter to check."""

from random import Random

from yamaa_conformance.curation.fuzz.example import Example
from yamaa_conformance.curation.fuzz.properties.base import Property
from yamaa_conformance.curation.fuzz.properties.declarations import (
    Layering,
    NamedLookups,
    NamedWindows,
    UnreadInput,
)
from yamaa_conformance.curation.fuzz.properties.mistyping import TypesBeforeData
from yamaa_conformance.curation.fuzz.properties.renaming import Renaming
from yamaa_conformance.curation.fuzz.properties.storage import ParquetInputs, ReadingBack

PROPERTIES: list[type[Property]] = [
    Renaming,
    Layering,
    NamedWindows,
    NamedLookups,
    UnreadInput,
    ParquetInputs,
    TypesBeforeData,
    ReadingBack,
]
UNCHANGED_INPUTS = "unchanged-inputs"
"""The runner checks this property after every run, and makes a violation an `error`."""


def choose_property(example: Example, seed: int, release: str) -> Property:
    """Choose one of the properties that fit the example. An unread input fits every one."""
    dice = Random(f"{seed}/{example}")
    candidates = [kind(dice.randrange(10**6), release) for kind in PROPERTIES]
    fitting = [each for each in candidates if each.original(example)]
    return dice.choices(fitting, [each.weight for each in fitting])[0]
