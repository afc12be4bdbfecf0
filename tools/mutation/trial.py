"""Tries the catalogue against one mutant at a time."""

from dataclasses import dataclass
from pathlib import Path

from tools.mutation.journal import Journal
from tools.mutation.mutant import Mutant
from tools.mutation.traces import Traces
from tools.mutation.worker import Run, run_mutated
from yamaa_conformance.record import Verdict


@dataclass(frozen=True)
class Result:
    status: str
    """`caught` by a `fail`, `crashed` with any other verdict but `pass`, or `survived`."""
    detail: str


class Trial:
    def __init__(self, traces: Traces, path: Path) -> None:
        self._traces, self._journal = traces, Journal(path)
        self._runs = {run.key: run for run in traces.runs}

    def result(self, mutant: Mutant, limit: int | None) -> Result:
        """Try the first `limit` runs that reach the mutant, except those that it has passed."""
        known = self._journal.get(mutant.id, {})
        if catching := self._runs.get(known.get("run", "")):
            return Result(known["status"], str(catching))
        passed, reaching = set(known.get("passed", [])), self._traces.runs_for(mutant)
        runs = [run for run in reaching[:limit] if run.key not in passed]
        for run, outcome in zip(runs, list(run_mutated(runs, mutant)), strict=False):
            if outcome.verdict is Verdict.PASS:
                passed.add(run.key)
            elif self._passes_unmutated(run):
                status = "caught" if outcome.verdict is Verdict.FAIL else "crashed"
                self._journal.add(mutant.id, status=status, run=run.key)
                return Result(status, str(run))
        if runs:
            self._journal.add(mutant.id, passed=sorted(passed))
        count = sum(run.key in passed for run in reaching)
        return Result("survived", f"passes {count} of the {len(reaching)} runs that reach it")

    def _passes_unmutated(self, run: Run) -> bool:
        if self._traces.is_current(run):
            return True
        [outcome] = run_mutated([run], None)
        return outcome.verdict is Verdict.PASS
