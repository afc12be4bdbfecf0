"""`yamaa-conformance qc`. What needs Arrow is imported on use."""

import threading
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from yamaa_conformance.cli import compare, options
from yamaa_conformance.datasets.options import options_by_side
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import release_notice, release_of
from yamaa_conformance.report.summary import version_caveat
from yamaa_conformance.runner.adapters import choose_adapters, installed_yamaa
from yamaa_conformance.runner.probing import at_one_release
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.study.instructions import read_instructions
from yamaa_conformance.study.qc.derivation import STARTUP_SECONDS, Derivation
from yamaa_conformance.study.qc.programs import ProgramRun, Programs, read_programs
from yamaa_conformance.study.qc.scratch import check_keep, keep_outputs, scratch_folder
from yamaa_conformance.study.qc.study import read_study
from yamaa_conformance.study.qc.study_section import read_sections
from yamaa_conformance.study.qc.traces import add_derivations, add_programs, add_runs, add_study

_ENGINES = ("python", "duckdb")


def qc(
    spec: Annotated[Path, typer.Argument(metavar="SPEC", help="A yamaa spec, or a project file.")],
    section: Annotated[
        str | None, typer.Option(metavar="NAME", help="For a project: only sdtm, adam or send.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="DOMAIN", help="For a project: only this spec.")
    ] = None,
    no_submission: Annotated[
        bool, typer.Option("--no-submission", help="For a project: compose no submission.")
    ] = False,
    against: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The production dataset, or their folder.")
    ] = None,
    program_files: Annotated[
        list[Path] | None,
        typer.Option("--program", metavar="FILE", help="Also run your own .R, .py or .sas."),
    ] = None,
    helpers: Annotated[
        list[Path] | None,
        typer.Option("--helper", metavar="PATH", help="Give programs this file or folder too."),
    ] = None,
    interpreters: Annotated[
        list[str] | None,
        typer.Option("--interpreter", metavar="LANG=PATH", help="For programs: r, python or sas."),
    ] = None,
    adapters: options.Adapters = None,
    commands: options.Commands = None,
    batches: options.Batches = None,
    python: options.Python = None,
    release: options.Release = None,
    keys: compare.Keys = None,
    tolerance: compare.Tolerance = None,
    relative_tolerance: compare.RelativeTolerance = None,
    waivers: compare.Waivers = None,
    rename: compare.Rename = None,
    columns: compare.Columns = None,
    datasets: compare.Datasets = None,
    ignore_attributes: compare.IgnoreAttributes = False,
    ignore_name_case: compare.IgnoreNameCase = False,
    ignore_column_order: compare.IgnoreColumnOrder = False,
    ignore_value_case: compare.IgnoreValueCase = False,
    ignore_outer_blanks: compare.IgnoreOuterBlanks = False,
    separators: compare.Separators = None,
    encodings: compare.Encodings = None,
    missing: compare.Missing = None,
    decimals: compare.Decimals = None,
    date_formats: compare.DateFormats = None,
    form: compare.Format = None,
    out: compare.Out = None,
    keep: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep outputs and logs in a new folder.")
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", min=0.001, max=1e6, help="For one engine or program."),
    ] = None,
) -> None:
    """Check a spec on two engines, against your own programs and production.

    The engines are python and duckdb, unless you name others. All answer at one release, by default
    that of your yamaa. The study is only read.

    Example: yamaa-conformance qc adam/adsl.yaml --against prod/adsl.xpt --out adsl.html
    """
    evidence = compare.start_evidence(form, out)
    from yamaa_conformance.study.files import check_instructions_applied
    from yamaa_conformance.study.qc import verdict
    from yamaa_conformance.study.qc.checking import Observer, check, check_submission
    from yamaa_conformance.study.qc.production import Production, check_tolerances, find_production
    from yamaa_conformance.study.qc.stand_ins import find_stand_ins
    from yamaa_conformance.study.qc.terms import Terms
    from yamaa_conformance.study.waivers import read_waivers

    names = adapters or ([] if commands or batches else _ENGINES)
    engines = choose_adapters(names, commands or [], batches or [], python, release)
    has_others = bool(against or program_files)
    if len(engines) < 2 and not has_others:
        raise CannotRun(
            "One result cannot be compared. Add another --adapter, a --program, or --against."
        )
    reading = [each or [] for each in (separators, encodings, missing, decimals, date_formats)]
    instructions = read_instructions(
        keys=keys,
        tolerance=tolerance,
        relative_tolerance=relative_tolerance,
        rename=rename,
        columns=columns,
        datasets=datasets,
        ignore_formatting=True,
        ignore_attributes=ignore_attributes,
        ignore_name_case=ignore_name_case,
        ignore_column_order=ignore_column_order,
        ignore_value_case=ignore_value_case,
        ignore_outer_blanks=ignore_outer_blanks,
    )
    if (keys or instructions.is_lenient or waivers or any(reading)) and not has_others:
        raise CannotRun(
            "Engines must write the same bytes. Tolerances, waivers and the options for reading "
            "or comparing other files need --against or --program."
        )
    if (helpers or interpreters) and not program_files:
        raise CannotRun("--helper and --interpreter are for programs. Add --program.")
    with scratch_folder():  # for its handling of an interruption
        release, engines = at_one_release(engines, STARTUP_SECONDS, release_of(installed_yamaa()))
    study = read_study(spec, release, section, name)
    sections = []
    if study.project and name is None and len(engines) > 1 and not no_submission:
        sections = read_sections(study.project, study.specs, section)
    if out and study.owns(out):
        raise CannotRun(f"--out {out} could overwrite a file of the study. Name another file.")
    left_out = instructions.left_out(each.dataset for each in study.specs)
    check_tolerances(instructions.policy, study.specs)
    accepted = read_waivers(waivers) if waivers else []
    terms = Terms(options_by_side(*reading)[1], instructions, accepted)
    production, theirs, inputs = None, [], [waivers]
    if against:
        production = Production(*find_production(against, study.specs), terms)
        find_stand_ins(study.specs, against)
        theirs = [file for formats in production.files.values() for file in formats]
        inputs += [*production.others, *theirs]
        inputs += [file for each in study.specs for file in each.stand_ins.values()]
    programs = None
    if program_files:
        each = read_programs(program_files, helpers or [], interpreters or [], study, theirs)
        programs = Programs(each, terms.for_programs(reading))
        inputs += [file for one in each for file in (one.path, *one.files.helpers.values())]
    form = compare.choose_form(form, out, inputs)
    if keep:
        check_keep(keep)
    add_study(evidence, study)
    add_programs(evidence, programs.each if programs else [])
    evidence.add_files("production", theirs)
    evidence.add_files("waivers", [waivers])

    log = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    with scratch_folder() as scratch, _spinner(log) as spinner:
        task = spinner.add_task("Starting")

        def account(name: str, derivation: Derivation, seconds: float) -> None:
            subject = f"{name}, " if study.project else ""
            log.print(_printable(subject + _account(derivation, seconds)))

        def ran(run: ProgramRun, seconds: float) -> None:
            files = ", ".join(file.name for file in run.datasets)
            log.print(_printable(run.failure or f"{run.source}: wrote {files} in {seconds:.1f} s"))

        observer = Observer(lambda text: spinner.update(task, description=text), account, ran)
        limit = timeout or threading.TIMEOUT_MAX
        results = list(check(study, engines, production, programs, scratch, limit, observer))
        results += [
            check_submission(study, each, results, engines, scratch, limit, observer)
            for each in sections
        ]
        add_derivations(evidence, (one for result in results for one in result.derivations))
        add_runs(evidence, results[0].runs)
        if keep:
            keep_outputs([result.derivations for result in results], results[0].runs, keep)

    if has_others and all(result.produced for result in results):
        compared = [one for r in results for one in (*r.against_production, *r.of_programs)]
        check_instructions_applied(compared, instructions)
    versions = {one.adapter: one.version for result in results for one in result.derivations}
    caveats = (line for each in versions.items() for line in version_caveat(*each, release))
    for line in [*release_notice(release, is_provisional(release)), *caveats]:
        log.print(_printable(line))

    # A report is replaced even when nothing was derived: an old one might still say MATCH.
    if out or form is not compare.ReportFormat.TEXT or programs or any(r.produced for r in results):
        findings = [one for result in results for one in result.findings]
        parity = results[0].parity
        compare.report(findings, evidence, form, out, left_out=left_out, parity=parity, is_qc=True)
    lines = [f"{r.spec.name}: {verdict.summary_line(r)}" for r in results if study.project]
    if production and production.others and len(study.specs) > 1:
        passed_over = (str(file.relative_to(against or "")) for file in production.others)
        lines.append(f"Not compared, as no selected spec derives them: {', '.join(passed_over)}")
    status, last_line = verdict.conclude(study, results, against)
    for line in [*lines, last_line]:
        typer.echo(
            _printable(line), err=status == 2 or not (out or form is compare.ReportFormat.TEXT)
        )
    raise typer.Exit(status)


def _spinner(log: Console) -> Progress:
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    return Progress(*columns, console=log, transient=True, disable=not log.is_terminal)


def _account(derivation: Derivation, seconds: float) -> str:
    if derivation.dataset:
        return f"{derivation.engine}: derived {derivation.dataset.name} in {seconds:.1f} s"
    if derivation.submission:
        return f"{derivation.engine}: wrote {', '.join(derivation.submission)} in {seconds:.1f} s"
    return derivation.failure


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
