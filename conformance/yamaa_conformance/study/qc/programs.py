"""Reads the user's own programs from the command line, and runs each through its adapter."""

import filecmp
import os
import shutil
import tempfile
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from yamaa_conformance import protocol
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.runner.adapters import launch_command
from yamaa_conformance.runner.client import greet, send
from yamaa_conformance.runner.process import AdapterFault, Process
from yamaa_conformance.study.qc.derivation import STARTUP_SECONDS
from yamaa_conformance.study.qc.program_files import OUTPUT, ProgramFiles, find_files, stage
from yamaa_conformance.study.qc.study import Study
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.qc.terms import Terms

_LANGUAGES = {".r": "r", ".py": "python", ".sas": "sas"}
_ADVICE = {"unsupported": " To run it on SAS, give --interpreter sas=PATH."}


@dataclass(frozen=True)
class Program:
    name: str
    """The file's name, or its path as given if another program has the same name."""
    path: Path
    command: tuple[str, ...]
    """The command that starts the program's adapter."""
    files: ProgramFiles


@dataclass(frozen=True)
class Programs:
    each: Sequence[Program]
    terms: Terms


@dataclass(frozen=True)
class ProgramRun:
    program: Program
    runtime: str = ""
    """What ran it, such as `Python 3.12.1`."""
    packages: Mapping[str, str] = field(default_factory=dict)
    datasets: Sequence[Path] = ()
    """Its dataset, in each format that it wrote."""
    failure: str | None = None
    warnings: Sequence[str] = ()
    log: str = ""

    @property
    def source(self) -> str:
        return f"{self.program.name} ({self.runtime})" if self.runtime else self.program.name


def read_programs(
    paths: Sequence[Path],
    helpers: Sequence[Path],
    interpreters: Sequence[str],
    study: Study,
    production: Collection[Path],
) -> list[Program]:
    spec, *others = study.specs
    if others:
        names = ", ".join(each.name for each in study.specs)
        raise CannotRun(f"A program derives one dataset. Select it with --name, from {names}.")
    for path in helpers:
        if not path.exists():
            raise CannotRun(f"--helper {path} does not exist. Check the path.")
    answers = [file for file in (*production, *spec.outline.writes) if file.is_file()]
    for name, file in {**spec.outline.inputs, **spec.stand_ins}.items():
        if file.exists() and any(map(file.samefile, answers)):
            raise CannotRun(
                f"The input {name} is {file}, the dataset that a program must derive. "
                "Give the spec another input, or leave out --program."
            )
    executables, named = _read_interpreters(interpreters), [*map(_absolute, helpers)]
    programs = []
    for path, given in {_absolute(each): each for each in paths}.items():
        if not path.is_file():
            raise CannotRun(f"--program {given} is not a file. Check the path.")
        if not (language := _LANGUAGES.get(path.suffix.lower())):
            raise CannotRun(f"--program {given} is in no known language. Name a .R, .py or .sas.")
        has_namesake = any(p.name == path.name and _absolute(p) != path for p in paths)
        command = (*launch_command("scripts.own", None), language, *executables.get(language, ()))
        files = find_files(path, named)
        _check_unseen(given, files, spec, answers)
        programs.append(Program(str(given) if has_namesake else path.name, path, command, files))
    return programs


def _check_unseen(
    program: Path, files: ProgramFiles, spec: StudySpec, answers: Collection[Path]
) -> None:
    """Refuse a helper or an absolute path that has the name or the bytes of the spec's dataset."""
    reachable = {*files.helpers.values(), *files.outside} - {*spec.outline.inputs.values()}
    for file in filter(Path.is_file, sorted(reachable)):
        if spec.is_name_of(file) or any(filecmp.cmp(file, a, shallow=False) for a in answers):
            raise CannotRun(
                f"{program} may not use {file}, which holds the dataset that it must derive. "
                f"Remove that path from the program or from --helper, and write into {OUTPUT}/."
            )


