"""A value of the language as SQL: its type, its comparisons and its conversions."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, time

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.model.nodes import Scalar
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.sql import NULL

NUMBERS = ("int", "float")
TEMPORALS = ("date", "datetime")
"""The types that name a day, and have a collected precision."""
COLUMN_TYPES = ("str", *NUMBERS, *TEMPORALS, "time")
SQL_TYPES = {
    "str": "VARCHAR",
    "int": "BIGINT",
    "float": "DOUBLE",
    "date": "DATE",
    "datetime": "TIMESTAMP",
    "time": "TIME",
    "bool": "BOOLEAN",
}
PRECISIONS = ("none", "year", "month", "day", "hour", "minute", "second")
FULL_PRECISION = {"date": PRECISIONS.index("day"), "datetime": PRECISIONS.index("second")}


@dataclass(frozen=True)
class Value:
    """A value as SQL. The language decides some types row by row (EXPR-14), which SQL cannot.

    So a value has one SQL expression for each type that it may take, and on any row at most one of
    them is not null. Nearly always there is just one. The missing literal has none.
    """

    parts: dict[str, str]
    precision: str = NULL
    """An index into PRECISIONS where fields were imputed; null where all were collected."""
    substitutes: frozenset[str] = frozenset()
    """Types that only a handler's value can have. Static checks ignore them."""
    is_undecided: bool = False
    """Only the data tells its type, and the spec is checked without data. It then has no part."""

    @classmethod
    def of(cls, type_: str, expression: str, precision: str = NULL) -> Value:
        return cls({type_: expression}, precision)

    @classmethod
    def literal(cls, value: Scalar | date | time) -> Value:
        return MISSING if value is None else cls.of(type(value).__name__, sql.literal(value))

    @classmethod
    def choose(cls, branches: Sequence[tuple[str, Value]], otherwise: Value | None = None) -> Value:
        """Return the value of the first branch whose condition is true."""
        last = otherwise or MISSING
        options = [*(value for _, value in branches), last]
        if any(option.is_undecided for option in options):
            return UNDECIDED

        def choice(component: Callable[[Value], str]) -> str:
            return sql.case([(when, component(value)) for when, value in branches], component(last))

        def part(type_: str) -> str:
            chosen = choice(lambda value: value.parts.get(type_, NULL))
            return typed_null(type_) if chosen == NULL else chosen

        parts = {type_: part(type_) for option in options for type_ in option.parts}
        declared = {type_ for option in options for type_ in option.types}
        return cls(parts, choice(lambda value: value.precision), frozenset(parts.keys() - declared))

    @property
    def types(self) -> list[str]:
        return [type_ for type_ in self.parts if type_ not in self.substitutes]

    @property
    def is_missing(self) -> str:
        return sql.all_of(*(f"{part} IS NULL" for part in self.parts.values()))

    @property
    def is_present(self) -> str:
        return sql.any_of(*(f"{part} IS NOT NULL" for part in self.parts.values()))

    @property
    def text(self) -> str:
        """Return the value's canonical text (VALUE-8, VALUE-17)."""
        forms = {"str": "{}", "float": "float_text({})", "datetime": "datetime_text({})"}
        texts = (forms.get(t, "{}::VARCHAR").format(part) for t, part in self.parts.items())
        return sql.coalesce(texts) if self.parts else typed_null("str")

    @property
    def widened(self) -> str:
        """Return the number as a double."""
        parts = [f"{p}::DOUBLE" if t == "int" else p for t, p in self.parts.items() if t in NUMBERS]
        return sql.coalesce(parts) if parts else typed_null("float")

    @property
    def sort_keys(self) -> list[str]:
        """Return expressions that order and group as the value does (VALUE-19)."""
        if not set(NUMBERS) <= self.parts.keys():
            return list(self.parts.values())
        others = [part for type_, part in self.parts.items() if type_ not in NUMBERS]
        return [self.widened, f"lost_by_widening({self.parts['int']})", *others]

    @property
    def expressions(self) -> list[str]:
        """Return the value's SQL expressions, in the order in which `map` visits them."""
        return [*([] if self.precision == NULL else [self.precision]), *self.parts.values()]

    def part(self, type_: str) -> str:
        return self.parts.get(type_) or typed_null(type_)

    def map(self, change: Callable[[str], str]) -> Value:
        """Return the value with `change` applied to each of its SQL expressions."""
        precision = NULL if self.precision == NULL else change(self.precision)
        parts = {type_: change(part) for type_, part in self.parts.items()}
        return replace(self, parts=parts, precision=precision)

    def only(self, types: Iterable[str]) -> Value:
        return replace(self, parts={t: self.parts[t] for t in types if t in self.parts})

    def as_substitute(self) -> Value:
        return replace(self, substitutes=frozenset(self.parts))


MISSING = Value({})
UNDECIDED = Value({}, is_undecided=True)


def typed_null(type_: str) -> str:
    return f"NULL::{SQL_TYPES[type_]}"


