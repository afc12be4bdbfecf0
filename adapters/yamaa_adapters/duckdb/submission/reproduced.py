"""Checks reproduced metadata, which records a received document and is not enforced (DEFINE-30)."""

from collections import Counter

from yamaa_adapters.duckdb.check.bindings import codelist
from yamaa_adapters.duckdb.check.submission import require_output_column
from yamaa_adapters.duckdb.check.value_level import check_entries
from yamaa_adapters.duckdb.errors import Unsupported
from yamaa_adapters.duckdb.model.nodes import Node
from yamaa_adapters.duckdb.model.submission import ColumnMetadata
from yamaa_adapters.duckdb.submission.package import Item, Member, Package

_NOT_PERMITTED = "value_not_permitted"
_UNDESCRIBED = "submission_metadata_missing"
# The least values that the schema of Define-XML admits. An order is positive by DEFINE-30.
_LEAST = {"length": 1, "significant_digits": 0, "order": 1}


def check_reproduced(package: Package, member: Member) -> None:
    if not package.is_2_0 or package.is_submission or package.section.transport:
        message = 'the section needs `define_version: "2.0.0"`, `context: Other` and no transport'
        raise member.metadata.reject(_NOT_PERMITTED, "mode", message)
    _check_omissions(member)
    for column in member.columns:
        for field in ("data_type", "mandatory"):
            if field not in column.declared.written:
                raise column.declared.reject(_UNDESCRIBED, field, "reproduced metadata states it")
        assert isinstance(column.declared, ColumnMetadata)
        check_entries(member.spec, column.column, column.declared)
        _refuse_repeated("key_sequence", column.entries)
    for item in member.items:
        _check_numbers(item.declared)
    _check_orders(member.columns)
    _refuse_repeated("key_sequence", member.columns)
    for name in member.codelists:
        codelist(member.spec, name)
    _check_shared_methods(package)


def _check_omissions(member: Member) -> None:
    spec = member.spec
    for column in spec.column.values():
        if not (metadata := column.submission):
            continue
        require_output_column(spec, column, metadata)
        if metadata.omitted and len(metadata.written) > 1:
            raise metadata.reject(_NOT_PERMITTED, "omitted", "it admits no other field beside it")
        if not member.columns:
            raise metadata.reject(_NOT_PERMITTED, "omitted", "describe at least one column")


def _check_numbers(declared: Node) -> None:
    for field, least in _LEAST.items():
        if declared.written.get(field, least) < least:
            raise declared.reject(_NOT_PERMITTED, field, f"it is at least {least}")
    if declared.written.get("key_sequence", 1) < 1:
        raise Unsupported(declared.place / "key_sequence", "a key position below 1")


def _check_orders(columns: list[Item]) -> None:
    unordered = [column for column in columns if column.order is None]
    if 0 < len(unordered) < len(columns):
        message = "once one column declares it, every described column does"
        raise unordered[0].declared.reject(_UNDESCRIBED, "order", message)
    _refuse_repeated("order", columns)


def _refuse_repeated(field: str, items: list[Item]) -> None:
    owners: dict[int, Item] = {}
    for item in items:
        number = item.declared.written.get(field)
        if number and (owner := owners.setdefault(number, item)) is not item:
            raise item.declared.reject(_NOT_PERMITTED, field, f"{owner.id} has {number} already")


def _check_shared_methods(package: Package) -> None:
    """Raise `Unsupported` for a shared method without a name. No rule says how it is named."""
    methods = (item.metadata.method for item in package.items)
    unnamed = Counter((m.oid, m.description) for m in methods if m and m.oid and not m.name)
    for (oid, _), count in unnamed.items():
        if count > 1:
            raise Unsupported(oid.place, "a shared method without a `name`")
