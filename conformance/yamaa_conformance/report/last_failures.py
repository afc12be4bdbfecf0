"""Selects the failures of the last run, for `run --last-failed`."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from yamaa_conformance.catalogue.selection import BUNDLED, Catalogue
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import Result, RunRecord, Verdict, read_record
from yamaa_conformance.report.folder import EARLIER_RECORD
from yamaa_conformance.report.summary import is_unexpected_failure
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.support.wording import plural, printable

_FIX = "Run without --last-failed."


def last_failures(
    folder: Path, catalogue: Catalogue, globs: Sequence[str], adapters: Sequence[Adapter]
) -> set[str]:
    """Return the ids, among those of the globs, that these adapters failed in the last run."""
    if not (folder / EARLIER_RECORD).is_file():
        raise CannotRun(f"Nothing to rerun: {folder} holds no earlier run. {_FIX}")
    record = read_record(folder / EARLIER_RECORD)
    if Path(record.catalogue or BUNDLED).resolve() != catalogue.root:
        how = f"with --cases {record.catalogue}" if record.catalogue else "without --cases"
        raise CannotRun(printable(f"The last run was of other cases. Rerun it {how}."))
    results = _results_of(record, adapters)
    # A rerun that was cut short, or whose adapter did not start, has not cleared its cases.
    failed = {
        result.case
        for result in results
        if is_unexpected_failure(result)
        or (record.last_failed and result.verdict is Verdict.NOT_RUN)
    }
    if not failed:
        raise CannotRun(_nothing_to_rerun(record, results))
    if selected := failed.intersection(catalogue.matching(globs)):
        return selected
    raise CannotRun(f"Nothing to rerun: no selected case failed in the last run. {_FIX}")


def _results_of(record: RunRecord, adapters: Sequence[Adapter]) -> list[Result]:
    """Return the results of these adapters, or raise if the last run used other ones."""
    given = {adapter.recorded_arguments for adapter in adapters}
    if names := {entry.name for entry in record.adapters if entry.arguments in given}:
        return [result for result in record.results if result.adapter in names]
    earlier = " or ".join(shlex.join(entry.arguments) for entry in record.adapters)
    raise CannotRun(
        printable(f"The last run was of another adapter or release. Rerun it with {earlier}")
    )


def _nothing_to_rerun(record: RunRecord, results: Sequence[Result]) -> str:
    counts = {
        "known": sum(bool(result.known_failure) for result in results),
        "unsupported": sum(bool(result.unexpected) for result in results),
        "not run": sum(result.verdict is Verdict.NOT_RUN for result in results),
    }
    others = ", ".join(f"{count} {label}" for label, count in counts.items() if count)
    aside = f" Other results are not rerun: {others}." if others else ""
    return (
        f"Nothing to rerun: the last run, of {plural(len(record.cases), 'case')}, had no "
        f"unexpected failure.{aside} {_FIX}"
    )
