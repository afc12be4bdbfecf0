"""An adapter's answer to one case, which is read before the case's folder is deleted."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.description import DETAILS, Rejection
from yamaa_conformance.errors import explain
from yamaa_conformance.record import RecordModel
from yamaa_conformance.runner.process import AdapterFault
from yamaa_conformance.runner.stage import CaseFolder


class CheckAnswer(RecordModel):
    """What an adapter's check said of a case. A certificate stores it in this form."""

    outcome: str
    rejection: Rejection | None = None
    written: tuple[str, ...] = ()
    """The files that the check added, changed or removed."""


@dataclass(frozen=True)
class Answer:
    files: dict[str, bytes] = field(default_factory=dict)
    rejection: Rejection | None = None
    from_script: bool = False
    host_table: protocol.HostTable | None = None
    host_refusal: str | None = None
    details: dict[str, Any] = field(default_factory=dict)
    """What the adapter reported of the rejection's rule, paths and context."""
    check: CheckAnswer | None = None
    """Present if the adapter was also asked to check the case."""


def read_answer(reply: protocol.Produced | protocol.Rejected, folder: CaseFolder) -> Answer:
    if isinstance(reply, protocol.Rejected):
        rejection = Rejection(phase=reply.phase, condition=reply.condition)
        return Answer(folder.outputs(), rejection, details=_details(reply))
    return Answer(
        files=folder.outputs(),
        from_script=folder.program is not None,
        host_table=_host_table(folder, reply.host_table) if reply.host_table else None,
        host_refusal=reply.host_refusal,
    )


def read_check(reply: protocol.CheckReply, folder: CaseFolder) -> CheckAnswer:
    rejection = None
    if isinstance(reply, protocol.Rejected):
        rejection = Rejection(phase=reply.phase, condition=reply.condition)
    return CheckAnswer(outcome=reply.outcome, rejection=rejection, written=folder.touched())


def _details(reply: protocol.Rejected) -> dict[str, Any]:
    reported = reply.model_dump(include=set(DETAILS), exclude_none=True)
    cites_none = "rule" in reply.model_fields_set and "spec_paths" in reported
    return {"rule": None, **reported} if cites_none else reported


def _host_table(folder: CaseFolder, path: str) -> protocol.HostTable:
    try:
        table = protocol.HostTable.model_validate_json(folder.read(Path(path)))
    except ValidationError as error:
        raise AdapterFault(f"wrote a malformed host table ({explain(error)})") from None
    if len({len(column.values) for column in table.columns}) > 1:
        raise AdapterFault("wrote a host table whose columns differ in length")
    return table
