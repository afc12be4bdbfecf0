"""Each kind of damage to each format fails and is placed; only Parquet's layout is free."""

import io
import json
import re
import shutil
from dataclasses import replace
from datetime import date, datetime, time

import duckdb
import pandas
import pyarrow
import pyarrow.parquet
import pyreadstat
import pytest

from conftest import ROOT
from yamaa_conformance.datasets import options as limits
from yamaa_conformance.judge import policy
from yamaa_conformance.judge.files import compare_files, digest_of_meaning
from yamaa_conformance.judge.policy import Margin
from yamaa_conformance.report.summary import describe

ENGINE = replace(policy.ENGINE, keys=("USUBJID",))


def judged(name, expected, actual):
    """The differences in words. A record's digests must tell the same story as the judge."""
    assert expected != actual
    found = compare_files(name, expected, actual, ENGINE)
    means_the_same = all(each.kind == "bytes" for each in found)
    assert (digest_of_meaning(name, expected) == digest_of_meaning(name, actual)) == means_the_same
    return [describe(each).removeprefix(f"{name} ") for each in found]


def edited(text, old, new):
    assert old in text
    return text.replace(old, new).encode()


COLUMNS = {
    "USUBJID": ["001", "002", "003"],
    "AGE": [63, 2**53 + 1, None],
    "CHG": [0.1, 0.0, None],
    "ARM": ["Drug A", "", None],
    "TRTSDT": [date(2026, 1, 31), None, None],
    "TRTSDTM": [datetime(2026, 1, 31, 8, 30), None, None],
}
TIMES = [time(8, 30), time(0), None]


def parquet(table=None, options=None, **changed):
    file = io.BytesIO()
    table = pyarrow.table(COLUMNS | changed) if table is None else table
    pyarrow.parquet.write_table(table, file, **options or {})
    return file.getvalue()


def with_field(name, change):
    table = pyarrow.table(COLUMNS)
    at = table.schema.get_field_index(name)
    field = change(table.schema.field(at))
    return parquet(table.set_column(at, field, table[name].cast(field.type, safe=False)))


def stored_as(name, stored):
    return with_field(name, lambda field: field.with_type(stored))


