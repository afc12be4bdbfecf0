"""The generator of `fuzz`: what it covers, and that its examples are varied and valid."""

from dataclasses import replace
from itertools import islice

import pytest
import yamaa

from yamaa_adapters.duckdb import operations  # noqa: F401  (which fills the registry)
from yamaa_adapters.duckdb.model.nodes import Expression
from yamaa_adapters.duckdb.release import Release
from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.features import FEATURES, OPERATIONS, features_of
from yamaa_conformance.curation.fuzz.generation import generate_examples


@pytest.fixture(scope="module")
def sample():
    return list(islice(generate_examples(1), 1000))


def dataset_of(example, folder):
    example.write(folder)
    result = yamaa.spec(str(folder / "spec.yaml")).run()
    if result.status == "failed":
        return None
    result.save()
    return (folder / "out.csv").read_bytes()


def test_every_feature_is_generated(sample):
    assert FEATURES - set().union(*(example.features for example in sample)) == set()


def test_the_features_hold_every_core_operation_of_the_first_release():
    assert set(OPERATIONS) == set(Expression.keywords_in(Release())) - {"function"}


def test_examples_are_neither_tiny_nor_repeated(sample):
    assert len({repr(example.spec) for example in sample}) == len(sample)
    assert min(len(example.spec["columns"]) for example in sample) >= 5


def test_most_examples_produce_a_dataset(sample, tmp_path):
    alone = [example for example in sample[:190] if "project" not in example.packaging]
    made = [dataset_of(example, tmp_path / str(number)) for number, example in enumerate(alone)]
    assert made.count(None) <= 0.3 * len(made)


def test_layers_and_dictionary_files_give_the_dataset_of_the_whole_spec(sample, tmp_path):
    compared = 0
    spread = (each for each in sample if each.packaging and each.description.profile == "core")
    for number, example in enumerate(islice(spread, 60)):
        whole = dataset_of(replace(example, packaging={}), tmp_path / f"whole{number}")
        if whole and "SELF" not in example.features:  # see docs/release-notes/findings.md
            assert dataset_of(example, tmp_path / f"spread{number}") == whole
            compared += 1
    assert compared >= 30


def test_a_field_named_source_is_not_the_operation():
    derivation = {"str_length": {"source": "TERM", "missing": 0}}
    assert features_of({"columns": [{"derivation": derivation}]}, {}) == {
        "str_length",
        "str_length.missing",
    }


@pytest.mark.parametrize("text", ["1e3", "09", "true", "null", "Rh -", "\u65e5\u672c"])
def test_text_stays_text_in_a_written_spec(text, tmp_path):
    spec = {
        "yamaa": "1.0",
        "type": "spec",
        "domain": "OUT",
        "keys": ["ID"],
        "input": {"DM": "input/dm.csv"},
        "output": {"path": "out.csv", "columns": ["ID"]},
        "columns": [
            {
                "name": "ID",
                "type": "str",
                "derivation": {"flag": {"true_value": text, "condition": "DM.ID = 'a'"}},
            }
        ],
    }
    Example(spec, {"dm.csv": InputTable(["ID"], [["a"]])}).write(tmp_path)
    yamaa.spec(str(tmp_path / "spec.yaml")).run().save()
    assert (tmp_path / "out.csv").read_text(encoding="utf-8") == f"ID\n{text}\n"
