"""The `python` and `r` adapters. R is real; its yamaa package is the stand-in beside this file."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import yamaa

from conftest import ROOT, SPEC, write_files
from small_suite import known_failures
from yamaa_adapters.serving import ALL_PROFILES
from yamaa_conformance.catalogue.selection import Catalogue

ADAPTERS = ROOT / "adapters" / "yamaa_adapters"
LOCKED = ROOT / "cases" / "functions" / "lock-matches-the-installed-packages"
COUNTING = ROOT / "cases" / "functions" / "body-is-called-once-for-each-row"


@pytest.fixture
def env(stand_in):
    return {"TZ": "Asia/Tokyo"}


def sample_for_r():
    """Return the known failures, the cases with R function bodies, and every tenth case.

    The stand-in lets the Python package derive, so more cases would test no more of the adapter.
    """
    folders = Catalogue().folders
    with_bodies = (case for case, folder in folders.items() if (folder / "r").is_dir())
    return {*known_failures("r"), *with_bodies, *list(folders)[::10]}


def test_the_r_adapter_takes_a_sample_of_the_catalogue_through_rpy2(workspace, env):
    done = workspace.run(*sample_for_r(), "--adapter", "python", "--adapter", "r", env=env)

    assert done.record["adapters"][1]["version"] == "0.6.2+stand-in"
    assert done.status == 0  # its failures are the known ones
    judged = [r for r in done.results if r["adapter"] == "r" and r["verdict"] != "not-applicable"]
    failed = [result for result in judged if result["verdict"] != "pass"]
    assert {result["case"]: result["signature"] for result in failed} == known_failures("r")
    passed = {r["case"] for r in done.results if r["adapter"] == "r" and r["verdict"] == "pass"}
    profiles = {case["profile"] for case in done.record["cases"] if case["id"] in passed}
    assert profiles == set(ALL_PROFILES)

    [parity] = done.record["parity"]
    refused = {case for case, how in known_failures("r").items() if how.startswith("host-refusal")}
    assert "values/integers-keep-all-64-bits" in refused
    assert {entry["case"] for entry in parity["differ"]} == refused
    assert parity["not_comparable"] == 0


def test_the_cases_with_locks_follow_a_new_version_of_yamaa(workspace):
    bump = "import yamaa\ninfo = yamaa.info()\nyamaa.info = lambda: {**info, 'version': '0.6.3'}\n"
    files = {
        "sitecustomize.py": bump,
        "yamaa-0.6.3.dist-info/METADATA": "Metadata-Version: 2.1\nName: yamaa\nVersion: 0.6.3\n",
        "yamaa-0.6.3.dist-info/top_level.txt": "yamaa\n",
    }
    newer = write_files(workspace.path / "newer", files)
    path = os.pathsep.join([str(newer), *filter(None, [os.environ.get("PYTHONPATH")])])
    adapters = ["--adapter", "python", "--adapter", "duckdb", "--jobs", "1"]
    done = workspace.run("functions/*lock*", *adapters, env={"PYTHONPATH": path})
    assert done.record["adapters"][0]["version"] == "0.6.3"
    assert f"functions/{LOCKED.name}" in done.verdicts
    assert {result["verdict"] for result in done.results} == {"pass"}


@pytest.mark.parametrize("module", ["python", "r.engine"])
def test_function_bodies_leave_no_state_and_no_files(tmp_path, env, module):
    folder = shutil.copytree(COUNTING, tmp_path / "l'étude 1")
    before = set(folder.rglob("*"))
    request = {"op": "run", "id": 1, "dir": str(folder), "spec": "project.yaml", "project": {}}
    done = subprocess.run(
        [sys.executable, ADAPTERS / "launch.py", module],
        input=f"{json.dumps(request)}\n" * 2,
        env=os.environ | env | {"PYTHONDONTWRITEBYTECODE": ""},
        capture_output=True,
        text=True,
    )
    assert [json.loads(line)["outcome"] for line in done.stdout.splitlines()] == ["produced"] * 2
    assert (folder / "adsl.csv").read_text() == (COUNTING / "expected" / "adsl.csv").read_text()
    assert set(folder.rglob("*")) - before == {folder / "adsl.csv"}


def test_a_case_never_gets_the_bodies_of_the_one_before(workspace, env):
    shutil.copytree(COUNTING, workspace.cases / "a")
    shutil.copytree(COUNTING, workspace.cases / "b", ignore=shutil.ignore_patterns("python", "r"))
    done = workspace.run("--adapter", "python", "--adapter", "r", "--jobs", 1, env=env)
    passed = [(r["case"], r["adapter"]) for r in done.results if r["verdict"] == "pass"]
    assert sorted(passed) == [("a", "python"), ("a", "r")]


def test_an_r_package_that_cannot_be_installed_is_an_error_that_names_it(workspace, env):
    broken = shutil.copytree(COUNTING, workspace.cases / "broken")
    (broken / "r" / "studyfns" / "R" / "functions.R").write_text("times_seen <- function(site")
    done = workspace.run("--adapter", "r", env=env)
    assert done.verdicts == {"broken": "error"}
    assert "r/studyfns cannot be installed" in done.stdout


def test_without_its_package_r_is_not_run_and_names_the_fix(workspace):
    workspace.add_case()
    done = workspace.run("--adapter", "r", "--adapter", "python", env={"R_LIBS": ""})
    assert [result["verdict"] for result in done.results] == ["not-run", "pass"]
    assert "is not installed. Use `nox -s conformance`" in done.stdout


def test_a_package_that_does_not_load_is_not_called_absent(workspace, stand_in_library):
    library = shutil.copytree(stand_in_library, workspace.path / "library")
    (library / "yamaa/R/yamaa").write_text('stop("libzstd.so.1 is missing")')
    workspace.add_case()
    done = workspace.run("--adapter", "r", env={"R_LIBS": str(library)})
    assert f"is installed in {library}/yamaa, but does not load" in done.stdout
    assert "libzstd.so.1 is missing" in done.stdout


@pytest.mark.parametrize("adapter", ["r", "r-script"])
def test_r_home_is_obeyed(workspace, stand_in, adapter):
    workspace.add_case(files={"solutions/result.R": ""})
    done = workspace.run("--adapter", adapter, env={"R_HOME": str(workspace.path)})
    assert f"{adapter}: not run. R_HOME is {workspace.path}, which has no bin/" in done.stdout


def test_an_outdated_rpy2_is_named(workspace, stand_in):
    write_files(workspace.path, {"old/rpy2-2.9.4.dist-info/METADATA": "Name: rpy2\nVersion: 2.9.4"})
    workspace.add_case()
    done = workspace.run("--adapter", "r", env={"PYTHONPATH": str(workspace.path / "old")})
    assert "r: not run. rpy2 2.9.4 is too old." in done.stdout


@pytest.mark.parametrize("package", ["studyfns", "yamaa"])
def test_each_host_verifies_its_own_lock(workspace, env, package):
    case = shutil.copytree(LOCKED, workspace.cases / "locked")
    lock = json.loads((case / "renv.lock").read_text())
    lock["Packages"][package]["Version"] = "9.9.9"
    (case / "renv.lock").write_text(json.dumps(lock))
    python, r = workspace.run("--adapter", "python", "--adapter", "r", env=env).results
    assert python["verdict"] == "pass"
    assert r["signature"] == "runtime_artifact_mismatch in phase validation"


def test_r_reports_the_place_of_a_rejection(workspace, env):
    case = workspace.add_case(files={"spec.yaml": SPEC.replace("DM.AGE", "DM.AEG")})
    done = workspace.call("qc", case / "spec.yaml", "--adapter", "r", "--adapter", "duckdb")
    assert re.search(r"\br\b.*spec\.yaml\D+12\b", done.stdout + done.stderr)


def test_the_stand_in_gets_no_certificate_and_no_tracked_record(workspace, env):
    workspace.add_case()
    refused = workspace.call("certify", "--cases", "cases", "--adapter", "r", "--out", "statement")
    assert (refused.status, list(workspace.path.glob("statement/*"))) == (2, [])
    assert "is a stand-in" in refused.stderr

    case = "values/division-gives-a-float"
    workspace.call("run", case, "--adapter", "python", "--adapter", "r", "--out", "out")
    keep = [sys.executable, "-m", "yamaa_conformance.report.release", "out/run.json", "."]
    done = subprocess.run(keep, cwd=workspace.path, capture_output=True, text=True)
    assert "is a stand-in" in done.stderr
    assert not list(workspace.path.glob("yamaa-*.json"))


def test_the_python_adapter_runs_on_an_interpreter_with_nothing_of_ours(workspace):
    venv.create(workspace.path / "other")
    workspace.add_case()
    arguments = ["--adapter", "python", "--python", "other/bin/python"]
    done = workspace.run(*arguments)
    assert done.verdicts == {"adsl": "not-run"}
    assert "pip install yamaa" in done.stdout

    [packages] = workspace.path.glob("other/lib/python*/site-packages")
    shutil.copytree(Path(yamaa.__file__).parent, packages / "yamaa")
    assert workspace.run(*arguments).verdicts == {"adsl": "pass"}
