"""Known disagreements about row templates and the defaults of columns."""

import re
from typing import Any

from yamaa_conformance.curation.fuzz.exceptions.queries import (
    defaults_beside_groups,
    intermediates_of,
    only_another_refuses,
    templates_overriding,
    yamaa_and_another_produced,
    yamaa_answered_both_forms,
    yamaa_refusal,
)
from yamaa_conformance.curation.fuzz.exceptions.registry import documented_by
from yamaa_conformance.curation.fuzz.places import words_in
from yamaa_conformance.curation.fuzz.trial import Trial
from yamaa_conformance.runner.adapters import UPSTREAM


@documented_by("rows/grouped-window-counts-groups-that-the-filter-drops")
def grouped_filter_before_windows(trial: Trial) -> bool:
    """yamaa filters a grouped template before its windows, against ROW-4."""
    return yamaa_and_another_produced(trial) and any(
        {"group_by", "filter"} <= template.keys() and "'window'" in repr(template["derivations"])
        for template in trial.example.spec.get("rows", ())
    )


@documented_by("names/odm-column-reads-a-joined-column-on-template-rows")
def odm_column_joins_on_template_rows(trial: Trial) -> bool:
    """With `rows`, yamaa joins an `odm` column's inputs on the driver's fields, against SPEC-6."""
    spec = trial.example.spec
    joins = re.match(
        r"(ODM\.USUBJID|DM\.\w+) is not .* at columns", yamaa_refusal(trial, "unknown_field")
    )
    return bool(joins) and "rows" in spec and "odm" in words_in(spec["columns"])


@documented_by("inheritance/default-of-a-join-key-reads-its-own-driver")
def default_of_a_join_key(trial: Trial) -> bool:
    """With layers, yamaa reads a default from a driver that overrides it, against SPEC-6."""
    example = trial.example
    is_refused = yamaa_refusal(trial, "dependency_cycle").startswith("USUBJID, USUBJID ")
    return (is_refused and "layers" in example.packaging) and any(
        column.get("derivation") not in (None, f"{template['dataset']}.USUBJID")
        for column in example.spec["columns"]
        if column["name"] == "USUBJID"
        for template in templates_overriding(trial, "USUBJID")
    )


@documented_by("rows/rejects-driver-formula-in-a-default-that-no-template-reads")
def default_beside_a_grouped_template(trial: Trial) -> bool:
    """In yamaa, a default that a grouped template overrides may compute. SPEC-6 is unclear."""
    return only_another_refuses(trial, "qualified_identifier") and any(
        _reads_a_driver(trial, column["derivation"]) for column in defaults_beside_groups(trial)
    )


@documented_by("rows/rejects-driver-formula-in-a-default-that-no-template-reads")
def default_fails_on_a_dropped_row(trial: Trial) -> bool:
    """yamaa derives a default before a template's filter if a grouped template overrides it."""
    refusals = (side.rejection for side in trial.sides if side.name in UPSTREAM)
    message = "".join(yamaa_refusal(trial, each.condition) for each in refusals if each)
    return "a dataset" in trial.outcomes and any(
        f"columns.{column['name']}." in message
        for column in defaults_beside_groups(trial)
        for template in trial.example.spec["rows"]
        if "filter" in template and column["name"] not in template["derivations"]
    )


def _reads_a_driver(trial: Trial, part: Any) -> bool:
    templates = trial.example.spec.get("rows", ())
    return any(template["dataset"] in words_in(part) for template in templates)


@documented_by("rows/grouped-template-overrides-a-default-that-reads-a-lookup")
def overridden_default_reads_a_lookup(trial: Trial) -> bool:
    """yamaa holds a default to the groups of a template that overrides it, against SPEC-6."""
    names = {each["id"] for each in trial.example.spec.get("intermediates", ())}
    return bool(yamaa_refusal(trial, "ungrouped_driver_field")) and any(
        words_in(column["derivation"]) & names for column in defaults_beside_groups(trial)
    )


@documented_by("rows/templates-join-makes-a-default-of-its-key")
def join_key_read_through_a_join(trial: Trial) -> bool:
    """In yamaa, a template's join makes a default of its key column. SPEC-6 is unclear."""
    spec = trial.example.spec
    return only_another_refuses(trial, "dependency_cycle") and any(
        column.get("derivation") == f"{name}.USUBJID" and template["dataset"] != name
        for column in spec["columns"]
        if column["name"] == "USUBJID"
        for name in spec["input"]
        for template in spec.get("rows", ())
        if "USUBJID" not in template.get("derivations", ())
    )


@documented_by("rows/rejects-key-that-joins-on-itself-under-a-driving-intermediate")
def key_joins_on_itself(trial: Trial) -> bool:
    """Only with layers does yamaa see a key's cycle under an intermediate, against COLUMN-6."""
    spec, drivers = trial.example.spec, intermediates_of(trial, driving=True)
    is_refused = yamaa_refusal(trial, "dependency_cycle").startswith("USUBJID, USUBJID ")
    return (is_refused and yamaa_answered_both_forms(trial)) and any(
        column.get("derivation") in [f"{name}.USUBJID" for name in spec["input"]]
        for column in spec["columns"]
        if column["name"] == "USUBJID"
        for template in spec.get("rows", ())
        if template["dataset"] in drivers and "USUBJID" not in template.get("derivations", ())
    )
