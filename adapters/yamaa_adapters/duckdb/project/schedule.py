"""Puts a run's specs in order, and finds those that cannot be built (PROJECT-8 to 12)."""

from dataclasses import dataclass, field
from pathlib import Path

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.nodes import Text
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.overwriting import identity, locate_targets, protect_other_specs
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
    for member in members:
        try:
            _link(member, by_file, datasets)
        except Rejected as fault:
            member.fault = fault
    _protect_inputs(project, members)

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
        for target, written in locate_targets(spec).items():
            if (writer := writers.setdefault(target, spec)) is not spec:
                message = f"{writer.domain} writes {target} too"
                raise Rejected("artifact_path_collision", written.place, message)
            if written is spec.output.path:
                datasets[identity(target)] = spec
    return datasets


def _protect_inputs(project: Project, members: list[Member]) -> None:
    """Reject a file that another spec reads. A run with a fault writes only its reports."""
    has_fault = any(member.fault for member in members)
    for spec in (member.spec for member in members if member.spec):
        targets = locate_targets(spec)
        reports = {file: path for file, path in targets.items() if path is spec.output.report}
        protect_other_specs(reports if has_fault else targets, spec, project.specs)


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
        is_collision = writer is spec and spec.release.overwriting_an_input_is_invalid
        if writer and not (dataset.schema or is_collision):
            message = f"this run builds it; link {writer.entry.name} with `schema`"
            raise dataset.reject("unlinked_producer", "path", message)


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
