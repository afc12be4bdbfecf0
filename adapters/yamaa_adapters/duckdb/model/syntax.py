"""Parses the text of a formula into terms (FORMULA-1 to 3)."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

MAX_NESTING = 200  # brackets, calls and conditions, which nest in SQL too
MAX_DEPTH = 500  # with arithmetic, where each term of a sum is a level
MAX_LENGTH = 100_000

_DAY, _CLOCK = r"\d{4}-\d\d-\d\d", r"([01]\d|2[0-3]):\d\d(:\d\d)?"
_TEMPORAL_FORMS: dict[str, tuple[type[date | time], str]] = {
    "date": (date, _DAY),
    "datetime": (datetime, f"{_DAY}T{_CLOCK}"),
    "time": (time, _CLOCK),
}


class BadSyntax(Exception):
    pass


class TooLarge(Exception):
    pass


@dataclass(frozen=True)
class Term:
    """A node of a formula. By `kind`, `value` is a literal, a name, an operator or a function."""

    kind: str
    value: Any = None
    operands: tuple[Term, ...] = ()
    depth: int = 1
    nesting: int = 0
    text: str = ""
    """The quoted text of a temporal literal."""

    @property
    def is_literal(self) -> bool:
        return self.kind in ("number", "string", "temporal", "null")

    def walk(self) -> Iterator[Term]:
        """Yield this term and all terms inside it, inner ones first."""
        for operand in self.operands:
            yield from operand.walk()
        yield self


@lru_cache(maxsize=4096)
def parse(text: str) -> Term:
    if len(text) > MAX_LENGTH:
        raise TooLarge(f"a formula longer than {MAX_LENGTH:,} characters")
    try:
        term: Any = _parser().parse(text)
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", None) == "$END"
        where = "its end" if ended else f"character {(error.pos_in_stream or 0) + 1}"
        raise BadSyntax(f"it cannot be read at {where}") from None
    assert isinstance(term, Term)
    return term


def parse_temporal(text: str, type_: str) -> date | time | None:
    """Parse a date, datetime or time as the language writes it. Return None for any other text."""
    kind, form = _TEMPORAL_FORMS[type_]
    with suppress(ValueError):
        return kind.fromisoformat(text) if re.fullmatch(form, text, re.ASCII) else None
    return None


@cache
def _parser() -> Lark:
    return Lark.open("formula.lark", __file__, parser="lalr", lexer="basic", transformer=_Terms())


def _term(kind: str, value: Any, *operands: Term) -> Term:
    depth = 1 + max((operand.depth for operand in operands), default=0)
    nesting = (kind != "arithmetic") + max((operand.nesting for operand in operands), default=0)
    if nesting > MAX_NESTING:
        raise TooLarge(f"a formula nested more than {MAX_NESTING} levels deep")
    if depth > MAX_DEPTH:
        raise TooLarge(f"a chain of more than {MAX_DEPTH} terms; split it over several columns")
    return Term(kind, value, operands, depth, nesting)


def _negated(negation: Token | None, term: Term) -> Term:
    return _term("not", None, term) if negation else term


def _unquote(token: str) -> str:
    return token[token.index("'") + 1 : -1].replace("''", "'")


@v_args(inline=True)
class _Terms(Transformer[Token, Term]):
    def disjunction(self, *operands: Term) -> Term:
        return _term("logic", "OR", *operands)

    def conjunction(self, *operands: Term) -> Term:
        return _term("logic", "AND", *operands)

    def not_(self, negation: Token, operand: Term) -> Term:
        return _negated(negation, operand)

    def compare(self, left: Term, operator: Token, right: Term) -> Term:
        return _term("compare", str(operator), left, right)

    def in_(self, left: Term, negation: Token | None, *members: Term) -> Term:
        return _negated(negation, _term("in", None, left, *members))

    def between(self, middle: Term, negation: Token | None, low: Term, high: Term) -> Term:
        return _negated(negation, _term("between", None, middle, low, high))

    def like(self, text: Term, negation: Token | None, pattern: Term, escape: Token | None) -> Term:
        return _negated(negation, _term("like", escape and _unquote(escape), text, pattern))

    def is_null(self, operand: Term, negation: Token | None, _null: Token) -> Term:
        return _negated(negation, _term("is_null", None, operand))

    def arithmetic(self, left: Term, operator: Token, right: Term) -> Term:
        return _term("arithmetic", str(operator), left, right)

    def signed(self, sign: Token, operand: Term) -> Term:
        if operand.kind == "number" and operand.value is not None:  # the sign is part of it
            return Term("number", -operand.value if sign == "-" else operand.value)
        return _term("sign", str(sign), operand)

    def parentheses(self, inner: Term) -> Term:
        return _term("parentheses", None, inner)

    def call(self, name: Token, *arguments: Term) -> Term:
        return _term("call", name.upper(), *arguments)

    def count_records(self, name: Token, records: Token) -> Term:
        if name.upper() != "COUNT":
            raise BadSyntax(f"only COUNT takes {records}")
        return _term("call", "COUNT", Term("records", str(records)))

    def name(self, token: Token) -> Term:
        return Term("name", str(token))

    def number(self, token: Token) -> Term:
        if token.isdecimal():
            return Term("number", int(token.lstrip("0")[:30] or "0"))  # 30 digits overflow too
        return Term("number", float(token) if math.isfinite(float(token)) else None)

    def string(self, token: Token) -> Term:
        return Term("string", _unquote(token))

    def temporal(self, token: Token) -> Term:
        text = _unquote(token)
        type_ = token.partition("'")[0].strip().lower()
        if moment := parse_temporal(text, type_):
            return Term("temporal", moment, text=text)
        raise BadSyntax(f"{text!r} is no {type_}")

    def null(self, _token: Token) -> Term:
        return Term("null")

    def truth(self, token: Token) -> Term:
        return Term("truth", token.upper() == "TRUE")
