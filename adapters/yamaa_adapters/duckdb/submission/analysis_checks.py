"""Checks a section's analysis results against its datasets and documents (DEFINE-32).

Each result is checked in the order that the rule gives.
"""

from yamaa_adapters.duckdb.check.bindings import check_where_values
from yamaa_adapters.duckdb.check.value_level import check_where
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.model.analysis_results import AnalysisDataset, ProgrammingCode, Result
from yamaa_adapters.duckdb.model.nodes import Identifier, Node
from yamaa_adapters.duckdb.model.selection import refuse_repeats
from yamaa_adapters.duckdb.submission import define_2_0
from yamaa_adapters.duckdb.submission.package import Package

_INVALID = "analysis_dataset_invalid"
_MISSING = "missing_required_field"


def check_analysis_results(package: Package) -> None:
    for source in package.result_sources:
        _require_members(source, "displays")
    refuse_repeats([display.id for display in package.displays], "duplicate_define_identifier")
    refuse_repeats([display.name for display in package.displays], "duplicate_define_identifier")
    for display in package.displays:
        package.require_documents(display.documents)
        _require_members(display, "results")
        earlier: set[str] = set()
        for result in display.results:
            if result.id in earlier:
                raise result.reject("duplicate_identifier", "id", f"{result.id} is declared twice")
            earlier.add(result.id)
            _check_result(package, result)
    if package.is_2_0:
        define_2_0.check_pages(package.displays)


def _require_members(node: Node, field: str) -> None:
    if not node.written[field]:
        raise node.reject(_MISSING, field, "declare at least one")


def _check_result(package: Package, result: Result) -> None:
    _require_members(result, "datasets")
    if len(result.datasets) > 1 and not result.join:
        raise result.reject(_MISSING, "join", "say how the datasets are joined")
    if len(result.datasets) == 1 and result.join:
        raise result.reject("value_not_permitted", "join", "one dataset has nothing to join")
    package.require_documents(result)
    if result.programming_code:
        _check_code(result.programming_code)
    for name, dataset in result.datasets.items():
        _check_dataset(package, name, dataset)
    if not any(dataset.variables for dataset in result.datasets.values()):
        raise result.reject(_MISSING, "datasets", "list the `variables` of at least one")


def _check_code(program: ProgrammingCode) -> None:
    if not (program.code or program.documents):
        raise Rejected(_MISSING, program.place, "give `code`, `documents` or both")
    if program.code and not program.context:
        raise program.reject(_MISSING, "context", "name the language of the code")


def _check_dataset(package: Package, name: Identifier, dataset: AnalysisDataset) -> None:
    if name not in package.specs:
        message = f"the section's datasets are {', '.join(package.specs) or 'none'}"
        raise Rejected("unknown_dataset", name.place, message)
    spec = package.specs[name]
    for variable in dataset.variables or []:
        if variable not in spec.described_columns:
            message = f"name an output column of {name} that is not omitted"
            raise Rejected(_INVALID, variable.place, message)
    refuse_repeats(dataset.variables or [], _INVALID)
    if dataset.where is not None:
        check_where(spec, dataset.where, dataset.place / "where", _INVALID)
        if not spec.is_reproduced:
            check_where_values(spec, dataset.where, _INVALID)
    if dataset.where_oid and not spec.is_reproduced:
        message = f"it needs reproduced metadata, but the metadata of {name} is validated"
        raise dataset.reject("value_not_permitted", "where_oid", message)
    if dataset.where_oid and not dataset.where:  # no rule or release note says what this means
        raise Unsupported(dataset.where_oid.place, "a `where_oid` without a `where`")
