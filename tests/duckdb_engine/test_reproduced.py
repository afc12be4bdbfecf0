"""Tests what `yamaa-duckdb submission` does with received metadata where no card decides."""

import shutil

import pytest

from conftest import ROOT
from duckdb_engine.test_command import command
from duckdb_engine.test_project import edit

CASE = ROOT / "cases/define-xml/received-method-and-comment-share-their-oid"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("advs.yaml", "name: Copy, ", "", "a shared method without a `name`"),
        ("advs.yaml", "mandatory: false", "mandatory: false\n      key_sequence: 0", "below 1"),
        ("project.yaml", "ADaMIG", "ADaMIG-MD", "ADaMIG-MD in Define-XML 2.0"),
    ],
)
def test_what_no_card_decides_is_unsupported(tmp_path, file, old, new, words):
    shutil.copytree(CASE, tmp_path, dirs_exist_ok=True)
    edit(tmp_path / file, old, new)
    done = command(tmp_path, "submission", "project.yaml", "--release", "0.9.0")
    assert (done.returncode, words in done.stderr) == (2, True)
    assert not (tmp_path / "define.xml").exists()
