"""Each kind of damage to an output fails, with the exact cells named."""

import csv
import json
import shlex
import shutil

import pytest

from conftest import ADSL, ROOT, SPEC, miniature

HEADER, FIRST, SECOND, THIRD = ADSL.splitlines(keepends=True)


def cell(kind, subject, column, expected, actual):
    return (kind, {"USUBJID": subject}, column, expected, actual)


def edit(old, new):
    assert ADSL.count(old) == 1
    return ADSL.replace(old, new)


BIG = "9007199254740993"
DAMAGE = {
    "value": (edit("63", "64"), [cell("value", "001", "AGE", "63", "64")]),
    "big-int": (edit(BIG, BIG[:-1] + "2"), [cell("value", "002", "AGE", BIG, BIG[:-1] + "2")]),
    "last-digit": (
        edit("0.3", "0.30000000000000004"),
        [cell("last-digit", "001", "WEIGHT", "0.3", "0.30000000000000004")],
    ),
    "empty": (edit("01,\n", '01,""\n'), [cell("missing-vs-empty", "003", "ARM", None, "")]),
    "na-read-as-missing": (edit(",NA", ","), [cell("value", "002", "ARM", "NA", None)]),
    "null-marker": (
        edit("01,\n", "01,DATACOMPY_NULL\n"),
        [cell("value", "003", "ARM", None, "DATACOMPY_NULL")],
    ),
    "blank": (edit("g A", "g A "), [cell("whitespace", "001", "ARM", "Drug A", "Drug A ")]),
    "case": (edit("Drug", "DRUG"), [cell("case", "001", "ARM", "Drug A", "DRUG A")]),
    "formatting": (edit(",70,", ",70.0,"), [cell("formatting", "002", "WEIGHT", "70", "70.0")]),
    "day-count": (
        edit("2026-01-31", "24137"),
        [cell("type", "001", "TRTSDT", "2026-01-31", "24137")],
    ),
    "two-cells": (
        edit("63", "6").replace("41", "4"),
        [cell("value", "001", "AGE", "63", "6"), cell("value", "003", "AGE", "41", "4")],
    ),
    "missing-row": (HEADER + FIRST + SECOND, [cell("missing-row", "003", None, THIRD[:-1], None)]),
    "extra-row": (ADSL + "004,,,,\n", [cell("extra-row", "004", None, None, "004,,,,")]),
    "repeated-row": (ADSL + FIRST, [cell("duplicate-key", "001", None, None, FIRST[:-1])]),
    "key-lost-its-zeros": (
        edit("003", "3"),
        [
            cell("missing-row", "003", None, THIRD[:-1], None),
            cell("extra-row", "3", None, None, THIRD[2:-1]),
        ],
    ),
    "row-order": (
        HEADER + FIRST + THIRD + SECOND,
        [cell("row-order", "002", None, "row 2", "row 3")],
    ),
    "column-case": (
        edit("ARM", "arm"),
        [("missing-column", None, "ARM", None, None), ("extra-column", None, "arm", None, None)],
    ),
    "repeated-column": (
        ADSL.replace("\n", ",ARM\n"),
        [("duplicate-column", None, "ARM", None, None)],
    ),
    "column-order": (
        "".join("{1},{0},{2}".format(*line.split(",", 2)) for line in ADSL.splitlines(True)),
        [("column-order", None, None, HEADER[:-1], "AGE,USUBJID,WEIGHT,TRTSDT,ARM")],
    ),
    "crlf": (
        ADSL.replace("\n", "\r\n"),
        [("bytes", {"line": "1"}, None, HEADER, HEADER[:-1] + "\r\n")],
    ),
    "bom": ("\ufeff" + ADSL, [("bytes", {"line": "1"}, None, HEADER, "\ufeff" + HEADER)]),
    "no-last-newline": (ADSL[:-1], [("bytes", {"line": "4"}, None, THIRD, THIRD[:-1])]),
    "blank-line": (ADSL + "\n", [("bytes", {"line": "5"}, None, "", "\n")]),
    "needless-quotes": (
        edit("003", '"003"'),
        [("bytes", {"line": "4"}, None, THIRD, '"003"' + THIRD[3:])],
    ),
    "short-record": (edit("01,\n", "01\n"), [("unreadable", None, None, None, None)]),
    "open-quote": (ADSL[:-1] + '"', [("unreadable", None, None, None, None)]),
    "not-utf-8": (edit("Drug", "Drüg").encode("latin-1"), [("unreadable", None, None, None, None)]),
    "empty-file": ("", [("unreadable", None, None, None, None)]),
}


