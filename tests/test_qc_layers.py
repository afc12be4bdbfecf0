"""`qc` on what later releases compose: a layer's `output`, and a project with a parent."""

import shutil

import pytest

from conftest import ROOT, second_engine
from duckdb_engine.test_project import edit
from test_qc import DUCKDB, HEADER, Study


class CaseStudy(Study):
    """A study that is a copy of a case."""

    def __init__(self, workspace, case):
        super().__init__(workspace)
        shutil.copytree(ROOT / "cases" / case, self.folder, dirs_exist_ok=True)

    def check(self, entry, release, *arguments, second_at=None):
        """Check it on two DuckDB engines, since the installed yamaa may be of another release."""
        second = second_engine("second", f"request['release'] = {second_at or release!r}; run()")
        engines = [*DUCKDB, *second, "--release", release]
        return self.qc(*engines, *arguments, spec=self.folder / entry)

    def kept(self):
        folder = self.workspace.path / "kept/duckdb"
        return {f.relative_to(folder).as_posix(): f.read_text() for f in folder.rglob("*.*")}


@pytest.mark.parametrize(
    ("release", "files", "row"),
    [("0.6.2", {"adsl.csv"}, "01-101,24.691"), ("0.7.0", {"adsl.csv", "log.csv"}, "01-101,24.7")],
)
def test_a_layer_inherits_decimals_and_a_report_as_the_release_says(workspace, release, files, row):
    study = CaseStudy(workspace, "inheritance/output-composes-field-by-field")
    edit(study.folder / "base.yaml", "decimals: 1", "decimals: 1\n  report: log.csv")
    assert study.check("spec.yaml", release, "--keep", "kept").status == 0
    assert (study.kept().keys(), row in study.kept()["adsl.csv"].split()) == (files, True)


def test_an_engine_newer_than_its_release_writes_no_inherited_report_into_the_study(workspace):
    study = CaseStudy(workspace, "inheritance/output-composes-field-by-field")
    edit(study.folder / "base.yaml", "decimals: 1", "report: log.csv")
    done = study.check("spec.yaml", "0.6.2", second_at="0.9.0")
    assert done.status == 1  # it inherits the parent's order; `qc` asserts that no file changed


def test_a_fault_in_an_inherited_field_names_the_parents_line(workspace):
    study = CaseStudy(workspace, "inheritance/rejects-inherited-decimals-of-a-parquet-output")
    edit(study.folder / "base.yaml", "decimals: 1", "report: log.txt")
    done = study.check("spec.yaml", "0.7.0")
    assert f"{study.folder}/base.yaml:12: output.report" in done.stderr


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("dataset-on-its-own-input", "artifact_path_collision"),
        ("dataset-on-its-own-dictionary", "which it also reads"),
        ("report-on-its-own-parent", "which it also reads"),
    ],
)
def test_an_output_on_a_file_that_is_read_is_refused_although_it_has_moved(workspace, case, said):
    done = CaseStudy(workspace, f"output/rejects-{case}").check("spec.yaml", "0.9.0")
    assert (done.status, said in done.stderr) == (2, True)


def test_specs_and_codelists_are_found_beside_the_parents_that_list_them(workspace):
    study = CaseStudy(workspace, "project/parent-supplies-specs-and-codelists")
    edit(study.folder / "company/root.yaml", "codelists:", "adam: {specs: [old.yaml]}\ncodelists:")
    assert study.check("project.yaml", "0.7.0", "--keep", "kept").status == 0
    assert study.kept().keys() == {"dm.csv", "adsl.csv"}


def test_a_section_that_only_a_parent_writes_is_composed_with_its_analysis_results(workspace):
    study = CaseStudy(workspace, "define-xml/analysis-results-cite-datasets-documents-and-code")
    (study.folder / "project.yaml").rename(study.folder / "base.yaml")
    edit(study.folder / "base.yaml", '  source_system_version: "1"\n', "")
    edit(study.folder / "base.yaml", "study:\n", "encoding: utf-8\n# \u00e9t\u00e9\nstudy:\n")
    entry = HEADER.replace("spec", "project") + "parent: ../base.yaml\n"
    study.write({"package/project.yaml": entry})
    assert study.check("package/project.yaml", "0.9.0", "--keep", "kept").status == 0
    document = study.kept()["adam/define.xml"]
    assert ('SourceSystemVersion="qc"' in document, "RD.T14-2.1" in document) == (True, True)


def test_a_fault_in_a_parent_names_its_file_and_line(workspace):
    study = CaseStudy(workspace, "project/parent-supplies-specs-and-codelists")
    edit(study.folder / "company/root.yaml", "codelists:", "codelist:")
    done = study.check("project.yaml", "0.7.0")
    assert f"{study.folder}/company/root.yaml:4: codelist" in done.stderr


@pytest.mark.parametrize("case", ["parent-that-does-not-exist", "parents-that-form-a-cycle"])
def test_a_chain_of_parents_that_does_not_end_is_refused(workspace, case):
    done = CaseStudy(workspace, f"project/rejects-{case}").check("project.yaml", "0.7.0")
    assert (done.status, "missing or circular parent" in done.stderr) == (2, True)
