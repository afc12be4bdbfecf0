"""Describes each column of a spec, and lays the descriptions out for SDTM or ADaM."""

from dataclasses import dataclass, replace

from yamaa_conformance.catalogue.outline import implied_model
from yamaa_conformance.study.mapping.date_rules import imputation_flags
from yamaa_conformance.study.mapping.document import MappingTable
from yamaa_conformance.study.mapping.formulas import calls
from yamaa_conformance.study.mapping.rules import constant, rule
from yamaa_conformance.study.mapping.scope import Scope
from yamaa_conformance.study.mapping.words import Node, VariableName

_ADAM_HEADER = (
    *("Dataset Name", "Variable Name", "Variable Label", "Type", "Length", "Display Format"),
    *("Codelist/Controlled Terms", "Core", "Computational Method", "Origin"),
)
_SDTM_HEADER = (
    *("Variable Name", "Variable Label", "Type", "Length", "Display Format"),
    *("Controlled Terms or Format", "Origin", "Core", "Conversion Definition", "Variable Type"),
    *("Variable Order", "Comments for Define"),
)
_ADAM_FORMATS = {"date": "DATE9.", "datetime": "DATETIME20.", "time": "TIME8."}
"""The formats of ADaM's dates and times, which are submitted as numbers of 8 bytes (SUB-25)."""


@dataclass(frozen=True)
class VariableDescription:
    name: str
    label: str
    type: str
    rule: str
    derivations: list[Node]
    origin: str
    permitted: str
    length: str
    display_format: str
    terms: str
    core: str
    comment: str


def model_of(spec: Node) -> str:
    return implied_model(spec.get("model"), spec["domain"])


def describe_variable(column: Node, scope: Scope) -> VariableDescription:
    sources, declared = _derivations(column, scope), column.get("submission", {})
    templates: dict[str, list[str]] = {}
    for template, derivation, inner in sources:
        text = rule(derivation, column["type"], inner) if derivation else "No rule is given."
        templates.setdefault(text, []).append(template)
    lines = [f"{', '.join(names)} rows: {text}" for text, names in templates.items()]

    valued = [
        (derivation["value"], inner)
        for _, derivation, inner in sources
        if derivation and not _is_null(derivation["value"])
    ]
    origins = {_origin(expression, inner) for expression, inner in valued} or {"Assigned"}
    stated = ", ".join(dict.fromkeys(origin["type"] for origin in declared.get("origins", [])))
    length, display_format = _length_and_format(column, scope.spec)
    permitted = ", ".join(_permitted(column, [expression for expression, _ in valued]))
    is_iso = column["type"] in _ADAM_FORMATS and model_of(scope.spec) != "ADaM"
    terms = [declared.get("codelist"), permitted, "ISO 8601" if is_iso else ""]
    comment = declared.get("comment", "")
    return VariableDescription(
        name=column["name"],
        label=column.get("label", ""),
        type=column["type"],
        rule="\n".join(lines if len(templates) > 1 else templates),
        derivations=[derivation for _, derivation, _ in sources if derivation],
        origin=stated or (origins.pop() if len(origins) == 1 else "Derived"),
        permitted=permitted,
        length=length,
        display_format=display_format,
        terms="; ".join(filter(None, terms)),
        core=declared.get("core", ""),
        comment=comment if isinstance(comment, str) else comment["text"],
    )


def variables_table(spec: Node, variables: list[VariableDescription]) -> MappingTable:
    model = model_of(spec)
    if model == "ADaM":
        rows = [_adam_row(each, spec["domain"]) for each in variables]
    else:
        rows = [_sdtm_row(each, model, order) for order, each in enumerate(variables, start=1)]
    header = _ADAM_HEADER if model == "ADaM" else _SDTM_HEADER
    return MappingTable("Variables", header, tuple(rows), dataset=spec["domain"])


def _length_and_format(column: Node, spec: Node) -> tuple[str, str]:
    """Return what the spec declares, or else what its checks and its model imply."""
    declared = column.get("submission", {})
    length = min((check["max"] for check in _checks(column, "max_length")), default="")
    display_format = ""
    is_validated = spec.get("submission", {}).get("mode", "validated") == "validated"
    if column["type"] in _ADAM_FORMATS and spec.get("model") == "ADaM" and is_validated:
        length, display_format = 8, _ADAM_FORMATS[column["type"]]
    elif column["type"] in _ADAM_FORMATS and model_of(spec) == "ADaM":
        display_format = "ISO 8601"
    return str(declared.get("length", length)), declared.get("display_format", display_format)


def _adam_row(each: VariableDescription, dataset: str) -> tuple[str, ...]:
    type_ = "character" if each.type == "str" else "numeric"
    return (
        *(dataset, each.name, each.label, type_, each.length, each.display_format),
        *(each.terms, each.core, each.rule, each.origin),
    )


def _sdtm_row(each: VariableDescription, model: str, order: int) -> tuple[str, ...]:
    type_ = "Num" if each.type in ("int", "float") else "Char"  # SDTM holds dates as text
    return (
        *(each.name, each.label, type_, each.length, each.display_format, each.terms),
        *(each.origin, each.core, each.rule, model, str(order), each.comment),
    )


def _derivations(column: Node, scope: Scope) -> list[tuple[str, Node | None, Scope]]:
    """Return, for each row template, its id and the column's derivation and scope in it."""
    found = []
    for template in scope.spec.get("rows") or [{"id": ""}]:
        inner = replace(scope, driver=template.get("dataset", scope.driver))
        if own := template.get("derivations", {}).get(column["name"]):
            inner = replace(inner, in_template=True, rows="rows of this template")
        found.append((template["id"], own or column.get("derivation"), inner))
    return found


def _is_null(expression: Node) -> bool:
    found = constant(expression)
    return found is not None and found["value"] is None


def _origin(expression: Node, scope: Scope) -> str:
    if constant(expression):
        return "Assigned"
    is_adam, operation = model_of(scope.spec) == "ADaM", expression["op"]
    read = None
    if operation == "source" and not (is_adam and "keep" in expression):
        read = expression["variable"]
    elif operation == "odm":
        read = VariableName(f"{expression['item'].partition('.')[0]}.Value")
    elif operation in ("mapping", "decode") and not is_adam:
        return _origin(expression["source"], scope)
    elif operation == "aggregate" and not is_adam and calls(expression["expr"]) == ["ONLY"]:
        read = expression["expr"]["of"][0]
    if isinstance(read, VariableName) and _is_stored(read, scope):
        return "Predecessor" if is_adam else "Collected"
    return "Derived"


def _is_stored(read: VariableName, scope: Scope) -> bool:
    """Return whether the name is a stored field of an input, and not a derived one."""
    if (driver := scope.lookup(read.qualifier)) and read.qualifier == scope.driver:
        return read.partition(".")[2] not in driver.get("derivations", {})
    return bool(scope.input(read.qualifier))


def _permitted(column: Node, expressions: list[Node]) -> list[str]:
    lists = [[each["value"] for each in c["values"]] for c in _checks(column, "allowed_values")]
    if lists:
        shared = (each for each in lists[0] if all(each in other for other in lists))
        return [str(each) for each in shared if each is not None]
    if all(expression["op"] == "imputation_flag" for expression in expressions):
        return list(dict.fromkeys(code for each in expressions for code in imputation_flags(each)))
    return []


def _checks(column: Node, keyword: str) -> list[Node]:
    return [check for check in column.get("verifications", []) if check["op"] == keyword]
