"""Compares pairs of files. Among several, one that cannot be compared does not stop the rest."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.rows import LARGE_BYTES, import_datacompy_meanwhile
from yamaa_conformance.study.comparison import (
    check_names,
    check_patterns,
    column_names,
    compare_study_tables,
)
from yamaa_conformance.study.findings import Findings, StudyVerdict, verdict_of
from yamaa_conformance.study.folders import FilePair
from yamaa_conformance.study.instructions import Instructions
from yamaa_conformance.study.waivers import Waiver


def compare_pairs(
    pairs: Sequence[FilePair],
    instructions: Instructions,
    options: Sequence[ReadOptions],
    waivers: Sequence[Waiver],
) -> list[Findings]:
    findings = []
    for pair in pairs:
        try:
            findings.append(_compare_pair(pair, instructions, options, waivers))
        except CannotRun as error:
            if len(pairs) == 1:
                raise
            findings.append(
                Findings(pair.name, *pair.sources, None, waivers, str(error), undecided=True)
            )
    check_instructions_applied(findings, instructions)
    return findings


def check_instructions_applied(findings: Sequence[Findings], instructions: Instructions) -> None:
    """Refuse an option that matched no column, and a MATCH for which nothing was compared."""
    compared = [(one.name.lower(), one.comparison) for one in findings if one.comparison]
    if not compared and verdict_of(findings) is StudyVerdict.MATCH:
        raise CannotRun("No dataset is on both sides, so nothing was compared. Check the paths.")
    for one in findings:
        if one.comparison and not one.comparison.columns and one.verdict is StudyVerdict.MATCH:
            raise CannotRun(
                f"{one.expected} and {one.actual} have no column in common, so nothing was "
                "compared. Pair some with --rename."
            )
    if not compared or any(one.undecided for one in findings):
        return  # the name may be in a dataset that was not read
    check_names([comparison for _, comparison in compared], instructions.policy)
    for dataset, columns in instructions.columns.items():
        # qc calls a program's dataset "adsl from adsl.R".
        own = [c for name, c in compared if name == dataset or name.startswith(f"{dataset} from ")]
        if own:
            check_patterns(columns.patterns, column_names(own), dataset)


def _compare_pair(
    pair: FilePair,
    instructions: Instructions,
    options: Sequence[ReadOptions],
    waivers: Sequence[Waiver],
) -> Findings:
    if not pair.is_readable:
        raise CannotRun(
            f"{pair.expected or pair.actual} may hold data, but its suffix names no format that "
            "compare reads. Convert or rename it, or move it out of the folder."
        )
    if pair.expected is None or pair.actual is None:
        return Findings(pair.name, *pair.sources, waivers=waivers)
    paths = [pair.expected, pair.actual]
    if all(path.is_file() and path.stat().st_size > LARGE_BYTES for path in paths):
        import_datacompy_meanwhile()
    with ThreadPoolExecutor() as pool:
        expected, actual = pool.map(read_dataset, paths, options)
    policy = instructions.for_dataset(pair.name, expected.names + actual.names)
    return Findings.of(pair.name, compare_study_tables(expected, actual, policy), waivers)
