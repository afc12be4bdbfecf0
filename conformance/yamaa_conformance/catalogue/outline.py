"""The little that the harness must know of a spec: its files, keys, columns and their types.

This is not a validator. Whatever is malformed is left out, because a broken spec is a valid case.
The release matters only where several layers write `output`. The newest then finds the dataset,
keys and types of a spec of any release, so it is the default.
"""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, get_args

from yamaa_conformance.catalogue.yaml_parts import (
    as_list,
    as_mapping,
    as_strings,
    beside,
    read_mapping,
)
from yamaa_conformance.datasets.table import ColumnType
from yamaa_conformance.releases import RELEASES, in_range

MAX_LAYERS = 200
MAX_PRODUCERS = 100
NEWEST = RELEASES[-1]

_OUTPUT_REPLACES_WHOLE = "<0.7"  # later releases merge it by field (LAYER-5)
_SPEC_PATH_STEP = re.compile(r"[\w-]+")

Types = dict[str, ColumnType]


@dataclass
class Declaration:
    """An input or the output, which remembers the layer that wrote each field (FILE-2)."""

    entry: Path
    fields: dict[str, Any] = field(default_factory=dict)
    writers: dict[str, Path] = field(default_factory=dict)

    def merge(self, layer: Path, written: Any) -> None:
        self.fields |= as_mapping(written)
        self.writers |= dict.fromkeys(as_mapping(written), layer)

    @property
    def from_entry(self) -> bool:
        return self.fields.get("relative_to") == "entry"

    def locate(self, name: str) -> Path | None:
        written = self.fields.get(name)
        if not written or not isinstance(written, str) or "\0" in written:
            return None
        return beside(self.entry if self.from_entry else self.writers[name], written)


@dataclass(frozen=True)
class Outline:
    """What the harness knows of one spec. Paths are absolute."""

    domain: str | None = None
    model: str | None = None
    output: Path | None = None
    report: Path | None = None
    reads: frozenset[Path] = frozenset()
    """Its layers, its inputs and their producers."""
    inputs: dict[str, Path] = field(default_factory=dict)
    producers: dict[str, Path] = field(default_factory=dict)
    """For each linked input, the spec that writes it."""
    keys: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    types: Types = field(default_factory=dict)
    """The type of every column, copied ones included."""
    labels: dict[str, str] = field(default_factory=dict)
    decimals: int | None = None
    missing_text: str | None = None
    """What its CSV output holds for a missing value, if that is not an empty field (CSV-17)."""
    absolute_output: bool = False
    """Whether a copy of the spec would write to the same place as the original."""
    declared_inputs: dict[str, Declaration] = field(default_factory=dict)
    declared_output: Declaration | None = None
    depends_on_release: bool = False

    @property
    def is_adam(self) -> bool:
        return implied_model(self.model, self.domain or "") == "ADaM"

    @property
    def writes(self) -> list[Path]:
        return [path for path in (self.output, self.report) if path]

    @property
    def fixed_width_inputs(self) -> list[Path]:
        """The inputs that are positional text, although their names end in .csv (CSV-18)."""
        declared = self.declared_inputs
        return [path for n, path in self.inputs.items() if "fixed_width" in declared[n].fields]


def implied_model(declared: str | None, domain: str) -> str:
    """Return a spec's declared CDISC model, or else the one that its domain suggests."""
    return declared or ("ADaM" if domain.upper().startswith("AD") else "SDTM")


def read_outline(spec: Path, release: str = NEWEST) -> Outline:
    known: dict[Path, Types] = {spec: {}}

    def types_of(producer: Path, depth: int = 1) -> Types:
        if producer not in known and depth <= MAX_PRODUCERS:
            known[producer] = {}  # this ends a cycle
            known[producer] = _outline(producer, release, partial(types_of, depth=depth + 1)).types
        return known.get(producer, {})

    return _outline(spec, release, types_of)


