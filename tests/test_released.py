"""What each release stored still opens whole. Never edit a folder of `released/`: add another."""

import json
import shutil
from importlib.resources import files

import pytest

from conftest import ROOT, Workspace
from test_certificates import contents, manifest
from yamaa_conformance.certificate.archive import is_released_catalogue

RELEASES = sorted(path.name for path in (ROOT / "tests/released").iterdir())
VERDICTS = {"differs": "fail", "passes": "pass", "rejects": "pass"}
KNOWN = ["--known-failures", "known.yaml"]


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def stored(release, tmp_path):
    return Workspace(shutil.copytree(ROOT / "tests/released" / release, tmp_path / "stored"))


def test_cases_known_failures_and_a_record_keep_their_meaning(stored):
    done = stored.run("--adapter", "duckdb", *KNOWN)
    assert (done.status, done.verdicts) == (0, VERDICTS)
    notes = stored.call("changes", "run.json", "out/run.json", "--fail-on-regression")
    assert (notes.status, "Cases: 3 unchanged." in notes.stdout) == (0, True), notes.stdout
    merged = stored.call("merge", "run.json", "--out", "out")
    assert (merged.status, merged.verdicts) == (0, VERDICTS)


def test_the_signatures_of_failures_in_each_format_still_match(stored):
    formats = Workspace(stored.path / "formats")
    done = formats.run("--batch", "sh answer.sh {spec}", *KNOWN)
    assert (done.status, list(done.verdicts.values()).count("fail")) == (0, 3), done.stdout
    old = json.loads((formats.path / "certificate/run.json").read_text())["results"]
    assert [r["answer"]["files"] for r in done.results] == [r["answer"]["files"] for r in old]


@pytest.mark.parametrize("folder", ["certificate", "formats/certificate"])
def test_a_certificate_verifies(stored, folder):
    done = stored.call("verify", folder)
    assert (done.status, done.stdout.split(":")[0]) == (0, "VERIFIED")
    assert "An earlier release worded" not in done.stdout
    has_fresh_cases = (stored.path / folder / "fresh").is_dir()
    assert ("Protected by fresh" if has_fresh_cases else "Not protected by fresh") in done.stdout


def test_the_catalogue_is_one_that_certificates_may_hold(release):
    listed = files("yamaa_conformance.certificate") / "released_catalogues.txt"
    digests = {line.split()[1]: line.split()[0] for line in listed.read_text().splitlines()}
    assert is_released_catalogue(digests[release])


def test_a_review_still_counts(stored):
    listed = stored.call("cases", "list", "passes", "--cases", "cases", "--format", "json")
    assert '"reviewed"' in listed.stdout


def test_an_answered_export_is_graded(stored):
    done = stored.call("grade", "export", "--cases", "cases", "--out", "out", *KNOWN)
    assert (done.status, done.verdicts) == (0, VERDICTS)


def test_a_config_registers_its_adapter(stored):
    assert stored.run("--adapter", "stored").verdicts == VERDICTS


def test_a_waiver_covers_its_difference(stored):
    pair = ["cases/differs/expected/adsl.csv", "cases/differs/input/dm.csv", "--keys", "USUBJID"]
    assert stored.call("compare", *pair).status == 1
    assert stored.call("compare", *pair, "--waivers", "waivers.yaml").status == 0


def forged(stored, change):
    """Change the stored certificate, recompute its hashes, and verify it."""
    folder = stored.path / "formats/certificate"
    change(folder)
    (folder / "manifest.sha256").write_bytes(manifest(contents(folder)))
    return stored.call("verify", folder)


@pytest.mark.parametrize("release", ["0.1.0"])
def test_another_wording_does_not_make_an_old_certificate_unsound(stored):
    def reword(folder):
        for name in ("run.json", "statement.json", "statement.html"):
            (folder / name).write_text((folder / name).read_text().replace("row 1", "line 2"))
        (folder / "statement.html").write_text("<p>In other words</p>")

    done = forged(stored, reword)
    assert (done.status, "An earlier release worded statement.html" in done.stdout) == (0, True)


@pytest.mark.parametrize("release", ["0.1.0"])
def test_an_old_pass_that_todays_judge_fails_is_named(stored):
    outputs = [f"outputs/parquet-{name}/adsl.parquet" for name in ("differs", "passes")]
    done = forged(stored, lambda folder: shutil.copy(*(folder / name for name in outputs)))
    assert done.status == 1
    assert "parquet-passes: recorded as pass by suite 0.1.0, but today's judge gives" in done.stdout
