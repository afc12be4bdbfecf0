"""Decides what a check without data must answer for a case, and judges that answer."""

from dataclasses import dataclass

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Rejection
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.runner.answer import CheckAnswer

ACCEPTED = "accepted"

# The conditions of phase `validation` that a check may be unable to find (PROJECT-7).
_MAY_NEED_A_RUN = {
    # An input's header decides which fields exist, and often their types.
    "conversion_failed",
    "duplicate_derivation",
    "incomparable_range_types",
    "incomparable_sources",
    "incompatible_input_type",
    "invalid_function_argument",
    "no_applicable_keys",
    "odm_schema_field_ambiguous",
    "odm_schema_field_missing",
    "odm_schema_field_type",
    "ordinal_field_collision",
    "producer_contract_mismatch",
    "unknown_field",
    "unknown_intermediate_driver_type",
    "unresolvable_name",
    # A record holds the fault.
    "invalid_date_text",
    # The file may be an input.
    "resource_path_missing",
    "resource_path_not_regular_file",
    "resource_path_symlink",
    # The project's code must be loaded.
    "function_call_failed",
    "function_conformance_failed",
    "function_file_invalid",
    "runtime_artifact_mismatch",
    # Only a project's run puts its specs in order.
    "producer_not_completed",
    "producer_workflow_cycle",
}


@dataclass(frozen=True)
class Demand:
    """The answers that a check may give."""

    may_accept: bool
    rejections: tuple[Rejection, ...] = ()

    def __str__(self) -> str:
        return ACCEPTED if self.may_accept else str(self.rejections[0])

    def allows(self, answer: CheckAnswer) -> bool:
        if answer.rejection:
            return answer.rejection in self.rejections
        return self.may_accept and answer.outcome == ACCEPTED


def demand_of(case: Case) -> Demand | None:
    """Return what a check must answer, or None if any answer may be right."""
    rejections = tuple(case.rejection.accepted) if case.rejection else ()
    match case.description.check:
        case "accepts":
            return Demand(True)
        case "refuses":
            return Demand(False, rejections)
        case Rejection() as rejection:
            return Demand(False, (rejection,))
    if case.description.check == "either" or not _run_speaks_for_check(case):
        return None
    if all(each.phase != "validation" for each in rejections):
        return Demand(True, rejections)  # a check may foresee a fault of a later phase
    if all(r.phase == "validation" and r.condition not in _MAY_NEED_A_RUN for r in rejections):
        return Demand(False, rejections)
    return None


def check_differences(case: Case, answer: CheckAnswer | None) -> list[Difference]:
    if answer is None or (demand := demand_of(case)) is None:
        return []
    if answer.written:
        actual, detail = f"wrote {answer.written[0]}", "a check must change no file"
    elif not demand.allows(answer):
        actual, detail = str(answer.rejection or answer.outcome), "the run itself is right"
    else:
        return []
    return [Difference(kind=Kind.CHECK, expected=str(demand), actual=actual, detail=detail)]


def _run_speaks_for_check(case: Case) -> bool:
    """Return whether the case runs exactly the specs that a check covers, and fails only there."""
    if case.benchmark or not (case.expected or case.rejection):  # a fuzzed spec expects nothing
        return False
    if (call := case.project) is None:
        return True
    may_fail_in_submission = case.rejection and "submission" in call.steps
    return call.section is None and "run" in call.steps and not may_fail_in_submission
