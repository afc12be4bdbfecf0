"""Shows a case's files as plain text, with a note on whatever the text does not show."""

import os
import textwrap
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.formats import TABLE_SUFFIXES, is_csv, read_table
from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.table import Unreadable
from yamaa_conformance.support.wording import printable

_MAX_TABLE_BYTES = 4 * 2**20  # a larger binary table is not decoded


@dataclass(frozen=True)
class Listing:
    content: bytes
    lines: list[str]
    """The file's lines, with control characters escaped."""
    notes: list[str]

    @property
    def is_exact(self) -> bool:
        """Whether saving the lines, each with a line feed, gives the file back."""
        return "".join(f"{line}\n" for line in self.lines).encode() == self.content

    @property
    def base64(self) -> list[str]:
        return textwrap.wrap(b64encode(self.content).decode(), 100)


def relative_name(case: Case, path: Path) -> str:
    """Return the path relative to the case's folder, with `/` between folders."""
    return Path(os.path.relpath(path, case.folder)).as_posix()


def given_files(case: Case) -> dict[str, Path]:
    """Return the files that an engine is given, by relative path: the entry, specs, then data."""
    data = case.data
    paths = sorted(case.materials, key=lambda path: (path != case.entry, path in data))
    return {relative_name(case, path): path for path in paths}


def list_file(name: str, content: bytes, limit: int) -> Listing:
    """Return at most `limit` bytes of the file as text. A binary table is shown as CSV."""
    text, notes = content, []
    if b"\0" in content[:limit] and not is_csv(name):
        text = _as_csv(name, content)
        notes.append(f"binary, {len(content):,} bytes" + (", shown as CSV" if text else ""))
    elif not content:
        notes.append("empty")
    elif not content.endswith(b"\n"):
        notes.append("no line feed at its end")
    if len(text) > limit:
        whole_lines = text[: text.rfind(b"\n", 0, limit) + 1]
        start = whole_lines or text[:limit]
        notes.append(f"cut to the first {len(start):,} of {len(text):,} bytes")
        text = start
    lines = list(_visible_lines(text))
    if "\n".join(lines).encode() != text.removesuffix(b"\n"):
        notes.append(r"invisible characters and stray bytes are written as escapes, such as \r")
    return Listing(content, lines, notes)


def _visible_lines(text: bytes) -> Iterator[str]:
    if not text:
        return
    for line in text.decode(errors="backslashreplace").removesuffix("\n").split("\n"):
        yield line if line.isprintable() else "\t".join(map(printable, line.split("\t")))


def _as_csv(name: str, content: bytes) -> bytes:
    if name.lower().endswith(TABLE_SUFFIXES) and len(content) <= _MAX_TABLE_BYTES:
        with suppress(Unreadable):
            return canonical_csv(
                read_table(name, memoryview(content), ReadOptions(as_written=True))
            )
    return b""
