"""Plans the checks that submission metadata adds to a column (SUB-8, 11, 13, 26, CT-7, CT-11)."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar, get_args

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.check.bindings import codelist
from yamaa_adapters.duckdb.compiler.planner import Planner
from yamaa_adapters.duckdb.compiler.program import Check, JsonMeasure, Offenders
from yamaa_adapters.duckdb.compiler.relations import Fields, Measure, Step
from yamaa_adapters.duckdb.compiler.values import NUMBERS, Value, compare, convert
from yamaa_adapters.duckdb.errors import Place
from yamaa_adapters.duckdb.model.checks import MaxLength
from yamaa_adapters.duckdb.model.nodes import Scalar
from yamaa_adapters.duckdb.model.spec import Column
from yamaa_adapters.duckdb.model.submission import Definition, IsoForm, ValueEntry
from yamaa_adapters.duckdb.model.terminology import CodelistId
from yamaa_adapters.duckdb.model.where import ORDERINGS, WhereTerm, typed
from yamaa_adapters.duckdb.plan.columns import Rows

_Setting = TypeVar("_Setting")

_PRESENT = "not_missing", "not_missing_failed", "SUB-11"
_SHORT = "max_length", "length_failed", "CHECK-8"
_NARROW = "numeric_width", "numeric_width_failed", "SUB-29"
_WELL_FORMED = "data_type", "data_type_failed", "SUB-26"
_CODED = "allowed_values", "allowed_values_failed", "CT-7"
_INVENTORIED = "allowed_values", "allowed_values_failed", "CT-11"
_MATCHED_ONCE = "value_level", "value_level_multiple_matches", "SUB-13"
_MATCHING = "value_level", "value_level_unmatched", "SUB-13"


def selects(entry: ValueEntry, columns: Mapping[str, Value]) -> str:
    """Return the SQL condition of the entry's where clause (SUB-12)."""
    terms = (_holds(term, columns[name]) for name, term in entry.where.items())
    return f"({sql.all_of(*terms)})"


def _holds(term: WhereTerm, column: Value) -> str:
    if term.is_ordered:
        [type_] = column.parts
        bound = Value.of(type_, sql.literal(typed(term.values[0], type_)))
        return f"({compare(column, ORDERINGS[term.relation], bound)}) IS TRUE"
    is_listed = f"{column.part('str')} IN ({', '.join(map(sql.literal, term.values))})"
    return sql.not_true(is_listed) if term.excludes else f"({is_listed}) IS TRUE"


def _declared_width(definition: Definition) -> tuple[int, int]:
    """Return the fewest characters, and the fewest decimals, that the metadata allows a number."""
    widths, decimals = [definition.length], [definition.significant_digits]
    if shown := re.fullmatch(r"(\d{1,9})\.(\d{0,9})", definition.display_format or "", re.ASCII):
        widths.append(int(shown[1]))
        decimals.append(int(shown[2] or 0))
    return _least(widths), _least(decimals)


def _least(bounds: list[int | None]) -> int:
    return min([2**62, *(bound for bound in bounds if bound is not None)])


