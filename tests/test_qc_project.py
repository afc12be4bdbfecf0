"""`qc` on a project: DM feeds ADSL, and both feed ADX through a parent layer."""

import pandas
import pytest

from conftest import second_engine
from test_qc import DUCKDB, HEADER, Study, differences

PROJECT = """\
yamaa: "1.0"
type: project
functions: [../shared/capital.yaml]
codelists: [../shared/terms.yaml]
sdtm: {specs: [../sdtm/dm.yaml]}
adam:
  specs:
    - ../adam/adx.yaml
    - ../adam/adsl.yaml
"""
DM = """\
domain: DM
keys: [ID]
input: {RAW: ../raw/dm.csv}
output: {path: dm.parquet, report: dm-log.csv, columns: [ID, SEX, AGE]}
columns:
  - {name: ID, type: str, label: Subject, derivation: RAW.ID}
  - {name: SEX, type: str, label: Sex, derivation: RAW.SEX}
  - {name: AGE, type: float, label: Age, derivation: RAW.AGE}
"""
ADSL = """\
domain: ADSL
keys: [ID]
input: {DM: {path: ../sdtm/dm.parquet, schema: ../sdtm/dm.yaml}}
output: {path: adsl.csv, report: adsl-log.csv, columns: [ID, AGE, SEX]}
columns:
  - copy: {dataset: DM, columns: [ID, AGE]}
  - {name: SEX, type: str, label: Sex, derivation: DM.SEX}
"""
ADX = """\
domain: ADX
keys: [ID]
input:
  ADSL: {path: adsl.csv, schema: adsl.yaml, relative_to: entry}
  DM: {path: ../sdtm/dm.parquet, schema: ../sdtm/dm.yaml, key: [ID]}
base: ADSL
output: {path: adx.csv, columns: [ID, AGE], relative_to: entry}
columns:
  - copy: {dataset: ADSL, columns: [ID]}
  - {name: AGE, type: float, label: Age, derivation: {greatest: {sources: [ADSL.AGE, DM.AGE]}}}
"""
CAPITAL = """\
yamaa: "1.0"
type: function
name: capital
description: The text with a capital letter
params: [{name: s, type: str}]
returns: str
implementations: {python: studyfns.capital}
tests:
  - {id: word, covers: [normal], args: {s: male}, result: Male}
  - {id: empty, covers: [boundary], args: {s: ""}, result: ""}
  - {id: none, covers: ["short-circuit-missing:s"], args: {s: null}, result: null}
"""
TERMS = 'yamaa: "1.0"\ntype: codelists\ncodelists: [{id: SEX, name: Sex, items: [{value: F}]}]\n'
CALLS = ADSL.replace("DM.SEX}", "{function: {name: capital, args: {s: DM.SEX}}}}")
AGES_WRONGLY = """\
run()
if request["project"]["name"] == "ADSL":
    [file] = files("adsl.csv")
    file.write_bytes(file.read_bytes().replace(b"63", b"64"))
"""
PRODUCTION = {
    "prod/sdtm/DM.csv": "ID,SEX,AGE\n01,F,63.0\n02,M,41.5\n",
    "prod/adam/adsl.csv": "ID,AGE,SEX\n02,41.5,M\n01,63,F\n",
    "prod/adam/adx.csv": "ID,AGE\n01,63\n02,41.5\n",
}


class Project(Study):
    def __init__(self, workspace):
        super().__init__(workspace)
        self.against = ["--against", self.folder / "prod"]
        self.write(
            {
                "meta/study.yaml": PROJECT,
                "shared/capital.yaml": CAPITAL,
                "meta/python/studyfns.py": "def capital(s):\n    return s.capitalize()\n",
                "shared/terms.yaml": TERMS,
                "shared/adx.yaml": HEADER + ADX,
                "raw/dm.csv": "ID,SEX,AGE\n01,F,63\n02,M,41.5\n",
                "sdtm/dm.yaml": HEADER + DM,
                "adam/adsl.yaml": HEADER + ADSL,
                "adam/adsl.csv": "ID,AGE,SEX\n01,99,F\n",  # saved long ago
                "adam/adx.yaml": HEADER + "parent: ../shared/adx.yaml\n",
                **PRODUCTION,
            }
        )

    def qc(self, *arguments, spec="meta/study.yaml"):
        return super().qc(*arguments, spec=self.folder / spec)


@pytest.fixture
def project(workspace):
    return Project(workspace)


def test_every_dataset_is_derived_afresh_and_compared(project):
    project.write({"prod/adam/adtte.csv": "ID\n01\n"})
    done = project.qc(*project.against, "--keep", "kept")
    assert done.status == 0
    for name in ("DM", "ADSL", "ADX"):
        assert f"\n{name}: python and duckdb agree; " in done.stdout
    assert "no selected spec derives them: adam/adtte.csv" in done.stdout
    kept = project.workspace.path / "kept/duckdb/adx.csv"
    assert kept.read_text() == PRODUCTION["prod/adam/adx.csv"]


def test_a_changed_value_and_a_missing_dataset_are_found(project):
    project.write({"prod/adam/adx.csv": "ID,AGE\n01,63\n02,41.6\n"})
    (project.folder / "prod/sdtm/DM.csv").unlink()
    done = project.qc(*DUCKDB, *project.against, "--format", "json")
    found = [(one["dataset"], one["kind"], one.get("key")) for one in differences(done)]
    assert found == [("dm", "missing-file", None), ("adx", "value", {"ID": "02"})]
    assert done.status == 1


