"""Creates a new case that already passes, for a contributor to edit."""

from pathlib import Path

from yamaa_conformance.catalogue.layout import DESCRIPTION, SPEC
from yamaa_conformance.curation.lint import CASE_ID
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.support.folders import atomic_path, write_files

_DESCRIPTION = """\
format: 1
title: "{title}"
rules: [{rule}]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  {explanation}
"""
_SPEC = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]

input:
  DM: {path: input/dm.csv, types: {AGE: int}}

output:
  path: adsl.csv
  columns: [USUBJID, AGE]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
"""
_TABLE = "USUBJID,AGE\n01-101,63\n01-102,{age}\n"


def create_case(catalogue: Path, case_id: str) -> Path:
    if not CASE_ID.fullmatch(case_id):
        raise CannotRun(f"{case_id!r} is not a case id. Write one like text/pads-on-the-left.")
    folder = catalogue / case_id
    if folder.exists():
        raise CannotRun(f"{folder} exists already, and an id is never reused. Choose another.")
    for area in (catalogue / parent for parent in Path(case_id).parents):
        if (area / DESCRIPTION).exists() or (area / SPEC).exists():
            raise CannotRun(f"{area} is a case, and no run looks inside one. Choose another area.")
    with atomic_path(folder) as draft:
        write_files(draft, {name: text.encode() for name, text in _files(folder.name).items()})
    return folder


def _files(name: str) -> dict[str, str]:
    title = name.replace("-", " ").capitalize()
    if name.startswith("rejects-"):
        rule, age, why = "INPUT-7", "old", "The second AGE is not an int, so it cannot be read."
        expected = {"expected/error.yaml": "phase: ingest\ncondition: field_parse_failed\n"}
    else:
        rule, age, why = "EXPR-4", "", "AGE is copied unchanged, also where it is missing."
        expected = {"expected/adsl.csv": _TABLE.format(age=age)}
    return {
        "case.yaml": _DESCRIPTION.format(title=title, rule=rule, explanation=why),
        "spec.yaml": _SPEC,
        "input/dm.csv": _TABLE.format(age=age),
        **expected,
    }
