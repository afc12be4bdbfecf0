"""Renders the page of one case."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.conditions import ConditionReference
from yamaa_conformance.catalogue.layout import BINARIES, EXPECTED, REJECTION
from yamaa_conformance.catalogue.outline import layers
from yamaa_conformance.catalogue.reviews import Standing
from yamaa_conformance.catalogue.rules import RuleIndex
from yamaa_conformance.record import RunRecord
from yamaa_conformance.releases import releases_in
from yamaa_conformance.remote.tasks.prompts import prompts
from yamaa_conformance.report.calls import calls
from yamaa_conformance.report.html.failures import Evidence, show_failure
from yamaa_conformance.report.listings import relative_name
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.site.case_rows import Row
from yamaa_conformance.site.files import MAX_TEXT, ShownFile, show_file
from yamaa_conformance.study.mapping.document import DescribedSpec, LocatedRejection
from yamaa_conformance.support.folders import files_under
from yamaa_conformance.support.templating import render

_Columns = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class OffendingLine:
    file: ShownFile
    number: int
    message: str


def case_page(
    standing: Standing,
    row: Row,
    described: Mapping[Path, DescribedSpec],
    *,
    record: RunRecord | None,
    evidence: Evidence,
    index: RuleIndex,
    reference: ConditionReference,
    repository: str | None,
    edit_folder: str | None,
) -> str:
    """Render the page. `described` has each spec of the case; `edit_folder` is a URL."""
    case = standing.case
    fixed_width = {path for outline in case.outlines for path in outline.fixed_width_inputs}

    def show(paths: Iterable[Path], shaded: _Columns | None = None) -> list[ShownFile]:
        return [
            show_file(
                relative_name(case, path),
                path,
                (shaded or {}).get(path.stem, ()),
                fixed_width=path in fixed_width,
            )
            for path in paths
        ]

    def edit(name: str) -> str | None:
        return edit_folder and f"{edit_folder}/{quote(name)}"

    entries = [step.entry for step in case.job.steps_for(None)]
    specs = dict.fromkeys(filter(Path.is_file, entries))
    for spec in filter(Path.is_file, described):
        specs |= dict.fromkeys([spec, *(path for path, _ in layers(spec, set()))])
    outputs = sorted(p for p in files_under(case.folder / EXPECTED) if p.name != REJECTION)
    offending = next(
        (
            OffendingLine(show([path])[0], rejection.line, rejection.message)
            for path, rejection in _expected_rejections(case, described)
        ),
        None,
    )
    return render(
        "site/case.html",
        root="../" * row.page.count("/"),
        case=case,
        row=row,
        record=record,
        standing=standing,
        repository=repository,
        edit=edit,
        index=index,
        reference=reference,
        offending=offending,
        releases=[
            f"{release} (provisional)" if is_provisional(release) else release
            for release in releases_in(case.description.releases)
        ],
        inputs=show(path for path in case.materials if path not in specs),
        outputs=show(outputs, _derived_columns(case, described)),
        binaries=show(filter(Path.is_file, [case.folder / BINARIES])),
        specs=show(specs),
        programs=show(sorted(files_under(case.solutions))),
        described={relative_name(case, path): each for path, each in described.items()},
        calls=calls(case),
        prompts=_prompts(case),
        failures={
            cell.adapter.name: show_failure(cell.result, case, evidence)
            for cell in row.cells
            if cell.result and cell.needs_a_look
        },
    )


def _expected_rejections(
    case: Case, described: Mapping[Path, DescribedSpec]
) -> Iterator[tuple[Path, LocatedRejection]]:
    """Yield the engine's rejections that the case accepts, each with the YAML file at fault."""
    accepted = case.rejection.accepted if case.rejection else []
    files = {path.resolve(): path for path in case.materials if path.suffix in (".yaml", ".yml")}
    for found in filter(None, (each.rejection for each in described.values())):
        path = files.get(Path(found.file).resolve())
        if path and (found.phase, found.condition) in ((a.phase, a.condition) for a in accepted):
            content = path.read_bytes()[:MAX_TEXT].replace(b"\r\n", b"\n")
            # YAML also ends a line at a lone carriage return, which the page does not.
            if (
                b"\r" not in content
                and b"\0" not in content
                and found.line <= len(content.splitlines())
            ):
                yield path, found


def _prompts(case: Case) -> dict[str, str]:
    if not case.benchmark:
        return prompts(case)
    files = sorted(files_under(case.benchmark.prompts))
    return {path.name: path.read_text("utf-8", errors="replace")[:MAX_TEXT] for path in files}


def _derived_columns(case: Case, described: Mapping[Path, DescribedSpec]) -> _Columns:
    """Return the derived columns by the stem of each output file and transport file (JSON-1)."""
    derived = {}
    for spec, outline in case.job.specs.items():
        origins = described[spec].mapping.origins
        for stem in (outline.output and outline.output.stem, (outline.domain or "").lower()):
            derived[stem or ""] = [name for name, origin in origins.items() if origin == "Derived"]
    return derived
