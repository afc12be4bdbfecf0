"""Projects and binary files, by each route that a case can take to its verdict and its page."""

import json
import shlex
import shutil
import subprocess
import sys

import pyarrow
import pyarrow.parquet
import pytest
import yamaa
from playwright.sync_api import expect

import browsing
from conftest import write_files
from yamaa_conformance.runner.adapters import bundled_adapter

chromium, page = browsing.chromium, browsing.page

CREATED = "2026-01-15T09:30:00"
PROJECT = {
    "project.yaml": """\
yamaa: "1.0"
type: project
study: {id: S1, name: S1, description: A study, protocol_name: S1}
sdtm:
  specs: [dm.yaml]
  standards: [{name: SDTMIG, version: "3.4", status: Final}]
  define: define.xml
  context: Other
  transport: xpt
adam:
  specs: [adsl.yaml]
""",
    "dm.yaml": """\
yamaa: "1.0"
type: spec
domain: DM
model: SDTM
keys: [USUBJID]
input: {RAW: input/raw.csv}
output: {path: dm.csv, columns: [USUBJID, AGE]}
submission:
  {label: Demographics, class: SPECIAL PURPOSE, structure: One per subject, repeating: false}
columns:
  - name: USUBJID
    type: str
    label: Subject
    derivation: RAW.ID
    submission: {core: Req, length: 8, origins: [{type: Assigned, source: Sponsor}]}
  - name: AGE
    type: int
    label: Age
    derivation: RAW.AGE
    submission: {core: Exp, length: 8, origins: [{type: Assigned, source: Sponsor}]}
""",
    "adsl.yaml": """\
yamaa: "1.0"
type: spec
domain: ADSL
model: ADaM
keys: [USUBJID]
input: {DM: {path: dm.csv, schema: dm.yaml}}
output: {path: adsl.parquet, columns: [USUBJID, AGEM]}
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: AGEM, type: int, derivation: AGE * 12}
""",
    "input/raw.csv": "ID,AGE\n001,63\n002,41\n",
}
DM = "USUBJID,AGE\n001,63\n002,41\n"
VERDICTS = {
    "by-name": "pass",
    "submits": "pass",
    "submits-otherwise": "fail",
    "unknown-section": "pass",
    "whole": "pass",
    "whole-otherwise": "fail",
}


def add_project(workspace, case, files, **call):
    described = {"case.yaml": json.dumps({"project": call})}
    return write_files(workspace.cases / case, PROJECT | described | files)


def expect_adsl(folder, months):
    (folder / "expected").mkdir(exist_ok=True)
    table = pyarrow.table({"USUBJID": ["001", "002"], "AGEM": months})
    pyarrow.parquet.write_table(table, folder / "expected/adsl.parquet")


@pytest.fixture(scope="module")
def study(shared_workspace):
    """The submission's expected files are yamaa's own: these tests are about their routes."""
    workspace = shared_workspace
    expect_adsl(add_project(workspace, "whole", {"expected/dm.csv": DM}), [756, 492])
    expect_adsl(add_project(workspace, "whole-otherwise", {"expected/dm.csv": DM}), [756, 493])
    expect_adsl(add_project(workspace, "by-name", {"dm.csv": DM}, name="ADSL"), [756, 492])
    refusal = {"expected/error.yaml": "phase: validation\ncondition: unknown_section\n"}
    add_project(workspace, "unknown-section", refusal, section="send")

    draft = write_files(workspace.path / "draft", PROJECT)
    project = yamaa.project(str(draft / "project.yaml"))
    project.run("sdtm").save()
    project.submission("sdtm", created=CREATED).save()
    files = {f"expected/{n}": (draft / n).read_bytes() for n in ("dm.csv", "dm.xpt", "define.xml")}
    call = {"steps": ["run", "submission"], "section": "sdtm"}
    add_project(workspace, "submits", files, **call, created=CREATED)
    add_project(workspace, "submits-otherwise", files, **call, created="2026-01-16T09:30:00")

    workspace.direct = workspace.run("--adapter", "python", "--jobs", "1")
    workspace.out = workspace.path / "elsewhere"
    return workspace


def findings(results):
    return [[each.get(key) for key in ("case", "verdict", "signature")] for each in results]


def export(study, name):
    assert study.call("export", "--cases", "cases", "--out", name).status == 0
    return study.path / name


def grade(study, name):
    return study.call("grade", name, "--cases", "cases", "--out", study.out)


def test_each_report_places_a_difference(study):
    assert study.direct.verdicts == VERDICTS
    for name in ("junit.xml", "matrix.md"):
        text = (study.direct.out / name).read_text().replace("\\", "")
        assert "define.xml path=/ODM/@CreationDateTime (value)" in text
        assert "dm.xpt field=dataset created (header): expected '15JAN26:09:30:00', got '16" in text
        assert "adsl.parquet USUBJID=002 AGEM (value): expected '493', got '492'" in text


def test_a_host_table_is_judged_against_parquet(workspace):
    expect_adsl(add_project(workspace, "by-name", {"dm.csv": DM}, name="ADSL"), [756, 493])
    [result] = workspace.run("--adapter", "python").results
    assert [each["file"] for each in result["differences"]] == ["adsl.parquet", "host table"]


