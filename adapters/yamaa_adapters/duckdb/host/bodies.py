"""Binds a project function to its Python body, and calls it (FUNC-7 to 10)."""

import importlib
import inspect
import math
from collections.abc import Callable
from datetime import date, datetime, time
from typing import Any

from yamaa_adapters.duckdb.errors import Rejected, RowFailure
from yamaa_adapters.duckdb.model.function_files import INVALID, FunctionFile
from yamaa_adapters.duckdb.model.nodes import overflows

CALL_FAILED, INVALID_RESULT = "function_call_failed", "invalid_function_result"

_TYPES = {"str": str, "int": int, "float": float, "date": date, "datetime": datetime, "time": time}
_NAMED = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)


class Body:
    def __init__(self, function: FunctionFile) -> None:
        """Import the function's body, or reject its file."""
        self._function = function
        self._names = [str(parameter.name) for parameter in function.params]
        self._needed = [at for at, each in enumerate(function.params) if not each.accepts_missing]
        self._callable = self._bind()

    def __call__(self, *arguments: Any) -> Any:
        """Return the result for one row's arguments, which are in the order of the parameters."""
        if any(arguments[at] is None for at in self._needed):
            return None
        try:
            result = self._callable(**dict(zip(self._names, arguments, strict=True)))
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a body may even call sys.exit
            raise RowFailure(CALL_FAILED, _described(error)) from None
        return self._admit(result)

    def _bind(self) -> Callable[..., object]:
        written = self._function.implementations["python"]
        module, _, name = written.rpartition(".")
        try:
            body: Callable[..., object] = getattr(importlib.import_module(module), name)
            signature = inspect.signature(body, follow_wrapped=False)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            advice = "install it, or put it in python/ beside the project file"
            message = f"{written} cannot be loaded ({_described(error)}); {advice}"
            raise Rejected(INVALID, written.place, message) from None
        parameters = signature.parameters
        by_name = all(parameter.kind in _NAMED for parameter in parameters.values())
        if not by_name or parameters.keys() != set(self._names):
            message = f"{written}{signature} must take exactly ({', '.join(self._names)}), by name"
            raise Rejected(INVALID, written.place, message)
        return body

    def _admit(self, result: object) -> object:
        returns = self._function.returns
        if result is None or (type(result) is float and not math.isfinite(result)):
            if self._function.may_return_missing:
                return None
            raise RowFailure(INVALID_RESULT, f"{result} needs may_return_missing")
        if (str if isinstance(result, str) else type(result)) is not _TYPES[returns]:
            raise RowFailure(INVALID_RESULT, f"{type(result).__name__}, not {returns}")
        if flaw := _flaw(result):
            raise RowFailure(INVALID_RESULT, flaw)
        return result


def _flaw(result: object) -> str | None:
    """Return why the result is not a valid yamaa value, or None if it is."""
    if overflows(result):
        return "an int beyond 64 bits"
    if isinstance(result, datetime | time) and (result.tzinfo or result.microsecond):
        return f"a {type(result).__name__} with a zone or a fraction of a second"
    if isinstance(result, str) and _encodable(result) != result:
        return "text with a surrogate code point"
    return None


def _described(error: BaseException) -> str:
    return _encodable(f"{type(error).__name__}: {error}")


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
