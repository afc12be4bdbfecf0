"""Writes SAS datasets with ReadStat, through pyreadstat. SAS itself wrote none of them."""

import io
import re
import struct
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import pandas
import pyreadstat

from tools.binaries.recipe import Tabular
from yamaa_conformance.support.documents import Document

_CREATED = (datetime(2026, 1, 15, 9, 30) - datetime(1960, 1, 1)).total_seconds()
_SPECIAL_MISSING = re.compile(r"\.[A-Z_]")
_COMPRESSION = re.compile(rb"SASYZCR.")


class SasVariable(Document):
    name: str
    type: Literal["char", "num"]
    label: str = ""
    format: str = ""


class SasDataset(Tabular):
    kind: Literal["sas7bdat"]
    name: str
    columns: tuple[SasVariable, ...]
    compression: Literal["none", "char", "binary"] = "none"
    bits: Literal["32", "64"] = "32"

    def write(self) -> bytes:
        frame, tags = pandas.DataFrame(), {}
        for column, cells in zip(
            self.columns, self.cells_by_column(len(self.columns)), strict=True
        ):
            if column.type == "char":
                frame[column.name] = pandas.Series([cell or "" for cell in cells], dtype="string")
                continue
            frame[column.name] = numbers = list(map(_number, cells))
            if letters := [number for number in numbers if isinstance(number, str)]:
                tags[column.name] = letters
        with TemporaryDirectory() as scratch:
            path = Path(scratch, "dataset.sas7bdat")
            pyreadstat.write_sas7bdat(
                frame,
                path,
                table_name=self.name,
                column_labels=[column.label or None for column in self.columns],
                variable_format={each.name: each.format for each in self.columns if each.format},
                missing_user_values=tags,
                row_compress=self.compression == "char",
                compress=self.compression == "binary",
                is_64bit=self.bits == "64",
            )
            return self._with_fixed_times(path.read_bytes())

    def _with_fixed_times(self, content: bytes) -> bytes:
        """Set the header's three time stamps, and clear the 16 bytes derived from the clock."""
        created, stamp, written = (168, 296, 336) if self.bits == "64" else (164, 288, 328)
        fixed = bytearray(content)
        struct.pack_into("<2d", fixed, created, _CREATED, _CREATED)
        struct.pack_into("16x", fixed, stamp)
        struct.pack_into("<d", fixed, written, _CREATED)
        return bytes(fixed)

    def comparable(self, content: bytes) -> object:
        try:
            columns, about = pyreadstat.read_sas7bdat(
                io.BytesIO(content),
                output_format="dict",
                user_missing=True,
                disable_datetime_conversion=True,
            )
        except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError):
            return "unreadable"
        return (
            repr({name: list(values) for name, values in columns.items()}),
            about.column_labels,
            about.original_variable_types,
            about.file_encoding,
            _COMPRESSION.findall(content),
        )


def _number(cell: str | None) -> float | str:
    """Return the number, or the letter of a special missing value, as pyreadstat takes it."""
    if cell and _SPECIAL_MISSING.fullmatch(cell):
        return cell[1]
    return float(cell or "nan")
