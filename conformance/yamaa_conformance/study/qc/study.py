"""Reads what the user asked qc to derive: one spec, or some specs of a project."""

import os
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from yamaa_conformance.catalogue.outline import read_outline
from yamaa_conformance.catalogue.project import SECTIONS, is_project, read_project
from yamaa_conformance.catalogue.project_file import ProjectFile, read_project_file
from yamaa_conformance.catalogue.yaml_parts import as_strings, beside
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.protocol import ProjectCall
from yamaa_conformance.study.qc.nodes import forbidden_line
from yamaa_conformance.study.qc.study_spec import StudySpec, check_collisions, read_study_spec
from yamaa_conformance.support.documents import read_yaml


@dataclass(frozen=True)
class Study:
    """The specs that qc derives, and the files that belong to them."""

    specs: list[StudySpec]
    """The specs to derive, each after its producers."""
    listed: list[StudySpec]
    """All specs, including those that an engine only reads to know the project's datasets."""
    files: frozenset[Path]
    """Every file that any of the specs reads or writes."""
    project: Path | None = None

    def owns(self, path: Path) -> bool:
        """Return whether the file may belong to the study. Any YAML file could be a dictionary."""
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        return is_yaml or any(_same_file(path, file) for file in self.files)


def read_study(
    given: Path, release: str, section: str | None = None, name: str | None = None
) -> Study:
    if not given.is_file():
        raise CannotRun(f"{given} is not a file. Name a spec or a project file, such as adsl.yaml.")
    path = given.parent.resolve() / given.name  # only the caller's folder may be a link (FILE-8)
    if section is not None and name is not None:
        raise CannotRun("--section and --name each select specs. Give one of them.")
    if is_project(path):
        return _read_project_study(path, release, section, name)
    if section is not None or name is not None:
        read_yaml(path)  # it may be a project file, and broken
        raise CannotRun(f"--section and --name need a project, and {given} lacks `type: project`.")
    spec = read_study_spec(path, read_outline(path, release), release)
    check_collisions(spec, release)
    return Study([spec], [spec], spec.outline.reads.union(spec.outline.writes))


def find_project(spec: StudySpec) -> Path | None:
    """Return a nearby project file that lists the spec. It is only suggested, never assumed."""
    nearby = (file for folder in spec.path.parents[:3] for file in sorted(folder.glob("*.y*ml")))
    projects = (file for file in nearby if file.is_file() and is_project(file))
    return next((p for p in projects if spec.path in read_project(p, ProjectCall()).specs), None)


def _check_layers(project: ProjectFile) -> None:
    """Check that each file of the project can be copied, so that no engine is given the user's."""
    for path in project.layers:
        if path.resolve() != path:
            raise CannotRun(f"{path} is a link, which no engine follows. Name the file itself.")
        if line := forbidden_line(path.read_bytes()):
            raise CannotRun(
                f"{path}:{line}: the language allows no anchor, tag, merge key, BOM or other "
                "character beyond ASCII. Remove it, or save the file as plain ASCII."
            )
    root = project.layers[0]
    for parent in as_strings([read_yaml(root).get("parent")]):
        if os.path.isfile(beside(root, parent)):
            read_yaml(beside(root, parent))  # says why, if the file is broken
        raise CannotRun(f"{root} has a missing or circular parent, {parent}. Check the path.")


def _read_project_study(path: Path, release: str, section: str | None, name: str | None) -> Study:
    project = read_project_file(path)
    _check_layers(project)
    whole = read_project(path, ProjectCall(), release)
    for file in whole.specs:
        if not os.path.isfile(file):
            raise CannotRun(f"{path} lists {file}, which is not a file. Check the path.")
    listed = {file: read_study_spec(file, each, release) for file, each in whole.specs.items()}
    _check_offered(path, "section", section, [s for s in SECTIONS if s in project.fields])
    scope = [spec for spec in listed.values() if name and spec.outline.domain == name]
    if not scope:
        in_section = read_project(path, ProjectCall(section=section)).specs
        scope = [_require_domain(listed[file]) for file in in_section]
        _check_offered(path, "spec", name, [spec.name for spec in scope])
        _check_conflicts(scope)
        scope = _link_producers(scope)
    if not scope:
        raise CannotRun(f"{path} lists no spec to derive. Add one under a section's `specs`.")
    for spec in scope:
        check_collisions(spec, release)
    writes = (outline.writes for outline in whole.specs.values())
    return Study(scope, list(listed.values()), whole.reads.union(whole.documents, *writes), path)


def _check_offered(project: Path, what: str, asked: str | None, offered: list[str]) -> None:
    if asked is not None and asked not in offered:
        raise CannotRun(
            f"{project} has no {what} {asked!r}. It has: {', '.join(offered) or 'none'}."
        )


def _require_domain(spec: StudySpec) -> StudySpec:
    """Return the spec if it has a `domain`, because an engine is asked for each spec by name."""
    if not spec.outline.domain:
        read_yaml(spec.path)  # says why, if the file is broken
        raise CannotRun(f"{spec.path} has no `domain`. Add one, or check its `parent`.")
    return spec


def _check_conflicts(scope: list[StudySpec]) -> None:
    """Reject conflicts that no engine sees in one spec at a time (PROJECT-10, PROJECT-12)."""
    writers: dict[Path, StudySpec] = {}
    for spec in scope:
        for file in spec.outline.writes:
            if (first := writers.setdefault(file, spec)) is not spec:
                raise CannotRun(f"{spec.path} writes {file}, and so does {first.path}. Rename one.")
    outputs = {spec.outline.output: spec for spec in scope}
    for spec in scope:
        for name, file in spec.outline.inputs.items():
            if file in outputs and name not in spec.outline.producers:
                raise CannotRun(
                    f"{spec.path} reads {name} from {file}, which {outputs[file].path} writes. "
                    "Name that spec as the input's `schema`."
                )


def _link_producers(scope: list[StudySpec]) -> list[StudySpec]:
    """Sort producers first, and make their consumers read what this run derives (PROJECT-8)."""
    specs, order = {spec.path: spec for spec in scope}, TopologicalSorter[Path]()
    for spec in scope:
        links = {name: file for name, file in spec.outline.producers.items() if file in specs}
        order.add(spec.path, *links.values())
        spec.fresh_inputs = {
            name: producer
            for name, producer in links.items()
            if (file := spec.outline.inputs.get(name)) and file == specs[producer].outline.output
        }
    try:
        return [specs[path] for path in order.static_order()]
    except CycleError as cycle:
        names = " -> ".join(specs[path].name for path in cycle.args[1])
        raise CannotRun(f"Specs read each other: {names}. Remove one `schema` link.") from None


def _same_file(first: Path, second: Path) -> bool:
    if os.path.exists(first) and os.path.exists(second):
        return first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
