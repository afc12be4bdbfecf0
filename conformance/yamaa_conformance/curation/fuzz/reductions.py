"""Proposes smaller versions of an example. They need not be valid, since a trial tests each."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.places import (
    Place,
    locate,
    members_of,
    parts_named,
    walk,
    words_in,
)

_REQUIRED = {"yamaa", "type", "domain", "keys", "base", "path", "name", "id", "dataset"}
_REQUIRED |= {"class", "structure", "repeating", "core", "link", "kind", "version", "status"}
_REQUIRED |= {"source_system_version"}  # without it, each engine writes its own version
_PACKAGING = "packaging"
_SECTIONS = {("input",), ("columns",), ("output",), ("output", "columns")}
_CALL = re.compile(r"\w*\(([^()]*(?:\([^()]*\)[^()]*)*)\)")
_OPERATOR = re.compile(r" (?:[-+*/]|AND|OR) |, ")


def parts(example: Example) -> list[Place]:
    """Return the parts that could be removed: the largest first, and later before earlier."""
    keys = {("columns", key) for key in example.spec["keys"]}
    places = [
        place
        for place, _ in walk(_whole(example))
        if place[-1] not in _REQUIRED
        and place not in _SECTIONS | keys
        and place[:2] != ("output", "columns")
        and place[0] not in ("input", "keys")
        and not (place[0] == "columns" and place[2:] == ("derivation",))
    ]
    places.reverse()
    return sorted(places, key=lambda place: len(place) - (place[0] in ("columns", _PACKAGING)))


def without(example: Example, place: Place) -> Example | None:
    """Return the example without a part, or None if the part is absent or its parent's only one."""
    spec = deepcopy(_whole(example))
    owner, step = locate(spec, place)
    if owner is None or len(owner) == 1:
        return None
    del owner[step]
    if place[:-1] == ("columns",):
        _drop_references(spec, str(place[-1]))
    packaging = spec.pop(_PACKAGING, {})
    return _without_unused(Example(spec, example.tables, packaging))


def _whole(example: Example) -> dict[str, Any]:
    """Return the spec with its packaging as one more part, so that both shrink alike."""
    return example.spec | ({_PACKAGING: example.packaging} if example.packaging else {})


def with_fewer_parts(example: Example) -> Iterator[Example]:
    return filter(None, (without(example, place) for place in parts(example)))


def with_fewer_rows(example: Example) -> Iterator[Example]:
    for name, table in example.tables.items():
        size = len(table.rows)
        while size:
            for start in range(0, len(table.rows), size):
                rows = table.rows[:start] + table.rows[start + size :]
                yield replace(
                    example, tables=example.tables | {name: InputTable(table.header, rows)}
                )
            size //= 2


def with_simpler_expressions(example: Example) -> Iterator[Example]:
    for place, part in walk(example.spec):
        for simpler in _simpler(part):
            spec = deepcopy(example.spec)
            owner, step = locate(spec, place)
            owner[step] = simpler
            yield _without_unused(replace(example, spec=spec))


def with_fewer_fields(example: Example) -> Iterator[Example]:
    """Yield the example without the fields of an input that only its declaration names."""
    read = words_in({**example.spec, "input": None})
    for dataset, declaration in example.spec["input"].items():
        if isinstance(declaration, str):  # the ODM items, whose fields are fixed
            continue
        name = _file_name(declaration)
        table, spec = example.tables[name], deepcopy(example.spec)
        kept = [place for place, field in enumerate(table.header) if field in read] or [0]
        header = [table.header[place] for place in kept]
        types = spec["input"][dataset].pop("types", {})
        if types := {field: type_ for field, type_ in types.items() if field in header}:
            spec["input"][dataset]["types"] = types
        narrow = InputTable(header, [[row[place] for place in kept] for row in table.rows])
        if narrow != table:
            yield replace(example, spec=spec, tables=example.tables | {name: narrow})


def _simpler(part: Any) -> Iterator[Any]:
    """Yield the results of a `case`, or a formula with one operation replaced by an operand."""
    if isinstance(part, dict) and "case" in part:
        yield from parts_named(part, "then", "otherwise")
    elif isinstance(part, str):
        spans = [(0, len(part), part), *((*call.span(), call[1]) for call in _CALL.finditer(part))]
        for start, end, inside in spans:
            for operand in _operands(inside):
                if (simpler := part[:start] + operand + part[end:]) != part:
                    yield simpler


def _operands(formula: str) -> Iterator[str]:
    for operator in _OPERATOR.finditer(formula):
        left, right = formula[: operator.start()], formula[operator.end() :]
        if left.count("(") == left.count(")") and left.count("'") % 2 == 0:
            yield from (left, right)
    yield formula


def _drop_references(spec: dict[str, Any], column: str) -> None:
    """Remove the references to a deleted column, and the columns that read it."""
    output = spec["output"]
    output["columns"] = [name for name in output["columns"] if name != column]
    for template in spec.get("rows", ()):
        template.get("derivations", {}).pop(column, None)
    for owner, field in [(output, "order_by"), (spec, "verifications")]:
        if column in words_in(owner.get(field)):
            del owner[field]
    names = {column}
    for section in ("windows", "intermediates"):
        members = members_of(spec.get(section))
        names |= {str(name) for name, _, member in members if names & words_in(member)}
    for reader in [each for each in spec["columns"] if names & words_in(each)]:
        if reader in spec["columns"] and reader["name"] not in spec["keys"]:
            spec["columns"].remove(reader)
            _drop_references(spec, reader["name"])


def _without_unused(example: Example) -> Example:
    """Return the example without the declarations and files that nothing reads."""
    spec = example.spec
    for section in ("intermediates", "windows", "input"):
        for name, step, _ in reversed(members_of(spec.get(section))):
            rest = deepcopy(spec[section])
            del rest[step]
            if name not in words_in({**spec, section: rest}):
                spec = {**spec, section: rest}
    spec = {field: value for field, value in spec.items() if value or field == "input"}
    tables = {name: example.tables[name] for name in map(_file_name, spec["input"].values())}
    return replace(example, spec=spec, tables=tables)


def _file_name(declaration: dict[str, str] | str) -> str:
    path = declaration if isinstance(declaration, str) else declaration["path"]
    return path.removeprefix("input/")
