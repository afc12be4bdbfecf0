"""Says how to repeat a failure with the implementation alone, without this suite."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.record import AdapterEntry, Result
from yamaa_conformance.report.calls import calls
from yamaa_conformance.report.listings import given_files, relative_name
from yamaa_conformance.runner.adapters import UPSTREAM
from yamaa_conformance.runner.host_table import HOST_TABLE
from yamaa_conformance.runner.stage import SCRIPT_OUTPUT

_HOSTS = {"python": ("Python", "python"), "r": ("R", "r"), "duckdb": ("DuckDB", "sh")}
_INTERPRETERS = {".r": "Rscript", ".py": "python", ".sas": "sas"}


@dataclass(frozen=True)
class Reproduction:
    files: dict[str, bytes]
    folders: list[str]
    """The empty folders that the outputs go to."""
    instruction: str
    language: str
    code: str


def reproduction(case: Case, adapter: AdapterEntry, result: Result) -> Reproduction:
    paths = given_files(case)
    outputs = {relative_name(case, path.parent) for path in case.writes}
    if program := case.program(adapter.program) if adapter.program else None:
        paths = {name.as_posix(): path for name, path in program.files.items()} | paths
        outputs = {SCRIPT_OUTPUT}
    version = adapter.version if adapter.name in UPSTREAM else adapter.runtime.get("yamaa")
    locks = case.locks_for(version) if version else {}
    files = {name: locks.get(path) or path.read_bytes() for name, path in paths.items()}
    filled = {folder for name in files for folder in Path(name).parents}
    folders = sorted(folder.as_posix() for folder in set(map(Path, outputs)) - filled)
    return Reproduction(files, folders, *_code(case, adapter, result))


def _code(case: Case, adapter: AdapterEntry, result: Result) -> tuple[str, str, str]:
    """Return what to do in the folder, the language of the code for it, and that code."""
    if adapter.program:
        interpreter = _INTERPRETERS.get(Path(adapter.program).suffix.lower())
        return "run", "sh", shlex.join(filter(None, [interpreter, adapter.program]))
    if adapter.name in _HOSTS:
        host, language = _HOSTS[adapter.name]
        saves = {difference.file for difference in result.differences} != {HOST_TABLE}
        return "run", language, calls(case, adapter.release, saves=saves).get(host, "")
    steps = case.job.steps_for(None)
    entries = [relative_name(case, step.entry) for step in steps]
    if adapter.arguments[:1] == ("--batch",):
        command = adapter.arguments[1]
        return "run", "sh", "\n".join(command.replace("{spec}", shlex.quote(e)) for e in entries)
    requests: list[dict[str, object]] = [{"op": "hello", "protocol": 1}]
    for number, (step, entry) in enumerate(zip(steps, entries, strict=True), start=1):
        request = {"op": "run", "id": number, "dir": "FOLDER", "spec": entry}
        project = {"project": step.project.model_dump(exclude_none=True)} if step.project else {}
        requests.append(request | {"release": adapter.release} | project)
    instruction = (
        f"run the implementation on `{entries[-1]}`. Or send its adapter these lines, "
        "with that folder's absolute path for FOLDER"
    )
    return instruction, "json", "\n".join(map(json.dumps, requests))
