"""Builds one engine's scratch folder: the temporary specs, and a project file that lists them.

Each parent of the project is copied too. The copies list only temporary specs, so an engine that
ran the whole project would still write only in this folder.
"""

import shutil
from collections.abc import Mapping
from pathlib import Path

import yaml

from yamaa_conformance.catalogue.project import SECTIONS
from yamaa_conformance.catalogue.project_file import read_project_file
from yamaa_conformance.catalogue.yaml_parts import beside
from yamaa_conformance.protocol import ProjectCall, Rejected, RunReply, RunRequest
from yamaa_conformance.runner.client import send
from yamaa_conformance.runner.process import Process
from yamaa_conformance.study.qc.entry import EntrySpec
from yamaa_conformance.study.qc.nodes import fields, is_text, items, replaced
from yamaa_conformance.study.qc.paths import anchored, check_listing
from yamaa_conformance.study.qc.study import Study
from yamaa_conformance.study.qc.study_spec import StudySpec

CODE_FOLDERS = ("python", "r")
"""The folders beside a project file that hold the code of its functions."""
NOT_CODE = shutil.ignore_patterns(".*", "__pycache__", "renv", "venv")


class EngineFolder:
    def __init__(
        self, study: Study, folder: Path, shared: Mapping[Path, Path], release: str
    ) -> None:
        """Write the entries. `shared` maps a producer's spec to what its consumers read."""
        self.study, self.folder, self._shared = study, folder, shared
        self.release = release
        self.entries = {
            spec.path: self._entry(number, spec) for number, spec in enumerate(study.listed)
        }
        self._copies: dict[Path, Path] = {}
        """For each file of the project, its copy."""
        if study.project:
            self._copy_project(study.project)

    def ask(self, process: Process, spec: StudySpec, timeout: float) -> RunReply:
        entry = self.entries[spec.path].path
        if not self.study.project:
            return self._send(process, 1, entry, None, timeout)
        project = self.folder / self.study.project.name
        reply = self._send(process, 1, project, ProjectCall(name=spec.name), timeout)
        # A spec that an engine cannot load has no name. Run it alone to learn the reason.
        nameless = getattr(reply, "condition", None) == "unknown_specification_name"
        if nameless and isinstance(alone := self._send(process, 2, entry, None, timeout), Rejected):
            return alone
        return reply

    def restore(self, message: str) -> str:
        """Return the message with the user's files and lines in place of the scratch ones."""
        for layer, copy in self._copies.items():
            message = message.replace(str(copy), str(layer))
        for path, entry in self.entries.items():
            message = entry.restore(message).replace(str(entry.path.parent), str(path.parent))
        for spec in self.study.specs:
            for name, producer in spec.fresh_inputs.items():
                file = spec.stand_ins.get(name, spec.outline.inputs[name])
                message = message.replace(str(self._shared[producer]), str(file))
        home = (self.study.project or self.study.specs[0].path).parent
        return message.replace(str(self.folder), str(home))

    def _entry(self, number: int, spec: StudySpec) -> EntrySpec:
        return EntrySpec.in_folder(spec, self.folder / f"{number:05}", self._shared)

    def _send(
        self, process: Process, number: int, file: Path, call: ProjectCall | None, timeout: float
    ) -> RunReply:
        folder, inside = str(self.folder), file.relative_to(self.folder).as_posix()
        request = RunRequest(
            op="run",
            id=number,
            dir=folder,
            spec=inside,
            release=self.release,
            project=call,
            host_table=False,
        )
        return send(process, request, timeout)

    def _copy_project(self, entry: Path) -> None:
        project = read_project_file(entry)
        for number, layer in enumerate(project.layers):
            prefix = "" if layer == entry else f"parent-{number}-"
            self._copies[layer] = self.folder / f"{prefix}{layer.name}"
            self._copies[layer].write_bytes(self._project_text(layer).encode())
        if project.files("functions"):
            _copy_function_bodies(entry, self.folder)

    def _project_text(self, path: Path) -> str:
        text = path.read_bytes().decode()
        root = fields(yaml.compose(text, yaml.CSafeLoader))
        locks = [fields(host).get("lock") for host in fields(root.get("environments")).values()]
        results = fields(root.get("adam")).get("analysis_results")
        reads = [
            *items(root.get("functions")),
            *items(root.get("codelists")),
            *items(results),
            *locks,
        ]
        edits = {node: anchored(node.value, path) for node in reads if is_text(node)}
        if is_text(parent := root.get("parent")):
            check_listing(parent.value, f"{path}:{parent.start_mark.line + 1}")
            edits[parent] = self._copies[beside(path, parent.value)].as_posix()
        for section in SECTIONS:
            for node in filter(is_text, items(fields(root.get(section)).get("specs"))):
                check_listing(node.value, f"{path}:{node.start_mark.line + 1}")
                entry = self.entries.get(beside(path, node.value))  # None if a child drops it
                edits[node] = entry.path.as_posix() if entry else "unlisted.yaml"
        return replaced(text, edits)


def _copy_function_bodies(project: Path, folder: Path) -> None:
    """Copy the bodies next to the project file, where adapters look for them and may write."""
    for host in CODE_FOLDERS:
        if (project.parent / host).is_dir():
            shutil.copytree(project.parent / host, folder / host, symlinks=True, ignore=NOT_CODE)
