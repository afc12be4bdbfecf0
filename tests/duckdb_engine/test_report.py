"""The report of a failed run counts what the handlers did before the failing row (COLUMN-14)."""

import csv
from contextlib import closing

import pytest

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database

HEADER = """\
yamaa: "1.0"
type: spec
domain: ADAE
keys: [ID]
input: {AE: {path: ae.csv, key: [ID]}, CE: ce.csv}
output: {path: adae.csv, report: report.csv, columns: [ID, GRADE]}
"""
GRADE = "{mapping: {source: %s, dict: {MILD: 1}, missing: 0}}"
TEMPLATES = """\
rows:
  - {id: ae, dataset: AE, derivations: {ID: AE.ID, SEV: AE.SEV}}
  - {id: ce, dataset: CE, derivations: {ID: CE.ID, SEV: CE.SEV%s}}%s
columns:
  - {name: ID, type: str}
  - {name: SEV, type: str}
  - {name: GRADE, type: int, derivation: %s}
"""
AGGREGATE = """\
base: CE
columns:
  - {name: ID, type: str, derivation: CE.ID}
  - {name: SEV, type: str, derivation: CE.SEV}
  - name: GRADE
    type: int
    derivation:
      case:
        - when: SEV IS NULL
          then: {aggregate: {expr: MAX(G), derivations: {G: {type: int, derivation: %s}}}}
        - otherwise: {mapping: {source: SEV, dict: {MILD: 1}}}
"""
LOOKUP = """\
base: CE
intermediates:
  - {id: EVENT, dataset: AE, key: [ID], order_by: [AE.SEV], keep: first, derivations: {%s}}
columns:
  - {name: ID, type: str, derivation: CE.ID}
  - {name: SEV, type: str, derivation: CE.SEV}
  - name: GRADE
    type: int
    derivation:
      case:
        - {when: SEV IS NULL, then: EVENT.G}
        - otherwise: {mapping: {source: SEV, dict: {MILD: 1}}}
"""
DERIVED_ONCE = LOOKUP % ("G: " + GRADE % "AE.SEV")
DERIVED_PER_ROW = LOOKUP % ("ROWSEV: CE.SEV, G: " + GRADE % "AE.SEV")


def grades_counted(folder, body, ae, ce="4, 5,UNKNOWN 6,"):
    """Run a spec that fails on UNKNOWN, and return how often `GRADE` gave its missing value."""
    (folder / "spec.yaml").write_text(HEADER + body)
    for name, records in {"ae.csv": ae, "ce.csv": ce}.items():
        (folder / name).write_text("\n".join(["ID,SEV", *records.split()]))
    with closing(Database()) as database, pytest.raises(Rejected, match="UNKNOWN"):
        engine.run(folder / "spec.yaml", Release(), database)
    rows = csv.DictReader((folder / "report.csv").read_text().splitlines())
    [count] = (
        row["COUNT"]
        for row in rows
        if row["NAME"] == "missing" and "otherwise" not in row["SPEC_PATH"]
    )
    return int(count)


def test_a_later_template_counts_only_its_rows_before_the_failure(tmp_path):
    body = TEMPLATES % (", GRADE: " + GRADE % "CE.SEV", "", "0")
    assert grades_counted(tmp_path, body, ae="1, 2, 3,") == 1


def test_a_column_takes_all_rows_of_one_driver_before_those_of_the_next(tmp_path):
    again = "\n  - {id: again, dataset: AE, derivations: {ID: AE.ID, SEV: AE.SEV}}"
    body = TEMPLATES % ("", again, GRADE % "SEV")
    assert grades_counted(tmp_path, body, ae="1, 2, 3,") == 7


@pytest.mark.parametrize("body", [AGGREGATE % (GRADE % "AE.SEV"), DERIVED_PER_ROW])
def test_a_rows_records_are_counted_up_to_the_one_that_fails(tmp_path, body):
    ae = "6, 5, 5,UNKNOWN 5, 4, 4,"
    assert grades_counted(tmp_path, body, ae, ce="4, 5, 6,") == 3


def test_donors_are_not_derived_for_a_row_that_does_not_read_them(tmp_path):
    ce = "4,MILD 5, 6,UNKNOWN"
    assert grades_counted(tmp_path, DERIVED_PER_ROW, ae="4, 4, 5,", ce=ce) == 1


@pytest.mark.parametrize(("ce", "count"), [("4,UNKNOWN 5,", 0), ("4, 5,UNKNOWN", 2)])
def test_donors_are_counted_only_if_they_are_read_before_the_failure(tmp_path, ce, count):
    assert grades_counted(tmp_path, DERIVED_ONCE, ae="4, 5,", ce=ce) == count
