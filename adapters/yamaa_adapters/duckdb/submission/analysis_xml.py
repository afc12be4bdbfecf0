"""Renders analysis results metadata, and the definitions that it refers to (DEFINE-9, 31)."""

from collections.abc import Iterator

from yamaa_adapters.duckdb.model.analysis_results import (
    AnalysisDataset,
    Display,
    Note,
    ProgrammingCode,
    Result,
)
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.selection import refuse_repeats
from yamaa_adapters.duckdb.submission.define_parts import document_refs, translated, where_clause
from yamaa_adapters.duckdb.submission.markup import Element
from yamaa_adapters.duckdb.submission.package import Package

NAMESPACE = "http://www.cdisc.org/ns/arm/v1.0"


class AnalysisResults:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._language = package.language if package.section.xml_lang_scope == "all" else None
        self._positions = {
            result: f"{display.id}.{result.id}"
            for display in package.displays
            for result in display.results
        }
        """For each result, the part of its generated identifiers that follows their prefix."""

    def where_clauses(self) -> Iterator[Element]:
        for result in self._positions:
            for name, dataset in result.datasets.items():
                if dataset.where:
                    oid = self._where_oid(result, name, dataset)
                    yield where_clause(oid, dataset.where, self._package.specs[name])

    def join_comments(self) -> Iterator[Element]:
        for result in self._positions:
            if result.join:
                content = _note(result.join, self._package.language)
                yield Element("def:CommentDef", {"OID": self._join_oid(result)}, *content)

    def displays(self) -> Element | None:
        displays = self._package.displays
        oids = [*map(_display_oid, displays), *map(self._result_oid, self._positions)]
        refuse_repeats(oids, "duplicate_define_identifier")
        content = map(self._display, displays)
        return Element("arm:AnalysisResultDisplays", {}, *content) if displays else None

    def _display(self, display: Display) -> Element:
        return Element(
            "arm:ResultDisplay",
            {"OID": _display_oid(display), "Name": display.name},
            translated(display.description, self._language),
            *document_refs(display.documents),
            *map(self._result, display.results),
        )

    def _result(self, result: Result) -> Element:
        datasets = (self._dataset(result, *each) for each in result.datasets.items())
        note, program = result.documentation, result.programming_code
        return Element(
            "arm:AnalysisResult",
            {
                "OID": self._result_oid(result),
                "ParameterOID": self._parameter_oid(result),
                "AnalysisReason": result.reason,
                "AnalysisPurpose": result.purpose,
            },
            translated(result.description, self._language),
            Element("arm:AnalysisDatasets", {"def:CommentOID": self._join_oid(result)}, *datasets),
            Element("arm:Documentation", {}, *_note(note, self._language)) if note else None,
            _programming_code(program) if program else None,
        )

    def _dataset(self, result: Result, name: str, dataset: AnalysisDataset) -> Element:
        where = {"WhereClauseOID": self._where_oid(result, name, dataset)}
        variables = ({"ItemOID": f"IT.{name}.{column}"} for column in dataset.variables or [])
        return Element(
            "arm:AnalysisDataset",
            {"ItemGroupOID": f"IG.{name}"},
            Element("def:WhereClauseRef", where) if dataset.where else None,
            *(Element("arm:AnalysisVariable", variable) for variable in variables),
        )

    def _parameter_oid(self, result: Result) -> str | None:
        for name in result.datasets:
            if "PARAMCD" in self._package.specs[name].described_columns:
                return f"IT.{name}.PARAMCD"
        return None

    def _result_oid(self, result: Result) -> Text:
        return result.oid or Text.at(result.place, f"AR.{self._positions[result]}")

    def _join_oid(self, result: Result) -> str | None:
        return f"COMA.{self._positions[result]}" if result.join else None

    def _where_oid(self, result: Result, name: str, dataset: AnalysisDataset) -> str:
        return dataset.where_oid or f"WCA.{self._positions[result]}.{name}"


def _display_oid(display: Display) -> Text:
    return display.oid or Text.at(display.place, f"RD.{display.id}")


def _note(note: Note, language: str | None) -> list[Element | None]:
    return [translated(note.text, language), *document_refs(note.documents)]


def _programming_code(program: ProgrammingCode) -> Element:
    code = Element("arm:Code", text=program.code) if program.code else None
    references = document_refs(program.documents)
    return Element("arm:ProgrammingCode", {"Context": program.context}, code, *references)
