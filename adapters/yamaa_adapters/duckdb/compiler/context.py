"""The context in which an operation compiles: its operands, its faults and its handlers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Flag, auto

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.program import STAGE_DIGITS, FaultSite, HandlerCount, Tally
from yamaa_adapters.duckdb.compiler.relations import Frame, Measure
from yamaa_adapters.duckdb.compiler.scopes import Phase, Scope
from yamaa_adapters.duckdb.compiler.values import (
    MISSING,
    NUMBERS,
    Value,
    conversion_fails,
    convert,
    converts,
)
from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.model.nodes import Constant, Expression, Variable
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.release import Release


class Reach(Flag):
    """What a qualified name may read."""

    RECORDS = auto()
    LOOKUPS = auto()
    JOINS = auto()
    ALL = RECORDS | LOOKUPS | JOINS


class Operation(Expression):
    """An expression that this engine can compile."""

    def compile(self, context: Context) -> Value:
        raise NotImplementedError


@dataclass(frozen=True)
class Context:
    scope: Scope
    hint: str
    """The stem of the names that are generated in the SQL."""
    place: Place
    target: str | None = None
    """The output column that is being derived."""
    reach: Reach = Reach.ALL
    reached: str = sql.TRUE
    """The rows on which evaluation gets this far. Other rows neither fail nor are counted."""
    rank: tuple[int, ...] | None = None
    """The position of its handlers in the report. Without a rank they are not counted."""
    suggests: bool = True
    """Whether a driver's field, written bare, is `unresolvable_name` and not `unknown_field`."""
    column_level: bool = False
    """Whether it was written in a column, where a formula may read no driver (FORMULA-9)."""
    faults: list[tuple[str, str]] = field(default_factory=list)
    counts: list[HandlerCount] = field(default_factory=list)
    counted: dict[str, str] = field(default_factory=dict)
    """For each handler path, the rows already counted, which must not count again (COLUMN-14)."""

    @property
    def release(self) -> Release:
        return self.scope.planner.spec.release

    @property
    def frame(self) -> Frame:
        return self.scope.frame

    @property
    def sweep(self) -> object:
        """Return a key that identifies the current pass over the rows.

        A template's derivations share a pass. Each derivation of an intermediate has its own.
        """
        scope = self.scope
        field = self.hint if scope.phase is Phase.DONORS else None
        return self.frame, scope.planner.program.stage, scope.driver, field

    def only_if(self, condition: str) -> Context:
        return replace(self, reached=sql.all_of(self.reached, condition))

    def within(self, reach: Reach) -> Context:
        return replace(self, reach=self.reach & reach)

    def uncounted(self) -> Context:
        return replace(self, rank=None)

    def let(self, expression: str) -> str:
        return self.frame.let(expression, self.hint, self.place.path)

    def name(self, value: Value) -> Value:
        return value.map(self.let)

    # Operands

    def evaluate(self, expression: Expression) -> Value:
        assert isinstance(expression, Operation)
        inner = self._own_counts(expression.place)
        return inner.name(expression.compile(inner))

    def read(self, source: Variable | Binding) -> Value:
        binding = source if isinstance(source, Binding) else Binding(source.place, variable=source)
        inner = self._own_counts(binding.place)
        # A binding's handlers appear in the report even if they handle no row (COLUMN-14).
        if binding.keep:
            inner.count(sql.FALSE, "multiple_matches", rule="LOOKUP-10")
        if binding.absent:
            inner.count(sql.FALSE, "absent", rule="LOOKUP-24")
        return inner.name(self.scope.planner.read(inner, binding))

    def operand(self, source: Variable | Binding, *types: str) -> Value:
        variable = source.variable if isinstance(source, Binding) else source
        return self.require(self.read(source), types, variable.place, variable)

    def scalar(self, source: Variable | Binding, type_: str) -> str:
        return self.operand(source, type_).part(type_)

    def number(self, source: Variable | Binding) -> Value:
        return self.operand(source, *NUMBERS)

    def require(self, value: Value, types: tuple[str, ...], place: Place, what: str) -> Value:
        """Check a value's type (VALUE-2), row by row if the type is decided row by row."""
        message = f"{what} must be {' or '.join(types)}"
        if value.types and not set(value.types) & set(types):
            advice = "; derive it with `type: str` first" if types == ("str",) else ""
            message += f", not {value.types[0]}{advice}"
            raise Rejected("incompatible_input_type", place, message)
        others = value.only(type_ for type_ in value.parts if type_ not in types)
        self.fail(others.is_present, "incompatible_input_type", "validation", message, others)
        return value.only(types)

    # Faults

    def fail(
        self, when: str, condition: str, phase: str, message: str, value: Value = MISSING
    ) -> None:
        if when != sql.FALSE:
            sites = self.scope.planner.program.sites
            when = sql.all_of(self.reached, when)
            record = self._first_record(when)
            sites.append(FaultSite(self.place, condition, phase, message, record=record))
            label = sql.literal(f"{len(sites) - 1} {condition} ")
            fault = f"concat({label}, {value.text})" if value.parts else label
            self.faults.append((when, fault))

    def _first_record(self, when: str) -> tuple[str, Measure] | None:
        """Find the first matched record on which `when` holds. A report counts no further."""
        frame, reporting = self.frame, self.scope.planner.program.reporting
        if not reporting or self.rank is None or len(frame.identity) == 1:
            return None
        order = ", ".join(frame.identity)
        return frame.row, frame.measure(f"arg_min({frame.row}, ({order})) FILTER ({when})")

    def give_up(self, when: str, what: str) -> None:
        """End the run as unsupported where the data exceeds one of this engine's limits."""
        program = self.scope.planner.program
        program.limits[len(program.sites)] = Unsupported(self.place, what)
        self.fail(when, "unsupported", "engine", what)

    def pass_on(self, fault: str) -> None:
        """Fail each row on which `fault`, such as the fault of a lookup, is not null."""
        if fault != sql.NULL:
            self.faults.append((sql.all_of(self.reached, f"{fault} IS NOT NULL"), fault))

    @property
    def fault(self) -> str:
        return sql.case(self.faults)

    # Handlers

    def count(
        self, when: str, field: str, name: str | None = None, rule: str | None = None
    ) -> None:
        program = self.scope.planner.program
        if program.reporting and self.rank is not None:
            path = (self.place / field).path
            earlier = self.counted.get(path, sql.FALSE)
            answered = self.let(sql.all_of(self.reached, when, sql.not_true(earlier)))
            self.counted[path] = sql.any_of(earlier, answered)
            tally = self.tally(answered)
            self.counts.append(HandlerCount(path, name or field, rule, self.target, tally))

    def tally(self, when: str) -> Tally:
        """Count the frame's rows on which `when` holds, at this point of the run."""
        program, row = self.scope.planner.program, self.frame.identity[0]
        return Tally(
            total=self.frame.measure(f"count({row}) FILTER ({when})"),
            stage=program.stage,
            site=len(program.sites),
            row=row,
            record=self.frame.row,
            per_row=program.deriving is not None and program.deriving.row == row,
        )

    def or_else(
        self,
        result: Value,
        when: str,
        handler: Constant | None,
        field: str,
        rule: str | None = None,
    ) -> Value:
        """Apply the handler where `when` holds. Without one, keep the result (COLUMN-10)."""
        self.count(when, field, rule=rule)
        return Value.choose([(when, _substitute(handler))], result) if handler else result

    def or_fail(
        self, result: Value, when: str, handler: Constant | None, problem: Problem, source: Value
    ) -> Value:
        """Apply the handler where `when` holds. Without one, those rows fail with `problem`."""
        if handler is None:
            self.fail(when, problem.condition, problem.phase, problem.message, source)
            return result
        self.count(when, problem.field, rule=problem.rule)
        return Value.choose([(when, _substitute(handler))], result)

    def convert(self, value: Value, type_: str, unconvertible: Constant | None) -> Value:
        """Convert a value and handle failures: stages 2 and 3 of its lifecycle (COLUMN-8)."""
        message = f"a value does not convert to {type_}"
        if value.types and not unconvertible and not any(converts(t, type_) for t in value.types):
            raise Rejected("conversion_failed", self.place, f"{value.types[0]} is never {type_}")
        converted = self.name(convert(value, type_, self.release))
        failed = conversion_fails(value, converted, self.release)
        if unconvertible is None:
            self.fail(failed, "conversion_failed", "convert", message, value)
            return converted
        failed = self.let(failed)
        first = replace(self, rank=self.rank and (*self.rank[:-1], -1))._own_counts(self.place)
        first.count(failed, "unconvertible", rule="VALUE-3")
        answer = Value.literal(unconvertible.value)
        replacement = convert(answer, type_, self.release)
        fails_too = conversion_fails(answer, replacement, self.release)
        self.only_if(failed).fail(fails_too, "conversion_failed", "convert", message, answer)
        return self.name(Value.choose([(failed, replacement)], converted))

    def _own_counts(self, place: Place) -> Context:
        """Return a context with its own counts, which are reported before those of its operands."""
        inner = replace(self, place=place, counts=[])
        program = self.scope.planner.program
        if program.reporting and self.rank is not None:
            program.handlers.append((self.rank, inner.counts))
        return inner


@dataclass(frozen=True)
class Problem:
    """A condition that a handler can handle."""

    field: str
    condition: str
    phase: str
    rule: str
    message: str


@contextmanager
def evaluating(context: Context, stage: int | None = None) -> Iterator[Context]:
    """Yield the context, then add its faults to its frame, marked with `stage` if it is given."""
    program = context.scope.planner.program
    if stage is not None:
        program.deriving = context.frame
    yield context
    if step := program.open_steps.get(context.sweep):
        step.stop_at(when for when, _ in context.faults)
    fault = sql.case(context.frame.unprecedented(context.faults))
    if stage is not None and fault != sql.NULL:
        fault = f"'{stage:0{STAGE_DIGITS}} ' || {fault}"
    context.frame.add_fault(fault, context.hint)


def _substitute(handler: Constant) -> Value:
    return Value.literal(handler.value).as_substitute()
