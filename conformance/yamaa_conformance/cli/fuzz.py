"""The `fuzz` command."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from yamaa_conformance.cli import options, running
from yamaa_conformance.curation.fuzz import reporting
from yamaa_conformance.curation.fuzz.campaign import Campaign, open_pool
from yamaa_conformance.curation.fuzz.generation import generate_examples, unpredictable_seed
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.runner.adapters import choose_adapters
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.runner.probing import at_one_release
from yamaa_conformance.support.folders import refuse_foreign_files, require_writable_dir
from yamaa_conformance.support.wording import printable


def fuzz(
    names: options.Adapters = None,
    commands: options.Commands = None,
    batches: options.Batches = None,
    python: options.Python = None,
    release: options.Release = None,
    examples: Annotated[int, typer.Option(metavar="N", min=1, help="Examples to run.")] = 500,
    seed: options.Seed = None,
    shrink_timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="The limit for shrinking one example.")
    ] = 120,
    max_findings: Annotated[
        int, typer.Option(metavar="N", min=1, help="After so many new disagreements, only count.")
    ] = 50,
    timeout: options.Timeout = Timeouts.case,
    startup_timeout: options.StartupTimeout = Timeouts.startup,
    jobs: options.Jobs = options.JOBS,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the findings go.")
    ] = options.REPORTS / "fuzz",
) -> None:
    """Compare two adapters on generated specs, or check one alone.

    They are python and duckdb, unless you name others. Both answer at one release.
    One adapter is checked for properties, such as that renaming a column changes no value.
    The exit status is 1 for a new disagreement or violation.

    Example: yamaa-conformance fuzz --adapter duckdb --command ./my-adapter --examples 2000
    """
    names = names or ([] if commands or batches else ["python", "duckdb"])
    adapters = choose_adapters(names, commands or [], batches or [], python, release)
    if len(adapters) > 2 or len(adapters) < len([*names, *(commands or []), *(batches or [])]):
        raise CannotRun(
            "Give one adapter, or two different ones, by --adapter, --command or --batch."
        )
    require_writable_dir(out)
    refuse_foreign_files(out, {reporting.RECORD: b'"seed":'})
    (out / reporting.RECORD).unlink(missing_ok=True)  # an old record must not pass for a new one
    release, adapters = at_one_release(adapters, startup_timeout)
    seed = unpredictable_seed() if seed is None else seed
    used_names = {path.name for path in out.iterdir()}
    campaign = Campaign(seed, release, shrink_timeout, max_findings, used_names)
    with (
        running.progress("Fuzzing", examples) as (advance, interruption),
        open_pool(adapters, Timeouts(startup_timeout, timeout), jobs, interruption) as pool,
    ):
        generated = islice(generate_examples(seed), examples)
        for trial, findings in pool.map(campaign.examine, generated):
            if name := campaign.count(trial, findings):
                reporting.write_group(out / name, campaign.groups[name], seed)
            advance()

    reporting.write_record(out, campaign, complete=campaign.examples == examples)
    for line in reporting.summary(campaign, out):
        print(printable(line))
    if campaign.examples < examples:
        raise CannotRun(f"Cut short after {campaign.examples} of {examples} examples.")
    if len(adapters) == 1 and not (campaign.datasets or campaign.new):
        raise CannotRun("Too little was checked: the adapter made a dataset from no example.")
    if campaign.not_comparable == examples:
        raise CannotRun("Nothing was compared: an adapter called every example unsupported.")
    raise typer.Exit(1 if campaign.new else 0)
