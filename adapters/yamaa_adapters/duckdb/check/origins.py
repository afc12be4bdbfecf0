"""Checks declared origins, and rejects those that a derivation contradicts (SUB-13 to 20)."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, product

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import NAME, Expression, Variable
from yamaa_adapters.duckdb.model.spec import Column, Spec
from yamaa_adapters.duckdb.model.submission import ColumnMetadata, Definition, Origin, ValueEntry
from yamaa_adapters.duckdb.operations.aggregate import Aggregate
from yamaa_adapters.duckdb.operations.leaves import Calculation, Literal, Source
from yamaa_adapters.duckdb.operations.odm import Odm
from yamaa_adapters.duckdb.operations.selection import Branch, Case

_SDTM_SOURCES: dict[str, set[str | None]] = {
    "Collected": {"Subject", "Investigator", "Vendor"},
    "Derived": {"Vendor", "Sponsor"},
    "Assigned": {"Vendor", "Sponsor"},
    "Protocol": {"Sponsor"},
    "Other": {"Subject", "Investigator", "Vendor", "Sponsor"},
    "Predecessor": {None},
    "Not Available": set(),
}
_SOURCES: dict[str | None, Mapping[str, set[str | None]]] = {
    "SDTM": _SDTM_SOURCES,
    "SEND": {type_: sources | {None} for type_, sources in _SDTM_SOURCES.items()},
    "ADaM": {type_: {None} for type_ in ("Derived", "Assigned", "Predecessor", "Other")},
}
_RECODES = (
    "mapping decode case first_available str_case str_pad str_substr str_replace str_extract "
    "str_template to_date to_time date_text dtc duration_text"
)
_REFUTED = {
    "read": (),
    "literal": ("Derived", "Predecessor"),
    "recode": ("Protocol", "Predecessor"),
    "computation": ("Collected", "Protocol", "Predecessor"),
}
_PREDECESSOR = re.compile(rf"({NAME}\.{NAME})( where .*\S.*)?", re.DOTALL)

_Construction = Mapping[str, Expression]
"""How one row template, or a spec without any, derives each column."""


def refuse_conflicts(metadata: ColumnMetadata) -> None:
    for definition in metadata.definitions:
        for earlier, later in combinations(definition.origins or [], 2):
            stands_alone = {earlier.type, later.type} & {"Predecessor", "Not Available"}
            if stands_alone or (earlier.type, earlier.source) == (later.type, later.source):
                message = f"it cannot stand beside the {earlier.type} origin before it"
                raise Rejected("conflicting_origins", later.place, message)


def check_origins(
    spec: Spec, column: Column, metadata: ColumnMetadata, declared: Definition
) -> None:
    origins = declared.origins or metadata.origins
    if not origins:
        raise declared.reject("origin_missing", "origins", "say where the values come from")
    for origin in origins:
        if origin.source not in _SOURCES[spec.model].get(origin.type, ()):
            source = f"the source {origin.source}" if origin.source else "no `source`"
            message = f"{spec.model} admits no {origin.type} origin with {source}"
            raise Rejected("origin_source_not_admitted", origin.place, message)
    for origin in origins:
        _check_description(origin)
    if not metadata.merged(declared).method and any(origin.type == "Derived" for origin in origins):
        raise declared.reject("method_missing", "method", "a Derived origin needs one")

    is_entry = isinstance(declared, ValueEntry)
    condition = "refuted_value_origin" if is_entry else "origin_contradicts_derivation"
    derivations = [
        construction[column.name]
        for construction in (_constructions(spec) if declared.origins else [])
        if _describes_rows(spec, metadata, declared, construction)
    ]
    is_mixed = len({_kind(spec, derivation) for derivation in derivations}) > 1
    if is_mixed and spec.release.mixed_templates_are_derived:
        origins = [origin for origin in origins if origin.type != "Derived"]
    for derivation, origin in product(derivations, origins):
        if cause := _refutation(spec, origin, derivation):
            raise Rejected(condition, origin.place, cause)


def _check_description(origin: Origin) -> None:
    condition = "origin_description_missing"
    if origin.type == "Predecessor" and not _PREDECESSOR.fullmatch(origin.description or ""):
        raise origin.reject(condition, "description", "name the copied column, as in DM.AGE")
    if origin.type in ("Other", "Not Available") and not origin.description:
        raise origin.reject(condition, "description", f"an origin of {origin.type} needs one")


def _constructions(spec: Spec) -> Iterator[_Construction]:
    defaults = {name: c.derivation for name, c in spec.column.items() if c.derivation}
    for own in [template.derivations or {} for template in spec.rows or []] or [{}]:
        yield {name: derivation.value for name, derivation in [*defaults.items(), *own.items()]}


def _describes_rows(
    spec: Spec, metadata: ColumnMetadata, declared: Definition, rows: _Construction
) -> bool:
    """Return whether the definition's origins describe any of these rows (SUB-13)."""
    if isinstance(declared, ValueEntry):
        return False not in _selections(spec, declared, rows)
    return not any(all(_selections(spec, e, rows)) for e in metadata.entries if e.origins)


