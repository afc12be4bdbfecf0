"""Reads what the other machine wrote: the adapter's hello, and its reply to each case."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.errors import CannotRun, explain
from yamaa_conformance.remote.layout import HELLO, REPLY, Index
from yamaa_conformance.runner.client import parse_hello
from yamaa_conformance.runner.process import AdapterFault
from yamaa_conformance.runner.stage import CaseFolder


def read_hello(export: Path, index: Index) -> protocol.Ready | protocol.Unavailable:
    """Return the adapter's hello. Any field may be left out, and so may the whole file."""
    path, program = export / HELLO, index.language and index.language.program
    defaults = {
        "protocol": 1,
        "name": index.language.adapter if index.language else "elsewhere",
        "version": "(version not stated)",
        "profiles": sorted({case.profile for case in index.cases}),
        "program": program,
    }
    try:
        hello = parse_hello(defaults | (_json_object(path.read_bytes()) if path.exists() else {}))
    except ValidationError as error:
        raise CannotRun(f"{path}: {explain(error)}. The export's README shows its form.") from None
    if hello.program != program:
        raise CannotRun(
            f"{path} is from an adapter that runs {hello.program or 'specs'}, but the export "
            f"holds {program or 'specs'}. Export again with the matching --language."
        )
    return hello


def read_reply(case: Case, folder: CaseFolder) -> protocol.RunReply | None:
    """Return the case's reply, or None if it has none. A dataset alone counts as `produced`."""
    if not (folder.root / REPLY).exists():
        written = folder.outputs()
        produced = case.dataset in written if case.dataset else bool(written)
        return protocol.Produced(id=0, outcome="produced") if produced else None
    try:
        reply = _json_object(folder.read(Path(REPLY)))
        return protocol.RUN_REPLY.validate_python(reply | {"id": 0})
    except ValidationError as error:
        raise AdapterFault(f"left a malformed {REPLY} ({explain(error)})") from None


def _json_object(content: bytes) -> dict[str, Any]:
    return protocol.JSON_OBJECT.validate_json(content.decode("utf-8-sig", errors="replace"))
