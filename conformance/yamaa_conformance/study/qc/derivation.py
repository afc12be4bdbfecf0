"""Derives a study's spec on one adapter, through the ordinary protocol."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from yamaa_conformance import protocol
from yamaa_conformance.releases import DEFAULT_RELEASE, release_label
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.runner.client import greet
from yamaa_conformance.runner.process import AdapterFault, Process, cause_in
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.study.qc.engine_folder import EngineFolder
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.report.command_line import outline_of_command

STARTUP_SECONDS = 300


@dataclass(frozen=True)
class Derivation:
    """One engine's answer for a spec or a submission, with the files that it wrote."""

    adapter: str
    outcome: str
    """As in the protocol, or `unavailable`."""
    message: str = ""
    condition: str | None = None
    phase: str | None = None
    version: str | None = None
    release: str = DEFAULT_RELEASE
    dataset: Path | None = None
    report: Path | None = None
    submission: Mapping[str, Path] = field(default_factory=dict)
    """A composed section's files, by names such as `sdtm/define.xml`."""

    @property
    def produced(self) -> bool:
        return self.outcome == "produced"

    @property
    def files(self) -> list[tuple[str, Path]]:
        """Return each file that the engine wrote, with the name to keep it under."""
        outputs = [(file.name, file) for file in (self.dataset, self.report) if file]
        return [*outputs, *self.submission.items()]

    @property
    def engine(self) -> str:
        """The engine's name in reports, with its release unless that is the default."""
        label = release_label(self.release, is_provisional(self.release))
        release = None if self.release == DEFAULT_RELEASE else f"at {label}"
        return " ".join(filter(None, [self.adapter, self.version, release]))

    @property
    def failure(self) -> str:
        """Return why the engine gave no dataset."""
        cause = f" ({self.condition}, phase {self.phase})" if self.condition else ""
        return f"{self.engine}: {self.outcome}{cause}: {self.message}"


def derive(spec: StudySpec, adapter: Adapter, place: EngineFolder, timeout: float) -> Derivation:
    """Derive the spec into the engine's folder."""
    entry, profile = place.entries[spec.path], "project" if place.study.project else None
    answer = ask_engine(adapter, place, profile, lambda process: place.ask(process, spec, timeout))
    dataset, report = _if_written(entry.dataset), _if_written(entry.report)
    if answer.outcome == "rejected":
        if not spec.output and answer.condition == "undeclared_column":  # in the placeholder output
            message = f"{spec.path} has no `output`. Add one, with `path` and `columns`."
            condition, phase = "missing_required_field", "validation"
            answer = replace(answer, message=message, condition=condition, phase=phase)
        return replace(answer, report=report)
    if not answer.produced:
        return answer
    if not dataset or report != entry.report:
        message = "It said `produced`, but left an output file unwritten."
        return Derivation(answer.adapter, "error", message)
    return replace(answer, dataset=dataset, report=report)


def ask_engine(
    adapter: Adapter,
    place: EngineFolder,
    profile: str | None,
    ask: Callable[[Process], protocol.RunReply],
) -> Derivation:
    """Start the engine, and return its answer without files. Only one engine runs at a time."""
    name = display_name(adapter)
    try:
        with _running(adapter, Path(tempfile.mkdtemp(dir=place.folder.parent))) as process:
            hello = greet(process, STARTUP_SECONDS)
            name = adapter.name or hello.name
            if hello.program:
                return Derivation(name, "unsupported", "It runs a case's script, and no spec.")
            if isinstance(hello, protocol.Unavailable):
                return Derivation(name, "unavailable", hello.unavailable)
            if profile and profile not in hello.profiles:
                return Derivation(
                    name, "unsupported", f"It does not claim the `{profile}` profile."
                )
            reply = ask(process)
    except AdapterFault as fault:
        return Derivation(name, "error", place.restore(f"It {fault}"))

    message = reply.message or ""
    answer = Derivation(name, reply.outcome, version=hello.version, release=place.release)
    if isinstance(reply, protocol.Declined):
        return replace(answer, message=place.restore(message))
    if isinstance(reply, protocol.Rejected):
        where = ":".join(str(part) for part in (reply.file, reply.line) if part)
        message = place.restore(f"{where}: {message}" if reply.file else message)
        return replace(answer, message=message, condition=reply.condition, phase=reply.phase)
    return answer


def display_name(adapter: Adapter) -> str:
    """Return the adapter's name, or else its command without any secrets."""
    return adapter.name or outline_of_command(adapter.arguments[-1])


@contextmanager
def _running(adapter: Adapter, scratch: Path) -> Iterator[Process]:
    process = Process(adapter.command, scratch)
    try:
        yield process
        process.close()
    except AdapterFault as fault:
        process.kill()
        raise AdapterFault(f"{fault}. {cause_in(process.take_log())}".strip()) from None
    except BaseException:
        process.kill()
        raise


def _if_written(path: Path | None) -> Path | None:
    return path if path and path.is_file() else None
