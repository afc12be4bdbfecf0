"""`fuzz` on one adapter: each property holds for yamaa, and fails for an engine that breaks it."""

import json
from contextlib import closing
from dataclasses import replace
from itertools import islice

import pytest
import yaml

from conftest import ROOT, miniature
from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.exceptions import exception_for
from yamaa_conformance.curation.fuzz.generation import generate_examples
from yamaa_conformance.curation.fuzz.properties import PROPERTIES
from yamaa_conformance.curation.fuzz.properties.trial import check_property
from yamaa_conformance.curation.fuzz.trial import AdapterPair
from yamaa_conformance.runner.adapters import choose_adapters
from yamaa_conformance.runner.lane import Timeouts

PROPERTY = {each.name: each for each in PROPERTIES}
FAULTS = {
    "renaming": "writes_names_in_capitals",
    "layering": "ignores_fragments",
    "named-windows": "sorts_named_windows_upwards",
    "named-lookups": "keeps_the_first_in_named_lookups",
    "unread-input": "reads_every_input",
    "parquet-inputs": "reads_parquet_backwards",
    "types-before-data": "skips_empty_inputs",
    "reading-back": "writes_na_for_missing",
}


def faulty(fault):
    return miniature(fault, script="faulty_engines.py")


def alone(scratch, names=(), commands=()):
    return closing(AdapterPair(choose_adapters(names, commands, [], None), Timeouts(), scratch))


def fuzz(workspace, examples, *arguments):
    fixed = ["--seed", 1, "--jobs", 1, "--max-findings", 1, "--out", "out"]
    done = workspace.call("fuzz", "--examples", examples, *fixed, *arguments)
    return done, json.loads((workspace.out / "fuzz.json").read_text())


def example_of(case):
    folder, tables = ROOT / "cases" / case, {}
    for path in folder.glob("input/*"):
        header, *rows = (line.split(",") for line in path.read_text().splitlines())
        tables[path.name] = InputTable(header, rows)
    return Example(yaml.safe_load((folder / "spec.yaml").read_text()), tables)


@pytest.fixture(scope="module")
def yamaa(tmp_path_factory):
    with alone(tmp_path_factory.mktemp("scratch"), ["python"]) as adapter:
        yield adapter


@pytest.mark.parametrize("name", PROPERTY)
def test_a_property_finds_its_fault_where_yamaa_passes(name, yamaa, tmp_path):
    with alone(tmp_path, commands=faulty(FAULTS[name])[1:]) as adapter:
        trials = (
            check_property(PROPERTY[name](seed, "0.6.2"), adapter, example)
            for seed, example in enumerate(islice(generate_examples(1), 300))
        )
        violation = next(trial for trial in trials if trial.differences)
    assert check_property(violation.claim, yamaa, violation.example).agrees


def test_the_summary_counts_the_checks_of_each_property(workspace):
    done, record = fuzz(workspace, 40, "--adapter", "python")
    assert (done.status, record["new"], record["adapters"]) == (0, 0, ["python"])
    checks = record["properties"]
    assert all(checks[name] for name in PROPERTY)
    assert sum(checks[name] for name in PROPERTY) == record["agreeing"] + record["excepted"] < 40
    assert f"Checked unchanged-inputs: {checks['unchanged-inputs']} times." in done.stdout


def test_a_violation_is_shrunk_to_a_pair_of_cases(workspace):
    adapter = faulty("reads_parquet_backwards")
    done, record = fuzz(workspace, 20, *adapter)
    [name] = record["findings"]
    assert (done.status, name.startswith("parquet-inputs-")) == (1, True)
    assert "from Parquet as from CSV (INPUT-5" in done.stdout
    spec = yaml.safe_load((workspace.out / name / "original/spec.yaml").read_text())
    assert len(spec["columns"]) <= len(spec["keys"]) + 1

    folder = (workspace.out / name).rename(workspace.path / "finding")
    (workspace.out / "fuzz.json").unlink()
    assert workspace.run("--cases", folder, *adapter).verdicts == {
        "original": "pass",
        "variant": "fail",
    }
    assert workspace.run("--cases", folder, "--adapter", "python").status == 0


def test_a_changed_input_is_a_violation(workspace):
    done, record = fuzz(workspace, 4, *faulty("deletes_its_inputs"), "--shrink-timeout", 0)
    assert (done.status, record["new"]) == (1, 1)
    assert "changed or removed its input" in done.stdout


def test_refusing_every_spec_is_no_success(workspace):
    done, record = fuzz(workspace, 5, *miniature("rejects", "always"))
    assert (done.status, record["agreeing"]) == (2, 0)
    assert "Checked renaming: never." in done.stdout


def test_a_known_departure_excuses_only_yamaa(yamaa, tmp_path):
    example = example_of("windows/named-window-partitions-a-baseline-beside-a-null-result")
    [window] = example.spec.pop("windows").values()
    *_, column = example.spec["columns"]
    branch = next(each for each in column["derivation"]["case"] if "baseline_flag" in str(each))
    branch.get("then", branch.get("otherwise"))["baseline_flag"]["window"] = window
    claim = PROPERTY["named-windows"](1, "0.6.2")
    assert exception_for(check_property(claim, yamaa, example)).name == "named-window-beside-a-null"
    with alone(tmp_path, commands=faulty("reads_every_input")[1:]) as other:
        trial = check_property(claim, other, example)
    assert (bool(trial.differences), exception_for(trial)) == (True, None)


@pytest.mark.parametrize(("release", "is_checked"), [("0.8.0", False), ("0.9.0", True)])
def test_a_filter_must_be_typed_without_records_only_from_0_9(release, is_checked):
    spec = {
        "input": {"LB": {"path": "input/lb.csv", "types": {"DOSE": "int"}}},
        "filter": "LB.DOSE > 1",
        "output": {"path": "out.csv"},
    }
    example = Example(spec, {"lb.csv": InputTable(["DOSE"], [["2"]])})
    assert bool(PROPERTY["types-before-data"](1, release).original(example)) == is_checked


def test_a_type_that_yamaa_checks_late_is_excepted_only_for_that_operation(yamaa):
    example = example_of("formulas/rejects-rounding-of-text-over-no-records")
    example.spec["input"]["LB"] = {"path": "input/lb.csv", "types": {"RESULT": "float"}}
    example.spec["columns"][1]["derivation"]["round_half_away_from_zero"]["source"] = "LB.RESULT"
    example.tables["lb.csv"] = InputTable(["USUBJID", "RESULT"], [["1", "2.25"]])
    trial = check_property(PROPERTY["types-before-data"](1, "0.6.2"), yamaa, example)
    assert exception_for(trial).name == "rounding-typed-on-data"

    first, second = trial.sides
    elsewhere = replace(first.attempt, message="columns.AVAL.derivation.cut.source reads text")
    assert exception_for(replace(trial, sides=(replace(first, attempt=elsewhere), second))) is None


def test_an_exception_may_excuse_the_original_for_being_accepted(yamaa):
    example = example_of("rows/rejects-key-that-joins-on-itself-under-a-driving-intermediate")
    trial = check_property(PROPERTY["layering"](1, "0.6.2"), yamaa, example)
    assert trial.outcomes == ("a dataset", "dependency_cycle in phase validation")
    assert exception_for(trial).name == "key-joins-on-itself"
