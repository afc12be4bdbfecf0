"""The `r` adapter: yamaa's R package, through rpy2."""

import json
import os
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from yamaa_adapters.r.embedded import fields, r_function, r_runtime, start_r, texts
from yamaa_adapters.r.package.origin import ABSENCE_VARIABLE, read_origin
from yamaa_adapters.serving import ALL_PROFILES, Message, Unavailable, produced, serve

_ENGINE = Path(__file__).with_name("engine.R")
_DESCRIBE = Path(__file__).with_name("describe.R")
_CALL = ("steps", "section", "name", "created")


def main() -> None:
    serve({"name": "r"}, start, run, check)


def start() -> Message:
    package = {name: value[0] for name, value in fields(r_function(_DESCRIBE)()).items()}
    if not package["folder"]:
        raise Unavailable(
            os.environ.get(ABSENCE_VARIABLE)
            or "yamaa's R package is not installed. Use `nox -s conformance`, which builds it, or "
            "install it in your R."
        )
    if "problem" in package:
        raise Unavailable(
            f"yamaa's R package is installed in {package['folder']}, but does not load: "
            f"{' '.join(package['problem'].split())}. Delete that folder, and install it again."
        )
    runtime = r_runtime() | _provenance(Path(package["folder"]))
    return {"version": package["version"], "profiles": ALL_PROFILES, "runtime": runtime}


def _provenance(package: Path) -> dict[str, str]:
    if origin := read_origin(package):
        return {"package source": origin.source, "package SHA-256": origin.sha256}
    return {"package source": "installed by the user"}


def run(request: Message) -> Message:
    return _answer("run", request)


def check(request: Message) -> Message:
    return _answer("check", request)


def _answer(op: str, request: Message) -> Message:
    entry = str(Path(request["dir"], request["spec"]))
    host_table = request.get("host_table") is not False
    call = _project_call(request.get("project"))
    outcome = fields(r_function(_ENGINE)(entry, call, host_table, op))
    if "columns" in outcome:
        columns = fields(outcome["columns"])
        return produced(request, [_host_column(name, columns[name]) for name in columns])
    said: Message = {
        name: texts(value) if name == "spec_paths" else texts(value)[0]
        for name, value in outcome.items()
    }
    if said.get("context"):
        said["context"] = json.loads(said["context"])
    if said.get("line"):
        said["line"] = int(float(said["line"]))
    return said


def _project_call(call: Message | None) -> Any:
    """Convert the project call to a named R list of character vectors, or NULL if there is none."""
    r = start_r()
    if call is None:
        return r.NULL
    given = {"steps": ["run"], **{key: call[key] for key in _CALL if call.get(key) is not None}}
    vectors = {k: r.StrSexpVector(v if isinstance(v, list) else [v]) for k, v in given.items()}
    return r.baseenv["list"](**vectors)


def _host_column(name: str, r_column: Any) -> Message:
    column = fields(r_column)
    kind = column["type"][0]
    values = [text and _from_count(text, kind) for text in texts(column["values"])]
    return {"name": name, "type": kind, "values": values}


def _from_count(text: str, kind: str) -> str:
    """Convert R's day or second count to a date or time. Return other text unchanged."""
    try:
        if kind == "date":
            return str(date(1970, 1, 1) + timedelta(days=int(text)))
        if kind == "datetime":
            return str(datetime(1970, 1, 1) + timedelta(seconds=int(text)))
        if kind == "time":
            return str(time(int(text) // 3600, *divmod(int(text) % 3600, 60)))
    except (ValueError, OverflowError):
        pass
    return text
