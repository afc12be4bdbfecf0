"""Traces what each required case reaches, and picks the runs that could catch a mutant."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from pathlib import Path

from tools.mutation.journal import Journal
from tools.mutation.mutant import Mutant, digest, read_source
from tools.mutation.probes import mark_of
from tools.mutation.worker import Run, run_probed
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.record import Verdict
from yamaa_conformance.releases import RELEASES

_WORD = re.compile(r"[A-Z]+-\d+|[A-Z]?[a-z]{3,}|[A-Z]{3,}")
_NEARBY_LINES = 6


class Traces:
    def __init__(self, cases: Sequence[Case], path: Path, engine: str) -> None:
        required = [case for case in cases if not case.description.informative]
        self.runs = [run for case in required for run in _runs_of(case)]
        self._journal, self._engine = Journal(path), engine
        self._words = {case.id: _words_of(case) for case in required}
        counts = Counter(chain.from_iterable(self._words.values()))
        self._rarity = {word: math.log(len(required) / count) for word, count in counts.items()}

    def complete(self, mutants: Sequence[Mutant], jobs: int) -> None:
        """Trace the runs that have not yet passed."""

        def trace(runs: Sequence[Run]) -> None:
            while runs:
                for run, outcome in zip(runs, run_probed(runs, mutants), strict=False):
                    runs = runs[1:]
                    if outcome.verdict is Verdict.PASS:
                        facts = {"seconds": outcome.seconds, "marks": outcome.marks}
                        self._journal.add(run.key, engine=self._engine, **facts)
                    else:
                        print(f"Left out, since it does not pass without a mutant: {run}")

        if new := [run for run in self.runs if run.key not in self._journal]:
            print(f"Tracing {len(new)} runs of cases.", flush=True)
        with ThreadPoolExecutor(jobs) as pool:
            list(pool.map(trace, [new[first::jobs] for first in range(jobs)]))

    def is_current(self, run: Run) -> bool:
        """Return whether the run was traced on the engine as it is now."""
        return bool(self._journal[run.key]["engine"] == self._engine)

    def runs_for(self, mutant: Mutant) -> list[Run]:
        """Return the runs that reach the mutant: in turn a likely one, and one by lot."""
        traced = [run for run in self.runs if run.key in self._journal]
        runs = self._marked(traced, mark_of(mutant))
        if not runs and not (mutant.edit.probe and all(map(self.is_current, traced))):
            runs = self._marked(traced, mutant.file) or traced
        nearby = read_source(mutant.file).split("\n")[: mutant.line + 2][-_NEARBY_LINES:]
        near, own = _words(" ".join(nearby)), _words(f"{mutant.edit.scope} {mutant.text}")

        def promise(run: Run) -> float:
            words = self._words[run.case]
            shared = sum(self._rarity[word] for word in [*words & near, *words & own])
            return (1 + shared) / (0.2 + self._seconds(run))

        likely = sorted(runs, key=promise, reverse=True)
        by_lot = sorted(runs, key=lambda run: (self._seconds(run) > 0.5, run.key))
        mixed = dict.fromkeys(chain.from_iterable(zip(likely, by_lot, strict=True)))
        return [replace(run, cpu_limit=4 + 10 * self._seconds(run)) for run in mixed]

    def _marked(self, runs: Sequence[Run], mark: str) -> list[Run]:
        return [run for run in runs if mark in self._journal[run.key]["marks"]]

    def _seconds(self, run: Run) -> float:
        return float(self._journal[run.key]["seconds"])


def _runs_of(case: Case) -> list[Run]:
    """Return the case at the last and the first release in its range."""
    releases = [release for release in RELEASES if case.description.holds_for(release)]
    ends = dict.fromkeys(releases[-1:] + releases[:1])
    content = case.digest()
    return [Run(case.id, case.folder, end, digest(case.id, content, end)) for end in ends]


def _words_of(case: Case) -> set[str]:
    texts = (path.read_text("utf-8", "replace")[:5000] for path in case.folder.rglob("*.yaml"))
    return _words(" ".join([case.id, *texts]))


def _words(text: str) -> set[str]:
    return {word.lower() for word in _WORD.findall(text)}
