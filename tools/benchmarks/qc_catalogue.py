"""Checks that every case gives its expected result when run as `qc` runs it, in a scratch folder.

Usage: python -m tools.benchmarks.qc_catalogue ADAPTER [GLOB]...
"""

import io
import re
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import pyarrow.compute as pc
from pyarrow import parquet

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.files import compare_files
from yamaa_conformance.judge.policy import ENGINE
from yamaa_conformance.record import Verdict
from yamaa_conformance.runner.adapters import bundled_adapter
from yamaa_conformance.runner.client import greet
from yamaa_conformance.runner.lane import Lane, Timeouts
from yamaa_conformance.runner.process import Process
from yamaa_conformance.study.qc.checking import shared_datasets
from yamaa_conformance.study.qc.engine_folder import EngineFolder
from yamaa_conformance.study.qc.study import read_study

AS_EXPECTED = "as expected"
CHANGED = "CHANGED"


def as_in_place(file: Path, case: Case) -> bytes:
    """Return the file's bytes, without the absolute folders that `qc` adds to a report's paths."""
    folders = rf'{re.escape(case.folder.as_posix())}/|[^"]*/held\d+-'
    if file.suffix.lower() != ".parquet":
        return re.sub(folders.encode(), b"", file.read_bytes())
    table, content = parquet.read_table(file), io.BytesIO()
    if (at := table.schema.get_field_index("DETAILS")) < 0:
        return file.read_bytes()
    details = pc.replace_substring_regex(table[at], folders, "")
    parquet.write_table(table.set_column(at, table.field(at), details), content, store_schema=False)
    return content.getvalue()


def through_entries(case: Case, process: Process, scratch: Path, release: str) -> tuple[str, str]:
    call = case.project or protocol.ProjectCall()
    try:
        study = read_study(case.folder / case.job.entry.name, release, call.section, call.name)
        held = shared_datasets(study, scratch)
        place = EngineFolder(study, scratch / "run", held, release)
    except CannotRun as error:
        return "refused by qc itself" if case.rejection else CHANGED, str(error)
    replies = []
    for spec in study.specs:
        if all(held[producer].exists() for producer in spec.fresh_inputs.values()):
            replies.append(place.ask(process, spec, 60))
        if spec.path in held and (file := place.entries[spec.path].dataset) and file.exists():
            held[spec.path].hardlink_to(file)
    reply = min(replies, key=lambda reply: isinstance(reply, protocol.Produced))
    if isinstance(reply, protocol.Declined):
        return CHANGED, f"{reply.outcome}: {reply.message}"
    if isinstance(reply, protocol.Rejected):
        accepted = case.rejection.accepted if case.rejection else []
        if (reply.phase, reply.condition) not in [(r.phase, r.condition) for r in accepted]:
            kind = "rejected under another name" if case.rejection else CHANGED
            return kind, f"{reply.condition}: {reply.message}"
    elif case.rejection and case.rejection.condition.startswith("resource_path"):
        unreachable = any(file.is_dir() or not file.parent.is_dir() for file in case.job.writes)
        return (
            "the real output is out of reach, and qc writes elsewhere" if unreachable else CHANGED,
            "",
        )
    elif case.rejection:
        return CHANGED, f"accepted, but expected {case.rejection.condition}"

    written = (file for entry in place.entries.values() for file in (entry.dataset, entry.report))
    files = {file.name: as_in_place(file, case) for file in written if file and file.is_file()}
    for name, expected in case.expected.items():
        policy = case.policy(name, ENGINE)
        actual = files.get(name, b"")
        if differences := compare_files(name, expected, actual, policy):
            return CHANGED, str(differences[0])
    return AS_EXPECTED, ""


def main(name: str, *globs: str) -> int:
    adapter, tally = bundled_adapter(name), Counter[str]()
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Process(adapter.command, Path(scratch))) as process,
        closing(Lane(adapter, [], Timeouts(), Path(scratch), lambda: None)) as ordinary,
    ):
        release = adapter.judged_at(greet(process, 60))
        cases = Catalogue().select(Selection(globs, release=release))
        runs = (case for case in cases if not case.project or case.project.steps == ["run"])
        for number, case in enumerate(runs):  # qc composes no submission
            folder = Path(scratch, str(number)).resolve()
            kind, detail = through_entries(case, process, folder, release)
            if kind != AS_EXPECTED and ordinary.attempt(case).verdict is not Verdict.PASS:
                kind = "no pass in an ordinary run either"
            elif kind != AS_EXPECTED:
                print(f"{kind}: {case.id}: {detail[:300]}", flush=True)
            tally[kind] += 1
    print(dict(tally))
    return int(CHANGED in tally)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