def layers(path: Path, seen: set[Path]) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Yield the spec's readable layers in the order in which they contribute (LAYER-3)."""
    if path in seen or len(seen) >= MAX_LAYERS or not os.path.isfile(path):
        return
    seen.add(path)
    if (layer := read_mapping(path)) is None:
        return
    for other in as_strings([layer.get("parent"), *as_list(layer.get("include"))]):
        yield from layers(beside(path, other), seen)
    yield path, layer


def _outline(spec: Path, release: str, types_of: Callable[[Path], Types]) -> Outline:
    files: set[Path] = set()
    domain: str | None = None
    model: str | None = None
    keys: list[str] = []
    columns: list[dict[str, Any]] = []
    output, output_layers = Declaration(spec), 0
    inputs: dict[str, Declaration] = {}

    for path, layer in layers(spec, files):
        _clear(cleared_paths(layer), inputs, output)
        domain = next(iter(as_strings([layer.get("domain")])), domain)
        model = next(iter(as_strings([layer.get("model")])), model)
        keys = as_strings(layer.get("keys", keys))
        columns += map(as_mapping, as_list(layer.get("columns")))
        if "output" in layer:
            output_layers += 1
            if in_range(release, _OUTPUT_REPLACES_WHOLE):
                output = Declaration(spec)
            output.merge(path, layer["output"])
        for name, dataset in as_mapping(layer.get("input")).items():
            written = {"path": dataset} if isinstance(dataset, str) else dataset
            inputs.setdefault(name, Declaration(spec)).merge(path, written)

    paths, producers = _located(inputs, "path"), _located(inputs, "schema")
    decimals = str(output.fields.get("decimals"))
    return Outline(
        domain=domain,
        model=model,
        output=output.locate("path"),
        report=output.locate("report"),
        reads=frozenset([*files, *paths.values(), *producers.values()]),
        inputs=paths,
        producers=producers,
        keys=tuple(keys),
        columns=tuple(as_strings(output.fields.get("columns"))),
        types=_types(columns, producers, types_of),
        labels={
            str(column.get("name")): column["label"]
            for column in columns
            if isinstance(column.get("label"), str)
        },
        decimals=int(decimals) if decimals.isdecimal() and len(decimals) < 3 else None,
        missing_text="." if output.fields.get("missing") == "." else None,
        absolute_output=any(
            Path(written).is_absolute()
            for written in as_strings([output.fields.get("path"), output.fields.get("report")])
        ),
        declared_inputs=inputs,
        declared_output=output,
        depends_on_release=output_layers > 1,
    )


def cleared_paths(layer: dict[str, Any]) -> list[list[str]]:
    """Return the steps of each path that the layer lists under `clear` (LAYER-9)."""
    return [_SPEC_PATH_STEP.findall(path) for path in as_strings(layer.get("clear"))]


def _clear(paths: list[list[str]], inputs: dict[str, Declaration], output: Declaration) -> None:
    for steps in paths:
        match steps:
            case ["output", name]:
                output.fields.pop(name, None)
            case ["input"]:
                inputs.clear()
            case ["input", dataset, name] if dataset in inputs:
                inputs[dataset].fields.pop(name, None)


def _located(inputs: dict[str, Declaration], field: str) -> dict[str, Path]:
    return {name: file for name, dataset in inputs.items() if (file := dataset.locate(field))}


def _types(
    columns: list[dict[str, Any]], producers: dict[str, Path], types_of: Callable[[Path], Types]
) -> Types:
    """Return the columns' types. A `copy` entry takes them from its producer (SPEC-9)."""
    types: Types = {}
    for column in columns:
        copy = as_mapping(column.get("copy"))
        if producer := producers.get(str(copy.get("dataset"))):
            offered = types_of(producer)
            types |= {n: offered[n] for n in as_strings(copy.get("columns")) if n in offered}
        elif isinstance(column.get("name"), str) and column.get("type") in get_args(ColumnType):
            types[column["name"]] = column["type"]
    return types
