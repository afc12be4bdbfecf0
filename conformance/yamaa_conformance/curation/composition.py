"""Composes a spec's layers far enough to tell what derives each value (LAYER-5 to 9).

The result is plain YAML, except that columns, templates and intermediates are mappings by name,
and that a derivation has lost its `value` wrapper.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from yamaa_conformance.catalogue.outline import cleared_paths, layers
from yamaa_conformance.catalogue.yaml_parts import as_list, as_mapping

IDENTIFIERS = {"columns": "name", "rows": "id", "intermediates": "id"}
"""The field that names each member of these lists."""
_MERGED = {*IDENTIFIERS, "input", "windows", "output"}


class InheritedKey(str):
    """A mapping's key that a parent or a fragment wrote. It survives a merge with a later layer."""

    __slots__ = ()


def compose(spec: Path, operations: Collection[str]) -> dict[str, Any]:
    def merge(inherited: Any, written: Any) -> Any:
        if not (isinstance(inherited, dict) and isinstance(written, dict)):
            return written
        keywords = {operation_of(inherited, operations), operation_of(written, operations)}
        if len(keywords - {None}) > 1:
            return written
        return inherited | {key: merge(inherited.get(key), item) for key, item in written.items()}

    composed: dict[str, Any] = {}
    for path, layer in layers(spec, set()):
        for steps in cleared_paths(layer):
            _clear(composed, steps)
        for field, value in _by_name(layer if path == spec else _as_inherited(layer)).items():
            composed[field] = merge(composed.get(field), value) if field in _MERGED else value
    return composed


def operation_of(expression: Any, operations: Collection[str]) -> str | None:
    keywords = list(as_mapping(expression))
    return keywords[0] if len(keywords) == 1 and keywords[0] in operations else None


def _as_inherited(node: Any) -> Any:
    if isinstance(node, dict):
        return {InheritedKey(key): _as_inherited(value) for key, value in node.items()}
    return list(map(_as_inherited, node)) if isinstance(node, list) else node


def _by_name(layer: dict[str, Any]) -> dict[str, Any]:
    def named(field: str) -> dict[str, Any]:
        members = map(as_mapping, as_list(layer[field]))
        return {str(member.get(IDENTIFIERS[field])): _unwrapped(member) for member in members}

    return layer | {field: named(field) for field in IDENTIFIERS if field in layer}


def _unwrapped(member: dict[str, Any]) -> dict[str, Any]:
    def expression(derivation: Any) -> Any:
        wrapper = as_mapping(derivation)
        if "value" in wrapper or "unconvertible" in wrapper:
            return wrapper.get("value", wrapper.get("derivation", {}))
        return derivation

    member = dict(member)
    if "derivation" in member:
        member["derivation"] = expression(member["derivation"])
    if "derivations" in member:
        written = as_mapping(member["derivations"])
        member["derivations"] = {name: expression(each) for name, each in written.items()}
    return member


def _clear(composed: dict[str, Any], steps: list[str]) -> None:
    holder = composed
    for step in steps[:-1]:
        holder = as_mapping(holder.get(step, holder if step == "value" else None))
    if steps:
        holder.pop(steps[-1], None)
