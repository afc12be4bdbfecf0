"""Completes the built rows, column by column (COLUMN-2, COLUMN-5, NAME-4)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.relations import ROWS_PER_TABLE, Fields, Frame, stack
from yamaa_adapters.duckdb.compiler.scopes import Phase, Scope
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import Records, variables_in, walk
from yamaa_adapters.duckdb.model.spec import Column, Derivation
from yamaa_adapters.duckdb.operations.aggregate import Aggregate
from yamaa_adapters.duckdb.plan.rows import derive


@dataclass(frozen=True)
class Rows:
    """All rows of the dataset. A qualified name reads the record that built the row."""

    frame: Frame
    names: Fields
    """The columns that are complete."""
    templates: list[Scope]
    """For each template, what names mean on its rows."""
    derived: list[Fields]
    """For each template, the columns that it has derived."""
    number: str
    """The column that numbers the rows in construction order."""

    def scopes(self, positions: Sequence[int]) -> list[tuple[str, Scope]]:
        """Return scopes for these templates' rows, split only where a name's meaning differs."""
        alike: dict[object, list[int]] = {}
        for at in positions:
            alike.setdefault((self.templates[at].driver, self.templates[at].grouped), []).append(at)
        return [(self.built_by(group), self.templates[group[0]]) for group in alike.values()]

    def built_by(self, positions: Sequence[int]) -> str:
        if len(positions) == len(self.templates):
            return sql.TRUE
        return f"{self.number} // {ROWS_PER_TABLE} IN ({', '.join(map(str, positions))})"


def gather(built: Sequence[Scope]) -> Rows:
    """Append the templates' rows (ROW-7)."""
    steps, tables = built[0].frame.steps, []
    for scope in built:
        [(driver, record)] = scope.records.items()
        fields = {f"{driver}.{name}": value for name, value in record.fields.items()}
        tables.append(scope.frame.table(scope.names | fields))
    table = stack(steps, "rows", tables)
    frame = Frame(steps, table.step, [table.row])
    frame.add_fault(table.fault, "rows")

    names: Fields = {}
    shares_driver = len({scope.driver for scope in built}) == 1

    def completing(scope: Scope) -> Scope:
        [(driver, record)] = scope.records.items()
        fields = {name: table.fields[f"{driver}.{name}"] for name in record.fields}
        return replace(
            scope,
            frame=frame,
            phase=Phase.COLUMNS,
            names=names,
            records={driver: replace(record, fields=fields)},
            shares_driver=shares_driver,
        )

    derived = [{name: table.fields[name] for name in scope.names} for scope in built]
    return Rows(frame, names, list(map(completing, built)), derived, frame.row)


def complete(rows: Rows, column: Column) -> Value:
    done = [at for at, columns in enumerate(rows.derived) if column.name in columns]
    left = [at for at in range(len(rows.templates)) if at not in done]
    branches = [(rows.built_by(done), rows.derived[done[0]][column.name])] if done else []

    reduces = any(isinstance(p, Aggregate) and p.relations for p in walk(column.derivation))
    for turn, driver in enumerate(dict.fromkeys(rows.templates[at].driver for at in left)):
        if turn and not reduces:
            rows.templates[0].planner.program.next_stage()  # one driver after another (COLUMN-5)
        driven = [at for at in left if rows.templates[at].driver == driver]
        for reached, scope in rows.scopes(driven):
            assert column.derivation
            _refuse_reads_of_driver(scope, column.derivation, reduces=reduces)
            if reduces and not scope.shares_driver:
                scope = replace(scope, records={}, driver=None)  # so that every input is joined
            branches.append((reached, derive(scope, column.name, column.derivation, reached)))
    value = Value.choose(branches[:-1], branches[-1][1])
    return value.map(lambda part: rows.frame.let(part, column.name, column.place.path))


def _refuse_reads_of_driver(scope: Scope, derivation: Derivation, *, reduces: bool) -> None:
    """Reject reads of the driver that ROW-2 does not support. Other spec errors come first."""
    spec = scope.planner.spec
    driver = spec.intermediate.get(scope.driver or "")
    is_refused = spec.release.refuses_column_reads_of_derived_driver
    if not (is_refused and driver) or driver.builds_records:
        return
    for variable in variables_in(derivation):
        reads_record = variable.qualifier == driver.id and not isinstance(variable, Records)
        if reads_record and (reduces or variable.name in (driver.derivations or {})):
            message = (
                f"this column cannot read {variable}; derive it into a column in each row template "
                f"that {driver.id} drives, and read that column"
            )
            refusal = Rejected("unsupported_operation", derivation.place, message, "planning")
            scope.planner.program.spec_checks.append((sql.TRUE, refusal))
