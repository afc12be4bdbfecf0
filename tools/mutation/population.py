"""Lists every mutant of the engine, and draws a sample by seed."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tools.mutation.exclusions import names_left_out
from tools.mutation.mutant import ENGINE, Edit, Mutant, digest, read_source
from tools.mutation.python_edits import PythonEdits
from tools.mutation.sql_edits import macro_edits

_COMMANDS = {"__main__.py", "cli.py", "resolving.py"}
"""The engine's other entry points, which no adapter request reaches."""


def engine_files() -> list[str]:
    paths = (path for path in ENGINE.rglob("*") if path.suffix in (".py", ".sql"))
    return sorted(path.relative_to(ENGINE).as_posix() for path in paths)


def all_mutants() -> list[Mutant]:
    skipped, mutants = _skipped_names(), list[Mutant]()
    for file in (file for file in engine_files() if file not in _COMMANDS):
        source = read_source(file)
        edits = macro_edits(source) if file.endswith(".sql") else PythonEdits(source, skipped)
        mutants += _identified(file, source, edits)
    return mutants


def draw(mutants: Sequence[Mutant], seed: int, count: int) -> list[Mutant]:
    """Return a uniform sample. A larger count extends it, and an edit elsewhere leaves it alone."""
    return sorted(mutants, key=lambda mutant: digest(seed, mutant.id))[:count]


def _identified(file: str, source: str, edits: Iterable[Edit]) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for edit in edits:
        start, end = edit.span
        before = source[source.rfind("\n", 0, start) + 1 : start].lstrip()
        old, after = source[start:end], source[end : source.index("\n", end)]
        key = digest(file, edit.scope, before, old, after, edit.new)
        seen[key] += 1
        if edit.changes_when is None:
            change = f"{before[-30:]}[{old} => {edit.new}]{after[:30]}"
        else:
            change = f"[{old} => {not edit.changes_when}]"
        line, text = source.count("\n", 0, start) + 1, before + old + after
        yield Mutant(digest(key, seen[key]), file, line, text, " ".join(change.split()), edit)


def _skipped_names() -> set[str]:
    trees = {file: ast.parse(read_source(file)) for file in engine_files() if file.endswith(".py")}
    commands = [trees.pop(file) for file in _COMMANDS]
    return names_left_out([*trees.values()], commands)
