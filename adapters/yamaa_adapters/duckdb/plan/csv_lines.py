"""Plans each finished row's line of CSV (CSV-3, CSV-17, VALUE-8, FORMULA-16)."""

from collections.abc import Callable
from functools import partial

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler import rounding
from yamaa_adapters.duckdb.compiler.relations import Fields, Frame
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.model.spec import Spec

_MAX_SEPARATE_FLOATS = 20


def csv_line(frame: Frame, columns: Fields, spec: Spec) -> str:
    """Add the line to the frame, and return its column. One text is cheaper to store than many.

    The SQL that writes a float is slow to plan, so many floats are written as one list.
    """
    let = partial(frame.let, hint="csv")
    fields = {}
    floats = {name: value.widened for name, value in columns.items() if "float" in value.parts}
    if len(floats) > _MAX_SEPARATE_FLOATS:
        text = _field(str, Value.of("float", "number"), spec)
        texts = let(f"[{text} FOR number IN [{', '.join(floats.values())}]]")
        fields = {name: f"{texts}[{n}]" for n, name in enumerate(floats, start=1)}
    listed = (fields.get(name) or _field(let, value, spec) for name, value in columns.items())
    if spec.output.missing:
        listed = (sql.coalesce([text, sql.literal(spec.output.missing)]) for text in listed)
    return let("concat(\n        " + ", ',',\n        ".join(listed) + "\n    )")


def _field(let: Callable[[str], str], value: Value, spec: Spec) -> str:
    if "float" in value.parts and spec.output.decimals is not None:
        return rounding.fixed_point(let, value.widened, spec.output.decimals, spec.release)
    return f"csv_field({value.text})" if "str" in value.parts else value.text
