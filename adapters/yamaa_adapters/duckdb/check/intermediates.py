"""Checks that an intermediate's fields suit its role: a lookup, or a source of records."""

from yamaa_adapters.duckdb.check.dependencies import dependency_order
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.model.nodes import Constant, variables_in, walk
from yamaa_adapters.duckdb.model.selection import Selection, check_key, key_variables
from yamaa_adapters.duckdb.model.spec import SELF, Intermediate, Repeat, Spec
from yamaa_adapters.duckdb.operations.aggregate import Aggregate

MAX_CHAIN = 50

_SELECTING = ("between", "order_by", "keep", "nearest", "pivot", "absent", "require_match")


def check_before_pruning(spec: Spec) -> None:
    """Check the two rules that apply even to a pruned intermediate (LOOKUP-3, LOOKUP-4)."""
    read_whole = _read_whole(spec)
    for lookup in spec.intermediate.values():
        if not hasattr(lookup, "dataset") or lookup.id in read_whole or lookup.repeat:
            continue
        if lookup.key is None:
            raise lookup.reject("missing_required_field", "key", "a lookup needs a key")
        if _only_renames(spec, lookup):
            message = f"it adds nothing; read {lookup.dataset} directly"
            raise Rejected("rename_only_intermediate", lookup.place, message)


def check_intermediates(spec: Spec) -> None:
    read_whole = _read_whole(spec)
    for lookup in spec.intermediate.values():
        if lookup.repeat:
            _check_counted(spec, lookup, lookup.repeat)
        elif lookup.inner_join:
            _check_pair(spec, lookup)
        elif lookup.id in read_whole:
            _check_driver(spec, lookup)
        else:
            _check_lookup(spec, lookup)
        if not isinstance(lookup.key, str):
            check_key(lookup, lookup.key)
        _check_verifications(spec, lookup)
    _check_donor_reads(spec)


def record_relations(spec: Spec) -> set[str]:
    """Return the intermediates whose filtered records a lookup or an aggregate reads (LOOKUP-3)."""
    plain = {name: each for name, each in spec.intermediate.items() if not each.builds_records}
    if not (plain and spec.release.has_record_relations):
        return set()
    named = [part.reduces(spec) for part in walk(spec.columns) if isinstance(part, Aggregate)]
    reduced = {name for names in named if len(names) == 1 for name in names}
    looked_up = {each.written.get("dataset") for each in spec.intermediate.values()}
    return {name for name in plain if name in reduced or name in looked_up}


def _read_whole(spec: Spec) -> set[str]:
    """Return the names whose records are all read: by a row template, a relation or a lookup."""
    built = [each for each in spec.intermediate.values() if each.builds_records]
    sides = {side for each in built for side in _sides(each).values()}
    return {*spec.drivers, *sides, *record_relations(spec)}


def _only_renames(spec: Spec, lookup: Intermediate) -> bool:
    dataset = spec.input.get(lookup.dataset)
    fields = set(lookup.written) - {"id", "dataset", "key"}
    if isinstance(lookup.absent, Constant) and lookup.absent.value is None:
        fields.remove("absent")
    if fields or dataset is None or not dataset.key or not isinstance(lookup.key, list):
        return False
    return set(lookup.key) == set(dataset.key)


def _declared(lookup: Intermediate, fields: tuple[str, ...]) -> list[str]:
    return [field for field in fields if lookup.written.get(field, False) is not False]


def _check_lookup(spec: Spec, lookup: Intermediate) -> None:
    source = spec.intermediate.get(lookup.dataset)
    is_relation = source and (source.builds_records or spec.release.has_record_relations)
    is_completed_rows = lookup.dataset == SELF and spec.rows
    if not (lookup.dataset in spec.input or is_relation or is_completed_rows):
        raise lookup.reject("unknown_field", "dataset", f"{lookup.dataset} is no input")
    for field in _declared(lookup, ("order_by", "keep")) if lookup.nearest else []:
        raise lookup.reject("prohibited_construct", field, "`nearest` does the selecting")
    if lookup.pivot:
        _refuse(lookup, ("columns", "require_match"), "a pivot")
    Selection.check(lookup, spec.release)
    for variable in key_variables(lookup.match_key) + variables_in(lookup.nearest):
        read = spec.intermediate.get(variable.qualifier or "")
        if read and not read.builds_records:  # not even one that drives the row (LOOKUP-5)
            message = f"a match value cannot read {variable}; copy it to a column first"
            raise Rejected("unknown_field", variable.place, message)


