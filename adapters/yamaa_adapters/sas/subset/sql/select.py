"""Translates one SELECT, from its select list to its ORDER BY, and remerges its summaries."""

from collections.abc import Sequence
from dataclasses import replace

from yamaa_adapters.sas.subset.data import Variable
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.literals import literal, parse_format
from yamaa_adapters.sas.subset.sql.calls import check_format
from yamaa_adapters.sas.subset.sql.expressions import Translator
from yamaa_adapters.sas.subset.sql.scope import SelectItem, SqlScope
from yamaa_adapters.sas.subset.sql.terms import Column, Node, Relation, Term, row_number


def select(scope: SqlScope, node: Node, order_by: Node | None) -> Relation:
    """Translate a SELECT whose FROM clause is already translated, as `scope.source`."""
    distinct, items, _, where, group_by, having = node.children
    scope.items = [item for entry in items.children for item in _expand_item(scope, entry)]
    rows = scope.source.sql
    if where:
        rows = f"(SELECT * FROM {rows} WHERE {Translator(scope).term(where).true})"
    keys = [_group_key(scope, key) for key in group_by.children] if group_by else []

    scope.ungrouped.clear()
    terms = [Translator(scope, summaries=True).item(item) for item in scope.items]
    kept = Translator(scope, summaries=True, aliases=True).term(having).true if having else "true"
    summarised, remerged = bool(scope.summaries), bool(scope.ungrouped)
    sort_keys = [_sort_key(scope, terms, key) for key in order_by.children] if order_by else []
    if bool(scope.summaries) != summarised or (summarised and bool(scope.ungrouped) != remerged):
        raise Unsupported("an ORDER BY that changes how the query is summarised")
    if summarised:
        rows = _summarise(scope, rows, keys, remerged)

    name = scope.database.new_name
    columns = [
        Column(_variable(scope, item, term), name())
        for item, term in zip(scope.items, terms, strict=True)
    ]
    values = ", ".join(
        f"{term.sql} AS {column.id}" for term, column in zip(terms, columns, strict=True)
    )
    if not (summarised or distinct):  # SAS then treats GROUP BY as ORDER BY
        sort_keys += [(key, False) for key in keys]
    if distinct:
        selected = {term.sql: column.term for term, column in zip(terms, columns, strict=True)}
        if any(term.sql not in selected for term, _ in sort_keys):
            raise Unsupported("DISTINCT with ORDER BY something that is not selected")
        ranks = [_rank(selected[term.sql], descending) for term, descending in sort_keys]
        ties = [column.term.rank() for column in columns]
        values, rows = "*", f"(SELECT DISTINCT {values} FROM {rows} WHERE {kept})"
    else:
        ranks = [_rank(term, descending) for term, descending in sort_keys]
        ties = [*(key.rank() for key in keys if summarised), *scope.source.order]
        rows = f"{rows} WHERE {kept}"
    number = name()
    numbered = row_number(_with_ties(scope, ranks, ties), number)
    return Relation(f"(SELECT {values}, {numbered} FROM {rows})", columns, [number], bool(ranks))


def sort(scope: SqlScope, order_by: Node) -> Relation:
    """Translate an ORDER BY that follows a set operator."""
    source = scope.source
    scope.items = [SelectItem(column.variable.name, column) for column in source.columns]
    terms = [column.term for column in source.columns]
    ranks = [_rank(*_sort_key(scope, terms, key)) for key in order_by.children]
    if scope.summaries:
        raise Unsupported("an ORDER BY that changes how the query is summarised")
    number = scope.database.new_name()
    numbered = row_number(_with_ties(scope, ranks, source.order), number)
    return Relation(f"(SELECT *, {numbered} FROM {source.sql})", source.columns, [number], True)


def _with_ties(scope: SqlScope, ranks: list[str], ties: Sequence[str]) -> list[str]:
    """Add tie-breaking terms to an order. SAS may break ties differently."""
    is_reversed = ranks and scope.database.reverses_ties
    return ranks + [f"{tie} DESC" if is_reversed else tie for tie in ties]


