"""Writes a tracked record: the run record of a yamaa release, without what varies between runs.

Usage: python -m yamaa_conformance.report.release RUN_JSON FOLDER
"""

import json
import re
import sys
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import AdapterEntry, RunRecord, Verdict, read_record
from yamaa_conformance.runner.adapters import UPSTREAM
from yamaa_conformance.runner.tracked import confirms_its_release

# Free text is removed too, because an adapter's messages may hold the paths of its machine.
_DETAILS = {"__all__": {"detail"}}
_OMITTED: dict[str, Any] = {
    "adapters": {"__all__": {"usage"}},
    "cases": {"__all__": {"title", "rules"}},
    "results": {
        "__all__": {
            "seconds": True,
            "evidence": True,
            "message": True,
            "warnings": True,
            "differences": _DETAILS,
        }
    },
    "parity": {"__all__": {"differ": {"__all__": {"differences": _DETAILS}}}},
}


def write_release_record(record: RunRecord, folder: Path, installed: str | None = None) -> Path:
    """Write yamaa-VERSION.json. `installed` is the version that pip gives for the package."""
    python = _require_real_run(record)
    _require_one_release(record, installed)
    if confirms_its_release(python):
        record = _confirmed(record, python.release)
    path = folder / f"yamaa-{python.version}.json"
    path.write_bytes(_one_entry_per_line(_essentials(record)).encode())
    return path


def _require_real_run(record: RunRecord) -> AdapterEntry:
    """Return the `python` adapter, if it is yamaa itself and ran the whole catalogue."""
    if stand_ins := [adapter.name for adapter in record.adapters if adapter.is_stand_in]:
        raise CannotRun(f"{stand_ins[0]} is a stand-in for tests, and must not enter this record.")
    python = next((adapter for adapter in record.adapters if adapter.name == "python"), None)
    verdicts = {result.verdict for result in record.results if result.adapter == "python"}
    is_whole = record.complete and record.catalogue_size in (None, len(record.cases))
    if not (python and python.version and is_whole) or record.catalogue:
        raise CannotRun("A tracked record needs a complete run of the catalogue on python.")
    if Verdict.NOT_RUN in verdicts or Verdict.PASS not in verdicts:
        raise CannotRun("A tracked record needs python to run every case, and to pass some.")
    return python


def _require_one_release(record: RunRecord, installed: str | None) -> None:
    """Refuse a pre-release, a local build, and packages of different versions."""
    reported = [adapter.version for adapter in record.adapters if adapter.name in UPSTREAM]
    versions = list(dict.fromkeys(filter(None, [installed, *reported])))
    for version in versions:
        if not re.fullmatch(r"[0-9]+(\.[0-9]+)*", version):
            raise CannotRun(f"yamaa {version} is not a final release, so it gets no record.")
    if len(versions) > 1:
        raise CannotRun(f"yamaa's packages report different versions: {', '.join(versions)}.")


def _confirmed(record: RunRecord, release: str) -> RunRecord:
    """Return the record with this release no longer provisional, since it is now tracked."""
    adapters = tuple(
        each.model_copy(update={"provisional": False}) if each.release == release else each
        for each in record.adapters
    )
    return record.model_copy(update={"adapters": adapters})


def _essentials(record: RunRecord) -> dict[str, Any]:
    day = datetime.combine(record.started, time(), UTC)
    results = tuple(r for r in record.results if r.verdict is not Verdict.NOT_APPLICABLE)
    kept = record.model_copy(update={"started": day, "finished": day, "results": results})
    fields = kept.model_dump(mode="json", exclude_defaults=True, exclude=_OMITTED)
    for adapter in fields["adapters"]:
        adapter["arguments"] = ["--adapter", adapter["name"]]
        for name, value in adapter.get("runtime", {}).items():
            if value.startswith("file:"):  # such as the source of yamaa's R package
                adapter["runtime"][name] = value.rpartition("/")[2]
        if "unavailable" in adapter:
            adapter["unavailable"] = "It was not available where this record was made."
    return fields


def _one_entry_per_line(fields: dict[str, Any]) -> str:
    """Return JSON with one list entry per line, so that a changed verdict is one line of a diff."""

    def text(value: Any) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(map(text, value)) + "\n]"
        return json.dumps(value, separators=(",", ":"))

    return "{\n" + ",\n".join(f'"{name}":{text(value)}' for name, value in fields.items()) + "\n}\n"


if __name__ == "__main__":
    try:
        print(write_release_record(read_record(Path(sys.argv[1])), Path(sys.argv[2])))
    except CannotRun as error:
        sys.exit(f"error: {error}")
