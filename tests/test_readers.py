"""Each format reads as the same text, and a damaged file is refused with its cause.

The two sas7bdat files in data/ were written by ReadStat 1.1.8; no Python library writes them.
The files data/r-*.parquet were written by R's arrow 25.
"""

import gzip
import itertools
import json
import zipfile
import zlib
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path

import numpy
import openpyxl
import pandas
import pyarrow
import pyarrow.parquet
import pyreadstat
import pytest

from yamaa_conformance import compare_datasets
from yamaa_conformance.datasets import compression, csv_syntax
from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.formats import dataset_suffix, read_output
from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.datasets.table import Table, Unreadable
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.comparison import compare_tables
from yamaa_conformance.judge.policy import STUDY, Attributes

DATA = Path(__file__).parent / "data"
VISITS = {
    "ID": ["001", "NA", "é"],
    "AVAL": ["0", "0.30000000000000004", None],
    "ADT": ["2014-01-02", "1959-12-31", None],
    "ADTM": ["2014-01-02T14:30:00", "1960-01-01T00:00:00", None],
    "NOTE": ["a b", None, None],
}
FORMS = ["csv", "parquet", "xpt5", "xpt8", "sas7bdat", "json", "ndjson", "frame"]
FORMS += ["tsv", "csv.gz", "tsv.gz", "json.gz", "ndjson.gz", "dsjc", "xlsx"]


def cells(source, **options):
    dataset = read_dataset(source, ReadOptions(**options))
    return {variable.name: variable.cells.to_pylist() for variable in dataset.columns}


