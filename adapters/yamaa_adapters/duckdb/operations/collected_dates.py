"""Dates as collected: partial text, imputation and its flags (TIME-2, 7 to 13, 18, 19, 22)."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Problem
from yamaa_adapters.duckdb.compiler.values import FULL_PRECISION, PRECISIONS, SQL_TYPES, Value
from yamaa_adapters.duckdb.model.nodes import Constant, Variable
from yamaa_adapters.duckdb.operations.dates import TemporalType
from yamaa_adapters.duckdb.release import Release, Since

NONE, YEAR, MONTH, DAY, HOUR, MINUTE, SECOND = range(len(PRECISIONS))

_NO_DATE = Problem("invalid", "invalid_date_text", "impute", "TIME-13", "text is no ISO 8601 date")


@dataclass(frozen=True)
class Collected:
    """Collected date text, read up to its first unknown field (TIME-7)."""

    text: Value
    known: str
    """The known prefix; null where the text is missing or invalid."""

    @classmethod
    def read(cls, context: Context, source: Value, *, skips_zone: bool = False) -> "Collected":
        text = source.only(["str"])
        if not text.parts:
            return cls(text, "NULL::VARCHAR")
        plain = text.part("str")
        if skips_zone:
            plain = context.let(f"without_fraction_or_zone({plain})")
        return cls(text, context.let(f"known_prefix({plain})"))

    @property
    def precision(self) -> str:
        return f"(strlen({self.known}) // 3)"

    @property
    def is_invalid(self) -> str:
        return sql.all_of(self.text.is_present, f"{self.known} IS NULL")

    def refuse_periods(self, context: Context) -> None:
        is_period = sql.case([(self.is_invalid, f"is_period({self.text.part('str')})")], sql.FALSE)
        message = "text is an interval or a duration, not one date"
        context.fail(is_period, "interval_or_duration_text", "impute", message, self.text)

    def answer_invalid(self, context: Context, result: Value, handler: Constant | None) -> Value:
        if handler is None:
            self.refuse_periods(context)
        return context.or_fail(result, self.is_invalid, handler, _NO_DATE, self.text)


class ToDate(Operation, keyword="to_date"):
    source: Variable

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, "datetime", "str")
        collected = Collected.read(context, source, skips_zone=context.release.to_date_skips_zones)
        collected.refuse_periods(context)
        context.fail(
            collected.is_invalid, _NO_DATE.condition, "validation", _NO_DATE.message, source
        )
        context.count(f"{collected.precision} < {DAY}", "partial")
        forms = {"datetime": "{}::DATE", "str": f"complete_date({collected.known})"}
        date = sql.coalesce(forms[type_].format(part) for type_, part in source.parts.items())
        precision = sql.case([(f"{source.precision} < {DAY}", source.precision)])
        return Value.of("date", date if source.parts else "NULL::DATE", precision)


class Precision(Operation, keyword="precision"):
    type: TemporalType
    source: Variable
    invalid: Constant | None = None

    def compile(self, context: Context) -> Value:
        source, full = context.operand(self.source, self.type, "str"), FULL_PRECISION[self.type]
        collected = Collected.read(context, source)
        level = sql.case(
            [
                (f"{collected.known} IS NOT NULL", f"least({collected.precision}, {full})"),
                (source.only([self.type]).is_present, sql.coalesce([source.precision, str(full)])),
            ]
        )
        context.count(source.is_missing, "missing")
        word = Value.of("str", f"{list(PRECISIONS)}[1 + {level}]")
        return collected.answer_invalid(context, word, self.invalid)


class ImputationFlag(Operation, keyword="imputation_flag"):
    source: Variable
    part: Literal["date", "time"]
    seconds_collected: bool = True

    def compile(self, context: Context) -> Value:
        if self.part == "date":
            source = context.operand(self.source, "date", "datetime")
            flags = {NONE: "Y", YEAR: "M", MONTH: "D"}
        else:
            source = context.operand(self.source, "datetime")
            flags = {DAY: "H", HOUR: "M"} | ({MINUTE: "S"} if self.seconds_collected else {})
        tests = [sql.all_of(source.is_present, f"{source.precision} <= {level}") for level in flags]
        return Value.choose(list(zip(tests, map(Value.literal, flags.values()), strict=True)))


class Impute(Operation, keyword="impute"):
    type: TemporalType
    source: Variable
    month: int | None = None
    day: int | Literal["first", "last"] | None = None
    time: Literal["first", "last"] | None = None
    not_before: Variable | None = None
    not_after: Variable | None = None
    fallback: Variable | None = None
    invalid: Constant | None = None

    def check(self, release: Release) -> None:
        if self.type == "datetime" and not self.time:
            raise self.reject("missing_required_field", "time", "a datetime needs a time rule")
        if self.type == "date" and self.time:
            raise self.reject("unknown_field", "time", "a date takes no time rule")
        if self.month is not None and self.day is None:
            raise self.reject("missing_required_field", "day", "a month rule needs a day rule")
        if self.month is not None and not 1 <= self.month <= 12:
            raise self.reject("month_out_of_range", "month", "a month lies from 1 to 12")
        if isinstance(self.day, int) and not 1 <= self.day <= 31:
            raise self.reject("value_not_permitted", "day", "a day lies from 1 to 31")

    def compile(self, context: Context) -> Value:
        takes_dates = self.type == "datetime" and context.release.imputes_time_of_a_date
        dates = ["date"] if takes_dates else []
        source = context.operand(self.source, self.type, "str", *dates)
        collected = Collected.read(context, source)
        context.count(source.is_missing, "fallback" if self.fallback else "missing", "missing")
        result = Value.choose([(source.only([self.type]).is_present, source.only([self.type]))])
        result = collected.answer_invalid(context, result, self.invalid)

        coarsest = YEAR if self.month else MONTH if self.day else DAY
        can_complete = context.let(f"{collected.precision} >= {coarsest}")
        branches = [(can_complete, self._complete(context.only_if(can_complete), collected))]
        if (date := source.only(dates)).parts:
            branches.append(
                (date.is_present, self._at_time(context.only_if(date.is_present), date))
            )
        if self.fallback:
            fallback = context.only_if(source.is_missing).scalar(self.fallback, self.type)
            branches.append((source.is_missing, Value.of(self.type, fallback, str(NONE))))
        return Value.choose(branches, result)

    def _at_time(self, context: Context, date: Value) -> Value:
        """Complete a date as its text would be, but keep the date's own precision."""
        moment = self._complete(context, Collected(date, context.let(date.text)))
        return replace(moment, precision=sql.coalesce([date.precision, str(DAY)]))

    def _complete(self, context: Context, collected: Collected) -> Value:
        level, as_type = context.let(collected.precision), SQL_TYPES[self.type]
        first = context.let(f"period_start({collected.known})")
        last = context.let(f"period_end({first}, {level})")
        completed = f"{last if self.time == 'last' else first}::{as_type}"
        if self.day:
            january = sql.case([(f"{level} = {YEAR}", str((self.month or 1) - 1))], "0")
            month = context.let(f"({first} + to_months({january}))::DATE")
            days = {"first": "1", "last": f"day(last_day({month}))"}.get(str(self.day), self.day)
            too_late = f"{level} < {DAY} AND {days} > day(last_day({month}))"
            message = f"its month has no day {self.day}"
            if isinstance(self.day, int):
                context.fail(too_late, "invalid_calendar_date", "impute", message, collected.text)
            clock = " + INTERVAL 86399 SECOND" if self.time == "last" else ""
            supplied = f"({month} + ({days} - 1)::INTEGER{clock})::{as_type}"
            completed = sql.case([(f"{level} < {DAY}", supplied)], completed)

        is_partial = f"{level} < {FULL_PRECISION[self.type]}"
        bounded = self._bound(context.only_if(is_partial), context.let(completed), first, last)
        moment = sql.case([(is_partial, bounded)], context.let(completed))
        return Value.of(self.type, moment, sql.case([(is_partial, level)]))

    def _bound(self, context: Context, moment: str, first: str, last: str) -> str:
        """Clamp the moment to its bounds (TIME-9). SQL's greatest and least ignore a null bound."""

        def within_period(variable: Variable | None) -> str:
            bound = context.scalar(variable, self.type) if variable else sql.NULL
            return context.let(sql.case([(f"{bound} BETWEEN {first} AND {last}", bound)]))

        low, high = within_period(self.not_before), within_period(self.not_after)
        if self.not_before and self.not_after:
            context.count(f"{low} > {high}", "not_after", "crossed_bounds")
        moment = f"greatest({moment}, {low})" if self.not_before else moment
        return f"least({moment}, {high})" if self.not_after else moment


