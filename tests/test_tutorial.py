"""Follows docs/tutorial.md: its files are saved, and its commands typed, in the page's order."""

import json
import os
import re
import subprocess
import sysconfig

import pytest

from conftest import ROOT

PAGE = (ROOT / "docs" / "certifying" / "README.md").read_text()
BLOCK = re.compile(r"(?:Save this as `(\S+)`:\n\n```\w+|```console)\n(.*?)```", re.DOTALL)
PROGRESS = re.compile(r"^\w+: [\d,]+ of [\d,]+\n", re.MULTILINE)  # printed on a slow machine
STATUS = "$ echo $?\n"


def type_in(folder, command, shown):
    shown, _, status = shown.partition(STATUS)
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    env = os.environ | {"PATH": path}
    done = subprocess.run(command, shell=True, cwd=folder, env=env, capture_output=True, text=True)
    complaints = PROGRESS.sub("", done.stderr)
    assert (done.returncode, complaints) == (int(status or 0), ""), command
    for line in shown.splitlines():
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert re.search(f"^{pattern}$", done.stdout, re.MULTILINE), (line, done.stdout)


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    for name, text in BLOCK.findall(PAGE):
        if name:
            (folder / name).write_text(text)
            continue
        for step in re.split(r"^\$ (?!echo)", text, flags=re.MULTILINE)[1:]:
            type_in(folder, *step.split("\n", 1))
    return folder


def test_the_tutorial_ends_in_a_certificate_and_its_adapter_never_guesses(followed):
    results = json.loads((followed / "certificate" / "run.json").read_text())["results"]
    assert {result["verdict"] for result in results} == {"pass", "unsupported", "not-applicable"}
    assert {result.get("known_failure") for result in results} == {None, "Not built yet."}
