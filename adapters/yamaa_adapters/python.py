"""The `python` adapter runs yamaa's package from PyPI, release 0.5 or later."""

from __future__ import annotations

import datetime
import inspect
import json
import platform
import sys
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from yamaa_adapters.python_bodies import importable_bodies
from yamaa_adapters.serving import ALL_PROFILES, Message, Unavailable, produced, serve

_REJECTION_FIELDS = ("phase", "condition", "rule", "spec_paths", "message", "file", "line")


def main() -> None:
    serve({"name": "python"}, start, run, check)


def start() -> Message:
    try:
        import yamaa
    except ImportError as error:
        if sys.version_info < (3, 12):
            raise Unavailable(
                "yamaa needs Python 3.12. Use `nox -s conformance`, or give --python an "
                "interpreter that has yamaa."
            ) from None
        raise Unavailable(f"{error}. Run `pip install yamaa`.") from None
    hello = {"profiles": ALL_PROFILES, "runtime": {"Python": platform.python_version()}}
    if not hasattr(yamaa, "info"):  # release 0.5, whose check is not judged
        return {"version": metadata.version("yamaa"), "ops": [], **hello}
    return {"version": yamaa.info()["version"], **hello}


def check(request: Message) -> Message:
    import yamaa

    path, call = str(Path(request["dir"], request["spec"])), request.get("project")
    try:
        subject = yamaa.spec(path) if call is None else yamaa.project(path)
        if call and "name" in call:
            subject = subject.spec(call["name"])
        errors = _errors(subject.check().issues)
    except yamaa.Error as refusal:
        if not (errors := _errors(refusal.issues)):
            raise
    return _rejected(errors[0]) if errors else {"outcome": "accepted"}


def run(request: Message) -> Message:
    entry = Path(request["dir"], request["spec"])
    if request.get("project") is None:
        return _run(entry, request)
    with importable_bodies(entry):
        return _run(entry, request)


def _run(entry: Path, request: Message) -> Message:
    import yamaa

    result = None
    try:
        for result in _steps(str(entry), request.get("project")):
            result.save()  # a failed run writes its report, and then raises
    except yamaa.Error as refusal:
        errors = (_errors(result.issues) if result is not None else []) or _errors(refusal.issues)
        if not errors:
            raise
        return _rejected(errors[0])
    # A project has several tables, and a submission none.
    if request.get("host_table") is False or result is None or not hasattr(result, "output"):
        return {"outcome": "produced"}
    return produced(request, _host_columns(result.output))


def _steps(path: str, call: Message | None) -> Iterator[Any]:
    import yamaa

    if call is None:
        yield _on_one_thread(yamaa.spec(path).run)
    elif "name" in call:
        yield _on_one_thread(yamaa.project(path).spec(call["name"]).run)
    else:
        project, section = yamaa.project(path), call.get("section")
        for step in call.get("steps", ["run"]):
            if step == "run":
                yield _on_one_thread(project.run, section)
            else:
                yield _on_one_thread(project.submission, section, created=call.get("created"))


def _on_one_thread(step: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    """Take the step serially, since the harness runs several workers. `threads` came in 0.8."""
    if "threads" in inspect.signature(step).parameters:
        options["threads"] = 1
    return step(*arguments, **options)


def _records(table: Any) -> list[dict[str, Any]]:
    """Return the rows. Release 0.5 gives Polars frames, and later ones their own table type."""
    return list(table.to_pylist() if hasattr(table, "to_pylist") else table.to_dicts())


def _errors(issues: Any) -> list[dict[str, Any]]:
    return [issue for issue in _records(issues) if issue.get("severity", "error") == "error"]


def _rejected(issue: dict[str, Any]) -> Message:
    reported = {key: issue[key] for key in _REJECTION_FIELDS if key in issue}
    return {"outcome": "rejected", **reported, "context": _context(issue)}


def _context(issue: dict[str, Any]) -> Any:
    context = issue.get("context")
    return json.loads(context) if isinstance(context, str) else context


def _host_columns(table: Any) -> list[Message]:
    records = _records(table)
    columns = []
    for name in table.column_names if hasattr(table, "column_names") else table.columns:
        values = [record[name] for record in records]
        types = sorted({_type_name(value) for value in values if value is not None})
        texts = [None if value is None else str(value) for value in values]
        columns.append({"name": name, "type": " or ".join(types) or None, "values": texts})
    return columns


def _type_name(value: object) -> str:
    if isinstance(value, datetime.datetime | datetime.time) and value.tzinfo:
        return f"{type(value).__name__} with a zone"
    return type(value).__name__
