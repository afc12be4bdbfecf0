"""The kinds of difference, and one difference as records and reports hold it."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict, SerializerFunctionWrapHandler, model_serializer

from yamaa_conformance.datasets.table import Cell

ROW_NUMBER = "#"
"""The name of the key when rows pair by position."""


class Kind(StrEnum):
    OUTCOME = "outcome"
    DIAGNOSTIC = "diagnostic"
    HOST_REFUSAL = "host-refusal"
    CHECK = "check"

    MISSING_FILE = "missing-file"
    EXTRA_FILE = "extra-file"
    UNREADABLE = "unreadable"
    BYTES = "bytes"
    HEADER = "header"

    MISSING_NODE = "missing-node"
    EXTRA_NODE = "extra-node"
    NODE_ORDER = "node-order"

    MISSING_COLUMN = "missing-column"
    EXTRA_COLUMN = "extra-column"
    DUPLICATE_COLUMN = "duplicate-column"
    COLUMN_ORDER = "column-order"
    COLUMN_TYPE = "column-type"
    COLUMN_LABEL = "column-label"
    COLUMN_LENGTH = "column-length"
    COLUMN_FORMAT = "column-format"
    VALUE_LABELS = "value-labels"
    DATASET_LABEL = "dataset-label"

    DUPLICATE_KEY = "duplicate-key"
    MISSING_ROW = "missing-row"
    EXTRA_ROW = "extra-row"
    ROW_ORDER = "row-order"

    VALUE = "value"
    LAST_DIGIT = "last-digit"
    MISSING_VS_EMPTY = "missing-vs-empty"
    WHITESPACE = "whitespace"
    CASE = "case"
    FORMATTING = "formatting"
    TYPE = "type"


class Difference(BaseModel):
    """One difference. A cell has both `column` and `key`, and None there is the missing value.

    Outside a table, `key` holds the `path` in a document, the `field` of a header or the `line`.
    """

    model_config = ConfigDict(frozen=True)

    kind: Kind
    file: str | None = None
    column: str | None = None
    key: dict[str, Cell] | None = None
    expected: Cell = None
    actual: Cell = None
    detail: str | None = None
    """Words for the reader. They may change between releases, so nothing is decided by them."""

    @property
    def is_cell(self) -> bool:
        return self.column is not None and self.key is not None

    @model_serializer(mode="wrap")
    def _spell_out_missing(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Include both values of a cell, even in a dump that leaves out what is None."""
        values = {"expected": self.expected, "actual": self.actual} if self.is_cell else {}
        return {**serialize(self), **values}
