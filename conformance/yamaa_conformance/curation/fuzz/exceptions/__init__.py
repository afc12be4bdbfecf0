"""Recognises the known disagreements: known faults of yamaa, and behaviour that no rule decides.

Each exception is a test of a shrunk example, which holds only what the disagreement needs.
Reports show the function's name, with hyphens, and its docstring as the reason. An exception
holds for the releases of the case that documents it, up to one whose notes list that case as fixed.
"""

from dataclasses import replace
from functools import cache

from yamaa_conformance.catalogue.description import Description
from yamaa_conformance.catalogue.layout import DESCRIPTION
from yamaa_conformance.catalogue.release_notes import Kind, read_release_notes
from yamaa_conformance.catalogue.selection import BUNDLED
from yamaa_conformance.curation.fuzz.exceptions import (  # noqa: F401  (they fill the list)
    expressions,
    lookups,
    operands,
    projects,
    reports,
    rows,
)
from yamaa_conformance.curation.fuzz.exceptions.registry import EXCEPTIONS, NamedException
from yamaa_conformance.curation.fuzz.properties.trial import PropertyTrial
from yamaa_conformance.curation.fuzz.trial import Trial
from yamaa_conformance.releases import releases_in
from yamaa_conformance.support.documents import read_document

__all__ = ["EXCEPTIONS", "NamedException", "exception_for", "exceptions_at"]


def exception_for(shrunk: Trial) -> NamedException | None:
    """Return the exception that applies to the example, or to either form of it."""
    forms = shrunk.forms if isinstance(shrunk, PropertyTrial) else [shrunk.example]
    views = [replace(shrunk, example=form) for form in forms]
    known = exceptions_at(shrunk.release)
    return next((each for each in known if any(map(each.applies, views))), None)


@cache
def exceptions_at(release: str) -> list[NamedException]:
    fixed = {
        case
        for version, notes in read_release_notes().items()
        if version in releases_in(f"<={release}")
        for entry in notes.entries
        if entry.kind is Kind.FIX
        for case in entry.cases
    }
    return [
        each
        for each in EXCEPTIONS
        if each.case not in fixed
        and read_document(BUNDLED / each.case / DESCRIPTION, Description).holds_for(release)
    ]
