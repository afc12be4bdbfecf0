"""Groups a procedure's rows by the formatted values of BY, CLASS and TABLES variables."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from yamaa_adapters.sas.subset.by_groups import By
from yamaa_adapters.sas.subset.data import Dataset, Value, Variable
from yamaa_adapters.sas.subset.errors import Unsupported
from yamaa_adapters.sas.subset.formats import Catalog
from yamaa_adapters.sas.subset.operators import rank
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.procedures.invocation import Invocation
from yamaa_adapters.sas.subset.scope import Scope
from yamaa_adapters.sas.subset.writing import format_of

Row = dict[Variable, Value]
Cell = tuple[Value, ...]


@dataclass(frozen=True)
class ByGroups:
    variables: list[Variable]
    groups: list[list[Row]]
    """The rows of each group. Without BY there is one group, unless there are no rows."""


def by_groups(call: Invocation, name: str, dataset: Dataset) -> ByGroups:
    """Read the BY statement, and split the dataset into its groups."""
    text = call.statement("by")
    by = By.parse(text, dataset.variables) if text else By()
    rows = (dict(zip(dataset.variables, row, strict=True)) for row in dataset.rows)
    keyed = zip(by.checked_keys(name, dataset), rows, strict=True)
    groups = [[row for _, row in group] for _, group in groupby(keyed, key=lambda entry: entry[0])]
    variables, formats = named(dataset, " ".join(by.names)), call.session.library.formats
    shown = ([formats.put(g[0][each], format_of(each)) for each in variables] for g in groups)
    if any(earlier == later for earlier, later in pairwise(shown)):
        raise Unsupported("a BY group that a format makes of different values")
    return ByGroups(variables, groups)


def named(dataset: Dataset, text: str | None) -> list[Variable]:
    """Return the dataset's variables that a variable list names."""
    by_name = {each.name: each for each in dataset.variables}
    slots = Scope(dataset.variables).resolve(parse("variables", text)) if text else []
    return [by_name[slot.name] for slot in slots]


def levels(formats: Catalog, variable: Variable, rows: list[Row]) -> dict[Value, Value]:
    """Map each value of a variable to the lowest one that is formatted in the same way."""
    lowest: dict[str, Value] = {}
    values = sorted({row[variable] for row in rows}, key=lambda value: sort_key([value]))
    return {v: lowest.setdefault(formats.put(v, format_of(variable)), v) for v in values}


def cells(rows: list[Row], by_levels: dict[Variable, dict[Value, Value]]) -> dict[Cell, list[Row]]:
    """Group rows by their level of each variable, in ascending order."""
    found = defaultdict(list)
    for row in rows:
        found[tuple(level[row[each]] for each, level in by_levels.items())].append(row)
    return {cell: found[cell] for cell in sorted(found, key=sort_key)}


def sort_key(values: Sequence[Value]) -> list[float | str]:
    return [value if isinstance(value, str) else rank(value) for value in values]


def output_dataset(variables: list[Variable]) -> Dataset:
    """Return an empty dataset, after checking that its variables have different names."""
    names = [each.name.upper() for each in variables]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise Unsupported(f"an output dataset with two variables named {repeated[0]}")
    return Dataset(variables)