@pytest.mark.parametrize(
    ("actual", "words"),
    [
        (parquet(AGE=[63, 2**53, None]), "USUBJID=002 AGE (value)"),
        (parquet(CHG=[0.10000000000000002, 0.0, None]), "USUBJID=001 CHG (last-digit)"),
        (parquet(CHG=[0.1, -0.0, None]), "USUBJID=002 CHG"),
        (parquet(CHG=[0.1, 0.0, float("nan")]), "USUBJID=003 CHG (type)"),
        (parquet(ARM=["Drug A", None, None]), "USUBJID=002 ARM (missing-vs-empty)"),
        (stored_as("AGE", pyarrow.uint64()), "AGE (column-type): expected int as INT64, got"),
        (stored_as("CHG", pyarrow.float32()), "CHG (column-type)"),
        (stored_as("ARM", pyarrow.binary()), "ARM (column-type)"),
        (stored_as("TRTSDT", pyarrow.string()), "TRTSDT (column-type)"),
        (stored_as("TRTSDTM", pyarrow.timestamp("ms")), "TRTSDTM (column-type)"),
        (stored_as("TRTSDTM", pyarrow.timestamp("us", "UTC")), "TRTSDTM (column-type): expected"),
        (with_field("USUBJID", lambda f: f.with_nullable(False)), "USUBJID (column-type)"),
        (with_field("AGE", lambda f: f.with_metadata({"label": "Age"})), "AGE (column-label)"),
        (parquet(pyarrow.table(COLUMNS).take([1, 0, 2])), "USUBJID=001 (row-order)"),
        (parquet(pyarrow.table(COLUMNS).slice(0, 2)), "USUBJID=003 (missing-row)"),
        (parquet(pyarrow.table(COLUMNS).drop_columns("ARM")), "ARM (missing-column)"),
        (parquet(pyarrow.table(COLUMNS).select([1, 0, 2, 3, 4, 5])), "(column-order)"),
        (parquet()[:-20], "(unreadable): the file is cut short"),
        (b"USUBJID\n001\n", "(unreadable)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_to_parquet_is_placed(actual, words):
    assert judged("adsl.parquet", parquet(), actual)[0].startswith(words)


@pytest.mark.parametrize(
    "actual",
    [
        parquet(options={"compression": "none", "store_schema": False}),
        parquet(options={"row_group_size": 1, "use_dictionary": False}),
        stored_as("ARM", pyarrow.large_string()),
        parquet(ARM=pyarrow.array(COLUMNS["ARM"]).dictionary_encode()),
    ],
    ids=["uncompressed", "row groups", "large strings", "dictionary"],
)
def test_the_layout_of_parquet_does_not_count(actual):
    assert judged("adsl.parquet", parquet(), actual) == []


@pytest.mark.parametrize(
    ("values", "options", "words"),
    [
        ([time(8, 30, 1), time(0), None], None, "USUBJID=001 ATM (value)"),
        ([time(8, 30, 0, 1), time(0), None], None, "USUBJID=001 ATM (value)"),
        ([time(8, 30), None, None], None, "USUBJID=002 ATM (value)"),
        (["08:30:00", "00:00:00", None], None, "ATM (column-type): expected time as INT64 Time("),
        ([30_600_000_000, 0, None], None, "ATM (column-type)"),
        (pyarrow.array(TIMES, pyarrow.time64("ns")), None, "ATM (column-type)"),
        (TIMES, {"write_time_adjusted_to_utc": True}, "ATM (column-type)"),
    ],
)
def test_a_time_in_parquet_has_one_value_and_one_storage(values, options, words):
    actual = parquet(options=options, ATM=values)
    assert judged("adsl.parquet", parquet(ATM=TIMES), actual)[0].startswith(words)


def test_another_writer_of_parquet_passes(tmp_path):
    duckdb.from_arrow(pyarrow.table(COLUMNS)).write_parquet(str(tmp_path / "adsl.parquet"))
    assert judged("adsl.parquet", parquet(), (tmp_path / "adsl.parquet").read_bytes()) == []


def test_a_tolerance_holds_in_parquet():
    terms = replace(ENGINE, margins={"CHG": Margin(absolute=1)})
    near, far = (parquet(CHG=[value, 0.0, None]) for value in (0.9, 1.2))
    assert compare_files("adsl.parquet", parquet(), near, terms) == []
    assert compare_files("adsl.parquet", parquet(), far, terms)[0].column == "CHG"


def test_a_small_file_that_unpacks_beyond_the_limit_is_not_unpacked():
    huge = parquet(pyarrow.table({"A": pyarrow.nulls(limits.MAX_CELLS + 1)}))
    assert "unpacks to more than the limit" in judged("adsl.parquet", parquet(), huge)[0]


@pytest.fixture
def xpt(tmp_path):
    def write(columns=None, created=b"15JAN26:09:30:00", **changed):
        standard = {"USUBJID": ["001", "002"], "AGE": [63.0, None], "TRTSDT": [24137.0, 24138.0]}
        options = {
            "table_name": "ADSL",
            "file_label": "Subject-Level Analysis",
            "column_labels": {"AGE": "Age"},
            "variable_format": {"TRTSDT": "DATE9.", "AGE": "8.1"},
            "file_format_version": 5,
        }
        path = tmp_path / "adsl.xpt"
        frame = pandas.DataFrame(standard | (columns or {}))
        pyreadstat.write_xport(frame, path, **options | changed)
        return re.sub(rb"\d\d[A-Z]{3}\d\d(:\d\d){3}", created, path.read_bytes())

    return write


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"columns": {"AGE": [63.00000000000001, None]}}, "USUBJID=001 AGE (last-digit)"),
        ({"columns": {"AGE": [63.0, 0.0]}}, "USUBJID=002 AGE (value): expected missing, got '0'"),
        ({"columns": {"TRTSDT": [24137.5, 24138.0]}}, "USUBJID=001 TRTSDT (type)"),
        ({"columns": {"AGE": ["63", ""]}}, "AGE (column-type): expected numeric, got character"),
        ({"columns": {"USUBJID": ["001  ", "002"]}}, "USUBJID (column-length): expected 3, got 5"),
        ({"columns": {"USUBJID": ["002", "001"]}}, "USUBJID=001 (row-order)"),
        ({"column_labels": {}}, "AGE (column-label): expected 'Age', got ''"),
        ({"variable_format": {"TRTSDT": "DATE9.", "AGE": "8.2"}}, "AGE (column-format)"),
        ({"variable_format": {"TRTSDT": "DATE7.", "AGE": "8.1"}}, "TRTSDT (column-format)"),
        ({"table_name": "DM"}, "field=dataset name (header): expected 'ADSL', got 'DM'"),
        ({"file_label": "Subjects"}, "field=dataset label (header)"),
        ({"created": b"15JAN26:09:30:01"}, "field=library created (header)"),
        ({"file_format_version": 8}, "field=library kind (header)"),
    ],
)
def test_damage_to_xpt_is_placed(xpt, change, words):
    assert judged("adsl.xpt", xpt(), xpt(**change))[0].startswith(words)