_FORMS = {
    "iso": "CASE WHEN known_prefix({0}) IS NOT NULL THEN {0} END",
    "ddmonyyyy": (
        "real_date({0}, '\\d\\d[A-Za-z]{{3}}\\d{{4}}', {0}[6:9], month_number({0}[3:5]), {0}[1:2])"
    ),
    "mdy_slash": "real_date({0}, '\\d\\d/\\d\\d/\\d{{4}}', {0}[7:10], {0}[1:2], {0}[4:5])",
    "dmy_slash": "real_date({0}, '\\d\\d/\\d\\d/\\d{{4}}', {0}[7:10], {0}[4:5], {0}[1:2])",
    "yyyymmdd": "real_date({0}, '\\d{{8}}', {0}[1:4], {0}[5:6], {0}[7:8])",
    "monyyyy": (
        "real_date({0}, '[A-Za-z]{{3}}\\d{{4}}', {0}[4:7], month_number({0}[1:3]), '01')[1:7]"
    ),
}


class DateText(Operation, keyword="date_text"):
    source: Variable
    forms: list[Literal["iso", "ddmonyyyy", "mdy_slash", "dmy_slash", "yyyymmdd", "monyyyy"]]
    invalid: Constant | None = None

    def check(self, release: Release) -> None:
        forms = set(self.forms)
        if not forms or len(forms) < len(self.forms) or {"mdy_slash", "dmy_slash"} <= forms:
            message = "list one or more forms, each once, and only one of the two with slashes"
            raise self.reject("invalid_field_type", "forms", message)

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, "str")
        readings = (_FORMS[form].format(source.part("str")) for form in self.forms)
        result = context.name(Value.of("str", sql.coalesce(readings)))
        problem = replace(_NO_DATE, rule="TIME-22", message="text is in none of the listed forms")
        unread = sql.all_of(source.is_present, result.is_missing)
        return context.or_fail(result, unread, self.invalid, problem, source)


