"""Uses datacompy to pair the rows and find the differing cells.

On its own, datacompy calls 2^53 equal to 2^53 + 1, pairs the keys 0.0 and -0.0, folds the case of
column names and fails on names such as `_merge`. So it gets neutral column names, key tokens and
our own comparator. Its `matches()` and its report are never used: two empty tables do not match
there, and the report shows a sample.
"""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy
import polars
from datacompy import PolarsCompare
from datacompy.comparator.base import BaseComparator

from yamaa_conformance.datasets.arrays import Rows, cells_at
from yamaa_conformance.judge.equality import Equality
from yamaa_conformance.judge.pairing import KeyedTable

# datacompy copies its frames several times, and its time grows with the square of their width.
_BATCH_CELLS = 2**21
_BATCH_COLUMNS = 100


@dataclass(frozen=True)
class Joined:
    """What datacompy found in some of the rows and columns, as row numbers of the whole tables."""

    expected_only: Rows
    actual_only: Rows
    expected_paired: Rows
    actual_paired: Rows
    differing: dict[str, Rows]
    """By column, the expected rows whose cell differs."""


class ExactComparator(BaseComparator):
    """Compares each column by its own `Equality`. It always answers, so no default one runs."""

    def __init__(self, equalities: Sequence[Equality]) -> None:
        self._equalities = {f"c{at}_expected": each for at, each in enumerate(equalities)}

    def compare(self, col1: polars.Series, col2: polars.Series, **_: Any) -> polars.Series:
        equality, same = self._equalities[col1.name], col1.eq_missing(col2)
        if not equality.respells or same.all():
            return same
        wanted, found = (equality.values(side.filter(~same).to_arrow()) for side in (col1, col2))
        same_value = polars.Series(wanted).eq_missing(polars.Series(found))
        return same.scatter((~same).arg_true(), same_value)


def join(
    expected: KeyedTable,
    actual: KeyedTable,
    rows: tuple[Rows, Rows],
    columns: Mapping[str, Equality],
) -> Iterator[Joined]:
    """Compare these rows of the two tables in batches. Rows with one key share a batch."""
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="datacompy")  # of Polars
    names = list(columns)
    groups = [names[at : at + _BATCH_COLUMNS] for at in range(0, len(names) or 1, _BATCH_COLUMNS)]
    count = 1 + max(map(len, rows)) * len(groups[0]) // _BATCH_CELLS
    for batch, group in product(range(count), groups):
        wanted, found = (
            _frame(keyed, chosen[keyed.tokens[chosen] % count == batch], group, side)
            for keyed, chosen, side in zip((expected, actual), rows, "ea", strict=True)
        )
        result = PolarsCompare(
            wanted,
            found,
            join_columns=["key", "occurrence"],
            df1_name="expected",
            df2_name="actual",
            custom_comparators=[ExactComparator([columns[name] for name in group])],
        )
        pairs = result.intersect_rows
        paired = _rows(pairs["e_row_expected"])
        yield Joined(
            expected_only=_rows(result.df1_unq_rows["e_row"]),
            actual_only=_rows(result.df2_unq_rows["a_row"]),
            expected_paired=paired,
            actual_paired=_rows(pairs["a_row_actual"]),
            differing={n: paired[~pairs[f"c{at}_match"].to_numpy()] for at, n in enumerate(group)},
        )


def _frame(keyed: KeyedTable, rows: Rows, names: Sequence[str], side: str) -> polars.DataFrame:
    """Build one side's frame. Its row numbers have a name of their own, so are not compared."""
    place = {"key": keyed.tokens[rows], "occurrence": keyed.occurrences[rows], f"{side}_row": rows}
    cells = {f"c{at}": cells_at(keyed.table[name], rows) for at, name in enumerate(names)}
    return polars.DataFrame([polars.Series(name, data) for name, data in (place | cells).items()])


def _rows(numbers: polars.Series) -> Rows:
    return numpy.asarray(numbers.to_numpy(), numpy.intp)
