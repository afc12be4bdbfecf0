"""Selects columns or datasets by the names and patterns that a user gave."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Self


@dataclass(frozen=True)
class Selection:
    """The names that match a wanted pattern, or all if there is none, less the dropped ones."""

    wanted: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()

    @classmethod
    def of(cls, items: Iterable[str]) -> Self:
        """Read items such as `AGE`, `TRT*` and `-RACE`, where the minus drops."""
        items = list(items)
        wanted = tuple(item for item in items if not item.startswith("-"))
        return cls(wanted, tuple(item[1:] for item in items if item.startswith("-")))

    @property
    def patterns(self) -> tuple[str, ...]:
        return self.wanted + self.dropped

    def __contains__(self, name: str) -> bool:
        is_wanted = not self.wanted or any(_matches(name, each) for each in self.wanted)
        return is_wanted and not any(_matches(name, each) for each in self.dropped)

    def __or__(self, other: "Selection") -> "Selection":
        return Selection(self.wanted + other.wanted, self.dropped + other.dropped)


def unmatched(patterns: Iterable[str], names: Collection[str]) -> list[str]:
    """Return the patterns that match none of the names."""
    return [pattern for pattern in patterns if not any(_matches(name, pattern) for name in names)]


def _matches(name: str, pattern: str) -> bool:
    """Return whether the name fits the pattern, in which only `*` is special."""
    return fnmatchcase(name, pattern.replace("[", "[[]").replace("?", "[?]"))
