"""Tests of a shrunk example that several exceptions share.

They tell yamaa's own adapters from the others, because a fault of yamaa excuses no other engine.
"""

from typing import Any

from yamaa_conformance.curation.fuzz.properties.trial import PropertyTrial
from yamaa_conformance.curation.fuzz.trial import Trial
from yamaa_conformance.runner.adapters import UPSTREAM


def yamaa_and_another_answered(trial: Trial) -> bool:
    return trial.both_answered and sum(side.name in UPSTREAM for side in trial.sides) == 1


def yamaa_and_another_produced(trial: Trial) -> bool:
    return trial.both_produced and yamaa_and_another_answered(trial)


def yamaa_answered_both_forms(trial: Trial) -> bool:
    is_yamaa = all(side.name in UPSTREAM for side in trial.sides)
    return isinstance(trial, PropertyTrial) and trial.both_answered and is_yamaa


def yamaa_refusal(trial: Trial, condition: str) -> str:
    """Return yamaa's message if it alone refuses the example with this condition, or else ''."""
    refusing = [s for s in trial.sides if s.rejection and s.rejection.condition == condition]
    only_yamaa = len(refusing) == 1 and refusing[0].name in UPSTREAM
    has_witness = yamaa_and_another_answered(trial) or yamaa_answered_both_forms(trial)
    if not has_witness or not only_yamaa:
        return ""
    return refusing[0].attempt.message or condition


def only_another_refuses(trial: Trial, condition: str) -> bool:
    refusing = [s for s in trial.sides if s.rejection and s.rejection.condition == condition]
    only_another = len(refusing) == 1 and refusing[0].name not in UPSTREAM
    return only_another and yamaa_and_another_answered(trial)


def intermediates_of(trial: Trial, *, driving: bool) -> dict[str, Any]:
    spec = trial.example.spec
    drivers = {template.get("dataset") for template in spec.get("rows", ())}
    members = spec.get("intermediates", ())
    return {each["id"]: each for each in members if (each["id"] in drivers) == driving}


def templates_overriding(trial: Trial, column: str) -> list[Any]:
    templates = trial.example.spec.get("rows", ())
    return [template for template in templates if column in template.get("derivations", ())]


def defaults_beside_groups(trial: Trial) -> list[Any]:
    """Return the columns whose derivation a grouped template overrides."""
    return [
        column
        for column in trial.example.spec["columns"]
        if "derivation" in column
        and any("group_by" in template for template in templates_overriding(trial, column["name"]))
    ]
