"""The engine and the mapping spec share a vocabulary of tags, and an unknown node is an error."""

import io
import json
import sys

import pytest

from yamaa_adapters.duckdb import resolving
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.study.mapping import descriptions

SPEC = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [ID]
input: {DM: dm.csv}
output: {path: adsl.csv, columns: [ID, X, Y]}
columns:
  - {name: ID, type: str, derivation: DM.ID, verifications: [not_missing]}
  - {name: X, type: int, derivation: 1}
  - {name: Y, type: int, derivation: X + 1}
"""


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "spec.yaml").write_text(SPEC)
    return tmp_path / "spec.yaml"


@pytest.fixture
def resolve(spec, monkeypatch, capsys):
    def printed():
        request = json.dumps({"specs": [[str(spec), None, "0.6.2"]], "sql": False})
        monkeypatch.setattr("sys.stdin", io.StringIO(request))
        resolving.main()
        return capsys.readouterr().out

    return printed


def test_renaming_the_engines_classes_changes_nothing(resolve):
    before = resolve()
    names = {kind: kind.__name__ for kind in [*resolving.TAGS, *resolving.UNTAGGED]}
    try:
        for kind in names:
            kind.__name__ = "Renamed"
        after = resolve()
    finally:
        for kind, name in names.items():
            kind.__name__ = name
    assert '"op": "formula"' in before
    assert after == before


def test_a_node_without_a_tag_stops_the_resolver(resolve, monkeypatch):
    monkeypatch.setattr(resolving, "TAGS", {})
    with pytest.raises(TypeError, match="Add it to TAGS or UNTAGGED"):
        resolve()


@pytest.mark.parametrize(
    ("field", "tag"), [("op", "formula"), ("op", "not_missing"), ("kind", "arithmetic")]
)
def test_an_unknown_operation_check_or_term_is_an_error(spec, resolve, monkeypatch, field, tag):
    reply = resolve().replace(f'"{field}": "{tag}"', f'"{field}": "novelty"')
    resolver = [sys.executable, "-c", "import sys; input(); print(sys.argv[1])", reply]
    monkeypatch.setattr(descriptions, "launch_command", lambda *_: resolver)
    with pytest.raises(CannotRun, match="no wording for `novelty`"):
        list(descriptions.describe_specs([descriptions.SpecFile(spec)]))
