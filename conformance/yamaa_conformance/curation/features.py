"""Names the features of the language, and those that a spec uses, by walking yamaa's JSON Schema.

A field is `owner.field`, as in `mapping.unmapped`, and a choice is `owner.field=value`.
"""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

Schema = dict[str, Any]

# The schema holds a formula as plain text, so these come from FORMULA-8, 13 and 18.
FUNCTIONS = [
    "ABS", "CEIL", "FLOOR", "TRUNC", "SQRT", "POWER", "EXP", "LN", "LOG10", "NORM_CDF",
    "NORM_INV", "MOD", "NULLIF", "str_contains",
]  # fmt: skip
REDUCERS = [
    "SUM", "COUNT", "MIN", "MAX", "MEAN", "ONLY", "STR_JOIN", "MEDIAN", "Q1", "Q3",
    "QUANTILE", "STDDEV", "VARIANCE", "GEOMEAN",
]  # fmt: skip

_FORMULAS = {"expression", "predicate", "aggregate_expression"}
_CALL = re.compile(r"'[^']*'|\b(\w+)\s*\(")


class FeatureGroup(StrEnum):
    OPERATION = "operations"
    FUNCTION = "functions"
    REDUCER = "reducers"
    FIELD = "fields"
    CHOICE = "choices"


class Feature(NamedTuple):
    group: FeatureGroup
    name: str


_CALL_FEATURES = {
    name: Feature(group, name)
    for group, names in [(FeatureGroup.FUNCTION, FUNCTIONS), (FeatureGroup.REDUCER, REDUCERS)]
    for name in map(str.upper, names)
}


class LanguageFeatures:
    def __init__(self, schema: Schema) -> None:
        self._definitions: dict[str, Schema] = schema["$defs"]

    def features(self) -> set[Feature]:
        declared = self._declared(self._definitions["root_class"], "spec", set())
        return {*_CALL_FEATURES.values(), *declared}

    def used_by(self, layer: dict[str, Any]) -> set[Feature]:
        return set(self._used(layer, self._definitions["root_class"], "spec"))

    def _declared(self, schema: Schema, place: str, seen: set[str]) -> Iterator[Feature]:
        for owner, shape in self.shapes(schema, place):
            yield from (Feature(FeatureGroup.CHOICE, f"{place}={v}") for v in shape.get("enum", ()))
            for inner in filter(None, [shape.get("items"), shape.get("additionalProperties")]):
                yield from self._declared(inner, place, seen)
            if "properties" in shape and owner not in seen:
                seen.add(owner)
                for name, inner in shape["properties"].items():
                    feature = _feature(owner, name)
                    yield feature
                    yield from self._declared(inner, feature.name, seen)

    def _used(self, node: Any, schema: Schema, place: str) -> Iterator[Feature]:
        for owner, shape in self.shapes(schema, place):
            properties = shape.get("properties", {})
            if isinstance(node, str):
                if node in shape.get("enum", ()):
                    yield Feature(FeatureGroup.CHOICE, f"{place}={node}")
                if owner in _FORMULAS:
                    called = map(str.upper, _CALL.findall(node))
                    yield from filter(None, map(_CALL_FEATURES.get, called))
            elif isinstance(node, list) and "items" in shape:
                for item in node:
                    yield from self._used(item, shape["items"], place)
            elif isinstance(node, dict) and shape.get("additionalProperties"):
                for value in node.values():
                    yield from self._used(value, shape["additionalProperties"], place)
            elif isinstance(node, dict) and set(node) <= set(properties):
                for name, value in node.items():
                    feature = _feature(owner, name)
                    yield feature
                    yield from self._used(value, properties[name], feature.name)

    def shapes(self, schema: Schema, owner: str) -> Iterator[tuple[str, Schema]]:
        """Yield each alternative that a value may take, with the name of its definition."""
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            yield from self.shapes(self._definitions[name], name.removesuffix("_class"))
        elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
            for alternative in alternatives:
                yield from self.shapes(alternative, owner)
        else:
            yield owner, schema


def _feature(owner: str, name: str) -> Feature:
    if owner == "operation":
        return Feature(FeatureGroup.OPERATION, name)
    return Feature(FeatureGroup.FIELD, f"{owner}.{name}")
