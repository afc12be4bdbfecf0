"""The comparison of values, as scripts and host tables meet it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.formats import read_output
from yamaa_conformance.datasets.table import Table, Unreadable
from yamaa_conformance.judge.comparison import compare_tables
from yamaa_conformance.judge.files import compare_files
from yamaa_conformance.judge.listing import list_differences
from yamaa_conformance.judge.policy import PROGRAM

cells = st.none() | st.text(st.sampled_from('aA0. ,"\n\r\té\0日'), max_size=4)
rows = st.lists(st.tuples(cells, cells, cells), max_size=6)


def differences(expected, actual, policy):
    return list_differences(compare_tables(expected, actual, policy), "t")


def kinds(column_type, expected, actual):
    tables = [Table.of(("V",), ((cell,),)) for cell in (expected, actual)]
    return [
        found.kind for found in differences(*tables, replace(PROGRAM, types={"V": column_type}))
    ]


@pytest.mark.parametrize(
    ("column_type", "expected", "actual"),
    [
        ("int", "100000", "1e+05"),
        ("int", "1", "1.0"),
        ("int", None, ""),
        ("float", "0.1", "0.10000000000000001"),
        ("float", "0.0000001", "1e-07"),
        ("datetime", "2026-04-20T08:30:00", "2026-04-20T08:30:00Z"),
        ("datetime", "2026-04-20T08:30:00", "2026-04-20 08:30:00.000000"),
        ("time", "08:30:00", "8:30"),
    ],
)
def test_spellings_of_one_value_are_equal(column_type, expected, actual):
    assert kinds(column_type, expected, actual) == []


@pytest.mark.parametrize(
    ("column_type", "expected", "actual", "kind"),
    [
        ("int", "9007199254740993", "9007199254740992.0", "value"),
        ("int", "9223372036854775807", "9223372036854775296", "value"),
        ("int", "1", "True", "type"),
        ("int", "1000", "1_000", "type"),
        ("int", "1", "1.00000000000000000001", "type"),
        ("float", "0", "-0", "formatting"),
        ("float", "1", "1.000001", "value"),
        ("float", "9007199254740992", "9007199254740993", "formatting"),
        ("float", "-90", "-89.99999999999999", "last-digit"),
        ("float", None, "NaN", "type"),
        ("float", None, "NA", "type"),
        ("float", "1", " 1", "whitespace"),
        ("date", "2020-01-01", "2020-01", "type"),
        ("date", "2020-01-01", "2020-01-01T00:00:00", "type"),
        ("date", None, "UNK", "type"),
        ("datetime", "2020-01-01T00:00:00", "2020-01-01", "type"),
        ("datetime", "2020-01-01T00:00:00", "2020-01-01T00:00:00.000001", "type"),
        ("datetime", "2020-01-01T00:00:00", "2020-01-01T00:00:00+01:00", "type"),
        ("datetime", "2023-02-01T14:30:00", None, "value"),
        ("time", "08:30:00", "30600", "type"),
        ("time", "08:30:00", "08:30:00Z", "type"),
        ("time", "08:30:00", "08:30:00.5", "value"),
        ("time", "00:00:00", "24:00:00", "value"),
        ("time", "00:00:00", None, "value"),
        ("str", "001", "1", "value"),
        ("str", "1.10", "1.1", "value"),
        ("str", "None", "null", "value"),
        ("str", None, "missing", "value"),
        ("str", "a", "a\0", "value"),
        ("str", "\u00e9", "e\u0301", "formatting"),
    ],
)
def test_lookalikes_differ(column_type, expected, actual, kind):
    assert kinds(column_type, expected, actual) == [kind]


def test_column_names_that_trouble_datacompy_are_plain_names():
    columns = ("id_match", "V", "v", "v_df1", "_merge")
    expected, actual = (Table.of(columns, (("1", "a", v, "c", "d"),)) for v in "bx")
    [found] = differences(expected, actual, replace(PROGRAM, keys=("id_match",)))
    assert (found.column, found.key, found.actual) == ("v", {"id_match": "1"}, "x")


def test_tables_without_rows_are_compared_by_their_columns():
    assert compare_files("t.csv", b"A,B\n", b'"A","B"\r\n', PROGRAM) == []
    assert compare_files("t.csv", b"A,B\n", b"A\n", PROGRAM)[0].kind == "missing-column"


def test_rows_pair_by_the_value_of_their_keys_in_any_order():
    policy = replace(PROGRAM, keys=("SEQ",), types={"SEQ": "int"})
    assert compare_files("t.csv", b"SEQ,V\n1,a\n2,b\n", b"SEQ,V\n2.0,b\n1.0,a\n", policy) == []


def test_a_blank_line_is_a_row_of_a_table_with_one_column():
    [found] = compare_files("t.csv", b"ID\na\n", b"ID\n\na\n", replace(PROGRAM, keys=("ID",)))
    assert (found.kind, found.key) == ("extra-row", {"ID": None})


@given(rows)
def test_canonical_csv_reads_back_whole(rows):
    table = Table.of(("A", "B", "C"), tuple(rows))
    assert read_output("t.csv", canonical_csv(table)).rows() == rows


@given(st.binary(max_size=30) | st.text('a,"\r\n\ufeff ', max_size=12).map(str.encode))
def test_any_bytes_are_a_table_or_a_clear_refusal(content):
    try:
        table = read_output("t.csv", content)
    except Unreadable:
        return
    assert all(len(row) == len(table.columns) for row in table.rows())


@settings(max_examples=40)
@given(rows, st.dictionaries(st.tuples(st.integers(0, 5), st.integers(0, 2)), cells), st.randoms())
def test_exactly_the_planted_differences_are_found(rows, plants, random):
    def changed(row, at):
        return plants.get((row, at), rows[row][at])

    expected = [(str(number), *row) for number, row in enumerate(rows)]
    actual = [(str(row), *(changed(row, at) for at in range(3))) for row in range(len(rows))]
    random.shuffle(actual)
    files = [canonical_csv(Table.of(("ID", *"ABC"), tuple(side))) for side in (expected, actual)]
    found = compare_files("t.csv", *files, replace(PROGRAM, keys=("ID",)))
    assert [(d.key["ID"], d.column, d.expected, d.actual) for d in found] == [
        (str(row), "ABC"[at], rows[row][at], changed(row, at))
        for row in range(len(rows))
        for at in range(3)
        if changed(row, at) != rows[row][at]
    ]
