"""The `duckdb` adapter, which runs this engine for the harness."""

from functools import cache
from importlib import metadata
from pathlib import Path

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.project_run import run_project
from yamaa_adapters.duckdb.release import VERSIONS, Release
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.submission.composition import submit
from yamaa_adapters.serving import ALL_PROFILES, Message, serve


def main() -> None:
    serve({"name": "duckdb"}, start, run)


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
    release = Release(request.get("release") or Release().version)
    if release.version not in VERSIONS:
        message = f"this engine implements only the releases {', '.join(VERSIONS)}"
        return {"outcome": "unsupported", "message": message}
    try:
        _run(Path(request["dir"], request["spec"]), release, request.get("project"))
    except Rejected as rejection:
        named = {"phase": rejection.phase, "condition": rejection.condition}
        return {"outcome": "rejected", **named, "message": str(rejection)}
    except Unsupported as gap:
        return {"outcome": "unsupported", "message": str(gap)}
    return {"outcome": "produced"}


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
    submitted = submit(path, release, _database(), call.get("section"), call.get("created"))
    if submitted.rejection:
        raise submitted.rejection
