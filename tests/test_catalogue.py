"""Loading and selecting cases, as users really save them."""

import pytest

from conftest import ADSL, SPEC, miniature, write_files

HEADER = ADSL.splitlines()[0]


def test_a_folder_with_spec_input_and_expected_is_enough(workspace):
    folder = workspace.add_case("my study é")
    done = workspace.call("run", "--cases", folder, "--adapter", "python", "--out", "out")
    assert (done.status, done.verdicts) == (0, {"my study é": "pass"})


def test_an_expected_file_may_be_saved_by_any_tool(workspace):
    variants = {
        "crlf": ADSL.replace("\n", "\r\n"),
        "bom": "\ufeff" + ADSL,
        "no-last-newline": ADSL[:-1],
        "empty-rows": ADSL + ",,,,\n\n",
        "quoted": ADSL.replace("Drug A", '"Drug A"'),
    }
    for name, expected in variants.items():
        description = "\ufefftitle: NO\r\nprofile: core\r\n"
        workspace.add_case(name, files={"expected/adsl.csv": expected, "case.yaml": description})
    assert workspace.run("--adapter", "python").verdicts == dict.fromkeys(variants, "pass")


def test_a_spec_may_inherit_and_read_from_above_its_folder(workspace):
    parent = SPEC.replace("input/dm.csv", "../sdtm/dm.csv").replace(
        "path: adsl.csv", "path: ../adam/adsl.csv\n  relative_to: entry"
    )
    write_files(workspace.cases, {"standards/adsl.yaml": parent, "sdtm/dm.csv": ADSL})
    child = 'yamaa: "1.0"\ntype: spec\nparent: ../standards/adsl.yaml\n'
    workspace.add_case("right", None, {"spec.yaml": child})
    workspace.add_case("wrong", None, {"spec.yaml": child, "expected/adsl.csv": HEADER})
    right, wrong = workspace.run("--adapter", "python").results
    assert right["verdict"] == "pass"
    assert wrong["differences"][0]["key"] == {"USUBJID": "001"}
    assert not (workspace.cases / "adam").exists()


def test_a_spec_too_broken_to_outline_is_a_valid_rejection(workspace):
    specs = {"syntax": "keys: [", "list": "- 1", "deep": "[" * 100_000, "bytes": b"\xff\0"}
    specs["shapes"] = "output: [1]\nkeys: a\ncolumns: {a: b}\ninput: {A: [1]}\nparent: spec.yaml"
    for name, spec in specs.items():
        write_files(workspace.add_rejection(name), {"spec.yaml": spec})
    assert workspace.run(*miniature("rejects", "always")).verdicts == dict.fromkeys(specs, "pass")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"spec.yaml": None}, "has no spec.yaml"),
        ({"expected/adsl.csv": None}, "expected is missing or empty"),
        ({"expected/adsl.csv": None, "expected/dm.csv": ADSL}, "has no adsl.csv"),
        ({"expected/error.yaml": "phase: a\ncondition: b"}, "holds both"),
        ({"expected/adsl.csv": None, "expected/error.yaml": "phase: a"}, "error.yaml: condition"),
        ({"expected/adsl.csv": ADSL.replace(",", ";")}, "comma-separated"),
        ({"expected/adsl.csv": "Subject listing\n" + ADSL}, "column names on its first line"),
        ({"expected/adsl.csv": ADSL.encode("utf-16")}, "not UTF-8"),
        ({"case.yaml": "title: [unclosed"}, "case.yaml, line"),
        ({"case.yaml": "titel: Typo"}, "titel: Unknown key"),
        ({"case.yaml": "title: One\ntitle: Two"}, "a key is repeated"),
        ({"case.yaml": "- a list"}, "must hold `key: value` lines"),
        ({"case.yaml": "profile: cor"}, "profile: Input should be 'core'"),
        ({"case.yaml": "format: 2\nnew_key: x"}, "format 2, which is newer"),
        ({"case.yaml": "releases: latest"}, "range of versions"),
        ({"case.yaml": "[" * 101 + "]" * 101}, "levels deep"),
        ({"case.yaml": "tolerances: {WEIGHT: {absolute: 1}}"}, "reason: Field required"),
        ({"case.yaml": "tolerances: {WEIGHT: {absolute: inf, reason: x}}"}, "finite"),
        ({"case.yaml": "tolerances: {WIEGHT: {absolute: 1, reason: x}}"}, "grants WIEGHT"),
        ({"spec.yaml": SPEC.replace("path: adsl", "path: /study/adsl")}, "absolute path"),
    ],
)
def test_a_malformed_case_stops_the_run_with_a_clear_message(workspace, files, words):
    workspace.add_case("malformed", files=files)
    done = workspace.run("--adapter", "python")
    assert done.status == 2
    assert "malformed" in done.stderr
    assert words in done.stderr
    assert not workspace.out.exists()


