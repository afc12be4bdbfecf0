"""Properties of the files that hold a dataset."""

import io
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from typing import Any

import pyarrow
import pyarrow.parquet

from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.generation.inputs import FIELDS
from yamaa_conformance.curation.fuzz.properties.base import Property, is_core, unlayered
from yamaa_conformance.datasets.formats import is_csv, table_in
from yamaa_conformance.runner.answer import Answer

_PARQUET_TYPES: dict[str, tuple[pyarrow.DataType, Callable[[str], object]]] = {
    "str": (pyarrow.string(), str),
    "int": (pyarrow.int64(), int),
    "float": (pyarrow.float64(), float),
    "date": (pyarrow.date32(), date.fromisoformat),
    "datetime": (pyarrow.timestamp("us"), datetime.fromisoformat),
}


class ParquetInputs(Property):
    """The same records give the same result from Parquet as from CSV (INPUT-5, PARQUET-5 to 8)."""

    name = "parquet-inputs"

    def original(self, example: Example) -> Example | None:
        tables = {name: _with_seconds(table) for name, table in example.tables.items()}
        return replace(example, tables=tables) if is_core(example) else None

    def variant(self, original: Example, answer: Answer) -> Example:
        inputs, files = {}, {}
        for dataset, declared in original.spec["input"].items():
            fields = dict(declared) if isinstance(declared, dict) else {"path": declared}
            table = original.tables[fields["path"].removeprefix("input/")]
            fields["path"] = fields["path"].replace(".csv", ".parquet")
            files[fields["path"]] = self._as_parquet(table, fields.pop("types", {}))
            inputs[dataset] = _shortest(fields)
        return replace(original, spec=original.spec | {"input": inputs}, tables={}, files=files)

    def _as_parquet(self, table: InputTable, types: dict[str, str]) -> bytes:
        columns = {}
        for position, name in enumerate(table.header):
            stored_type, parse = _PARQUET_TYPES[types.get(name, "str")]
            cells = (row[position] for row in table.rows)
            values = [parse(cell) if cell else None for cell in cells]
            columns[name] = pyarrow.array(values, stored_type)
        file, group_size = io.BytesIO(), self.dice("row groups").pick(1, 3, 100)
        pyarrow.parquet.write_table(pyarrow.table(columns), file, row_group_size=group_size)
        return file.getvalue()


class ReadingBack(Property):
    """A spec that copies a written dataset writes the same one (CSV-5, INPUT-7, PARQUET-4)."""

    name = "reading-back"

    def original(self, example: Example) -> Example | None:
        output = example.spec["output"]
        if not is_core(example) or "decimals" in output:  # rounding loses digits (CSV-8)
            return None
        path = self.dice("format").pick("out.csv", "out.parquet")
        return replace(unlayered(example), spec=example.spec | {"output": output | {"path": path}})

    def variant(self, original: Example, answer: Answer) -> Example | None:
        spec = original.spec
        path, names = spec["output"]["path"], spec["output"]["columns"]
        if answer.rejection or path not in answer.files or _loses_empty_text(path, answer):
            return None
        types = {each["name"]: each["type"] for each in spec["columns"] if each["name"] in names}
        reading = {"types": types} if is_csv(path) else {"empty_string": "present"}
        copy = {
            **{field: spec[field] for field in ("yamaa", "type", "domain", "keys")},
            "input": {"SAVED": {"path": f"input/{path}", **reading}},
            "output": {"path": path, "columns": names},
            "columns": [
                {"name": name, "type": type_, "derivation": f"SAVED.{name}"}
                for name, type_ in types.items()
            ],
        }
        return Example(copy, {}, files={f"input/{path}": answer.files[path]})


def _with_seconds(table: InputTable) -> InputTable:
    """Write each datetime in full. At 0.9.0 shorter text has a precision that Parquet lacks."""

    def in_full(field: str, cell: str | None) -> str | None:
        is_datetime = FIELDS.get(field) == "datetime"
        return datetime.fromisoformat(cell).isoformat() if cell and is_datetime else cell

    return InputTable(table.header, [list(map(in_full, table.header, row)) for row in table.rows])


def _loses_empty_text(path: str, answer: Answer) -> bool:
    """Return whether a CSV file holds empty text, which is read as missing (INPUT-8)."""
    table = table_in(path, answer.files[path]) if is_csv(path) else None
    return table is not None and any("" in row for row in table.rows())


def _shortest(declaration: dict[str, Any]) -> Any:
    """Return a path alone as text, since its long form is refused (SCHEMA-15)."""
    return declaration["path"] if len(declaration) == 1 else declaration
