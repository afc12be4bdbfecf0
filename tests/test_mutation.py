"""The mutants of tools/mutation/ are well formed, and only a true catch counts as one."""

import ast
import shutil
import subprocess
import sys

import pytest
import typer

from conftest import ROOT
from tools.mutation.exclusions import names_left_out
from tools.mutation.labels import read_labels
from tools.mutation.population import all_mutants, draw
from tools.mutation.python_edits import PythonEdits
from tools.mutation.sql_edits import macro_edits

CASE = ROOT / "cases" / "text" / "decimal-rounds-halves-away-from-zero"


@pytest.fixture(scope="module")
def mutants():
    return all_mutants()


def changed(source, edits):
    return {source[: edit.span[0]] + edit.new + source[edit.span[1] :] for edit in edits}


def test_python_is_changed_but_not_what_only_a_message_reads():
    form = 'def hint():\n    return 1\nx = {}\nraise Unsupported(hint() + f"{{x}} < 2")\n'.format
    source = form('f"{a} = b" if a < 3 else None') + "print(x)\n"
    edits = PythonEdits(source, names_left_out([ast.parse(source)]))
    assert {text.removesuffix("print(x)\n") for text in changed(source, edits)} == {
        form('f"{a} <> b" if a < 3 else None'),
        form('f"{a} = b" if a <= 3 else None'),
        form('f"{a} = b" if a < 4 else None'),
        form('f"{a} = b" if ((a < 3) or True) else None'),
        form('f"{a} = b" if ((a < 3) and False) else None'),
    }


def test_a_macro_loses_whole_conditions():
    form = "CREATE MACRO m(x) AS CASE WHEN {} THEN x END;\n".format
    source = form("f(x, y) AND x BETWEEN a AND 2")
    assert changed(source, macro_edits(source)) == {
        form("TRUE AND x BETWEEN a AND 2"),
        form("f(x, y) AND TRUE"),
        form("f(x, y) AND x BETWEEN a AND 3"),
    }


def test_a_larger_sample_extends_a_smaller_one_of_its_seed(mutants):
    assert draw(mutants, 1, 20)[:10] == draw(mutants, 1, 10) != draw(mutants, 2, 10)


def test_mutants_are_valid_python(mutants):
    for mutant in draw([each for each in mutants if each.file.endswith(".py")], 1, 100):
        compile(mutant.mutated_source(), mutant.file, "exec")


def test_a_label_needs_a_reason(tmp_path):
    read_labels()
    (tmp_path / "labels").write_text("0123456789 equivalent engine.py\n")
    with pytest.raises(typer.BadParameter, match="labels:1 is no label"):
        read_labels(tmp_path / "labels")


@pytest.mark.skipif(sys.platform == "win32", reason="the tool forks")
def test_only_a_case_that_passes_without_the_mutant_catches_it(mutants, tmp_path):
    def first(scope, new):
        return next(m.id for m in mutants if (m.edit.scope, m.edit.new) == (scope, new))

    shutil.copytree(CASE, tmp_path / "cases" / "sound")
    shutil.copytree(CASE, tmp_path / "cases" / "broken")
    for expected in (tmp_path / "cases" / "broken" / "expected").iterdir():
        expected.write_text(expected.read_text().replace("1", "7"))
    ids = [first("csv_field", "<>"), first("months_forward", "<=")]
    folders = ["--cases", tmp_path / "cases", "--state", tmp_path / "state"]
    command = [sys.executable, "-m", "tools.mutation", *folders, *ids]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert "does not pass without a mutant: broken" in done.stdout
    assert f"caught     {ids[0]}" in done.stdout
    assert f"survived   {ids[1]}" in done.stdout
    assert done.returncode == 1
