"""Decides which Python code is left out of the mutants, because no verdict can depend on it."""

import ast
from collections.abc import Iterator, Sequence, Set

_MESSAGE_ARGUMENTS = {
    "Rejected": slice(1, 3),
    "Fault": slice(1, None),
    "Refusal": slice(1, None),
    "RowFailure": slice(1, None),
    "fail": slice(3, None),
    **dict.fromkeys(["reject", "fault", "give_up", "ensure", "_require"], slice(1, None)),
    **dict.fromkeys(["Unsupported", "Invalid", "_Invalid", "InvalidPattern"], slice(None)),
    **dict.fromkeys(["PatternTooLarge", "BadSyntax", "TooLarge"], slice(None)),
}
_MESSAGES = {"message", "advice"}
_KEYWORDS = {*_MESSAGES, "frozen", "strict"}


def children(node: ast.AST, skipped: Set[str]) -> list[ast.AST]:
    """Return the children of a node, less docstrings, messages, asserts and skipped definitions."""
    found = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            messages = node.args[_MESSAGE_ARGUMENTS.get(name, slice(0))]
            found = [child for child in found if child not in messages]
        case ast.JoinedStr():
            return [part.value for part in node.values if isinstance(part, ast.FormattedValue)]
    return [child for child in found if not _is_left_out(child, skipped)]


def names_left_out(trees: Sequence[ast.AST], commands: Sequence[ast.AST] = ()) -> set[str]:
    """Return the names that are read, but only by the commands or by code that is left out."""
    read = {_name_read(node) for tree in [*trees, *commands] for node in ast.walk(tree)}
    skipped = set(_MESSAGES)
    while more := read - skipped - {name for tree in trees for name in _reads(tree, skipped)}:
        skipped |= more
    return skipped


def _is_left_out(node: ast.AST, skipped: Set[str]) -> bool:
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AugAssign(target=ast.Name(id=name)):
            return name in skipped
        case ast.FunctionDef():
            return node.name in skipped
        case ast.keyword():
            return node.arg in _KEYWORDS
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return True
    return False


def _reads(tree: ast.AST, skipped: Set[str]) -> Iterator[str]:
    pending = [tree]
    while pending:
        yield _name_read(node := pending.pop())
        pending += children(node, skipped)


def _name_read(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name, ctx=ast.Load()) | ast.Attribute(attr=name):
            return name
    return ""
