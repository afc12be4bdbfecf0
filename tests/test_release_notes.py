"""The release notes in a catalogue's releases/ folder: `cases lint`, `coverage` and `changes`."""

import json
import shutil

import pytest
import yaml

from conftest import ADSL, miniature, write_files

pytestmark = pytest.mark.usefixtures("later_releases_provisional")

FIXED = "lookup/order-over-ints-and-floats-is-by-value"  # a known failure of python 0.6.2
RANGES = {
    "steady": ">=0.6.2",
    FIXED: ">=0.6.2",
    "old-rule": ">=0.6.2,<0.9",
    "new-rule": ">=0.9",
    "feature": ">=0.7",
}
ENTRIES = {
    "0.7.0": [
        {"id": "verb", "summary": "A <new> verb.", "kind": "new", "cases": ["feature"]},
        {"id": "order", "summary": "Order works.", "kind": "fix", "cases": [FIXED]},
    ],
    "0.8.0": [{"id": "speed", "summary": "Faster.", "kind": "not-observable", "reason": "Speed."}],
    "0.9.0": [
        {"id": "ties", "summary": "Ties.", "kind": "changed", "cases": ["old-rule", "new-rule"]},
        {"id": "again", "same_as": "ties"},
        {"id": "vague", "summary": "Widths.", "kind": "new", "uncovered": "No card says how."},
    ],
}


def write_notes(workspace, edits=None):
    """Write the notes. `edits` gives, by id, the keys to set; None removes a key."""
    for release, entries in ENTRIES.items():
        edited = [entry | (edits or {}).get(entry["id"], {}) for entry in entries]
        kept = [{key: value for key, value in each.items() if value} for each in edited]
        notes = {"format": 1, "source": {"path": "n.md", "commit": "c"}, "sections": {"All": kept}}
        if release == "0.9.0":
            notes["conditions"] = {"added": {"too_late": {"phases": ["join"], "rules": ["CSV-18"]}}}
        write_files(workspace.cases, {f"releases/{release}.yaml": yaml.safe_dump(notes)})


def write_case(workspace, name, releases, more="", data=ADSL):
    about = f'releases: "{releases}"\n{more}'
    # The unread file keeps the cases from being duplicates of one another.
    files = {"case.yaml": f"{about}explanation: name.txt", "name.txt": name}
    return workspace.add_case(name, data, files)


@pytest.fixture
def catalogue(workspace):
    for name, releases in RANGES.items():
        write_case(workspace, name, releases)
    write_notes(workspace)
    return workspace


def lint(workspace):
    done = workspace.call("cases", "lint", "--cases", "cases")
    return done.status, done.stdout.splitlines()[:-1]


def test_notes_that_account_for_everything_are_clean(catalogue):
    assert lint(catalogue) == (0, [])
    shutil.rmtree(catalogue.cases / "old-rule")
    write_notes(catalogue, {"ties": {"cases": ["new-rule"], "no_earlier_case": "It lost data."}})
    assert lint(catalogue) == (0, [])


def test_lint_names_each_entry_that_is_not_accounted_for(catalogue):
    edits = {
        "verb": {"cases": ["feature", "steady", "gone"]},
        "order": {"cases": ["old-rule"]},
        "speed": {"reason": None},
        "ties": {"cases": ["new-rule"]},
        "again": {"same_as": "again"},
        "vague": {"uncovered": None},
    }
    write_notes(catalogue, edits)
    status, findings = lint(catalogue)
    assert status == 1
    expected = [
        "old-rule: stops holding at 0.9.0, but releases/0.9.0.yaml does not list it",
        "releases/0.7.0.yaml: verb lists the unknown case gone",
        "verb is new in 0.7.0, but steady already holds for 0.6.2",
        "order is a fix, so old-rule must hold for every release",
        "order is a fix, so one of its cases must be a known failure of python 0.6.2",
        "speed is not observable, but gives no `reason`",
        "ties is a changed rule, so it needs a case that stops holding at 0.9.0",
        "again repeats again, which is not an entry with a `kind`",
        "vague has no case",
    ]
    for words, finding in zip(expected, findings, strict=True):
        assert words in finding


def test_lint_holds_a_case_to_every_release_in_its_range(catalogue):
    write_case(catalogue, "feature", ">=0.7", "rules: [EXPR-15, CSV-18]\n")
    write_case(catalogue, "new-rule", ">=0.8")
    write_case(catalogue, "never", ">=2")
    refusal = {"expected/error.yaml": "phase: join\ncondition: too_late"}
    write_files(catalogue.cases / "old-rule", refusal)
    (catalogue.cases / "old-rule/expected/adsl.csv").unlink()
    assert lint(catalogue)[1] == [
        "feature: holds for 0.7.0, but cites CSV-18, which came in 0.9.0.",
        "never: holds for none of the releases 0.6.2, 0.7.0, 0.8.0, 0.9.0, so it never runs.",
        "new-rule: starts holding at 0.8.0, but releases/0.8.0.yaml does not list it.",
        "old-rule: expects the condition too_late, which is unknown to yamaa 0.6.2.",
        "releases/0.9.0.yaml: ties is a changed rule, so it needs a case that starts holding at "
        "0.9.0.",
    ]


