"""`certify` and `verify`. The forgers here recompute the manifest, as any forger would."""

import hashlib
import json
import re
import shutil
import zipfile
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path

import pytest

import browsing
import small_suite
from conftest import ADSL, Workspace, miniature
from small_suite import CASE
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.certificate import bundle
from yamaa_conformance.certificate.statement import Statement
from yamaa_conformance.certificate.verification import UnsoundBundle, verify
from yamaa_conformance.runner.known_failures import Severity

chromium, page = browsing.chromium, browsing.page
small_catalogue = small_suite.small_catalogue
pytestmark = pytest.mark.usefixtures("small_catalogue")


def certify(workspace, *arguments):
    done = workspace.call("certify", "--out", "certificate", *arguments)
    return done, json.loads((workspace.path / "certificate/statement.json").read_text())


def core(statement):
    return next(claim for claim in statement["claims"] if claim["profile"] == "core")


def manifest(files):
    return "".join(f"{hashlib.sha256(files[n]).hexdigest()}  {n}\n" for n in sorted(files)).encode()


def contents(folder):
    paths = (p for p in folder.rglob("*") if p.is_file() and p.name != "manifest.sha256")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def edit_json(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


@pytest.fixture(scope="module")
def earned(shared_workspace):
    fresh = ["--fresh", 10, "--seed", 1]
    done, statement = certify(shared_workspace, "--adapter", "duckdb", "--profile", "core", *fresh)
    return done, statement, shared_workspace.path / "certificate"


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    """One pass, and one fail whose value is markup."""
    workspace = Workspace(tmp_path_factory.mktemp("private"))
    workspace.add_case("good")
    workspace.add_case("wrong", ADSL.replace("Drug A", "<script>x</script>"))
    (workspace.path / "engine/.libs").mkdir(parents=True)
    (workspace.path / "engine/.libs/core.so").write_bytes(b"engine")
    named = ["--product", "Acme <script>", "--vendor", "Acme & Co", "--artefact", "engine"]
    done, statement = certify(workspace, "--cases", "cases", "--adapter", "duckdb", *named)
    return done, statement, workspace.path / "certificate"


def findings(folder):
    with pytest.raises(UnsoundBundle) as unsound:
        verify(folder)
    return "\n".join(unsound.value.findings)


@pytest.fixture
def forge(workspace):
    def forge(certificate, change):
        copy = shutil.copytree(certificate[2], workspace.path / "forged")
        change(copy)
        (copy / "manifest.sha256").write_bytes(manifest(contents(copy)))
        if certificate[1]["private_catalogue"]:
            return findings(copy)
        done = workspace.call("verify", copy)  # only the command has the small catalogue
        assert done.status == 1
        return done.stdout

    return forge


def test_duckdb_earns_a_core_certificate_that_verifies(earned, workspace):
    done, statement, folder = earned
    assert (done.status, core(statement)["met"]) == (0, True)
    assert (statement["fresh"]["count"], statement["fresh"]["seed_was_given"]) == (10, True)
    assert (folder / "manifest.sha256").read_bytes() == manifest(contents(folder))
    standings = {rule["rule"]: rule["standing"] for rule in statement["rules"]}
    assert (standings["VALUE-10"], standings["FILE-10"]) == ("passed", "in another profile")
    assert "OK: " in done.stdout
    verified = workspace.call("verify", folder)
    assert verified.status == 0
    assert "meets core" in verified.stdout


def test_a_filter_earns_nothing_although_all_that_it_selects_passes(workspace):
    done, statement = certify(workspace, CASE, "--adapter", "duckdb")
    assert (done.status, core(statement)["passed"], core(statement)["met"]) == (1, 1, False)
    assert "OK" not in done.stdout
    assert "does NOT meet core" in workspace.call("verify", "certificate").stdout
    sign_off = (workspace.path / "certificate/statement.html").read_text().split("6. Sign-off")[1]
    left_out = sum(claim["required"] for claim in statement["claims"]) - 1
    assert f"The run left out {left_out} required cases." in sign_off


def test_a_known_failure_is_a_deviation_with_its_reason(workspace):
    done, statement = certify(workspace, "grouped-window-counts-*", "--adapter", "python")
    assert "1 fail" in core(statement)["obstacles"]
    assert "ROW-4" in statement["deviations"][0]["known_failure"]
    assert "yamaa for Python 0.6.2 does NOT meet core" in done.stdout
    declared = statement["declaration"]
    assert declared["findings"]["grouped-filter-first"]["severity"] == "wrong value"
    package = Path(find_spec("yamaa").origin)
    listed = (workspace.path / "certificate/artefact.sha256").read_text()
    assert manifest({package.name: package.read_bytes()}).decode() in listed


def test_a_product_is_only_what_its_user_names(private, workspace):
    declared = private[1]["declaration"]
    assert (declared["product"], declared["vendor"]) == ("Acme <script>", "Acme & Co")
    listed = manifest({".libs/core.so": b"engine"})
    assert declared["artefact"]["sha256"] == hashlib.sha256(listed).hexdigest()
    workspace.add_case()
    certify(workspace, "--cases", "cases", *miniature("behaves"))
    text = (workspace.path / "certificate/statement.html").read_text()
    assert "<th>Vendor</th><td><em>Not stated" in text
    assert "Nothing was hashed" in text


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_signable_part_prints_on_two_pages_at_its_longest(private, page, paper):
    statement, wrong = deepcopy(private[1]), private[1]["deviations"][0]
    ids = [f"area/a-case-with-a-rather-long-name-{number}" for number in range(900)]
    statement["deviations"] = [wrong | {"case": case} for case in ids]
    for deviation, verdict in zip(
        statement["deviations"][-2:], ("error", "unsupported"), strict=True
    ):
        deviation.update(verdict=verdict, differences=[], message="Too long to show. " * 50)
    findings = {
        f"finding-with-a-long-id-{n}": {"severity": severity, "summary": "x", "cases": [ids[n]]}
        for n, severity in enumerate([*Severity] * 20)
    }
    long = dict.fromkeys(("product", "vendor", "host"), "Wide Name " * 10)
    statement["declaration"] |= long | {"findings": findings}
    statement["fresh"] = {"count": 1, "seed": 2**60, "seed_was_given": True, "digest": "a" * 64}
    statement["implementation"]["checks"] = True
    unmet = core(statement) | {
        "met": False,
        "obstacles": [*core(statement)["obstacles"], "900 fail"],
    }
    statement["claims"] = [unmet | {"profile": profile} for profile in Profile]
    statement |= {"provisional": True, "private_catalogue": "folder/" * 50, "rules": []}
    page.set_content(bundle.page(Statement.model_validate(statement)).decode())
    assert page.locator("main").inner_text().count("more in Appendix A") == len(Severity) + 1
    assert page.locator(".appendix h3").count() == len(ids)
    page.locator(".appendix").evaluate("appendix => appendix.remove()")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_a_private_folder_earns_nothing_although_all_of_it_passes(workspace):
    workspace.add_case()
    done, statement = certify(workspace, "--cases", "cases", "--adapter", "duckdb")
    assert done.status == 1
    assert core(statement)["obstacles"] == ["the cases are a private folder, not the suite's"]


def test_the_page_shows_each_deviation_as_text(private, workspace):
    page = (private[2] / "statement.html").read_text()
    assert "&lt;script&gt;x" in page
    assert "<script>" not in page
    assert workspace.call("verify", private[2]).status == 0


def test_the_page_gives_every_profile_its_standing(earned, private):
    def standings(certificate):
        page = re.sub("</?(em|strong)>", "", (certificate[2] / "statement.html").read_text())
        return re.findall(r"<tr><th>([a-z-]+)</th>.*<td>(Met|Not met|Not claimed)", page)

    assert standings(earned) == [(p, "Met" if p == "core" else "Not claimed") for p in Profile]
    assert standings(private)[0] == ("core", "Not met")


def test_altering_removing_or_adding_any_file_is_caught(private, workspace):
    copy = shutil.copytree(private[2], workspace.path / "copy")
    for name in [*contents(copy), "manifest.sha256"]:
        original = (copy / name).read_bytes()
        (copy / name).write_bytes(original + b"\n")
        assert findings(copy), name
        (copy / name).write_bytes(original)
    (copy / "outputs/good/adsl.csv").rename(copy / "notes.txt")
    done = workspace.call("verify", "copy")
    said = done.stdout
    assert done.status == 1
    assert "NOT VERIFIED" in said
    assert "outputs/good/adsl.csv is in the manifest, but absent" in said
    assert "notes.txt is not in the manifest" in said


def test_a_forged_verdict_is_caught(private, forge):
    def pass_it(record):
        record["results"][1] = {"case": "wrong", "adapter": "duckdb", "verdict": "pass"}

    said = forge(private, lambda copy: edit_json(copy / "run.json", pass_it))
    assert "wrong: recorded as pass, but its stored answer is a fail" in said


def test_a_pass_without_its_answer_is_caught(private, forge):
    said = forge(
        private, lambda copy: edit_json(copy / "answers.json", lambda a: a["cases"].clear())
    )
    assert "good: recorded as pass, but no answer is stored" in said


def test_a_forged_claim_is_caught(private, forge):
    def meet(statement):
        core(statement).update(met=True, obstacles=[])

    assert "`claims`" in forge(private, lambda copy: edit_json(copy / "statement.json", meet))


def test_a_forged_page_is_caught(private, forge):
    def reword(copy):
        page = copy / "statement.html"
        page.write_text(page.read_text().replace("no profile", "core"))

    assert "statement.html does not say" in forge(private, reword)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("statement.json", '"met": false', '"met": true, "met": false', "a key twice"),
        ("statement.json", '"met": false', '"met": "no"', "not of format 1"),
        ("run.json", '"adapter": "duckdb"', '"adapter": "other"', "one implementation"),
        ("run.json", '"name": "duckdb"', '"name": "duckdb", "graded": true', "`certify` made"),
        ("run.json", '"expected": "Drug A"', '"expected": "x"', "in another way"),
        ("statement.json", "Acme & Co", "Other", "statement.html does not say"),
        ("artefact.sha256", "core.so", "other.so", "not the list whose hash"),
        ("answers.json", '"adsl.csv"', '"adsl.csv", "b.csv"', "b.csv is in answers.json, but"),
    ],
)
def test_an_edit_that_changes_no_verdict_is_caught(private, forge, file, old, new, said):
    def edit(copy):
        (copy / file).write_text((copy / file).read_text().replace(old, new, 1))

    assert said in forge(private, edit)


