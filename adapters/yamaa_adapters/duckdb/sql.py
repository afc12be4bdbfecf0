"""Builds small pieces of SQL. Text from a spec enters SQL only through `literal`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time

TRUE, FALSE, NULL = "true", "false", "NULL"

STRING = r"'(?:[^']|'')*+'"
_MENTION = re.compile(rf'{STRING}|("\w+")')
_ATOM = re.compile(rf'"\w+"|true|false|NULL(::\w+)?|(\w+ )?{STRING}|\(?-?[\d.e+-]+\)?(::\w+)?')


def literal(value: str | float | date | time | None) -> str:
    match value:
        case None:
            return NULL
        case bool():
            return TRUE if value else FALSE
        case int():
            return f"{value}::BIGINT" if value >= 0 else f"({value})::BIGINT"
        case float():  # without an exponent, DuckDB would read a DECIMAL
            text = repr(value) if "e" in repr(value) else f"{value!r}e0"
            return f"({text})" if text.startswith("-") else text
        case datetime():
            return f"TIMESTAMP '{value}'"
        case date():
            return f"DATE '{value}'"
        case time():
            return f"TIME '{value}'"
    pieces = ["'" + piece.replace("'", "''") + "'" for piece in value.split("\0")]
    return pieces[0] if len(pieces) == 1 else f"({joined(pieces, ' || chr(0) || ')})"


def joined(texts: Sequence[str], operator: str = " || ") -> str:
    """Join the texts, halving a long chain: DuckDB nests operators and stops at 1000 levels."""
    if len(texts) <= 20:
        return operator.join(texts)
    halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
    return operator.join(f"({joined(half, operator)})" for half in halves)


def mentions(sql: str) -> list[str]:
    """Return the steps and columns that the SQL names. Nothing else is in double quotes."""
    return [name for name in _MENTION.findall(sql) if name]


def reads(sql: str, columns: set[str]) -> bool:
    return not columns.isdisjoint(mentions(sql))


def adding(columns: Mapping[str, str]) -> str:
    """Return a SELECT list of every column so far, and then these named expressions."""
    return ", ".join(["*", *(f"{expression} AS {name}" for name, expression in columns.items())])


def is_atom(sql: str) -> bool:
    """Return whether the SQL is a single name or literal, which costs nothing to repeat."""
    return bool(_ATOM.fullmatch(sql))


def all_of(*conditions: str) -> str:
    return _connect(conditions, "AND", neutral=TRUE, decisive=FALSE)


def any_of(*conditions: str) -> str:
    return _connect(conditions, "OR", neutral=FALSE, decisive=TRUE)


def not_true(condition: str) -> str:
    return {TRUE: FALSE, FALSE: TRUE}.get(condition, f"(({condition}) IS NOT TRUE)")


def coalesce(options: Iterable[str]) -> str:
    present = [option for option in options if option != NULL]
    return f"coalesce({', '.join(present)})" if len(present) > 1 else next(iter(present), NULL)


def case(branches: Iterable[tuple[str, str]], otherwise: str = NULL) -> str:
    live = []
    for when, then in branches:
        if when == TRUE:
            otherwise = then
            break
        if when != FALSE:
            live.append((when, then))
    while live and live[-1][1] == otherwise:
        live.pop()
    if not live:
        return otherwise
    ending = "END" if otherwise == NULL else f"ELSE {otherwise} END"
    return " ".join(["CASE", *(f"WHEN {when} THEN {then}" for when, then in live), ending])


def _connect(conditions: Iterable[str], word: str, *, neutral: str, decisive: str) -> str:
    live = [condition for condition in dict.fromkeys(conditions) if condition != neutral]
    if decisive in live:
        return decisive
    separator = f" {word} "
    return f"({separator.join(live)})" if len(live) > 1 else next(iter(live), neutral)
