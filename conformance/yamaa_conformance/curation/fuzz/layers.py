"""Splits a spec into layers that compose to it again (LAYER-1 to LAYER-10).

Each choice depends only on the seed and on the part's place, so a part stays in its layer while the
spec around it shrinks.
"""

import re
from collections import defaultdict
from random import Random
from typing import Any

from yamaa_conformance.catalogue.layout import SPEC
from yamaa_conformance.curation.composition import IDENTIFIERS
from yamaa_conformance.curation.fuzz.places import Fields, Place, members_of

_HEADER = {"yamaa": "1.0", "type": "spec"}
_LAYERS: dict[str, Fields] = {
    "standards/company.yaml": {},
    "standards/compound.yaml": {"parent": "company.yaml"},
    "fragment.yaml": {},
    SPEC: {"parent": "standards/compound.yaml", "include": ["fragment.yaml"]},
}
"""Each layer's links, in merge order. The first layer holds only values that others override."""
_ROOT, *_LATER = _LAYERS

_CLEARED = {"columns": "verifications", "rows": "filter", "intermediates": "filter"}
_STALE = {
    **dict.fromkeys(["domain", "derivation", "missing", "unmapped", "label"], "STALE"),
    **dict.fromkeys(["keys", "key", "order_by", "group_by", "sources"], ["STALE"]),  # noqa: RUF024
    "type": "date",
    "filter": "STALE IS NULL",
    "verifications": ["not_missing"],
    "output": {"path": "stale.csv", "columns": ["STALE"], "decimals": 1},
}
_SHORTHANDS = {
    "flag": "condition",
    "aggregate": "expr",
    "str_template": "template",
    "odm": "item",
    "derivation": "value",
}
_FILE_NAME = re.compile(r"[\w/]+\.(csv|parquet|yaml)")


def split(spec: Fields, seed: int) -> dict[str, Fields]:
    """Return the layers by file name."""
    body = {field: part for field, part in spec.items() if field not in _HEADER}
    for section, identifier in IDENTIFIERS.items():
        if section in body:
            body[section] = {
                name: {field: part for field, part in member.items() if field != identifier}
                for name, _, member in members_of(body[section])
            }
    layers = _scatter(body, (), seed)
    _add_what_is_undone(layers, body, seed)
    return {name: _as_written(name, layers[name]) for name in _LAYERS}


def has_stale_output(spec: Fields, seed: int) -> bool:
    """Return whether the first layer writes an `output` for a later one to replace."""
    return _ROOT in _scatter(spec["output"], ("output",), seed)


def _scatter(part: Any, place: Place, seed: int) -> dict[str, Any]:
    """Return what each layer writes of this part."""
    dice = Random(f"{seed}/{place}")
    portions: dict[str, Any] = defaultdict(dict)
    if _merges(part, place) and (len(place) < 2 or dice.random() < 0.7):
        for name, member in part.items():
            for layer, portion in _scatter(member, (*place, name), seed).items():
                portions[layer][name] = portion
        portions.update({layer: _shortened(each, place) for layer, each in portions.items()})
    else:
        portions[dice.choice(_LATER)] = part
    if _can_be_stale(place) and dice.random() < 0.2:
        portions[_ROOT] = _STALE[str(place[-1])]
    return portions


def _can_be_stale(place: Place) -> bool:
    """Return whether `_STALE` has a valid value for this place. Its check suits only a column."""
    if place[-1:] == ("verifications",):
        return place[0] == "columns"
    return bool(place) and place[-1] in _STALE


def _merges(part: Any, place: Place) -> bool:
    """Return whether several layers may each write some of this part."""
    if not isinstance(part, dict) or not part:
        return False
    if len(place) < 2:
        return not place or place[0] in ("input", "windows", *IDENTIFIERS)
    is_ordered = place[-1] == "derivations" and place[2:] != ("derivations",)
    is_ordered |= place[0] == "intermediates" and place[-1] == "derivations"
    return not is_ordered and place[-1] not in ("source", "method", "comment")


def _shortened(portion: Fields, place: Place) -> Any:
    """Return the shorthand, where the long form would only restate it (SCHEMA-15)."""
    if not place:
        return portion
    main = "path" if place[:-1] == ("input",) else _SHORTHANDS.get(str(place[-1]))
    return portion[main] if main and list(portion) == [main] else portion


def _add_what_is_undone(layers: dict[str, Any], body: Fields, seed: int) -> None:
    """Give the first layer fields that a later one clears, and a column that is pruned."""
    root = layers[_ROOT]
    if "rows" in body:  # templates keep the position in which they are first named
        root["rows"] = {name: root.get("rows", {}).get(name, {}) for name in body["rows"]}
    for section, field in _CLEARED.items():
        for name, member in body.get(section, {}).items():
            dice = Random(f"{seed}/{name}")
            if field not in member and dice.random() < 0.15:
                root.setdefault(section, {}).setdefault(name, {})[field] = _STALE[field]
                layers[dice.choice(_LATER)].setdefault("clear", []).append(
                    f"{section}.{name}.{field}"
                )
    root.setdefault("columns", {})["UNREAD"] = {"type": "str", "derivation": "STALE"}


def _as_written(name: str, layer: Fields) -> Fields:
    for section, identifier in IDENTIFIERS.items():
        if section in layer:
            layer[section] = [{identifier: key, **member} for key, member in layer[section].items()]
    return {**_HEADER, **_LAYERS[name], **(_from_subfolder(layer) if "/" in name else layer)}


def _from_subfolder(part: Any) -> Any:
    if isinstance(part, dict):
        return {key: _from_subfolder(member) for key, member in part.items()}
    if isinstance(part, list):
        return [_from_subfolder(member) for member in part]
    return f"../{part}" if isinstance(part, str) and _FILE_NAME.fullmatch(part) else part
