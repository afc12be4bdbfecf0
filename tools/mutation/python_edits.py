"""Finds the edits of a Python module, from its syntax tree."""

import ast
import re
from collections.abc import Iterator, Set
from itertools import accumulate, pairwise

from tools.mutation.exclusions import children, names_left_out
from tools.mutation.mutant import Edit, Span
from tools.mutation.sql_edits import word_changes

_FLIPPED = {
    **{"==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">"},
    **{"is not": "is", "is": "is not", "not in": "in", "in": "not in"},
}
_COMPARISON = re.compile("|".join(sorted(_FLIPPED, key=len, reverse=True)))


class PythonEdits:
    def __init__(self, source: str, skipped_names: Set[str]) -> None:
        self._source, self._skipped = source, skipped_names
        self._lines = source.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]

    def __iter__(self) -> Iterator[Edit]:
        return self._below(ast.parse(self._source), "", self._skipped, per_case=False)

    def _below(
        self, node: ast.AST, scope: str, skipped: Set[str], per_case: bool
    ) -> Iterator[Edit]:
        if isinstance(node, ast.FunctionDef):
            skipped = skipped | names_left_out([node])
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            scope = f"{scope}.{node.name}".lstrip(".")
        for span, new, probed, changes_when in self._changes(node):
            yield Edit(span, new, scope, self._span(probed) if per_case else None, changes_when)
        for child in children(node, skipped):
            yield from self._below(child, scope, skipped, _runs_per_case(child, node, per_case))

    def _changes(self, node: ast.AST) -> Iterator[tuple[Span, str, ast.expr, bool | None]]:
        for condition, forced in _forced_conditions(node):
            start, end = span = self._span(condition)
            # The condition is still evaluated, since it may bind a name.
            new = f"(({self._source[start:end]}) {'or True' if forced else 'and False'})"
            yield span, new, condition, not forced
        match node:
            case ast.Compare():
                for left, right in pairwise([node.left, *node.comparators]):
                    gap = self._span(left)[1], self._span(right)[0]
                    if operator := _COMPARISON.search(self._source, *gap):
                        yield operator.span(), _FLIPPED[operator[0]], node, None
            case ast.Constant(value=bool(value)):
                yield self._span(node), str(not value), node, None
            case ast.Constant(value=int(value) | float(value)) if value + 1 != value:
                yield self._span(node), str(value + 1), node, None
            case ast.Constant(value=str()) | ast.JoinedStr():
                for part in getattr(node, "values", [node]):
                    if isinstance(part, ast.Constant):
                        for span, new in word_changes(self._source, self._span(part)):
                            yield span, new, node, None

    def _span(self, node: ast.expr) -> Span:
        assert node.end_lineno is not None
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, line: int, byte: int | None) -> int:
        return self._starts[line - 1] + len(self._lines[line - 1].encode()[:byte].decode())


def _forced_conditions(node: ast.AST) -> list[tuple[ast.expr, bool]]:
    """Return each condition of the node, with a truth value that it can be forced to."""
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return []
        case ast.If() | ast.IfExp():
            return [(node.test, True), (node.test, False)]
        case ast.comprehension():
            return [(test, True) for test in node.ifs]
        case ast.BoolOp():
            literal = ast.Constant | ast.List | ast.Dict | ast.Tuple
            neutral = isinstance(node.op, ast.And)
            return [(value, neutral) for value in node.values if not isinstance(value, literal)]
    return []


def _runs_per_case(child: ast.AST, parent: ast.AST, parent_does: bool) -> bool:
    """Return whether a probe there shows each case that depends on the child."""
    if isinstance(parent, ast.FunctionDef) and child in parent.body:
        return not any("cache" in ast.unparse(each) for each in parent.decorator_list)
    if isinstance(parent, ast.Lambda) and child is parent.body:
        return True
    return parent_does and not isinstance(child, ast.pattern)
