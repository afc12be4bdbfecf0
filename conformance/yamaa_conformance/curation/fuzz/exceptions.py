"""Recognises the known disagreements: documented departures, and behaviour that no rule decides.

Each exception is a test of a shrunk example, which holds only what the disagreement needs.
Reports show the function's name, with hyphens, and its docstring as the reason. An exception
holds for the releases of the case that documents it, up to one whose notes list that case as fixed.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from yamaa_conformance.catalogue.description import Description
from yamaa_conformance.catalogue.layout import DESCRIPTION
from yamaa_conformance.catalogue.release_notes import Kind, read_release_notes
from yamaa_conformance.catalogue.selection import BUNDLED
from yamaa_conformance.curation.fuzz.features import mixed_fields
from yamaa_conformance.curation.fuzz.places import parts_named, walk, words_in
from yamaa_conformance.curation.fuzz.trial import Trial
from yamaa_conformance.releases import releases_in
from yamaa_conformance.support.documents import read_document

_YAMAA = ("python", "r")
"""The adapters of yamaa's own engine. Its departures excuse no other implementation."""

_Test = Callable[[Trial], bool]


@dataclass(frozen=True)
class NamedException:
    name: str
    reason: str
    case: str
    applies: _Test


EXCEPTIONS: list[NamedException] = []


def exception_for(shrunk: Trial) -> NamedException | None:
    return next((each for each in exceptions_at(shrunk.release) if each.applies(shrunk)), None)


@cache
def exceptions_at(release: str) -> list[NamedException]:
    fixed = {
        case
        for version, notes in read_release_notes().items()
        if version in releases_in(f"<={release}")
        for entry in notes.entries
        if entry.kind is Kind.FIX
        for case in entry.cases
    }
    return [
        each
        for each in EXCEPTIONS
        if each.case not in fixed
        and read_document(BUNDLED / each.case / DESCRIPTION, Description).holds_for(release)
    ]


def _documented_by(case: str) -> Callable[[_Test], None]:
    """Register a test as an exception, with the case of the catalogue that documents it."""

    def register(test: _Test) -> None:
        name = test.__name__.replace("_", "-")
        EXCEPTIONS.append(NamedException(name, test.__doc__ or "", case, test))

    return register


def _yamaa_and_another_answered(trial: Trial) -> bool:
    return trial.both_answered and sum(side.name in _YAMAA for side in trial.sides) == 1


def _yamaa_and_another_produced(trial: Trial) -> bool:
    return trial.both_produced and _yamaa_and_another_answered(trial)


@_documented_by("rows/grouped-window-counts-groups-that-the-filter-drops")
def grouped_filter_before_windows(trial: Trial) -> bool:
    """yamaa filters a grouped template before its windows, against ROW-4."""
    return _yamaa_and_another_produced(trial) and any(
        {"group_by", "filter"} <= template.keys() and "'window'" in repr(template["derivations"])
        for template in trial.example.spec.get("rows", ())
    )


def _refusal(trial: Trial, condition: str) -> str:
    """Return yamaa's message if it alone refuses the example with this condition, or else ''."""
    refusing = [s for s in trial.sides if s.rejection and s.rejection.condition == condition]
    only_yamaa = len(refusing) == 1 and refusing[0].name in _YAMAA
    if not _yamaa_and_another_answered(trial) or not only_yamaa:
        return ""
    return refusing[0].attempt.message or condition


def _only_another_refuses(trial: Trial, condition: str) -> bool:
    refusing = [s for s in trial.sides if s.rejection and s.rejection.condition == condition]
    only_another = len(refusing) == 1 and refusing[0].name not in _YAMAA
    return only_another and _yamaa_and_another_answered(trial)


def _intermediates(trial: Trial, *, driving: bool) -> dict[str, Any]:
    spec = trial.example.spec
    drivers = {template.get("dataset") for template in spec.get("rows", ())}
    members = spec.get("intermediates", ())
    return {each["id"]: each for each in members if (each["id"] in drivers) == driving}