def saved(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def xpt(path, columns, version=5, **options):
    pyreadstat.write_xport(pandas.DataFrame(columns), path, file_format_version=version, **options)
    return path


def parquet(path, columns, **options):
    pyarrow.parquet.write_table(pyarrow.table(columns), path, **options)
    return path


def dataset_json(path, data_type, values, **fields):
    columns = [{"name": "V", "dataType": data_type, **fields}]
    rows = [[value] for value in values]
    return saved(path, json.dumps({"records": len(rows), "columns": columns, "rows": rows}))


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def edit_sheet(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part.replace(old, new))
    return path


def visits(folder, form):
    path = folder / f"{form}.{form.rstrip('58')}"
    rows = list(zip(*VISITS.values(), strict=True))
    typed = VISITS | {
        "AVAL": [0, 0.1 + 0.2, None],
        "ADT": [date(2014, 1, 2), date(1959, 12, 31), None],
        "ADTM": [datetime(2014, 1, 2, 14, 30), datetime(1960, 1, 1), None],
    }
    match form:
        case "csv":
            return saved(path, canonical_csv(Table.of(tuple(VISITS), tuple(rows))))
        case "tsv":
            return saved(path, visits(folder, "csv").read_bytes().replace(b",", b"\t"))
        case "dsjc":
            return saved(path, zlib.compress(visits(folder, "ndjson").read_bytes()))
        case _ if form.endswith(".gz"):
            return saved(path, gzip.compress(visits(folder, form[:-3]).read_bytes()))
        case "xlsx":  # the writer keeps 16 digits, so the 17th is put back
            workbook(path, [list(typed), *zip(*typed.values(), strict=True)])
            return edit_sheet(path, b">0.3<", b">0.30000000000000004<")
        case "frame":
            return pandas.DataFrame(typed)
        case "parquet":
            pyarrow.parquet.write_table(pyarrow.table(typed), path)
            return path
        case "sas7bdat":
            return DATA / "visits.sas7bdat"
        case "xpt5" | "xpt8":
            counts = typed | {"ADT": [19725, -1, None], "ADTM": [1704292200, 0, None]}
            formats = {"ADT": "DATE9.", "ADTM": "E8601DT19."}
            return xpt(path, counts, int(form[-1]), variable_format=formats)
    header = {
        "records": 3,
        "columns": [
            {"name": "ID", "dataType": "string", "keySequence": 2, "label": "Id", "length": 3},
            {"name": "AVAL", "dataType": "double"},
            {"name": "ADT", "dataType": "date", "targetDataType": "integer", "keySequence": 1},
            {"name": "ADTM", "dataType": "datetime", "targetDataType": "integer"},
            {"name": "NOTE", "dataType": "string", "displayFormat": "$char3"},
        ],
    }
    rows = list(zip(*(VISITS | {"AVAL": typed["AVAL"]}).values(), strict=True))
    parts = [header | {"rows": rows}] if form == "json" else [header, *rows]
    return saved(path, "\ufeff" + "\r\n".join(map(json.dumps, parts)) + "\r\n\r\n")


@pytest.mark.parametrize("form", FORMS)
def test_every_format_reads_as_the_same_text(tmp_path, form):
    assert cells(visits(tmp_path, form)) == VISITS


def test_every_pairing_of_formats_is_equal(tmp_path):
    datasets = [read_dataset(visits(tmp_path, form)) for form in FORMS]
    policy = replace(STUDY, attributes=Attributes.TYPES)  # their labels and formats differ
    for pair in itertools.permutations(datasets, 2):
        assert compare_tables(*pair, policy).count == 0, [side.source for side in pair]


@pytest.mark.parametrize(
    "form", ["parquet", "xpt5", "xpt8", "sas7bdat", "json", "ndjson", "csv.gz", "dsjc"]
)
def test_a_cut_file_is_refused(tmp_path, form):
    whole = visits(tmp_path, form)
    content = whole.read_bytes().rstrip(b"\r\n")
    for size in range(0, len(content), len(content) // 200 if form == "sas7bdat" else 5):
        if form == "xpt5" and content[:size][-80:].startswith(b"HEADER RECORD*******OBS "):
            continue  # a sound dataset with no rows: version 5 stores no count
        with pytest.raises(CannotRun, match="cut"):
            read_dataset(saved(tmp_path / f"cut{dataset_suffix(whole)}", content[:size]))


def test_empty_text_is_missing_only_beside_sas(tmp_path):
    empty = read_dataset(saved(tmp_path / "a.csv", 'N,T\n1,""\n'))
    missing = read_dataset(saved(tmp_path / "b.csv", "N,T\n1,\n"))
    sas = read_dataset(xpt(tmp_path / "c.xpt", {"N": [1], "T": [""]}))
    assert compare_tables(empty, sas, STUDY).count == 0
    assert compare_tables(empty, missing, STUDY).count == 1


def test_dataset_json_keeps_metadata_and_every_digit(tmp_path):
    dataset = read_dataset(visits(tmp_path, "json"))
    assert dataset.keys == ("ADT", "ID")
    assert (dataset["ID"].label, dataset["ID"].length) == ("Id", 3)
    assert dataset["NOTE"].format == "$CHAR3."
    exact = ["123456789012345678901234567890", "0.10000000000000000000001"]
    columns = '[{"name":"X","dataType":"decimal"}]'
    text = f'{{"records":3,"columns":{columns},"rows":[[ {exact[0]} ],[{exact[1]}],[""]]}}'
    assert cells(saved(tmp_path / "a.json", text)) == {"X": [*exact, ""]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Listing 1\nA,B\n1,2\n", "title"),
        ("Listing 1,,\nA,B,C\n", "title"),
        ("Listing 1; final\nA,B\n", "title"),
        ("Subject,,Result,\nA,B,C,D\n", "2 columns unnamed.*title"),
        ("A,B\n  \n1,2\n", "row 2 .*only blanks"),
        ("A;B\n1,5;2\n", "--separator ';'"),
        ('"A"\t"B"\n1\t2\n', "--separator tab"),
        ("A,B\n1,2\n".encode("utf-16"), "--encoding utf-16"),
        ("A,B\n1,é\n".encode("cp1252"), "line 2 is not UTF-8.*--encoding"),
        (b"PK\x03\x04....", "Excel"),
        (bytes(range(256)), "binary"),
        ('A,B\n1,"x\n', "line 2 has an unbalanced quote"),
        ('A,B\n"1"x,2\n', "unbalanced quote"),
        ("A,B\n1,2\n3", "row 3 has 1 fields.*cut short"),
        ("A,A\n1,2\n", "2 columns are named 'A'"),
        ("\n", "empty"),
    ],
)
def test_a_csv_file_that_is_no_table_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(CannotRun, match=f"a.csv: .*{message}"):
        read_dataset(saved(tmp_path / "a.csv", content))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_csv_as_windows_saves_it(tmp_path, encoding):
    path = saved(tmp_path / "a.csv", '"A";B\r\n"é;";1,5\r\n"";\r\n\r\n'.encode(encoding))
    assert cells(path, separator=";", encoding=encoding) == {"A": ["é;", ""], "B": ["1,5", None]}


def test_csv_is_the_same_wherever_its_blocks_end(tmp_path, monkeypatch):
    path = saved(tmp_path / "a.csv", "A,B\n" + '"é\r\nb",1\n' * 20 + "x,2")
    for size in range(20, 40):
        monkeypatch.setattr(csv_syntax, "_BLOCK_SIZE", size)
        assert cells(path)["A"] == ["é\r\nb"] * 20 + ["x"]


@pytest.mark.parametrize(
    ("values", "text", "column_type"),
    [
        (pandas.array([2**53 + 1, None], "Int64"), ["9007199254740993", None], "int"),
        ([2**70, 1], [str(2**70), "1"], "int"),
        ([12345678901.0, float("inf")], ["12345678901", "inf"], "float"),
        ([float("nan")] * 2, [None, None], None),
        ([1, "a", 0.5, pandas.NA, True], ["1", "a", "0.5", None, "true"], None),
        ([date(2020, 1, 2), datetime(2020, 1, 2, 3)], ["2020-01-02", "2020-01-02T03:00:00"], None),
        ([Decimal("1.10"), Decimal(2)], ["1.10", "2"], "decimal"),
        (pandas.Categorical(["a", None]), ["a", None], "str"),
        (pandas.Categorical([1, None]), ["1", None], "int"),
        (pandas.to_timedelta(["10s", "-1500ms"]), ["10", "-1.5"], "duration"),
        (pandas.period_range("2020-01", periods=1, freq="M"), ["2020-01"], "other"),
        ([1j], ["1j"], "other"),
        ([[1, 2], [3]], ["[1, 2]", "[3]"], "other"),
        ([[1], "[1]"], ["[1]", "[1]"], "other"),
        ([numpy.array([0.1 + 0.2]), "a"], ["[0.30000000000000004]", "a"], "other"),
        ([b"a", b"\xff"], ["a", "\\xff"], "other"),
        ([True, None], ["true", None], "bool"),
        ([time(9, 5, 0, 500_000), time(0)], ["09:05:00.5", "00:00:00"], "time"),
        (pandas.Series([1, 0.5], dtype=object), ["1", "0.5"], "float"),
        (
            pandas.to_datetime(["2020-01-02T03:00:00.000000001+01:00", None]),
            ["2020-01-02T02:00:00.000000001Z", None],
            "datetime",
        ),
    ],
)
def test_a_frame_of_any_dtype_loses_nothing(values, text, column_type):
    frame = pandas.DataFrame({7: values})
    before = frame.copy()
    variable = read_dataset(frame)["7"]
    assert (variable.cells.to_pylist(), variable.type) == (text, column_type)
    pandas.testing.assert_frame_equal(frame, before)


def test_an_index_is_data_unless_it_numbers_the_rows():
    frame = pandas.DataFrame({"ID": ["a", "b"], "N": [1, 2]})
    for form in (frame.set_index("ID"), frame.set_index("ID", drop=False), frame.set_axis([5, 3])):
        assert cells(form) == cells(frame)
    with pytest.raises(CannotRun, match="2 columns are named '1'"):
        read_dataset(frame.set_axis([1, "1"], axis="columns"))


def test_empty_text_is_missing_only_beside_a_format_that_cannot_hold_it(tmp_path):
    frame = pandas.DataFrame({"ID": ["a"], "NOTE": [""]})
    pyreadstat.write_xport(frame, tmp_path / "a.xpt")
    assert compare_datasets(frame, tmp_path / "a.xpt").empty
    missing = saved(tmp_path / "a.csv", "ID,NOTE\na,\n")
    assert list(compare_datasets(frame, missing)["kind"]) == ["missing-vs-empty"]


def test_a_frame_keeps_its_zone_but_categories_are_no_attribute():
    moments = pandas.to_datetime(["2020-01-02T09:00"]).tz_localize("Europe/Paris")
    frame = pandas.DataFrame({"A": moments, "C": pandas.Categorical(["a"], ["b", "a"])})
    table = read_dataset(frame.assign(B=frame["A"].astype(object)))
    assert table["A"].zone == table["B"].zone == "Europe/Paris"
    assert table["C"].value_labels is None


@pytest.mark.parametrize(
    ("values", "stored", "text", "column_type"),
    [
        ([32_700_500, 129_600_000], "time32[ms]", ["09:05:00.5", "36:00:00"], "time"),
        ([-1, None], "time64[ns]", ["-00:00:00.000000001", None], "time"),
        ([60, None], "duration[s]", ["60", None], "duration"),
        ([Decimal("1.3"), 0], pyarrow.decimal128(9, 7), ["1.3000000", "0.0000000"], "decimal"),
        ([True, None], "bool", ["true", None], "bool"),
        ([b"\xff", b"\\xff"], "binary", ["\\xff", "\\\\xff"], "other"),
        ([[1, None], None, []], None, ["[1, None]", None, "[]"], "other"),
        (
            [None, {"a": ["x"], "b": date.max}],
            None,
            [None, "{'a': ['x'], 'b': 9999-12-31}"],
            "other",
        ),
        ([[("k", 1)]], pyarrow.map_("string", "int8"), ["[{'key': 'k', 'value': 1}]"], "other"),
    ],
)
def test_parquet_types_beyond_the_language(tmp_path, values, stored, text, column_type):
    column = read_dataset(parquet(tmp_path / "a.parquet", {"V": pyarrow.array(values, stored)}))[
        "V"
    ]
    assert (column.cells.to_pylist(), column.type) == (text, column_type)
    assert column.storage.startswith("time as " if column_type == "time" else "other as ")


def test_a_nested_date_may_lie_beyond_the_year_9999(tmp_path):
    stored = pyarrow.struct({"t": pyarrow.timestamp("ms")})
    far = pyarrow.array([{"t": 2**51}, {"t": 2**51 + 1}], stored)
    first, second = cells(parquet(tmp_path / "a.parquet", {"S": far}))["S"]
    assert first != second


@pytest.mark.parametrize("is_factor", [False, True])
def test_parquet_text_in_another_encoding(tmp_path, is_factor):
    text = pyarrow.array([b"caf\xe9", None]).view("string")
    columns = {"TERM": text.dictionary_encode() if is_factor else text, "SOUND": ["é", "e"]}
    path = parquet(tmp_path / "a.parquet", columns)
    with pytest.raises(CannotRun, match=r"column TERM holds text that is not UTF-8.*--encoding"):
        read_dataset(path)
    assert cells(path, encoding="windows-1252") == {"TERM": ["café", None], "SOUND": ["é", "e"]}
    with pytest.raises(Unreadable):
        read_output("a.parquet", path.read_bytes())


def test_an_output_gets_no_allowance_for_users_files(tmp_path):
    late = parquet(tmp_path / "a.parquet", {"T": pyarrow.array([129_600_000], "time32[ms]")})
    with pytest.raises(Unreadable):
        read_output(late.name, late.read_bytes())
    for form in ("tsv", "csv.gz", "dsjc", "xlsx"):  # only their bytes are compared
        assert read_output(f"a.{form}", visits(tmp_path, form).read_bytes()) is None


def test_the_attributes_that_r_stores():
    table = read_dataset(DATA / "r-labelled.parquet")
    found = {c.name: (c.label, c.format, c.value_labels) for c in table.columns}
    assert table.label == "Subjects"
    assert found["ID"] == ("", "", "")
    assert found["AGE"] == ("Âge\n(années) \\ 年齢", "8.1", "")
    assert found["ADT"] == ("Date", "DATE9.", "")
    assert found["ARM"] == ("Arm", "", r'"Placebo", "Low \"dose\"", "Élevée"')
    labels = '0.3333333333333333="Third", 1="Male", 2="Female", NA="Refused"'
    assert found["SEXN"] == ("Sex (N)", "SEXF.", labels)
    assert found["RACE"] == ("", "", '"B"="Black", "W"="White"')
    assert table["ADTM"].zone == "Europe/Paris"
    assert read_dataset(DATA / "r-compressed-attributes.parquet")["X"].label == "Long " * 30_000


def test_only_the_dictionaries_of_r_have_levels(tmp_path):
    assert read_dataset(DATA / "r-tibble.parquet")["ARM"].value_labels == '"b", "a", "c"'
    plain = parquet(tmp_path / "a.parquet", {"ARM": pyarrow.array(["b"]).dictionary_encode()})
    pandas.DataFrame({"ARM": pandas.Categorical(["b"])}).to_parquet(tmp_path / "b.parquet")
    for path in (plain, tmp_path / "b.parquet"):
        column = read_dataset(path)["ARM"]
        assert (column.label, column.format, column.value_labels) == (None, None, None)


def test_damaged_r_attributes_are_refused(tmp_path):
    table = pyarrow.table({"A": [1]}, metadata={"r": "A\n3\n263427\n197888\n5\nUTF-8\n531\n2\n"})
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet")
    with pytest.raises(CannotRun, match="attributes that R stored"):
        read_dataset(tmp_path / "a.parquet")


def test_suffixes_of_datasets():
    names = ["a.b.CSV.GZ", "a.dsjc", "a.xlsx", "~$a.xlsx", "a.gz", "a.tar.gz", "define.xml"]
    assert list(map(dataset_suffix, names)) == [".csv.gz", ".dsjc", ".xlsx", *[None] * 4]


def test_a_tsv_file_may_have_another_separator(tmp_path):
    assert cells(saved(tmp_path / "a.tsv", "A\n1,5\n")) == {"A": ["1,5"]}
    for separator in ",;":
        path = saved(tmp_path / "a.tsv", f"A{separator}B\n1{separator}2\n")
        assert cells(path, separator=separator) == {"A": ["1"], "B": ["2"]}


def test_every_part_of_a_compressed_file_counts(tmp_path):
    members = gzip.compress(b"A\n1\n") + gzip.compress(b"2\n")
    assert cells(saved(tmp_path / "a.csv.gz", members)) == {"A": ["1", "2"]}
    with pytest.raises(CannotRun, match=r"gzip.*\.csv\.gz"):
        read_dataset(saved(tmp_path / "a.csv", members))
    lines = visits(tmp_path, "ndjson").read_bytes()
    assert cells(saved(tmp_path / "a.dsjc", gzip.compress(lines))) == VISITS
    with pytest.raises(CannotRun, match="damaged"):
        read_dataset(saved(tmp_path / "a.dsjc", zlib.compress(lines) * 2))


@pytest.mark.parametrize("form", ["csv.gz", "dsjc", "xlsx"])
def test_the_unpacked_size_has_a_limit(tmp_path, monkeypatch, form):
    monkeypatch.setattr(compression, "MAX_UNPACKED", 50)
    with pytest.raises(CannotRun, match="unpacks to more than the limit"):
        read_dataset(visits(tmp_path, form))


@pytest.mark.parametrize(
    ("form", "unused"),
    [
        ("csv.gz", ""),
        ("xpt5", "separator missing decimal date-format"),
        ("parquet", "encoding separator missing decimal date-format"),
        ("dsjc", "separator encoding decimal date-format"),
        ("xlsx", "separator encoding decimal date-format"),
        ("frame", "separator encoding missing decimal date-format"),
    ],
)
def test_an_option_that_does_not_apply_gets_a_note(tmp_path, form, unused):
    source = visits(tmp_path, form)
    separator = "," if form == "csv.gz" else ";"
    options = ReadOptions(separator, "latin-1", ("?",), decimal=",", date_format="DD.MM.YYYY")
    notes = read_dataset(source, options).notes
    assert [note.split()[0][2:] for note in notes if "was not used" in note] == unused.split()
    assert read_dataset(source).notes == ()
