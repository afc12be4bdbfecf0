"""`yamaa-conformance compare`, and the options and the report that `qc` shares with it.

What needs Arrow is imported on use, so that the other commands start quickly.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from yamaa_conformance.datasets.options import options_by_side
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.study.instructions import read_instructions, read_specs
from yamaa_conformance.study.report.evidence import Evidence

if TYPE_CHECKING:
    from yamaa_conformance.study.findings import Findings
    from yamaa_conformance.study.report.parity import ParityRow


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"
    HTML = "html"


Keys = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="Pair rows by these columns. For one dataset: adsl=A,B."),
]
Types = Annotated[
    list[str] | None,
    typer.Option(metavar="COLUMN=TYPE", help="str, int, float, date, datetime or time."),
]
Specs = Annotated[
    list[Path] | None,
    typer.Option("--spec", metavar="FILE", help="Take keys and types from a spec or define.xml."),
]
Tolerance = Annotated[
    list[str] | None,
    typer.Option(
        metavar="COLUMN=ABS",
        help="Accept values this far apart; * is every number. Dates count days, times seconds.",
    ),
]
RelativeTolerance = Annotated[
    list[str] | None,
    typer.Option(metavar="COLUMN=SHARE", help="Accept this share of the expected number."),
]
Rename = Annotated[
    list[str] | None,
    typer.Option(metavar="EXPECTED=ACTUAL", help="Pair two columns of different names."),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        metavar="A,B",
        help="Compare only these; -A drops one, and * is any text. For one dataset: adsl=A,B.",
    ),
]
Datasets = Annotated[
    list[str] | None,
    typer.Option(metavar="A,B", help="Compare only these; -A drops one, and * is any text."),
]
IgnoreFormatting = Annotated[
    bool, typer.Option("--ignore-formatting", help="Accept two spellings of a value: 1 and 1.0.")
]
IgnoreAttributes = Annotated[
    bool, typer.Option("--ignore-attributes", help="Only note other labels and formats.")
]
IgnoreNameCase = Annotated[
    bool, typer.Option("--ignore-name-case", help="Pair the columns AGE and age.")
]
IgnoreColumnOrder = Annotated[
    bool, typer.Option("--ignore-column-order", help="Accept the columns in any order.")
]
IgnoreValueCase = Annotated[
    bool, typer.Option("--ignore-value-case", help="Accept text in another case: Mild and MILD.")
]
IgnoreOuterBlanks = Annotated[
    bool, typer.Option("--ignore-outer-blanks", help="Trim text before comparing it.")
]
Waivers = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Accepted differences, each with its reason.")
]
Separators = Annotated[
    list[str] | None,
    typer.Option("--separator", metavar="CHAR", help="For CSV: ';', or tab. One side: actual=tab."),
]
Encodings = Annotated[
    list[str] | None,
    typer.Option("--encoding", metavar="NAME", help="For CSV and SAS. One side: expected=latin-1."),
]
Missing = Annotated[
    list[str] | None,
    typer.Option(metavar="TEXT", help="Read this as missing: NA. One column: actual=AGE=NA."),
]
Decimals = Annotated[
    list[str] | None,
    typer.Option("--decimal", metavar="MARK", help="For CSV: comma. One side: actual=comma."),
]
DateFormats = Annotated[
    list[str] | None,
    typer.Option("--date-format", metavar="ORDER", help="For CSV: DD.MM.YYYY, or the like."),
]
Format = Annotated[
    ReportFormat | None,
    typer.Option(
        "--format",
        metavar="NAME",
        case_sensitive=False,
        help="text, json, csv, xlsx or html. By default, as --out ends, or text.",
    ),
]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report here.")]


def compare(
    expected: Annotated[Path, typer.Argument(metavar="EXPECTED", help="A dataset, or a folder.")],
    actual: Annotated[Path, typer.Argument(metavar="ACTUAL", help="What should equal it.")],
    keys: Keys = None,
    types: Types = None,
    specs: Specs = None,
    tolerance: Tolerance = None,
    relative_tolerance: RelativeTolerance = None,
    rename: Rename = None,
    columns: Columns = None,
    datasets: Datasets = None,
    ignore_formatting: IgnoreFormatting = False,
    ignore_attributes: IgnoreAttributes = False,
    ignore_name_case: IgnoreNameCase = False,
    ignore_column_order: IgnoreColumnOrder = False,
    ignore_value_case: IgnoreValueCase = False,
    ignore_outer_blanks: IgnoreOuterBlanks = False,
    waivers: Waivers = None,
    separators: Separators = None,
    encodings: Encodings = None,
    missing: Missing = None,
    decimals: Decimals = None,
    date_formats: DateFormats = None,
    form: Format = None,
    out: Out = None,
) -> None:
    """List every difference between two datasets or folders.

    Reads CSV, TSV, Excel, Parquet, RDS, SAS XPT, sas7bdat and Dataset-JSON, in any pairing.

    Example: yamaa-conformance compare prod/adsl.xpt qc/adsl.csv --keys USUBJID --out adsl.html
    """
    evidence = start_evidence(form, out)
    _tune_process()
    from yamaa_conformance.study.files import compare_pairs
    from yamaa_conformance.study.findings import verdict_of
    from yamaa_conformance.study.folders import compared_by_bytes, dataset_name, pair_files
    from yamaa_conformance.study.waivers import read_waivers

    pairs, other_files = pair_files(expected, actual)
    files = [path for pair in pairs for path in (pair.expected, pair.actual)]
    form = choose_form(form, out, inputs=[*files, *(specs or []), waivers])
    instructions = read_instructions(
        keys=keys,
        types=types,
        tolerance=tolerance,
        relative_tolerance=relative_tolerance,
        rename=rename,
        columns=columns,
        datasets=datasets,
        ignore_formatting=ignore_formatting,
        ignore_attributes=ignore_attributes,
        ignore_name_case=ignore_name_case,
        ignore_column_order=ignore_column_order,
        ignore_value_case=ignore_value_case,
        ignore_outer_blanks=ignore_outer_blanks,
    )
    names, alone = [pair.name for pair in pairs], not expected.is_dir()
    outlines = read_specs(specs or [], [*names, dataset_name(actual)] if alone else names, alone)
    instructions = replace(instructions, specs=outlines)
    left_out = instructions.left_out(names)
    pairs = [pair for pair in pairs if pair.name.lower() not in left_out]
    accepted = read_waivers(waivers) if waivers else []
    options = options_by_side(
        separators or [], encodings or [], missing or [], decimals or [], date_formats or []
    )
    evidence.add_files("expected", (pair.expected for pair in pairs))
    evidence.add_files("actual", (pair.actual for pair in pairs))
    for role, folder in (("expected", expected), ("actual", actual)):
        evidence.add_files(role, compared_by_bytes(folder, other_files))
    evidence.add_files("spec", specs or [])
    for outline in instructions.specs.values():
        evidence.add_files("spec", sorted(outline.reads.difference(outline.inputs.values())))
    evidence.add_files("waivers", [waivers])
    findings = compare_pairs(pairs, instructions, options, accepted)
    report(findings, evidence, form, out, other_files, left_out)
    for reason in (one.reason for one in findings if one.undecided):
        typer.echo(f"Not compared: {reason}", err=True)
    raise typer.Exit(verdict_of(findings).exit_status)


def _tune_process() -> None:
    """Tune Arrow for a short process that makes a few large arrays. Only a command may do this."""
    import pyarrow

    # Arrow's default pool asks for huge pages, which cost more to clear than they save here.
    if "jemalloc" in pyarrow.supported_memory_backends():
        pyarrow.set_memory_pool(pyarrow.jemalloc_memory_pool())


def choose_form(
    form: ReportFormat | None, out: Path | None, inputs: Iterable[Path | None]
) -> ReportFormat:
    """Return the report's format. Refuse early a report that could not or must not be written."""
    if out is None:
        if form is ReportFormat.XLSX:
            raise CannotRun("A workbook needs a file. Add --out differences.xlsx.")
        return form or ReportFormat.TEXT
    if out.is_dir():
        raise CannotRun(f"--out {out} is a folder. Name a file, such as {out / 'report.html'}.")
    if out.exists() and any(path and path.exists() and out.samefile(path) for path in inputs):
        raise CannotRun(f"--out {out} would overwrite an input. Name another file.")
    by_suffix = {f".{known}": known for known in ReportFormat} | {".txt": ReportFormat.TEXT}
    if chosen := form or by_suffix.get(out.suffix.lower()):
        return chosen
    raise CannotRun(f"--out {out} must end in one of {', '.join(by_suffix)}, or add --format.")


def start_evidence(form: ReportFormat | None, out: Path | None) -> Evidence:
    """Start to collect evidence. Files are hashed only for a report that will show hashes."""
    asked = form or (out and out.suffix[1:].lower())
    return Evidence(hashing=bool(asked) and asked != ReportFormat.CSV)


def report(
    findings: Sequence["Findings"],
    evidence: Evidence,
    form: ReportFormat,
    out: Path | None,
    others: Sequence[str] = (),
    left_out: Sequence[str] = (),
    parity: Sequence["ParityRow"] = (),
    *,
    is_qc: bool = False,
) -> None:
    from yamaa_conformance.study.report import terminal, write_summary
    from yamaa_conformance.study.report.summary import summarise

    summary = summarise(findings, others, evidence.details(), left_out)
    summary.parity, summary.is_qc = parity, is_qc
    evidence.check_unchanged()
    if out or summary.run or form is not ReportFormat.TEXT:
        write_summary(summary, form, out, evidence.check_unchanged)
    if out or (form is ReportFormat.TEXT and not summary.run):
        terminal.show(Console(), summary)
    if out:
        print(f"Report: {out}")
