"""Writes the record of a yamaa release: a run record without what varies from run to run.

Usage: python -m yamaa_conformance.report.release RUN_JSON FOLDER
"""

import json
import sys
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RunRecord, Verdict, read_record
from yamaa_conformance.runner.tracked import confirms_its_release

# Free text is removed too, because an adapter's messages may hold the paths of its machine.
_DETAILS = {"__all__": {"detail"}}
_OMITTED: dict[str, Any] = {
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


def write_release_record(record: RunRecord, folder: Path) -> Path:
    python = next((adapter for adapter in record.adapters if adapter.name == "python"), None)
    if not (python and python.version and record.complete) or record.catalogue:
        raise CannotRun("A release's record needs a complete run of the catalogue on python.")
    if stand_ins := [adapter.name for adapter in record.adapters if adapter.is_stand_in]:
        raise CannotRun(f"{stand_ins[0]} is a stand-in for tests, and must not enter this record.")
    if confirms_its_release(python):
        record = _confirmed(record, python.release)
    path = folder / f"yamaa-{python.version}.json"
    path.write_bytes(_one_entry_per_line(_essentials(record)).encode())
    return path


def _confirmed(record: RunRecord, release: str) -> RunRecord:
    """Return the record without calling this release provisional, which it ends by being kept."""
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
