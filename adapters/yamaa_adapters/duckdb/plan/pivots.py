"""Selects a value for each name that a lookup's pivot lists (LOOKUP-28)."""

from collections.abc import Sequence
from dataclasses import replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.candidates import Candidates
from yamaa_adapters.duckdb.compiler.context import Context, evaluating
from yamaa_adapters.duckdb.compiler.relations import Chosen
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.nodes import variables_in
from yamaa_adapters.duckdb.model.spec import Intermediate, Pivot


def checked_names(candidates: Candidates, pivot: Pivot) -> Value:
    """Return each candidate's name, which the pivot must list."""
    for listed in pivot.fields:
        if listed in candidates.fields:
            message = f"the dataset has a field named {listed} already"
            raise Rejected("duplicate_derivation", listed.place, message)
    name = candidates.field(pivot.name)
    if name.types != ["str"] and not name.is_undecided:
        raise pivot.reject("incompatible_input_type", "name", f"{pivot.name} must be str")
    is_listed = f"{name.part('str')} IN ({', '.join(map(sql.literal, pivot.fields))})"
    message = f"a record's {pivot.name} is not in `fields`; list it, or filter the record out"
    with evaluating(replace(candidates.context(), place=pivot.place)) as context:
        context.fail(sql.not_true(is_listed), "unlisted_pivot_name", "join", message, name)
    return name


def choose(
    context: Context, candidates: Candidates, lookup: Intermediate, order: Sequence[str]
) -> Chosen:
    pivot = lookup.pivot
    assert pivot
    name, value = candidates.field(pivot.name).part("str"), candidates.field(pivot.value)
    chosen = candidates.choose_by_name(order, name, pivot.fields, value)
    if not lookup.selects:
        _give_up_on_unread_repeats(context, lookup, chosen)
    return chosen


def _give_up_on_unread_repeats(context: Context, lookup: Intermediate, chosen: Chosen) -> None:
    """End the run as unsupported if only unread names repeat. No rule says whether that fails."""
    variables = variables_in(context.scope.planner.spec)
    read = {variable.name for variable in variables if variable.qualifier == lookup.id}
    repeats = {name: f"{matches} > 1" for name, matches in chosen.matches.items()}
    of_read = sql.any_of(*(when for name, when in repeats.items() if name in read))
    of_unread = sql.any_of(*(when for name, when in repeats.items() if name not in read))
    what = "several records of a pivoted name that nothing reads; filter them out, or add `keep`"
    context.give_up(sql.all_of(of_unread, sql.not_true(of_read)), what)
