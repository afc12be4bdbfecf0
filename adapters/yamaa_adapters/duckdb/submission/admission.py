"""Turns a project's section into a `Package`, after the checks that need no data."""

from collections.abc import Iterator
from pathlib import Path

from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.project import Section
from yamaa_adapters.duckdb.model.selection import refuse_repeats
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.model.submission import Origin
from yamaa_adapters.duckdb.project.loading import Listing, Project
from yamaa_adapters.duckdb.resources import find_targets
from yamaa_adapters.duckdb.submission import define_2_0, sas_limits
from yamaa_adapters.duckdb.submission.analysis_checks import check_analysis_results
from yamaa_adapters.duckdb.submission.package import Item, Member, Package
from yamaa_adapters.duckdb.submission.reproduced import check_reproduced

_MODELS = {"sdtm": "SDTM", "adam": "ADaM", "send": "SEND"}
_UNDESCRIBED = "submission_metadata_missing"


def admit_section(project: Project, name: str, created: str) -> Package:
    section, study = project.file.sections[name], project.file.study
    needed = "a submission needs this field"
    if not study:
        raise project.file.reject("missing_required_field", "study", needed)
    if not (section.standards and section.define):
        lacking = "define" if section.standards else "standards"
        raise section.reject("missing_required_field", lacking, needed)
    _check_section(section, section.define, _MODELS[name])
    members = [_member(project, listing, _MODELS[name]) for listing in project.scope(name)]
    package = Package(project, name, section, study, section.define, members, created)

    for member in members:
        if member.spec.is_reproduced:
            check_reproduced(package, member)
            package.require_documents([item.declared for item in member.items])
    needs_transport = package.is_submission and project.release.submission_needs_a_transport
    if needs_transport and not section.transport:
        message = "a submission needs one; for any other document, write `context: Other`"
        raise section.reject("missing_required_field", "transport", message)
    _check_identifiers(package)
    if package.is_2_0:
        define_2_0.check_representable(package)
    for member in members:
        _check_dataset(package, member)
    for member in package.validated:
        for item in member.items:
            _check_references(package, item)
            if item.data_type == "text" and not (item.length or section.transport):
                message = "declare it, or a `transport` to measure it"
                raise item.metadata.reject("submission_length_missing", "length", message)
        for column in member.columns:
            _check_predecessor_label(project, column)
        if package.is_submission or section.transport == "xpt":
            sas_limits.check_names_and_labels(member)
        if section.transport == "xpt":
            sas_limits.check_formats(member)
    if package.is_submission:
        _check_aliases(package)
    check_analysis_results(package)
    _check_files(package)
    return package


def _check_section(section: Section, define: Text, model: str) -> None:
    """Check the document's name, its guides and its annotated form (DEFINE-2, 6, 14)."""
    paths.check_spelling(define)
    if paths.extension(define) != ".xml":
        raise section.reject("value_not_permitted", "define", "name an .xml file")
    if section.transport and Path(define).name != "define.xml":
        raise section.reject("value_not_permitted", "define", "a transport needs a define.xml")
    guides = section.standards or []
    for guide in guides:
        if not guide.name.startswith(f"{model}IG"):
            message = f"{guide.name} is no guide of {model}"
            raise guide.reject("standard_model_mismatch", "name", message)
    refuse_repeats([Text.at(g.place / "name", g.name) for g in guides], "duplicate_identifier")
    for form in [each for each in section.documents or [] if each.kind == "annotated_crf"][1:]:
        raise form.reject("value_not_permitted", "kind", "a section has one annotated form")


def _member(project: Project, listing: Listing, model: str) -> Member:
    """Check that the spec is of the section's model, and fully described (SUB-3, DEFINE-7)."""
    spec = project.checked(listing)
    find_targets(spec)
    if spec.model != model:
        condition = "standard_model_mismatch" if spec.model else "missing_required_field"
        raise spec.reject(condition, "model", f"the section that lists it needs {model}")
    if not spec.submission:
        raise spec.reject(_UNDESCRIBED, "submission", "Define-XML needs the dataset's metadata")
    for column in map(spec.column.__getitem__, spec.described_columns):
        for field in ("submission", "label"):
            if getattr(column, field) is None:
                raise column.reject(_UNDESCRIBED, field, "Define-XML needs it for each column")
    return Member(listing.written, spec, spec.submission)


def _check_identifiers(package: Package) -> None:
    """Reject names that would give two XML elements the same identifier (DEFINE-10)."""
    leaves = [*(m.name for m in package.members), *(each.id for each in package.documents())]
    sets = [Text.at(s.place / "publishing_set", s.publishing_set) for s in package.terminologies]
    for identifiers in (leaves, sets):
        refuse_repeats(identifiers, "duplicate_define_identifier")


