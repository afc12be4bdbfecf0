"""Operations on text (TEXT-1 to 16)."""

from typing import ClassVar, Literal

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import patterns, rounding
from yamaa_adapters.duckdb.compiler.built_text import MAX_BYTES, refuse_long_text, within_limit
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Problem
from yamaa_adapters.duckdb.compiler.values import COLUMN_TYPES, MISSING, Value, convert
from yamaa_adapters.duckdb.errors import Unsupported
from yamaa_adapters.duckdb.model.formulas import Pattern, Template
from yamaa_adapters.duckdb.model.nodes import Constant, Node, Variable
from yamaa_adapters.duckdb.release import Release

MAX_WIDTH = 10_000_000
_BEYOND_ANY_TEXT = 2**31

_NO_MATCH = Problem("no_match", "unmatched_pattern", "mapping", "COLUMN-10", "text has no match")
_NO_VALUE = Problem("missing", "missing_input", "mapping", "COLUMN-10", "a placeholder is missing")


class _OnText(Operation):
    """A function of one text, whose `missing` handler replaces a missing source."""

    returns: ClassVar[str] = "str"

    source: Variable
    missing: Constant | None = None

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, "str")
        result = Value.of(self.returns, self.sql(source.part("str")))
        return context.or_else(result, source.is_missing, self.missing, "missing")

    def sql(self, text: str) -> str:
        raise NotImplementedError


class Length(_OnText, keyword="str_length"):
    returns = "int"

    def sql(self, text: str) -> str:
        return f"length({text})"


class Substring(_OnText, keyword="str_substr"):
    start: int | None = None
    length: int | None = None
    piece: int | None = None

    def check(self, release: Release) -> None:
        if self.piece is not None and self.start is not None:
            raise self.reject("unknown_field", "start", "give `start` or `piece`, not both")
        needed = "start" if self.piece is None else "length"
        if needed not in self.written:
            raise self.reject("missing_required_field", needed, "this field is required")
        _require_at_least(self, start=1, piece=1, length=1)

    def sql(self, text: str) -> str:
        start, length, piece = (
            min(number or _BEYOND_ANY_TEXT, _BEYOND_ANY_TEXT)
            for number in (self.start, self.length, self.piece)
        )
        if self.piece:
            return f"piece_between_words({text}, {length}, {piece})"
        return f"nullif(substr({text}, {start}, {length}), '')"


class ChangeCase(_OnText, keyword="str_case"):
    to: Literal["upper", "lower", "sentence", "title", "proper"]
    delimiters: str = " /-(.\t"

    def check(self, release: Release) -> None:
        if "delimiters" in self.written and self.to != "proper":
            raise self.reject("unknown_field", "delimiters", "it goes with `to: proper` alone")
        listed = self.delimiters
        if not listed or not listed.isascii() or len(set(listed)) < len(listed):
            raise self.reject(
                "invalid_field_type", "delimiters", "list ASCII characters, each once"
            )

    def sql(self, text: str) -> str:
        ends = "".join(rf"\x{ord(delimiter):02x}" for delimiter in self.delimiters)
        return {
            "upper": f"ascii_upper({text})",
            "lower": f"ascii_lower({text})",
            "sentence": f"capitalized(ascii_lower({text}))",
            "title": f"each_capitalized({text}, '[a-z]+|[^a-z]+')",
            "proper": f"each_capitalized({text}, '[^{ends}]*[{ends}]|[^{ends}]+')",
        }[self.to]


class Replace(Operation, keyword="str_replace"):
    source: Variable
    missing: Constant | None = None
    pattern: Pattern
    replacement: str

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, "str")
        text, too_long = source.part("str"), sql.FALSE
        if context.release.limits_built_text:
            too_long = context.let(self._exceeds_limit(text))
            refuse_long_text(context, too_long)
        replaced = patterns.replace(text, self.pattern.regex, self.replacement)
        result = Value.choose([(too_long, MISSING)], Value.of("str", replaced))
        return context.or_else(result, source.is_missing, self.missing, "missing")

    def _exceeds_limit(self, text: str) -> str:
        """Measure the result without building it, since it could be far larger than memory."""
        size = len(self.replacement.encode())
        kept, marked = (
            f"strlen({patterns.replace(text, self.pattern.regex, mark)})" for mark in ("", "x")
        )
        most = f"strlen({text}) + (strlen({text}) + 1) * {size}"  # with a match at every position
        exact = f"{kept} + ({marked} - {kept}) * {size}"
        return sql.case([(f"{most} > {MAX_BYTES}", f"{exact} > {MAX_BYTES}")], sql.FALSE)


