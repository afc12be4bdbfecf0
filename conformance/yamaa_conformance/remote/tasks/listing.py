"""Selects and names the cases that are tasks, and reads and writes the list of exported ones."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from yamaa_conformance import __version__
from yamaa_conformance.catalogue.case import Case, digest_of_parts
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RecordModel
from yamaa_conformance.remote.tasks.prompts import Tier, task_of
from yamaa_conformance.report.listings import relative_name
from yamaa_conformance.support.documents import read_stored

LISTING = "tasks.json"
TASKS = "tasks"


class TaskList(RecordModel):
    format: Literal[1]
    suite: str
    tier: Tier
    tasks: dict[str, str]
    """Each case's id, and the digest of its inputs and expected dataset."""


def select_tasks(catalogue: Catalogue, selection: Selection) -> list[Case]:
    cases = [_at_any_release(case) for case in catalogue.select(selection) if task_of(case)]
    if not cases:
        raise CannotRun("No selected case has a `task` in its case.yaml. Select study cases.")
    named: dict[str, Case] = {}
    for case in cases:
        if (twin := named.setdefault(task_name(case.id), case)) is not case:
            raise CannotRun(f"{twin.id} and {case.id} would get the same task name. Rename one.")
        for path in case.outline.inputs.values():
            if path not in case.materials or not path.is_relative_to(case.folder):
                raise CannotRun(
                    f"{case.folder} does not hold its input {relative_name(case, path)}, so it "
                    "cannot be a task. Put the file in its input/ folder."
                )
    return cases


def _at_any_release(case: Case) -> Case:
    """Return the case without its range of releases, because a task is done without yamaa."""
    return replace(case, description=case.description.model_copy(update={"releases": ""}))


def task_name(case_id: str) -> str:
    return case_id.lower().translate(str.maketrans("/_ ", "---"))


def task_digest(case: Case) -> str:
    """Digest the inputs and the dataset. Unlike the case's digest, this ignores the spec."""
    inputs = [path.read_bytes() for path in case.outline.inputs.values()]
    return digest_of_parts([*inputs, case.expected[str(case.dataset)]])


def listing_of(cases: Sequence[Case], tier: Tier) -> TaskList:
    digests = {case.id: task_digest(case) for case in cases}
    return TaskList(format=1, suite=__version__, tier=tier, tasks=digests)


def read_listing(folder: Path) -> TaskList | None:
    path = folder / LISTING
    fix = "Put the exported one back, or remove it."
    return read_stored(path, TaskList, "a list of tasks", fix) if path.is_file() else None
