import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from conftest import ADSL, ROOT, miniature
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report.changes import compare_records
from yamaa_conformance.report.notes import release_notes
from yamaa_conformance.report.release import write_release_record

OUTCOME = {"kind": "outcome", "expected": "a dataset", "actual": "too_new in phase validation"}
RESULTS = {
    "rejected": {"verdict": "fail", "signature": OUTCOME["actual"], "differences": [OUTCOME]},
    "known": {"verdict": "fail", "known_failure": "Understood.", "differences": [OUTCOME]},
}
TRACKED = sorted((ROOT / "reports").glob("*.json"))


def record(columns, *, digests=None, **fields):
    """`columns` gives each adapter's verdicts by case."""
    cases = dict.fromkeys(case for column in columns.values() for case in column)
    return {
        "format": 1,
        "started": "2026-01-01T00:00:00Z",
        "finished": "2026-01-01T00:00:00Z",
        "complete": True,
        "environment": {"suite": "", "python": "", "platform": "", "locale": "", "libraries": {}},
        "adapters": [{"name": name, "arguments": [], "version": "1"} for name in columns],
        "cases": [{"id": c, "profile": "core", "digest": (digests or {}).get(c, c)} for c in cases],
        "results": [
            {"case": case, "adapter": name, **RESULTS.get(verdict, {"verdict": verdict})}
            for name, column in columns.items()
            for case, verdict in column.items()
        ],
        "parity": [],
    } | fields


def changes(workspace, old, new, *flags):
    for name, content in (("old.json", old), ("new.json", new)):
        (workspace.path / name).write_text(json.dumps(content))
    return workspace.call("changes", "old.json", "new.json", *flags)


def cases_by_section(notes):
    sections = (section.partition("\n") for section in notes.split("### ")[1:])
    return {title: re.findall(r"  - `(.*?)`", body) for title, _, body in sections}


def test_each_kind_of_change_has_its_section(workspace):
    old = {
        "same": "pass",
        "broke": "pass",
        "mended": "rejected",
        "edited": "pass",
        "gone": "fail",
        "odd": "fail",
    }
    new = {
        "same": "pass",
        "broke": "known",
        "mended": "pass",
        "edited": "fail",
        "fresh": "fail",
        "odd": "error",
    }
    done = changes(workspace, record({"a": old}), record({"a": new}, digests={"edited": "other"}))
    assert done.status == 0
    assert cases_by_section(done.stdout) == {
        "Regressions": ["broke"],
        "Fixes": ["mended"],
        "Still failing, in another way": ["odd"],
        "New cases": ["fresh"],
        "Changed cases": ["edited"],
        "Removed cases": ["gone"],
        "Known issues that remain": [],
    }
    assert "1 unchanged" in done.stdout


@pytest.mark.parametrize(
    "now",
    [
        {"a": {"x": "pass"}, "b": {"x": "pass"}},
        {"a": {"x": "pass", "y": "pass"}},
        *(
            {"a": {"x": "pass", "y": "pass"}, "b": {"x": "pass", "y": verdict}}
            for verdict in ("known", "error", "unsupported", "not-run", "not-applicable")
        ),
    ],
)
def test_no_lost_pass_slips_through(workspace, now):
    old = record({name: {"x": "pass", "y": "pass"} for name in "ab"})
    done = changes(workspace, old, record(now), "--fail-on-regression")
    assert done.status == 1
    assert "No regression" not in done.stdout


def test_a_changed_case_that_fails_is_no_regression(workspace):
    workspace.add_case("steady")
    workspace.add_case("edited")
    old = workspace.run(*miniature("behaves")).record
    workspace.add_case("edited", ADSL.replace("63", "64"))
    new = workspace.run(*miniature("behaves")).record
    done = changes(workspace, old, new, "--fail-on-regression", "--out", "new/notes.md")
    assert done.status == 0
    notes = (workspace.path / "new/notes.md").read_text()
    assert cases_by_section(notes) == {"Changed cases": ["edited"]}
    assert "1 changed case stopped passing.**" in notes


