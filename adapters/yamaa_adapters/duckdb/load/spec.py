"""Loads a spec, and the producers whose columns its inputs link to (INPUT-10, SPEC-9)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from yamaa_adapters.duckdb.errors import Place, Rejected, Unsupported
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.load.composition import compose, compose_outline
from yamaa_adapters.duckdb.load.layers import read_layers
from yamaa_adapters.duckdb.load.shapes import check_required_fields
from yamaa_adapters.duckdb.model.checks import MaxLength
from yamaa_adapters.duckdb.model.nodes import Text, walk
from yamaa_adapters.duckdb.model.spec import (
    Column,
    CopiedColumns,
    Copy,
    Dataset,
    Derivation,
    NamedFile,
    Spec,
)
from yamaa_adapters.duckdb.model.submission import SAS_FORMATS, ColumnMetadata, Origin
from yamaa_adapters.duckdb.operations import from_scalar
from yamaa_adapters.duckdb.operations.classification import Mapping
from yamaa_adapters.duckdb.release import Release

MAX_PRODUCERS = 50

# The submission metadata that a copied column takes from its producer (SPEC-9).
_CONTENT = ["significant_digits", "codelist"]
_REPRESENTATION = ["data_type", "length", "display_format"]


@dataclass(frozen=True)
class Links:
    consumers: tuple[Path, ...] = ()
    """The specs that are waiting for this one's columns."""
    producers: dict[Path, Spec] = field(default_factory=dict)
    """The producers loaded so far. Each is loaded once, however many links lead to it."""


def load(entry: Path, release: Release, links: Links | None = None) -> Spec:
    links = links or Links()
    entry = paths.reach_entry(entry)
    layers = read_layers(entry, release)
    if any(isinstance(column, Copy) for layer in layers for column in _columns(layer)):
        outline = compose_outline(read_layers(entry, release), release)
        for layer in layers:
            layer.columns = [
                column for member in _columns(layer) for column in _expand(member, outline, links)
            ]
    spec = compose(layers, release)
    spec.files = tuple(_named_files(spec))
    return spec


def load_producer(dataset: Dataset, consumer: Spec, links: Links | None = None) -> Spec:
    """Load a linked spec without running it, and check that it declares and labels its output."""
    link, entry, links = dataset.schema, consumer.entry, links or Links()
    assert link
    path = paths.find(link, entry, dataset.relative_to)
    if path == entry:
        raise Rejected("invalid_producer_contract", link.place, "a spec cannot link to itself")
    if path in links.consumers:
        raise Rejected("producer_workflow_cycle", link.place, f"{link} needs this spec's columns")
    if path in links.producers:
        return links.producers[path]
    if len(links.consumers) >= MAX_PRODUCERS:
        raise Unsupported(link.place, f"a chain of more than {MAX_PRODUCERS} producers")
    try:
        producer = load(path, consumer.release, Links((*links.consumers, entry), links.producers))
        check_required_fields(producer)
    except Rejected as fault:
        if fault.condition.startswith(("producer_", "unsupported_language", "unexpected_file")):
            raise
        raise Rejected("invalid_producer_contract", link.place, str(fault)) from None
    if producer.output.missing:
        message = f"{link} declares `output.missing`, whose text would be read back as a value"
        raise Rejected("missing_text_not_applicable", link.place, message)
    names = producer.output.columns
    for name in names:
        if names.count(name) > 1 or not getattr(producer.column.get(name), "label", None):
            message = f"{link} must declare its output column {name} once, with a label"
            raise Rejected("invalid_producer_contract", link.place, message)
    links.producers[path] = producer
    return producer


def _named_files(spec: Spec) -> Iterator[NamedFile]:
    """Yield the files of a spec that is not yet checked, so any field may be lacking."""
    yield from map(NamedFile, spec.layers)
    for part in walk(spec):
        if isinstance(part, Dataset):
            link = None
            if part.schema:
                link = paths.location(part.schema, spec.entry, part.relative_to)
                yield NamedFile(link)
            if "path" in part.written:
                yield NamedFile(paths.location(part.path, spec.entry, part.relative_to), link)
        elif isinstance(part, Mapping) and isinstance(file := part.written.get("dict"), Text):
            yield NamedFile(paths.location(file, spec.entry))


def _columns(layer: Spec) -> list[Copy | Column]:
    return list(layer.written.get("columns", []))


def _expand(member: Copy | Column, outline: Spec, links: Links) -> list[Column]:
    if isinstance(member, Column):
        return [member]
    check_required_fields(member)
    copy: CopiedColumns = member.copy
    inputs: dict[str, Dataset] = getattr(outline, "input", {})
    published = outline.output.columns if "output" in outline.written else []
    if copy.dataset not in inputs:
        raise copy.reject("unknown_field", "dataset", f"there is no input {copy.dataset}")
    if not inputs[copy.dataset].schema:
        raise copy.reject("prohibited_construct", "dataset", "the input needs a `schema` link")
    producer = load_producer(inputs[copy.dataset], outline, links)

    columns = []
    for name in copy.columns:
        if name not in producer.output.columns:
            raise Rejected("unknown_field", name.place, f"{name} is no output of the producer")
        original = producer.column[name]
        place = Place(f"columns.{name}", name.place.file, name.place.line)
        read = from_scalar(f"{copy.dataset}.{name}", place / "derivation")
        derivation = Derivation(place / "derivation", value=read)
        column = Column(
            place, name=name, type=original.type, label=original.label, derivation=derivation
        )
        if copy.submission or (outline.model and name in published):
            column.submission = _copied_metadata(copy, producer, original, place / "submission")
        columns.append(column)
    return columns


def _copied_metadata(
    copy: CopiedColumns, producer: Spec, original: Column, place: Place
) -> ColumnMetadata:
    declared = original.submission.written if original.submission else {}
    fields = _CONTENT + ([] if original.type in SAS_FORMATS else _REPRESENTATION)
    content = {name: declared[name] for name in fields if name in declared}
    for check in original.verifications or []:
        if isinstance(check, MaxLength):
            content.setdefault("length", check.max)
    if "codelist" in content:  # the copy is a binding of this spec
        content["codelist"] = Text.at(place / "codelist", content["codelist"])
    description = Text.at(place, f"{producer.domain}.{original.name}")
    origin = Origin(place / "origins" / 0, type="Predecessor", description=description)
    added = copy.submission.written if copy.submission else {}
    return ColumnMetadata(place, **content, **added, origins=[origin])
