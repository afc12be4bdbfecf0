"""`fuzz`, on the real engines and on engines with a planted fault."""

import json
from contextlib import closing
from copy import deepcopy
from dataclasses import replace
from itertools import islice

import pytest
import yaml

from conftest import ROOT, impostor, miniature
from yamaa_conformance.catalogue.loading import load_case
from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.exceptions import exception_for
from yamaa_conformance.curation.fuzz.generation import generate_examples
from yamaa_conformance.curation.fuzz.shrinking import Shrinker
from yamaa_conformance.curation.fuzz.trial import AdapterPair
from yamaa_conformance.runner.adapters import choose_adapters
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.support.folders import write_files

GROUPED = """
yamaa: "1.0"
type: spec
domain: OUT
keys: [USUBJID]
input: {VS: {path: input/vs.csv, types: {WEIGHT: int}}}
output: {path: out.csv, columns: [USUBJID, AVAL, POSITION, LOW]}
columns:
  - {name: USUBJID, type: str}
  - {name: AVAL, type: int}
  - {name: POSITION, type: int}
  - {name: LIMIT, type: int, derivation: 80}
  - {name: LOW, type: int, derivation: {OPERATION: {sources: [AVAL, LIMIT]}}}
rows:
  - id: heavy
    dataset: VS
    group_by: [VS.USUBJID]
    filter: AVAL > 65
    derivations:
      USUBJID: VS.USUBJID
      AVAL: {aggregate: MAX(VS.WEIGHT)}
      POSITION: {rank: {window: {order_by: [AVAL]}}}
"""
WEIGHTS = InputTable(["USUBJID", "WEIGHT"], [["1", "71"], ["2", "90"], ["3", "60"]])


def fuzz(workspace, examples, *arguments):
    fixed = ["--seed", 1, "--jobs", 1, "--out", "out"]
    done = workspace.call("fuzz", "--examples", examples, *fixed, *arguments)
    record = workspace.out / "fuzz.json"
    return done, json.loads(record.read_text()) if record.exists() else None


def first_example(profile, *features):
    examples = (each for each in generate_examples(1) if each.description.profile == profile)
    return next(example for example in examples if example.features >= set(features))


def test_python_and_duckdb_agree(workspace):
    done, record = fuzz(workspace, 40)
    assert (done.status, record["new"], record["examples"]) == (0, 0, 40)
    assert record["agreeing"] >= record["datasets"] - record["excepted"] >= 28
    assert record["not_comparable"] == 0
    assert "python against duckdb, seed 1: 40 examples" in done.stdout
    assert "Never exercised: " in done.stdout


def test_a_seed_gives_its_own_examples_and_always_the_same():
    first, again, other = ([*map(repr, islice(generate_examples(seed), 60))] for seed in (1, 1, 2))
    assert first == again
    assert len({*first, *other}) == 120


def test_a_planted_fault_is_found_and_shrunk(workspace):
    faulty = impostor("confuses_least_with_greatest")
    done, record = fuzz(workspace, 50, "--adapter", "duckdb", *faulty, "--max-findings", 1)
    assert (done.status, record["new"], record["examples"]) == (1, 1, 50)
    [folder] = (workspace.out / name for name in record["findings"])
    spec = yaml.safe_load((folder / "spec.yaml").read_text())
    assert "least" in str(spec)
    assert len(spec["columns"]) <= len(spec["keys"]) + 3
    assert all(len(table.read_text().splitlines()) <= 3 for table in folder.glob("input/*"))
    assert not (folder / "expected").exists()

    (folder / "expected").mkdir()
    (folder / "answers/1-duckdb/out.csv").rename(folder / "expected/out.csv")
    rerun = workspace.run("--cases", folder, "--adapter", "duckdb", *faulty)
    assert [result["verdict"] for result in rerun.results] == ["pass", "fail"]


@pytest.mark.parametrize("fault", ["crashes", "hangs"])
def test_a_lost_process_is_a_disagreement_and_the_campaign_goes_on(workspace, fault):
    adapters = [*miniature("rejects", "always"), *miniature(fault, "always")]
    done, record = fuzz(workspace, 3, *adapters, "--timeout", 0.5, "--shrink-timeout", 0)
    assert (done.status, record["examples"], record["agreeing"]) == (1, 3, 0)
    assert "not fully shrunk" in done.stdout