def test_a_special_missing_value_is_not_the_ordinary_one(xpt):
    special = xpt().replace(b"002." + bytes(7), b"002A" + bytes(7))
    assert judged("adsl.xpt", xpt(), special) == [
        "USUBJID=002 AGE (type): expected missing, got '.A'"
    ]


def test_an_xpt_variable_lies_where_its_header_says(xpt):
    written, offset = xpt(), 640 + 140 + 84
    [found] = judged("adsl.xpt", written, written[:offset] + bytes(4) + written[offset + 4 :])
    assert found.startswith("field=misplaced variables (header)")


def test_a_cut_xpt_is_unreadable(xpt):
    assert judged("adsl.xpt", xpt(), xpt()[:-50])[0].startswith("(unreadable)")


def test_the_system_that_wrote_an_xpt_does_not_count(xpt):
    written = xpt()
    for at in (104, 424):
        assert judged("adsl.xpt", written, put(written, at, b"9.4     yamaa   ")) == []


def put(content, at, new):
    return content[:at] + new + content[at + len(new) :]


def test_every_other_byte_of_an_xpt_counts():
    case = ROOT / "cases/transport/xpt-holds-adam-dates-and-numbers-exactly"
    written = (case / "expected/adsl.xpt").read_bytes()
    for at in {*range(780), *range(len(written) - 160, len(written))}:
        damaged = put(written, at, bytes([written[at] ^ 0x80]))
        assert compare_files("adsl.xpt", written, damaged, ENGINE), at


def test_the_byte_at_which_an_xpt_departs_is_named(xpt):
    assert judged("adsl.xpt", xpt(), put(xpt(), 640 + 88, b"\1")) == [
        "byte=729 (bytes): expected '00 00 00 00 00 00 00 00', got '01 00 00 00 00 00 00 00', "
        "XPT-2 fixes every byte of this file"
    ]


