"""Implements the adapter's side of protocol 1. Standard library only, to run on any interpreter."""

from __future__ import annotations

import json
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

Message = dict[str, Any]

ALL_PROFILES = ["core", "parquet", "sas-files", "dataset-json", "odm", "project", "submission"]
_HOST_TABLE = ".host-table.json"


class Unavailable(Exception):
    """The implementation cannot run here. The message says why, and how to fix it."""


def serve(
    identity: Message,
    start: Callable[[], Message],
    run: Callable[[Message], Message],
    check: Callable[[Message], Message] | None = None,
) -> None:
    """Answer requests until stdin closes. `start` gives the rest of the hello reply."""
    optional = {"ops": ["check"]} if check else {}
    requests, replies = _claim_standard_streams()
    for line in requests:
        request = json.loads(line)
        if request["op"] == "hello":
            reply = {"protocol": 1, **identity, **optional, **_hello(start)}
        else:
            answer = check if check and request["op"] == "check" else run
            reply = {"id": request["id"], **_attempt(answer, request)}
        print(json.dumps(reply), file=replies, flush=True)


def produced(request: Message, host_columns: list[Message]) -> Message:
    """Return the reply for an engine that gives its user a table as well as the saved file."""
    Path(request["dir"], _HOST_TABLE).write_text(json.dumps({"columns": host_columns}), "ascii")
    return {"outcome": "produced", "host_table": _HOST_TABLE}


def _claim_standard_streams() -> tuple[TextIO, TextIO]:
    """Keep stdin and stdout for the protocol: whatever an engine or script prints is a log."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def _hello(start: Callable[[], Message]) -> Message:
    try:
        return start()
    except Unavailable as reason:
        return {"unavailable": str(reason)}


def _attempt(run: Callable[[Message], Message], request: Message) -> Message:
    try:
        return run(request)
    except Exception as error:
        traceback.print_exc()
        return {"outcome": "error", "message": f"{type(error).__name__}: {error}"[:2000]}
