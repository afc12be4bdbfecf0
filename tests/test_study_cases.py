"""The study cases follow CDISC's pairings, and their data tests every part of their specs."""

import shutil
import subprocess
import sys

import pytest

from conftest import ROOT, write_files
from tools.mutation.labels import STUDY_LABELS, read_labels
from yamaa_conformance.catalogue.loading import read_description
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.remote.tasks.prompts import prompts

ABOUT = """\
title: {name}
rules: [CSV-3]
releases: ">=0.6.2"
expected_from: {source}
task: {{goal: Copy the records., inputs: {{}}, variables: {{}}{more}}}
"""
GRADES = """\
  - name: GRADE
    type: str
    derivation:
      case:
        - {when: "AVAL < 50 AND TEST IN ('PLAT', 'K')", then: "'LOW'"}
        - {otherwise: "'NORMAL'"}
"""


def add_study(workspace, name, domain, data, derived="", source="rules", more=""):
    """Add a case that copies its input, and may derive GRADE."""
    names = data.split("\n")[0].split(",")
    types = {name: "int" if name == "AVAL" else "str" for name in names}
    columns = "".join(
        f"  - {{name: {name}, type: {types[name]}, derivation: RAW.{name}}}\n" for name in names
    )
    spec = (
        f'yamaa: "1.0"\ntype: spec\ndomain: {domain}\nkeys: [USUBJID]\ninput: {{RAW: raw.csv}}\n'
        f"output: {{path: out.csv, columns: [{', '.join(names + ['GRADE'] * bool(derived))}]}}\n"
        f"columns:\n{columns}{derived}"
    )
    about = ABOUT.format(name=name, source=source, more=more)
    files = {"case.yaml": about, "spec.yaml": spec, "raw.csv": data, "expected/out.csv": data}
    write_files(workspace.cases / name, files)


BDS = "USUBJID,PARAMCD,PARAM,AVAL,TRTP"
FAULTS = {
    "PARAMCD without PARAM": ("ADLB", "USUBJID,PARAMCD,AVAL,TRTP\n1,K,4,A\n"),
    "PARAMCD without TRTP or TRTA": ("ADLB", "USUBJID,PARAMCD,PARAM,AVAL\n1,K,Potassium,4\n"),
    "more than one PARAM for the PARAMCD K": ("ADLB", f"{BDS}\n1,K,Potassium,4,A\n2,K,K+,4,A\n"),
    "more than one PARAMCD for the PARAM Pulse": (
        "ADVS",
        f"{BDS}\n1,HR,Pulse,4,A\n2,P,Pulse,4,A\n",
    ),
    "the PARAMCD POTASSIUM, but": ("ADLB", f"{BDS}\n1,POTASSIUM,Potassium,4,A\n"),
    "AVISITN without AVISIT": ("ADVS", "USUBJID,AVISITN\n1,2\n"),
    "AVALCA1N without AVALCAT1": ("ADVS", "USUBJID,AVALCA1N\n1,2\n"),
    "CHG without BASE": ("ADVS", "USUBJID,AVAL,CHG\n1,2,1\n"),
    "ASTDTF without ASTDT or ASTDTM": ("ADAE", "USUBJID,ASTDTF\n1,D\n"),
    "YES in the flag SAFFL": ("ADSL", "USUBJID,SAFFL\n1,YES\n"),
    "the variable TREATMENT, but": ("ADSL", "USUBJID,TREATMENT\n1,A\n"),
    "LBTESTCD without LBTEST": ("LB", "USUBJID,LBTESTCD\n1,K\n"),
    "VISIT without VISITNUM": ("SV", "USUBJID,VISIT\n1,WEEK 1\n"),
}


def test_lint_names_each_broken_pairing_and_nothing_else(workspace):
    shutil.copytree(ROOT / "cases" / "rules", workspace.cases / "rules")
    for number, (domain, data) in enumerate(FAULTS.values()):
        add_study(workspace, f"fault-{number:02}", domain, data)
    visits = f"{BDS},AVISIT,AVISITN\n1,K,Potassium,4,A,Week 1,1\n2,NA,Sodium,140,A,Week 1,7\n"
    add_study(workspace, "visit-numbers-by-parameter", "ADLB", visits)
    add_study(workspace, "seed", "ADVS", "USUBJID,PARAMCD\n1,HR\n", source="published")
    *findings, _ = workspace.call("cases", "lint", "--cases", "cases").stdout.splitlines()
    for number, (words, finding) in enumerate(zip(FAULTS, findings, strict=True)):
        assert finding.startswith(f"fault-{number:02}: expected/out.csv has {words}")


@pytest.mark.parametrize(
    ("domain", "more", "standard"),
    [("ADSL", "", "ADaM"), ("DM", "", "SDTM"), ("BW", ", standard: SEND", "SEND")],
)
def test_every_prompt_names_the_standard(workspace, domain, more, standard):
    add_study(workspace, "study", domain, "USUBJID\n1\n", more=more)
    [case] = Catalogue(workspace.cases).select(Selection())
    assert [f"CDISC {standard} standard" in text for text in prompts(case).values()] == [True] * 3


def mutate(*arguments):
    command = [sys.executable, "-m", "tools.mutation.studies", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_threshold_needs_a_row_on_each_side_or_a_label(workspace):
    rows = "USUBJID,TEST,AVAL\n1,PLAT,50\n2,K,3\n3,PLAT,20\n4,NA,3\n"
    add_study(workspace, "grades", "ADLB", rows, GRADES)
    labels = workspace.path / "labels.txt"
    labels.touch()
    options = ["--cases", workspace.cases, "--labels", labels]
    done = mutate(*options)
    [survivor, _] = done.stdout.splitlines()
    assert (done.returncode, "AVAL < [50 => 49]" in survivor) == (1, True)

    labels.write_text(f"{survivor.split()[1]} impossible grades Counts are even.\n")
    assert mutate(*options).returncode == 0

    add_study(workspace, "grades", "ADLB", rows + "5,PLAT,49\n", GRADES)
    done = mutate(*options)
    assert (done.returncode, "Remove its label" in done.stdout) == (1, True)


def test_no_mutant_of_a_sample_of_study_specs_survives_without_a_reason():
    """Try each case that has a label, and every tenth other one. `nox -s mutation` can try all."""
    labels = STUDY_LABELS.read_text().split()
    studies = [case for case, at in Catalogue().folders.items() if read_description(at).task]
    others = [case for case in studies if case not in labels]
    done = mutate(*(case for case in studies if case in labels), *others[::10])
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Not caught: {len(read_labels(STUDY_LABELS))} with a label, 0 without." in done.stdout
