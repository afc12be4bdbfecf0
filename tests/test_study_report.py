import csv
import io
import json
import re
import resource
import subprocess
from html import unescape

import openpyxl
import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from conftest import COMMAND, write_files
from yamaa_conformance.cli import application
from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.formats import read_output
from yamaa_conformance.datasets.table import TEXT, Table
from yamaa_conformance.study.report import as_xlsx
from yamaa_conformance.study.report.notation import all_shown

SHOWN = {
    None: "(missing)",
    "": '""',
    " ": '" "',
    '""': r'"\"\""',
    "(missing)": '"(missing)"',
    "a ": '"a "',
    "a\u00a0b": r'"a\u00a0b"',
    "a\tb\r\n": r'"a\tb\r\n"',
    "\x1b[31m\x01\x7f": r'"\u001b[31m\u0001\u007f"',
    "caf\u00e9": "caf\u00e9",
    "cafe\u0301": r'"cafe\u0301"',
    "=1+1": "=1+1",
    "{=1+1}": "{=1+1}",
    "@SUM(A1)": "@SUM(A1)",
    "-1.5": "-1.5",
    "001": "001",
    "0.30000000000000004": "0.30000000000000004",
    "C:\\new": "C:\\new",
    "[bold]x[/] :smile:": "[bold]x[/] :smile:",
    "<b>&amp;</b>": "<b>&amp;</b>",
    "<!-- rows -->": "<!-- rows -->",
    "<r>x</r>": '"<r>x</r>"',
}
WAIVERS = """\
format: "1"
waivers:
  - {column: V, key: {ID: "0"}, reason: Agreed with the sponsor}
  - {column: V, key: {ID: "99"}, reason: Mended long ago}
"""


def dataset(cells):
    return canonical_csv(Table.of(("ID", "V"), tuple((str(n), c) for n, c in enumerate(cells))))


def compare(workspace, cells, *options, expected=None):
    files = {"e.csv": dataset(expected or ["x"] * len(cells)), "a.csv": dataset(cells)}
    write_files(workspace.path, files)
    return workspace.call("compare", "e.csv", "a.csv", "--keys", "ID", *options)


def sheet_rows(sheet):
    return list(sheet.iter_rows(min_row=2, values_only=True))


def html_rows(path):
    """The cells of the last table, without the marks that the page itself sets."""
    table = path.read_text(encoding="utf-8").rpartition("<h3>")[2]
    rows = re.findall(r"^<tr><td>(.*)$", re.sub("</?mark>", "", table), re.MULTILINE)
    return [row.split("<td>") for row in rows]


@given(st.lists(st.none() | st.text() | st.text('a "(\\<r>'), min_size=1))
def test_what_is_shown_reads_back_as_the_cell(cells):
    for cell, text in zip(cells, all_shown(pyarrow.array(cells, TEXT)).to_pylist(), strict=True):
        assert text.isprintable()
        assert cell == (
            None if text == "(missing)" else json.loads(text) if text[0] == '"' else text
        )


def test_json_holds_each_cell_as_it_is(workspace):
    report = json.loads(compare(workspace, list(SHOWN), "--format", "json").stdout)
    assert (report["format"], report["verdict"], report["count"]) == ("1", "differ", len(SHOWN))
    assert [(d["column"], d["key"], d["expected"], d["actual"]) for d in report["differences"]] == [
        ("V", {"ID": str(n)}, "x", cell) for n, cell in enumerate(SHOWN)
    ]


def test_csv_keeps_cells_apart_and_formulas_inert(workspace):
    compare(workspace, list(SHOWN), "--out", "r.csv")
    table = read_output("r.csv", (workspace.path / "r.csv").read_bytes())
    assert [row[table.names.index("actual")] for row in table.rows()] == [
        f"'{cell}" if cell in ("=1+1", "@SUM(A1)") else cell for cell in SHOWN
    ]


def test_workbook_holds_distinct_text_and_continues_a_long_cell(workspace):
    long = "\U0001f600" * 20_000 + "end"
    compare(workspace, [*SHOWN, long], "--out", "r.xlsx")
    book = openpyxl.load_workbook(workspace.path / "r.xlsx")
    summary, cells, _ = book.worksheets
    assert summary["A1"].value == f"DIFFER: {len(SHOWN) + 1} differences."
    *short, first, second = [row[3] for row in sheet_rows(cells)]
    assert short == list(SHOWN.values())
    assert first.removeprefix("[part 1 of 2] ") + second.removeprefix("[part 2 of 2] ") == long
    assert {cell.data_type for s in book for row in s for cell in row if cell.value} == {"s"}


@pytest.mark.parametrize(("count", "sizes"), [(6, [3, 3]), (7, [3, 3, 1])])
def test_workbook_goes_on_past_the_last_row_of_a_sheet(tmp_path, monkeypatch, count, sizes):
    monkeypatch.setattr(as_xlsx, "SHEET_ROWS", 4)
    monkeypatch.chdir(
        write_files(tmp_path, {"e.csv": dataset("x" * count), "a.csv": dataset("y" * count)})
    )
    CliRunner().invoke(
        application(["compare"]), ["compare", "e.csv", "a.csv", "--keys", "ID", "--out", "r.xlsx"]
    )
    sheets = [sheet_rows(sheet) for sheet in openpyxl.load_workbook("r.xlsx").worksheets[1:-1]]
    assert list(map(len, sheets)) == sizes
    assert [row[0] for rows in sheets for row in rows] == list(map(str, range(count)))


