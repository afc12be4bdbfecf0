"""Computes columns that read their own earlier rows, in one recursive query (WINDOW-12).

The columns are compiled as usual, with a placeholder for each earlier value. Whatever depends on a
placeholder then moves into the query. Its first round takes the first row of every partition, and
each later round takes the next rows, which it gives the values of the round before.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.ordering import over
from yamaa_adapters.duckdb.compiler.relations import Frame, Step
from yamaa_adapters.duckdb.compiler.values import SQL_TYPES, TEMPORALS, Value

_FARTHEST = 2**40


@dataclass(frozen=True)
class _Memory:
    """One SQL expression of a column, with its values on the last few rows, latest first."""

    column: str
    part: str | None
    """The type of the value, or None for its precision."""
    distance: int
    placeholder: str
    received: str
    """The list that a row is given."""
    passed_on: str
    """The list that it gives to the next row."""

    @property
    def sql_type(self) -> str:
        return SQL_TYPES[self.part or "int"]

    def updated(self, value: Value) -> str:
        latest = value.part(self.part) if self.part else value.precision
        return f"list_prepend(({latest})::{self.sql_type}, {self.received})[:{self.distance}]"


class Recurrence:
    def __init__(self, rows: Frame, partition: Sequence[str], order: Sequence[str]) -> None:
        self._rows, self._steps = rows, rows.steps
        self._position = rows.let(f"row_number() {over(partition, order)}", "position")
        first = rows.let(f"min({rows.row}) {over(partition)}", "first_of_partition")
        turn = rows.let(f"row_number() {over([], [first, self._position])}", "turn")
        self._start = rows.snapshot()
        self.frame = Frame(self._steps, self._start, [turn])
        """The same rows, numbered partition by partition. Compile the columns on this frame."""
        self._memories: list[_Memory] = []

    def earlier(self, column: str, type_: str, distance: int) -> Value:
        """Return a placeholder for the column's value so many rows back."""

        def remember(part: str | None) -> str:
            hints = (f"{column}_{what}" for what in ("earlier", "received", "passed_on"))
            names = map(self._steps.fresh, hints)
            self._memories.append(_Memory(column, part, min(distance, _FARTHEST), *names))
            return self._memories[-1].placeholder

        return Value.of(type_, remember(type_), remember(None) if type_ in TEMPORALS else sql.NULL)

    def solve(self, columns: Mapping[str, Value]) -> None:
        """Give the placeholders their values, and add all new columns to the original rows."""
        fault, known = self.frame.fault(), self.frame.snapshot()
        known.stored = True
        layers = self._take_dependent_columns()
        results = [name for layer in layers for name in layer]
        layers.append({m.passed_on: m.updated(columns[m.column]) for m in self._memories})

        turn, rounds = self.frame.row, self._steps.fresh("rounds")
        query = self._query(rounds, known, layers, fault)
        step = self._steps.add("history", f"FROM (\n{query}\n) AS {rounds}")
        step.computed.update((name, f"{rounds}.{name}") for name in results)
        same_row = f"{turn} = {self._steps.define(step, 'history_turn', f'{rounds}.{turn}')}"
        self.frame.join(step, same_row, "history")
        self._rows.head = self.frame.snapshot()

    def _take_dependent_columns(self) -> list[dict[str, str]]:
        """Remove from the frame the columns that need a placeholder. Return them, step by step."""
        layers = [{m.placeholder: f"{m.received}[{m.distance}]" for m in self._memories}]
        dependent = set(layers[0])
        for step in self.frame.steps_after(self._start):
            names = [name for name, made in step.computed.items() if sql.reads(made, dependent)]
            dependent.update(names)
            layers += [{name: step.computed.pop(name) for name in names}] if names else []
        return layers

    def _query(self, rounds: str, known: Step, layers: list[dict[str, str]], fault: str) -> str:
        """Return the recursive query. A partition's history ends at its first fault."""
        turn, next_turn, memories = self.frame.row, self._steps.fresh("next_turn"), self._memories
        texts = [turn, fault, *(made for layer in layers for made in layer.values())]
        stored = known.columns()
        given = ", ".join(dict.fromkeys(n for n in sql.mentions(" ".join(texts)) if n in stored))
        empty = ", ".join(f"[]::{m.sql_type}[] AS {m.received}" for m in memories)
        passed = ", ".join(f"{m.passed_on} AS {m.received}" for m in memories)
        received = ", ".join(m.received for m in memories)

        first = f"SELECT {given}, {empty}\nFROM {known.name} WHERE {self._position} = 1"
        previous = f"SELECT {turn} + 1 AS {next_turn}, {passed} FROM {rounds} WHERE {fault} IS NULL"
        following = (
            f"SELECT {given}, {received}\nFROM ({previous})\n"
            f"JOIN {known.name} ON {turn} = {next_turn} AND {self._position} > 1"
        )
        for layer in layers:
            first, following = (
                f"SELECT {sql.adding(layer)}\nFROM ({q})" for q in (first, following)
            )
        return f"WITH RECURSIVE {rounds} AS (\n{first}\nUNION ALL\n{following}\n)\nFROM {rounds}"
