"""Runs the catalogue and benchmarks for `nox -s watch`, then writes the notes and the record."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

import typer
from packaging.version import Version

from tools.watch.outcome import BENCHMARKS, CATALOGUE, Outcome
from tools.watch.request import SUMMARY, is_url
from tools.watch.source_tree import get_benchmarks
from yamaa_adapters.serving import Unavailable
from yamaa_conformance.cli.changes import changes
from yamaa_conformance.cli.options import JOBS
from yamaa_conformance.cli.run import run
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RECORD, RunRecord, read_record
from yamaa_conformance.releases import release_of
from yamaa_conformance.report.changes import answered
from yamaa_conformance.report.release import write_release_record
from yamaa_conformance.runner.tracked import (
    baseline_for,
    confirms_its_release,
    is_provisional,
    tracked_records,
)

_NOTES = "notes.md"


def watch(
    version: str, python: str, source: str, folder: Path, scratch: Path, jobs: int = JOBS
) -> None:
    """Judge the yamaa of this version, which `python` has. The source tree stays in `scratch`."""
    outcome = Outcome(version)
    runs: dict[str, Path | None] = {CATALOGUE: None}
    with suppress(FileNotFoundError):
        shutil.rmtree(scratch)
    try:
        runs[BENCHMARKS] = get_benchmarks(source, version, scratch)
        if not is_url(source):
            outcome.remarks.append(
                f"The benchmarks are those of the local copy {Path(source).name}. "
                "Nothing checks that it is of this release."
            )
    except Unavailable as reason:
        outcome.gaps.append(
            f"The benchmarks did not run. {reason} Give --source a checkout or an archive of "
            "yamaa's repository."
        )

    for name, cases in runs.items():
        print(f"Running the {name} on yamaa {version}.", flush=True)
        try:
            record = _run(cases, version, python, jobs, folder / name)
        except CannotRun as error:
            outcome.gaps.append(f"The {name} did not run. {error}")
            continue
        if not record.complete:  # the summary still says that the watch is unfinished
            raise KeyboardInterrupt
        outcome.add_run(name, record)

    if CATALOGUE in outcome.runs:
        _write_notes(outcome, folder)
        _write_record(outcome, folder)
    (folder / SUMMARY).write_text(outcome.markdown(), "utf-8")
    print("", *outcome.sentences, outcome.headline, f"Summary: {folder / SUMMARY}", sep="\n")
    raise typer.Exit(outcome.exit_status)


def _run(cases: Path | None, version: str, python: str, jobs: int, out: Path) -> RunRecord:
    with suppress(typer.Exit):  # the record says more than the exit status
        run(cases=cases, release=release_of(version), python=python, jobs=jobs, out=out)
    return read_record(out / RECORD)


def _write_notes(outcome: Outcome, folder: Path) -> None:
    baseline = baseline_for(outcome.version)
    if baseline is None:
        outcome.gaps.append("There are no notes: every tracked record is of a later release.")
        return
    notes = folder / _NOTES
    try:
        changes(baseline, folder / CATALOGUE / RECORD, out=notes, fail_on_regression=True)
    except typer.Exit:
        outcome.findings.append(f"Cases that pass in {baseline.name} now fail, or did not run.")
    except CannotRun as error:
        outcome.gaps.append(f"The comparison with {baseline.name} failed. {error}")
    if notes.is_file():
        outcome.notes = notes.read_text("utf-8")


def _write_record(outcome: Outcome, folder: Path) -> None:
    record = outcome.runs[CATALOGUE]
    try:
        path = write_release_record(record, folder, installed=outcome.version)
    except CannotRun as error:
        version = Version(outcome.version)
        is_expected = version.is_prerelease or version.local
        said = outcome.remarks if is_expected else outcome.gaps
        said.append(f"There is no record to commit. {error}")
        return
    release = release_of(outcome.version)
    sentences = [f"Commit {path.name} under reports/ to make it the baseline."]
    if outcome.version in tracked_records():
        sentences.append("It replaces the record of that name.")
    if not any(map(confirms_its_release, record.adapters)):
        sentences.append("It confirms no release.")
    elif is_provisional(release):
        sentences.append(f"Release {release} is then no longer provisional.")
    if not any(adapter == "r" for _, adapter in answered(record)):
        sentences.append("It has no R/Python parity, because r did not run.")
    outcome.remarks.append(" ".join(sentences))


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    typer.run(watch)
