"""Describes a result in the words that release notes use."""

from collections.abc import Sequence

from yamaa_conformance.catalogue.description import Rejection
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.record import Result, Verdict
from yamaa_conformance.report.markdown import code, escape

_MAX_FAULTS = 3
_VERDICTS = {
    Verdict.PASS: "passed",
    Verdict.FAIL: "failed",
    Verdict.ERROR: "gave no usable answer",
    Verdict.UNSUPPORTED: "did not support the case",
}
_FAULTS = {
    Kind.DIAGNOSTIC: "gave wrong details for a rejection",
    Kind.HOST_REFUSAL: "did not hand its table to the host language as required",
    Kind.MISSING_FILE: "left out a file",
    Kind.EXTRA_FILE: "wrote an extra file",
    Kind.UNREADABLE: "wrote a file that cannot be read",
    Kind.BYTES: "wrote a file whose bytes differ",
    Kind.HEADER: "wrote a wrong file header",
    Kind.MISSING_NODE: "left out a part of a document",
    Kind.EXTRA_NODE: "added a part to a document",
    Kind.NODE_ORDER: "put the parts of a document in the wrong order",
    Kind.MISSING_COLUMN: "left out a column",
    Kind.EXTRA_COLUMN: "wrote an extra column",
    Kind.DUPLICATE_COLUMN: "wrote a column twice",
    Kind.COLUMN_ORDER: "put columns in the wrong order",
    Kind.COLUMN_TYPE: "gave a column the wrong type",
    Kind.COLUMN_LABEL: "gave a column the wrong label",
    Kind.COLUMN_LENGTH: "gave a column the wrong length",
    Kind.COLUMN_FORMAT: "gave a column the wrong format",
    Kind.VALUE_LABELS: "gave values the wrong labels",
    Kind.DATASET_LABEL: "gave the dataset the wrong label",
    Kind.DUPLICATE_KEY: "wrote several rows with the same key",
    Kind.MISSING_ROW: "left out a row",
    Kind.EXTRA_ROW: "wrote an extra row",
    Kind.ROW_ORDER: "put rows in the wrong order",
    Kind.VALUE: "gave a wrong value",
    Kind.LAST_DIGIT: "gave a number whose last digits are wrong",
    Kind.MISSING_VS_EMPTY: "confused a missing value with empty text",
    Kind.WHITESPACE: "gave text with the wrong white space",
    Kind.CASE: "gave text in the wrong letter case",
    Kind.FORMATTING: "wrote the right value in the wrong form",
    Kind.TYPE: "gave a value of the wrong type",
}


def outcome(result: Result | None) -> str:
    """Describe a result without values or messages, so that results of one cause read alike."""
    if result is None:
        return "not run"
    first = result.differences[0] if result.differences else None
    if result.verdict is not Verdict.FAIL or first is None:
        words = _VERDICTS.get(result.verdict, result.verdict.value)
    elif first.kind is Kind.CHECK:
        words = f"ran correctly, but its check was wrong ({escape(first.actual or '')})"
    elif first.kind is not Kind.OUTCOME:
        words = _faults(result.differences)
    elif rejection := Rejection.parse(first.actual or ""):
        words = f"rejected with {code(rejection.condition)} in phase {code(rejection.phase)}"
    else:
        words = "accepted a spec that must be rejected"
    return f"{words}, a known failure" if result.known_failure else words


def _faults(differences: Sequence[Difference]) -> str:
    faults = list(dict.fromkeys(_FAULTS.get(d.kind, "gave a wrong answer") for d in differences))
    if len(faults) > _MAX_FAULTS:
        faults[_MAX_FAULTS:] = ["differed in other ways"]
    *others, last = faults
    return f"{', '.join(others)} and {last}" if others else last
