"""The small elements that many parts of a Define-XML document hold."""

from collections.abc import Iterable, Iterator

from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.model.submission import DocumentReference
from yamaa_adapters.duckdb.model.where import Where, as_number
from yamaa_adapters.duckdb.submission.markup import Element


def translated(text: str | None, language: str | None, tag: str = "Description") -> Element | None:
    content = Element("TranslatedText", {"xml:lang": language}, text=text)
    return None if text is None else Element(tag, {}, content)


def document_refs(references: list[DocumentReference] | None) -> list[Element]:
    def pages(reference: DocumentReference) -> Element | None:
        if not (cited := reference.pages):
            return None
        attributes = {"PageRefs": cited.refs, "Type": cited.type, "Title": cited.title}
        return Element("def:PDFPageRef", attributes)

    return [document_ref(each.document, pages(each)) for each in references or []]


def document_ref(document: str, pages: Element | None = None) -> Element:
    return Element("def:DocumentRef", {"leafID": f"LF.{document}"}, pages)


def where_clause(oid: str, where: Where, spec: Spec) -> Element:
    """Return the definition of a where clause over the spec's dataset (DEFINE-27)."""
    checks = []
    for name, term in where.items():
        type_, values = spec.column[name].type, list[str](term.values)
        is_sas_date = spec.model == "ADaM" and type_ not in ("str", "int", "float")
        if is_sas_date and (term.is_ordered or not spec.is_reproduced):
            values = [str(as_number(value, type_)) for value in values]
        attributes = {
            "Comparator": term.relation,
            "SoftHard": "Soft",
            "def:ItemOID": f"IT.{spec.domain}.{name}",
        }
        listed = (Element("CheckValue", text=value) for value in values)
        checks.append(Element("RangeCheck", attributes, *listed))
    return Element("def:WhereClauseDef", {"OID": oid}, *checks)


def distinct(definitions: Iterable[Element | None], *, may_share: bool = True) -> Iterator[Element]:
    """Yield each OID's definition once. Only equal ones that declare it share it (DEFINE-10).

    A declared OID is a `Text`, which knows its place, and a generated one is a plain string.
    """
    first: dict[object, Element] = {}
    for definition in filter(None, definitions):
        earlier = first.setdefault(definition.attributes["OID"], definition)
        if earlier is definition:
            yield definition
            continue
        oids = [each.attributes["OID"] for each in (earlier, definition)]
        places = [oid.place for oid in oids if isinstance(oid, Text)]
        if not (may_share and len(places) == 2 and [*earlier.lines()] == [*definition.lines()]):
            message = f"{oids[0]} identifies another definition too; choose another OID"
            raise Rejected("duplicate_define_identifier", [Place(), *places][-1], message)
