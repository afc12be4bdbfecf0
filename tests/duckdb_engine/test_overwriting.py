"""At no release does `yamaa-duckdb` replace a file that it reads."""

import pytest

from conftest import write_files
from duckdb_engine.test_command import command
from duckdb_engine.test_project import copy, edit
from duckdb_engine.test_submission import create_study, snapshot

COLLISION = "artifact_path_collision"


def refusal(folder, *arguments):
    """Return the message of a rejected command, which must have changed no file."""
    before = snapshot(folder)
    done = command(folder, *arguments)
    assert (done.returncode, snapshot(folder)) == (1, before)
    return done.stderr


@pytest.fixture
def project(tmp_path):
    return copy("project/link-to-another-file-reads-that-file", tmp_path)


@pytest.mark.parametrize(
    "case",
    [
        "rejects-dataset-on-its-own-input",
        "rejects-report-on-an-input-in-another-spelling",
        "rejects-dataset-on-its-own-dictionary",
        "rejects-report-on-its-own-parent",
    ],
)
def test_a_release_whose_rules_allow_it_is_no_exception(tmp_path, case):
    folder = copy(f"output/{case}", tmp_path)
    assert COLLISION in refusal(folder, "run", "spec.yaml", "--release", "0.6.2")


@pytest.mark.parametrize("link", ["hardlink_to", "symlink_to"])
def test_a_link_to_an_input_is_that_input(tmp_path, link):
    folder = copy("output/dataset-may-share-the-name-of-an-input", tmp_path)
    getattr(folder / "dm.csv", link)(folder / "input/dm.csv")
    assert COLLISION in refusal(folder, "run", "spec.yaml")


@pytest.mark.parametrize(
    ("release", "condition"), [("0.8.0", "unknown_artifact_profile"), ("0.9.0", COLLISION)]
)
def test_a_collision_comes_before_other_faults_once_it_is_a_rule(tmp_path, release, condition):
    folder = copy("output/rejects-dataset-on-its-own-input", tmp_path)
    edit(folder / "spec.yaml", "path: input/dm.csv", "path: spec.yaml")
    assert condition in refusal(folder, "run", "spec.yaml", "--release", release)


@pytest.mark.parametrize("derivation", ["AGE * 12", "AGE * "], ids=["valid", "rejected"])
def test_a_report_does_not_replace_the_input_of_another_spec(project, derivation):
    edit(project / "dm.yaml", "path: dm.csv", "path: dm.csv\n  report: input/dm-interim.csv")
    edit(project / "adsl.yaml", "AGE * 12", derivation)
    assert COLLISION in refusal(project, "run", "project.yaml")


def test_a_dataset_does_not_replace_a_file_that_another_spec_links_elsewhere(project):
    write_files(project, {"frozen.yaml": (project / "dm.yaml").read_text()})
    edit(project / "adsl.yaml", "schema: dm.yaml", "schema: frozen.yaml")
    edit(project / "dm.yaml", "path: dm.csv", "path: input/dm-interim.csv")
    assert COLLISION in refusal(project, "run", "project.yaml")


@pytest.mark.parametrize(
    "addition",
    [
        "input:\n  OLD: dm.csv\n",
        "columns:\n  - {name: X, type: str, derivation: {mapping: {source: SEX, dict: dm.csv}}}\n",
    ],
    ids=["input", "dictionary"],
)
def test_a_file_that_is_pruned_is_not_replaced(tmp_path, addition):
    folder = copy("output/dataset-may-share-the-name-of-an-input", tmp_path)
    child = f'yamaa: "1.0"\ntype: spec\nparent: spec.yaml\n{addition}'
    write_files(folder, {"child.yaml": child, "dm.csv": "F: Female\n"})
    assert COLLISION in refusal(folder, "run", "child.yaml")


@pytest.mark.parametrize("scope", [("--section", "sdtm"), ("--name", "DM")])
@pytest.mark.parametrize("link", [", ordinal: N", ", schema: frozen.yaml", ", schema: absent.yaml"])
def test_a_dataset_does_not_replace_the_input_of_a_spec_outside_the_run(project, scope, link):
    write_files(project, {"frozen.yaml": (project / "dm.yaml").read_text()})
    edit(project / "adsl.yaml", ", schema: dm.yaml", link)
    edit(project / "dm.yaml", "path: dm.csv", "path: input/dm-interim.csv")
    assert "which adsl.yaml reads" in refusal(project, "run", "project.yaml", *scope)


def test_a_dataset_replaces_the_file_of_a_consumer_that_links_it(project):
    edit(project / "dm.yaml", "path: dm.csv", "path: input/dm-interim.csv")
    before = (project / "input/dm-interim.csv").read_text()
    assert command(project, "run", "project.yaml", "--section", "sdtm").returncode == 0
    assert (project / "input/dm-interim.csv").read_text() != before


def test_a_consumer_does_not_replace_the_input_of_its_producer(project):
    edit(project / "adsl.yaml", "path: adsl.csv", "path: input/demog.csv")
    assert "which dm.yaml reads" in refusal(project, "run", "adsl.yaml")


def test_a_transport_file_that_another_section_reads_is_replaced_only_if_linked(tmp_path):
    study = create_study(tmp_path)
    assert command(study, "run", "project.yaml").returncode == 0
    declared = "\ninput:\n  OLD: {path: sdtm/dm.xpt, encoding: ascii}\n"
    edit(study / "advs.yaml", "\ninput:\n", declared)
    submission = ("submission", "project.yaml", "--section", "sdtm")
    assert command(study, *submission).returncode == 0  # there is no file to lose yet
    assert "which advs.yaml reads" in refusal(study, *submission)
    edit(study / "advs.yaml", "encoding: ascii}", "encoding: ascii, schema: dm.yaml}")
    assert command(study, *submission).returncode == 0


def test_a_dataset_does_not_replace_the_parent_of_its_project(project):
    (project / "project.yaml").rename(project / "adsl.csv")
    write_files(project, {"project.yaml": 'yamaa: "1.0"\ntype: project\nparent: adsl.csv\n'})
    assert COLLISION in refusal(project, "run", "project.yaml", "--release", "0.7.0")


def test_a_transport_file_does_not_replace_a_codelist_file(tmp_path):
    study = create_study(tmp_path)
    write_files(study, {"sdtm/dm.xpt": 'yamaa: "1.0"\ntype: codelists\ncodelists: []\n'})
    edit(study / "project.yaml", "\ncodelists:\n", "\ncodelists:\n- sdtm/dm.xpt\n")
    assert command(study, "run", "project.yaml").returncode == 0
    assert COLLISION in refusal(study, "submission", "project.yaml")
