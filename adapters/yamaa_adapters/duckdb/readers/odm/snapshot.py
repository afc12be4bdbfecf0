"""Walks the elements of an ODM document, checks how they nest, and collects its items."""

import re
from collections import defaultdict
from typing import NoReturn

from yamaa_adapters.duckdb.readers.odm.items import Cells, Item, ItemTable
from yamaa_adapters.duckdb.readers.odm.markup import Element, Refusal
from yamaa_adapters.duckdb.readers.stored import Stored

_VERSIONS = {f"http://www.cdisc.org/ns/odm/v{version}": version for version in ("1.3", "2.0")}
_SKIPPED = {"AuditRecord", "Signature", "Annotation", "ReferenceData", "AdminData"}
_DEFINITIONS = {"StudyEventDef", "FormDef", "ItemGroupDef", "ItemDef"}
_CONTAINERS = {"ClinicalData", "SubjectData", "StudyEventData", "FormData", "ItemGroupData"}
_TYPED_ITEM = re.compile(
    "ItemData(Any|String|Integer|Double|Boolean|URI|(Hex|Base64)?Float|(Hex|Base64)Binary"
    "|(Partial|Incomplete)?(Date|Time|Datetime)|(Duration|Interval)Datetime)"
)
# For each attribute: the values that read as a snapshot, and the one that does not.
_TRANSACTIONS = {
    "FileType": (["Snapshot"], "Transactional"),
    "TransactionType": (["Insert", "Update", "Upsert", "Context"], "Remove"),
}
_SKIPPING, _OTHER = "skipping", "other"


