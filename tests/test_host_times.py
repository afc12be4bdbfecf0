"""A `time` column in a host table. yamaa 0.6.2 has none, so stand-ins hand over prepared values."""

import subprocess

import pytest

from conftest import write_files

SPEC = """\
yamaa: "1.0"
type: spec
domain: ADVS
keys: [ID]
input:
  VS: input/vs.csv
output:
  path: advs.csv
  columns: [ID, ATM]
columns:
  - {name: ID, type: str, derivation: VS.ID}
  - {name: ATM, type: time, derivation: VS.ATM}
"""
ADVS = "ID,ATM\nA,00:00:00\nB,23:59:59\nC,\n"

# Each stand-in saves the right file, and takes its column ATM from the case's input/column.
PYTHON_PACKAGE = """\
import shutil
from datetime import *
from pathlib import Path
from types import SimpleNamespace

def info():
    return {"version": "0.9.0+stand-in"}

def spec(path):
    checked = SimpleNamespace(issues=SimpleNamespace(to_pylist=list))
    return SimpleNamespace(run=lambda **options: run(Path(path).parent), check=lambda: checked)

def run(folder):
    column = eval((folder / "input/column").read_text())
    rows = [{"ID": key, "ATM": value} for key, value in zip("ABC", column)]
    return SimpleNamespace(
        output=SimpleNamespace(column_names=["ID", "ATM"], to_pylist=lambda: rows),
        save=lambda: shutil.copy(folder / "input/vs.csv", folder / "advs.csv"),
    )
"""
R_PACKAGE = {
    "DESCRIPTION": "Package: yamaa\nVersion: 0.9.0\n",
    "NAMESPACE": "export(yamaa_info, yamaa_spec)\n",
    "R/yamaa.R": """\
hms <- function(n, units = "secs") structure(n, units = units, class = c("hms", "difftime"))
yamaa_info <- function() list(version = "0.9.0+stand-in")
yamaa_spec <- function(path) {
  beside <- function(name) file.path(dirname(path), name)
  output <- list(ID = c("A", "B", "C"), ATM = eval(str2lang(readLines(beside("input/column")))))
  save <- function() file.copy(beside("input/vs.csv"), beside("advs.csv"))
  list(run = function(...) list(output = output, save = save), check = function() list())
}
""",
}

PYTHON_COLUMNS = {
    "right": "time(0), time(23, 59, 59), None",
    "a-second-early": "time(0), time(23, 59, 58), None",
    "fraction": "time(0), time(23, 59, 59, 1), None",
    "zone": "time(0, tzinfo=UTC), time(23, 59, 59, tzinfo=UTC), None",
    "midnight-lost": "None, time(23, 59, 59), None",
    "text": "'00:00:00', '23:59:59', None",
    "count": "0, 86399, None",
    "duration": "timedelta(0), timedelta(seconds=86399), None",
}
R_COLUMNS = {
    "right": "hms(c(0, 86399, NA))",
    "a-second-early": "hms(c(0, 86398, NA))",
    "fraction": "hms(c(0, 86399.25, NA))",
    "next-day": "hms(c(86400, 86399, NA))",
    "day-before": "hms(c(0, -1, NA))",
    "not-a-number": "hms(c(0, 86399, NaN))",
    "minutes": "hms(c(0, 86399, NA), 'mins')",
    "text": "c('00:00:00', '23:59:59', NA)",
    "count": "c(0, 86399, NA)",
    "duration": ".difftime(c(0, 86399, NA), 'secs')",
}


def add_cases(workspace, columns):
    for name, code in columns.items():
        files = {"spec.yaml": SPEC, "input/vs.csv": ADVS, "expected/advs.csv": ADVS}
        write_files(workspace.cases / name, files | {"input/column": f"{code}\n"})
    return dict.fromkeys(columns, "fail") | {"right": "pass"}


@pytest.fixture
def r_package(tmp_path, monkeypatch):
    library = tmp_path / "library"
    library.mkdir()
    source = write_files(tmp_path / "yamaa", R_PACKAGE)
    subprocess.run(["R", "CMD", "INSTALL", f"--library={library}", source], check=True)
    monkeypatch.setenv("R_LIBS", str(library))


def test_python_passes_only_with_the_right_times(workspace, monkeypatch):
    verdicts = add_cases(workspace, PYTHON_COLUMNS)
    packages = write_files(workspace.path / "packages", {"yamaa.py": PYTHON_PACKAGE})
    monkeypatch.setenv("PYTHONPATH", str(packages), prepend=":")
    assert workspace.run("--adapter", "python", "--jobs", 1).verdicts == verdicts


def test_r_passes_only_with_the_right_times(workspace, r_package):
    verdicts = add_cases(workspace, R_COLUMNS)
    assert workspace.run("--adapter", "r", "--jobs", 1).verdicts == verdicts


def test_the_r_driver_passes_only_with_the_right_times(workspace, r_package):
    verdicts = add_cases(workspace, R_COLUMNS)
    workspace.call("export", "--cases", "cases", "--out", "export")
    subprocess.run(["Rscript", "drive.R"], cwd=workspace.path / "export", check=True)
    graded = workspace.call("grade", "export", "--cases", "cases", "--out", "out")
    assert graded.verdicts == verdicts
