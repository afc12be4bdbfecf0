"""Rewrites the manual's index of findings from the known failures: `python -m tools.findings`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from yamaa_conformance.catalogue.description import Description
from yamaa_conformance.catalogue.layout import DESCRIPTION
from yamaa_conformance.catalogue.release_notes import Kind, read_release_notes
from yamaa_conformance.releases import RELEASES, release_of, releases_in
from yamaa_conformance.runner.known_failures import KnownFailures, Severity
from yamaa_conformance.support.documents import read_document
from yamaa_conformance.support.wording import plural

_ROOT = Path(__file__).parent.parent
PAGE = _ROOT / "docs/release-notes/findings.md"
LISTS = _ROOT / "adapters/yamaa_adapters/known_failures"
_CASES = _ROOT / "cases"
_INDEX = re.compile(r"(?<=<!-- index: python -m tools.findings -->\n).*(?=<!-- end -->)", re.DOTALL)

_HEADINGS: dict[Severity | None, str] = {
    Severity.WRONG_VALUE: "Wrong values",
    Severity.DATA_LOSS: "Data loss",
    Severity.INVALID_SPEC_ACCEPTED: "Invalid specs and inputs that are accepted",
    Severity.CRASH: "Crashes",
    Severity.VALID_SPEC_REFUSED: "Valid specs that are refused",
    Severity.WRONG_REASON: "Refused for the wrong reason",
    Severity.LIMIT: "Limits",
    Severity.UNDECIDED: "Undecided, where the engines differ",
    None: "Not yet classified",
}


@dataclass(frozen=True)
class _Row:
    id: str
    severity: Severity | None
    summary: str
    cases: Sequence[str]
    seen_on: str


def updated_page(lists: Path = LISTS) -> str:
    """Return the page with its index made from the known-failure files in a folder."""
    files = [read_document(path, KnownFailures) for path in sorted(lists.glob("*.yaml"))]
    rows = sorted((row for known in files for row in _rows(known)), key=lambda row: row.id)
    index = "\n".join(_index(rows))
    page, replaced = _INDEX.subn(lambda _: f"{index}\n\n", PAGE.read_text("utf-8"))
    if not replaced:
        raise SystemExit(f"{PAGE} has lost the comments around its index. Restore them.")
    return page


def _rows(known: KnownFailures) -> Iterator[_Row]:
    seen_on = release_of(known.version)
    for name, finding in (known.findings or {}).items():
        cases = sorted(failure.case for failure in known.failures if failure.finding == name)
        yield _Row(name, finding.severity, finding.summary, cases, seen_on)
    for failure in known.failures:
        if not failure.finding:
            yield _Row("", None, failure.reason, [failure.case], seen_on)


def _index(rows: Sequence[_Row]) -> Iterator[str]:
    fixes = _fixes()
    for severity, heading in _HEADINGS.items():
        if section := [row for row in rows if row.severity is severity]:
            cases = plural(sum(len(row.cases) for row in section), "case")
            yield f"\n## {heading}\n\n{plural(len(section), 'finding')}, in {cases}.\n"
            yield "| Id | Releases | What happens | Cases |\n| --- | --- | --- | --- |"
            yield from (_line(row, fixes) for row in section)


def _line(row: _Row, fixes: dict[str, str]) -> str:
    cells = [
        f'<a id="{row.id}"></a>`{row.id}`' if row.id else "",
        _releases(row, fixes),
        row.summary.strip().replace("|", r"\|"),
        ", ".join(f"[{case}](../../cases/{case})" for case in row.cases),
    ]
    return f"| {' | '.join(cells)} |"


def _fixes() -> dict[str, str]:
    """Return, by case, the first release whose notes list the case under a fix."""
    return {
        case: release
        for release, notes in reversed(read_release_notes(_CASES).items())
        for entry in notes.entries
        if entry.kind is Kind.FIX
        for case in entry.cases
    }


def _releases(row: _Row, fixes: dict[str, str]) -> str:
    """Name the releases in which one of the finding's cases holds and is not fixed, and the end."""
    affected = [
        release
        for release in RELEASES[RELEASES.index(row.seen_on) :]
        if any(_is_affected(case, release, fixes.get(case)) for case in row.cases)
    ]
    if not affected:
        return "withdrawn"
    first, last = affected[0], affected[-1]
    span = first if first == last else f"{first} to {last}"
    if last == RELEASES[-1]:
        return span
    following = RELEASES[RELEASES.index(last) + 1]
    is_fixed = following in map(fixes.get, row.cases)
    return f"{span}; {'fixed in' if is_fixed else 'no case from'} {following}"


def _is_affected(case: str, release: str, fixed_in: str | None) -> bool:
    holds = releases_in(read_document(_CASES / case / DESCRIPTION, Description).releases)
    return release in holds and not (fixed_in and release in releases_in(f">={fixed_in}"))


if __name__ == "__main__":
    PAGE.write_text(updated_page(), "utf-8")
