"""A refusal says what to write instead. No case can show that, since none judges a message."""

from contextlib import closing

import pytest

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database

SPEC = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM
input: {DM: {path: dm.csv, types: {AGE: int}}, EX: dm.csv}
output: {path: adsl.csv, columns: [USUBJID, RESULT]}
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: RESULT, type: str%s}
"""
LOOKUPS = """intermediates:
  - {id: FIRST, dataset: EX, key: [USUBJID], columns: [ARM]}
  - {id: SAME, dataset: EX, key: [USUBJID], filter: EX.ARM = FIRST.ARM}"""
ARM_TEXT = "dataset: DM, derivations: {RESULT: {str_template: '{DM.ARM}'}}"

REFUSALS = {
    "DM.WEIGHT is str, because the `types`": ("{flag: DM.WEIGHT > 60}", ""),
    "`str_case` with `to: upper`": ("UPPER(USUBJID)", ""),
    "LN or LOG10": ("{flag: LOG(AGE) > 1}", ""),
    "write a constant as `missing`": ("{first_available: {sources: [AGE, 0]}}", ""),
    "`type: str` first": ("{str_case: {source: AGE, to: upper}}", ""),
    "write {source: DM.ARM}": ("{to_date: DM.ARM}", ""),
    "`unconvertible` goes around": (
        "{case: [{when: AGE > 1, then: {value: AGE, unconvertible: null}}]}",
        "",
    ),
    "belong inside `unique`": ("AGE", "verifications: [{unique: [AGE], severity: warning}]"),
    "1 combination(s) of values repeat": ("AGE", "verifications: [{unique: [AGE]}]"),
    "name one file": ("AGE", "parent: [a.yaml, b.yaml]"),
    "copy it to a column or a derived field": ("SAME.ARM", LOOKUPS),
    "in the row template(s) b;": (None, f"rows: [{{id: a, {ARM_TEXT}}}, {{id: b, dataset: DM}}]"),
    "rows.a.filter runs only after": (
        None,
        f"rows: [{{id: a, filter: DM.ARM IS NOT NULL, {ARM_TEXT}}}]",
    ),
}


@pytest.mark.parametrize("advice", REFUSALS)
def test_a_refusal_gives_advice(tmp_path, advice):
    derivation, more = REFUSALS[advice]
    spec = tmp_path / "spec.yaml"
    spec.write_text(SPEC % (f", derivation: {derivation}" if derivation else "") + more)
    (tmp_path / "dm.csv").write_text("USUBJID,AGE,WEIGHT,ARM\n01-101,64,70,\n01-102,64,81,A\n")
    with closing(Database()) as database, pytest.raises(Rejected) as refusal:
        engine.run(spec, Release("0.9.0"), database)
    assert advice in str(refusal.value)
