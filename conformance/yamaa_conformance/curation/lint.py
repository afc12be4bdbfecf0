"""Finds mistakes in cases that no engine would point out."""

import json
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Description
from yamaa_conformance.catalogue.layout import EXPECTED, SOLUTIONS
from yamaa_conformance.catalogue.loading import load_case
from yamaa_conformance.catalogue.outline import Outline
from yamaa_conformance.catalogue.release_notes import (
    Condition,
    has_release_notes,
    read_release_notes,
)
from yamaa_conformance.catalogue.reviews import Standing, standing
from yamaa_conformance.catalogue.rules import RuleIndex, has_rule_index, read_rule_index
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.curation.cdisc_lint import cdisc_faults
from yamaa_conformance.curation.notes_lint import lint_entries, unexplained_ends
from yamaa_conformance.curation.vocabulary import Vocabulary
from yamaa_conformance.datasets.canonical_csv import csv_record
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import RELEASES

CASE_ID = re.compile(r"([a-z0-9]+(-[a-z0-9]+)*/)*[a-z0-9]+(-[a-z0-9]+)*")
_PROGRAMS = {"result.R", "result.py", "result.sas"}


def lint(catalogue: Catalogue, ids: Sequence[str], vocabulary: Vocabulary) -> Iterator[str]:
    """Yield the mistakes in these cases. Given all cases, check the rules and notes too."""
    index, notes = read_rule_index(catalogue.root), read_release_notes(catalogue.root)
    cards = {release: index.at(release).cards for release in RELEASES}
    conditions = {release: vocabulary.conditions_at(release, notes) for release in RELEASES}
    # A folder with a rule index is a catalogue for others to read; a user's study need not be.
    published = has_rule_index(catalogue.root)
    descriptions: dict[str, Description | None] = dict.fromkeys(catalogue.folders)
    has_notes = has_release_notes(catalogue.root)

    first_with: dict[tuple[str, str, str], str] = {}
    others = sorted(catalogue.folders.keys() - set(ids))
    for other in others:  # a selected case may repeat one
        with suppress(CannotRun):
            for key in _unique_traits(load_case(other, catalogue.folders[other])):
                first_with.setdefault(key, other)
    for case_id in ids:
        try:
            case = load_case(case_id, catalogue.folders[case_id])
            reviewed = standing(case)
        except CannotRun as error:
            yield f"{case_id}: {error}"
            continue
        descriptions[case_id] = case.description
        findings = [*_unknown_rules(case, index, cards), *_unknown_conditions(case, conditions)]
        findings += [*_range(case), *_files(case), *_tables(case), *_lifecycle(reviewed)]
        if published:
            findings += [*_house_style(case), *_study_datasets(case)]
        if has_notes:
            findings += unexplained_ends(case, notes)
        firsts = {(key[0], first_with.setdefault(key, case_id)) for key in _unique_traits(case)}
        for trait, first in sorted(firsts):
            if first != case_id:
                findings.append(f"is a duplicate: it has the same {trait} as {first}")
        yield from (f"{case_id}: {finding}." for finding in findings)
    if published and not others:
        unstated = (rule for rule, card in index.cards.items() if not card.statement)
        yield from (f"{rule}: has no `statement` in the rules/ folder." for rule in unstated)
    if has_notes and not others:
        yield from lint_entries(notes, descriptions)


def _range(case: Case) -> Iterator[str]:
    if not any(map(case.description.holds_for, RELEASES)):
        yield f"holds for none of the releases {', '.join(RELEASES)}, so it never runs"


def _unknown_rules(
    case: Case, index: RuleIndex, cards: Mapping[str, Container[str]]
) -> Iterator[str]:
    for rule in case.description.rules:
        if rule not in index.cards:
            yield f"cites the unknown rule {rule}; the index is in the catalogue's rules/ folder"
        elif lacking := _lacking(case, rule, cards):
            yield f"holds for {lacking}, but cites {rule}, which came in {index.cards[rule].since}"


def _unknown_conditions(
    case: Case, conditions: Mapping[str, Mapping[str, Condition]]
) -> Iterator[str]:
    for rejection in case.rejection.accepted if case.rejection else []:
        name, phase = rejection.condition, rejection.phase
        if lacking := _lacking(case, name, conditions):
            yield f"expects the condition {name}, which is unknown to yamaa {lacking}"
            continue
        phases = next((known[name].phases for known in conditions.values() if name in known), ())
        if phase not in phases:
            yield f"expects {name} in phase {phase}, but its phases are {', '.join(phases)}"


def _lacking(case: Case, name: str, names: Mapping[str, Container[str]]) -> str | None:
    """Return a release that the case holds for and that lacks this rule or condition.

    A case that states no range needs the name in one release only.
    """
    lacking = [r for r in RELEASES if case.description.holds_for(r) and name not in names[r]]
    if lacking and (case.description.releases or len(lacking) == len(RELEASES)):
        return lacking[0]
    return None


