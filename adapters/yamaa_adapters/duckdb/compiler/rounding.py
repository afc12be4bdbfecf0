"""Compiles rounding (FORMULA-16), to a number and to fixed-point text.

Rounding is defined on a double's exact value. Scaling by a power of ten decides nearly every value;
one whose scaled form is too coarse for that goes to `exact_decimal`.
"""

from collections.abc import Callable

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.release import Release

_EXACT_POWERS = range(23)  # of ten, in a double
MAX_PLACES = 1100  # no double has more


def rounded(let: Callable[[str], str], number: str, places: int, release: Release) -> str:
    places = max(-MAX_PLACES, min(places, MAX_PLACES))
    exact = f"{_exact(number, places, release)}::DOUBLE"
    if places not in _EXACT_POWERS:
        return f"finite({let(f'try({exact})')})"
    units = _units(let, number, places)
    quick = f"sign({number}) * {units} / 1e{places} + 0e0"
    return sql.case([(f"{units} IS NOT NULL", quick), (f"{number} IS NOT NULL", exact)])


def fixed_point(let: Callable[[str], str], number: str, places: int, release: Release) -> str:
    exact = _exact(number, places, release)
    if places not in _EXACT_POWERS:
        return exact
    units = _units(let, number, places)
    quick = f"fixed_point_text({number} < 0, {units}::BIGINT, {places})"
    return sql.case([(f"{units} IS NOT NULL", quick), (f"{number} IS NOT NULL", exact)])


def _exact(number: str, places: int, release: Release) -> str:
    return f"exact_decimal({number}, {places}, {sql.literal(release.ties_round_up_at_any_size)})"


def _units(let: Callable[[str], str], number: str, places: int) -> str:
    scaled = let(f"abs({number}) * 1e{places}")
    return let(f"rounded_units({scaled})")
