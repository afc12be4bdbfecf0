"""Writes SAS transport version 5 (XPT-2 to 10)."""

import struct
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.submission.package import Item, Package
from yamaa_adapters.duckdb.submission.sas_limits import sas_format
from yamaa_adapters.duckdb.submission.saved import Saved

_SYSTEM = "duckdb"  # the field has eight bytes, too few for the engine's full name
_RECORD = 80
_MAX_BYTES = 5_000_000_000
_MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"
_NAMESTR = struct.Struct(">4h8s40s8s2h4x8s4xi52x")


def check_xpt(package: Package, saved: Saved) -> None:
    """Reject numbers that the file cannot hold, and a file that cannot be read back whole."""
    columns, place = saved.member.columns, saved.member.spec.output.path.place
    numeric = (column for column in columns if not column.is_character)
    saved.refuse("xpt_value_out_of_range", {c.name: _out_of_range(c, saved) for c in numeric})

    size = len(_headers(package, saved)) + _data_bytes(saved) + -_data_bytes(saved) % _RECORD
    if size > _MAX_BYTES:
        message = f"its transport file would have {size:,} bytes, and the limit is {_MAX_BYTES:,}"
        raise Rejected("xpt_file_too_large", place, message, "output")
    if all(column.is_character for column in columns):
        blank = sql.joined([value.is_missing for value in saved.values.values()], " AND ")
        if saved.aggregates([f"max(position) FILTER ({blank})"]) == (saved.rows,):
            message = "its last row has no value, so a reader would take it for padding"
            raise Rejected("xpt_last_row_blank", place, message, "output")


def _out_of_range(column: Item, saved: Saved) -> dict[str, str]:
    [value] = saved.values[column.name].parts.values()
    if column.column.type == "time":
        return {}
    if column.is_sas_date:
        return {"is before 1582, where SAS dates begin": f"year({value}) < 1582"}
    if column.column.type == "int":
        return {"is beyond 2^53": f"{value} NOT BETWEEN {-(2**53)} AND {2**53}"}
    largest, smallest = sql.literal(16.0**63), sql.literal(16.0**-65)
    return {
        "is too large for a transport file": f"abs({value}) >= {largest}",
        "is too small for a transport file": f"{value} <> 0 AND abs({value}) < {smallest}",
    }


def write_xpt(package: Package, saved: Saved, to: Path) -> None:
    from yamaa_adapters.duckdb.submission.observations import encode  # it imports NumPy

    columns = saved.member.columns
    with to.open("wb") as file:
        file.write(_headers(package, saved))
        for arrays in saved.batches([_cell(column, saved) for column in columns]):
            file.write(encode(arrays))
        file.write(b" " * (-_data_bytes(saved) % _RECORD))


def _headers(package: Package, saved: Saved) -> bytes:
    member, moment = saved.member, datetime.fromisoformat(package.created)
    created = f"{moment:%d}{_MONTHS.split()[moment.month - 1]}{moment:%y:%H:%M:%S}"
    writer = f"{'9.4':8}{_SYSTEM:8}{'':24}{created}"
    records = [
        _header("LIBRARY"),
        f"{'SAS':8}{'SAS':8}{'SASLIB':8}{writer}",
        created,
        _header("MEMBER", "000000000000000001600000000140"),
        _header("DSCRPTR"),
        f"{'SAS':8}{member.name:8}{'SASDATA':8}{writer}",
        f"{created}{'':16}{member.metadata.label}",
        _header("NAMESTR", f"{len(member.columns):010}"),
    ]
    namestrs = b"".join(_namestrs(member.columns))
    parts = [*(record.encode() for record in records), namestrs, _header("OBS").encode()]
    return b"".join(part + b" " * (-len(part) % _RECORD) for part in parts)


def _header(kind: str, counts: str = "") -> str:
    return f"HEADER RECORD*******{kind:8}HEADER RECORD!!!!!!!{counts:0<30}"


def _namestrs(columns: list[Item]) -> Iterator[bytes]:
    position = 0
    for number, column in enumerate(columns, start=1):
        format_ = sas_format(column)
        yield _NAMESTR.pack(
            2 if column.is_character else 1,
            0,
            _width(column),
            number,
            column.name.ljust(8).encode(),
            column.label.ljust(40).encode(),
            format_.name.ljust(8).encode(),
            format_.width,
            format_.decimals,
            b" " * 8,
            position,
        )
        position += _width(column)


def _width(column: Item) -> int:
    return column.longest or 8


def _data_bytes(saved: Saved) -> int:
    return saved.rows * sum(map(_width, saved.member.columns))


def _cell(column: Item, saved: Saved) -> str:
    """Return the SQL of a column's padded text, or of its number as a double (XPT-6)."""
    value = saved.values[column.name]
    if column.is_character:
        return f"rpad(coalesce({value.text}, ''), {_width(column)}, ' ')"
    if column.column.type == "time":
        return f"epoch({value.part('time')})"
    if column.is_sas_date:
        unit = "day" if column.column.type == "date" else "second"
        [moment] = value.parts.values()
        return f"date_diff('{unit}', TIMESTAMP '1960-01-01', {moment})::DOUBLE"
    return value.widened
