"""Submission metadata, as a spec declares it (SUB-1 to 22, DEFINE-30)."""

from typing import Annotated, Literal, get_args

from yamaa_adapters.duckdb.model.nodes import Identifier, Node, RootBlock, Text
from yamaa_adapters.duckdb.model.terminology import CodelistId
from yamaa_adapters.duckdb.model.where import Where, WhereOid
from yamaa_adapters.duckdb.release import Since

Model = Literal["SDTM", "SEND", "ADaM"]
TabulationClass = Literal[
    "EVENTS",
    "FINDINGS",
    "FINDINGS ABOUT",
    "INTERVENTIONS",
    "RELATIONSHIP",
    "SPECIAL PURPOSE",
    "STUDY REFERENCE",
    "TRIAL DESIGN",
]
AnalysisClass = Literal[
    "ADAM OTHER",
    "BASIC DATA STRUCTURE",
    "DEVICE LEVEL ANALYSIS DATASET",
    "MEDICAL DEVICE BASIC DATA STRUCTURE",
    "MEDICAL DEVICE OCCURRENCE DATA STRUCTURE",
    "OCCURRENCE DATA STRUCTURE",
    "REFERENCE DATA STRUCTURE",
    "SUBJECT LEVEL ANALYSIS DATASET",
]
Subclass = Literal[
    "ADVERSE EVENT",
    "MEDICAL DEVICE TIME-TO-EVENT",
    "NON-COMPARTMENTAL ANALYSIS",
    "POPULATION PHARMACOKINETIC ANALYSIS",
    "TIME-TO-EVENT",
]
Role = Literal[
    "Identifier",
    "Topic",
    "Timing",
    "Grouping Qualifier",
    "Result Qualifier",
    "Synonym Qualifier",
    "Record Qualifier",
    "Variable Qualifier",
    "Rule",
]
IsoForm = Literal[
    "date",
    "datetime",
    "time",
    "partialDate",
    "partialTime",
    "partialDatetime",
    "incompleteDate",
    "incompleteTime",
    "incompleteDatetime",
    "durationDatetime",
    "intervalDatetime",
]
OriginType = Literal[
    "Assigned", "Collected", "Derived", "Not Available", "Other", "Predecessor", "Protocol"
]
SAS_FORMATS = {"date": "DATE9.", "datetime": "DATETIME20.", "time": "TIME8."}
"""The display format that ADaM requires for each of these column types (SUB-25)."""


class DefineId(Text):
    form = "a name, which may hold periods and hyphens"
    pattern = r"[A-Za-z_][A-Za-z0-9_.-]*"


class DocumentId(Text):
    form = "a name, which may hold periods and hyphens, and begin with a digit"
    pattern = r"[A-Za-z0-9_][A-Za-z0-9_.-]*"


class Link(Text):
    form = "a relative link with forward slashes, and without `..`"
    pattern = r"(?!(?s:.*/)?\.\.(/|\Z))[^/\\][^\\]*"


class MethodOid(Text):
    form = "MT. followed by printable ASCII without spaces"
    pattern = r"MT\.[!-~]+"


class CommentOid(Text):
    form = "COM. followed by printable ASCII without spaces"
    pattern = r"COM\.[!-~]+"


class ItemOid(Text):
    form = "IT. followed by printable ASCII without spaces"
    pattern = r"IT\.[!-~]+"


DocumentName = Identifier | Annotated[DocumentId, Since("0.9.0")]


class Pages(Node):
    type: Literal["PhysicalRef", "NamedDestination"]
    refs: Text
    title: Text | None = None


class DocumentReference(Node):
    shorthand = "document"

    document: DocumentName
    pages: Pages | None = None


class Comment(Node):
    shorthand = "text"

    text: Text
    oid: Annotated[CommentOid | None, Since("0.9.0")] = None
    documents: list[DocumentReference] | None = None


class Code(Node):
    context: Text
    code: Text