def test_a_later_campaign_leaves_an_earlier_finding_alone(workspace):
    adapters = [*miniature("rejects", "always"), *miniature("crashes", "always")]
    [name] = fuzz(workspace, 2, *adapters, "--shrink-timeout", 0)[1]["findings"]
    (workspace.out / name / "spec.yaml").write_text("mine")
    assert list(fuzz(workspace, 2, *adapters, "--shrink-timeout", 0)[1]["findings"]) == [f"{name}+"]
    assert (workspace.out / name / "spec.yaml").read_text() == "mine"


def test_comparing_nothing_is_no_success(workspace):
    adapters = [*miniature("rejects", "always"), *miniature("lacks_the_feature", "always")]
    done, record = fuzz(workspace, 3, *adapters)
    assert (done.status, record["not_comparable"]) == (2, 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--adapter", "duckdb", "--adapter", "duckdb"], "two different ones"),
        (["--adapter", "duckdb", "--adapter", "python", "--adapter", "r"], "one adapter, or two"),
        (["--adapter", "python-script", "--adapter", "duckdb"], "reference programs"),
        (["--command", "false", "--command", "false"], "cannot run here"),
    ],
)
def test_adapters_that_cannot_be_compared_are_refused(workspace, arguments, cause):
    done, _ = fuzz(workspace, 3, *arguments)
    assert done.status == 2
    assert cause in done.stderr


def test_an_exception_hides_no_second_disagreement(tmp_path):
    _, faulty = impostor("confuses_least_with_greatest")
    pair = AdapterPair(choose_adapters(["python"], [faulty], [], None), Timeouts(), tmp_path)

    def findings(operation, seconds=600):
        spec = yaml.safe_load(GROUPED.replace("OPERATION", operation))
        return Shrinker(pair.run, seconds).findings(pair.run(Example(spec, {"vs.csv": WEIGHTS})))

    with closing(pair):
        alone, masked, hurried = findings("greatest"), findings("least"), findings("greatest", -1)
    assert {finding.exception.case for finding in alone} == {
        "rows/grouped-window-counts-groups-that-the-filter-drops"
    }
    assert (masked[0].exception, masked[-1].exception) == (alone[0].exception, None)
    assert masked[-1].trial.example.features & {"least", "rank"} == {"least"}
    assert [finding.exception for finding in hurried] == [None]


def test_an_exception_is_not_found_again_for_each_entry_of_a_dict(tmp_path):
    case = ROOT / "cases/lookup/impute-bound-in-a-donor-derivation-reads-an-intermediate"
    spec = yaml.safe_load((case / "spec.yaml").read_text())
    spec["intermediates"][0]["require_match"] = True
    mapping = {"source": "EVENT.AESEV", "dict": {"MILD": "1", "MODERATE": "2", "SEVERE": "3"}}
    spec["columns"][1] |= {"type": "str", "derivation": {"mapping": mapping}}
    tables = {
        "ae.csv": InputTable(
            ["USUBJID", "AESTDTC", "STDT", "AESEV"], [["1", "2024-03", None, None]]
        ),
        "ex.csv": InputTable(["USUBJID", "STDT"], []),
    }
    pair = AdapterPair(choose_adapters(["python", "duckdb"], [], [], None), Timeouts(), tmp_path)
    with closing(pair):
        findings = Shrinker(pair.run, 600).findings(pair.run(Example(spec, tables)))
    assert [finding.exception.name for finding in findings] == ["donor-imputes-from-a-lookup"]


def test_only_a_window_excuses_a_report_in_another_order(tmp_path):
    case = ROOT / "cases/checks/report-lists-a-templates-window-handlers-last"
    header, *rows = (line.split(",") for line in (case / "input/lb.csv").read_text().splitlines())
    spec = yaml.safe_load((case / "spec.yaml").read_text())
    pair = AdapterPair(choose_adapters(["python", "duckdb"], [], [], None), Timeouts(), tmp_path)
    with closing(pair):
        trial = pair.run(Example(spec, {"lb.csv": InputTable(header, rows)}))
    assert exception_for(trial).name == "report-ignores-the-window-pass"

    python, duckdb = trial.sides
    miscounted = deepcopy(python)
    miscounted.files["report.csv"] = python.files["report.csv"].replace(b",1,,,", b",2,,,")
    assert exception_for(replace(trial, sides=(miscounted, duckdb))) is None
    spec["rows"][0]["derivations"]["ASEQ"] = "LB.LBDY"
    assert exception_for(trial) is None


