"""The call of a project function (FUNC-4 to 9)."""

from functools import partial
from typing import Any

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context, Operation
from yamaa_adapters.duckdb.compiler.scopes import Phase
from yamaa_adapters.duckdb.compiler.sequential import Task
from yamaa_adapters.duckdb.compiler.turns import in_turn
from yamaa_adapters.duckdb.compiler.values import Value, with_release_zero
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.host.bodies import CALL_FAILED, INVALID_RESULT, Body
from yamaa_adapters.duckdb.model.formulas import Formula
from yamaa_adapters.duckdb.model.function_files import FunctionFile, Parameter, typed
from yamaa_adapters.duckdb.model.nodes import (
    Constant,
    Identifier,
    Variable,
    overflows,
    variables_in,
    walk,
)
from yamaa_adapters.duckdb.model.selection import Binding
from yamaa_adapters.duckdb.model.spec import Spec
from yamaa_adapters.duckdb.release import Release

_INVALID = "invalid_function_argument"


class Function(Operation, keyword="function"):
    name: Identifier
    args: dict[Identifier, Constant] | None = None

    def variables(self) -> list[Variable]:
        arguments = (self.args or {}).values()
        return variables_in(
            [Formula.at(a.place, a.value) for a in arguments if isinstance(a.value, str)]
        )

    def check(self, release: Release) -> None:
        for name in self.args or {}:
            self._leaf(name)

    def check_against(self, function: FunctionFile) -> None:
        """Reject a call that does not fit the function's definition."""
        if "python" not in function.implementations:
            message = f"{self.name} names no Python body under `implementations`"
            raise self.reject("function_implementation_missing", "name", message)
        given, known = self.args or {}, [parameter.name for parameter in function.params]
        for name in given:
            if name not in known:
                raise self._refuse(name, f"there is no such parameter; it has {', '.join(known)}")
        for parameter in function.params:
            if parameter.required and parameter.name not in given:
                raise self._refuse(parameter.name, f"{parameter.name} is required")

    def compile(self, context: Context) -> Value:
        supplies = context.scope.planner.spec.supplies
        assert supplies
        function = supplies.functions[self.name]
        body = function.implementations["python"]
        arguments = [self._argument(context, parameter) for parameter in function.params]
        task = Task(f"calls {body}", arguments, function.returns, partial(Body, function))
        outcome = in_turn(context, task)
        for condition, verb in [
            (CALL_FAILED, "raised"),
            (INVALID_RESULT, "gave an invalid result"),
        ]:
            failed = f"{outcome.condition} = {sql.literal(condition)}"
            message = f"{self.name} ({body}) {verb}"
            context.fail(failed, condition, "derivation", message, Value.of("str", outcome.detail))
        return Value.of(function.returns, outcome.result)

    def _argument(self, context: Context, parameter: Parameter) -> str:
        """Return the SQL for an argument, which has its parameter's exact type (FUNC-5)."""
        name, type_ = parameter.name, parameter.type
        if name not in (self.args or {}):
            default = Value.literal(typed(parameter.default, type_))
            return with_release_zero(default, context.release).part(type_)
        leaf = self._leaf(name)
        value = _read(context, leaf) if isinstance(leaf, Variable) else leaf
        if value.types and type_ not in value.types:
            raise self._refuse(name, f"it takes {type_}, and not {value.types[0]}")
        others = value.only(other for other in value.parts if other != type_)
        message = f"{self.name} takes {name} as {type_}"
        context.fail(others.is_present, _INVALID, "derivation", message, others)
        return with_release_zero(value, context.release).part(type_)

    def _leaf(self, name: Identifier) -> Variable | Value:
        """Return the variable or the literal that is written as an argument (FUNC-6)."""
        argument = (self.args or {})[name]
        written = argument.value
        if isinstance(written, str):
            formula = Formula.at(argument.place, written)
            try:
                term = formula.term
            except Rejected:
                raise self._refuse(name, f"{written!r} is no name or literal") from None
            if term.kind == "name":
                return formula.variable(term)
            if not term.is_literal:
                raise self._refuse(name, "derive this formula as a column, and pass its name")
            written = term.value
        if overflows(written):
            raise self._refuse(name, "the integer does not fit in 64 bits")
        return Value.literal(written)

    def _refuse(self, name: Identifier, cause: str) -> Rejected:
        place = self.args[name].place if self.args and name in self.args else self.place / "args"
        return Rejected(_INVALID, place, f"in this call of {self.name}, {cause}")


def _read(context: Context, variable: Variable) -> Value:
    scope = context.scope
    lookup = scope.planner.spec.intermediate.get(variable.qualifier or "")
    among_donors = scope.phase is Phase.DONORS and variable.qualifier not in scope.records
    if among_donors and lookup and not lookup.selects:  # LOOKUP-22
        message = f"{lookup.id} needs `keep` or `nearest` to be read here"
        raise Rejected("invalid_derive_step", variable.place, message)
    return context.read(Binding(context.place, variable=variable))  # counted at the call's path


def calls_in(part: Any) -> list[Function]:
    return [node for node in walk(part) if isinstance(node, Function)]


def makes_calls(spec: Spec, part: Any) -> bool:
    """Return whether evaluating the part may call a function, itself or through its lookups."""
    if not (spec.supplies and spec.supplies.functions):
        return False
    parts, unread = [part], dict(spec.intermediate)
    for each in parts:  # grows as lookups are followed
        names = {variable.qualifier for variable in variables_in(each)}
        parts += [unread.pop(name) for name in [*unread] if name in names]
    return bool(calls_in(parts))


def called_by(spec: Spec) -> list[FunctionFile]:
    """Return the functions that a checked spec calls, in the order in which they are listed."""
    if not (spec.supplies and spec.supplies.functions):
        return []
    names = {call.name for call in calls_in(spec)}
    return [function for name, function in spec.supplies.functions.items() if name in names]
