"""`yamaa-conformance compare`: faults from the field, folders, waivers, causes and refusals."""

import gzip
import json
import shlex
import sys

import pandas
import pyreadstat
import pytest

from conftest import ADSL, SPEC, write_files
from yamaa_conformance import compare_datasets
from yamaa_conformance.cli import main


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Writes tables such as `A,B / 1,2`, then gives the exit status and the JSON or the error."""
    monkeypatch.chdir(tmp_path)

    def run(line, files):
        write_files(tmp_path, {name: text.replace(" / ", "\n") for name, text in files.items()})
        monkeypatch.setattr(sys, "argv", ["", "compare", "--format", "json", *shlex.split(line)])
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return ending.value.code, json.loads(out) if out.startswith("{") else err

    return run


@pytest.fixture
def compare(command):
    def run(expected, actual, options="--keys ID", waivers=None):
        files = {"adsl.csv": expected, "qc.csv": actual}
        if waivers:
            files["w.yaml"] = f"format: 1\nwaivers: [{waivers}]"
            options += " --waivers w.yaml"
        return command(f"adsl.csv qc.csv {options}", files)

    return run


def cells(report):
    return [(d["column"], d["expected"], d["actual"]) for d in report["differences"]]


def causes(report):
    return [v["likely_cause"] for v in report["datasets"][0]["variables"] if v["likely_cause"]]


def write_xpt(name, columns, **attributes):
    pyreadstat.write_xport(pandas.DataFrame(columns), name, file_format_version=5, **attributes)


@pytest.mark.parametrize(
    ("expected", "actual", "options", "due"),
    [
        (
            "ID,TPT,SEQ / a,,1 / b,815,2",
            "ID,TPT,SEQ / a,,2 / b,815,1",
            "",
            [("SEQ", "1", "2"), ("SEQ", "2", "1")],
        ),
        (
            "ID,PCHG,FL / a,-90,Y",
            "ID,PCHG,FL / a,-89.99999999999999,N",
            "",
            [("PCHG", "-90", "-89.99999999999999"), ("FL", "Y", "N")],
        ),
        (
            "ID,PCHG,FL / a,-90,Y",
            "ID,PCHG,FL / a,-89.99999999999999,N",
            "--tolerance PCHG=1e9,FL=1e9",
            [("FL", "Y", "N")],
        ),
        pytest.param(
            "ID,V" + "".join(f" / {n},1" for n in range(1000)),
            "ID,V / 0,10" + "".join(f" / {n},1.01" for n in range(1, 1000)),
            "--tolerance V=0.1",
            [("V", "1", "10")],
            id="no tolerance on the mean",
        ),
        ("ID,T / a,2023-02-01T14:30:00", "ID,T / a,", "", [("T", "2023-02-01T14:30:00", None)]),
        ("ID,NOTE / a,", "ID,NOTE / a,", "", []),
        ("ID,ADT / a,2014-01-02", "ID,ADT / a,19725", "", [("ADT", "2014-01-02", "19725")]),
    ],
)
def test_faults_from_the_field(compare, expected, actual, options, due):
    status, report = compare(expected, actual, f"--keys ID {options}")
    assert (status, cells(report)) == (int(bool(due)), due)


def test_zero_in_an_xpt_file_is_zero(command):
    write_xpt("a.xpt", {"ID": ["a"], "DOSE": [0.0]})
    assert command("e.csv a.xpt", {"e.csv": "ID,DOSE / a,0"})[0] == 0


def test_formats_count_unless_attributes_are_ignored(command):
    for name, form in {"e.xpt": "DATE9.", "dot.xpt": "DATE9", "iso.xpt": "YYMMDD10."}.items():
        write_xpt(name, {"ADT": [19725.0]}, variable_format={"ADT": form})
    assert command("e.xpt dot.xpt", {})[0] == 0
    status, report = command("e.xpt iso.xpt", {})
    assert (status, cells(report)) == (1, [("ADT", "DATE9.", "YYMMDD10.")])
    status, report = command("e.xpt iso.xpt --ignore-attributes", {})
    assert (status, cells(report)) == (0, [])
    assert [a["attribute"] for a in report["datasets"][0]["attributes"]] == ["format"]


@pytest.mark.parametrize(
    ("expected", "actual", "cause"),
    [
        ("2014-01-02", "19725", "Actual holds SAS day counts"),
        ("16072 / 16073", "2014-01-02 / 2014-01-03", "Expected holds R day counts"),
        ("1960-01-02T00:00:01", "86401", "SAS second counts"),
        ("2014-01-02 / 2014-01-03", "19725 / 19725", None),
        ("2014-01-02 / 2014-01-03", "19725 / 2014-01-03", None),
        ("2020-01-01T10:00 / 2020-06-01T23:00", "2020-01-01T11:00 / 2020-06-02T00:00", "1:00:00"),
        ("2020-01-01 / 2020-01-05", "2020-01-02 / 2020-01-07", None),
        ("2020-01-01 / 2020-01-05 / 2020-01-09", "2020-01-02 / 2020-01-06 / 2020-01-09", None),
        ("HEADACHE / DIZZINESS / RASH", "HEADA / DIZZI / RASH", "Actual text is cut at 5"),
        ("HEADACHE / DIZZINESS", "HEADA / DIZZINESS", None),
        ("HEAD PAIN / DIZZINESS", "HEAD / DIZZI", "Actual text is cut at 5"),
        ("0.3 / -2.5 / 1.1 / 7.2", "0.2 / -2.4 / 1 / 7.2", "halves: actual"),
        ("0.3 / 2.5 / 1.2", "0.2 / 2.4 / 1.1", None),
        ("3 / 0.3 / 0.25 / 1.11", "2 / 0.2 / 0.24 / 1.11", None),
        ("1 / 3 / 5 / 7", "0 / 2 / 4 / 6", None),
    ],
)
def test_a_cause_is_named_only_when_it_holds_for_the_column(compare, expected, actual, cause):
    status, report = compare(f"V / {expected}", f"V / {actual}", "")
    assert status == 1
    assert [cause in text for text in causes(report)] == [True] if cause else not causes(report)


PAIR = "ID,A,B / 001,1,x / 002,2,y / 003,3,z", "ID,A,B / 001,9,x / 002,,y"


@pytest.mark.parametrize(
    ("scope", "waived"),
    [
        ("column: A", [False, True, True]),
        ("column: A, dataset: ADSL, key: {ID: 001}", [False, True, False]),
        ("column: A, expected: 1, actual: 9", [False, True, False]),
        ("column: A, actual: ''", [False, False, True]),
        ("kind: missing-row, key: {ID: 003}", [True, False, False]),
        ("key: {ID: 003}", [False] * 3),
        ("column: A, key: {ID: 1}", [False] * 3),
        ("column: A, key: {OTHER: 001}", [False] * 3),
        ("column: A, dataset: adae", [False] * 3),
    ],
)
def test_a_waiver_is_as_narrow_as_it_is_written(compare, scope, waived):
    status, report = compare(*PAIR, waivers=f"{{reason: Agreed, {scope}}}")
    assert status == 1
    assert [d["waiver"] == "Agreed" for d in report["differences"]] == waived


def test_waived_differences_pass_and_still_show_unless_a_waiver_is_stale(compare):
    waivers = "{reason: R, column: A}, {reason: R, kind: missing-row}"
    status, report = compare(*PAIR, waivers=waivers)
    assert (status, len(report["differences"])) == (0, 3)
    status, report = compare(*PAIR, waivers=waivers + ", {reason: R, column: B}")
    assert (status, [waiver["stale"] for waiver in report["waivers"]]) == (1, [False, False, True])


def test_a_waiver_for_a_columns_cells_does_not_excuse_its_absence(compare):
    assert compare("ID,A / a,1", "ID / a", waivers="{reason: R, column: A}")[0] == 1


def test_a_damaged_page_leaves_only_its_own_dataset_without_a_verdict(command, tmp_path):
    files = {"e/adsl.csv": "N / 1", "a/adsl.csv": "N / 1", "e/adlb.csv": "N / 1", "a/x.log": ""}
    write_files(tmp_path, dict.fromkeys(files, ""))
    pandas.DataFrame({"N": range(100)}).to_parquet("a/adlb.parquet", write_page_checksum=True)
    with open("a/adlb.parquet", "r+b") as file:
        file.seek(100)
        file.write(b"damage")
    status, report = command("e a", files)
    assert (status, [one["verdict"] for one in report["datasets"]]) == (2, ["no-verdict", "match"])
    [entry] = report["differences"]
    assert entry["kind"] == "not-compared"
    assert "adlb.parquet: the file is cut short, damaged" in entry["actual"]
    assert command("e a", files | {"a/adsl.csv": "N / 2"})[0] == 1


def test_csv_as_r_and_sas_write_it_is_explained_and_then_equal(compare):
    clean = "ID,V,T / 1,0.30000000000000004,NA / 2,, / 3,,"
    saved = 'ID,V,T / 1,0.3,"NA" / 2,NA,"" / 3,.,NA'
    [numbers, texts] = causes(compare(clean, saved)[1])
    options = ("--missing actual=V=NA", "--missing actual=.", "--relative-tolerance V=1e-14")
    assert all(option in numbers for option in options)
    assert """--missing 'actual=""'""" in texts
    options = "--missing actual=NA --missing actual=. --missing actual= --types V=float"
    assert cells(compare(clean, saved, options)[1]) == [("V", "0.30000000000000004", "0.3")]
    status, report = compare(clean, saved, f"{options} --relative-tolerance *=1e-14")
    assert (status, report["datasets"][0]["actual"]["read_as_missing"]) == (0, ["NA", ".", '""'])


def test_a_tolerance_for_every_column_spares_text_and_yields_to_a_columns_own(compare):
    options = "--types A=float,B=float,N=int,T=str --tolerance *=1,B=0.1"
    _, report = compare("A,B,N,X,T / 1,1,1,1,1", "A,B,N,X,T / 2,2,2,2,2", options)
    assert [column for column, *_ in cells(report)] == ["B", "T"]


def test_only_dates_that_can_mean_one_day_are_read(compare):
    clean = "D,T / 2014-01-02,2014-01-02T09:30 / 2014-01-02, / 2014-01-02, / 2014-03-03,"
    saved = "D,T / 02JAN2014,2-Jan-2014 9:30:00 / 2014/1/2, / 01/02/2014, / 31FEB2014,"
    _, report = compare(clean, saved, "--types D=date,T=datetime --ignore-formatting")
    assert [actual for *_, actual in cells(report)] == ["01/02/2014", "31FEB2014"]
    assert "in two ways" in causes(compare("D / 2014-01-02", "D / 01/02/2014", "")[1])[0]


def test_a_compressed_copy_pairs_with_the_same_format(command, tmp_path):
    files = {"dm.csv.gz": gzip.compress(b"N\n1\n"), "dm.tsv.gz": gzip.compress(b"N\n2\n")}
    write_files(tmp_path, {f"{side}/{name}": files[name] for side in "ea" for name in files})
    status, report = command("e a", {})
    assert (status, len(report["datasets"])) == (0, 2)


def test_folders_pair_by_name_and_every_copy_is_compared(command, tmp_path):
    write_files(tmp_path, {"e/notes.txt": "no dataset"})
    write_xpt("e/ADSL.XPT", {"ID": ["a", "b"], "AGE": [1.0, 2.0]})
    files = {
        "a/adsl.csv": "ID,AGE / b,2.1 / a,1",
        "e/adae.csv": "N / 1",
        "a/sub/adlb.csv": "N / 1",
        "e/advs.csv": "N / 1",
        "a/advs.csv": "N / 1",
    }
    write_files(tmp_path, dict.fromkeys(files, ""))
    write_xpt("a/advs.xpt", {"N": [2.0]})
    status, report = command("e a --keys adsl=ID --tolerance AGE=0.1", files)
    assert status == 1
    assert [(d["dataset"], d["kind"]) for d in report["differences"]] == [
        ("adae", "missing-file"),
        ("advs", "value"),
        ("sub/adlb", "extra-file"),
    ]


@pytest.mark.parametrize("sides", ["e/adsl.csv a/adsl.csv", "e a"])
def test_a_spec_gives_keys_and_types(command, sides):
    header, *rows = ADSL.replace(",63,", ",063,").splitlines()
    files = {"s.yaml": SPEC, "e/adsl.csv": ADSL, "a/adsl.csv": " / ".join([header, *rows[::-1]])}
    assert cells(command(f"{sides} --spec s.yaml", files)[1]) == [("AGE", "63", "063")]
    assert command(f"{sides} --spec s.yaml --ignore-formatting", files)[0] == 0


def test_a_spec_gives_copied_columns_their_producers_types(command):
    consumer = (
        "input: {ADSL: {path: adsl.csv, schema: adsl.yaml}} / keys: [USUBJID] / "
        "columns: [{copy: {dataset: ADSL, columns: [USUBJID, AGE]}}]"
    )
    files = {"e.csv": "USUBJID,AGE / 1,63", "a.csv": "USUBJID,AGE / 1,063"}
    files |= {"adsl.yaml": SPEC, "s.yaml": consumer}
    assert command("e.csv a.csv --spec s.yaml --ignore-formatting", files)[0] == 0


def test_each_side_can_have_its_own_separator_and_encoding(command, tmp_path):
    write_files(tmp_path, {"e.csv": b"ID;V\na;\xe9\n", "a.csv": "ID,V\na,\xe9\n"})
    assert "--separator expected=VALUE" in command("e.csv a.csv", {})[1]
    own = "--separator 'expected=;' --encoding expected=windows-1252"
    assert command(f"e.csv a.csv {own}", {})[0] == 0
    assert command(f"e.csv a.csv {own} --separator , --encoding utf-8", {})[0] == 0
    paths = tmp_path / "e.csv", tmp_path / "a.csv"
    assert compare_datasets(*paths, separator=(";", ","), encoding=("cp1252", "utf-8")).empty


def test_a_separator_and_an_encoding_can_be_named(command, tmp_path):
    write_files(tmp_path, {"e.csv": b"ID;V\na;\xe9\n", "a.csv": b"ID;V\na;e\n"})
    _, report = command("e.csv a.csv --separator ';' --encoding windows-1252", {})
    assert cells(report) == [("V", "\xe9", "e")]


@pytest.mark.parametrize(
    ("line", "other", "message"),
    [
        ("e.csv absent.csv", "", "does not exist"),
        ("e.csv x", "", "empty"),
        ("e.csv x", "\0\1\2", "binary"),
        ("e.csv x", 'ID,V / a,"cut', "quote"),
        ("e.csv x", "ID;V / a;1", "--separator"),
        ("e.csv e.csv --separator , --separator tab", "", "two values"),
        ("e.csv x --keys ID", "id,V / a,1", "both must spell it alike"),
        ("e.csv docs", "", "one is a folder"),
        ("docs docs", "", "holds a dataset"),
        ("e.csv e.csv --keys id", "", "Did you mean 'ID'"),
        ("e.csv e.csv --keys adae=ID", "", "No dataset is called 'adae'"),
        ("e.csv e.csv --tolerance W=1", "", "a column 'W'"),
        ("e.csv e.csv --tolerance V=-1", "", "not a tolerance"),
        ("e.csv e.csv --tolerance V=inf", "", "not a tolerance"),
        ("e.csv e.csv --tolerance V=0,5", "", "COLUMN=VALUE"),
        ("e.csv e.csv --tolerance V=1 --tolerance V=2", "", "two values"),
        ("e.csv e.csv --keys ID --relative-tolerance ID=1", "", "outside the keys"),
        ("e.csv e.csv --types V=number", "", "not a type"),
        ("e.csv e.csv --spec x", "title: other", "no keys"),
        ("e.csv e.csv --waivers x", "waivers: []", "format"),
        ("e.csv e.csv --waivers x", "format: 2 / waivers: []", "format"),
        ("e.csv e.csv --waivers x", "format: 1 / waivers: [{column: V}]", "reason"),
        ("e.csv e.csv --waivers x", "format: 1 / waivers: [{reason: R}]", "what is waived"),
        ("e.csv e.csv --waivers x", "format: 1 / waivers: [{reason: R, key: {}}]", "is empty"),
        ("e.csv e.csv --out e.csv", "", "overwrite"),
        ("e.csv e.csv --format xlsx", "", "needs a file"),
    ],
)
def test_bad_input_has_status_2_and_a_message(command, line, other, message):
    status, error = command(line, {"e.csv": "ID,V / a,1", "x": other, "docs/a.txt": ""})
    assert status == 2
    assert message in error
