"""Each adapter is judged at one release of yamaa, in every command and every report."""

import json
import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from conftest import ADSL, ROOT, SPEC, Workspace, miniature, write_files
from test_certificates import certify, contents, edit_json, findings, manifest
from yamaa_conformance.curation.fuzz.exceptions import EXCEPTIONS, exceptions_at
from yamaa_conformance.runner import tracked

pytestmark = pytest.mark.usefixtures("later_releases_provisional")

RANGES = {"always": ">=0.6.2", "early": ">=0.6.2,<0.9", "late": ">=0.9"}
EARLY = {"always": "pass", "early": "pass", "late": "not-applicable"}
LATE = {"always": "pass", "early": "not-applicable", "late": "pass"}
PROVISIONAL = "Release 0.9.0 is provisional"

# Stands in for a later yamaa, and logs the options of each run in `calls.txt`.
YAMAA = """\
import pathlib, shutil, types

class Error(Exception): pass

def info(): return {{"version": "{version}"}}

def spec(path):
    folder = pathlib.Path(path).parent
    def run({parameters}):
        with open("{log}", "a") as log:
            print(locals().get("threads"), file=log)
        save = lambda: shutil.copy(folder / "input/dm.csv", folder / "adsl.csv")
        return types.SimpleNamespace(save=save)
    checked = types.SimpleNamespace(issues=types.SimpleNamespace(to_pylist=list))
    return types.SimpleNamespace(run=run, check=lambda: checked)
"""


def chameleon(*release):
    return miniature(*release, script="chameleon.py")


def asked(workspace):
    return (workspace.path / "asked.txt").read_text().split()


def with_cases(workspace):
    for name, releases in RANGES.items():
        workspace.add_case(name, files={"case.yaml": f"releases: '{releases}'"})
    return workspace


@pytest.fixture
def cases(workspace):
    return with_cases(workspace)


def python_with(workspace, version, parameters=""):
    """Return the options for the `python` adapter on a stand-in for this version of yamaa."""
    source = YAMAA.format(version=version, parameters=parameters, log=workspace.path / "calls.txt")
    library = write_files(workspace.path / "library", {"yamaa.py": source})
    python = workspace.path / "python"
    start = f"PYTHONPATH={shlex.quote(str(library))} exec {shlex.quote(sys.executable)}"
    python.write_text(f'#!/bin/sh\n{start} "$@"\n')
    python.chmod(0o755)
    return ["--adapter", "python", "--python", python]


@pytest.mark.parametrize(
    ("hello", "option", "release", "verdicts"),
    [
        ([], [], "0.6.2", EARLY),
        (["0.9"], [], "0.9.0", LATE),
        (["0.9.0"], ["--release", "0.7.0"], "0.7.0", EARLY),
        (["nonsense"], ["--release", "0.9.1"], "0.9.0", LATE),
    ],
)
def test_the_option_comes_before_the_hello(cases, hello, option, release, verdicts):
    done = cases.run(*chameleon(*hello), *option)
    assert (done.status, done.verdicts) == (0, verdicts)
    assert asked(cases) == [release, release]
    assert done.record["adapters"][0]["release"] == release
    assert "OK: 2 cases" in done.stdout


@pytest.mark.parametrize(
    ("version", "release"),
    [("0.5.0", "0.6.2"), ("0.8.3", "0.8.0"), ("0.9.0rc1", "0.8.0"), ("1.2.0", "0.9.0")],
)
def test_yamaa_is_judged_at_the_newest_release_that_is_not_above_it(cases, version, release):
    assert cases.run(*python_with(cases, version)).record["adapters"][0]["release"] == release


def test_a_report_says_that_yamaa_cannot_switch(cases):
    done = cases.run(*python_with(cases, "0.7.0"), "--release", "0.9.0")
    assert "python 0.7.0 belongs to release 0.7.0, and cannot switch to 0.9.0" in done.stdout


@pytest.mark.parametrize(("parameters", "threads"), [("", "None"), ("*, threads=4", "1")])
def test_python_runs_on_one_thread_where_yamaa_has_threads(cases, parameters, threads):
    assert cases.run("always", *python_with(cases, "0.8.0", parameters)).status == 0
    assert (cases.path / "calls.txt").read_text().split() == [threads]


