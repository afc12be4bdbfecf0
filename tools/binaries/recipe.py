"""Defines what the recipes for all kinds of file share."""

from abc import abstractmethod
from typing import Annotated

from pydantic import BeforeValidator, Field

from yamaa_conformance.support.documents import Document

Cell = Annotated[str | None, BeforeValidator(lambda text: None if text == "null" else text)]
# One character is one byte, so that YAML's "\xFC" is the byte FC.
Bytes = Annotated[bytes, BeforeValidator(lambda text: str(text).encode("latin-1"))]


class Cut(Document):
    cut: int = Field(gt=0)

    def apply(self, content: bytes) -> bytes:
        return content[: -self.cut]


class Replace(Document):
    replace: Bytes
    by: Bytes

    def apply(self, content: bytes) -> bytes:
        if (count := content.count(self.replace)) != 1:
            raise ValueError(f"{self.replace!r} occurs {count} times, and must occur once")
        return content.replace(self.replace, self.by)


class Put(Document):
    put: Bytes
    at: int = Field(ge=0)

    def apply(self, content: bytes) -> bytes:
        return content[: self.at] + self.put + content[self.at + len(self.put) :]


class Recipe(Document):
    edits: tuple[Cut | Replace | Put, ...] = ()
    """Changes to the written bytes, to damage the file or to add what the writer cannot."""

    def build(self) -> bytes:
        content = self.write()
        for edit in self.edits:
            content = edit.apply(content)
        return content

    def describes(self, content: bytes) -> bool:
        return self.comparable(content) == self.comparable(self.build())

    @abstractmethod
    def write(self) -> bytes: ...

    def comparable(self, content: bytes) -> object:
        """Return the part to compare, since the bytes that a library writes vary by release."""
        return content


class Tabular(Recipe):
    rows: tuple[tuple[Cell, ...], ...] = ()

    def cells_by_column(self, width: int) -> list[list[str | None]]:
        for number, row in enumerate(self.rows, 1):
            if len(row) != width:
                raise ValueError(f"row {number} has {len(row)} values for {width} columns")
        return [[row[position] for row in self.rows] for position in range(width)]
