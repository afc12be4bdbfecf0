"""The published JSON Schemas. `python -m tools.schemas docs/schemas` rewrites them."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from yamaa_conformance import protocol
from yamaa_conformance.certificate.statement import Statement
from yamaa_conformance.record import RunRecord

_PUBLISHED: dict[str, TypeAdapter[Any]] = {
    "hello-request": TypeAdapter(protocol.HelloRequest),
    "hello-reply": TypeAdapter(protocol.Ready | protocol.Unavailable),
    "run-request": TypeAdapter(protocol.RunRequest),
    "run-reply": TypeAdapter(protocol.RunReply),
    "check-request": TypeAdapter(protocol.CheckRequest),
    "check-reply": TypeAdapter(protocol.CheckReply),
    "host-table": TypeAdapter(protocol.HostTable),
    "run-record": TypeAdapter(RunRecord),
    "statement": TypeAdapter(Statement),
}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, model in _PUBLISHED.items():
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.json_schema()}
        (folder / f"{name}.json").write_text(json.dumps(schema, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    write_schemas(Path(sys.argv[1]))
