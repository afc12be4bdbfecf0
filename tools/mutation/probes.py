"""Records which mutants a case could catch, by probes in an unmutated copy of the engine."""

import builtins
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from tools.mutation.mutant import Mutant, read_source


def mark_of(mutant: Mutant) -> str:
    """Return the word that a case's trace holds if the case could catch the mutant."""
    if mutant.file.endswith(".sql"):
        return f"{mutant.edit.scope}()"
    return mutant.id if mutant.edit.probe else mutant.file


class Probes:
    def __init__(self, mutants: Sequence[Mutant]) -> None:
        self._mutants = {mutant.id: mutant for mutant in mutants if mutant.edit.probe}
        self._reached: set[str] = set()
        self._statements: list[str] = []
        vars(builtins)["_probe_"] = self._record

    def sources(self) -> dict[str, str]:
        """Return the engine's files, with a call around each expression that a mutant changes."""
        insertions = defaultdict[str, list[tuple[int, int, str]]](list)
        for mutant in self._mutants.values():
            assert mutant.edit.probe
            start, end = mutant.edit.probe
            call = f" _probe_({mutant.id!r}, {mutant.edit.changes_when}, ("
            insertions[mutant.file] += [(start, -end, call), (end, -end - 1, "))")]
        return {file: _inserted(read_source(file), found) for file, found in insertions.items()}

    def watch_statements(self) -> None:
        """Record the SQL that the engine runs, for the macros that it calls."""
        database = import_module("yamaa_adapters.duckdb.run.database").Database
        define_for = database._define_for

        def recording(instance: object, statement: str) -> None:
            self._statements.append(statement)
            define_for(instance, statement)

        database._define_for = recording

    def take_marks(self) -> str:
        """Return the marks of all that was reached since the last call."""
        macros = import_module("yamaa_adapters.duckdb.macros")
        marks = self._reached | {self._mutants[reached].file for reached in self._reached}
        called = macros.macros_for(macros.calls("\n".join(self._statements)))
        self._reached.clear()
        self._statements.clear()
        return " ".join([*marks, *(f"{macro.name}()" for macro in called)])

    def _record(self, mutant_id: str, changes_when: bool | None, value: Any) -> Any:
        try:
            if changes_when is None or bool(value) is changes_when:
                self._reached.add(mutant_id)
        except ValueError:  # an array has no truth value
            self._reached.add(mutant_id)
        return value


def _inserted(source: str, insertions: list[tuple[int, int, str]]) -> str:
    for at, _, text in sorted(insertions, reverse=True):
        source = source[:at] + text + source[at:]
    return source
