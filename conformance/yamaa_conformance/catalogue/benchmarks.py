"""Loads one of yamaa's own benchmarks as a case."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from yamaa_conformance.catalogue.case import Benchmark, Case
from yamaa_conformance.catalogue.description import (
    Description,
    Lifecycle,
    PartialRejection,
    Profile,
    ProjectSettings,
    Text,
)
from yamaa_conformance.catalogue.expected import expected_files
from yamaa_conformance.catalogue.job import Job, project_job, sequence_job, spec_job
from yamaa_conformance.catalogue.layout import (
    BENCHMARK,
    DESCRIPTION,
    EXPECTED,
    PRIVATE,
    PROJECT,
    REJECTION,
    SOLUTIONS,
)
from yamaa_conformance.catalogue.loading import assemble_case
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.support.documents import Document, read_document

BENCHMARKS = "benchmarks"

_SPECS = "spec*.yaml"
_HIDDEN = {*PRIVATE, BENCHMARK, "README.md"}
_DATASETS = (".csv", ".parquet")
_SUBMISSION_FILES = (".xml", ".json", ".ndjson", ".xpt")
_PROFILES = {
    ".xml": Profile.ODM,
    ".json": Profile.DATASET_JSON,
    ".ndjson": Profile.DATASET_JSON,
    ".xpt": Profile.SAS_FILES,
    ".sas7bdat": Profile.SAS_FILES,
    ".parquet": Profile.PARQUET,
}


class _Entry(Document):
    specification: Text
    environment: Text | None = None
    """The project file. Left out, it is project.yaml if there is one; null means none."""


class _Define(Document):
    environment: Text
    standard: Text
    created: Text


class _Conformance(BaseModel):
    excluded: Text | None = None


class _Standing(BaseModel):
    """What can be read even of a benchmark that is not run. Upstream adds keys over time."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    lifecycle: Lifecycle = "draft"
    standard: str | None = None
    domain: str | None = None
    conformance: _Conformance | None = None


class _Metadata(_Standing):
    """The content of benchmark.yaml."""

    entries: dict[Literal["python", "r"], list[_Entry]] | None = Field(None, min_length=1)
    define: _Define | None = None


ModelT = TypeVar("ModelT", bound=_Standing)


def is_benchmark(folder: Path) -> bool:
    if (folder / BENCHMARK).exists():
        return True
    is_ours = (folder / DESCRIPTION).exists()
    return folder.parent.name == BENCHMARKS and not is_ours and any(folder.glob(_SPECS))


def benchmarks_of_checkout(root: Path) -> Path | None:
    """Return the benchmarks' folder if `root` is a checkout of yamaa, and not a folder of cases."""
    folder = root / BENCHMARKS
    if not (folder.is_dir() and any(map(is_benchmark, folder.iterdir()))):
        return None
    has_our_cases = any(root.glob(f"*/{DESCRIPTION}")) or any(root.glob(f"*/*/{DESCRIPTION}"))
    return None if has_our_cases else folder


def load_benchmark(case_id: str, folder: Path) -> Case:
    """Return the case. If the folder cannot be loaded, the case says why, and is never run."""
    standing = _Standing()
    try:
        standing = _read(folder, _Standing)
        return _load(case_id, folder, _read(folder, _Metadata))
    except (CannotRun, OSError) as error:
        return unloadable_case(case_id, folder, str(error), standing)


def unloadable_case(
    case_id: str, folder: Path, problem: str, standing: _Standing | None = None
) -> Case:
    standing = standing or _Standing()
    job = Job(folder / BENCHMARK, None, {}, frozenset(), (), (), absolute_output=False)
    benchmark = replace(_benchmark(folder, standing), problem=problem)
    return Case(case_id, folder, _description(standing), job, (), {}, {}, None, benchmark)


def _read(folder: Path, model: type[ModelT]) -> ModelT:
    path = folder / BENCHMARK
    return read_document(path, model, typed=True) if path.exists() else model()