def test_an_incomplete_or_unrelated_record_settles_nothing(workspace):
    new = record({"a": {"x": "pass"}})
    done = changes(workspace, new | {"complete": False}, new, "--fail-on-regression")
    assert done.status == 2
    assert "INCOMPLETE: the old run" in done.stdout.splitlines()[2]
    done = changes(workspace, record({"a": {"x": "not-run"}}), new, "--fail-on-regression")
    assert done.status == 2
    assert "Nothing to compare" in done.stdout


def test_a_mass_change_is_summed_up_and_hides_no_other_cause(workspace):
    cases = [f"area/{number}" for number in range(500)]
    old = record({"a": dict.fromkeys([*cases, "alone"], "pass")})
    new = record({"a": dict.fromkeys(cases, "rejected") | {"alone": "error"}})
    notes = changes(workspace, old, new).stdout
    assert "rejected with `too_new` in phase `validation`: **500 cases**" in notes
    assert "In the new run, 500 of 501 cases end in the same way on a" in notes
    assert "`alone`" in notes
    assert len(notes.splitlines()) < 25
    assert "No regression, but that says little" in changes(workspace, new, old).stdout


def test_the_notes_say_what_judged_the_run(workspace):
    run = record({"a": {"one": "pass"}})
    notes = changes(workspace, run, run).stdout
    assert "judged the new run, at release 0.6.2 of yamaa. An AI model derived its cases" in notes


def test_parity_is_claimed_only_where_both_ran(workspace):
    pair = {"adapters": ["python", "r"], "agree": 1, "not_comparable": 0, "differ": []}
    old = record({"python": {"x": "pass"}, "r": {"x": "not-run"}}, parity=[pair])
    pair = pair | {"differ": [{"case": "y", "differences": []}]}
    new = record({name: {"x": "pass", "y": "fail"} for name in ("python", "r")}, parity=[pair])
    notes = changes(workspace, old, new).stdout
    assert "Before: not measured, because r did not run." in notes
    assert "After: python 1 and r 1 agree on 1 of 2 cases.\n  - They differ on\n    - `y`" in notes


def test_names_stay_text(workspace):
    old, new = (record({"<b>": {"`<i>\n# x": verdict}}) for verdict in ("pass", "fail"))
    notes = changes(workspace, old, new).stdout
    assert r"- \<b\>: failed" in notes
    assert r"- \`\<i\>\\n\# x" in notes


def test_bad_input_is_named_and_no_record_is_overwritten(workspace):
    fine = record({"a": {"x": "pass"}})
    done = changes(workspace, fine, {"format": 2})
    assert (done.status, done.stdout) == (2, "")
    assert "new.json is of format 2, which is newer" in done.stderr
    assert "new.json is not a run record" in changes(workspace, fine, {"format": 1}).stderr
    assert changes(workspace, fine, fine, "--out", "./old.json").status == 2
    assert json.loads((workspace.path / "old.json").read_text()) == fine


def test_notes_are_written_through_a_link_and_never_over_a_pipe(workspace):
    fine = record({"a": {"x": "pass"}})
    link, pipe = workspace.path / "link.md", workspace.path / "pipe"
    link.symlink_to("notes.md")
    os.mkfifo(pipe)
    assert changes(workspace, fine, fine, "--out", link).status == 0
    assert link.is_symlink()
    assert link.read_text() == changes(workspace, fine, fine).stdout
    assert "not an ordinary file" in changes(workspace, fine, fine, "--out", pipe).stderr
    assert pipe.is_fifo()


def test_a_kept_record_drops_paths_and_timings_but_no_change(workspace):
    home = str(workspace.path)
    full = record({"python": {"x": "pass", "y": "rejected"}, "r": {"x": "not-run"}})
    full["adapters"][0]["arguments"] = ["--python", home]
    full["adapters"][0]["usage"] = {"machine": home, "jobs": 1}
    full["adapters"][1]["unavailable"] = home
    full["results"][1] |= {"message": home, "seconds": 0.25}
    full["results"][1]["differences"] = [OUTCOME | {"detail": home}]
    (workspace.path / "run.json").write_text(json.dumps(full))
    keep = [sys.executable, "-m", "yamaa_conformance.report.release", "run.json", "."]
    subprocess.run(keep, cwd=home, check=True)
    kept = (workspace.path / "yamaa-1.json").read_text()
    assert home not in kept
    assert "seconds" not in kept
    notes = workspace.call("changes", "yamaa-1.json", "run.json").stdout
    assert "**No regression.** Cases: 2 unchanged." in notes


