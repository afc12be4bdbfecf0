"""The fourteen reducers (FORMULA-18 to 24).

DuckDB adds in no fixed order, so a reducer that adds collects its values in record order, and a
macro of reducers.sql then folds that list.
"""

from collections.abc import Callable
from dataclasses import dataclass

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.built_text import within_limit
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.formulas import apply
from yamaa_adapters.duckdb.compiler.values import NUMBERS, Value, convert

_QUANTILES = {"MEDIAN": 0.5, "Q1": 0.25, "Q3": 0.75}


@dataclass(frozen=True)
class Settings:
    row: str
    order: list[str]
    separator: str | None
    distinct: bool
    quantile: float | None


@dataclass(frozen=True)
class Reducer:
    aggregates: list[Value]
    """SQL aggregates over the records."""
    finish: Callable[..., Value] = lambda _context, result: result
    """Computes the result from the current row's context and those aggregates."""


def reducer(name: str, context: Context, value: Value, settings: Settings) -> Reducer:
    """Plan a reducer. The value has at most one type, like any column, binding or driver field."""
    assert len(value.parts) <= 1
    value = context.name(value)
    if name == "STR_JOIN":
        return _joining(value, convert(value, "str", context.release), settings)
    if name in ("COUNT", "MIN", "MAX", "ONLY"):
        return _on_any_type(name, value, settings)

    value = context.require(value, NUMBERS, context.place, f"the argument of {name}")
    if not value.parts:
        return Reducer([], lambda _context: value)
    if name == "GEOMEAN":
        value = apply(context, "LN", value)
    [(type_, number)] = value.parts.items()
    if name == "QUANTILE" or name in _QUANTILES:
        return _quantile(type_, number, _QUANTILES.get(name, settings.quantile or 0), settings)
    return _adding(name, type_, number, settings)


def _on_any_type(name: str, value: Value, settings: Settings) -> Reducer:
    part = next(iter(value.parts.values()), sql.NULL)
    if name == "COUNT":
        distinct = "DISTINCT " if settings.distinct else ""
        return Reducer([Value.of("int", f"count({distinct}{part})")])
    if name == "ONLY":
        return Reducer([value.map("first({})".format), Value.of("int", "count(*)")], _only)

    # The first of equal values is kept. They can differ in precision or in the sign of a zero.
    order = f"{part} {'DESC' if name == 'MAX' else 'ASC'}, {settings.row}"

    def extreme(each: str) -> str:
        if not sql.mentions(part) or (each == part and "float" not in value.parts):
            return f"{name.lower()}({each})"
        return f"first({each} ORDER BY {order}) FILTER ({value.is_present})"

    return Reducer([value.map(extreme)])


def _joining(value: Value, written: Value, settings: Settings) -> Reducer:
    order = ", ".join([*settings.order, settings.row])
    texts = f"list({written.text} ORDER BY {order}) FILTER ({value.is_present})"
    texts = f"each_once({texts})" if settings.distinct else texts
    joined = f"array_to_string({texts}, {sql.literal(settings.separator)})"
    return Reducer([Value.of("str", joined)], within_limit)


def _only(context: Context, value: Value, records: Value) -> Value:
    several, phase = f"{records.part('int')} > 1", context.scope.failure_phase
    context.fail(several, "aggregate_multiple_records", phase, "ONLY found several records")
    return value


def _adding(name: str, type_: str, number: str, settings: Settings) -> Reducer:
    listed = f"list({number} ORDER BY {settings.row}) FILTER ({number} IS NOT NULL)"

    def finish(context: Context, collected: Value) -> Value:
        numbers = collected.part("list")
        total = Value.of(type_, context.let(f"{type_}_sum({numbers})"))
        constant = sql.FALSE
        if context.release.constant_group_has_no_spread and name in ("MEAN", "STDDEV", "VARIANCE"):
            constant = context.let(f"all_equal({numbers})")
        if type_ == "int":
            overflow = sql.all_of(
                f"{numbers} IS NOT NULL", total.is_missing, sql.not_true(constant)
            )
            context.fail(overflow, "integer_overflow", "derivation", "a sum leaves 64 bits")
        if name == "SUM":
            return total
        quotient = f"{total.widened} / len({numbers})"
        exact = [(constant, f"{numbers}[1]::DOUBLE")]  # each deviation from it is then zero
        mean = context.name(Value.of("float", sql.case(exact, quotient)))
        if name in ("MEAN", "GEOMEAN"):
            return mean if name == "MEAN" else apply(context, "EXP", mean)
        variance = context.let(f"sample_variance({numbers}, {mean.widened})")
        return Value.of("float", variance if name == "VARIANCE" else f"sqrt({variance})")

    return Reducer([Value.of("list", listed)], finish)


def _quantile(type_: str, number: str, probability: float, settings: Settings) -> Reducer:
    """Plan a type 7 quantile, in exactly the steps of FORMULA-18."""
    order = ", ".join([*sql.mentions(number), settings.row])
    listed = f"list({number} ORDER BY {order}) FILTER ({number} IS NOT NULL)"

    def finish(context: Context, collected: Value) -> Value:
        numbers = collected.part("list")
        position = context.let(f"(len({numbers}) - 1) * {sql.literal(float(probability))} + 1")
        whole = context.let(f"floor({position})::BIGINT")
        share = context.name(Value.of("float", f"{position} - {whole}"))
        low, high = (context.name(Value.of(type_, f"{numbers}[{whole} + {n}]")) for n in (0, 1))
        lies_between = f"{share.widened} > 0"
        gap = apply(context.only_if(lies_between), "-", high, low)
        between = apply(context, "+", low, apply(context, "*", share, gap))
        return Value.choose([(lies_between, between)], Value.of("float", low.widened))

    return Reducer([Value.of("list", listed)], finish)
