"""A project file (PROJECT-1 to 3), and what it supplies to a spec (CT-13)."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.analysis_results import ResultSource
from yamaa_adapters.duckdb.model.function_files import FunctionFile
from yamaa_adapters.duckdb.model.nodes import Node, Text
from yamaa_adapters.duckdb.model.submission import DefineId, DocumentName, Link
from yamaa_adapters.duckdb.model.terminology import Codelist, CodelistSource, StandardName
from yamaa_adapters.duckdb.release import Since

SECTIONS = ("sdtm", "adam", "send")

DefineVersion = Literal[
    "2.0.0", "2.1.0", "2.1.1", "2.1.2", "2.1.3", "2.1.4", "2.1.5", "2.1.6", "2.1.7", "2.1.8",
    "2.1.9", "2.1.10", "2.1.11",
]  # fmt: skip
LanguageScope = Literal["all", "outside_analysis_results", "none"]


class LanguageTag(Text):
    form = "a language tag, such as en-US"
    pattern = r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*"


class Study(Node):
    id: DefineId
    name: Text
    description: Text
    protocol_name: Text


class MetadataVersion(Node):
    id: DefineId
    name: Text
    description: Text | None = None


class Guide(Node):
    name: StandardName
    version: Text
    status: Literal["Draft", "Final", "Provisional"]


class Document(Node):
    id: DocumentName
    kind: Literal["annotated_crf", "supplemental", "other"]
    link: Link
    title: Text


class Section(Node):
    """A project's section. A run reads only `specs`; the other fields are for a submission."""

    specs: list[Text]
    standards: list[Guide] | None = None
    define: Text | None = None
    define_version: Annotated[DefineVersion, Since("0.7.0")] = "2.1.11"
    transport: Literal["dataset_json", "dataset_ndjson", "xpt"] | None = None
    context: Literal["Submission", "Other"] = "Submission"
    documents: list[Document] | None = None
    file_oid: Text | None = None
    study_oid: Annotated[Text | None, Since("0.9.0")] = None
    metadata_version: MetadataVersion | None = None
    originator: Text | None = None
    source_system: Annotated[Text | None, Since("0.9.0")] = None
    source_system_version: Text | None = None
    stylesheet: Link | None = None
    xml_lang: LanguageTag | None = None
    xml_lang_scope: Annotated[LanguageScope, Since("0.9.0")] = "all"


class AnalysisSection(Section):
    analysis_results: Annotated[list[Text | ResultSource] | None, Since("0.9.0")] = None


class Environment(Node):
    lock: Text


class Environments(Node):
    """The lock files for Python and R. This engine reads only Python's (PROJECT-2)."""

    python: Environment | None = None
    r: Environment | None = None


class ProjectFile(Node):
    yamaa: str
    type: str
    parent: Annotated[Text, Since("0.7.0")] | None = None
    clear: Annotated[list[Text], Since("0.7.0")] | None = None
    functions: list[Text] | None = None
    environments: Environments | None = None
    codelists: list[Text | CodelistSource] | None = None
    study: Study | None = None
    sdtm: Section | None = None
    adam: AnalysisSection | None = None
    send: Section | None = None

    @property
    def sections(self) -> dict[str, Section]:
        return {name: self.written[name] for name in SECTIONS if name in self.written}

    @property
    def analysis_results(self) -> list[Text | ResultSource]:
        return (self.adam and self.adam.analysis_results) or []

    @property
    def named_files(self) -> list[Text]:
        """Return the paths of the files that are read with it, other than specs."""
        python = self.environments and self.environments.python
        sources = [*(self.functions or []), *(self.codelists or []), *self.analysis_results]
        return [path for path in [*sources, python and python.lock] if isinstance(path, Text)]


@dataclass(frozen=True)
class Lock:
    place: Place
    versions: Mapping[str, list[str]]
    """The versions that are pinned for this Python, by the package's normalised name."""


@dataclass(frozen=True)
class Supplies:
    codelists: Mapping[str, Codelist]
    functions: Mapping[str, FunctionFile]
    lock: Lock | None
    inventory: Set[str]
    """The names of the study's datasets (CT-11)."""
    unnamed: Rejected | None
    """Why a listed spec has no name, which leaves the inventory incomplete."""
    files: Set[Path]
    """The project's own files, those that they name, and the layers of the listed specs."""
