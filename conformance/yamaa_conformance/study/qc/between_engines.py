"""Compares the engines' files with each other, under the policy that `run` applies to engines."""

import filecmp
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.datasets.table import Table
from yamaa_conformance.judge.comparison import compare_tables
from yamaa_conformance.judge.policy import ENGINE, Policy
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.instructions import policy_for
from yamaa_conformance.study.qc.derivation import Derivation
from yamaa_conformance.study.qc.study_spec import StudySpec


def between_engines(
    spec: StudySpec, derivations: Sequence[Derivation]
) -> tuple[list[Findings], list[Table]]:
    """Return the findings and the distinct datasets: the first, and each that differs from it."""
    produced = [(one, one.dataset) for one in derivations if one.dataset]
    if not produced:
        return [], []
    (first, reference), *others = produced
    read = cache(_read)

    def between(ours: Path, other: Derivation, theirs: Path, policy: Policy) -> Findings:
        same = filecmp.cmp(ours, theirs, shallow=False)
        expected = read(ours, first.engine)
        actual = replace(expected, source=other.engine) if same else read(theirs, other.engine)
        name = f"{ours.stem} from {other.adapter}"
        return Findings.of(name, compare_tables(expected, actual, policy))

    findings, distinct = [], [read(reference, first.engine)]
    policy = policy_for(distinct[0].names, ENGINE, spec.outline)
    for other, file in others:
        findings.append(between(reference, other, file, policy))
        if findings[-1].count:
            distinct.append(read(file, other.engine))
        if first.report and other.report:
            findings.append(between(first.report, other, other.report, ENGINE))
    return findings, distinct


def _read(path: Path, engine: str) -> Table:
    table = read_dataset(path, ReadOptions(as_written=True), name=f"{path.name} from {engine}")
    return replace(table, source=engine)
