"""Parses the parts of a statement into the trees of syntax.py."""

import re
from functools import cache
from importlib import resources
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from yamaa_adapters.sas.subset import syntax
from yamaa_adapters.sas.subset.data import Format, Value
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.literals import literal, parse_format
from yamaa_adapters.sas.subset.syntax import Expression, Literal, VariableList

MAX_ELEMENTS = 100_000

_STARTS = """expression options variables renames settings values lengths formats labels retained
    attributes array loop input_items put_items definition"""
_SPELLINGS = {
    **{"eq": "=", "ne": "^=", "~=": "^=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="},
    **{"&": "and", "|": "or", "!": "or", "!!": "||", "~": "not", "^": "not"},
    "><": "min",
}


def parse(start: str, text: str) -> Any:
    """Parse text. Bad syntax is `Unsupported`, because it may be SAS that the grammar lacks."""
    try:
        return _parser().parse(text, start)
    except UnexpectedInput as error:
        place = " ".join(text[max(error.pos_in_stream or 0, 0) :].split())[:40]
        raise Unsupported(f"the syntax at `{place}`" if place else "an empty list") from None


@cache
def _parser() -> Lark:
    folder = resources.files(__package__)
    grammar = "\n".join((folder / f"{n}.lark").read_text() for n in ("expressions", "statements"))
    return Lark(grammar, parser="lalr", start=_STARTS.split(), transformer=_Builder())


def variable_list(text: str) -> VariableList:
    text = "".join(text.split())
    if text.endswith(":"):
        return (syntax.NamePrefix(text[:-1]),)
    if "--" in text:
        return (syntax.PositionRange(*text.split("--")),)
    if "-" not in text:
        return (text,)
    if not (found := re.fullmatch(r"(\w*?)(\d{1,9})-\1(\d{1,9})", text, re.IGNORECASE)):
        raise ProgramError(f"{text} is not a numbered range such as x1-x5")
    stem, first, last = found.groups()
    digits = min(len(first), len(last))
    return tuple(f"{stem}{number:0{digits}}" for number in _inclusive(int(first), int(last)))


def _inclusive(first: int, last: int) -> range:
    if abs(last - first) >= MAX_ELEMENTS:
        raise Unsupported(f"a range of more than {MAX_ELEMENTS:,} items")
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _operator(token: str) -> str:
    spelling = token.lower().rstrip(": \t\n")
    return _SPELLINGS.get(spelling, spelling) + (":" if token.endswith(":") else "")


def _negated(negation: Token | None, condition: Expression) -> Expression:
    return syntax.Prefixed("not", condition) if negation else condition


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Builds syntax nodes. A rule with no method here stays a lark tree for the caller to read."""

    name = syntax.Name
    last_missing = syntax.LastMissing
    CONSTANT = TEXT = staticmethod(lambda token: Literal(literal(str(token))))
    VARIABLES = FIELD_NAMES = staticmethod(variable_list)
    FORMAT = staticmethod(parse_format)
    NAME = staticmethod(str)

    def INTEGER_RANGE(self, token: Token) -> list[Value]:
        first, last = (int(bound.strip()[:18]) for bound in token.split(":"))
        return [float(number) for number in _inclusive(first, last)]

    def WHOLE_ARRAY(self, token: Token) -> VariableList:
        return (syntax.WholeArray(re.split(r"\W", token)[0]),)

    def literal(self, token: Token) -> Expression:
        return Literal(literal(str(token)))

    def by_flag(self, token: Token) -> Expression:
        return syntax.Name(str(token))

    def expression(self, *parts: Any) -> Expression:
        return syntax.Chain(tuple(map(_operator, parts[1::2])), parts[::2])

    conjunction = concatenation = sum = product = expression

    def power(self, base: Expression, exponent: Expression) -> Expression:
        return syntax.Chain(("**",), (base, exponent))

    def extreme(self, left: Expression, operator: Token, right: Expression) -> Expression:
        return syntax.Chain((_operator(operator),), (left, right))

    def prefixed(self, operator: Token, operand: Expression) -> Expression:
        return syntax.Prefixed(_operator(operator), operand)

    def compared(self, *parts: Any) -> Expression:
        return syntax.Comparison(tuple(map(_operator, parts[1::2])), parts[::2])

    def member(self, operand: Expression, negation: Token, colon: Token, among: Any) -> Expression:
        return _negated(negation, syntax.Member(operand, among, bool(colon)))

    def members(self, *items: Any) -> tuple[Value, ...] | syntax.Name:
        if items and isinstance(items[0], str):
            return syntax.Name(items[0])
        return tuple(self.initial_values(*items))

    def between(self, operand: Expression, negation: Token, *bounds: Any) -> Expression:
        return _negated(negation, syntax.Condition("between", (operand, *bounds[::2])))

    def like(self, operand: Expression, negation: Token, pattern: Expression) -> Expression:
        return _negated(negation, syntax.Condition("like", (operand, pattern)))

    def contains(self, operand: Expression, negation: Token, part: Expression) -> Expression:
        return _negated(negation, syntax.Condition("contains", (operand, part)))

    def is_missing(self, operand: Expression, negation: Token) -> Expression:
        return _negated(negation, syntax.Condition("missing", (operand,)))

    def put_call(self, operand: Expression, format: Format, alignment: Token | None) -> Expression:
        return syntax.Put(operand, format, alignment)

    input_call = syntax.Input
    call = syntax.Call
    element = syntax.Element

    def arguments(self, *arguments: syntax.Argument) -> tuple[syntax.Argument, ...]:
        return () if arguments == (None,) else arguments

    def variables(self, *lists: VariableList) -> VariableList:
        return tuple(item for items in lists for item in items)

    def of_list(self, *lists: VariableList) -> syntax.OfList:
        return syntax.OfList(self.variables(*lists))

    def renames(self, *lists: VariableList) -> dict[str, str]:
        renames: dict[str, str] = {}
        for olds, news in zip(lists[::2], lists[1::2], strict=True):
            if len(olds) != len(news) or not all(isinstance(name, str) for name in olds + news):
                raise ProgramError("RENAME needs one new name for each old name")
            renames |= {str(old).lower(): str(new) for old, new in zip(olds, news, strict=True)}
        return renames

    def one_rename(self, old: str, new: str) -> dict[str, str]:
        return self.renames((old,), (new,))

    def option(self, name: Token | None, value: Any) -> tuple[str, Any]:
        return (name or "").rstrip("= \t\n").lower(), value

    setting = option

    def attribute(self, name: Token, value: Any) -> list[Any]:
        return list(self.option(name, value))

    def options(self, *options: tuple[str, Any]) -> syntax.Options:
        if len(dict(options)) < len(options):
            raise Unsupported("a dataset option that is given twice")
        return dict(options)

    def dataset(self, name: Token, options: syntax.Options | None) -> syntax.DatasetName:
        return syntax.DatasetName(str(name), options or {})

    def initial_values(self, *items: Any) -> list[Value]:
        values: list[Value] = []
        times = 1
        for item in items:
            if isinstance(item, Token):
                times = int(item.rstrip("* \t\n")[:18])
                continue
            group = [item.value] if isinstance(item, Literal) else item
            if len(values) + times * len(group) > MAX_ELEMENTS:
                raise Unsupported(f"a list of more than {MAX_ELEMENTS:,} values")
            values += group * times
            times = 1
        return values
