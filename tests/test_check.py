"""The optional `check` of protocol 1: when it is sent, how it is judged, and what is stored."""

import json
import shutil

import pytest

from conftest import ADSL, Workspace, miniature, write_files
from test_certificates import contents, edit_json, findings, manifest
from yamaa_conformance.certificate.verification import verify

CHECKER = miniature(script="checker.py")
ACCEPTS = {"outcome": "accepted"}


def refusal(condition, phase="validation"):
    return {"outcome": "rejected", "phase": phase, "condition": condition}


STATIC, OF_HEADER = refusal("missing_derivation"), refusal("unknown_field")
LATE = refusal("integer_overflow", "derivation")
STATIC_SIGNATURE = "check: missing_derivation in phase validation"
OWN_DEMAND = "{phase: validation, condition: missing_derivation}"

# By name: the run's rejection, the key `check`, the check's answer, and the signature that follows.
CASES = {
    "accepts-a-valid-spec": (None, None, ACCEPTS, None),
    "refuses-a-valid-spec": (None, None, STATIC, STATIC_SIGNATURE),
    "refuses-a-static-fault": (STATIC, None, STATIC, None),
    "misses-a-static-fault": (STATIC, None, ACCEPTS, "check: accepted"),
    "misnames-a-fault": (STATIC, None, OF_HEADER, "check: unknown_field in phase validation"),
    "leaves-a-header-to-the-run": (OF_HEADER, None, ACCEPTS, None),
    "misses-a-marked-fault": (OF_HEADER, "refuses", ACCEPTS, "check: accepted"),
    "refuses-what-it-must-leave": (STATIC, "accepts", STATIC, STATIC_SIGNATURE),
    "is-excused": (STATIC, "either", ACCEPTS, None),
    "refuses-what-only-it-must": (None, OWN_DEMAND, STATIC, None),
    "misses-what-only-it-must": (None, OWN_DEMAND, ACCEPTS, "check: accepted"),
    "leaves-a-late-fault": (LATE, None, ACCEPTS, None),
    "foresees-a-late-fault": (LATE, None, LATE, None),
    "invents-an-early-fault": (LATE, None, STATIC, STATIC_SIGNATURE),
    "declines": (None, None, {"outcome": "unsupported"}, "check: unsupported"),
    "reads-data": (None, None, ACCEPTS | {"does": "read"}, "check: error"),
    "writes": (None, None, ACCEPTS | {"does": "write"}, "check: wrote cache.bin"),
    "edits": (None, None, ACCEPTS | {"does": "edit"}, "check: wrote spec.yaml"),
    "crashes": (None, None, {"does": "crash"}, "error"),
    "takes-it-for-a-run": (None, None, {"outcome": "produced"}, "error"),
}


@pytest.fixture(scope="module")
def certified(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("check"))
    for name, (rejection, key, answer, _) in CASES.items():
        files = {"check.json": json.dumps(answer), "case.yaml": key and f"check: {key}"}
        if rejection:
            error = "phase: {phase}\ncondition: {condition}\n".format(**rejection)
            files |= {"run.json": json.dumps(rejection), "expected/error.yaml": error}
            files |= {"expected/adsl.csv": None}
        workspace.add_case(name, files=files)
    wrong_data = ADSL.replace("Drug A", "Drug B")
    workspace.add_case("runs-wrongly", wrong_data, {"check.json": json.dumps(STATIC)})
    workspace.call("certify", "--cases", "cases", "--out", "out", *CHECKER)
    return workspace.out


def results_in(folder):
    return {each["case"]: each for each in json.loads((folder / "run.json").read_text())["results"]}


@pytest.mark.parametrize("name", CASES)
def test_a_check_is_held_to_what_its_case_demands(certified, name):
    result, signature = results_in(certified)[name], CASES[name][-1]
    verdict = {None: "pass", "error": "error"}.get(signature, "fail")
    assert (result["verdict"], result.get("signature")) == (verdict, signature)


def test_a_wrong_run_keeps_its_own_signature(certified):
    assert results_in(certified)["runs-wrongly"]["signature"].startswith("value (")


def test_a_certificate_says_that_checks_were_judged(certified):
    assert verify(certified).statement.implementation.checks
    assert "<strong>check</strong>" in (certified / "statement.html").read_text()


@pytest.mark.parametrize(
    ("stored", "finding"),
    [(None, "its check is not stored"), ({"outcome": "error"}, "its stored answer is a fail")],
)
def test_verify_judges_a_stored_check_again(certified, tmp_path, stored, finding):
    copy = shutil.copytree(certified, tmp_path / "copy")
    case = "accepts-a-valid-spec"
    edit_json(copy / "answers.json", lambda answers: answers["cases"][case].update(check=stored))
    (copy / "manifest.sha256").write_bytes(manifest(contents(copy)))
    assert finding in findings(copy)


def test_a_wrong_check_can_be_a_known_failure(workspace):
    workspace.add_case(files={"check.json": json.dumps(STATIC)})
    failure = {"case": "adsl", "fails_with": STATIC_SIGNATURE, "reason": "It is too strict."}
    known = json.dumps({"adapter": "checker", "failures": [failure]})
    write_files(workspace.path, {"known.yaml": known})
    done = workspace.run(*CHECKER, "--known-failures", "known.yaml")
    assert (done.status, done.verdicts) == (0, {"adsl": "fail"})


def test_an_adapter_that_does_not_list_check_is_sent_none(workspace):
    workspace.add_case(files={"case.yaml": f"check: {OWN_DEMAND}"})
    done = workspace.run(*miniature(script="chameleon.py"))
    assert done.verdicts == {"adsl": "pass"}
    assert "checks" not in done.record["adapters"][0]
    assert (workspace.path / "asked.txt").read_text() == "0.6.2\n"


def test_refuses_needs_a_rejection(workspace):
    workspace.add_case(files={"case.yaml": "check: refuses"})
    done = workspace.run(*CHECKER)
    assert done.status == 2
    assert "Give `check` a `phase` and a `condition`" in done.stderr


def test_adapters_check_finds_a_check_that_accepts_everything(workspace):
    done = workspace.call("adapters", "check", *CHECKER, "--format", "json")
    broken = {f["check"]: f["detail"] for f in json.loads(done.stdout) if f["status"] == "broken"}
    assert "a column without a derivation with `accepted`" in broken["check"]
