"""Operations over the other rows of a partition (WINDOW-3 to 11)."""

from dataclasses import dataclass, replace
from typing import Literal

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import text_order
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Reach
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.ordering import group_keys, order_terms, over
from yamaa_adapters.duckdb.compiler.values import TEMPORALS, Value, compare
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.nodes import Identifier, Variable
from yamaa_adapters.duckdb.model.selection import OrderTerm, Window
from yamaa_adapters.duckdb.release import Release


@dataclass(frozen=True)
class Partitions:
    context: Context
    keys: list[str]
    eligible: str

    def over(self, order: list[str], rows: str = "") -> str:
        return over(self.keys, order, rows)

    def among(self, condition: str) -> "Partitions":
        return replace(self, eligible=sql.all_of(self.eligible, condition))

    def compute(self, *functions: str) -> list[str]:
        """Compute the window functions. Rows that are not eligible get null."""
        return self.context.frame.across_rows(functions, self.eligible, self.context.hint)

    def result(self, value: Value) -> Value:
        names = iter(self.compute(*value.expressions))
        return value.map(lambda _: next(names))


class WindowOperation(Operation):
    spans_rows = True

    window: Identifier | Window | None = None

    @property
    def settings(self) -> Window:
        if isinstance(self.window, Identifier):
            raise Rejected("unknown_window", self.window.place, f"`windows` has no {self.window}")
        return self.window or Window(self.place)

    def check(self, release: Release) -> None:
        if not self.settings.order_by:
            raise self.reject("window_order_by_required", "window", "give it an `order_by`")

    def partitions(self, context: Context) -> Partitions:
        """Partition all rows, even those that do not reach the window. It can read no lookup."""
        reader, scope = context, context.scope
        reach = Reach.RECORDS if scope.shares_driver else Reach(0)
        context = replace(context, scope=scope.uncorrelated(), reach=reach, reached=sql.TRUE)
        keys = group_keys([context.read(variable) for variable in self.settings.group_by or []])
        everyone = Partitions(context, [*scope.partition, *keys], sql.TRUE)
        if not self.settings.filter:
            return everyone

        def if_partition_is_read(place: Place, pair: str) -> None:
            is_read = reader.let(f"bool_or({reader.reached}) {everyone.over([])}")
            text_order.record(replace(reader, reached=is_read), place, pair)

        if reader.reached != sql.TRUE:
            watching = replace(context.scope, on_text_order=if_partition_is_read)
            context = replace(context, scope=watching)
        return everyone.among(holds(context, self.settings.filter))

    def positions(self, context: Context) -> list[str]:
        return [*order_terms(context, self.settings.order_by or []), context.frame.row]


class RowNumber(WindowOperation, keyword="row_number"):
    def compile(self, context: Context) -> Value:
        rows = self.partitions(context)
        return rows.result(
            Value.of("int", f"row_number() {rows.over(self.positions(rows.context))}")
        )


class Rank(WindowOperation, keyword="rank"):
    method: Literal["competition", "dense"] = "competition"

    def compile(self, context: Context) -> Value:
        rows = self.partitions(context)
        function = "dense_rank" if self.method == "dense" else "rank"
        order = order_terms(rows.context, self.settings.order_by or [])
        return rows.result(Value.of("int", f"{function}() {rows.over(order)}"))


class RowValue(WindowOperation, keyword="row_value"):
    source: Variable
    offset: int

    def check(self, release: Release) -> None:
        if self.offset == 0:
            raise self.reject("zero_offset", "offset", "the row's own value is just the source")
        super().check(release)

    def compile(self, context: Context) -> Value:
        rows, function = self.partitions(context), "lead" if self.offset > 0 else "lag"
        window = rows.over(self.positions(rows.context))
        if earlier := context.scope.earlier.get((self.source, self.offset)):
            return earlier
        source = rows.context.read(self.source)
        distance = min(abs(self.offset), 2**40)
        return rows.result(source.map(lambda part: f"{function}({part}, {distance}) {window}"))


class CarryForward(WindowOperation, keyword="locf"):
    source: Variable
    include_current: bool = True

    def compile(self, context: Context) -> Value:
        rows = self.partitions(context)
        end = "CURRENT ROW" if self.include_current else "1 PRECEDING"
        source = rows.context.read(self.source)
        window = rows.over(
            self.positions(rows.context), f"ROWS BETWEEN UNBOUNDED PRECEDING AND {end}"
        )

        def latest(part: str) -> str:
            if [part] == list(source.parts.values()):
                return f"last_value({part} IGNORE NULLS) {window}"
            # A precision may be null where its value is present; a list around it is not.
            boxed = f"CASE WHEN {source.is_present} THEN [{part}] END"
            return f"(last_value({boxed} IGNORE NULLS) {window})[1]"

        return rows.result(source.map(latest))


class BaselineFlag(WindowOperation, keyword="baseline_flag"):
    source: Variable
    date: Variable
    reference: Variable
    inclusive: bool = True

    @property
    def order(self) -> list[OrderTerm]:
        return self.settings.order_by or [OrderTerm(self.place, variable=self.date)]

    def check(self, release: Release) -> None:
        if (self.order[0].variable, self.order[0].direction) != (self.date, "asc"):
            message = f"the order must start with {self.date}, ascending"
            raise Rejected("value_not_permitted", self.order[0].place, message)

    def compile(self, context: Context) -> Value:
        rows = self.partitions(context)
        date = rows.context.operand(self.date, *TEMPORALS)
        if len(date.types) > 1:
            message = f"{self.date} may be a date or a datetime; give it a `type`"
            raise Rejected("incompatible_input_type", self.date.place, message)
        reference = rows.context.operand(self.reference, *date.parts or TEMPORALS)
        in_time = compare(date, "<=" if self.inclusive else "<", reference)
        rows = rows.among(sql.all_of(rows.context.read(self.source).is_present, in_time))

        window = rows.over(order_terms(rows.context, self.order, reverse=True))
        rank, so_far = rows.compute(f"rank() {window}", f"count(*) {window}")
        is_last = f"{rank} = 1"
        is_tied = sql.all_of(is_last, f"{so_far} > 1")
        message = "several rows tie for the baseline; add a term to `order_by`"
        rows.context.fail(is_tied, "ambiguous_baseline", "derivation", message, date)
        return Value.choose([(is_last, Value.literal("Y"))])
