"""A copy of the suite whose bundled catalogue has a few cases, for tests that need no more."""

import os
import shutil

import pytest
import yaml

from conftest import ROOT
from forkserver import forking
from yamaa_conformance.curation.fuzz.exceptions import EXCEPTIONS

CASE = "values/division-gives-a-float"
OUTSIDE_CORE = "functions/rejects-failed-test-and-still-reports"  # it cites FILE-10


def known_failures(adapter):
    """Return how each case that a bundled adapter is known to fail does so."""
    path = ROOT / "adapters/yamaa_adapters/known_failures" / f"{adapter}.yaml"
    known = yaml.safe_load(path.read_text())
    shared = known_failures(known["shares"].removesuffix(".yaml")) if "shares" in known else {}
    return shared | {failure["case"]: failure["fails_with"] for failure in known["failures"]}


def copy_suite(folder):
    """Keep the first case of each area, and those that a known failure or the fuzzer names."""
    cases = ROOT / "cases"
    described = sorted(cases.glob("*/*/case.yaml"), reverse=True)
    first = {path.parts[-3]: path.parent.relative_to(cases).as_posix() for path in described}
    named = [*known_failures("r"), *(each.case for each in EXCEPTIONS)]
    for case in {CASE, OUTSIDE_CORE, *first.values(), *named}:
        shutil.copytree(cases / case, folder / "cases" / case)
    for name in ("conformance", "cases/rules", "cases/releases"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(cases / "conditions.yaml", folder / "cases")
    (folder / "reports").symlink_to(ROOT / "reports")


@pytest.fixture(scope="module")
def small_catalogue(tmp_path_factory):
    """Makes commands and adapters use the copy. The test's own process keeps the real suite."""
    copy_suite(folder := tmp_path_factory.mktemp("suite"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder / "conformance"), prepend=os.pathsep)
        with forking():
            yield