def comparable(left: str, right: str) -> bool:
    return left == right or (left in NUMBERS and right in NUMBERS)


def may_compare(left: Value, right: Value) -> bool:
    pairs = [(one, other) for one in left.types for other in right.types]
    return not pairs or any(comparable(*pair) for pair in pairs)


def clash(left: Value, right: Value) -> str:
    """Return a condition that is true where the two values have types that do not compare."""
    return sql.any_of(
        *(
            sql.all_of(f"{one} IS NOT NULL", f"{other} IS NOT NULL")
            for one_type, one in left.parts.items()
            for other_type, other in right.parts.items()
            if not comparable(one_type, other_type)
        )
    )


def compare(left: Value, operator: str, right: Value) -> str:
    """Compare two values, giving null if either is missing. An int is compared exactly."""
    outcomes = []
    for one_type, one in left.parts.items():
        for other_type, other in right.parts.items():
            if one_type == other_type or (
                comparable(one_type, other_type) and _has_small_int(one, other)
            ):
                outcomes.append(f"({one} {operator} {other})")
            elif comparable(one_type, other_type) and operator == "=":  # a form that joins can hash
                whole, real = (one, other) if one_type == "int" else (other, one)
                outcomes.append(f"(equal_float({whole}) = {real})")
            elif (one_type, other_type) == NUMBERS:
                outcomes.append(f"(order_of({one}, {other}) {operator} 0)")
            elif (other_type, one_type) == NUMBERS:
                outcomes.append(f"(0 {operator} order_of({other}, {one}))")
    return sql.coalesce(outcomes) if outcomes else typed_null("bool")


def _has_small_int(*operands: str) -> bool:
    """Return whether either operand is an int literal that a double holds exactly."""
    return any(re.fullmatch(r"\(?-?\d{1,15}\)?::BIGINT", operand) for operand in operands)


_CONVERSIONS = {
    ("str", "int"): "text_to_int({}, {bare_point})",
    ("str", "float"): "text_to_float({}, {bare_point})",
    ("str", "date"): "text_to_date({})",
    ("str", "datetime"): "text_to_datetime({})",
    ("str", "time"): "text_to_time({})",
    ("int", "float"): "{}::DOUBLE",
    ("float", "int"): "float_to_int({})",
}


def converts(source: str, target: str) -> bool:
    return source != "bool" and (target in (source, "str") or (source, target) in _CONVERSIONS)


def with_release_zero(value: Value, release: Release) -> Value:
    """Turn -0 into 0 if the release has no negative zero (VALUE-4).

    The sign of a zero changes no result but another zero's sign. So it is dropped only where it
    could be seen: in a conversion, and in a value that leaves SQL.
    """
    if not (release.zero_has_no_sign and "float" in value.parts):
        return value
    return replace(value, parts=value.parts | {"float": f"({value.parts['float']} + 0e0)"})


def convert(value: Value, target: str, release: Release) -> Value:
    """Convert a value (VALUE-3). The result is missing where the conversion fails."""
    if target == "str":
        written = value.only(type_ for type_ in value.parts if type_ != "bool")
        return Value.of(target, with_release_zero(written, release).text)
    bare_point = sql.literal(release.reads_bare_decimal_point)
    parts = [
        _CONVERSIONS.get((source, target), "{}").format(part, bare_point=bare_point)
        for source, part in value.parts.items()
        if converts(source, target)
    ]
    precision = value.precision if target in value.parts and target in TEMPORALS else NULL
    if target == "datetime" and "str" in value.parts:
        precision = sql.coalesce([parsed_precision(value.parts["str"], release), precision])
    converted = Value.of(target, sql.coalesce(parts) if parts else typed_null(target), precision)
    return with_release_zero(converted, release)


def parsed_precision(text: str, release: Release) -> str:
    """Return the precision of the datetime that is parsed from the text (VALUE-16)."""
    if not release.parses_to_the_minute:
        return NULL
    return sql.case(
        [(f"strlen({text}) = {len('YYYY-MM-DDThh:mm')}", str(PRECISIONS.index("minute")))]
    )


def conversion_fails(value: Value, converted: Value, release: Release) -> str:
    [target] = converted.parts
    suspects = []
    for source, part in value.parts.items():
        if source == "str" and target in NUMBERS:
            suspects.append(f"({part} IS NOT NULL AND NOT {_spells_missing(part, release)})")
        elif source == "bool" or (target not in (source, "str") and (source, target) != NUMBERS):
            suspects.append(f"{part} IS NOT NULL")
    return sql.case([(converted.is_missing, sql.any_of(*suspects))], sql.FALSE)


def _spells_missing(text: str, release: Release) -> str:
    """Return a condition that is true where text parses as a number that is not finite."""
    spelt = f"spells_non_finite({text})"
    if release.refuses_overflowing_text:
        return spelt
    return sql.any_of(spelt, f"overflows({text}, {sql.literal(release.reads_bare_decimal_point)})")
