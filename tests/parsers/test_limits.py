"""What is just within a stated limit runs, and what is past it is refused with the limit named."""

import csv
import json
from contextlib import closing

import pytest

from conftest import ADSL, SPEC, miniature, write_files
from forkserver import run_module
from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.sas.subset import errors as sas_errors
from yamaa_adapters.sas.subset import run_file

HEADER = 'yamaa: "1.0"\ntype: spec\n'
ONE_SUBJECT = "".join(ADSL.splitlines(keepends=True)[:2])  # aged 63, on Drug A
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


def deriving(derivation, columns="", after=""):
    """A spec whose last column, X, has this derivation."""
    column = f"  - {{name: X, type: str, derivation: {json.dumps(derivation)}}}\n"
    return {"spec.yaml": SPEC.replace("ARM]", "X]") + columns + column + after}


def sum_of(n):
    return deriving("0.5" + " + AGE" * (n - 1))


def case_of(n):
    return deriving({"case": [{"when": f"AGE = {64 - n + i}", "then": i} for i in range(n)]})


def nested_case(n, innermost=1):
    for _ in range(n):
        innermost = {"case": [{"when": "AGE > 1", "then": innermost}]}
    return innermost


def dependent_columns(n):
    reads = ["AGE", *(f"C{i}" for i in range(n))]
    columns = (f"  - {{name: C{i}, type: int, derivation: {reads[i]} + 1}}\n" for i in range(n))
    return deriving(reads[-1], "".join(columns))


def lookups(n, around=lambda read: read):
    reads = ["DM.AGE", *(f"L{i}.V" for i in range(n))]
    chain = [
        {"id": f"L{i}", "dataset": "DM", "key": ["USUBJID"], "derivations": {"V": around(reads[i])}}
        for i in range(n)
    ]
    return deriving(reads[-1], after=f"intermediates: {json.dumps(chain)}\n")


def layers(n):
    names = ["spec.yaml", *(f"{i}.yaml" for i in range(1, n))]
    children = {names[i]: f"{HEADER}parent: {names[i + 1]}\n" for i in range(n - 1)}
    return children | {names[-1]: deriving("AGE")["spec.yaml"]}


def producers(n):
    """Each spec copies twice from the next, which must not double the work."""
    names, files = ["USUBJID", "X"], {"input/x.csv": "USUBJID,X\n001,63\n"}
    copies = [{"copy": {"dataset": "DM", "columns": [name]}} for name in names]
    own = [{"name": c, "type": "str", "label": c, "derivation": f"DM.{c}"} for c in names]
    for i in range(n + 1):
        link = {"path": "input/x.csv", "schema": f"{i + 1}.yaml"}
        files[f"{i or 'spec'}.yaml"] = (
            f"{HEADER}domain: A\nkeys: [USUBJID]\n"
            f"input: {{DM: {json.dumps(link if i < n else link['path'])}}}\n"
            f"output: {{path: {i or 'adsl'}.csv, columns: [USUBJID, X]}}\n"
            f"columns: {json.dumps(copies if i < n else own)}\n"
        )
    return files


# What makes a spec of a size, the largest size, X at that size, and the refusal one past it.
LIMITS = {
    "sum": (sum_of, 500, str(0.5 + 63 * 499), "500 terms"),
    "brackets": (lambda n: deriving("(" * n + "AGE" + ")" * n), 200, "63", "200 levels"),
    "calls": (lambda n: deriving("ABS(" * n + "AGE" + ")" * n), 200, "63", "200 levels"),
    "not": (lambda n: deriving({"flag": "NOT " * n + "AGE < 1"}), 199, "Y", "200 levels"),
    "formula": (lambda n: deriving("1".rjust(n, "0")), 100_000, "1", "100,000 characters"),
    "nested case": (lambda n: deriving(nested_case(n)), 32, "1", "100 levels"),
    "lookups": (lookups, 50, "63", "50 intermediates"),
    "producers": (producers, 50, "63", "50 producers"),
}


@pytest.fixture(scope="module")
def database():
    with closing(Database(threads=1)) as database:
        yield database


