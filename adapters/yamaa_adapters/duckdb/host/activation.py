"""Verifies the lock and runs the called functions' tests, before any data is read (FUNC-12, 13)."""

from collections.abc import Sequence

from yamaa_adapters.duckdb.errors import Rejected, RowFailure
from yamaa_adapters.duckdb.functions import MAX_PLACES, exact_decimal
from yamaa_adapters.duckdb.host.bodies import CALL_FAILED, Body
from yamaa_adapters.duckdb.host.locks import verify_lock
from yamaa_adapters.duckdb.model.function_files import Example, FunctionFile, typed
from yamaa_adapters.duckdb.model.project import Lock
from yamaa_adapters.duckdb.release import Release

_FAILED = "function_conformance_failed"


def activate(called: Sequence[FunctionFile], lock: Lock | None, release: Release) -> None:
    if called and lock:
        verify_lock(lock, [function.implementations["python"] for function in called])
    bodies = [Body(function) for function in called]
    for function, body in zip(called, bodies, strict=True):
        for example in function.tests:
            _run_test(function, body, example, release)


def _run_test(function: FunctionFile, body: Body, example: Example, release: Release) -> None:
    arguments = [typed(example.args.get(p.name, p.default), p.type) for p in function.params]
    if release.zero_has_no_sign:
        arguments = [each + 0.0 if isinstance(each, float) else each for each in arguments]
    test = f"{function.name} fails its test {example.id}"
    try:
        result = body(*arguments)
    except RowFailure as failure:
        verb = "raised" if failure.condition == CALL_FAILED else "returned"
        raise Rejected(_FAILED, example.place, f"{test}: it {verb} {failure.detail}") from None
    expected, places = typed(example.result, function.returns), function.comparison_decimals
    if _compared(result, places, release) != _compared(expected, places, release):
        message = f"{test}: it returned {result!r}, and the test expects {expected!r}"
        raise Rejected(_FAILED, example.place, message)


def _compared(value: object, places: int, release: Release) -> object:
    if not isinstance(value, float):
        return value
    return exact_decimal(value, min(places, MAX_PLACES), release.ties_round_up_at_any_size)
