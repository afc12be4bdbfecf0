import html
import json
import re
import shutil
from urllib.parse import unquote, urlsplit

import pyarrow
import pyarrow.parquet
import pytest
from playwright.sync_api import expect

import browsing
from conftest import ADSL, SPEC, miniature

chromium, page = browsing.chromium, browsing.page

MARKUP = "<img src=x onerror=alert(1)>"
EXPLANATION = f"explanation: In `{MARKUP}`, {MARKUP}"
ODD = "files/odd #1"
FIXED_WIDTH = "{path: input/vitals.csv, fixed_width: [{name: ID, columns: 1-4}]}"
REPOSITORY = "https://github.com/owner/name"
CARDS = "https://github.com/elong0527/yamaa/blob/"


def build(workspace, *arguments):
    return workspace.call("site", "--cases", "cases", "--out", "site", *arguments)


@pytest.fixture(scope="module")
def site(shared_workspace):
    add = shared_workspace.add_case
    add("adam/right", files={"case.yaml": "title: Ages are copied\nrules: [CSV-1]\n"})
    add(
        "adam/wrong",
        ADSL.replace("Drug A", MARKUP),
        {"case.yaml": f"rules: [CSV-10]\n{EXPLANATION}"},
    )
    add("adam/changed")
    add("adam/informative", ADSL.replace("63", "64"), {"case.yaml": "informative: No rule.\n"})
    add("files/parquet", files={"case.yaml": "profile: parquet\n"})
    odd = {
        "spec.yaml": 'yamaa: "1.0"\ntype: spec\nparent: base.yaml\n',
        "base.yaml": SPEC.replace("input:", f"input:\n  VS: {FIXED_WIDTH}"),
        "input/vitals.csv": "0101 172\n",
        "input/saved.csv": b"\xef\xbb\xbfA,B\r\n1, x\r\n",
        "input/latin.csv": b"A\n\xe9\n",
        "input/broken.xpt": b"\0\1\2",
        "input/odm.xml": f"<ODM>{MARKUP}</ODM>",
    }
    folder = add(ODD, files=odd)
    pyarrow.parquet.write_table(pyarrow.table({"DOSE": [54.5]}), folder / "input/ex.parquet")
    shared_workspace.run(*miniature("behaves"))
    add("adam/changed", ADSL.replace("41", "42"))
    add("adam/new")
    done = build(shared_workspace, "--run", "out/run.json", "--repository", REPOSITORY)
    assert done.status == 0, done.stderr
    return shared_workspace.path / "site"


def shown_cases(page):
    return page.locator("table.cases tbody tr:visible th a")


def test_every_result_shows_as_what_it_is(site, page):
    page.goto((site / "index.html").as_uri())
    words = ["case changed", "informative fail", "not run", "pass", "fail", "pass", "unsupported"]
    expect(page.locator("table.cases td")).to_contain_text(words)
    expect(page.locator("#scores td")).to_contain_text(["2 / 6", "unsupported"])
    expect(page.locator("#conclusion")).to_contain_text("the record holds 6 of these 7 cases")
    expect(page.locator("#conclusion")).to_contain_text("1 case changed after this run")


def test_search_and_filters_narrow_the_cases(site, page):
    page.goto((site / "index.html").as_uri())
    for words in ("AGES copied", "csv-1"):
        page.get_by_label("Search").fill(words)
        expect(shown_cases(page)).to_have_text(["adam/right"])
    page.get_by_role("button", name="Clear").click()
    expect(shown_cases(page)).to_have_count(7)
    page.select_option("[name=status]", "fail")
    expect(shown_cases(page)).to_have_text(["adam/informative", "adam/wrong"])
    page.select_option("[name=status]", "unexpected")
    expect(shown_cases(page)).to_have_text(["adam/wrong"])
    page.locator("#areas tr:visible", has_text="files").get_by_role("link").click()
    expect(shown_cases(page)).to_have_text([ODD])


