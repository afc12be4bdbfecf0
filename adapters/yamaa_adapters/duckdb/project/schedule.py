"""Puts a run's specs in order, and finds those that cannot be built (PROJECT-8 to 12)."""

from dataclasses import dataclass, field
from pathlib import Path

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.load.spec import load_producer
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.spec import Dataset, Spec
from yamaa_adapters.duckdb.overwriting import files_read, identity, refuse_overwrite
from yamaa_adapters.duckdb.project.loading import Listing, Project


@dataclass(eq=False)
class Member:
    spec: Spec | None
    fault: Rejected | None = None
    producers: list[tuple[Text, "Member"]] = field(default_factory=list)
    """The producers in the run's scope, each with the link to it."""


def schedule(project: Project, section: str | None) -> list[Member]:
    listings = project.scope(section)
    members = [_member(project, listing) for listing in listings]
    by_file = {each.path: member for each, member in zip(listings, members, strict=True)}
    datasets = _datasets([member.spec for member in members if member.spec])
    _protect_from_reports(listings, members)
    for member in members:
        try:
            _link(member, by_file, datasets)
        except Rejected as fault:
            member.fault = fault

    order: list[Member] = []
    for member in members:
        _visit(member, [], order)
    return order


def _member(project: Project, listing: Listing) -> Member:
    try:
        return Member(project.checked(listing))
    except Rejected as fault:
        return Member(None, fault)


def _datasets(specs: list[Spec]) -> dict[object, Spec]:
    """Return each dataset's writer, by the file's identity. Reject two writers (PROJECT-12)."""
    writers: dict[Path, Spec] = {}
    datasets = {}
    for spec in specs:
        for written in filter(None, [spec.output.path, spec.output.report]):
            target = paths.locate(written, spec.entry, spec.output.relative_to)
            if (writer := writers.setdefault(target, spec)) is not spec:
                message = f"{writer.domain} writes {target} too"
                raise Rejected("artifact_path_collision", written.place, message)
            if written is spec.output.path:
                datasets[identity(target)] = spec
    return datasets


def _protect_from_reports(listings: list[Listing], members: list[Member]) -> None:
    """Reject a report on a file that any spec reads, since even a failed run writes its reports."""
    outputs = [(each.spec.entry, each.spec.output) for each in members if each.spec]
    reports = {
        paths.locate(output.report, entry, output.relative_to): output.report
        for entry, output in outputs
        if output.report
    }
    specs = [each.spec for each in listings if reports and isinstance(each.spec, Spec)]
    refuse_overwrite(reports, {file for spec in specs for file in files_read(spec)})


def _link(member: Member, by_file: dict[Path, Member], datasets: dict[object, Spec]) -> None:
    if not (spec := member.spec):
        return
    for dataset in spec.input.values():
        if dataset.schema:
            producer = by_file.get(paths.locate(dataset.schema, spec.entry, dataset.relative_to))
            if producer:
                member.producers.append((dataset.schema, producer))
    for dataset in spec.input.values():
        path = paths.locate(dataset.path, spec.entry, dataset.relative_to)
        writer = datasets.get(identity(path))
        if writer and not (writer is spec and spec.release.overwriting_an_input_is_invalid):
            _require_link(spec, dataset, path, writer)


def _require_link(spec: Spec, dataset: Dataset, path: Path, writer: Spec) -> None:
    """Reject an input that the run replaces, unless its linked spec writes it (PROJECT-9, 10)."""
    if not dataset.schema:
        message = f"this run builds it; link {writer.entry.name} with `schema`"
        raise dataset.reject("unlinked_producer", "path", message)
    link = paths.locate(dataset.schema, spec.entry, dataset.relative_to)
    producer = writer if link == writer.entry else load_producer(dataset, spec)
    if path != paths.locate(producer.output.path, producer.entry, producer.output.relative_to):
        message = f"{writer.domain} would replace it, and {dataset.schema} writes another file"
        raise dataset.reject("artifact_path_collision", "path", message)


def _visit(member: Member, waiting: list[Member], order: list[Member]) -> None:
    """Add the member to `order` after its producers, so that all other specs keep their place."""
    if member in order:
        return
    waiting = [*waiting, member]
    for link, producer in member.producers:
        if producer in waiting:
            cycle = waiting[waiting.index(producer) :]
            names = " -> ".join(each.spec.domain for each in [*cycle, producer] if each.spec)
            for each in cycle:
                each.fault = each.fault or Rejected("producer_workflow_cycle", link.place, names)
        else:
            _visit(producer, waiting, order)
    order.append(member)