def with_versions(python, r):
    both = record({"python": {"x": "pass"}, "r": {"x": "pass"}})
    for adapter, version in zip(both["adapters"], (python, r), strict=True):
        adapter["version"] = version
    return both


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        (record({"python": {"x": "pass"}}, complete=False), "a complete run"),
        (record({"python": {"x": "pass"}}, catalogue_size=2), "a complete run"),
        (record({"python": {"x": "pass"}}, catalogue="benchmarks"), "a complete run"),
        (record({"r": {"x": "pass"}}), "a complete run"),
        (record({"python": {"x": "pass", "y": "not-run"}}), "to run every case"),
        (record({"python": {"x": "error"}, "r": {"x": "pass"}}), "to pass some"),
        (with_versions("0.9.1-rc.1", "0.9.1"), "not a final release"),
        (with_versions("0.9.0+mine", "0.9.0"), "not a final release"),
        (with_versions("0.10.0", "0.9.0"), "different versions: 0.10.0, 0.9.0"),
    ],
)
def test_only_a_whole_run_of_one_final_release_is_kept(tmp_path, run, cause):
    with pytest.raises(CannotRun, match=cause):
        write_release_record(RunRecord.model_validate(run), tmp_path)
    assert not list(tmp_path.iterdir())


def test_each_tracked_record_opens_and_holds_no_absolute_path(workspace):
    assert TRACKED
    for path in TRACKED:
        assert workspace.call("changes", path, path, "--fail-on-regression").status == 0
        assert not re.findall(r"""["'\s=(](?:/[\w.-]+/|[A-Z]:[\\/])""", path.read_text())


def test_an_adapter_that_is_left_out_is_named_and_can_be_ignored(workspace):
    old = record({name: {"x": "pass", "y": "pass"} for name in "ab"})
    new = record({"a": {"x": "pass", "y": "pass"}})
    notes = changes(workspace, old, new).stdout
    assert "Nothing regressed on the adapters of both runs. The new run leaves out b." in notes
    assert "give `--adapter a`" in notes
    assert "did not run now" not in notes
    done = changes(workspace, old, new, "--adapter", "a", "--fail-on-regression")
    assert (done.status, "| b |" in done.stdout) == (0, False)
    assert changes(workspace, old, new, "--adapter", "b", "--fail-on-regression").status == 1
    assert "Choose from a, b" in changes(workspace, old, new, "--adapter", "c").stderr


def test_a_tracked_record_can_be_named_outside_a_checkout(workspace):
    for name in ("0.6.2", "reports/yamaa-0.6.2.json"):
        done = workspace.call(
            "changes", name, ROOT / "reports/yamaa-0.6.2.json", "--adapter=python"
        )
        assert "**No regression.**" in done.stdout
    done = workspace.call("changes", "0.5.0", "0.6.2")
    assert done.status == 2
    assert "no record of yamaa 0.5.0" in done.stderr


def timed(seconds, megabytes=100, **usage):
    """Return a record of passes that took these times."""
    run = record({"a": {f"case-{number}": "pass" for number in range(len(seconds))}})
    run["adapters"][0]["usage"] = {"machine": "m", "jobs": 1, "peak_memory": megabytes * 10**6}
    run["adapters"][0]["usage"] |= usage
    for result, each in zip(run["results"], seconds, strict=True):
        result["seconds"] = each
    return run


def notes_of(old, new):
    return release_notes(compare_records(*map(RunRecord.model_validate, (old, new))), {})


