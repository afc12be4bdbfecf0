"""Resolves specs in child processes, and describes each spec as it arrives."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import IO

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.runner.adapters import launch_command
from yamaa_conformance.study.mapping.document import DescribedSpec, MappingSpec
from yamaa_conformance.study.mapping.tables import describe
from yamaa_conformance.study.mapping.words import decode_variable

_MIN_SPECS_FOR_TWO_PROCESSES = 50


def describe_specs(
    paths: Sequence[Path], *, projects: Sequence[Path | None] = (), sql: bool = False
) -> Iterator[DescribedSpec]:
    """Describe each spec in order, with its project if any. `sql` adds the DuckDB engine's SQL."""
    specs = [
        (str(spec), str(own) if own else None, "0.6.2")
        for spec, own in zip_longest(paths, projects)
    ]
    count = 2 if len(paths) >= _MIN_SPECS_FOR_TWO_PROCESSES else 1
    with ExitStack() as stack:
        children = [stack.enter_context(_resolver(specs[n::count], sql)) for n in range(count)]
        for index, path in enumerate(paths):
            if not (line := children[index % count].readline()):
                raise CannotRun(f"The spec loader stopped at {path}. Please report this.")
            reply = json.loads(line, object_hook=decode_variable)
            spec, problem = reply.get("spec"), reply.get("problem")
            mapping = describe(spec, problem) if spec else MappingSpec(reason=problem)
            yield DescribedSpec(mapping, reply.get("sql"))


@contextmanager
def _resolver(specs: Sequence[tuple[str, str | None, str]], sql: bool) -> Iterator[IO[bytes]]:
    command = launch_command("duckdb.resolving", None)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin
        assert child.stdout
        try:
            with child.stdin as request:
                request.write(json.dumps({"specs": specs, "sql": sql}).encode())
            yield child.stdout
        finally:
            child.kill()
