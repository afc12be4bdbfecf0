"""Writes Dataset-JSON 1.1, as one object or as one line per row (JSON-7 to 13)."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.values import NUMBERS, Value
from yamaa_adapters.duckdb.submission.package import Item, Package
from yamaa_adapters.duckdb.submission.saved import Saved

_DATA_TYPES = ("integer", "float", "date", "datetime", "time", "URI")
_ESCAPED = ["\\", '"', *map(chr, range(0x20))]


def write_json(package: Package, saved: Saved, to: Path) -> None:
    members = [f"{_json(name)}: {_json(value)}" for name, value in _header(package, saved).items()]
    columns = [_json(_column(column)) for column in saved.member.columns]
    with to.open("w", encoding="utf-8", newline="") as file:
        if package.section.transport == "dataset_ndjson":
            file.write(f'{{{", ".join(members)}, "columns": [{", ".join(columns)}]}}\n')
            file.writelines(_rows(saved, "", "\n", "\n"))
        else:
            file.write("{\n" + "".join(f"  {member},\n" for member in members))
            file.write('  "columns": [\n    ' + ",\n    ".join(columns) + '\n  ],\n  "rows": [\n')
            file.writelines(_rows(saved, "    ", ",\n", "\n  ]\n}\n"))


def _header(package: Package, saved: Saved) -> dict[str, object]:
    name = saved.member.name
    return _present(
        {
            "datasetJSONCreationDateTime": package.created,
            "datasetJSONVersion": "1.1.0",
            "fileOID": f"{package.file_oid}.{name}",
            "originator": package.section.originator,
            "sourceSystem": {"name": package.writer, "version": package.writer_version},
            "studyOID": package.study_oid,
            "metaDataVersionOID": package.metadata_version_oid,
            "metaDataRef": package.document.name,
            "itemGroupOID": f"IG.{name}",
            "records": saved.rows,
            "name": name,
            "label": saved.member.metadata.label,
        }
    )


def _column(column: Item) -> dict[str, object]:
    data_type = column.column.type if column.is_sas_date else column.data_type
    return _present(
        {
            "itemOID": column.oid,
            "name": column.name,
            "label": column.label,
            "dataType": data_type if data_type in _DATA_TYPES else "string",
            "targetDataType": "integer" if column.is_sas_date else None,
            "length": column.length,
            "displayFormat": column.display_format,
            "keySequence": column.key_sequence,
        }
    )


def _rows(saved: Saved, indent: str, separator: str, ending: str) -> Iterator[str]:
    cells = ", ".join(f"coalesce({_cell(value)}, 'null')" for value in saved.values.values())
    lead = ""
    for [rows] in saved.batches([f"concat('{indent}[', concat_ws(', ', {cells}), ']')"]):
        yield lead + separator.join(rows.to_pylist())
        lead = separator
    yield ending


def _cell(value: Value) -> str:
    if value.parts.keys() <= set(NUMBERS):
        return value.text
    text = escaped = value.text
    if "str" in value.parts:
        for character in _ESCAPED:
            escape = sql.literal(_json(character)[1:-1])
            escaped = f"replace({escaped}, chr({ord(character)}), {escape})"
        text = sql.case([(rf"""regexp_matches({text}, '[\x00-\x1f"\\]')""", escaped)], text)
    return f"""'"' || {text} || '"'"""


def _present(members: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in members.items() if value is not None}


def _json(value: object) -> str:
    """Return the value on one line. Python's separators and escapes are those of JSON-13."""
    return json.dumps(value, ensure_ascii=False)
