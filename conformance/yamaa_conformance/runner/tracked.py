"""Reads the tracked records, to tell on which releases yamaa's own engine has been seen."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from packaging.version import InvalidVersion, Version

from yamaa_conformance.catalogue.selection import BUNDLED
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import AdapterEntry, RecordModel
from yamaa_conformance.releases import UnknownRelease, parse_release
from yamaa_conformance.runner.adapters import UPSTREAM
from yamaa_conformance.support.documents import read_stored

TRACKED = BUNDLED.with_name("reports")
"""The folder of the tracked records. It lies beside the cases, in a checkout and in a wheel."""


class _Heading(RecordModel):
    """What a run record says of itself. Its many results need not be read."""

    complete: bool
    catalogue: str | None = None
    adapters: tuple[AdapterEntry, ...]


def is_provisional(release: str) -> bool:
    """Return whether no tracked record shows yamaa's own engine on the release."""
    return release not in _confirmed_releases(TRACKED)


def tracked_records() -> dict[str, Path]:
    """Return the path of each tracked record, by its version of yamaa."""
    return {path.stem.removeprefix("yamaa-"): path for path in sorted(TRACKED.glob("yamaa-*.json"))}


def baseline_for(version: str) -> Path | None:
    """Return the newest tracked record that is not above this version of yamaa."""
    records = {}
    for name, path in tracked_records().items():
        with suppress(InvalidVersion):
            records[Version(name)] = path
    earlier = [each for each in records if each <= Version(version)]
    return records[max(earlier)] if earlier else None


def confirms_its_release(adapter: AdapterEntry) -> bool:
    """Return whether this is yamaa itself, in a version of the release that it was judged at."""
    if adapter.name in UPSTREAM and adapter.version and not adapter.is_stand_in:
        with suppress(UnknownRelease):
            return parse_release(adapter.version) == adapter.release
    return False


@cache
def _confirmed_releases(folder: Path) -> set[str]:
    confirmed: set[str] = set()
    for path in folder.glob("yamaa-*.json"):
        with suppress(CannotRun):  # a damaged record confirms nothing
            record = read_stored(path, _Heading, "a run record", "")
            if record.complete and record.catalogue is None:
                confirmed.update(a.release for a in record.adapters if confirms_its_release(a))
    return confirmed
