"""A lane runs the cases on one adapter. Several workers may share it, each with its own process."""

import itertools
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case, digest_of_parts
from yamaa_conformance.catalogue.job import Job
from yamaa_conformance.catalogue.program import Program
from yamaa_conformance.judge.differences import Difference
from yamaa_conformance.record import Verdict
from yamaa_conformance.releases import UnknownRelease
from yamaa_conformance.runner.adapters import Adapter, yamaa_version
from yamaa_conformance.runner.answer import Answer, read_answer, read_check
from yamaa_conformance.runner.check_verdicts import check_differences, demand_of
from yamaa_conformance.runner.client import ask_to_check, ask_to_run, greet
from yamaa_conformance.runner.process import AdapterFault, AdapterTimeout, Process, cause_in
from yamaa_conformance.runner.stage import CaseFolder, staged
from yamaa_conformance.runner.steps import take_steps
from yamaa_conformance.runner.verdicts import judge

MAX_FAILED_STARTS = 3
MAX_LOST_CASES = 10


@dataclass(frozen=True)
class Timeouts:
    startup: float = 60
    case: float = 60


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    message: str | None = None
    differences: Sequence[Difference] = ()
    answer: Answer | None = None
    """Present for a pass or a fail."""
    log: bytes = b""
    seconds: float | None = None
    warnings: Sequence[str] = ()
    runtime: Mapping[str, str] = field(default_factory=dict)
    """The versions of the packages that the case used."""
    declined: bool = False
    """The adapter itself answered `error` or `unsupported`, and the message is its own."""
    program_digest: str | None = None
    """The program as it was when the attempt began."""


GIVEN_UP = Attempt(
    Verdict.NOT_RUN, f"Given up: the adapter answered none of its first {MAX_LOST_CASES} cases."
)


def outside_release(case: Case, release: str) -> Attempt | None:
    """Return the attempt that stands for a case which does not hold for the release."""
    if case.description.holds_for(release):
        return None
    message = f"It holds for releases {case.description.releases}, not for {release}."
    return Attempt(Verdict.NOT_APPLICABLE, message)


def digest_program(program: Program | None) -> str | None:
    """Return a digest of the names and contents of a program and its helpers."""
    if program is None:
        return None
    files = sorted((name.as_posix(), path) for name, path in program.files.items())
    return digest_of_parts(
        part for name, path in files for part in (os.fsencode(name), path.read_bytes())
    )


def judge_reply(case: Case, reply: protocol.RunReply, folder: CaseFolder) -> Attempt:
    """Judge a reply. Raise AdapterFault if what the adapter left in the folder is unreadable."""
    warnings = [folder.anonymize(warning) for warning in reply.warnings]
    return replace(_judge_outcome(case, reply, folder), warnings=warnings, runtime=reply.runtime)


def _judge_outcome(case: Case, reply: protocol.RunReply, folder: CaseFolder) -> Attempt:
    message = folder.anonymize(reply.message) if reply.message else None
    if reply.outcome == "unavailable":  # an engine could use it to skip the cases that it fails
        if folder.program:
            return Attempt(Verdict.NOT_RUN, message)
        return Attempt(Verdict.ERROR, "Only a script adapter may answer a run with `unavailable`.")
    if isinstance(reply, protocol.Declined):
        return Attempt(Verdict(reply.outcome), message, declined=True)
    if altered := folder.altered_inputs():
        return Attempt(Verdict.ERROR, f"The adapter changed or removed its input {altered[0]}.")
    answer = read_answer(reply, folder)
    verdict, differences = judge(case, answer)
    if verdict is Verdict.ERROR:
        return Attempt(verdict, "The adapter said `produced`, but wrote no output file.")
    return Attempt(verdict, message, differences, answer)


def judge_check(
    case: Case, passed: Attempt, reply: protocol.CheckReply, folder: CaseFolder
) -> Attempt:
    """Add a check's answer to an attempt that passed. A wrong one makes it a failure."""
    assert passed.answer
    check = read_check(reply, folder)
    attempt = replace(passed, answer=replace(passed.answer, check=check))
    if not (differences := check_differences(case, check)):
        return attempt
    message = reply.message and folder.anonymize(reply.message)
    return replace(attempt, verdict=Verdict.FAIL, message=message, differences=differences)