def test_r_runs_on_one_thread_where_yamaa_has_threads(workspace):
    code = """\
yamaa_info <- function() list(version = "0.8.0+stand-in")
yamaa_spec <- function(path) list(run = function(threads = 4) stop("threads: ", threads))
"""
    description = (ROOT / "tests/stand_in_r_package/DESCRIPTION").read_text()
    files = {"DESCRIPTION": description, "NAMESPACE": 'exportPattern("^yamaa")', "R/api.R": code}
    package, library = write_files(workspace.path / "package", files), workspace.path / "library"
    library.mkdir()
    subprocess.run(["R", "CMD", "INSTALL", f"--library={library}", package], check=True)
    workspace.add_case()
    done = workspace.run("--adapter", "r", env={"R_LIBS": str(library)})
    assert done.results[0]["message"] == "threads: 1"
    assert done.record["adapters"][0]["release"] == "0.8.0"


@pytest.mark.parametrize("text", ["0.5.0", "0.6.1", "0.9.0rc1", "0.10", "latest", ""])
def test_an_unknown_release_is_refused(cases, text):
    done = cases.run(*chameleon(), "--release", text)
    assert done.status == 2
    assert "Choose from 0.6.2, 0.7.0, 0.8.0, 0.9.0" in done.stderr


def test_a_hello_with_an_unknown_release_passes_nothing(cases):
    done = cases.run(*chameleon("1.0.0"))
    assert (done.status, done.verdicts["always"]) == (1, "error")
    assert "upgrade yamaa-conformance" in done.results[0]["message"]
    checked = cases.call("adapters", "check", *chameleon("1.0.0"))
    assert (checked.status, "'1.0.0' is not a release" in checked.stdout) == (1, True)


def test_a_run_of_other_releases_cases_is_no_success(cases):
    done = cases.run("late", *chameleon())
    assert done.status == 2
    assert "no selected case holds for release 0.6.2" in done.stdout


def test_a_failure_is_rerun_at_its_release(cases):
    cases.add_case("wrong", ADSL.replace("63", "64"))
    assert "--release 0.9.0\n" in cases.run("wrong", *chameleon(), "--release", "0.9").stdout


def test_a_known_failure_of_another_release_is_neither_stale_nor_dropped(cases):
    known = "adapter: chameleon\nfailures: [{case: early, fails_with: error, reason: Known.}]\n"
    write_files(cases.path, {"known.yaml": known})
    assert cases.run(*chameleon("0.9.0"), "--known-failures", "known.yaml").status == 0
    assert cases.call("adapters", "draft", "out", "--out", "known.yaml").status == 0
    assert (cases.path / "known.yaml").read_text() == known


def test_a_batch_tool_gets_the_release(cases):
    tool = "sh -c 'echo $1 >&2; exit 3' {spec} {release}"
    done = cases.run("always", "--batch", tool, "--release", "0.8")
    assert "after '0.8.0'" in done.results[0]["message"]


def test_every_report_names_the_release_and_counts_what_applies(cases):
    done = cases.run(*chameleon("0.9.0"))
    assert cases.call("site", "--cases", "cases", "--run", "out", "--out", "site").status == 0
    pages = ("out/matrix.md", "out/matrix.html", "site/index.html")
    for text in (done.stdout, *((cases.path / name).read_text() for name in pages)):
        assert "Judged at release 0.9.0, without 1 case of other releases." in text
        assert PROVISIONAL in text
        assert "OK: 2 cases" in text
    badge = (done.out / "badges/chameleon.svg").read_text()
    assert ("release 0.9.0 (provisional)</text>" in badge, ">2/2 pass<" in badge) == (True, True)
    [suite] = ElementTree.parse(done.out / "junit.xml").getroot()
    properties = {each.get("name"): each.get("value") for each in suite.iter("property")}
    assert (suite.get("tests"), properties) == ("2", {"release": "0.9.0", "provisional": "true"})
    page = (cases.path / "site/cases/early.html").read_text()
    assert "0.6.2, 0.7.0 (provisional), 0.8.0 (provisional)</dd>" in page
    assert "the case does not hold for release 0.9.0" in page
    assert "no such reference program" not in page


def test_a_confirmed_release_is_not_called_provisional(cases):
    done = cases.run(*chameleon())
    assert "Judged at release 0.6.2" in done.stdout
    assert "provisional" not in done.stdout + (done.out / "run.json").read_text()


