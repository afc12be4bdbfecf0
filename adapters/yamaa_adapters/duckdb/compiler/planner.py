"""The state that all parts of a plan share: the spec, the program so far, and the named tables."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.program import Program, Watch
from yamaa_adapters.duckdb.compiler.relations import Table
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.model.spec import Intermediate, Spec


class Planner(ABC):
    """Resolves names to values and tables. It is abstract, to avoid an import cycle.

    Reading a name may need a lookup, which reads names in turn. See `SpecPlanner`.
    """

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.program = Program(reporting=spec.output.report is not None)
        self.tables: dict[str, Table] = {}
        self.completed: list[Table] = []
        """The rows of each finished row template, which SELF reads."""

    @abstractmethod
    def read(self, context: Any, binding: Binding) -> Value:
        """Return the binding's value. `Context.read` calls this and passes itself as `context`."""

    @abstractmethod
    def table(self, name: str) -> Table:
        """Return an input, SELF, or the records of an intermediate that is not a lookup."""

    @abstractmethod
    def donors(self, intermediate: Intermediate, when: str = sql.TRUE) -> Table:
        """Return the intermediate's dataset with its derivations, built at most once.

        It may be empty unless `when` is true.
        """

    def watch(self, table: Table, keys: Mapping[str, Value] | None = None) -> None:
        """Add a stage that ends the run if any record of the table has a fault."""
        if table.fault != sql.NULL:
            self.program.watches.append(Watch(table, dict(keys or {}), self.program.next_stage()))
