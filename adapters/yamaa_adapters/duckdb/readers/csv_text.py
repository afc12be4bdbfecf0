"""Encoding checks and errors that delimited and fixed-width CSV files share (CSV-10, CSV-16)."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager

from yamaa_adapters.duckdb.readers.stored import Input


class Fault(Exception):
    def __init__(self, condition: str, record: int, message: str) -> None:
        self.condition, self.message = condition, f"record {record} {message}"


@contextmanager
def reading(source: Input) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise source.fault(fault.condition, fault.message) from None


def require_utf_8(block: bytes, before: int) -> None:
    try:
        if not block.isascii():
            block.decode()
    except UnicodeDecodeError as error:
        record = before + block.count(b"\n", 0, error.start) + 1
        raise Fault("invalid_text", record, "is not UTF-8; save the file as UTF-8") from None


def without_bom(block: bytes, declared: bool) -> bytes:
    rest = block.removeprefix(codecs.BOM_UTF8) if declared else block
    if rest.startswith(codecs.BOM_UTF8):
        advice = "starts with a byte-order mark; remove it, or declare `byte_order_mark: true`"
        raise Fault("source_byte_order_mark", 1, advice)
    if declared and len(rest) == len(block):
        raise Fault("source_byte_order_mark", 1, "lacks the declared byte-order mark")
    return rest


def stray_carriage_return(record: int) -> Fault:
    return Fault("source_carriage_return", record, "has a carriage return that ends no line")