@pytest.mark.parametrize(
    ("change", "provisional"),
    [
        ({}, False),
        ({"name": "r", "version": "0.9.1"}, False),
        ({"name": "duckdb"}, True),
        ({"version": "0.6.2"}, True),
        ({"version": "0.9.0rc1"}, True),
        ({"version": "0.9.0+stand-in"}, True),
        ({"version": None, "unavailable": "Absent."}, True),
    ],
)
def test_only_yamaas_own_engine_confirms_a_release(tmp_path, monkeypatch, change, provisional):
    adapter = {"name": "python", "arguments": [], "version": "0.9.0", "release": "0.9.0"}
    record = json.loads((ROOT / "tests/released/0.1.0/run.json").read_text())
    record |= {"catalogue": None, "adapters": [adapter | change]}
    write_files(tmp_path, {"yamaa-0.9.0.json": json.dumps(record), "yamaa-0.8.0.json": "damaged"})
    monkeypatch.setattr(tracked, "TRACKED", tmp_path)
    assert (tracked.is_provisional("0.9.0"), tracked.is_provisional("0.8.0")) == (provisional, True)


def test_parity_across_releases_covers_the_cases_of_both(cases):
    done = cases.run(*chameleon("0.9.0"), *miniature("behaves"))
    [parity] = done.record["parity"]
    assert (parity["agree"], parity["not_comparable"]) == (1, 2)
    for words in ("release 0.9.0 (chameleon)", "release 0.6.2 (mini)", "covers the shared ones"):
        assert words in done.stdout


def test_a_merge_keeps_each_adapter_at_one_release(cases):
    for out, options in {
        "early": ["early", *miniature("behaves")],
        "late": ["late", *chameleon("0.9.0")],
        "other": chameleon("0.7.0"),
    }.items():
        cases.call("run", "--cases", "cases", "--out", out, *options)
    done = cases.call("merge", "early", "late", "--out", "out")
    assert sorted(result["verdict"] for result in done.results) == [
        *["not-applicable"] * 2,
        *["pass"] * 2,
    ]
    refused = cases.call("merge", "late", "other", "--out", "out")
    assert (refused.status, "one release at a time" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("option", "hello", "release", "verdicts"),
    [
        ([], [], "0.6.2", EARLY),
        ([], ["0.9"], "0.9.0", LATE),
        (["--release", "0.9"], ["0.7.0"], "0.9.0", LATE),
    ],
)
def test_an_export_is_driven_and_graded_at_one_release(cases, option, hello, release, verdicts):
    cases.call("export", "--cases", "cases", "--out", "export", *option)
    assert len(list(cases.path.glob("export/cases/*"))) == (2 if option else 3)
    drive = [sys.executable, "export/drive.py", *shlex.split(chameleon(*hello)[1])]
    subprocess.run(drive, cwd=cases.path, check=True)
    done = cases.call("grade", "export", "--cases", "cases", "--out", "out")
    assert (done.status, done.verdicts, asked(cases)) == (0, verdicts, [release, release])


def test_pytest_skips_the_cases_of_other_releases(cases):
    options = ["--yamaa-cases=cases", f"--yamaa-command={chameleon()[1]}", "--yamaa-release=0.9"]
    command = [sys.executable, "-m", "pytest", "-rs", *options]
    done = subprocess.run(command, cwd=cases.path, capture_output=True, text=True)
    for words in ("2 passed, 1 skipped", "not for 0.9.0", PROVISIONAL):
        assert words in done.stdout
    assert asked(cases) == ["0.9.0", "0.9.0"]


def test_qc_asks_every_engine_for_the_release_of_the_users_yamaa(workspace):
    write_files(workspace.path, {"adsl.yaml": SPEC, "input/dm.csv": ADSL})
    engines = [*python_with(workspace, "0.9.0"), *chameleon()]
    done = workspace.call("qc", "adsl.yaml", *engines)
    assert PROVISIONAL in done.stderr
    workspace.call("qc", "adsl.yaml", *engines, "--release", "0.7")
    assert asked(workspace) == ["0.9.0", "0.7.0"]


