"""Tests `yamaa-duckdb` as a user runs it."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from conftest import ADSL, SPEC, write_files
from forkserver import NEW_INTERPRETER, run_module
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.run.publication import Artifact, publish

HOSTILE = 'x\'); DROP TABLE "DM"; --\n\\ {0} %s é'


def command(folder, *arguments, env=None):
    done = run_module("yamaa_adapters.duckdb", *arguments, cwd=folder, env=env)
    assert "Traceback" not in done.stderr
    return done


def study(folder, spec=SPEC, data=ADSL):
    return write_files(folder, {"spec.yaml": spec, "input/dm.csv": data})


def with_arm(derivation):
    return SPEC.replace("derivation: DM.ARM", f"derivation: {json.dumps(derivation)}")


def test_run_writes_the_dataset_in_a_folder_with_an_awkward_name(tmp_path):
    folder = study(tmp_path / "o'brien [é] *", SPEC + "model: ADaM\n")
    assert command(folder, "run", "spec.yaml", "--memory-limit", "200MB").returncode == 0
    assert (folder / "adsl.csv").read_text() == ADSL
    assert sorted(os.listdir(folder)) == ["adsl.csv", "input", "spec.yaml"]


def test_check_needs_no_input_and_writes_nothing(tmp_path):
    spec = SPEC.replace("path: adsl.csv", "path: adsl.csv\n  report: report.csv")
    files = {"spec.yaml": spec, "bad.yaml": with_arm("DM.ARM * 2")}
    project = 'yamaa: "1.0"\ntype: project\nadam: {specs: [bad.yaml]}\n'
    write_files(tmp_path, files | {"project.yaml": project})
    assert command(tmp_path, "check", "spec.yaml").returncode == 0
    done = command(tmp_path, "check", "project.yaml")
    assert done.returncode == 1
    assert "bad.yaml:15: columns.ARM.derivation" in done.stderr
    assert sorted(os.listdir(tmp_path)) == ["bad.yaml", "project.yaml", "spec.yaml"]


def test_bad_data_names_the_place_and_the_row_and_keeps_the_old_output(tmp_path):
    study(tmp_path, with_arm({"mapping": {"source": "DM.ARM", "dict": {"Drug A": "A"}}}))
    (tmp_path / "adsl.csv").write_text("earlier")
    done = command(tmp_path, "run", "spec.yaml")
    assert done.returncode == 1
    for part in ("spec.yaml:15", "columns.ARM.derivation", "'NA'", "USUBJID='002'", "unmapped"):
        assert part in done.stderr
    assert (tmp_path / "adsl.csv").read_text() == "earlier"
    assert sorted(os.listdir(tmp_path)) == ["adsl.csv", "input", "spec.yaml"]


def test_no_file_is_written_when_one_of_them_cannot_be(tmp_path):
    study(tmp_path, SPEC.replace("path: adsl.csv", "path: absent/adsl.csv\n  report: report.csv"))
    assert command(tmp_path, "run", "spec.yaml").returncode == 1
    assert sorted(os.listdir(tmp_path)) == ["input", "spec.yaml"]


def test_a_full_disk_names_the_file_that_it_stopped(tmp_path):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    report = Artifact(Text.at(Place("output.report"), "r.csv"), tmp_path / "r.csv", fill_the_disk)
    dataset = Artifact(Text.at(Place("output.path"), "d.csv"), tmp_path / "d.csv", Path.touch)
    with pytest.raises(Rejected, match=r"output.report: cannot be written \(No space"):
        publish([report, dataset], tmp_path / "spec.yaml")
    assert not os.listdir(tmp_path)


def test_ctrl_c_between_two_renames_leaves_no_mix_of_old_and_new(tmp_path, monkeypatch):
    def rename_and_interrupt(draft, target):
        monkeypatch.undo()
        draft.replace(target)
        raise KeyboardInterrupt

    names = ["d.csv", "r.csv"]
    artifacts = [Artifact(Text.at(Place("output"), n), tmp_path / n, Path.touch) for n in names]
    monkeypatch.setattr(Path, "replace", rename_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        publish(artifacts, tmp_path / "spec.yaml")
    assert sorted(os.listdir(tmp_path)) == names


@pytest.mark.parametrize(
    ("spec", "data", "status", "said"),
    [
        (SPEC.replace("DM.AGE", "DM.age"), ADSL, 1, "did you mean AGE?"),
        (SPEC, "\ufeff" + ADSL, 1, "byte_order_mark: true"),
        (SPEC, "Demographics\n" + ADSL, 1, "no title above the header"),
        (SPEC, ADSL.replace("63", "sixty"), 1, "'sixty'"),
        (SPEC + "  - {name: [\n", ADSL, 1, "invalid_yaml"),
        (SPEC + "metadata: {label: Subjects}\n", ADSL, 1, "reserved_metadata_key"),
        (with_arm({"function": {"name": "arm"}}), ADSL, 1, "project_binding_missing"),
    ],
    ids=["name", "bom", "title", "value", "yaml", "metadata", "function"],
)
def test_a_refusal_is_one_line_with_its_cause(tmp_path, spec, data, status, said):
    done = command(study(tmp_path, spec, data), "run", "spec.yaml")
    assert (done.returncode, done.stderr.count("\n")) == (status, 1)
    assert said in done.stderr


# Has the signal arrive during a query that would run for hours.
INTERRUPTED = """
import os
from yamaa_adapters.duckdb import cli
from yamaa_adapters.duckdb.run.database import Database

