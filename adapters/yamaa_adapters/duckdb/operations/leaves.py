"""References, literals, formulas and rounding (EXPR-4, EXPR-5, FORMULA-16)."""

import re

from yamaa_adapters.duckdb.compiler import rounding
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Reach
from yamaa_adapters.duckdb.compiler.formulas import FormulaCompiler
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Place
from yamaa_adapters.duckdb.model.formulas import Formula
from yamaa_adapters.duckdb.model.nodes import NAME, Constant, Expression, Scalar, Variable
from yamaa_adapters.duckdb.model.selection import Binding

_REFERENCE = re.compile(
    rf"\s*(?!(?i:NULL|TRUE|FALSE|AND|OR|NOT|IN|IS|LIKE|BETWEEN)\s*$)({NAME}(\.{NAME})?)\s*"
)


def from_scalar(written: Scalar, place: Place) -> Expression:
    if not isinstance(written, str):
        return Literal(place, constant=Constant(written, place))
    if reference := _REFERENCE.fullmatch(written):
        return Source(place / "source", variable=Variable.at(place / "source", reference[1]))
    return Calculation(place, formula=Formula.at(place, written))


class Source(Operation, Binding, keyword="source"):
    payload_form = "long"

    def compile(self, context: Context) -> Value:
        return context.read(self)


class Literal(Operation):
    constant: Constant

    def compile(self, context: Context) -> Value:
        return Value.literal(self.constant.value)


class Calculation(Operation):
    formula: Formula

    def compile(self, context: Context) -> Value:
        scope = context.scope
        own = {} if context.column_level else scope.records
        for variable in self.formula.variables() if Reach.JOINS in context.reach else []:
            name = variable.qualifier
            lookup = scope.planner.spec.intermediate.get(name or "")
            if name and name not in own and (lookup is None or lookup.inner_join):
                cause = f"a formula cannot read {variable} here; copy it to a column first"
                raise self.formula.reject("qualified_identifier", cause)
        return FormulaCompiler(context, self.formula).value(self.formula.term)


class Round(Operation, keyword="round_half_away_from_zero"):
    source: Variable
    digits: int

    def compile(self, context: Context) -> Value:
        number = context.let(context.number(self.source).widened)
        return Value.of(
            "float", rounding.rounded(context.let, number, self.digits, context.release)
        )
