"""`merge`: several run records as one."""

import json
import shutil

import pytest

from conftest import ADSL, miniature
from yamaa_conformance.runner.tracked import tracked_records

TROUBLE = ADSL.replace("Drug A", "TROUBLE")
ONE, OTHER = miniature("behaves", "one"), miniature("rejects")


def run(workspace, out, *arguments):
    workspace.call("run", "--cases", "cases", "--jobs", "1", "--out", out, *arguments)
    return f"{out}/run.json"


def merge(workspace, *records):
    return workspace.call("merge", *records, "--out", "out")


def substance(record):
    return [{**result, "seconds": None} for result in record["results"]], record["parity"]


def test_shards_merge_into_the_whole_run_and_a_missing_one_shows(workspace):
    for name in "abc":
        workspace.add_case(name)
    whole = substance(workspace.run(*ONE, *OTHER).record)
    first, second, third = (run(workspace, n, *ONE, *OTHER, "--shard", f"{n}/3") for n in "123")

    partial = merge(workspace, first, third)
    assert partial.status == 2
    assert "one is missing shard 2/3" in partial.stdout
    assert "missing shard 2/3" in (workspace.out / "matrix.md").read_text()

    merged = merge(workspace, "out", second)
    assert (merged.status, substance(merged.record)) == (0, whole)
    origins = merged.record["adapters"][0]["origins"]
    assert [origin["shard"]["number"] for origin in origins] == [1, 3, 2]

    of_fewer_cases = run(workspace, "fewer", "a", "b", *ONE, *OTHER, "--shard", "2/3")
    assert merge(workspace, first, of_fewer_cases, third).status == 2


def test_two_machines_give_the_parity_and_evidence_of_one(workspace):
    workspace.add_case("both-pass")
    workspace.add_case("one-rejects", TROUBLE, {"expected/adsl.csv": TROUBLE})
    workspace.add_case("both-fail-alike", ADSL.replace("Drug A", '"Drug A"'))
    workspace.add_rejection("one-accepts", TROUBLE)
    direct = substance(workspace.run(*ONE, *OTHER).record)
    shutil.rmtree(workspace.out)

    merged = merge(workspace, run(workspace, "a", *ONE), run(workspace, "b", *OTHER))
    assert (merged.status, substance(merged.record)) == (1, direct)
    assert merged.record["parity"][0]["agree"] == 2
    assert (workspace.out / "failures/one/one-accepts/adsl.csv").read_text() == TROUBLE


def test_two_passes_within_a_tolerance_need_not_agree(workspace):
    program = 'open("output/adsl.csv", "w").write(open("input/dm.csv").read().replace("{}", "{}"))'
    tolerance = "tolerances: {WEIGHT: {absolute: 0.1, reason: Scales differ.}}"
    exact = {"solutions/result.py": program.format(",70,", ",70.0,")}
    tolerant = {"solutions/result.py": program.format("0.3", "0.35"), "case.yaml": tolerance}
    workspace.add_case("exact", files=exact)
    workspace.add_case("tolerant", files=tolerant)
    script = run(workspace, "b", "--adapter", "python-script")
    merged = merge(workspace, run(workspace, "a", *ONE), script)
    [parity] = merged.record["parity"]
    assert (merged.status, parity["agree"], parity["undecided"]) == (0, 1, ["tolerant"])
    assert "cannot settle parity on 1 case" in merged.stdout


def test_a_case_that_an_adapter_ran_nowhere_is_not_run(workspace):
    workspace.add_case("a")
    workspace.add_case("b")
    merged = merge(workspace, run(workspace, "1", *ONE), run(workspace, "2", "a", *OTHER))
    assert [result["verdict"] for result in merged.results] == ["pass", "pass", "pass", "not-run"]


def test_a_run_fills_in_for_a_machine_that_lacks_the_adapter(workspace):
    workspace.add_case()
    lacking = run(workspace, "a", *miniature("is_unavailable"))
    merged = merge(workspace, lacking, run(workspace, "b", *miniature("behaves", "absent")))
    assert (merged.status, merged.verdicts) == (0, {"adsl": "pass"})


def test_a_tracked_record_merges_although_it_omits_what_does_not_apply(workspace):
    tracked = json.loads(tracked_records()["0.6.2"].read_text())
    of_later_release = next(case for case in tracked["cases"] if case["releases"] == ">=0.9")
    without_program = next(case for case in tracked["cases"] if case["id"].startswith("csv/"))
    ids = {of_later_release["id"], without_program["id"]}
    results = [result for result in tracked["results"] if result["case"] in ids]
    tracked |= {"cases": [of_later_release, without_program], "results": results, "parity": []}
    (workspace.path / "tracked.json").write_text(json.dumps(tracked))

    merged = merge(workspace, "tracked.json")
    verdicts = {(each["adapter"], each["case"]): each["verdict"] for each in merged.results}
    assert verdicts["python", without_program["id"]] == "pass"
    assert verdicts["sas", without_program["id"]] == "not-applicable"
    assert verdicts["python", of_later_release["id"]] == "not-applicable"
    assert "Rule coverage" not in (workspace.out / "matrix.html").read_text()

    tracked["results"] = [result for result in results if result["adapter"] != "python"]
    (workspace.path / "tracked.json").write_text(json.dumps(tracked))
    assert "exactly one result for each" in merge(workspace, "tracked.json").stderr


def test_a_rerun_of_the_last_failures_is_still_called_one_when_merged(workspace):
    workspace.add_case("a", TROUBLE, {"expected/adsl.csv": TROUBLE})
    run(workspace, "1", *OTHER)
    merged = merge(workspace, run(workspace, "1", *OTHER, "--last-failed"))
    assert "Only the last failures were rerun" in merged.stdout


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"digest": "', '"digest": "0', "adsl has one digest"),
        ('"version": "1.0"', '"version": "2.0"', "one has version 1.0 in a/run.json, but 2.0"),
        ('"verdict": "pass"', '"verdict": "error"', "one has two verdicts for adsl"),
        ('"case": "adsl"', '"case": "other"', "exactly one result for each"),
        ('"catalogue": "cases",', "", "one catalogue at a time"),
        ('"verdict": "pass"', '"verdict": "pass", "evidence": ["../x"]', "outside failures/"),
    ],
)
def test_records_at_odds_are_refused_with_the_cause(workspace, old, new, cause):
    workspace.add_case()
    text = (workspace.path / run(workspace, "a", *ONE)).read_text()
    (workspace.path / "b.json").write_text(text.replace(old, new))
    records = ["b.json"] if "evidence" in new else ["a/run.json", "b.json"]
    refused = merge(workspace, *records)
    assert refused.status == 2
    assert cause in refused.stderr
    assert not workspace.out.exists()