DEFINE = """\
<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/xsl" href="define2-1.xsl"?>
<ODM xmlns="http://www.cdisc.org/ns/odm/v1.3" xmlns:def="http://www.cdisc.org/ns/def/v2.1" \
CreationDateTime="2026-01-15T09:30:00" def:Context="Other">
  <ItemDef OID="IT.AGE" Length="8"/>
  <ItemDef OID="IT.SEX" Length="1">
    <TranslatedText>Sex &amp; gender</TranslatedText>
  </ItemDef>
  <ItemDef OID="IT.ARM" Length="6"/>
</ODM>
"""
AGE, ARM = '<ItemDef OID="IT.AGE" Length="8"/>', '<ItemDef OID="IT.ARM" Length="6"/>'
SEX = 'path=/ODM/ItemDef[@OID="IT.SEX"]'
STYLESHEET = "path=/processing-instruction(xml-stylesheet)"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('Length="1"', 'Length="01"', [f'{SEX}/@Length (value): expected "1", got "01"']),
        (' Length="1"', "", [f"{SEX}/@Length (missing-node)"]),
        ("09:30:00", "09:30:01", ["path=/ODM/@CreationDateTime (value)"]),
        ("gender<", "gender <", [f"{SEX}/TranslatedText/text() (value)"]),
        ("</ItemDef>", "stray</ItemDef>", [f"{SEX}/text() (extra-node)"]),
        (AGE, "", ['path=/ODM/ItemDef[@OID="IT.AGE"] (missing-node)']),
        (ARM, ARM * 2, ['path=/ODM/ItemDef[@OID="IT.ARM"] (extra-node)']),
        ('"IT.SEX"', '"IT.GENDER"', [f"{SEX}/@OID (value)"]),
        ("define2-1.xsl", "define.xsl", [f"{STYLESHEET}/@href (value)"]),
        (DEFINE.splitlines()[1], "", [f"{STYLESHEET} (missing-node)"]),
        ("def:Context", "Context", ["path=/ODM/@def:Context (missing", "path=/ODM/@Context (ex"]),
        ("def/v2.1", "def/v2.0", ["path=/ODM/@def:Context (missing", "path=/ODM/@{http"]),
        (' xmlns="http://www.cdisc.org/ns/odm/v1.3"', "", ["path=/ODM (missing", "path=/{}ODM"]),
        ("</ODM>", "", ["(unreadable): it is not well-formed XML (no element found: line"]),
        ("UTF-8", "no-such", ["(unreadable)"]),
        ("<ODM ", '<!DOCTYPE ODM [<!ENTITY a "b">]><ODM ', ["(unreadable): it has a DOCTYPE"]),
        (ARM, "<a>" * 100 + "</a>" * 100, ["(unreadable): it is nested deeper"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_damage_to_xml_is_placed(old, new, words):
    found = judged("define.xml", DEFINE.encode(), edited(DEFINE, old, new))
    assert [line[: len(start)] for line, start in zip(found, words, strict=True)] == words


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("define.xml", '<ODM SourceSystem="yamaa" SourceSystemVersion="7"/>'),
        ("dm.json", '{"sourceSystem": {"name": "yamaa", "version": "7"}}'),
    ],
)
def test_a_writer_may_give_its_own_name_but_not_another_version(name, text):
    assert judged(name, text.encode(), edited(text, "yamaa", "acme")) == []
    assert judged(name, text.encode(), edited(text, "yamaa", ""))
    assert judged(name, text.encode(), edited(text, "7", "8"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ('<ItemGroupDef OID="A" def:Class="B"/>', '<ItemGroupDef def:Class="B" OID="A"/>'),
        (
            '<MetaDataVersion def:StandardVersion="1" Name="A" def:StandardName="B"/>',
            '<MetaDataVersion Name="A" def:StandardName="B" def:StandardVersion="1"/>',
        ),
        ('<CodeListItem Rank="1" OrderNumber="2"/>', '<CodeListItem OrderNumber="2" Rank="1"/>'),
        ("<CheckValue/>", "<CheckValue></CheckValue>"),
    ],
)
def test_a_layout_that_no_card_fixes_does_not_count(one, other):
    def document(element):
        return f'<ODM xmlns:def="urn:def">{element}</ODM>'.encode()

    assert judged("define.xml", document(one), document(other)) == []


def test_an_attribute_without_a_fixed_place_keeps_its_value_and_moves_no_other():
    item = '<ODM><CodeListItem Rank="1" OrderNumber="2"/><ItemRef OID="A" OrderNumber="3"/></ODM>'
    assert judged("define.xml", item.encode(), edited(item, '"2"', '"4"'))
    moved = edited(item, 'OID="A" OrderNumber="3"', 'OrderNumber="3" OID="A"')
    assert judged("define.xml", item.encode(), moved)


def test_the_order_of_elements_counts():
    moved = DEFINE.replace(AGE, "").replace(ARM, ARM + AGE)
    assert judged("define.xml", DEFINE.encode(), moved.encode()) == [
        'path=/ODM/ItemDef[@OID="IT.AGE"] (node-order): expected place 1, got place 3'
    ]


@pytest.mark.parametrize(
    "respelt",
    [
        edited(DEFINE, 'OID="IT.AGE" Length="8"', "Length='8'  OID='IT.AGE'"),
        edited(DEFINE.replace("def:", "d:"), "xmlns:def", "xmlns:d"),
        edited(DEFINE, "\n  ", "\r\n\t"),
        edited(DEFINE, "\n", ""),
        edited(DEFINE, "/>", "></ItemDef>"),
        edited(DEFINE, "Sex &amp; ", "<![CDATA[Sex &]]><!-- and -->&#32;"),
        edited(
            DEFINE, 'type="text/xsl" href="define2-1.xsl"', "href='define2-1.xsl' type='text/xsl'"
        ),
        DEFINE.encode("utf-8-sig"),
    ],
    ids=["attributes", "prefix", "tabs", "one line", "end tags", "escapes", "stylesheet", "BOM"],
)
def test_another_spelling_of_xml_differs_in_bytes_alone(respelt):
    [found] = judged("define.xml", DEFINE.encode(), respelt)
    assert re.fullmatch(r"line=\d \(bytes\).*DEFINE-23 fixes every byte of this file", found)


