"""Python functions for the few rules that DuckDB's SQL cannot express, each with its reason.

A function is registered only when a program calls it. Those of `libm` receive whole vectors.
"""

import math
import re
import sys
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from inspect import Parameter, Signature
from typing import Any

import duckdb

from yamaa_adapters.duckdb.regex import first_group, is_found, replace_all
from yamaa_adapters.duckdb.regex.code_points import CLASSES

MAX_PLACES = 1100  # no double has more decimal places

_SPACE = "".join(chr(point) for low, high in CLASSES["s"] for point in range(low, high + 1))
_NUMBER = r"(\d{1,400}(?:[.,]\d{1,1100}(?=.$))?)"
_DURATION = re.compile(
    rf"(-?)P(?=.)(?:{_NUMBER}W|(?:{_NUMBER}D)?(?:T(?=.)(?:{_NUMBER}H)?(?:{_NUMBER}M)?(?:{_NUMBER}S)?)?)",
    re.ASCII,
)


def exact_decimal(number: float, places: int, written_ties: bool) -> str:
    """Round a double's exact value (FORMULA-16). It can need 1,100 digits; DuckDB holds 38.

    With `written_ties`, the double that a tie of at most fifteen digits reads as is that tie.
    """
    exact = min(places, MAX_PLACES)
    scale = Fraction(10) ** exact
    scaled = abs(Fraction(number)) * scale
    if written_ties and abs(number) >= sys.float_info.min:
        # Fifteen digits survive in a normal double, so such a tie is the double's shortest text.
        written = abs(Fraction(repr(number))) * scale
        if written.denominator == 2 and 10 * written < 10**15:
            scaled = written
    digits = str(math.floor(scaled + Fraction(1, 2) + Fraction(1, 2**26)))
    sign = "-" if number < 0 and digits != "0" else ""
    if places <= 0:
        return sign + digits + "0" * -places
    digits = digits.zfill(exact + 1)
    return f"{sign}{digits[:-exact]}.{digits[-exact:].ljust(places, '0')}"


def duration_seconds(text: str) -> float | None:
    """Return a duration in seconds (TIME-17), adding decimals of any length exactly."""
    found = _DURATION.fullmatch(text)
    if not found:
        return None
    sign, *amounts = found.groups("0")
    seconds = sum(
        Fraction(amount.replace(",", ".")) * scale
        for amount, scale in zip(amounts, (604800, 86400, 3600, 60, 1), strict=True)
    )
    try:
        return -float(seconds) if sign else float(seconds)
    except OverflowError:
        return None


def duration_text(seconds: str) -> str:
    """Write seconds as a duration (TIME-21), splitting a decimal of up to 309 digits exactly."""
    whole, _, fraction = f"{Decimal(seconds).copy_abs():f}".partition(".")
    minutes, second = divmod(int(whole), 60)
    hours, minute = divmod(minutes, 60)
    days, hour = divmod(hours, 24)
    last = f"{second}.{fraction}".rstrip("0").rstrip(".")
    time = "".join(
        f"{n}{unit}" for n, unit in [(hour, "H"), (minute, "M"), (last, "S")] if str(n) != "0"
    )
    if not (days or time):
        return "PT0S"
    sign = "-" if seconds.startswith("-") else ""
    date_part, time_part = f"{days}D" if days else "", f"T{time}" if time else ""
    return f"{sign}P{date_part}{time_part}"


def piece_between_words(text: str, length: int, number: int) -> str | None:
    """Return the numbered piece (TEXT-16). This needs a loop: each starts where the last ended."""
    while text:
        end, rest = len(text), ""
        if len(text) > length:
            ends = (
                n for n in range(length, 0, -1) if text[n] in _SPACE and text[n - 1] not in _SPACE
            )
            end = next(ends, 0)
            rest = text[end:].lstrip(_SPACE) if end else text[length:]
        if number == 1:
            return text[: end or length]
        text, number = rest, number - 1
    return None


_ON_VALUES: dict[str, tuple[Callable[..., Any], list[str], str]] = {
    "exact_decimal": (exact_decimal, ["DOUBLE", "BIGINT", "BOOLEAN"], "VARCHAR"),
    "duration_seconds": (duration_seconds, ["VARCHAR"], "DOUBLE"),
    "duration_text": (duration_text, ["VARCHAR"], "VARCHAR"),
    "piece_between_words": (piece_between_words, ["VARCHAR", "BIGINT", "BIGINT"], "VARCHAR"),
    "pattern_is_found": (is_found, ["VARCHAR"] * 2, "BOOLEAN"),
    "pattern_group": (first_group, ["VARCHAR", "VARCHAR", "BIGINT"], "VARCHAR"),
    "pattern_replace": (replace_all, ["VARCHAR"] * 3, "VARCHAR"),
}
_LIBM = {"exp": 1, "log": 1, "log10": 1, "norm_cdf": 1, "norm_inv": 1, "power": 2}
NAMES = frozenset(_ON_VALUES) | {f"libm_{name}" for name in _LIBM}


def register(connection: duckdb.DuckDBPyConnection, name: str) -> None:
    on_arguments: Callable[..., Any]
    options: dict[str, Any] = {"null_handling": "special"}
    if name in _ON_VALUES:
        function, parameters, returns = _ON_VALUES[name]

        def on_arguments(*values: Any) -> Any:
            return None if None in values else function(*values)
    else:
        # Imported here because most programs need none of this, and it takes a fifth of a second.
        import pyarrow

        from yamaa_adapters.duckdb import libm

        function = getattr(libm, name.removeprefix("libm_"))
        parameters, returns = ["DOUBLE"] * _LIBM[function.__name__], "DOUBLE"
        options["type"] = "arrow"

        def on_arguments(*vectors: Any) -> Any:
            missing = sum(vector.is_null().to_numpy(zero_copy_only=False) for vector in vectors) > 0
            arrays = (vector.to_numpy(zero_copy_only=False) for vector in vectors)
            return pyarrow.array(function(*arrays), mask=missing)

    # DuckDB counts a function's parameters by its signature.
    named = [Parameter(f"argument{n}", Parameter.POSITIONAL_ONLY) for n in range(len(parameters))]
    on_arguments.__signature__ = Signature(named)  # type: ignore[attr-defined]
    connection.create_function(name, on_arguments, parameters, returns, **options)  # type: ignore[arg-type]
