"""Runs qc: derives each spec on every engine, and compares the results before the next spec.

If one spec reads another's dataset, all engines read the file of the first engine that derived it.
So a difference shows only in the spec that causes it, and a spec can be checked on two engines even
if only one could derive its producer.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.selection import unmatched
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.study.comparison import check_patterns
from yamaa_conformance.study.instructions import Instructions
from yamaa_conformance.study.qc.against_production import against_production, as_specified
from yamaa_conformance.study.qc.between_engines import between_engines
from yamaa_conformance.study.qc.derivation import Derivation, derive, display_name
from yamaa_conformance.study.qc.engine_folder import EngineFolder
from yamaa_conformance.study.qc.parity import Parity
from yamaa_conformance.study.qc.production import Production
from yamaa_conformance.study.qc.programs import ProgramRun, Programs, run_program
from yamaa_conformance.study.qc.stand_ins import write_stand_ins
from yamaa_conformance.study.qc.study import Study
from yamaa_conformance.study.qc.study_section import StudySection
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.qc.submission_folder import SubmissionFolder
from yamaa_conformance.study.qc.submissions import between_submissions, compose
from yamaa_conformance.study.qc.verdict import SpecResult


@dataclass(frozen=True)
class Observer:
    """Callbacks that report the progress of a run."""

    begin: Callable[[str], None]
    """Called with a description of each step."""
    derived: Callable[[str, Derivation, float], None]
    """Called with the name of a spec or a submission, an engine's answer, and its duration."""
    ran: Callable[[ProgramRun, float], None]
    """Called with a program's result and its duration."""


def check(
    study: Study,
    engines: Sequence[Adapter],
    production: Production | None,
    programs: Programs | None,
    scratch: Path,
    timeout: float,
    observer: Observer,
) -> Iterator[SpecResult]:
    """Derive and compare each spec of the study, and yield its result."""
    if others := production or programs:
        _check_columns(others.terms.instructions, study.specs, production, programs)
    shared = shared_datasets(study, scratch)
    places = [
        EngineFolder(study, scratch / f"run{number:03}", shared, engine.judged_at(None))
        for number, engine in enumerate(engines)
    ]
    names = {spec.path: spec.name for spec in study.specs}
    waivers = production.terms.waivers if production else ()
    for spec in study.specs:
        if production:
            write_stand_ins(spec, shared, production.terms.options)
        if lacking := [names[p] for p in spec.fresh_inputs.values() if not shared[p].exists()]:
            yield SpecResult(spec, [], waivers, blocked_by=lacking[0])
            continue
        observer.begin(f"Reading production's {spec.name}")
        theirs = production.read(spec) if production else {}
        for error in theirs.values():
            if isinstance(error, CannotRun) and len(study.specs) == 1:
                raise error  # before any time goes into deriving
        runs = []
        for number, program in enumerate(programs.each if programs else ()):
            observer.begin(f"Running {program.name}")  # first, while no engine's output exists
            start = time.monotonic()
            runs.append(run_program(program, spec, shared, scratch / f"program{number}", timeout))
            observer.ran(runs[-1], time.monotonic() - start)
        derivations = []
        for engine, place in zip(engines, places, strict=True):
            observer.begin(f"Deriving {spec.name} on {display_name(engine)}")
            start = time.monotonic()
            derivations.append(derive(spec, engine, place, timeout))
            observer.derived(spec.name, derivations[-1], time.monotonic() - start)
        first = next((one.dataset for one in derivations if one.dataset), None)
        if first and spec.path in shared:
            shared[spec.path].hardlink_to(first)

        observer.begin(f"Comparing {spec.name}")
        between, distinct = between_engines(spec, derivations)
        ours = [as_specified(table, spec) for table in distinct]
        against = against_production(spec, ours, theirs, production.terms) if production else []
        parity = None
        if programs:
            parity = Parity(spec, next(iter(ours), None), theirs, programs.terms)
            parity.add_engines(derivations, between, against)
            for run in runs:
                parity.add_program(run)
        if findings := against or between or (parity and parity.findings):
            findings[0] = replace(findings[0], warnings=_warnings(derivations))
        of_programs, rows = (parity.findings, parity.rows) if parity else ([], [])
        yield SpecResult(
            spec, derivations, waivers, between, against, None, runs, of_programs, rows
        )


def check_submission(
    study: Study,
    section: StudySection,
    results: Sequence[SpecResult],
    engines: Sequence[Adapter],
    scratch: Path,
    timeout: float,
    observer: Observer,
) -> SpecResult:
    """Compose the section on every engine, from the datasets that `check` has derived."""
    derived = [(r.spec, one) for r in results for one in r.derivations if one.produced]
    firsts = {s.name: next((one for of, one in derived if of is s), None) for s in section.specs}
    if lacking := [name for name, first in firsts.items() if not first]:
        return SpecResult(section, [], (), blocked_by=lacking[0])
    shared, answers = shared_datasets(study, scratch), []
    for number, engine in enumerate(engines):
        observer.begin(f"Composing {section.name} on {display_name(engine)}")
        folder = scratch / f"{section.key}{number:03}"
        place = SubmissionFolder(study, section, folder, shared, engine.judged_at(None))
        for spec in section.specs:
            first = firsts[spec.name]
            assert first
            place.add_outputs(spec, [first.dataset, first.report])
        start = time.monotonic()
        answers.append(compose(section, engine, place, timeout))
        observer.derived(section.name, answers[-1], time.monotonic() - start)
    observer.begin(f"Comparing {section.name}")
    return SpecResult(section, answers, (), between_submissions(section, answers))


def _check_columns(
    instructions: Instructions,
    specs: Sequence[StudySpec],
    production: Production | None,
    programs: Programs | None,
) -> None:
    """Refuse a misspelt name in --columns before any engine or program has run."""
    for dataset, columns in {"": instructions.policy.columns, **instructions.columns}.items():
        own = [spec for spec in specs if dataset in ("", spec.dataset.lower())]
        names = [name for spec in own for name in spec.outline.columns]
        # A dropped column may be one that only a program writes, so it is checked after the run.
        unknown = unmatched(columns.wanted if programs else columns.patterns, names)
        if not unknown or not all(spec.outline.columns for spec in own):
            continue
        tables = (table for spec in own if production for table in production.read(spec).values())
        for table in tables:
            if isinstance(table, CannotRun):
                return  # the column may be in this file, whose own error is reported later
            names += table.names
        check_patterns(unknown, list(dict.fromkeys(names)), dataset)


def _warnings(derivations: Sequence[Derivation]) -> list[str]:
    """Return the violated warnings in the first run report. A spec with warnings always has one."""
    path = next((one.report for one in derivations if one.dataset and one.report), None)
    if not path:
        return []
    report = read_dataset(path, ReadOptions(as_written=True))
    rows = (defaultdict(str, zip(report.names, row, strict=True)) for row in report.rows())
    return [
        f"{row['SPEC_PATH']} is violated by {row['COUNT']} of {row['TOTAL']}: {row['KEYS']}"
        for row in rows
        if (row["SEVERITY"], row["OUTCOME"]) == ("warning", "violated")
    ]


def shared_datasets(study: Study, scratch: Path) -> dict[Path, Path]:
    """Return, for each producer's spec, the path at which its consumers will find its dataset."""
    needed = {
        producer: spec.outline.inputs[name].name
        for spec in study.specs
        for name, producer in spec.fresh_inputs.items()
    }
    return {path: scratch / f"held{at}-{name}" for at, (path, name) in enumerate(needed.items())}
