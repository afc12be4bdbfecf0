"""The steps of a query, and the frames that add to them.

Every step and column has a name that is unique in the whole program. So a join needs no aliases,
and the emitter can tell from the text of the SQL alone what each step needs.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.values import MISSING, Value
from yamaa_adapters.duckdb.errors import Place
from yamaa_adapters.duckdb.sql import NULL

Fields = dict[str, Value]

ROWS_PER_TABLE = 10**12
"""In a stack, row numbers of the second table start here."""


@dataclass(eq=False)
class Step:
    """One SELECT: every column of `passes`, then the `computed` ones, followed by `source`."""

    name: str
    source: str
    """FROM and all that follows it."""
    passes: tuple[Step, ...] = ()
    computed: dict[str, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    stored: bool = False
    """Whether it must be a table of its own."""

    def columns(self) -> set[str]:
        found: set[str] = set()
        pending = [self]
        for step in pending:  # grows as sources are followed
            found.update(step.computed)
            pending += step.passes
        return found


@dataclass(eq=False)
class Measure:
    """An aggregate over a step's rows. `step` is set when its frame is settled."""

    sql: str
    step: Step | None = None


@dataclass(frozen=True)
class Chosen:
    """The record that a lookup selects, as columns of the current frame."""

    fields: Fields
    matches: dict[str, str]
    """For each field, how many candidates there were; null for none."""
    fault: str
    rows: str = sql.TRUE
    """The rows for which it has selected so far."""
    text_orders: tuple[tuple[Place, str], ...] = ()
    """The pairs that `text_order` found in selecting. They count only where it is read."""


class Steps:
    def __init__(self) -> None:
        self.by_name: dict[str, Step] = {}
        self._taken = {"rowid"}
        self._repeats: Counter[str] = Counter()

    def fresh(self, hint: str) -> str:
        """Return a new quoted name, unique in any letter case, since DuckDB ignores case."""
        name = stem = re.sub(r"\W+", "_", hint, flags=re.ASCII)[:60] or "_"
        while name.lower() in self._taken:
            self._repeats[stem] += 1
            name = f"{stem}_{self._repeats[stem] + 1}"
        self._taken.add(name.lower())
        return f'"{name}"'

    def add(self, hint: str, source: str, *passes: Step) -> Step:
        step = Step(self.fresh(hint), source, passes)
        self.by_name[step.name] = step
        return step

    def define(self, step: Step, hint: str, expression: str) -> str:
        name = self.fresh(hint)
        step.computed[name] = expression
        return name

    def carry(self, step: Step, hint: str, value: Value) -> Value:
        return value.map(lambda part: self.define(step, hint, part))


@dataclass(frozen=True)
class Table:
    """Finished records, which any number of frames may scan."""

    step: Step
    row: str
    """The column that gives their stored order."""
    fields: Fields
    fault: str = NULL

    def scan(self, steps: Steps, hint: str) -> tuple[Frame, Fields]:
        step = steps.add(f"{hint}_records", f"FROM {self.step.name}")
        row = steps.define(step, f"{hint}_row", self.row)
        fields = {n: steps.carry(step, f"{hint}_{n}", value) for n, value in self.fields.items()}
        return Frame(steps, step, [row]), fields

    @property
    def first_fault(self) -> str:
        if self.fault == NULL:
            return NULL
        return f"(SELECT arg_min({self.fault}, {self.row}) FROM {self.step.name})"


