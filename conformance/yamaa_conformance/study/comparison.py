"""Compares two of a study's datasets, and checks the column names that the user gave."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import permutations

from yamaa_conformance.datasets.table import Table
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.columns import with_expected_names
from yamaa_conformance.judge.comparison import Comparison, compare_tables
from yamaa_conformance.judge.equality import UNITS, Equality
from yamaa_conformance.judge.policy import EVERY_NUMBER, Policy
from yamaa_conformance.judge.selection import unmatched


def compare_study_tables(expected: Table, actual: Table, policy: Policy) -> Comparison:
    """Compare by the policy's keys, or else by those that the files' own metadata declares."""
    renamed, _ = with_expected_names(expected, actual, policy)
    _check_keys([expected, renamed], policy)
    policy = replace(policy, keys=policy.keys or expected.keys or renamed.keys)
    _check_tolerances(expected, renamed, policy)
    _check_something_is_selected(expected, renamed, policy)
    return compare_tables(expected, actual, policy)


def check_names(comparisons: Sequence[Comparison], policy: Policy) -> None:
    """Refuse an option that names a column which no dataset has, since it would have no effect."""
    for ours, theirs in policy.renames.items():
        if not any(ours in each.renames for each in comparisons):
            raise CannotRun(
                f"--rename {ours}={theirs} pairs nothing. Write EXPECTED=ACTUAL, where an expected "
                f"dataset has {ours!r}, and the actual one has {theirs!r} in its place."
            )
    names = column_names(comparisons)
    for name in [*policy.margins.keys() - {EVERY_NUMBER}, *policy.types]:
        if name not in names:
            raise CannotRun(f"No dataset has a column {name!r}. {_advice(name, names)}")
    check_patterns(policy.columns.patterns, names)


def check_patterns(patterns: Iterable[str], names: Sequence[str], dataset: str = "") -> None:
    """Refuse a pattern that matches none of the column names of a dataset, or of all datasets."""
    if unknown := unmatched(patterns, names):
        subject = f"{dataset} has no" if dataset else "No dataset has a"
        raise CannotRun(f"{subject} column {unknown[0]!r}. {_advice(unknown[0], names)}")


def column_names(comparisons: Iterable[Comparison]) -> list[str]:
    """Return the names of all columns on either side, including those that were left out."""
    names = (n for c in comparisons for n in (*c.expected.names, *c.actual.names, *c.left_out))
    return list(dict.fromkeys(names))


def _check_keys(tables: Sequence[Table], policy: Policy) -> None:
    for table, other in permutations(tables):
        for key in policy.keys:
            if key in table:
                continue
            advice = _advice(key, table.names)
            if key in other:
                is_case = key.casefold() in map(str.casefold, table.names)
                option = "--ignore-name-case" if is_case else "--rename"
                advice += (
                    f" {other.source} has {key!r}, and both must spell it alike, unless you give"
                    f" {option} and the expected file's name for the key."
                )
            raise CannotRun(f"{table.source} has no key {key!r}. {advice}")


def _check_tolerances(expected: Table, actual: Table, policy: Policy) -> None:
    for name, margin in policy.margins.items():
        if name not in expected or name not in actual:
            continue
        equality = Equality.of(expected[name], actual[name], policy)
        if name in policy.keys or not (equality.may_be_numeric or equality.type in UNITS):
            raise CannotRun(
                f"Only numbers, dates and times outside the keys can have a tolerance: {name}. "
                "For those that are stored as text, add --types."
            )
        if margin.relative and equality.type in UNITS:
            unit = UNITS[equality.type]
            raise CannotRun(f"{name} cannot have a relative tolerance. Give --tolerance in {unit}.")


def _check_something_is_selected(expected: Table, actual: Table, policy: Policy) -> None:
    """Refuse a selection without columns. A key counts only if --columns names it."""
    columns, names = policy.columns, list(dict.fromkeys(expected.names + actual.names))
    for key in policy.keys:
        if key in columns.dropped:
            raise CannotRun(f"--columns cannot drop {key}, which is a key. Give other --keys.")
    chosen = (n for n in names if n in columns and (n not in policy.keys or n in columns.wanted))
    if columns.patterns and next(chosen, None) is None:
        raise CannotRun(
            f"--columns leaves nothing of {expected.source} to compare. "
            + _advice(next(iter(columns.wanted), ""), names)
        )


def _advice(name: str, names: Sequence[str]) -> str:
    known = {other.strip().upper(): other for other in names}
    if close := difflib.get_close_matches(name.strip().upper(), known, n=1):
        return f"Did you mean {known[close[0]]!r}?"
    return f"The columns are {', '.join(names)[:300]}."
