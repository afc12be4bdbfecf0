"""`yamaa-conformance mapping`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from yamaa_conformance.cli import options
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import release_of
from yamaa_conformance.runner.adapters import installed_yamaa
from yamaa_conformance.support.folders import atomic_file


def mapping(
    spec: Annotated[Path, typer.Argument(metavar="SPEC", help="A yamaa spec, or a project file.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A .md or .xlsx file. Without it, Markdown is printed."),
    ] = None,
    release: options.Release = None,
) -> None:
    """Describe each variable of a spec in plain language.

    No data is read. The exit status is 1 if a spec can be described but is not valid. By default
    the spec is read as the installed yamaa reads it.

    Example: yamaa-conformance mapping adsl.yaml --out adsl.xlsx
    """
    from yamaa_conformance.catalogue.project import is_project, read_project
    from yamaa_conformance.protocol import ProjectCall
    from yamaa_conformance.study.mapping import output
    from yamaa_conformance.study.mapping.descriptions import SpecFile, describe_specs
    from yamaa_conformance.study.mapping.document import combine

    if out and (out.is_dir() or out.suffix.lower() not in (".md", ".xlsx")):
        raise CannotRun(f"--out {out} is not a Markdown or Excel file. Name a .md or .xlsx file.")
    if not spec.is_file():
        raise CannotRun(f"There is no file {spec}. Name the spec's YAML file.")
    release = release or release_of(installed_yamaa())
    project = spec if is_project(spec) else None
    paths = list(read_project(project, ProjectCall(), release).specs) if project else [spec]
    if not paths:
        raise CannotRun(f"{spec} lists no spec. Add one under a section's `specs`.")
    described = describe_specs([SpecFile(path, project, release) for path in paths])
    parts = {path: each.mapping for path, each in zip(paths, described, strict=True)}
    for path, part in parts.items():
        if part.reason:
            raise CannotRun(f"Cannot describe {path}. Fix this first: {part.reason}.")
    document = combine(spec.name, list(parts.values())) if project else parts[spec]

    if out is None:
        print(output.markdown(document), end="")
    else:
        is_excel = out.suffix.lower() == ".xlsx"
        content = output.workbook(document) if is_excel else output.markdown(document).encode()
        with atomic_file(out) as draft:
            draft.write_bytes(content)
        print(f"Mapping spec: {out}")
    problems = {path: part.problem for path, part in parts.items() if part.problem}
    for path, problem in problems.items():
        print(f"warning: {path} is not valid: {problem}.", file=sys.stderr)
    if problems:
        raise typer.Exit(1)
