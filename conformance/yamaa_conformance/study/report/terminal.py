"""Writes the text report. It is the only format that abbreviates, and it says by how much."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os.path import commonprefix
from typing import BinaryIO

import pyarrow.compute as pc
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from yamaa_conformance.study.report import filing, sections
from yamaa_conformance.study.report.difference_tables import SIDES, WAIVER
from yamaa_conformance.study.report.evidence import RunDetails
from yamaa_conformance.study.report.notation import LEGEND, MISSING
from yamaa_conformance.study.report.section import Columns, Heading, Section
from yamaa_conformance.study.report.sections import DatasetReport
from yamaa_conformance.study.report.summary import Summary

_CHAPTERS = 3
_ROWS = {"": 20, "rows": 6, "cells": 16}  # of a table, by what it lists
_VALUE_WIDTH = 40
_FACT_WIDTH = 400
_PROSE_WIDTH = 20
_LEAD = 10  # equal characters kept before the first that differs

_Column = tuple[Heading, list[str]]


def write(summary: Summary, stream: BinaryIO) -> None:
    text = io.StringIO()
    show(Console(file=text, width=120, color_system=None), summary)
    if summary.run:
        text.writelines(f"{line}\n" for line in _evidence(summary.run))
    stream.write(text.getvalue().encode())


def _evidence(run: RunDetails) -> Iterator[str]:
    """Yield the evidence and the sign-off block. No line is cut or folded."""
    yield "\nEvidence"
    yield from (f"  {name:<9} {words}" for name, words in filing.facts(run))
    yield f"\nFiles (SHA-256)  {filing.FILES_NOTE}"
    width = max((len(file.role) for file in run.files), default=0)
    for role, name, _, digest in filing.file_rows(run):
        yield f"  {digest:<64}  {role:<{width}}  {name}"
    yield "\nSign-off"
    blanks = "  ".join(f"{heading} {'_' * 24}" for heading in filing.SIGN_OFF_HEADINGS[1:])
    yield from (f"\n  {signer}  {blanks}" for signer in filing.SIGNERS)


def show(console: Console, summary: Summary) -> None:
    console.print(Text(sections.verdict(summary), "bold green" if summary.passed else "bold red"))
    screen = _Screen(console)
    for section in sections.overview(summary):
        screen.section(section)
    chapters = sections.chapters(summary)
    several = len(chapters) > 1
    notable = [
        chapter
        for chapter in chapters
        if chapter.sections or chapter.has_remarks or not chapter.matches
    ]
    chosen = (notable or chapters)[:_CHAPTERS]
    for chapter in chosen:
        screen.chapter(chapter, several)
    if unshown := len(chapters) - len(chosen):
        console.print()
        screen.left_out(f"the details of {unshown} of {len(chapters)} datasets")
    screen.footnotes()


class _Screen:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.abbreviated = self.needs_legend = False

    def chapter(self, chapter: DatasetReport, named: bool) -> None:
        self.console.print()
        if named:
            self.console.print(Text(f"== {chapter.name} == {chapter.verdict}", "bold"))
        facts = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
        for name, words in chapter.facts:
            width = _VALUE_WIDTH if name == sections.TYPES else _FACT_WIDTH  # of every column
            facts.add_row(name, Text(self._cut(words, width)))
        self.console.print(facts)
        for section in chapter.sections:
            self.section(section, share=2 if named else 1)

    def section(self, section: Section, share: int = 1) -> None:
        self.console.print()
        self.console.print(
            Text.assemble((f"{section.title} ({section.count:,})", "bold"), f"  {section.note}")
        )
        rows = [self._shortened(section, row) for row in _sample(section, share)]
        columns = [
            (heading, texts)
            for heading, *texts in zip(section.headings, *rows, strict=True)
            if any(texts)
        ]
        self._table(columns)
        if len(rows) < section.count:
            self.left_out(f"{section.count - len(rows):,} of {section.count:,}")

    def left_out(self, what: str) -> None:
        self.abbreviated = True
        self.console.print(Text(f"  Not shown: {what}.", "dim"))

    def footnotes(self) -> None:
        notes = [LEGEND] if self.needs_legend else []
        if self.abbreviated:
            notes.append("The json, csv, xlsx and html formats give everything in full.")
        if notes:
            self.console.print(Text("\n" + "\n".join(notes), "dim"))

    def _table(self, columns: list[_Column]) -> None:
        """Print a table without folding values: drop minor columns, or else print records."""
        kept = list(columns)
        minor = [column for column in columns if column[0].minor]
        while minor and not self._fits(kept):
            kept.remove(minor.pop())
        if not self._fits(kept):
            for fields in zip(*([(h.text, t) for t in texts] for h, texts in columns), strict=True):
                self.console.print(Text(_record(fields, self.console.width)), soft_wrap=True)
        elif kept:
            self.console.print(Padding.indent(_grid(kept), 2))
            if dropped := [column[0].text for column in columns if column not in kept]:
                self.left_out(f"{' and '.join(dropped)}, because the terminal is too narrow")

    def _fits(self, columns: list[_Column]) -> bool:
        return sum(2 + _least_width(*column) for column in columns) <= self.console.width

    def _shortened(self, section: Section, row: Sequence[str]) -> list[str]:
        """Shorten a row. Expected and actual are cut so that their difference stays visible."""
        fields = list(zip(section.headings, row, strict=True))
        sides = [text for heading, text in fields if heading in SIDES]
        long = len(sides) == 2 and max(map(len, sides)) > _VALUE_WIDTH
        alike = commonprefix(sides)  # noqa: RUF071 (these are no paths)
        start = max(0, len(alike) - _LEAD) if long else 0
        self.needs_legend |= any(text.startswith(('"', MISSING)) for text in row)
        return [
            self._cut(
                text,
                _FACT_WIDTH if heading.style == "words" else _VALUE_WIDTH,
                start if heading in SIDES else 0,
            )
            for heading, text in fields
        ]

    def _cut(self, text: str, width: int, start: int = 0) -> str:
        rest = max(0, len(text) - start - width)
        self.abbreviated |= bool(start or rest)
        before, after = (f"[{count:,} more chars]" if count else "" for count in (start, rest))
        return before + text[start : start + width] + after


def _sample(section: Section, share: int) -> list[tuple[str, ...]]:
    """Return some rows of every group. A listing leaves out what is waived."""
    limit = _ROWS[section.listing] // share
    waivable = bool(section.listing) and WAIVER in section.headings
    samples = (list(islice(_rows(group(), waivable, limit), limit)) for group in section.groups)
    groups = list(islice(filter(None, samples), limit))
    turns = sorted((turn, at) for at, rows in enumerate(groups) for turn in range(len(rows)))
    return [groups[at][turn] for at, turn in sorted((at, turn) for turn, at in turns[:limit])]


def _rows(batches: Iterable[Columns], waivable: bool, limit: int) -> Iterator[tuple[str, ...]]:
    for columns in batches:
        if waivable:
            columns = [column.filter(pc.equal(columns[-1], "")) for column in columns]
        yield from zip(*(column[:limit].to_pylist() for column in columns), strict=True)


def _least_width(heading: Heading, texts: list[str]) -> int:
    width = max(map(cell_len, [heading.text, *texts]))
    return min(width, _PROSE_WIDTH) if heading.style == "words" else width


def _grid(columns: list[_Column]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="underline")
    for heading, texts in columns:
        table.add_column(
            Text(heading.text),
            justify="right" if heading.style == "number" else "left",
            no_wrap=heading.style != "words" or _least_width(heading, texts) < _PROSE_WIDTH,
            overflow="fold",
        )
    for row in zip(*(texts for _, texts in columns), strict=True):
        table.add_row(*map(Text, row))
    return table


def _record(fields: Iterable[tuple[str, str]], width: int) -> str:
    first, *others = (f"{name}: {text}" for name, text in fields if text)
    lines = [f"  - {first}"]
    for field in others:
        if cell_len(f"{lines[-1]}  {field}") <= width:
            lines[-1] += f"  {field}"
        else:
            lines.append(f"    {field}")
    return "\n".join(lines)