def _check_dataset(package: Package, member: Member) -> None:
    metadata, section = member.metadata, package.section
    guides = [guide.name for guide in section.standards or []]
    if metadata.standard and metadata.standard not in guides:
        message = f"the section's `standards` are {', '.join(guides)}"
        raise metadata.reject("unknown_standard", "standard", message)
    if metadata.has_no_data and not metadata.comment:
        raise metadata.reject(_UNDESCRIBED, "comment", "say why the dataset has no data")
    package.require_documents(metadata)
    if section.transport and member.spec.output.decimals is not None:
        message = "a transport carries unrounded values; use `display_format`"
        raise member.spec.output.reject("decimals_not_applicable", "decimals", message)
    if section.transport and member.spec.output.missing:
        message = "a transport reads the saved file, where the dot would be a value; remove it"
        raise member.spec.output.reject("missing_text_not_applicable", "missing", message)


def _check_references(package: Package, item: Item) -> None:
    for origin in item.metadata.origins or []:
        if origin.is_from_a_person and (fix := _form_to_cite(package, origin)):
            raise origin.reject("origin_document_missing", "documents", fix)
    package.require_documents(item.metadata)


def _form_to_cite(package: Package, origin: Origin) -> str | None:
    """Return how to fix the origin's reference to the annotated form, if it is wrong (SUB-17)."""
    forms, references = package.documents("annotated_crf"), origin.documents or []
    if not forms:
        return "add a document of kind annotated_crf to the section"
    if origin.documents is not None and {each.document for each in references} != {forms[0].id}:
        return f"cite the annotated form, {forms[0].id}, and no other document"
    if package.is_submission and not any(reference.pages for reference in references):
        return f"cite the `pages` of {forms[0].id} on which it is collected"
    return None


def _check_predecessor_label(project: Project, column: Item) -> None:
    """Check that a copy which keeps its predecessor's name keeps its label too (SUB-20)."""
    for origin in (o for item in [column, *column.entries] for o in item.metadata.origins or []):
        domain, _, name = (origin.description or "").partition(" ")[0].partition(".")
        if origin.type == "Predecessor" and name == column.name:
            producer = _listed_specs(project).get(domain)
            original = producer.column.get(name) if producer else None
            if original and original.label not in (None, column.label):
                message = f"a copy of {domain}.{name} keeps its label, {original.label!r}"
                raise Rejected("predecessor_label_mismatch", column.label.place, message)


def _listed_specs(project: Project) -> dict[str, Spec]:
    """Return every section's specs by domain. One that cannot be read might be the predecessor."""
    specs: dict[str, Spec] = {}
    for listing in project.scope(None):
        if isinstance(listing.spec, Rejected):
            raise listing.spec
        specs[listing.spec.domain] = listing.spec
    return specs


def _check_aliases(package: Package) -> None:
    """Check that CDISC's codelists and their published items have NCI codes (DEFINE-4)."""
    for codelist in package.codelists:
        if codelist.standard and codelist.standard.name == "CDISC/NCI" and not codelist.external:
            for each in [codelist, *(item for item in codelist.items or [] if not item.extended)]:
                if "alias" not in each.written:
                    message = "a submission needs its NCI code"
                    raise each.reject("missing_required_field", "alias", message)


def _check_files(package: Package) -> None:
    """Check that each file has one writer, and lies within the package (DEFINE-5, 16, JSON-2)."""
    artifacts = [Text.at(m.listing.place, str(m.artifact)) for m in package.validated]
    refuse_repeats(artifacts, "duplicate_dataset_entry")
    transports = [(m, file) for m in package.members if (file := package.transport_file(m))]
    refuse_repeats(
        [Text.at(member.listing.place, str(file)) for member, file in transports],
        "transport_path_collision",
    )
    targets, folder = {package.document, *(file for _, file in transports)}, package.document.parent
    for member in package.members:
        for place, file in _inputs(member.spec):
            if file in targets:
                message = f"the submission would replace {file}; move it, or change `define`"
                raise Rejected("transport_path_collision", place, message)
    for member in package.validated:
        if (leaf := package.leaf(member)) and not leaf.is_relative_to(folder):
            message = f"{leaf} is outside {folder}; move it there, or declare a `transport`"
            raise Rejected("artifact_outside_document", member.listing.place, message)


def _inputs(spec: Spec) -> Iterator[tuple[Place, Path]]:
    for dataset in spec.input.values():
        yield dataset.place, paths.locate(dataset.path, spec.entry, dataset.relative_to)
