"""`yamaa-conformance certify` and `verify`."""

import platform
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from rich.console import Console

from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.certificate import bundle, declaration, verification
from yamaa_conformance.certificate import fresh as fresh_cases
from yamaa_conformance.certificate.artefact import hash_installed, hash_named
from yamaa_conformance.certificate.statement import DEFAULT_FRESH, MAX_FRESH, Statement
from yamaa_conformance.cli import options, running
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import AdapterEntry
from yamaa_conformance.releases import release_notice
from yamaa_conformance.report.terminal import print_run
from yamaa_conformance.runner import run as runner
from yamaa_conformance.runner.adapters import choose_adapters
from yamaa_conformance.runner.known_failures import read_known_failures
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.runner.probing import probe
from yamaa_conformance.support.folders import require_empty_dir
from yamaa_conformance.support.wording import printable

_FINDINGS_SHOWN = 20
_LONGEST_NAME = 100


def _one_line(text: str | None) -> str | None:
    if text is None:
        return None
    if not 0 < len(line := " ".join(text.split())) <= _LONGEST_NAME:
        raise typer.BadParameter(f"Give 1 to {_LONGEST_NAME} characters.")
    return printable(line)


def _name_option(description: str) -> Any:
    return typer.Option(metavar="NAME", help=description, callback=_one_line)


def certify(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the bundle.")],
    globs: options.Globs = None,
    cases: options.Cases = None,
    profiles: options.Profiles = None,
    rules: options.Rules = None,
    release: options.Release = None,
    names: options.Adapters = None,
    commands: options.Commands = None,
    batches: options.Batches = None,
    python: options.Python = None,
    known_failures: options.KnownFailureFiles = None,
    product: Annotated[str | None, _name_option("The product's name, without its version.")] = None,
    vendor: Annotated[str | None, _name_option("Who makes the product.")] = None,
    artefact: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The product's file or folder, whose hash is stated."),
    ] = None,
    host: Annotated[str | None, _name_option("This machine; by default its host name.")] = None,
    fresh: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            max=MAX_FRESH,
            help=f"Require N newly generated cases for core; by default {DEFAULT_FRESH}, if the "
            "run can meet core. 0 gives a weaker statement.",
        ),
    ] = None,
    seed: options.Seed = None,
    timeout: options.Timeout = Timeouts.case,
    startup_timeout: options.StartupTimeout = Timeouts.startup,
    jobs: options.Jobs = options.JOBS,
) -> None:
    """Run one implementation, and write its conformance statement.

    The exit status is 0 when it meets each --profile (without one, core).

    Example: yamaa-conformance certify --command ./my-adapter --out certificate
    """
    tested_python = python if "python" in (names or []) else None
    adapters = choose_adapters(names or [], commands or [], batches or [], tested_python, release)
    if len(adapters) != 1:
        raise CannotRun(
            "A statement is about one implementation. Give one --adapter, --command or --batch."
        )
    if fresh and profiles and Profile.CORE not in profiles:
        raise CannotRun("Fresh cases count towards core; add --profile core.")
    catalogue = options.open_catalogue(cases)
    if any(map(fresh_cases.is_fresh, catalogue.folders)):
        raise CannotRun(f"{cases}: the area {fresh_cases.AREA} is for generated cases. Rename it.")
    selection = Selection(globs or (), profiles or (), rules or ())
    lists = [read_known_failures(path) for path in known_failures or []]
    hashed = hash_named(artefact, out) if artefact else hash_installed(adapters[0], startup_timeout)
    require_empty_dir(out)
    may_meet_core = catalogue.is_bundled and (not profiles or Profile.CORE in profiles)
    may_have_fresh = may_meet_core if fresh is None else fresh > 0
    hello = probe(adapters[0], startup_timeout) if may_have_fresh else None
    release = adapters[0].judged_at(hello)
    runs_programs = False  # fresh cases have no reference programs
    if fresh is None:
        is_whole = may_meet_core and _selects_all_of_core(catalogue, selection, release)
        runs_programs = is_whole and hello is not None and hello.program is not None
        fresh = DEFAULT_FRESH if is_whole and not runs_programs else 0
    if seed is not None and not fresh:
        raise CannotRun("--seed is for fresh cases; add --fresh N.")
    if python and not (fresh or tested_python):
        raise CannotRun("--python is for the python adapter or for fresh cases; leave it out.")
    # The yamaa under test may be another release, so the suite's own answers where it can.
    supplier_python = None if tested_python and find_spec("yamaa") else python
    supplier = fresh_cases.find_supplier(supplier_python) if fresh else None

    catalogue.select(Selection())  # the statement needs every case, so refuse a malformed one now
    plan = runner.Plan(
        catalogue=catalogue,
        cases=catalogue.select(selection),
        adapters=adapters,
        known_failures=lists,
        timeouts=Timeouts(startup_timeout, timeout),
        jobs=jobs,
    )
    reviewed = declaration.count_reviewed(plan.cases)
    with TemporaryDirectory(prefix="yamaa-") as scratch:
        added = fresh_cases.GeneratedCases()
        if supplier:
            with running.progress("Generating", fresh) as (advance, interruption):
                added = fresh_cases.generate(
                    fresh, seed, release, supplier, Path(scratch), jobs, advance, interruption
                )
        shuffled = replace(plan, cases=added.shuffled_with(plan.cases))
        finished = fresh_cases.sorted_by_case(running.run_with_progress(shuffled))
    [implementation] = finished.record.adapters
    if implementation.unavailable is not None:
        raise CannotRun(f"{implementation.name} cannot run here. {implementation.unavailable}")
    if runs_programs and implementation.program is None:
        raise CannotRun(
            f"{implementation.name} introduced itself as a script adapter, and then as an engine. "
            "Make it give the same hello each time."
        )
    if may_have_fresh and implementation.release != release:
        raise CannotRun(
            f"{implementation.name} started at release {release}, and then at "
            f"{implementation.release}. Make it give the same hello each time, or give --release."
        )
    if implementation.is_stand_in:
        raise CannotRun(
            f"{implementation.name} {implementation.version} is a stand-in for tests, and gets no "
            "statement. Install the real implementation."
        )

    declared = declaration.declare(
        finished.record,
        [*runner.registered_known_failures(catalogue, adapters), *lists],
        product=product,
        vendor=vendor,
        artefact=hashed.artefact if hashed else None,
        host=host or printable(platform.node()),
        reviewed_cases=reviewed,
    )
    claimed, listing = _claimed(implementation, profiles), hashed.listing if hashed else None
    statement, files = bundle.assemble(finished, claimed, catalogue, added, declared, listing)
    bundle.write_bundle(out, files)
    print_run(
        Console(),
        finished.record,
        bundle.PAGE,
        cases=plan.cases,
        may_say_ok=statement.met == claimed,
    )
    if any(fresh_cases.is_fresh(result.case) for result in statement.deviations):
        print(f"To rerun a fresh case, add --cases {out / fresh_cases.AREA}")
    _print_claims(statement)
    if declared.vendor is None:
        print("The statement names no vendor. Give --vendor to name one.")
    if declared.artefact is None:
        print("No artefact was hashed. Give --artefact the product's file or folder.")
    print(f"Statement: {out / bundle.PAGE}")
    earned = set(profiles or [Profile.CORE]) <= set(statement.met)
    raise typer.Exit(running.exit_status(finished.record) or int(not earned))


