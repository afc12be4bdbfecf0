"""Limits the text that an operation builds to 1 MiB, in releases that have that limit (TEXT-2)."""

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.context import Context
from yamaa_adapters.duckdb.compiler.values import Value

MAX_BYTES = 2**20


def refuse_long_text(context: Context, when: str) -> None:
    message = f"the text would be longer than {MAX_BYTES:,} bytes"
    context.fail(when, "engine_rejected", "engine", message)


def within_limit(context: Context, text: Value) -> Value:
    """Fail the rows whose text is too long, and make it missing so that it cannot grow further."""
    if not context.release.limits_built_text:
        return text
    built = context.let(text.part("str"))
    refuse_long_text(context, f"strlen({built}) > {MAX_BYTES}")
    return Value.of("str", sql.case([(f"strlen({built}) <= {MAX_BYTES}", built)]))