@pytest.fixture
def derive(tmp_path, database):
    def run(files):
        write_files(tmp_path, {"input/dm.csv": ONE_SUBJECT} | files)
        [output] = engine.run(tmp_path / "spec.yaml", Release(), database)
        [row] = csv.DictReader(output.read_text().splitlines())
        return row["X"]

    return run


@pytest.mark.parametrize("name", LIMITS)
def test_the_engine_runs_up_to_a_limit_and_no_further(derive, name):
    make, limit, expected, refusal = LIMITS[name]
    assert derive(make(limit)) == expected
    with pytest.raises(Unsupported, match=refusal):
        derive(make(limit + 1))


def test_a_case_may_have_hundreds_of_branches_but_not_thousands(derive):
    assert derive(case_of(300)) == "299"
    with pytest.raises(Unsupported, match="2,000 items"):
        derive(case_of(2001))


def test_the_engine_runs_long_chains(derive):
    assert derive(dependent_columns(200)) == "263"
    assert derive(layers(1100)) == "63"
    assert derive(deriving({"flag": " OR ".join(f"AGE = {n}" for n in range(1100))})) == "Y"
    assert derive(deriving({"str_template": "{ARM}-" * 1100})) == "Drug A-" * 1100
    assert derive(deriving({"flag": "ARM <> '" + "\0" * 1100 + "'"})) == "Y"


def test_limits_within_limits_are_unsupported(derive):
    with pytest.raises(Unsupported, match="nesting this deep"):
        derive(lookups(25, lambda read: "ABS(" * 150 + read + ")" * 150))


def test_a_pattern_past_the_limit_is_rejected_as_the_rules_provide(derive):
    def groups(n):
        return deriving({"flag": f"STR_CONTAINS(ARM, '{'(' * n}Drug{')' * n}')"})

    assert derive(groups(100)) == "Y"
    with pytest.raises(Rejected, match="limit of 100") as refusal:
        derive(groups(101))
    assert refusal.value.condition == "engine_rejected"


HOSTILE_YAML = {
    "flow": ("a: " + "[" * 100_000, "100 levels"),
    "block": ("a:\n" + "- " * 100_000 + "x", "100 levels"),
    "size": ("#" * (8 * 2**20 + 1), "8 MB"),
}
HOSTILE_SPECS = HOSTILE_YAML | {
    "decimal": ("a: " + "9" * 5000, "250 digits"),
    "hexadecimal": ("? 0x" + "f" * 5000, "250 digits"),
    "aliases": (BOMB, "aliases"),
    "long line": (SPEC + "? " + "k" * 2**20, "no such field"),
    "long file name": (SPEC + "parent: " + "p" * 300, "no file"),
}


@pytest.mark.parametrize("name", HOSTILE_SPECS)
def test_the_engine_refuses_a_hostile_file_briefly(derive, name):
    content, cause = HOSTILE_SPECS[name]
    with pytest.raises((Rejected, Unsupported), match=cause) as refusal:
        derive({"spec.yaml": content})
    assert len(str(refusal.value)) < 2100


def test_the_engine_refuses_aliases_in_a_dictionary(derive):
    files = deriving({"mapping": {"source": "ARM", "dict": "arms.yaml"}}) | {"arms.yaml": BOMB}
    with pytest.raises(Rejected, match=r"arms\.yaml.*aliases"):
        derive(files)


def test_the_engines_command_names_the_limit(tmp_path):
    write_files(tmp_path, sum_of(10_000))
    done = run_module("yamaa_adapters.duckdb", "run", "spec.yaml", cwd=tmp_path)
    assert done.returncode == 2
    [message] = done.stderr.splitlines()
    assert "columns.X" in message
    assert "500 terms" in message


DEEP_BY_ALIAS = "a0: &a0 x\n" + "".join(
    f"a{n + 1}: &a{n + 1} {'[' * 90}*a{n}{']' * 90}\n" for n in range(50)
)
RUN = ["run", "--cases", "cases", "--out", "out"]


