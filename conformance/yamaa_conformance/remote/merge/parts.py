"""A record to be merged, with the evidence files in its folder."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import FAILURES, LOGS, Result, RunRecord, Verdict, read_record
from yamaa_conformance.report.status import Status, unrecorded_cell

Results = dict[tuple[str, str], Result]
"""By adapter and case."""


@dataclass(frozen=True)
class Part:
    path: Path
    record: RunRecord
    results: Results

    def release_of(self, adapter: str) -> str:
        return next(entry.release for entry in self.record.adapters if entry.name == adapter)

    def evidence(self, result: Result) -> dict[str, bytes]:
        """Return those of the result's evidence files that came with the record."""
        root, found = self.path.parent.resolve(), {}
        for name in result.evidence:
            path = (root / name).resolve()
            is_plain = name.startswith((FAILURES, LOGS)) and ".." not in Path(name).parts
            if not (is_plain and path.is_relative_to(root)):
                raise CannotRun(
                    f"{self.path} names evidence outside {FAILURES} and {LOGS}: {name!r}."
                )
            if path.is_file():
                found[name] = path.read_bytes()
        return found


def read_part(path: Path) -> Part:
    record = read_record(path)
    results = {(result.adapter, result.case): result for result in record.results}
    has_repeats = len(results) != len(record.results)
    results = _omitted_results(record) | results
    required = set(product((a.name for a in record.adapters), (case.id for case in record.cases)))
    if has_repeats or results.keys() != required:
        raise CannotRun(
            f"{path} does not have exactly one result for each adapter and case. Run it again."
        )
    return Part(path, record, results)


def _omitted_results(record: RunRecord) -> Results:
    """Return the results that may be absent, because a tracked record omits `not-applicable`."""
    verdict = Verdict.NOT_APPLICABLE
    if any(result.verdict is verdict for result in record.results):
        return {}
    return {
        (adapter.name, case.id): Result(case=case.id, adapter=adapter.name, verdict=verdict)
        for adapter, case in product(record.adapters, record.cases)
        if unrecorded_cell(adapter, case).status is Status.NOT_APPLICABLE
    }
