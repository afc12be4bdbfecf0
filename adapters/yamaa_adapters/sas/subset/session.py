"""The state that the steps of one run share: datasets, files and system options."""

import os
from dataclasses import replace
from pathlib import Path

from yamaa_adapters.sas.subset.data import ENCODING, Dataset, Variable
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.functions import Library
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.scope import Scope, checked_name
from yamaa_adapters.sas.subset.settings import Setting, count_of, text_of
from yamaa_adapters.sas.subset.syntax import (
    DatasetName,
    Expression,
    Literal,
    Options,
    VariableList,
)
from yamaa_adapters.sas.subset.where import WhereCompiler

_COMMON_OPTIONS = {"keep", "drop", "rename", "where", "label"}
_INPUT_OPTIONS = _COMMON_OPTIONS | {"firstobs", "obs"}
_OUTPUT_OPTIONS = _COMMON_OPTIONS | {"compress"}


class Session:
    def __init__(self, folder: Path, *, reverses_ties: bool = False) -> None:
        self.folder = folder
        self.reverses_ties = reverses_ties
        """Whether PROC SQL reverses the rows whose order no ORDER BY decides."""
        self.has_queried = False
        self.original_files: dict[Path, bytes | None] = {}
        """What each file held when the program first named it."""
        self.library = Library()
        self.filerefs: dict[str, Path] = {}
        self.upper_names = False
        """Set by VALIDVARNAME=UPCASE."""
        self._datasets: dict[str, Dataset] = {}
        self._last: str | None = None

    def read(self, name: str, options_text: str = "") -> Dataset:
        return self.load(DatasetName(name, parse("options", options_text)))

    def write(self, name: str, dataset: Dataset, options_text: str) -> None:
        self.save(DatasetName(name, parse("options", options_text)), dataset)

    def drop(self, name: str) -> None:
        self._datasets.pop(member_name(name), None)

    def exists(self, name: str) -> bool:
        return member_name(name) in self._datasets

    def names(self) -> list[str]:
        return list(self._datasets)

    def latest(self) -> DatasetName:
        if self._last is None:
            raise ProgramError("no dataset has been made yet")
        return DatasetName(self._last, {})

    def load(self, source: DatasetName) -> Dataset:
        name = self.latest().name if source.name.lower() == "_last_" else source.name
        if not self.exists(name):
            raise ProgramError(f"the dataset {name} does not exist")
        dataset = self._datasets[member_name(name)]
        _reject_unknown_options(source.options, _INPUT_OPTIONS)
        dataset = select_columns(dataset, source.options)
        dataset = self._filtered(dataset, source.options.get("where"))
        first, last = (count_of(name, source.options.get(name)) for name in ("firstobs", "obs"))
        return Dataset(self._cased_variables(dataset), dataset.rows[(first or 1) - 1 : last])

    def save(self, target: DatasetName, dataset: Dataset) -> None:
        _reject_unknown_options(target.options, _OUTPUT_OPTIONS)
        if (name := member_name(target.name)) != "_null_":
            dataset = select_columns(dataset, target.options, strict=False)
            dataset = Dataset(self._cased_variables(dataset), dataset.rows)
            self._datasets[name] = self._filtered(dataset, target.options.get("where"))
            self._last = name

    def path(self, file: Setting) -> Path:
        """Return the path of a quoted file name or a fileref."""
        name = text_of(file)
        if not isinstance(file, Literal):
            if name.lower() not in self.filerefs:
                raise Unsupported(f"the fileref {name}, which no FILENAME statement defines,")
            return self.filerefs[name.lower()]
        if "\0" in name:
            raise ProgramError("a file name holds a null byte")
        path = self.folder / name.strip().encode(ENCODING).decode(errors="surrogateescape")
        if (real := Path(os.path.realpath(path))) not in self.original_files:
            self.original_files[real] = content_of(real)
        return path

    def _cased_variables(self, dataset: Dataset) -> list[Variable]:
        spell = str.upper if self.upper_names else str
        return [replace(each, name=spell(each.name)) for each in dataset.variables]

    def _filtered(self, dataset: Dataset, condition: Expression | None) -> Dataset:
        if condition is None:
            return dataset
        scope = Scope(dataset.variables)
        holds = WhereCompiler(scope, self.library).truth(condition)
        slots, rows = scope.ordinary(), []
        for row in dataset.rows:
            for slot, value in zip(slots, row, strict=True):
                slot.value = value
            if holds():
                rows.append(row)
        return Dataset(dataset.variables, rows)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def member_name(name: str) -> str:
    library, _, member = name.lower().rpartition(".")
    if library not in ("", "work"):
        raise Unsupported(f"the library {library.upper()}")
    return checked_name(member)


def select_columns(dataset: Dataset, options: Options, *, strict: bool = True) -> Dataset:
    """Apply KEEP and DROP, then RENAME. Unknown names are errors on input, warnings on output."""
    if not options.keys() & {"keep", "drop", "rename"}:
        return dataset
    scope = Scope(dataset.variables)
    scope.closed = strict

    def names(variables: VariableList) -> set[str]:
        return {slot.name for slot in scope.resolve(variables)}

    kept = names(options.get("keep", ("_all_",))) - names(options.get("drop", ()))
    columns = {n: each for n, each in enumerate(dataset.variables) if each.name in kept}
    renames = options.get("rename", {})
    if strict and (unknown := renames.keys() - {name.lower() for name in kept}):
        raise ProgramError(f"the variable {min(unknown)} in RENAME= is not in the dataset")
    variables = [
        replace(each, name=checked_name(renames.get(each.name.lower(), each.name)))
        for each in columns.values()
    ]
    if len({each.name.lower() for each in variables}) < len(variables):
        raise ProgramError("RENAME gives two variables the same name")
    return Dataset(variables, [tuple(row[n] for n in columns) for row in dataset.rows])


def refuse_short_numbers(dataset: Dataset, procedure: str) -> None:
    """Refuse a numeric LENGTH below 8 in a procedure that would not pass it on as SAS does."""
    for variable in dataset.variables:
        if variable.stored_bytes < 8:
            raise Unsupported(f"{procedure} on {variable.name}, a number with a LENGTH below 8,")


def with_where(source: DatasetName, condition: Expression) -> DatasetName:
    """Add a WHERE statement's condition, unless the dataset's own WHERE= option overrides it."""
    return DatasetName(source.name, {"where": condition} | source.options)


def _reject_unknown_options(options: Options, known: set[str]) -> None:
    if others := options.keys() - known:
        raise Unsupported(f"the dataset option {min(others).upper()}= in this place")