def test_html_shows_cells_as_text(workspace):
    compare(workspace, list(SHOWN), "--out", "r.html")
    cells = [row[3] for row in html_rows(workspace.path / "r.html")]
    assert not any("<" in cell for cell in cells)
    assert list(map(unescape, cells)) == list(SHOWN.values())


def test_only_the_terminal_abbreviates(workspace):
    count = 70_000  # more than one batch
    screen = compare(workspace, ["y"] * count, "--out", "r.html").stdout
    assert len(screen.splitlines()) < 50
    assert f"Not shown: {count - screen.count(' value'):,} of {count:,}." in screen
    assert [row[0] for row in html_rows(workspace.path / "r.html")] == list(map(str, range(count)))
    as_json = compare(workspace, ["y"] * count, "--format", "json").stdout
    assert len(json.loads(as_json)["differences"]) == count


def test_terminal_shows_markup_as_text_and_where_long_cells_part(workspace):
    cells = ["[bold]x[/] :smile:", "\x1b[31m", "a" * 100 + "Z" + "b" * 100]
    screen = compare(workspace, cells, expected=["x", "x", "a" * 100 + "b" * 101]).stdout
    assert "[bold]x[/] :smile:" in screen
    assert "\x1b" not in screen
    assert f"[90 more chars]{'a' * 10}Z{'b' * 29}[71 more chars]" in screen


def test_report_comes_in_the_order_of_a_qc_review(workspace):
    write_files(workspace.path, {"e.csv": "ID,V,W\n1,5,\n2,1,\n", "a.csv": "ID,V\n1,2\n1,2\n3,1\n"})
    screen = workspace.call("compare", "e.csv", "a.csv", "--keys", "ID", "--tolerance", "V=0.5")
    assert re.search(
        r"^DIFFER: 5 differences\..*Keys +ID.*V 0\.5 absolute.*2 rows, 3 columns.*missing-column"
        r".*duplicate-key.*missing-row.*extra-row.*Variables.*V +1 +3.*Cells.*1 +V +5 +2 +-3",
        screen.stdout,
        re.DOTALL,
    )


def test_a_stale_waiver_never_reads_as_a_match(workspace):
    write_files(workspace.path, {"w.yaml": WAIVERS})
    done = compare(workspace, ["y"], "--waivers", "w.yaml", "--out", "r.json")
    assert done.stdout.startswith("FAILED: no differences besides 1 waived; 1 stale waiver.")
    report = json.loads((workspace.path / "r.json").read_text())
    assert (done.status, report["verdict"]) == (1, "stale-waivers")
    assert [(use["covers"], use["stale"]) for use in report["waivers"]] == [(1, False), (0, True)]
    assert report["differences"][0]["waiver"] == "Agreed with the sponsor"


def test_csv_of_folders_has_a_column_for_each_key(workspace):
    files = {"e/dm.csv": "ID,V\n1,a\n", "a/dm.csv": "ID,V\n1,b\n", "e/ae.csv": "ID\n1\n"}
    write_files(workspace.path, files)
    done = workspace.call("compare", "e", "a", "--keys", "dm=ID", "--format", "csv")
    rows = csv.DictReader(io.StringIO(done.stdout))
    assert [(row["dataset"], row["kind"], row["key.ID"]) for row in rows] == [
        ("ae", "missing-file", ""),
        ("dm", "value", "1"),
    ]


def test_a_report_never_replaces_a_compared_file(workspace):
    assert compare(workspace, ["y"], "--out", "a.csv").status == 2
    assert (workspace.path / "a.csv").read_bytes() == dataset(["y"])


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_a_failed_write_leaves_the_previous_report(tmp_path, name):
    files = {"e.csv": dataset("x" * 5000), "a.csv": dataset("y" * 5000), name: "previous"}
    write_files(tmp_path, files)
    done = subprocess.run(
        [*COMMAND, "compare", "e.csv", "a.csv", "--out", name],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
    )
    assert (done.returncode, done.stderr.splitlines()) == (
        2,
        [f"error: Cannot write {name}: File too large. Name another file."],
    )
    assert (tmp_path / name).read_text() == "previous"
    assert {path.name for path in tmp_path.iterdir()} == set(files)


@pytest.mark.parametrize("keys", [[], ["--keys", "ID"]])
def test_rows_of_separators_alone_differ_and_are_named_as_the_cause(workspace, keys):
    files = {"e.csv": "ID,V\n1,\n,y\n", "a.csv": "ID,V\r\n1,\r\n,\r\n,y\r\n,\r\n"}
    write_files(workspace.path, files)
    done = workspace.call("compare", "e.csv", "a.csv", *keys)
    words = " ".join(done.stdout.split())
    assert done.status == 1
    assert "a.csv has 2 rows with no value at all" in words
    assert "e.csv has" not in words
