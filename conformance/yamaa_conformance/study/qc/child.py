"""Writes the temporary spec for a layered spec: a new layer whose parent is the user's spec.

An inherited path stays relative to the layer that wrote it (LAYER-10). The child restates the whole
`output` with paths in the scratch folder, so that none of the user's files is overwritten, however
the release merges `output` (LAYER-5).
"""

from collections.abc import Iterator
from typing import cast

import yaml

from yamaa_conformance.study.qc.nodes import fields
from yamaa_conformance.study.qc.paths import anchored
from yamaa_conformance.study.qc.study_spec import StudySpec

_PLACEHOLDER_OUTPUT = {"path": "undeclared.csv", "columns": ["undeclared"]}


def child_spec(
    spec: StudySpec, sources: dict[str, str], targets: dict[str, str]
) -> tuple[str, dict[int, str]]:
    """Return the child spec's YAML, and a map from its `output` lines to the user's lines."""
    layer: dict[str, object] = {"yamaa": "1.0", "type": "spec", "parent": spec.path.as_posix()}
    inputs = _entry_relative_inputs(spec)
    # A mapping that holds only `path` is refused: it must be the path alone (SCHEMA-15).
    fresh = {n: inputs[n] | {"path": path} if n in inputs else path for n, path in sources.items()}
    if inputs or fresh:
        layer["input"] = inputs | fresh
    original = {name: node.value for name, node in spec.output.items()}
    moved = {name: text for name, text in targets.items() if text != original.get(name)}
    output = (
        _mapping(spec.output | fields(_node(moved))) if spec.output else _node(_PLACEHOLDER_OUTPUT)
    )
    text = yaml.serialize(
        _mapping(fields(_node(layer)) | {"output": output}), None, yaml.BaseDumper
    )

    written = fields(fields(yaml.compose(text, yaml.CBaseLoader))["output"])
    return text, {
        line: f"{spec.output_layers[name]}:{users_line}"
        for name, node in spec.output.items()
        for line, users_line in _line_pairs(written[name], node, set())
    }


def _entry_relative_inputs(spec: StudySpec) -> dict[str, dict[str, str]]:
    """Return the `relative_to: entry` inputs, with paths anchored to the user's entry."""
    return {
        name: {
            field: written if field == "relative_to" else anchored(written, spec.path)
            for field in ("path", "schema", "relative_to")
            if isinstance(written := dataset.fields.get(field), str)
        }
        for name, dataset in spec.outline.declared_inputs.items()
        if dataset.from_entry
    }


def _node(value: object) -> yaml.Node:
    """Return a fully quoted node, so that no YAML version reads a name as a number or Boolean."""
    return cast(yaml.Node, yaml.compose(yaml.dump(value, default_style='"'), yaml.CBaseLoader))


def _mapping(nodes: dict[str, yaml.Node]) -> yaml.MappingNode:
    pairs = [(_node(name), value) for name, value in nodes.items()]
    return yaml.MappingNode(yaml.BaseDumper.DEFAULT_MAPPING_TAG, pairs)


def _line_pairs(copy: yaml.Node, original: yaml.Node, seen: set[int]) -> Iterator[tuple[int, int]]:
    yield copy.start_mark.line + 1, original.start_mark.line + 1
    if isinstance(copy, yaml.SequenceNode) and id(copy) not in seen:  # aliases may repeat it
        seen.add(id(copy))
        for items in zip(copy.value, original.value, strict=True):
            yield from _line_pairs(*items, seen)