@pytest.mark.parametrize("alone", [False, True])
def test_a_failing_cell_opens_both_tables_with_markup_as_text(site, page, tmp_path, alone):
    path = site / "index.html"
    if alone:
        path = tmp_path / "matrix.html"
        shutil.copy(site.parent / "out/matrix.html", path)
    page.goto(path.as_uri())
    page.locator("table.cases td.fail a").click()
    expect(page.locator("dialog[open] .expected mark")).to_have_text(["Drug A"])
    expect(page.locator("dialog[open] .actual mark")).to_have_text([MARKUP])
    expect(page.locator("img")).to_have_count(0)


def test_backticks_mark_code_and_markup_stays_text(site, page):
    page.goto((site / "cases/adam/wrong.html").as_uri())
    why = page.locator(".facts dd").first
    expect(why).to_have_text(f"In {MARKUP}, {MARKUP}")
    expect(why.locator("code")).to_have_text(MARKUP)


def test_tabs_follow_the_keyboard(site, page):
    page.goto((site / "cases/adam/right.html").as_uri())
    page.get_by_role("tab", name="Results").focus()
    for key, panel in [("ArrowRight", "spec"), ("End", "review"), ("ArrowRight", "results")]:
        page.keyboard.press(key)
        expect(page.locator("[role=tabpanel]:visible")).to_have_id(panel)
        expect(page.locator(f"#tab-{panel}")).to_be_focused()


def test_a_review_is_completed_and_saved(site, page):
    page.goto((site / "cases/adam/right.html").as_uri() + "#review")
    for choice in page.get_by_label("Agree", exact=True).all():
        choice.check()
    page.get_by_label("Your name").fill("Test")
    page.get_by_role("button", name="Finish review").click()
    with page.expect_download() as download:
        page.locator("#review-save").click()
    review = json.loads(download.value.path().read_text())
    assert (review["case"], set(review["answers"].values())) == ("adam/right", {"agree"})


def test_odd_files_show_as_what_they_are(site, page):
    page.goto((site / f"cases/{ODD}.html").as_uri())
    for name, text in {
        "saved.csv": "\\ufeffA,B\\r",
        "latin.csv": "\\xe9",
        "vitals.csv": "fixed-width text",
        "broken.xpt": "00 01 02",
        "odm.xml": MARKUP,
        "ex.parquet": "54.5",
    }.items():
        expect(page.locator("#inputs .file", has_text=f"input/{name}")).to_contain_text(text)
    expect(page.locator("#spec header code")).to_have_text(["spec.yaml", "base.yaml"])


def test_every_link_resolves(site):
    pages = {path: path.read_text() for path in site.rglob("*.html")}
    assert len(pages) == 10
    for path, text in pages.items():
        assert str(site.parent) not in text
        for link in re.findall(r'<(?:a|link|script)\b[^>]*? (?:href|src)="([^"]*)"', text):
            address = urlsplit(html.unescape(link))
            if address.scheme:
                assert link.startswith((f"{REPOSITORY}/edit/main/cases/", CARDS, "data:"))
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            assert target.is_file()
            assert not address.fragment or f'id="{address.fragment}"' in pages[target]


def test_a_site_without_a_record_says_so_and_replaces_only_its_own_files(workspace):
    workspace.add_case("kept")
    removed = workspace.add_case("removed")
    build(workspace)
    site = workspace.path / "site"
    assert "No run record" in (site / "index.html").read_text()
    (site / "cases/mine.html").write_text("mine")
    shutil.rmtree(removed)
    assert build(workspace).status == 0
    assert {path.name for path in (site / "cases").iterdir()} == {"kept.html", "mine.html"}
    workspace.add_case("mine")
    done = build(workspace)
    assert (done.status, (site / "cases/mine.html").read_text()) == (2, "mine")
    assert "mine.html is not a file of the site" in done.stderr


def test_a_kept_record_is_the_default_and_makes_the_trend(workspace):
    workspace.add_case(data=ADSL.replace("63", "64"))
    record = workspace.run(*miniature("behaves")).record | {"complete": False}
    (workspace.path / "reports").mkdir()
    (workspace.path / "reports/first.json").write_text(json.dumps(record))
    build(workspace)
    text = (workspace.path / "site/index.html").read_text()
    for words in ("INCOMPLETE", 'id="trend"', "The output was not kept", "<mark>64</mark>"):
        assert words in text