def _selections(spec: Spec, entry: ValueEntry, rows: _Construction) -> list[bool | None]:
    """Return whether each term selects these rows, or None where that depends on the data."""
    return [
        term.selects(_constant(rows[name]), spec.column[name].type)
        if _is_literal(rows[name])
        else None
        for name, term in entry.where.items()
    ]


def _refutation(spec: Spec, origin: Origin, derivation: Expression) -> str | None:
    kind = _kind(spec, derivation)
    if origin.type in _REFUTED[kind]:
        return f"{derivation.place.path} is a {kind}, so its value is not {origin.type}"
    if origin.type != "Predecessor":
        return None
    claim = _PREDECESSOR.fullmatch(origin.description or "")
    assert claim
    copied, condition = claim.groups()
    read, is_filtered = _copy_made_by(spec, derivation)
    if read != copied:
        return f"{derivation.place.path} does not read {copied} straight from an input of that name"
    if condition and not is_filtered:
        return f"the description has a condition, but {derivation.place.path} has no `filter`"
    return None


def _copy_made_by(spec: Spec, derivation: Expression) -> tuple[str | None, bool]:
    """Return the input's column that the derivation copies, and whether it filters (SUB-20)."""
    if not isinstance(derivation, Source):
        return None, False
    variable = derivation.variable
    if variable.qualifier in spec.input:
        return variable, bool(derivation.filter)
    lookup = spec.intermediate.get(variable.qualifier or "")
    if not (lookup and spec.release.predecessor_copies_through_a_lookup):
        return None, False
    if lookup.absent and lookup.absent.value is not None:
        return None, False
    if lookup.pivot:  # it stands for the condition (LOOKUP-28)
        return f"{lookup.dataset}.{lookup.pivot.value}", True
    return f"{lookup.dataset}.{variable.name}", bool(lookup.filter or derivation.filter)


def _kind(spec: Spec, derivation: Expression, *, in_case: bool = False) -> str:
    """Return the derivation's kind, which is its row in SUB-19's table."""
    if _is_literal(derivation):
        return "literal"
    if isinstance(derivation, Odm):
        return "read"
    if isinstance(derivation, Case):
        results = [i.then if isinstance(i, Branch) else i.otherwise for i in derivation.items]
        if any(_kind(spec, result, in_case=True) == "computation" for result in results):
            return "computation"
        read = [v for i in derivation.items if isinstance(i, Branch) for v in i.when.variables()]
        kind, in_case = "recode", True
    elif isinstance(derivation, Source):
        kind, read = "read", [derivation.variable]
    elif isinstance(derivation, Aggregate) and _is_pivot(derivation):
        kind, read = "read", derivation.expr.variables()
    elif getattr(derivation, "keyword", None) in _RECODES.split():
        kind, read = "recode", derivation.variables()
    else:
        return "computation"
    as_stored = all(_is_stored(spec, v) if v.qualifier else not in_case for v in read)
    return kind if as_stored else "computation"


def _is_stored(spec: Spec, variable: Variable) -> bool:
    """Return whether the variable reads an input, directly or through a plain lookup."""
    if lookup := spec.intermediate.get(variable.qualifier or ""):
        return lookup.dataset in spec.input and not lookup.derivations
    return variable.qualifier in spec.input


def _is_pivot(aggregate: Aggregate) -> bool:
    term = aggregate.expr.term
    while term.kind == "parentheses":
        [term] = term.operands
    is_only = (term.kind, term.value) == ("call", "ONLY") and term.operands[0].kind == "name"
    return is_only and not aggregate.derivations


def _is_literal(derivation: Expression) -> bool:
    if isinstance(derivation, Calculation):
        return derivation.formula.term.is_literal
    return isinstance(derivation, Literal)


def _constant(literal: Expression) -> object:
    if isinstance(literal, Calculation):
        return literal.formula.term.value
    assert isinstance(literal, Literal)
    return literal.constant.value
