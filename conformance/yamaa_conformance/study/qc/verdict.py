"""Gives qc's verdict, for each spec and overall. One result alone never counts as agreement."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from shlex import quote

from yamaa_conformance.study.findings import Findings, StudyVerdict, verdict_of
from yamaa_conformance.study.qc.derivation import Derivation
from yamaa_conformance.study.qc.programs import ProgramRun
from yamaa_conformance.study.qc.study import Study, find_project
from yamaa_conformance.study.qc.study_section import StudySection
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.report.parity import ParityRow
from yamaa_conformance.study.waivers import Waiver

_LEAVE_OUT = "name the engines that can run it with --adapter, and add --against if one is left"
_ADVICE = {
    "rejected": "Correct the spec or its data at the place that the error names.",
    "unsupported": f"To go without it, {_LEAVE_OUT}.",
    "unavailable": f"Install it, or {_LEAVE_OUT}.",
    "error": f"Try again, or {_LEAVE_OUT}.",
}


@dataclass(frozen=True)
class SpecResult:
    """Everything that qc found for one spec or one submission."""

    spec: StudySpec | StudySection
    """What the engines were asked for: a spec's dataset, or a section's submission."""
    derivations: list[Derivation]
    waivers: Sequence[Waiver]
    between_engines: list[Findings] = field(default_factory=list)
    against_production: list[Findings] = field(default_factory=list)
    blocked_by: str | None = None
    """A producer that no engine derived. The spec was then not run."""
    runs: Sequence[ProgramRun] = ()
    of_programs: Sequence[Findings] = ()
    parity: Sequence[ParityRow] = ()

    @property
    def is_submission(self) -> bool:
        return isinstance(self.spec, StudySection)

    @property
    def produced(self) -> list[str]:
        return [one.adapter for one in self.derivations if one.produced]

    @property
    def failed(self) -> list[Derivation]:
        return [one for one in self.derivations if not one.produced]

    @property
    def dispute(self) -> str | None:
        rejecting = [one.adapter for one in self.failed if one.outcome == "rejected"]
        if self.produced and rejecting:
            made = f"composed the {self.spec.name}" if self.is_submission else "derived a dataset"
            return f"{self.produced[0]} {made} from what {rejecting[0]} rejected"
        return None

    @property
    def findings(self) -> list[Findings]:
        """All findings, including one for each failure to derive, which is never agreement."""
        name, compared = self.spec.dataset, [*self.between_engines, *self.against_production]
        if not self.produced:
            failures = " | ".join(one.failure for one in self.failed)
            reason = failures or f"It needs {self.blocked_by}, which no engine derived."
            underived = Findings(name, None, None, None, self.waivers, reason, undecided=True)
            return [underived, *self.of_programs]
        gaps = [
            Findings(
                f"{name} from {one.adapter}",
                expected=self.produced[0],
                actual=None,
                reason=one.failure,
                undecided=one.outcome != "rejected",
            )
            for one in self.failed
        ]
        return [*gaps, *compared, *self.of_programs]


def summary_line(result: SpecResult) -> str:
    """Return the summary line of one spec in a project."""
    causes = ", ".join(f"{one.adapter}: {one.outcome}" for one in result.failed)
    made = "composed" if result.is_submission else "derived"
    if not result.produced:
        return f"not {made} ({causes or f'it needs {result.blocked_by}'})"
    if result.dispute:
        return f"differs: {result.dispute}"
    if any(one.unwaived for one in result.between_engines):
        engines = "the engines differ"
    elif len(result.produced) > 1:
        engines = f"{' and '.join(result.produced)} agree"
    else:
        engines = f"{'no second opinion: ' * bool(causes)}only {result.produced[0]} {made} it"
    engines += f" ({causes})" if causes else ""
    production = dict.fromkeys(map(_of_production, result.against_production))
    return "; ".join([engines, *production, *(_of_program(run, result) for run in result.runs)])


def _of_program(run: ProgramRun, result: SpecResult) -> str:
    [row] = (row for row in result.parity if row.source == run.source)
    if others := dict.fromkeys(each.source for each in row.against if each.differences):
        return f"{run.program.name} differs from {' and '.join(others)}"
    if not row.against or any(each.verdict is StudyVerdict.NO_VERDICT for each in row.against):
        return f"{run.program.name} was not compared"
    return f"{run.program.name} agrees"


def _of_production(findings: Findings) -> str:
    if findings.undecided:
        return f"not compared with production: {findings.reason}"
    if not findings.comparison:
        return "production has no such dataset"
    if findings.unwaived:
        return f"{findings.actual} differs"
    return f"{findings.actual} is equal{' but for waived differences' * bool(findings.waived)}"


def conclude(study: Study, results: Sequence[SpecResult], against: Path | None) -> tuple[int, str]:
    """Return the exit status and the last line of output."""
    if dispute := next((result.dispute for result in results if result.dispute), None):
        return 1, (
            f"No agreement: {dispute}. "
            "One of them is wrong; check the place that the rejection names."
        )
    findings = [one for result in results for one in result.findings]
    verdict = verdict_of(findings)
    if verdict.exit_status == 1:
        return 1, "No agreement: see the differences."
    if failed := [one for result in results for one in result.failed]:
        advice = _advice(study, failed)
        if any(result.failed for result in results if result.is_submission):
            advice += " To check the datasets alone, add --no-submission."
        return 2, f"No verdict: {_lacking(study, results)}. {advice}"
    if verdict is StudyVerdict.NO_VERDICT:
        return 2, f"No verdict: {next(one.reason for one in findings if one.undecided)}"
    programs = (run.source for run in results[0].runs)
    sides = [*results[0].produced, *programs, *([str(against)] if against else [])]
    return 0, f"Agreement: {', '.join(sides)}."


def _lacking(study: Study, results: Sequence[SpecResult]) -> str:
    if not study.project:
        return f"no dataset from {', '.join(one.adapter for one in results[0].failed)}"
    names: dict[str, list[str]] = {}
    for result in results:
        if result.failed or result.blocked_by:
            nothing = "no files for" if result.is_submission else "no dataset for"
            lack = [nothing, "no second opinion on", "an engine is missing for"]
            names.setdefault(lack[min(len(result.produced), 2)], []).append(result.spec.name)
    return "; ".join(f"{lack} {', '.join(specs)}" for lack, specs in names.items())


def _advice(study: Study, failed: Sequence[Derivation]) -> str:
    if not study.project and any(one.condition == "project_binding_missing" for one in failed):
        [spec] = study.specs
        project = quote(str(find_project(spec) or "PROJECT.yaml"))
        return (
            "The spec needs its project file, which must list it. "
            f"Run: yamaa-conformance qc {project} --name {quote(spec.name)}"
        )
    return " ".join(dict.fromkeys(_ADVICE[one.outcome] for one in failed))
