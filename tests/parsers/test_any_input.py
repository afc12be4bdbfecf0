"""Each of our parsers answers any input with a result or a refusal, and with nothing else.

For a longer search: SEARCH=30 pytest tests/parsers/test_any_input.py --hypothesis-seed=1
"""

import json
import os
import re
import shutil
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conftest import ADSL, ROOT, SPEC, write_files
from yamaa_adapters.duckdb.engine import show_sql
from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.model import formulas
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.sas.subset import run_file
from yamaa_adapters.sas.subset.errors import Stopped
from yamaa_conformance import protocol
from yamaa_conformance.catalogue.description import Description
from yamaa_conformance.catalogue.outline import read_outline
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.runner import client
from yamaa_conformance.runner.process import AdapterFault
from yamaa_conformance.support.documents import read_document

CASES = ROOT / "cases"
SPECS = sorted(CASES.glob("*/*/spec.yaml"))
PROGRAMS = sorted(CASES.glob("*/*/solutions/result.sas"))

# No piece of the alphabets below spells a path that leaves the test's folder.
YAML_WORDS = [
    *"[]{},:-?#&*!|>'\"%\t\n\r\0\x85\ufeff ",
    *["\n  ", ": ", "- ", "---\n", "&a ", "*a", "<<", "!!int ", "%YAML 1.3\n", "%TAG ! %ff\n"],
    *['"\\ud800"', '"\\0"', "!%ff ", "null", "0x", "1e999", "9" * 5000, "a", "parent", "output"],
]
FORMULA_WORDS = [
    *"()+-*/,.=<>'{}\\\n\0é٣",
    *["AND", "OR", "NOT", "IN", "BETWEEN", "LIKE", "ESCAPE", "IS", "NULL", "TRUE", "<>", "DM.*"],
    *["AGE", "DM.ARM", "TRTSDT", "ABS(", "MOD(", "SUM(", "COUNT(", "STR_CONTAINS(", "{ARM}"],
    *["1", "0.5", "1e999", "9" * 5000, "''", "'a%'", "'('"],
    *["DATE '2026-02-30'", "DATE '2026-01-31'"],
]
SAS_WORDS = [
    *";;;;()[]{},.=+-*/$@:<>'\"&%^\0é",
    *["**", "||", "--", "0", "1", "-1", "1.5", "1e999", "9" * 400, "'a'", "''", "'01jan2026'd"],
    *["x", "s", "a", "x1-x3", "_all_", "_n_", "first.x", "8.", "$8.", "date9.", "put(", "sum("],
    *["if", "then", "else", "do", "end", "to", "by", "while", "select", "when", "otherwise"],
    *["array", "retain", "length", "format", "set", "merge", "keep", "drop", "rename", "where"],
    *["input", "put", "output", "in", "and", "or", "not", "is", "null", "like", "from", "as", "on"],
    *["left", "join", "group", "order", "having", "case", "distinct", "union", "calculated"],
]

scalars = st.one_of(
    st.sampled_from([None, True, "", "\0", "x" * 300, -1, 0, 2**31, 2**63, 10**400, 1e308]),
    st.sampled_from(["DM", "SELF", "AGE", "DM.AGE", "A.B.C", "int", "date", "spec.yaml", "."]),
    st.text(st.characters(codec="utf-8", exclude_characters="/"), max_size=4),
)


def trees(*keys):
    return st.recursive(
        scalars,
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.dictionaries(st.sampled_from(keys) | scalars, inner, max_size=3)
        ),
        max_leaves=6,
    )


def soup(words, separator=" "):
    return st.lists(st.sampled_from(words), max_size=10).map(separator.join)


def examples(number):
    search = int(os.environ.get("SEARCH", 0))
    return settings(
        max_examples=number * (search or 1),
        derandomize=not search,
        suppress_health_check=list(HealthCheck),
    )


@cache
def tree_of(spec):
    with suppress(yaml.YAMLError, ValueError):
        return json.dumps(yaml.load(spec.read_bytes(), yaml.CSafeLoader), default=str)
    return "{}"


def slots(tree):
    """Each (holder, key) below the tree."""
    if isinstance(tree, dict | list):
        for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from slots(tree[key])


def dump(tree):
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False)


def read_as_everything(folder, content):
    spec = write_files(folder, {"spec.yaml": content}) / "spec.yaml"
    with suppress(Rejected, Unsupported):
        assert "COPY" in show_sql(spec, Release())
    assert all(path.is_absolute() for path in read_outline(spec).reads)
    try:
        read_document(spec, Description)
    except CannotRun as refusal:
        message = str(refusal)
    else:
        message = str(spec)
    assert str(spec) in message


def copy_of(case, folder):
    shutil.rmtree(folder / "case", ignore_errors=True)
    return shutil.copytree(case, folder / "case", ignore=shutil.ignore_patterns("expected"))


