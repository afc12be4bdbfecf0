"""A generated spec with its data."""

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from yamaa_conformance.catalogue.description import Description, Profile, ProjectSettings
from yamaa_conformance.catalogue.layout import DESCRIPTION
from yamaa_conformance.curation.fuzz.features import features_of
from yamaa_conformance.curation.fuzz.packaging import documents
from yamaa_conformance.curation.fuzz.places import parts_named


@dataclass(frozen=True)
class InputTable:
    header: list[str]
    rows: list[list[str | None]]


@dataclass(frozen=True)
class Example:
    spec: dict[str, Any]
    tables: dict[str, InputTable]
    """The tables in `input/`, by file name."""
    packaging: dict[str, Any] = field(default_factory=dict)
    """How the spec is spread over files: see `packaging.py`."""
    files: dict[str, bytes] = field(default_factory=dict)
    """Inputs that are given as bytes, by path. Only the variant of a property has any."""

    @property
    def features(self) -> frozenset[str]:
        return features_of(self.spec, self.packaging)

    @property
    def description(self) -> Description:
        """The profile that an adapter must claim, and what it must do with a project."""
        project = self.packaging.get("project")
        submits = bool(parts_named(project, "define"))
        paths = [*self.files, self.spec["output"].get("path", "")]
        profile = Profile.PARQUET if any(p.endswith(".parquet") for p in paths) else Profile.CORE
        profile = Profile.PROJECT if project else profile
        if submits or parts_named(self.spec, "model", "submission"):
            profile = Profile.SUBMISSION
        settings = ProjectSettings(steps=["run", "submission"] if submits else ["run"])
        return Description(profile=profile, project=settings if project else None)

    def write(self, folder: Path) -> None:
        (folder / "input").mkdir(parents=True, exist_ok=True)
        for path, document in documents(self.spec, self.packaging).items():
            text = yaml.dump(
                document, Dumper=_SpecDumper, sort_keys=False, default_flow_style=None, width=100
            )
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(text, encoding="ascii")
        for name, table in self.tables.items():
            with (folder / "input" / name).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows([table.header, *table.rows])
        for path, content in self.files.items():
            (folder / path).write_bytes(content)

    def write_case(self, folder: Path, **prose: str) -> None:
        self.write(folder)
        description = prose | self.description.model_dump(mode="json", exclude_defaults=True)
        text = yaml.safe_dump(description, sort_keys=False, allow_unicode=True, width=100)
        (folder / DESCRIPTION).write_text(text, encoding="utf-8")


class _SpecDumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True  # the language has no aliases


# Text such as 1e3 or 09 is a number in YAML 1.2, though not in PyYAML's 1.1, and so needs quotes.
# So does text that ends in a dash, which yamaa cannot read before a comma (a known failure).
_SpecDumper.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+.\d][-+.\deE]*$|.*-$"), None
)