def run_program(
    program: Program, spec: StudySpec, shared: Mapping[Path, Path], results: Path, timeout: float
) -> ProgramRun:
    """Run the program in a folder that is then removed, and move its dataset into `results`."""
    inputs = {
        Path(os.path.relpath(file, spec.path.parent)): (
            shared[spec.fresh_inputs[name]] if name in spec.stand_ins else file
        )
        for name, file in spec.outline.inputs.items()
    }
    files = program.files.helpers | inputs | {Path(program.path.name): program.path}
    with tempfile.TemporaryDirectory(prefix="yamaa-program-", ignore_cleanup_errors=True) as temp:
        root = Path(temp).resolve() / "study"
        folder = stage(files, spec.path.parent, root)
        before = _files_in(root)
        run = _ask(program, folder, root.parent, timeout)
        written = sorted(_files_in(root) - before)
        # A link does not count, as it may lead to production.
        delivered = (file for file in written if file.resolve() == folder / OUTPUT / file.name)
        datasets = [file for file in delivered if spec.is_name_of(file)]
        if not run.failure and not datasets:
            run = replace(run, failure=_wrong_file(program, spec, written, folder))
        if run.failure:
            failure = run.failure.replace(str(folder), ".") + _left_out(program, spec, run.log)
            return replace(run, failure=failure)
        results.mkdir()
        return replace(run, datasets=[Path(shutil.move(file, results)) for file in datasets])


def _ask(program: Program, folder: Path, scratch: Path, timeout: float) -> ProgramRun:
    run, name = ProgramRun(program), program.path.name
    request = protocol.RunRequest(op="run", id=1, dir=str(folder), spec=name, program=name)
    with closing(Process(program.command, scratch)) as process:
        try:
            hello = greet(process, STARTUP_SECONDS)
            if isinstance(hello, protocol.Unavailable):
                return replace(run, failure=f"{program.name} was not run. {hello.unavailable}")
            run = replace(run, runtime=hello.version.removeprefix("on "))
            reply = send(process, request, timeout)
        except AdapterFault as fault:
            run = replace(run, failure=f"{program.name} {fault}.")
            process.kill()
        else:
            run = replace(run, packages=reply.runtime, warnings=reply.warnings)
            if not isinstance(reply, protocol.Produced):
                advice = _ADVICE.get(reply.outcome, "")
                run = replace(
                    run, failure=f"{run.source}: {reply.outcome}: {reply.message}{advice}"
                )
        log = process.take_log().decode(errors="replace")
    warnings = [
        *(f"It names {path}, outside its scratch folder." for path in program.files.outside),
        *(warning.replace(str(folder), ".") for warning in run.warnings),
    ]
    return replace(run, log=log.replace(str(folder), "."), warnings=warnings)


def _files_in(folder: Path) -> set[Path]:
    return {Path(parent, name) for parent, _, names in os.walk(folder) for name in names}


def _wrong_file(program: Program, spec: StudySpec, written: Sequence[Path], folder: Path) -> str:
    names = [
        os.path.relpath(file, folder) + (" (a link)" if file.is_symlink() else "")
        for file in written
        if file.suffix not in (".pyc", ".log", ".lst")
    ]
    return (
        f"{program.name} wrote {', '.join(names[:10]) or 'no file'}, but must write "
        f"{OUTPUT}/{spec.dataset}.csv, or that name in another format that `compare` reads."
    )


def _left_out(program: Program, spec: StudySpec, log: str) -> str:
    """Return advice on the files that the program names but did not get, if its log names them."""
    files = (file for file in program.files.left_out if file not in spec.outline.inputs.values())
    if names := [os.path.relpath(file) for file in files if file.name in log]:
        return (
            f" It does not get {', '.join(names[:10])}. Add a lookup table with --helper; "
            "production and saved outputs stay unseen."
        )
    return ""


def _read_interpreters(texts: Sequence[str]) -> dict[str, tuple[str]]:
    executables = {}
    for text in texts:
        language, _, path = text.partition("=")
        if language.lower() not in _LANGUAGES.values() or not path:
            raise CannotRun(f"--interpreter {text}: write r=PATH, python=PATH or sas=PATH.")
        if not (found := shutil.which(os.path.expanduser(path))):
            raise CannotRun(f"--interpreter {text} names no executable file. Check its path.")
        executables[language.lower()] = (os.path.abspath(found),)
    return executables


def _absolute(path: Path) -> Path:
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name
