"""The plugin, in a vendor's suite that runs in a process of its own."""

import shlex
import subprocess
import sys
import time
from xml.etree import ElementTree

import psutil
import pytest

import made_up_benchmarks
from conftest import ADSL, Workspace, miniature

pytest_plugins = ["pytester"]

WRONG = ADSL.replace("63", "64")
TROUBLE = ADSL.replace("Drug A", "TROUBLE")
INFORMATIVE = {"case.yaml": "informative: No rule decides it.\n"}
PARQUET = {"case.yaml": "profile: parquet\n"}


@pytest.fixture
def vendor(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # the others are slow to load
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p yamaa_conformance")
    pytester.makepyfile(test_own="def test_own(): pass")
    workspace = Workspace(pytester.path)
    workspace.add_case("right")
    return workspace


def options(*behaviour):
    return ["--yamaa-cases=cases", f"--yamaa-command={miniature(*behaviour)[1]}"]


def outcomes(pytester, *arguments):
    done = pytester.runpytest_subprocess("--junitxml=junit.xml", *arguments)
    found = {}
    for test in ElementTree.parse("junit.xml").iter("testcase"):
        marks = [mark.get("type", mark.tag) for mark in test if mark.tag != "properties"]
        found[test.get("name")] = marks[0].removeprefix("pytest.") if marks else "pass"
    return done, found


def known_failures(pytester, adapter="mini", **signatures):
    entries = [f"- {{case: {c}, fails_with: {s}, reason: Known.}}" for c, s in signatures.items()]
    pytester.makefile(".yaml", known="\n".join([f"adapter: {adapter}", "failures:", *entries]))
    return "--yamaa-known-failures=known.yaml"


def test_a_suite_that_does_not_ask_gets_no_items_output_or_heavy_imports(pytester):
    pytester.makepyfile("""
        import sys
        def test_own():
            assert "yamaa_conformance.pytest_plugin" in sys.modules
            assert not {"pydantic", "pyarrow", "pandas", "psutil", "yaml"} & set(sys.modules)
    """)
    done = pytester.runpytest_subprocess("-q")
    done.assert_outcomes(passed=1)
    assert "yamaa" not in done.stdout.str() + done.stderr.str()


@pytest.mark.parametrize("workers", [[], ["-p", "xdist", "-n2"]], ids=["alone", "xdist"])
def test_each_verdict_becomes_an_outcome(pytester, vendor, workers):
    vendor.add_case("area/wrong", WRONG)
    vendor.add_case("informative", WRONG, INFORMATIVE)
    vendor.add_case("unclaimed", files=PARQUET)
    vendor.add_rejection("fault", TROUBLE)
    vendor.add_case("listed", TROUBLE)
    vendor.add_case("otherwise", WRONG)
    vendor.add_case("fixed")
    known = known_failures(pytester, listed="error", otherwise="error", fixed="error", gone="x")
    done, found = outcomes(pytester, *options("exits"), known, *workers)
    assert found == {
        "test_own": "pass",
        "right": "pass",
        "area/wrong": "failure",
        "informative": "xfail",
        "unclaimed": "skip",
        "fault": "failure",
        "listed": "xfail",
        "otherwise": "failure",
        "fixed": "failure",
        "known-failures": "failure",
    }
    assert done.ret == 1
    for words in [
        "adsl.csv USUBJID=001 AGE (value): expected '63', got '64'",
        "no longer fails",
        "is known to fail with 'error'",
        "list gone, which does not exist",
        "exited with status 0",
    ]:
        assert words in done.stdout.str()
    assert ".py:" not in done.stdout.str()


def test_a_signature_from_the_command_holds_in_pytest(pytester, vendor):
    vendor.add_case("wrong", WRONG)
    (result,) = vendor.run("wrong", *miniature("behaves")).results
    arguments = [*options("behaves"), known_failures(pytester, wrong=result["signature"])]
    done = pytester.runpytest_subprocess(*arguments)
    done.assert_outcomes(passed=3, xfailed=1)
    assert done.ret == 0
    pytester.runpytest_subprocess(*arguments, "--runxfail").assert_outcomes(passed=3, failed=1)


def test_ini_settings_and_pytests_ways_of_selecting(pytester, vendor, monkeypatch):
    vendor.add_case("area/wrong", WRONG)
    pytester.makeini(f"[pytest]\nyamaa_cases = cases\nyamaa_command = {miniature('behaves')[1]}")
    assert outcomes(pytester, "test_own.py")[1] == {"test_own": "pass"}
    assert outcomes(pytester, "-k", "area or own")[1].keys() == {"area/wrong", "test_own"}
    assert outcomes(pytester, "--lf")[1] == {"area/wrong": "failure"}
    monkeypatch.chdir(pytester.mkdir("below"))
    assert outcomes(pytester, "../yamaa::right")[1] == {"right": "pass"}


def test_one_process_serves_until_a_fault(pytester, vendor):
    for name, data in {"a": ADSL, "b": TROUBLE, "c": ADSL}.items():
        vendor.add_case(name, data)
    counted = shlex.join(["sh", "-c", f"echo >> starts; exec {miniature('hangs')[1]}"])
    done = pytester.runpytest_subprocess(
        "--yamaa-cases=cases", f"--yamaa-command={counted}", "--yamaa-timeout=1", "yamaa::"
    )
    done.assert_outcomes(passed=3, failed=1)
    assert (pytester.path / "starts").read_text() == "\n\n"


@pytest.mark.parametrize(
    ("behaviour", "words"), [("is_unavailable", "Install it."), ("dies_at_start", "no licence")]
)
def test_an_adapter_that_cannot_run_fails_every_case(pytester, vendor, behaviour, words):
    vendor.add_case("second")
    done = pytester.runpytest_subprocess(*options(behaviour))
    done.assert_outcomes(passed=1, failed=2)
    assert words in done.stdout.str()


@pytest.mark.parametrize("workers", [[], ["-p", "xdist", "-n1"]], ids=["alone", "xdist"])
def test_a_run_that_skips_every_case_is_not_green(pytester, vendor, workers):
    vendor.add_case("unclaimed", files=PARQUET)
    done = pytester.runpytest_subprocess(*options("behaves"), "--yamaa-profile=Parquet", *workers)
    done.assert_outcomes(passed=1, skipped=1)
    assert done.ret == 1
    assert "NOTHING RAN" in done.stdout.str()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--yamaa-cases=cases"], "No yamaa adapter is chosen"),
        ([*options("behaves"), "--yamaa-profile=odm"], "Widen --yamaa-profile"),
        ([*options("behaves"), "yamaa::absent"], "No case matches 'absent'"),
        ([*options("behaves"), "--yamaa-adapter=duckdb"], "takes one yamaa adapter"),
        ([*options("behaves"), "--yamaa-timeout=soon"], "--yamaa-timeout is 'soon'"),
    ],
    ids=["no adapter", "empty profile", "no such case", "two adapters", "timeout"],
)
def test_bad_settings_are_usage_errors(pytester, vendor, arguments, words):
    done = pytester.runpytest_subprocess(*arguments)
    assert done.ret == pytest.ExitCode.USAGE_ERROR
    assert words in done.stderr.str()
    assert "Traceback" not in done.stderr.str()


def test_a_hung_adapter_does_not_outlive_a_killed_pytest(pytester, vendor):
    pids = pytester.path / "pids"
    command = [sys.executable, "-m", "pytest", *options("starts_a_daemon", pids)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as running:
        while not pids.exists():
            assert running.poll() is None
            time.sleep(0.05)
        family = [psutil.Process(int(pid)) for pid in pids.read_text().split()]
        running.kill()
    _, alive = psutil.wait_procs(family, timeout=10)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_a_checkout_of_yamaa_is_run_with_its_exclusions_and_what_went_unchecked(pytester, vendor):
    made_up_benchmarks.write_checkout(pytester.path / "yamaa", made_up_benchmarks.mixed(8))
    done = pytester.runpytest_subprocess("--yamaa-cases=yamaa", "--yamaa-adapter=duckdb", "-rs")
    done.assert_outcomes(passed=1 + 6, skipped=1, failed=1)
    done.stdout.fnmatch_lines(["*negative-1 passed. Not checked: rule, spec_paths, context."])
    done.stdout.fnmatch_lines(["*Excluded: historical"])
