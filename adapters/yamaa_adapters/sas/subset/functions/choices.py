"""Functions that test for missing values and choose among their arguments."""

from collections.abc import Sequence
from typing import TypeVar

from yamaa_adapters.sas.subset.data import Number, Value
from yamaa_adapters.sas.subset.functions.table import DEFAULT_LENGTH, function
from yamaa_adapters.sas.subset.operators import is_missing

Choice = TypeVar("Choice")


@function("missing")
def missing(value: Value) -> bool:
    return is_missing(value)


@function("cmiss", minimum=1)
def cmiss(*values: Value) -> int:
    return sum(map(missing, values))


@function("coalesce", minimum=1)
def coalesce(*values: Number) -> Number:
    return next((value for value in values if value is not None), None)


@function("coalescec", length=DEFAULT_LENGTH, minimum=1)
def coalescec(*values: str) -> str:
    return next((value for value in values if not missing(value)), " ")


@function("ifn")
def ifn(condition: Number, if_true: Number, if_false: Number, *if_missing: Number) -> Number:
    return _branch(condition, if_true, if_false, if_missing)


@function("ifc", length=DEFAULT_LENGTH)
def ifc(condition: Number, if_true: str, if_false: str, *if_missing: str) -> str:
    return _branch(condition, if_true, if_false, if_missing)


def _branch(
    condition: Number, if_true: Choice, if_false: Choice, if_missing: Sequence[Choice]
) -> Choice:
    if condition is None and if_missing:
        return if_missing[0]
    return if_true if condition else if_false


@function("choosen", minimum=2)
def choosen(position: int, *values: Number) -> Number:
    return _at(position, values)


@function("choosec", length=DEFAULT_LENGTH, minimum=2)
def choosec(position: int, *values: str) -> str:
    return _at(position, values)


def _at(position: int, values: Sequence[Choice]) -> Choice:
    if not 1 <= abs(position) <= len(values):
        raise ValueError(position)
    return values[position - 1 if position > 0 else position]


@function("whichn", minimum=2)
def whichn(sought: float, *values: Number) -> int:
    return values.index(sought) + 1 if sought in values else 0


@function("whichc", minimum=2)
def whichc(sought: str, *values: str) -> Number:
    if missing(sought):
        return None
    equal = [value.rstrip(" ") == sought.rstrip(" ") for value in values]
    return equal.index(True) + 1 if any(equal) else 0
