"""Judges a rejection's details: its rule, its paths in the spec and its context."""

import json
from collections.abc import Iterator
from typing import Any

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.runner.answer import Answer

_ABSENT = object()


def checked_details(case: Case, answer: Answer) -> dict[str, Any]:
    """Return the details that the adapter reported, of those that the case asserts."""
    expected = case.rejection
    if not (expected and answer.rejection and expected.names(answer.rejection)):
        return {}  # they describe that rejection, and none of its alternatives
    return {name: answer.details[name] for name in expected.details if name in answer.details}


def detail_differences(case: Case, answer: Answer) -> list[Difference]:
    asserted = case.rejection.details if case.rejection else {}
    reported = checked_details(case, answer).items()
    return [each for name, found in reported for each in _compare(name, asserted[name], found)]


def unchecked_details(case: Case, answer: Answer) -> list[str]:
    asserted = case.rejection.details if case.rejection else {}
    checked = checked_details(case, answer)
    return [name for name in asserted if name not in checked]


def _compare(name: str, expected: Any, actual: Any) -> Iterator[Difference]:
    """Yield the differences. A mapping needs only the keys that are expected."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            yield from _compare(f"{name}.{key}", value, actual.get(str(key), _ABSENT))
    elif expected != actual and not (name == "context" and expected is None):
        wanted, found = (_spelt(side) for side in (expected, actual))
        yield Difference(kind=Kind.DIAGNOSTIC, column=name, expected=wanted, actual=found)


def _spelt(value: Any) -> str:
    return "nothing" if value is _ABSENT else json.dumps(value, ensure_ascii=False)
