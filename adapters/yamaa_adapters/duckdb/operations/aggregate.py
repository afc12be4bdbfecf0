"""Reduces a relation, a partition of the rows or a row's group (FORMULA-17 to 24, LOOKUP-18)."""

from dataclasses import replace

from yamaa_adapters.duckdb.compiler.candidates import Candidates, Probe, input_key, make_probe
from yamaa_adapters.duckdb.compiler.context import Context, Operation, evaluating
from yamaa_adapters.duckdb.compiler.formulas import FormulaCompiler
from yamaa_adapters.duckdb.compiler.ordering import order_terms
from yamaa_adapters.duckdb.compiler.reducers import Reducer, Settings, reducer
from yamaa_adapters.duckdb.compiler.relations import Table
from yamaa_adapters.duckdb.compiler.scopes import Phase, Record, Scope
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.model.formulas import RecordFilter, Reduction, is_reduction
from yamaa_adapters.duckdb.model.nodes import (
    ColumnType,
    Expression,
    Identifier,
    Node,
    Records,
    Variable,
    variables_in,
    walk,
)
from yamaa_adapters.duckdb.model.selection import (
    Between,
    MatchKey,
    OrderTerm,
    check_key,
    key_variables,
)
from yamaa_adapters.duckdb.model.spec import Derivation, Spec
from yamaa_adapters.duckdb.model.syntax import Term
from yamaa_adapters.duckdb.operations.function import calls_in, makes_calls
from yamaa_adapters.duckdb.release import Release

# For each field, the one reducer that reads it and requires it (FORMULA-18).
_FIELDS_OF_REDUCERS = {
    "order_by": "STR_JOIN",
    "separator": "STR_JOIN",
    "quantile": "QUANTILE",
}


class BoundVariable(Node):
    type: ColumnType
    derivation: Derivation


