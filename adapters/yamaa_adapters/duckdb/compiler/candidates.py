"""Compiles the steps that all lookups share: match, narrow, then select or reduce (LOOKUP-25)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import text_order
from yamaa_adapters.duckdb.compiler.context import Context, Reach, evaluating
from yamaa_adapters.duckdb.compiler.formulas import holds
from yamaa_adapters.duckdb.compiler.ordering import group_by, group_keys, over
from yamaa_adapters.duckdb.compiler.relations import Chosen, Fields, Frame, Step, Table
from yamaa_adapters.duckdb.compiler.scopes import Phase, Record, Scope, unknown
from yamaa_adapters.duckdb.compiler.values import Value, clash, compare, may_compare
from yamaa_adapters.duckdb.errors import Place, Rejected
from yamaa_adapters.duckdb.model.formulas import Predicate
from yamaa_adapters.duckdb.model.nodes import Identifier, Variable
from yamaa_adapters.duckdb.model.selection import Between, MatchKey


@dataclass(frozen=True)
class Probe:
    """The values of the current row that a lookup compares with each record."""

    keys: Fields
    place: Place
    missing_matches: bool = False
    """Whether a missing key matches a missing key, as it does in a group but not in a join."""
    between: Between | None = None
    range_value: Value | None = None


def input_key(context: Context, variable: Variable) -> list[Identifier]:
    dataset = context.scope.planner.spec.dataset(variable.qualifier)
    if dataset is None or not dataset.key:
        message = f"{variable.qualifier} declares no `key` on which to match it"
        raise Rejected("no_applicable_keys", variable.place, message)
    return dataset.key


def make_probe(context: Context, key: MatchKey, between: Between | None, place: Place) -> Probe:
    """Build a probe. A key reads only the row; a range may also read a lookup (LOOKUP-5, 9)."""
    context = replace(context, suggests=False)
    own = replace(context, reach=Reach.RECORDS)
    if isinstance(key, dict):
        keys: Fields = {name: own.evaluate(value) for name, value in key.items()}
    else:
        keys = {name: own.read(Variable.at(name.place, name)) for name in key}
    ranged = replace(context, reach=Reach.RECORDS | Reach.LOOKUPS, rank=None)
    range_value = ranged.read(between.value) if between else None
    return Probe(keys, place, between=between, range_value=range_value)


class Candidates:
    """The records of a table that the current rows match.

    Where the outcome depends on the keys alone, the table is narrowed and reduced once for each
    key, and then joined. Otherwise (`per_row`) it is joined first, and reduced for each row.
    """

    def __init__(
        self,
        context: Context,
        table: Table,
        qualifier: str,
        probe: Probe,
        *,
        per_row: bool = False,
        match_later: bool = False,
    ) -> None:
        self._outer, self._probe, self._steps = context, probe, context.frame.steps
        self._table, self.range_value = table, probe.range_value
        self._per_row = per_row or probe.between is not None
        self.frame, self.fields = table.scan(self._steps, qualifier)
        self.scope = Scope(
            context.scope.planner,
            self.frame,
            Phase.CANDIDATES,
            records={qualifier: Record(self.fields)},
            on_text_order=self._pass_on_text_order,
        )
        if not match_later:
            self._check_types()
        if self._per_row:
            rows, records = context.frame.snapshot(), self.frame.snapshot()
            on = sql.TRUE if match_later else self._keys_match(self.fields)
            source = f"FROM {rows.name} JOIN {records.name} ON {on}"
            pairs = self._steps.add(f"{context.hint}_candidates", source, rows, records)
            self.frame = Frame(self._steps, pairs, [*context.frame.identity, self.frame.row])
            self.scope = replace(
                self.scope, frame=self.frame, partition=tuple(context.frame.identity)
            )

    def context(self, scope: Scope | None = None) -> Context:
        """Return a context that evaluates once per candidate. Use it with `evaluating`."""
        outer = self._outer
        return Context(scope or self.scope, outer.hint, outer.place, outer.target, Reach.RECORDS)

    def match_now(self) -> None:
        self._check_types()
        self.frame.keep(self._keys_match(self.fields), f"{self._outer.hint}_matched")

    def drop_rows_without(self, sought: Value | None) -> None:
        """Drop the candidates of rows where this value is missing: they match none (LOOKUP-25)."""
        if sought:
            self.keep(sought.is_present)

    def narrow(
        self, predicate: Predicate | None, scope: Scope | None = None, bound: Fields | None = None
    ) -> None:
        """Apply the range and then the filter. A name in `bound` hides a field from the range."""
        if self._probe.between:
            in_range = self._in_range(self._probe.between, bound or {})
            self.frame.keep(in_range, f"{self._outer.hint}_in_range")
        if predicate:
            with evaluating(self.context(scope)) as context:
                kept = holds(context, predicate)
            self.keep(kept)

    def keep(self, condition: str) -> None:
        self.frame.keep(condition, f"{self._outer.hint}_narrowed")

    def choose(self, order: Sequence[str], fields: Fields | None = None) -> Chosen:
        """Choose the first candidate in this order, or the first with a fault if any has one."""
        fault, hint = self.frame.fault(), self._outer.hint
        if fault != sql.NULL:
            order = [f"CASE WHEN {fault} IS NOT NULL THEN {self.frame.row} END NULLS LAST", *order]
        first = f"row_number() {over(self._partition, order or [self.frame.row])} = 1"
        step = self._steps.add(f"{hint}_chosen", f"FROM {self.frame.settle().name} QUALIFY {first}")
        exposed = self.fields if fields is None else fields
        matches = self._steps.define(step, f"{hint}_matches", f"count(*) {over(self._partition)}")
        chosen = Chosen(
            fields={n: self._steps.carry(step, f"{hint}_{n}", v) for n, v in exposed.items()},
            matches=dict.fromkeys(exposed, matches),
            fault=fault if fault == sql.NULL else self._steps.define(step, f"{hint}_fault", fault),
        )
        self._join_back(step, "{}")
        return chosen

    def choose_by_name(
        self, order: Sequence[str], name: str, listed: Sequence[str], value: Value
    ) -> Chosen:
        """For each listed name, choose the value of the first candidate that has it (LOOKUP-28)."""
        window = over([*self._partition, name], order)
        position = self.frame.let(f"row_number() {window}", f"{self._outer.hint}_position")
        firsts, counts = [], []
        for each in listed:
            has_it = f"{name} = {sql.literal(each)}"
            firsts.append(value.map(f"any_value({{}}) FILTER ({has_it} AND {position} = 1)".format))
            counts.append(Value.of("int", f"nullif(count(*) FILTER ({has_it}), 0)"))
        results = iter(self.reduce([*firsts, *counts]))
        return Chosen(
            fields={each: next(results) for each in listed},
            matches={each: next(results).part("int") for each in listed},
            fault=sql.NULL,  # `reduce` has passed it on
        )

    def reduce(self, aggregates: Sequence[Value]) -> list[Value]:
        """Return each row's aggregates over its candidates, missing if it has none (FORMULA-24)."""
        fault, hint = self.frame.fault(), self._outer.hint
        source = f"FROM {self.frame.settle().name} {group_by(self._partition)}"
        step = self._steps.add(f"{hint}_reduced", source)
        results = [self._steps.carry(step, hint, aggregate) for aggregate in aggregates]
        if fault != sql.NULL:
            first = f"arg_min({fault}, {self.frame.row})"
            self._outer.pass_on(self._steps.define(step, f"{hint}_fault", first))
        self._join_back(step, "any_value({})")
        return results

    def watch_order(
        self, place: Place, terms: Sequence[Value], order: Sequence[str], within: Sequence[str]
    ) -> None:
        """Compare each candidate with the one chosen so far, term by term, for CHECK-27."""
        context, partition = self.context(), [*self._partition, *within]
        rank = context.let(f"row_number() {over(partition, order)}")
        so_far = over(
            partition, [self.frame.row], "ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING"
        )
        for value in terms:
            chosen = context.name(value.map(f"arg_min_null({{}}, {rank}) {so_far}".format))
            text_order.watch(context, place, value, chosen)
            context = context.only_if(same_group(value, chosen))

    def _pass_on_text_order(self, place: Place, pair: str) -> None:
        hint, source = self._outer.hint, f"FROM {self.frame.snapshot().name}"
        step = self._steps.add(f"{hint}_text_order", f"{source} {group_by(self._partition)}")
        least = self._steps.define(step, f"{hint}_pair", f"min({pair})")
        self._join_back(step, "any_value({})")
        text_order.record(self._outer, place, least)

    def field(self, name: Identifier) -> Value:
        if name not in self.fields:
            raise unknown(Variable.at(name.place, name), self.fields)
        return self.fields[name]

    @property
    def _partition(self) -> list[str]:
        if self._per_row:
            return self._outer.frame.identity
        return group_keys([self.fields[name] for name in self._probe.keys])

    def _join_back(self, step: Step, picked: str) -> None:
        def carry(expression: str) -> str:
            return self._steps.define(step, f"{self._outer.hint}_key", picked.format(expression))

        if self._per_row:
            on = sql.all_of(*(f"{column} = {carry(column)}" for column in self._partition))
        else:
            keys = {name: Value(self.fields[name].parts).map(carry) for name in self._probe.keys}
            on = self._keys_match(keys)
        self._outer.frame.join(step, on, self._outer.hint)

    def _keys_match(self, fields: Fields) -> str:
        pairs = [(value, fields[name]) for name, value in self._probe.keys.items()]
        if self._probe.missing_matches:
            return sql.all_of(*(same_group(value, field) for value, field in pairs))
        return sql.all_of(*(compare(value, "=", field) for value, field in pairs))

    def _check_types(self) -> None:
        for name, value in self._probe.keys.items():
            field = self.field(Identifier.at(self._probe.place, name))
            if not may_compare(value, field):
                message = f"{name} is {field.types[0]} there but {value.types[0]} here; see `types`"
                raise Rejected("incompatible_input_type", self._probe.place, message)
            incomparable = [t for t in value.parts if not may_compare(Value.of(t, sql.NULL), field)]
            message = f"the match value of {name} has a type that does not compare"
            self._outer.fail(
                value.only(incomparable).is_present,
                "incompatible_input_type",
                "validation",
                message,
            )
            self._refuse_incomparable_records(name, value)

    def _refuse_incomparable_records(self, name: str, value: Value) -> None:
        """Fail if any record's key has an incomparable type, whatever its other keys (LOOKUP-9)."""
        message = f"a record's {name} has a type that does not compare"
        seeks = sql.all_of(*(key.is_present for key in self._probe.keys.values()))
        if name not in self._table.fields:  # derived for each current row
            with evaluating(self.context()) as context:
                when = sql.all_of(seeks, clash(value, self.fields[name]))
                context.fail(when, "incompatible_input_type", "validation", message)
            return
        source = self._table.step.name
        held = self._table.fields[name].map(lambda part: f"(SELECT min({part}) FROM {source})")
        when = sql.all_of(seeks, clash(value, held))
        self._outer.fail(when, "incompatible_input_type", "validation", message)

    def _in_range(self, between: Between, variables: Fields) -> str:
        value, conditions = self.range_value, []
        assert value is not None
        for name, operator in between.bounds:
            bound = variables.get(name) or self.field(name)
            message = f"{name} and {between.value} have types that do not compare"
            if not may_compare(bound, value):
                raise Rejected("incomparable_range_types", between.place, message)
            with evaluating(self.context()) as context:
                context.fail(clash(bound, value), "incomparable_range_types", "validation", message)
            conditions.append(compare(bound, operator, value))
        return sql.all_of(*conditions)


def same_group(left: Value, right: Value) -> str:
    pairs = zip(left.sort_keys, right.sort_keys, strict=True)
    return sql.all_of(*(f"{one} IS NOT DISTINCT FROM {other}" for one, other in pairs))
