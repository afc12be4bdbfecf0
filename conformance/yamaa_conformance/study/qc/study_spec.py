"""Holds what qc must know of a user's spec. The engines decide whether the spec is valid."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from yamaa_conformance.catalogue.outline import Outline, layers, read_outline
from yamaa_conformance.catalogue.yaml_parts import beside
from yamaa_conformance.datasets.formats import dataset_suffix
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import in_range
from yamaa_conformance.study.folders import dataset_name
from yamaa_conformance.study.qc.nodes import dictionaries, fields, forbidden_line, is_text

_INPUTS_ARE_PROTECTED = ">=0.9"


@dataclass
class StudySpec:
    """A user's spec: its outline, its `output` as written, and where its inputs come from."""

    path: Path
    outline: Outline
    output: dict[str, yaml.Node] = field(default_factory=dict)
    """The composed `output`. Nodes keep their lines, and whether `2` was written in quotes."""
    output_layers: dict[str, Path] = field(default_factory=dict)
    """For each field of `output`, the layer that writes it."""
    overwritten_inputs: dict[str, str] = field(default_factory=dict)
    """The inputs that an output would overwrite (OUTPUT-9), each with that field of `output`."""
    inherits_report_later: bool = False
    """Whether an engine of a later release would write a report that a parent declares."""
    fresh_inputs: dict[str, Path] = field(default_factory=dict)
    """The inputs that this same run derives, each with its producer."""
    stand_ins: dict[str, Path] = field(default_factory=dict)
    """The fresh inputs that are taken from production, each with its production file."""

    @property
    def name(self) -> str:
        return self.outline.domain or self.path.stem

    @property
    def dataset(self) -> str:
        """Return the name that reports and waivers use for the spec's output."""
        return (self.outline.output or self.path).stem

    def is_name_of(self, file: Path) -> bool:
        """Return whether the file is a dataset, named after the spec's output or its domain."""
        names = self.dataset.lower(), self.name.lower()
        return bool(dataset_suffix(file)) and dataset_name(file).lower() in names


def read_study_spec(path: Path, outline: Outline, release: str) -> StudySpec:
    spec = StudySpec(path, outline)
    if declared := outline.declared_output:
        spec.output_layers = {name: declared.writers[name] for name in declared.fields}
    written = {layer: _written_output(layer) for layer in set(spec.output_layers.values())}
    spec.output = {name: written[layer][name] for name, layer in spec.output_layers.items()}
    if in_range(release, _INPUTS_ARE_PROTECTED):
        targets = {outline.output: "path", outline.report: "report"}
        inputs = outline.inputs.items()
        spec.overwritten_inputs = {name: targets[file] for name, file in inputs if file in targets}
    if outline.depends_on_release and not outline.report:
        spec.inherits_report_later = read_outline(path).report is not None
    return spec


def _written_output(layer: Path) -> dict[str, yaml.Node]:
    root = yaml.compose(layer.read_text("utf-8-sig"), yaml.CBaseLoader)
    return fields(fields(root)["output"])


def layers_and_dictionaries(spec: Path) -> set[Path]:
    files = set()
    for layer, _ in layers(spec, set()):
        files.add(layer)
        if not forbidden_line(text := layer.read_bytes()):
            named = filter(is_text, dictionaries(yaml.compose(text, yaml.CSafeLoader)))
            files.update(beside(layer, node.value) for node in named)
    return files


def check_collisions(spec: StudySpec, release: str) -> None:
    """Reject output paths that collide. No engine sees this once outputs have moved (OUTPUT-9)."""
    writes = spec.outline.writes
    moves_apart = spec.outline.absolute_output or len(set(spec.output_layers.values())) > 1
    if moves_apart and len(set(writes)) < len(writes):
        layer = spec.output_layers["report"]
        raise CannotRun(f"{layer} has one file as output and report. Rename one.")
    if in_range(release, _INPUTS_ARE_PROTECTED):
        for file in layers_and_dictionaries(spec.path).intersection(writes):
            raise CannotRun(f"{spec.path} writes {file}, which it also reads. Rename one.")
    for producer in spec.outline.producers.values():
        for shared in set(read_outline(producer, release).writes) & set(writes):
            raise CannotRun(
                f"{spec.path} writes {shared}, and so does its producer {producer}. Rename one."
            )