def _unknown_at(trial: Trial, place: str, *, driving: bool) -> bool:
    """Return whether yamaa reports an unknown field of such an intermediate at a matching place."""
    found = re.fullmatch(rf"(\w+)\.\w+ is not .* at {place}", _refusal(trial, "unknown_field"))
    return found is not None and found[1] in _intermediates(trial, driving=driving)


@_documented_by("lookup/filter-correlates-with-a-driving-intermediate")
def filter_reads_the_driver(trial: Trial) -> bool:
    """yamaa lets no lookup's filter read a driving intermediate, against LOOKUP-8."""
    return _unknown_at(trial, r"intermediates\.\w+\.filter", driving=True)


@_documented_by("lookup/flag-reads-an-intermediate-on-template-rows")
def flag_reads_a_lookup_with_rows(trial: Trial) -> bool:
    """With `rows`, yamaa lets no flag read an intermediate, against LOOKUP-24."""
    has_rows = "rows" in trial.example.spec
    return has_rows and _unknown_at(trial, r"(columns|rows)\..*\.flag\.condition", driving=False)


@_documented_by("lookup/flag-in-a-donor-derivation-reads-an-intermediate")
def donor_flag_reads_a_lookup(trial: Trial) -> bool:
    """yamaa lets no intermediate's flag read another intermediate, against LOOKUP-16."""
    return _unknown_at(trial, r"intermediates\..*\.flag\.condition", driving=False)


def _reads_a_derived_driver_field(trial: Trial, part: Any) -> bool:
    return any(
        f"{name}.{field}" in repr(part)
        for name, driver in _intermediates(trial, driving=True).items()
        for field in driver.get("derivations", ())
    )


@_documented_by("rows/column-reads-a-field-that-the-driver-derives")
def column_reads_a_derived_driver_field(trial: Trial) -> bool:
    """yamaa lets no column read what its driving intermediate derives, against NAME-4."""
    is_refused = "driver_column_read" in _refusal(trial, "unsupported_operation")
    return is_refused and _reads_a_derived_driver_field(trial, trial.example.spec["columns"])


def _driving_pairs(trial: Trial) -> set[str]:
    drivers = _intermediates(trial, driving=True)
    return {name for name, driver in drivers.items() if "inner_join" in driver}


def _reads_with_an_aggregate(trial: Trial, drivers: Iterable[str]) -> bool:
    columns = map(words_in, trial.example.spec["columns"])
    return any("aggregate" in words and words.intersection(drivers) for words in columns)


@_documented_by("lookup/column-reads-a-driving-pair-beside-an-aggregate")
def pair_beside_an_aggregate(trial: Trial) -> bool:
    """Beside an aggregate, yamaa joins the pair relation that drives the row, against NAME-4."""
    is_refused = bool(_refusal(trial, "no_applicable_keys"))
    return is_refused and _reads_with_an_aggregate(trial, _driving_pairs(trial))


@_documented_by("rows/column-reads-a-driving-intermediate-beside-an-aggregate")
def driver_beside_an_aggregate(trial: Trial) -> bool:
    """Beside an aggregate, yamaa lets no column read its driving intermediate, against NAME-4."""
    is_refused = "driver_column_read" in _refusal(trial, "unsupported_operation")
    return is_refused and _reads_with_an_aggregate(trial, _intermediates(trial, driving=True))


def _refused_source_ranges(trial: Trial) -> list[Any]:
    if "driver_range_value" not in _refusal(trial, "unsupported_operation"):
        return []
    return [part for place, part in walk(trial.example.spec) if place[-2:] == ("source", "between")]


@_documented_by("lookup/source-range-reads-a-driving-pair")
def source_range_reads_a_pair(trial: Trial) -> bool:
    """yamaa lets no source's range read the driving pair relation, against LOOKUP-2."""
    return bool(words_in(_refused_source_ranges(trial)) & _driving_pairs(trial))