def facts(result):
    fields = ("kind", "key", "column", "expected", "actual")
    return [tuple(found.get(name) for name in fields) for found in result.get("differences", [])]


@pytest.fixture(scope="module")
def damaged(shared_workspace):
    shared_workspace.add_case("intact")
    for name, (output, _) in DAMAGE.items():
        shared_workspace.add_case(name, output)
    return shared_workspace.run(*miniature("behaves"))


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_fails_and_is_named(damaged, name):
    result = next(result for result in damaged.results if result["case"] == name)
    assert result["verdict"] == "fail"
    assert facts(result) == DAMAGE[name][1]


def test_the_intact_output_passes_among_the_damaged(damaged):
    assert damaged.verdicts["intact"] == "pass"
    assert damaged.status == 1


def test_every_difference_of_a_large_table_is_listed(workspace):
    def table(age):
        return HEADER + "".join(f"{subject},{age},,,\n" for subject in range(3000))

    workspace.add_case(data=table(1), files={"expected/adsl.csv": table(2)})
    done = workspace.run(*miniature("behaves"))
    with (done.out / "differences.csv").open() as file:
        keys = [row["key"] for row in csv.DictReader(file)]
    assert keys == [f"USUBJID={subject}" for subject in range(3000)]
    assert "2997 more differences" in done.stdout


def test_a_tolerance_covers_each_cell_of_its_own_column(workspace):
    granted = {"case.yaml": "tolerances: {WEIGHT: {absolute: 0.1, reason: scales differ}}"}
    workspace.add_case("on-the-bound", edit("0.3", "0.4"), granted)
    workspace.add_case("past-the-bound", edit("0.3", "0.4000001"), granted)
    workspace.add_case("missing", edit("0.3", ""), granted)
    workspace.add_case("misspelt", edit(",70,", ",70.0,"), granted)
    workspace.add_case("other-column", edit("63", "64"), granted)
    workspace.add_case("with-crlf", edit("0.3", "0.4").replace("\n", "\r\n"), granted)
    verdicts = workspace.run(*miniature("behaves")).verdicts
    assert [name for name in verdicts if verdicts[name] != "fail"] == ["on-the-bound"]
    assert verdicts["on-the-bound"] == "pass"


def test_any_handler_path_excuses_only_the_paths_of_handlers(workspace):
    source = ROOT / "cases/checks/report-counts-lookup-handlers"
    report = (source / "expected/report.csv").read_text()
    respelt = report.replace(".derivation.source.", ".")
    expected = {
        "respelt": respelt,
        "miscounted": respelt.replace("LOOKUP-24,,,,", "LOOKUP-24,,,,9"),
        "other-kind": respelt.replace("columns.USUBJID", "USUBJID"),
        "other-column": respelt.replace("columns.LASTWT.absent", "columns.USUBJID.absent"),
        "other-ending": respelt.replace("LASTWT.absent", "LASTWT.source.missing"),
        "not-excused": respelt,
    }
    for name, text in expected.items():
        case = shutil.copytree(source, workspace.cases / name)
        (case / "expected/report.csv").write_text(text)
    (workspace.cases / "not-excused/case.yaml").unlink()
    verdicts = workspace.run("--adapter", "duckdb").verdicts
    assert verdicts == dict.fromkeys(expected, "fail") | {"respelt": "pass"}