class Aggregate(Operation, keyword="aggregate"):
    shorthand = "expr"
    spans_rows = True

    expr: Reduction
    group_by: list[Variable] | None = None
    key: MatchKey | None = None
    between: Between | None = None
    filter: RecordFilter | None = None
    derivations: dict[Identifier, BoundVariable] | None = None
    order_by: list[OrderTerm] | None = None
    separator: str | None = None
    distinct: bool = False
    quantile: float | None = None

    @property
    def relations(self) -> list[Variable]:
        """Return the qualified names that determine which relation it reduces."""
        parts = [
            self.written.get("expr"),
            *([self.derivations, self.filter] if self.derivations else []),
        ]
        return [variable for variable in variables_in(parts) if variable.qualifier]

    def reduces(self, spec: Spec) -> dict[str | None, Variable]:
        """Return `relations` by qualifier, less the lookups that derivations read (LOOKUP-22)."""
        lookups_read = {v for v in variables_in(self.derivations) if _is_lookup(spec, v)}
        return {v.qualifier: v for v in self.relations if v not in lookups_read}

    def variables(self) -> list[Variable]:
        if not self.relations:
            return super().variables()
        searched = [Records.at(variable.place, variable) for variable in self.relations]
        for records in searched:
            records.on_input_key = self.key is None
        return [*searched, *key_variables(self.key), *variables_in(self.between)]

    def check(self, release: Release) -> None:
        self.expr.check(release)
        check_key(self, self.key)
        root = self.expr.term
        used = {term.value for term in root.walk() if is_reduction(term)}
        for field, reader in _FIELDS_OF_REDUCERS.items():
            if (self.written.get(field, []) != []) != (reader in used):
                raise self.reject(
                    "unpaired_fields", field, f"it goes with {reader}, and only with it"
                )
        counts_values = root.value in ("STR_JOIN", "COUNT") and is_reduction(root)
        if "distinct" in self.written and not (
            counts_values and root.operands[0].kind != "records"
        ):
            raise self.reject("unpaired_fields", "distinct", "it goes with COUNT(x) or STR_JOIN(x)")
        if not 0 <= (self.quantile or 0) <= 1:
            raise self.reject("invalid_field_type", "quantile", "give a number from 0 to 1")

    def compile(self, context: Context) -> Value:
        relation = self._relation(context.scope.planner.spec)
        if context.scope.phase is Phase.ROWS:
            candidates, grouped = self._own_group(context, relation)
        elif context.scope.phase is not Phase.COLUMNS:
            raise self._misplaced("an aggregate belongs in a column or a grouped row template")
        elif relation:
            candidates, grouped = self._lookup(context, relation)
        else:
            candidates, grouped = self._partition(context)

        scope = candidates.scope if relation else replace(candidates.scope, names=candidates.fields)
        if self._narrows_on_derivations(context):
            candidates.drop_rows_without(candidates.range_value)
            scope = self._bind(context, candidates, scope)
            candidates.narrow(self.filter, scope, bound=scope.names)
        else:
            candidates.narrow(self.filter, scope)
            scope = self._bind(context, candidates, scope)
        leaves = list(dict.fromkeys(self._leaves(self.expr.term, grouped)))
        with evaluating(candidates.context(scope)) as inner:
            order = order_terms(inner, self.order_by or [])
            settings = Settings(
                inner.frame.row, order, self.separator, self.distinct, self.quantile
            )
            reducers = [self._reducer(inner, leaf, settings) for leaf in leaves]
        results = iter(candidates.reduce([value for r in reducers for value in r.aggregates]))
        values = {
            leaf: context.name(r.finish(context, *(next(results) for _ in r.aggregates)))
            for leaf, r in zip(leaves, reducers, strict=True)
        }
        return FormulaCompiler(context, self.expr, values.__getitem__).value(self.expr.term)

    def _misplaced(self, message: str) -> Rejected:
        return Rejected("invalid_aggregate_context", self.place, message)

    def _relation(self, spec: Spec) -> Variable | None:
        """Return a name qualified by the relation that it reduces, or None for the output rows."""
        named = self.reduces(spec)
        in_expr = {variable.qualifier for variable in self.expr.variables()}
        if len(named) > 1 or len(in_expr) > 1:
            raise self.expr.reject("mixed_relations", "an aggregate reduces one relation")
        if self.derivations and not named:
            raise self.reject("invalid_derive_step", "derivations", "they need a dataset's records")
        return next(iter(named.values()), None)

    def _own_group(
        self, context: Context, relation: Variable | None
    ) -> tuple[Candidates, list[str]]:
        scope = context.scope
        if not (scope.origin and relation and relation.qualifier == scope.driver):
            raise self._misplaced("in a row template it reduces the group that `group_by` makes")
        if self.derivations:
            raise self.reject("invalid_derive_step", "derivations", "a row's group takes none")
        if self.written.keys() & {"group_by", "key", "between"}:
            raise self._misplaced("the template's `group_by` fixes its records already")
        probe = Probe(scope.origin.keys, self.place, missing_matches=True)
        candidates = Candidates(context, scope.origin.table, scope.driver or "", probe)
        return candidates, [f"{scope.driver}.{name}" for name in scope.grouped]

    def _lookup(self, context: Context, relation: Variable) -> tuple[Candidates, list[str]]:
        planner, name = context.scope.planner, relation.qualifier or ""
        if not _is_relation(planner.spec, name):
            raise Rejected("unknown_field", relation.place, f"{name} is no input or relation")
        declared = getattr(planner.spec.dataset(name), "key", None)
        for variable in self.group_by or []:
            if variable.qualifier != name or variable.name not in (self.key or declared or []):
                raise self._misplaced(
                    f"it can group only by the fields of {name} that it matches on"
                )
            if variable.name not in planner.spec.keys:  # LOOKUP-19
                raise self._misplaced(f"it can group only by output keys, and not by {variable}")
        key = self.key or input_key(context, relation)
        probe = make_probe(context, key, self.between, self.place / "key")
        row_values = self._row_values(context)
        # A report counts the handlers of its derivations only on matched records.
        per_row = bool(row_values or (self.derivations and planner.program.reporting))
        calls = bool(calls_in(self.derivations))  # they are made for each row that gets here
        candidates = Candidates(context, planner.table(name), name, probe, per_row=per_row or calls)
        if calls:
            candidates.keep(context.reached)
        candidates.scope.records.update(row_values)
        return candidates, list(self.group_by or [])

    def _partition(self, context: Context) -> tuple[Candidates, list[str]]:
        if not self.group_by or self.key or self.between or any(v.qualifier for v in self.group_by):
            raise self._misplaced(
                "over output columns it needs a `group_by` of columns, and no match"
            )
        keys = {str(variable): context.read(variable) for variable in self.group_by}
        rows = Table(context.frame.snapshot(), context.frame.row, dict(context.scope.names))
        probe = Probe(keys, self.place, missing_matches=True)
        return Candidates(context, rows, "", probe), list(keys)

    def _row_values(self, context: Context) -> dict[str, Record]:
        """Return what its derivations read from intermediates: one value per row (LOOKUP-22)."""
        spec = context.scope.planner.spec
        records: dict[str, Record] = {}
        for variable in variables_in(self.derivations):
            if _is_lookup(spec, variable):
                lookup = spec.intermediate[variable.qualifier or ""]
                if not lookup.selects:
                    message = f"{lookup.id} needs `keep` or `nearest` to be read here"
                    raise Rejected("invalid_derive_step", variable.place, message)
                if makes_calls(spec, lookup):
                    raise Unsupported(variable.place, "reading a lookup that calls a function here")
                record = records.setdefault(str(lookup.id), Record({}))
                ahead = replace(context, faults=[])
                record.fields[variable.name] = ahead.read(variable)
                record.faults[variable.name] = context.let(ahead.fault)
        return records

    def _narrows_on_derivations(self, context: Context) -> bool:
        if not (self.derivations and context.release.aggregates_narrow_on_derivations):
            return False
        bounds = [name for name, _ in self.between.bounds] if self.between else []
        return not self.derivations.keys().isdisjoint([*variables_in(self.filter), *bounds])

    def _bind(self, context: Context, candidates: Candidates, scope: Scope) -> Scope:
        if not self.derivations:
            return scope
        scope = replace(scope, names={})
        for name, entry in self.derivations.items():
            for part in walk(entry):
                if isinstance(part, Expression) and part.spans_rows:
                    raise Rejected("invalid_derive_step", part.place, "it may read only its record")
            _require_bound(entry, scope)
            inner = replace(
                candidates.context(scope), place=entry.derivation.place, rank=context.rank
            )
            if context.scope.planner.program.reporting:  # count only for the rows that get here
                inner = replace(inner, reached=context.reached)
            with evaluating(inner):
                value = inner.evaluate(entry.derivation.value)
                scope.names[name] = inner.convert(value, entry.type, entry.derivation.unconvertible)
        _require_bound([self.expr, self.order_by], scope)
        return scope

    def _leaves(self, term: Term, grouped: list[str]) -> list[Term]:
        if term.kind == "name" and term.value not in grouped:
            cause = f"{term.value} is neither reduced nor grouped by"
            raise self.expr.reject("aggregate_identifier_not_grouped", cause)
        if term.kind == "name" or is_reduction(term):
            return [term]
        return [leaf for operand in term.operands for leaf in self._leaves(operand, grouped)]

    def _reducer(self, context: Context, leaf: Term, settings: Settings) -> Reducer:
        name, argument = ("MIN", leaf) if leaf.kind == "name" else (leaf.value, leaf.operands[0])
        # The star of COUNT(D.*) compiles to a literal, so every record counts.
        return reducer(name, context, FormulaCompiler(context, self.expr).value(argument), settings)


def _is_relation(spec: Spec, name: str) -> bool:
    """Return whether an aggregate may reduce the records that have this name (LOOKUP-18)."""
    intermediate = spec.intermediate.get(name)
    if intermediate is None:
        return name in spec.input
    is_lookup = intermediate.key or intermediate.selects
    return intermediate.builds_records or (spec.release.has_record_relations and not is_lookup)


def _is_lookup(spec: Spec, variable: Variable) -> bool:
    name = variable.qualifier or ""
    return name in spec.intermediate and not _is_relation(spec, name)


def _require_bound(part: object, scope: Scope) -> None:
    for variable in variables_in(part):
        if not variable.qualifier and variable not in scope.names:
            message = f"no earlier entry of `derivations` binds {variable}"
            raise Rejected("unknown_derive_variable", variable.place, message)
