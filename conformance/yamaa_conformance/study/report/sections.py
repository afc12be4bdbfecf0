"""Turns the summary into a verdict, an overview and a chapter for each dataset."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from yamaa_conformance.datasets.options import EMPTY_TEXT
from yamaa_conformance.judge.policy import EVERY_NUMBER
from yamaa_conformance.study.findings import StudyVerdict
from yamaa_conformance.study.report.difference_tables import difference_tables
from yamaa_conformance.study.report.notation import shown
from yamaa_conformance.study.report.parity import ParityRow, parity_table
from yamaa_conformance.study.report.section import (
    Heading,
    Section,
    count_or_blank,
    counted,
    table_section,
)
from yamaa_conformance.study.report.summary import DatasetSummary, PolicySummary, Summary, WaiverUse


@dataclass(frozen=True)
class DatasetReport:
    name: str
    verdict: str
    matches: bool
    has_remarks: bool
    facts: list[tuple[str, str]]
    sections: list[Section]


TYPES = "Types"
_HEADLINES = {
    StudyVerdict.DIFFER: "DIFFER",
    StudyVerdict.STALE_WAIVERS: "FAILED",
    StudyVerdict.NO_VERDICT: "NO VERDICT",
    StudyVerdict.WAIVED: "WAIVED",
    StudyVerdict.MATCH: "MATCH",
}


def verdict(summary: Summary) -> str:
    verdicts = Counter(dataset.verdict for dataset in summary.datasets)
    total, undecided = verdicts.total(), verdicts[StudyVerdict.NO_VERDICT]
    parts = [_tally(summary.count, summary.waived)] if undecided < total else []
    if total > 1 and (verdicts[StudyVerdict.DIFFER] or not undecided):
        noun = "comparisons" if summary.is_qc else "datasets"
        parts.append(f"{verdicts[StudyVerdict.DIFFER]} of {total} {noun} differ")
    if stale := sum(waiver.stale for waiver in summary.waivers):
        parts.append(counted(stale, "stale waiver"))
    if undecided:
        parts.append(f"{undecided} of {counted(total, 'dataset')} could not be compared")
    if absent := verdicts[StudyVerdict.WAIVED]:
        parts.append(f"{counted(absent, 'dataset')} on one side only")
    if summary.datasets_left_out:
        parts.append(f"{counted(len(summary.datasets_left_out), 'dataset')} left out")
    parts += _exclusions(summary.datasets)
    if warnings := sum(len(dataset.warnings) for dataset in summary.datasets):
        parts.append(f"the spec gave {counted(warnings, 'warning')}")
    if warnings := sum(len(row.warnings) for row in summary.parity):
        parts.append(f"the programs gave {counted(warnings, 'warning')}")
    return f"{_HEADLINES[summary.verdict]}: {'; '.join(parts)}."


def _exclusions(datasets: Sequence[DatasetSummary]) -> Iterator[str]:
    """Yield what was left out, renamed or ignored, so that the headline does not overstate."""
    terms = {one.name: one.settings for one in datasets if one.settings}
    if count := sum(len(each.columns_left_out) for each in terms.values()):
        yield f"{counted(count, 'column')} left out"
    if count := sum(len(each.renames) for each in terms.values()):
        yield f"{counted(count, 'column')} renamed"
    if ignored := dict.fromkeys(words for each in terms.values() for words in _ignored(each)):
        yield f"ignoring {', '.join(ignored)}"


def _ignored(terms: PolicySummary) -> list[str]:
    flags = {
        "the case of names": terms.ignore_name_case,
        "column order": terms.ignore_column_order,
        "the case of values": terms.ignore_value_case,
        "outer blanks": terms.ignore_outer_blanks,
    }
    return [words for words, is_set in flags.items() if is_set]


def _worst_first(summary: Summary) -> list[DatasetSummary]:
    order = list(_HEADLINES)
    return sorted(summary.datasets, key=lambda one: (order.index(one.verdict), not one.count))


def overview(summary: Summary) -> list[Section]:
    """Return the tables that concern all of the datasets."""
    datasets = [
        [
            shown(one.name),
            _HEADLINES[one.verdict],
            "" if one.findings.undecided else f"{one.count - one.waived:,}",
            count_or_blank(one.waived),
        ]
        for one in _worst_first(summary)
    ]
    waivers = [
        [
            _coverage(use),
            shown(use.scope),
            shown(use.reason),
            shown(use.approved_by) if use.approved_by else "",
            str(use.date or ""),
        ]
        for use in sorted(summary.waivers, key=lambda use: not use.stale)
    ]
    counts = [Heading("Differences", "number"), Heading("Waived", "number")]
    sections = [
        *_parity(summary.parity),
        table_section(
            "Datasets",
            [Heading("Dataset"), Heading("Verdict"), *counts],
            datasets if len(datasets) > 1 else [],
            "Each row is one comparison, and the totals add them up." if summary.parity else "",
        ),
        table_section(
            "Waivers",
            [
                Heading("Covers", "number"),
                *map(Heading, ["Scope", "Reason", "Approved by", "Date"]),
            ],
            waivers,
            "A stale waiver covers nothing, or not its count: correct it or remove it."
            if any(use.stale for use in summary.waivers)
            else "",
        ),
        table_section(
            "Datasets left out",
            [Heading("Dataset")],
            [[shown(name)] for name in summary.datasets_left_out],
            "--datasets does not select these.",
        ),
        table_section(
            "Other files",
            [Heading("File")],
            [[shown(name)] for name in summary.other_files],
            "These are not datasets, or have the same bytes on both sides.",
        ),
    ]
    return [section for section in sections if section.count]


def _coverage(use: WaiverUse) -> str:
    if use.count is None:
        return "STALE" if use.stale else f"{use.covers:,}"
    if use.stale:
        return f"STALE: {use.covers:,}, not {use.count:,}"
    return f"{use.covers:,} (count {use.count:,})"


def _parity(rows: Sequence[ParityRow]) -> Iterator[Section]:
    sources, results = parity_table(rows)
    yield table_section(
        "Parity",
        [Heading("Derived by"), *(Heading(f"Against {shown(source)}") for source in sources)],
        [[shown(row.source), *cells] for row, cells in zip(rows, results, strict=True) if cells],
    )
    yield table_section(
        "Warnings of the programs",
        [Heading("Program"), Heading("Warning")],
        [[shown(row.source), shown(warning)] for row in rows for warning in row.warnings],
        "These do not change the verdict.",
    )


def chapters(summary: Summary) -> list[DatasetReport]:
    return [_chapter(dataset) for dataset in _worst_first(summary)]


def _chapter(dataset: DatasetSummary) -> DatasetReport:
    undecided = dataset.findings.undecided
    sides = dataset.expected, dataset.actual
    tally = "not compared" if undecided else _tally(dataset.count, dataset.waived)
    return DatasetReport(
        name=shown(dataset.name),
        verdict=f"{_HEADLINES[dataset.verdict]}: {tally}.",
        matches=dataset.verdict is StudyVerdict.MATCH,
        has_remarks=bool(dataset.warnings) or any(side and side.notes for side in sides),
        facts=list(_facts(dataset)),
        sections=[] if undecided else difference_tables(dataset),
    )


def _tally(count: int, waived: int) -> str:
    words = counted(count - waived, "difference") if count > waived else "no differences"
    return f"{words} besides {waived:,} waived" if waived else words


def _facts(dataset: DatasetSummary) -> Iterator[tuple[str, str]]:
    if dataset.reason:
        yield "Reason", shown(dataset.reason)
    if dataset.findings.undecided:
        return
    if dataset.settings:
        yield from _terms(dataset.settings)
    for side, shape in (("Expected", dataset.expected), ("Actual", dataset.actual)):
        words = shown(shape.source) if shape else "no such dataset"
        if shape and shape.rows is not None and shape.columns is not None:
            words += f" ({counted(shape.rows, 'row')}, {counted(shape.columns, 'column')})"
        if shape and shape.read_as_missing:
            spellings = (t if t == EMPTY_TEXT else shown(t) for t in shape.read_as_missing)
            words += f"; read as missing: {' '.join(spellings)}"
        yield side, words
        yield from (("", shown(note)) for note in (shape.notes if shape else ()))
    yield from (("Warning", shown(warning)) for warning in dataset.warnings)
    if rows := dataset.rows:
        order = "" if rows.same_order else "; the rows are in another order, which is no failure"
        sizes = counted(rows.paired, "row"), counted(len(dataset.variables), "column")
        yield "Compared", ", ".join(sizes) + order


def _terms(terms: PolicySummary) -> Iterator[tuple[str, str]]:
    yield "Keys", ", ".join(map(shown, terms.keys)) or "none; rows pair by position"
    tolerances = [
        f"{'every number' if name == EVERY_NUMBER else shown(name)} "
        + " + ".join(
            f"{size} {way}"
            for size, way in [
                (tolerance.absolute, tolerance.unit or "absolute"),
                (tolerance.relative, "relative"),
            ]
            if size
        )
        for name, tolerance in terms.tolerances.items()
        if tolerance.absolute or tolerance.relative
    ]
    yield "Tolerance", "; ".join([*tolerances, "otherwise exact"]) if tolerances else "none (exact)"
    if terms.ignore_formatting:
        yield "Formatting", "ignored, so 1 equals 1.0"
    if terms.ignore_attributes:
        yield "Attributes", "only noted"
    if ignored := _ignored(terms):
        yield "Ignored", ", ".join(ignored)
    if renames := terms.renames.items():
        yield "Renamed", "; ".join(f"{shown(e)} is {shown(a)} in actual" for e, a in renames)
    if terms.columns_left_out:
        yield "Left out", ", ".join(map(shown, terms.columns_left_out))
    if terms.types:
        declared: dict[str, list[str]] = {}
        for name, column_type in terms.types.items():
            declared.setdefault(column_type, []).append(shown(name))
        yield TYPES, "; ".join(f"{kind}: {', '.join(names)}" for kind, names in declared.items())
