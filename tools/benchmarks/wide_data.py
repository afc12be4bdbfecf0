"""Generates a wide ADLB of 100 columns, and writes it as XPT version 5."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy
from numpy.typing import NDArray

from tools.binaries.xpt import Transport, XptVariable

KEYS = "USUBJID", "LBSEQ"
_PER_SUBJECT = 100
_TEXT_LENGTHS = [1, 1, 1, 2, 8, 8, 12, 20, 20, 40]


@dataclass
class Variable:
    name: str
    values: NDArray[Any]
    """Doubles with NaN for missing, or bytes."""
    format: str = ""


def generate(rows: int) -> list[Variable]:
    """Return 2 keys, 48 texts, 12 dates, 4 datetimes, 16 counts, 12 results and 6 ratios."""
    random = numpy.random.default_rng(17)
    subject, record = numpy.divmod(numpy.arange(rows), _PER_SUBJECT)

    def draw(choices: int, by_subject: bool = False) -> NDArray[Any]:
        drawn = random.integers(choices, size=rows)
        return drawn[subject] if by_subject else drawn

    def numbers(prefix: str, count: int, shown_as: str, make: Any) -> Iterator[Variable]:
        for at in range(count):
            values = numpy.where(draw(20) == 0, numpy.nan, make(at % 2 == 1))
            yield Variable(f"{prefix}{at}", values, shown_as)

    def text(at: int) -> Variable:
        length = _TEXT_LENGTHS[at % len(_TEXT_LENGTHS)]
        terms = (
            ["", "Y", "N"]
            if length < 8
            else [f"T{n} term of a list"[:length].strip() for n in range(60)]
        )
        return Variable(
            f"TEXT{at}", numpy.array(terms, f"S{length}")[draw(len(terms), at % 3 == 0)]
        )

    identifiers = numpy.array([f"CDISC01-{n:07}" for n in range(subject[-1] + 1)], "S")
    return [
        Variable("USUBJID", identifiers[subject]),
        Variable("LBSEQ", record + 1.0),
        *map(text, range(48)),
        *numbers("DT", 12, "DATE", lambda fixed: 22000 + draw(1500, fixed)),
        *numbers("DTM", 4, "DATETIME", lambda fixed: 1.9e9 + 60 * draw(2_000_000, fixed)),
        *numbers("N", 16, "", lambda fixed: draw(365, fixed)),
        *numbers("AVAL", 12, "", lambda fixed: draw(50_000, fixed) / 100),
        *numbers("PCHG", 6, "", lambda fixed: 100 * draw(5000, fixed) / (1 + draw(5000, fixed))),
    ]


def plant_differences(variables: list[Variable], count: int) -> None:
    """Change `count` cells, each in another row, going through the columns after the keys."""
    for at in range(count):
        values = variables[len(KEYS) + at * 5 % (len(variables) - len(KEYS))].values
        values[at * len(values) // count] = b"?" if values.dtype.kind == "S" else 99_999


def write_xpt(path: Path, variables: list[Variable], spare: int) -> None:
    """Write the variables, each text with `spare` more bytes than it needs."""
    fields = [_stored(variable.values, spare) for variable in variables]
    columns = tuple(
        XptVariable(
            name=variable.name,
            type="char" if variable.values.dtype.kind == "S" else "num",
            length=field.shape[1],
            format=variable.format,
        )
        for variable, field in zip(variables, fields, strict=True)
    )
    with path.open("wb") as file:
        # `Transport` encodes one value at a time, so it writes only the headers.
        file.write(Transport(kind="xpt", name="ADLB", columns=columns).write())
        for start in range(0, len(fields[0]), 10_000):
            file.write(numpy.hstack([field[start : start + 10_000] for field in fields]).data)
        file.write(b" " * (-file.tell() % 80))


def _stored(values: NDArray[Any], spare: int) -> NDArray[numpy.uint8]:
    """Return a row of bytes per value: blank-padded text, or a positive IBM number."""
    if values.dtype.kind == "S":
        stored = numpy.strings.ljust(values, values.itemsize + spare)
    else:
        fraction, power = numpy.frexp(numpy.nan_to_num(values))
        digits = -(-power // 4)
        bits = numpy.ldexp(fraction, 56 + power - 4 * digits).astype(numpy.int64)
        first = numpy.select([numpy.isnan(values), values == 0], [ord("."), 0], 64 + digits)
        stored = (first.astype(numpy.int64) << 56 | bits).astype(">u8")
    return stored.view(numpy.uint8).reshape(len(values), -1)
