"""What an engine is asked to run, a spec or a project, with the files that this touches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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
    steps: Mapping[str, Sequence["Job"]] = field(default_factory=dict)
    """By host, the jobs of which this one consists, if it takes several requests."""
    earlier_results: tuple[Path, ...] = ()
    """What the steps before the last must produce."""

    def steps_for(self, host: str | None) -> Sequence["Job"]:
        """Return the jobs to request in turn. Any host but `r` takes those of `python`."""
        return self.steps.get(host or "") or self.steps.get("python") or [self]

    def files_due(self, *, rejected: bool) -> tuple[Path, ...]:
        """Return the results that must exist when the job ends in success, or in a rejection."""
        return self.earlier_results if rejected else self.earlier_results + self.results

    def at(self, release: str) -> "Job":
        """Return the job as an engine of this release reads it."""
        if not any(spec.depends_on_release for spec in self.specs.values()):
            return self
        if self.steps:
            steps = {host: [job.at(release) for job in jobs] for host, jobs in self.steps.items()}
            return sequence_job(steps, only_last_may_fail=bool(self.earlier_results))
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


def sequence_job(steps: Mapping[str, Sequence[Job]], *, only_last_may_fail: bool) -> Job:
    """Return the job of several steps in one folder, each of which may read the earlier ones."""
    *earlier, last = steps["python"]
    jobs = [job for each in steps.values() for job in each]
    writes = tuple(dict.fromkeys(path for job in jobs for path in job.writes))
    # A file that a step writes is an input only if a spec reads it before that.
    reads = {path for job in jobs for path in job.reads}.difference(writes)
    for each in steps.values():
        written: set[Path] = set()
        for job in each:
            reads.update(*(spec.reads - written for spec in job.specs.values()))
            written.update(job.writes)
    results = (path for job in earlier if only_last_may_fail for path in job.results)
    return Job(
        entry=last.entry,
        project=last.project,
        specs={path: spec for job in jobs for path, spec in job.specs.items()},
        reads=frozenset(reads),
        writes=writes,
        results=last.results,
        absolute_output=any(job.absolute_output for job in jobs),
        optional=frozenset().union(*(job.optional for job in jobs)).difference(writes),
        with_declared_writer=last.with_declared_writer,
        steps=steps,
        earlier_results=tuple(dict.fromkeys(results)),
    )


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
