"""Builds the small phrases that every rule is made of."""

from collections.abc import Iterable
from typing import Any

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.support.wording import printable

Node = dict[str, Any]
"""A part of a resolved spec, as `yamaa_adapters.duckdb.resolving` prints it."""

TYPES = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "date": "a date",
    "datetime": "a datetime",
    "time": "a time of day",
}


class VariableName(str):
    """A variable that is read, such as `AVAL` or `LB.LBSTRESN`."""

    @property
    def qualifier(self) -> str:
        return self.rpartition(".")[0]


def decode_variable(node: Node) -> Node | VariableName:
    return VariableName(node["$variable"]) if isinstance(node.get("$variable"), str) else node


def unknown_node(tag: str) -> CannotRun:
    return CannotRun(f"A mapping spec has no wording for `{tag}`. Please report this.")


def value(scalar: Any) -> str:
    if scalar is None:
        return "missing"
    if isinstance(scalar, str):
        return '"' + printable(scalar).replace('"', '""') + '"'
    return str(scalar).lower()


def constant_in(node: Node, handler: str, default: str = "missing") -> str:
    """Describe the constant in a field, or return `default` if the field is left out."""
    return value(node[handler]["value"]) if handler in node else default


def outcome(node: Node, handler: str) -> str:
    """Describe what a handler gives. Without the handler, the run fails."""
    return f"gives {constant_in(node, handler)}" if handler in node else "is an error"


def if_missing(node: Node) -> str:
    return f"A missing source gives {constant_in(node, 'missing')}."


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = [*items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def sentences(*parts: object) -> str:
    """Join the parts that are not empty or false into one paragraph."""
    return " ".join(str(part) for part in parts if part)


def sorted_by(terms: list[Node]) -> str:
    def term(node: Node) -> str:
        direction = " descending" if node.get("direction") == "desc" else ""
        missing = f" with missing {node['nulls']}" if "nulls" in node else ""
        return f"{node['variable']}{direction}{missing}"

    by_default = " (missing sorts lowest)" if any("nulls" not in each for each in terms) else ""
    return f"sorted by {', '.join(map(term, terms))}{by_default}"
