"""Checks what a spec takes from its project: functions, codelists, dataset names (CT-8 to 13)."""

from yamaa_adapters.duckdb.check.value_level import INVALID
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.checks import AllowedValues
from yamaa_adapters.duckdb.model.nodes import Text, walk
from yamaa_adapters.duckdb.model.project import Supplies
from yamaa_adapters.duckdb.model.spec import Column, Spec
from yamaa_adapters.duckdb.model.submission import Definition, ValueEntry
from yamaa_adapters.duckdb.model.terminology import Codelist
from yamaa_adapters.duckdb.model.where import Where
from yamaa_adapters.duckdb.operations.classification import Decode
from yamaa_adapters.duckdb.operations.function import calls_in


def check_bindings(spec: Spec) -> None:
    for call in calls_in(spec):
        functions = _supplies(spec, call.name.place).functions
        if call.name not in functions:
            message = f"the project lists no function {call.name}"
            raise call.reject("unknown_project_function", "name", message)
        call.check_against(functions[call.name])
    for part in walk(spec):
        if isinstance(part, Decode):
            part.check_against(codelist(spec, part.codelist))

    if spec.is_reproduced:
        return
    for column in spec.column.values():
        for definition in column.submission.definitions if column.submission else []:
            _check_binding(spec, column, definition)
    for entry in walk(spec.columns):
        if isinstance(entry, ValueEntry):
            check_where_values(spec, entry.where, INVALID)


def codelist(spec: Spec, name: Text) -> Codelist:
    codelists = _supplies(spec, name.place).codelists
    if name not in codelists:
        raise Rejected("unknown_codelist", name.place, f"the project has no codelist {name}")
    return codelists[name]


def _supplies(spec: Spec, binding: Place) -> Supplies:
    if spec.supplies is None:
        message = f"a project supplies this; run its project file with --name {spec.domain}"
        raise Rejected("project_binding_missing", binding, message)
    return spec.supplies


def _check_binding(spec: Spec, column: Column, definition: Definition) -> None:
    if definition.codelist:
        bound = codelist(spec, definition.codelist)
        if bound.column_type != column.type:
            message = f"{bound.id} holds {bound.data_type} values, and the column is {column.type}"
            raise definition.reject("codelist_type_mismatch", "codelist", message)
        states_the_values = definition is column.submission and not bound.external
        for check in column.verifications or []:
            if states_the_values and isinstance(check, AllowedValues):
                message = f"the codelist {bound.id} states the column's values already"
                raise Rejected("redundant_declaration", check.place, message)
    if definition.inventory_vocabulary:
        supplies = _supplies(spec, definition.place / "inventory_vocabulary")
        if supplies.unnamed:
            raise supplies.unnamed


def check_where_values(spec: Spec, where: Where, condition: str) -> None:
    """Check that each value of a `where` clause is in its column's codelists (SUB-12)."""
    for name, term in where.items():
        metadata = spec.column[name].submission if name in spec.column else None
        if not (metadata and metadata.codelist) or spec.column[name].type != "str":
            continue
        lists = [codelist(spec, d.codelist) for d in metadata.definitions if d.codelist]
        admitted = {constant.value for each in lists for constant in each.values}
        for value in term.values:
            if value not in admitted and not any(each.external for each in lists):
                raise Rejected(condition, value.place, f"no codelist of {name} has {value!r}")
