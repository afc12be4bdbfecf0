"""Compiles formulas and predicates (FORMULA-4 to 15)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import patterns, text_order
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.values import (
    MISSING,
    NUMBERS,
    UNDECIDED,
    Value,
    clash,
    compare,
    may_compare,
    parsed_precision,
)
from yamaa_adapters.duckdb.model.formulas import Formula, Predicate, RecordFilter, is_reduction
from yamaa_adapters.duckdb.model.syntax import Term
from yamaa_adapters.duckdb.regex import translate


@dataclass(frozen=True)
class Operator:
    """An operator's SQL over `{0}` and `{1}`. Without `on_ints`, ints are widened (VALUE-10)."""

    on_floats: str
    on_ints: str | None = None
    """The SQL for int operands. It gives null where the result does not fit in 64 bits."""
    refuses: str | None = None
    condition: str = ""
    message: str = ""


_BY_ZERO = ("{1} = 0", "division_by_zero", "a division by zero")
_LOGARITHM = ("{0} <= 0", "ln_of_nonpositive", "a logarithm of zero or less")

# Adding zero turns -0 into 0. The libm functions are ours, because FORMULA-13 fixes their bits.
OPERATORS = {
    "+": Operator("{0} + {1}", "try({0} + {1})"),
    "-": Operator("{0} - {1}", "try({0} - {1})"),
    "*": Operator("{0} * {1}", "try({0} * {1})"),
    "/": Operator("{0} / nullif({1}, 0)", None, *_BY_ZERO),
    "unary +": Operator("{0}", "{0}"),
    "unary -": Operator("-({0})", "try(0 - {0})"),  # DuckDB widens a negated constant to 128 bits
    "MOD": Operator("{0} % nullif({1}, 0)", "remainder({0}, {1})", *_BY_ZERO),
    "ABS": Operator("abs({0})", "try(abs({0}))"),
    "CEIL": Operator("ceil({0}) + 0e0"),
    "FLOOR": Operator("floor({0}) + 0e0"),
    "TRUNC": Operator("trunc({0}) + 0e0"),
    "SQRT": Operator(
        "CASE WHEN {0} >= 0 THEN sqrt({0}) END",
        refuses="{0} < 0",
        condition="sqrt_of_negative",
        message="a square root of a negative number",
    ),
    "POWER": Operator(
        "libm_power({0}, {1})",
        refuses="({0} = 0 AND {1} < 0 OR {0} < 0 AND {1} <> trunc({1}))",
        condition="invalid_power",
        message="a power that is no real number",
    ),
    "EXP": Operator("libm_exp({0})"),
    "LN": Operator("libm_log({0})", None, *_LOGARITHM),
    "LOG10": Operator("libm_log10({0})", None, *_LOGARITHM),
    "NORM_CDF": Operator("libm_norm_cdf({0})"),
    "NORM_INV": Operator(
        "libm_norm_inv({0})",
        refuses="({0} <= 0 OR {0} >= 1)",
        condition="invalid_probability",
        message="NORM_INV needs a probability strictly between 0 and 1",
    ),
}


def holds(context: Context, predicate: Predicate) -> str:
    """Compile a predicate; null is UNKNOWN. Both sides of AND and OR are evaluated and may fail."""
    context = replace(context.uncounted(), place=predicate.place)
    return context.let(FormulaCompiler(context, predicate).truth(predicate.term))


def apply(context: Context, name: str, *operands: Value) -> Value:
    """Compile an operator or a function over numbers."""
    operator = OPERATORS[name]
    if operator.refuses:
        present = [operand.is_present for operand in operands]
        refused = operator.refuses.format(*(operand.widened for operand in operands))
        context.fail(
            sql.all_of(*present, refused), operator.condition, "derivation", operator.message
        )

    if operator.on_ints and not all(operand.parts for operand in operands):
        # Its type follows its operands', and NULL has none.
        return UNDECIDED if any(operand.is_undecided for operand in operands) else MISSING

    parts, all_ints = {}, sql.FALSE
    if operator.on_ints and all("int" in operand.parts for operand in operands):
        ints = [operand.part("int") for operand in operands]
        parts["int"] = context.let(operator.on_ints.format(*ints))
        all_ints = sql.all_of(*(f"{part} IS NOT NULL" for part in ints))
        if operator.on_ints.startswith("try"):
            overflow = sql.all_of(f"{parts['int']} IS NULL", all_ints)
            context.fail(overflow, "integer_overflow", "derivation", "an int leaves 64 bits")
    if not parts or any("float" in operand.parts for operand in operands):
        result = operator.on_floats.format(*(operand.widened for operand in operands))
        result = context.let(result) if "libm" in result else result
        parts["float"] = context.let(sql.case([(all_ints, sql.NULL)], f"finite({result})"))
    return Value(parts)


