"""Works out parity for a merged record, from the verdicts and the digests of the answers."""

from collections.abc import Sequence

from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.record import AdapterEntry, CaseEntry, Disagreement, Parity, Result, Verdict
from yamaa_conformance.remote.merge.parts import Part, Results
from yamaa_conformance.runner.fingerprint import REFUSED
from yamaa_conformance.runner.host_table import HOST_TABLE

_Comparison = Sequence[Difference] | None
"""The differences between two answers: empty if they agree, or None if that is unknown."""


def merge_parity(
    pair: tuple[AdapterEntry, AdapterEntry],
    entries: Sequence[CaseEntry],
    results: Results,
    parts: Sequence[Part],
) -> Parity:
    cases = [case.id for case in entries if any(case.holds_for(each.release) for each in pair)]
    findings: dict[str, _Comparison] = {}
    for case in cases:
        first, second = (results[adapter.name, case] for adapter in pair)
        if {first.verdict, second.verdict} <= {Verdict.PASS, Verdict.FAIL}:
            found = _recorded(first, second, parts)
            findings[case] = _inferred(first, second, pair) if found is None else found
    differ = [Disagreement(case=case, differences=tuple(d)) for case, d in findings.items() if d]
    undecided = [case for case, found in findings.items() if found is None]
    compared = len(findings) - len(undecided)
    return Parity(
        adapters=(pair[0].name, pair[1].name),
        agree=compared - len(differ),
        differ=tuple(differ),
        not_comparable=len(cases) - compared,
        undecided=tuple(undecided),
    )


def _recorded(first: Result, second: Result, parts: Sequence[Part]) -> _Comparison:
    """Return what a run found when it compared these same two answers, if any run did."""
    names, case = (first.adapter, second.adapter), first.case
    for part in parts:
        if not (_holds(part, first) and _holds(part, second)):
            continue
        for parity in part.record.parity:
            if set(parity.adapters) == set(names) and case not in parity.undecided:
                found = next((d.differences for d in parity.differ if d.case == case), ())
                return found if parity.adapters == names else list(map(_mirrored, found))
    return None


def _holds(part: Part, result: Result) -> bool:
    own = part.results.get((result.adapter, result.case))
    return own is not None and (own.verdict, own.answer) == (result.verdict, result.answer)


def _inferred(
    first: Result, second: Result, pair: tuple[AdapterEntry, AdapterEntry]
) -> _Comparison:
    one, other = first.answer, second.answer
    if one is None or other is None:
        return None
    if one.rejection != other.rejection:
        left, right = (answer.rejection or "a dataset" for answer in (one, other))
        return [Difference(kind=Kind.OUTCOME, expected=left, actual=right)]

    hosts = {one.host_table, other.host_table} - {None}
    if one.files == other.files and (one.submission_bytes is None) != (
        other.submission_bytes is None
    ):
        return None  # a record of 0.1.0 has no digest of the bytes
    same_files = (one.files, one.submission_bytes) == (other.files, other.submission_bytes)
    if same_files and len(hosts) < 2:
        return []
    if len(hosts) == 2 and REFUSED in hosts:
        left, right = (REFUSED if a.host_table == REFUSED else "handed over" for a in (one, other))
        return [Difference(kind=Kind.HOST_REFUSAL, file=HOST_TABLE, expected=left, actual=right)]
    if one.tolerant:
        return None
    if any(adapter.program for adapter in pair):
        return _by_value(first, second, pair)
    if not same_files:
        detail = "the files that they wrote are not the same"
        return _failure_of_one(first, second) or [Difference(kind=Kind.BYTES, detail=detail)]
    return _failure_of_one(first, second)


def _by_value(
    first: Result, second: Result, pair: tuple[AdapterEntry, AdapterEntry]
) -> _Comparison:
    """Compare by value. A script fails only on values; an engine may fail on order or spelling."""
    both = zip(pair, (first, second), strict=True)
    failed = [adapter for adapter, result in both if result.verdict is Verdict.FAIL]
    if not failed:
        return []
    return _failure_of_one(first, second) if failed[0].program else None


def _failure_of_one(first: Result, second: Result) -> _Comparison:
    """If one adapter passed, return the other's differences from the expected result."""
    if first.verdict == second.verdict:
        return None
    found = second.differences or list(map(_mirrored, first.differences))
    found = [each for each in found if each.kind is not Kind.CHECK]  # parity is about runs
    both_handed_over = all(r.answer and r.answer.host_table for r in (first, second))
    return [d for d in found if both_handed_over or d.file != HOST_TABLE] or None


def _mirrored(found: Difference) -> Difference:
    """Return the same difference, seen from the other side."""
    opposites = {
        Kind.MISSING_FILE: Kind.EXTRA_FILE,
        Kind.MISSING_NODE: Kind.EXTRA_NODE,
        Kind.MISSING_COLUMN: Kind.EXTRA_COLUMN,
        Kind.MISSING_ROW: Kind.EXTRA_ROW,
    }
    opposites |= {extra: missing for missing, extra in opposites.items()}
    kind = opposites.get(found.kind, found.kind)
    swapped = {"kind": kind, "expected": found.actual, "actual": found.expected}
    return found.model_copy(update=swapped)
