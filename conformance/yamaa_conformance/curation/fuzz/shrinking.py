"""Shrinks a disagreement to the smallest examples that show it."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from yamaa_conformance.curation.fuzz import reductions
from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.exceptions import NamedException, exception_for
from yamaa_conformance.curation.fuzz.places import Place
from yamaa_conformance.curation.fuzz.trial import Symptom, Trial

Reduction = Callable[[Example], Iterator[Example]]

MAX_TRIALS = 5000
_REDUCTIONS = (
    reductions.with_fewer_parts,
    reductions.with_fewer_rows,
    reductions.with_simpler_expressions,
)


@dataclass(frozen=True)
class Finding:
    trial: Trial
    exception: NamedException | None = None
    is_minimal: bool = True


class _OutOfBudget(Exception):
    """The example has used up its time or its trials."""


class Shrinker:
    """Shrinks one example. A disagreement that outlasts the budget is new, never excepted."""

    def __init__(self, run: Callable[[Example], Trial], seconds: float) -> None:
        self._run, self._deadline = run, time.monotonic() + seconds
        self._trials: dict[str, Trial] = {}
        self._examined: set[str] = set()

    def findings(self, trial: Trial) -> list[Finding]:
        """Return the excepted disagreements, followed by the first new one if there is any."""
        found: list[Finding] = []
        try:
            for finding in self._explain(trial):
                found.append(finding)
                if finding.exception is None:
                    break
        except _OutOfBudget:
            found.append(Finding(self._smallest, is_minimal=False))
        return found

    def _explain(self, trial: Trial) -> Iterator[Finding]:
        """Yield the shrunk disagreement, then any others that it was hiding."""
        self._smallest = trial
        self._examined.add(repr(trial.example))
        self._shrink(trial.symptoms[0], *_REDUCTIONS)
        core = self._smallest.example
        self._shrink(trial.symptoms[0], reductions.with_fewer_fields)
        shrunk = self._smallest
        yield Finding(shrunk, exception_for(shrunk))

        for example in _remainders(trial.example, core):
            self._smallest = trial
            if repr(example) in self._examined:
                continue
            remainder = self._try(example)
            if _is_real_disagreement(remainder) and not _is_refused_alike(remainder, shrunk):
                yield from self._explain(remainder)

    def _shrink(self, symptom: Symptom, *steps: Reduction) -> None:
        before = None
        while before is not self._smallest:
            before = self._smallest
            for reduction in steps:
                self._reduce(symptom, reduction)

    def _reduce(self, symptom: Symptom, reduction: Reduction) -> None:
        """Make one pass. After a success, skip the earlier failures, which tend to fail again."""
        failures, candidates = 0, reduction(self._smallest.example)
        while example := next(candidates, None):
            if symptom in (trial := self._try(example)).symptoms:
                self._smallest, candidates = trial, islice(reduction(example), failures, None)
            else:
                failures += 1

    def _try(self, example: Example) -> Trial:
        key = repr(example)
        if key not in self._trials:
            if len(self._trials) >= MAX_TRIALS or time.monotonic() > self._deadline:
                raise _OutOfBudget
            self._trials[key] = self._run(example)
        return self._trials[key]


def _remainders(whole: Example, core: Example) -> Iterator[Example]:
    """Yield the example without each part, or the rows, that the shrunk `core` needs."""
    named = filter(_is_named, reductions.parts(core))
    yield from filter(None, (reductions.without(whole, place) for place in named))
    tables = {
        name: InputTable(
            table.header, [row for row in whole.tables[name].rows if row not in table.rows]
        )
        for name, table in core.tables.items()
    }
    if any(table.rows for table in core.tables.values()):
        yield replace(core, tables=tables)


def _is_named(place: Place) -> bool:
    """Return False inside a list or `dict`, where each other entry would show the same fault."""
    return int not in map(type, place) and "dict" not in place[:-1]


def _is_real_disagreement(remainder: Trial) -> bool:
    """Ignore two refusals of an invalid spec: removing a part can break it in several ways."""
    phases = {side.rejection and side.rejection.phase for side in remainder.sides}
    is_invalid = "validation" in phases and phases <= {"validation", "planning", "engine"}
    return bool(remainder.symptoms) and not is_invalid


def _is_refused_alike(remainder: Trial, shrunk: Trial) -> bool:
    """Return whether the same excepted rejection remains, and so hides any other fault."""
    return remainder.both_answered and any(
        after.rejection is not None
        and after.rejection.phase == "validation"
        and after.attempt.message
        and (after.rejection, after.attempt.message) == (before.rejection, before.attempt.message)
        for before, after in zip(shrunk.sides, remainder.sides, strict=True)
    )