def _check_driver(spec: Spec, lookup: Intermediate) -> None:
    """Check an intermediate whose records are all read, as a row template reads them (ROW-2)."""
    faults = _declared(lookup, ("key", *_SELECTING))
    faults += ["dataset"] if lookup.dataset not in spec.input else []
    faults += [field for field in ("filter", "derivations") if _is_correlated(spec, lookup, field)]
    for field in faults:
        message = f"{lookup.id} is read whole: it takes one input, and no key, selection or row"
        raise lookup.reject("invalid_intermediate_driver", field, message)


def _check_pair(spec: Spec, pair: Intermediate) -> None:
    """Check a pair relation (LOOKUP-27)."""
    _refuse(pair, _SELECTING, "a pair relation")
    if pair.key is None:
        raise pair.reject("missing_required_field", "key", "a pair relation needs it")
    if pair.key == "none":
        raise pair.reject("invalid_field_type", "key", "name the fields that pair the two sides")
    _require_derivations(pair)
    if pair.dataset == pair.inner_join:
        raise pair.reject("duplicate_identifier", "inner_join", "pair two different relations")
    _check_sides(spec, pair)


def _check_counted(spec: Spec, relation: Intermediate, repeat: Repeat) -> None:
    """Check a counted relation (LOOKUP-29)."""
    _refuse(relation, ("inner_join", "key", *_SELECTING), "a counted relation")
    _require_derivations(relation)
    if repeat.index in (relation.derivations or {}):
        message = f"a derivation is named {repeat.index} too; choose another name"
        raise repeat.reject("duplicate_derivation", "index", message)
    _check_sides(spec, relation)


def _refuse(intermediate: Intermediate, fields: tuple[str, ...], role: str) -> None:
    """Reject the intermediate if it declares any of these fields, or reads SELF."""
    for field in _declared(intermediate, fields):
        raise intermediate.reject("prohibited_construct", field, f"{role} takes no `{field}`")
    for field, side in _sides(intermediate).items():
        if side == SELF:
            raise intermediate.reject("prohibited_construct", field, f"{role} cannot read SELF")


def _require_derivations(relation: Intermediate) -> None:
    if not relation.derivations:
        is_absent = relation.derivations is None
        condition = "missing_required_field" if is_absent else "invalid_field_type"
        raise relation.reject(condition, "derivations", "derive at least one field")


def _sides(intermediate: Intermediate) -> dict[str, str]:
    written = intermediate.written
    return {field: written[field] for field in ("dataset", "inner_join") if field in written}


def _check_sides(spec: Spec, relation: Intermediate) -> None:
    for field, side in _sides(relation).items():
        if side not in spec.input and side not in spec.intermediate:
            raise relation.reject("unknown_field", field, f"{side} is no input or intermediate")
        if side in spec.intermediate and spec.intermediate[side].builds_records:
            message = f"{side} is a pair relation or a counted relation itself"
            raise relation.reject("invalid_intermediate_driver", field, message)


def _is_correlated(spec: Spec, lookup: Intermediate, field: str) -> bool:
    others = {*spec.input, *spec.drivers} - {lookup.dataset, lookup.inner_join, lookup.id}
    part = lookup.written.get(field)
    return any(v.qualifier in others for v in variables_in(part)) or bool(spec.read_by_domain(part))


def _check_verifications(spec: Spec, lookup: Intermediate) -> None:
    """Check that an intermediate's verifications can be evaluated (LOOKUP-17)."""
    for check in lookup.verifications or []:
        for field, noun in [("filter", "filter"), ("derivations", "derivation")]:
            if _is_correlated(spec, lookup, field):
                message = "`unique` cannot be checked on records that depend on the current row"
                raise lookup.reject(f"correlated_{noun}_with_unique_verification", field, message)
        if check.severity == "warning" and not lookup.selects:
            raise check.reject("value_not_permitted", "severity", "a warning needs a selection")


def _check_donor_reads(spec: Spec) -> None:
    """Check what intermediates read from one another (LOOKUP-16)."""
    lookups, graph = spec.intermediate, {}
    for name, lookup in lookups.items():
        read = [v for v in variables_in(lookup.derivations) if v.qualifier in lookups]
        for variable in read:
            if lookups[variable.qualifier or ""].dataset == SELF:
                message = "SELF has no rows while an intermediate's records are derived"
                raise Rejected("phase_boundary", variable.place, message)
        needed = [variable.qualifier for variable in read + lookup.probes()]
        needed = [n for n in needed if n not in spec.drivers] + [*_sides(lookup).values()]
        graph[name] = [n for n in needed if n and n in lookups]
    order = dependency_order(graph, {name: lookup.place for name, lookup in lookups.items()})
    chain: dict[str, int] = {}
    for link in order:
        chain[link] = 1 + max((chain[other] for other in graph[link]), default=0)
        if chain[link] > MAX_CHAIN:
            place = lookups[link].place
            raise Unsupported(place, f"a chain of more than {MAX_CHAIN} intermediates")
