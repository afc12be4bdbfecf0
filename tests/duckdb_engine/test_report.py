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
  - {id: ce, dataset: CE, derivations: {ID: CE.ID, SEV: CE.SEV%s}}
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


def first_handler_count(folder, body, ae):
    """Run a spec that fails on the second record of CE, and return its first handler's count."""
    (folder / "spec.yaml").write_text(HEADER + body)
    (folder / "ae.csv").write_text("ID,SEV\n" + "".join(f"{each},\n" for each in ae))
    (folder / "ce.csv").write_text("ID,SEV\n4,\n5,UNKNOWN\n6,\n")
    with closing(Database()) as database, pytest.raises(Rejected, match="UNKNOWN"):
        engine.run(folder / "spec.yaml", Release(), database)
    rows = csv.DictReader((folder / "report.csv").read_text().splitlines())
    return next(int(row["COUNT"]) for row in rows if row["KIND"] == "handler")


def test_a_column_counts_all_rows_of_the_templates_before_the_failing_one(tmp_path):
    body = TEMPLATES % ("", GRADE % "SEV")
    assert first_handler_count(tmp_path, body, ae=[1, 2, 3]) == 4


def test_a_later_template_counts_only_its_rows_before_the_failure(tmp_path):
    body = TEMPLATES % (", GRADE: " + GRADE % "CE.SEV", "0")
    assert first_handler_count(tmp_path, body, ae=[1, 2, 3]) == 1


def test_an_aggregate_counts_the_records_of_the_rows_before_the_failure(tmp_path):
    body = AGGREGATE % (GRADE % "AE.SEV")
    assert first_handler_count(tmp_path, body, ae=[6, 6, 4, 4, 4]) == 3
