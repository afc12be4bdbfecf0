"""Builds the tables that list one dataset's differences."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import Rows, cells_at, joined, map_where, matching
from yamaa_conformance.datasets.table import TEXT, Table
from yamaa_conformance.judge.comparison import Comparison
from yamaa_conformance.judge.differences import ROW_NUMBER, Kind
from yamaa_conformance.judge.listing import unpaired_rows
from yamaa_conformance.judge.policy import Attributes
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.report.notation import all_shown, quoted, shown
from yamaa_conformance.study.report.section import (
    Columns,
    Heading,
    Section,
    count_or_blank,
    counted,
    table_section,
)
from yamaa_conformance.study.report.summary import DatasetSummary

WAIVER = Heading("Waived because")
_VARIABLE, _KIND = Heading("Variable", "value", filter="column"), Heading("Kind", filter="kind")
_RECORD = Heading("Values", "value", minor=True)
_REMARKS = [Heading("Difference", "number", minor=True), replace(_KIND, minor=True)]
SIDES = [Heading("Expected", "value"), Heading("Actual", "value")]
_ONE_SIDED = (Kind.MISSING_COLUMN, Kind.EXTRA_COLUMN)
_DESCRIPTIVE = (Kind.COLUMN_LABEL, Kind.COLUMN_FORMAT, Kind.VALUE_LABELS, Kind.DATASET_LABEL)


def difference_tables(dataset: DatasetSummary) -> list[Section]:
    """Return the dataset's tables that are not empty, in reading order."""
    parts = _structure, _rows, _variables, _attributes, _cells
    return [section for part in parts if (section := part(dataset)).count]


def _structure(dataset: DatasetSummary) -> Section:
    fields = ["kind", "column", "expected", "actual", "waiver"]
    rows = [
        ["" if record[field] is None else shown(record[field]) for field in fields]
        for batch in dataset.findings.structure_batches()
        for record in batch.to_pylist()
    ]
    comparison = dataset.findings.comparison
    note = " ".join(_structure_hints(comparison)) if comparison else ""
    return table_section("Structure", [_KIND, _VARIABLE, *SIDES, WAIVER], rows, note)


def _structure_hints(comparison: Comparison) -> Iterator[str]:
    found = comparison.structure
    kinds, is_study = {each.kind for each in found}, comparison.policy.local_spellings
    one_sided = Counter(str(each.column).casefold() for each in found if each.kind in _ONE_SIDED)
    if "" in one_sided:
        yield "A column without a name may be R's row names."
    if 2 in one_sided.values():
        yield "To pair names that differ in letter case, give --ignore-name-case."
    elif is_study and kinds >= set(_ONE_SIDED):
        yield "To compare two columns of different names, give --rename EXPECTED=ACTUAL."
    if is_study and Kind.COLUMN_ORDER in kinds:
        yield "To accept any order, give --ignore-column-order."
    is_counted = comparison.policy.attributes is Attributes.DESCRIPTIVE
    if is_counted and any(each.kind in _DESCRIPTIVE for each in found):
        yield "To only note labels and formats, give --ignore-attributes."


def _rows(dataset: DatasetSummary) -> Section:
    def batches() -> Iterator[pyarrow.RecordBatch]:
        assert findings.comparison
        places, keys = unpaired_rows(findings.comparison), findings.comparison.policy.keys
        for batch, (_, side, table, rows) in zip(findings.row_batches(), places, strict=True):
            sides = pyarrow.repeat(pyarrow.scalar(side, TEXT), len(batch))
            values = _named_values(table, rows, keys)
            yield batch.append_column("side", sides).append_column("values", values)

    def columns(batch: pyarrow.RecordBatch) -> Columns:
        return [batch["kind"], batch["side"], *_keys(batch), batch["values"]]

    findings, rows = dataset.findings, dataset.rows
    counts = {
        "with a duplicate key": rows.duplicate if rows else 0,
        "only in expected": rows.missing if rows else 0,
        "only in actual": rows.extra if rows else 0,
    }
    note = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count) + "."
    if rows and rows.duplicate:
        note += " Rows with one key pair in their order: the keys may need another column."
    if rows and rows.likely_cause:
        note += f" {shown(rows.likely_cause)}"
    if pair := findings.comparison:
        note += _empty_rows(pair.expected, pair.actual)
    return _listing(
        "Rows that do not pair",
        "rows",
        [_KIND, Heading("In"), *_key_headings(findings), _RECORD],
        sum(counts.values()),
        [batches],
        columns,
        dataset,
        note,
    )


