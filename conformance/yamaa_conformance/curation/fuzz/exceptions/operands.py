"""Known violations of the property that types are checked before any data is read."""

import re

from yamaa_conformance.curation.fuzz.exceptions.queries import yamaa_refusal
from yamaa_conformance.curation.fuzz.exceptions.registry import documented_by
from yamaa_conformance.curation.fuzz.places import parts_named, words_in
from yamaa_conformance.curation.fuzz.properties.mistyping import TypesBeforeData
from yamaa_conformance.curation.fuzz.properties.trial import PropertyTrial
from yamaa_conformance.curation.fuzz.trial import Trial

_DATE_READERS = ("impute", "precision", "imputation_flag", "to_date", "date_text")
_TEXT_READERS = (
    "str_length",
    "str_substr",
    "str_extract",
    "str_replace",
    "str_case",
    "str_template",
)


def _typed_only_on_data(trial: Trial, *operations: str) -> str:
    """Return the place of such an operation if yamaa refuses its operand only on data, or ''."""
    if not (isinstance(trial, PropertyTrial) and isinstance(trial.claim, TypesBeforeData)):
        return ""
    message = yamaa_refusal(trial, "incompatible_input_type")
    found = re.match(rf"\S+\.({'|'.join(operations)})\b", message)
    return found[0] if found else ""


def _reads_an_intermediate(trial: Trial, *operations: str) -> bool:
    spec = trial.example.spec
    operands = words_in(parts_named(spec, *operations))
    return any(each["id"] in operands for each in spec.get("intermediates", ()))


@documented_by("formulas/rejects-rounding-of-text-over-no-records")
def rounding_typed_on_data(trial: Trial) -> bool:
    """yamaa often checks the type of a rounding's source only on a value, against EXPR-14."""
    return bool(_typed_only_on_data(trial, "round_half_away_from_zero"))


@documented_by("lookup/rejects-length-of-a-looked-up-number-over-no-records")
def looked_up_text_typed_on_data(trial: Trial) -> bool:
    """yamaa checks a text operand from an intermediate only on a value, against EXPR-14."""
    is_late = bool(_typed_only_on_data(trial, *_TEXT_READERS))
    return is_late and _reads_an_intermediate(trial, *_TEXT_READERS)


@documented_by("lookup/rejects-mistyped-donor-derivation-over-no-records")
def date_operand_typed_on_data(trial: Trial) -> bool:
    """Outside a plain column, yamaa checks a date's source only on a value, against EXPR-14."""
    place = _typed_only_on_data(trial, *_DATE_READERS)
    is_plain = place.startswith("columns.") and ".aggregate." not in place
    return bool(place) and (not is_plain or _reads_an_intermediate(trial, *_DATE_READERS))


@documented_by("aggregates/rejects-sum-of-text-in-a-group-over-no-records")
def group_reduction_typed_on_data(trial: Trial) -> bool:
    """yamaa checks the types of a grouped template's reduction only on a value, against EXPR-14."""
    return _typed_only_on_data(trial, "aggregate").startswith("rows.")
