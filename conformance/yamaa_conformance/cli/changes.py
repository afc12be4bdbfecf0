"""`yamaa-conformance changes`."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from yamaa_conformance.catalogue.release_notes import (
    ReleaseNotes,
    has_release_notes,
    read_release_notes,
)
from yamaa_conformance.cli.options import record_argument, record_file
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RunRecord, read_record
from yamaa_conformance.report.changes import compare_records, with_adapters
from yamaa_conformance.report.notes import release_notes
from yamaa_conformance.runner.tracked import tracked_records
from yamaa_conformance.support.folders import atomic_file


def _record_or_baseline(text: str) -> Path:
    """Return the path of a record. A name that no file has may name one of the suite's own."""
    if not Path(text).exists():
        for version, path in tracked_records().items():
            if text == version:
                return path
            if Path(text) == Path("reports", path.name):  # its path in a checkout
                print(f"There is no {text}, so the suite's own copy is used.", file=sys.stderr)
                return path
        if re.fullmatch(r"[0-9]+(\.[0-9]+)+", text):
            versions = ", ".join(tracked_records())
            raise typer.BadParameter(f"the suite has no record of yamaa {text}, only of {versions}")
    return record_file(text)


def changes(
    old: Annotated[
        Path,
        record_argument(
            metavar="OLD_RUN_JSON",
            parser=_record_or_baseline,
            help="The earlier run's record or folder, or a version for the suite's own record.",
        ),
    ],
    new: Annotated[
        Path,
        record_argument(
            metavar="NEW_RUN_JSON", parser=_record_or_baseline, help="The later run's."
        ),
    ],
    adapters: Annotated[
        list[str] | None,
        typer.Option("--adapter", metavar="NAME", help="Compare only this one. May be repeated."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the notes here, not to stdout.")
    ] = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option(
            "--fail-on-regression",
            help="Exit with status 1 if anything that passed now fails or did not run.",
        ),
    ] = False,
) -> None:
    """Write release notes from two runs, as Markdown.

    Example: yamaa-conformance changes 0.6.2 reports/latest --adapter python
    """
    before, after = read_record(old), read_record(new)
    if adapters:
        _require_adapters(adapters, [before, after])
        before, after = with_adapters(before, adapters), with_adapters(after, adapters)
    comparison = compare_records(before, after)
    notes = release_notes(comparison, _notes_of(after) if comparison.moved else {})
    if out is None:
        print(notes, end="")
    elif out.exists() and (out.samefile(old) or out.samefile(new)):
        raise CannotRun(f"--out {out} would overwrite a run record. Name another file.")
    else:
        with atomic_file(out) as draft:
            draft.write_text(notes, encoding="utf-8")
        print(f"Notes: {out}")
    if fail_on_regression and comparison.may_have_regressed:
        raise typer.Exit(1)
    if fail_on_regression and not comparison.is_conclusive:
        raise CannotRun(
            "A regression cannot be ruled out. Give two complete runs that share an adapter "
            "and a case."
        )


def _require_adapters(names: Sequence[str], records: Sequence[RunRecord]) -> None:
    known = dict.fromkeys(adapter.name for record in records for adapter in record.adapters)
    for name in names:
        if name not in known:
            raise CannotRun(
                f"Neither run has the adapter {name!r}. Choose from {', '.join(known)}."
            )


def _notes_of(record: RunRecord) -> dict[str, ReleaseNotes]:
    """Return the release notes of the run's catalogue. A user's own folder may have none."""
    if record.catalogue is None:
        return read_release_notes()
    folder = Path(record.catalogue)
    return read_release_notes(folder) if has_release_notes(folder) else {}
