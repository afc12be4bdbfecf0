"""Finds the run records of a catalogue, and the outputs that were kept with them."""

import sys
from pathlib import Path

from yamaa_conformance.catalogue.selection import BUNDLED, Catalogue
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import FAILURES, RunRecord, read_record
from yamaa_conformance.report.html.failures import Evidence


def read_records_of(catalogue: Catalogue, paths: list[Path]) -> dict[Path, RunRecord]:
    """Return the records, oldest first. A bad file only warns, since the user did not name it."""
    found = {}
    for path in sorted(filter(Path.is_file, paths)):
        try:
            record = read_record(path)
        except CannotRun as error:
            print(f"warning: {error} It is left out.", file=sys.stderr)
            continue
        if (Path(record.catalogue).resolve() if record.catalogue else BUNDLED) == catalogue.root:
            found[path] = record
    return dict(sorted(found.items(), key=lambda each: each[1].started.timestamp()))


def evidence_reader(record: Path | None) -> Evidence:
    def read(name: str) -> bytes | None:
        if record is None:
            return None
        home = record.resolve().parent
        path = (home / name).resolve()
        is_kept = path.is_relative_to(home / FAILURES) and path.is_file()
        return path.read_bytes() if is_kept else None

    return read
