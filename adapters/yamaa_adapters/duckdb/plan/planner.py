"""Resolves a name to a value or a table, which it plans on first use."""

from __future__ import annotations

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.relations import Fields, Table, stack
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.model.spec import SELF, Intermediate, Spec
from yamaa_adapters.duckdb.plan import donors, reads


class SpecPlanner(Planner):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        self._donors: dict[tuple[str, int], list[tuple[str, Table]]] = {}
        """Each read that may build an intermediate's records: its condition, and its table."""

    def read(self, context: Context, binding: Binding) -> Value:
        return reads.read(context, binding)

    def table(self, name: str) -> Table:
        if name == SELF:
            return self._completed_rows()
        if name not in self.tables:
            intermediate = self.spec.intermediate[name]
            if intermediate.repeat:
                table = donors.counted_table(self, intermediate)
            elif intermediate.inner_join:
                table = donors.paired_table(self, intermediate)
            else:
                table = donors.filtered_table(self, intermediate)
            self._watch_records(intermediate, table)
            self.tables[name] = donors.as_driver(self, intermediate, table)
            self._watch_records(intermediate, self.tables[name])
        return self.tables[name]

    def donors(self, intermediate: Intermediate, when: str = sql.TRUE) -> Table:
        version = len(self.completed) if intermediate.dataset == SELF else 0
        builds = self._donors.setdefault((intermediate.id, version), [])
        built = sql.any_of(*(wanted for wanted, _ in builds))
        if built != sql.TRUE:
            now = sql.all_of(when, sql.not_true(built))
            builds.append((when, donors.derived_table(self, intermediate, now)))
        return stack(self.program.steps, intermediate.id, [table for _, table in builds])

    def _watch_records(self, intermediate: Intermediate, table: Table) -> None:
        """End the run on a fault in the table. The error names a built record by its number."""
        number = {"pair" if intermediate.inner_join else "record": Value.of("int", table.row)}
        self.watch(table, number if intermediate.builds_records else None)

    def _completed_rows(self) -> Table:
        if not self.completed:
            message = "SELF has no rows until the first row template is complete"
            raise Rejected("phase_boundary", self.spec.place / "rows" / 0, message)
        shared = set.intersection(*(set(table.fields) for table in self.completed))
        tables = [
            Table(table.step, table.row, _pick(table.fields, shared)) for table in self.completed
        ]
        return stack(self.program.steps, SELF, tables)


def _pick(fields: Fields, names: set[str]) -> Fields:
    return {name: value for name, value in fields.items() if name in names}
