"""The nodes with which lookups, aggregates and windows choose and order their records."""

from collections.abc import Iterable
from typing import Annotated, Literal

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.formulas import Predicate, RecordFilter
from yamaa_adapters.duckdb.model.nodes import Constant, Expression, Identifier, Node, Text, Variable
from yamaa_adapters.duckdb.release import Release, Since

MatchKey = list[Identifier] | dict[Identifier, Expression]
CalendarUnit = Literal["day", "week", "month", "year"]
ElapsedUnit = Literal["second", "minute", "hour", "day"]


class OrderTerm(Node):
    shorthand = "variable"

    variable: Variable
    direction: Literal["asc", "desc"] = "asc"
    nulls: Literal["first", "last"] | None = None

    @property
    def missing_first(self) -> bool:
        return self.nulls == "first" if self.nulls else self.direction == "asc"


class Between(Node):
    value: Variable
    lower: Identifier | None = None
    upper: Identifier | None = None
    closed: Annotated[Literal["both", "left", "right", "neither"], Since("0.7.0")] = "both"

    @property
    def bounds(self) -> list[tuple[Identifier, str]]:
        """Return each stated bound, and the operator that holds between it and the value."""
        lower = self.lower, "<=" if self.closed in ("both", "left") else "<"
        upper = self.upper, ">=" if self.closed in ("both", "right") else ">"
        return [(name, operator) for name, operator in (lower, upper) if name]

    def check(self, release: Release) -> None:
        if not (self.lower or self.upper):
            raise Rejected("invalid_field_type", self.place, "give `lower`, `upper` or both")


class Window(Node):
    group_by: list[Variable] | None = None
    order_by: list[OrderTerm] | None = None
    filter: RecordFilter | None = None

    def check(self, release: Release) -> None:
        refuse_repeats(self.group_by or [], "invalid_field_type")


class Selection(Node):
    """The fields that a source binding and a named intermediate share (LOOKUP-25)."""

    between: Between | None = None
    filter: Predicate | None = None
    order_by: list[OrderTerm] | None = None
    keep: Literal["first", "last"] | None = None
    absent: Constant | None = None
    require_match: bool = False

    def check(self, release: Release) -> None:
        if bool(self.order_by) != bool(self.keep):
            raise Rejected("unpaired_fields", self.place, "`order_by` and `keep` go together")
        if self.require_match and self.absent:
            message = "choose between `absent` and `require_match`"
            raise self.reject("conflicting_absence_policy", "absent", message)


class Binding(Selection):
    """A variable, and how to choose among the records that it may reach."""

    shorthand = "variable"

    variable: Variable
    filter: RecordFilter | None = None


def key_variables(key: MatchKey | None) -> list[Variable]:
    """Return the variables of the current row that a key reads."""
    if isinstance(key, dict):
        return [variable for value in key.values() for variable in value.variables()]
    return [Variable.at(name.place, name) for name in key or []]


def check_key(owner: Node, key: MatchKey | None) -> None:
    if key is not None and not key:
        raise owner.reject("invalid_field_type", "key", "a key names at least one column")
    refuse_repeats(list(key or []), "invalid_field_type")


def refuse_repeats(names: Iterable[Text], condition: str) -> None:
    seen: set[str] = set()
    for name in names:
        if name in seen:
            raise Rejected(condition, name.place, f"{name} is listed twice")
        seen.add(name)
