"""What breaks a run and what does not: known failures, absent adapters, profiles."""

import pytest

from conftest import ADSL, miniature

WRONG = ADSL.replace("63", "64")


def known(workspace, fails_with, case="adsl", header="adapter: mini"):
    entry = f"{{case: {case}, fails_with: '{fails_with}', reason: Ages are rounded up.}}"
    (workspace.path / "known.yaml").write_text(f"{header}\nfailures: [{entry}]")
    return workspace.run(*miniature("behaves"), "--known-failures", "known.yaml")


@pytest.fixture
def signature(workspace):
    workspace.add_case(data=WRONG)
    return workspace.run(*miniature("behaves")).results[0]["signature"]


def test_a_known_failure_keeps_status_0_and_still_shows_as_a_failure(workspace, signature):
    done = known(workspace, signature)
    assert (done.status, done.verdicts) == (0, {"adsl": "fail"})
    assert "0/1" in done.stdout
    assert "1 fail (known)" in done.stdout
    assert "Ages are rounded up." in (done.out / "matrix.md").read_text()


@pytest.mark.parametrize(
    ("data", "words"), [(ADSL, "no longer fails"), (ADSL.replace("63", "65"), "but fails with")]
)
def test_a_known_failure_that_changes_breaks_the_run(workspace, signature, data, words):
    workspace.add_case(data=data)
    done = known(workspace, signature)
    assert done.status == 1
    assert words in done.stdout


@pytest.mark.parametrize("version", ["0.9", "nightly"])
def test_a_known_failure_is_carried_forward_to_a_new_version(workspace, signature, version):
    done = known(workspace, signature, header=f"adapter: mini\nversion: {version}")
    assert (done.status, done.verdicts) == (0, {"adsl": "fail"})
    assert f"carried forward from {version}: 1 still failing." in done.stdout


def test_a_carried_failure_that_passes_is_fixed(workspace, signature):
    workspace.add_case()
    done = known(workspace, signature, header="adapter: mini\nversion: 0.9")
    assert (done.status, done.results[0]["fixed"]) == (0, "Ages are rounded up.")
    assert "Fixed: adsl" in done.stdout
    assert "In 0.9: Ages are rounded up." in (done.out / "matrix.md").read_text()


def test_a_carried_list_excuses_no_other_failure(workspace, signature):
    workspace.add_case(data=ADSL.replace("63", "65"))
    workspace.add_case("new", data=WRONG)
    done = known(workspace, signature, header="adapter: mini\nversion: 0.9")
    assert done.status == 1
    assert "2 unexpected results" in done.stdout
    assert "1 failing in another way" in done.stdout


def test_a_known_failure_of_a_later_version_excuses_nothing(workspace, signature):
    done = known(workspace, signature, header="adapter: mini\nversion: 1.1")
    assert done.status == 1
    assert "is a known failure of 1.1, but not of this version" in done.stdout


@pytest.mark.parametrize(("newer", "status"), [("0.10", 1), ("1.0", 1), ("1.1", 0), ("0.8", 0)])
def test_only_the_nearest_list_counts(workspace, signature, newer, status):
    known(workspace, signature, header="adapter: mini\nversion: 0.9")
    (workspace.path / "empty.yaml").write_text(f"adapter: mini\nversion: {newer}\nfailures: []")
    lists = ["--known-failures", "empty.yaml", "--known-failures", "known.yaml"]
    assert workspace.run(*miniature("behaves"), *lists).status == status


def test_a_known_failure_that_does_not_exist_breaks_the_run(workspace):
    workspace.add_case()
    done = known(workspace, "error", case="renamed")
    assert done.status == 1
    assert "renamed, which does not exist" in done.stdout


def test_an_unavailable_adapter_is_not_run_and_breaks_the_run_only_when_required(workspace):
    workspace.add_case()
    adapters = [*miniature("behaves"), *miniature("is_unavailable")]
    done = workspace.run(*adapters)
    assert [result["verdict"] for result in done.results] == ["pass", "not-run"]
    assert done.status == 0
    assert "absent: not run. Install it." in done.stdout
    assert done.record["parity"][0]["agree"] == 0
    assert workspace.run(*adapters, "--require", "mini").status == 0
    assert workspace.run(*adapters, "--require", "absent").status == 2


def test_a_required_adapter_must_take_a_case(workspace):
    workspace.add_case()
    adapters = [*miniature("claims_an_unknown_profile"), *miniature("behaves", "other")]
    done = workspace.run(*adapters, "--require", "mini")
    assert (done.status, "took none" in done.stderr) == (2, True)


def test_a_run_in_which_nothing_ran_is_no_success(workspace):
    workspace.add_case()
    done = workspace.run(*miniature("is_unavailable"))
    assert done.status == 2
    assert "NOTHING RAN" in done.stdout


def test_unsupported_is_expected_only_outside_the_claimed_profiles(workspace):
    workspace.add_case("core")
    workspace.add_case("parquet", files={"case.yaml": "profile: parquet"})
    done = workspace.run(*miniature("behaves"))
    assert (done.status, done.verdicts) == (0, {"core": "pass", "parquet": "unsupported"})
    assert workspace.run(*miniature("lacks_the_feature", "always")).status == 1


def test_an_informative_case_is_shown_but_demands_no_answer(workspace):
    workspace.add_case(data=WRONG, files={"case.yaml": "informative: No rule decides."})
    done = workspace.run(*miniature("behaves"))
    assert (done.status, done.verdicts) == (0, {"adsl": "fail"})
    assert workspace.run(*miniature("crashes", "always")).status == 1


def test_a_command_cannot_take_another_adapters_name(workspace):
    workspace.add_case()
    done = workspace.run(*miniature("behaves", "python"), *miniature("behaves", "python"))
    assert [result["adapter"] for result in done.results] == ["python-2", "python-3"]
