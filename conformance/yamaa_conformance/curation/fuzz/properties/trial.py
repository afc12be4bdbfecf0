"""Runs the two forms of an example on one adapter, and checks a property of the answers."""

from dataclasses import dataclass, replace

from yamaa_conformance.curation.fuzz.example import Example
from yamaa_conformance.curation.fuzz.properties.base import Property
from yamaa_conformance.curation.fuzz.trial import AdapterPair, Trial
from yamaa_conformance.runner.answer import Answer
from yamaa_conformance.runner.verdicts import disagreements

_LABELS = ("original", "variant")


@dataclass(frozen=True)
class PropertyTrial(Trial):
    """One adapter's answers to an original and, if there was anything to check, its variant."""

    claim: Property
    forms: tuple[Example, ...] = ()
    expected: Answer | None = None
    """What the variant had to give, if the property could be checked."""

    @property
    def labels(self) -> tuple[str, ...]:
        return _LABELS[: len(self.sides)]

    @property
    def agrees(self) -> bool:
        return self.expected is not None and not self.differences


def check_property(claim: Property, adapter: AdapterPair, example: Example) -> PropertyTrial:
    trial = PropertyTrial(example, (), (), claim)
    if not (original := claim.original(example)):
        return trial
    with adapter.answers(original) as (_, [first]):
        trial = replace(trial, sides=(first,), forms=(original,))
    before = first.attempt.answer
    if not before or not (variant := claim.variant(original, before)):
        return trial
    with adapter.answers(variant) as (case, [second]):
        trial = replace(trial, sides=(first, second), forms=(original, variant))
        after = second.attempt.answer
        if not after or not claim.is_decided(before, after):
            return trial
        expected = claim.expected(original, before)
        if not claim.keeps_report:
            expected, after = (_without_report(original, each) for each in (expected, after))
        return replace(trial, expected=expected, differences=disagreements(case, expected, after))


def _without_report(example: Example, answer: Answer) -> Answer:
    report = example.spec["output"].get("report")
    return replace(answer, files={name: f for name, f in answer.files.items() if name != report})
