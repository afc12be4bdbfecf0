"""Renders the codelists of a Define-XML document, and their standards (DEFINE-13, DEFINE-20)."""

import re
from decimal import Decimal

from yamaa_adapters.duckdb.model.nodes import Constant, Text
from yamaa_adapters.duckdb.model.terminology import Codelist, Item, TerminologyStandard
from yamaa_adapters.duckdb.release import Release
from yamaa_adapters.duckdb.submission.define_parts import translated
from yamaa_adapters.duckdb.submission.markup import Element
from yamaa_adapters.duckdb.submission.package import Package

_SCHEMA_FORMAT_NAME = re.compile(r"[A-Za-z_$][A-Za-z0-9_.]{0,7}")


def terminology_standard(standard: TerminologyStandard) -> Element:
    attributes = {
        "OID": _oid(standard),
        "Name": standard.name,
        "Type": "CT",
        "PublishingSet": standard.publishing_set,
        "Version": standard.version,
        "Status": "Final",  # no rule or field gives one; this is yamaa's
    }
    return Element("def:Standard", attributes)


def codelist_definition(package: Package, codelist: Codelist) -> Element:
    """Return the codelist, after checking what the schema demands of it (DEFINE-25)."""
    standard, external = codelist.standard, codelist.external
    if codelist.format_name and not _SCHEMA_FORMAT_NAME.fullmatch(codelist.format_name):
        message = "Define-XML admits a SAS format name of at most eight characters"
        raise codelist.reject("value_not_permitted", "format_name", message)
    if external:
        named = {"Dictionary": external.dictionary, "Version": external.version}
        content = [Element("ExternalCodeList", {**named, "href": external.href})]
    elif not (content := [_coded_item(package, item) for item in codelist.items or []]):
        raise codelist.reject("value_not_permitted", "items", "Define-XML needs at least one")
    provenance = {
        "def:StandardOID": _oid(standard) if standard else None,
        "def:IsNonStandard": None if standard or external else "Yes",
    }
    attributes = {
        "OID": f"CL.{codelist.id}",
        "Name": codelist.name,
        "DataType": codelist.data_type,
        **({} if package.is_2_0 else provenance),
        "SASFormatName": codelist.format_name,
    }
    return Element("CodeList", attributes, *content, _alias(codelist.alias))


def _coded_item(package: Package, item: Item) -> Element:
    return Element(
        "CodeListItem" if item.decode else "EnumeratedItem",
        {
            "CodedValue": _coded_value(item.value, package.project.release),
            "Rank": item.rank,
            "OrderNumber": item.order,
            "def:ExtendedValue": "Yes" if item.extended else None,
        },
        translated(item.decode, package.language, "Decode"),
        _alias(item.alias),
    )


def _alias(code: str | None) -> Element | None:
    return Element("Alias", {"Context": "nci:ExtCodeID", "Name": code}) if code else None


def _oid(standard: TerminologyStandard) -> str:
    return f"STD.CT_{standard.publishing_set}"


def _coded_value(constant: Constant, release: Release) -> str:
    """Return the value's text. A float's is positional and shortest (VALUE-8)."""
    if isinstance(constant.value, float):
        is_unsigned_zero = release.zero_has_no_sign and not constant.value
        return "0" if is_unsigned_zero else format(Decimal(repr(constant.value)).normalize(), "f")
    return Text.at(constant.place, str(constant.value))