@_documented_by("lookup/source-range-reads-a-field-that-the-driver-derives")
def source_range_reads_a_derived_driver_field(trial: Trial) -> bool:
    """yamaa lets no source's range read what the driver derives, against LOOKUP-2."""
    return _reads_a_derived_driver_field(trial, _refused_source_ranges(trial))


@_documented_by("columns/unconvertible-answers-a-handler-inside-a-case")
def handler_in_a_case(trial: Trial) -> bool:
    """In yamaa, a handler's literal inside a case escapes `unconvertible`, against COLUMN-13."""
    return bool(_refusal(trial, "conversion_failed")) and any(
        isinstance(part, dict)
        and "unconvertible" in part
        and "case" in (words := words_in(part))
        and bool(words & {"mapping", "cut"})
        and bool(words & {"missing", "unmapped"})
        for _, part in walk(trial.example.spec)
    )


@_documented_by("lookup/impute-bound-in-a-donor-derivation-reads-an-intermediate")
def donor_imputes_from_a_lookup(trial: Trial) -> bool:
    """Among donors, yamaa ignores a bound or fallback from an intermediate, against LOOKUP-16."""
    lookups = _intermediates(trial, driving=False)
    return _yamaa_and_another_answered(trial) and any(
        place[-2:] in [("impute", "not_before"), ("impute", "not_after"), ("impute", "fallback")]
        and part.partition(".")[0] in lookups
        for place, part in walk(trial.example.spec.get("intermediates"))
    )


@_documented_by("names/odm-column-reads-a-joined-column-on-template-rows")
def odm_column_joins_on_template_rows(trial: Trial) -> bool:
    """With `rows`, yamaa joins an `odm` column's inputs on the driver's fields, against SPEC-6."""
    spec = trial.example.spec
    joins = re.match(
        r"(ODM\.USUBJID|DM\.\w+) is not .* at columns", _refusal(trial, "unknown_field")
    )
    return bool(joins) and "rows" in spec and "odm" in words_in(spec["columns"])


@_documented_by("windows/named-window-partitions-a-baseline-beside-a-null-result")
def named_window_beside_a_null(trial: Trial) -> bool:
    """In a case that has a null result, yamaa loses a named window, against WINDOW-2."""
    is_refused = bool(_refusal(trial, "window_order_by_required"))
    return _yamaa_and_another_answered(trial) and any(
        (is_refused or "baseline_flag" in words_in(case))
        and None in parts_named(case, "then", "otherwise")
        and any(isinstance(window, str) for window in parts_named(case, "window"))
        for case in parts_named(trial.example.spec, "case")
    )


@_documented_by("expressions/case-nests-five-deep")
def nesting_limit(trial: Trial) -> bool:
    """yamaa refuses a few nested cases as too deep. No card states a limit."""
    return "resource_limit" in _refusal(trial, "engine_rejected") and any(
        place.count("case") >= 2 and len(place) >= 14 for place, _ in walk(trial.example.spec)
    )


@_documented_by("text/empty-iteration-ends-an-unbounded-repetition")
def empty_iteration(trial: Trial) -> bool:
    """yamaa forgets the empty iteration of an unbounded repetition. TEXT-6 and 10 disagree."""
    return _yamaa_and_another_produced(trial) and any(
        _last_group_may_be_empty(pattern[: repeated.end()])
        for pattern in parts_named(trial.example.spec, "pattern")
        for repeated in re.finditer(r"\)(?=[*+]|\{\d+,\})", pattern)
    )


def _last_group_may_be_empty(pattern: str) -> bool:
    for opening in reversed(list(re.finditer(r"\(", pattern))):
        with suppress(re.error):  # the group starts at the first bracket that balances
            return bool(re.fullmatch(pattern[opening.start() :], ""))
    return False


@_documented_by("checks/report-counts-a-record-once-at-a-path")
def report_counts_each_read(trial: Trial) -> bool:
    """yamaa's report counts a record for each read in a formula, against COLUMN-14."""
    texts = (part for _, part in walk(trial.example.spec) if isinstance(part, str))
    return (
        _yamaa_and_another_produced(trial)
        and {(each.file, each.column) for each in trial.differences} == {("report.csv", "COUNT")}
        and any(re.search(r"\b(\w+)\.\w.*\b\1\.\w", text) for text in texts)
    )


