"""Builds the small elements that occur throughout a Define-XML document."""

from collections.abc import Iterable, Iterator, Sequence

from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.model.submission import SAS_FORMATS, DocumentReference
from yamaa_adapters.duckdb.model.where import Where, WhereTerm, as_number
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
        attributes = {
            "Comparator": term.relation,
            "SoftHard": "Soft",
            "def:ItemOID": f"IT.{spec.domain}.{name}",
        }
        listed = (Element("CheckValue", text=value) for value in _check_values(spec, name, term))
        checks.append(Element("RangeCheck", attributes, *listed))
    return Element("def:WhereClauseDef", {"OID": oid}, *checks)


def _check_values(spec: Spec, name: Text, term: WhereTerm) -> Sequence[str]:
    """Return the term's values as written, or as SAS numbers for an ADaM date or time."""
    column = spec.column[name]
    if spec.model != "ADaM" or column.type not in SAS_FORMATS:
        return term.values
    if spec.is_reproduced:
        if not term.is_ordered:
            return term.values
        assert column.submission
        if column.submission.data_type != "integer":  # DEFINE-27 covers only that type
            raise Unsupported(name.place, "ordering a reproduced ADaM date that is no `integer`")
    return [str(as_number(value, column.type)) for value in term.values]


def distinct(definitions: Iterable[Element | None], *, may_share: bool = True) -> Iterator[Element]:
    """Yield one definition per OID. Two may share a declared OID if they are equal (DEFINE-10).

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
