"""Compares everything about two tables except their cells: columns, attributes and order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy

from yamaa_conformance.datasets.canonical_csv import csv_record
from yamaa_conformance.datasets.table import Column, Table
from yamaa_conformance.judge.conventions import is_sas
from yamaa_conformance.judge.differences import Difference, Kind
from yamaa_conformance.judge.equality import NUMERIC
from yamaa_conformance.judge.policy import Attributes, Policy
from yamaa_conformance.judge.rows import Pairing

ATTRIBUTES = {
    Kind.COLUMN_TYPE: "storage",
    Kind.COLUMN_LABEL: "label",
    Kind.COLUMN_LENGTH: "length",
    Kind.COLUMN_FORMAT: "format",
}
# What a study's files may store, each with its kind of difference. None is only ever noted.
_OF_DATASET = {"label": Kind.DATASET_LABEL, "name": None}
_OF_COLUMN = {
    "label": Kind.COLUMN_LABEL,
    "format": Kind.COLUMN_FORMAT,
    "value_labels": Kind.VALUE_LABELS,
    "length": None,
}


@dataclass(frozen=True)
class AttributeNote:
    """An attribute that differs, but that the policy does not count."""

    column: str
    attribute: str
    expected: str
    actual: str


def shared_names(expected: Table, actual: Table) -> list[str]:
    return [name for name in dict.fromkeys(expected.names) if name in actual]


def compare_structure(
    expected: Table, actual: Table, policy: Policy
) -> tuple[list[Difference], list[AttributeNote]]:
    """Return the differences of the header and the columns, and those that are only noted."""
    pairs = [(expected[name], actual[name]) for name in shared_names(expected, actual)]
    names = list(_name_differences(expected, actual, policy))
    if policy.attributes is Attributes.ALL:
        header = [
            Difference(kind=Kind.HEADER, key={"field": field}, expected=wanted, actual=found)
            for field, wanted in expected.header.items()
            if wanted != (found := actual.header.get(field))
        ]
        return [*header, *(d for pair in pairs for d in _attribute_differences(*pair)), *names], []
    findings = [
        *names,
        *(each for pair in pairs for each in _type_conflict(*pair, policy)),
        *_descriptions(None, expected, actual, policy),
        *(each for pair in pairs for each in _descriptions(pair[0].name, *pair, policy)),
    ]
    notes = [each for each in findings if isinstance(each, AttributeNote)]
    return [each for each in findings if isinstance(each, Difference)], notes


def first_displaced_row(expected: Table, pairing: Pairing, policy: Policy) -> Difference:
    """Describe the first paired row that is out of order. Repeated keys are not counted."""
    sides = (pairing.expected, pairing.actual)
    first = numpy.argmax(pairing.actual.paired != numpy.sort(pairing.actual.paired))
    rows = [int(side.paired[first]) for side in sides]
    wanted, found = (
        f"row {row + 1 - numpy.searchsorted(side.repeats, row)}"
        for row, side in zip(rows, sides, strict=True)
    )
    key = {name: expected[name].cells[rows[0]].as_py() for name in policy.keys}
    return Difference(kind=Kind.ROW_ORDER, key=key, expected=wanted, actual=found)


def _name_differences(expected: Table, actual: Table, policy: Policy) -> Iterator[Difference]:
    for kind, table, other in (
        (Kind.MISSING_COLUMN, expected, actual),
        (Kind.EXTRA_COLUMN, actual, expected),
    ):
        yield from (Difference(kind=kind, column=name) for name in table.names if name not in other)
    for name, count in (Counter(expected.names) | Counter(actual.names)).items():
        if count > 1:
            yield Difference(kind=Kind.DUPLICATE_COLUMN, column=name)
    orders = shared_names(expected, actual), shared_names(actual, expected)
    if orders[0] != orders[1] and not policy.ignore_column_order:
        wanted, found = map(csv_record, orders)
        yield Difference(kind=Kind.COLUMN_ORDER, expected=wanted, actual=found)


def _attribute_differences(expected: Column, actual: Column) -> Iterator[Difference]:
    for kind, name in ATTRIBUTES.items():
        wanted, found = (getattr(column, name) for column in (expected, actual))
        wanted, found = ("" if value is None else str(value) for value in (wanted, found))
        if wanted != found:
            yield Difference(kind=kind, column=expected.name, expected=wanted, actual=found)


def _descriptions(
    column: str | None, expected: Table | Column, actual: Table | Column, policy: Policy
) -> Iterator[Difference | AttributeNote]:
    """Yield the attributes of a column, or else of the dataset, that both files store."""
    for name, kind in (_OF_DATASET if column is None else _OF_COLUMN).items():
        values = getattr(expected, name), getattr(actual, name)
        if None in values or values[0] == values[1]:
            continue
        wanted, found = map(str, values)
        if kind and policy.attributes is Attributes.DESCRIPTIVE:
            yield Difference(kind=kind, column=column, expected=wanted, actual=found)
        else:
            yield AttributeNote(column or "(dataset)", name.replace("_", " "), wanted, found)


def _type_conflict(
    expected: Column, actual: Column, policy: Policy
) -> Iterator[Difference | AttributeNote]:
    """Compare the stored types. A file that stores none has the type that a spec states."""
    name, stated = expected.name, policy.stated_types.get(expected.name)
    wanted, found = expected.type or stated, actual.type or stated
    if not wanted or not found or wanted == found:
        return
    both_stored = expected.type and actual.type
    if {wanted, found} <= set(NUMERIC):  # SAS and R have one type for all numbers
        if both_stored and not (is_sas(expected) or is_sas(actual)):
            yield AttributeNote(name, "type", wanted, found)
        return
    stored = expected if expected.type else actual
    is_iso_text = {wanted, found} in ({"str", "date"}, {"str", "datetime"})  # as SDTM asks
    if not both_stored and (is_iso_text or not stored.has_values):
        yield AttributeNote(name, "type", wanted, found)
    else:
        yield Difference(kind=Kind.COLUMN_TYPE, column=name, expected=wanted, actual=found)
