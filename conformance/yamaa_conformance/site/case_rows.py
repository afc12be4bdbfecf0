"""The rows of the site's matrix: a run record, checked against the cases as they are now."""

from collections.abc import Sequence
from urllib.parse import quote

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.record import RunRecord
from yamaa_conformance.report.scores import CaseRow, recorded_rows
from yamaa_conformance.report.status import Cell, Status, unrecorded_cell
from yamaa_conformance.runner.lane import digest_program
from yamaa_conformance.runner.recording import case_entry


class Row(CaseRow):
    """The row of a case that has its own page on the site."""

    @property
    def page(self) -> str:
        return f"cases/{self.case.id}.html"

    @property
    def link(self) -> str:
        return quote(self.page)


def current_rows(cases: Sequence[Case], record: RunRecord | None) -> list[Row]:
    recorded = {row.case.id: row for row in recorded_rows(record)} if record else {}
    adapters = record.adapters if record else ()
    rows = []
    for case in cases:
        entry = case_entry(case)
        old = recorded.get(case.id, Row(entry, [unrecorded_cell(a, entry) for a in adapters]))
        changed = old.case.digest != entry.digest
        rows.append(Row(entry, [_updated(cell, case, changed) for cell in old.cells]))
    return rows


def _updated(cell: Cell, case: Case, changed: bool) -> Cell:
    if not case.description.holds_for(cell.adapter.release):
        return Cell(cell.adapter, Status.NOT_APPLICABLE)
    program = cell.adapter.program
    digest = digest_program(case.program(program)) if program else None
    if cell.status is Status.NOT_APPLICABLE and (digest or not program):
        return Cell(cell.adapter, Status.NOT_RUN)
    if program and cell.result:  # a result that has no digest may be any program's
        changed |= digest is None or cell.result.program_digest != digest
    if changed and cell.status not in (Status.NOT_RUN, Status.NOT_APPLICABLE):
        return Cell(cell.adapter, Status.OUTDATED, cell.result)
    return cell
