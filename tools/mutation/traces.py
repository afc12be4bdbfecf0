"""Traces what each required case reaches, and picks the runs that could catch a mutant."""

import math
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, zip_longest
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
    def __init__(
        self, cases: Sequence[Case], mutants: Sequence[Mutant], path: Path, engine: str
    ) -> None:
        self._mutants = mutants
        self._marks: dict[str, set[str]] = {}
        required = [case for case in cases if not case.description.informative]
        self.runs = [run for case in required for run in _runs_of(case)]
        self._journal, self._engine = Journal(path), engine
        self._words = {case.id: _words_of(case) for case in required}
        counts = Counter(chain.from_iterable(self._words.values()))
        self._rarity = {word: math.log(len(required) / count) for word, count in counts.items()}

    def complete(self, jobs: int) -> None:
        """Trace the runs that have not yet passed."""

        def trace(runs: Sequence[Run]) -> None:
            while runs:
                for run, outcome in zip(runs, run_probed(runs, self._mutants), strict=False):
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
        for key in self._journal.keys() & {run.key for run in self.runs}:
            self._marks[key] = set(map(sys.intern, self._journal[key].pop("marks").split()))

    def is_current(self, run: Run) -> bool:
        """Return whether the run was traced on the engine as it is now."""
        return bool(self._journal[run.key]["engine"] == self._engine)

    def runs_for(self, mutant: Mutant) -> list[Run]:
        """Return the runs that reach the mutant: in turn a likely, a novel and a random one."""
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
        turns = zip_longest(likely, self._novel(likely, mutant.file), by_lot)
        mixed = dict.fromkeys(filter(None, chain.from_iterable(turns)))
        return [replace(run, cpu_limit=4 + 10 * self._seconds(run)) for run in mixed]

    def _novel(self, runs: Sequence[Run], file: str) -> Iterator[Run]:
        """Yield the runs that reach a part of the file which no earlier one reaches."""
        unseen = {mark_of(mutant) for mutant in self._mutants if mutant.file == file}
        for run in runs:
            if new := unseen & self._marks[run.key]:
                unseen -= new
                yield run

    def _marked(self, runs: Sequence[Run], mark: str) -> list[Run]:
        return [run for run in runs if mark in self._marks[run.key]]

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
