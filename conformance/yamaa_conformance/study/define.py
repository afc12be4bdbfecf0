"""Reads the keys and types of each dataset from a define.xml of version 1.0, 2.0 or 2.1."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, ParseError, parse

from yamaa_conformance.catalogue.outline import Outline
from yamaa_conformance.datasets.options import MAX_BYTES
from yamaa_conformance.datasets.sas_dates import temporal_type
from yamaa_conformance.datasets.table import ColumnType
from yamaa_conformance.errors import CannotRun

_NUMBERS: dict[str, ColumnType] = {"integer": "int", "float": "float", "double": "float"}
_TEMPORAL_ENDINGS = ("DT", "TM")  # of ADaM's numeric dates, datetimes and times


def read_define(path: Path) -> dict[str, Outline]:
    """Return each dataset's outline, under its name and that of its file, in lower case."""
    root = _root(path)
    items = {item.get("OID"): item for item in root.iterfind(".//{*}ItemDef")}
    outlines: dict[str, Outline] = {}
    for group in root.iterfind(".//{*}ItemGroupDef"):
        try:
            outline = _outline(group, items)
        except (KeyError, ValueError):
            raise CannotRun(
                f"{path}: an ItemRef of {group.get('Name')} has no ItemDef with a Name, or a "
                "KeySequence that is not a whole number. Correct it there."
            ) from None
        for name in _names(group):
            if outlines.setdefault(name, outline) != outline:
                raise CannotRun(f"{path} defines the dataset {name} twice. Keep one definition.")
    if not outlines:
        raise CannotRun(f"{path} defines no dataset (ItemGroupDef). Give a define.xml.")
    return outlines


def _root(path: Path) -> Element:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CannotRun(f"{path} is larger than the limit of {MAX_BYTES >> 20} MiB.")
        return parse(path).getroot()
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}.") from None
    except (ParseError, LookupError, ValueError) as error:  # the last two: its encoding
        raise CannotRun(f"{path} is not well-formed XML ({error}). Write it again.") from None


def _names(group: Element) -> Iterator[str]:
    files = (PurePosixPath(_attribute(leaf, "href")).stem for leaf in group.iterfind("{*}leaf"))
    return (name.lower() for name in (group.get("Name"), *files) if name)


def _outline(group: Element, items: dict[str | None, Element]) -> Outline:
    variables = [(ref, items[ref.get("ItemOID")]) for ref in group.iterfind("{*}ItemRef")]
    numbered = sorted(
        (int(number), item.attrib["Name"])
        for ref, item in variables
        if (number := ref.get("KeySequence"))
    )
    listed = _attribute(group, "DomainKeys").replace(",", " ").split()  # version 1.0
    return Outline(
        domain=group.get("Name"),
        keys=tuple(dict.fromkeys([name for _, name in numbered] or listed)),
        types={item.attrib["Name"]: known for _, item in variables if (known := _type(item))},
    )


def _type(item: Element) -> ColumnType | None:
    """Return the variable's type, or None if the define.xml does not settle it.

    `date`, `datetime` and the like usually stand for ISO 8601 text, which may be partial, so they
    give no type. A numeric date is an `integer`, and only its display format shows it is a date.
    """
    declared = item.get("DataType", "").lower()
    if declared not in _NUMBERS:
        return "str" if declared in ("text", "string") else None
    if temporal := temporal_type(_attribute(item, "DisplayFormat").strip().upper()):
        return temporal
    return None if item.attrib["Name"].endswith(_TEMPORAL_ENDINGS) else _NUMBERS[declared]


def _attribute(element: Element, name: str) -> str:
    """Return an attribute in any namespace, since each version of Define-XML has its own."""
    return next((text for key, text in element.items() if key.rpartition("}")[2] == name), "")
