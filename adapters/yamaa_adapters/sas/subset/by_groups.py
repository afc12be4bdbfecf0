"""Parses a BY statement, and finds its sort keys and the rows at which its groups start."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from yamaa_adapters.sas.subset.data import Dataset, Value, Variable
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.operators import rank
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.scope import Scope

Key = tuple[float | str, ...]

_REVERSED_BYTES = {byte: 255 - byte for byte in range(256)}


@dataclass(frozen=True)
class By:
    names: Sequence[str] = ()
    descending: Sequence[bool] = ()
    sorted: bool = True

    @classmethod
    def parse(cls, text: str, variables: list[Variable]) -> "By":
        names: list[str] = []
        directions: list[bool] = []
        descending, is_sorted = False, True
        for item in parse("variables", text):
            match item.lower() if isinstance(item, str) else item:
                case "descending":
                    descending = True
                case "notsorted":
                    is_sorted = False
                case "groupformat":
                    raise Unsupported("BY GROUPFORMAT")
                case _:
                    for slot in Scope(variables).resolve((item,)):
                        names.append(slot.name)
                        directions.append(descending)
                        descending = False
        if descending or not names:
            raise ProgramError("BY lacks a variable")
        return cls(names, directions, is_sorted)

    def keys(self, dataset: Dataset, lengths_from: Scope | None = None) -> list[Key]:
        """Return one key per row. Sorting the keys gives the order that BY asks for."""
        scope = Scope(dataset.variables)
        columns = []
        for name, descending in zip(self.names, self.descending, strict=True):
            position = scope.ordinary().index(scope.slot(name))
            length = (lengths_from or scope).slot(name).length
            columns.append([_key(row[position], length, descending) for row in dataset.rows])
        return list(zip(*columns, strict=True)) if columns else [()] * len(dataset.rows)

    def checked_keys(self, name: str, dataset: Dataset, scope: Scope | None = None) -> list[Key]:
        keys = self.keys(dataset, scope)
        if self.sorted and any(earlier > later for earlier, later in pairwise(keys)):
            raise ProgramError(f"{name} is not sorted by {' '.join(self.names)}; sort it first")
        return keys


def _key(value: Value, length: int | None, descending: bool) -> float | str:
    if isinstance(value, str):
        text = value[:length].ljust(length or 0)
        return text.translate(_REVERSED_BYTES) if descending else text
    return -rank(value) if descending else rank(value)


def group_starts(keys: Sequence[Key]) -> Iterator[int]:
    """Yield the first BY level at which a new group starts, for each row and for the end."""
    yield 0
    for earlier, later in pairwise(keys):
        yield next((n for n, part in enumerate(earlier) if part != later[n]), len(earlier))
    yield 0
