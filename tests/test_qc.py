"""`qc` as a study's programmer runs it. The study must never change."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pandas
import psutil
import pytest

from conftest import ADSL, COMMAND, ROOT, SPEC, write_files

pytest.importorskip("yamaa")

HEADER = 'yamaa: "1.0"\ntype: spec\n'
DUCKDB = ["--adapter", "duckdb"]
SPEC_PATH = "étude 1/adam/adsl.yaml"
ELSEWHERE = SPEC.replace("input/dm.csv", "../sdtm/dm.csv")
CHANGED = ADSL.replace("0.3", "0.31")
LATER = "  - {name: LATER, type: float, derivation: DM.WEIGHT}\n"


class Study:
    def __init__(self, workspace):
        self.workspace, self.folder = workspace, workspace.path / "étude 1"
        self.scratch = workspace.path / "tmp"
        self.scratch.mkdir()
        self.write({"adam/adsl.yaml": ELSEWHERE, "sdtm/dm.csv": ADSL, "adam/adsl.csv": CHANGED})

    def write(self, files):
        write_files(self.folder, files)

    def snapshot(self):
        paths = [self.folder, *self.folder.rglob("*")]
        return {p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in paths}

    def qc(self, *arguments, spec=SPEC_PATH):
        before = self.snapshot()
        done = self.workspace.call("qc", spec, *arguments, env={"TMPDIR": str(self.scratch)})
        assert self.snapshot() == before
        assert not list(self.scratch.iterdir())
        assert str(self.scratch) not in done.stdout + done.stderr
        assert ("Agreement" in done.stdout + done.stderr) == (done.status == 0)
        return done

    def tool(self, content):
        """An engine that writes this, whatever the spec says."""
        code = f"open('adsl.csv', 'wb').write({content.encode()!r})"
        return ["--batch", shlex.join([sys.executable, "-c", code, "{spec}"])]


@pytest.fixture
def study(workspace):
    return Study(workspace)


def differences(done):
    return json.loads(done.stdout)["differences"]


def test_engines_agree_and_their_outputs_are_kept(study):
    assert study.qc("--keep", "kept").status == 0
    for engine in ("python", "duckdb"):
        assert (study.workspace.path / "kept" / engine / "adsl.csv").read_text() == ADSL
    assert "new or empty" in study.qc("--keep", "kept").stderr


def test_the_specs_own_absolute_output_can_be_the_production_file(study):
    adam = study.folder / "adam"
    paths = f"path: {json.dumps(f'{adam}/adsl.csv')}\n  report: {json.dumps(f'{adam}/log.csv')}"
    study.write({"adam/adsl.yaml": ELSEWHERE.replace("path: adsl.csv", paths)})
    done = study.qc("--against", adam / "adsl.csv", "--format", "json")
    (cell,) = differences(done)
    assert (done.status, cell["column"], cell["key"]) == (1, "WEIGHT", {"USUBJID": "001"})
    assert (cell["expected"], cell["actual"]) == ("0.3", "0.31")


def test_inherited_paths_lead_where_they_did(study):
    base = ELSEWHERE.replace("../sdtm/dm.csv,", "../sdtm/dm.csv, relative_to: entry,")
    base = base.replace("path: adsl.csv", "path: ../../../adsl.csv\n  report: log.csv")
    base = base.replace("DM.ARM}", "{mapping: {source: DM.ARM, dict: arms.yaml, missing: null}}}")
    study.write(
        {
            "shared/1/base.yaml": base,
            "shared/1/arms.yaml": "Drug A: Drug A\nNA: NA\n",
            "adam/adsl.yaml": HEADER + "parent: ../shared/1/base.yaml\n",
        }
    )
    assert study.qc("--against", study.folder / "sdtm/dm.csv").status == 0


def test_a_copied_column_has_its_producers_type(study):
    consumer = """\
domain: ADX
keys: [USUBJID]
input:
  ADSL:
    path: >-
      ../sdtm/dm.csv
    schema: adsl.yaml
