"""Follows the manual as a reader would, so that its examples cannot go out of date."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from conftest import ROOT, write_files
from machine import NOX
from test_help import PROGRAMS, TREE
from yamaa_conformance.record import read_record
from yamaa_conformance.report.summary import profile_groups, score_row

PATTERNS = ["*.md", "docs/**/*.md", "examples/*/README.md"]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for pattern in PATTERNS
    for path in sorted(ROOT.glob(pattern))
}
FOLLOWED_IN_A_CLONE = {
    "CONTRIBUTING.md": ".",
    "docs/release-notes/README.md": ".",
    "examples/pilot/README.md": "examples/pilot",
}
"""The reader's folder in the clone. Any other page is followed in an empty folder."""

EXAMPLE = re.compile(r"(?:Save\sthis\sas\s`(\S+)`:\n\n```\w+|```console)\n(.*?)```", re.DOTALL)
STEP = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d)\n)?", re.MULTILINE)


def follow(page, scratch):
    """Save the page's files and type its `console` commands, in order. Return the folder."""
    write_files(scratch, {"bin/nox": f'#!/bin/sh\nexec {shlex.join(NOX)} "$@"\n'})
    (scratch / "bin/nox").chmod(0o755)
    path = [str(scratch / "bin"), sysconfig.get_path("scripts"), os.environ["PATH"]]
    env = os.environ | {"PATH": os.pathsep.join(path)}
    folder = scratch / "reader"
    if page in FOLLOWED_IN_A_CLONE:
        unwanted = shutil.ignore_patterns(".*", "tests", "latest")
        shutil.copytree(ROOT, folder, ignore=unwanted)
        env["PYTHONPATH"] = os.pathsep.join(
            str(folder / name) for name in ("conformance", "adapters")
        )
        folder /= FOLLOWED_IN_A_CLONE[page]
    folder.mkdir(exist_ok=True)
    for name, text in EXAMPLE.findall(PAGES[page]):
        if name:
            write_files(folder, {name: text})
            continue
        steps = STEP.findall(text)
        assert steps, f"A console block of {page} has no command."
        for command, shown, status in steps:
            done = subprocess.run(
                command, shell=True, cwd=folder, env=env, capture_output=True, text=True
            )
            assert done.returncode == int(status or 0), (command, done.stdout, done.stderr)
            assert_shows(done.stdout, shown)
    return folder


def assert_shows(output, shown):
    """Find the shown lines in order. `...` matches any text, and blanks match any run of them."""
    lines = (" ".join(line.split()) for line in output.splitlines())
    for wanted in (" ".join(line.split()) for line in shown.splitlines()):
        if wanted not in ("", "..."):
            pattern = ".*".join(map(re.escape, wanted.split("...")))
            assert any(re.fullmatch(pattern, line) for line in lines), f"{wanted}\n\n{output}"


TUTORIAL = "docs/certifying/README.md"


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if "```console" in text and page != TUTORIAL]
)
def test_an_example_gives_what_its_page_shows(page, tmp_path):
    follow(page, tmp_path)


def test_the_tutorial_ends_in_a_certificate_and_its_adapter_never_guesses(tmp_path):
    folder = follow(TUTORIAL, tmp_path)
    results = json.loads((folder / "certificate/run.json").read_text())["results"]
    assert {result["verdict"] for result in results} == {"pass", "unsupported", "not-applicable"}
    assert {result.get("known_failure") for result in results} == {None, "Not built yet."}


@pytest.mark.parametrize("shown", ["a 3", "b 2\na 1", "a", "a 1\na 1"])
def test_an_example_that_shows_other_output_fails(shown):
    assert_shows("a 1\nb   2\n", "a ...\n...\nb 2")
    with pytest.raises(AssertionError):
        assert_shows("a 1\nb   2\n", shown)


def shell_commands(text):
    """Yield the words of each command in the page's `sh` blocks."""
    for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL):
        for line in re.split(r"\n|&&", block.replace("\\\n", "")):
            if words := shlex.split(line, comments=True):
                yield words


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_that_are_not_run_use_real_options_and_sessions(page, tmp_path, monkeypatch):
    sessions = re.findall(r"@nox.session.*\ndef (\w+)", (ROOT / "noxfile.py").read_text())
    if page != "CHANGELOG.md":  # which also names what was removed
        assert set(re.findall(r"nox -s (\w+)", PAGES[page])) <= set(sessions)
    monkeypatch.chdir(tmp_path)
    for words in shell_commands(PAGES[page]):
        if words[0] in PROGRAMS:
            named = next(head for n in (3, 2) if (head := tuple(words[:n])) in TREE)
            if named[0] == "yamaa-duckdb":
                (tmp_path / words[2]).touch()  # its spec must exist
            TREE[named].make_context(named[-1], words[len(named) :])  # raises what a user would see


def test_ci_runs_the_commands_of_the_readme():
    script = (ROOT / ".ci/run").read_text()
    run = " ".join(re.findall(r"nox -s ([\w ]+)", script)).split()
    sessions = [words[2] for words in shell_commands(PAGES["README.md"]) if words[0] == "nox"]
    assert sessions == ["conformance", "tests"]
    assert set(sessions) <= set(run)


def test_the_readme_shows_the_matrix_of_the_tracked_record():
    record = read_record(ROOT / "reports/yamaa-0.6.2.json")
    rows = [["passed", *(adapter.name for adapter in record.adapters)]]
    rows += [list(map(str, score_row(profile))) for profile, _ in profile_groups(record)]
    [matrix] = re.findall(r"```\n(passed.*?)\n```", PAGES["README.md"], re.DOTALL)
    assert [re.split("  +", line) for line in matrix.splitlines() if "──" not in line] == rows


def anchors(text):
    """Return the ids that GitHub gives to the page's headings, and those written out."""
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    slugs = {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
    return slugs | set(re.findall(r'<a id="(.*?)">', text))


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    html = MarkdownIt().enable("table").render(PAGES[page])
    for link in map(urlsplit, re.findall(r'(?:href|src)="(.*?)"', html)):
        if not link.scheme:
            target = (ROOT / page).parent / link.path if link.path else ROOT / page
            assert target.exists(), link.geturl()
            if link.fragment:
                assert link.fragment in anchors(target.read_text("utf-8")), link.geturl()