class Extract(Operation, keyword="str_extract"):
    source: Variable
    pattern: Pattern
    group: int = 0
    missing: Constant | None = None
    no_match: Constant | None = None

    def check(self, release: Release) -> None:
        if not 0 <= self.group <= self.pattern.regex.groups:
            message = f"the pattern has {self.pattern.regex.groups} group(s)"
            raise self.reject("regex_group_out_of_range", "group", message)

    def compile(self, context: Context) -> Value:
        source, regex = context.operand(self.source, "str"), self.pattern.regex
        text = source.part("str")
        found = context.let(patterns.contains(text, regex))
        result = Value.of("str", sql.case([(found, patterns.extract(text, regex, self.group))]))
        result = context.or_else(result, source.is_missing, self.missing, "missing")
        return context.or_fail(result, f"NOT {found}", self.no_match, _NO_MATCH, source)


class Interpolate(Operation, keyword="str_template"):
    shorthand = "template"

    template: Template
    missing: Constant | None = None

    def compile(self, context: Context) -> Value:
        parts, texts, reached = self.template.parts(), {}, context
        for variable in dict.fromkeys(p for p in parts if isinstance(p, Variable)):
            texts[variable] = reached.scalar(variable, "str")
            reached = reached.only_if(f"{texts[variable]} IS NOT NULL")  # the rest goes unread
        pieces = [texts[p] if isinstance(p, Variable) else sql.literal(p) for p in parts]
        joined = context.name(Value.of("str", sql.joined(pieces) or "''"))
        result = within_limit(context, joined)
        return context.or_fail(result, joined.is_missing, self.missing, _NO_VALUE, MISSING)


class Pad(Operation, keyword="str_pad"):
    source: Variable
    width: int

    def check(self, release: Release) -> None:
        _require_at_least(self, width=1)

    def compile(self, context: Context) -> Value:
        source = context.operand(self.source, *COLUMN_TYPES)
        if _refuse_if_too_wide(self, context, source):
            return Value.of("str", MISSING.text)
        text = context.let(convert(source, "str", context.release).text)
        return within_limit(context, Value.of("str", f"padded({text}, {self.width})"))


class Decimal(Operation, keyword="str_decimal"):
    source: Variable
    decimals: int
    width: int | None = None
    missing: Constant | None = None

    def check(self, release: Release) -> None:
        _require_at_least(self, decimals=0, width=1)

    def compile(self, context: Context) -> Value:
        source = context.number(self.source)
        result = Value.of("str", MISSING.text)
        if not _refuse_if_too_wide(self, context, source):
            number = context.let(source.widened)
            text = rounding.fixed_point(context.let, number, self.decimals, context.release)
            text = f"padded({context.let(text)}, {self.width})" if self.width else text
            result = within_limit(context, Value.of("str", text))
        return context.or_else(result, source.is_missing, self.missing, "missing")


def _require_at_least(node: Node, **minimums: int) -> None:
    for field, minimum in minimums.items():
        if node.written.get(field, minimum) < minimum:
            raise node.reject("invalid_field_type", field, f"it must be at least {minimum}")


def _refuse_if_too_wide(node: Node, context: Context, source: Value) -> bool:
    """Return whether `width` or `decimals` alone exceeds the limit. Any value then fails."""
    least, field = max((node.written.get(field, 0), field) for field in ("width", "decimals"))
    if context.release.limits_built_text and least > MAX_BYTES:
        refuse_long_text(context, source.is_present)
        return True
    if least > MAX_WIDTH:
        raise Unsupported(node.place / field, f"text wider than {MAX_WIDTH} characters")
    return False
