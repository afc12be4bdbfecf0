"""What an engine is asked to run, a spec or a project, with the files that this touches."""

from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.catalogue.description import ProjectSettings
from yamaa_conformance.catalogue.outline import NEWEST, Outline, read_outline
from yamaa_conformance.catalogue.project import read_project
from yamaa_conformance.protocol import ProjectCall


@dataclass(frozen=True)
class Job:
    """A spec or a project to run. Paths are absolute."""

    entry: Path
    project: ProjectCall | None
    specs: dict[Path, Outline]
    reads: frozenset[Path]
    writes: tuple[Path, ...]
    """Datasets, reports and Define-XML documents."""
    results: tuple[Path, ...]
    """What the last step must produce if it succeeds, and must not touch if it is rejected."""
    absolute_output: bool
    """Whether a copy of the job would write to the same place as the original."""
    optional: frozenset[Path] = frozenset()
    """A project's other outputs, which it may write only where the case expects them."""
    with_declared_writer: frozenset[str] = frozenset()
    """The names of the submission's files whose source system the project declares."""

    def at(self, release: str) -> "Job":
        """Return the job as an engine of this release reads it."""
        if not any(spec.depends_on_release for spec in self.specs.values()):
            return self
        if self.project:
            return _project_job(self.entry, self.project, release)
        return spec_job(self.entry, release)

    def outline_of(self, file: str) -> Outline | None:
        writers = (spec for spec in self.specs.values() if spec.output and spec.output.name == file)
        return next(writers, None)


def spec_job(path: Path, release: str = NEWEST) -> Job:
    spec = read_outline(path, release)
    results = (spec.output,) if spec.output else ()
    reads = spec.reads | {path}
    return Job(path, None, {path: spec}, reads, tuple(spec.writes), results, spec.absolute_output)


def project_job(path: Path, settings: ProjectSettings) -> Job:
    submits = "submission" in settings.steps
    call = ProjectCall(**settings.model_dump(exclude=None if submits else {"created"}))
    return _project_job(path, call, NEWEST)


def _project_job(path: Path, call: ProjectCall, release: str) -> Job:
    project = read_project(path, call, release)
    specs = project.specs.values()
    artifacts = tuple(file for spec in specs for file in spec.writes)
    datasets = tuple(spec.output for spec in specs if spec.output)
    runs, submits = "run" in call.steps, "submission" in call.steps
    writes = (artifacts if runs else ()) + (project.documents if submits else ())
    return Job(
        entry=path,
        project=call,
        specs=project.specs,
        reads=project.reads if runs else project.reads.union(artifacts),
        writes=writes,
        results=datasets if call.steps[-1] == "run" else project.documents,
        absolute_output=(runs and any(spec.absolute_output for spec in specs))
        or (submits and project.absolute_document),
        optional=project.outputs.difference(writes),
        with_declared_writer=frozenset(file.name for file in project.with_declared_writer),
    )
