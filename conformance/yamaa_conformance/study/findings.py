"""The findings for one pair of datasets: differences, waivers and verdict."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy
import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.judge import listing
from yamaa_conformance.judge.cells import ColumnResult
from yamaa_conformance.judge.comparison import Comparison
from yamaa_conformance.judge.differences import ROW_NUMBER, Difference, Kind
from yamaa_conformance.judge.rows import Pairing
from yamaa_conformance.study.causes import likely_cause
from yamaa_conformance.study.waivers import Waiver

NOT_COMPARED = "not-compared"
"""The kind under which a dataset that was not compared is listed, so that the list of differences
is not empty. It is not a `Kind`, so no waiver covers it."""


class StudyVerdict(StrEnum):
    MATCH = "match"
    DIFFER = "differ"
    STALE_WAIVERS = "stale-waivers"
    NO_VERDICT = "no-verdict"
    WAIVED = "waived"
    """For one dataset: a side lacks it, and a waiver accepts that."""

    @property
    def exit_status(self) -> int:
        return {StudyVerdict.MATCH: 0, StudyVerdict.NO_VERDICT: 2}.get(self, 1)


@dataclass(frozen=True)
class Findings:
    """The result of comparing one pair of datasets, with the waivers that apply to it."""

    name: str
    """The dataset's name, such as `adsl`, which waivers use."""
    expected: str | None
    actual: str | None
    """Each side's source; None where that side has no such dataset."""
    comparison: Comparison | None = None
    """Absent for a dataset on one side only, and for one that is undecided."""
    waivers: Sequence[Waiver] = ()
    """All of the user's waivers, including those for other datasets."""
    reason: str | None = None
    """Why there is no comparison, unless the reason is simply an absent file."""
    undecided: bool = False
    """True if it is unknown whether the sides agree, for example because a file is unreadable."""
    warnings: Sequence[str] = ()
    """The spec's own checks of severity `warning` that the dataset violates."""
    file_differences: Sequence[Difference] | None = None
    """In place of a comparison, for a file that was judged whole, such as a define.xml."""
    title: str | None = None
    """What reports call it, where several comparisons have one `name`."""

    @classmethod
    def of(cls, name: str, comparison: Comparison, waivers: Sequence[Waiver] = ()) -> "Findings":
        if any(w.kind is Kind.DUPLICATE_KEY and w.applies_to(name) for w in waivers):
            comparison = _with_surplus_rows(comparison)
        return cls(name, comparison.expected.source, comparison.actual.source, comparison, waivers)

    @property
    def count(self) -> int:
        """The number of differences, waived or not."""
        if self.file_differences is not None:
            return len(self.file_differences)
        return self.comparison.count if self.comparison else int(not self.undecided)

    @cached_property
    def waived(self) -> int:
        batches = self.batches() if self.waivers else ()
        return sum(len(batch) - batch["waiver"].null_count for batch in batches)

    @property
    def unwaived(self) -> int:
        return self.count - self.waived

    @property
    def verdict(self) -> StudyVerdict:
        if self.undecided:
            return StudyVerdict.NO_VERDICT
        if self.unwaived:
            return StudyVerdict.DIFFER
        compared = self.comparison or self.file_differences is not None
        return StudyVerdict.MATCH if compared else StudyVerdict.WAIVED

    @cached_property
    def waiver_counts(self) -> list[int]:
        """How many differences each of `waivers` covers here."""
        counts = Counter[int]()
        for batch in self.batches() if self.waivers else ():
            counts.update({at: covered.true_count for at, covered in self._coverage(batch)})
        return [counts[at] for at in range(len(self.waivers))]

    @cached_property
    def causes(self) -> dict[str, str]:
        """The likely cause of each column's differences, for the columns that have one."""
        if not self.comparison:
            return {}
        columns = (column for column in self.comparison.columns if column.differing)
        return {
            each.name: cause for each in columns if (cause := likely_cause(each, self.comparison))
        }

    @property
    def schema(self) -> pyarrow.Schema:
        return listing.schema(self._keys)

    def batches(self) -> Iterator[pyarrow.RecordBatch]:
        """Yield every difference: of the file or its columns, then rows, then cells by column.

        kind              a `Kind` as text, or NOT_COMPARED, with the reason as `actual`
        column            null for a row or a file
        key               a struct of the keys, or of `#`, the row's number; null for structure
        expected, actual  a cell, null when missing; a whole row as a line of CSV
        difference        actual - expected as a double, where both are numbers
        waiver            the reason of the first waiver that covers it
        """
        yield from self.structure_batches()
        yield from self.row_batches()
        for column in self.comparison.columns if self.comparison else []:
            yield from self.cell_batches(column)

    def structure_batches(self) -> Iterator[pyarrow.RecordBatch]:
        if self.comparison:
            records = [
                one.model_dump(mode="json", exclude=None if one.kind is Kind.ROW_ORDER else {"key"})
                for one in self.comparison.structure
            ]
        elif self.file_differences is not None:
            records = list(map(_file_record, self.file_differences))
        elif self.undecided:
            records = [{"kind": NOT_COMPARED, "actual": self.reason}]
        else:
            kind = Kind.MISSING_FILE if self.actual is None else Kind.EXTRA_FILE
            records = [{"kind": kind.value, "expected": self.expected, "actual": self.actual}]
        if records:
            yield self._with_reasons(pyarrow.RecordBatch.from_pylist(records, self.schema))

    def row_batches(self) -> Iterator[pyarrow.RecordBatch]:
        if self.comparison:
            yield from map(self._with_reasons, listing.row_batches(self.comparison))

    def cell_batches(self, column: ColumnResult) -> Iterator[pyarrow.RecordBatch]:
        if self.comparison:
            yield from map(self._with_reasons, listing.cell_batches(self.comparison, column))

    @property
    def _keys(self) -> tuple[str, ...]:
        return self.comparison.policy.keys if self.comparison else ()

    def _coverage(self, batch: pyarrow.RecordBatch) -> Iterator[tuple[int, pyarrow.BooleanArray]]:
        for at, waiver in enumerate(self.waivers):
            if waiver.applies_to(self.name):
                yield at, waiver.covers(batch)

    def _with_reasons(self, batch: pyarrow.RecordBatch) -> pyarrow.RecordBatch:
        reasons = batch["waiver"]
        for at, covered in self._coverage(batch):
            first = pc.and_(covered, reasons.is_null())
            reasons = pc.if_else(first, self.waivers[at].reason, reasons)
        return batch.drop_columns("waiver").append_column("waiver", reasons)