class Method(Node):
    shorthand = "description"

    description: Text
    oid: Annotated[MethodOid | None, Since("0.9.0")] = None
    name: Text | None = None
    type: Literal["Computation", "Imputation"] = "Computation"
    expression: Code | None = None
    documents: list[DocumentReference] | None = None


class Origin(Node):
    type: OriginType
    source: Literal["Investigator", "Sponsor", "Subject", "Vendor"] | None = None
    description: Text | None = None
    documents: list[DocumentReference] | None = None

    @property
    def is_from_a_person(self) -> bool:
        """Return whether it must cite the annotated case report form (SUB-17)."""
        return self.type == "Collected" and self.source in ("Investigator", "Subject")


# `class` is a Python keyword, so this field cannot be written as an annotation.
_Classified = type(
    "_Classified",
    (RootBlock,),
    {"__annotations__": {"class": Literal[TabulationClass, AnalysisClass]}},
)


class DatasetMetadata(_Classified):  # type: ignore[misc, valid-type]
    label: Text
    subclass: Subclass | None = None
    structure: Text
    repeating: bool
    reference_data: bool = False
    has_no_data: bool = False
    domain: Identifier | None = None
    standard: Text | None = None
    non_standard: Annotated[bool, Since("0.7.0")] = False
    comment: Comment | None = None
    mode: (
        Annotated[Literal["validated"], Since("0.7.0")]
        | Annotated[Literal["historical"], Since("0.7.0", until="0.9.0")]
        | Annotated[Literal["reproduced"], Since("0.9.0")]
    ) = "validated"
    artifact: Annotated[Link | None, Since("0.7.0")] = None
    codelists: Annotated[list[CodelistId] | None, Since("0.9.0")] = None

    @property
    def is_tabulation(self) -> bool:
        return self.written["class"] in get_args(TabulationClass)


class Designation(Node):
    """The fields that a `copy` may add to its producer's metadata (SPEC-9)."""

    core: Literal["Req", "Exp", "Perm", "Cond"] | None = None
    mandatory: bool | None = None
    role: Role | None = None


class Definition(Designation):
    """The fields that a column and a value-level entry both declare."""

    data_type: Literal["text", "integer", "float", "URI", IsoForm] | None = None
    length: int | None = None
    significant_digits: int | None = None
    display_format: Text | None = None
    codelist: CodelistId | None = None
    inventory_vocabulary: bool = False
    origins: list[Origin] | None = None
    method: Method | None = None
    comment: Comment | None = None
    key_sequence: Annotated[int | None, Since("0.7.0")] = None
    has_no_data: Annotated[bool, Since("0.7.0")] = False

    def is_mandatory(self, dataset: DatasetMetadata | None) -> bool:
        """Return whether a column that is not a key must have a value (SUB-10)."""
        if self.mandatory is not None:
            return self.mandatory
        return self.core == "Req" and dataset is not None and dataset.is_tabulation


class ValueEntry(Definition):
    named_by = "id"

    id: Identifier | Annotated[DefineId, Since("0.9.0")]
    where: Where
    label: Text | None = None
    oid: Annotated[ItemOid | None, Since("0.9.0")] = None
    name: Annotated[Text | None, Since("0.9.0")] = None
    where_oid: Annotated[WhereOid | None, Since("0.9.0")] = None


class ColumnMetadata(Definition):
    value_level: list[ValueEntry] | None = None
    omitted: Annotated[bool, Since("0.9.0")] = False
    order: Annotated[int | None, Since("0.9.0")] = None

    @property
    def entries(self) -> list[ValueEntry]:
        return self.value_level or []

    @property
    def definitions(self) -> list[Definition]:
        return [self, *self.entries]

    @property
    def where_columns(self) -> set[str]:
        return {name for entry in self.entries for name in entry.where}

    def merged(self, definition: Definition) -> Definition:
        """Return the definition, with the column's fields where it declares none (SUB-12)."""
        return Definition(definition.place, **(self.written | definition.written))
