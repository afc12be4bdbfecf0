"""The `duckdb` adapter, which runs this engine for the harness."""

from collections.abc import Callable
from functools import cache
from importlib import metadata
from pathlib import Path

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.project_run import run_project
from yamaa_adapters.duckdb.release import VERSIONS, Release
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.without_data import check_project, check_spec
from yamaa_adapters.serving import ALL_PROFILES, Message, serve


def main() -> None:
    serve({"name": "duckdb"}, start, run, check)


@cache
def _database() -> Database:
    return Database()


def start() -> Message:
    _database()
    return {
        "version": metadata.version("yamaa-conformance"),
        "profiles": ALL_PROFILES,
        "runtime": {"DuckDB": metadata.version("duckdb")},
    }


def run(request: Message) -> Message:
    return _answer(request, _run, "produced")


def check(request: Message) -> Message:
    return _answer(request, _check, "accepted")


def _answer(
    request: Message, action: Callable[[Path, Release, Message | None], None], success: str
) -> Message:
    release = Release(request.get("release") or Release().version)
    if release.version not in VERSIONS:
        message = f"this engine implements only the releases {', '.join(VERSIONS)}"
        return {"outcome": "unsupported", "message": message}
    try:
        action(Path(request["dir"], request["spec"]), release, request.get("project"))
    except Rejected as rejection:
        named = {"phase": rejection.phase, "condition": rejection.condition}
        return {"outcome": "rejected", **named, "message": str(rejection)}
    except Unsupported as gap:
        return {"outcome": "unsupported", "message": str(gap)}
    return {"outcome": success}


def _check(path: Path, release: Release, call: Message | None) -> None:
    if call is not None and call.get("name") is None:
        check_project(path, release, _database())
    else:
        check_spec(path, release, _database(), call["name"] if call else None)


def _run(path: Path, release: Release, call: Message | None) -> None:
    if call is None:
        engine.run(path, release, _database())
    elif call.get("name") is not None:
        engine.run(path, release, _database(), call["name"])
    else:
        for step in call.get("steps", ["run"]):
            if step == "run":
                run_project(path, release, _database(), call.get("section"))
            else:
                _submit(path, release, call)


def _submit(path: Path, release: Release, call: Message) -> None:
    from yamaa_adapters.duckdb.submission.composition import submit  # slow to import

    submitted = submit(path, release, _database(), call.get("section"), call.get("created"))
    if submitted.rejection:
        raise submitted.rejection
