"""Runs a case's program as one plain process, in a fixed environment, and builds the reply."""

import locale
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.version import Version

from yamaa_adapters.scripts.process import Finished, run_process
from yamaa_adapters.scripts.relocation import relocate, source_files
from yamaa_adapters.serving import Message, Unavailable

_MAX_WARNINGS, _MAX_TEXT = 50, 1000
_OWN_FOLDERS = ("HOME", "TMPDIR", "TMP", "TEMP")
# Never the user's own locale: in a Turkish one, R's toupper("i") is not "I".
_UTF8_LOCALES = ("C.UTF-8", "en_US.UTF-8", "UTF-8")


class Interpreter(ABC):
    """Says how to run the programs of one language, and how to read their logs."""

    name: str
    executable: str
    environment: dict[str, str]
    minimum_versions: dict[str, str]
    """The oldest version of each package that runs the reference programs correctly."""

    @abstractmethod
    def packages_in(self, source: str) -> Iterable[str]:
        """Return the names of the packages that the source code uses."""

    @abstractmethod
    def version_of(self, package: str) -> str | None:
        """Return the installed package's version, or None if it has none of its own."""

    @abstractmethod
    def missing_packages(self, log: str) -> Iterable[str]:
        """Return the packages that the log says were not found, and that are indeed absent."""

    @abstractmethod
    def warnings_in(self, log: str) -> Iterable[str]:
        """Return the warnings in the log."""

    @abstractmethod
    def error_in(self, log: str) -> str:
        """Return the error that ended the program, or empty text."""


def run_program(interpreter: Interpreter, request: Message) -> Message:
    program = Path(request["dir"], request["program"])
    versions = package_versions(interpreter, program)
    for package, minimum in interpreter.minimum_versions.items():
        if package in versions and Version(versions[package]) < Version(minimum):
            return _not_run(
                f"{interpreter.name} has {package} {versions[package]}, and programs need "
                f"{minimum} or later. Update it, or use `nox -s conformance`."
            )
    relocate(program)
    with TemporaryDirectory(prefix="program-", ignore_cleanup_errors=True) as home:
        environment = interpreter.environment | dict.fromkeys(_OWN_FOLDERS, home)
        return execute(interpreter, program, environment) | {"runtime": versions}


def execute(interpreter: Interpreter, program: Path, environment: Mapping[str, str]) -> Message:
    """Run the program in its folder, and return the outcome with the warnings of its log."""
    finished = run_process([interpreter.executable, program.name], program.parent, environment)
    warnings = list(dict.fromkeys(map(_one_line, interpreter.warnings_in(finished.log))))
    return _outcome(interpreter, program, finished) | {"warnings": warnings[:_MAX_WARNINGS]}


def fixed_environment() -> dict[str, str]:
    """Return our environment with UTC, UTF-8, code-point order and English messages."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("LC_")}
    fixed = {"TZ": "UTC", "LANGUAGE": "en", "LC_COLLATE": "C", "LC_TIME": "C"}
    return inherited | fixed | ({"LANG": _utf8_locale()} if os.name == "posix" else {})


@cache
def _utf8_locale() -> str:
    for name in _UTF8_LOCALES:
        try:
            return locale.setlocale(locale.LC_CTYPE, name)
        except locale.Error:
            continue
    raise Unavailable("This machine has no UTF-8 locale. Install one, such as C.UTF-8.")


def package_versions(interpreter: Interpreter, program: Path) -> dict[str, str]:
    """Return the versions of the packages that the program and its helpers name."""
    sources = (path.read_text("utf-8-sig", errors="replace") for path in source_files(program))
    names = sorted({name for source in sources for name in interpreter.packages_in(source)})
    return {name: version for name in names if (version := interpreter.version_of(name))}


def _outcome(interpreter: Interpreter, program: Path, finished: Finished) -> Message:
    status = finished.status
    if status == 0:
        return {"outcome": "produced"}
    if missing := sorted(set(interpreter.missing_packages(finished.log))):
        packages = ", ".join(missing)[:_MAX_TEXT]
        return _not_run(f"{interpreter.name} lacks {packages}, which a program needs. Install it.")
    ending = f"exited with status {status}" if status > 0 else f"died of signal {-status}"
    error = _one_line(interpreter.error_in(finished.log))
    return {"outcome": "error", "message": f"{program.name} {ending}. {error}".strip()}


def _not_run(reason: str) -> Message:
    return {"outcome": "unavailable", "message": reason}


def _one_line(text: str) -> str:
    return " ".join(text.split())[:_MAX_TEXT]
