"""Rewrites a spec's paths for a temporary spec in another folder (FILE-4, FILE-5)."""

import re
from pathlib import Path

from yamaa_conformance.errors import CannotRun

_ROOT = re.compile(r"^([A-Za-z]:)?/")
_NOT_RELATIVE = re.compile(r"^/|^[A-Za-z][A-Za-z0-9+.-]*:|[\\\0]")
_ADVICE = "Name a local file, with single forward slashes."


def anchored(written: str, spec: Path) -> str:
    """Make an input path absolute. A malformed one is left as it is, for the engine to reject."""
    if not written or _NOT_RELATIVE.search(written):
        return written
    return f"{spec.parent.as_posix().rstrip('/')}/{written}"


def contained(written: str, place: str) -> str:
    """Make an output path relative, so that no engine could take any of it as absolute."""
    relative = _ROOT.sub("", written)
    if _NOT_RELATIVE.search(relative):
        raise CannotRun(f"{place}: {written} is not a path that a spec may write. {_ADVICE}")
    return relative


def mirrored(path: Path, mirror: Path) -> Path:
    """Return the path inside `mirror`, which acts as the root: /a/b becomes MIRROR/a/b."""
    return mirror.joinpath(*path.parts[1:])


def check_listing(written: str, place: str) -> None:
    """Reject a malformed path in a project. Engines see only the path that replaces it."""
    relative = _ROOT.sub("", written)
    if _NOT_RELATIVE.search(relative) or "" in relative.split("/"):
        raise CannotRun(f"{place}: {written!r} is not a path that a project may list. {_ADVICE}")
