"""Checks where and in what order columns are derived (SPEC-4 to 6, COLUMN-5 to 7, LAYER-13)."""

from collections.abc import Mapping, Sequence

from yamaa_adapters.duckdb.check.dependencies import (
    columns_read,
    dependency_order,
    row_derivations,
    row_local_columns,
)
from yamaa_adapters.duckdb.check.feedback import Group, column_groups, current_row_reads
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import Variable, walk
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.operations.aggregate import Aggregate
from yamaa_adapters.duckdb.operations.odm import Odm
from yamaa_adapters.duckdb.operations.windows import WindowOperation


def check_columns(spec: Spec) -> None:
    _check_coverage(spec)
    columns = spec.column
    read = _dependencies(spec)
    if spec.is_layered:
        for template in spec.rows or []:  # their derivations also order the columns
            for target, derivation in (template.derivations or {}).items():
                read[target] += columns_read(spec, derivation, spec.driver_of(template))
        for variable in (v for variables in read.values() for v in variables if v not in columns):
            raise Rejected("unknown_reference", variable.place, f"{variable} is no column")
    groups = column_groups(spec, read)
    if not spec.rows:
        _check_keys(spec, read)

    if spec.is_layered:
        spec.columns = [columns[name] for group in groups for name in group.members]
        return
    early = early_keys(spec)
    position = {name: -1 if name in early else at for at, name in enumerate(columns)}
    together = {name: group.members for group in groups for name in group.members}
    for name, variables in current_row_reads(spec, read).items():
        for variable in variables:
            if position.get(variable, -1) > position[name] and variable not in together[name]:
                message = f"{variable} is declared later; move it before {name}"
                raise Rejected("forward_reference", variable.place, message)


def completion_order(spec: Spec) -> list[Group]:
    """Return a checked spec's columns in the order in which they complete (COLUMN-5)."""
    read, early = _dependencies(spec), early_keys(spec)
    pending = {name: [v for v in variables if v not in early] for name, variables in read.items()}
    return column_groups(spec, pending)


def early_keys(spec: Spec) -> list[str]:
    """Return the keys that row construction completes, which any column may read (COLUMN-7)."""
    keys = {name: column for name, column in spec.column.items() if name in spec.keys}
    if spec.rows:
        built = [row_derivations(spec, template) for template in spec.rows]
        return [name for name in keys if all(name in derived for derived in built)]
    read = {n: columns_read(spec, key.derivation, spec.default_driver) for n, key in keys.items()}
    return dependency_order(read, {name: key.place for name, key in keys.items()})


def has_window_key(spec: Spec) -> bool:
    """Return whether a key uses a window, which makes each base record its own row (ROW-8)."""
    derivations = [spec.column[key].derivation for key in spec.keys]
    return any(isinstance(part, WindowOperation) for part in walk(derivations))


def _dependencies(spec: Spec) -> dict[str, list[Variable]]:
    """Return what each column's derivation reads, on the rows where no template derives it."""
    built = [(spec.driver_of(t), row_derivations(spec, t)) for t in spec.rows or []]
    read = {}
    for name, column in spec.column.items():
        drivers = list(dict.fromkeys(driver for driver, derived in built if name not in derived))
        if spec.is_layered or not built:  # defaults order the columns too (LAYER-13)
            inheriting = [t for t in spec.rows or [] if name not in (t.derivations or {})]
            drivers = [spec.driver_of(template) for template in inheriting] or [*spec.drivers]
        read[name] = [v for d in drivers for v in columns_read(spec, column.derivation, d)]
    return read


def _check_coverage(spec: Spec) -> None:
    row_local = row_local_columns(spec) if spec.rows else {}
    for name, column in spec.column.items():
        naming = [t for t in spec.rows or [] if name in (t.derivations or {})]
        if column.derivation is None and not (spec.rows and naming == spec.rows):
            lacking = ", ".join(t.id for t in spec.rows or [] if t not in naming)
            where = f" or in the row template(s) {lacking}" if lacking else ""
            message = f"derive it here{where}; `null` leaves it empty"
            raise column.reject("missing_derivation", "derivation", message)
        if column.derivation and naming and name not in row_local:
            message = f"{name} is derived across rows, so a row template cannot replace it"
            raise naming[0].reject("duplicate_derivation", "derivations", message)


def _check_keys(spec: Spec, read: Mapping[str, Sequence[Variable]]) -> None:
    for key in spec.keys:
        message = f"without `rows`, the key {key} can read only its own record and other keys"
        for variable in read[key]:
            if variable in read and str(variable) not in spec.keys:
                raise Rejected("key_dependency", variable.place, f"{message}, not {variable}")
        for part in walk(spec.column[key].derivation):
            if isinstance(part, Aggregate | Odm) and not has_window_key(spec):
                raise Rejected("key_dependency", part.place, message)
