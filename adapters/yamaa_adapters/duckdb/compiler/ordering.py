"""Compiles order terms and grouping keys (VALUE-22)."""

from collections.abc import Sequence
from dataclasses import replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context, evaluating
from yamaa_adapters.duckdb.compiler.values import Value, clash, comparable
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import Variable
from yamaa_adapters.duckdb.model.selection import OrderTerm


def order_terms(
    context: Context, terms: Sequence[OrderTerm], *, reverse: bool = False
) -> list[str]:
    """Return the sort keys, without the final tie-break, which is the row's construction order."""
    keys = []
    for term in terms:
        value = context.read(term.variable)
        if not all(comparable(one, other) for one in value.types for other in value.types):
            _refuse_mixed_types(context, term.variable, value.only(value.types))
        descending = term.direction == "desc"
        direction = "DESC" if descending != reverse else "ASC"
        nulls = "FIRST" if term.missing_first != reverse else "LAST"
        keys += [f"{key} {direction} NULLS {nulls}" for key in group_keys([value])]
    return keys


def _refuse_mixed_types(context: Context, variable: Variable, value: Value) -> None:
    """Refuse the term at once or, in earlier releases, if the records do mix types (VALUE-19)."""
    message = f"{variable} has types that do not compare; give it a `type`"
    if context.release.types_order_terms_before_data:
        raise Rejected("incompatible_input_type", variable.place, message)
    held = context.name(value.map("min({}) OVER ()".format))
    with evaluating(replace(context, place=variable.place, faults=[])) as inner:
        inner.fail(clash(value, held), "incompatible_input_type", "validation", message)


def group_keys(values: Sequence[Value]) -> list[str]:
    """Return the values' sort keys without constants, which SQL would read as column positions."""
    keys = (key for value in values for key in value.sort_keys)
    return list(dict.fromkeys(key for key in keys if sql.mentions(key)))


def over(partition: Sequence[str], order: Sequence[str] = (), rows: str = "") -> str:
    clauses = [
        f"PARTITION BY {', '.join(partition)}" if partition else "",
        f"ORDER BY {', '.join(order)}" if order else "",
        rows,
    ]
    return f"OVER ({' '.join(filter(None, clauses))})"


def group_by(keys: Sequence[str]) -> str:
    """Return a GROUP BY clause that, unlike a bare aggregate, makes no group from zero rows."""
    return f"GROUP BY {', '.join(keys) or '()'} HAVING count(*) > 0"
