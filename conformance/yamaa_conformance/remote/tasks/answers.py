"""Finds the answer to each task, in a folder that a person or an agent arranged."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from glob import escape
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.program import Program, program_with_helpers
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.remote.layout import INDEX, Language
from yamaa_conformance.remote.tasks.listing import (
    LISTING,
    TASKS,
    TaskList,
    read_listing,
    select_tasks,
    task_name,
)
from yamaa_conformance.runner.stage import SCRIPT_OUTPUT
from yamaa_conformance.support.folders import files_under


@dataclass(frozen=True, kw_only=True)
class Submission(Case):
    """One answer to a task, as a case: it has the inputs, no spec, and the submitted programs."""

    original: Case
    answer_dir: Path | None
    programs: dict[str, Program]
    table: Path | None

    def program(self, name: str) -> Program | None:
        return self.programs.get(name)


@dataclass(frozen=True)
class Answers:
    submissions: list[Submission]
    """One for each task that counts, answered or not."""
    listing: TaskList | None
    strays: list[Path]
    """Folders that are named after no case."""


def collect(folder: Path, catalogue: Catalogue, globs: Sequence[str]) -> Answers:
    if not folder.is_dir():
        raise CannotRun(f"{folder} is not a folder. Give a folder of answers, or an export.")
    if (folder / TASKS / LISTING).is_file():  # a whole export, whose oracles are not answers
        folder /= TASKS
    listing = read_listing(folder)
    answer_dirs, strays = _find_answer_dirs(folder, catalogue)
    if not answer_dirs:
        raise CannotRun(
            f"{folder} has no {INDEX}, as an export does, and no folder named after a task. Name "
            "each answer's folder as `export --tier` does, and give --cases if the export had it."
        )
    if listing and not globs:
        globs = [escape(case_id) for case_id in listing.tasks]
    elif folder in answer_dirs.values() and not globs:
        globs = [escape(case_id) for case_id in answer_dirs]
    cases = select_tasks(catalogue, Selection(globs))
    return Answers([_submission(case, answer_dirs.get(case.id)) for case in cases], listing, strays)


def _find_answer_dirs(folder: Path, catalogue: Catalogue) -> tuple[dict[str, Path], list[Path]]:
    """Return each case's folder, and the strays. A folder has a task's name, case name or id."""
    owners = defaultdict(set)
    for case_id in catalogue.folders:
        for name in (case_id, case_id.rpartition("/")[2]):
            owners[task_name(name)].add(case_id)
    areas = {task_name(str(area)) for case in catalogue.folders for area in Path(case).parents}
    answer_dirs: dict[str, Path] = {}
    strays: list[Path] = []

    def search(parent: Path, prefix: str) -> None:
        for path in filter(Path.is_dir, _entries(parent)):
            name = task_name(prefix + path.name)
            if name in owners:
                claim(path, name)
            elif name in areas:
                search(path, f"{name}-")
            else:
                strays.append(path)

    def claim(path: Path, name: str) -> None:
        case_id, *others = sorted(owners[name])
        if others:
            raise CannotRun(
                f"{path} could answer {case_id} or {others[0]}. Name it in full, such as "
                f"{task_name(case_id)}."
            )
        if (first := answer_dirs.setdefault(case_id, path)) != path:
            raise CannotRun(f"{first} and {path} both answer {case_id}. Keep one.")

    search(folder, "")
    if not answer_dirs and (own_name := task_name(folder.resolve().name)) in owners:
        claim(folder, own_name)
        strays.clear()
    return answer_dirs, strays


def _submission(case: Case, answer_dir: Path | None) -> Submission:
    """Return the answer. If a file is in two places, the one that the prompt names counts."""
    top_level, written = (
        (_files(answer_dir, ""), _files(answer_dir, SCRIPT_OUTPUT)) if answer_dir else ({}, {})
    )
    programs = {each.program: (written | top_level).get(each.program.lower()) for each in Language}
    return Submission(
        **vars(replace(case, materials=tuple(case.outline.inputs.values()))),
        original=case,
        answer_dir=answer_dir,
        programs={name: _program(path) for name, path in programs.items() if path},
        table=(top_level | written).get(str(case.dataset).lower()),
    )


def _program(path: Path) -> Program:
    """Return the program, with its folder's files in the same language. Data files are ignored."""
    suffix, answer_dir = path.suffix.lower(), path.parent.resolve()
    sources = (file for file in files_under(path.parent) if file.suffix.lower() == suffix)
    return program_with_helpers(
        path, (file for file in sources if file.resolve().is_relative_to(answer_dir))
    )


def _files(answer_dir: Path, subfolder: str) -> dict[str, Path]:
    """Return files by lower-case name. Skip links that lead outside, as to expected files."""
    return {
        path.name.lower(): path
        for path in (_entries(answer_dir / subfolder) if (answer_dir / subfolder).is_dir() else ())
        if path.is_file() and path.resolve().is_relative_to(answer_dir.resolve())
    }


def _entries(folder: Path) -> Iterator[Path]:
    try:
        return (path for path in sorted(folder.iterdir()) if not path.name.startswith("."))
    except OSError as error:
        raise CannotRun(f"Cannot read {folder}: {error.strerror}.") from None
