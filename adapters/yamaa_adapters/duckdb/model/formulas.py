"""Formulas, predicates, patterns and templates, and what each allows (FORMULA-27, TEXT-3, 6)."""

import re
from datetime import time
from typing import ClassVar

from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.model.nodes import Constant, Text, Variable
from yamaa_adapters.duckdb.model.syntax import BadSyntax, Term, TooLarge, parse
from yamaa_adapters.duckdb.regex import Regex, translate
from yamaa_adapters.duckdb.regex.errors import InvalidPattern, PatternTooLarge
from yamaa_adapters.duckdb.release import Release

_UNARY = ["ABS", "CEIL", "FLOOR", "TRUNC", "SQRT", "EXP", "LN", "LOG10", "NORM_CDF", "NORM_INV"]
FUNCTIONS = dict.fromkeys(_UNARY, 1) | dict.fromkeys(["POWER", "MOD", "NULLIF"], 2)
STATISTICS = {"MEAN", "MEDIAN", "Q1", "Q3", "QUANTILE", "STDDEV", "VARIANCE", "GEOMEAN"}
REDUCERS = {"SUM", "COUNT", "MIN", "MAX", "ONLY", "STR_JOIN", *STATISTICS}

# For functions of SQL dialects and of SAS, what the language has instead (FORMULA-13).
_REPLACEMENTS = {
    name: advice
    for names, advice in {
        "UPPER UPCASE": "derive it by `str_case` with `to: upper`, which changes only ASCII",
        "LOWER LOWCASE": "derive it by `str_case` with `to: lower`, which changes only ASCII",
        "COALESCE IFNULL NVL": "derive it by `first_available`",
        "GREATEST": "derive it by `greatest`",
        "LEAST": "derive it by `least`",
        "ROUND": "derive it by `round_half_away_from_zero`",
        "SUBSTR SUBSTRING": "derive it by `str_substr`",
        "LENGTH": "derive it by `str_length`",
        "CONCAT CATS": "derive it by `str_template`",
        "LOG": "write LN or LOG10",
        "POW": "write POWER",
        " ".join(REDUCERS): "derive it by `aggregate`",
    }.items()
    for name in names.split()
}

_TRUTH_VALUED = {"logic", "not", "truth", "compare", "in", "between", "like", "is_null"}


def is_reduction(term: Term) -> bool:
    return term.kind == "call" and term.value in REDUCERS


def _is_truth(term: Term) -> bool:
    if term.kind == "parentheses":
        return _is_truth(term.operands[0])
    return term.kind in _TRUTH_VALUED or (term.kind, term.value) == ("call", "STR_CONTAINS")


def _compile(pattern: str, place: Place, condition: str) -> Regex:
    try:
        return translate(pattern)
    except PatternTooLarge as error:  # TEXT-12 lets each engine set this limit
        raise Rejected("engine_rejected", place, str(error), "engine") from None
    except InvalidPattern as error:
        raise Rejected(condition, place, str(error)) from None


class Formula(Text):
    """Text in an expression field."""

    refuses: ClassVar[set[str]] = _TRUTH_VALUED
    functions: ClassVar[dict[str, int]] = FUNCTIONS

    @property
    def term(self) -> Term:
        try:
            return parse(str(self))
        except BadSyntax as error:
            raise self.reject("invalid_expression", str(error)) from None
        except TooLarge as error:
            raise Unsupported(self.place, str(error)) from None

    def variables(self) -> list[Variable]:
        try:
            terms = self.term.walk()
        except Rejected:
            return []  # check() reports it, unless it is pruned first
        return [self.variable(term) for term in terms if term.kind in ("name", "records")]

    def variable(self, term: Term) -> Variable:
        return Variable.at(self.place, term.value)

    def check(self, release: Release) -> None:
        terms = list(self.term.walk())
        if not release.has_time_type and any(isinstance(term.value, time) for term in terms):
            raise self.reject(
                "invalid_expression", f"release {release.version} has no TIME literal"
            )
        for term in terms:
            if term.kind == "number":
                Constant(term.value, self.place).check()
        for term in terms:
            if term.kind in self.refuses:
                raise self.reject("prohibited_construct", f"this field admits no {term.kind} term")
        for term in terms:
            self._check_term(term)

    def reject(self, condition: str, cause: str, advice: str | None = None) -> Rejected:
        message = f"{cause}, in {self[:200]!r}" + (f"; {advice}" if advice else "")
        return Rejected(condition, self.place, message)

    def _check_term(self, term: Term) -> None:
        if term.kind == "call" and self.functions.get(term.value) != len(term.operands):
            if term.value not in self.functions:
                cause = f"this field has no {term.value}()"
                raise self.reject("prohibited_function", cause, _REPLACEMENTS.get(term.value))
            condition = "invalid_expression" if is_reduction(term) else "prohibited_function"
            raise self.reject(
                condition, f"{term.value} takes {self.functions[term.value]} argument(s)"
            )