def _expand_item(scope: SqlScope, entry: Node) -> list[SelectItem]:
    value, *parts = entry.children
    if entry.data == "star":
        table = value.rpartition(".")[0].lower()
        columns = [column for column in scope.source.columns if table in ("", column.table)]
        if not columns:
            raise ProgramError(f"{value} names none of the query's tables")
        return [SelectItem(column.variable.name, column) for column in columns]
    attributes = {str(part.data): str(part.children[0]) for part in parts}
    if len(attributes) < len(parts):
        raise Unsupported("a column with the same attribute twice")
    name = ""
    if value.data in ("column", "calculated"):
        found = scope.find(value.children[0]) if value.data == "column" else None
        name = found.variable.name if found else value.children[0].rpartition(".")[2]
    return [SelectItem(attributes.get("alias", name), value, attributes)]


def _variable(scope: SqlScope, item: SelectItem, term: Term) -> Variable:
    variable = Variable(item.name, term.length, term.format, term.label, informat=term.informat)
    if "format" in item.attributes:
        format = parse_format(item.attributes["format"])
        check_format(scope, term, format)
        variable = replace(variable, format=format)
    if "informat" in item.attributes:
        informat = parse_format(item.attributes["informat"])
        scope.library.formats.check_informat(informat)
        variable = replace(variable, informat=informat)
    if "label" in item.attributes:
        variable = replace(variable, label=str(literal(item.attributes["label"])))
    return variable


def _position(scope: SqlScope, node: Node) -> int | None:
    """Return the index of the item that a GROUP BY or ORDER BY key gives by number or name."""
    if node.data == "literal" and node.children[0].type == "NUMBER":
        if not 1 <= (number := float(node.children[0])) < len(scope.items) + 1:
            raise ProgramError(f"the select list has no column {node.children[0]}")
        return int(number) - 1
    item = scope.item(node.children[0]) if node.data in ("column", "calculated") else None
    return scope.items.index(item) if item else None


def _group_key(scope: SqlScope, node: Node) -> Term:
    position, translator = _position(scope, node), Translator(scope, aliases=True)
    if position is None:
        term = translator.term(node)
        scope.group_keys += [node, term.sql]
        return term
    item = scope.items[position]
    if node.data == "column" and not item.is_column:
        matches = [c for c in scope.source.columns if c.variable.name.lower() == item.name.lower()]
        if len(matches) == 1:  # SAS does not document which of the two it groups by
            raise Unsupported(f"{item.name} as both a column and an alias, without CALCULATED,")
    scope.group_keys += [item.value, Translator(scope).term(item.value).sql]
    return translator.item(item)


def _sort_key(scope: SqlScope, selected: list[Term], key: Node) -> tuple[Term, bool]:
    node, direction = key.children
    position = _position(scope, node)
    if position is None:
        term = Translator(scope, summaries=True, aliases=True).term(node)
    else:
        term = selected[position]
    return term, direction is not None and direction.type == "DESC"


def _rank(term: Term, descending: bool) -> str:
    return f"{term.rank()} DESC" if descending else term.rank()


def _summarise(scope: SqlScope, rows: str, keys: list[Term], remerged: bool) -> str:
    """Add the summaries to every row of their group if remerged, or else keep one row per group."""
    names = [scope.database.new_name() for _ in keys]
    if keys:
        values = ", ".join(f"{key.key} AS {name}" for key, name in zip(keys, names, strict=True))
        rows = f"(SELECT *, {values} FROM {rows})"
    grouped = f"{rows} GROUP BY {', '.join(names) or '()'}"
    results = names + [f"{sql} AS {name}" for sql, name in scope.summaries.items()]
    if remerged:
        groups = f"SELECT {', '.join(results)} FROM {grouped}"
        if keys:
            return f"{rows} JOIN ({groups}) USING ({', '.join(names)})"
        # SAS does not document whether this gives one row or none.
        size = scope.database.checked(
            "count(*)::VARCHAR", lambda size: size != "0", "remerging a summary of no rows"
        )
        return f"({groups} HAVING {size} <> '') LEFT JOIN {rows} ON true"
    order = scope.source.order
    results += [
        f"first({name} ORDER BY {', '.join(order)}) AS {name}"
        for name in [*order, *(column.id for column in scope.source.columns)]
    ]
    return f"(SELECT {', '.join(results)} FROM {grouped})"
