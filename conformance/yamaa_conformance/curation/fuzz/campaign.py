"""Runs many examples on two adapters or on one, and counts the outcomes."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from queue import SimpleQueue
from typing import TypeVar

from yamaa_conformance.curation.fuzz.example import Example
from yamaa_conformance.curation.fuzz.features import OPERATIONS
from yamaa_conformance.curation.fuzz.properties import UNCHANGED_INPUTS, choose_property
from yamaa_conformance.curation.fuzz.properties.trial import PropertyTrial, check_property
from yamaa_conformance.curation.fuzz.shrinking import Finding, Shrinker
from yamaa_conformance.curation.fuzz.trial import AdapterPair, Trial
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.runner.scratch import scratch_folder

_POLL_SECONDS = 0.1
_LOOK_AHEAD = 20
_Result = TypeVar("_Result")


class AdapterPool:
    """Runs examples in parallel, with one pair of adapter processes per job."""

    def __init__(self, pairs: Sequence[AdapterPair], interruption: threading.Event) -> None:
        self.executor = ThreadPoolExecutor(len(pairs))
        self._ahead, self._interruption = _LOOK_AHEAD * (len(pairs) - 1), interruption
        self._idle: SimpleQueue[AdapterPair] = SimpleQueue()
        for pair in pairs:
            self._idle.put(pair)

    def map(
        self, work: Callable[[AdapterPair, Example], _Result], examples: Iterable[Example]
    ) -> Iterator[_Result]:
        """Yield the results in the order of the examples, and stop when interrupted."""

        def with_idle_pair(example: Example) -> _Result:
            pair = self._idle.get()
            try:
                return work(pair, example)
            finally:
                self._idle.put(pair)

        waiting, started = iter(examples), deque[Future[_Result]]()
        while not self._interruption.is_set():
            while len(started) <= self._ahead and (example := next(waiting, None)):
                started.append(self.executor.submit(with_idle_pair, example))
            if not started:
                return
            if wait([started[0]], _POLL_SECONDS).done:
                yield started.popleft().result()


@contextmanager
def open_pool(
    adapters: Sequence[Adapter], timeouts: Timeouts, jobs: int, interruption: threading.Event
) -> Iterator[AdapterPool]:
    with scratch_folder() as scratch:
        pairs = [AdapterPair(adapters, timeouts, scratch) for _ in range(jobs)]
        pool = AdapterPool(pairs, interruption)
        try:
            yield pool
        finally:
            pool.executor.shutdown(wait=False, cancel_futures=True)
            for lane in (lane for pair in pairs for lane in pair.lanes):
                lane.stop()
            pool.executor.shutdown()
            for pair in pairs:
                pair.close()


@dataclass
class FindingGroup:
    """Disagreements that have the same symptom and the same features."""

    smallest: Finding
    numbers: list[int] = field(default_factory=list)
    """The positions of the examples that showed the disagreement, counted from 1."""


@dataclass
class Campaign:
    """One run of the fuzzer: its settings, its counts and its findings."""

    seed: int
    release: str
    shrink_seconds: float
    max_findings: int
    used_names: set[str]
    """The names in the output folder. A user may have added to an earlier campaign's findings."""
    adapters: tuple[str, ...] = ()
    examples: int = 0
    datasets: int = 0
    agreeing: int = 0
    excepted: int = 0
    not_comparable: int = 0
    new: int = 0
    unexamined: int = 0
    exceptions: Counter[str] = field(default_factory=Counter)
    exercised: Counter[str] = field(default_factory=Counter)
    """The number of examples per feature, of those from which both adapters made a dataset."""
    checks: Counter[str] = field(default_factory=Counter)
    """How often each property was checked, in a campaign on one adapter."""
    groups: dict[str, FindingGroup] = field(default_factory=dict)

    def examine(self, pair: AdapterPair, example: Example) -> tuple[Trial, list[Finding]]:
        run: Callable[[Example], Trial] = pair.run
        if len(pair.lanes) == 1:
            run = partial(check_property, choose_property(example, self.seed, self.release), pair)
        trial = run(example)
        if not trial.symptoms or self.new >= self.max_findings:
            return trial, []
        return trial, Shrinker(run, self.shrink_seconds).findings(trial)

    def count(self, trial: Trial, findings: Sequence[Finding]) -> str | None:
        """Count a trial. If it shows a new disagreement, return the name of its group."""
        self.adapters = tuple(side.name for side in trial.sides)
        self.examples += 1
        if isinstance(trial, PropertyTrial):
            self.adapters = self.adapters[:1]
            self.checks[trial.claim.name] += trial.expected is not None
            self.checks[UNCHANGED_INPUTS] += sum(bool(side.attempt.answer) for side in trial.sides)
        if trial.both_produced:
            self.datasets += 1
            self.exercised.update(trial.example.features)
        if trial.agrees:
            self.agreeing += 1
        elif not trial.symptoms:
            self.not_comparable += 1
        elif self.new >= self.max_findings:
            self.unexamined += 1
        else:
            self.exceptions.update({each.exception.name for each in findings if each.exception})
            if findings[-1].exception is None:
                self.new += 1
                return self._add_to_group(findings[-1])
            self.excepted += 1
        return None

    def _add_to_group(self, finding: Finding) -> str:
        name = _group_name(finding.trial)
        while name in self.used_names:
            name += "+"
        group = self.groups.setdefault(name, FindingGroup(finding))
        group.smallest = min(group.smallest, finding, key=lambda f: len(repr(f.trial.example)))
        group.numbers.append(self.examples)
        return name


def _group_name(trial: Trial) -> str:
    symptom, features = trial.symptoms[0], sorted(trial.example.features)
    digest = sha256(repr((symptom.outcomes, symptom.kind, features)).encode()).hexdigest()
    operations = [feature for feature in features if feature in OPERATIONS]
    claim = [trial.claim.name] if isinstance(trial, PropertyTrial) else []
    return "-".join([*claim, *operations[:2], symptom.kind or "error", digest[:6]])