def endless(database, statement):
    os.system(f"(sleep 0.5; kill -$SIGNAL {os.getpid()}) &")
    database._connection.execute("SELECT sum(hash(range)) FROM range(10000000000000)")

Database.query = endless
cli.main()
"""


@pytest.mark.parametrize("signal", ["INT", "TERM"])
def test_an_interrupted_query_ends_quietly_and_writes_nothing(tmp_path, signal):
    before = set(study(tmp_path).rglob("*"))
    done = subprocess.run(
        [sys.executable, "-c", INTERRUPTED, "run", "spec.yaml"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path), "SIGNAL": signal},
        timeout=120,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (2, "error: interrupted\n")
    assert set(tmp_path.rglob("*")) == before


def test_a_senseless_memory_limit_cannot_run(tmp_path):
    assert command(study(tmp_path), "run", "spec.yaml", "--memory-limit", "lots").returncode == 2


def test_the_printed_sql_runs_on_plain_duckdb_and_text_stays_text(tmp_path):
    study(tmp_path, with_arm({"mapping": {"source": "DM.ARM", "dict": {HOSTILE: HOSTILE * 2}}}))
    with (tmp_path / "input/dm.csv").open("w", newline="") as file:
        csv.writer(file).writerows([ADSL.split()[0].split(","), ["001", "", "", "", HOSTILE]])

    script = command(tmp_path, "sql", "spec.yaml").stdout
    assert "columns.ARM.derivation.mapping" in script
    assert not (tmp_path / "adsl.csv").exists()
    duckdb.connect().execute(script)
    from_script = (tmp_path / "adsl.csv").read_bytes()

    assert command(tmp_path, "run", "spec.yaml").returncode == 0
    assert (tmp_path / "adsl.csv").read_bytes() == from_script
    assert list(csv.reader(from_script.decode().splitlines(True)))[1][-1] == HOSTILE * 2


def test_it_runs_where_yamaa_cannot_be_imported(tmp_path):
    (study(tmp_path) / "yamaa.py").write_text("raise SystemExit('yamaa was imported')")
    assert command(tmp_path, "run", "spec.yaml", env=NEW_INTERPRETER).returncode == 0


def test_record_order_survives_a_parallel_read(tmp_path):
    subjects = [f"{number * 7919 % 400_000:07}" for number in range(400_000)]
    rows = "".join(f"{subject},{at},,,{'x' * 60}\n" for at, subject in enumerate(subjects))
    counted = {"row_number": {"window": {"order_by": ["WEIGHT"]}}}
    study(tmp_path, with_arm(counted), ADSL.splitlines(True)[0] + rows)
    assert command(tmp_path, "run", "spec.yaml", "--threads", "4").returncode == 0
    written = (tmp_path / "adsl.csv").read_text().splitlines()[1:]
    assert written == [f"{subject},{at},,,{at + 1}" for at, subject in enumerate(subjects)]
