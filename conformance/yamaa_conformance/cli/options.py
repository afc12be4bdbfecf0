"""Options that mean the same in every command."""

import os
import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.selection import Catalogue, Shard
from yamaa_conformance.record import RECORD
from yamaa_conformance.releases import RELEASES, UnknownRelease, parse_release
from yamaa_conformance.runner.adapters import BUNDLED

JOBS = min(os.cpu_count() or 1, 8)
REPORTS = Path("reports/latest")


class ListFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def _release(text: str) -> str:
    try:
        return parse_release(text)
    except UnknownRelease as error:
        raise typer.BadParameter(str(error)) from None


def record_file(text: str) -> Path:
    """Return the path of a run record, given the file or the folder of reports that holds it."""
    return Path(text, RECORD) if Path(text).is_dir() else Path(text)


def _shard(text: str) -> Shard:
    number, _, count = text.partition("/")
    if not (number.isdecimal() and count.isdecimal() and 1 <= int(number) <= int(count)):
        raise typer.BadParameter("write the shard's number and their count, such as 2/4")
    return Shard(int(number), int(count))


choice = partial(typer.Option, metavar="NAME", case_sensitive=False)
record_argument = partial(typer.Argument, metavar="RUN_JSON", parser=record_file)
_seconds = partial(typer.Option, metavar="SECONDS", min=0.001, max=86400)

Globs = Annotated[
    list[str] | None,
    typer.Argument(metavar="[GLOB]...", help="Case ids, names or areas, with * and ?."),
]
Cases = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A case or a folder of cases, in place of the catalogue."),
]
Profiles = Annotated[
    list[Profile] | None,
    choice("--profile", help=f"Only cases of this profile: {', '.join(Profile)}."),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="ID", help="Only cases that cite this rule: CSV-3, or CSV."),
]
Release = Annotated[
    str | None,
    typer.Option(
        metavar="VERSION", parser=_release, help=f"The release of yamaa: {', '.join(RELEASES)}."
    ),
]
Sharding = Annotated[
    Shard | None,
    typer.Option("--shard", metavar="I/N", parser=_shard, help="Only this share of the cases."),
]
Adapters = Annotated[
    list[str] | None,
    typer.Option("--adapter", metavar="NAME", help=f"{', '.join(BUNDLED)}, or a registered one."),
]
Commands = Annotated[
    list[str] | None,
    typer.Option("--command", metavar="CMD", help="A command that speaks the adapter protocol."),
]
Batches = Annotated[
    list[str] | None,
    typer.Option("--batch", metavar="CMD", help="A command to run once per case: 'tool {spec}'."),
]
KnownFailureFiles = Annotated[
    list[Path] | None,
    typer.Option("--known-failures", metavar="FILE", help="An adapter's known failures."),
]
Timeout = Annotated[float, _seconds(help="The limit for one case.")]
StartupTimeout = Annotated[float, _seconds(help="The limit for an adapter to start.")]
Jobs = Annotated[int, typer.Option(metavar="N", min=1, max=256, help="Cases to run at a time.")]
Reports = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where the reports go.")]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="The interpreter whose yamaa to use.")
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=2**53, help="The same seed gives the same examples."),
]
Format = Annotated[ListFormat, choice("--format", help="text or json.")]


def open_catalogue(cases: Path | None) -> Catalogue:
    catalogue = Catalogue(cases) if cases else Catalogue()
    if cases and catalogue.given != cases:
        print(f"{cases} is a checkout of yamaa: reading {catalogue.given}.", file=sys.stderr)
    return catalogue
