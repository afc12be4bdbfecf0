"""Checks a spec or a project without opening an input or running project code (PROJECT-7)."""

from pathlib import Path

from yamaa_adapters.duckdb.check import check
from yamaa_adapters.duckdb.load.spec import load
from yamaa_adapters.duckdb.model.nodes import walk
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.model.submission import Origin
from yamaa_adapters.duckdb.plan.dataset import plan_without_data
from yamaa_adapters.duckdb.project.loading import Project, load_project
from yamaa_adapters.duckdb.project.schedule import schedule
from yamaa_adapters.duckdb.recursion import raised_recursion_limit
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.resources import find_resources
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.run.execution import run_spec_checks
from yamaa_adapters.duckdb.submission import define_2_0


@raised_recursion_limit()
def check_spec(path: Path, release: Release, database: Database, name: str | None = None) -> None:
    """Raise `Rejected` at the spec's first fault. With `name`, `path` is its project."""
    if name is None:
        check(spec := load(path, release))
    else:
        project = load_project(path, release)
        spec = project.checked(project.named(name))
    _check_plan(spec, database)


@raised_recursion_limit()
def check_project(path: Path, release: Release, database: Database) -> None:
    """Raise `Rejected` at the first fault of the project or of any spec that it lists."""
    project = load_project(path, release)
    for member in schedule(project, None):
        if member.fault:
            raise member.fault
        assert member.spec
        _check_plan(member.spec, database)
    if release.project_check_reports_2_0_origins:
        _check_2_0_origins(project)


def _check_plan(spec: Spec, database: Database) -> None:
    program = plan_without_data(spec, find_resources(spec).types).program
    run_spec_checks(database, program)


def _check_2_0_origins(project: Project) -> None:
    for name, section in project.file.sections.items():
        listings = project.sections[name] if section.define_version == "2.0.0" else []
        for spec in (each.spec for each in listings if isinstance(each.spec, Spec)):
            for origin in (part for part in walk(spec) if isinstance(part, Origin)):
                define_2_0.origin_type(origin, spec)