DM = """\
{
  "datasetJSONCreationDateTime": "2026-01-15T09:30:00",
  "columns": [{"name": "USUBJID", "label": "Subject"}, {"name": "N"}, {"name": "M"}],
  "rows": [["001", 1, 0.1], ["002", 9007199254740993, null], ["é", 0, 5]]
}
"""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (" 1,", " true,", "path=$.rows[0][1] (type): expected 1, got true"),
        (" 1,", ' "1",', 'path=$.rows[0][1] (type): expected 1, got "1"'),
        ("993", "992", "path=$.rows[1][1] (value)"),
        ("0.1]", "0.10000000000000000000000000000000001]", "path=$.rows[0][2] (value)"),
        (" 0,", " -0,", "path=$.rows[2][1] (value)"),
        ("null", '""', 'path=$.rows[1][2] (type): expected null, got ""'),
        ("é", "\\ud800", 'path=$.rows[2][0] (value): expected "é", got "\\ud800"'),
        ('["001", 1, 0.1], ', "", "path=$.rows[0] (missing-node)"),
        (", 5]", ", 5, 5]", "path=$.rows[2][3] (extra-node)"),
        ("09:30:00", "09:30", "path=$.datasetJSONCreationDateTime (value)"),
        (', "label": "Subject"', "", "path=$.columns[0].label (missing-node)"),
        ('"N"}', '"N", "length": null}', "path=$.columns[1].length (extra-node)"),
        ('"N"}, {"name": "M"', '"M"}, {"name": "N"', "path=$.columns[1] (node-order)"),
        ('"N"}', '"N", "name": "N"}', '(unreadable): an object has 2 members named "name"'),
        ("null", "NaN", "(unreadable): NaN is not JSON"),
        ("null", "1e" + "9" * 30, "(unreadable): the exponent"),
        ("null", "[" * 100 + "]" * 100, "(unreadable): it is nested deeper"),
        ("null", "[" * 10**6, "(unreadable): it is nested deeper"),
        ("]]", "]", "(unreadable): line 5: not JSON at column 1"),
    ],
    ids=lambda value: value[:30] + str(len(value)),
)
def test_damage_to_json_is_placed(old, new, words):
    [found] = judged("dm.json", DM.encode(), edited(DM, old, new))
    assert found.startswith(words)


@pytest.mark.parametrize(
    "respelt",
    [
        json.dumps(json.loads(DM), sort_keys=True, indent=8).encode(),
        edited(DM, "1, 0.1", "1.0, 10E-2"),
        edited(DM, "\n", "\r\n"),
        DM.encode("utf-8-sig"),
    ],
    ids=["order, escapes and layout", "numbers", "CRLF", "BOM"],
)
def test_another_spelling_of_json_differs_in_bytes_alone(respelt):
    [found] = judged("dm.json", DM.encode(), respelt)
    assert re.fullmatch(r"line=\d \(bytes\).*JSON-13 fixes every byte of this file", found)


LINES = '{"name": "DM", "records": 2}\n["001", 1]\n["002", 2]\n'


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("\n", "\r\n", "line=1 (bytes)"),
        (", 2]", ", 3]", "path=$.rows[1][1] (value): expected 2, got 3"),
        ('1", 1]\n["002", 2', '2", 2]\n["001", 1', "path=$.rows[0] (node-order)"),
        ("1]\n", "1]", "(unreadable): line 2: not JSON"),
        ("2}", '2, "rows": []}', "(unreadable): line 1 is not an object without `rows`"),
    ],
)
def test_ndjson_is_judged_as_the_object_that_it_spells(old, new, words):
    found = judged("dm.ndjson", LINES.encode(), edited(LINES, old, new))
    assert [line[: len(words)] for line in found] == [words]


def test_a_document_beyond_the_limit_is_not_parsed():
    padded = DM.encode().ljust(limits.MAX_BYTES + 1)
    assert judged("dm.json", DM.encode(), padded) == [
        "(unreadable): it is larger than the limit of 128 MiB"
    ]


@pytest.mark.parametrize("file", ["define.xml", "dm.json"])
def test_a_source_system_that_the_project_declares_counts(workspace, file):
    case = workspace.path / "cases/named"
    shutil.copytree(ROOT / "cases/transport/section-names-its-study-oid-and-source-system", case)
    expected = case / "expected" / file
    expected.write_bytes(edited(expected.read_text(), "Metadata Tool", "Another Tool"))
    done = workspace.run("--adapter", "duckdb", "--release", "0.9.0")
    [result] = done.results
    assert [(each["file"], each["kind"]) for each in result["differences"]] == [(file, "bytes")]
