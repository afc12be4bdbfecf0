"""Reads a field's annotation: the alternatives that it offers in a release."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from yamaa_adapters.duckdb.release import Release


@cache
def options_in(hint: Any, release: Release) -> list[Any]:
    """Return a hint's alternatives, with all its fixed choices as one `Literal`.

    None is left out, because it means that a field may be absent, not that it may be null.
    """
    options = _alternatives(hint, release)
    literals = [option for option in options if get_origin(option) is Literal]
    if len(literals) < 2:
        return options
    choices: Any = Literal
    merged = choices[tuple(choice for literal in literals for choice in get_args(literal))]
    return [merged, *(option for option in options if option not in literals)]


def _alternatives(hint: Any, release: Release) -> list[Any]:
    if get_origin(hint) is Annotated:
        inner, *spans = get_args(hint)
        return _alternatives(inner, release) if all(release in span for span in spans) else []
    if get_origin(hint) in (Union, UnionType):
        return [option for member in get_args(hint) for option in _alternatives(member, release)]
    return [] if hint is NoneType else [hint]
