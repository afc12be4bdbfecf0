"""Reads a project file, and the files that it lists."""

from dataclasses import dataclass
from pathlib import Path

from yamaa_adapters.duckdb.check import check
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.host.locks import read_lock
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.load.composition import compose_project
from yamaa_adapters.duckdb.load.documents import read_complete, written_domain
from yamaa_adapters.duckdb.load.layers import read_project_layers
from yamaa_adapters.duckdb.load.spec import load
from yamaa_adapters.duckdb.model.analysis_results import ResultFile, ResultSource
from yamaa_adapters.duckdb.model.function_files import INVALID, FunctionFile
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.project import Lock, ProjectFile, Supplies
from yamaa_adapters.duckdb.model.selection import refuse_repeats
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.model.terminology import Codelist, CodelistFile
from yamaa_adapters.duckdb.release import Release


@dataclass(frozen=True)
class Listing:
    """A listed spec, or its fault, which stops only it and its consumers (PROJECT-11)."""

    written: Text
    path: Path
    spec: Spec | Rejected
    name: str | None

    @property
    def files(self) -> tuple[Path, ...]:
        return self.spec.layers if isinstance(self.spec, Spec) else (self.path,)


@dataclass(frozen=True)
class Project:
    path: Path
    file: ProjectFile
    sections: dict[str, list[Listing]]
    supplies: Supplies
    result_sources: list[ResultSource]
    release: Release

    @property
    def specs(self) -> list[Spec]:
        """Return the specs of every section that could be loaded."""
        listed = (each.spec for listings in self.sections.values() for each in listings)
        return [spec for spec in listed if isinstance(spec, Spec)]

    def scope(self, section: str | None) -> list[Listing]:
        if section is not None and section not in self.sections:
            message = f"there is no section {section}; it has {_listed(set(self.sections))}"
            raise Rejected("unknown_section", Place(file=self.path), message)
        everything = [listing for listings in self.sections.values() for listing in listings]
        names = [Text.at(each.written.place, each.name) for each in everything if each.name]
        refuse_repeats(names, "duplicate_specification_name")
        return everything if section is None else self.sections[section]

    def named(self, name: str) -> Listing:
        listings = self.scope(None)
        for listing in listings:
            if listing.name == name:
                return listing
        message = f"no spec has the domain {name}; it lists {_listed(set(self.supplies.inventory))}"
        if self.supplies.unnamed:
            message += f". One has no name: {self.supplies.unnamed}"
        raise Rejected("unknown_specification_name", Place(file=self.path), message)

    def checked(self, listing: Listing) -> Spec:
        if isinstance(listing.spec, Rejected):
            raise listing.spec
        listing.spec.supplies = self.supplies
        check(listing.spec)
        return listing.spec


def load_project(path: Path, release: Release) -> Project:
    path = paths.reach_entry(path)
    layers = read_project_layers(path, release)
    file = compose_project(list(layers.values()))
    functions, lock = _admit_functions(file, path, release), _python_lock(file, path)
    codelists = _compose_codelists(file, path, release)
    result_sources = [
        read_complete(paths.find(source, path), ResultFile, "analysis_results", release)
        if isinstance(source, Text)
        else source
        for source in file.analysis_results
    ]
    sections = {
        name: [_listing(written, path, release) for written in section.specs]
        for name, section in file.sections.items()
    }
    listings = [listing for listings in sections.values() for listing in listings]
    inventory = {each.name for each in listings if each.name}
    nameless = (each.spec for each in listings if not each.name)
    unnamed = next((fault for fault in nameless if isinstance(fault, Rejected)), None)
    files = {*layers, *(paths.locate(written, path) for written in file.named_files)}
    files.update(*(listing.files for listing in listings))
    supplies = Supplies(codelists, functions, lock, inventory, unnamed, files)
    return Project(path, file, sections, supplies, result_sources, release)


def _listing(written: Text, project: Path, release: Release) -> Listing:
    path = paths.locate(written, project)
    try:
        paths.reach(written, path, project)
    except Rejected as fault:
        return Listing(written, path, fault, None)
    try:
        spec = load(path, release)
        if "domain" not in spec.written:
            raise spec.reject("missing_required_field", "domain", "this field is required")
    except Rejected as fault:
        name = written_domain(path, release) if release.broken_spec_keeps_its_name else None
        return Listing(written, path, fault, name)
    return Listing(written, path, spec, spec.domain)


def _admit_functions(file: ProjectFile, project: Path, release: Release) -> dict[str, FunctionFile]:
    found = [paths.find(written, project) for written in file.functions or []]
    functions = [read_complete(path, FunctionFile, "function", release) for path in found]
    for function in functions:
        function.check(release)
    refuse_repeats([function.name for function in functions], INVALID)
    return {function.name: function for function in functions}


def _python_lock(file: ProjectFile, project: Path) -> Lock | None:
    if not (file.environments and file.environments.python):
        return None
    written = file.environments.python.lock
    return read_lock(paths.find(written, project), written.place)


def _compose_codelists(file: ProjectFile, project: Path, release: Release) -> dict[str, Codelist]:
    """Gather the codelists of all sources (CT-1). A replacement keeps its own place."""
    sources = [
        read_complete(paths.find(source, project), CodelistFile, "codelists", release)
        if isinstance(source, Text)
        else source
        for source in file.codelists or []
    ]
    for source in sources:
        source.check(release)
    codelists: list[Codelist] = []
    for source in sources:
        replaced = {each.id for each in source.codelists if release.later_codelist_replaces_earlier}
        codelists = [each for each in codelists if each.id not in replaced] + source.codelists
        refuse_repeats([each.id for each in codelists], "duplicate_define_identifier")
    if not release.codelists_may_share_a_name:
        refuse_repeats([each.name for each in codelists], "duplicate_define_identifier")
    return {each.id: each for each in codelists}


def _listed(names: set[str]) -> str:
    return ", ".join(sorted(names)) or "none"