@pytest.mark.parametrize(
    ("arguments", "selected"),
    [
        (["adam"], ["adam/adae", "adam/adsl"]),
        (["cases/adam/adsl/"], ["adam/adsl"]),
        (["dm", "*sl"], ["adam/adsl", "sdtm/dm"]),
        (["--rule", "csv-3"], ["adam/adsl"]),
        (["--rule", "CSV"], ["adam/adsl", "sdtm/dm"]),
        (["--profile", "parquet"], ["adam/adae"]),
        (["sdtm", "--rule", "CSV"], ["sdtm/dm"]),
    ],
)
def test_selection(workspace, arguments, selected):
    workspace.add_case("adam/adsl", files={"case.yaml": "rules: [CSV-3]"})
    workspace.add_case("adam/adae", files={"case.yaml": "profile: parquet"})
    workspace.add_case("sdtm/dm", files={"case.yaml": "rules: [CSV-30]\nreleases: <0.7"})
    assert list(workspace.run(*miniature("behaves"), *arguments).verdicts) == selected


def test_a_filter_leaves_out_a_malformed_case_only_if_its_description_can_tell(workspace):
    workspace.add_case("sound", files={"case.yaml": "rules: [CSV-3]"})
    other = workspace.add_case("other", files={"expected/adsl.csv": None})
    listing = ["cases", "list", "--cases", "cases", "--rule", "CSV-3"]
    assert workspace.call(*listing).stdout == "sound\n"
    write_files(other, {"case.yaml": "rules: [CSV-3"})
    done = workspace.call(*listing)
    assert (done.status, "case.yaml, line" in done.stderr) == (2, True)


def test_certify_refuses_a_malformed_case_before_the_run_even_if_it_is_not_selected(workspace):
    workspace.add_case("sound")
    workspace.add_case("other", files={"expected/adsl.csv": None})
    adapter = miniature("looks_around", "seen.json")
    done = workspace.call("certify", "sound", "--cases", "cases", *adapter, "--out", "out")
    assert (done.status, "expected is missing or empty" in done.stderr) == (2, True)
    assert not (workspace.path / "seen.json").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["no-such-case"], "No case matches 'no-such-case'"),
        (["values", "typo"], "No case matches 'typo'"),
        (["--rule", "CSV-999"], "No case meets the selection"),
        (["--cases", "nowhere"], "nowhere is not a folder"),
        (["--cases", "."], "holds no case"),
        (["--adapter", "julia"], "no adapter named 'julia'. Choose from python"),
        (["--command", "no-such-program --fast"], "'no-such-program' is not an executable"),
        (["--command", ""], "is empty"),
        (["--adapter", "python", "--require", "r"], "--require r"),
        (["values", "--out", "/dev/null/reports"], "Cannot write to"),
    ],
)
def test_a_run_that_cannot_start_says_why(workspace, arguments, words):
    done = workspace.call("run", *arguments)
    assert done.status == 2
    assert words in done.stderr