def _load(case_id: str, folder: Path, metadata: _Metadata) -> Case:
    files = expected_files(folder / EXPECTED)
    error_file = files.pop(REJECTION, None)
    rejection = read_document(error_file, PartialRejection, typed=True) if error_file else None
    steps = {host: list(_steps(folder, metadata, host)) for host in ("python", "r")}
    # Without `define`, any entry may be the one that is rejected.
    job = sequence_job(steps, only_last_may_fail=bool(metadata.define) or not rejection)

    suffixes = _DATASETS + (_SUBMISSION_FILES if metadata.define else ())
    withheld = {path.name for path in job.results} if rejection else set()
    judged = {
        name: path
        for name, path in files.items()
        if path.suffix.lower() in suffixes and name not in withheld
    }
    due = job.files_due(rejected=rejection is not None)
    unchecked = [
        *(f"{EXPECTED}/{name}" for name in files if name not in judged),
        *(f"the content of {path.name}" for path in due if path.name not in files),
    ]
    description = _description(metadata).model_copy(update={"profile": _profile(job, metadata)})
    links = dict(_links(folder))
    benchmark = replace(_benchmark(folder, metadata), unchecked=tuple(unchecked), links=links)
    return assemble_case(case_id, folder, description, job, judged, rejection, _HIDDEN, benchmark)


def _steps(folder: Path, metadata: _Metadata, host: Literal["python", "r"]) -> Iterator[Job]:
    default = PROJECT if (folder / PROJECT).is_file() else None
    for entry in _entries(folder, metadata, host):
        alone = spec_job(_file(folder, entry.specification))
        project = entry.environment if "environment" in entry.model_fields_set else default
        if project is None:
            yield alone
        elif name := alone.specs[alone.entry].domain:
            bound = project_job(_file(folder, project), ProjectSettings(name=name))
            # The project may fail to list the spec, as in a benchmark of that very fault.
            yield bound if bound.specs else replace(alone, entry=bound.entry, project=bound.project)
        else:
            raise CannotRun(f"{alone.entry} has no `domain`, by which {project} would name it.")
    if define := metadata.define:
        call = ProjectSettings(
            steps=["submission"], section=define.standard, created=define.created
        )
        yield project_job(_file(folder, define.environment), call)


def _entries(folder: Path, metadata: _Metadata, host: Literal["python", "r"]) -> list[_Entry]:
    if metadata.entries is not None:
        if entries := metadata.entries.get(host, next(iter(metadata.entries.values()))):
            return entries
        raise CannotRun(f"{folder / BENCHMARK} lists no entry for {host}. Add one.")
    names = sorted(path.name for path in folder.glob(_SPECS))
    if len(names) != 1:
        raise CannotRun(
            f"{folder} has {', '.join(names) or 'no spec'}. Keep exactly one {_SPECS}, or list the "
            f"`entries` in {BENCHMARK}."
        )
    return [_Entry(specification=names[0])]


def _file(folder: Path, written: str) -> Path:
    path = PurePosixPath(written)
    if path.is_absolute() or ".." in path.parts or not os.path.isfile(folder / path):
        raise CannotRun(f"{folder / BENCHMARK} names {written}, which is no file of that folder.")
    return folder / path


def _description(standing: _Standing) -> Description:
    title = " ".join(filter(None, [standing.standard, standing.domain]))
    return Description(title=title or None, lifecycle=standing.lifecycle, expected_from="published")


def _profile(job: Job, metadata: _Metadata) -> Profile:
    """Return the profile that an adapter must claim, which upstream does not state."""
    if metadata.define:
        return Profile.SUBMISSION
    if any(step.project for steps in job.steps.values() for step in steps):
        return Profile.PROJECT
    suffixes = {path.suffix.lower() for path in (*job.reads, *job.writes)}
    return next((_PROFILES[each] for each in _PROFILES if each in suffixes), Profile.CORE)


def _benchmark(folder: Path, standing: _Standing) -> Benchmark:
    harbor = folder.parent.parent / "evaluations" / "harbor"
    is_beside = (folder / SOLUTIONS).is_dir()
    return Benchmark(
        solutions=folder / SOLUTIONS if is_beside else harbor / SOLUTIONS / folder.name,
        prompts=harbor / "prompts" / folder.name,
        excluded=standing.conformance.excluded if standing.conformance else None,
    )


def _links(folder: Path) -> Iterator[tuple[Path, str]]:
    """Yield the symbolic links that stay among the files which an adapter sees, with their text.

    A benchmark may be about the refusal of a link. One that leads elsewhere is copied as a file.
    """

    def is_seen(path: str, home: Path) -> bool:
        parts = Path(os.path.relpath(path, home)).parts
        return bool(parts) and parts[0] not in (os.pardir, *_HIDDEN)

    for parent, subfolders, files in os.walk(folder):
        for link in (os.path.join(parent, name) for name in [*subfolders, *files]):
            if os.path.islink(link) and not os.path.isabs(text := os.readlink(link)):
                is_inside = is_seen(link, folder) and is_seen(os.path.join(parent, text), folder)
                if is_inside and is_seen(os.path.realpath(link), folder.resolve()):
                    yield Path(link), text
