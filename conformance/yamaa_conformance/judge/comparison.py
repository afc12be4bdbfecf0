"""Compares two tables under a policy. Every command that compares tables comes through here."""

from dataclasses import dataclass, replace

from yamaa_conformance.datasets.table import Table
from yamaa_conformance.judge.cells import ColumnResult, judge_cells
from yamaa_conformance.judge.columns import left_out, with_expected_names, without
from yamaa_conformance.judge.conventions import comparable
from yamaa_conformance.judge.differences import Difference
from yamaa_conformance.judge.equality import Equality
from yamaa_conformance.judge.layout import csv_layout_differences
from yamaa_conformance.judge.pairing import key_tables
from yamaa_conformance.judge.policy import Policy, Spelling
from yamaa_conformance.judge.rows import Pairing, compare_rows
from yamaa_conformance.judge.run_reports import with_handler_paths_of
from yamaa_conformance.judge.structure import (
    AttributeNote,
    compare_structure,
    first_displaced_row,
    shared_names,
)


@dataclass(frozen=True)
class Comparison:
    """The result of comparing two tables."""

    expected: Table
    actual: Table
    """Both as they were compared: under the expected names, and without the columns left out."""
    policy: Policy
    """With the keys that were really used."""
    structure: list[Difference]
    """Differences of the header, the columns, the order of rows and the layout of the file."""
    pairing: Pairing
    columns: list[ColumnResult]
    notes: list[AttributeNote]
    renames: dict[str, str]
    """The policy's renames that paired two columns."""
    left_out: tuple[str, ...]
    """The columns of either table that the policy does not select."""
    widths: tuple[int, int]
    """Each table's number of columns, including those left out."""

    @property
    def count(self) -> int:
        sides = (self.pairing.expected, self.pairing.actual)
        rows = sum(len(side.alone) + len(side.repeats) for side in sides)
        return len(self.structure) + rows + sum(len(column.differing) for column in self.columns)


def compare_tables(expected: Table, actual: Table, policy: Policy) -> Comparison:
    if policy.any_handler_path:
        expected = with_handler_paths_of(actual, expected)
    actual, renames = with_expected_names(expected, actual, policy)
    widths = len(expected.columns), len(actual.columns)
    unselected = left_out(expected, actual, policy)
    expected, actual = without(expected, unselected), without(actual, unselected)
    expected, actual = comparable(expected, actual, policy), comparable(actual, expected, policy)
    pairs = {n: (expected[n], actual[n]) for n in shared_names(expected, actual)}
    if not pairs.keys() >= set(policy.keys):
        policy = replace(policy, keys=())
    equalities = {name: Equality.of(*pair, policy) for name, pair in pairs.items()}

    keyed = key_tables(expected, actual, {key: equalities[key].for_keys() for key in policy.keys})
    pairing, differing = compare_rows(*keyed, equalities)
    columns = [
        judge_cells(pair, differing[name], equalities[name], policy) for name, pair in pairs.items()
    ]

    differences, notes = compare_structure(expected, actual, policy)
    if policy.row_order and not pairing.same_order:
        differences.append(first_displaced_row(expected, pairing, policy))
    if policy.spelling is Spelling.EXACT:
        differences += csv_layout_differences(expected, actual)
    return Comparison(
        expected, actual, policy, differences, pairing, columns, notes, renames, unselected, widths
    )
