"""Rejects metadata that Define-XML 2.0 cannot hold, and translates its terms (DEFINE-29)."""

from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.model.nodes import Node, walk
from yamaa_adapters.duckdb.model.project import Guide
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.model.submission import Origin, Pages
from yamaa_adapters.duckdb.submission.package import Package

_GUIDES = {"ADaMIG": "ADaM-IG", "SDTMIG": "SDTM-IG", "SENDIG": "SEND-IG"}
# By declared type: the type that is written, and the source that this type implies.
_ORIGINS = {
    "Collected": ("CRF", "Investigator"),
    "Derived": ("Derived", "Sponsor"),
    "Assigned": ("Assigned", "Sponsor"),
    "Protocol": ("Protocol", "Sponsor"),
    "Predecessor": ("Predecessor", None),
}
_SEND_ORIGINS = {
    "Collected": ("COLLECTED", "Investigator"),
    "Derived": ("DERIVED", "Sponsor"),
    "Other": ("OTHER", "Sponsor"),
    "Not Available": ("NOT AVAILABLE", None),
}


def check_representable(package: Package) -> None:
    """Reject the facts that only Define-XML 2.1 has. `origin_type` rejects those of origins."""
    guide, *further = package.section.standards or []
    if further:
        raise _refusal(package.section, "standards", "a second implementation guide")
    if guide.status != "Final":
        raise _refusal(guide, "status", "a guide that is not Final")
    if not package.project.release.define_2_0_omits_terminology:
        for standard in package.terminologies:
            raise _refusal(standard, "name", "the terminology standard of a codelist")
    datasets: list[Node] = [member.metadata for member in package.members]
    for declared in [*datasets, *(item.declared for item in package.items)]:
        for field in ("subclass", "has_no_data", "non_standard"):
            if declared.written.get(field):
                raise _refusal(declared, field, f"`{field}`")
        check_pages(declared)


def check_pages(part: object) -> None:
    for pages in walk(part):
        if isinstance(pages, Pages) and pages.title:
            raise _refusal(pages, "title", "the title of a page reference")


def guide_name(guide: Guide) -> str:
    if guide.name not in _GUIDES:
        raise Unsupported(guide.place / "name", f"{guide.name} in Define-XML 2.0")
    return _GUIDES[guide.name]


def origin_type(origin: Origin, spec: Spec) -> str:
    """Return the origin's type as 2.0 writes it, which must imply any declared source."""
    is_send = spec.model == "SEND"
    is_transferred = (origin.type, origin.source) == ("Collected", "Vendor")
    if is_transferred and not is_send and spec.release.define_2_0_writes_edt:
        return "eDT"
    origins = _SEND_ORIGINS if is_send else _ORIGINS
    if origin.type not in origins:
        raise _refusal(origin, "type", f"an origin of {origin.type} in {spec.model}")
    written, implied = origins[origin.type]
    if origin.source not in (None, implied):
        raise _refusal(origin, "source", f"an origin of {origin.type} from {origin.source}")
    return written


def _refusal(node: Node, field: str, fact: str) -> Rejected:
    message = f"Define-XML 2.0 cannot represent {fact}; remove it, or choose a 2.1 `define_version`"
    return node.reject("value_not_permitted", field, message)
