"""Composes layers into one spec or one project (LAYER-5 to 9, PROJECT-16)."""

import re
from collections.abc import Container, Sequence
from typing import Any

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load.shapes import check_required_fields
from yamaa_adapters.duckdb.model.nodes import Node, Text
from yamaa_adapters.duckdb.model.project import ProjectFile
from yamaa_adapters.duckdb.model.spec import Derivation, Spec
from yamaa_adapters.duckdb.release import Release

_BY_KEY = ("input", "windows")
_BY_IDENTITY = ("intermediates", "columns", "rows")
_BY_FIELD = ("output", "submission")
_NEVER_INHERITED = ("parent", "include", "clear")

_STEP = r"\.([\w-]+)|\['((?:[^']|'')*)'\]"


def compose(layers: Sequence[Spec], release: Release) -> Spec:
    """Merge the layers into one spec. It reuses their nodes, so do not use the layers again."""
    spec = Spec(layers[-1].place)
    spec.release, spec.layers = release, tuple(layer.entry for layer in layers)
    merged = _BY_KEY + (_BY_FIELD if release.root_blocks_compose_by_field else ())
    for layer in layers:
        _contribute(layer, spec, merged)
    check_required_fields(spec.written.get("output"))
    return spec


def compose_outline(layers: Sequence[Spec], release: Release) -> Spec:
    """Compose the layers without their columns, since a `copy` is expanded from the rest."""
    for layer in layers:
        layer.columns = []
        layer.clear = [path for path in layer.clear or [] if _steps(path)[0] != "columns"]
    return compose(layers, release)


def compose_project(layers: Sequence[ProjectFile]) -> ProjectFile:
    project = ProjectFile(layers[-1].place)
    for layer in layers:
        _contribute(layer, project, ProjectFile.all_fields())
    check_required_fields(project)
    return project


def _contribute(layer: Spec | ProjectFile, root: Node, merged: Container[str]) -> None:
    """Apply a layer to the root. Its fields replace the root's, except those in `merged`."""
    _clear(root, layer.clear or [])
    for field, value in layer.written.items():
        inherited = vars(root).get(field)
        if field in _BY_IDENTITY:
            value = list(_merge(_members(inherited or []), _members(value)).values())
        elif field in merged:
            value = _merge(inherited, value)
        if field not in _NEVER_INHERITED:
            setattr(root, field, value)


def _members(nodes: list[Node]) -> dict[str, Node]:
    members: dict[str, Node] = {}
    for node in nodes:
        assert node.identity
        name = node.written[node.identity]
        if name in members:
            raise Rejected("duplicate_identifier", name.place, f"{name} is declared twice")
        members[name] = node
    return members


def _merge(inherited: Any, written: Any) -> Any:
    if isinstance(written, Node) and type(written) is type(inherited):
        return type(written)(written.place, **_merge(inherited.written, written.written))
    if isinstance(written, dict) and isinstance(inherited, dict):
        return inherited | {key: _merge(inherited.get(key), item) for key, item in written.items()}
    return written


def _clear(root: Node, listed: list[Text]) -> None:
    routes = [_steps(path) for path in listed]
    for at, (path, steps) in enumerate(zip(listed, routes, strict=True)):
        if any(other == steps[: len(other)] for other in routes[:at] + routes[at + 1 :]):
            raise Rejected("invalid_clear", path.place, f"another entry clears {path} already")
        if not _remove(root, steps):
            message = f"{path} names no optional value that this layer inherits"
            raise Rejected("invalid_clear", path.place, message)


def _steps(path: Text) -> list[str]:
    if not re.fullmatch(f"(?:{_STEP})+", f".{path}", re.ASCII):
        raise Rejected("invalid_clear", path.place, f"{path} is not a path of field names")
    found = re.findall(_STEP, f".{path}", re.ASCII)
    return [plain or quoted.replace("''", "'") for plain, quoted in found]


def _remove(root: Node, steps: list[str]) -> bool:
    if len(steps) == 2 and steps[0] in _BY_KEY + _BY_IDENTITY:
        return False
    holder: Any = root
    for step in steps[:-1]:
        holder = _child(holder, step)
    last = steps[-1]
    if isinstance(holder, Node) and last in holder.written and hasattr(type(holder), last):
        delattr(holder, last)
        return True
    if isinstance(holder, dict) and last in holder:
        del holder[last]
        return True
    return False


def _child(holder: Any, step: str) -> Any:
    if isinstance(holder, Derivation) and step not in holder.all_fields():
        holder = holder.value  # a bare operation is named as it was written
    if step == getattr(holder, "keyword", None):
        return holder
    if isinstance(holder, Node):
        return holder.written.get(step)
    if isinstance(holder, list):
        return _members([node for node in holder if getattr(node, "identity", None)]).get(step)
    return holder.get(step) if isinstance(holder, dict) else None
