"""The harness's side of protocol 1."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.job import Job
from yamaa_conformance.errors import explain
from yamaa_conformance.runner.process import AdapterFault, Process
from yamaa_conformance.runner.stage import CaseFolder

MessageT = TypeVar("MessageT")
ReplyT = TypeVar("ReplyT", bound=protocol.Reply)


class WrongId(AdapterFault):
    """A reply's id is not that of the request."""


def greet(process: Process, timeout: float) -> protocol.Ready | protocol.Unavailable:
    request = protocol.HelloRequest(op="hello", protocol=1)
    return _ask(process, request, timeout, parse_hello)


def ask_to_run(
    process: Process, number: int, folder: CaseFolder, step: Job, release: str, timeout: float
) -> protocol.RunReply:
    return send(process, run_request(number, folder, step, release), timeout)


def run_request(number: int, folder: CaseFolder, step: Job, release: str) -> protocol.RunRequest:
    return protocol.RunRequest(
        op="run",
        id=number,
        dir=str(folder.root),
        spec=folder.name_of(step.entry),
        release=release,
        project=None if folder.program else step.project,
        program=folder.program,
    )


def send(process: Process, request: protocol.RunRequest, timeout: float) -> protocol.RunReply:
    return _with_id(request.id, _ask(process, request, timeout, protocol.RUN_REPLY.validate_python))


def ask_to_check(
    process: Process, number: int, folder: CaseFolder, release: str, timeout: float
) -> protocol.CheckReply:
    request = check_request(number, folder, release)
    return _with_id(number, _ask(process, request, timeout, protocol.CHECK_REPLY.validate_python))


def check_request(number: int, folder: CaseFolder, release: str) -> protocol.CheckRequest:
    return protocol.CheckRequest(
        op="check",
        id=number,
        dir=str(folder.root),
        spec=folder.spec,
        release=release,
        project=protocol.CheckedProject(name=folder.project.name) if folder.project else None,
    )


def _with_id(number: int, reply: ReplyT) -> ReplyT:
    if reply.id != number:
        raise WrongId(f"answered request {number} with id {reply.id}")
    return reply


def parse_hello(reply: dict[str, Any]) -> protocol.Ready | protocol.Unavailable:
    if reply.get("unavailable") is None:
        return protocol.Ready.model_validate(reply)
    return protocol.Unavailable.model_validate(reply)


def _ask(
    process: Process,
    request: protocol.Message,
    timeout: float,
    validate: Callable[[dict[str, Any]], MessageT],
) -> MessageT:
    # json.dumps keeps the line ASCII, so an adapter's locale cannot garble a path.
    line = process.exchange(json.dumps(request.model_dump(exclude_none=True)).encode(), timeout)
    try:
        return validate(protocol.JSON_OBJECT.validate_json(line))
    except ValidationError as error:
        sent = line[:100].decode(errors="replace").rstrip("\r\n")
        raise AdapterFault(f"broke the protocol with {sent!r} ({explain(error)})") from None
