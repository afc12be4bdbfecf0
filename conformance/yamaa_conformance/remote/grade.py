"""Judges a returned export, and makes the record that a direct run would have made."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import Verdict
from yamaa_conformance.releases import UnknownRelease
from yamaa_conformance.remote import layout
from yamaa_conformance.remote.export import index_entry
from yamaa_conformance.remote.layout import ExportedCase, Index
from yamaa_conformance.remote.replies import read_hello, read_reply
from yamaa_conformance.runner.adapters import BUNDLED, Adapter, bundled_adapter
from yamaa_conformance.runner.known_failures import KnownFailures
from yamaa_conformance.runner.lane import Attempt, digest_program, judge_reply, outside_release
from yamaa_conformance.runner.process import AdapterFault
from yamaa_conformance.runner.recording import Column, Run, record_run
from yamaa_conformance.runner.registry import find_registration
from yamaa_conformance.runner.run import registered_known_failures
from yamaa_conformance.runner.stage import CaseFolder

_PROBLEMS_SHOWN = 10


class _Refusal(Attempt):
    """A case that is not judged, because it changed or its files came back damaged."""


def grade(export: Path, catalogue: Catalogue, known_failures: Sequence[KnownFailures]) -> Run:
    started = datetime.now(UTC)
    index = layout.read_index(export)
    hello = read_hello(export, index)
    exported = _find_cases(export, index, catalogue)
    adapter = replace(_adapter(hello.name), release=index.release)
    try:
        release = adapter.judged_at(hello)
    except UnknownRelease as error:
        raise CannotRun(f"{export / layout.HELLO}: {error}.") from None
    attempts = {
        case.id: outside_release(case, release) or _grade_case(export, index, case, entry, hello)
        for case, entry in exported
    }
    cases = [*(case for case, _ in exported), *_left_out(index, catalogue, release)]
    problems = list(_ungraded(attempts)) if isinstance(hello, protocol.Ready) else []
    return record_run(
        catalogue,
        sorted(cases, key=lambda case: case.id),
        [Column(adapter, hello, attempts, graded=True)],
        [*registered_known_failures(catalogue, [adapter]), *known_failures],
        started=started,
        complete=not problems,
        shard=index.shard,
        problems=problems,
    )


def _find_cases(
    export: Path, index: Index, catalogue: Catalogue
) -> list[tuple[Case, ExportedCase]]:
    if index.bundled != catalogue.is_bundled:
        fix = "Leave out --cases" if index.bundled else "Give --cases the same folder as then"
        raise CannotRun(f"{export} was exported from other cases. {fix}.")
    ids = {layout.folder_name(case_id): case_id for case_id in catalogue.folders}
    if gone := [entry.folder for entry in index.cases if entry.folder not in ids]:
        raise CannotRun(
            f"{catalogue.given} no longer has the case in {export / layout.CASES / gone[0]} "
            f"({len(gone)} in all). Grade with the export's own cases and suite ({index.suite})."
        )
    entries = {ids[entry.folder]: entry for entry in index.cases}
    cases = (catalogue.load(name) for name in sorted(entries))
    return [(case.at(index.release) if index.release else case, entries[case.id]) for case in cases]


def _left_out(index: Index, catalogue: Catalogue, release: str) -> list[Case]:
    """Return the cases that the export left out for its release, and that still lie outside it."""
    folders = set(index.left_out)
    ids = [case_id for case_id in catalogue.folders if layout.folder_name(case_id) in folders]
    cases = (catalogue.load(case_id) for case_id in ids)
    return [case for case in cases if not case.description.holds_for(release)]


def _grade_case(
    export: Path,
    index: Index,
    case: Case,
    entry: ExportedCase,
    hello: protocol.Ready | protocol.Unavailable,
) -> Attempt:
    if isinstance(hello, protocol.Unavailable):
        return Attempt(Verdict.NOT_RUN, hello.unavailable)
    program = layout.program_of(case, index.language)
    if program and entry.helpers_digest is None:  # it was exported without its helpers
        program = replace(program, helpers=())
    folder = CaseFolder(
        case, export.resolve() / layout.CASES / entry.folder, program, index.release
    )
    # A case's releases do not change its answer, so they may have changed.
    if index_entry(case, folder, program).model_copy(update={"releases": entry.releases}) != entry:
        cause = f"the case has changed since suite {index.suite} exported it; export it again"
        return _Refusal(Verdict.NOT_RUN, f"Refused: {cause}.")
    if damage := _damage(export, folder):
        return _Refusal(Verdict.NOT_RUN, f"Refused: {damage}.")
    if entry.profile not in hello.profiles:
        return Attempt(Verdict.UNSUPPORTED, f"The adapter does not claim profile {entry.profile}.")
    where = f"{layout.CASES}/{entry.folder}"
    try:
        if reply := read_reply(case, folder):
            attempt = judge_reply(case, reply, folder)
            return replace(attempt, program_digest=digest_program(program))
    except AdapterFault as fault:
        return Attempt(Verdict.ERROR, f"In {where}, the adapter {fault}.")
    return Attempt(Verdict.NOT_RUN, f"No answer: {where} has no {layout.REPLY} and no dataset.")


def _damage(export: Path, folder: CaseFolder) -> str | None:
    canary, where = export / layout.CANARY, f"{layout.CASES}/{folder.root.name}"
    if not canary.is_file() or canary.read_bytes() != layout.CANARY_CONTENT:
        return f"{layout.CANARY} was lost or converted on the way; send the export as an archive"
    if not folder.root.is_dir():
        return f"{where} did not come back"
    if altered := folder.altered():
        return f"{where}/{altered[0]} was altered or lost on the way; run a fresh copy"
    return None


def _ungraded(attempts: Mapping[str, Attempt]) -> Iterator[str]:
    """Yield the first few cases that were not graded, starting with the refused ones."""
    missed = [case for case, attempt in attempts.items() if attempt.verdict is Verdict.NOT_RUN]
    missed.sort(key=lambda case: not isinstance(attempts[case], _Refusal))
    yield from (f"{case}. {attempts[case].message}" for case in missed[:_PROBLEMS_SHOWN])
    if (more := len(missed) - _PROBLEMS_SHOWN) > 0:
        yield f"... and {more} more not graded; run.json gives each one's cause."


def _adapter(name: str) -> Adapter:
    """Return the named adapter with its known failures. Its command need not exist here."""
    if name in BUNDLED:
        return bundled_adapter(name)
    if registration := find_registration(name):
        return Adapter((), ("--adapter", name), name, registration.known_failures)
    return Adapter((), ("--command", "CMD"), name)
