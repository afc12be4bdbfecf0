"""Follows a spec's values back from its output, to find the context of each operation on the way.

docs/contributing/coverage.md defines the contexts. This reads the spec alone, and takes it to be
valid.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from yamaa_conformance.catalogue.rules import Cell, Context
from yamaa_conformance.catalogue.yaml_parts import as_list, as_mapping, as_strings
from yamaa_conformance.curation.composition import InheritedKey, compose, operation_of

_NAME = re.compile(r"[A-Za-z_]\w*(?:\.(?:\w+|\*))?")
_QUOTED = re.compile(r"'[^']*'")
_PLACEHOLDER = re.compile(r"\{\{|\{([\w.]+)\}")
_OPERANDS = (
    *("variable", "source", "sources", "start", "end", "date", "reference", "days", "amount"),
    *("not_before", "not_after", "fallback", "year", "month", "day", "hour", "minute", "second"),
)
_UNNAMED = "*"  # the relation of a pair's or an aggregate's derivations, which no qualifier names

Fields = dict[str, Any]


@dataclass(frozen=True, eq=False)
class _Scope:
    """Where a name is looked up: in the row's columns, or in an intermediate's fields."""

    place: Context | None
    """The context of the operations that its derivations hold."""
    derivations: Fields = field(default_factory=dict)
    dataset: str | None = None
    """The relation whose fields its other names read. A row has none."""


class _Read(NamedTuple):
    """An expression whose value reaches the output."""

    expression: Any
    scope: _Scope
    reader: Context | None = None
    """What reads the value, if that is a filter, a key or a window."""
    place: Context | None = None
    """Where the expression is written."""


def cells_of(spec: Path, operations: Collection[str]) -> set[Cell]:
    """Return each operation whose result reaches the spec's dataset, with each of its contexts."""
    return set(_Dataflow(compose(spec, operations), operations).cells())


class _Dataflow:
    def __init__(self, spec: Fields, operations: Collection[str]) -> None:
        self._spec, self._operations = spec, operations
        self._inputs = as_mapping(spec.get("input"))
        self._intermediates = as_mapping(spec.get("intermediates"))
        self._records = {name: _records_of(each) for name, each in self._intermediates.items()}
        self._templates = {_rows_of(each): each for each in as_mapping(spec.get("rows")).values()}
        columns = as_mapping(spec.get("columns")).items()
        self._row = _Scope(Context.COLUMN, {name: each.get("derivation") for name, each in columns})

    def cells(self) -> Iterator[Cell]:
        pending, seen = list(self._roots()), set()
        while pending:
            read = pending.pop()
            is_text = isinstance(read.expression, str)
            identity = read._replace(expression=read.expression if is_text else id(read.expression))
            if identity in seen:
                continue
            seen.add(identity)
            if is_text:
                pending += self._text(read)
            elif keyword := operation_of(read.expression, self._operations):
                layer = Context.LAYER if isinstance(keyword, InheritedKey) else None
                yield from (Cell(str(keyword), c) for c in (read.place, read.reader, layer) if c)
                pending += self._operands(keyword, read.expression[keyword], read.scope)
            elif "derivation" in as_mapping(read.expression):  # a typed field
                pending.append(read._replace(expression=read.expression["derivation"]))

    def _roots(self) -> Iterator[_Read]:
        output = as_mapping(self._spec.get("output"))
        keys = as_strings(self._spec.get("keys"))
        for name in as_strings(output.get("columns")):
            yield _Read(name, self._row, Context.KEY if name in keys else None)
        yield from _variables(output.get("order_by"), self._row)
        for scope, template in self._templates.items():
            yield from _names(template.get("filter"), scope, Context.FILTER)
            yield from _variables(template.get("group_by"), scope)

    def _text(self, read: _Read) -> Iterator[_Read]:
        """Yield what a name or a formula reads. Only a name passes its value on to the reader."""
        text, scope, reader, _ = read
        qualifier, _, name = text.rpartition(".")
        if not _NAME.fullmatch(text):
            yield from _names(text, scope)
        elif scope.dataset and qualifier in ("", scope.dataset) and name in scope.derivations:
            yield _Read(scope.derivations[name], scope, reader, scope.place)
        elif (relation := qualifier or scope.dataset) in self._records:
            yield from self._selection(relation, scope)
            yield _Read(name, self._records[relation], reader)
        elif relation == "SELF":
            yield _Read(name, self._row, reader)
        elif relation is None:
            yield from self._column(name, scope, reader)
        elif scope is self._row and not self._drives(relation):  # the implicit join (LOOKUP-1)
            yield from _match_values(as_mapping(self._inputs.get(relation)), scope)

    def _drives(self, dataset: str) -> bool:
        drivers = [template.get("dataset") for template in self._templates.values()]
        return len(self._inputs) == 1 or dataset in (self._spec.get("base"), *drivers)

    def _column(self, name: str, scope: _Scope, reader: Context | None) -> Iterator[_Read]:
        """Yield a column's derivations for the rows of one template, or of them all (SPEC-6)."""
        templates = [scope] if scope in self._templates else list(self._templates)
        own = [template for template in templates if name in template.derivations]
        yield from (_Read(each.derivations[name], each, reader, each.place) for each in own)
        if not own or len(own) < len(templates):
            is_plain = scope is self._row and not own
            place = Context.COLUMN if is_plain else None
            yield _Read(self._row.derivations.get(name), scope, reader, place)

    def _selection(self, name: str, scope: _Scope) -> Iterator[_Read]:
        """Yield what decides which records an intermediate gives to a reader in this scope."""
        intermediate, record = self._intermediates[name], self._records[name]
        searched = record
        if "inner_join" in intermediate:
            sides = (str(intermediate.get(side)) for side in ("dataset", "inner_join"))
            scope, searched = (self._records.get(side, _Scope(None, {}, side)) for side in sides)
        nearest, between = (as_mapping(intermediate.get(each)) for each in ("nearest", "between"))
        yield from _match_values(intermediate, scope)
        yield _Read(nearest.get("to"), scope)
        yield from _names(intermediate.get("filter"), record, Context.FILTER)
        yield from _variables(intermediate.get("order_by"), record)
        compared = [nearest.get("source"), between.get("lower"), between.get("upper")]
        yield from _variables([*compared, *_key_fields(intermediate)], searched)

    def _operands(self, keyword: str, payload: Any, scope: _Scope) -> Iterator[_Read]:
        fields = as_mapping(payload)
        match keyword:
            case "case":
                for item in map(as_mapping, as_list(payload)):
                    yield from _names(item.get("when"), scope)
                    yield _Read(item.get("then", item.get("otherwise")), scope, None, Context.CASE)
            case "flag":
                yield from _names(fields.get("condition", payload), scope)
            case "str_template":
                template = str(fields.get("template", payload))
                yield from _variables(_PLACEHOLDER.findall(template), scope)
            case "function":
                yield from (
                    _Read(value, scope) for value in as_mapping(fields.get("args")).values()
                )
            case "aggregate":
                yield from _aggregate(fields or {"expr": payload}, scope)
            case _ if "window" in fields:
                yield from self._window(fields, scope)
            case _:
                yield from _variables(payload, scope)

    def _window(self, fields: Fields, scope: _Scope) -> Iterator[_Read]:
        window = fields["window"]
        if isinstance(window, str):
            window = as_mapping(self._spec.get("windows")).get(window)
        settings = as_mapping(window)
        for operand in ("source", "date", "order_by", "group_by"):
            yield from _variables((fields | settings).get(operand), scope, Context.WINDOW)
        yield from _variables(fields.get("reference"), scope)
        yield from _names(settings.get("filter"), scope, Context.FILTER)


