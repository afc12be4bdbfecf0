"""Writes one self-contained page. Long tables fold, so that it opens quickly."""

from collections.abc import Iterator
from typing import BinaryIO

import pyarrow
from markupsafe import escape

from yamaa_conformance.datasets.arrays import joined, map_where, matching
from yamaa_conformance.datasets.canonical_csv import concatenated
from yamaa_conformance.study.report import filing, sections
from yamaa_conformance.study.report.notation import LEGEND, MISSING
from yamaa_conformance.study.report.section import Section
from yamaa_conformance.study.report.summary import Summary
from yamaa_conformance.support.templating import render

_PAGE_ROWS = 1000
_SLOT = "<!-- rows -->"  # cannot occur in escaped text


def write(summary: Summary, stream: BinaryIO) -> None:
    """Render the template, and stream the rows into its slots."""
    overview = sections.overview(summary)
    chapters = sections.chapters(summary)
    page = render(
        "comparison.html",
        summary=summary,
        verdict=sections.verdict(summary),
        overview=overview,
        chapters=chapters,
        filing=filing,
        legend=LEGEND,
        page_rows=_PAGE_ROWS,
    )
    tables = [*overview, *(section for chapter in chapters for section in chapter.sections)]
    opening, *rest = page.split(_SLOT)
    stream.write(opening.encode())
    for rows, markup in zip((p for table in tables for p in _pages(table)), rest, strict=True):
        stream.write(concatenated(rows))
        stream.write(markup.encode())


def _pages(section: Section) -> Iterator[pyarrow.Array]:
    waiting: list[pyarrow.Array] = []
    for columns in section.batches():
        rows = pyarrow.concat_arrays([*waiting, joined("<tr>", *map(_cells, columns), "\n")])
        while len(rows) >= _PAGE_ROWS:
            yield rows[:_PAGE_ROWS]
            rows = rows[_PAGE_ROWS:]
        waiting = [rows] if len(rows) else []
    yield from waiting


def _cells(texts: pyarrow.Array) -> pyarrow.Array:
    """Return HTML cells without their optional end tags, which keeps a large page smaller."""
    return joined("<td>", map_where(texts, matching(texts, r'[&<>]|^"|^\(missing\)$'), _marked))


def _marked(text: str) -> str:
    is_notation = text == MISSING or text.startswith('"')
    return f"<mark>{escape(text)}</mark>" if is_notation else str(escape(text))
