"""Holds the options with which qc compares production's and programs' datasets by value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from yamaa_conformance.datasets.options import ReadOptions, options_by_side
from yamaa_conformance.datasets.table import Table
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.columns import with_expected_names
from yamaa_conformance.judge.policy import Attributes
from yamaa_conformance.study.comparison import compare_study_tables
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.instructions import Instructions
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.waivers import Waiver


@dataclass(frozen=True)
class Terms:
    """How to read the files of production or of programs, compare them, and waive differences."""

    options: ReadOptions
    instructions: Instructions
    waivers: Sequence[Waiver]

    def compare(self, name: str, spec: StudySpec, expected: Table, actual: Table) -> Findings:
        """Compare two versions of the spec's dataset, under the name that waivers must use."""
        if expected.names != spec.outline.columns:  # a program may use production's names
            specified = Table.of(spec.outline.columns, [])
            expected, _ = with_expected_names(specified, expected, self.instructions.policy)
        policy = self.instructions.for_dataset(spec.dataset, expected.names, spec.outline)
        try:
            return Findings.of(name, compare_study_tables(expected, actual, policy), self.waivers)
        except CannotRun as error:
            reason = str(error)
        if policy.keys == spec.outline.keys and any(
            k not in side for k in policy.keys for side in (expected, actual)
        ):
            reason += " To pair rows by other columns than the spec's keys, give --keys."
        return self.undecided(name, expected.source, actual.source, reason)

    def for_programs(self, reading: Sequence[Sequence[str]]) -> Self:
        """Return the terms for programs, whose labels and formats are only noted.

        Their files are read as production's are, unless an option says `expected=`.
        """
        renamed = (
            [text for text in texts if text.startswith("expected=")]
            or [text.removeprefix("actual=") for text in texts]
            for texts in reading
        )
        policy = replace(self.instructions.policy, attributes=Attributes.TYPES)
        instructions = replace(self.instructions, policy=policy)
        return replace(self, options=options_by_side(*renamed)[0], instructions=instructions)

    def undecided(self, name: str, expected: str | None, actual: str, reason: str) -> Findings:
        return Findings(name, expected, actual, None, self.waivers, reason, undecided=True)