def test_a_rejection_passes_only_with_its_phase_and_condition(workspace):
    workspace.add_rejection("same", error="phase: validation\ncondition: no_thanks\nrule: X-1\n")
    workspace.add_rejection("other-phase", error="phase: ingest\ncondition: no_thanks\n")
    workspace.add_rejection("other-condition", error="phase: validation\ncondition: other\n")
    either = "phase: a\ncondition: b\nalternatives: [{phase: validation, condition: %s}]"
    workspace.add_rejection("alternative", error=either % "no_thanks")
    workspace.add_rejection("other-alternative", error=either % "other")
    workspace.add_case("valid")
    assert workspace.run(*miniature("rejects", "always")).verdicts == {
        "same": "pass",
        "alternative": "pass",
        "other-alternative": "fail",
        "other-phase": "fail",
        "other-condition": "fail",
        "valid": "fail",
    }


@pytest.mark.parametrize(
    ("behaviour", "kind"), [("behaves", "outcome"), ("rejects_but_writes", "extra-file")]
)
def test_a_bad_spec_must_yield_no_dataset(workspace, behaviour, kind):
    workspace.add_rejection()
    [result] = workspace.run(*miniature(behaviour, "always")).results
    assert (result["verdict"], facts(result)[0][0]) == ("fail", kind)


@pytest.mark.parametrize(
    ("behaviour", "verdict"), [("rejects", "pass"), ("rejects_and_deletes", "fail")]
)
def test_a_rejected_run_must_leave_an_earlier_dataset_alone(workspace, behaviour, verdict):
    (workspace.add_rejection() / "adsl.csv").write_text(HEADER)
    assert workspace.run(*miniature(behaviour, "always")).verdicts == {"rejects": verdict}


def test_each_expected_file_is_owed(workspace):
    spec = SPEC.replace("  path: adsl.csv", "  path: adsl.csv\n  report: log.csv")
    workspace.add_case(files={"spec.yaml": spec, "expected/log.csv": "KIND\ninput\n"})
    [result] = workspace.run(*miniature("behaves")).results
    assert result["differences"] == [{"kind": "missing-file", "file": "log.csv"}]


@pytest.mark.parametrize(
    ("column", "change", "kinds"),
    [
        (1, {}, []),
        (1, {"type": "number"}, []),
        (1, {"type": "float"}, ["column-type"]),
        (1, {"values": ["63", "9007199254740992", "41"]}, ["value"]),
        (4, {"values": ["Drug A", "NA", ""]}, ["missing-vs-empty"]),
    ],
)
def test_the_host_table_is_judged_beside_the_file(workspace, column, change, kinds):
    columns = [
        {"name": "USUBJID", "type": "str", "values": ["001", "002", "003"]},
        {"name": "AGE", "type": "int", "values": ["63", BIG, "41"]},
        {"name": "WEIGHT", "type": "float", "values": ["0.29999999999999999", "70.0", None]},
        {"name": "TRTSDT", "type": "date", "values": ["2026-01-31", None, "2026-02-01"]},
        {"name": "ARM", "type": "str", "values": ["Drug A", "NA", None]},
    ]
    columns[column] |= change
    (workspace.path / "table.json").write_text(json.dumps({"columns": columns}))
    workspace.add_case()
    [result] = workspace.run(*miniature("hands_over", "table.json")).results
    assert [fact[0] for fact in facts(result)] == kinds
    assert result["verdict"] == ("fail" if kinds else "pass")


def test_two_failures_need_not_agree(workspace):
    workspace.add_case("alike", edit("63", "64"))
    workspace.add_case("unlike", edit("Drug", "TROUBLE"))
    done = workspace.run(*miniature("behaves", "first"), *miniature("rejects"))
    assert {result["verdict"] for result in done.results} == {"fail"}
    [parity] = done.record["parity"]
    assert parity["agree"] == 1
    assert [entry["case"] for entry in parity["differ"]] == ["unlike"]


def test_an_adapter_gets_no_more_processes_than_it_has_cases(workspace):
    workspace.add_case()
    counted = shlex.join(["sh", "-c", f"echo >> starts; exec {miniature('behaves')[1]}"])
    assert workspace.run("--command", counted, "--jobs", 4).status == 0
    assert (workspace.path / "starts").read_text() == "\n"


def test_identical_bytes_need_neither_datacompy_nor_pandas(workspace):
    workspace.add_case()
    done = workspace.run(*miniature("behaves"), env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.status == 0
    assert "yamaa_conformance.judge.cells" in done.stderr
    assert "datacompy" not in done.stderr
    assert "pandas" not in done.stderr