def verify(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="What `certify` wrote.")],
) -> None:
    """Check that a certificate's evidence supports its statement.

    The hashes are checked, and the stored outputs are judged again. The exit status is 0 for any
    true statement, even one that no profile is met.

    Example: yamaa-conformance verify certificate
    """
    try:
        verified = verification.verify(folder)
    except verification.UnsoundBundle as unsound:
        for finding in unsound.findings[:_FINDINGS_SHOWN]:
            print(printable(finding))
        if (more := len(unsound.findings) - _FINDINGS_SHOWN) > 0:
            print(f"... and {more} more.")
        print(f"NOT VERIFIED: {folder} does not support its statement.")
        raise typer.Exit(1) from None
    print("VERIFIED: the files are intact, and the statement follows from the stored outputs.")
    if not verified.page_checked:
        print(f"An earlier release worded {bundle.PAGE}. Check that it agrees with what follows.")
    statement = verified.statement
    print(*release_notice(statement.release, statement.provisional), sep="\n")
    _print_claims(statement)


def _selects_all_of_core(catalogue: Catalogue, selection: Selection, release: str) -> bool:
    """Return whether the run has every required case of core, without which it cannot meet it."""
    if not (selection.globs or selection.rules):
        return True
    selected = {case.id for case in catalogue.select(selection)}
    core = catalogue.select(Selection(profiles=[Profile.CORE], release=release))
    return all(case.id in selected for case in core if case.description.informative is None)


def _claimed(implementation: AdapterEntry, asked: Sequence[Profile] | None) -> list[Profile]:
    wanted: Sequence[str] = asked or [Profile.CORE.value, *implementation.profiles]
    return [profile for profile in Profile if profile in wanted]


def _print_claims(statement: Statement) -> None:
    if fresh := statement.fresh:
        origin = "the given" if fresh.seed_was_given else "the unpredictable"
        print(f"Fresh cases: {fresh.count}, from {origin} seed {fresh.seed}.")
    name = printable(statement.title)
    release = statement.implementation.release_label
    for claim in statement.claims:
        if claim.met:
            result = f"meets {claim.profile}: all {claim.required} required cases pass at {release}"
        else:
            result = f"does NOT meet {claim.profile}: {'; '.join(claim.obstacles)}"
        print(f"{name} {result}. {claim.protection}")
    claimed = {claim.profile for claim in statement.claims}
    if others := [profile for profile in Profile if profile not in claimed]:
        print(f"Not claimed: {', '.join(others)}.")
