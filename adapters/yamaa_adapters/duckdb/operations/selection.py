"""Operations that return one of their operands unchanged (EXPR-6 to 10)."""

from typing import ClassVar

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Reach
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.scopes import Phase
from yamaa_adapters.duckdb.compiler.values import MISSING, Value, clash, compare, may_compare
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.formulas import Predicate
from yamaa_adapters.duckdb.model.nodes import Constant, Expression, Node, Variable
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.release import Release


class Branch(Node):
    when: Predicate
    then: Expression


class Otherwise(Node):
    otherwise: Expression


class Case(Operation, keyword="case"):
    shorthand = "items"
    payload_form = "short"

    items: list[Branch | Otherwise]

    def check(self, release: Release) -> None:
        is_branch = [isinstance(item, Branch) for item in self.items]
        if not any(is_branch) or not all(is_branch[:-1]):
            message = "a case has one or more `when` items, and then at most one `otherwise`"
            raise Rejected("invalid_field_type", self.place, message)

    def compile(self, context: Context) -> Value:
        branches: list[tuple[str, Value]] = []
        undecided = sql.TRUE
        for item in self.items:
            reached = context.only_if(undecided)
            if isinstance(item, Otherwise):
                return Value.choose(branches, reached.evaluate(item.otherwise))
            condition = _holds(reached, item.when)
            branches.append((condition, reached.only_if(condition).evaluate(item.then)))
            undecided = sql.all_of(undecided, sql.not_true(condition))
            undecided = context.let(undecided) if len(branches) % 8 == 0 else undecided
        return Value.choose(branches)


class Flag(Operation, keyword="flag"):
    shorthand = "condition"

    condition: Predicate
    true_value: Constant | None = None
    false_value: Constant | None = None
    missing: Constant | None = None

    def check(self, release: Release) -> None:
        if self.false_value and not self.missing:
            message = "with `false_value`, say what an unknown condition gives; null is allowed"
            raise self.reject("missing_value_required", "missing", message)

    def compile(self, context: Context) -> Value:
        condition = _holds(context, self.condition)
        context.count(f"{condition} IS NULL", "missing")
        yes = _value(self.true_value) if self.true_value else Value.literal("Y")
        branches = [(condition, yes), (f"NOT {condition}", _value(self.false_value))]
        return Value.choose(branches, _value(self.missing))


class FirstAvailable(Operation, keyword="first_available"):
    sources: list[Binding]
    missing: Constant | None = None

    def compile(self, context: Context) -> Value:
        branches, none_yet = [], sql.TRUE
        for source in self.sources:
            value = context.only_if(none_yet).read(source)
            branches.append((value.is_present, value))
            none_yet = sql.all_of(none_yet, value.is_missing)
        context.count(none_yet, "missing")
        return Value.choose(branches, _value(self.missing))


class _Extreme(Operation):
    beats: ClassVar[str]

    sources: list[Variable]

    def compile(self, context: Context) -> Value:
        best = MISSING
        for value in map(context.read, self.sources):
            message = "its sources have types that do not compare"
            if not may_compare(best, value):
                raise Rejected("incomparable_sources", self.place, message)
            context.fail(clash(best, value), "incomparable_sources", "validation", message)
            wins = sql.any_of(best.is_missing, compare(value, self.beats, best))
            best = context.name(Value.choose([(wins, value)], best))  # a tie keeps the first
        return best


class Greatest(_Extreme, keyword="greatest"):
    beats = ">"


class Least(_Extreme, keyword="least"):
    beats = "<"


def _holds(context: Context, condition: Predicate) -> str:
    """Compile a condition. While rows are built, it makes no implicit join (FORMULA-9)."""
    reach = ~Reach.JOINS if context.scope.phase is Phase.ROWS else Reach.ALL
    return holds(context.within(reach), condition)


def _value(constant: Constant | None) -> Value:
    return Value.literal(constant.value) if constant else MISSING