def test_an_odm_read_is_compared_and_shrunk(tmp_path):
    example = first_example("core", "odm")
    (_, rejects), (_, core_only) = (
        miniature("rejects", "always"),
        impostor("confuses_least_with_greatest"),
    )
    pair = AdapterPair(choose_adapters([], [rejects, core_only], [], None), Timeouts(), tmp_path)
    with closing(pair):
        [finding] = Shrinker(pair.run, 600).findings(pair.run(example))
    assert len(finding.trial.example.spec["columns"]) < len(example.spec["columns"])


@pytest.mark.parametrize("profile", ["project", "submission"])
def test_an_adapter_is_sent_no_example_of_a_profile_that_it_does_not_claim(profile, tmp_path):
    notes = tmp_path / "notes"
    _, core_only = impostor("searches", notes)
    pair = AdapterPair(choose_adapters(["python"], [core_only], [], None), Timeouts(), tmp_path)
    with closing(pair):
        trial = pair.run(first_example(profile))
        assert (trial.outcomes[1], trial.symptoms, notes.exists()) == ("unsupported", [], False)
        pair.run(first_example("core"))
    assert notes.exists()


def test_a_finding_keeps_only_the_packaging_that_it_needs(tmp_path):
    _, faulty = impostor("loses_transport_files")
    pair = AdapterPair(choose_adapters(["python"], [faulty], [], None), Timeouts(), tmp_path)
    needed = {"layers", "producer", "dataset_json"}
    with closing(pair):
        trials = (pair.run(each) for each in generate_examples(1) if each.features >= needed)
        trial = next(trial for trial in trials if trial.both_produced)
        [finding] = Shrinker(pair.run, 600).findings(trial)
    shrunk = finding.trial.example
    assert shrunk.features & needed == {"dataset_json"}
    assert len(shrunk.spec["columns"]) == len(shrunk.spec["keys"])

    shrunk.write_case(tmp_path / "case", title="A finding")
    write_files(tmp_path / "case/expected", finding.trial.sides[0].files)
    case = load_case("finding", tmp_path / "case")
    assert (case.description.profile, case.project.steps) == ("submission", ["run", "submission"])


def test_an_excepted_refusal_is_not_found_again_without_each_template(tmp_path):
    case = ROOT / "cases/lookup/flag-reads-an-intermediate-on-template-rows"
    spec = yaml.safe_load((case / "spec.yaml").read_text())
    spec["rows"].append(deepcopy(spec["rows"][0]) | {"id": "none", "filter": "1 = 0"})
    tables = {}
    for path in case.glob("input/*"):
        header, *rows = (line.split(",") for line in path.read_text().splitlines())
        tables[path.name] = InputTable(header, rows)
    pair = AdapterPair(choose_adapters(["python", "duckdb"], [], [], None), Timeouts(), tmp_path)
    with closing(pair):
        findings = Shrinker(pair.run, 600).findings(pair.run(Example(spec, tables)))
    assert [finding.exception.name for finding in findings] == ["flag-reads-a-lookup-with-rows"]


REFUSED_IN_PLANNING = """
yamaa: "1.0"
type: spec
domain: OUT
keys: [USUBJID]
input:
  VS: {path: input/vs.csv, types: {WEIGHT: int}}
  DM: {path: input/vs.csv, key: [USUBJID], types: {WEIGHT: int}}
intermediates: [{id: READY, dataset: VS, derivations: {TWICE: (VS.WEIGHT * 2)}}]
rows:
- id: all
  dataset: READY
  derivations:
    USUBJID: READY.USUBJID
    FIRST: READY.WEIGHT
    SECOND: {source: {variable: DM.WEIGHT, between: {value: FIRST, lower: WEIGHT, upper: WEIGHT}}}
output: {path: out.csv, columns: [USUBJID, SECOND, AVAL]}
columns:
- {name: USUBJID, type: str}
- {name: FIRST, type: int}
- {name: SECOND, type: int, verifications: [{allowed_values: {values: [0]}}]}
- {name: AVAL, type: int, derivation: READY.TWICE}
"""


def test_a_spec_that_shrinking_broke_is_not_pursued(tmp_path):
    pair = AdapterPair(choose_adapters(["python", "duckdb"], [], [], None), Timeouts(), tmp_path)
    with closing(pair):
        trial = pair.run(Example(yaml.safe_load(REFUSED_IN_PLANNING), {"vs.csv": WEIGHTS}))
        findings = Shrinker(pair.run, 600).findings(trial)
    assert {each.exception.name for each in findings} == {"column-reads-a-derived-driver-field"}
    refusals = [side.rejection for each in findings for side in each.trial.sides if side.rejection]
    assert {refusal.phase for refusal in refusals} == {"planning", "verification"}
