"""The small cases on which an adapter is checked. They stay the same as the catalogue changes."""

from dataclasses import dataclass, replace
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.loading import load_case
from yamaa_conformance.support.folders import write_files

_SPEC = """\
yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
input:
  DM: input/dm.csv
output:
  path: adsl.csv
  columns: [USUBJID, ARM]
columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: ARM, type: str, derivation: DM.ARM}
"""
_TABLE = "USUBJID,ARM\nS1,Placebo\n"
_PROGRAMS = {
    "result.py": 'import shutil\nshutil.copy("input/dm.csv", "output/adsl.csv")\n',
    "result.R": 'file.copy("input/dm.csv", "output/adsl.csv")\n',
    "result.sas": 'data _null_; file "output/adsl.csv"; put "USUBJID,ARM" / "S1,Placebo"; run;\n',
}


@dataclass(frozen=True)
class Samples:
    valid: Case
    nested: Case
    """Its spec is staged in a sub-folder."""
    invalid: Case
    """A record is too short, and the programs have syntax errors."""
    underived: Case
    """A column has no derivation, which a check finds without data."""


def write_samples(folder: Path) -> Samples:
    valid = _write_case(folder / "valid", _TABLE, _PROGRAMS)
    invalid = _write_case(folder / "invalid", f"{_TABLE}S2\n", dict.fromkeys(_PROGRAMS, ") ;\n"))
    above = folder / "above.txt"
    above.touch()
    nested = replace(valid, materials=(*valid.materials, above))
    return Samples(valid, nested, invalid, _write_underived(folder / "underived"))


def _write_underived(folder: Path) -> Case:
    spec = _SPEC.replace(", derivation: DM.ARM", "")
    error = "phase: validation\ncondition: missing_derivation\n"
    write_files(folder, {"spec.yaml": spec.encode(), "expected/error.yaml": error.encode()})
    return load_case(folder.name, folder)


def _write_case(folder: Path, table: str, programs: dict[str, str]) -> Case:
    files = {"spec.yaml": _SPEC, "input/dm.csv": table, "expected/adsl.csv": _TABLE}
    files |= {f"solutions/{name}": text for name, text in programs.items()}
    write_files(folder, {name: text.encode() for name, text in files.items()})
    return load_case(folder.name, folder)