@pytest.mark.parametrize(
    ("file", "arguments", "content", "cause"),
    [
        ("cases/adsl/case.yaml", [*RUN, *miniature("behaves")], BOMB, "aliases repeat"),
        ("known.yaml", [*RUN, "--known-failures", "known.yaml"], BOMB, "aliases repeat"),
        ("yamaa-conformance.yaml", [*RUN, "--adapter", "ours"], DEEP_BY_ALIAS, "100 levels"),
        ("waivers.yaml", ["compare", "a.csv", "a.csv", "--waivers", "waivers.yaml"], BOMB, "alias"),
    ],
    ids=["case", "known failures", "deep by alias", "waivers"],
)
def test_the_harness_refuses_a_hostile_file(workspace, file, arguments, content, cause):
    workspace.add_case()
    write_files(workspace.path, {file: content, "a.csv": ADSL})
    done = workspace.call(*arguments)
    assert done.status == 2
    assert file.rpartition("/")[2] in done.stderr
    assert cause in " ".join(done.stderr.split())


def test_a_hostile_spec_is_still_a_case_and_modest_aliases_are_read(workspace):
    specs = {name: content for name, (content, _) in HOSTILE_YAML.items()}
    specs["bomb"] = BOMB + "output: {decimals: *a60}"
    specs["deep-by-alias"] = DEEP_BY_ALIAS + "output: {decimals: *a50}"
    for name, content in specs.items():
        error = "phase: &word validation\ncondition: invalid_yaml\ncontext: {phase: *word}"
        write_files(workspace.add_rejection(name, error=error), {"spec.yaml": content})
    verdicts = workspace.run("--adapter", "duckdb", "--jobs", "1").verdicts
    rejected = {"bomb": "pass", "deep-by-alias": "pass"}
    assert verdicts == dict.fromkeys(HOSTILE_YAML, "unsupported") | rejected


@pytest.mark.parametrize(("terms", "status"), [(250, 0), (251, 2)])
def test_a_mapping_spec_has_a_limit_of_terms(workspace, terms, status):
    write_files(workspace.path, deriving(nested_case(32, " + ".join(["AGE"] * terms))))
    done = workspace.call("mapping", "spec.yaml")
    assert done.status == status
    assert ("250 terms" in " ".join(done.stderr.split())) == bool(status)


@pytest.mark.parametrize("command", ["mapping", "qc"])
def test_other_commands_refuse_a_long_chain_of_producers(workspace, command):
    write_files(workspace.path, producers(51))
    done = workspace.call(command, "spec.yaml")
    assert done.status == 2
    assert "50 producers" in " ".join(done.stderr.split())


SAS_LIMITS = {
    "brackets": (lambda n: f"data t; y={'(' * n}1{')' * n};", 50),
    "calls": (lambda n: f"data t; y={'abs(' * n}1{')' * n};", 50),
    "do": (lambda n: f"data t; {'do;' * n} y=1; {'end;' * n}", 50),
    "if": (lambda n: f"data t; {'if 1 then ' * n} y=1;", 50),
    "if do": (lambda n: f"data t; {'if 1 then do;' * n} y=1; {'end;' * n}", 25),
    "sql brackets": (lambda n: select(f"{'(' * n}x{')' * n}"), 50),
    "sql sum": (lambda n: select("x" + "+0" * (n - 1)), 500),
}


def select(expression):
    return f"data a; x=1; proc sql; create table t as select {expression} as y from a; quit;"


@pytest.mark.parametrize("name", SAS_LIMITS)
def test_sas_runs_up_to_a_limit_and_refuses_far_past_it(tmp_path, name):
    def run(size):
        export = " proc export data=t outfile='out.csv' dbms=csv replace; run;"
        run_file(write_files(tmp_path, {"p.sas": make(size) + export}) / "p.sas")
        return (tmp_path / "out.csv").read_text()

    make, limit = SAS_LIMITS[name]
    assert run(limit) == "y\n1\n"
    with pytest.raises(sas_errors.Unsupported, match="more than"):
        run(2000)
