"""Describes which records a rule reads, and its result when no record matches (LOOKUP-25)."""

from collections.abc import Callable, Iterator
from typing import Any

from yamaa_conformance.study.mapping.formulas import formula
from yamaa_conformance.study.mapping.scope import SELF, Scope, walk
from yamaa_conformance.study.mapping.words import (
    Node,
    VariableName,
    constant_in,
    listed,
    sentences,
    sorted_by,
)

_SELF_NOTE = (
    "The condition and the sort read the rows searched; within a row template, those are only "
    "the rows of earlier templates."
)
_BOUNDS = {"both": ("<=", "<="), "left": ("<=", "<"), "right": ("<", "<="), "neither": ("<", "<")}

Operand = Callable[[Node], str]
"""Describes an expression inside a sentence."""


def matching(node: Node, key: list[str] | Node | str | None, operand: Operand, owner: str) -> str:
    """Describe the conditions on a record, after a space. `owner` holds the values to match."""
    if isinstance(key, dict):
        tests = [f"whose {name} equals {operand(other)}" for name, other in key.items()]
    else:
        tests = [f"with the same {listed(key)} as {owner}"] if key and key != "none" else []
    if between := node.get("between"):
        above, below = _BOUNDS[between.get("closed", "both")]
        lower = f"its {between['lower']} {above} " if "lower" in between else ""
        upper = f" {below} its {between['upper']}" if "upper" in between else ""
        tests.append(f"for which {lower}{owner}'s {between['value']}{upper}")
    clauses = [f" {listed(tests)}"] if tests else []
    if "filter" in node:
        clauses.append(f" where {formula(node['filter'])}")
    return ",".join(clauses)


def choice(node: Node, operand: Operand, several: str = "Several matches are an error.") -> str:
    if nearest := node.get("nearest"):
        source, unit = nearest["source"], nearest["unit"]
        whole = "whole " if unit in ("week", "month", "year") else ""
        return (
            f"Of those with {source} not missing, take the one whose {source} is nearest to "
            f"{operand(nearest['to'])}, in {whole}{unit}s; a tie goes to the earlier {source}, "
            "then to the earlier record."
        )
    if keep := node.get("keep"):
        order, tie = sorted_by(node.get("order_by", [])), "earlier" if keep == "first" else "later"
        return f"Of several, take the {keep} when {order}; a tie goes to the {tie} record."
    return several


def absence(node: Node, *, required: bool = False) -> str:
    if node.get("require_match") or (required and "absent" not in node):
        return "No match is an error."
    return f"No match gives {constant_in(node, 'absent')}."


def joined_record(binding: Node, name: str, scope: Scope, operand: Operand) -> str:
    """Describe the record of an input that is matched on its key (LOOKUP-1, LOOKUP-2)."""
    dataset = scope.input(name)
    owner = f"the {scope.driver} record" if scope.in_template else "this row"
    return sentences(
        f"the {name} record{matching(binding, dataset.get('key'), operand, owner)}.",
        choice(binding, operand),
        absence(binding, required=dataset.get("require_match", False)),
    )


def lookup_record(lookup: Node, operand: Operand) -> str:
    """Describe the record that a named intermediate selects."""
    is_self = lookup["dataset"] == SELF
    record = "row of this dataset (SELF)" if is_self else f"{lookup['dataset']} record"
    return sentences(
        f"the {record}{matching(lookup, lookup.get('key'), operand, 'this row')}.",
        is_self and _SELF_NOTE,
        lookup.get("key") == "none" and "Every record matches every row.",
        "pivot" in lookup and _pivot(lookup["pivot"]),
        choice(lookup, operand),
        absence(lookup),
    )


def lookup_note(lookup: Node, operand: Operand) -> str:
    return f"{lookup['id']} is {lookup_record(lookup, operand)}"


def _pivot(pivot: Node) -> str:
    return (
        f"One is taken for each of {listed(pivot['fields'])}: the field of that name is the "
        f"{pivot['value']} of the record whose {pivot['name']} equals it. A record with any other "
        f"{pivot['name']} is an error."
    )


def reduced_relation(node: Node, scope: Scope) -> str | None:
    """Return the input or join that an aggregate reduces, or None for the dataset's own rows."""
    for part in walk([node["expr"], node.get("derivations"), node.get("filter")]):
        is_records = isinstance(part, dict) and part.get("kind") == "records"
        name = VariableName(part["value"]) if is_records else part
        if isinstance(name, VariableName) and name.qualifier:
            lookup = scope.lookup(name.qualifier)
            is_relation = not lookup or "inner_join" in lookup or "key" not in lookup
            if is_relation or name.qualifier == scope.driver:
                return name.qualifier
    return None


def reduced_records(node: Node, relation: str | None, scope: Scope, operand: Operand) -> str:
    """Describe the records that an aggregate takes."""
    group = node.get("group_by", [])
    if scope.in_template:
        records, key = f"the {relation} records of this group", None
    elif relation:
        records = f"the {relation} records"
        key = node.get("key") or scope.input(relation).get("key")
    else:
        records, key, group = "the rows of this dataset", group, []
    grouped = f" (one group of {listed(group)})" if group else ""
    return records + matching(node, key, operand, "this row") + grouped


def explain_qualifiers(part: Any, scope: Scope, operand: Operand) -> str:
    """Say which record a name such as `LB.LBSTRESN` reads, unless the statement has said so."""
    notes = []
    for name in dict.fromkeys(variable.qualifier for variable in _unexplained(part, scope)):
        lookup = scope.lookup(name)
        if name == scope.driver:
            continue
        if lookup and "inner_join" not in lookup and "key" in lookup:
            notes.append(lookup_note(lookup, operand))
            if derived := lookup.get("derivations"):
                notes.append(f"See Lookups for {listed(derived)}.")
        elif "key" in scope.input(name):
            notes.append(f"Use {joined_record({}, name, scope, operand)}")
    return sentences(*notes)


def _unexplained(part: Any, scope: Scope) -> Iterator[VariableName]:
    if isinstance(part, VariableName):
        yield part
    elif isinstance(part, list):
        for member in part:
            yield from _unexplained(member, scope)
    elif isinstance(part, dict):
        operation = part.get("op")
        if operation == "source" and not is_plain_read(part):
            through = part["variable"] if scope.lookup(part["variable"].qualifier) else None
            yield from _unexplained([through, part.get("between")], scope)
        elif operation == "aggregate":
            yield from _unexplained([part.get("key"), part.get("between")], scope)
        else:
            yield from _unexplained(list(part.values()), scope)


def is_plain_read(node: Node) -> bool:
    return node["op"] == "source" and node.keys() == {"op", "variable"}
