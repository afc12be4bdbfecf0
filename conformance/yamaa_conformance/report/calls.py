"""Writes the code that a user types to run a case in R, in Python and on the DuckDB engine."""

import json
import shlex
from collections.abc import Iterator

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.job import Job
from yamaa_conformance.protocol import ProjectCall
from yamaa_conformance.releases import DEFAULT_RELEASE
from yamaa_conformance.report.listings import relative_name


def calls(case: Case, release: str | None = None, *, saves: bool = False) -> dict[str, str]:
    """Return the code for R, Python and DuckDB. It ends by showing issues or data, or saving.

    With `saves`, a dataset is written to its file instead of being shown.
    """
    if case.problem:
        return {}
    r = _program(case, "r", "yamaa_", "$", saves)
    python = _program(case, "python", "yamaa.", ".", saves)
    release, steps = release or case.description.first_release, case.job.steps_for(None)
    commands = (line for step in steps for line in _commands(case, step, release))
    return {
        "R": "\n".join([*_r_bodies(case), "library(yamaa)", r]),
        "Python": "\n".join([*_python_bodies(case), "import yamaa", python]),
        "DuckDB": "\n".join(commands),
    }


def _r_bodies(case: Case) -> Iterator[str]:
    """Yield the code that installs the packages with a project's function bodies."""
    for description in sorted(case.folder.glob("r/*/DESCRIPTION")) if case.project else ():
        package = _literal(f"r/{description.parent.name}")
        yield f'install.packages({package}, repos = NULL, type = "source")'


def _python_bodies(case: Case) -> list[str]:
    has_bodies = case.project and (case.folder / "python").is_dir()
    return ["import sys", 'sys.path.insert(0, "python")'] if has_bodies else []


def _program(case: Case, host: str, package: str, dot: str, saves: bool) -> str:
    """Return the code for R or Python, which differ only in `package` and `dot`."""
    steps = case.job.steps_for(host)
    *earlier, last = (dot.join(run) for step in steps for run in _runs(case, step, package))
    is_one_spec = steps[-1].project is None or steps[-1].project.name is not None
    part = "issues" if case.rejection else "output" if is_one_spec and not saves else "save()"
    return "\n".join([*(f"{run}{dot}save()" for run in earlier), f"{last}{dot}{part}"])


def _runs(case: Case, step: Job, package: str) -> Iterator[list[str]]:
    """Yield each chain of calls that gives a result to save."""
    entry, call = _literal(relative_name(case, step.entry)), step.project
    if call is None:
        yield [f"{package}spec({entry})", "run()"]
    elif call.name is not None:
        yield [f"{package}project({entry})", f"spec({_literal(call.name)})", "run()"]
    else:
        for verb in call.steps:
            arguments = (f"{name}={_literal(text)}" for name, text in _options(call, verb).items())
            yield [f"{package}project({entry})", f"{verb}({', '.join(arguments)})"]


def _commands(case: Case, step: Job, release: str) -> Iterator[str]:
    call = step.project or ProjectCall()
    for verb in call.steps:
        options = _options(call, verb) | (
            {} if release == DEFAULT_RELEASE else {"release": release}
        )
        words = [word for name, text in options.items() for word in (f"--{name}", text)]
        yield shlex.join(["yamaa-duckdb", verb, relative_name(case, step.entry), *words])


def _options(call: ProjectCall, verb: str) -> dict[str, str]:
    created = call.created if verb == "submission" else None
    given = {"section": call.section, "name": call.name, "created": created}
    return {name: text for name, text in given.items() if text is not None}


def _literal(text: str) -> str:
    """Quote the text. A JSON string is also a valid string in R and in Python."""
    return json.dumps(text, ensure_ascii=False)
