"""Policies: what a comparison demands and what it excuses. Each command uses one of these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction

from yamaa_conformance.datasets.table import Cell, StoredType
from yamaa_conformance.judge.selection import Selection
from yamaa_conformance.judge.values import number

EVERY_NUMBER = "*"
"""As a name among `margins`: the numbers of each column that is not a key and has no margin."""


@dataclass(frozen=True)
class Margin:
    """How far each number may lie from the expected one: absolute + relative * |expected|.

    For a date it counts days, and for a datetime or a time seconds.
    """

    absolute: Fraction = Fraction(0)
    relative: Fraction = Fraction(0)

    def covers(
        self, expected: Cell, actual: Cell, measure: Callable[[Cell], Fraction | None] = number
    ) -> bool:
        wanted, found = measure(expected), measure(actual)
        if wanted is None or found is None:
            return False
        return abs(found - wanted) <= self.absolute + self.relative * abs(wanted)


class Spelling(StrEnum):
    """Whether two spellings of one value, such as `1` and `1.0`, differ."""

    EXACT = auto()
    """Always. A CSV file must also have the canonical layout."""
    EXACT_IF_UNTYPED = auto()
    """Only if neither file stores a type for the column."""
    IGNORED = auto()


class Attributes(StrEnum):
    """Which attributes of columns, such as types and labels, count as differences."""

    ALL = auto()
    """The stored type in the format's own terms, label, length, format and the file's header."""
    DESCRIPTIVE = auto()
    """The type of value and, where both files store them, labels, formats and value labels."""
    TYPES = auto()
    """The type of value. Other attributes are only noted."""


@dataclass(frozen=True, kw_only=True)
class Policy:
    row_order: bool
    """Whether the rows must be in the same order."""
    spelling: Spelling
    attributes: Attributes
    local_spellings: bool = False
    """Whether to recognise how SAS and R print values, and numbers in columns without a type."""
    keys: tuple[str, ...] = ()
    """Rows pair by these columns. If there are none, or a table lacks one, by position."""
    types: Mapping[str, StoredType] = field(default_factory=dict)
    """These take precedence over the types that the files store."""
    stated_types: Mapping[str, StoredType] = field(default_factory=dict)
    """A spec's types. Where one file stores no type, the other's must agree with these."""
    margins: Mapping[str, Margin] = field(default_factory=dict)
    renames: Mapping[str, str] = field(default_factory=dict)
    """Maps an expected column's name to the actual one's. Other fields use the expected name."""
    columns: Selection = field(default_factory=Selection)
    """The columns that are compared, besides the keys."""
    ignore_name_case: bool = False
    ignore_column_order: bool = False
    ignore_value_case: bool = False
    """Whether text that differs only in letter case is equal, in keys too."""
    ignore_outer_blanks: bool = False
    """Whether cells are trimmed first, keys too. One that is then empty is missing."""
    declared_writer: bool = False
    """Whether the project names the source system of a submission's file, so that it counts."""
    any_handler_path: bool = False
    """Whether the `handler` rows of a run report may differ in the middle of SPEC_PATH."""
    missing_text: str | None = None
    """A spec's `output.missing`: one more spelling of missing, in a file that stores no types."""

    def by_value(self, *, typed: bool) -> bool:
        """Return whether two spellings of one value are equal, given whether a file has types."""
        if self.spelling is Spelling.EXACT_IF_UNTYPED:
            return typed
        return self.spelling is Spelling.IGNORED


ENGINE = Policy(row_order=True, spelling=Spelling.EXACT, attributes=Attributes.ALL)
"""For an engine's output: against a case's expected file, or against another engine's."""
HOST = Policy(row_order=True, spelling=Spelling.IGNORED, attributes=Attributes.TYPES)
"""For the table that an engine hands to Python or R."""
PROGRAM = Policy(row_order=False, spelling=Spelling.IGNORED, attributes=Attributes.TYPES)
"""For the dataset of a reference program, or of an answer to a task."""
STUDY = Policy(
    row_order=False,
    spelling=Spelling.EXACT_IF_UNTYPED,
    attributes=Attributes.DESCRIPTIVE,
    local_spellings=True,
)
"""For a study's own datasets, in `compare`. With spelling ignored, for production in `qc`."""
