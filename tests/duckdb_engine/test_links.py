"""A spec follows no symbolic link (FILE-8). No case can show it, since a case holds plain files."""

import pytest

from duckdb_engine.test_overwriting import refusal
from duckdb_engine.test_project import copy


@pytest.mark.parametrize("name", ["input", "input/dm.csv", "adsl.csv", "spec.yaml"])
def test_a_link_is_refused_and_no_file_changes(tmp_path, name):
    folder = copy("output/rejects-empty-dataset-and-keeps-the-old-file", tmp_path)
    (folder / "input/dm.csv").write_text("USUBJID\n01-102\n")
    link = folder / name
    link.symlink_to(link.rename(folder / "moved"))
    assert "resource_path_symlink" in refusal(folder, "run", "spec.yaml")
