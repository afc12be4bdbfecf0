"""Takes a case's steps in turn, in one folder. Only a benchmark has more than one."""

from collections.abc import Callable
from pathlib import Path

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.job import Job
from yamaa_conformance.runner.stage import CaseFolder
from yamaa_conformance.runner.verdicts import is_as_expected


def take_steps(
    case: Case, folder: CaseFolder, host: str, ask: Callable[[Job], protocol.RunReply]
) -> protocol.RunReply:
    """Return the reply to judge: that of the last step, or of the first that went wrong."""
    first, *others = [case.job] if folder.program else case.job.steps_for(host)
    step, reply, written = first, ask(first), set(first.writes)
    for following in others:
        if not isinstance(reply, protocol.Produced):
            break
        if not all(_make_way(case, folder, following, path) for path in written):
            return reply.model_copy(update={"host_table": None})
        step, reply = following, ask(following)
        written.update(following.writes)
    if others and not isinstance(reply, protocol.Produced):
        name = step.project.name if step.project else None
        where = " ".join(filter(None, [step.entry.name, name]))
        return reply.model_copy(update={"message": f"In {where}: {reply.message or reply.outcome}"})
    return reply


def _make_way(case: Case, folder: CaseFolder, step: Job, path: Path) -> bool:
    """Remove an earlier step's file that this step writes again, unless the file is wrong."""
    if path not in step.writes:
        return True
    copy = Path(folder.name_of(path))
    if not (folder.root / copy).is_file() or not is_as_expected(case, path.name, folder.read(copy)):
        return False
    if not any(path in spec.reads for spec in step.specs.values()):
        (folder.root / copy).unlink()
    return True