class FormulaCompiler:
    def __init__(
        self, context: Context, formula: Formula, leaf: Callable[[Term], Value] | None = None
    ) -> None:
        """Compile `formula`, calling `leaf` for the value of each name or reduction."""
        self._context, self._formula = context, formula
        self._leaf = leaf or (lambda term: context.read(formula.variable(term)))

    def value(self, term: Term) -> Value:
        if term.kind == "name" or is_reduction(term):
            return self._leaf(term)
        if term.kind == "parentheses":
            return self.value(term.operands[0])
        if isinstance(term.value, datetime):
            precision = parsed_precision(sql.literal(term.text), self._context.release)
            return replace(Value.literal(term.value), precision=precision)
        if not term.operands:
            return Value.literal(term.value)
        operands = [self._typed(operand, *NUMBERS) for operand in term.operands]
        if term.value == "NULLIF":
            return self._nullif(*operands)
        return apply(
            self._context, f"unary {term.value}" if term.kind == "sign" else term.value, *operands
        )

    def truth(self, term: Term) -> str:
        operands = term.operands
        match term.kind:
            case "truth":
                return sql.literal(term.value)
            case "parentheses":
                return self.truth(operands[0])
            case "not":
                return f"(NOT {self.truth(operands[0])})"
            case "logic":
                return "(" + f" {term.value} ".join(map(self.truth, operands)) + ")"
            case "is_null":
                return f"({self.value(operands[0]).is_missing})"
            case "like":
                return self._like(term)
            case "call":
                text = self._typed(operands[0], "str").part("str")
                return patterns.contains(text, translate(operands[1].value))
        left, *others = map(self.value, operands)
        if term.kind == "in":
            return sql.any_of(*(self._compare(term, left, "=", other) for other in others))
        operators = [">=", "<="] if term.kind == "between" else [term.value]
        return sql.all_of(*map(partial(self._compare, term, left), operators, others))

    def _typed(self, term: Term, *types: str) -> Value:
        what = term.value if term.kind == "name" else "an operand"
        return self._context.require(self.value(term), types, self._formula.place, what)

    def _compare(self, term: Term, left: Value, operator: str, right: Value) -> str:
        is_filter = isinstance(self._formula, RecordFilter)
        is_typed_now = self._context.release.types_filters_before_data or not is_filter
        if is_typed_now and not may_compare(left, right):
            cause = f"{left.types[0]} and {right.types[0]} do not compare"
            raise self._formula.reject("incompatible_input_type", cause, self._untyped(term))
        message = "two values have types that do not compare"
        self._context.fail(clash(left, right), "incompatible_input_type", "validation", message)
        if operator in ("<", "<=", ">", ">="):
            text_order.watch(self._context, self._formula.place, left, right)
        return compare(left, operator, right)

    def _untyped(self, comparison: Term) -> str | None:
        """Return a hint if an operand is text only because its input declares no type for it."""
        planner = self._context.scope.planner
        for field in (self._formula.variable(o) for o in comparison.operands if o.kind == "name"):
            dataset = planner.spec.dataset(field.qualifier)
            if dataset and not dataset.schema and field.name not in (dataset.types or {}):
                stored = planner.table(field.qualifier or "").fields.get(field.name, MISSING)
                if stored.types == ["str"]:
                    return f"{field} is str, because the `types` of its input do not list it"
        return None

    def _nullif(self, value: Value, other: Value) -> Value:
        kept = Value.of("float", value.widened) if "float" in other.parts else value
        return self._context.name(Value.choose([(compare(value, "=", other), MISSING)], kept))

    def _like(self, term: Term) -> str:
        text, pattern = (self._typed(operand, "str").part("str") for operand in term.operands)
        if term.value is None:
            return f"({text} LIKE {pattern})"
        escape = sql.literal(term.value)
        if term.operands[1].kind != "string":
            dangling = f"(length({pattern}) - length(rtrim({pattern}, {escape}))) % 2 = 1"
            self._context.fail(
                sql.all_of(f"{text} IS NOT NULL", dangling),
                "invalid_expression",
                "validation",
                "a pattern ends in its escape",
            )
        # DuckDB's escape must be one byte, and must not be a wildcard.
        escaped = (
            rf"regexp_replace({pattern}, '(?s)\x{{{ord(term.value):x}}}(.)|(\\)', '\\\1\2', 'g')"
        )
        return rf"({text} LIKE {escaped} ESCAPE '\')"