@_documented_by("checks/report-lists-a-templates-window-handlers-last")
def report_ignores_the_window_pass(trial: Trial) -> bool:
    """yamaa's report lists a template's window handlers too early, against COLUMN-14."""
    handlers = [
        f",handler,rows.{template['id']}.".encode()
        for template in trial.example.spec.get("rows", ())
        if "group_by" not in template and "window" in words_in(template["derivations"])
    ]
    moved = _moved_report_lines(trial)
    return bool(moved) and all(any(each in line for each in handlers) for line in moved)


def _moved_report_lines(trial: Trial) -> list[bytes]:
    """Return the report's lines that changed places, or none if anything else differs."""
    differing = {each.file for each in trial.differences}
    if not _yamaa_and_another_produced(trial) or differing != {"report.csv"}:
        return []
    first, second = (side.files.get("report.csv", b"").splitlines() for side in trial.sides)
    if sorted(first) != sorted(second):
        return []
    return [line for line, other in zip(first, second, strict=True) if line != other]


@_documented_by("lookup/order-over-ints-and-floats-is-by-value")
def order_over_mixed_types(trial: Trial) -> bool:
    """yamaa cannot order a donor field of ints and floats, against VALUE-22."""
    spec = trial.example.spec
    ordered_by = words_in(parts_named(spec.get("intermediates"), "order_by"))
    is_refused = "activation_boundary" in _refusal(trial, "engine_rejected")
    return is_refused and bool(ordered_by & mixed_fields(spec))


def _overriding(trial: Trial, column: str) -> list[Any]:
    templates = trial.example.spec.get("rows", ())
    return [template for template in templates if column in template.get("derivations", ())]


@_documented_by("inheritance/default-of-a-join-key-reads-its-own-driver")
def default_of_a_join_key(trial: Trial) -> bool:
    """With layers, yamaa reads a default from a driver that overrides it, against SPEC-6."""
    example = trial.example
    is_refused = _refusal(trial, "dependency_cycle").startswith("USUBJID, USUBJID ")
    return (is_refused and "layers" in example.packaging) and any(
        column.get("derivation") not in (None, f"{template['dataset']}.USUBJID")
        for column in example.spec["columns"]
        if column["name"] == "USUBJID"
        for template in _overriding(trial, "USUBJID")
    )


@_documented_by("rows/rejects-driver-formula-in-a-default-that-no-template-reads")
def default_beside_a_grouped_template(trial: Trial) -> bool:
    """In yamaa, a default that a grouped template overrides may compute. SPEC-6 is unclear."""
    return _only_another_refuses(trial, "qualified_identifier") and any(
        _reads_a_driver(trial, column["derivation"]) for column in _defaults_beside_groups(trial)
    )


@_documented_by("rows/rejects-driver-formula-in-a-default-that-no-template-reads")
def report_lists_a_default_early(trial: Trial) -> bool:
    """yamaa lists a default among the templates' handlers if a grouped one overrides it."""
    return any(
        f",handler,columns.{column['name']}.".encode() in line
        for column in _defaults_beside_groups(trial)
        for line in _moved_report_lines(trial)
    )


def _defaults_beside_groups(trial: Trial) -> list[Any]:
    """Return the columns whose derivation a grouped template overrides."""
    return [
        column
        for column in trial.example.spec["columns"]
        if "derivation" in column
        and any("group_by" in template for template in _overriding(trial, column["name"]))
    ]


def _reads_a_driver(trial: Trial, part: Any) -> bool:
    templates = trial.example.spec.get("rows", ())
    return any(template["dataset"] in words_in(part) for template in templates)


_REFUTED_ORIGINS = {"origin_contradicts_derivation", "refuted_value_origin"}
_OTHER_FAULTS = {"qualified_identifier", "redundant_declaration", "dependency_cycle"}


