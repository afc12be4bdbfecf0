"""Made-up benchmarks in the layout of yamaa's repository, by kind."""

import json

from conftest import ROOT, write_files

_SUBMISSION = ROOT / "cases/transport/rows-are-those-of-the-saved-dataset"

DM = "USUBJID,AGE\n01,35\n02,42\n"
BAD_DM = "USUBJID,AGE\n01,abc\n"
ERROR = {
    "phase": "ingest",
    "condition": "field_parse_failed",
    "rule": "INPUT-7",
    "spec_paths": ["input.DM.types.AGE"],
    "context": {"dataset": "DM", "value": "abc"},
}
DEFINE = {"environment": "project.yaml", "standard": "sdtm", "created": "2026-01-15T09:30:00"}


def spec(domain="ADSL", source="input/dm.csv", age="DM.AGE", output=None):
    return f"""\
yamaa: "1.0"
type: spec
domain: {domain}
keys: [USUBJID]
input: {{DM: {{path: {source}, types: {{AGE: int}}}}}}
output: {{path: {output or f"{domain.lower()}.csv"}, columns: [USUBJID, AGE]}}
columns:
  - {{name: USUBJID, type: str, derivation: DM.USUBJID}}
  - {{name: AGE, type: int, derivation: {age}}}
"""


def project(*specs):
    return json.dumps({"yamaa": "1.0", "type": "project", "adam": {"specs": specs}})


def metadata(**fields):
    return json.dumps({"lifecycle": "draft", "standard": "ADaM", "domain": "ADSL", **fields})


def entries(*calls):
    listed = [{"specification": call} if isinstance(call, str) else call for call in calls]
    return {"python": listed, "r": listed}


def plain(**fields):
    return {
        "benchmark.yaml": metadata(**fields),
        "README.md": "# Ages\n",
        "spec.yaml": spec(),
        "input/dm.csv": DM,
        "expected/adsl.csv": DM,
    }


def negative(**error):
    files = {"input/dm.csv": BAD_DM, "expected/adsl.csv": None}
    return plain() | files | {"expected/error.yaml": json.dumps(ERROR | error)}


def chained():
    """The second entry reads the first's dataset, and sorts before it by name."""
    return plain(entries=entries("spec_z.yaml", "spec_a.yaml")) | {
        "spec.yaml": None,
        "spec_z.yaml": spec(),
        "spec_a.yaml": spec("ADAGE", "adsl.csv"),
        "expected/adage.csv": DM,
    }


def in_a_project():
    return plain() | {"project.yaml": project("spec.yaml")}


def with_define():
    copied = ["project.yaml", "expected/define.xml", "expected/dm.json"]
    rows = (_SUBMISSION / "dm.csv").read_text()
    return {name: (_SUBMISSION / name).read_text() for name in copied} | {
        "benchmark.yaml": metadata(entries=entries("dm.yaml"), define=DEFINE),
        "dm.yaml": (_SUBMISSION / "dm.yaml").read_text(),
        "input/raw_dm.csv": rows,
        "expected/dm.csv": rows,
    }


def with_rejected_define():
    files = with_define()
    return files | {
        "project.yaml": files["project.yaml"].replace("SDTMIG", "ADaMIG"),
        "expected/define.xml": None,
        "expected/dm.json": None,
        "expected/error.yaml": "condition: standard_model_mismatch\n",
    }


def excluded():
    return plain(conformance={"excluded": "historical"}) | {"expected/adsl.csv": "USUBJID\n9\n"}


def broken():
    return plain() | {"benchmark.yaml": "lifecycle: [draft\n"}


KINDS = [plain, negative, chained, in_a_project, with_define, with_rejected_define, excluded]


def write_checkout(root, benchmarks):
    """Write the benchmarks, by name, beside a folder that only looks like a case."""
    for name, files in benchmarks.items():
        write_files(root / "benchmarks" / name, files)
    return write_files(root, {"README.md": "", "rust/fixtures/old/expected/out.csv": "A\n"})


def mixed(count):
    """Return this many benchmarks of every kind in turn, of which the last is broken."""
    kinds = [*(KINDS[number % len(KINDS)] for number in range(count - 1)), broken]
    return {f"{kind.__name__}-{number}": kind() for number, kind in enumerate(kinds)}
