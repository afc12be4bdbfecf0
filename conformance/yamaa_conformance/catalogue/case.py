"""One case: what an adapter is asked, and what it must produce."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

from yamaa_conformance.catalogue.description import Description, ExpectedRejection
from yamaa_conformance.catalogue.job import Job
from yamaa_conformance.catalogue.layout import EXPECTED, SOLUTIONS
from yamaa_conformance.catalogue.outline import Outline
from yamaa_conformance.catalogue.program import Program, program_with_helpers
from yamaa_conformance.datasets.table import Table
from yamaa_conformance.judge.policy import Margin, Policy
from yamaa_conformance.protocol import ProjectCall
from yamaa_conformance.support.folders import files_under


@dataclass(frozen=True)
class Benchmark:
    """What sets one of yamaa's own benchmarks apart from other cases."""

    solutions: Path
    prompts: Path
    excluded: str | None = None
    """Why upstream does not run it."""
    problem: str | None = None
    """Why it could not be loaded."""
    unchecked: tuple[str, ...] = ()
    """What it holds or writes that no verdict covers."""
    links: Mapping[Path, str] = field(default_factory=dict)
    """The symbolic links that an adapter sees as links, and the text of each."""


@dataclass(frozen=True)
class Case:
    id: str
    folder: Path
    description: Description
    job: Job
    materials: tuple[Path, ...]
    """The files that an adapter may see."""
    expected: dict[str, bytes]
    """The files that an engine must produce, by name."""
    tables: dict[str, Table]
    """The tables in those expected files that are CSV."""
    rejection: ExpectedRejection | None
    benchmark: Benchmark | None = None

    @property
    def excluded(self) -> str | None:
        return self.benchmark.excluded if self.benchmark else None

    @property
    def problem(self) -> str | None:
        return self.benchmark.problem if self.benchmark else None

    @property
    def solutions(self) -> Path:
        return self.benchmark.solutions if self.benchmark else self.folder / SOLUTIONS

    @property
    def entry(self) -> Path:
        return self.job.entry

    @property
    def project(self) -> ProjectCall | None:
        return self.job.project

    @property
    def reads(self) -> frozenset[Path]:
        return self.job.reads

    @property
    def data(self) -> set[Path]:
        """The input datasets. A YAML file is none, even if a spec names it as an input."""
        inputs = (path for outline in self.outlines for path in outline.inputs.values())
        return {path for path in inputs if path.suffix not in (".yaml", ".yml")}

    @property
    def writes(self) -> tuple[Path, ...]:
        return self.job.writes

    @property
    def outlines(self) -> list[Outline]:
        return list(self.job.specs.values())

    @property
    def outline(self) -> Outline:
        """The outline of the last step's spec, or an empty one for a project that runs several."""
        outlines = list(self.job.steps_for(None)[-1].specs.values())
        return outlines[0] if len(outlines) == 1 else Outline()

    def at(self, release: str) -> "Case":
        """Return the case with the outputs that an engine of this release writes."""
        job = self.job.at(release)
        return self if job is self.job else replace(self, job=job)

    def outline_of(self, file: str) -> Outline | None:
        """Return the outline of the spec whose dataset has this name."""
        return self.job.outline_of(file) or (self.outline if file == self.dataset else None)

    @property
    def forbidden(self) -> dict[str, Path]:
        """The files, by name, that it is a failure to write."""
        allowed = {*self.expected, *(path.name for path in self.writes)}
        unasked = sorted(path for path in self.job.optional if path.name not in allowed)
        return {
            path.name: path for path in [*unasked, *(self.job.results if self.rejection else ())]
        }

    @property
    def dataset(self) -> str | None:
        """The name of the expected file that is the derived dataset."""
        if self.outline.output:
            return self.outline.output.name
        return next(iter(self.expected)) if len(self.expected) == 1 else None

    def program(self, name: str) -> Program | None:
        """Return the reference program with this file name, if the case has one."""
        path = self.solutions / name
        if self.rejection or not path.is_file():
            return None
        # An output that an earlier run left in solutions/ is an expected file in all but name.
        files = (file for file in files_under(path.parent) if file.name not in self.expected)
        return program_with_helpers(path, files)

    def locks_for(self, version: str) -> dict[Path, bytes]:
        """Return the content of each lock file that has to pin this version of yamaa."""
        locked = self.description.locked_version
        old, new = json.dumps(locked).encode(), json.dumps(version).encode()
        locks = (path for path in self.materials if locked and path.suffix == ".lock")
        return {path: path.read_bytes().replace(old, new) for path in locks}

    def policy(self, file: str, base: Policy) -> Policy:
        """Return the base policy with this file's keys, types, tolerances and missing text."""
        if (outline := self.outline_of(file)) is None:
            return replace(
                base,
                declared_writer=file in self.job.with_declared_writer,
                any_handler_path=self.description.any_handler_path,
            )
        margins = {
            column: Margin(Fraction(tolerance.absolute), Fraction(tolerance.relative))
            for column, tolerance in self.description.tolerances.items()
        }
        return replace(
            base,
            keys=outline.keys,
            types=outline.types,
            margins=margins,
            missing_text=outline.missing_text,
        )

    def digest(self) -> str:
        """Return a digest of everything that can change the verdict on an engine's run."""
        parts = [str(each).encode() for each in self.rejection.accepted] if self.rejection else []
        parts += [
            f"{column} {tolerance.absolute} {tolerance.relative}".encode()
            for column, tolerance in sorted(self.description.tolerances.items())
        ]
        if self.description.locked_version:
            parts.append(f"locked {self.description.locked_version}".encode())
        if self.description.any_handler_path:
            parts.append(b"any handler path")
        if self.rejection and self.rejection.details:
            parts.append(repr(self.rejection.details).encode())
        if self.project:
            parts.append(self.project.model_dump_json(exclude_none=True).encode())
        for host, steps in self.job.steps.items():
            calls = [(os.path.relpath(step.entry, self.folder), step.project) for step in steps]
            parts.append(repr([host, calls, self.excluded]).encode())
        for name, content in sorted(self.expected.items()):
            parts += [os.fsencode(f"{EXPECTED}/{name}"), content]
        for path in self.materials:
            name = os.path.relpath(path, self.folder).replace(os.sep, "/")
            parts += [os.fsencode(name), path.read_bytes()]
        return digest_of_parts(parts)


def digest_of_parts(parts: Iterable[bytes]) -> str:
    """Hash each part alone, so that moving bytes between parts changes the digest."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
