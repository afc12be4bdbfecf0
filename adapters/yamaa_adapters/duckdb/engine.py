"""Runs the stages in order: load, check, activate, plan, emit, execute, publish."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from yamaa_adapters.duckdb import functions
from yamaa_adapters.duckdb.check import check
from yamaa_adapters.duckdb.emit.script import Script, Statement
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.host.activation import activate
from yamaa_adapters.duckdb.load.spec import load
from yamaa_adapters.duckdb.macros import calls, macros_for
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.operations.function import called_by
from yamaa_adapters.duckdb.overwriting import locate_targets, protect_other_specs
from yamaa_adapters.duckdb.plan.dataset import plan
from yamaa_adapters.duckdb.project.loading import load_project
from yamaa_adapters.duckdb.readers import formats
from yamaa_adapters.duckdb.readers.stored import Input, Stored
from yamaa_adapters.duckdb.recursion import raised_recursion_limit
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.resources import Resources, find_resources
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.run.execution import Execution, execute
from yamaa_adapters.duckdb.run.publication import Artifact, publish
from yamaa_adapters.duckdb.run.report import report_rows
from yamaa_adapters.duckdb.run.writers import write_dataset, write_report
from yamaa_adapters.python_bodies import importable_bodies

_SEQUENTIAL = """\
-- The engine calls project functions in Python, at each comment that starts with "Not SQL".
-- DuckDB alone cannot run this script, because later statements read the results.

"""


@dataclass(frozen=True)
class Derived:
    artifacts: list[Artifact]
    """The report, if one is declared, and then the dataset, unless the run was rejected."""
    rejection: Rejected | None


@raised_recursion_limit()
def run(path: Path, release: Release, database: Database, name: str | None = None) -> list[Path]:
    """Write the spec's outputs, or raise `Rejected`. A rejected run still writes its report."""
    spec, resources = _prepare(path, release, name)
    bodies = importable_bodies(path.absolute()) if spec.supplies else nullcontext()
    with bodies, derive(spec, resources, database) as derived:
        try:
            written = publish(derived.artifacts, spec.entry)
        except Rejected as refusal:
            raise derived.rejection or refusal from None
    if derived.rejection:
        raise derived.rejection
    return written


@contextmanager
def derive(spec: Spec, resources: Resources, database: Database) -> Iterator[Derived]:
    """Run a checked spec and yield its artifacts. Call `publish` or `hold` inside the block."""
    inputs: dict[str, Input] = {}
    files: dict[str, Stored] = {}
    execution: Execution | None = None
    with database.empty_schema():
        try:
            if spec.supplies:
                activate(called_by(spec), spec.supplies.lock, spec.release)
            inputs = resources.find_inputs()
            script = _compile(spec, inputs, files)
            database.expect(sum(file.records for file in files.values()))
            execution = execute(database, script)
            _confirm_records(inputs, execution, files)
            rejection = execution.failure.rejection if execution.failure else None
        except Rejected as refusal:
            rejection = refusal

        artifacts = []
        if spec.output.report and resources.report:
            rows = report_rows(spec, inputs, files, rejection, execution)
            write = partial(write_report, spec.output.report, rows, spec.release.compresses_parquet)
            artifacts.append(Artifact(spec.output.report, resources.report, write))
        if execution and not rejection:
            write = partial(write_dataset, spec.output.path, execution)
            artifacts.append(Artifact(spec.output.path, resources.output, write))
        yield Derived(artifacts, rejection)


@raised_recursion_limit()
def show_sql(path: Path, release: Release, name: str | None = None) -> str:
    spec, resources = _prepare(path, release, name)
    script = _compile(spec, resources.find_inputs(), {})
    statements = [_commented(statement) for statement in script.statements()]
    statements.append(script.write_dataset(resources.output))
    body = "".join(f"{statement};\n\n" for statement in statements)
    macros = "".join(f"{macro.definition};\n\n" for macro in macros_for(calls(body)))
    outside = sorted(functions.NAMES.intersection(calls(body)))
    note = f"-- The engine registers these functions: {', '.join(outside)}.\n\n" if outside else ""
    for view, (file, _) in script.plan.program.decoded.items():
        note += f"-- The engine registers {view}, the records of {file.name!a}.\n\n"
    if script.plan.program.sequential:
        note += _SEQUENTIAL
    return note + macros + body.rstrip()


def _commented(statement: Statement) -> str:
    lines = f"{statement.comment}.".splitlines() if statement.comment else []
    return "".join(f"-- {line}\n" for line in lines) + statement.sql


def _prepare(path: Path, release: Release, name: str | None) -> tuple[Spec, Resources]:
    """Load and check the spec. With `name`, take it from the project at `path` (PROJECT-6)."""
    if name is None:
        check(spec := load(path, release))
        return spec, find_resources(spec)
    project = load_project(path, release)
    spec = project.checked(project.named(name))
    resources = find_resources(spec)
    protect_other_specs(locate_targets(spec), spec, project.specs)
    return spec, resources


def _compile(spec: Spec, inputs: dict[str, Input], files: dict[str, Stored]) -> Script:
    """Return the spec's SQL. Add each input to `files`, so a report can show how far it got."""
    for name, source in inputs.items():
        files[name] = formats.read(source)
    return Script(plan(spec, inputs, files))


def _confirm_records(
    inputs: dict[str, Input], execution: Execution, files: dict[str, Stored]
) -> None:
    """Raise an error unless DuckDB read the same files that were checked (FILE-10)."""
    for name, source in inputs.items():
        dataset, file = source.dataset, files[name]
        if source.has_changed():
            message = "it changed during the run"
            raise Rejected("resource_path_content_changed", dataset.place, message, "ingest")
        if execution.measured[execution.script.plan.records_read[name]] != file.records:
            raise Unsupported(dataset.place, "this file, whose records DuckDB counts differently")
