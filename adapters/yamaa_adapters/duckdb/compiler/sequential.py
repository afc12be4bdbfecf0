"""Plans steps that run in Python one row at a time, such as calls of project functions.

DuckDB evaluates an expression in any order, on rows that a branch skips, and after a row has
failed. So work that depends on its order is done outside SQL: the step stores the rows that reach
it, `run/sequential.py` goes through its entries on each row in turn, and the results are joined
back.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.relations import Frame
from yamaa_adapters.duckdb.compiler.values import Value


@dataclass(frozen=True)
class Task:
    """A Python function to call on each row. It may keep state between rows."""

    description: str
    arguments: Sequence[str]
    """The SQL for each value that it takes."""
    returns: str
    start: Callable[[], Callable[..., Any]]
    """Return the function that is given each row's arguments. That may raise `RowFailure`."""


@dataclass(frozen=True)
class Outcome:
    """The columns that hold a task's result on each row, or why it failed there."""

    result: str
    condition: str
    detail: str


@dataclass(frozen=True)
class Perform:
    """An entry that performs a task, if the row reaches it. The fields name columns."""

    task: Task
    reached: str
    arguments: list[str]
    outcome: Outcome


@dataclass(frozen=True)
class Stop:
    """An entry that ends the step if this column is true, because SQL has found a fault."""

    failed: str


@dataclass(frozen=True)
class Compute:
    """An entry that has DuckDB compute, for one row alone, columns that need its results so far."""

    columns: list[str]
    layers: list[str]
    """The SELECT list of each subquery, from the outermost."""
    results: dict[str, str]
    """The type of each result that it reads."""

    def query(self, step: SequentialStep, row: Mapping[str, Any]) -> str:
        known = (f"{Value.literal(row.get(n)).part(t)} AS {n}" for n, t in self.results.items())
        at = f"{step.position} = {row[step.position]}"
        query = f"SELECT *, {', '.join(known)} FROM {step.rows.name} WHERE {at}"
        for layer in reversed(self.layers):
            query = f"SELECT {layer} FROM ({query})"
        return query


