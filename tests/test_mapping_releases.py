"""A mapping spec words what the later releases added, and reads a spec as its release does."""

import pytest

from conftest import write_files
from yamaa_conformance.study.mapping.descriptions import SpecFile, describe_specs

SPEC = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [ID]
base: DM
input: {DM: {path: dm.csv, key: [ID]INPUT}, EX: ex.csv}
output: {path: adsl.csv, columns: [ID, X]OUTPUT}
intermediates: [LOOKUPS]
columns:
  - {name: ID, type: str, derivation: DM.ID}
  - {name: X, type: TYPE, derivation: RULE}
"""
PLAIN = {"INPUT": "", "OUTPUT": "", "LOOKUPS": "", "TYPE": "str", "RULE": "DM.A"}


def lookup(fields, before=""):
    dataset = "R" if before else "EX"
    return {"LOOKUPS": f"{before}{{id: L, dataset: {dataset}, {fields}}}", "RULE": "L.A"}


WORDINGS = {
    "for which its LO <= this row's ID < its HI": lookup(
        "key: [ID], between: {value: ID, lower: LO, upper: HI, closed: left}"
    ),
    "the EX record. Every record matches every row.": lookup("key: none"),
    "each of A and B: the field of that name is the QVAL of the record whose QNAM": lookup(
        "key: [ID], pivot: {name: QNAM, value: QVAL, fields: [A, B]}"
    ),
    "Repeat each EX record for each DAY from 1 to EX.N": lookup(
        "key: [ID]",
        "{id: R, dataset: EX, repeat: {count: EX.N, index: DAY}, derivations: {A: DAY}}, ",
    ),
    "ADSL.AGE is the variable AGE of the row that reads it": lookup(
        "key: [ID], filter: EX.B < ADSL.ID"
    ),
    "Take the decode of DM.A in the project's codelist SEX. Any other value is an error.": {
        "RULE": "{decode: {source: DM.A, codelist: SEX}}"
    },
    'With no such record, "NONE".': {
        "RULE": "{source: {variable: DM.A, filter: DM.B = 'Y', absent: NONE}}"
    },
    "Held as a time of day": {"TYPE": "time", "RULE": "{to_time: {source: DM.A}}"},
    "DM.A < the time 08:30:00": {"RULE": "{flag: \"DM.A < TIME '08:30'\"}"},
    "Write the time from DM.A to DM.B as an ISO 8601 duration": {
        "RULE": "{calendar_duration: {start: DM.A, end: DM.B}}"
    },
    "Add 3 calendar month(s) to DM.A.": {
        "RULE": "{shift: {type: date, source: DM.A, amount: 3, unit: month}}"
    },
    "rounded to 6 decimal place(s)": {"RULE": "{duration_text: {source: DM.A, unit: hour}}"},
    'with "-" for each missing part': {"RULE": "{dtc: {year: DM.A, placeholders: true}}"},
    "ID at 1 to 6 and A at 8 to 9. Its first 2 line(s) are skipped.": {
        "INPUT": ", skip: 2, fixed_width: [{name: ID, columns: 1-6}, {name: A, columns: 8-9}]"
    },
    'Each is written as ".".': {"OUTPUT": ', missing: "."'},
}


def write(path, changes):
    text = SPEC
    for mark, part in (PLAIN | changes).items():
        text = text.replace(mark, part)
    write_files(path.parent, {path.name: text})
    return path


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    folder = tmp_path_factory.mktemp("releases")
    paths = [write(folder / f"{n}.yaml", each) for n, each in enumerate(WORDINGS.values())]
    found = describe_specs([SpecFile(path, release="0.9.0") for path in paths])
    return {words: each.mapping for words, each in zip(WORDINGS, found, strict=True)}


@pytest.mark.parametrize("words", WORDINGS)
def test_what_a_later_release_added_is_worded(described, words):
    mapping = described[words]
    assert (mapping.reason, mapping.problem) == (None, None)
    assert any(words in cell for table in mapping.tables for row in table.rows for cell in row)


def test_the_command_reads_a_spec_as_the_release_does(workspace, tmp_path):
    spec = write(tmp_path / "spec.yaml", {"RULE": "{duration_text: {source: DM.A, unit: hour}}"})
    early, late = (workspace.call("mapping", spec, "--release", v) for v in ("0.6.2", "0.9"))
    assert "| Release of yamaa | 0.9.0 |" in late.stdout
    assert "seconds are rounded" in late.stdout
    assert "seconds are rounded" not in early.stdout