def test_an_informative_case_does_not_account_for_an_entry(catalogue):
    write_case(catalogue, "feature", ">=0.7", "informative: No card decides.\n")
    (catalogue.cases / "releases/0.8.0.yaml").unlink()
    informative, missing = lint(catalogue)[1]
    assert "verb has only informative cases" in informative
    assert missing.startswith("releases/0.8.0.yaml: is missing")


def test_coverage_counts_one_release(catalogue):
    def coverage(*arguments):
        return catalogue.call("cases", "coverage", "--cases", "cases", *arguments).stdout

    first, last = (
        {each["subject"]: each for each in json.loads(coverage("--format=json", *release))}
        for release in ([], ["--release=0.9"])
    )
    assert "entries" not in first
    assert last["entries"]["cases"] == {"ties": 1, "vague": 0}
    assert set(last["conditions"]["cases"]) - set(first["conditions"]["cases"]) == {"too_late"}
    assert "CSV-18" in set(last["rules"]["cases"]) - set(first["rules"]["cases"])
    assert first["fields"]["caveat"] is None
    text = " ".join(coverage("--release=0.9", "--uncovered").split())
    assert text.startswith("4 cases against yamaa 0.9.0")
    assert "Release 0.9.0 is provisional" in text
    assert "cannot be counted without its schema" in text
    assert "vague: No card says how." in text


def changes_between_releases(workspace, break_case=None):
    """Run at 0.6.2 and at 0.9.0, and return the notes by section. One case may fail at 0.9.0."""
    old = workspace.run(*miniature("behaves"), "--release=0.6.2").record
    new = workspace.run(*miniature("behaves"), "--release=0.9.0").record
    for result in new["results"]:
        if result["case"] == break_case:
            result |= {"verdict": "error", "signature": "error"}
    write_files(workspace.path, {"old.json": json.dumps(old), "new.json": json.dumps(new)})
    done = workspace.call("changes", "old.json", "new.json", "--fail-on-regression")
    top, *sections = done.stdout.split("\n### ")
    return done.status, top, dict(section.split("\n", 1) for section in sections)


def test_changes_lists_intended_changes_by_release(catalogue):
    write_case(catalogue, "unlisted", "<0.8")
    status, top, sections = changes_between_releases(catalogue)
    assert status == 0
    assert "mini, from release 0.6.2 to release 0.9.0 (provisional)" in top
    assert "Release 0.9.0 is provisional" in top
    assert "**No regression.** Cases: 2 only in the new release, 2 only in the old release" in top
    titles = [f"Intended changes in release {release} (provisional)" for release in ENTRIES]
    assert list(sections) == [*titles, "Other cases that hold for only one of the releases"]
    first, second, third, other = sections.values()
    assert "#### New features\n\n- A \\<new\\> verb. Met: `feature`." in first
    assert f"- Order works. Met, as before: `{FIXED}`." in first
    assert "1 change that no adapter can show" in second
    assert "#### Changed rules\n\n- Ties. Met: `new-rule`." in third
    assert "- Widths. *Not tested" in third
    assert "No longer apply\n  - `unlisted`" in other


def test_a_change_to_the_check_is_not_met_by_an_adapter_without_one(catalogue):
    write_notes(catalogue, {"ties": {"needs_check": True}})
    _, _, sections = changes_between_releases(catalogue)
    assert "- Ties. *Not tested: only a check shows it" in "".join(sections.values())


def test_a_changed_rule_that_the_new_run_gets_wrong_is_not_hidden(catalogue):
    _, top, sections = changes_between_releases(catalogue, "new-rule")
    assert "1 case of the new release did not pass.**" in top
    assert "Regressions" not in sections
    assert "`new-rule`" in sections["Not met in the new release"]
    assert "- Ties. **Not met: 1 of 1 case" in list(sections.values())[-1]


def test_changes_says_when_a_run_has_only_some_cases_of_an_entry(catalogue):
    shutil.rmtree(catalogue.cases / "old-rule")
    shutil.rmtree(catalogue.cases / "feature")
    first, _, third = changes_between_releases(catalogue)[2].values()
    assert "1 change whose cases are not in the new run" in first
    assert "Met: `new-rule`. Some of its cases were not selected." in third


def test_a_regression_stands_apart_from_intended_changes(catalogue):
    status, top, sections = changes_between_releases(catalogue, "steady")
    assert status == 1
    assert "**1 case regressed.**" in top
    assert [title for title, body in sections.items() if "`steady`" in body] == ["Regressions"]


def test_a_draft_keeps_the_known_failures_of_another_release(catalogue):
    entry = "{case: old-rule, fails_with: error, reason: Crashes.}"
    write_files(catalogue.path, {"known.yaml": f"adapter: mini\nfailures: [{entry}]"})
    catalogue.run(*miniature("behaves"), "--release=0.9.0")
    done = catalogue.call("adapters", "draft", "out", "--out", "known.yaml")
    assert "lists 1 known failure" in done.stdout
