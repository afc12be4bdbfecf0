"""Writes study cases as tasks. An agent gets a prompt and the inputs, and nothing else."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.record import as_json
from yamaa_conformance.remote.export import prepare_out_dir
from yamaa_conformance.remote.layout import Language
from yamaa_conformance.remote.tasks import harbor
from yamaa_conformance.remote.tasks.listing import (
    LISTING,
    TASKS,
    listing_of,
    select_tasks,
    task_name,
)
from yamaa_conformance.remote.tasks.prompts import Tier, prompts
from yamaa_conformance.report.listings import relative_name
from yamaa_conformance.runner.stage import SCRIPT_OUTPUT
from yamaa_conformance.support.folders import atomic_dir, write_files
from yamaa_conformance.support.templating import render

_ORACLES = "oracles"


class Format(StrEnum):
    PLAIN = "plain"
    HARBOR = "harbor"


def export_tasks(
    catalogue: Catalogue, selection: Selection, tier: Tier, form: Format, out: Path
) -> list[Case]:
    cases = select_tasks(catalogue, selection)
    prepare_out_dir(out, catalogue)
    files = _harbor(cases, tier) if form is Format.HARBOR else _plain(cases, tier)
    files["README.md"] = render("tasks-readme.md", tier=tier, form=form).encode()
    files[".gitattributes"] = b"* -text\n"
    with atomic_dir(out) as staging:
        write_files(staging, files)
        for script in staging.glob("*/*/*.sh"):
            script.chmod(0o755)
    return cases


def _plain(cases: Sequence[Case], tier: Tier) -> dict[str, bytes]:
    listing = as_json(listing_of(cases, tier))
    files = {f"{TASKS}/{LISTING}": listing, f"{_ORACLES}/{LISTING}": listing}
    for case in cases:
        name, prompt = task_name(case.id), prompts(case)[tier]
        files |= _under(f"{TASKS}/{name}", {"prompt.md": prompt.encode(), **_materials(case)})
        files |= _under(f"{_ORACLES}/{name}", _oracles(case))
    return files


def _harbor(cases: Sequence[Case], tier: Tier) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for case in cases:
        name = task_name(case.id)
        files |= _under(name, harbor.task_files(case, tier))
        files |= _under(f"{name}/environment/app", _materials(case))
        files |= _under(f"{name}/solution", _oracles(case))
    return files


def _materials(case: Case) -> dict[str, bytes]:
    inputs = {relative_name(case, path): path.read_bytes() for path in case.outline.inputs.values()}
    return {**inputs, f"{SCRIPT_OUTPUT}/.keep": b""}


def _oracles(case: Case) -> dict[str, bytes]:
    programs = (case.program(language.program) for language in Language)
    files = (file for program in programs if program for file in program.files.items())
    return {name.as_posix(): path.read_bytes() for name, path in files}


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}
