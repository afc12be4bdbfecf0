"""Known disagreements about producers and submissions."""

from yamaa_conformance.curation.fuzz.exceptions.queries import yamaa_refusal
from yamaa_conformance.curation.fuzz.exceptions.registry import documented_by
from yamaa_conformance.curation.fuzz.places import parts_named
from yamaa_conformance.curation.fuzz.trial import Trial

_REFUTED_ORIGINS = {"origin_contradicts_derivation", "refuted_value_origin"}


_OTHER_FAULTS = {"qualified_identifier", "redundant_declaration", "dependency_cycle"}


@documented_by("submission/rejects-either-of-two-refuted-origins")
def refuted_origin_beside_another_fault(trial: Trial) -> bool:
    """The engines name different faults of a spec, one being an origin. No rule orders them."""
    named = {side.rejection.condition for side in trial.sides if side.rejection}
    types = parts_named(parts_named(trial.example.spec, "origins"), "type")
    refutable = [type_ for type_ in types if type_ not in ("Assigned", "Other")]
    return (
        len(named) == 2
        and named <= _REFUTED_ORIGINS | _OTHER_FAULTS
        and 0 < len(named & _REFUTED_ORIGINS) <= len(refutable)
    )


@documented_by("transport/rejects-either-a-number-or-a-text-that-xpt-cannot-carry")
def number_beside_a_text_in_xpt(trial: Trial) -> bool:
    """The engines name different values that XPT cannot carry. No rule orders them."""
    named = {side.rejection.condition for side in trial.sides if side.rejection}
    return named == {"xpt_value_out_of_range", "transport_text_invalid"}


@documented_by("inputs/rejects-producer-that-is-not-a-whole-spec")
def fault_of_a_producer(trial: Trial) -> bool:
    """yamaa passes on a malformed producer's own condition, against INPUT-10."""
    is_malformed = any(
        yamaa_refusal(trial, c) for c in ("invalid_field_type", "missing_required_field")
    )
    return is_malformed and "invalid_producer_contract in phase validation" in trial.outcomes
