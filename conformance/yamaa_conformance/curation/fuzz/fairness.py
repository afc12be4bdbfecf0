"""Selects the examples that any implementation must pass: those whose result the rules decide.

Two engines can agree where the rules are silent. So these tests are broad, unlike the named
exceptions: leaving out a fair example costs nothing. For the same reason, what is undecided in any
release is left out in all of them.
"""

import re
from collections.abc import Callable
from typing import Any

from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.curation.fuzz.example import Example
from yamaa_conformance.curation.fuzz.exceptions import exception_for
from yamaa_conformance.curation.fuzz.features import mixed_fields
from yamaa_conformance.curation.fuzz.places import parts_named, walk, words_in
from yamaa_conformance.curation.fuzz.trial import Trial

Spec = dict[str, Any]

# The last digit of these functions depends on the maths library, so cases give them a tolerance.
_INEXACT = {"EXP", "LN", "LOG10", "POWER", "NORM_CDF", "NORM_INV", "GEOMEAN"}
_NEGATIVE_ZERO = re.compile(r"-0(?:\.0+)?(?![\d.])")
_LONG_DECIMAL = re.compile(r"\d{16}\.")
_TEXT_LITERAL = re.compile(r"'[^']*'")
_COMPUTATION = re.compile(r"[+*/]|\w\(|[\w)] ?-|-[A-Z(]")


def is_decided(example: Example) -> bool:
    """Return whether the rules of `core` decide the result, as far as the example shows."""
    return (
        example.description.profile is Profile.CORE
        and not example.features & _INEXACT
        and not _holds_an_undecided_number(repr(example))
        and not any(touches(example.spec) for touches in UNDECIDED.values())
    )


def is_fair(trial: Trial) -> bool:
    """Return whether the result can be required. A rejection cannot: it may have many causes."""
    written = b"".join(trial.sides[0].files.values()).decode(errors="replace")
    return (
        trial.agrees
        and trial.both_produced
        and written.count("\n") > 1  # a header alone can be guessed
        and not _holds_an_undecided_number(written)
        and exception_for(trial) is None
    )


def _holds_an_undecided_number(text: str) -> bool:
    """Detect negative-zero-keeps-its-sign and decimal-text-reaches-int-through-a-float."""
    return bool(_NEGATIVE_ZERO.search(text) or _LONG_DECIMAL.search(text))


def _drivers(spec: Spec) -> set[str]:
    named = [spec.get("base"), *(template.get("dataset") for template in spec.get("rows", ()))]
    return set(filter(None, named)) or set(spec["input"])


def _lookups(spec: Spec) -> set[str]:
    return {intermediate["id"] for intermediate in spec.get("intermediates", ())}


def _reads_another_record(spec: Spec, part: Any) -> bool:
    return bool(words_in(part) & ({*spec["input"], *_lookups(spec)} - _drivers(spec)))


def _branch_can_fail(spec: Spec) -> bool:
    operands = parts_named(spec, "when", "then", "otherwise")
    return any(
        isinstance(operand, dict)
        or _COMPUTATION.search(_TEXT_LITERAL.sub("", str(operand)))
        or _reads_another_record(spec, operand)
        for operand in operands
    )


def _may_skip_a_read(keyword: str) -> Callable[[Spec], bool]:
    return lambda spec: any(
        _reads_another_record(spec, part) for part in parts_named(spec, keyword)
    )


def _closes_both_or_neither(spec: Spec) -> bool:
    return any(diff.get("closed") in ("both", "neither") for diff in parts_named(spec, "diff"))


def _selects(spec: Spec, field: str, datasets: set[str]) -> bool:
    sources = [source for source in parts_named(spec, "source") if isinstance(source, dict)]
    return any(field in source and words_in(source["variable"]) & datasets for source in sources)


def _lookup_has_absent_value(spec: Spec) -> bool:
    return any(lookup.get("absent") is not None for lookup in spec.get("intermediates", ()))


def _template_names_a_default(spec: Spec) -> bool:
    defaults = {column["name"] for column in spec["columns"] if "derivation" in column}
    return bool(defaults & words_in(spec.get("rows")))


def _groups_by_a_date(spec: Spec) -> bool:
    grouping = words_in([template.get("group_by") for template in spec.get("rows", ())])
    typed = {str(place[-1]): part for place, part in walk(spec["input"])}
    derived = words_in(parts_named(spec.get("intermediates"), "derivations"))
    return any(typed.get(name) in ("date", "datetime") or name in derived for name in grouping)


def _reads_the_precision_of_a_tie(spec: Spec) -> bool:
    words = words_in(spec)
    choosers = {"MIN", "MAX", "ONLY", "greatest", "least"}
    return bool(words & {"precision", "imputation_flag"} and words & choosers)


def _filters_groups_beside_a_window(spec: Spec) -> bool:
    return any(
        {"group_by", "filter"} <= template.keys() and "window" in words_in(template)
        for template in spec.get("rows", ())
    )


def _filter_reads_a_driving_intermediate(spec: Spec) -> bool:
    driving = _drivers(spec) & _lookups(spec)
    return any(
        words_in(lookup.get("filter")) & (driving - {lookup["id"]})
        for lookup in spec.get("intermediates", ())
    )


UNDECIDED: dict[str, Callable[[Spec], bool]] = {
    "aggregates/max-of-equal-dates-keeps-the-first-precision": _reads_the_precision_of_a_tie,
    "checks/report-details-of-each-violated-check": lambda spec: "report" in spec["output"],
    "columns/keep-passes-over-a-keys-missing-values": lambda s: _selects(s, "keep", _drivers(s)),
    "expressions/case-skips-branches-it-does-not-reach": _branch_can_fail,
    "expressions/first-available-skips-sources-it-does-not-reach": _may_skip_a_read(
        "first_available"
    ),
    "lookup/filter-may-still-read-a-driving-intermediate": _filter_reads_a_driving_intermediate,
    "lookup/order-over-ints-and-floats-is-by-value": lambda spec: bool(mixed_fields(spec)),
    "lookup/predicate-sees-an-intermediates-absent-value": _lookup_has_absent_value,
    "lookup/source-absent-does-not-answer-for-an-intermediate": lambda spec: _selects(
        spec, "absent", _lookups(spec)
    ),
    "rows/filter-brings-in-a-column-default": _template_names_a_default,
    "rows/group-key-keeps-the-precision-of-its-first-record": _groups_by_a_date,
    "rows/grouped-window-follows-a-filter-that-does-not-read-it": _filters_groups_beside_a_window,
    "rows/overridden-default-still-brings-in-what-it-reads": _template_names_a_default,
    "rows/rejects-driver-formula-in-a-default-that-no-template-reads": _template_names_a_default,
    "rows/root-filter-narrows-a-keys-records": lambda spec: "filter" in spec,
    "temporal/closed-neither-of-one-day-is-zero": _closes_both_or_neither,
    "text/template-stops-at-a-missing-placeholder": _may_skip_a_read("str_template"),
}
"""Tests for specs that may depend on undecided behaviour, by the case that shows it."""
