"""Runs one example on two adapters, and compares their answers."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Rejection
from yamaa_conformance.catalogue.job import project_job, spec_job
from yamaa_conformance.catalogue.layout import PROJECT, SPEC
from yamaa_conformance.curation.fuzz.example import Example
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.differences import Difference
from yamaa_conformance.record import Verdict
from yamaa_conformance.releases import DEFAULT_RELEASE
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.runner.lane import Attempt, Lane, Timeouts
from yamaa_conformance.runner.verdicts import disagreements
from yamaa_conformance.support.folders import files_under

_DATASET = "a dataset"


@dataclass(frozen=True)
class TrialAnswer:
    name: str
    attempt: Attempt
    release: str = DEFAULT_RELEASE

    @property
    def rejection(self) -> Rejection | None:
        return self.attempt.answer.rejection if self.attempt.answer else None

    @property
    def files(self) -> dict[str, bytes]:
        return self.attempt.answer.files if self.attempt.answer else {}

    @property
    def outcome(self) -> str:
        """The outcome in words: a dataset, the name of a rejection, `error` or `unsupported`."""
        answer = self.attempt.answer
        return str(answer.rejection or _DATASET) if answer else self.attempt.verdict.value


class Symptom(NamedTuple):
    """What must stay the same while an example shrinks, so that it shows the same disagreement."""

    outcomes: tuple[str, ...]
    kind: str = ""
    file: str | None = None
    column: str | None = None


@dataclass(frozen=True)
class Trial:
    """One example, each adapter's answer to it, and the differences between the answers."""

    example: Example
    sides: tuple[TrialAnswer, ...]
    differences: Sequence[Difference]

    @property
    def release(self) -> str:
        """The release at which the first adapter answered."""
        return self.sides[0].release

    @property
    def labels(self) -> tuple[str, ...]:
        """What a report calls each side."""
        return tuple(side.name for side in self.sides)

    @property
    def outcomes(self) -> tuple[str, ...]:
        return tuple(side.outcome for side in self.sides)

    @property
    def symptoms(self) -> list[Symptom]:
        """The distinct ways in which the answers differ. An error counts, even on both sides."""
        if Verdict.ERROR in self.outcomes:
            return [Symptom(self.outcomes)]
        found = (Symptom(self.outcomes, d.kind, d.file, d.column) for d in self.differences)
        return list(dict.fromkeys(found))

    @property
    def both_answered(self) -> bool:
        return all(side.attempt.answer for side in self.sides)

    @property
    def both_produced(self) -> bool:
        return set(self.outcomes) == {_DATASET}

    @property
    def agrees(self) -> bool:
        return self.both_answered and not self.differences


class AdapterPair:
    """Runs examples on one or two adapters, whose processes stay alive. Not thread-safe."""

    def __init__(self, adapters: Sequence[Adapter], timeouts: Timeouts, scratch: Path) -> None:
        self.lanes = [Lane(adapter, (), timeouts, scratch, lambda: None) for adapter in adapters]
        self._scratch = scratch

    def run(self, example: Example) -> Trial:
        with self.answers(example) as (case, sides):
            first, second = (side.attempt.answer for side in sides)
            differences = disagreements(case, first, second) if first and second else []
        return Trial(example, sides, differences)

    @contextmanager
    def answers(self, example: Example) -> Iterator[tuple[Case, tuple[TrialAnswer, ...]]]:
        """Yield the example as a case, with each adapter's answer to it."""
        with tempfile.TemporaryDirectory(dir=self._scratch) as folder:
            case = _as_case(example, Path(folder))
            yield case, tuple(_ask(lane, case) for lane in self.lanes)

    def close(self) -> None:
        for lane in self.lanes:
            lane.close()


def _as_case(example: Example, folder: Path) -> Case:
    """Write the example as a case that expects nothing. Only its answers count, not its verdict."""
    example.write(folder)
    description = example.description
    settings = description.project
    job = project_job(folder / PROJECT, settings) if settings else spec_job(folder / SPEC)
    return Case("example", folder, description, job, tuple(files_under(folder)), {}, {}, None)


def _ask(lane: Lane, case: Case) -> TrialAnswer:
    attempt, hello = lane.attempt(case), lane.hello
    name = lane.adapter.name or (hello.name if hello else " ".join(lane.adapter.arguments))
    if not isinstance(hello, protocol.Ready) or attempt.verdict is Verdict.NOT_RUN:
        cause = hello.unavailable if isinstance(hello, protocol.Unavailable) else attempt.message
        raise CannotRun(f"{name} cannot run here. {cause}")
    if hello.program:
        raise CannotRun(f"{name} runs reference programs, not specs. Choose an engine.")
    return TrialAnswer(name, attempt, lane.release)
