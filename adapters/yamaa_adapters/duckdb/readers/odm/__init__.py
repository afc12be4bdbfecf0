"""Reads an ODM 1.3 or 2.0 snapshot into the item table (ODM-1)."""

from yamaa_adapters.duckdb.readers.odm import markup
from yamaa_adapters.duckdb.readers.odm.markup import Refusal
from yamaa_adapters.duckdb.readers.odm.snapshot import Snapshot
from yamaa_adapters.duckdb.readers.stored import Input, Stored


def read(source: Input) -> Stored:
    snapshot = Snapshot()
    try:
        markup.parse(source.path, snapshot, allows_ascii=source.release.reads_ascii_xml)
        return snapshot.finish()
    except Refusal as refusal:
        raise source.fault(f"source_odm_{refusal.kind}", refusal.message) from None
