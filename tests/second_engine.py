"""The DuckDB engine under another name. Usage: python second_engine.py NAME CODE

The code answers each `request`. It calls `run()` for the real engine, and may change the request
before that, or the files afterwards: `files(PATTERN)` lists them.
"""

import sys
from pathlib import Path

from yamaa_adapters.duckdb import adapter
from yamaa_adapters.serving import serve

NAME, CODE = sys.argv[1:]


def answer(request):
    reply = {}
    names = {
        "request": request,
        "run": lambda: reply.update(adapter.run(request)),
        "files": lambda pattern: list(Path(request["dir"]).rglob(pattern)),
    }
    exec(CODE, names)
    return reply


serve({"name": NAME}, adapter.start, answer)
