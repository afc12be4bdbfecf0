"""Runs `python -m MODULE` without the second that its imports take, by forking a prepared process.

Each call still has a process of its own, with its own arguments, folder, environment and streams.
It gets a new interpreter instead if it changes any variable that could matter at start-up.
"""

import atexit
import gc
import importlib
import json
import os
import pkgutil
import runpy
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

PACKAGES = ("yamaa_conformance", "yamaa_adapters.duckdb")
# The join imports Polars, which starts a thread, and a fork would lose that thread.
NOT_PRELOADED = ("__main__", "judge.join", "pytest_plugin")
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
        self._servers, self._idle = servers, {module: [] for module in PACKAGES}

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


def _preload(package):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        if not module.name.removeprefix(f"{package}.").startswith(NOT_PRELOADED):
            importlib.import_module(module.name)
    importlib.import_module("pydantic.type_adapter")  # Typer imports it while it parses
    if templating := sys.modules.get("yamaa_conformance.support.templating"):
        for name in templating._environment().list_templates():
            templating._environment().get_template(name)
    assert psutil.Process().num_threads() == 1, "A preloaded module has started a thread."
    gc.freeze()


def _serve(module):
    _preload(module)
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            _become(module, *json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


def _become(module, arguments, cwd, env, streams):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for number, path in enumerate(streams, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path.insert(0, cwd)
    sys.argv[1:] = arguments
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    except SystemExit as ending:  # end as Python does, but without freeing each object
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(ending.code or 0)
    sys.exit()


if __name__ == "__main__":
    _serve(sys.argv[1])
