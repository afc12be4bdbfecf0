"""Generates cases for one certificate, so that no implementation can be tuned to them."""

import shutil
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from random import Random

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.layout import DESCRIPTION, EXPECTED
from yamaa_conformance.catalogue.loading import load_case
from yamaa_conformance.certificate.manifest import digest
from yamaa_conformance.certificate.statement import FreshCases
from yamaa_conformance.curation.fuzz.campaign import open_pool
from yamaa_conformance.curation.fuzz.fairness import is_decided, is_fair
from yamaa_conformance.curation.fuzz.generation import generate_examples, unpredictable_seed
from yamaa_conformance.curation.fuzz.trial import AdapterPair, Trial
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.runner.adapters import Adapter, bundled_adapter
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.runner.probing import probe
from yamaa_conformance.runner.recording import Run
from yamaa_conformance.support.folders import Files, files_under, write_files

AREA = "fresh/"
_MAX_TRIES_PER_CASE = 20
_FIX = "Give --python an interpreter that has yamaa 0.6.2, or --fresh 0 for a weaker statement."


@dataclass(frozen=True)
class Supplier:
    """The yamaa that answers the fresh cases, together with the suite's own engine."""

    adapter: Adapter
    release: str


@dataclass(frozen=True)
class GeneratedCases:
    declared: FreshCases | None = None
    cases: Sequence[Case] = ()
    files: Files = field(default_factory=dict)

    def shuffled_with(self, catalogue: Sequence[Case]) -> list[Case]:
        """Return all cases, shuffled if any is fresh: one that broke a known order would show."""
        cases = [*catalogue, *self.cases]
        if self.declared:
            Random(self.declared.seed).shuffle(cases)
        return cases


def ids(count: int) -> list[str]:
    return [f"{AREA}{number:04}" for number in range(1, count + 1)]


def is_fresh(path: str) -> bool:
    return path.startswith(AREA)


def find_supplier(python: str | None) -> Supplier:
    """Return the yamaa that this interpreter has, or raise if it has none."""
    adapter = bundled_adapter("python", python)
    if not isinstance(hello := probe(adapter, Timeouts.startup), protocol.Ready):
        raise CannotRun(f"Fresh cases need yamaa, on Python 3.12 or later. {_FIX}")
    return Supplier(adapter, adapter.judged_at(hello))


def generate(
    count: int,
    given_seed: int | None,
    release: str,
    supplier: Supplier,
    folder: Path,
    jobs: int,
    on_case: Callable[[], None],
    interruption: threading.Event,
) -> GeneratedCases:
    """Return the seed's first fair examples as cases.

    The suite's engine answers at `release`, and yamaa at its own. Where those differ, the two agree
    only on what did not change between them, so no case demands another release's behaviour.

    Only their specs and inputs stay under `folder`. An adapter could read any file, so the answers
    and the seed are kept in memory.
    """
    engines = [supplier.adapter, replace(bundled_adapter("duckdb", None), release=release)]
    cases = []
    seed = unpredictable_seed() if given_seed is None else given_seed
    examples = islice(filter(is_decided, generate_examples(seed)), count * _MAX_TRIES_PER_CASE)
    with open_pool(engines, Timeouts(), jobs, interruption) as pool:
        fair = filter(is_fair, pool.map(AdapterPair.run, examples))
        for case_id, trial in zip(ids(count), fair, strict=False):
            _write_case(folder / case_id, trial, seed, release)
            cases.append(load_case(case_id, (folder / case_id).resolve()))
            on_case()
    if interruption.is_set():
        raise CannotRun("Interrupted while generating fresh cases. Nothing was written.")
    if len(cases) < count:
        raise CannotRun(
            f"python and duckdb agreed on only {len(cases)} of {count} fresh cases. "
            f"See why with: yamaa-conformance fuzz --seed {seed} --release {release}\n{_FIX}"
        )
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(folder)}
    for case in cases:
        shutil.rmtree(case.folder / EXPECTED)
        (case.folder / DESCRIPTION).unlink()
    declared = FreshCases(
        count=count,
        seed=seed,
        seed_was_given=given_seed is not None,
        digest=digest(files),
        yamaa_release=supplier.release,
    )
    return GeneratedCases(declared, cases, files)


def sorted_by_case(run: Run) -> Run:
    """Return the run with its cases sorted by id, as in any other record."""
    cases = tuple(sorted(run.record.cases, key=lambda entry: entry.id))
    results = tuple(sorted(run.record.results, key=lambda result: result.case))
    return replace(run, record=run.record.model_copy(update={"cases": cases, "results": results}))


def _write_case(folder: Path, trial: Trial, seed: int, release: str) -> None:
    trial.example.write_case(
        folder,
        title=f"Generated from seed {seed}",
        releases=f"=={release}",
        expected_from="engine",
        explanation="The adapters python and duckdb both gave the expected result.",
    )
    write_files(folder / EXPECTED, trial.sides[0].files)