def test_a_qc_report_says_that_its_release_is_provisional(workspace):
    write_files(workspace.path, {"adsl.yaml": SPEC, "input/dm.csv": ADSL, "prod/adsl.csv": ADSL})
    options = ["--adapter", "duckdb", "--against", "prod/adsl.csv", "--release", "0.9.0"]
    assert workspace.call("qc", "adsl.yaml", *options, "--out", "qc.html").status == 0
    assert "at release 0.9.0 (provisional)" in (workspace.path / "qc.html").read_text()


def test_fuzz_asks_both_adapters_for_one_release(workspace):
    options = ["--examples", 4, "--seed", 1, "--jobs", 1, "--shrink-timeout", 0, "--out", "out"]
    done = workspace.call("fuzz", *chameleon("0.9.0"), *chameleon(), *options)
    assert (set(asked(workspace)), PROVISIONAL in done.stdout) == ({"0.9.0"}, True)
    refused = workspace.call("fuzz", *chameleon("0.9.0"), *chameleon("0.7.0"), *options)
    assert (refused.status, "give --release" in refused.stderr) == (2, True)


def test_a_named_exception_ends_with_its_case_or_its_fix():
    names = {
        release: {each.name for each in exceptions_at(release)} for release in ("0.7.0", "0.9.0")
    }
    assert exceptions_at("0.6.2") == EXCEPTIONS
    assert "order-over-mixed-types" not in names["0.7.0"]
    assert "grouped-filter-before-windows" in names["0.7.0"] - names["0.9.0"]


@pytest.fixture(scope="module")
def certified(tmp_path_factory):
    workspace = with_cases(Workspace(tmp_path_factory.mktemp("certified")))
    done, statement = certify(workspace, "--cases", "cases", *chameleon("0.9.0"))
    return done, statement, workspace.path / "certificate"


def test_a_statement_requires_the_cases_of_its_release(certified, workspace):
    done, statement, folder = certified
    [claim] = statement["claims"]
    assert (statement["release"], statement["provisional"]) == ("0.9.0", True)
    assert (claim["required"], claim["passed"], statement["deviations"]) == (2, 2, [])
    assert claim["obstacles"] == ["the cases are a private folder, not the suite's"]
    assert "<strong>provisional</strong>" in (folder / "statement.html").read_text()
    verified = workspace.call("verify", folder)
    assert (verified.status, PROVISIONAL in verified.stdout) == (0, True)
    assert PROVISIONAL in done.stdout


def replacing(old, new, *names):
    def change(folder):
        for name in names or ("run.json", "statement.json", "statement.html"):
            (folder / name).write_text((folder / name).read_text().replace(old, new))

    return change


def excuse_a_case(folder):
    excused = {"case": "late", "adapter": "chameleon", "verdict": "not-applicable"}
    edit_json(folder / "run.json", lambda run: run.update(results=[*run["results"][:2], excused]))
    edit_json(folder / "answers.json", lambda answers: answers["cases"].pop("late"))
    shutil.rmtree(folder / "outputs/late")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (replacing("0.9.0", "0.8.0", "statement.json"), "about release 0.8.0, but run.json"),
        (replacing("0.9.0", "0.8.0"), "late: recorded as pass, but it does not hold for"),
        (replacing("0.9.0", "1.0.0"), "does not know release 1.0.0"),
        (replacing('"provisional": true', '"provisional": false'), "the bundle does not say so"),
        (replacing('"format": 2', '"format": 1'), "format 1 is about release 0.6.2 alone"),
        (excuse_a_case, "late: recorded as not-applicable, but it holds for release 0.9.0"),
    ],
)
def test_a_forged_release_is_caught(certified, tmp_path, change, said):
    copy = shutil.copytree(certified[2], tmp_path / "forged")
    change(copy)
    (copy / "manifest.sha256").write_bytes(manifest(contents(copy)))
    assert said in findings(copy)


def test_fresh_cases_hold_for_the_release_of_the_statement(workspace):
    options = ["--adapter", "duckdb", "--release", "0.9.0", "--fresh", 2, "--jobs", 1]
    _, statement = certify(workspace, "values/division-gives-a-float", *options)
    core = statement["claims"][0]
    assert core["passed"] == 3
    assert "only what is unchanged from release 0.6.2" in core["protection"]
    assert "==0.9.0" in (workspace.path / "certificate/fresh/0001/case.yaml").read_text()
