"""Checks examples/pilot without its data. test_manual.py follows its README."""

import shutil

import pytest

from conftest import ROOT
from yamaa_adapters import python
from yamaa_adapters.duckdb import adapter as duckdb


@pytest.mark.parametrize("engine", [python, duckdb], ids=["python", "duckdb"])
def test_the_pilot_specs_pass_each_engines_check(engine, tmp_path):
    for spec in (ROOT / "examples" / "pilot").glob("*.yaml"):
        shutil.copy(spec, tmp_path)
    request = {"dir": str(tmp_path), "spec": "project.yaml", "project": {}}
    assert engine.check(request) == {"outcome": "accepted"}

    last = tmp_path / "adtte.yaml"
    last.write_text(last.read_text().replace("unit: day", "unit: fortnight"))
    assert engine.check(request)["outcome"] == "rejected"
