"""Known disagreements in the run report."""

import re

from yamaa_conformance.curation.fuzz.exceptions.queries import (
    defaults_beside_groups,
    yamaa_and_another_produced,
)
from yamaa_conformance.curation.fuzz.exceptions.registry import documented_by
from yamaa_conformance.curation.fuzz.places import walk, words_in
from yamaa_conformance.curation.fuzz.trial import Trial


@documented_by("checks/report-counts-a-record-once-at-a-path")
def report_counts_each_read(trial: Trial) -> bool:
    """yamaa's report counts a record for each read in a formula, against COLUMN-14."""
    texts = (part for _, part in walk(trial.example.spec) if isinstance(part, str))
    return (
        yamaa_and_another_produced(trial)
        and {(each.file, each.column) for each in trial.differences} == {("report.csv", "COUNT")}
        and any(re.search(r"\b(\w+)\.\w.*\b\1\.\w", text) for text in texts)
    )


@documented_by("checks/report-lists-a-templates-window-handlers-last")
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
    if not yamaa_and_another_produced(trial) or differing != {"report.csv"}:
        return []
    first, second = (side.files.get("report.csv", b"").splitlines() for side in trial.sides)
    if sorted(first) != sorted(second):
        return []
    return [line for line, other in zip(first, second, strict=True) if line != other]


@documented_by("rows/rejects-driver-formula-in-a-default-that-no-template-reads")
def report_lists_a_default_early(trial: Trial) -> bool:
    """yamaa lists a default among the templates' handlers if a grouped one overrides it."""
    return any(
        f",handler,columns.{column['name']}.".encode() in line
        for column in defaults_beside_groups(trial)
        for line in _moved_report_lines(trial)
    )
