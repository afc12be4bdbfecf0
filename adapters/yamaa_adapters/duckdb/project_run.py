"""Builds a project's specs, and saves every dataset or none (PROJECT-8, 11, 12)."""

import tempfile
from pathlib import Path

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.project.loading import load_project
from yamaa_adapters.duckdb.project.schedule import Member, schedule
from yamaa_adapters.duckdb.recursion import raised_recursion_limit
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.resources import find_resources
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.run.publication import Artifact, hold, publish
from yamaa_adapters.python_bodies import importable_bodies


@raised_recursion_limit()
def run_project(
    path: Path, release: Release, database: Database, section: str | None = None
) -> list[Path]:
    """Build and publish the specs. If any fail, write only reports and raise the first fault."""
    project = load_project(path, release)
    members = schedule(project, section)
    if not members:
        message = "no spec is listed under `specs`"
        raise Rejected("nothing_to_save", Place(section or "", project.path), message, "output")

    bodies = importable_bodies(project.path)
    with bodies, tempfile.TemporaryDirectory(prefix="yamaa-duckdb-") as folder:
        run = _Run(database, Path(folder))
        for member in members:
            try:
                run.build(member)
            except Rejected as fault:
                member.fault = fault
        first = next((member.fault for member in members if member.fault), None)
        try:
            written = publish(run.reports if first else run.artifacts, project.path)
        except Rejected as refusal:
            raise first or refusal from None
    if first:
        raise first
    return written


class _Run:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database, self._folder = database, folder
        self.artifacts: list[Artifact] = []
        self.reports: list[Artifact] = []
        self._datasets: dict[Member, tuple[Path, Path]] = {}
        """Each member's dataset: its target, and the file that holds it until it is published."""

    def build(self, member: Member) -> None:
        if member.fault or not member.spec:
            return
        held: dict[Path, Path] = {}
        for link, producer in member.producers:
            if producer.fault:
                raise Rejected("producer_not_completed", link.place, f"{link} was not built")
            held.update([self._datasets[producer]])
        resources = find_resources(member.spec, held)
        with engine.derive(member.spec, resources, self._database) as derived:
            for artifact in derived.artifacts:
                file = self._folder / f"{len(self.artifacts)}{artifact.path.suffix}"
                self.artifacts.append(hold(artifact, file))
                if artifact.path == resources.output:
                    self._datasets[member] = artifact.path, file
                else:
                    self.reports.append(self.artifacts[-1])
        member.fault = derived.rejection
