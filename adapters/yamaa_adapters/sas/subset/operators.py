"""Arithmetic, comparison and ordering, with SAS's rules for missing values."""

import math
import operator
from collections.abc import Sequence

from yamaa_adapters.sas.subset.data import Number, Value

_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "**": math.pow,
}
_COMPARISONS = {
    "=": operator.eq,
    "^=": operator.ne,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def calculate(symbol: str, left: Number, right: Number) -> Number:
    if left is None or right is None:
        return None
    try:
        result: float = _ARITHMETIC[symbol](left, right)
    except (ArithmeticError, ValueError):
        return None
    return result if math.isfinite(result) else None


def compare(symbol: str, left: Value, right: Value) -> bool:
    """Compare two values. The shorter text is padded; with a colon, the longer is truncated."""
    test = _COMPARISONS[symbol.rstrip(":")]
    if isinstance(left, str) and isinstance(right, str):
        length = (min if symbol[-1] == ":" else max)(len(left), len(right)) or 1
        return bool(test(left[:length].ljust(length), right[:length].ljust(length)))
    return bool(test(rank(left), rank(right)))


def is_missing(value: Value) -> bool:
    return not value.strip(" ") if isinstance(value, str) else value is None


def is_missing_test(symbols: Sequence[str], position: int) -> bool:
    """Return whether `.z` at this position in a comparison acts like `.`, as in `x > .z`."""
    before, after = symbols[:position][-1:], symbols[position:][:1]
    return set(before) <= {">", "<="} and set(after) <= {"<", ">="}


def rank(number: Value) -> float:
    """Return a sort key that puts missing below every number."""
    return -math.inf if number is None else float(number)
