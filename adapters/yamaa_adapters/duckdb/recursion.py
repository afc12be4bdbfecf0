"""Raises Python's recursion limit, because the stages recurse deeply over a spec."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from yamaa_adapters.duckdb.errors import Place, Unsupported

_MAX_FRAMES = 5000


@contextmanager
def raised_recursion_limit() -> Iterator[None]:
    """Allow enough recursion for any one documented limit. Several nested ones may exceed it."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, _MAX_FRAMES))
    try:
        yield
    except RecursionError:
        raise Unsupported(Place("the spec"), "nesting this deep") from None
    finally:
        sys.setrecursionlimit(usual)