_SEPARATORS = {"year": "", "month": "-", "day": "-", "hour": "T", "minute": ":", "second": ":"}


class Assemble(Operation, keyword="dtc"):
    year: Variable
    month: Variable | None = None
    day: Variable | None = None
    hour: Variable | None = None
    minute: Variable | None = None
    second: Variable | None = None
    placeholders: Annotated[bool, Since("0.9.0")] = False
    invalid: Constant | None = None

    def check(self, release: Release) -> None:
        for field in list(_SEPARATORS)[: len(self.written.keys() & _SEPARATORS)]:
            if field not in self.written:
                raise self.reject("missing_required_field", field, "a finer part needs it")

    def compile(self, context: Context) -> Value:
        fields = [field for field in _SEPARATORS if field in self.written]
        assemble = self._with_placeholders if self.placeholders else self._truncated
        text, is_invalid = assemble(context, fields)
        problem = replace(_NO_DATE, rule="TIME-19", message="its parts make no date")
        result = Value.of("str", text)
        return context.or_fail(result, is_invalid, self.invalid, problem, result)

    def _truncated(self, context: Context, fields: list[str]) -> tuple[str, str]:
        """Return the text up to the first missing part, and a condition for an invalid one."""
        text, reached, is_invalid = "NULL::VARCHAR", sql.TRUE, sql.FALSE
        reading = context  # reading continues past an invalid part, but not past a missing one
        for field in fields:
            part = reading.operand(self.written[field], "str", "int")
            reading = reading.only_if(part.is_present)
            digits, has_width = _digits(field, part)
            longer = context.let(f"concat({text}, '{_SEPARATORS[field]}', {digits})")
            is_valid = f"{has_width} AND known_prefix({longer}) = {longer}"
            is_read = sql.all_of(reached, part.is_present)
            reached = context.let(sql.all_of(is_read, is_valid))
            is_invalid = context.let(
                sql.any_of(is_invalid, sql.all_of(is_read, sql.not_true(reached)))
            )
            text = context.let(sql.case([(is_read, longer)], text))
        return text, is_invalid

    def _with_placeholders(self, context: Context, fields: list[str]) -> tuple[str, str]:
        """Return the text up to the last present part, and a condition for an invalid one."""
        pieces: list[str] = []
        endings, faults = [], []
        for field in fields:
            part = context.operand(self.written[field], "str", "int")
            digits, has_width = _digits(field, part)
            pieces += [f"'{_SEPARATORS[field]}'", sql.coalesce([digits, "'-'"])]
            endings.append((part.is_present, f"concat({', '.join(pieces)})"))
            faults.append(sql.all_of(part.is_present, sql.not_true(has_width)))
        text = context.let(sql.case(reversed(endings), "NULL::VARCHAR"))
        is_no_date = f"({text} IS NOT NULL AND known_prefix({text}) IS NULL)"
        return text, context.let(sql.any_of(*faults, is_no_date))


def _digits(field: str, part: Value) -> tuple[str, str]:
    """Return a part as text, and a condition for its being digits of the field's width."""
    width = 4 if field == "year" else 2
    forms = {"str": "{}", "int": f"printf('%0{width}d', {{}})"}
    digits = sql.coalesce(forms[type_].format(each) for type_, each in part.parts.items())
    return digits, f"regexp_full_match({digits}, '\\d{{{width}}}')"
