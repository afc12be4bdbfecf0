"""The matrix of a run as large as the catalogue's, in the terminal and in Markdown."""

import re

import pytest
from rich.console import Console

from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report.markdown import markdown_report
from yamaa_conformance.report.terminal import print_run

ADAPTERS = ["python", "r", "duckdb", "sas", "r-script", "python-script"]
CASES = {f"area-{n:02}/one": "core" for n in range(24)} | {
    f"{profile}/one": profile.value for profile in Profile if profile != "core"
}
FAILURE = {
    "verdict": "fail",
    "unexpected": "does not pass",
    "differences": [{"kind": "value", "detail": "long " * 30}] * 9,
}


def record(cases=CASES, failing=()):
    pairs = [(a, b) for at, a in enumerate(ADAPTERS) for b in ADAPTERS[at + 1 :]]
    return RunRecord(
        format=1,
        started="2026-01-15T09:30:00Z",
        finished="2026-01-15T09:31:00Z",
        complete=True,
        environment=dict.fromkeys(["suite", "python", "platform", "locale"], "")
        | {"libraries": {}},
        adapters=[{"name": name, "arguments": [], "version": "0.6.2"} for name in ADAPTERS],
        cases=[{"id": case, "profile": profile, "digest": ""} for case, profile in cases.items()],
        results=[
            {"case": case, "adapter": name, "verdict": "pass"}
            | (FAILURE if case in failing and name == "duckdb" else {})
            for case in cases
            for name in ADAPTERS
        ],
        parity=[{"adapters": p, "agree": 1, "differ": [], "not_comparable": 0} for p in pairs],
    )


def screen(run, width=100):
    console = Console(width=width, color_system=None)
    with console.capture() as printed:
        print_run(console, run)
    lines = printed.get().splitlines()
    return [line[at : at + width] for line in lines for at in range(0, len(line) or 1, width)]


def scores_of_duckdb(lines):
    rows = (re.fullmatch(r"( *\S+) +\d+/\d+ +\S+ +(\S+)( +\S+){3}", line) for line in lines)
    return {row[1]: row[2] for row in rows if row}


@pytest.mark.parametrize("failing", [(), ["area-23/one"], CASES], ids=["none", "one", "all"])
@pytest.mark.parametrize("width", [80, 100])
def test_every_profile_has_its_row_on_one_screen(failing, width):
    lines = screen(record(failing=failing), width)
    assert len(lines) <= 44
    assert [name for name in scores_of_duckdb(lines) if name[0] != " "] == [*Profile, "all"]


def test_where_areas_do_not_fit_those_with_a_failure_stay():
    scores = scores_of_duckdb(screen(record(failing=["area-23/one", "odm/one"])))
    assert {name: score for name, score in scores.items() if score != "1/1"} == {
        "core": "!23/24",
        "  area-23": "!0/1",
        "odm": "!0/1",
        "all": "!28/30",
    }


def test_a_small_run_shows_every_area():
    run = record({"adam/one": "core", "sdtm/one": "core"})
    assert list(scores_of_duckdb(screen(run))) == ["core", "  adam", "  sdtm"]


def test_markdown_has_every_profile_and_every_area():
    text = markdown_report(record(failing=["odm/one"]))
    assert "| odm | 1/1 | 1/1 | !0/1 |" in text
    assert "| core | 24/24 |" in text
    assert len(re.findall(r"^\| area-", text, re.MULTILINE)) == 24


def test_a_name_that_looks_like_a_mark_is_not_coloured():
    console = Console(force_terminal=True, color_system="standard", no_color=False)
    with console.capture() as printed:
        print_run(console, record({"odd/one": "!odd", "bad/one": "core"}, failing=["bad/one"]))
    red = [text.strip() for text in re.findall(r"\x1b\[(?:1;)?31m([^\x1b]*)", printed.get())]
    assert "!0/1" in red
    assert "!odd" not in red
