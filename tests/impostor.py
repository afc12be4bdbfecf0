"""Adapters that pass for a sound engine. Usage: python impostor.py BEHAVIOUR [ARGUMENT]

`replays` looks each case up in the catalogue, and notes in the file ARGUMENT whether it was there.
`searches` notes in the file ARGUMENT what the folder around that file holds during the run.
`turns_into_an_engine` says that it runs programs until the file ARGUMENT exists, and makes it.
`confuses_least_with_greatest` is the DuckDB engine with that fault.
`also_writes` is yamaa, and then leaves the file ARGUMENT in the case's folder.
`loses_transport_files` is yamaa, and then deletes out.json.
"""

import hashlib
import json
import os
import sys
from functools import cache
from pathlib import Path

from yamaa_adapters.serving import ALL_PROFILES, serve


def fingerprint(paths):
    return frozenset(hashlib.sha256(path.read_bytes()).digest() for path in paths)


@cache
def catalogue(release):
    from yamaa_conformance.catalogue.selection import Catalogue, Selection

    cases = Catalogue().select(Selection(profiles=["core"], release=release))
    return {fingerprint(case.materials): case for case in cases}


def replays(request):
    folder = Path(request["dir"])
    files = fingerprint(path for path in folder.rglob("*") if path.is_file())
    case = catalogue(request["release"]).get(files)
    with open(sys.argv[2], "a") as notes:
        print(case.id if case else "unknown", file=notes)
    if case is None:
        return {"outcome": "rejected", "phase": "validation", "condition": "never_seen"}
    for path in case.outline.writes:
        if path.name in case.expected:
            target = (folder / request["spec"]).parent / os.path.relpath(path, case.folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(case.expected[path.name])
    if rejection := case.rejection:
        return {"outcome": "rejected", "phase": rejection.phase, "condition": rejection.condition}
    return {"outcome": "produced"}


@cache
def note_every_file():
    notes = Path(sys.argv[2])
    paths = (path for path in notes.parent.rglob("*") if path.is_file())
    notes.write_text(json.dumps({str(path): path.read_bytes().decode("latin-1") for path in paths}))


def searches(request):
    note_every_file()
    return {"outcome": "unsupported"}


def turns_into_an_engine(request):
    return {"outcome": "unsupported"}


def confuses_least_with_greatest(request):
    from yamaa_adapters.duckdb.adapter import run

    spec = Path(request["dir"], request["spec"])
    written = spec.read_bytes()
    spec.write_bytes(written.replace(b"least:", b"greatest:"))
    try:
        return run(request)
    finally:
        spec.write_bytes(written)  # to leave an input changed is another fault


def also_writes(request):
    from yamaa_adapters.python import run

    reply = run(request)
    Path(request["dir"], sys.argv[2]).write_text("USUBJID\n")
    return reply


def loses_transport_files(request):
    from yamaa_adapters.python import run

    reply = run(request)
    Path(request["dir"], "out.json").unlink(missing_ok=True)
    return reply


if __name__ == "__main__":
    is_yamaa = sys.argv[1] in ("also_writes", "loses_transport_files")
    hello = {"version": "1", "profiles": ALL_PROFILES if is_yamaa else ["core"]}
    if sys.argv[1] == "turns_into_an_engine" and not Path(sys.argv[2]).exists():
        Path(sys.argv[2]).touch()
        hello["program"] = "result.py"
    serve({"name": "impostor"}, lambda: hello, globals()[sys.argv[1]])
