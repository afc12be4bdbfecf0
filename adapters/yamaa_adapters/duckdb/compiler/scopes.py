"""Defines scopes, which say what each name refers to in a part of a spec (NAME-3, 4, FORMULA-9)."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.relations import Fields, Frame, Table
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.nodes import Variable


class Phase(Enum):
    ROWS = auto()
    """A row template's derivations and filter."""
    COLUMNS = auto()
    DONORS = auto()
    """An intermediate's derivations."""
    CANDIDATES = auto()
    """The records that a lookup or an aggregate has matched."""


@dataclass(frozen=True)
class Record:
    """The fields that a qualifier reads without a join."""

    fields: Fields
    ungrouped: Collection[str] = ()
    """Fields that a grouped row does not hold."""
    conflicts: dict[str, str] = field(default_factory=dict)
    """Where the records that share a row's keys disagree on a field (COLUMN-2)."""
    faults: dict[str, str] = field(default_factory=dict)
    """The faults from looking fields up. Each counts only where its field is read."""

    def field(self, variable: Variable) -> Value:
        if variable.name in self.ungrouped:
            message = f"{variable} varies within a group; add it to `group_by`, or aggregate it"
            raise Rejected("ungrouped_driver_field", variable.place, message)
        if variable.name not in self.fields:
            raise unknown(variable, self.fields)
        return self.fields[variable.name]


@dataclass(frozen=True)
class Origin:
    """The records from which a row was built, where they may be several."""

    table: Table
    keys: Fields
    """The table's key fields, each with the row's value for it."""


@dataclass(frozen=True)
class Scope:
    planner: Planner
    frame: Frame
    phase: Phase
    names: Fields = field(default_factory=dict)
    """The values of unqualified names."""
    records: dict[str, Record] = field(default_factory=dict)
    driver: str | None = None
    grouped: tuple[str, ...] = ()
    """The driver's fields by which these rows were grouped."""
    origin: Origin | None = None
    shares_driver: bool = True
    """Whether every row of the frame has this driver (WINDOW-11)."""
    partition: tuple[str, ...] = ()
    """Columns that no window crosses, when the frame holds the donors once per current row."""
    correlated: Collection[str] = ()
    """The `records` that belong to the current row and not to the donor."""
    earlier: dict[tuple[str, int], Value] = field(default_factory=dict)
    """In a feedback group, each member's value at the offsets that are read (WINDOW-12)."""
    on_text_order: Callable[[Place, str], None] | None = None
    """Receives the pairs from `text_order`, if they count only when another row reads them."""

    @property
    def failure_phase(self) -> str:
        """Return the phase that a rejection in this scope names."""
        return "row_construction" if self.phase is Phase.ROWS else "derivation"

    def uncorrelated(self) -> Scope:
        """Return the scope of a window or lookup in a donor's derivation (LOOKUP-15, LOOKUP-16)."""
        own = {name: record for name, record in self.records.items() if name not in self.correlated}
        return replace(self, records=own, correlated=())

    def name(self, variable: Variable) -> Value:
        if variable in self.names:
            return self.names[variable]
        if self.phase is Phase.ROWS and variable in self.planner.spec.column:
            message = f"{variable} is not derived until all rows are built"
            raise Rejected("phase_boundary", variable.place, message)
        raise unknown(variable, self.names)


def unknown(variable: Variable, known: Collection[str] = ()) -> Rejected:
    alike = [name for name in known if name.lower() == variable.name.lower()]
    hint = f"; did you mean {alike[0]}?" if alike else ""
    return Rejected("unknown_field", variable.place, f"{variable} names nothing here{hint}")
