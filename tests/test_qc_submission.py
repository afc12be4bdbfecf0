"""`qc` on a project that declares submissions: DM as XPT, and ADVS as Dataset-JSON."""

import json

import pytest

from conftest import second_engine
from duckdb_engine.test_project import edit
from duckdb_engine.test_submission import create_study
from test_qc import DUCKDB, HEADER, Study, differences

TAMPERS = """\
run()
if request["project"].get("steps") == ["submission"]:
    for file in files({file!r}):
        {code}
"""


class Project(Study):
    def __init__(self, workspace):
        super().__init__(workspace)
        create_study(self.folder)

    def qc(self, *arguments):
        return super().qc(*arguments, spec=self.folder / "project.yaml")

    def edit(self, file, old, new):
        edit(self.folder / file, old, new)

    def tampering(self, file, code):
        return second_engine("wrong", TAMPERS.format(file=file, code=code))


@pytest.fixture
def project(workspace):
    return Project(workspace)


def replacing(old, new):
    return f"file.write_bytes(file.read_bytes().replace({old!r}, {new!r}, 1))"


def test_the_engines_compose_the_same_files(project):
    done = project.qc("--keep", "kept", "--out", "report.html")
    assert done.status == 0
    for section in ("sdtm", "adam"):
        assert f"\n{section} submission: python and duckdb agree\n" in done.stdout
    assert "adam/advs.json from duckdb" in (project.workspace.path / "report.html").read_text()
    for engine, writer in [("python", "yamaa"), ("duckdb", "yamaa-duckdb")]:
        kept = project.workspace.path / "kept" / engine
        assert f'SourceSystem="{writer}"' in (kept / "adam/define.xml").read_text()
        assert b"01JAN00:00:00:00" in (kept / "sdtm/dm.xpt").read_bytes()


def test_a_document_names_its_datasets_as_it_would_in_place(project):
    folder = project.folder
    project.edit("project.yaml", "  transport: xpt\n", "")
    project.edit("project.yaml", "  transport: dataset_json\n", "")
    project.edit("project.yaml", "sdtm/define.xml", json.dumps(f"{folder}/define.xml"))
    project.edit("dm.yaml", "sdtm/dm.csv", json.dumps(f"{folder}/sdtm/dm.csv"))
    layer = (folder / "advs.yaml").read_text().replace("adam/", "../adam/data/")
    for path in ("raw_vs.csv", "sdtm/dm.csv", "dm.yaml"):
        layer = layer.replace(path, f"../{path}")
    project.write({"shared/advs.yaml": layer, "advs.yaml": HEADER + "parent: shared/advs.yaml\n"})
    assert project.qc("--keep", "kept").status == 0
    kept = project.workspace.path / "kept/duckdb"
    assert 'xlink:href="sdtm/dm.csv"' in (kept / "sdtm/define.xml").read_text()
    assert 'xlink:href="data/advs.parquet"' in (kept / "adam/define.xml").read_text()


@pytest.mark.parametrize(
    ("file", "code", "kind", "place"),
    [
        ("define.xml", replacing(b'Length="3"', b'Length="4"'), "value", "/@Length"),
        ("define.xml", replacing(b"<Study ", b"<Study  "), "bytes", "line 3"),
        ("dm.xpt", replacing(b"1970", b"1971"), "value", "BRTHDTC, row "),
        ("dm.xpt", "file.unlink()", "missing-file", ""),
    ],
)
def test_a_difference_in_a_file_is_placed(project, file, code, kind, place):
    engines = ["--adapter", "python", *project.tampering(file, code)]
    done = project.qc(*engines, "--section", "sdtm", "--format", "json")
    [found] = differences(done)
    assert (done.status, found["dataset"], found["kind"]) == (1, f"sdtm/{file} from wrong", kind)
    assert place in (found.get("column") or "")
    assert "sdtm submission: the engines differ" in done.stderr


def test_a_source_system_counts_only_where_it_is_declared(project):
    renaming = project.tampering("define.xml", replacing(b'SourceSystem="', b'SourceSystem="x'))
    arguments = [*DUCKDB, *renaming, "--section", "sdtm", "--release", "0.9.0"]
    assert project.qc(*arguments).status == 0
    project.edit("project.yaml", "  transport: xpt\n", "  transport: xpt\n  source_system: Tool\n")
    done = project.qc(*arguments)
    assert (done.status, "sdtm submission: the engines differ" in done.stdout) == (1, True)


def test_a_rejected_submission_is_no_verdict_and_can_be_left_out(project):
    project.edit("project.yaml", "name: SDTMIG", "name: SENDIG")
    lines = (project.folder / "project.yaml").read_text().splitlines()
    [number] = (at for at, line in enumerate(lines, start=1) if "SENDIG" in line)
    done = project.qc("--section", "sdtm")
    assert done.status == 2
    assert f"{project.folder}/project.yaml:{number}: SENDIG" in done.stderr
    assert "No verdict: no files for sdtm submission" in done.stderr
    assert project.qc("--section", "sdtm", "--no-submission").status == 0


def test_a_submission_waits_for_its_datasets(project):
    project.edit("raw_dm.csv", "01,F", "01,X")
    done = project.qc("--section", "sdtm")
    assert done.status == 2
    assert "sdtm submission: not composed (it needs DM)" in done.stderr


def test_two_sections_with_one_document_are_refused(project):
    project.edit("project.yaml", "adam/define.xml", "sdtm/define.xml")
    done = project.qc()
    assert (done.status, "which another section writes" in done.stderr) == (2, True)
