"""Arithmetic on complete dates, datetimes and durations (TIME-3 to 6, 14, 17, 20 to 24)."""

from typing import Annotated, Literal

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import rounding
from yamaa_adapters.duckdb.compiler.calendar import SECONDS, UNITS, difference
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Problem
from yamaa_adapters.duckdb.compiler.values import NUMBERS, Value
from yamaa_adapters.duckdb.model.nodes import Constant, Variable
from yamaa_adapters.duckdb.model.selection import CalendarUnit, ElapsedUnit
from yamaa_adapters.duckdb.release import Release, Since

TemporalType = Literal["date", "datetime"]

_MONTHS = {"month": 1, "year": 12}
_NO_DURATION = Problem(
    "invalid", "invalid_duration_text", "impute", "TIME-17", "text is no fixed-length duration"
)


class Difference(Operation, keyword="diff"):
    type: TemporalType
    start: Variable
    end: Variable
    unit: Literal[CalendarUnit, ElapsedUnit]
    closed: Literal["right", "both", "neither"] = "right"

    def check(self, release: Release) -> None:
        if self.unit not in UNITS[self.type]:
            raise self.reject("value_not_permitted", "unit", f"a {self.type} has no {self.unit}s")
        if self.closed != "right" and (self.type, self.unit) != ("date", "day"):
            raise self.reject("value_not_permitted", "closed", "it is for days between dates alone")

    def compile(self, context: Context) -> Value:
        start, end = (context.scalar(variable, self.type) for variable in (self.start, self.end))
        count = difference(self.type, start, end, self.unit)
        if self.closed == "right":
            return count
        # A backward count is the negated forward count (TIME-4).
        days = context.let(count.part("int"))
        if self.closed == "both":
            return Value.of("int", f"{days} + CASE WHEN {days} < 0 THEN -1 ELSE 1 END")
        return Value.of("int", f"{days} - sign({days})")


class StudyDay(Operation, keyword="study_day"):
    source: Variable
    reference: Variable

    def compile(self, context: Context) -> Value:
        day, first = (
            context.scalar(variable, "date") for variable in (self.source, self.reference)
        )
        return Value.of("int", f"{day} - {first} + ({day} >= {first})::BIGINT")


class EpochDay(Operation, keyword="to_epoch_day"):
    source: Variable

    def compile(self, context: Context) -> Value:
        return Value.of("int", f"{context.scalar(self.source, 'date')} - DATE '1970-01-01'")


class TimeOfDay(Operation, keyword="time_of_day"):
    source: Variable

    def compile(self, context: Context) -> Value:
        moment = context.scalar(self.source, "datetime")
        return Value.of("int", f"3600 * hour({moment}) + 60 * minute({moment}) + second({moment})")


class ToTime(Operation, keyword="to_time", since="0.9.0"):
    source: Variable

    def compile(self, context: Context) -> Value:
        return Value.of("time", f"{context.scalar(self.source, 'datetime')}::TIME")


