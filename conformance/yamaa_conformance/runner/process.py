"""An untrusted child process that reads one request per line and writes one reply per line."""

import os
import queue
import re
import signal
import subprocess
import tempfile
import threading
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

import psutil

from yamaa_conformance.runner.log import Log
from yamaa_conformance.runner.scratch import link_without_space
from yamaa_conformance.runner.usage import peak_memory

MAX_REPLY_BYTES = 2**20
_GRACE_SECONDS = 2
_MARKER = "YAMAA_CONFORMANCE_PROCESS"
_TEMPORARY = ("TMPDIR", "TMP", "TEMP")

NEW_PROCESS_GROUP: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}
"""Popen arguments that shield a child from Ctrl-C: the first on POSIX, the second on Windows."""


class AdapterFault(Exception):
    """The adapter gave no usable answer, and its process can no longer be relied on."""


class AdapterTimeout(AdapterFault):
    """The adapter did not answer in time."""


class Process:
    def __init__(self, command: Sequence[str], scratch: Path) -> None:
        self._marker = uuid.uuid4().hex
        # With its temporary files in a folder of ours, a killed adapter leaves none behind.
        self._temporary = tempfile.TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True)
        self._link = link_without_space(Path(self._temporary.name))
        temporary = dict.fromkeys(_TEMPORARY, str(self._link or self._temporary.name))
        self._log = Log()
        try:
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log.pipe,
                env=os.environ | {_MARKER: self._marker} | temporary,
                **NEW_PROCESS_GROUP,
            )
        except OSError as error:
            self._clean_up()
            raise AdapterFault(f"could not be started: {error.strerror}") from None
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Pipes can block for ever, so only daemon threads touch them.
        threading.Thread(target=self._relay, daemon=True).start()

    def exchange(self, request: bytes, timeout: float) -> bytes:
        self._requests.put(request)
        try:
            reply = self._replies.get(timeout=timeout)
        except queue.Empty:
            raise AdapterTimeout(f"gave no answer within {timeout:g} s") from None
        if len(reply) > MAX_REPLY_BYTES:
            raise AdapterFault(f"sent a reply longer than {MAX_REPLY_BYTES >> 20} MB")
        if not reply:
            raise AdapterFault(f"{self._describe_exit()} without an answer")
        return reply

    def take_log(self, *, whole: bool = True) -> bytes:
        """Return the end of what the process wrote to stderr since the last call.

        With `whole`, first wait for what is still in the pipe.
        """
        if whole:
            self._log.catch_up()
        return self._log.take()

    def peak_memory(self) -> int | None:
        """Return the most bytes that it has needed so far, where the system says."""
        return peak_memory(self._child.pid)

    def close(self) -> None:
        """Close stdin, which asks the adapter to exit, and kill whatever is left."""
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE_SECONDS)
        self.kill()

    def kill(self) -> None:
        """End the process and all that it started. Safe to call from any thread."""
        if hasattr(os, "killpg"):
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        # A descendant that left the process group still carries the marker.
        for other in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if other.environ().get(_MARKER) == self._marker:
                    other.kill()
        self._child.wait()
        self._clean_up()
        self._requests.put(None)
        self._replies.put(b"")

    def _clean_up(self) -> None:
        self._log.close()
        self._temporary.cleanup()
        if self._link:
            self._link.unlink(missing_ok=True)

    def _relay(self) -> None:
        stdin, stdout = cast(IO[bytes], self._child.stdin), cast(IO[bytes], self._child.stdout)
        with stdout:
            with suppress(OSError), stdin:
                for request in iter(self._requests.get, None):
                    stdin.write(request + b"\n")
                    stdin.flush()
                    self._replies.put(stdout.readline(MAX_REPLY_BYTES + 1))
            # An adapter that says why it is unavailable may exit before it is asked.
            self._replies.put(stdout.readline(MAX_REPLY_BYTES + 1))

    def _describe_exit(self) -> str:
        try:
            status = self._child.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its stdout"
        return f"exited with status {status}" if status >= 0 else f"died of signal {-status}"


def cause_in(log: bytes) -> str:
    """Return the log's last line that names an error, or else its last line.

    Some runtimes end with a line that says nothing, such as R's "Execution halted".
    """
    lines = log.decode(errors="replace").strip().split("\n")
    errors = [line for line in lines if re.search(r"Error\b", line)]
    return (errors or lines)[-1].strip()[:200]
