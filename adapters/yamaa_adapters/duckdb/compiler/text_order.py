"""Finds where a date is ordered as text against a more precise form of itself (CHECK-27).

Such a pair is one text, `SHORTER LONGER`, so that `min` gives the least pair. It counts only where
a row of the dataset asks for it, so a lookup or a window hands its pairs to the rows that read it.
"""

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Place


def is_reported(context: Context) -> bool:
    return context.scope.planner.program.reporting and context.release.reports_text_date_order


def watch(context: Context, place: Place, left: Value, right: Value) -> None:
    """Record the two values that are ordered at this place, on rows where they are such a pair."""
    if is_reported(context) and "str" in left.parts and "str" in right.parts:
        record(context, place, f"text_date_pair({left.part('str')}, {right.part('str')})")


def record(context: Context, place: Place, pair: str) -> None:
    """Report this pair, which may be null, on each row that evaluation reaches."""
    pair = context.let(sql.case([(context.reached, pair)], "NULL::VARCHAR"))
    if context.scope.on_text_order:
        context.scope.on_text_order(place, pair)
    else:
        measures = context.scope.planner.program.text_orders.setdefault(place.path, [])
        measures.append(context.frame.measure(f"min({pair})"))
