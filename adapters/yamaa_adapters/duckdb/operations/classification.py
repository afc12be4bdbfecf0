"""Operations that classify a value (EXPR-11 to 13, EXPR-15)."""

import builtins
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context, Operation, Problem
from yamaa_adapters.duckdb.compiler.values import Value, compare, typed_null
from yamaa_adapters.duckdb.model.nodes import Constant, Text
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.model.terminology import Codelist, CodelistId
from yamaa_adapters.duckdb.release import Release

_UNMAPPED = Problem(
    "unmapped", "unmapped_value", "mapping", "COLUMN-10", "a value is not in `dict`"
)
_MAX_BRANCHES = 16  # a longer dictionary is joined, since CASE tries its entries one by one


class Mapping(Operation, keyword="mapping"):
    source: Binding
    dict: builtins.dict[str, Constant] | Text
    case_sensitive: bool = True
    missing: Constant | None = None
    unmapped: Constant | None = None

    def check(self, release: Release) -> None:
        if not isinstance(self.dict, Text) and len(self._entries()) < len(self.dict):
            raise self.reject("ambiguous_dictionary", "dict", "two keys differ only in case")

    def compile(self, context: Context) -> Value:
        source = context.operand(_at_reported_path(context, self.source), "str")
        key = source.part("str") if self.case_sensitive else f"ascii_upper({source.part('str')})"
        return _translate(context, self, source, key, self._entries(), _UNMAPPED)

    def _entries(self) -> builtins.dict[str, Value]:
        assert not isinstance(self.dict, Text)
        fold = str if self.case_sensitive else lambda key: key.encode().upper().decode()
        return {sql.literal(fold(key)): Value.literal(c.value) for key, c in self.dict.items()}


class Decode(Operation, keyword="decode", since="0.7.0"):
    source: Binding
    codelist: CodelistId
    missing: Constant | None = None
    unmapped: Constant | None = None

    def check_against(self, codelist: Codelist) -> None:
        if not any(item.decode for item in codelist.items or []):
            message = f"give each item of {codelist.id} a `decode`, or name another codelist"
            raise self.reject("codelist_without_decodes", "codelist", message)

    def compile(self, context: Context) -> Value:
        supplies = context.scope.planner.spec.supplies
        assert supplies
        codelist = supplies.codelists[self.codelist]
        source = context.operand(_at_reported_path(context, self.source), codelist.column_type)
        entries = {sql.literal(code): Value.literal(text) for code, text in codelist.decodes()}
        problem = replace(_UNMAPPED, message=f"a value is not in the codelist {codelist.id}")
        key = source.part(codelist.column_type)
        return _translate(context, self, source, key, entries, problem)


def _translate(
    context: Context,
    operation: Mapping | Decode,
    source: Value,
    key: str,
    entries: dict[str, Value],
    unmapped: Problem,
) -> Value:
    """Return the entry whose SQL literal equals `key`, or else a handler's answer."""
    key = context.let(key)
    if len(entries) > _MAX_BRANCHES:
        is_listed, result = _join(context, key, entries)
    else:
        is_listed = f"{key} IN ({', '.join(entries)})" if entries else sql.FALSE
        result = Value.choose([(f"{key} = {text}", value) for text, value in entries.items()])
    result = context.or_else(result, source.is_missing, operation.missing, "missing")
    unlisted = sql.all_of(source.is_present, sql.not_true(is_listed))
    return context.or_fail(result, unlisted, operation.unmapped, unmapped, source)


def _at_reported_path(context: Context, source: Binding) -> Binding:
    """Move a bare read of a named intermediate to the operation's path, where yamaa counts it."""
    lookups = context.scope.planner.spec.intermediate
    is_bare_lookup = len(source.written) == 1 and source.variable.qualifier in lookups
    return Binding(context.place, variable=source.variable) if is_bare_lookup else source


def _join(context: Context, key: str, entries: dict[str, Value]) -> tuple[str, Value]:
    steps = context.frame.steps
    types = list(dict.fromkeys(type_ for value in entries.values() for type_ in value.parts))
    rows = (
        ", ".join([text, *(value.parts.get(type_, typed_null(type_)) for type_ in types)])
        for text, value in entries.items()
    )
    table = steps.add(f"{context.hint}_dictionary", f"FROM (VALUES ({'), ('.join(rows)}))")
    listed = steps.define(table, f"{context.hint}_key", "col0")
    parts = {t: steps.define(table, context.hint, f"col{n}") for n, t in enumerate(types, start=1)}
    context.frame.join(table, f"{key} = {listed}", f"{context.hint}_dictionary")
    return f"{listed} IS NOT NULL", Value(parts)


class Cut(Operation, keyword="cut"):
    source: Binding
    breaks: list[float]
    labels: list[str]
    closed: Literal["left", "right"] = "left"
    missing: Constant | None = None

    def check(self, release: Release) -> None:
        for limit in self.breaks:
            Constant(limit, self.place / "breaks").check()
        if any(low >= high for low, high in pairwise(self.breaks)):
            raise self.reject("invalid_field_type", "breaks", "each must exceed the one before")
        if len(self.labels) != len(self.breaks) + 1:
            raise self.reject("invalid_field_type", "labels", "give one more label than breaks")

    def compile(self, context: Context) -> Value:
        source = context.number(_at_reported_path(context, self.source))
        below = "<" if self.closed == "left" else "<="
        tests = [compare(source, below, Value.literal(limit)) for limit in self.breaks]
        labels = map(Value.literal, self.labels)
        result = Value.choose(list(zip([*tests, source.is_present], labels, strict=True)))
        return context.or_else(result, source.is_missing, self.missing, "missing")