class Snapshot:
    def __init__(self) -> None:
        self._namespace = ""
        self._roles: list[str] = []
        """For each open element: its name if it is read, and otherwise skipping or other."""
        self._open: dict[str, Cells] = {}
        """The cells that each open element adds. Item groups nest, so they are kept separately."""
        self._groups: list[Cells] = []
        self._context: Cells | None = None
        """All those cells merged, once an item has needed them."""
        self._item: Item | None = None
        self._names: dict[tuple[str | None, ...], Cells] = defaultdict(dict)
        """For each study, metadata version and kind of definition: the name of each OID."""
        self._has_clinical_data = False
        self._table = ItemTable()

    def start(self, element: Element) -> None:
        self._roles.append(self._enter(element) if self._roles else self._enter_root(element))

    def text(self, text: str) -> None:
        if self._item and self._roles[-1] == "Value":
            self._item.add_to_value(text)
        elif self._item and self._roles[-1] == "ItemData" and text.strip(" \t\r\n"):
            raise self._item.refusal("has text outside its value")

    def end(self) -> bool:
        role = self._roles.pop()
        if role == "ItemData":
            assert self._item
            self._table.add(self._context_of_item(), self._item)
            self._item = None
        elif role == "ItemGroupData":
            self._groups.pop()
            self._context = None
        elif role in self._open:
            del self._open[role]
            self._context = None
        return role == "ItemData"

    def add_siblings(self, oids: list[str], values: list[str]) -> None:
        self._table.add_siblings(oids, map(self._defined_names("ItemDef").get, oids), values)

    def finish(self) -> Stored:
        if not self._has_clinical_data:
            raise Refusal("no_clinical_data", "it has no ClinicalData; export the subjects' data")
        return self._table.finish()

    def _enter_root(self, root: Element) -> str:
        version = _VERSIONS.get(root.namespace)
        if root.name != "ODM" or not version:
            message = f"the root must be ODM, in the namespace {' or '.join(_VERSIONS)}"
            raise Refusal("document_unsupported", message)
        stated = root.attributes.get("ODMVersion") or version
        if not re.fullmatch(re.escape(version) + r"(\.[0-9]+)*", stated):
            message = f"ODMVersion is {stated}, but the namespace is that of {version}"
            raise Refusal("document_unsupported", message)
        for attribute in _TRANSACTIONS:
            _require_snapshot(root, attribute)
        self._namespace = root.namespace
        self._open["ODM"] = {"ODMVersion": stated, "FileOID": root.attributes.get("FileOID")}
        return "ODM"

    def _enter(self, element: Element) -> str:
        """Return the element's role. As in yamaa, ODM inside a vendor's element is still read."""
        name, parent = element.name, self._roles[-1]
        if parent == _SKIPPING:
            return _SKIPPING
        is_odm = element.namespace == self._namespace
        if is_odm and name not in _SKIPPED:
            _require_snapshot(element, "TransactionType")
        if self._item and parent == "Value":
            raise self._item.refusal("has an element inside its Value")
        if self._item and parent == "ItemData" and name == "Value":
            if not is_odm:
                raise self._item.refusal("has a Value in another namespace")
            self._item.start_value()
            return name
        if not is_odm:
            return _OTHER
        if name in _SKIPPED:
            return _SKIPPING
        if name == "ODM":
            raise Refusal("document_unsupported", "one ODM element lies inside another")
        if name == "ClinicalData" or "ClinicalData" in self._open:
            return self._enter_data(element)
        return self._enter_metadata(element)

    def _enter_metadata(self, element: Element) -> str:
        name = element.name
        if name in _DEFINITIONS:
            self._define(element)
        if name not in ("Study", "MetaDataVersion"):
            return _OTHER
        if name in self._open:
            _refuse_layout(f"one {name} lies inside another")
        if name == "MetaDataVersion" and "Study" not in self._open:
            _refuse_layout("a MetaDataVersion lies outside a Study")
        self._open[name] = {"OID": element.required("OID")}
        return name

    def _define(self, element: Element) -> None:
        if "MetaDataVersion" not in self._open:
            _refuse_layout(f"{element.name} lies outside a MetaDataVersion")
        study, version = self._open["Study"]["OID"], self._open["MetaDataVersion"]["OID"]
        oid, name = element.required("OID"), element.attributes.get("Name")
        earlier = self._names[study, version, element.name].setdefault(oid, name)
        if earlier != name:
            message = f"{element.name} {oid} is named both {earlier!r} and {name!r}; keep one"
            raise Refusal("metadata_conflict", message)

    def _defined_names(self, definition: str) -> Cells:
        data = self._open["ClinicalData"]
        return self._names[data["StudyOID"], data["MetaDataVersionOID"], definition]

    def _enter_data(self, element: Element) -> str:
        name = element.name
        if name != "ItemData" and name not in _CONTAINERS:
            if _TYPED_ITEM.fullmatch(name):
                _refuse_layout(f"{name} is not read; export untyped ItemData")
            return _OTHER
        if self._item or name in self._open:
            _refuse_layout(f"{name} lies inside {'ItemData' if self._item else 'another'}")
        if name == "ItemData":
            oid = element.required("ItemOID")
            self._item = Item(element, oid, self._defined_names("ItemDef").get(oid))
            self._context_of_item()  # a layout fault is reported before those inside the item
            return name
        if name == "ItemGroupData":
            self._groups.append(self._cells_of(element))
        else:
            self._open[name] = self._cells_of(element)
        self._has_clinical_data, self._context = True, None
        return name

    def _cells_of(self, element: Element) -> Cells:
        extension = element.extension
        match element.name:
            case "ClinicalData":
                return {name: element.required(name) for name in ("StudyOID", "MetaDataVersionOID")}
            case "SubjectData":
                return {
                    "SubjectKey": element.required("SubjectKey"),
                    "StudySubjectID": extension("StudySubjectID"),
                    "SubjectStatus": extension("Status"),
                }
            case "StudyEventData":
                return self._identity(element, "StudyEvent", "EventName") | {
                    "StartDate": extension("StartDate"),
                    "EventStatus": extension("Status"),
                    "EventWorkflowStatus": extension("WorkflowStatus"),
                }
            case "FormData":
                return self._identity(element, "Form", "FormName") | {
                    "FormLayoutOID": extension("FormLayoutOID"),
                    "FormStatus": extension("Status"),
                    "FormWorkflowStatus": extension("WorkflowStatus"),
                    "OpenQueries": extension("OpenQueries"),
                }
        transaction = {"TransactionType": element.attributes.get("TransactionType")}
        return self._identity(element, "ItemGroup", "ItemGroupName") | transaction

    def _identity(self, element: Element, level: str, name: str) -> Cells:
        oid = element.required(f"{level}OID")
        return {
            f"{level}OID": oid,
            f"{level}RepeatKey": element.attributes.get(f"{level}RepeatKey"),
            name: element.extension(name, self._defined_names(f"{level}Def").get(oid)),
        }

    def _context_of_item(self) -> Cells:
        if self._context is None:
            if not {"SubjectData", "StudyEventData"} <= self._open.keys():
                _refuse_layout("an item needs a SubjectData and a StudyEventData around it")
            if len(self._groups) + ("FormData" in self._open) != 2:
                _refuse_layout("an item needs FormData and one ItemGroupData, or two ItemGroupData")
            *outer, group = self._groups
            self._context = {}
            for level in [*self._open.values(), *map(_as_form, outer), group]:
                self._context |= level
        return self._context


def _as_form(group: Cells) -> Cells:
    """Return a group's cells as a form's. In ODM 2.0 a form is an item group of item groups."""
    return {f"Form{part}": group[f"ItemGroup{part}"] for part in ("OID", "RepeatKey", "Name")}


def _require_snapshot(element: Element, attribute: str) -> None:
    value = element.attributes.get(attribute)
    readable, transactional = _TRANSACTIONS[attribute]
    if value is None or value in readable:
        return
    stated = f"{element.name} has the {attribute} {value!r}"
    if value == transactional:
        raise Refusal("transactional", f"{stated}; export a snapshot")
    raise Refusal("attribute_invalid", f"{stated}; write {' or '.join(readable)}")


def _refuse_layout(message: str) -> NoReturn:
    raise Refusal("layout_unsupported", message)
