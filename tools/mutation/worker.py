"""Runs cases on a changed engine, in a process forked from one that has loaded the libraries."""

import multiprocessing
import os
import resource
import signal
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.machinery import SourceFileLoader
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType, ModuleType
from unittest import mock

from tools.mutation.mutant import ENGINE, Mutant
from tools.mutation.probes import Probes
from yamaa_conformance import protocol
from yamaa_conformance.catalogue.job import Job
from yamaa_conformance.catalogue.loading import load_case
from yamaa_conformance.record import Verdict
from yamaa_conformance.runner.adapters import installed_yamaa
from yamaa_conformance.runner.check_verdicts import demand_of
from yamaa_conformance.runner.client import check_request, run_request
from yamaa_conformance.runner.lane import judge_check, judge_reply
from yamaa_conformance.runner.stage import staged
from yamaa_conformance.runner.steps import take_steps

_LIBRARIES = ["datacompy", "duckdb", "lark", "pandas", "pyarrow.parquet", "pyreadstat"]
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([*_LIBRARIES, "tools.mutation.__main__"])
_MAX_BYTES = 8 << 30
_MAX_WAIT_SECONDS = 600


@dataclass(frozen=True)
class Run:
    """A case at one release."""

    case: str
    folder: Path
    release: str
    key: str
    """A digest of the case's files and the release."""
    cpu_limit: float = 120

    def __str__(self) -> str:
        return f"{self.case} at {self.release}"


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    seconds: float = 0
    marks: str = ""


def run_probed(runs: Sequence[Run], mutants: Sequence[Mutant]) -> Iterator[Outcome]:
    """Yield each run's outcome on the unmutated engine, with the marks of what it reached."""
    return _outcomes(runs, {}, mutants)


def run_mutated(runs: Sequence[Run], mutant: Mutant | None) -> Iterator[Outcome]:
    """Yield each run's outcome, up to the first that is no pass."""
    return _outcomes(runs, {mutant.file: mutant.mutated_source()} if mutant else {}, [])


def _outcomes(
    runs: Sequence[Run], sources: Mapping[str, str], probed: Sequence[Mutant]
) -> Iterator[Outcome]:
    if not runs:
        return
    receiver, sender = _FORKS.Pipe(duplex=False)
    with receiver, tempfile.TemporaryDirectory(prefix="mutant-") as scratch:
        process = _FORKS.Process(target=_work, args=(runs, sources, probed, scratch, sender))
        with sender:
            process.start()
        try:
            for _ in runs:
                yield (outcome := receiver.recv())
                if outcome.verdict is not Verdict.PASS and not probed:
                    break
        except EOFError:  # the engine raised an exception, or ran out of time or memory
            yield Outcome(Verdict.ERROR)
        finally:
            process.kill()
            process.join()


def _work(
    runs: Sequence[Run],
    sources: Mapping[str, str],
    probed: Sequence[Mutant],
    scratch: str,
    sender: Connection,
) -> None:
    tempfile.tempdir = scratch
    os.chdir(scratch)
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_BYTES, _MAX_BYTES))
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    probes = Probes(probed)
    _substitute({**sources, **probes.sources()})
    _limit_time(runs[0])
    adapter = import_module("yamaa_adapters.duckdb.adapter")
    if probed:
        probes.watch_statements()
    for run in runs:
        _limit_time(run)
        start = time.process_time()
        verdict = _verdict(run, adapter, Path(scratch))
        sender.send(Outcome(verdict, time.process_time() - start, probes.take_marks()))


def _limit_time(run: Run) -> None:
    """Let a signal end this process. CPU time does not depend on how busy the machine is."""
    signal.setitimer(signal.ITIMER_PROF, run.cpu_limit)
    signal.alarm(_MAX_WAIT_SECONDS)


def _substitute(sources: Mapping[str, str]) -> None:
    """Give the engine these texts in place of its files, whether it imports or reads them."""
    texts = {ENGINE / file: source for file, source in sources.items()}
    get_code, read_text = SourceFileLoader.get_code, Path.read_text

    def changed_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if text := texts.get(Path(loader.path)):
            return compile(text, loader.path, "exec")
        return get_code(loader, name)

    def changed_text(path: Path, *arguments: str, **options: str) -> str:
        return texts.get(path) or read_text(path, *arguments, **options)

    mock.patch.object(SourceFileLoader, "get_code", changed_code).start()
    mock.patch.object(Path, "read_text", changed_text).start()


def _verdict(run: Run, adapter: ModuleType, scratch: Path) -> Verdict:
    case = load_case(run.case, run.folder).at(run.release)
    with staged(case, scratch, None, installed_yamaa()) as folder:

        def ask(step: Job) -> protocol.RunReply:
            request = run_request(1, folder, step, run.release).model_dump(exclude_none=True)
            return protocol.RUN_REPLY.validate_python({"id": 1, **adapter.run(request)})

        attempt = judge_reply(case, take_steps(case, folder, "duckdb", ask), folder)
    if attempt.verdict is not Verdict.PASS or not demand_of(case):
        return attempt.verdict
    with staged(case, scratch, None, installed_yamaa(), with_data=False) as folder:
        request = check_request(2, folder, run.release).model_dump(exclude_none=True)
        reply = protocol.CHECK_REPLY.validate_python({"id": 2, **adapter.check(request)})
        return judge_check(case, attempt, reply, folder).verdict
