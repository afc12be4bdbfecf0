"""The harness finds the outputs of a layered spec as the judged release composes them."""

import shutil

import pytest

from conftest import ROOT


@pytest.mark.parametrize("release", ["0.6.2", "0.7.0"])
def test_a_case_for_any_release_is_looked_for_where_that_release_writes(
    workspace, tmp_path, release
):
    """The parent's `relative_to: entry` governs the fragment's path only from 0.7.0."""
    case = tmp_path / "own" / "layered"
    shutil.copytree(ROOT / "cases/inheritance/layers-complete-each-others-output", case)
    (case / "case.yaml").unlink()
    for layer, old, new in [
        ("adsl.yaml", "relative_to: entry", "relative_to: entry\n  path: standard.csv"),
        ("rounding.yaml", "decimals: 2", "decimals: 2, columns: [USUBJID, AGE, BMI]"),
    ]:
        file = case / "standards" / layer
        file.write_text(file.read_text().replace(old, new))
    run = workspace.run("--cases", str(case), "--adapter", "duckdb", "--release", release)
    assert list(run.verdicts.values()) == ["pass"]
