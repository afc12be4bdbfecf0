"""Models one project section for its submission files, with every default filled in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.analysis_results import Display, ResultSource
from yamaa_adapters.duckdb.model.checks import MaxLength
from yamaa_adapters.duckdb.model.nodes import Text, walk
from yamaa_adapters.duckdb.model.project import Document, Section, Study
from yamaa_adapters.duckdb.model.spec import Column, Spec
from yamaa_adapters.duckdb.model.submission import (
    SAS_FORMATS,
    DatasetMetadata,
    Definition,
    DocumentReference,
    ValueEntry,
)
from yamaa_adapters.duckdb.model.terminology import Codelist, TerminologyStandard
from yamaa_adapters.duckdb.project.loading import Project

_WRITER = "yamaa-duckdb"
_DEFAULT_DATA_TYPES = {"str": "text", "int": "integer"}
_EXTENSIONS = {"dataset_json": ".json", "dataset_ndjson": ".ndjson", "xpt": ".xpt"}


@dataclass(eq=False)
class Item:
    """An output column, or one of its value-level entries: one ItemDef (DEFINE-19, DEFINE-27)."""

    spec: Spec
    column: Column
    entry: ValueEntry | None = None
    longest: int | None = None
    """The bytes of its longest text, once a transport has measured them (SUB-24)."""
    has_no_data: bool = False
    """Whether a transport has found no value in it (SUB-28)."""

    @property
    def declared(self) -> Definition:
        """Return what the column or the entry writes itself."""
        assert self.column.submission
        return self.entry or self.column.submission

    @cached_property
    def metadata(self) -> Definition:
        """Return what it declares, with what an entry takes from its column."""
        assert self.column.submission
        merged = self.column.submission.merged(self.declared)
        if not self._stands_alone:
            return merged
        inherited = {"data_type": merged.data_type, "mandatory": merged.mandatory}
        return Definition(merged.place, **(self.declared.written | inherited))

    @property
    def _stands_alone(self) -> bool:
        spec = self.spec
        is_reproduced_entry = self.entry is not None and spec.is_reproduced
        return is_reproduced_entry and spec.release.reproduced_entries_stand_alone

    @cached_property
    def entries(self) -> list[Item]:
        assert self.column.submission
        declared = [] if self.entry else self.column.submission.entries
        return [Item(self.spec, self.column, entry) for entry in declared]

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def id(self) -> str:
        """Return the part of its identifiers that follows their prefix (DEFINE-9)."""
        return f"{self.spec.domain}.{self.name}" + (f".{self.entry.id}" if self.entry else "")

    @property
    def oid(self) -> str:
        return (self.entry and self.entry.oid) or f"IT.{self.id}"

    @property
    def where_oid(self) -> str:
        return (self.entry and self.entry.where_oid) or f"WC.{self.id}"

    @property
    def order(self) -> int | None:
        return self.declared.written.get("order")

    @property
    def label(self) -> Text:
        """Return the column's label."""
        return Text.at(self.column.place / "label", self.column.label or "")

    @property
    def description(self) -> Text | None:
        own = self.entry.label if self.entry else None
        return own or (None if self._stands_alone else self.label)

    @property
    def is_sas_date(self) -> bool:
        """Return whether it is a date, datetime or time that is submitted as a number (SUB-25)."""
        is_validated_adam = self.spec.model == "ADaM" and not self.spec.is_reproduced
        return is_validated_adam and self.column.type in SAS_FORMATS

    @property
    def is_character(self) -> bool:
        return self.column.type not in ("int", "float") and not self.is_sas_date

    @property
    def data_type(self) -> str:
        default = _DEFAULT_DATA_TYPES.get(self.column.type, self.column.type)
        return "integer" if self.is_sas_date else self.metadata.data_type or default

    @property
    def length(self) -> int | None:
        if self.data_type != "text" or self.spec.is_reproduced:
            return 8 if self.is_sas_date else self.metadata.length
        bounds = (c.max for c in self.column.verifications or [] if isinstance(c, MaxLength))
        return self.longest or self.metadata.length or next(bounds, None)

    @property
    def display_format(self) -> str | None:
        return SAS_FORMATS[self.column.type] if self.is_sas_date else self.metadata.display_format

    @property
    def key_sequence(self) -> int | None:
        if self.spec.is_reproduced:
            return self.declared.key_sequence
        is_key = self.name in self.spec.keys and not self.entry
        return self.spec.keys.index(self.column.name) + 1 if is_key else None

    @property
    def is_mandatory(self) -> bool:
        is_key = self.name in self.spec.keys and not self.spec.is_reproduced
        return is_key or self.metadata.is_mandatory(self.spec.submission)


