"""The table that every reader returns and that the judge compares."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, Literal, Self

import numpy
import pyarrow
import pyarrow.compute as pc
from numpy.typing import NDArray

TEXT = pyarrow.large_string()

Cell = str | None
"""A value as text, or None when it is missing."""
Row = tuple[Cell, ...]
ColumnType = Literal["str", "int", "float", "date", "datetime", "time"]
"""The types of the language."""
StoredType = Literal[ColumnType, "duration", "decimal", "bool", "other"]
"""The types of files. Their text is `09:05:00.5`, a count of seconds, `1.30` and `true`."""


class Unreadable(Exception):
    """Raised when a file's content is not valid in its format, or passes a limit."""

    def __init__(self, cause: str, fix: str = "Write or copy it again.") -> None:
        super().__init__(f"{cause}. {fix}")
        self.cause = cause


@dataclass(frozen=True, eq=False)
class CodedCells:
    """A column's cells as a code per row and a text per code, which takes far less memory."""

    codes: NDArray[numpy.integer[Any]]
    texts: pyarrow.Array

    @cached_property
    def expanded(self) -> pyarrow.ChunkedArray:
        return pyarrow.chunked_array([self.texts.take(self.codes)])


class _CellsField:
    """A field that also accepts CodedCells, and expands them when it is first read."""

    def __set__(self, column: "Column", cells: pyarrow.ChunkedArray | CodedCells) -> None:
        vars(column)["cells"] = cells

    def __get__(self, column: "Column | None", _: type) -> pyarrow.ChunkedArray:
        if column is None:
            raise AttributeError("cells")  # tells `dataclass` that there is no default
        return column.coded.expanded if column.coded else vars(column)["cells"]


@dataclass(frozen=True)
class Column:
    name: str
    cells: _CellsField = _CellsField()
    """Text, or null where the value is missing. Floats have every digit, and dates are ISO 8601.

    Chunks may be plain strings, which take less room. Cast them to TEXT before joining them.
    """
    type: StoredType | None = None
    """None if the file stores no type, as in CSV. The writer then chose the spelling."""
    storage: str | None = None
    """The type in the format's own terms, such as `int as required INT64` or `numeric`."""
    label: str | None = None
    """None if the file cannot store a label, and empty if it has none. Likewise for `format`."""
    format: str | None = None
    length: int | None = None
    value_labels: str | None = None
    """R's value labels or factor levels, such as `1="M", 2="F"` or `"M", "F"`."""
    zone: str | None = None
    """The time zone of a datetime column. Its cells are in UTC."""
    unformatted: Callable[[], "Column"] | None = field(default=None, compare=False)
    """For a SAS date, datetime or time: returns the column as the plain numbers that are stored."""
    holds_empty_text: bool = True
    """False if the format stores empty text as missing, as SAS does."""

    @classmethod
    def of(cls, name: str, cells: Iterable[Cell]) -> Self:
        return cls(name, pyarrow.chunked_array([pyarrow.array(cells, TEXT)]))

    @property
    def coded(self) -> CodedCells | None:
        """The cells as codes, if the reader gave them so. `dataclasses.replace` drops them."""
        cells = vars(self)["cells"]
        return cells if isinstance(cells, CodedCells) else None

    @property
    def has_values(self) -> bool:
        return bool(self.cells.null_count < len(self.cells))

    def changed(self, **fields: Any) -> Self:
        """Return a copy with these fields replaced, without expanding coded cells."""
        return replace(self, **{"cells": vars(self)["cells"], **fields})


@dataclass(frozen=True)
class Table:
    columns: tuple[Column, ...]
    row_count: int
    source: str = ""
    """The name that reports give it."""
    keys: tuple[str, ...] = ()
    """The keys that the file's own metadata declares."""
    header: Mapping[str, str] = field(default_factory=dict)
    """What the file says of the dataset as a whole, such as its name and label."""
    name: str | None = None
    """The dataset's own name, if the file stores one."""
    label: str | None = None
    notes: tuple[str, ...] = ()
    """Sentences on how the file was read, which reports show."""
    read_as_missing: tuple[str, ...] = ()
    """The spellings that the user declared missing. Reports state them."""
    csv: memoryview | None = field(default=None, compare=False)
    """The bytes of an engine's CSV output, whose layout the language also prescribes."""

    @classmethod
    def of(cls, names: Sequence[str], rows: Sequence[Row]) -> Self:
        columns = (Column.of(name, [row[at] for row in rows]) for at, name in enumerate(names))
        return cls(tuple(columns), len(rows))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def rows(self, limit: int | None = None) -> list[Row]:
        """Return the rows, or the first `limit` of them, as Python values."""
        return list(zip(*(each.cells[:limit].to_pylist() for each in self.columns), strict=True))

    def empty_rows(self) -> pyarrow.ChunkedArray | None:
        """Return a mask of the rows that have no value at all, or None if there are none."""
        if not self.columns or not all(column.cells.null_count for column in self.columns):
            return None
        empty = reduce(pc.and_, (column.cells.is_null() for column in self.columns))
        return empty if pc.any(empty).as_py() else None

    def check_names(self) -> None:
        """Raise Unreadable if two columns have the same name."""
        for name, count in Counter(self.names).items():
            if count > 1:
                raise Unreadable(f"{count} columns are named {name!r}", "Give each its own name.")

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Column:
        """Return the first column of this name."""
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, Column]:
        return {column.name: column for column in reversed(self.columns)}
