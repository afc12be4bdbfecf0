"""Analysis results metadata, as the `adam` section of a project declares it (DEFINE-31, 32)."""

from typing import Literal

from yamaa_adapters.duckdb.model.nodes import Identifier, Node, Text
from yamaa_adapters.duckdb.model.submission import DefineId, DocumentReference
from yamaa_adapters.duckdb.model.where import Where, WhereOid

Reason = Literal[
    "SPECIFIED IN PROTOCOL", "SPECIFIED IN SAP", "DATA DRIVEN", "REQUESTED BY REGULATORY AGENCY"
]
Purpose = Literal[
    "PRIMARY OUTCOME MEASURE", "SECONDARY OUTCOME MEASURE", "EXPLORATORY OUTCOME MEASURE"
]


class DisplayOid(Text):
    form = "RD. followed by printable ASCII that does not end in a space"
    pattern = r"RD\.[ -~]*[!-~]"


class ResultOid(Text):
    form = "AR. followed by printable ASCII that does not end in a space"
    pattern = r"AR\.[ -~]*[!-~]"


class Note(Node):
    shorthand = "text"

    text: Text
    documents: list[DocumentReference] | None = None


class ProgrammingCode(Node):
    context: Text | None = None
    code: Text | None = None
    documents: list[DocumentReference] | None = None


class AnalysisDataset(Node):
    where: Where | None = None
    where_oid: WhereOid | None = None
    # The language's name for this field hides `Node.variables`, which only a spec's nodes need.
    variables: list[Identifier] | None = None  # type: ignore[assignment]


class Result(Node):
    id: Identifier
    oid: ResultOid | None = None
    description: Text
    reason: Reason
    purpose: Purpose
    datasets: dict[Identifier, AnalysisDataset]
    join: Note | None = None
    documentation: Note | None = None
    programming_code: ProgrammingCode | None = None


class Display(Node):
    id: DefineId
    oid: DisplayOid | None = None
    name: Text
    description: Text
    documents: list[DocumentReference] | None = None
    results: list[Result]


class ResultSource(Node):
    displays: list[Display]


class ResultFile(ResultSource):
    yamaa: str
    type: str