@examples(80)
@given(st.binary(max_size=20) | soup(YAML_WORDS, "").map(str.encode), st.integers(0, len(SPEC)))
def test_any_bytes_alone_or_within_a_spec(tmp_path, noise, at):
    write_files(tmp_path, {"input/dm.csv": ADSL})
    read_as_everything(tmp_path, noise)
    read_as_everything(tmp_path, SPEC[:at].encode() + noise + SPEC[at:].encode())


FIELDS = [*yaml.safe_load(SPEC), "parent", "include", "clear", "rows", "intermediates", "windows"]


@examples(50)
@given(st.sampled_from(FIELDS), trees("path", "name", "type", "id", "derivation", "copy", "DM"))
def test_any_tree_in_a_field_of_a_spec(tmp_path, field, tree):
    write_files(tmp_path, {"input/dm.csv": ADSL})
    read_as_everything(tmp_path, dump(yaml.safe_load(SPEC) | {field: tree}))


@examples(100)
@given(st.sampled_from(SPECS), st.randoms(use_true_random=True), trees("source", "path"))
def test_a_damaged_spec_of_the_catalogue(tmp_path, spec, dice, stranger):
    tree = json.loads(tree_of(spec))
    if places := list(slots(tree)):
        holder, key = dice.choice(places)
        other, other_key = dice.choice(places)
        namesake = dice.choice([h[k] for h, k in places if k == key])
        damage = dice.choice([stranger, [], {}, other[other_key], namesake, namesake, ..., ...])
        if damage is ...:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(damage))
    read_as_everything(copy_of(spec.parent, tmp_path), dump(tree))


@examples(200)
@given(soup(FORMULA_WORDS) | soup(FORMULA_WORDS, "") | st.text(max_size=8))
def test_any_text_as_a_formula_a_predicate_or_a_template(text):
    for kind in (formulas.Formula, formulas.Predicate, formulas.Reduction, formulas.Template):
        written = kind.at(Place("here"), text)
        assert all(name in text for name in written.variables())
        with suppress(Rejected, Unsupported):
            written.check(Release())


@pytest.fixture
def run_sas(monkeypatch):
    monkeypatch.setattr("yamaa_adapters.sas.subset.data_step.step.MAX_PASSES", 2000)

    def run(folder, program):
        try:
            run_file(write_files(folder, {"program.sas": program}) / "program.sas")
        except Stopped as refusal:
            return refusal.line
        return 1

    return run


SAS_FRAMES = [
    "{}",
    "data t; set a; {}; run;",
    "data t; set a; y = {}; run;",
    "data t; set a({}); run;",
    "data t; set a; where {}; run;",
    "proc sort data=a {}; by x; run;",
    "proc sql; {}; quit;",
    "proc sql; create table t as select {} as y from a; quit;",
    "proc sql; create table t as select * from a {}; quit;",
]


@examples(200)
@given(st.sampled_from(SAS_FRAMES), soup(SAS_WORDS))
def test_any_words_in_a_sas_program(tmp_path, run_sas, frame, words):
    assert run_sas(tmp_path, "data a; x=1; s='a'; run;\n" + frame.format(words))


@examples(25)
@given(st.sampled_from(PROGRAMS), st.randoms(use_true_random=True))
def test_a_damaged_reference_program(tmp_path, run_sas, program, dice):
    # A quoted text is one token, so paths stay as they are.
    tokens = re.findall(r"""(?s)/\*.*?\*/|"[^"]*"|'[^']*'|\w+\s*|.""", program.read_text("utf-8"))
    tokens[dice.randrange(len(tokens))] = dice.choice(["", *map(dice.choice, [tokens, SAS_WORDS])])
    folder = copy_of(program.parents[1], tmp_path)
    assert run_sas(folder, "".join(tokens))


REPLIES = [
    {"protocol": 1, "name": "a", "version": "1", "profiles": ["core"], "runtime": {"R": "4"}},
    {"protocol": 1, "name": "a", "unavailable": "why", "program": "result.R"},
    {"id": 7, "outcome": "produced", "host_table": "t.json"},
    {"id": 7, "outcome": "rejected", "phase": "p", "condition": "c", "line": 1},
]


@st.composite
def replies(draw):
    reply = draw(st.sampled_from(REPLIES))
    line = json.dumps(reply | {draw(st.sampled_from(list(reply))): draw(trees("id"))}).encode()
    at = draw(st.integers(0, len(line)))
    noise = st.sampled_from([b"", b"", b"\\ud800", b"9" * 5000]) | st.binary(max_size=3)
    return line[:at] + draw(noise) + line[at:]


@examples(100)
@given(replies() | st.binary(max_size=20))
def test_any_line_as_a_reply(line):
    process = SimpleNamespace(exchange=lambda request, timeout: line)
    request = protocol.RunRequest(op="run", id=7, dir="case", spec="spec.yaml")
    with suppress(AdapterFault):
        assert client.greet(process, 1).name == json.loads(line)["name"]
    with suppress(AdapterFault):
        assert client.send(process, request, 1).id == json.loads(line)["id"] == 7
