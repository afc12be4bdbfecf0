"""Checks a study case's datasets against the variable pairings of ADaM, SDTM and SEND.

This is not a CDISC validator: it checks neither a domain's required variables nor terminology.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from yamaa_conformance.catalogue.outline import Outline
from yamaa_conformance.datasets.table import Cell, Table

_TREATMENTS = "TRTP|TRTA|TRT01P|TRT01A|TRTSEQP|TRTSEQA"

# A variable that matches a key needs a partner from each entry in its list.
_ADAM_NEEDS = {
    "PARAM": ["PARAMCD"],
    "PARAMCD": ["AVAL|AVALC", _TREATMENTS],
    "(?:CHG|PCHG|R2BASE)": ["AVAL", "BASE"],
    "(?:BASE|BASEC|BASETYPE)": ["ABLFL"],
    r"(CRIT\d+)": [r"\1FL"],
    r"(M?CRIT\d+)(?:FL|ML)": [r"\1"],
    r"(\w+)DTF": [r"\1DT|\1DTM"],
    r"(\w+)TMF": [r"\1TM|\1DTM"],
    "AWTDIFF": ["AWTARGET"],
    "(?:AWLO|AWHI|AWTARGET)": ["AWU"],
    "(A?AGE)": [r"\1U"],
}
_SDTM_NEEDS = {
    "(..)TEST": [r"\1TESTCD"],
    "(..)STRESN": [r"\1STRESC"],
    "(..)(?:STRESC|ORRESU)": [r"\1ORRES"],
    "(..)REASND": [r"\1STAT"],
    "(..)DOSE": [r"\1DOSU"],
    "(..)(ST|EN)RTPT": [r"\1\2TPT"],
    "(..)TPT": [r"\1TPTNUM"],
    "VISIT": ["VISITNUM"],
    "AGE": ["AGEU"],
    "QNAM": ["RDOMAIN", "QLABEL", "QVAL", "QORIG"],
}
# A code needs its text, and the two are one to one.
_ADAM_CODES = {
    "PARAM(?:CD|N)": "PARAM",
    r"(AVISIT|ATPT|APHASE|ASEV|AESEV|AREL|ATOXGR[LH]?|BTOXGR[LH]?|SEX|RACE)N": r"\1",
    r"(TRT(?:\d\d|SEQ)?[PA]|\w+GR\d|SHIFT\d|PARCAT\d)N": r"\1",
    r"(AVAL|BASE|CHG|PCHG)CA(\d)N": r"\1CAT\2",
    r"(\w+)FN": r"\1FL",
    "APERIODC": "APERIOD",
}
_SDTM_CODES = {
    "(..TEST|TSPARM|TXPARM|ARM|ACTARM)CD": r"\1",
    "(..TPT)NUM": r"\1",
}
_SHORT_NAME = re.compile(r"[A-Z][A-Z0-9_]{0,7}")
_HOLDS_NAMES = re.compile("PARAMCD|..TESTCD|TSPARMCD|QNAM")
_MAX_LABEL = 40


def cdisc_faults(table: Table, outline: Outline) -> Iterator[str]:
    """Yield each breach of the dataset's standard, worded to follow "the dataset has"."""
    needs, codes = (_ADAM_NEEDS, _ADAM_CODES) if outline.is_adam else (_SDTM_NEEDS, _SDTM_CODES)
    values = {column.name: column.cells.to_pylist() for column in table.columns}
    for name in table.names:
        yield from _name_faults(name, values[name], outline)
        for pattern, partners in needs.items():
            if found := re.fullmatch(pattern, name):
                for choices in (found.expand(each).split("|") for each in partners):
                    if not any(choice in table for choice in choices):
                        yield f"{name} without {' or '.join(choices)}"
        for pattern, text in codes.items():
            if found := re.fullmatch(pattern, name):
                yield from _code_faults(name, found.expand(text), values)


def _name_faults(name: str, cells: list[Cell], outline: Outline) -> Iterator[str]:
    if not _SHORT_NAME.fullmatch(name):
        yield f"the variable {name}, but a name is up to 8 capitals, digits and underscores"
    if len(outline.labels.get(name, "")) > _MAX_LABEL:
        yield f"a label of more than {_MAX_LABEL} characters on {name}"
    for cell in sorted(set(filter(None, cells))):
        if _HOLDS_NAMES.fullmatch(name) and not _SHORT_NAME.fullmatch(cell):
            yield f"the {name} {cell}, but a code is up to 8 capitals, digits and underscores"
        if name.endswith("FL") and cell not in ("Y", "N"):
            yield f"{cell} in the flag {name}, which takes Y, N or nothing"


def _code_faults(code: str, text: str, values: Mapping[str, list[Cell]]) -> Iterator[str]:
    if text not in values:
        yield f"{code} without {text}"
        return
    # ADaM lets the codes of a visit, a category and the like differ between parameters.
    whole = [None] * len(values[code])
    parameters = whole if text == "PARAM" else values.get("PARAMCD", whole)
    for one, other in ((code, text), (text, code)):
        partners = defaultdict[tuple[Cell, Cell], set[Cell]](set)
        for parameter, value, partner in zip(parameters, values[one], values[other], strict=True):
            partners[parameter, value].add(partner)
        if several := [value for (_, value), found in partners.items() if value and len(found) > 1]:
            yield f"more than one {other} for the {one} {several[0]}"
