"""Takes an input from production if its producer is not selected and has no saved file."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import pyarrow
import pyarrow.compute as pc
import pyarrow.parquet

from yamaa_conformance.catalogue.outline import Outline, read_outline
from yamaa_conformance.datasets.arrays import joined
from yamaa_conformance.datasets.canonical_csv import canonical_csv
from yamaa_conformance.datasets.options import ReadOptions
from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.datasets.table import TEXT, Column, ColumnType, Table
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.values import typed
from yamaa_conformance.study.qc.production import find_production
from yamaa_conformance.study.qc.study_spec import StudySpec

_PARQUET_TYPES = {
    "int": pyarrow.int64(),
    "float": pyarrow.float64(),
    "date": pyarrow.date32(),
    "datetime": pyarrow.timestamp("us"),
}
_ADVICE = "Run its producer first, or select it too."


def find_stand_ins(specs: Sequence[StudySpec], against: Path) -> None:
    """Set each spec's `stand_ins`. They are looked for in `against`, or beside it if a file."""
    selected = {spec.path for spec in specs}
    for spec in specs:
        for name, path in spec.outline.producers.items():
            saved = spec.outline.inputs.get(name)
            if path in selected or not saved or saved.exists():
                continue
            producer = StudySpec(path, read_outline(path))
            if against.is_dir():
                files = find_production(against, [producer])[0][path]
            else:
                files = sorted(filter(producer.is_name_of, against.parent.iterdir()))
            if files:
                spec.stand_ins[name] = max(files, key=lambda file: file.suffix == saved.suffix)
                spec.fresh_inputs[name] = path


def write_stand_ins(spec: StudySpec, shared: Mapping[Path, Path], options: ReadOptions) -> None:
    """Save each stand-in as its producer would have: with its columns, types and file format."""
    for name, source in spec.stand_ins.items():
        producer = spec.fresh_inputs[name]
        if (target := shared[producer]).exists():
            continue
        try:
            _convert(source, target, read_outline(producer), options)
        except CannotRun as error:
            raise CannotRun(f"{source} cannot stand in for the input {name}: {error}") from None


def _convert(source: Path, target: Path, producer: Outline, options: ReadOptions) -> None:
    suffix = target.suffix.lower()
    if suffix not in (".csv", ".parquet"):
        if source.suffix.lower() != suffix:
            raise CannotRun(f"qc cannot write a {suffix} file. {_ADVICE}")
        shutil.copyfile(source, target)
        return
    table = read_dataset(source, options)
    columns = [_column(table, name, producer.types.get(name)) for name in producer.columns]
    if suffix == ".csv":
        target.write_bytes(canonical_csv(Table(tuple(columns), table.row_count)))
    else:
        arrays = {column.name: _parquet_values(column) for column in columns}
        pyarrow.parquet.write_table(pyarrow.table(arrays), target)


def _column(table: Table, name: str, wanted: ColumnType | None) -> Column:
    """Return the column with each value checked against the producer's type."""
    namesakes = (each for each in table.columns if each.name.casefold() == name.casefold())
    if not (stored := table[name] if name in table else next(namesakes, None)):
        raise CannotRun(f"it has no column {name}. {_ADVICE}")
    cells = stored.cells.cast(TEXT)
    if wanted == "str":
        if stored.type not in ("str", None) and stored.has_values:
            raise CannotRun(f"{name} is stored as {stored.type}, and not as text. {_ADVICE}")
        return Column(name, cells, wanted)
    distinct = cells.drop_null().unique()
    texts = [_spelling(text, name, wanted) for text in distinct.to_pylist()]
    return Column(name, pyarrow.array(texts, TEXT).take(pc.index_in(cells, distinct)), wanted)


def _spelling(text: str, name: str, wanted: ColumnType | None) -> str | None:
    if not text:
        return None
    if (value := typed(text, wanted)) is None:
        raise CannotRun(f"{name} has a value that is not of type {wanted}: {text!r}. {_ADVICE}")
    if wanted == "datetime":
        return value.replace(" ", "T")
    return value if wanted == "int" else text


def _parquet_values(column: Column) -> pyarrow.ChunkedArray:
    if column.type == "time":
        moments = joined("1970-01-01T", column.cells)
        return moments.cast(_PARQUET_TYPES["datetime"]).cast(pyarrow.time64("us"))
    return column.cells.cast(_PARQUET_TYPES.get(column.type or "", pyarrow.string()))
