"""Composes a project file with its parents (PROJECT-16). Whatever is malformed is left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yamaa_conformance.catalogue.outline import cleared_paths, layers
from yamaa_conformance.catalogue.yaml_parts import as_list, as_mapping, as_strings, beside


@dataclass(frozen=True)
class Written:
    """A text or a list, with the file that writes it, which its paths start from (PROJECT-4)."""

    value: Any
    file: Path


@dataclass(frozen=True)
class ProjectFile:
    layers: tuple[Path, ...]
    """The root ancestor first, and the entry last."""
    fields: dict[str, Any]
    """Nested mappings, whose leaves are `Written`."""

    def get(self, *steps: str) -> Any:
        """Return the mapping or the leaf at this path, or None."""
        part: Any = self.fields
        for step in steps:
            part = as_mapping(part).get(step)
        return part

    def text(self, *steps: str) -> str | None:
        leaf = self.get(*steps)
        return leaf.value if isinstance(leaf, Written) and isinstance(leaf.value, str) else None

    def file(self, *steps: str) -> Path | None:
        """Return the file that the text at this path names."""
        return next(_located([self.text(*steps)], self.get(*steps)), None)

    def files(self, *steps: str) -> list[Path]:
        """Return the files that the list at this path names."""
        leaf = self.get(*steps)
        return list(_located(as_list(leaf.value), leaf)) if isinstance(leaf, Written) else []


def read_project_file(entry: Path) -> ProjectFile:
    chain = dict(layers(entry, set()))
    project = ProjectFile(tuple(chain), {})
    for file, layer in chain.items():
        for steps in filter(None, cleared_paths(layer)):
            as_mapping(project.get(*steps[:-1])).pop(steps[-1], None)
        _merge(project.fields, layer, file, depth=3)
    return project


def _merge(inherited: dict[str, Any], written: dict[str, Any], file: Path, depth: int) -> None:
    """Merge mappings by key, down to `depth` levels, which reach `environments.python.lock`."""
    for key, value in written.items():
        if isinstance(value, dict) and depth > 1:
            inherited[key] = as_mapping(inherited.get(key))
            _merge(inherited[key], value, file, depth - 1)
        else:
            inherited[key] = Written(value, file)


def _located(values: list[Any], leaf: Written) -> Iterator[Path]:
    return (beside(leaf.file, text) for text in as_strings(values) if text and "\0" not in text)
