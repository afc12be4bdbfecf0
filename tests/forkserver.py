"""Runs `python -m MODULE` without the second that its imports take, by forking a prepared process.

Each call still has a process of its own, with its own arguments, folder, environment and streams.
It gets a new interpreter instead if it changes any variable that could matter at start-up.
"""

import gc
import importlib
import json
import os
import runpy
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

# Nothing here may start a thread, as a fork would lose it. Polars does, and so datacompy too.
PRELOADED = {
    "yamaa_conformance": [
        "pandas",
        "pyreadstat",
        "yamaa_conformance.cli.adapters",
        "yamaa_conformance.cli.cases",
        "yamaa_conformance.cli.certify",
        "yamaa_conformance.cli.qc",
        "yamaa_conformance.cli.remote",
        "yamaa_conformance.cli.run",
        "yamaa_conformance.study.qc.checking",
        "yamaa_conformance.study.report.terminal",
    ],
    "yamaa_adapters.duckdb": [
        "pydantic.fields",
        "pydantic.type_adapter",
        "yamaa_adapters.duckdb.cli",
        "yamaa_adapters.duckdb.readers.csv_files",
        "yamaa_adapters.duckdb.submission.composition",
    ],
}
# Neither Python nor a preloaded module reads a variable with such a name while it starts.
READ_LATER = ("PYTEST_", "R_", "TMPDIR", "YAMAA_")
# For a test of what gets imported, or that two runs agree: all forks share one seed of `hash`.
NEW_INTERPRETER = {"PYTHONHASHSEED": "1"}

_pools = {}


def run_module(module, *arguments, cwd, env=None):
    """Run the module as a command, and return a CompletedProcess with its output as text."""
    arguments, env = list(map(str, arguments)), os.environ | (env or {})
    if pool := _pools.get(_read_at_start(env)):
        return pool.run(module, arguments, cwd, env)
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


@contextmanager
def forking():
    """Serve by forks the calls that are made in the present environment."""
    key = _read_at_start(os.environ)
    with ExitStack() as servers:
        _pools[key] = _Pool(dict(key), servers)
        yield
        del _pools[key]


def _read_at_start(env):
    return frozenset(item for item in env.items() if not item[0].startswith(READ_LATER))


class _Pool:
    """The servers of one environment. Each takes one call at a time, and starts when needed."""

    def __init__(self, env, servers):
        self._env = env | {"JE_ARROW_MALLOC_CONF": "background_thread:false"}
        self._servers, self._idle = servers, {module: [] for module in PRELOADED}

    def run(self, module, arguments, cwd, env):
        try:
            server = self._idle[module].pop()
        except IndexError:
            server = self._start(module)
        with tempfile.TemporaryDirectory() as folder:
            streams = [Path(folder, "stdout"), Path(folder, "stderr")]
            call = [arguments, os.path.abspath(cwd), env, list(map(str, streams))]
            print(json.dumps(call), file=server.stdin, flush=True)
            status = int(server.stdout.readline())
            self._idle[module].append(server)
            return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, streams))

    def _start(self, module):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        server = subprocess.Popen([sys.executable, "-P", __file__, module], env=self._env, **pipes)
        return self._servers.enter_context(server)


def _serve(module):
    for name in PRELOADED[module]:
        importlib.import_module(name)
    gc.freeze()
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            return _become(module, *json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    return None


def _become(module, arguments, cwd, env, streams):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for number, path in enumerate(streams, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path.insert(0, cwd)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