def test_a_spec_that_calls_a_function_gets_a_verdict(project):
    project.write(
        {"adam/adsl.yaml": HEADER + CALLS, "raw/dm.csv": "ID,SEX,AGE\n01,F,63\n02,m,41.5\n"}
    )
    project.write({"prod/sdtm/DM.csv": PRODUCTION["prod/sdtm/DM.csv"].replace(",M,", ",m,")})
    done = project.qc(*project.against)
    assert done.status == 0
    assert "\nADSL: python and duckdb agree; " in done.stdout


def test_an_unsupported_spec_alone_is_left_without_a_second_opinion(project):
    never = "{when: AGE < 0, then: {str_pad: {source: DM.SEX, width: 20000000}}}"
    too_long = ADSL.replace("DM.SEX}", f"{{case: [{never}, {{otherwise: DM.SEX}}]}}}}")
    project.write({"adam/adsl.yaml": HEADER + too_long})
    done = project.qc(*project.against)
    assert done.status == 2
    assert "ADSL: no second opinion: only python derived it (duckdb: unsupported)" in done.stderr
    assert "ADX: python and duckdb agree" in done.stderr
    assert "No verdict: no second opinion on ADSL." in done.stderr


def test_an_unreadable_production_file_stops_no_other_spec(project):
    waiver = "format: 1\nwaivers: [{dataset: dm, column: AGE, reason: Not stale while unread}]\n"
    project.write({"prod/sdtm/DM.csv": "ID,SEX,AGE\n01,F\n", "waivers.yaml": waiver})
    done = project.qc(*DUCKDB, *project.against, "--waivers", project.folder / "waivers.yaml")
    assert done.status == 2
    assert done.stdout.startswith("NO VERDICT: no differences; 1 of 3 datasets could not be")
    assert "DM.csv: row 2 has 2 fields" in done.stderr
    assert "adx.csv is equal" in done.stderr


def test_engines_differ_only_in_the_spec_that_causes_it(project):
    done = project.qc(*DUCKDB, *second_engine("wrong", AGES_WRONGLY))
    assert done.status == 1
    assert "\nADSL: the engines differ\nADX: duckdb and wrong agree\n" in done.stdout


def test_a_name_selects_one_spec_which_reads_saved_files(project):
    pandas.DataFrame({"ID": ["01"], "SEX": ["F"], "AGE": [63.0]}).to_parquet(
        project.folder / "sdtm/dm.parquet"
    )
    done = project.qc("--name", "ADX", "--keep", "kept")
    assert done.status == 0
    kept = (project.workspace.path / "kept").rglob("*.csv")
    assert [file.read_text() for file in kept] == ["ID,AGE\n01,99\n"] * 2


def test_a_section_needs_the_saved_files_of_others(project):
    done = project.qc("--section", "adam")
    assert done.status == 2
    assert "resource_path_missing" in done.stderr
    assert "ADX: not derived (it needs ADSL)" in done.stderr


def test_a_spec_that_needs_its_project_is_told_the_command(project):
    calls = DM.replace("RAW.SEX}", "{function: {name: capital, args: {s: RAW.SEX}}}}")
    project.write({"sdtm/dm.yaml": HEADER + calls, "study.yaml": PROJECT.replace("../", "")})
    done = project.qc(spec="sdtm/dm.yaml")
    assert done.status == 2
    assert f"yamaa-conformance qc '{project.folder}/study.yaml' --name DM" in done.stderr


def test_a_fault_in_the_project_file_names_the_users_line(project):
    project.write({"meta/study.yaml": PROJECT + "  colour: red\n"})
    done = project.qc("--name", "DM")
    assert done.status == 2
    assert done.stderr.count(f"{project.folder}/meta/study.yaml:10") >= 2


def test_a_spec_that_no_engine_can_load_is_rejected_for_its_own_fault(project):
    project.write({"sdtm/dm.yaml": HEADER + DM + "colour: red\n"})
    done = project.qc("--name", "DM")
    assert done.status == 2
    assert done.stderr.count(f"(unknown_field, phase validation): {project.folder}/sdtm") == 2


@pytest.mark.parametrize(
    ("files", "arguments", "words"),
    [
        ({}, ["--section", "send"], "It has: sdtm, adam."),
        ({}, ["--name", "adsl"], "It has: DM, ADX, ADSL."),
        ({}, ["--against", "étude 1/prod/adam/adx.csv"], "one file for 3 specs"),
        ({}, ["--against", "étude 1/prod", "--tolerance", "AEG=1"], "column 'AEG'"),
        ({}, ["--against", "étude 1/prod", "--out", "étude 1/prod/sdtm/DM.csv"], "overwrite"),
        ({}, ["--name", "DM", "--out", "étude 1/adam/adx.csv"], "overwrite"),
        ({"prod/old/adx.xpt": "?"}, ["--against", "étude 1/prod"], "could each be"),
        ({"meta/study.yaml": PROJECT.replace("[../sd", "[&a ../sd")}, [], "study.yaml:5"),
        ({"meta/study.yaml": PROJECT.replace("sdtm/", "sdtm//")}, [], "study.yaml:5"),
        ({"adam/adsl.yaml": HEADER + ADSL.replace("adsl-log", "adx")}, [], "and so does"),
        ({"sdtm/dm.yaml": HEADER + DM.replace("raw/dm", "adam/adx")}, [], "`schema`"),
        ({"sdtm/dm.yaml": "domain: [DM"}, [], "Fix the YAML"),
    ],
)
def test_what_cannot_be_checked_is_refused(project, files, arguments, words):
    project.write(files)
    done = project.qc(*arguments)
    assert done.status == 2
    assert words in done.stderr
