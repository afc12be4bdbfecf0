"""Reads text and numbers for both SAS formats, and narrows numbers to types (SAS-3 to 5)."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from yamaa_adapters.duckdb.readers.stored import Input, Stored

Numbers = NDArray[np.float64]

CUT = "it is cut short or damaged. Write or copy it again, in binary mode"
_PADDING = b" \0"
_EPOCH = datetime(1960, 1, 1)
_UNITS = {"date": timedelta(days=1), "datetime": timedelta(seconds=1)}


class Invalid(Exception):
    """The file breaks SAS-7."""


@contextmanager
def reading(source: Input) -> Iterator[None]:
    try:
        yield
    except Invalid as fault:
        raise source.fault("source_sas_invalid", str(fault)) from None


def refuse_nul(*padded: bytes) -> None:
    for each in padded:
        if b"\0" in each.rstrip(_PADDING):
            raise Invalid(f"the text {each.rstrip(_PADDING)[:200]!r} holds a NUL")


def text(padded: bytes, encoding: str) -> str:
    refuse_nul(padded)
    try:
        return padded.rstrip(_PADDING).decode(encoding)
    except UnicodeDecodeError as error:
        message = f"{error.object[:200]!r} is not {encoding}. Check the input's `encoding`"
        raise Invalid(message) from None


def texts(padded: Iterable[bytes], encoding: str) -> pa.Array:
    return pa.array([text(each, encoding) for each in padded], pa.large_string())


def stored(
    source: Input,
    columns: Sequence[tuple[str, pa.Array]],
    inexact: dict[str, NDArray[np.bool_]] | None = None,
) -> Stored:
    """Type the columns. `inexact` marks, by field, the numbers with more digits than a float."""
    typed = dict(columns)
    if "" in typed or len(typed) < len(columns):
        raise Invalid("every variable needs a name of its own")
    declared = dict(source.declared_types(list(typed)))
    for name, type_ in declared.items():
        is_numeric = typed[name].type == pa.float64()
        if is_numeric == (type_ == "str"):
            storage = "numeric" if is_numeric else "character"
            message = f"{name} is a {storage} variable. Convert it to {type_} in its column instead"
            raise Invalid(message)
    for name, type_ in declared.items():
        if type_ not in ("str", "float"):
            numbers = typed[name].to_numpy(zero_copy_only=False)
            unfit = _unfit(numbers, type_) | (inexact or {}).get(name, False)
            if unfit.any():
                at = int(unfit.argmax())
                message = f"{name} is no {type_}: {numbers[at]}, in record {at + 1}"
                raise source.fault("field_parse_failed", message)
            typed[name] = _narrowed(numbers, type_)
    return Stored.decoded(pa.table(typed))


def _unfit(numbers: Numbers, type_: str) -> NDArray[np.bool_]:
    low, high = -(2.0**63), 2.0**63
    if unit := _UNITS.get(type_):
        low, high = (datetime.min - _EPOCH) // unit, (datetime.max - _EPOCH) // unit + 1
    elif type_ == "time":
        low, high = 0, 86400
    fits = (numbers == np.trunc(numbers)) & (low <= numbers) & (numbers < high)
    return np.asarray(np.isfinite(numbers) & ~fits)


def _narrowed(numbers: Numbers, type_: str) -> pa.Array:
    missing = ~np.isfinite(numbers)
    counts = np.where(missing, 0, numbers).astype(np.int64)
    if type_ == "date":
        return pa.array(np.datetime64(_EPOCH, "D") + counts, mask=missing)
    if type_ == "datetime":
        return pa.array(np.datetime64(_EPOCH, "s") + counts, mask=missing).cast("timestamp[us]")
    if type_ == "time":
        return pa.array(counts * 10**6, pa.time64("us"), mask=missing)
    return pa.array(counts, mask=missing)
