"""Holds what qc must know of a project's section that declares a submission."""

from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.catalogue.project import SECTIONS
from yamaa_conformance.catalogue.project_file import read_project_file
from yamaa_conformance.catalogue.yaml_parts import beside
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.study.qc.paths import check_listing
from yamaa_conformance.study.qc.study_spec import StudySpec


@dataclass(frozen=True)
class StudySection:
    key: str
    """`sdtm`, `adam` or `send`."""
    specs: list[StudySpec]
    document: Path
    transport: str | None
    declares_writer: bool
    """Whether it names the `source_system` of its files."""
    declares_version: bool

    @property
    def name(self) -> str:
        return f"{self.key} submission"

    @property
    def dataset(self) -> str:
        """Return the name that reports use when it has no files to name."""
        return self.name

    @property
    def targets(self) -> list[Path]:
        """Return the files that composing it in place may write (JSON-1)."""
        suffix = (self.transport or "").removeprefix("dataset_")
        names = [f"{spec.name.lower()}.{suffix}" for spec in self.specs if suffix]
        return [self.document, *(self.document.parent / name for name in names)]


def read_sections(project: Path, specs: list[StudySpec], only: str | None) -> list[StudySection]:
    """Return the selected sections that name a document (PROJECT-13)."""
    by_path, sections = {spec.path: spec for spec in specs}, []
    composed = read_project_file(project)
    for key in [only] if only else SECTIONS:
        if (define := composed.text(key, "define")) is not None:
            layer = composed.get(key, "define").file
            check_listing(define, f"{layer}: {key}.define")
            listed = [by_path[file] for file in composed.files(key, "specs") if file in by_path]
            section = StudySection(
                key,
                listed,
                beside(layer, define),
                composed.text(key, "transport"),
                declares_writer=composed.get(key, "source_system") is not None,
                declares_version=composed.get(key, "source_system_version") is not None,
            )
            sections.append(section)
    _check_targets(project, sections)
    return sections


def _check_targets(project: Path, sections: list[StudySection]) -> None:
    """Reject collisions that no engine sees once the targets have moved (JSON-2, PROJECT-13)."""
    writers: dict[Path, StudySection] = {}
    for section in sections:
        inputs = {file for spec in section.specs for file in spec.outline.inputs.values()}
        for file in section.targets:
            if file in inputs or writers.setdefault(file, section) is not section:
                other = "one of its specs reads" if file in inputs else "another section writes"
                raise CannotRun(
                    f"{project}: the {section.name} would write {file}, which {other}. "
                    "Change its `define`, or add --no-submission."
                )