def _files(case: Case) -> Iterator[str]:
    written = [path.name for path in case.writes]
    if case.rejection is None:
        for name in written:
            if name not in case.expected:
                yield f"is missing {EXPECTED}/{name}, which the spec writes"
        # The spec may prune an input unread, so one is missing only if the spec refers to it.
        for name, path in (each for outline in case.outlines for each in outline.inputs.items()):
            if not path.exists() and path not in case.writes and not _mentions_once(case, name):
                yield f"is missing {_relative_path(case, path)}, which the spec reads"
    written += [path.name for path in case.job.optional]
    for name in case.expected:
        if written and name not in written:
            yield f"has the stray file {EXPECTED}/{name}, which the spec does not write"
    for path in sorted(case.folder.glob(f"{SOLUTIONS}/*")):
        if path.is_file() and path.name not in _PROGRAMS:
            yield f"has the stray file {_relative_path(case, path)}; programs are named result.*"
    mentions = f"{case.entry.name} README.md {_spec_text(case)} {case.description.explanation}"
    for path in case.materials:
        name = _relative_path(case, path)
        is_function_code = case.project and name.lower().startswith(("python/", "r/"))
        if path.name not in mentions and not is_function_code:
            yield f"has the stray file {name}; no spec or explanation names it"


def _tables(case: Case) -> Iterator[str]:
    for name, table in case.tables.items():
        outline = case.job.outline_of(name) or Outline()
        if outline.missing_text and any(column.cells.null_count for column in table.columns):
            yield (
                f"has an empty field in {EXPECTED}/{name}, but the spec writes a missing value "
                f"as {outline.missing_text!r}"
            )
        if outline.columns and table.names != outline.columns:
            yield (
                f"has the header {csv_record(table.names)} in {EXPECTED}/{name}, "
                f"but the spec's columns are {csv_record(outline.columns)}"
            )


def _lifecycle(reviewed: Standing) -> Iterator[str]:
    about = reviewed.case.description
    if "lifecycle" in about.model_fields_set and about.lifecycle != reviewed.lifecycle:
        yield (
            f"says `lifecycle: {about.lifecycle}`, which its reviews do not support "
            f"({reviewed.grounds}); write `lifecycle: {reviewed.lifecycle}`"
        )


def _house_style(case: Case) -> Iterator[str]:
    about = case.description
    for key in ("title", "rules", "releases", "expected_from"):
        if not getattr(about, key):
            yield f"has no `{key}` in its case.yaml"
    if not (about.explanation or about.task):
        yield "has neither `explanation` nor `task` in its case.yaml"
    # A submission file may be an engine's, because independent readers check each one.
    if about.expected_from == "engine" and not about.informative and about.profile != "submission":
        yield "takes its expected result from an engine, so it must be `informative`"
    if not CASE_ID.fullmatch(case.id):
        yield "must be named in lower-case words joined by hyphens"
    if case.folder.name.startswith("rejects-") != (case.rejection is not None):
        yield "must be named rejects-... if, and only if, it expects a rejection"
    locks = [path.read_bytes() for path in case.materials if path.suffix == ".lock"]
    if any(b'"yamaa"' in lock for lock in locks) and not about.locked_version:
        yield "pins yamaa in a lock, so it needs `locked_version` to hold for other versions"
    for name, content in case.expected.items():
        if (case.folder / EXPECTED / name).read_bytes() != content:
            yield f"must hold {EXPECTED}/{name} in canonical bytes (no BOM, CRLF or extra quotes)"


def _study_datasets(case: Case) -> Iterator[str]:
    if not case.description.task or case.description.expected_from == "published":
        return  # a published table keeps its columns
    for name, table in case.tables.items():
        if outline := case.outline_of(name):
            yield from (f"{EXPECTED}/{name} has {each}" for each in cdisc_faults(table, outline))


def _unique_traits(case: Case) -> Iterator[tuple[str, str, str]]:
    """Yield the name, value and release of each trait that no two cases of a release may share."""
    files = {_relative_path(case, path): _without_comments(path) for path in case.materials}
    materials = json.dumps([case.entry.name, str(case.project), files])
    for release in filter(case.description.holds_for, RELEASES):
        yield "spec and input", materials, release
        if case.description.title:
            yield "title", case.description.title, release


def _without_comments(path: Path) -> str:
    """Return a file's text. A YAML file loses its comment lines and blank lines."""
    text = path.read_bytes().decode("latin-1")
    return re.sub(r"(?m)^\s*(#[ -~]*)?\n", "", text) if path.suffix == ".yaml" else text


def _spec_text(case: Case) -> str:
    specs = (path for path in case.materials if path.suffix in (".yaml", ".yml"))
    return "\n".join(path.read_bytes().decode("latin-1") for path in specs)


def _mentions_once(case: Case, name: str) -> bool:
    return len(re.findall(rf"\b{re.escape(name)}\b", _spec_text(case))) == 1


def _relative_path(case: Case, path: Path) -> str:
    return path.relative_to(case.folder).as_posix() if case.folder in path.parents else str(path)