class Shift(Operation, keyword="shift"):
    type: TemporalType
    source: Variable
    days: Variable | int | None = None
    amount: Variable | float | None = None
    unit: ElapsedUnit | Annotated[Literal["month", "year"], Since("0.9.0")] | None = None

    def check(self, release: Release) -> None:
        given = self.written.keys() & {"days", "amount", "unit"}
        by_days = "days" in given or not given or not release.shifts_by_months
        needed = {"days"} if self.type == "date" and by_days else {"amount", "unit"}
        takes = f"this shift takes only {' and '.join(sorted(needed))}"
        for field in sorted(needed - given):
            raise self.reject("missing_required_field", field, f"a {self.type} shift needs it")
        for field in sorted(given - needed):
            raise self.reject("unknown_field", field, takes)
        if self.unit and (self.unit in _MONTHS) != (self.type == "date"):
            message = "a date moves by month, year or `days`, and a datetime by second to day"
            raise self.reject("value_not_permitted", "unit", message)

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, self.type)
        if self.unit in _MONTHS:
            amount = self._operand(context, "amount", ("int",))
            months = context.let(f"{amount.part('int')}::HUGEINT * {_MONTHS[self.unit]}")
            moved = context.let(f"months_later({source.part(self.type)}, {months})")
        elif self.unit:
            types = ("int",) if self.unit == "second" else NUMBERS
            amount = self._operand(context, "amount", types)
            # Any shift that stays in the calendar is exact in a double.
            seconds = context.let(f"finite({amount.widened} * {SECONDS[self.unit]})")
            if "float" in amount.parts:
                seconds = rounding.rounded(context.let, seconds, 0, context.release)
            moved = context.let(f"seconds_later({source.part(self.type)}, {context.let(seconds)})")
        else:
            amount = self._operand(context, "days", ("int",))
            moved = context.let(f"days_later({source.part(self.type)}, {amount.part('int')})")
        outside = sql.all_of(f"{moved} IS NULL", source.is_present, amount.is_present)
        context.fail(
            outside, "conversion_failed", "convert", "it leaves the years 1 to 9999", source
        )
        return Value.of(self.type, moved, source.precision)

    def _operand(self, context: Context, field: str, types: tuple[str, ...]) -> Value:
        written = self.written[field]
        if isinstance(written, Variable):
            return context.operand(written, *types)
        Constant(written, self.place / field).check()
        return context.require(Value.literal(written), types, self.place / field, field)


class DurationValue(Operation, keyword="duration_value"):
    source: Variable
    unit: ElapsedUnit
    invalid: Constant | None = None

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, "str")
        seconds = context.let(f"duration_seconds({source.part('str')})")
        result = Value.of("float", f"{seconds} / {SECONDS[self.unit]}")
        unread = sql.all_of(source.is_present, f"{seconds} IS NULL")
        return context.or_fail(result, unread, self.invalid, _NO_DURATION, source)


class DurationText(Operation, keyword="duration_text"):
    source: Variable
    unit: ElapsedUnit
    decimals: Annotated[int, Since("0.9.0")] = 6

    def check(self, release: Release) -> None:
        if self.decimals < 0:
            raise self.reject("invalid_field_type", "decimals", "it must be at least 0")

    def compile(self, context: Context) -> Value:
        source = context.number(self.source)
        texts = [self._seconds(context, type_, part) for type_, part in source.parts.items()]
        seconds = context.let(sql.coalesce(texts))
        overflows = sql.all_of(source.is_present, f"{seconds} IS NULL")
        context.fail(overflows, "conversion_failed", "convert", "the duration is too long", source)
        return Value.of("str", f"duration_text({seconds})")

    def _seconds(self, context: Context, type_: str, amount: str) -> str:
        """Return the amount's seconds as decimal text, or null if no double holds them."""
        if type_ == "int":
            return f"({amount}::HUGEINT * {SECONDS[self.unit]})::VARCHAR"
        seconds = f"finite({amount} * {SECONDS[self.unit]})"
        if not context.release.rounds_duration_text:
            return f"{seconds}::VARCHAR"
        places = min(self.decimals, rounding.MAX_PLACES)
        return rounding.fixed_point(context.let, context.let(seconds), places, context.release)


class CalendarDuration(Operation, keyword="calendar_duration", since="0.9.0"):
    start: Variable
    end: Variable

    def compile(self, context: Context) -> Value:
        start, end = (context.scalar(variable, "date") for variable in (self.start, self.end))
        is_backward = context.let(f"{end} < {start}")
        early = context.let(sql.case([(is_backward, end)], start))
        late = context.let(sql.case([(is_backward, start)], end))
        months = context.let(f"months_forward({early}, {late})")
        days = context.let(f"{late} - months_later({early}, {months})")
        sign = sql.case([(is_backward, "'-'")], "''")
        return Value.of("str", f"{sign} || calendar_duration_text({months}, {days})")
