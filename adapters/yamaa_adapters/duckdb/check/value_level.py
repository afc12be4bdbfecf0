"""Checks where clauses, and the value-level entries that declare them (SUB-12)."""

from itertools import combinations

from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.nodes import Identifier, Text
from yamaa_adapters.duckdb.model.selection import refuse_repeats
from yamaa_adapters.duckdb.model.spec import Column, Spec
from yamaa_adapters.duckdb.model.submission import ColumnMetadata
from yamaa_adapters.duckdb.model.where import Where, WhereTerm, typed

INVALID = "value_level_where_invalid"


def check_entries(spec: Spec, column: Column, metadata: ColumnMetadata) -> None:
    refuse_repeats([entry.id for entry in metadata.entries], "duplicate_identifier")
    may_name_itself = spec.is_reproduced and spec.release.reproduced_where_names_its_column
    for entry in metadata.entries:
        check_where(spec, entry.where, entry.place / "where", INVALID)
        for name, term in entry.where.items():
            if name == column.name and not may_name_itself:
                raise Rejected(INVALID, name.place, "select on another column of the output")
            if not (spec.column[name].type == "str" or term.is_ordered or spec.is_reproduced):
                raise Rejected(INVALID, name.place, "only a str column is compared with a list")
    for earlier, later in combinations([] if spec.is_reproduced else metadata.entries, 2):
        if _overlap(spec, earlier.where, later.where):
            message = f"it can select a row that {earlier.id} selects"
            raise later.reject("value_level_overlap", "where", message)


def check_where(spec: Spec, where: Where, place: Place, condition: str) -> None:
    """Check what every where clause over the spec's dataset must meet, apart from codelists."""
    if not where:
        raise Rejected(condition, place, "name at least one column")
    for name, term in where.items():
        if name not in spec.described_columns:
            raise Rejected(condition, name.place, "select on an output column that is not omitted")
        _check_count(spec, name, term, condition)
        type_ = spec.column[name].type
        if term.is_ordered and type_ == "str":
            raise Rejected(condition, name.place, f"{term.comparator} cannot order a str column")
        converts = type_ != "str" and (term.is_ordered or not spec.is_reproduced)
        values = [_converted(v, type_, condition) for v in term.values] if converts else term.values
        refuse_repeats(values, condition)
        if "" in values and not spec.is_reproduced:
            raise Rejected(condition, name.place, "only reproduced metadata lists an empty value")


def _check_count(spec: Spec, name: Identifier, term: WhereTerm, condition: str) -> None:
    count = len(term.values)
    if term.comparator in (None, "IN", "NOTIN"):
        keeps_one = spec.is_reproduced and spec.release.reproduced_lists_hold_one_value
        least = 1 if term.comparator is None or keeps_one else 2
        if count < least:
            message = f"list at least {'one value' if least == 1 else 'two values'}"
            raise Rejected(condition, name.place, message)
    elif count != 1:
        raise Rejected(condition, name.place, f"{term.comparator} takes exactly one value")


def _converted(value: Text, type_: str, condition: str) -> Text:
    """Return one spelling for all the texts that convert to the same value."""
    if (converted := typed(value, type_)) is None:
        raise Rejected(condition, value.place, f"{value!r} does not convert to {type_}")
    return Text.at(value.place, str(converted or 0))


def _overlap(spec: Spec, one: Where, other: Where) -> bool:
    narrow, wide = sorted([one, other], key=len)
    return all(
        name in wide and term.meets(wide[name], spec.column[name].type)
        for name, term in narrow.items()
    )
