"""Checks what an intermediate declares against its role: lookup, row driver or pair relation."""

from yamaa_adapters.duckdb.check.dependencies import dependency_order
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.model.nodes import Constant, variables_in
from yamaa_adapters.duckdb.model.selection import Selection, check_key, key_variables
from yamaa_adapters.duckdb.model.spec import SELF, Intermediate, Spec

MAX_CHAIN = 50

_SELECTING = ("between", "order_by", "keep", "nearest", "absent", "require_match")


def check_before_pruning(spec: Spec) -> None:
    """Check the two rules that apply even to a pruned intermediate (LOOKUP-3, LOOKUP-4)."""
    for lookup in spec.intermediate.values():
        if not hasattr(lookup, "dataset") or lookup.id in _drivers(spec):
            continue
        if lookup.key is None:
            raise lookup.reject("missing_required_field", "key", "a lookup needs a key")
        if _only_renames(spec, lookup):
            message = f"it adds nothing; read {lookup.dataset} directly"
            raise Rejected("rename_only_intermediate", lookup.place, message)


def check_intermediates(spec: Spec) -> None:
    for lookup in spec.intermediate.values():
        if lookup.inner_join:
            _check_pair(spec, lookup)
        elif lookup.id in _drivers(spec):
            _check_driver(spec, lookup)
        else:
            _check_lookup(spec, lookup)
        check_key(lookup, lookup.key)
        _check_verifications(spec, lookup)
    _check_donor_reads(spec)


def _drivers(spec: Spec) -> set[str | None]:
    pairs = [lookup for lookup in spec.intermediate.values() if lookup.inner_join]
    sides = {pair.written.get(side) for pair in pairs for side in ("dataset", "inner_join")}
    return {*spec.drivers, *sides}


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
    is_known = lookup.dataset in spec.input or (source and source.inner_join)
    if not is_known and not (lookup.dataset == SELF and spec.rows):
        raise lookup.reject("unknown_field", "dataset", f"{lookup.dataset} is no input")
    for field in _declared(lookup, ("order_by", "keep")) if lookup.nearest else []:
        raise lookup.reject("prohibited_construct", field, "`nearest` does the selecting")
    Selection.check(lookup, spec.release)
    for variable in key_variables(lookup.key) + variables_in(lookup.nearest):
        read = spec.intermediate.get(variable.qualifier or "")
        if read and not read.inner_join:  # not even one that drives the row (LOOKUP-5)
            message = f"a match value cannot read {variable}; copy it to a column first"
            raise Rejected("unknown_field", variable.place, message)


def _check_driver(spec: Spec, lookup: Intermediate) -> None:
    """Check an intermediate that drives rows or is one side of a pair (ROW-2)."""
    faults = _declared(lookup, ("key", *_SELECTING))
    faults += ["dataset"] if lookup.dataset not in spec.input else []
    faults += [field for field in ("filter", "derivations") if _is_correlated(spec, lookup, field)]
    for field in faults:
        message = "an intermediate that drives rows or is paired reads all of one input"
        raise lookup.reject("invalid_intermediate_driver", field, message)


def _check_pair(spec: Spec, pair: Intermediate) -> None:
    """Check a pair relation (LOOKUP-27)."""
    sides = {"dataset": pair.dataset, "inner_join": pair.inner_join}
    for field in _declared(pair, _SELECTING) + [f for f, side in sides.items() if side == SELF]:
        raise pair.reject("prohibited_construct", field, "a pair relation takes none of this")
    for field in ("key", "derivations"):
        if field not in pair.written:
            raise pair.reject("missing_required_field", field, "a pair relation needs it")
    if not pair.derivations:
        raise pair.reject("invalid_field_type", "derivations", "derive at least one field")
    if pair.dataset == pair.inner_join:
        raise pair.reject("duplicate_identifier", "inner_join", "pair two different relations")
    for field, side in sides.items():
        if side not in spec.input and side not in spec.intermediate:
            raise pair.reject("unknown_field", field, f"{side} is no input or intermediate")
        if side in spec.intermediate and spec.intermediate[side].inner_join:
            raise pair.reject("invalid_intermediate_driver", field, f"{side} is a pair itself")


def _is_correlated(spec: Spec, lookup: Intermediate, field: str) -> bool:
    others = {*spec.input, *spec.drivers} - {lookup.dataset, lookup.inner_join, lookup.id}
    return any(v.qualifier in others for v in variables_in(lookup.written.get(field)))


def _check_verifications(spec: Spec, lookup: Intermediate) -> None:
    """Check that an intermediate's verifications can be evaluated (LOOKUP-17)."""
    for check in lookup.verifications or []:
        for field, noun in [("filter", "filter"), ("derivations", "derivation")]:
            if _is_correlated(spec, lookup, field):
                message = "`unique` cannot be checked on records that depend on the current row"
                raise lookup.reject(f"correlated_{noun}_with_unique_verification", field, message)
        if check.severity == "warning" and not (lookup.keep or lookup.nearest):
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
        needed += [lookup.dataset, lookup.inner_join]
        graph[name] = [n for n in needed if n and n in lookups and n not in spec.drivers]
    order = dependency_order(graph, {name: lookup.place for name, lookup in lookups.items()})
    chain: dict[str, int] = {}
    for link in order:
        chain[link] = 1 + max((chain[other] for other in graph[link]), default=0)
        if chain[link] > MAX_CHAIN:
            place = lookups[link].place
            raise Unsupported(place, f"a chain of more than {MAX_CHAIN} intermediates")
