"""`yamaa-conformance run`."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from yamaa_conformance.catalogue.selection import Selection
from yamaa_conformance.cli import options, running
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import FAILURES, RunRecord, Verdict
from yamaa_conformance.report.folder import prepare_reports
from yamaa_conformance.report.last_failures import last_failures
from yamaa_conformance.report.summary import JUDGED
from yamaa_conformance.report.terminal import print_run
from yamaa_conformance.runner import run as runner
from yamaa_conformance.runner.adapters import choose_adapters
from yamaa_conformance.runner.known_failures import read_known_failures
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.runner.recording import shard_entry


def run(
    globs: options.Globs = None,
    cases: options.Cases = None,
    profiles: options.Profiles = None,
    rules: options.Rules = None,
    release: options.Release = None,
    shard: options.Sharding = None,
    last_failed: Annotated[
        bool, typer.Option("--last-failed", help="Only the cases that failed in the last run.")
    ] = False,
    names: options.Adapters = None,
    commands: options.Commands = None,
    batches: options.Batches = None,
    python: options.Python = None,
    require: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Exit with status 2 if this adapter does not run."),
    ] = None,
    known_failures: options.KnownFailureFiles = None,
    timeout: options.Timeout = Timeouts.case,
    startup_timeout: options.StartupTimeout = Timeouts.startup,
    jobs: options.Jobs = options.JOBS,
    out: options.Reports = options.REPORTS,
) -> None:
    """Run cases through adapters, and print the parity matrix.

    Without a selection, every case runs on every bundled adapter. --adapter, --command, --batch,
    --profile and --rule may be repeated.

    Example: yamaa-conformance run values 'adam/*' --adapter python --adapter r-script
    """
    adapters = choose_adapters(names or [], commands or [], batches or [], python, release)
    named = [adapter.name for adapter in adapters if adapter.name]
    # A --command has no name until it starts.
    if len(named) == len(adapters) and (absent := _absent(require or [], named)):
        raise CannotRun(absent)

    catalogue = options.open_catalogue(cases)
    failed = last_failures(out, catalogue, globs or (), adapters) if last_failed else ()
    selection = Selection(globs or (), profiles or (), rules or (), shard=shard, ids=failed)
    plan = runner.Plan(
        catalogue=catalogue,
        cases=catalogue.select(selection),
        adapters=adapters,
        known_failures=[read_known_failures(path) for path in known_failures or []],
        timeouts=Timeouts(startup_timeout, timeout),
        jobs=jobs,
        shard=shard_entry(catalogue, selection),
    )
    prepare_reports(out)
    finished = running.run_with_progress(plan)
    record = finished.record.model_copy(update={"last_failed": last_failed})
    if unmet := _unmet_requirement(record, require or []):
        record = record.model_copy(update={"problems": (*record.problems, unmet)})
    show = partial(print_run, cases=plan.cases, next_steps=_next_steps(record, out))
    running.report(out, replace(finished, record=record), show)
    if unmet:
        raise CannotRun(unmet)
    raise typer.Exit(running.exit_status(record))


def _next_steps(record: RunRecord, out: Path) -> list[str]:
    cases = ["--cases", record.catalogue] if record.catalogue else []
    steps = [
        f"To read a case: {shlex.join(['yamaa-conformance', 'explain', 'CASE', *cases])}",
        f"To file a bug: {out / FAILURES / 'ADAPTER/CASE/report.md'}",
    ]
    if len(record.cases) > 1 and not record.last_failed:
        steps.append("To rerun only the failures: add --last-failed")
    return steps


def _absent(required: Sequence[str], names: Sequence[str]) -> str | None:
    for name in required:
        if name not in names:
            return f"--require {name}: this run's adapters are {', '.join(names)}."
    return None


def _unmet_requirement(record: RunRecord, required: Sequence[str]) -> str | None:
    excluded = record.excluded_ids
    for result in (each for each in record.results if each.case not in excluded):
        if result.adapter in required and result.verdict is Verdict.NOT_RUN:
            return f"{result.adapter} is required, but was not run. {result.message}"
    judged = {result.adapter for result in record.results if result.verdict in JUDGED}
    if idle := [name for name in required if name not in judged]:
        absent = _absent(required, [adapter.name for adapter in record.adapters])
        return absent or (
            f"{idle[0]} is required, but took none of the selected cases: "
            "each is unsupported or does not apply. Select more cases, or leave out --require."
        )
    return None