output: {path: adx.csv, columns: [USUBJID, AGE]}
columns: [{copy: {dataset: ADSL, columns: [USUBJID, AGE]}}]
"""
    study.write({"adam/adsl.yaml": ELSEWHERE.replace("derivation:", "label: L, derivation:")})
    production = "USUBJID,AGE\n001,063\n002,9007199254740993\n003,41\n"
    study.write({"adam/adx.yaml": (HEADER + consumer).replace("\n", "\r\n"), "x.csv": production})
    done = study.qc("--against", study.folder / "x.csv", spec=study.folder / "adam/adx.yaml")
    assert done.status == 0


def test_production_owes_values_not_spelling_or_order(study):
    header, *rows = CHANGED.replace("63", "63.0").replace(",", ";").splitlines()
    study.write({"prod.csv": "\r\n".join([header, *reversed(rows)])})
    against = [*DUCKDB, "--against", study.folder / "prod.csv", "--separator", ";"]
    assert study.qc(*against, "--tolerance", "WEIGHT=0.01").status == 0
    study.write({"waivers.yaml": "format: 1\nwaivers: [{column: WEIGHT, reason: New scales}]\n"})
    assert study.qc(*against, "--waivers", study.folder / "waivers.yaml").status == 0


def test_production_may_rename_add_and_reorder_columns(study):
    frame = pandas.read_csv(study.folder / "sdtm/dm.csv", dtype=str, keep_default_na=False)
    frame = frame.rename(columns={"USUBJID": "SUBJ"}).assign(NOTE="x", ARM=frame["ARM"].str.lower())
    study.write({"prod.csv": frame.iloc[:, ::-1].to_csv(index=False).replace("01-31", "01-30")})
    against = [*DUCKDB, "--against", study.folder / "prod.csv", "--rename", "USUBJID=SUBJ"]
    against += ["--ignore-column-order", "--ignore-value-case", "--tolerance", "TRTSDT=1"]
    done = study.qc(*against, "--columns=-NOTE")
    assert (done.status, "1 column left out" in done.stdout) == (0, True)
    assert "no column 'NOET'" in study.qc(*against, "--columns", "adsl=-NOTE,-NOET").stderr


@pytest.mark.parametrize("columns", ["WIEGHT", "-WIEGHT", "adsl=AGE,WIEGHT"])
def test_a_misspelt_column_is_refused_before_any_engine_derives(study, columns):
    done = study.qc(*DUCKDB, "--against", study.folder / "sdtm/dm.csv", f"--columns={columns}")
    assert (done.status, "Did you mean 'WEIGHT'?" in done.stderr) == (2, True)
    assert "derived" not in done.stderr


def test_two_columns_of_production_can_swap_names(study):
    study.write({"swapped.csv": ADSL.replace("AGE,WEIGHT", "WEIGHT,AGE"), "plain.csv": ADSL})
    swap = [*DUCKDB, "--rename", "AGE=WEIGHT,WEIGHT=AGE", "--ignore-column-order", "--against"]
    assert study.qc(*swap, study.folder / "swapped.csv").status == 0
    assert study.qc(*swap, study.folder / "plain.csv").status == 1


def test_production_owes_the_specs_types_although_csv_has_none(study):
    as_text = pandas.read_csv(study.folder / "sdtm/dm.csv", dtype=str, keep_default_na=False)
    as_text.replace("", None).to_parquet(study.folder / "prod.parquet")
    done = study.qc(*DUCKDB, "--against", study.folder / "prod.parquet", "--format", "json")
    found = {(one["kind"], one["column"]) for one in differences(done)}
    assert (done.status, found) == (1, {("column-type", "AGE"), ("column-type", "WEIGHT")})


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (ADSL.replace("\n", "\r\n"), "bytes"),
        ("".join(ADSL.splitlines(True)[at] for at in (0, 2, 1, 3)), "row-order"),
        (ADSL.replace(",70,", ",70.0,"), "formatting"),
    ],
)
def test_engines_owe_the_same_bytes(study, content, kind):
    done = study.qc(*DUCKDB, *study.tool(content), "--format", "json")
    assert (done.status, [found["kind"] for found in differences(done)]) == (1, [kind])


@pytest.mark.parametrize("layered", [False, True])
def test_a_rejection_by_both_names_the_users_line(study, layered):
    broken = ELSEWHERE.replace("ARM]", "ARM,\n    NOPE]")
    entry = HEADER + "parent: base.yaml\n" if layered else broken
    study.write({"adam/adsl.yaml": entry, "adam/base.yaml": broken})
    report = study.workspace.path / "report.txt"
    report.write_text("MATCH, said an earlier run")
    done = study.qc("--out", report)
    assert done.status == 2
    assert report.read_text().startswith("NO VERDICT: 1 of 1 dataset could not be compared.")
    assert f"{study.folder}/adam/{'base' if layered else 'adsl'}.yaml:10" in done.stderr


def test_a_forward_reference_stays_a_fault_and_accepting_it_is_a_difference(study):
    study.write({"adam/adsl.yaml": ELSEWHERE.replace("DM.WEIGHT}", "LATER}") + LATER})
    done = study.qc(*DUCKDB, *study.tool(ADSL))
    assert done.status == 1
    assert "forward_reference" in done.stderr


def test_an_engine_that_did_not_run_prevents_agreement(study):
    code = "import sys; sys.exit('Not here [unsupported]')"
    declines = ["--batch", shlex.join([sys.executable, "-c", code, "{spec}"])]
    against = ["--against", study.folder / "sdtm/dm.csv"]
    done = study.qc(*DUCKDB, *declines, *against, "--format", "json")
    assert (done.status, [found["kind"] for found in differences(done)]) == (2, ["not-compared"])
    assert json.loads(done.stdout)["verdict"] == "no-verdict"
    assert "unsupported" in done.stderr
    assert "--adapter" in done.stderr


@pytest.mark.parametrize(
    "case",
    [
        "parquet/writes-dates-as-counts-from-1970",
        "sas-files/sas7bdat-in-windows-1252",
        "sas-files/ibm-numbers-become-the-same-floats",
        "dataset-json/numbers-are-read-as-written",
        "odm/audit-and-reference-content-is-skipped",
    ],
)
def test_other_formats_are_read_and_written(study, case):
    shutil.copytree(ROOT / "cases" / case, study.folder / "case")
    against = ["--against", study.folder / "case/expected"]
    assert study.qc(*against, spec=study.folder / "case/spec.yaml").status == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([*DUCKDB, *DUCKDB], "One result"),
        (["--out", "étude 1/sdtm/dm.csv"], "could overwrite"),
        (["--out", "étude 1/adam/adsl.csv"], "could overwrite"),
        (["--out", "arms.yaml", "--format", "json"], "Name another file"),
        (["--against", "absent.csv"], "absent.csv"),
        (["--columns=-AGE"], "need --against"),
    ],
)
def test_bad_options_are_refused(study, arguments, words):
    done = study.qc(*arguments)
    assert done.status == 2
    assert words in done.stderr


def test_ctrl_c_leaves_nothing_behind(study):
    hangs = ["--batch", shlex.join([sys.executable, "-c", "import time; time.sleep(60)", "{spec}"])]
    with subprocess.Popen(
        [*COMMAND, "qc", study.folder / "adam/adsl.yaml", "--against", "sdtm/dm.csv", *hangs],
        cwd=study.folder,
        env=os.environ | {"TMPDIR": str(study.scratch)},
        stderr=subprocess.PIPE,
        text=True,
    ) as running:
        while len(children := psutil.Process(running.pid).children(recursive=True)) < 2:
            assert running.poll() is None
            time.sleep(0.05)
        for _ in range(3):
            running.send_signal(signal.SIGINT)
            time.sleep(0.01)
        assert "Interrupted" in running.communicate()[1]
    assert running.returncode in (2, -signal.SIGINT)
    assert not [c for c in children if c.is_running() and c.status() != psutil.STATUS_ZOMBIE]
    assert not list(study.scratch.iterdir())
