"""Compares the programs' datasets with an engine's and production's, for the parity table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.datasets.table import Table
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.qc.against_production import against_production
from yamaa_conformance.study.qc.derivation import Derivation
from yamaa_conformance.study.qc.production import ProductionTables
from yamaa_conformance.study.qc.programs import ProgramRun
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.qc.terms import Terms
from yamaa_conformance.study.report.parity import ParityRow, Tally


@dataclass
class Parity:
    """Builds the parity table, which compares each result with the first and with production."""

    spec: StudySpec
    reference: Table | None
    production: ProductionTables
    terms: Terms
    findings: list[Findings] = field(default_factory=list)
    """The findings that concern programs."""
    rows: list[ParityRow] = field(default_factory=list)

    def add_engines(
        self,
        engines: Sequence[Derivation],
        between: Sequence[Findings],
        against: Sequence[Findings],
    ) -> None:
        """Add a row for each engine, from the comparisons that have been made of them."""
        first = next((one for one in engines if one.produced), None)
        for one in engines:
            mine = [each for each in between if each.actual == one.engine]
            # An engine with the first one's dataset is not compared with production again.
            source = one.engine if mine and mine[0].count else against and against[0].expected
            theirs = [each for each in against if one.produced and each.expected == source]
            row = ParityRow(source=one.engine, kind="engine", is_reference=one is first)
            row.failure = None if one.produced else one.failure
            self._add_row(row, mine, theirs)

    def add_program(self, run: ProgramRun) -> None:
        name = f"{self.spec.dataset} from {run.program.name}"
        row = ParityRow(source=run.source, kind="program", warnings=run.warnings, log=run.log)
        try:
            if run.failure:
                raise CannotRun(run.failure)
            tables = [self._read(file, run) for file in run.datasets]
        except CannotRun as error:
            self.findings.append(
                Findings(name, None, run.source, reason=str(error), undecided=True)
            )
            self.rows.append(row.model_copy(update={"failure": str(error)}))
            return
        row.is_reference = self.reference is None
        between = list(self._with_reference(name, tables))
        against = [
            replace(each, title=f"{name}, against production")
            for each in against_production(self.spec, tables, self.production, self.terms)
            if self.production
        ]
        # Those against production mostly repeat others, so they come last on a short screen.
        self.findings = sorted([*self.findings, *between, *against], key=lambda f: bool(f.title))
        self._add_row(row, between, against)

    def _read(self, file: Path, run: ProgramRun) -> Table:
        table = read_dataset(file, self.terms.options, f"{file.name} from {run.program.name}")
        if not any(column.label for column in table.columns):  # then none is worth a note
            table = replace(table, columns=tuple(c.changed(label=None) for c in table.columns))
        return replace(table, source=f"{file.name} from {run.source}")

    def _with_reference(self, name: str, tables: Sequence[Table]) -> Iterator[Findings]:
        # A waiver for production must not hide a program's fault, so only those that name it apply.
        waivers = [w for w in self.terms.waivers if w.dataset and w.applies_to(name)]
        for table in tables:
            if self.reference:
                terms = replace(self.terms, waivers=waivers)
                yield terms.compare(name, self.spec, self.reference, table)
            else:
                self.reference = table

    def _add_row(
        self, row: ParityRow, between: Sequence[Findings], against: Sequence[Findings]
    ) -> None:
        others = [*((f.expected, f) for f in between), *((f.actual, f) for f in against)]
        row.against = [
            Tally(
                source=source or "production",
                verdict=each.verdict,
                differences=each.unwaived,
                waived=each.waived,
            )
            for source, each in others
        ]
        self.rows.append(row)
