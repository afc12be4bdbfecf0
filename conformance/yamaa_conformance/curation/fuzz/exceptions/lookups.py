"""Known disagreements about lookups, and about intermediates that drive rows."""

import re
from collections.abc import Iterable
from typing import Any

from yamaa_conformance.curation.fuzz.exceptions.queries import (
    intermediates_of,
    yamaa_and_another_answered,
    yamaa_refusal,
)
from yamaa_conformance.curation.fuzz.exceptions.registry import documented_by
from yamaa_conformance.curation.fuzz.features import mixed_fields
from yamaa_conformance.curation.fuzz.places import parts_named, walk, words_in
from yamaa_conformance.curation.fuzz.trial import Trial


def _unknown_at(trial: Trial, place: str, *, driving: bool) -> bool:
    """Return whether yamaa reports an unknown field of such an intermediate at a matching place."""
    found = re.fullmatch(rf"(\w+)\.\w+ is not .* at {place}", yamaa_refusal(trial, "unknown_field"))
    return found is not None and found[1] in intermediates_of(trial, driving=driving)


@documented_by("lookup/filter-correlates-with-a-driving-intermediate")
def filter_reads_the_driver(trial: Trial) -> bool:
    """yamaa does not let a lookup's filter read a driving intermediate, against LOOKUP-8."""
    return _unknown_at(trial, r"intermediates\.\w+\.filter", driving=True)


@documented_by("lookup/flag-reads-an-intermediate-on-template-rows")
def flag_reads_a_lookup_with_rows(trial: Trial) -> bool:
    """With `rows`, yamaa does not let a flag read an intermediate, against LOOKUP-24."""
    has_rows = "rows" in trial.example.spec
    return has_rows and _unknown_at(trial, r"(columns|rows)\..*\.flag\.condition", driving=False)


@documented_by("lookup/flag-in-a-donor-derivation-reads-an-intermediate")
def donor_flag_reads_a_lookup(trial: Trial) -> bool:
    """yamaa does not let an intermediate's flag read another one, against LOOKUP-16."""
    return _unknown_at(trial, r"intermediates\..*\.flag\.condition", driving=False)


def _reads_a_derived_driver_field(trial: Trial, part: Any) -> bool:
    return any(
        f"{name}.{field}" in repr(part)
        for name, driver in intermediates_of(trial, driving=True).items()
        for field in driver.get("derivations", ())
    )


@documented_by("rows/column-reads-a-field-that-the-driver-derives")
def column_reads_a_derived_driver_field(trial: Trial) -> bool:
    """yamaa does not let a column read what its driving intermediate derives, against NAME-4."""
    is_refused = "driver_column_read" in yamaa_refusal(trial, "unsupported_operation")
    return is_refused and _reads_a_derived_driver_field(trial, trial.example.spec["columns"])


def _driving_pairs(trial: Trial) -> set[str]:
    drivers = intermediates_of(trial, driving=True)
    return {name for name, driver in drivers.items() if "inner_join" in driver}


def _reads_with_an_aggregate(trial: Trial, drivers: Iterable[str]) -> bool:
    columns = map(words_in, trial.example.spec["columns"])
    return any("aggregate" in words and words.intersection(drivers) for words in columns)


@documented_by("lookup/column-reads-a-driving-pair-beside-an-aggregate")
def pair_beside_an_aggregate(trial: Trial) -> bool:
    """Beside an aggregate, yamaa joins the pair relation that drives the row, against NAME-4."""
    is_refused = bool(yamaa_refusal(trial, "no_applicable_keys"))
    return is_refused and _reads_with_an_aggregate(trial, _driving_pairs(trial))


@documented_by("rows/column-reads-a-driving-intermediate-beside-an-aggregate")
def driver_beside_an_aggregate(trial: Trial) -> bool:
    """Beside an aggregate, yamaa refuses a column's read of its driver, against NAME-4."""
    is_refused = "driver_column_read" in yamaa_refusal(trial, "unsupported_operation")
    return is_refused and _reads_with_an_aggregate(trial, intermediates_of(trial, driving=True))


def _refused_source_ranges(trial: Trial) -> list[Any]:
    if "driver_range_value" not in yamaa_refusal(trial, "unsupported_operation"):
        return []
    return [part for place, part in walk(trial.example.spec) if place[-2:] == ("source", "between")]


@documented_by("lookup/source-range-reads-a-driving-pair")
def source_range_reads_a_pair(trial: Trial) -> bool:
    """yamaa does not let a source's range read the driving pair relation, against LOOKUP-2."""
    return bool(words_in(_refused_source_ranges(trial)) & _driving_pairs(trial))


@documented_by("lookup/source-range-reads-a-field-that-the-driver-derives")
def source_range_reads_a_derived_driver_field(trial: Trial) -> bool:
    """yamaa does not let a source's range read what the driver derives, against LOOKUP-2."""
    return _reads_a_derived_driver_field(trial, _refused_source_ranges(trial))


@documented_by("lookup/impute-bound-in-a-donor-derivation-reads-an-intermediate")
def donor_imputes_from_a_lookup(trial: Trial) -> bool:
    """In an intermediate, yamaa ignores a bound or fallback from another, against LOOKUP-16."""
    lookups = intermediates_of(trial, driving=False)
    is_refused = ".impute." in yamaa_refusal(trial, "unknown_field")
    return (is_refused or yamaa_and_another_answered(trial)) and any(
        place[-2:] in [("impute", "not_before"), ("impute", "not_after"), ("impute", "fallback")]
        and part.partition(".")[0] in lookups
        for place, part in walk(trial.example.spec.get("intermediates"))
    )


@documented_by("lookup/order-over-ints-and-floats-is-by-value")
def order_over_mixed_types(trial: Trial) -> bool:
    """yamaa cannot order an intermediate by a field of ints and floats, against VALUE-22."""
    spec = trial.example.spec
    ordered_by = words_in(parts_named(spec.get("intermediates"), "order_by"))
    is_refused = "activation_boundary" in yamaa_refusal(trial, "engine_rejected")
    return is_refused and bool(ordered_by & mixed_fields(spec))


@documented_by("lookup/range-reads-a-driving-pair-declared-after-it")
def match_reads_a_pair(trial: Trial) -> bool:
    """yamaa does not always let a lookup match on the driving pair. No rule decides."""
    place = r"intermediates\.\w+\.(key(\.\w+)?|between\.value|nearest\.to)"
    return bool(_driving_pairs(trial)) and _unknown_at(trial, place, driving=True)


@documented_by("inheritance/self-filter-names-the-column-that-reads-it")
def self_selects_by_its_reader(trial: Trial) -> bool:
    """With layers, yamaa takes a field that SELF selects by for the row's own, against LOOKUP-7."""
    cycle = re.match(r"(\w+), \1 form", yamaa_refusal(trial, "dependency_cycle"))
    return (cycle is not None and "layers" in trial.example.packaging) and any(
        cycle[1] in words_in(parts_named(lookup, "filter", "source", "order_by"))
        for lookup in intermediates_of(trial, driving=False).values()
        if lookup["dataset"] == "SELF"
    )
