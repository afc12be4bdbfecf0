import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from forkserver import forking, run_module

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# The runs that tests make are no part of the summary of the CI job that runs them.
os.environ.pop("GITHUB_STEP_SUMMARY", None)
# Nothing here multiplies matrices, and idle BLAS threads spin at the start of each command.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Only the tests of that route fetch yamaa's R package, each from a repository of its own.
os.environ["YAMAA_R_REPOSITORY"] = "none"
os.environ["STAND_IN_PYTHON"] = sys.executable

ROOT = Path(__file__).parents[1]
STAND_IN = ROOT / "tests" / "stand_in_r_package"
COMMAND = [sys.executable, "-m", "yamaa_conformance"]

SPEC = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
input:
  DM: {path: input/dm.csv, types: {AGE: int, WEIGHT: float, TRTSDT: date}}
output:
  path: adsl.csv
  columns: [USUBJID, AGE, WEIGHT, TRTSDT, ARM]
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: AGE, type: int, derivation: DM.AGE}
  - {name: WEIGHT, type: float, derivation: DM.WEIGHT}
  - {name: TRTSDT, type: date, derivation: DM.TRTSDT}
  - {name: ARM, type: str, derivation: DM.ARM}
"""
ADSL = """\
USUBJID,AGE,WEIGHT,TRTSDT,ARM
001,63,0.3,2026-01-31,Drug A
002,9007199254740993,70,,NA
003,41,,2026-02-01,
"""
REJECTION = "phase: validation\ncondition: no_thanks\n"


def miniature(*words, script="miniature.py"):
    script = Path(__file__).with_name(script)
    return ["--command", shlex.join([sys.executable, str(script), *map(str, words)])]


def impostor(*words):
    return miniature(*words, script="impostor.py")


def second_engine(name, code):
    return miniature(name, code, script="second_engine.py")


def write_files(folder, files):
    for name, content in files.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


@dataclass
class Finished:
    status: int
    stdout: str
    stderr: str
    out: Path

    @property
    def record(self):
        return json.loads((self.out / "run.json").read_text())

    @property
    def results(self):
        return self.record["results"]

    @property
    def verdicts(self):
        return {result["case"]: result["verdict"] for result in self.results}


class Workspace:
    """A user's folder, with cases in `cases/` and the command run from a shell."""

    def __init__(self, path):
        self.path, self.cases, self.out = path, path / "cases", path / "out"

    def add_case(self, name="adsl", data=ADSL, files=None):
        standard = {"spec.yaml": SPEC, "input/dm.csv": data, "expected/adsl.csv": ADSL}
        return write_files(self.cases / name, standard | (files or {}))

    def add_rejection(self, name="rejects", data=ADSL, error=REJECTION):
        return self.add_case(name, data, {"expected/adsl.csv": None, "expected/error.yaml": error})

    def call(self, *arguments, env=None):
        done = run_module("yamaa_conformance", *arguments, cwd=self.path, env=env)
        assert "Traceback" not in done.stderr
        return Finished(done.returncode, done.stdout, done.stderr, self.out)

    def run(self, *arguments, env=None):
        cases = ["--cases", "cases"] if self.cases.exists() else []
        return self.call("run", *cases, "--out", "out", *arguments, env=env)


@pytest.fixture(scope="session", autouse=True)
def _fork_servers():
    with forking():
        yield


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(scope="module")
def shared_workspace(tmp_path_factory):
    """For a module whose tests each look at one case of a single run."""
    return Workspace(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="module")
def later_releases_provisional(tmp_path_factory):
    """Hides every tracked record but 0.6.2's, so that committing another one breaks no test."""
    folder = tmp_path_factory.mktemp("tracked")
    shutil.copy(ROOT / "reports/yamaa-0.6.2.json", folder)
    (folder / "sitecustomize.py").write_text(
        "import pathlib, sys\n"
        "if {'yamaa_conformance', 'pytest'} & set(sys.orig_argv):\n"
        "    from yamaa_conformance.runner import tracked\n"
        "    tracked.TRACKED = pathlib.Path(__file__).parent\n"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        patch.setattr("yamaa_conformance.runner.tracked.TRACKED", folder)
        with forking():
            yield


@pytest.fixture(scope="session")
def stand_in_library(tmp_path_factory):
    library = tmp_path_factory.mktemp("library")
    subprocess.run(["R", "CMD", "INSTALL", f"--library={library}", STAND_IN], check=True)
    return library


@pytest.fixture
def stand_in(stand_in_library, monkeypatch):
    """Gives R the stand-in for yamaa's package."""
    monkeypatch.setenv("R_LIBS", str(stand_in_library))