class Predicate(Formula):
    refuses: ClassVar[set[str]] = set()
    functions: ClassVar[dict[str, int]] = FUNCTIONS | {"STR_CONTAINS": 2}

    def check(self, release: Release) -> None:
        super().check(release)
        if not _is_truth(self.term):
            raise self.reject("invalid_expression", "a condition must be true or false")

    def _check_term(self, term: Term) -> None:
        super()._check_term(term)
        takes_truths = term.kind in ("logic", "not")
        if term.kind != "parentheses" and any(_is_truth(o) != takes_truths for o in term.operands):
            raise self.reject("invalid_expression", "a value and a truth value are mixed up")
        if term.kind == "like" and term.value is not None:
            pattern = term.operands[1]
            if len(term.value) != 1:
                raise self.reject("invalid_expression", "ESCAPE takes one character")
            if pattern.kind == "string":
                ending = len(pattern.value) - len(pattern.value.rstrip(term.value))
                if ending % 2:
                    raise self.reject("invalid_expression", "the pattern ends in its escape")
        if (term.kind, term.value) == ("call", "STR_CONTAINS"):
            if term.operands[1].kind != "string":
                raise self.reject("invalid_expression", "the pattern must be a string literal")
            _compile(term.operands[1].value, self.place, "invalid_expression")


class RecordFilter(Predicate):
    """The `filter` of a spec, a row template, a window, a source or an aggregate."""


class Reduction(Formula):
    """The formula in `aggregate.expr`."""

    refuses: ClassVar[set[str]] = _TRUTH_VALUED | {"string", "temporal"}
    functions: ClassVar[dict[str, int]] = FUNCTIONS | dict.fromkeys(REDUCERS, 1)

    def _check_term(self, term: Term) -> None:
        super()._check_term(term)
        if is_reduction(term) and any(map(is_reduction, term.operands[0].walk())):
            raise self.reject("nested_reduction", "one reduction lies inside another")


class Pattern(Text):
    @property
    def regex(self) -> Regex:
        return _compile(str(self), self.place, "invalid_regex")

    def check(self, release: Release) -> None:
        _ = self.regex


class Template(Text):
    may_be_empty = True
    _PART = re.compile(rf"(?P<text>[^{{}}]+|{{{{|}}}})|{{(?P<name>{Variable.pattern})}}|.")

    def parts(self) -> list[str | Variable]:
        parts: list[str | Variable] = []
        for part in self._PART.finditer(self):
            if part["name"]:
                parts.append(Variable.at(self.place, part["name"]))
            elif part["text"]:
                parts.append(part["text"].replace("{{", "{").replace("}}", "}"))
            else:
                advice = "write a placeholder as {NAME}, and a plain brace twice"
                raise Rejected("invalid_string_template", self.place, advice)
        return parts

    def check(self, release: Release) -> None:
        self.parts()

    def variables(self) -> list[Variable]:
        return [Variable.at(self.place, p["name"]) for p in self._PART.finditer(self) if p["name"]]
