"""Compares two output files: as tables, as documents or byte for byte, by their format."""

import hashlib
import json
from contextlib import suppress

from yamaa_conformance.datasets.formats import is_csv, read_output
from yamaa_conformance.datasets.node import Node
from yamaa_conformance.datasets.table import Table, Unreadable
from yamaa_conformance.judge.comparison import compare_tables
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.judge.documents import compare_trees
from yamaa_conformance.judge.layout import (
    first_unequal_line,
    has_fixed_bytes,
    submission_layout_differences,
)
from yamaa_conformance.judge.listing import list_differences
from yamaa_conformance.judge.policy import Policy, Spelling
from yamaa_conformance.judge.rows import LARGE_BYTES, import_datacompy_meanwhile
from yamaa_conformance.judge.structure import ATTRIBUTES

# Stored digests were made without `time`. A time column's storage or format shows its type.
_DIGESTED_TYPES = ("str", "int", "float", "date", "datetime")


def compare_files(
    name: str, expected: bytes, actual: bytes, policy: Policy, expected_table: Table | None = None
) -> list[Difference]:
    """Return every difference. `expected_table` saves reading `expected` again."""
    if expected == actual:
        return []
    if len(actual) > LARGE_BYTES:
        import_datacompy_meanwhile()
    culprit = "the file to compare it with: "
    try:
        wanted = expected_table or read_output(name, expected)
        culprit = ""
        found = read_output(name, actual)
    except Unreadable as error:
        return [Difference(kind=Kind.UNREADABLE, file=name, detail=culprit + error.cause)]
    if isinstance(wanted, Table) and isinstance(found, Table):
        differences = list_differences(compare_tables(wanted, found, policy), name)
    elif isinstance(wanted, Node) and isinstance(found, Node):
        differences = list(compare_trees(wanted, found))
    else:
        differences = [first_unequal_line(expected, actual)]
    if not differences and policy.spelling is Spelling.EXACT and has_fixed_bytes(name):
        differences = submission_layout_differences(
            name, expected, actual, declared_writer=policy.declared_writer
        )
    return [d if d.file else d.model_copy(update={"file": name}) for d in differences]


def digest_of_meaning(name: str, content: bytes) -> str:
    """Return a digest that two engines' files share exactly when they have no difference.

    It leaves out the layout of a submission's file, which `fingerprint` digests separately.
    Run records store it, so what is hashed must stay the same from release to release.
    """
    with suppress(Unreadable):
        if not is_csv(name) and (read := read_output(name, content)):
            meaning = _meaning(read) if isinstance(read, Table) else read
            content = b"meaning:" + json.dumps(meaning).encode()
    return hashlib.sha256(content).hexdigest()


def _meaning(table: Table) -> dict[str, object]:
    is_xpt = bool(table.header)
    attributes = list(ATTRIBUTES.items())[: None if is_xpt else 2]  # Parquet has type and label
    return {
        "table": {"columns": table.names, "rows": table.rows()},
        "types": {c.name: c.type for c in table.columns if c.type in _DIGESTED_TYPES},
        "columns": {
            column.name: {kind: str(getattr(column, name) or "") for kind, name in attributes}
            for column in table.columns
        },
        "header": table.header,
    }