@_documented_by("submission/rejects-either-of-two-refuted-origins")
def refuted_origin_beside_another_fault(trial: Trial) -> bool:
    """Each names one of a spec's two faults, of which one is an origin. No card orders them."""
    named = {side.rejection.condition for side in trial.sides if side.rejection}
    types = parts_named(parts_named(trial.example.spec, "origins"), "type")
    refutable = [type_ for type_ in types if type_ not in ("Assigned", "Other")]
    return (
        len(named) == 2
        and named <= _REFUTED_ORIGINS | _OTHER_FAULTS
        and 0 < len(named & _REFUTED_ORIGINS) <= len(refutable)
    )


@_documented_by("transport/rejects-either-a-number-or-a-text-that-xpt-cannot-carry")
def number_beside_a_text_in_xpt(trial: Trial) -> bool:
    """Each names one of two values that a transport file cannot carry. No card orders them."""
    named = {side.rejection.condition for side in trial.sides if side.rejection}
    return named == {"xpt_value_out_of_range", "transport_text_invalid"}


@_documented_by("inputs/rejects-producer-that-is-not-a-whole-spec")
def fault_of_a_producer(trial: Trial) -> bool:
    """yamaa passes on a malformed producer's own condition, against INPUT-10."""
    is_malformed = any(_refusal(trial, c) for c in ("invalid_field_type", "missing_required_field"))
    return is_malformed and "invalid_producer_contract in phase validation" in trial.outcomes


@_documented_by("expressions/dictionary-file-serves-beside-a-null-result")
def dictionary_file_beside_a_null(trial: Trial) -> bool:
    """In a case that has a null result, yamaa reads no dictionary file, against EXPR-11."""
    return "mapping_dictionary_resource" in _refusal(trial, "unsupported_operation") and any(
        None in parts_named(case, "then", "otherwise") and parts_named(case, "dict")
        for case in parts_named(trial.example.spec, "case")
    )


@_documented_by("rows/grouped-template-overrides-a-default-that-reads-a-lookup")
def overridden_default_reads_a_lookup(trial: Trial) -> bool:
    """yamaa holds a default to the groups of a template that overrides it, against SPEC-6."""
    names = {each["id"] for each in trial.example.spec.get("intermediates", ())}
    return bool(_refusal(trial, "ungrouped_driver_field")) and any(
        words_in(column["derivation"]) & names for column in _defaults_beside_groups(trial)
    )


@_documented_by("lookup/range-reads-a-driving-pair-declared-after-it")
def match_reads_a_pair(trial: Trial) -> bool:
    """yamaa does not always let a lookup's key or range read the driving pair. No card decides."""
    place = r"intermediates\.\w+\.(key(\.\w+)?|between\.value)"
    return bool(_driving_pairs(trial)) and _unknown_at(trial, place, driving=True)


@_documented_by("inheritance/self-filter-names-the-column-that-reads-it")
def self_selects_by_its_reader(trial: Trial) -> bool:
    """With layers, yamaa takes a field that SELF selects by for the row's own, against LOOKUP-7."""
    cycle = re.match(r"(\w+), \1 form", _refusal(trial, "dependency_cycle"))
    return (cycle is not None and "layers" in trial.example.packaging) and any(
        cycle[1] in words_in(parts_named(lookup, "filter", "source", "order_by"))
        for lookup in _intermediates(trial, driving=False).values()
        if lookup["dataset"] == "SELF"
    )


@_documented_by("rows/templates-join-makes-a-default-of-its-key")
def join_key_read_through_a_join(trial: Trial) -> bool:
    """In yamaa, a template's join makes a default of its key column. SPEC-6 is unclear."""
    spec = trial.example.spec
    return _only_another_refuses(trial, "dependency_cycle") and any(
        column.get("derivation") == f"{name}.USUBJID" and template["dataset"] != name
        for column in spec["columns"]
        if column["name"] == "USUBJID"
        for name in spec["input"]
        for template in spec.get("rows", ())
        if "USUBJID" not in template.get("derivations", ())
    )
