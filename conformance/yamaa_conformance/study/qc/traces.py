"""Adds a study's files, engines, programs and outputs to the evidence in a report."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from yamaa_conformance.catalogue.project import named_files
from yamaa_conformance.catalogue.project_file import read_project_file
from yamaa_conformance.study.qc.derivation import Derivation
from yamaa_conformance.study.qc.engine_folder import CODE_FOLDERS, NOT_CODE
from yamaa_conformance.study.qc.programs import Program, ProgramRun
from yamaa_conformance.study.qc.study import Study
from yamaa_conformance.study.qc.study_spec import layers_and_dictionaries
from yamaa_conformance.study.report.evidence import Evidence


def add_study(evidence: Evidence, study: Study) -> None:
    """Add the files that the selected specs read, except those that this run derives afresh."""
    specs, inputs = set(), set()
    for spec in study.specs:
        for path in (spec.path, *spec.outline.producers.values()):
            specs |= layers_and_dictionaries(path)
        inputs |= {f for name, f in spec.outline.inputs.items() if name not in spec.fresh_inputs}
    if study.project:
        project = read_project_file(study.project)
        evidence.add_files("project", [*project.layers, *named_files(project)])
        if project.files("functions"):
            evidence.add_files("function", _function_bodies(study.project.parent))
    evidence.add_files("spec", sorted(specs))
    evidence.add_files("input", sorted(inputs))
    evidence.add_files("stand-in", (f for spec in study.specs for f in spec.stand_ins.values()))


def add_programs(evidence: Evidence, programs: Sequence[Program]) -> None:
    paths = [program.path for program in programs]
    helpers = {file for program in programs for file in program.files.helpers.values()}
    evidence.add_files("program", paths)
    evidence.add_files("helper", sorted(filter(Path.is_file, helpers.difference(paths))))


def add_runs(evidence: Evidence, runs: Iterable[ProgramRun]) -> None:
    for run in runs:
        packages = ", ".join(f"{name} {version}" for name, version in run.packages.items())
        runtime = f"{run.runtime}, with {packages}" if packages else run.runtime
        evidence.add_tool(run.program.name, f"on {runtime}" if runtime else "not run")
        for file in run.datasets:
            evidence.add_output("derived", f"{file.name} from {run.program.name}", file)


def _function_bodies(folder: Path) -> Iterator[Path]:
    """Yield the code that the engines' folders get a copy of."""
    for host in CODE_FOLDERS:
        for parent, folders, names in os.walk(folder / host):
            folders[:] = sorted(set(folders) - NOT_CODE(parent, folders))
            yield from (Path(parent, n) for n in sorted(names) if n.lower().endswith((".py", ".r")))


def add_derivations(evidence: Evidence, derivations: Iterable[Derivation]) -> None:
    for one in derivations:
        if one.version or one.produced:
            evidence.add_tool(f"{one.adapter} engine", one.engine.removeprefix(one.adapter).strip())
        for name, file in one.files:
            evidence.add_output("derived", f"{name} from {one.adapter}", file)
