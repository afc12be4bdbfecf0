"""Tries a sample of mutants and prints the score. Exits with 1 if a survivor has no label."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from tools.mutation.labels import LABELS, read_labels
from tools.mutation.mutant import Mutant, digest, read_source
from tools.mutation.population import all_mutants, draw, engine_files
from tools.mutation.traces import Traces
from tools.mutation.trial import Result, Trial
from yamaa_conformance.catalogue.selection import BUNDLED, Catalogue, Selection
from yamaa_conformance.errors import CannotRun

_STATE = Path(__file__).parents[2] / ".mutation"
_RUNS_IF_LABELLED = 20


def main(
    ids: Annotated[list[str] | None, typer.Argument(help="Mutants to try, not a sample.")] = None,
    seed: Annotated[int, typer.Option(help="Decides the sample.")] = 1,
    count: Annotated[int, typer.Option(min=1, help="The size of the sample.")] = 200,
    limit: Annotated[int | None, typer.Option(min=0, help="Most runs for one mutant.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Mutants to try at once.")] = 1,
    cases: Annotated[Path, typer.Option(help="Another folder of cases.")] = BUNDLED,
    state: Annotated[Path, typer.Option(help="The folder of traces and results.")] = _STATE,
) -> None:
    population, labels = {mutant.id: mutant for mutant in all_mutants()}, read_labels()
    if unknown := set(ids or []) - population.keys():
        raise typer.BadParameter(f"No mutant has the id {min(unknown)}. Its line may have changed.")
    for stale in sorted(labels.keys() - population.keys()):
        print(f"The line of {stale} has changed. Remove its label from {LABELS.name}.")
    mutants = list(population.values())
    sample = [population[each] for each in ids] if ids else draw(mutants, seed, count)
    trial = _prepare(mutants, cases, state, jobs)

    def attempt(mutant: Mutant) -> Result:
        if mutant.id not in labels:
            return trial.result(mutant, limit)
        result = trial.result(mutant, _RUNS_IF_LABELLED)
        if result.status == "survived":
            return Result(*labels[mutant.id])
        return Result(result.status, f"{result.detail}; remove its label, which is wrong")

    tally: Counter[str] = Counter()
    with ThreadPoolExecutor(jobs) as pool:
        for mutant, result in zip(sample, pool.map(attempt, sample), strict=True):
            tally[result.status] += 1
            print(f"{result.status:11}{mutant}  # {result.detail}", flush=True)
    print(f"\n{len(sample)} of {len(mutants)} mutants. {_score(tally)}")
    raise typer.Exit(1 if tally["survived"] else 0)


def _prepare(mutants: list[Mutant], cases: Path, state: Path, jobs: int) -> Trial:
    try:
        catalogue = Catalogue(cases).select(Selection())
        state.mkdir(parents=True, exist_ok=True)
    except (CannotRun, OSError) as error:
        raise typer.BadParameter(str(error)) from None
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads would use the workers' CPU time
    engine = digest(*map(read_source, engine_files()))
    traces = Traces(catalogue, mutants, state / "traces.jsonl", engine)
    traces.complete(jobs)
    return Trial(traces, state / f"results-{engine}.jsonl")


def _score(tally: Counter[str]) -> str:
    caught, distinct = tally["caught"] + tally["crashed"], tally.total() - tally["equivalent"]
    return (
        f"Caught: {caught} of the {distinct} that are not equivalent, "
        f"{tally['crashed']} of them by a crash or time-out. "
        f"Not caught: {tally['undecided']} undecided, {tally['survived']} without a label."
    )


if __name__ == "__main__":
    typer.run(main)