def _records_of(intermediate: Fields) -> _Scope:
    derivations = as_mapping(intermediate.get("derivations"))
    if "inner_join" in intermediate:
        return _Scope(Context.PAIR, derivations, _UNNAMED)
    return _Scope(Context.INTERMEDIATE, derivations, str(intermediate.get("dataset")))


def _rows_of(template: Fields) -> _Scope:
    place = Context.GROUP if "group_by" in template else Context.TEMPLATE
    return _Scope(place, as_mapping(template.get("derivations")))


def _aggregate(fields: Fields, scope: _Scope) -> Iterator[_Read]:
    yield from _match_values(fields, scope)
    if "key" in fields or "derivations" in fields:
        scope = _Scope(None, as_mapping(fields.get("derivations")), _UNNAMED)
    yield from _names(fields.get("expr"), scope)
    yield from _names(fields.get("filter"), scope, Context.FILTER)
    yield from _variables([fields.get("group_by"), fields.get("order_by")], scope)


def _match_values(lookup: Fields, scope: _Scope) -> Iterator[_Read]:
    key = lookup.get("key")
    values = [*as_mapping(key).values(), *as_strings(key)]
    yield from (_Read(value, scope, Context.KEY) for value in values)
    yield from _variables(as_mapping(lookup.get("between")).get("value"), scope)


def _key_fields(lookup: Fields) -> list[str]:
    return [*as_mapping(lookup.get("key")), *as_strings(lookup.get("key"))]


def _variables(node: Any, scope: _Scope, reader: Context | None = None) -> Iterator[_Read]:
    """Yield the variables of an operand, an order term, a source binding, or a list of those."""
    if isinstance(node, str) and _NAME.fullmatch(node):
        yield _Read(node, scope, reader)
    for item in as_list(node):
        yield from _variables(item, scope, reader)
    if fields := as_mapping(node):
        yield from _match_values(fields, scope)
        yield from _variables([fields.get(operand) for operand in _OPERANDS], scope, reader)


def _names(formula: Any, scope: _Scope, reader: Context | None = None) -> Iterator[_Read]:
    if isinstance(formula, str):
        yield from _variables(_NAME.findall(_QUOTED.sub(" ", formula)), scope, reader)