def _file_record(difference: Difference) -> dict[str, str | None]:
    """Return a difference in a whole file, with its path, line or cell in place of a column."""
    keys = (
        str(value) if name == "path" else f"{'row' if name == ROW_NUMBER else name} {value}"
        for name, value in (difference.key or {}).items()
    )
    has_values = difference.expected is not None or difference.actual is not None
    return {
        "kind": difference.kind.value,
        "column": ", ".join(filter(None, [difference.column, *keys])) or None,
        "expected": difference.expected,
        "actual": difference.actual if has_values else difference.detail,
    }


def _with_surplus_rows(comparison: Comparison) -> Comparison:
    """List a repeated key's unpaired rows as missing or extra too, which its waiver won't cover."""
    expected, actual = (
        replace(side, alone=numpy.union1d(side.alone, numpy.setdiff1d(side.repeats, side.paired)))
        for side in (comparison.pairing.expected, comparison.pairing.actual)
    )
    return replace(comparison, pairing=Pairing(expected, actual))


@dataclass(frozen=True)
class Coverage:
    """What one waiver covers in a whole run."""

    waiver: Waiver
    count: int
    is_stale: bool
    """Whether it applies to a dataset here, but covers nothing or not the count that it states."""


def waiver_coverage(findings: Sequence[Findings]) -> list[Coverage]:
    uses: dict[int, tuple[Waiver, list[tuple[Findings, int]]]] = {}
    for one in findings:
        for waiver, count in zip(one.waivers, one.waiver_counts, strict=True):
            _, counts = uses.setdefault(id(waiver), (waiver, []))
            if waiver.applies_to(one.name):
                counts.append((one, count))
    return [_coverage_of(waiver, counts) for waiver, counts in uses.values()]


def _coverage_of(waiver: Waiver, counts: Sequence[tuple[Findings, int]]) -> Coverage:
    could_be_more = not counts or any(one.undecided for one, _ in counts)
    if waiver.count is None:
        total = sum(count for _, count in counts)
        return Coverage(waiver, total, is_stale=not (total or could_be_more))
    # A dataset may be compared several times, as in two formats. The count must hold each time.
    by_dataset = defaultdict(list)
    for one, count in counts:
        if count:
            by_dataset[one.name].append(count)
    least, most = (sum(map(pick, by_dataset.values())) for pick in (min, max))
    if most > waiver.count:
        return Coverage(waiver, most, is_stale=True)
    return Coverage(waiver, least, is_stale=least < waiver.count and not could_be_more)


def verdict_of(findings: Sequence[Findings]) -> StudyVerdict:
    if any(one.unwaived for one in findings):
        return StudyVerdict.DIFFER
    if any(each.is_stale for each in waiver_coverage(findings)):
        return StudyVerdict.STALE_WAIVERS
    return StudyVerdict.NO_VERDICT if any(one.undecided for one in findings) else StudyVerdict.MATCH
