"""Collects the evidence of a run: its time, user, command, versions and file hashes.

A file is hashed in the background while the command works. The hash is of the bytes that the
command read only if the file stayed the same throughout, so a change ends the run with an error.
"""

import getpass
import hashlib
import os
import platform
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from importlib import metadata
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from pydantic import BaseModel

from yamaa_conformance import __version__
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.study.report.command_line import without_secrets

_LIBRARIES = ("datacompy", "pyarrow")  # they pair the rows and read the files
_SECOND = 10**9
_FINE_TICK, _COARSE_TICK = _SECOND // 50, 2 * _SECOND  # the resolution of file times


class HashedFile(BaseModel):
    role: str
    path: str
    size: int | None
    sha256: str | None
    """None for a file that is absent or cannot be read."""


class RunDetails(BaseModel):
    started: datetime
    user: str
    host: str
    folder: str
    command: str
    versions: dict[str, str]
    files: list[HashedFile]


class _Stamp(NamedTuple):
    """A file's identity, size and times. Any write changes it, even if the date is set back."""

    inode: int
    size: int
    modified: int
    changed: int


class Evidence:
    """Collects the files and tools of a run. Create it before the command reads anything."""

    def __init__(self, hashing: bool) -> None:
        """Without `hashing`, files are only watched for changes."""
        self._hashing = hashing
        self._started = time.time_ns()
        self._tools: dict[str, str] = {}
        self._files: list[tuple[str, str, Path]] = []
        self._stamps: dict[Path, _Stamp | None] = {}
        self._hashes: dict[Path, tuple[int, str] | None] = {}
        self._threads: list[Thread] = []

    def add_files(self, role: str, paths: Iterable[Path | None]) -> None:
        """Add files of the user's, such as those with the role `input`. They must not change."""
        new = []
        for path in (path.absolute() for path in paths if path):
            self._files.append((role, _short_name(path), path))
            if path not in self._stamps:
                self._stamps[path] = self._first_stamp(path)
                new.append(path)
        if new:  # a daemon, so that an error need not wait for it
            self._threads.append(Thread(target=self._hash, args=[new], daemon=True))
            self._threads[-1].start()

    def add_output(self, role: str, name: str, path: Path) -> None:
        """Add a finished file that the run itself wrote. It may be deleted afterwards."""
        self._files.append((role, name, path))
        self._hash([path])

    def add_tool(self, name: str, version: str | None) -> None:
        self._tools[name] = version or "unknown"

    def details(self) -> RunDetails | None:
        """Wait for the hashes, and return all that was collected. Without hashing, return None."""
        if not self._hashing:
            return None
        for thread in self._threads:
            thread.join()
        files = []
        for role, name, path in dict.fromkeys(self._files):
            size, digest = self._hashes[path] or (None, None)
            files.append(HashedFile(role=role, path=name, size=size, sha256=digest))
        return RunDetails(
            started=datetime.fromtimestamp(self._started // _SECOND).astimezone(),
            user=_user(),
            host=platform.node(),
            folder=os.getcwd(),
            command=without_secrets(["yamaa-conformance", *sys.argv[1:]]),
            versions={
                "yamaa-conformance": __version__,
                **self._tools,
                "Python": platform.python_version(),
                **{name: metadata.version(name) for name in _LIBRARIES},
                platform.system(): platform.release(),
            },
            files=files,
        )

    def check_unchanged(self) -> None:
        """Raise CannotRun if a file of the user's has changed since it was added."""
        for path, stamp in self._stamps.items():
            if _stamp(path) != stamp:
                raise _changed(path)

    def _hash(self, paths: Iterable[Path]) -> None:
        for path in paths if self._hashing else ():
            self._hashes[path] = _size_and_hash(path)

    def _first_stamp(self, path: Path) -> _Stamp | None:
        if stamp := _stamp(path):
            age = time.time_ns() - stamp.changed
            if age >= 0 and stamp.changed > self._started:  # it may have been read already
                raise _changed(path)
            # A second write within one tick of the clock would leave the stamp as it is.
            tick = _FINE_TICK if stamp.changed % _SECOND else _COARSE_TICK
            if 0 <= age < tick:
                time.sleep((tick - age) / _SECOND)
        return stamp


def _stamp(path: Path) -> _Stamp | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:  # a network drive refreshes its cache on opening
                status = os.fstat(file.fileno())
            return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return None


def _size_and_hash(path: Path) -> tuple[int, str] | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256")
                return file.tell(), digest.hexdigest()
    return None


def _changed(path: Path) -> CannotRun:
    return CannotRun(
        f"{_short_name(path)} changed during the run, so there is no verdict. "
        "Run again when nothing writes to it."
    )


def _short_name(path: Path) -> str:
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def _user() -> str:
    """Return the account's name, from the system if it knows one: anyone can set $USER."""
    with suppress(ImportError, KeyError):
        import pwd

        return pwd.getpwuid(os.getuid()).pw_name
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "unknown"