def _named_values(table: Table, rows: Rows, keys: Sequence[str]) -> pyarrow.Array:
    """Spell each row without its keys, as in `AGE=63, SEX=F`."""
    fields = []
    for column in (column for column in table.columns if column.name not in keys):
        texts = all_shown(cells_at(column, rows))
        texts = map_where(texts, matching(texts, r'^(?:[^"].*)?[,=]'), quoted)
        fields.append(joined(f"{shown(column.name)}=", texts))
    return joined(*fields or [pyarrow.repeat(pyarrow.scalar("", TEXT), len(rows))], separator=", ")


def _empty_rows(*sides: Table) -> str:
    """Name rows without any value. They count, since a faulty program can also write one."""
    return "".join(
        f" {shown(side.source)} has {counted(pc.sum(empty).as_py(), 'row')} with no value at all. "
        "Delete any that a spreadsheet left behind."
        for side in sides
        if (empty := side.empty_rows()) is not None
    )


def _variables(dataset: DatasetSummary) -> Section:
    rows = [
        [
            shown(variable.column),
            f"{variable.differing:,}",
            count_or_blank(variable.tolerated),
            _gaps(pyarrow.array([variable.largest_difference], pyarrow.float64()))[0].as_py(),
            shown(variable.likely_cause) if variable.likely_cause else "",
        ]
        for variable in dataset.variables
        if variable.differing or variable.tolerated
    ]
    counts = ["Differing", "Within tolerance", "Largest difference"]
    headings = [_VARIABLE, *(Heading(text, "number") for text in counts), Heading("Likely cause")]
    return table_section("Variables", headings, rows)


def _attributes(dataset: DatasetSummary) -> Section:
    rows = [
        [shown(text) for text in (one.column, one.attribute, one.expected, one.actual)]
        for one in dataset.attributes
    ]
    headings = [_VARIABLE, Heading("Attribute"), *SIDES]
    return table_section("Attributes", headings, rows, "These do not count as differences.")


def _cells(dataset: DatasetSummary) -> Section:
    def columns(batch: pyarrow.RecordBatch) -> Columns:
        values = [all_shown(batch[name]) for name in ("column", "expected", "actual")]
        return [*_keys(batch), *values, _gaps(batch["difference"]), batch["kind"]]

    findings = dataset.findings
    results = findings.comparison.columns if findings.comparison else []
    return _listing(
        "Cells",
        "cells",
        [*_key_headings(findings), _VARIABLE, *SIDES, *_REMARKS],
        sum(variable.differing for variable in dataset.variables),
        [partial(findings.cell_batches, result) for result in results if len(result.differing)],
        columns,
        dataset,
        "For numbers, Difference is actual minus expected, exact to 15 digits.",
    )


def _listing(
    title: str,
    noun: str,
    headings: list[Heading],
    count: int,
    sources: Sequence[Callable[[], Iterable[pyarrow.RecordBatch]]],
    columns: Callable[[pyarrow.RecordBatch], Columns],
    dataset: DatasetSummary,
    note: str,
) -> Section:
    def group(source: Callable[[], Iterable[pyarrow.RecordBatch]]) -> Iterator[Columns]:
        for batch in source():
            reasons = [_reasons(batch["waiver"])] if dataset.waived else []
            yield columns(batch) + reasons

    headings = [*headings, WAIVER] if dataset.waived else headings
    return Section(title, headings, count, [partial(group, s) for s in sources], note, noun)


def _key_headings(findings: Findings) -> list[Heading]:
    names = findings.schema.field("key").type.names
    return [Heading("Row" if name == ROW_NUMBER else shown(name), "key") for name in names]


def _keys(batch: pyarrow.RecordBatch) -> Columns:
    return [all_shown(cells) for cells in batch["key"].flatten()]


def _reasons(reasons: pyarrow.Array) -> pyarrow.Array:
    return pc.if_else(reasons.is_valid(), all_shown(reasons), "")


def _gaps(gaps: pyarrow.Array) -> pyarrow.Array:
    return gaps.cast(TEXT).fill_null("")
