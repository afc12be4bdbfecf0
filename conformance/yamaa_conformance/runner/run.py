"""Carries out a run, from its plan to its record."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from datetime import UTC, datetime

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.record import ShardEntry, Usage
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.runner.known_failures import KnownFailures, read_known_failures
from yamaa_conformance.runner.lane import Lane, Timeouts
from yamaa_conformance.runner.recording import Column, Run, record_run
from yamaa_conformance.runner.scratch import scratch_folder
from yamaa_conformance.runner.usage import machine_id

_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Plan:
    catalogue: Catalogue
    cases: Sequence[Case]
    adapters: Sequence[Adapter]
    known_failures: Sequence[KnownFailures] = ()
    timeouts: Timeouts = field(default_factory=Timeouts)
    jobs: int = 1
    shard: ShardEntry | None = None


def run(plan: Plan, on_attempt: Callable[[], None], interruption: threading.Event) -> Run:
    started = datetime.now(UTC)
    lists = [*registered_known_failures(plan.catalogue, plan.adapters), *plan.known_failures]
    columns, complete = attempt_all(plan, on_attempt, interruption)
    return record_run(
        plan.catalogue,
        plan.cases,
        columns,
        lists,
        started=started,
        complete=complete,
        shard=plan.shard,
    )


def attempt_all(
    plan: Plan, on_attempt: Callable[[], None], interruption: threading.Event
) -> tuple[list[Column], bool]:
    """Return each adapter's attempts, and whether the run finished."""
    with scratch_folder() as scratch:
        lanes = [
            Lane(adapter, plan.cases, plan.timeouts, scratch, on_attempt)
            for adapter in plan.adapters
        ]
        complete = _run_lanes(lanes, plan.jobs, interruption)
    return [_column(lane, plan.jobs) for lane in lanes], complete


def _column(lane: Lane, jobs: int) -> Column:
    usage = Usage(machine=machine_id(), jobs=jobs, peak_memory=max(lane.memory_peaks, default=None))
    return Column(lane.adapter, lane.hello, lane.attempts, usage=usage)


def registered_known_failures(
    catalogue: Catalogue, adapters: Sequence[Adapter]
) -> list[KnownFailures]:
    paths = [adapter.known_failures for adapter in adapters if catalogue.is_bundled]
    return [read_known_failures(path) for path in paths if path]


def _run_lanes(lanes: Sequence[Lane], jobs: int, interruption: threading.Event) -> bool:
    """Share `jobs` workers among the lanes, and return whether the run finished."""
    workers: Counter[Lane] = Counter()
    case_counts = {lane: len(lane.pending) for lane in lanes}
    lock = threading.Lock()

    def join_a_lane() -> Lane | None:
        # Starting a process is slow, so an adapter gets a second only when all have had one,
        # and never more than it has cases.
        with lock:
            unfinished = (
                lane for lane in lanes if lane.pending and workers[lane] < case_counts[lane]
            )
            if lane := min(unfinished, key=lambda lane: workers[lane], default=None):
                workers[lane] += 1
            return lane

    def work() -> None:
        while lane := join_a_lane():
            lane.work()

    with ThreadPoolExecutor(jobs) as pool:
        busy = {pool.submit(work) for _ in range(jobs)}
        try:
            while busy and not interruption.is_set():
                done, busy = wait(busy, _POLL_SECONDS, FIRST_EXCEPTION)
                for worker in done:
                    worker.result()
        finally:
            for lane in lanes:
                lane.stop()
    return not busy
