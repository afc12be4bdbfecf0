"""Navigates a spec that is held as plain dicts and lists."""

import re
from collections.abc import Iterator
from typing import Any

Fields = dict[str, Any]
"""A spec, or any mapping in one."""
Place = tuple[str | int, ...]
"""The path to a part of a spec. A list's member is identified by its name, if it has one."""


def members_of(part: Any) -> list[tuple[str | int, str | int, Any]]:
    """Return each member of a dict or list as its name, its key or index, and its value."""
    if isinstance(part, dict):
        return [(key, key, member) for key, member in part.items()]
    members = enumerate(part if isinstance(part, list) else ())
    return [(_name(member, index), index, member) for index, member in members]


def _name(member: Any, index: int) -> Any:
    return member.get("name", member.get("id", index)) if isinstance(member, dict) else index


def walk(part: Any, above: Place = ()) -> Iterator[tuple[Place, Any]]:
    for name, _, member in members_of(part):
        yield (*above, name), member
        yield from walk(member, (*above, name))


def parts_named(part: Any, *names: str) -> list[Any]:
    """Return every part, at any depth, that has one of these names."""
    return [member for place, member in walk(part) if place[-1] in names]


def locate(part: Any, place: Place) -> tuple[Any, Any]:
    """Return the list or dict that holds the part at `place`, and the part's index or key."""
    for name, step, member in members_of(part):
        if name == place[0]:
            return locate(member, place[1:]) if place[1:] else (part, step)
    return None, None


def words_in(part: Any) -> set[str]:
    return set(re.findall(r"\w+", repr(part)))


def bare_names_in(part: Any) -> set[str]:
    """Return the words that no dataset qualifies."""
    return set(re.findall(r"(?<![.\w])\w+", repr(part)))
