"""Compares the datasets of engines and programs with production's, which must have equal values."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from yamaa_conformance.datasets.table import Table
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.qc.production import ProductionTables
from yamaa_conformance.study.qc.study_spec import StudySpec
from yamaa_conformance.study.qc.terms import Terms


def against_production(
    spec: StudySpec, derived: Sequence[Table], production: ProductionTables, terms: Terms
) -> list[Findings]:
    name = spec.dataset
    if name.lower() not in terms.instructions.datasets:
        return []
    if derived and not production:
        reason = f"Production has no dataset named {name}, nor one named after the domain."
        return [Findings(name, derived[0].source, None, None, terms.waivers, reason)]
    return [
        terms.undecided(name, ours.source, str(file), str(theirs))
        if isinstance(theirs, CannotRun)
        else terms.compare(name, spec, ours, theirs)
        for ours, (file, theirs) in product(derived, production.items())
    ]


def as_specified(table: Table, spec: StudySpec) -> Table:
    """Add to an engine's dataset the spec's labels, which CSV lacks, and a note per stand-in."""
    labels = spec.outline.labels
    columns = (replace(each, label=each.label or labels.get(each.name)) for each in table.columns)
    notes = (
        f"Production's {file} stood in for the input {name}, which has no saved file."
        for name, file in spec.stand_ins.items()
    )
    return replace(table, columns=tuple(columns), notes=(*table.notes, *notes))