class SequentialStep:
    def __init__(self, frame: Frame, hint: str, order: Sequence[str], gate: str) -> None:
        """Add a step without entries to the frame. It takes no row unless `gate` is true."""
        self._frame, self._steps, self._hint, self._gate = frame, frame.steps, hint, gate
        self.entries: list[Perform | Stop | Compute] = []
        self.written: dict[str, str] = {}
        """The type of each column that the tasks write."""
        self.view = self._steps.fresh(f"{hint}_from_python")
        """The table that the engine supplies: the written columns, and the position as `number`."""
        self.number = self._steps.fresh(f"{hint}_number")
        self._stored: dict[str, str] = {}
        self._wanted: list[str] = []
        """The conditions under which a row is stored."""
        self._late_faults: list[str] = []
        """The faults that need a result, and at which no entry stops yet."""

        self._before = frame.snapshot()
        self.rows = self._steps.add(f"{hint}_in_order", f"FROM {self._before.name}")
        self.rows.stored = True
        numbering = f"row_number() OVER (ORDER BY {', '.join(order)})"
        self.position = self._steps.define(self.rows, f"{hint}_position", numbering)
        source = f"FROM {self.rows.name} JOIN {self.view} ON {self.position} = {self.number}"
        self._results = self._steps.add(f"{hint}_results", source)
        self._same_row = sql.all_of(*(f"{part} = {self._carry(part)}" for part in frame.identity))
        self._join_results()

    @property
    def description(self) -> str:
        work = [
            entry.task.description if isinstance(entry, Perform) else "runs a query on the results"
            for entry in self.entries
            if not isinstance(entry, Stop)
        ]
        return (
            f"Not SQL: for each of these rows in turn, the engine {', then '.join(work)}.\n"
            f"It stops at the first failure, and registers the results as {self.view}"
        )

    def query(self, positions: range | None = None) -> str:
        """Return the query for the stored rows in order, or for those at these positions."""
        source = self.rows.name
        if positions:
            source += f" WHERE {self.position} BETWEEN {positions[0]} AND {positions[-1]}"
        return f"SELECT {', '.join(self.rows.computed)}\nFROM {source} ORDER BY {self.position}"

    def add(self, reached: str, task: Task) -> Outcome:
        """Perform the task on each row that reaches it, after that row's earlier entries."""
        later = self._later_columns()
        assert later is not None
        given = [reached, *task.arguments]
        late = [each for each in given if each not in self.written and sql.reads(each, later)]
        computed = self._compute(late, later) if late else {}
        columns = [computed.get(e) or (e if e in self.written else self._store(e)) for e in given]

        hints = [self._hint, f"{self._hint}_condition", f"{self._hint}_detail"]
        outcome = Outcome(*map(self._steps.fresh, hints))
        self.written.update(zip(astuple(outcome), [task.returns, "str", "str"], strict=True))
        self._results.computed.update((name, f"{self.view}.{name}") for name in astuple(outcome))
        self.entries.append(Perform(task, columns[0], columns[1:], outcome))
        self._want(sql.TRUE if reached in late else reached)
        return outcome

    def stop_at(self, faults: Iterable[str]) -> None:
        """End the step at the first row on which one of these conditions is true.

        One that needs a result costs a query per row, so it waits for a task that needs one anyway.
        """
        later = self._later_columns()
        if later is None:
            return
        for failed in faults:
            if sql.reads(failed, later):
                self._late_faults.append(failed)
            elif (stop := Stop(self._store(failed))) not in self.entries:
                self.entries.append(stop)
                self._want(failed)

    @property
    def is_open(self) -> bool:
        """Return whether it can take more tasks: no join, window or filter has read its results."""
        return self._later_columns() is not None

    def _compute(self, expressions: list[str], later: set[str]) -> dict[str, str]:
        """Add the entries that compute these expressions on each row, and return their columns."""
        failed, self._late_faults = sql.any_of(*self._late_faults), []
        columns = {
            each: self._steps.fresh(f"{self._hint}_given") for each in [failed, *expressions]
        }
        layers, needed = [", ".join(columns)], set(sql.mentions(" ".join(columns)))
        for step in reversed(self._frame.steps_after(self._join)):
            defined = {n: e for n, e in step.computed.items() if n in needed and n in later}
            layers += [sql.adding(defined)] if defined else []
            needed.update(sql.mentions(" ".join(defined.values())))
        layers.append(sql.adding({name: self._store(name) for name in sorted(needed - later)}))
        self.entries.append(Compute(list(columns.values()), layers, dict(self.written)))
        self.entries.append(Stop(columns[failed]))
        return columns

    def _store(self, expression: str) -> str:
        if expression not in self._stored:
            name = self._steps.define(self.rows, f"{self._hint}_given", expression)
            self._stored[expression] = name
        return self._stored[expression]

    def _carry(self, column: str) -> str:
        return self._steps.define(self._results, f"{self._hint}_row", self._store(column))

    def _want(self, condition: str) -> None:
        """Also store the rows that meet this condition, with the columns that the entries read."""
        self._wanted.append(condition)
        if not self._before.columns().issuperset(sql.mentions(" ".join(self._stored))):
            self._postpone()
        where = sql.all_of(sql.any_of(*self._wanted), self._gate)
        self.rows.source = f"FROM {self._before.name} WHERE {where}"

    def _join_results(self) -> None:
        self._frame.join(self._results, self._same_row, f"{self._hint}_results")
        self._join = self._frame.head

    def _postpone(self) -> None:
        """Move the join of the results, and the columns that need it, to the end of the frame."""
        later = self._later_columns()
        assert later is not None
        moved = [
            (step, {name: step.computed.pop(name) for name in [*step.computed] if name in later})
            for step in self._frame.steps_after(self._join)
        ]
        self._join.source, self._join.passes = f"FROM {self._before.name}", (self._before,)
        self._before = self._frame.head
        self._join_results()
        for origin, columns in moved:
            if columns:
                head = self._frame.head
                step = self._steps.add(f"derive_{self._hint}", f"FROM {head.name}", head)
                step.computed, step.notes = columns, origin.notes
                self._frame.head = step

    def _later_columns(self) -> set[str] | None:
        """Return the columns that need the results, or None if something else reads any of them."""
        later, own = set(self.written), self._frame.steps_after(self._join)
        for step in own:
            later |= {name for name, made in step.computed.items() if sql.reads(made, later)}
        newest_first = reversed(self._steps.by_name.values())
        for step in itertools.takewhile(lambda step: step is not self._join, newest_first):
            texts = [step.source, *([] if step in own else step.computed.values())]
            if sql.reads(" ".join(texts), later):
                return None
        return later
