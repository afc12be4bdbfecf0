"""Writes a study case's prompts. A lower tier only leaves out sections of the full prompt."""

from collections.abc import Iterator
from enum import StrEnum

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Task
from yamaa_conformance.datasets.formats import is_csv
from yamaa_conformance.report.listings import relative_name
from yamaa_conformance.runner.stage import SCRIPT_OUTPUT

_TYPES = {
    "str": "text",
    "int": "integer",
    "float": "number",
    "date": "date, YYYY-MM-DD",
    "datetime": "date and time, YYYY-MM-DDThh:mm:ss",
    "time": "time of day, hh:mm:ss",
}


class Tier(StrEnum):
    FULL = "full"
    CONVENTIONS = "conventions"
    BRIEF = "brief"


def prompts(case: Case) -> dict[str, str]:
    """Return each tier's prompt as Markdown, the fullest first. A rule case has none."""
    task = task_of(case)
    return {tier.value: _prompt(case, task, tier) for tier in Tier} if task else {}


def task_of(case: Case) -> Task | None:
    """Return the case's task, provided that its expected result is a CSV dataset."""
    return case.description.task if case.rejection is None and is_csv(case.dataset or "") else None


def _prompt(case: Case, task: Task, tier: Tier) -> str:
    full, brief = tier is Tier.FULL, tier is Tier.BRIEF
    inputs, types = case.outline.inputs, case.outline.types
    sections = {
        "Inputs": [f"{name}: `{relative_name(case, path)}`" for name, path in inputs.items()],
        "What the inputs hold": _definitions(task.inputs) if full else [],
        "Columns, in order": [
            f"{name} ({_TYPES[types.get(name, 'str')]})"
            for name in case.tables[str(case.dataset)].names
        ],
        "Derivations": _derivations(case, task) if full else [],
        "Conventions": [] if brief else task.conventions,
        "Your answer": list(_delivery(case)),
    }
    standard = task.standard or ("ADaM" if case.outline.is_adam else "SDTM")
    parts = [f"Derive this dataset to the CDISC {standard} standard. {task.goal.strip()}"]
    for heading, statements in sections.items():
        if statements:
            parts += [f"## {heading}", "\n".join(f"- {each.strip()}" for each in statements)]
    return "\n\n".join(parts) + "\n"


def _definitions(words: dict[str, str]) -> list[str]:
    return [f"{name}: {text}" for name, text in words.items()]


def _derivations(case: Case, task: Task) -> list[str]:
    copied = [name for name in case.outline.columns if name not in task.variables]
    copies = [f"{', '.join(copied)}: As in the inputs."] if copied else []
    return [*copies, *_definitions(task.variables)]


def _delivery(case: Case) -> Iterator[str]:
    yield (
        f"Write `{SCRIPT_OUTPUT}/{case.dataset}`: comma-separated UTF-8, with the column names on "
        "the first line, in the letter case shown. Paths start from the task's folder."
    )
    yield 'A missing value is an empty field, without quotes: not `NA`, `.` or `""`.'
    if keys := case.outline.keys:
        yield f"A record is identified by {', '.join(keys)}. Records may come in any order."
    if case.outline.decimals is not None:
        yield f"Round the columns of type number to {case.outline.decimals} decimal places."
    yield "Numbers are compared by value, so write every digit of one that is not to be rounded."
    yield (
        "If you leave a program that writes the file, make it one file in the task's folder: "
        "`result.R`, `result.py` or `result.sas`. Besides the language itself, it can count on "
        "admiral, dplyr, haven, lubridate, readr, stringr and tidyr in R, and on pandas in Python."
    )
