"""A mutant: one small change to one file of the engine."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import yamaa_adapters

ENGINE = Path(yamaa_adapters.__file__).with_name("duckdb")

Span = tuple[int, int]


@dataclass(frozen=True)
class Edit:
    span: Span
    new: str
    scope: str
    """The name of the function, class or macro that holds it."""
    probe: Span | None = None
    """The Python expression whose evaluation reaches it. None if that is not done for each case."""
    changes_when: bool | None = None
    """The truth value that this expression must have for the edit to change anything."""


@dataclass(frozen=True)
class Mutant:
    id: str
    """A digest of the file's name, the scope, the lines' text and the change."""
    file: str
    line: int
    text: str
    """The lines that it changes."""
    change: str
    edit: Edit

    def __str__(self) -> str:
        return f"{self.id} {self.file}:{self.line} {self.change}"

    def mutated_source(self) -> str:
        source, (start, end) = read_source(self.file), self.edit.span
        return source[:start] + self.edit.new + source[end:]


def read_source(file: str) -> str:
    return (ENGINE / file).read_text("utf-8")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]
