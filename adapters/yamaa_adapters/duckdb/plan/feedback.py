"""Completes a feedback group: columns that read their own earlier rows (WINDOW-12)."""

from dataclasses import replace

from yamaa_adapters.duckdb.check.feedback import Group
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.program import Watch
from yamaa_adapters.duckdb.compiler.recurrence import Recurrence
from yamaa_adapters.duckdb.model.nodes import variables_in
from yamaa_adapters.duckdb.plan.columns import Rows, complete


def complete_together(rows: Rows, group: Group) -> None:
    """Add the group's columns to `rows.names`. The first fault in window order is reported."""
    scope, window = rows.templates[0], group.recalls[0]
    spec, program = scope.planner.spec, scope.planner.program
    partitions = window.partitions(Context(scope, "history", window.place))
    recurrence = Recurrence(rows.frame, partitions.keys, window.positions(partitions.context))
    naming = spec.keys if rows.names.keys() >= set(spec.keys) else variables_in(window.settings)
    keys = {str(name): rows.names[name] for name in naming if name in rows.names}

    earlier = {
        (source, offset): recurrence.earlier(source, spec.column[source].type, -offset)
        for source, offset in dict.fromkeys((str(r.source), r.offset) for r in group.recalls)
    }
    templates = [replace(t, frame=recurrence.frame, earlier=earlier) for t in rows.templates]
    in_turn = replace(rows, frame=recurrence.frame, templates=templates)
    for name in group.members:
        rows.names[name] = complete(in_turn, spec.column[name])
    recurrence.solve(rows.names)
    program.watches.append(Watch(recurrence.frame.table({}), keys))
