"""Finds and reads the production datasets that `--against` names."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.datasets.table import Table
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.policy import EVERY_NUMBER, Policy
from yamaa_conformance.study.folders import dataset_name, find_datasets
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.qc.terms import Terms

ProductionTables = dict[Path, Table | CannotRun]
"""Each file of one dataset, with its table or the reason why it cannot be read."""


@dataclass(frozen=True)
class Production:
    """The production files of the selected specs, and the options for comparing them."""

    files: dict[Path, list[Path]]
    """For each spec's path, its production files: one per format, or none."""
    others: list[Path]
    """The folder's datasets that no selected spec derives."""
    terms: Terms

    def read(self, spec: StudySpec) -> ProductionTables:
        tables: ProductionTables = {}
        for file in self.files[spec.path]:
            try:
                tables[file] = read_dataset(file, self.terms.options)
            except CannotRun as error:
                tables[file] = error
        return tables


def find_production(
    against: Path, specs: Sequence[StudySpec]
) -> tuple[dict[Path, list[Path]], list[Path]]:
    """Return the `files` and the `others` of a Production."""
    if not against.exists():
        raise CannotRun(f"--against {against} does not exist. Check the path.")
    if not against.is_dir():
        if len(specs) > 1:
            raise CannotRun(
                f"--against {against} is one file for {len(specs)} specs. "
                "Name a folder, or select one spec with --name."
            )
        return {specs[0].path: [against]}, []
    found = defaultdict(list)
    for formats in find_datasets(against).values():
        found[dataset_name(formats[0]).lower()].append(formats)
    files = {spec.path: _files_of(spec, found) for spec in specs}
    every = {file for places in found.values() for formats in places for file in formats}
    return files, sorted(every.difference(*files.values()))


def _files_of(spec: StudySpec, found: dict[str, list[list[Path]]]) -> list[Path]:
    """Return the files named after the spec's output or, as transport files are, its domain.

    Both are compared, because a file named after the output may be just an earlier run's result.
    """
    names = dict.fromkeys([spec.dataset.lower(), spec.name.lower()])
    return [file for name in names for file in _in_one_folder(spec, found.get(name, []))]


def _in_one_folder(spec: StudySpec, places: list[list[Path]]) -> list[Path]:
    inputs = {path.resolve() for path in spec.outline.inputs.values()}
    kept = ([file for file in files if file.resolve() not in inputs] for files in places)
    places = list(filter(None, kept))
    home = (spec.outline.output or spec.path).parent
    places = [files for files in places if files[0].parent.resolve() == home] or places
    if len(places) > 1:
        raise CannotRun(
            f"{places[0][0]} and {places[1][0]} could each be production's {spec.name}. "
            "Give --against a folder that holds only one."
        )
    return places[0] if places else []


def check_tolerances(policy: Policy, specs: Sequence[StudySpec]) -> None:
    """Refuse a tolerance for a column that no spec writes, since it would have no effect."""
    for name in policy.margins.keys() - {EVERY_NUMBER}:
        if all(spec.outline.columns and name not in spec.outline.columns for spec in specs):
            raise CannotRun(f"No selected spec writes a column {name!r}. Check the tolerance.")
