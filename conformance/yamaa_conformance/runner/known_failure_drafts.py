"""Updates a known-failure file from a run."""

import itertools
from pathlib import Path

import yaml

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import AdapterEntry, Result, RunRecord, Verdict
from yamaa_conformance.runner.known_failures import KnownFailure, KnownFailures
from yamaa_conformance.support.documents import read_document
from yamaa_conformance.support.folders import atomic_path

PLACEHOLDER = "TODO"
_STALE = f"{PLACEHOLDER}: it now fails in another way. The reason was: "


def draft(record: RunRecord, path: Path, name: str | None, reason: str | None) -> KnownFailures:
    """Return the updated list. Entries for cases that the run did not try are kept."""
    before = read_document(path, KnownFailures) if path.exists() else None
    adapter = _choose_adapter(record, name or (before.adapter if before else None))
    known = before or KnownFailures(adapter=adapter.name, failures=())
    if known.adapter != adapter.name:
        raise CannotRun(f"{path} is about {known.adapter}. Give {adapter.name} a file of its own.")
    shared = read_document(path.parent / known.shares, KnownFailures) if known.shares else None
    inherited = {(each.case, each.fails_with) for each in shared.failures} if shared else set()

    applicable = {case.id for case in record.cases if case.holds_for(adapter.release)}
    results = [r for r in record.results if r.adapter == adapter.name and r.case in applicable]
    results = [result for result in results if result.verdict is not Verdict.NOT_RUN]
    if not results:
        raise CannotRun(f"{adapter.name} ran no case in this run, so there is nothing to draft.")
    failures = {failure.case: failure for failure in known.failures}
    for result in results:
        listed = failures.pop(result.case, None)
        is_shared = (result.case, result.signature) in inherited
        breaks_the_run = (result.unexpected or result.known_failure) and not is_shared
        if result.signature and (listed or breaks_the_run):
            failures[result.case] = KnownFailure(
                case=result.case,
                fails_with=result.signature,
                reason=_reason(result, listed, reason),
                finding=listed.finding if listed else None,
            )
    version = known.version and (adapter.version or known.version)
    return known.model_copy(update={"version": version, "failures": tuple(failures.values())})


def write_draft(path: Path, known: KnownFailures) -> Path | None:
    """Write the list, and return the earlier file's backup, which keeps its comments."""
    if path.exists() and read_document(path, KnownFailures) == known:
        return None
    content = known.model_dump(mode="json", exclude_none=True) | {"format": int(known.format)}
    text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100)
    with atomic_path(path) as draft_path:
        draft_path.write_text(text, "utf-8")
        return path.replace(_unused_backup(path)) if path.exists() else None


def _unused_backup(path: Path) -> Path:
    names = (f"{path.name}.bak{number if number > 1 else ''}" for number in itertools.count(1))
    return next(backup for backup in map(path.with_name, names) if not backup.exists())


def _choose_adapter(record: RunRecord, name: str | None) -> AdapterEntry:
    matching = [adapter for adapter in record.adapters if name in (None, adapter.name)]
    if len(matching) == 1:
        return matching[0]
    names = ", ".join(adapter.name for adapter in record.adapters)
    lacking = f", not {name}" if name else ""
    raise CannotRun(f"This run's adapters are {names}{lacking}. Choose one with --adapter.")


def _reason(result: Result, listed: KnownFailure | None, given: str | None) -> str:
    if listed and not listed.reason.startswith(PLACEHOLDER):
        return listed.reason if listed.fails_with == result.signature else _STALE + listed.reason
    if listed and (listed.reason.startswith(_STALE) or not given):
        return listed.reason
    if result.known_failure and not result.known_failure.startswith(PLACEHOLDER):
        return result.known_failure
    return given or f"{PLACEHOLDER}: say why this case does not pass."
