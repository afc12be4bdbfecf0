"""The list of named exceptions, and the decorator that adds to it."""

from collections.abc import Callable
from dataclasses import dataclass

from yamaa_conformance.curation.fuzz.trial import Trial

_Test = Callable[[Trial], bool]


@dataclass(frozen=True)
class NamedException:
    name: str
    reason: str
    case: str
    applies: _Test


EXCEPTIONS: list[NamedException] = []


def documented_by(case: str) -> Callable[[_Test], None]:
    """Register a test as an exception, with the case of the catalogue that documents it."""

    def register(test: _Test) -> None:
        name = test.__name__.replace("_", "-")
        EXCEPTIONS.append(NamedException(name, test.__doc__ or "", case, test))

    return register
