"""Fresh cases. That `duckdb` earns `core` with fresh cases is in test_certificates.py."""

import hashlib
import json
import shlex
import shutil
import sys
from itertools import islice

import pytest
import yaml

import small_suite
from conftest import ROOT, Workspace, impostor, miniature
from small_suite import CASE
from test_certificates import certify, contents, core, edit_json, findings, manifest
from yamaa_conformance.certificate import bundle
from yamaa_conformance.certificate.statement import Statement
from yamaa_conformance.curation.fuzz.fairness import UNDECIDED, is_decided
from yamaa_conformance.curation.fuzz.generation import generate_examples

small_catalogue = small_suite.small_catalogue
pytestmark = pytest.mark.usefixtures("small_catalogue")


@pytest.fixture(scope="module")
def replayed(shared_workspace):
    notes = shared_workspace.path / "notes"
    done, statement = certify(shared_workspace, *impostor("replays", notes))
    return done, statement, shared_workspace.path / "certificate", notes.read_text().split()


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Return a certificate with one private case, to verify quickly. Every fresh case fails."""
    workspace = Workspace(tmp_path_factory.mktemp("small"))
    workspace.add_rejection()
    certify(workspace, "--cases", "cases", *miniature("rejects", "always"), "--fresh", 3)
    assert workspace.call("verify", "certificate").status == 0
    return workspace.path / "certificate"


def test_without_fresh_cases_a_replay_earns_a_statement_that_says_it_is_weaker(workspace):
    replays = impostor("replays", workspace.path / "notes")
    done, statement = certify(workspace, *replays, "--fresh", 0)
    assert (core(statement)["met"], statement["fresh"]) == (True, None), done.stdout
    page = (workspace.path / "certificate/statement.html").read_text()
    assert "<th>Fresh cases</th><td><strong>None" in page
    assert "No fresh cases protected <strong>core</strong>" in page
    assert core(statement)["protected"] is False
    for text in (done.stdout, page, core(statement)["protection"]):
        assert "Not protected by fresh cases, so weaker" in text


def test_replaying_the_catalogue_fails_by_default(replayed, workspace):
    done, statement, folder, _ = replayed
    assert (done.status, core(statement)["obstacles"]) == (1, ["200 fail"])
    assert core(statement)["protection"] == "Protected by fresh cases (200)."
    assert f"unpredictable seed: {statement['fresh']['seed']}" in (
        (folder / "statement.html").read_text()
    )
    assert "expected_from: engine" in (folder / "fresh/0006/case.yaml").read_text()
    verified = workspace.call("verify", folder)
    assert verified.status == 0
    assert "does NOT meet core: 200 fail. Protected by fresh cases (200)." in verified.stdout


def test_fresh_cases_are_shuffled_with_the_others(replayed):
    seen = replayed[3]
    places = [place for place, case in enumerate(seen) if case == "unknown"]
    known = [case for case in seen if case != "unknown"]
    assert places[-1] - places[0] >= len(places) == 200
    assert known != sorted(known)


def test_the_recorded_seed_gives_the_same_cases_again(small, workspace, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "1")  # forked commands would share the seed of `hash`
    fresh = json.loads((small / "statement.json").read_text())["fresh"]
    again = ["--fresh", 3, "--seed", fresh["seed"], "--jobs", 1]
    _, statement = certify(workspace, CASE, "--adapter", "duckdb", *again)
    assert statement["fresh"] == fresh | {"seed_was_given": True}
    assert core(statement)["passed"] == 4


def test_neither_an_answer_nor_the_seed_is_on_disk_while_the_adapter_runs(workspace, monkeypatch):
    (workspace.path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(workspace.path / "temporary"))
    notes = workspace.path / "notes"
    _, statement = certify(workspace, CASE, *impostor("searches", notes), "--fresh", 5, "--jobs", 1)
    seen, fresh = json.loads(notes.read_text()), workspace.path / "certificate/fresh"
    answers = {path.read_bytes().decode("latin-1") for path in fresh.glob("*/expected/*")}
    assert answers
    assert (fresh / "0005/spec.yaml").read_text() in seen.values()  # it searched the right place
    assert not answers & set(seen.values())
    assert str(statement["fresh"]["seed"]) not in json.dumps(seen)


@pytest.mark.parametrize("adapter", ["python", "duckdb"])
def test_each_line_says_what_protected_its_profile(workspace, adapter):
    done, statement = certify(workspace, CASE, "--adapter", adapter, "--fresh", 1, "--seed", 1)
    page = (workspace.path / "certificate/statement.html").read_text()
    first, *others = statement["claims"]
    assert (first["protected"], {claim["protected"] for claim in others}) == (True, {False})
    for weakness in ("fewer than 200", "seed was given", "also supplied the fresh answers"):
        assert weakness in first["protection"]
    for claim in statement["claims"]:
        for text, mark in ((done.stdout, "meet {}:"), (page, "<tr><th>{}</th>")):
            [line] = (line for line in text.splitlines() if mark.format(claim["profile"]) in line)
            assert claim["protection"] in line


@pytest.fixture
def without_yamaa(workspace):
    """Return --python with an interpreter that, like Python 3.11, has no yamaa."""
    python = workspace.path / "bare-python"
    python.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -S "$@"\n')
    python.chmod(0o755)
    return ["--python", python]


@pytest.mark.parametrize("selection", [[], ["*"], ["--profile", "core"]], ids=str)
def test_without_yamaa_the_default_stops(workspace, without_yamaa, selection):
    done = workspace.call(
        "certify", *selection, "--adapter", "duckdb", *without_yamaa, "--out", "c"
    )
    assert (done.status, list(workspace.path.glob("c/*"))) == (2, [])
    assert "Give --python an interpreter that has yamaa 0.6.2, or --fresh 0" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["--profile", "odm", "--adapter", "duckdb"],
        ["--cases", "cases", "--adapter", "duckdb"],
        [CASE, "--adapter", "duckdb"],
        ["--rule", "VALUE-10", "--adapter", "duckdb"],
        ["--profile", "core", "--adapter", "sas"],
    ],
    ids=["no core", "private", "glob", "rule", "program"],
)
def test_a_run_that_cannot_meet_core_gets_no_fresh_cases(workspace, arguments):
    workspace.add_case()
    _, statement = certify(workspace, *arguments)
    assert statement["fresh"] is None
    assert {claim["protected"] for claim in statement["claims"]} == {False}


def test_an_engine_cannot_avoid_fresh_cases_by_posing_as_a_script_adapter(workspace):
    posing = impostor("turns_into_an_engine", workspace.path / "asked")
    done = workspace.call("certify", *posing, "--profile", "core", "--out", "c")
    assert (done.status, list(workspace.path.glob("c/*"))) == (2, [])
    assert "and then as an engine" in done.stderr


def drop_the_folder(folder):
    shutil.rmtree(folder / "fresh/0002")


def drop_the_result(folder):
    def change(record):
        record["cases"] = [case for case in record["cases"] if case["id"] != "fresh/0002"]
        record["results"] = [each for each in record["results"] if each["case"] != "fresh/0002"]

    edit_json(folder / "run.json", change)


def change_what_is_expected(folder):
    (folder / "fresh/0002/expected/out.csv").write_text("USUBJID\n1\n")


def excuse_it(folder):
    with (folder / "fresh/0002/case.yaml").open("a") as description:
        description.write("informative: Not required.\n")
    files = {name: data for name, data in contents(folder).items() if name.startswith("fresh/")}
    digest = hashlib.sha256(manifest(files)).hexdigest()
    edit_json(folder / "statement.json", lambda s: s["fresh"].update(digest=digest))


def call_it_a_pass(folder):
    def change(record):
        next(each for each in record["results"] if each["case"] == "fresh/0002")["verdict"] = "pass"

    edit_json(folder / "run.json", change)


def restate(folder, change):
    """Change the statement, and make its page agree."""
    edit_json(folder / "statement.json", change)
    statement = Statement.model_validate_json((folder / "statement.json").read_bytes())
    (folder / "statement.html").write_bytes(bundle.page(statement))


def disown_them(folder):
    restate(folder, lambda statement: statement.update(fresh=None))


def keep_silent_about_protection(folder):
    restate(folder, lambda statement: core(statement).update(protected=None, protection=None))


def hide_that_they_are_few(folder):
    restate(folder, lambda s: core(s).update(protection="Protected by fresh cases (200)."))


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        (drop_the_folder, "fresh/0002: this fresh case was dropped"),
        (drop_the_result, "fresh/0002: this fresh case was dropped"),
        (change_what_is_expected, "not the fresh cases whose digest"),
        (excuse_it, "fresh/0002: a fresh case must be exact"),
        (call_it_a_pass, "fresh/0002: recorded as pass"),
        (disown_them, "fresh/0002: the statement has no such fresh case"),
        (keep_silent_about_protection, "`claims` does not follow"),
        (hide_that_they_are_few, "`claims` does not follow"),
    ],
)
def test_a_forged_fresh_case_is_caught(small, workspace, change, finding):
    copy = shutil.copytree(small, workspace.path / "forged")
    change(copy)
    (copy / "manifest.sha256").write_bytes(manifest(contents(copy)))
    assert finding in findings(copy)


@pytest.mark.parametrize("case", UNDECIDED)
def test_each_undecided_behaviour_is_recognised_in_its_case(case):
    assert UNDECIDED[case](yaml.safe_load((ROOT / "cases" / case / "spec.yaml").read_text()))


def test_only_examples_of_core_are_demanded():
    decided = list(filter(is_decided, islice(generate_examples(1), 1000)))
    features = set().union(*(example.features for example in decided))
    assert {"layers", "dictionaries"} <= features
    assert not features & {"project", "submission", "mixed_types"}
