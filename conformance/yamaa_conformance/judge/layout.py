"""Compares files byte for byte, and checks the layout that the rules fix for each format."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import PurePath

from yamaa_conformance.datasets.canonical_csv import canonical_csv, is_plainly_canonical
from yamaa_conformance.datasets.table import Table
from yamaa_conformance.judge.differences import Difference, Kind

_LINE = re.compile(rb"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_CSV_LAYOUT = "CSV is UTF-8 without a BOM, ends each record in LF and quotes only where it must"

_SUBMISSION_RULES = {".xpt": "XPT-2", ".xml": "DEFINE-23", ".json": "JSON-13", ".ndjson": "JSON-13"}
# The fields that name a file's writer. In XPT they are the release and the system (XPT-3).
_XPT_WRITER = (slice(104, 120), slice(424, 440))
_XML_WRITER = re.compile(
    rb'(<ODM(?: [\w:]+="[^"]*")*? SourceSystem=")(?:[^"<>&\0-\37]|&(?:amp|lt|gt|quot);)+'
)
_JSON_WRITER = re.compile(rb'("sourceSystem": \{"name": ")(?:[^"\\]|\\["\\])+')
# What the rules leave open in Define-XML: where these attributes stand in their tag (DEFINE-20,
# DEFINE-29), and whether an empty where value has one tag or two (DEFINE-23).
_XML_TAG = re.compile(rb'<(?:MetaDataVersion|ItemGroupDef|CodeListItem|EnumeratedItem) [^<>]*"')
_UNPLACED = re.compile(rb' (?:def:StandardName|def:StandardVersion|def:Class|OrderNumber)="[^"]*"')


def has_fixed_bytes(name: str | None) -> bool:
    """Return whether this is a submission's file, whose every byte the rules fix."""
    return _suffix(name or "") in _SUBMISSION_RULES


def fixed_bytes(name: str, content: bytes, *, declared_writer: bool = False) -> bytes:
    """Return a submission's file with every part that an engine may choose normalised.

    That includes the name of its writer, unless the project declares it.
    """
    if _suffix(name) == ".xml":
        content = _XML_TAG.sub(_with_unplaced_last, content)
        content = content.replace(b"<CheckValue/>", b"<CheckValue></CheckValue>")
    if _suffix(name) != ".xpt":
        writer = _XML_WRITER if _suffix(name) == ".xml" else _JSON_WRITER
        return content if declared_writer else writer.sub(rb"\1any name", content, count=1)
    blanked = bytearray(content)
    for field in _XPT_WRITER:
        blanked[field] = re.sub(rb"[!-~]", b" ", content[field])
    return bytes(blanked)


def _with_unplaced_last(tag: re.Match[bytes]) -> bytes:
    return _UNPLACED.sub(b"", tag[0]) + b"".join(sorted(_UNPLACED.findall(tag[0])))


def submission_layout_differences(
    name: str, expected: bytes, actual: bytes, *, declared_writer: bool
) -> list[Difference]:
    """Return the first place at which two files of a submission differ in their fixed bytes."""
    wanted, found = (
        fixed_bytes(name, content, declared_writer=declared_writer)
        for content in (expected, actual)
    )
    if wanted == found:
        return []
    detail = f"{_SUBMISSION_RULES[_suffix(name)]} fixes every byte of this file"
    first_unequal = _first_unequal_byte if _suffix(name) == ".xpt" else first_unequal_line
    return [first_unequal(wanted, found, detail)]


def csv_layout_differences(expected: Table, actual: Table) -> list[Difference]:
    """Return the first line at which either table's CSV file departs from the canonical form."""
    if expected.csv is not None and expected.csv is actual.csv:
        return []
    for table in (actual, expected):
        if table.csv is None or (all(table.names) and is_plainly_canonical(table.csv)):
            continue
        canonical, written = canonical_csv(table), bytes(table.csv)
        if canonical != written:
            sides = (canonical, written) if table is actual else (written, canonical)
            return [first_unequal_line(*sides, _CSV_LAYOUT)]
    return []


def first_unequal_line(expected: bytes, actual: bytes, detail: str | None = None) -> Difference:
    pairs = enumerate(zip_longest(_lines(expected), _lines(actual), fillvalue=b""), start=1)
    number, lines = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    wanted, found = (line.decode(errors="backslashreplace") for line in lines)
    key = {"line": str(number)}
    return Difference(kind=Kind.BYTES, key=key, expected=wanted, actual=found, detail=detail)


def _first_unequal_byte(expected: bytes, actual: bytes, detail: str) -> Difference:
    at = next(at for at, (one, other) in enumerate(zip_longest(expected, actual)) if one != other)
    wanted, found = (content[at : at + 8].hex(" ") for content in (expected, actual))
    key = {"byte": str(at + 1)}
    return Difference(kind=Kind.BYTES, key=key, expected=wanted, actual=found, detail=detail)


def _lines(content: bytes) -> Iterator[bytes]:
    return (found[0] for found in _LINE.finditer(content))


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