class Frame:
    """Rows that gain columns step by step.

    No SQL here raises an error. A row that breaks a rule continues with a fault column, so DuckDB's
    order of evaluation decides neither laziness nor which error is reported.
    """

    def __init__(self, steps: Steps, head: Step, identity: Sequence[str]) -> None:
        self.steps, self.head = steps, head
        self.identity = list(identity)
        """The columns that identify a row. The last one gives the rows' order."""
        self.lookups: dict[object, Chosen] = {}
        """What each lookup has selected for these rows."""
        self._faults: list[str] = []
        self._fails_when: set[str] = set()
        self._measures: list[Measure] = []
        self._open: list[Step] = []
        self._layer_of: dict[str, int] = {}
        self._named: dict[str, str] = {}
        self._windowed: Step | None = None

    @property
    def row(self) -> str:
        return self.identity[-1]

    def let(self, expression: str, hint: str, note: str = "") -> str:
        """Name an expression, in the earliest open step that has every column that it reads."""
        if sql.is_atom(expression):
            return expression
        if expression not in self._named:
            reads = sql.mentions(expression)
            layer = 1 + max((self._layer_of.get(name, -1) for name in reads), default=-1)
            if layer == len(self._open):
                self.head = self.steps.add(f"derive_{hint}", f"FROM {self.head.name}", self.head)
                self._open.append(self.head)
            name = self._named[expression] = self.steps.define(self._open[layer], hint, expression)
            self._open[layer].notes[name] = note
            self._layer_of[name] = layer
        return self._named[expression]

    def unprecedented(self, faults: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        """Return the faults whose conditions the frame has not seen. A row keeps its first one."""
        new = [(when, fault) for when, fault in faults if when not in self._fails_when]
        self._fails_when.update(when for when, _ in new)
        return new

    def add_fault(self, fault: str, hint: str) -> None:
        if fault != NULL:
            self._faults.append(self.let(fault, f"{hint}_fault"))

    def fault(self) -> str:
        """Return the SQL for each row's first fault so far."""
        if len(self._faults) > 1:
            self._faults = [self.let(sql.coalesce(self._faults), "fault")]
        return sql.coalesce(self._faults)

    def measure(self, aggregate: str) -> Measure:
        self._measures.append(Measure(aggregate))
        return self._measures[-1]

    def snapshot(self) -> Step:
        """Return the step that holds every column so far, for other steps to read."""
        self.fault()
        self._open, self._layer_of = [], {}
        return self.head

    def steps_after(self, earlier: Step) -> list[Step]:
        """Take a snapshot, and return the steps that the frame has added since this one."""
        chain, step = [], self.snapshot()
        while step is not earlier:
            chain.append(step)
            step = step.passes[0]
        return chain[::-1]

    def settle(self) -> Step:
        """Take a snapshot and attach the pending measures to it, before the rows change."""
        step = self.snapshot()
        for measure in self._measures:
            measure.step = step
        self._measures, self._named, self._windowed = [], {}, None
        return step

    def join(self, other: Step, on: str, hint: str) -> None:
        """Add the columns of the one row of `other`, if any, that each row matches."""
        head = self.snapshot()
        source = f"FROM {head.name} LEFT JOIN {other.name} ON {on}"
        self.head = self.steps.add(f"with_{hint}", source, head, other)

    def across_rows(self, functions: Sequence[str], among: str, hint: str) -> list[str]:
        """Compute window functions over the rows that meet a condition. Other rows get null.

        They sort only the columns that they read, and are joined back. That stores the rows, so the
        rows stored for the previous window are reused for as long as possible.
        """
        reads = set(sql.mentions(" ".join([*functions, among, *self.identity])))
        if self._windowed is None or not reads <= self._windowed.columns():
            self._windowed = self.snapshot()
        step = self.steps.add(f"{hint}_window", f"FROM {self._windowed.name} WHERE {among}")
        same = (
            f"{part} = {self.steps.define(step, f'{hint}_row', part)}" for part in self.identity
        )
        self.join(step, sql.all_of(*same), f"{hint}_window")
        return [self.steps.define(step, hint, function) for function in functions]

    def keep(self, condition: str, hint: str) -> None:
        """Filter the rows. A row with a fault stays, since a filter hides no fault (COLUMN-9)."""
        fault, head = self.fault(), self.settle()
        where = sql.any_of(condition, sql.FALSE if fault == NULL else f"{fault} IS NOT NULL")
        self.head = self.steps.add(hint, f"FROM {head.name} WHERE {where}", head)

    def table(self, fields: Mapping[str, Value]) -> Table:
        fault = self.fault()
        return Table(self.settle(), self.row, dict(fields), fault)


def stack(steps: Steps, hint: str, tables: Sequence[Table]) -> Table:
    """Concatenate the tables. A field that one of them lacks is missing in its rows."""
    if len(tables) == 1:
        return tables[0]
    branches = [steps.add(f"{hint}_part", f"FROM {table.step.name}") for table in tables]
    selects = " UNION ALL BY NAME ".join(f"FROM {branch.name}" for branch in branches)

    def common(name_hint: str, expressions: Iterable[str]) -> str:
        given = {b: e for b, e in zip(branches, expressions, strict=True) if e != NULL}
        name = steps.fresh(name_hint) if given else NULL
        for branch, expression in given.items():
            branch.computed[name] = expression
        return name

    def stacked(name: str) -> Value:
        values = [table.fields.get(name, MISSING) for table in tables]
        types = dict.fromkeys(type_ for value in values for type_ in value.parts)
        parts = {t: common(name, (value.parts.get(t, NULL) for value in values)) for t in types}
        return Value(parts, common(f"{name}_precision", (value.precision for value in values)))

    names = dict.fromkeys(name for table in tables for name in table.fields)
    return Table(
        step=steps.add(hint, f"FROM ({selects})", *branches),
        row=common("row", (f"{at * ROWS_PER_TABLE} + {t.row}" for at, t in enumerate(tables))),
        fields={name: stacked(name) for name in names},
        fault=common("fault", (table.fault for table in tables)),
    )
