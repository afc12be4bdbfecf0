"""Copies a case into a fresh folder that reveals neither its name nor its expected result."""

import filecmp
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.program import Program
from yamaa_conformance.runner.process import AdapterFault

MAX_OUTPUT_BYTES = 2**30
SCRIPT_OUTPUT = "output"
_PROGRAM_DEPTH = 6
_STAGED_AT = 1_000_000_000
"""The modification time of every copied file. It is long past, so that any write changes it."""
_DAY = 24 * 60 * 60


class CaseFolder:
    """The places of a case's files under `root`, before and after an implementation has run."""

    def __init__(
        self, case: Case, root: Path, program: Program | None, yamaa_version: str | None = None
    ) -> None:
        self.root = root
        self._case = case
        self._inodes: dict[Path, int] = {}
        self._locks = case.locks_for(yamaa_version) if yamaa_version else {}

        # A spec may reach above its folder (`../sdtm/dm.csv`); the copy is then nested as deep.
        reach = [*case.materials, *case.writes]
        top = Path(os.path.commonpath([case.folder, *(path.parent for path in reach)]))
        climb = len(case.folder.parts) - len(top.parts)
        self._home = self.root.joinpath(*["_"] * climb)
        self.spec = self.name_of(case.entry)
        self.project = None if program else case.project
        self.program = self.name_of(case.folder / program.name) if program else None

        self._targets = {path.name: self._place(path) for path in case.writes}
        forbidden = {name: self._place(path) for name, path in case.forbidden.items()}
        self._forbidden = {name: at for name, at in forbidden.items() if at.is_relative_to(root)}
        stale = _leftovers(case)
        if program:
            stale |= {case.folder / SCRIPT_OUTPUT / name for name in case.expected}
            self._targets = {name: self._home / SCRIPT_OUTPUT / name for name in case.expected}
        links = case.benchmark.links if case.benchmark else {}
        self._links = {self._place(path): text for path, text in links.items()}
        stale |= {path for path in case.materials for link in links if path.is_relative_to(link)}
        self._source_of = {self._place(path): path for path in case.materials if path not in stale}
        if program:
            files = {self._home / name: path for name, path in program.files.items()}
            inputs = set(map(self._place, case.reads))  # a helper never replaces an input
            self._source_of |= {place: path for place, path in files.items() if place not in inputs}

    def withhold_data(self) -> None:
        """Leave the input datasets out of the folder, which is not filled yet."""
        for path in self._case.data:
            if self._source_of.pop(self._place(path), None):
                self._place(path).parent.mkdir(parents=True, exist_ok=True)

    def fill(self) -> None:
        for target, source in self._source_of.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            if source in self._locks:
                target.write_bytes(self._locks[source])
            else:
                shutil.copyfile(source, target)
            os.utime(target, (_STAGED_AT, _STAGED_AT))
            self._inodes[target] = target.stat().st_ino
        for link, text in self._links.items():
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(text)
        earlier = map(self._place, self._case.job.earlier_results)
        for target in earlier if self._case.rejection else self._targets.values():
            target.parent.mkdir(parents=True, exist_ok=True)

    def name_of(self, path: Path) -> str:
        """Return the path inside `root` of the copy of a case's file."""
        return self._place(path).relative_to(self.root).as_posix()

    def altered(self) -> list[str]:
        """Return the copied files that were changed or removed, except those judged as outputs."""
        case = self._case
        needed = {self._place(path) for path in case.reads}
        expected = (path for path in self._source_of if path.name in case.expected)
        judged = {*self._targets.values(), *expected} - needed
        judged.update(self._forbidden.values())  # touching one fails the case
        return [
            path.relative_to(self.root).as_posix()
            for path in self._source_of
            if path not in judged and (not path.is_file() or self._was_written(path))
        ]

    def altered_inputs(self) -> list[str]:
        """Return the altered files, except the outputs that the job also reads.

        An engine may read any file of the case, such as a function's body. A program's own files
        may hold its old log, so there only the files that the spec reads count.
        """
        case = self._case
        guarded = set(map(self._place, case.reads) if self.program else self._source_of)
        guarded -= {
            place
            for name, place in self._targets.items()
            if name in case.expected or case.outline_of(name)
        }
        return [name for name in self.altered() if self.root / name in guarded]

    def touched(self) -> tuple[str, ...]:
        """Return every file that was added, changed or removed since the folder was filled."""
        found = {Path(folder, name) for folder, _, files in os.walk(self.root) for name in files}
        copied = found & self._source_of.keys()
        paths = found ^ self._source_of.keys()
        paths |= {path for path in copied if self._was_written(path) or self._was_rewritten(path)}
        return tuple(sorted(path.relative_to(self.root).as_posix() for path in paths))

    def outputs(self) -> dict[str, bytes]:
        """Return the declared and the expected files that the adapter wrote, by name."""
        found = {}
        known = self._forbidden | self._targets
        for name in dict.fromkeys([*known, *self._case.expected]):
            places = [known[name]] if name in known else self._files_named(name)
            if written := next(filter(self._was_written, places), None):
                found[name] = self.read(written)
            elif any(place in self._source_of and not place.is_file() for place in places):
                found[name] = b""  # deleting an earlier output is a way of writing it
        return found

    def read(self, path: Path) -> bytes:
        path = self.root / path
        if not (path.is_file() and path.resolve().is_relative_to(self.root)):
            raise AdapterFault(f"left no regular file {path.name} inside the case's folder")
        if path.stat().st_size > MAX_OUTPUT_BYTES:
            raise AdapterFault(f"wrote more than {MAX_OUTPUT_BYTES >> 30} GB to {path.name}")
        try:
            return path.read_bytes()
        except PermissionError:
            raise AdapterFault(f"left {path.name} without permission to read it") from None

    def anonymize(self, text: str) -> str:
        """Remove this folder's random name from a message, so that it is the same in every run."""
        return text.replace(f"{self.root}{os.sep}", "").replace(str(self.root), ".")

    def _place(self, path: Path) -> Path:
        return Path(os.path.normpath(self._home / os.path.relpath(path, self._case.folder)))

    def _files_named(self, name: str) -> list[Path]:
        return [Path(folder, name) for folder, _, files in os.walk(self.root) if name in files]

    def _was_written(self, path: Path) -> bool:
        if not os.path.isfile(path):  # Path.is_file raises on an overlong name
            return False
        if path.name not in os.listdir(path.parent):  # where the file system ignores letter case
            return False
        source = self._source_of.get(path)
        if source in self._locks:
            return self.read(path) != self._locks[source]
        if source is None or not filecmp.cmp(source, path, shallow=False):
            return True
        return path in self._forbidden.values() and self._was_rewritten(path)

    def _was_rewritten(self, path: Path) -> bool:
        """Return whether a copied file was written again, although its bytes are the same."""
        status = path.stat()
        if path in self._inodes:
            return (status.st_ino, status.st_mtime) != (self._inodes[path], _STAGED_AT)
        # An export came back. Its times count if the spec kept its own, in whatever time zone.
        spec = self.root / self.spec
        return spec.is_file() and spec.stat().st_mtime < _STAGED_AT + _DAY < status.st_mtime


def _leftovers(case: Case) -> set[Path]:
    """Return the outputs of an earlier run, which would give away the expected result."""
    stale = set(case.writes) - case.reads
    if case.rejection:  # an old dataset stays, since the run must leave it alone
        earlier = case.job.earlier_results
        return {path for path in stale if path.name in case.expected or path in earlier}
    if case.project:  # its transport files, and the datasets that its specs hand one another
        outputs = (path for path in case.materials if path in case.writes or path not in case.reads)
        stale.update(path for path in outputs if path.read_bytes() == case.expected.get(path.name))
    return stale


@contextmanager
def staged(
    case: Case,
    scratch: Path,
    program: Program | None,
    yamaa_version: str | None = None,
    *,
    with_data: bool = True,
) -> Iterator[CaseFolder]:
    """Yield a filled folder that lasts for one attempt."""
    with tempfile.TemporaryDirectory(prefix="case-", dir=scratch, ignore_cleanup_errors=True) as at:
        # A program may write to `..` or `../..`. Those folders must belong to this case alone.
        nesting = ["_"] * _PROGRAM_DEPTH if program else []
        folder = CaseFolder(case, Path(at, *nesting), program, yamaa_version)
        if not with_data:
            folder.withhold_data()
        folder.fill()
        yield folder
