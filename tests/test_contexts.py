"""The table of operations by contexts in `cases coverage`."""

import json

HEAD = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
input: {DM: input/dm.csv, EX: input/dm.csv}
output: {path: adsl.csv, columns: [USUBJID, AGE, WEIGHT, TRTSDT, ARM]}
"""


def covered(workspace):
    called = workspace.call("cases", "coverage", "--cases", "cases", "--format=json")
    [tally] = (each for each in json.loads(called.stdout) if each["subject"] == "contexts")
    return {cell for cell, count in tally["cases"].items() if count}


def test_an_operation_counts_where_it_is_written(workspace):
    spec = """\
intermediates:
  - {id: SIDE, dataset: DM, derivations: {N: {type: int, derivation: {str_length: {source: ARM}}}}}
  - id: PAIR
    dataset: SIDE
    inner_join: EX
    key: [AGE]
    filter: SIDE.AGE > 1
    derivations: {AGE: {greatest: {sources: [SIDE.N]}}}
columns:
  - {name: ARM, derivation: {case: [{when: AGE > 1, then: {flag: AGE > 2}}]}}
  - {name: WEIGHT, derivation: {cut: {source: AGE}}}
rows:
  - {id: one, dataset: PAIR, derivations: {AGE: PAIR.AGE, WEIGHT: {least: {sources: [AGE]}}}}
  - id: two
    dataset: DM
    group_by: [DM.USUBJID]
    derivations: {AGE: {value: {aggregate: MAX(DM.AGE)}, unconvertible: 0}}
"""
    workspace.add_case("places", files={"spec.yaml": HEAD + spec})
    assert covered(workspace) == {
        *("str_length/intermediate", "greatest/pair", "case/column", "flag/case"),
        *("least/template", "aggregate/group"),
    }


def test_an_operation_counts_for_what_reads_its_own_result(workspace):
    spec = """\
windows: {W: {order_by: [{variable: COPY, direction: desc}], filter: "B > 1 AND ARM <> 'C'"}}
intermediates:
  - {id: DOSE, dataset: EX, key: {ARM: {str_pad: {source: C, width: 2}}, AGE: SUM}}
columns:
  - {name: USUBJID, derivation: {str_template: "S{DM.USUBJID}"}}
  - {name: A, derivation: {to_date: {source: DM.ARM}}}
  - {name: COPY, derivation: A}
  - {name: B, derivation: {str_length: {source: DM.ARM}}}
  - {name: C, derivation: {least: {sources: [DM.AGE]}}}
  - {name: SUM, derivation: C + 1}
  - {name: AGE, derivation: {rank: {window: W}}}
  - {name: ARM, derivation: DOSE.ARM}
"""
    workspace.add_case("readers", files={"spec.yaml": HEAD + spec})
    assert {cell for cell in covered(workspace) if not cell.endswith("/column")} == {
        *("str_template/key", "str_pad/key", "to_date/window", "str_length/filter")
    }


def test_a_result_that_reaches_no_expected_dataset_does_not_count(workspace):
    parent = """\
intermediates:
  - {id: READ, dataset: EX, key: [USUBJID], derivations: {UNREAD: {dtc: {year: AGE}}}}
  - {id: UNUSED, dataset: EX, key: {ARM: {str_pad: {source: ARM, width: 2}}}}
columns:
  - {name: PRUNED, derivation: {flag: AGE > 1}}
  - {name: CHECKED, derivation: {flag: AGE > 2}, verifications: [not_missing]}
  - {name: AGE, derivation: {least: {sources: [READ.AGE]}}}
  - {name: ARM, derivation: {cut: {source: AGE}}}
  - {name: TRTSDT, derivation: {to_date: {source: ARM}}}
rows:
  - {id: one, dataset: DM, derivations: {WEIGHT: {diff: {}}, TRTSDT: DM.TRTSDT}}
"""
    child = """\
parent: base.yaml
clear: [rows.one.derivations.WEIGHT]
columns:
  - {name: AGE, derivation: {greatest: {sources: [READ.AGE]}}}
  - {name: ARM, derivation: {value: {cut: {missing: X}}, unconvertible: null}}
"""
    workspace.add_case("layers", files={"spec.yaml": child, "base.yaml": HEAD + parent})
    shifted = HEAD + "columns: [{name: TRTSDT, derivation: {shift: {}}}]"
    workspace.add_case("informative", files={"spec.yaml": shifted, "case.yaml": "informative: x"})
    (workspace.add_rejection() / "spec.yaml").write_text(shifted)
    assert covered(workspace) == {"greatest/column", "cut/column", "cut/layer"}

    text = workspace.call("cases", "coverage", "--cases", "cases").stdout
    table = [line.split() for line in text.splitlines()]
    assert [*"1000000001", "cut"] in table
    assert [*"000-0000-0", "odm"] in table