@pytest.mark.parametrize(
    ("new", "verdict", "remark"),
    [
        (timed([1, 1, 1]), "No result got worse. a takes 10.0 times as long.", "3.00 s now"),
        (timed([0.1] * 3, 400), "No result got worse. a needs 4.0 times the memory.", "400 MB"),
        (timed([0.4] * 3, 190), "No regression.", "0.30 s before and 1.20 s now"),
        (timed([0.1, 0.1, 30]), "No regression.", "30.20 s now"),
        (timed([1, 1, 1], 400, machine="other"), "No regression.", "different machines"),
        (timed([1, 1, 1], jobs=8), "No regression.", "differ in `--jobs`"),
        (timed([0.1] * 4, 400), "No regression.", "selected different cases"),
        (timed([0.1] * 3, peak_memory=None), "No regression.", "not measured in both"),
        (record({"a": {f"case-{n}": "pass" for n in "012"}}), "No regression.", "new record lacks"),
    ],
)
def test_only_a_large_and_comparable_growth_is_flagged(new, verdict, remark):
    notes = notes_of(timed([0.1] * 3), new)
    assert f"**{verdict}**" in notes
    assert remark in notes
    assert ("### Slower or larger" in notes) == (verdict != "No regression.")


@pytest.mark.parametrize(
    ("listed", "other", "claim"),
    [(2, "pass", "Closes"), (2, "known", "Fixes"), (3, "pass", "Fixes"), (None, "pass", "Fixes")],
)
def test_a_finding_is_closed_only_when_all_its_cases_pass(listed, other, claim):
    old = record({"a": {"x": "known", "y": "known"}})
    for result in old["results"]:
        result["finding"] = {"id": "f", "severity": "crash", "summary": "`<a>`\n<b>"}
        result["finding"]["cases"] = listed
    notes = notes_of(old, record({"a": {"x": "pass", "y": other}}))
    assert re.findall(r"- (\w+) .*the finding `f` .*: (.*)", notes) == [(claim, r"`<a>` \<b\>")]


def test_a_wrapped_yamaa_has_exactly_one_fix_one_regression_and_a_slowdown(workspace):
    fixed, broken = "text/no-iteration-follows-an-empty-one", "csv/crlf-ends-a-record"
    cases = [fixed, broken, "csv/decimals-round-halves-*", "csv/blank-line*"]
    cases += ["lookup/filtered-own-records-answer-absent", "--adapter=python", "--jobs=1"]
    wrapper = workspace.path / "python"
    command = shlex.join([sys.executable, str(ROOT / "tests/wrapped_yamaa.py")])
    wrapper.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    wrapper.chmod(0o755)
    faults = {"FIXED": str(ROOT / "cases" / fixed), "BROKEN": str(ROOT / "cases" / broken)}
    old = workspace.run(*cases).record
    new = workspace.run(*cases, "--python", wrapper, env=faults).record
    for run, seconds in ((old, 0.2), (new, 2)):
        assert run["adapters"][0]["usage"]["peak_memory"] > 10**7
        run["adapters"][0]["usage"]["peak_memory"] = 10**8
        for result in run["results"]:
            result["seconds"] = seconds

    notes = changes(workspace, old, new).stdout
    assert "**1 case regressed. python takes 10.0 times as long.** Cases: 1 fixed," in notes
    assert cases_by_section(notes) == {
        "Regressions": [broken],
        "Slower or larger": [],
        "Fixes": [fixed],
        "Known issues that remain": [],
        "R/Python parity": [],
    }
    title = next(case["title"] for case in new["cases"] if case["id"] == broken)
    assert f"- python: left out a row\n  - `{broken}`: {title} ([CSV-" in notes
    assert "- Closes the finding `empty-iteration-goes-on` on python" in notes
    assert re.findall(r"^- Wrong value, `(.*?)`", notes, re.MULTILINE) == ["own-records-absent"]

    # What a record lacks comes from the installed catalogue and its known-failure files.
    for run in (old, new):
        for entry in (*run["cases"], *run["results"]):
            for field in ("title", "rules", "finding"):
                entry.pop(field, None)
    assert notes_of(old, new) == notes
