"""Tests what no case shows of columns that read their own earlier rows (WINDOW-12)."""

import itertools
import random
from contextlib import closing

import duckdb
import pytest

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Unsupported
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database

RELEASE = Release("0.9.0")
SPEC = """\
yamaa: "1.0"
type: spec
domain: ADEX
keys: [SUBJID, VISIT]
base: EX
input:
  EX: {path: ex.csv, types: {SUBJID: int, VISIT: int, DOSE: int}}
  PLAN: {path: ex.csv, key: [SUBJID, VISIT], types: {SUBJID: int, VISIT: int, DOSE: int}}
output: {path: adex.csv, columns: [SUBJID, VISIT, TOTAL]}
windows: {VISITS: {group_by: [SUBJID], order_by: [VISIT]}}
columns:
  - {name: SUBJID, type: int, derivation: EX.SUBJID}
  - {name: VISIT, type: int, derivation: EX.VISIT}
  - {name: DOSE, type: int, derivation: EX.DOSE}
  - {name: BEFORE, type: int, derivation: {row_value: {source: TOTAL, offset: -1, window: VISITS}}}
  - name: TOTAL
    type: int
    derivation: {case: [{when: BEFORE IS NULL, then: %s}, {otherwise: %s}]}
"""
DOSES = [(1, 1, 10), (1, 2, 20), (1, 3, 5), (2, 1, 7)]


def write(folder, first="DOSE", later="BEFORE + DOSE", records=DOSES):
    lines = ["SUBJID,VISIT,DOSE", *(",".join(map(str, record)) for record in records)]
    (folder / "ex.csv").write_text("\n".join(lines) + "\n")
    (folder / "spec.yaml").write_text(SPEC % (first, later))
    return folder / "spec.yaml"


def totals(folder):
    return [int(line.split(",")[2]) for line in (folder / "adex.csv").read_text().splitlines()[1:]]


def run(spec):
    with closing(Database()) as database:
        engine.run(spec, RELEASE, database)
    return totals(spec.parent)


def test_many_shuffled_partitions_each_keep_their_own_total(tmp_path):
    chance, expected = random.Random(1), {}
    for subject in range(1000):
        doses = [chance.randrange(100) for _ in range(chance.randrange(40))]
        for visit, total in enumerate(itertools.accumulate(doses)):
            expected[subject, visit, doses[visit]] = total
    records = chance.sample(list(expected), len(expected))
    assert run(write(tmp_path, records=records)) == [expected[record] for record in records]


@pytest.mark.parametrize(
    ("first", "later", "expected"),
    [
        (
            "{source: {variable: EX.DOSE, filter: EX.DOSE > 8, absent: 0}}",
            "BEFORE",
            [10, 10, 10, 0],
        ),
        ("DOSE", "{row_value: {source: DOSE, offset: -1, window: VISITS}}", [10, 10, 20, 7]),
        ("DOSE", "BEFORE" + " + 1" * 400, [10, 410, 810, 7]),
    ],
    ids=["own-records", "earlier-row-of-another-column", "long-formula"],
)
def test_a_member_may_hold_any_expression_over_its_row(tmp_path, first, later, expected):
    assert run(write(tmp_path, first, later)) == expected


def test_a_layer_may_inherit_a_group(tmp_path):
    write(tmp_path)
    (tmp_path / "child.yaml").write_text('yamaa: "1.0"\ntype: spec\nparent: spec.yaml\n')
    assert run(tmp_path / "child.yaml") == [10, 30, 35, 7]


def test_a_lookup_in_a_member_is_unsupported(tmp_path):
    with pytest.raises(Unsupported, match="give it a column of its own"):
        run(write(tmp_path, first="PLAN.DOSE"))


def test_the_printed_sql_runs_on_plain_duckdb(tmp_path):
    with duckdb.connect() as connection:
        connection.execute(engine.show_sql(write(tmp_path), RELEASE))
    assert totals(tmp_path) == [10, 30, 35, 7]
