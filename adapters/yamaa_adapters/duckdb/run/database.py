"""A DuckDB connection that gives each run an empty schema and the macros that it needs."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import duckdb

from yamaa_adapters.duckdb import functions
from yamaa_adapters.duckdb.macros import calls, macros_for

ARROW_TYPES = {
    "str": "string",
    "int": "int64",
    "float": "double",
    "date": "date32",
    "datetime": "timestamp[us]",
    "time": "time64[us]",
}

# A plan already names what it repeats and places what it computes. These search for that again,
# some of them in quadratic time.
_UNHELPFUL_OPTIMIZERS = [
    "common_subexpressions",
    "common_subplan",
    "projection_placement",
    "projection_pullup",
]
_MIN_RECORDS_FOR_THREADS = 10_000


class Database:
    def __init__(self, memory_limit: str | None = None, threads: int | None = None) -> None:
        self._spill = tempfile.TemporaryDirectory(prefix="yamaa-duckdb-")
        config: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "temp_directory": self._spill.name,
            "memory_limit": memory_limit,
            "threads": threads,
        }
        self._connection = duckdb.connect(config={k: v for k, v in config.items() if v is not None})
        self._connection.execute("SET enable_progress_bar = false")
        known = self._connection.execute("FROM duckdb_optimizers()").fetchall()
        unhelpful = ",".join(name for (name,) in known if name in _UNHELPFUL_OPTIMIZERS)
        self._connection.execute(f"SET disabled_optimizers = '{unhelpful}'")
        [(self._max_threads,)] = self._connection.execute(
            "SELECT current_setting('threads')"
        ).fetchall()
        self._threads = self._max_threads
        self._defined: set[str] = set()
        self._views: list[str] = []

    def expect(self, records: int) -> None:
        """Use one thread for a small run, where waking others costs more than they save."""
        threads = self._max_threads if records >= _MIN_RECORDS_FOR_THREADS else 1
        if threads != self._threads:
            self._connection.execute(f"SET threads = {threads}")
            self._threads = threads

    def query(self, statement: str) -> list[tuple[Any, ...]]:
        self._define_for(statement)
        return self._connection.execute(statement).fetchall()

    def batches(self, query: str, rows: int) -> Any:
        """Return the query's result as a stream of Arrow record batches."""
        self._define_for(query)
        return self._connection.sql(query).to_arrow_reader(rows)

    def _define_for(self, statement: str) -> None:
        new = [name for name in calls(statement) if name not in self._defined]
        for macro in macros_for(new):
            if macro.name not in self._defined:
                self._connection.execute(macro.definition.replace("MACRO ", "TEMP MACRO ", 1))
                self._defined.add(macro.name)
        for name in functions.NAMES.intersection(new):
            functions.register(self._connection, name)
            self._defined.add(name)

    def register(self, name: str, table: object) -> None:
        """Let this run's SQL read an Arrow table."""
        self._connection.register(name, table)
        self._views.append(name)

    @contextmanager
    def empty_schema(self) -> Iterator[None]:
        self._connection.execute("CREATE SCHEMA run; SET schema = run")
        try:
            yield
        finally:
            with suppress(duckdb.ConnectionException):  # after Ctrl-C, it may be closed first
                self._connection.execute("SET schema = main; DROP SCHEMA run CASCADE")
                while self._views:
                    self._connection.unregister(self._views.pop())

    def interrupt(self) -> None:
        """Cancel the running query, if there is one. Any thread may call this."""
        with suppress(duckdb.ConnectionException):
            self._connection.interrupt()

    def close(self) -> None:
        self._connection.close()
        self._spill.cleanup()
