"""Known disagreements about `case`, windows and patterns."""

import re
from contextlib import suppress

from yamaa_conformance.curation.fuzz.exceptions.queries import (
    yamaa_and_another_answered,
    yamaa_and_another_produced,
    yamaa_answered_both_forms,
    yamaa_refusal,
)
from yamaa_conformance.curation.fuzz.exceptions.registry import documented_by
from yamaa_conformance.curation.fuzz.places import parts_named, walk, words_in
from yamaa_conformance.curation.fuzz.trial import Trial


@documented_by("columns/unconvertible-answers-a-handler-inside-a-case")
def handler_in_a_case(trial: Trial) -> bool:
    """In yamaa, a handler's literal inside a case escapes `unconvertible`, against COLUMN-13."""
    return bool(yamaa_refusal(trial, "conversion_failed")) and any(
        isinstance(part, dict)
        and "unconvertible" in part
        and "case" in (words := words_in(part))
        and bool(words & {"mapping", "cut"})
        and bool(words & {"missing", "unmapped"})
        for _, part in walk(trial.example.spec)
    )


@documented_by("windows/named-window-partitions-a-baseline-beside-a-null-result")
def named_window_beside_a_null(trial: Trial) -> bool:
    """In a case that has a null result, yamaa loses a named window, against WINDOW-2."""
    is_refused = bool(yamaa_refusal(trial, "window_order_by_required"))
    return (yamaa_and_another_answered(trial) or yamaa_answered_both_forms(trial)) and any(
        (is_refused or "baseline_flag" in words_in(case))
        and None in parts_named(case, "then", "otherwise")
        and any(isinstance(window, str) for window in parts_named(case, "window"))
        for case in parts_named(trial.example.spec, "case")
    )


@documented_by("expressions/case-nests-five-deep")
def nesting_limit(trial: Trial) -> bool:
    """yamaa refuses a few nested cases as too deep. No rule states a limit."""
    return "resource_limit" in yamaa_refusal(trial, "engine_rejected") and any(
        place.count("case") >= 2 and len(place) >= 14 for place, _ in walk(trial.example.spec)
    )


@documented_by("text/empty-iteration-ends-an-unbounded-repetition")
def empty_iteration(trial: Trial) -> bool:
    """yamaa forgets the empty iteration of an unbounded repetition. TEXT-6 and 10 disagree."""
    return yamaa_and_another_produced(trial) and any(
        _last_group_may_be_empty(pattern[: repeated.end()])
        for pattern in parts_named(trial.example.spec, "pattern")
        for repeated in re.finditer(r"\)(?=[*+]|\{\d+,\})", pattern)
    )


def _last_group_may_be_empty(pattern: str) -> bool:
    for opening in reversed(list(re.finditer(r"\(", pattern))):
        with suppress(re.error):  # the group starts at the first bracket that balances
            return bool(re.fullmatch(pattern[opening.start() :], ""))
    return False


@documented_by("expressions/dictionary-file-serves-beside-a-null-result")
def dictionary_file_beside_a_null(trial: Trial) -> bool:
    """In a case that has a null result, yamaa reads no dictionary file, against EXPR-11."""
    return "mapping_dictionary_resource" in yamaa_refusal(trial, "unsupported_operation") and any(
        None in parts_named(case, "then", "otherwise") and parts_named(case, "dict")
        for case in parts_named(trial.example.spec, "case")
    )
