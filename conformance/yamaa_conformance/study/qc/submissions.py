"""Composes a section's submission on every engine, and compares the files as `run` does.

All engines compose from the datasets and reports of the first engine that derived them, so a
difference here lies in the composing.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from yamaa_conformance.judge.files import compare_files
from yamaa_conformance.judge.layout import fixed_bytes
from yamaa_conformance.judge.policy import ENGINE, Policy
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.qc.derivation import Derivation, ask_engine
from yamaa_conformance.study.qc.study_section import StudySection
from yamaa_conformance.study.qc.submission_folder import SubmissionFolder


def compose(
    section: StudySection, adapter: Adapter, place: SubmissionFolder, timeout: float
) -> Derivation:
    before = place.files()
    answer = ask_engine(
        adapter, place, "submission", lambda process: place.ask_to_compose(process, timeout)
    )
    if not answer.produced:
        return answer
    written = place.files() - before
    if place.document not in written:
        return Derivation(answer.adapter, "error", "It said `produced`, but wrote no document.")

    def name(file: Path) -> str:
        inside = Path(os.path.relpath(file, place.document.parent)).as_posix()
        return f"{section.key}/{inside.replace('../', '_/')}"

    return replace(answer, submission={name(file): file for file in sorted(written)})


def between_submissions(section: StudySection, answers: Sequence[Derivation]) -> list[Findings]:
    """Compare each later engine's files with those of the first that composed any."""
    composed = [one for one in answers if one.produced]
    policy = replace(ENGINE, declared_writer=section.declares_writer)
    return [
        _compare(name, composed[0], other, policy)
        for other in composed[1:]
        for name in sorted({*composed[0].submission, *other.submission})
    ]


def _compare(name: str, first: Derivation, other: Derivation, policy: Policy) -> Findings:
    sources = (one.engine if name in one.submission else None for one in (first, other))
    findings = Findings(f"{name} from {other.adapter}", next(sources), next(sources))
    if not (findings.expected and findings.actual):
        return findings
    ours, theirs = (one.submission[name].read_bytes() for one in (first, other))
    # Files that differ only in their writer's name need no parsing, however large they are.
    same = not policy.declared_writer and fixed_bytes(name, ours) == fixed_bytes(name, theirs)
    differences = [] if same else compare_files(name, ours, theirs, policy)
    return replace(findings, file_differences=differences)
