"""Loads a case from its folder, and refuses one that could not be judged."""

import os
from collections import Counter
from pathlib import Path

from yamaa_conformance.catalogue.case import Benchmark, Case
from yamaa_conformance.catalogue.description import (
    Description,
    ExpectedRejection,
    Profile,
    ProjectSettings,
)
from yamaa_conformance.catalogue.expected import expected_files, read_expected_table
from yamaa_conformance.catalogue.job import Job, project_job, spec_job
from yamaa_conformance.catalogue.layout import (
    DESCRIPTION,
    EXPECTED,
    PRIVATE,
    PROJECT,
    REJECTION,
    SPEC,
)
from yamaa_conformance.catalogue.outline import NEWEST
from yamaa_conformance.catalogue.project import read_project
from yamaa_conformance.datasets.formats import is_csv
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.protocol import ProjectCall
from yamaa_conformance.releases import RELEASES
from yamaa_conformance.support.documents import read_document
from yamaa_conformance.support.folders import files_under


def read_description(folder: Path) -> Description:
    """Return the folder's case.yaml as it is written, or the defaults if there is none."""
    path = folder / DESCRIPTION
    return read_document(path, Description) if path.exists() else Description()


def describe_case(folder: Path) -> Description:
    """Return the description that the loaded case would have. This is quicker than loading it."""
    description, _ = _description_and_entry(folder)
    return description


def _description_and_entry(folder: Path) -> tuple[Description, Path]:
    description = read_description(folder)
    entry = _find_entry(folder, description)
    if entry.name == PROJECT:
        description = _with_project(description, entry)
    return description, entry


def load_case(case_id: str, folder: Path) -> Case:
    description, entry = _description_and_entry(folder)
    files = expected_files(folder / EXPECTED)
    error_file = files.pop(REJECTION, None)
    rejection = read_document(error_file, ExpectedRejection, typed=True) if error_file else None

    if description.check == "refuses" and not rejection:
        raise CannotRun(
            f"{folder / DESCRIPTION} has `check: refuses`, but the case has no {REJECTION}. "
            "Give `check` a `phase` and a `condition`."
        )

    job = project_job(entry, description.project) if description.project else spec_job(entry)
    case = assemble_case(case_id, folder, description, job, files, rejection, PRIVATE)
    _check_results(case)
    _check_tolerances(case)
    return case


def assemble_case(
    case_id: str,
    folder: Path,
    description: Description,
    job: Job,
    files: dict[str, Path],
    rejection: ExpectedRejection | None,
    hidden: set[str],
    benchmark: Benchmark | None = None,
) -> Case:
    """Read the expected `files`, and find what an adapter may see: all but the `hidden` names."""
    job = job.at(next(filter(description.holds_for, reversed(RELEASES)), NEWEST))
    expected, tables = {}, {}
    for name, path in files.items():
        if is_csv(name):
            tables[name], expected[name] = read_expected_table(path, job)
        else:
            expected[name] = path.read_bytes()

    outside = (path for path in job.reads if not path.is_relative_to(folder))
    materials = [*files_under(folder, skip=hidden), *filter(os.path.isfile, outside)]
    materials.sort(key=Path.as_posix)
    case = Case(
        case_id, folder, description, job, tuple(materials), expected, tables, rejection, benchmark
    )
    _check_outputs(case)
    return case


def _find_entry(folder: Path, description: Description) -> Path:
    is_project = description.project is not None or (folder / PROJECT).is_file()
    entry = folder / (description.entry or (PROJECT if is_project else SPEC))
    if not entry.is_file():
        raise CannotRun(f"{folder} has no {entry.name}; every case needs a {SPEC} or a {PROJECT}.")
    if description.project and entry.name == SPEC:
        raise CannotRun(f"{folder / DESCRIPTION} has both `project` and `entry: {SPEC}`; keep one.")
    return entry


def _with_project(description: Description, entry: Path) -> Description:
    """Fill in what a project's folder does not say, as when it has no case.yaml."""
    settings = description.project
    if settings is None:
        expected = expected_files(entry.parent / EXPECTED)
        documents = read_project(entry, ProjectCall()).documents
        submits = any(document.name in expected for document in documents)
        settings = ProjectSettings(steps=["run", "submission"] if submits else ["run"])
    profile = description.profile
    if "profile" not in description.model_fields_set:
        profile = Profile.SUBMISSION if "submission" in settings.steps else Profile.PROJECT
    return description.model_copy(update={"project": settings, "profile": profile})


def _check_results(case: Case) -> None:
    where = case.folder / EXPECTED
    for name in (path.name for path in case.job.results):
        if case.rejection and name in case.expected:
            raise CannotRun(f"{where} holds both {REJECTION} and {name}; keep one of them.")
        if not case.rejection and name not in case.expected:
            raise CannotRun(
                f"{where} has no {name}, which {case.entry.name} writes. Add it, or rename "
                f"{next(iter(case.expected))}."
            )


def _check_outputs(case: Case) -> None:
    names = Counter(path.name for path in set(case.writes))
    if shared := [name for name in case.expected if names[name] > 1]:
        raise CannotRun(
            f"{case.entry} writes two files named {shared[0]}, and {EXPECTED}/ holds files by "
            "name. Rename one of them."
        )
    if case.job.absolute_output:
        raise CannotRun(
            f"{case.entry} writes to an absolute path, so a run would replace real files. "
            "Make `output.path`, `output.report` and `define` relative."
        )


def _check_tolerances(case: Case) -> None:
    for column in case.description.tolerances:
        holders = [outline for outline in case.outlines if column in outline.columns]
        if not holders or any(
            outline.types.get(column) not in ("int", "float") or column in outline.keys
            for outline in holders
        ):
            raise CannotRun(
                f"{case.folder / DESCRIPTION} grants {column} a tolerance, which only a numeric "
                "output column outside the keys can have. Check the name."
            )
