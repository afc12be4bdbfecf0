import pytest

from tools.findings import PAGE, updated_page
from yamaa_conformance.errors import CannotRun

LIST = """
adapter: python
version: 0.6.2
failures:
  - {case: CASE, fails_with: error, reason: It fails., finding: slip}
findings:
  slip: {severity: data loss, summary: A | is lost.}
"""


def index_of(folder, text):
    (folder / "python.yaml").write_text(text)
    return updated_page(folder)


def test_the_page_is_up_to_date():
    is_current = PAGE.read_text("utf-8") == updated_page()
    assert is_current, "docs/release-notes/findings.md is stale. Run: python -m tools.findings"


@pytest.mark.parametrize(
    ("case", "releases"),
    [
        ("parquet/rejects-extension-type", "0.6.2 to 0.9.0"),
        ("lookup/order-over-ints-and-floats-is-by-value", "0.6.2; fixed in 0.7.0"),
        ("rows/column-reads-a-field-that-the-driver-derives", "0.6.2 to 0.8.0; no case from 0.9.0"),
    ],
)
def test_a_finding_lasts_until_its_case_is_fixed_or_stops_holding(tmp_path, case, releases):
    section = index_of(tmp_path, LIST.replace("CASE", case)).partition("## Data loss")[2]
    assert rf"`slip` | {releases} | A \| is lost. | [{case}](../../cases/{case}) |" in section


def test_neither_a_failure_without_a_finding_nor_the_reverse_is_left_out(tmp_path):
    text = LIST.replace("CASE", "parquet/rejects-extension-type").replace(", finding: slip", "")
    classified, _, rest = index_of(tmp_path, text).partition("## Not yet classified")
    assert "`slip` | withdrawn |" in classified
    assert "| It fails. | [parquet/rejects-extension-type]" in rest


def test_a_finding_that_is_not_described_is_refused(tmp_path):
    with pytest.raises(CannotRun, match="slop is not described"):
        index_of(tmp_path, LIST.replace("finding: slip", "finding: slop"))
