"""Checks and measures a dataset's values before they are written to a transport file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.plan.submission import selects
from yamaa_adapters.duckdb.submission.package import Item, Member, Package
from yamaa_adapters.duckdb.submission.saved import Saved


def check_values(package: Package, saved: Saved) -> None:
    """Reject a dataset without rows, and text that the file may not carry (JSON-3, XPT-7)."""
    if not saved.rows:
        message = "the dataset has no rows; declare `has_no_data`, with a comment that says why"
        raise Rejected("transport_dataset_empty", saved.member.metadata.place, message, "output")
    is_xpt = package.section.transport == "xpt"
    if is_xpt or package.is_submission:
        texts = {n: value.part("str") for n, value in saved.values.items() if "str" in value.parts}
        causes = {name: dict(_causes(text, is_xpt=is_xpt)) for name, text in texts.items()}
        saved.refuse("transport_text_invalid", causes)


def _causes(text: str, *, is_xpt: bool) -> Iterator[tuple[str, str]]:
    yield "is not printable ASCII", f"regexp_matches({text}, '[^ -~]')"
    yield "is longer than 200 bytes", f"strlen({text}) > 200"
    if is_xpt:
        yield "would be read back as missing", f"{text} = ''"
        yield "would lose its trailing blank", f"ends_with({text}, ' ')"


def measure_lengths(package: Package, datasets: Sequence[Saved]) -> None:
    """Give each character item the length of its longest value (SUB-24)."""
    longest: dict[tuple[str, str], int] = defaultdict(lambda: 1)
    for saved in datasets:
        items = [item for item in saved.member.items if item.is_character]
        lengths = saved.aggregates([_longest(item, saved) for item in items]) if items else ()
        for item, length in zip(items, lengths, strict=True):
            group = _length_group(saved.member, item)
            longest[group] = max(longest[group], length or 0)
    for member in package.members:
        for item in member.items:
            item.longest = longest[_length_group(member, item)] if item.is_character else None


def mark_items_without_data(saved: Saved) -> None:
    """Mark each column and value-level entry that holds no value in any of its rows (SUB-28)."""
    items = saved.member.items
    held = [sql.all_of(_rows(i, saved), saved.values[i.name].is_present) for i in items]
    counts = saved.aggregates([f"count(*) FILTER ({rows})" for rows in held])
    for item, count in zip(items, counts, strict=True):
        item.has_no_data = not count


def _longest(item: Item, saved: Saved) -> str:
    return f"max(strlen({saved.values[item.name].text})) FILTER ({_rows(item, saved)})"


def _rows(item: Item, saved: Saved) -> str:
    return selects(item.entry, saved.values) if item.entry else sql.TRUE


def _length_group(member: Member, item: Item) -> tuple[str, str]:
    """Return a key for the items that must have the same length, usually those of one name."""
    stands_alone = item.entry or member.name.startswith("SUPP")
    return item.id if stands_alone else "", item.name
