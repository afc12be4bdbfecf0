"""What every command has in common: its help, its options' names and its exit statuses."""

import re
import shlex
import subprocess
import sys
from collections import defaultdict

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from yamaa_adapters.duckdb import cli as duckdb_cli
from yamaa_conformance import __version__, cli

PROGRAMS = {"yamaa-conformance": cli.application([]), "yamaa-duckdb": duckdb_cli.app}


def walk(words, command):
    yield words, command
    for name, member in getattr(command, "commands", {}).items():
        yield from walk((*words, name), member)


TREE = dict(each for name, app in PROGRAMS.items() for each in walk((name,), get_command(app)))


def invoke(program, *arguments):
    return CliRunner().invoke(PROGRAMS[program], arguments, prog_name=program, terminal_width=78)


@pytest.mark.parametrize("words", TREE, ids=" ".join)
def test_help_is_plain_and_its_examples_parse(words, tmp_path, monkeypatch):
    shown = invoke(*words, "--help")
    assert shown.exit_code == 0
    assert not re.search(r"<\w+|\bNone\b|[a-z,]\.\.\.$", shown.output, re.MULTILINE)
    examples = re.findall(r"Example: ([^>\n]+)", shown.output)
    assert examples
    monkeypatch.chdir(tmp_path)
    for example in map(shlex.split, examples):
        assert tuple(example[: len(words)]) == words
        named = next(head for n in (3, 2) if (head := tuple(example[:n])) in TREE)
        if named[0] == "yamaa-duckdb":
            (tmp_path / example[2]).touch()  # its spec must exist
        TREE[named].make_context(named[-1], example[len(named) :])  # raises what a user would see


@pytest.mark.parametrize("words", TREE, ids=" ".join)
def test_a_mistyped_option_is_status_2(words):
    assert invoke(*words, "--no-such-option").exit_code == 2


def test_an_argument_has_its_help():
    shown = invoke("yamaa-conformance", "compare", "--help").output
    assert re.search(r"^  EXPECTED +\w", shown, re.MULTILINE)


def test_the_commands_are_grouped_by_who_uses_them():
    shown = invoke("yamaa-conformance", "--help").output
    sections = re.findall(r"^(\w[\w ]*):\n((?:  .*\n)+)", shown, re.MULTILINE)[1:]  # after Options
    listed = [(title, re.findall(r"^  (\w+)  +\w", rows, re.MULTILINE)) for title, rows in sections]
    assert listed == [
        ("Running the suite", ["run", "adapters"]),
        (
            "Your implementation",
            ["certify", "verify", "export", "grade", "merge", "fuzz", "changes"],
        ),
        ("Your study", ["compare", "qc", "mapping"]),
        ("The catalogue", ["explain", "cases", "site"]),
    ]


def test_the_version_is_printed_alone(workspace):
    done = workspace.call("--version")
    assert (done.status, done.stdout) == (0, f"{__version__}\n")


def test_a_command_imports_no_other_command():
    code = "import sys, yamaa_conformance.cli as c; c.application(['changes']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    commands = {words[1] for words in TREE if words[0] == "yamaa-conformance" and words[1:]}
    assert {name for name in commands if f"yamaa_conformance.cli.{name}" in loaded} == {"changes"}


def test_an_option_takes_the_same_kind_of_value_in_every_command():
    values = defaultdict(set)
    for command in TREE.values():
        for parameter in command.params:
            values[parameter.opts[0]].add(parameter.metavar)
    differing = {name: kinds for name, kinds in values.items() if len(kinds) > 1 and name[0] == "-"}
    assert differing == {"--out": {"DIR", "FILE"}}


@pytest.mark.parametrize("fault", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize(
    ("main", "work", "command"),
    [
        (cli.main, "yamaa_conformance.certificate.verification.verify", "verify"),
        (duckdb_cli.main, "yamaa_adapters.duckdb.cli.is_project", "run"),
    ],
)
def test_a_crash_or_an_interruption_is_no_finding(monkeypatch, main, work, command, fault):
    def stop(*_):
        raise fault

    monkeypatch.setattr(work, stop)
    monkeypatch.setattr("sys.argv", ["program", command, __file__])
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match=r"^2$"):
        main()