def test_a_second_page_is_caught(private, forge):
    said = forge(private, lambda copy: (copy / "signed.html").write_text("Meets core."))
    assert "signed.html is no part of a bundle" in said


def test_a_file_name_cannot_stand_in_for_a_dropped_file(private, forge):
    def hide(copy):
        with zipfile.ZipFile(copy / "cases.zip") as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        before, dropped = sorted(files)[-2:]
        line = manifest({dropped: files.pop(dropped)}).decode().rstrip()
        files[f"{before}\n{line}"] = files.pop(before)
        with zipfile.ZipFile(copy / "cases.zip", "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)

    assert "not the catalogue whose digest" in forge(private, hide)


def test_private_cases_passed_off_as_the_suites_are_caught(private, forge):
    said = forge(private, lambda copy: edit_json(copy / "run.json", lambda r: r.pop("catalogue")))
    assert "not a catalogue that this suite has released" in said


def drop_case(copy):
    def drop(record):
        record["cases"] = [entry for entry in record["cases"] if entry["id"] != CASE]
        record["results"] = [result for result in record["results"] if result["case"] != CASE]

    edit_json(copy / "run.json", drop)
    edit_json(copy / "answers.json", lambda answers: answers["cases"].pop(CASE))
    shutil.rmtree(copy / "outputs" / CASE)


def test_a_dropped_case_is_caught(earned, forge):
    assert "`claims` does not follow" in forge(earned, drop_case)


def test_a_case_dropped_from_the_catalogue_too_is_caught(earned, forge):
    def drop_everywhere(copy):
        drop_case(copy)
        with zipfile.ZipFile(copy / "cases.zip") as archive:
            kept = {n: archive.read(n) for n in archive.namelist() if not n.startswith(f"{CASE}/")}
        with zipfile.ZipFile(copy / "cases.zip", "w") as archive:
            for name, content in kept.items():
                archive.writestr(name, content)
        digest = hashlib.sha256(manifest(kept)).hexdigest()
        edit_json(copy / "statement.json", lambda s: s.update(catalogue_digest=digest))

    assert "not a catalogue that this suite has released" in forge(earned, drop_everywhere)


def test_a_run_that_was_cut_short_cannot_have_met_a_profile(earned, forge):
    said = forge(earned, lambda c: edit_json(c / "run.json", lambda r: r.update(complete=False)))
    assert "`claims` does not follow" in said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["certify", "--out", "new"], "one implementation"),
        (["certify", CASE, "--adapter", "duckdb", "--out", "cases"], "cases is not empty"),
        (["certify", CASE, "--adapter", "duckdb", "--out", "c", "--artefact", "."], "outside it"),
        (["verify", "cases"], "holds no statement.json"),
    ],
)
def test_what_cannot_be_done_is_refused(workspace, arguments, said):
    workspace.add_case()
    done = workspace.call(*arguments)
    assert done.status == 2
    assert said in done.stderr