class ImpliedChecks:
    """Plans one column's checks, once it and the columns of its where clauses are complete."""

    def __init__(
        self, planner: Planner, rows: Rows, result: Step, keys: Fields, column: Column
    ) -> None:
        assert column.submission
        self._planner, self._spec, self._rows = planner, planner.spec, rows
        self._result, self._keys = result, keys
        self._column, self._metadata = column, column.submission
        self._value = rows.names[column.name]
        self._selected = {entry: selects(entry, rows.names) for entry in self._metadata.entries}

    def __iter__(self) -> Iterator[Check]:
        yield from self._matches()
        yield from self._presence()
        if self._column.type == "str":
            yield from self._lengths()
            yield from self._forms()
        if self._column.type in NUMBERS and self._spec.release.reports_numeric_width:
            yield from self._widths() if self._spec.output.report else []
        yield from self._codelists()
        yield from self._inventory()

    def _matches(self) -> Iterator[Check]:
        if not self._selected:
            return
        ids = (sql.case([(rows, sql.literal(entry.id))]) for entry, rows in self._selected.items())
        count = sql.joined([f"({rows})::INTEGER" for rows in self._selected.values()], " + ")
        several = f"{count} > 1"
        entries = self._listed(f"list_filter([{', '.join(ids)}], lambda id: id NOT NULL)", several)
        place = self._metadata.place / "value_level"
        yield self._check(_MATCHED_ONCE, place, sql.TRUE, several, entries=entries)

        whole = self._planner.program.steps.add("dataset", "FROM (VALUES (1))")
        for entry, rows in self._selected.items():
            yield replace(
                self._check(_MATCHING, entry.place, sql.TRUE, sql.FALSE, entry=entry.id),
                severity="warning",
                offending=Measure(f"({self._count(rows).sql} = 0)::INTEGER", self._result),
                total=Measure("least(count(*) + 1, 1)", self._result),
                offenders=Offenders(whole, sql.TRUE, "1", {}),
            )

    def _presence(self) -> Iterator[Check]:
        if self._column.name in self._spec.keys:  # OUTPUT-3 checks the keys
            return
        dataset = self._spec.submission
        for definition, mandatory, rows in self._parts(lambda d: d.is_mandatory(dataset)):
            if mandatory:
                place = definition.place / ("mandatory" if definition.mandatory else "core")
                yield self._check(_PRESENT, place, rows, self._value.is_missing)

    def _lengths(self) -> Iterator[Check]:
        if any(isinstance(check, MaxLength) for check in self._column.verifications or []):
            return  # the two state one bound, which is checked once
        for definition, length, rows in self._parts(lambda d: d.length):
            if length:
                place = definition.place / "length"
                if definition is self._metadata:  # no rule names this path; it is yamaa's
                    place = self._column.place / "verifications" / "max_length"
                too_long = f"length({self._value.part('str')}) > {min(length, 2**62)}"
                yield self._check(_SHORT, place, rows, too_long, max=length)

    def _widths(self) -> Iterator[Check]:
        """Find a number that may be wider than declared. No rule says how a report shows it."""
        text = self._value.text
        for definition, (width, decimals), rows in self._parts(_declared_width):
            is_wide = f"length({text}) > {width} OR length(split_part({text}, '.', 2)) > {decimals}"
            check = self._check(_NARROW, definition.place, rows, f"({is_wide})")
            gap = "a run report on a number that is wider than this declares"
            yield replace(check, severity="warning", gap=gap)

    def _forms(self) -> Iterator[Check]:
        for definition, form, rows in self._parts(lambda d: d.data_type):
            if form and form in get_args(IsoForm):
                fails = self._is_not(f"is_iso_{form.lower()}({self._value.part('str')})")
                place = definition.place / "data_type"
                yield self._check(_WELL_FORMED, place, rows, fails, data_type=form)

    def _codelists(self) -> Iterator[Check]:
        """Yield one check per codelist, however many entries bind it (CHECK-23)."""
        bound: dict[CodelistId, list[str]] = {}
        for _, name, rows in self._parts(lambda d: d.codelist):
            if name:
                bound.setdefault(name, []).append(rows)
        for name, parts in bound.items():
            terms = codelist(self._spec, name)
            if not terms.external:
                values = [constant.value for constant in terms.values]
                yield self._among(_CODED, name.place, sql.any_of(*parts), values, codelist=name)

    def _inventory(self) -> Iterator[Check]:
        parts = [rows for _, binds, rows in self._parts(lambda d: d.inventory_vocabulary) if binds]
        if parts:
            assert self._spec.supplies
            place = self._metadata.place / "inventory_vocabulary"
            names: list[Scalar] = [*sorted(self._spec.supplies.inventory)]
            yield self._among(_INVENTORIED, place, sql.any_of(*parts), names)

    def _parts(
        self, setting: Callable[[Definition], _Setting]
    ) -> list[tuple[Definition, _Setting, str]]:
        """Split the rows by a setting: one part per entry that overrides it, one for the rest."""
        own = setting(self._metadata)
        parts: list[tuple[Definition, _Setting, str]] = [
            (merged, setting(merged), rows)
            for entry, rows in self._selected.items()
            if setting(merged := self._metadata.merged(entry)) != own
        ]
        rest = sql.not_true(sql.any_of(*(rows for _, _, rows in parts)))
        return [(self._metadata, own, rest), *parts]

    def _among(
        self, kind: tuple[str, str, str], place: Place, rows: str, values: list[Scalar], **more: Any
    ) -> Check:
        type_, release = self._column.type, self._planner.spec.release
        listed = ", ".join(convert(Value.literal(v), type_, release).part(type_) for v in values)
        outside = self._is_not(f"{self._value.part(type_)} IN ({listed})" if values else sql.FALSE)
        found = self._listed(self._value.text, sql.all_of(rows, outside))
        if type_ != "str":
            found = JsonMeasure(f"'[' || array_to_string({found.sql}, ',') || ']'", self._result)
        return self._check(kind, place, rows, outside, values=found, **more)

    def _is_not(self, passes: str) -> str:
        return sql.all_of(self._value.is_present, sql.not_true(passes))

    def _count(self, rows: str) -> Measure:
        return Measure(f"count(*) FILTER ({rows})", self._result)

    def _listed(self, value: str, rows: str) -> Measure:
        return Measure(
            f"list({value} ORDER BY {self._rows.frame.row}) FILTER ({rows})", self._result
        )

    def _check(
        self, kind: tuple[str, str, str], place: Place, rows: str, fails: str, **details: Any
    ) -> Check:
        program, offends = self._planner.program, sql.all_of(rows, fails)
        return Check(
            place,
            *kind,
            program.stage,
            self._count(offends),
            self._count(rows),
            Offenders(self._result, offends, self._rows.frame.row, self._keys),
            {"column": str(self._column.name), **details},
            target=self._column.name,
            site=len(program.sites),
        )
