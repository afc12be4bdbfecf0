"""Tests what no case can show of lookups and relations: limits, and the printed SQL."""

import shutil
from contextlib import closing
from pathlib import Path

import duckdb
import pytest

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database

CASES = Path(__file__).parents[2] / "cases/lookup"
RELEASE = Release("0.9.0")


def spec_of(case, folder):
    return shutil.copytree(CASES / case, folder / "case") / "spec.yaml"


def run(spec):
    with closing(Database()) as database:
        engine.run(spec, RELEASE, database)


def test_counts_that_add_up_to_more_than_the_limit_are_unsupported(tmp_path):
    spec = spec_of("repeat-builds-a-record-for-each-number", tmp_path)
    records = "USUBJID,EXSEQ,NDOSES\n01-101,1,50000000\n01-101,2,1\n"
    (spec.parent / "input/ex.csv").write_text(records)
    with pytest.raises(Unsupported, match=r"DOSES\.repeat\.count: .* more than 50,000,000 records"):
        run(spec)
    assert not (spec.parent / "adex.csv").exists()


def test_a_repeated_pivot_name_is_unsupported_only_if_nothing_reads_it(tmp_path):
    spec = spec_of("rejects-pivot-of-a-repeated-name", tmp_path)
    spec.write_text(spec.read_text().replace("QUAL.AESIZE", "null"))
    with pytest.raises(Unsupported, match="a pivoted name that nothing reads"):
        run(spec)

    with (spec.parent / "input/suppae.csv").open("a") as file:
        file.write("01-101,AESEQ,1,AETRTEM,N\n")
    with pytest.raises(Rejected, match="several records of QUAL match"):
        run(spec)


@pytest.mark.parametrize(
    "case", ["repeat-counts-filters-and-then-derives", "pivot-reads-one-value-for-each-name"]
)
def test_the_printed_sql_writes_the_expected_file_on_plain_duckdb(tmp_path, case):
    spec = spec_of(case, tmp_path)
    duckdb.connect().execute(engine.show_sql(spec, RELEASE))
    [expected] = (spec.parent / "expected").iterdir()
    assert (spec.parent / expected.name).read_bytes() == expected.read_bytes()
