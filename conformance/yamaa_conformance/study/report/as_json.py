"""Writes the summary as JSON, followed by `differences` with one per line."""

import json
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import joined, map_where, matching
from yamaa_conformance.datasets.canonical_csv import concatenated
from yamaa_conformance.datasets.table import TEXT
from yamaa_conformance.study.report.summary import Summary

_dumps = partial(json.dumps, ensure_ascii=False)


def write(summary: Summary, stream: BinaryIO) -> None:
    opening = json.dumps(summary.model_dump(mode="json"), indent=2).removesuffix("\n}")
    stream.write(f'{opening},\n  "differences": ['.encode())
    for number, entries in enumerate(_entries(summary)):
        stream.write(entries if number else entries.removeprefix(b","))
    stream.write(b"\n  ]\n}\n")


def _entries(summary: Summary) -> Iterator[bytes]:
    for dataset in summary.datasets:
        opening = f',\n    {{"dataset": {json.dumps(dataset.name)}, '
        for batch in dataset.findings.batches():
            yield concatenated(joined(opening, *_members(batch.to_struct_array()), "}"))


def _members(records: pyarrow.StructArray) -> Iterator[str | pyarrow.Array]:
    for at, (name, values) in enumerate(zip(records.type.names, records.flatten(), strict=True)):
        yield f"{', ' if at else ''}{_dumps(name)}: "
        yield _literals(values).fill_null("null")


def _literals(values: pyarrow.Array) -> pyarrow.Array:
    if pyarrow.types.is_struct(values.type):
        return pc.if_else(values.is_valid(), joined("{", *_members(values), "}"), None)
    if pyarrow.types.is_floating(values.type):
        return pc.if_else(pc.is_finite(values), values, None).cast(TEXT)
    special = matching(values, r'["\\\x00-\x1f]')
    return joined('"', map_where(values, special, lambda text: _dumps(text)[1:-1]), '"')
