"""A spec with `output.missing` writes dots. They are missing values, and nothing else is."""

import json
import shlex
import sys

import pandas
import pytest

from conftest import miniature, write_files

SPEC = """\
yamaa: "1.0"
type: spec
domain: ADPPK
keys: [ID]
input:
  PC: {path: input/dm.csv, types: {ID: int, DV: float}}
output: {path: adsl.csv, columns: [ID, DV, NOTE], missing: "."}
columns:
  - {name: ID, type: int, derivation: PC.ID}
  - {name: DV, type: float, derivation: PC.DV}
  - {name: NOTE, type: str, derivation: PC.NOTE}
"""
DOTS = "ID,DV,NOTE\n1,.,dosed\n2,4.5,.\n"
EMPTY = "ID,DV,NOTE\n1,,dosed\n2,4.5,\n"
ZERO = DOTS.replace("1,.", "1,0")


def add_case(workspace, name, data, files=None):
    standard = {"spec.yaml": SPEC, "expected/adsl.csv": DOTS}
    workspace.add_case(name, data, standard | (files or {}))


def write_parquet(path, note):
    frame = pandas.DataFrame({"ID": [1, 2], "DV": [None, 4.5], "NOTE": ["dosed", note]})
    frame.to_parquet(path)


def test_an_engine_must_write_the_dots(workspace):
    for name, written in {"dots": DOTS, "empty": EMPTY, "zero": ZERO}.items():
        add_case(workspace, name, written)
    verdicts = workspace.run(*miniature("behaves")).verdicts
    assert verdicts == {"dots": "pass", "empty": "fail", "zero": "fail"}


@pytest.mark.parametrize(("note", "verdict"), [(None, "pass"), (".", "fail")])
def test_a_host_table_holds_missing_values_and_no_dots(workspace, note, verdict):
    columns = [
        {"name": "ID", "type": "int", "values": ["1", "2"]},
        {"name": "DV", "type": "float", "values": [None, "4.5"]},
        {"name": "NOTE", "type": "str", "values": ["dosed", note]},
    ]
    (workspace.path / "table.json").write_text(json.dumps({"columns": columns}))
    add_case(workspace, "adppk", DOTS)
    assert workspace.run(*miniature("hands_over", "table.json")).verdicts == {"adppk": verdict}


def test_lint_finds_an_expected_file_without_its_dots(workspace):
    add_case(workspace, "adppk", EMPTY, {"expected/adsl.csv": EMPTY})
    done = workspace.call("cases", "lint", "--cases", "cases")
    assert done.status == 1
    assert "has an empty field in expected/adsl.csv" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("other", "options", "status"),
    [
        ("null.parquet", "--spec spec.yaml", 0),
        ("null.parquet", "--keys ID", 1),
        ("dot.parquet", "--spec spec.yaml", 1),
        ("empty.csv", "--spec spec.yaml", 1),
        ("empty.csv", "--spec spec.yaml --ignore-formatting", 0),
        ("zero.csv", "--spec spec.yaml --ignore-formatting --tolerance DV=1", 1),
    ],
)
def test_compare_takes_the_dots_from_the_spec(workspace, other, options, status):
    files = {"spec.yaml": SPEC, "adsl.csv": DOTS, "empty.csv": EMPTY, "zero.csv": ZERO}
    write_files(workspace.path, files)
    write_parquet(workspace.path / "null.parquet", None)
    write_parquet(workspace.path / "dot.parquet", ".")
    assert workspace.call("compare", "adsl.csv", other, *options.split()).status == status


@pytest.mark.parametrize(
    ("written", "note", "status"), [(DOTS, None, 0), (DOTS, ".", 1), (EMPTY, None, 1)]
)
def test_qc_holds_engines_to_the_dots_and_production_to_the_values(
    workspace, written, note, status
):
    fields = "[{name: ID, columns: 1-1}, {name: DV, columns: 2-4}, {name: NOTE, columns: 5-9}]"
    spec = SPEC.replace("types:", f"fixed_width: {fields}, types:")
    write_files(workspace.path, {"spec.yaml": spec, "input/dm.csv": "1   dosed\n24.5     \n"})
    write_parquet(workspace.path / "production.parquet", note)
    tool = [sys.executable, "-c", f"open('adsl.csv', 'wb').write({written.encode()!r})", "{spec}"]
    engines = ["--adapter", "duckdb", "--batch", shlex.join(tool), "--release", "0.9.0"]
    done = workspace.call("qc", "spec.yaml", *engines, "--against", "production.parquet")
    assert done.status == status
