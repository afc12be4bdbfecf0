"""Builds the scratch folder in which one engine composes one section's submission.

A document names each dataset by its path from the document (DEFINE-16). So this folder mirrors the
study: a file that belongs at /study/dm.csv lies at MIRROR/study/dm.csv.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from yamaa_conformance.catalogue.project import SECTIONS
from yamaa_conformance.catalogue.yaml_parts import beside
from yamaa_conformance.protocol import ProjectCall, RunReply
from yamaa_conformance.runner.process import Process
from yamaa_conformance.study.qc.engine_folder import EngineFolder
from yamaa_conformance.study.qc.entry import EntrySpec
from yamaa_conformance.study.qc.nodes import fields, is_text, replaced
from yamaa_conformance.study.qc.paths import mirrored
from yamaa_conformance.study.qc.study import Study
from yamaa_conformance.study.qc.study_section import StudySection
from yamaa_conformance.study.qc.study_spec import StudySpec

CREATED = "2000-01-01T00:00:00"
_VERSION = 'source_system_version: "qc"'


class SubmissionFolder(EngineFolder):
    def __init__(
        self,
        study: Study,
        section: StudySection,
        folder: Path,
        shared: Mapping[Path, Path],
        release: str,
    ) -> None:
        written = (node.value for spec in study.listed for node in spec.output.values())
        depth = max((text.count("..") for text in written if isinstance(text, str)), default=0)
        self._mirror = folder.joinpath("mirror", *["_"] * depth)  # which no `..` can leave
        self._section = section
        self._added_line: int | None = None
        self.document = mirrored(section.document, self._mirror)
        self.document.parent.mkdir(parents=True)
        super().__init__(study, folder, shared, release)

    def add_outputs(self, spec: StudySpec, files: Sequence[Path | None]) -> None:
        """Put a spec's derived dataset and report where it would have saved them."""
        entry = self.entries[spec.path]
        for target, file in zip([entry.dataset, entry.report], files, strict=True):
            if target and file:
                target.hardlink_to(file)

    def files(self) -> set[Path]:
        return {path for path in self._mirror.rglob("*") if path.is_file()}

    def ask_to_compose(self, process: Process, timeout: float) -> RunReply:
        assert self.study.project
        call = ProjectCall(steps=["submission"], section=self._section.key, created=CREATED)
        return self._send(process, 1, self.folder / self.study.project.name, call, timeout)

    def restore(self, message: str) -> str:
        def original_line(found: re.Match[str]) -> str:
            line = int(found[2])
            is_shifted = self._added_line is not None and line > self._added_line
            return f"{found[1]}{line - 1 if is_shifted else line}"

        assert self.study.project
        project = re.escape(str(self.folder / self.study.project.name))
        message = re.sub(rf"({project}:)(\d+)", original_line, message)
        for entry in self.entries.values():
            message = entry.restore(message)
        return super().restore(message.replace(str(self._mirror), ""))

    def _entry(self, number: int, spec: StudySpec) -> EntrySpec:
        return EntrySpec.in_mirror(spec, self._mirror, f"{number:05}-", self._shared)

    def _project_text(self, path: Path) -> str:
        """Move every document into the mirror, even those that are not asked for."""
        text = super()._project_text(path)
        root = fields(yaml.compose(text, yaml.CSafeLoader))
        documents = filter(is_text, (fields(root.get(key)).get("define") for key in SECTIONS))
        moved = {n: mirrored(beside(path, n.value), self._mirror).as_posix() for n in documents}
        text = replaced(text, moved)
        needs_version = path == self.study.project and not self._section.declares_version
        return self._with_version(text) if needs_version else text

    def _with_version(self, text: str) -> str:
        """Give the section a version, or each engine would write its own."""
        key, root = self._section.key, yaml.compose(text, yaml.CSafeLoader)
        assert root
        section = fields(root).get(key)  # it is absent if only a parent writes it
        mapping = section or root
        added = _VERSION if section else f"{key}: {{{_VERSION}}}"
        if getattr(mapping, "flow_style", False):
            at, separator = mapping.start_mark.index + 1, ", "
        else:
            first = mapping.value[0][0].start_mark
            at, separator = first.index, "\n" + " " * first.column
            self._added_line = first.line + 1
        return text[:at] + added + separator + text[at:]
