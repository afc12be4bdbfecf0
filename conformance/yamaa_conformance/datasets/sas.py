"""Reads the variables of XPT and sas7bdat files, which share types, formats and missing values."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy
import pyarrow
import pyarrow.compute as pc
from numpy.typing import NDArray

from yamaa_conformance.datasets.arrow import as_text
from yamaa_conformance.datasets.fixed_width import Bytes, Field, split_fields
from yamaa_conformance.datasets.sas_dates import as_iso, temporal_type
from yamaa_conformance.datasets.sas_text import TextDecoder
from yamaa_conformance.datasets.table import TEXT, CodedCells, Column, Unreadable

Numbers = tuple[NDArray[numpy.float64], Mapping[int, str | None]]
"""Doubles, with NaN for each value that is not a double, and the text of those by position."""

NUMERIC, CHARACTER = 1, 2
MISSING: dict[int, str | None] = {
    ord("."): None,
    **{ord(letter): f".{letter}" for letter in "_ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
}
"""The text of each missing value, by the character that marks it."""
_FORMAT = re.compile(r"(.*?)(\d*)(?:\.(\d*))?", re.DOTALL)


@dataclass(frozen=True)
class Variable:
    """A variable as its file describes it."""

    name: bytes
    label: bytes
    format: bytes
    type: int
    offset: int
    length: int


def read_columns(
    variables: Sequence[Variable],
    blocks: Iterable[Bytes],
    decode_numbers: Callable[[Bytes], Numbers],
    text: TextDecoder,
) -> Iterator[Column]:
    """Yield a column for each variable, from blocks of rows. Each distinct value is read once."""
    fields = split_fields(blocks, [slice(v.offset, v.offset + v.length) for v in variables])
    for number, variable in enumerate(variables, start=1):
        field = fields.pop(0)
        name = text.attribute(variable.name, f"the name of variable {number}")
        column = Column.of(name, []).changed(
            label=text.attribute(variable.label, f"the label of {name}"),
            format=display_format(text.attribute(variable.format, f"the format of {name}")) or "",
            length=variable.length,
            holds_empty_text=False,
        )
        if variable.type == CHARACTER:
            cells = CodedCells(field.codes, text.values(name, field))
            yield column.changed(cells=cells, type="str", storage="character")
        else:
            yield _numeric(column, field, decode_numbers(field.values))


def check_variables(variables: Sequence[Variable]) -> None:
    """Raise Unreadable unless there are variables, each with a name, a type and a valid length."""
    if not variables:
        raise Unreadable("the dataset has no variables", "Write it again.")
    lengths = {NUMERIC: range(2, 9), CHARACTER: range(1, 2**15)}
    for number, variable in enumerate(variables, start=1):
        name = variable.name.strip(b" \0").decode("latin-1")
        if not name:
            raise Unreadable(f"the header is damaged: variable {number} has no name")
        if variable.type not in lengths:
            raise Unreadable(f"the header is damaged: {name} has the unknown type {variable.type}")
        if variable.length not in lengths[variable.type]:
            raise Unreadable(f"the header is damaged: {name} has the length {variable.length}")


def stored_format(name: bytes, width: int, decimals: int) -> bytes:
    """Join the parts in which both formats store a display format."""
    name = name.rstrip(b" \0")
    return name + b"%d.%d" % (width, decimals) if width or decimals else name


def display_format(written: str | None) -> str | None:
    """Return a format as SAS code spells it: `date9` is `DATE9.`, and `8.0` is `8.`."""
    parts = _FORMAT.fullmatch((written or "").strip().upper())
    if not parts or not (parts[1] or parts[2].strip("0")):
        return None
    return f"{parts[1]}{parts[2].lstrip('0')}.{(parts[3] or '').lstrip('0')}"


def _numeric(column: Column, field: Field, numbers: Numbers) -> Column:
    codes, (doubles, others) = field.codes, numbers
    is_other = numpy.isnan(doubles)
    spelt = pyarrow.array([others[at] for at in numpy.flatnonzero(is_other).tolist()], TEXT)

    def unformatted() -> Column:
        texts = pc.replace_with_mask(as_text(pyarrow.array(doubles)), is_other, spelt)
        return column.changed(cells=CodedCells(codes, texts), type="float", storage="numeric")

    kind = temporal_type(column.format or "")
    if kind is None:
        return unformatted()
    # A number that is no date, such as half a day, stays a number and so differs from any date.
    texts = as_iso(doubles, kind)
    no_date = texts.is_null()
    texts = pc.replace_with_mask(texts, no_date, as_text(pyarrow.array(doubles).filter(no_date)))
    cells = CodedCells(codes, pc.replace_with_mask(texts, is_other, spelt))
    return column.changed(cells=cells, type=kind, storage="numeric", unformatted=unformatted)
