"""Writes an entry: the temporary spec that an engine runs in place of the user's.

It reads the study's files where they are, and writes only inside its own folder.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Self

import yaml

from yamaa_conformance.catalogue.yaml_parts import read_mapping
from yamaa_conformance.study.qc.child import child_spec
from yamaa_conformance.study.qc.nodes import (
    dictionaries,
    fields,
    forbidden_line,
    is_text,
    replaced,
)
from yamaa_conformance.study.qc.paths import anchored, contained, mirrored
from yamaa_conformance.study.qc.study_spec import StudySpec

_UNUSED_REPORT = "qc-unused-report.csv"


class EntrySpec:
    """A temporary spec on disk, and the paths of the dataset and report that it writes."""

    @classmethod
    def in_folder(cls, spec: StudySpec, folder: Path, shared: Mapping[Path, Path]) -> Self:
        # Relative paths keep their spelling, which the run report records, so nest for each `..`.
        depth = max((path.split("/").count("..") for path in _targets(spec).values()), default=0)
        return cls(spec, folder.joinpath(*["_"] * depth, spec.path.name), shared, is_run=True)

    @classmethod
    def in_mirror(
        cls, spec: StudySpec, mirror: Path, prefix: str, shared: Mapping[Path, Path]
    ) -> Self:
        """Write the entry so that its dataset has the same path in the mirror as in the study."""
        base, declared = spec.path.parent, spec.outline.declared_output
        if declared and not declared.from_entry:
            base = spec.output_layers.get("path", spec.path).parent
        if declared and Path(str(declared.fields.get("path"))).is_absolute():
            base = Path(base.anchor)
        return cls(spec, mirrored(base, mirror) / f"{prefix}{spec.path.name}", shared, is_run=False)

    def __init__(
        self, spec: StudySpec, path: Path, shared: Mapping[Path, Path], *, is_run: bool
    ) -> None:
        self._spec, self.path, targets = spec, path, _targets(spec)
        sources = {name: shared[file].as_posix() for name, file in spec.fresh_inputs.items()}
        files = {name: Path(os.path.normpath(self.path.parent / targets[name])) for name in targets}
        self.dataset, self.report = files.get("path"), files.get("report")
        for file in [self.path, *files.values()]:
            file.parent.mkdir(parents=True, exist_ok=True)
        # An input that the output would overwrite moves with it, so the engine sees the collision.
        sources |= {name: files[key].as_posix() for name, key in spec.overwritten_inputs.items()}
        if is_run and spec.inherits_report_later:  # the engine may follow a later release
            targets["report"] = _UNUSED_REPORT

        self._places: dict[int, str] | None = None
        if _can_copy(spec):
            text = _copy_with_paths(spec, sources, targets)
        else:
            text, self._places = child_spec(spec, sources, targets)
        self.path.write_bytes(text.encode())

    def restore(self, message: str) -> str:
        """Return the message with the user's file and line in place of this entry's."""

        def place(found: re.Match[str]) -> str:
            if self._places is None:
                return found[0]
            return self._places.get(int(found[1]), str(self._spec.path))

        message = re.sub(rf"{re.escape(str(self.path))}:(\d+)", place, message)
        return message.replace(str(self.path), str(self._spec.path))


def _targets(spec: StudySpec) -> dict[str, str]:
    return {
        name: contained(node.value, f"{spec.output_layers[name]}:{node.start_mark.line + 1}")
        for name, node in spec.output.items()
        if name in ("path", "report") and isinstance(node.value, str)
    }


def _can_copy(spec: StudySpec) -> bool:
    """Return whether the spec has no layers, and so is copied and not given a child.

    A child would change its meaning, because only a layered spec has its columns sorted (LAYER-13).
    """
    layer = read_mapping(spec.path)
    return bool(
        layer
        and not ("parent" in layer or layer.get("include"))
        and not spec.path.is_symlink()
        and not forbidden_line(spec.path.read_bytes())
    )


def _copy_with_paths(spec: StudySpec, sources: dict[str, str], targets: dict[str, str]) -> str:
    """Return the spec's own text, line for line, with other paths."""
    text = spec.path.read_bytes().decode()
    root = yaml.compose(text, yaml.CSafeLoader)
    inputs = fields(fields(root).get("input"))
    files = (fields(each).get(name) for each in inputs.values() for name in ("path", "schema"))
    reads = [*inputs.values(), *files, *dictionaries(root)]
    edits = {node: anchored(node.value, spec.path) for node in reads if is_text(node)}
    edits |= {fields(inputs[name]).get("path", inputs[name]): to for name, to in sources.items()}
    edits |= {spec.output[name]: written for name, written in targets.items()}
    return replaced(text, edits)
