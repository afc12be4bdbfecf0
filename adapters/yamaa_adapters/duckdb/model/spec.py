"""A spec and its members."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, cast

from yamaa_adapters.duckdb.model.checks import ColumnCheck, DatasetCheck, IntermediateCheck
from yamaa_adapters.duckdb.model.fixed_width import PositionalField, check_positions
from yamaa_adapters.duckdb.model.formulas import RecordFilter
from yamaa_adapters.duckdb.model.nodes import (
    ColumnType,
    Constant,
    Expression,
    Identifier,
    Node,
    RootBlock,
    Text,
    Variable,
    variables_in,
)
from yamaa_adapters.duckdb.model.project import Supplies
from yamaa_adapters.duckdb.model.selection import (
    CalendarUnit,
    ElapsedUnit,
    MatchKey,
    OrderTerm,
    Selection,
    Window,
    check_key,
    key_variables,
    refuse_repeats,
)
from yamaa_adapters.duckdb.model.submission import (
    ColumnMetadata,
    DatasetMetadata,
    Designation,
    Model,
)
from yamaa_adapters.duckdb.release import Release, Since

SELF = "SELF"
Base = Literal["declaring", "entry"]


class Dataset(Node):
    shorthand = "path"

    path: Text
    relative_to: Base = "declaring"
    schema: Text | None = None
    types: dict[Identifier, ColumnType] | None = None
    key: list[Identifier] | None = None
    require_match: bool = False
    ordinal: Identifier | None = None
    byte_order_mark: bool = False
    empty_string: Literal["missing", "present"] = "missing"
    encoding: Literal["utf-8", "windows-1252", "iso-8859-1", "ascii"] | None = None
    fixed_width: Annotated[list[PositionalField], Since("0.9.0")] | None = None
    skip: Annotated[int, Since("0.9.0")] = 0

    def check(self, release: Release) -> None:
        check_key(self, self.key)
        check_positions(self.fixed_width or [])


class Output(RootBlock):
    path: Text
    columns: list[Identifier]
    report: Text | None = None
    relative_to: Base = "declaring"
    order_by: list[OrderTerm] | None = None
    decimals: int | None = None
    missing: Annotated[Literal["."], Since("0.9.0")] | None = None


class Derivation(Node):
    shorthand = "value"

    value: Expression
    unconvertible: Constant | None = None


class Column(Node):
    identity = "name"

    name: Identifier
    type: ColumnType
    label: str | None = None
    derivation: Derivation | None = None
    verifications: list[ColumnCheck] | None = None
    metadata: dict[str, str] | None = None
    submission: ColumnMetadata | None = None


class CopiedColumns(Node):
    dataset: Identifier
    columns: list[Identifier]
    submission: Designation | None = None


class Copy(Node):
    copy: CopiedColumns


class RowTemplate(Node):
    identity = "id"

    id: Text
    dataset: Identifier | None = None
    group_by: list[Variable] | None = None
    filter: RecordFilter | None = None
    derivations: dict[Identifier, Derivation] | None = None

    def check(self, release: Release) -> None:
        if self.group_by == []:
            raise self.reject("invalid_field_type", "group_by", "name at least one variable")
        refuse_repeats(self.group_by or [], "invalid_field_type")


class TypedField(Node):
    type: ColumnType
    derivation: Expression
    unconvertible: Constant | None = None


class Nearest(Node):
    source: Identifier
    to: Expression
    unit: Literal[CalendarUnit, ElapsedUnit]


class Pivot(Node):
    name: Identifier
    value: Identifier
    fields: list[Identifier]

    def check(self, release: Release) -> None:
        if not self.fields:
            raise self.reject("invalid_field_type", "fields", "list at least one name")
        refuse_repeats(self.fields, "duplicate_derivation")


class Repeat(Node):
    count: Expression
    index: Identifier


class Intermediate(Selection):
    identity = "id"

    id: Identifier
    dataset: Identifier
    inner_join: Identifier | None = None
    repeat: Annotated[Repeat | None, Since("0.9.0")] = None
    key: MatchKey | Annotated[Literal["none"], Since("0.9.0")] | None = None
    nearest: Nearest | None = None
    pivot: Annotated[Pivot | None, Since("0.9.0")] = None
    columns: list[Identifier] | None = None
    derivations: dict[Identifier, TypedField | Expression] | None = None
    verifications: list[IntermediateCheck] | None = None

    def check(self, release: Release) -> None:
        """Do nothing. The checks depend on its role, so they are in `check/intermediates.py`."""

    @property
    def builds_records(self) -> bool:
        """Return whether it is a pair or a counted relation, which is read as an input is."""
        return bool(self.inner_join or self.repeat)

    @property
    def selects(self) -> bool:
        """Return whether it says which record to take when several match."""
        return bool(self.keep or self.nearest)

    @property
    def match_key(self) -> MatchKey:
        """Return its key. With `key: none` that is empty, and so matches every record."""
        return [] if self.key is None or isinstance(self.key, str) else self.key

    def probes(self) -> list[Variable]:
        """Return the variables of the current row that this lookup needs in order to match."""
        if self.builds_records:
            return []
        return key_variables(self.match_key) + variables_in([self.between, self.nearest])


class NamedFile(NamedTuple):
    path: Path
    producer: Path | None = None
    """The spec that the file is linked to, if it is an input with a `schema`."""


class Spec(Node):
    layers = cast(tuple[Path, ...], ())
    """The files that it was composed from. This has no annotation because it is not a field."""
    files = cast(tuple[NamedFile, ...], ())
    """Its layers, inputs, links and dictionaries, even pruned ones. This is not a field."""
    release = Release()
    """The release under which it was loaded. This is not a field either."""
    supplies = cast(Supplies | None, None)
    """What its project supplies, if it is run with one. This is not a field."""

    yamaa: str
    type: str
    parent: Text | None = None
    include: list[Text] | None = None
    clear: list[Text] | None = None
    model: Model | None = None
    domain: Identifier
    keys: list[Identifier]
    input: dict[Identifier, Dataset]
    base: Identifier | None = None
    filter: RecordFilter | None = None
    output: Output
    windows: dict[Identifier, Window] | None = None
    intermediates: list[Intermediate] | None = None
    columns: list[Copy | Column]
    rows: list[RowTemplate] | None = None
    verifications: list[DatasetCheck] | None = None
    metadata: dict[str, str] | None = None
    submission: DatasetMetadata | None = None

    def __setattr__(self, name: str, value: object) -> None:
        if name == "columns":
            vars(self).pop("column", None)  # the cached index of the old list
        super().__setattr__(name, value)

    @cached_property
    def column(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns if isinstance(column, Column)}

    @property
    def intermediate(self) -> dict[str, Intermediate]:
        return {intermediate.id: intermediate for intermediate in self.intermediates or []}

    @property
    def is_reproduced(self) -> bool:
        """Return whether its metadata only records a received document, unchecked (DEFINE-30)."""
        return self.submission is not None and self.submission.mode != "validated"

    @property
    def described_columns(self) -> list[Identifier]:
        """Return the output columns, without those that reproduced metadata omits."""
        omitted = {c.name for c in self.column.values() if c.submission and c.submission.omitted}
        return [name for name in self.output.columns if name not in omitted]

    @property
    def entry(self) -> Path:
        assert self.place.file
        return self.place.file

    @property
    def is_layered(self) -> bool:
        return len(self.layers) > 1

    @property
    def default_driver(self) -> str | None:
        return self.base or (next(iter(self.input)) if len(self.input) == 1 else None)

    def dataset(self, name: str | None) -> Dataset | None:
        return self.input.get(Identifier(name or ""))

    def read_by_domain(self, part: object) -> list[Variable]:
        """Return, as bare names, the columns that a part of a lookup reads as DOMAIN.COLUMN."""
        variables = variables_in(part) if self.release.lookups_read_the_row_by_domain else []
        return [Variable.at(v.place, v.name) for v in variables if v.qualifier == self.domain]

    def driver_of(self, template: RowTemplate) -> str | None:
        return template.dataset or self.default_driver

    @property
    def drivers(self) -> list[str]:
        named = map(self.driver_of, self.rows) if self.rows else [self.default_driver]
        return list(dict.fromkeys(filter(None, named)))
