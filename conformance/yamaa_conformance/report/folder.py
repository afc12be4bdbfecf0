"""Writes a run's reports to a folder, which may hold a user's other files."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import FAILURES, LOGS, RECORD, RunRecord, as_json, read_record
from yamaa_conformance.report import badge, bug_report
from yamaa_conformance.report.html.matrix import run_page
from yamaa_conformance.report.junit import junit_xml
from yamaa_conformance.report.markdown import markdown_report
from yamaa_conformance.report.recorded_cases import case_loader
from yamaa_conformance.report.spreadsheet import differences_csv
from yamaa_conformance.support.folders import (
    lock_dir,
    refuse_foreign_files,
    require_writable_dir,
    staging_dir,
    write_error,
)

# Text near the start of each report, which distinguishes it from a user's file of that name.
_MARKS = {
    RECORD: b'"started":',
    "junit.xml": b'<testsuites name="yamaa-conformance"',
    "differences.csv": b"case,adapter,file,kind,",
    "matrix.md": b"# yamaa conformance",
    "matrix.html": b"yamaa conformance</title>",
}
_MARK_BYTES = 1000
EARLIER_RECORD = ".earlier-run.json"


def withdraw_reports(folder: Path, *, keep_record: bool) -> None:
    """Remove an earlier run's reports, so that they cannot be mistaken for this run's.

    The record is only set aside, since the other reports can be made from it again.
    """
    if not _own_files(folder):
        return
    try:
        with ExitStack() as stack:
            try:
                with suppress(OSError):  # a full disk has no room for the lock
                    stack.enter_context(lock_dir(folder))
            finally:
                _remove_derived_reports(folder)
            if not keep_record and folder / RECORD in _own_files(folder):
                _remove_old_evidence(folder)
                (folder / RECORD).replace(folder / EARLIER_RECORD)
    except OSError as error:
        for path in _own_files(folder):  # a read-only folder may still let its files be emptied
            if path.name != RECORD and not path.is_symlink():
                with suppress(OSError):
                    path.write_bytes(b"")
        raise CannotRun(
            f"Cannot remove an earlier run's reports from {folder}: {error.strerror}. "
            "Remove them, or choose another --out."
        ) from None


def prepare_reports(folder: Path) -> None:
    require_writable_dir(folder)
    refuse_foreign_files(folder, _MARKS)


def write_reports(
    folder: Path, record: RunRecord, evidence: Mapping[str, bytes], cases: Sequence[Case] = ()
) -> None:
    badges = {_badge_name(each.name): badge.badge_svg(record, each) for each in record.adapters}
    load = case_loader(record, cases)
    bugs = bug_report.bug_reports(record, evidence, load)
    marks = _MARKS | dict.fromkeys(badges, badge.OPENING) | dict.fromkeys(bugs, bug_report.OPENING)
    files = {
        **evidence,
        **bugs,
        **badges,
        "differences.csv": differences_csv(record),
        "matrix.md": markdown_report(record).encode(),
        "matrix.html": run_page(record, evidence, load).encode(errors="backslashreplace"),
        RECORD: as_json(record),
        "junit.xml": junit_xml(record),  # last, so that CI sees it only if the rest is written
    }
    try:
        # Write drafts first, so that a full disk leaves no half-written report.
        with staging_dir(folder) as staging:
            drafts = {name: staging / str(number) for number, name in enumerate(files)}
            for name, draft in drafts.items():
                draft.write_bytes(files[name])
            with lock_dir(folder):
                refuse_foreign_files(folder, marks)
                _remove_derived_reports(folder)
                _remove_old_evidence(folder)
                for name, draft in drafts.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    draft.replace(folder / name)
                (folder / EARLIER_RECORD).unlink(missing_ok=True)
    except OSError as error:
        raise write_error(folder, error) from None


def _badge_name(adapter: str) -> str:
    return f"badges/{quote(adapter, safe='')[:200]}.svg"


def _own_files(folder: Path) -> list[Path]:
    """Return the folder's reports and badges. A user's file of such a name is left out."""
    marks = {folder / name: mark for name, mark in _MARKS.items()}
    marks |= dict.fromkeys(folder.glob("badges/*.svg"), badge.OPENING)
    return [path for path, mark in marks.items() if _has_mark(path, mark)]


def _has_mark(path: Path, mark: bytes) -> bool:
    if os.path.isfile(path):  # opening a pipe would wait
        with suppress(OSError), path.open("rb") as file:
            return mark in file.read(_MARK_BYTES)
    return False


def _remove_derived_reports(folder: Path) -> None:
    """Remove every report but the record."""
    for path in _own_files(folder):
        if path.name != RECORD:
            path.unlink(missing_ok=True)


def _remove_old_evidence(folder: Path) -> None:
    """Remove the previous record's evidence and bug reports, and the folders left empty."""
    try:
        previous = read_record(folder / RECORD)
    except CannotRun:
        return
    root = folder.resolve()
    for result in previous.results:
        names, report = list(result.evidence), bug_report.report_name(result)
        if report and _has_mark(root / report, bug_report.OPENING):
            names.append(report)
        for path in ((root / name).resolve() for name in names):
            if path.is_relative_to(root / FAILURES) or path.is_relative_to(root / LOGS):
                path.unlink(missing_ok=True)
                with suppress(OSError):
                    for parent in path.relative_to(root).parents[:-1]:
                        (root / parent).rmdir()
