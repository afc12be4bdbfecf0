"""Merges run records. Records that contradict each other are refused; neither is preferred."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import AdapterEntry, CaseEntry, Result, RunRecord, Verdict
from yamaa_conformance.remote.merge.adapters import merge_adapters, missing_shards
from yamaa_conformance.remote.merge.parity import merge_parity
from yamaa_conformance.remote.merge.parts import Part, Results


@dataclass(frozen=True)
class Merged:
    record: RunRecord
    evidence: dict[str, bytes]
    lost_evidence: list[str]
    """The files that a record names, but that were not in its folder."""


def merge_records(parts: Sequence[Part]) -> Merged:
    _check_one_catalogue(parts)
    _check_same_programs(parts)
    cases, adapters = _merge_cases(parts), merge_adapters(parts)
    results: Results = {}
    evidence, lost = {}, []
    for adapter, case in product(adapters, cases):
        part, result = _choose(parts, adapter, case)
        files = part.evidence(result)
        evidence.update(files)
        lost += [str(part.path.parent / name) for name in result.evidence if name not in files]
        results[adapter.name, case.id] = result.model_copy(update={"evidence": tuple(files)})

    gaps = list(missing_shards(adapters))
    record = RunRecord(
        format=1,
        started=min(part.record.started for part in parts),
        finished=max(part.record.finished for part in parts),
        complete=not gaps and all(_is_completed(part, results) for part in parts),
        environment=parts[0].record.environment,
        catalogue=parts[0].record.catalogue,
        catalogue_size=max(len(cases), *(part.record.catalogue_size or 0 for part in parts)),
        last_failed=all(part.record.last_failed for part in parts),
        adapters=adapters,
        cases=cases,
        results=tuple(results.values()),
        parity=tuple(
            merge_parity(pair, cases, results, parts) for pair in combinations(adapters, 2)
        ),
        problems=(*gaps, *dict.fromkeys(_problems(parts))),
    )
    return Merged(record, evidence, lost)


def _check_one_catalogue(parts: Sequence[Part]) -> None:
    kinds = {part.record.catalogue is None: part.path for part in parts}
    if len(kinds) > 1:
        raise CannotRun(
            f"{kinds[True]} is a run of the bundled cases, but {kinds[False]} of a folder given "
            "with --cases. Merge the records of one catalogue at a time."
        )


def _check_same_programs(parts: Sequence[Part]) -> None:
    seen: dict[tuple[str, str | None], tuple[Part, str]] = {}
    for part in parts:
        programs = {adapter.name: adapter.program for adapter in part.record.adapters}
        for (adapter, case), result in part.results.items():
            if digest := result.program_digest:
                first_part, first = seen.setdefault((case, programs[adapter]), (part, digest))
                if first != digest:
                    raise CannotRun(
                        f"{case} has one {programs[adapter]} in {first_part.path} and another in "
                        f"{part.path}: the program changed between the runs. Run both again."
                    )


def _merge_cases(parts: Sequence[Part]) -> tuple[CaseEntry, ...]:
    seen: dict[str, tuple[Part, CaseEntry]] = {}
    for part in parts:
        for case in part.record.cases:
            first_part, first = seen.setdefault(case.id, (part, case))
            if first.digest != case.digest:
                raise CannotRun(
                    f"{case.id} has one digest in {first_part.path} and another in {part.path}: "
                    "the case changed between the runs. Run both on the same cases."
                )
            if case.title and not first.title:  # a tracked record omits titles and rules
                seen[case.id] = part, case
    return tuple(seen[case_id][1] for case_id in sorted(seen))


def _choose(parts: Sequence[Part], entry: AdapterEntry, about: CaseEntry) -> tuple[Part, Result]:
    adapter, case = entry.name, about.id
    # Where the adapter did not start, it may have been given another release.
    held = [
        (part, part.results[adapter, case])
        for part in parts
        if (adapter, case) in part.results and part.release_of(adapter) == entry.release
    ]
    if not (held or about.holds_for(entry.release)):
        return parts[0], Result(case=case, adapter=adapter, verdict=Verdict.NOT_APPLICABLE)
    ran = [(part, result) for part, result in held if result.verdict is not Verdict.NOT_RUN]
    if not ran:
        message = "None of the merged records has this case for this adapter."
        absent = Result(case=case, adapter=adapter, verdict=Verdict.NOT_RUN, message=message)
        return held[0] if held else (parts[0], absent)
    first_part, first = ran[0]
    for part, result in ran:
        if (result.verdict, result.signature) != (first.verdict, first.signature):
            raise CannotRun(
                f"{adapter} has two verdicts for {case}: {_outcome(first)} in {first_part.path}, "
                f"and {_outcome(result)} in {part.path}. Find out why, and leave one record out."
            )
    # One run's list of known failures does not excuse what another run did not expect.
    return next(((part, result) for part, result in ran if result.unexpected), ran[0])


def _outcome(result: Result) -> str:
    is_failure = result.verdict is Verdict.FAIL
    return f"fail with {result.signature}" if is_failure else result.verdict.value


def _is_completed(part: Part, results: Results) -> bool:
    """Return whether this run finished, or other records have the results that it lacks."""
    available = {adapter.name for adapter in part.record.adapters if adapter.unavailable is None}
    return part.record.complete or all(
        results[adapter, case].verdict is not Verdict.NOT_RUN
        for adapter, case in part.results
        if adapter in available
    )


def _problems(parts: Sequence[Part]) -> Iterator[str]:
    """Yield the records' problems, except missing shards, which are worked out again."""
    for part in parts:
        recounted = set(missing_shards(part.record.adapters))
        yield from (problem for problem in part.record.problems if problem not in recounted)
