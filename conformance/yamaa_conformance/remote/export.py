"""Writes an export: each case as an adapter would get it, an index, a README and the drivers."""

import csv
import hashlib
import io
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from yamaa_conformance import __version__
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.program import Program
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.protocol import ProjectCall
from yamaa_conformance.record import as_json
from yamaa_conformance.releases import RELEASES, releases_in
from yamaa_conformance.remote import layout
from yamaa_conformance.remote.layout import ExportedCase, Index, Language
from yamaa_conformance.runner.lane import digest_program
from yamaa_conformance.runner.recording import shard_entry
from yamaa_conformance.runner.stage import CaseFolder
from yamaa_conformance.support.folders import atomic_dir, require_empty_dir, write_files
from yamaa_conformance.support.templating import render

_KIT = Path(__file__).with_name("kit")
_R_ADAPTER = Path(str(files("yamaa_adapters")), "r")


def export(
    catalogue: Catalogue, selection: Selection, language: Language | None, out: Path
) -> Index:
    # The release does not narrow the selection, so that a shard holds the same cases as in `run`.
    release, selection = selection.release, replace(selection, release=None)
    cases = [case for case in catalogue.select(selection) if not case.excluded]
    for case in cases:
        _check_exportable(case, language)
    if language and not (cases := [case for case in cases if case.program(language.program)]):
        raise CannotRun(f"No selected case has solutions/{language.program}. Select study cases.")
    outside = {case.id for case in cases if release and not case.description.holds_for(release)}
    if not (cases := [case for case in cases if case.id not in outside]):
        raise CannotRun(f"No selected case holds for release {release}. Give another --release.")
    cases = [case.at(release) if release else case for case in cases]
    prepare_out_dir(out, catalogue)

    with atomic_dir(out, last=layout.INDEX) as staging:
        entries = [_write_case(case, staging, language, release) for case in cases]
        index = Index(
            format=1,
            suite=__version__,
            bundled=catalogue.is_bundled,
            language=language,
            release=release,
            known_releases=RELEASES,
            left_out=tuple(sorted(map(layout.folder_name, outside))),
            shard=shard_entry(catalogue, selection),
            # The catalogue's order would give away each case's area.
            cases=tuple(sorted(entries, key=lambda entry: entry.folder)),
        )
        write_files(staging, _support_files(index))
    return index


def prepare_out_dir(out: Path, catalogue: Catalogue) -> None:
    if out.resolve().is_relative_to(catalogue.root):
        raise CannotRun(f"{out} lies among the cases. Give --out a folder outside them.")
    require_empty_dir(out)


def index_entry(case: Case, folder: CaseFolder, program: Program | None) -> ExportedCase:
    return ExportedCase(
        folder=layout.folder_name(case.id),
        spec=folder.spec,
        project=folder.project.model_dump(exclude_none=True) if folder.project else None,
        program=folder.program,
        profile=case.description.profile,
        releases=releases_in(case.description.releases),
        digest=case.digest(),
        program_digest=hashlib.sha256(program.path.read_bytes()).hexdigest() if program else None,
        helpers_digest=digest_program(program) if program and program.helpers else None,
    )


def _check_exportable(case: Case, language: Language | None) -> None:
    if case.problem:
        raise CannotRun(case.problem)
    if not language and any(len(steps) > 1 for steps in case.job.steps.values()):
        raise CannotRun(f"{case.id} takes several steps, and an export asks for one. Use `run`.")


def _write_case(
    case: Case, export: Path, language: Language | None, release: str | None
) -> ExportedCase:
    program = layout.program_of(case, language)
    folder = CaseFolder(case, export / layout.CASES / layout.folder_name(case.id), program, release)
    folder.fill()
    if (folder.root / layout.REPLY).exists() or layout.REPLY in case.expected:
        raise CannotRun(
            f"{case.folder} has a {layout.REPLY}, but a reply gets that name. Rename it."
        )
    for path in list(folder.root.rglob("*")):
        if path.is_dir() and not any(path.iterdir()):
            (path / ".keep").touch()  # git and some archivers drop an empty output folder
    return index_entry(case, folder, program)


def _support_files(index: Index) -> dict[str, bytes]:
    drivers = {"drive.py": _KIT / "drive.py"}
    if index.language in (None, Language.R):
        drivers["drive.R"] = _KIT / "drive.R"
        drivers |= {f"r/{name}": _R_ADAPTER / name for name in ("engine.R", "set_up.R")}
    return {
        layout.INDEX: as_json(index),
        "index.csv": _as_csv(index.cases),
        "README.md": render("export-readme.md", index=index).encode(),
        ".gitattributes": b"* -text\n",
        layout.CANARY: layout.CANARY_CONTENT,
        **{name: path.read_bytes() for name, path in drivers.items()},
    }


def _as_csv(cases: Sequence[ExportedCase]) -> bytes:
    """Return the index as CSV, which base R and SAS read more easily than JSON."""
    text = io.StringIO()
    columns = ("folder", "spec", "program", "profile", *ProjectCall.model_fields, "releases")
    table = csv.DictWriter(text, columns, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    for case in cases:
        call = case.project or {}
        lists = {"steps": call.get("steps", ()), "releases": case.releases or ()}
        table.writerow(dict(case) | call | {name: " ".join(words) for name, words in lists.items()})
    return text.getvalue().encode()
