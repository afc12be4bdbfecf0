"""Runs the cases in this file's folder on any adapter of protocol 1.

Needs Python 3.8 or later, and nothing else. If started again, it resumes where it stopped.
"""

from __future__ import annotations

import argparse
import json
import platform
import queue
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
MAX_REPLY_BYTES = 2**20


class Fault(Exception):
    """The adapter gave no usable answer."""


class AdapterProcess:
    def __init__(self, command: list[str], timeout: float) -> None:
        self._timeout = timeout
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.hello = self.ask({"op": "hello", "protocol": 1})

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        lines: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=lambda: lines.put(self._exchange(request)), daemon=True).start()
        try:
            line = lines.get(timeout=self._timeout)
        except queue.Empty:
            raise self._fault(f"gave no answer in {self._timeout:g} seconds") from None
        with suppress(ValueError, RecursionError):
            reply = json.loads(line)
            if isinstance(reply, dict) and reply.get("id") == request.get("id"):
                return reply
        raise self._fault(f"broke the protocol with {line[:100]!r}" if line else "ended early")

    def close(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.communicate(timeout=5)
        self._process.kill()

    def _exchange(self, request: dict[str, Any]) -> bytes:
        requests, replies = self._process.stdin, self._process.stdout
        if requests and replies:
            with suppress(OSError):
                requests.write(json.dumps(request).encode() + b"\n")
                requests.flush()
                return replies.readline(MAX_REPLY_BYTES)
        return b""

    def _fault(self, what: str) -> Fault:
        self._process.kill()
        return Fault(f"The adapter {what}.")


def start(command: list[str], timeout: float, program: str | None) -> AdapterProcess:
    adapter = AdapterProcess(command, timeout)
    hello, path = adapter.hello, HERE / "adapter.json"
    if hello.get("unavailable") is not None:
        raise Fault(f"The adapter is unavailable. {hello['unavailable']}")
    if hello.get("protocol") != 1 or not {"name", "version", "profiles"} <= hello.keys():
        raise Fault("The adapter's hello lacks protocol 1, a name, a version or profiles.")
    if hello.get("program") != program:
        raise Fault(f"These cases need an adapter that runs {program or 'specs'}.")
    machine = f"{platform.system()} {platform.machine()}"
    hello["runtime"] = {"platform": machine, **hello.get("runtime", {})}
    if path.exists() and json.loads(path.read_bytes()) != hello:
        raise Fault("Another adapter has answered here. Use a fresh copy of the export.")
    write(path, hello)
    return adapter


def choose_release(index: dict[str, Any], hello: dict[str, Any]) -> str:
    """Return the release that the answers will be judged at, chosen as `grade` chooses it."""
    is_yamaa = hello["name"] in ("python", "r")
    named = index.get("release") or hello.get("release") or (hello["version"] if is_yamaa else "")
    known: list[str] = index["known_releases"]
    return next((each for each in reversed(known) if rank(each) <= rank(str(named))), known[0])


def rank(version: str) -> tuple[int, ...]:
    """Return a key that orders versions. A candidate comes before its release."""
    found = re.match(r"v?(\d+)\.(\d+)(?:\.(\d+))?([-_.]?(?:a|b|c|rc|pre|dev))?", version)
    if found is None:
        return ()
    return int(found[1]), int(found[2]), int(found[3] or 0), -1 if found[4] else 0


def drive(command: list[str], timeout: float) -> None:
    if (HERE / "line-endings.txt").read_bytes().count(b"\r\n") != 1:
        raise Fault("Line endings were converted on the way here. Send the export as an archive.")
    index = json.loads((HERE / "index.json").read_bytes())
    cases = index["cases"]
    program = Path(cases[0]["program"]).name if "program" in cases[0] else None
    adapter = start(command, timeout, program)
    release, profiles = choose_release(index, adapter.hello), adapter.hello["profiles"]
    claimed = [
        case for case in cases if case["profile"] in profiles and release in case["releases"]
    ]
    left = [
        case for case in claimed if not (HERE / "cases" / case["folder"] / "reply.json").exists()
    ]
    for number, case in enumerate(left, 1):
        folder = HERE / "cases" / case["folder"]
        request = {"op": "run", "id": number, "dir": str(folder), "spec": case["spec"]}
        request["release"] = release
        request.update({key: case[key] for key in ("project", "program") if key in case})
        # Written first, so that the outputs of a case cut short never count as an answer.
        write(folder / "reply.json", {"outcome": "error", "message": "The driver was stopped."})
        try:
            write(folder / "reply.json", adapter.ask(request))
        except Fault as fault:
            write(folder / "reply.json", {"outcome": "error", "message": str(fault)})
            adapter = start(command, timeout, program)
    adapter.close()
    earlier = len(claimed) - len(left)
    print(f"Ran {len(left)} cases; {earlier} had been run before. Send back {HERE}.")


def write(path: Path, message: dict[str, Any]) -> None:
    path.write_bytes(json.dumps(message).encode() + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=60, help="seconds for one answer")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="starts the adapter")
    arguments = parser.parse_args()
    if not arguments.command:
        parser.error("give the command that starts the adapter")
    try:
        drive(arguments.command, arguments.timeout)
    except (Fault, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