@dataclass(eq=False)
class Member:
    """A dataset of the section."""

    listing: Text
    spec: Spec
    metadata: DatasetMetadata

    @property
    def name(self) -> Text:
        return self.spec.domain

    @cached_property
    def columns(self) -> list[Item]:
        declared = self.spec.column
        return [Item(self.spec, declared[name]) for name in self.spec.described_columns]

    @property
    def items(self) -> list[Item]:
        return [item for column in self.columns for item in [column, *column.entries]]

    @property
    def codelists(self) -> list[Text]:
        """Return the names of the codelists that it binds, or keeps without a binding (CT-10)."""
        bound = [item.metadata.codelist for item in self.items if item.metadata.codelist]
        return [*bound, *(self.metadata.codelists or [])]

    @property
    def artifact(self) -> Path:
        output = self.spec.output
        return paths.locate(output.path, self.spec.entry, output.relative_to)


@dataclass
class Package:
    project: Project
    name: str
    """The section's key, such as `sdtm`."""
    section: Section
    study: Study
    define: Text
    members: list[Member]
    created: str

    @property
    def document(self) -> Path:
        return paths.locate(self.define, self.project.path)

    @property
    def is_submission(self) -> bool:
        return self.section.context == "Submission"

    @property
    def validated(self) -> list[Member]:
        """Return the datasets whose metadata describes their data, and is not reproduced."""
        return [member for member in self.members if not member.spec.is_reproduced]

    @property
    def define_series(self) -> str:
        """Return `2.0` or `2.1`."""
        return self.section.define_version.rpartition(".")[0]

    @property
    def is_2_0(self) -> bool:
        return self.define_series == "2.0"

    @property
    def language(self) -> str | None:
        """Return the `xml:lang` of translated text, if the section writes one (DEFINE-21)."""
        return None if self.section.xml_lang_scope == "none" else self.section.xml_lang or "en"

    @property
    def file_oid(self) -> str:
        default = f"{self.study.id}.{self.name}.Define-XML_{self.define_series}"
        return self.section.file_oid or default

    @property
    def study_oid(self) -> str:
        return self.section.study_oid or f"STDY.{self.study.id}"

    @property
    def metadata_version_oid(self) -> str:
        declared = self.section.metadata_version
        return f"MDV.{declared.id}" if declared else f"MDV.{self.study.id}.{self.name}"

    @property
    def writer(self) -> str:
        return self.section.source_system or _WRITER

    @property
    def writer_version(self) -> str:
        return self.section.source_system_version or version("yamaa-conformance")

    @property
    def items(self) -> Iterator[Item]:
        return (item for member in self.members for item in member.items)

    @cached_property
    def codelists(self) -> list[Codelist]:
        """Return the bound codelists, in the project's order (CT-10)."""
        bound = {name for member in self.members for name in member.codelists}
        return [each for each in self.project.supplies.codelists.values() if each.id in bound]

    @property
    def terminologies(self) -> list[TerminologyStandard]:
        """Return the standards of the bound codelists, each once however many sources cite it."""
        cited = (each.standard for each in self.codelists if each.standard)
        return list({(s.name, s.publishing_set, s.version): s for s in cited}.values())

    @cached_property
    def specs(self) -> dict[str, Spec]:
        return {member.name: member.spec for member in self.members}

    @property
    def result_sources(self) -> list[ResultSource]:
        return self.project.result_sources if self.name == "adam" else []

    @property
    def displays(self) -> list[Display]:
        return [display for source in self.result_sources for display in source.displays]

    def documents(self, kind: str | None = None) -> list[Document]:
        return [each for each in self.section.documents or [] if kind in (None, each.kind)]

    def require_documents(self, part: object) -> None:
        """Reject a reference within the part to a document that the section lacks (DEFINE-8)."""
        declared = [each.id for each in self.documents()]
        for reference in walk(part):
            if isinstance(reference, DocumentReference) and reference.document not in declared:
                message = f"add {reference.document} to the section's `documents`"
                raise Rejected("unknown_document", reference.place, message)

    def transport_file(self, member: Member) -> Path | None:
        """Return the dataset's transport file, if it has one (JSON-1, JSON-3)."""
        if not self.section.transport or member.metadata.has_no_data:
            return None
        return self.document.with_name(member.name.lower() + _EXTENSIONS[self.section.transport])

    def leaf(self, member: Member) -> Path | None:
        """Return the file that the document names for a validated dataset (DEFINE-16)."""
        return self.transport_file(member) if self.section.transport else member.artifact

    def link(self, member: Member) -> Text | None:
        """Return the dataset's link, which is relative to the document."""
        if member.spec.is_reproduced:
            return member.metadata.artifact
        if not (file := self.leaf(member)):
            return None
        href = file.relative_to(self.document.parent).as_posix()
        return Text.at(member.spec.output.path.place, href)
