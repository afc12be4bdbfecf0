"""Defines a section: a titled table of a report, independent of the output format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import pyarrow

from yamaa_conformance.datasets.table import TEXT

Columns = list[pyarrow.Array]
"""Some rows of a table, as text that is ready to show."""


@dataclass(frozen=True)
class Heading:
    text: str
    style: str = "words"
    """`words` or `number` for the report's own text, and `key` or `value` for the user's data."""
    minor: bool = False
    """Whether a narrow terminal may leave the column out."""
    filter: str = ""
    """The filter of the HTML page that reads it: `column` or `kind`."""


@dataclass(frozen=True)
class Section:
    title: str
    headings: Sequence[Heading]
    count: int
    groups: Sequence[Callable[[], Iterable[Columns]]]
    """Functions that each yield a group of rows. The text report shows a few from every group."""
    note: str = ""
    listing: str = ""
    """`rows` or `cells` for a list of differences, which can be very long. Otherwise empty."""

    def batches(self) -> Iterator[Columns]:
        return (columns for group in self.groups for columns in group())


def table_section(
    title: str, headings: list[Heading], rows: list[list[str]], note: str = ""
) -> Section:
    """Return a section without the columns that are empty throughout."""
    used = [at for at in range(len(headings)) if any(row[at] for row in rows)]
    columns = [pyarrow.array([row[at] for row in rows], TEXT) for at in used]
    return Section(title, [headings[at] for at in used], len(rows), [lambda: [columns]], note)


def count_or_blank(count: int) -> str:
    return f"{count:,}" if count else ""


def counted(count: int, noun: str) -> str:
    """Return the count, with its thousands separated, and the noun."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
