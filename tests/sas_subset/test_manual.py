"""The lists in docs/running/sas.md match the code's tables exactly."""

import re
from pathlib import Path

import pytest

from yamaa_adapters.sas.subset import functions
from yamaa_adapters.sas.subset.formats.table import FORMATS, INFORMATS
from yamaa_adapters.sas.subset.global_statements import HARMLESS_OPTIONS, HARMLESS_SWITCHES

PAGE = Path(__file__).parents[2] / "docs" / "running" / "sas.md"
LISTS = {
    "Functions": functions.names(),
    "Formats": [f"{name}w." for name in FORMATS],
    "Informats": [f"{name}w." for name in INFORMATS],
    "Options that are accepted and change nothing": HARMLESS_OPTIONS + HARMLESS_SWITCHES,
}


@pytest.mark.parametrize("heading", LISTS)
def test_the_page_lists_the_table(heading):
    section = PAGE.read_text("utf-8").split(f"\n### {heading}\n")[1].split("\n#")[0]
    assert sorted(re.findall("`(.+?)`", section.lower())) == sorted(LISTS[heading])
