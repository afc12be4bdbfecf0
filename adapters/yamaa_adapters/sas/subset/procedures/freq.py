"""PROC FREQ."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import prod

from yamaa_adapters.sas.subset.data import Dataset, Variable
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.formats import Catalog
from yamaa_adapters.sas.subset.operators import is_missing
from yamaa_adapters.sas.subset.parsing import MAX_ELEMENTS
from yamaa_adapters.sas.subset.procedures import grouping
from yamaa_adapters.sas.subset.procedures.grouping import Cell, Row, named
from yamaa_adapters.sas.subset.procedures.invocation import Invocation, split_options
from yamaa_adapters.sas.subset.source import Statement, at_line
from yamaa_adapters.sas.subset.syntax import DatasetName

_DISPLAY_OPTIONS = "crosslist list missprint nocol nocum nofreq nopercent noprint norow"
_COUNT = Variable("COUNT", label="Frequency Count")
_PERCENT = Variable("PERCENT", label="Percent of Total Frequency")


@dataclass(frozen=True)
class _Table:
    variables: list[Variable]
    target: DatasetName | None
    counts_missing: bool
    is_sparse: bool

    def rows(self, formats: Catalog, rows: list[Row], weight: Variable | None) -> Iterator[Cell]:
        """Yield each cell's levels, COUNT and PERCENT. A missing level always has a COUNT."""
        rows = [row for row in rows if _weight(row, weight)]
        levels = {each: grouping.levels(formats, each, rows) for each in self.variables}
        counts = {
            cell: sum(_weight(row, weight) for row in members)
            for cell, members in grouping.cells(rows, levels).items()
        }
        excluded = set() if self.counts_missing else {c for c in counts if any(map(is_missing, c))}
        total = sum(count for cell, count in counts.items() if cell not in excluded)
        if self.is_sparse and len(self.variables) > 1:
            axes = [dict.fromkeys(each.values()) for each in levels.values()]
            if excluded:
                raise Unsupported("SPARSE with missing values, but without MISSING,")
            if prod(map(len, axes)) > MAX_ELEMENTS:
                raise Unsupported(f"a SPARSE table of more than {MAX_ELEMENTS:,} cells")
            counts = dict.fromkeys(product(*axes), 0.0) | counts
        for cell, count in counts.items():
            yield (*cell, count, None if cell in excluded else 100 * count / total)


def freq(call: Invocation) -> None:
    source, dataset = call.formatted_data()
    by = grouping.by_groups(call, source.name, dataset)
    weights = named(dataset, call.statement("weight"))
    if len(weights) > 1 or any(each.length for each in weights):
        raise ProgramError("WEIGHT needs one numeric variable")
    weight = weights[0] if weights else None
    tables = []
    for statement in call.statements("tables", "table"):
        with at_line(statement.line):
            tables.append(_table(statement, dataset))
    call.settings.flag("noprint", "nlevels", "page", "compress")
    call.accept_order(changes_data=any(table.target for table in tables))
    call.finish()
    for table in tables:
        if table.target:
            result = grouping.output_dataset([*by.variables, *table.variables, _COUNT, _PERCENT])
            result.rows = [
                (*(rows[0][each] for each in by.variables), *row)
                for rows in by.groups
                for row in table.rows(call.session.library.formats, rows, weight)
            ]
            call.session.save(table.target, result)


def _table(statement: Statement, dataset: Dataset) -> _Table:
    """Check every table that a TABLES statement asks for, and return the last, which OUT= holds."""
    text, options = split_options(statement)
    requests = re.findall(r"(?:\([^()]*\)|\S)+", re.sub(r"\s*([*-])\s*", r"\1", text))
    tables = [
        [named(dataset, factor.strip("()")) for factor in request.split("*")]
        for request in requests
    ]
    if not tables or not all(map(all, tables)):
        raise Unsupported("a TABLES request that lacks a variable")
    variables = [factor[-1] for factor in tables[-1]]
    table = _Table(
        variables, options.dataset("out"), options.flag("missing"), options.flag("sparse")
    )
    options.flag(*_DISPLAY_OPTIONS.split())
    options.finish("TABLES")
    return table


def _weight(row: Row, weight: Variable | None) -> float:
    value = float(row[weight] or 0) if weight else 1.0
    if value < 0:
        raise Unsupported("a negative WEIGHT")
    return value
