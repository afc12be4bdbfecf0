"""Gives each task one verdict, in a run record whose one column is the folder of answers.

`pass` scores 1, `fail` and `error` score 0, and `not-run` is not scored.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.record import Verdict
from yamaa_conformance.remote.layout import Language
from yamaa_conformance.remote.tasks.answers import Answers, Submission
from yamaa_conformance.remote.tasks.listing import TaskList, task_digest
from yamaa_conformance.runner.adapters import Adapter, bundled_adapter
from yamaa_conformance.runner.answer import Answer
from yamaa_conformance.runner.lane import Attempt
from yamaa_conformance.runner.recording import Column, Run, record_run
from yamaa_conformance.runner.stage import MAX_OUTPUT_BYTES
from yamaa_conformance.runner.verdicts import judge

_COLUMN = "answers"
_WORST_FIRST = (Verdict.FAIL, Verdict.ERROR, Verdict.NOT_RUN, Verdict.PASS)


def adapters_for(submissions: Sequence[Submission]) -> list[Adapter]:
    used = {name for submission in submissions for name in submission.programs}
    return [bundled_adapter(language.adapter) for language in Language if language.program in used]


def score(
    catalogue: Catalogue, answers: Answers, columns: Sequence[Column], started: datetime
) -> Run:
    """Score every task. `columns` hold the script adapters' attempts at the submitted programs."""
    listing, submissions = answers.listing, answers.submissions
    attempts = {each.id: _score_task(each, listing, columns) for each in submissions}
    unscored = [
        f"{case} is not scored. {attempt.message}"
        for case, attempt in attempts.items()
        if attempt.verdict is Verdict.NOT_RUN
    ]
    hello = protocol.Ready(
        protocol=1,
        name=_COLUMN,
        version=f"to the {listing.tier} prompts" if listing else "(tier not stated)",
        profiles=list(Profile),
        runtime={
            column.hello.name: column.hello.version
            for column in columns
            if isinstance(column.hello, protocol.Ready)
        },
    )
    return record_run(
        catalogue,
        [each.original for each in submissions],
        [Column(Adapter((), (), _COLUMN), hello, attempts, graded=True)],
        [],
        started=started,
        complete=not unscored,
        problems=unscored,
    )


def _score_task(task: Submission, listing: TaskList | None, columns: Sequence[Column]) -> Attempt:
    if listing and listing.tasks.get(task.id) not in (None, task_digest(task)):
        cause = f"Its data have changed since suite {listing.suite} exported it; export it again."
        return Attempt(Verdict.NOT_RUN, cause)
    if task.programs:
        return min(
            _program_attempts(task, columns), key=lambda each: _WORST_FIRST.index(each.verdict)
        )
    if task.table is None:
        wanted = f"{task.dataset}, result.R, result.py or result.sas"
        folder = task.answer_dir
        cause = f"{folder.name} holds no {wanted}" if folder else "no folder has its name"
        return Attempt(Verdict.ERROR, f"No answer: {cause}.")
    if task.table.stat().st_size > MAX_OUTPUT_BYTES:
        return Attempt(Verdict.ERROR, f"{task.table.name} is over {MAX_OUTPUT_BYTES >> 30} GB.")
    answer = Answer({str(task.dataset): task.table.read_bytes()}, from_script=True)
    verdict, differences = judge(task, answer)
    return Attempt(verdict, None, differences, answer)


def _program_attempts(task: Submission, columns: Sequence[Column]) -> Iterator[Attempt]:
    by_adapter = {column.adapter.name: column for column in columns}
    for language in Language:
        if program := task.program(language.program):
            column = by_adapter[language.adapter]
            attempt = column.attempts.get(task.id, Attempt(Verdict.NOT_RUN, "Interrupted."))
            # If this machine cannot run the program, the task is not scored.
            if attempt.verdict is Verdict.UNSUPPORTED or column.hello is None:
                attempt = replace(attempt, verdict=Verdict.NOT_RUN)
            message = attempt.message or "It wrote other data."
            # A script adapter's own message already says which program or interpreter failed.
            named = message if attempt.declined else f"{program.name}: {message}"
            yield replace(attempt, message=named)