class Lane:
    def __init__(
        self,
        adapter: Adapter,
        cases: Sequence[Case],
        timeouts: Timeouts,
        scratch: Path,
        on_attempt: Callable[[], None],
    ) -> None:
        self.adapter = adapter
        self.hello: protocol.Ready | protocol.Unavailable | None = None
        self.release = adapter.judged_at(None)
        """Final once the adapter has said hello."""
        self.attempts: dict[str, Attempt] = {}
        self.memory_peaks: list[int] = []
        """In bytes, for each process that lasted until no case was left."""
        self.pending = deque(cases)
        self._timeouts, self._scratch, self._on_attempt = timeouts, scratch, on_attempt
        self._numbers = itertools.count(1)
        self._failed_starts = self._lost_cases = 0
        self._has_answered = self._stopped = False
        self._processes: set[Process] = set()
        self._starting: set[Process] = set()
        self._lock = threading.Lock()
        self._abandoned_with: Attempt | None = None
        self._paused: Iterator[Case] = iter(())

    def work(self) -> None:
        """Take cases until none is left."""
        for _ in self._steps():
            pass
        for process in self._starting.copy():  # no case is left for them
            process.kill()

    def attempt(self, case: Case) -> Attempt:
        """Run one case, for a single worker. The process is kept for the next until `close`."""
        self.pending.append(case)
        if self._abandoned_with:
            self._abandon(self._abandoned_with)
        while self.pending:
            if next(self._paused, None) is None:
                self._paused = self._steps()
        return self.attempts.pop(case.id)

    def close(self) -> None:
        """End the process that `attempt` kept running."""
        self.pending.clear()
        next(self._paused, None)

    def stop(self) -> None:
        """Stop at once. Cases that have no attempt yet count as not run."""
        with self._lock:
            self._stopped = True
            self.pending.clear()
            processes = self._processes.copy()
        for process in processes:
            process.kill()

    def _steps(self) -> Iterator[Case]:
        """Yield after each answered case, and start a new process after each fault."""
        while self.pending:
            with suppress(AdapterFault), self._new_process() as process:
                if hello := self._greet(process):
                    for case in self._take():
                        self._attempt(case, hello, process)
                        yield case
                    self._measure(hello, process)

    def _measure(self, hello: protocol.Ready, process: Process) -> None:
        # A program or a batch tool has ended by now, and its driver's memory says nothing of it.
        if not (hello.program or self.adapter.is_batch) and (peak := process.peak_memory()):
            self.memory_peaks.append(peak)

    @contextmanager
    def _new_process(self) -> Iterator[Process]:
        try:
            with self._lock:
                if self._stopped:
                    raise AdapterFault("was stopped")
                process = Process(self.adapter.command, self._scratch)
                self._processes.add(process)
        except AdapterFault as fault:
            self._fail_to_start(fault, b"")
            raise
        try:
            yield process
            process.close()
        except BaseException:
            process.kill()
            raise
        finally:
            with self._lock:
                self._processes.discard(process)

    def _greet(self, process: Process) -> protocol.Ready | None:
        self._starting.add(process)
        try:
            hello = greet(process, self._timeouts.startup)
            if self.hello not in (None, hello):
                raise AdapterFault("introduced itself differently than it did before")
            self.release = self._release_for(hello)
        except AdapterFault as fault:
            process.kill()
            self._fail_to_start(fault, process.take_log())
            raise
        finally:
            self._starting.discard(process)
        self.hello, self._failed_starts = hello, 0
        if isinstance(hello, protocol.Ready):
            return hello
        self._abandon(Attempt(Verdict.NOT_RUN, hello.unavailable))
        return None

    def _release_for(self, hello: protocol.Ready | protocol.Unavailable) -> str:
        try:
            return self.adapter.judged_at(hello)
        except UnknownRelease as error:
            raise AdapterFault(f"named its release, but {error}") from None

    def _fail_to_start(self, fault: AdapterFault, log: bytes) -> None:
        self._failed_starts += 1
        if self._failed_starts >= MAX_FAILED_STARTS or isinstance(fault, AdapterTimeout):
            message = f"At start-up the adapter {fault}. {cause_in(log)}".strip()
            self._abandon(Attempt(Verdict.ERROR, message, log=log))

    def _abandon(self, attempt: Attempt) -> None:
        self._abandoned_with = attempt
        for case in self._take():
            self._record(case, self._exemption(case) or attempt)

    def _take(self) -> Iterator[Case]:
        with suppress(IndexError):
            while True:
                yield self.pending.popleft()

    def _record(self, case: Case, attempt: Attempt) -> None:
        if not self._stopped:  # our own kill is no fault of the adapter
            self.attempts[case.id] = attempt
            self._on_attempt()

    def _exemption(self, case: Case) -> Attempt | None:
        hello, profile = self.hello, case.description.profile
        if outside := outside_release(case, self.release):
            return outside
        if hello and hello.program and not case.program(hello.program):
            return Attempt(Verdict.NOT_APPLICABLE)
        if case.excluded:
            return Attempt(Verdict.NOT_RUN, f"Excluded: {case.excluded}")
        if case.problem and not isinstance(hello, protocol.Unavailable):
            return Attempt(Verdict.ERROR, f"The case cannot be loaded. {case.problem}")
        if isinstance(hello, protocol.Ready) and profile not in hello.profiles:
            return Attempt(Verdict.UNSUPPORTED, f"The adapter does not claim profile {profile}.")
        return None

    def _attempt(self, case: Case, hello: protocol.Ready, process: Process) -> None:
        if exemption := self._exemption(case):
            return self._record(case, exemption)
        case = case.at(self.release)
        program = case.program(hello.program) if hello.program else None
        digest = digest_program(program)
        with staged(case, self._scratch, program, yamaa_version(hello)) as stage:
            start = time.perf_counter()
            try:
                reply = take_steps(case, stage, hello.name, partial(self._ask, process, stage))
                seconds = time.perf_counter() - start
                attempt = judge_reply(case, reply, stage)
                if hello.checks and attempt.verdict is Verdict.PASS and demand_of(case):
                    attempt = self._with_check(attempt, case, hello, process)
            except AdapterFault as fault:
                self._record_fault(case, fault, process, time.perf_counter() - start)
                raise

        self._has_answered = True
        log = process.take_log(whole=bool(program) or attempt.verdict is not Verdict.PASS)
        return self._record(case, replace(attempt, log=log, seconds=seconds, program_digest=digest))

    def _ask(self, process: Process, stage: CaseFolder, step: Job) -> protocol.RunReply:
        number = next(self._numbers)
        return ask_to_run(process, number, stage, step, self.release, self._timeouts.case)

    def _with_check(
        self, passed: Attempt, case: Case, hello: protocol.Ready, process: Process
    ) -> Attempt:
        """Have the adapter check a case that it ran correctly, and add that to the verdict."""
        number, timeout = next(self._numbers), self._timeouts.case
        with staged(case, self._scratch, None, yamaa_version(hello), with_data=False) as stage:
            try:
                reply = ask_to_check(process, number, stage, self.release, timeout)
            except AdapterFault as fault:
                raise AdapterFault(f"ran the case, but in its check {fault}") from None
            return judge_check(case, passed, reply, stage)

    def _record_fault(
        self, case: Case, fault: AdapterFault, process: Process, seconds: float
    ) -> None:
        process.kill()
        log = process.take_log()
        self._record(
            case, Attempt(Verdict.ERROR, f"The adapter {fault}.", log=log, seconds=seconds)
        )
        self._lost_cases += 1
        if not self._has_answered and self._lost_cases >= MAX_LOST_CASES:
            self._abandon(GIVEN_UP)