def test_the_python_driver_passes_a_project_on(study):
    folder = export(study, "for-python")
    subprocess.run([sys.executable, folder / "drive.py", *bundled_adapter("python").command])
    assert findings(grade(study, folder).results) == findings(study.direct.results)


def test_the_r_driver_passes_a_project_on(study, stand_in):
    folder = export(study, "for-r")
    subprocess.run(["Rscript", "drive.R"], cwd=folder, check=True)
    assert findings(grade(study, folder).results) == findings(study.direct.results)


TOOL = """\
import sys, yamaa
step, path, *options = sys.argv[1:]
getattr(yamaa.project(path), step)(**dict(each.split("=") for each in options)).save()
"""


@pytest.mark.parametrize(
    ("words", "taken"),
    [
        ("run {spec}", ["whole"]),
        ("{step} {spec} section={section} created={created}", ["submits", "whole"]),
    ],
)
def test_a_batch_tool_takes_the_projects_that_its_placeholders_can_ask_for(study, words, taken):
    tool = {
        "batch": f"{shlex.quote(sys.executable)} tool.py {words}",
        "profiles": ["project", "submission"],
    }
    config = json.dumps({"format": 1, "adapters": {"tool": tool}})
    write_files(study.path, {"tool.py": TOOL, "yamaa-conformance.yaml": config})
    cases = ["by-name", "submits", "whole"]
    done = study.call("run", *cases, "--cases", "cases", "--adapter", "tool", "--out", study.out)
    assert done.verdicts == {case: "pass" if case in taken else "unsupported" for case in cases}
    assert done.results[0]["message"] == "This project needs {name} in the command."


def test_engines_whose_parquet_differs_only_in_bytes_agree_across_records(study):
    study.call("run", "whole*", "--cases", "cases", "--adapter", "duckdb", "--out", "second")
    kept = ("out/failures/python", "second/failures/duckdb")
    ours, theirs = ((study.path / f / "whole-otherwise/adsl.parquet").read_bytes() for f in kept)
    assert ours != theirs
    merged = study.call("merge", "out/run.json", "second/run.json", "--out", study.out)
    [parity] = merged.record["parity"]
    assert (parity["agree"], parity["differ"]) == (2, [])


def test_a_certificate_has_a_claim_for_each_profile_and_verifies(study):
    done = study.call("certify", "--cases", "cases", "--adapter", "python", "--out", "bundle")
    statement = json.loads((study.path / "bundle/statement.json").read_text())
    tallies = {each["profile"]: (each["passed"], each["required"]) for each in statement["claims"]}
    assert (tallies["project"], tallies["submission"]) == ((3, 4), (1, 2))
    assert "does NOT meet submission" in done.stdout
    assert study.call("verify", "bundle").status == 0


def test_the_plugin_places_a_difference(study):
    options = ["--yamaa-adapter", "python", "--yamaa-cases", "cases"]
    command = [sys.executable, "-m", "pytest", *options]
    done = subprocess.run(command, cwd=study.path, capture_output=True, text=True)
    assert "2 failed, 4 passed" in done.stdout
    assert "define.xml path=/ODM/@CreationDateTime (value)" in done.stdout


@pytest.fixture(scope="module")
def pages(study):
    done = study.call("site", "--cases", "cases", "--run", "out/run.json", "--out", "site")
    assert done.status == 0, done.stderr
    return lambda name: (study.path / f"site/cases/{name}.html").as_uri()


def test_a_page_shows_each_spec_of_a_project_and_its_parquet_as_a_table(pages, page):
    page.goto(pages("whole-otherwise"))
    names = ["project.yaml", "dm.yaml", "adsl.yaml"]
    expect(page.locator("#spec header code")).to_have_text(names)
    expect(page.locator("#mapping h2")).to_have_text(names[1:])
    expect(page.locator("#mapping .notice")).to_have_count(0)
    expect(page.locator("#sql")).to_contain_text("compiles dm.yaml to")
    expect(page.locator("#expected td.derived")).to_have_text(["756", "493"])
    expect(page.locator("#results mark")).to_have_text(["493", "492"])


def test_a_page_shows_a_submission_and_the_paths_of_its_differences(pages, page):
    page.goto(pages("submits-otherwise"))
    expect(page.locator("#expected .file", has_text="expected/dm.xpt")).to_contain_text("Subject")
    expect(page.locator("#expected pre")).to_contain_text('<ItemDef OID="IT.DM.AGE"')
    expect(page.locator("#results .differences")).to_contain_text("/ODM/@CreationDateTime")


@pytest.mark.parametrize(("name", "written"), [("submits", "dm.xpt"), ("whole", "adsl.parquet")])
def test_the_calls_on_a_page_write_the_expected_files(study, pages, page, tmp_path, name, written):
    page.goto(pages(name))
    _, python, duckdb = page.locator("#run pre").all_text_contents()
    for at, command in enumerate([[sys.executable, "-c", python], ["sh", "-ec", duckdb]]):
        folder = shutil.copytree(study.cases / name, tmp_path / str(at))
        subprocess.run(command, cwd=folder, check=True)
        assert (folder / written).is_file()
