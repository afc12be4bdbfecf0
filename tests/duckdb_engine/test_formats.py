"""Tests the engine on files in formats other than CSV, as common tools write them."""

import json
from contextlib import closing
from datetime import date

import duckdb
import pandas
import pyarrow
import pyarrow.parquet
import pyreadstat
import pytest

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.run.database import Database

DM = {
    "USUBJID": ["01-101", "01-102"],
    "CITY": ["Zürich", None],
    "WEIGHT": [70.1, None],
    "BRTHDT": [date(1959, 12, 31), None],
}
TYPES = {"USUBJID": "str", "CITY": "str", "WEIGHT": "float", "BRTHDT": "date"}
SAS = {"encoding": "utf-8", "types": {"BRTHDT": "date"}}


def write_json(frame, path):
    data_types = ["string", "string", "double", "date"]
    document = {
        "datasetJSONCreationDateTime": "2026-01-15T09:30:00",
        "datasetJSONVersion": "1.1.0",
        "itemGroupOID": "IG.DM",
        "records": len(frame),
        "name": "DM",
        "label": "Demographics",
        "columns": [
            {"itemOID": name, "name": name, "label": name, "dataType": data_type}
            for name, data_type in zip(frame, data_types, strict=True)
        ],
        "rows": list(zip(*DM.values(), strict=True)),
    }
    path.write_text(json.dumps(document, default=str))


WRITERS = {
    "dm.parquet": (pandas.DataFrame.to_parquet, {}),
    "dm.xpt": (pyreadstat.write_xport, SAS),
    "dm.sas7bdat": (pyreadstat.write_sas7bdat, SAS),
    "dm.json": (write_json, {}),
}


def write_spec(folder, dataset, types=TYPES):
    spec = {
        "yamaa": "1.0",
        "type": "spec",
        "domain": "ADSL",
        "keys": [next(iter(types))],
        "input": {"DM": dataset},
        "output": {"path": "adsl.parquet", "columns": list(types)},
        "columns": [{"name": n, "type": t, "derivation": f"DM.{n}"} for n, t in types.items()],
    }
    (folder / "spec.yaml").write_text(json.dumps(spec))
    return folder / "spec.yaml"


def study(folder, name):
    write, options = WRITERS[name]
    write(pandas.DataFrame(DM), folder / name)
    return write_spec(folder, {"path": name, **options} if options else name)


def run(spec, version="0.6.2"):
    with closing(Database()) as database:
        [output] = engine.run(spec, Release(version), database)
    return pyarrow.parquet.read_table(output).to_pydict()


@pytest.mark.parametrize("name", WRITERS)
def test_each_format_gives_the_same_dataset_in_a_folder_with_an_awkward_name(tmp_path, name):
    folder = tmp_path / "CITY=o'brien [é] *"
    folder.mkdir()
    assert run(study(folder, name)) == DM


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_that_was_cut_is_named_and_nothing_is_written(tmp_path, name):
    spec = study(tmp_path, name)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-9])
    with pytest.raises(Rejected, match=name) as refusal:
        run(spec)
    assert refusal.value.phase == "ingest"
    assert not (tmp_path / "adsl.parquet").exists()


def test_parquet_keeps_its_order_and_names_that_differ_in_case_past_one_row_group(tmp_path):
    rows = 140_000
    table = pyarrow.table({"SEQ": range(rows, 0, -1), "seq": range(rows)})
    pyarrow.parquet.write_table(table, tmp_path / "lb.parquet", row_group_size=5000)
    spec = write_spec(tmp_path, "lb.parquet", {"SEQ": "int", "seq": "int"})
    assert run(spec) == table.to_pydict()


@pytest.mark.parametrize("rows", [1, 4])
def test_nul_padding_of_a_transport_file_does_not_become_rows_of_zeros(tmp_path, rows):
    path = tmp_path / "dm.xpt"
    frame = pandas.DataFrame({"ID": range(1, rows + 1), "AGE": 5.0})
    pyreadstat.write_xport(frame, path, file_format_version=5)
    content = path.read_bytes()
    path.write_bytes(content.rstrip(b" ").ljust(len(content), b"\0"))
    spec = write_spec(tmp_path, {"path": path.name, "encoding": "ascii"}, {"ID": "int"})
    with pytest.raises(Rejected, match="ends in NUL bytes"):
        run(spec)


@pytest.mark.parametrize(("version", "codec"), [("0.7.0", "UNCOMPRESSED"), ("0.8.0", "ZSTD")])
def test_parquet_is_compressed_from_0_8(tmp_path, version, codec):
    assert run(study(tmp_path, "dm.parquet"), version) == DM
    metadata = pyarrow.parquet.read_metadata(tmp_path / "adsl.parquet")
    assert metadata.row_group(0).column(0).compression == codec


def test_a_fixed_width_fault_counts_skipped_lines_and_names_the_field(tmp_path):
    fields = [{"name": "USUBJID", "columns": "1-6"}, {"name": "AGE", "columns": "8-9"}]
    dataset = {"path": "dm.csv", "fixed_width": fields, "skip": 1, "types": {"AGE": "int"}}
    spec = write_spec(tmp_path, dataset, {"USUBJID": "str", "AGE": "int"})
    for line, said in [("01-102 ", "record 3 has 7 .* for AGE"), ("01-102 NA", "record='3'")]:
        (tmp_path / "dm.csv").write_text(f"Ages\n01-101 63\n{line}\n")
        with pytest.raises(Rejected, match=said):
            run(spec, "0.9.0")


def test_printed_sql_reads_and_writes_parquet_on_plain_duckdb(tmp_path):
    with duckdb.connect() as plain:
        plain.execute(engine.show_sql(study(tmp_path, "dm.parquet"), Release()))
    assert pyarrow.parquet.read_table(tmp_path / "adsl.parquet").to_pydict() == DM


def test_printed_sql_starts_by_naming_a_file_that_duckdb_cannot_read(tmp_path):
    first = engine.show_sql(study(tmp_path, "dm.xpt"), Release()).splitlines()[0]
    assert first == "-- The engine registers \"DM_decoded\", the records of 'dm.xpt'."
