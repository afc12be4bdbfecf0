"""The result of planning: steps, and the queries whose results decide how a run ends.

A run passes through numbered stages (COLUMN-1). SQL computes all of them at once; the failure that
is reported is the one of the earliest stage, and within it of the earliest row.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yamaa_adapters.duckdb.compiler.relations import Fields, Frame, Measure, Step, Steps, Table
from yamaa_adapters.duckdb.compiler.sequential import SequentialStep
from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported

STAGE_DIGITS = 6


@dataclass(frozen=True)
class FaultSite:
    """A way in which a row can fail."""

    place: Place
    condition: str
    phase: str
    message: str
    advice: str = ""
    """Follows the failing row's keys in the error."""
    record: tuple[str, Measure] | None = None
    """If it is evaluated for each matched record: their number's column, and the first to fail."""


@dataclass(frozen=True)
class Watch:
    """A table whose faults end the run, and the fields by which to name a faulty row."""

    table: Table
    keys: Fields
    stage: int | None = None
    """None if each fault carries its own stage."""


@dataclass(frozen=True)
class Offenders:
    """The rows or groups that violate a check. They are queried only if there are any."""

    step: Step
    where: str
    order: str
    keys: Fields
    extras: dict[str, str] = field(default_factory=dict)


class JsonMeasure(Measure):
    """A measure whose result is JSON text, with numbers spelled as the language spells them."""


@dataclass(frozen=True)
class Check:
    place: Place
    name: str
    condition: str
    rule: str
    stage: int
    offending: Measure
    total: Measure
    offenders: Offenders
    details: dict[str, Any] = field(default_factory=dict)
    """The report's details. A Measure among them is replaced by its result."""
    id: str | None = None
    target: str | None = None
    severity: str = "error"
    phase: str = "verification"
    rank: tuple[int, ...] | None = None
    """Its position in the report, or None if it has no row there."""
    site: int = 0
    """The index in `Program.sites` of the first fault that is evaluated after this check."""
    gap: str | None = None
    """What the engine does not implement, if an offender makes the run `unsupported`."""


@dataclass(frozen=True)
class Tally:
    """A count of rows or records, and its place in the run, so that a failure can cut it short."""

    total: Measure
    stage: int
    site: int
    """The index in `Program.sites` of the first fault that is evaluated after it."""
    row: str
    record: str
    """The column that numbers a row's matched records, if it counts those. Otherwise `row`."""
    per_row: bool
    """Whether `row` numbers the dataset's own rows, and not an intermediate's records."""


@dataclass(frozen=True)
class HandlerCount:
    path: str
    name: str
    rule: str | None
    target: str | None
    answered: Tally


@dataclass(frozen=True)
class Section:
    """A row template, or the base of a spec that has none."""

    stage: int
    emitted: Measure
    read: Measure


class Program:
    def __init__(self, *, reporting: bool) -> None:
        self.reporting = reporting
        self.steps = Steps()
        self.decoded: dict[str, tuple[Path, Any]] = {}
        """The path and Arrow table of each file that DuckDB cannot read, by its name in the SQL."""
        self.sites: list[FaultSite] = []
        self.limits: dict[int, Unsupported] = {}
        """The sites that are limits of this engine and not rules, by their index in `sites`."""
        self.spec_checks: list[tuple[str, Rejected]] = []
        """Faults of the spec that only SQL can detect, each with its constant SQL condition."""
        self.known_failures: dict[int, Rejected] = {}
        """Faults found while planning, by stage. Each ends the run if it reaches that stage."""
        self.watches: list[Watch] = []
        self.checks: list[Check] = []
        self.sections: list[Section] = []
        self.handlers: list[tuple[tuple[int, ...], list[HandlerCount]]] = []
        """Each operation's counts, with its rank in the report (COLUMN-14)."""
        self.reads: dict[int, list[Tally]] = {}
        """How many rows make each read of a lookup, by the rank of the lookup's derivations."""
        self.text_orders: dict[str, list[Measure]] = {}
        """The smallest pairs of dates that a comparison ordered as text, by its path (CHECK-27)."""
        self.sequential: list[SequentialStep] = []
        self.open_steps: dict[object, SequentialStep] = {}
        """The latest sequential step of each pass over the rows, by `Context.sweep`."""
        self.deriving: Frame | None = None
        """The frame that holds the dataset's own rows at this stage."""
        self.stage = 0

    def next_stage(self) -> int:
        self.stage += 1
        return self.stage
