"""Describes the declared submission metadata, and the codelists that it binds."""

from collections.abc import Iterator
from typing import Any

from yamaa_conformance.study.mapping.words import Node, listed, value

_COMPARATORS = {
    **{"EQ": "is", "IN": "is", "NE": "is not", "NOTIN": "is none of"},
    **{"LT": "is below", "LE": "is at most", "GT": "is above", "GE": "is at least"},
}


def metadata_rows(spec: Node) -> Iterator[tuple[str, ...]]:
    """Yield every declared field and free annotation of the dataset and of its columns."""
    for name, owner in [(spec["domain"], spec), *((c["name"], c) for c in spec["columns"])]:
        declared = dict(owner.get("submission", {}))
        levels = declared.pop("value_level", [])
        yield from ((name, _title(field), _as_text(each)) for field, each in declared.items())
        yield from ((name, f"Value level {level['id']}", _value_level(level)) for level in levels)
        yield from ((name, f"Note: {key}", text) for key, text in owner.get("metadata", {}).items())


def codelist_rows(spec: Node) -> Iterator[tuple[str, ...]]:
    for codelist in spec.get("codelists", []):
        names = codelist["id"], codelist["name"]
        if external := codelist.get("external"):
            yield *names, f"Those of {external['dictionary']} {external['version']}", ""
        for item in codelist.get("items", []):
            yield *names, value(item["value"]["value"]), item.get("decode", "")


def _value_level(level: Node) -> str:
    where = " and ".join(_condition(column, test) for column, test in level["where"].items())
    others = {field: each for field, each in level.items() if field not in ("id", "where")}
    return f"Where {where}: {_as_text(others) or 'as the variable'}"


def _condition(column: str, test: list[str] | Node) -> str:
    if isinstance(test, list):
        return f"{column} is {listed(map(value, test), 'or')}"
    return f"{column} {_COMPARATORS[test['comparator']]} {listed(map(value, test['values']), 'or')}"


def _title(field: str) -> str:
    return field.replace("_", " ").capitalize()


def _as_text(content: Any, *, nested: bool = False) -> str:
    if isinstance(content, bool):
        return "Yes" if content else "No"
    if isinstance(content, list):
        return ", ".join(_as_text(each, nested=nested or len(content) > 1) for each in content)
    if isinstance(content, dict):
        text = "; ".join(f"{_title(k)}: {_as_text(v, nested=True)}" for k, v in content.items())
        return f"({text})" if nested else text
    return str(content)
