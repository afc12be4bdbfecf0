"""The table of operations by contexts: which cells the cases cover, and which are forbidden."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.rules import Cell, Context
from yamaa_conformance.curation.dataflow import cells_of

_HEADINGS = {Context.COLUMN: "col", Context.TEMPLATE: "templ", Context.INTERMEDIATE: "inter"}
_LEGEND = "Cases for each operation in each context (- is forbidden by a rule):"


@dataclass(frozen=True)
class ContextTable:
    cases: dict[Cell, int]
    """For each cell, how many cases cover it."""
    forbidden: Mapping[Cell, str]
    """The reason why no valid spec has a cell."""

    def lines(self) -> Iterator[str]:
        operations = dict.fromkeys(cell.operation for cell in self.cases)
        headings = {context: _HEADINGS.get(context, context.value) for context in Context}
        yield _LEGEND
        yield " ".join([*headings.values(), "operation"])
        for operation in operations:
            marks = (self._mark(Cell(operation, c)).rjust(len(headings[c])) for c in Context)
            yield " ".join([*marks, operation])

    def _mark(self, cell: Cell) -> str:
        return "-" if cell in self.forbidden and not self.cases[cell] else str(self.cases[cell])


def context_table(
    cases: Iterable[Case], operations: Collection[str], forbidden: Mapping[Cell, str]
) -> ContextTable:
    counts = Counter(cell for case in cases for cell in _covered_by(case, operations))
    cells = (Cell(*pair) for pair in product(sorted(operations), Context))
    return ContextTable({cell: counts[cell] for cell in cells}, forbidden)


def _covered_by(case: Case, operations: Collection[str]) -> set[Cell]:
    """Return the cells of the specs whose datasets a required case derives and compares."""
    if case.rejection or case.description.informative:
        return set()
    compared = {path for path in case.writes if path.name in case.expected}
    specs = (spec for spec, outline in case.job.specs.items() if outline.output in compared)
    return {cell for spec in specs for cell in cells_of(spec, operations)}
