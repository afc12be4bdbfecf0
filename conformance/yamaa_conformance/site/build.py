"""Generates every file of the site."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from yamaa_conformance.catalogue.conditions import read_condition_reference
from yamaa_conformance.catalogue.reviews import standing
from yamaa_conformance.catalogue.rules import has_rule_index, read_rule_index
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report.html.failures import Evidence
from yamaa_conformance.report.html.matrix import expected_conditions, matrix_page
from yamaa_conformance.site.case_page import case_page
from yamaa_conformance.site.case_rows import current_rows
from yamaa_conformance.site.reference import reference_pages
from yamaa_conformance.study.mapping.descriptions import describe_specs, specs_of
from yamaa_conformance.support.templating import render

_ASSETS = ("site.css", "site.js", "review.js")


def site_files(
    catalogue: Catalogue,
    record: RunRecord | None,
    evidence: Evidence,
    history: dict[str, RunRecord],
    repository: str | None,
) -> Iterator[tuple[str, str]]:
    """Yield the name and the text of each file, one at a time."""
    cases = catalogue.select(Selection())
    index = read_rule_index(catalogue.root)
    reference = read_condition_reference()
    rows = current_rows(cases, record)
    standings = {case.id: standing(case) for case in cases}
    root = _repository_root(catalogue)

    descriptions = describe_specs(
        [spec for case in cases for spec in specs_of(case)],
        sql=True,
        rejected=[spec for case in cases if case.rejection for spec in case.job.specs],
    )
    terms = {}
    for case, row in zip(cases, rows, strict=True):
        described = {spec: next(descriptions) for spec in case.job.specs}
        operations = {name for each in described.values() for name in each.operations}
        terms[case.id] = {*operations, *expected_conditions(case)}
        folder = quote(case.folder.relative_to(root).as_posix())
        page = case_page(
            standings[case.id],
            row,
            described,
            record=record,
            evidence=evidence,
            index=index,
            reference=reference,
            repository=repository,
            edit_folder=repository and f"{repository}/edit/main/{folder}",
        )
        yield row.page, page

    cites_rules = has_rule_index(catalogue.root) or any(row.case.rules for row in rows)
    page = matrix_page(
        rows,
        record,
        lambda entry: standings[entry.id].case,
        evidence,
        index if cites_rules else None,
        terms=terms,
        history=history,
        lifecycles={name: each.lifecycle for name, each in standings.items()},
    )
    yield "index.html", page
    yield from reference_pages(cases, rows, index, reference)
    yield from ((name, render(f"site/{name}")) for name in _ASSETS)
    yield ".nojekyll", ""  # or GitHub Pages would drop names that start with an underscore


def _repository_root(catalogue: Catalogue) -> Path:
    """Return the checkout that holds the cases or, outside a checkout, their folder's parent."""
    folders = () if catalogue.is_bundled else (catalogue.root, *catalogue.root.parents)
    return next((each for each in folders if (each / ".git").exists()), catalogue.root.parent)
