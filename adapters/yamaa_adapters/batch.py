"""Adapts a plain command-line tool: runs it once per case or step, in the spec's folder.

Usage: python launch.py batch HELLO_JSON PROGRAM [WORD]...
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from yamaa_adapters.serving import Message, serve

_REJECTION = re.compile(r"\[(?P<condition>\w+), phase (?P<phase>\w+)\]$")
_UNSUPPORTED = "[unsupported]"
_MESSAGE_LENGTH = 2000
_PLACEHOLDER = re.compile(r"\{(spec|release|step|section|name|created)\}")


def main() -> None:
    hello, *command = sys.argv[2:]
    serve(json.loads(hello), dict, lambda request: run(command, request))


def run(command: list[str], request: Message) -> Message:
    spec = Path(request["dir"], request["spec"])
    call = dict(request.get("project") or {})
    steps = call.pop("steps", ["run"])
    needed = [*(["step"] if steps != ["run"] else []), *call]
    present = {name for word in command for name in _PLACEHOLDER.findall(word)}
    if lacking := [f"{{{name}}}" for name in needed if name not in present]:
        message = f"This project needs {' and '.join(lacking)} in the command."
        return {"outcome": "unsupported", "message": message}
    for step in steps:
        values = {**call, "spec": str(spec), "step": step}
        if request.get("release"):
            values["release"] = request["release"]
        if step != "submission":
            values.pop("created", None)
        reply = _run_tool(_fill_placeholders(command, values), spec.parent)
        if reply["outcome"] != "produced":
            return reply
    return {"outcome": "produced"}


def _fill_placeholders(command: list[str], values: dict[str, str]) -> list[str]:
    """Fill in the placeholders, and leave out any word whose placeholder has no value."""
    return [
        _PLACEHOLDER.sub(lambda found: values[found[1]], word)
        for word in command
        if set(_PLACEHOLDER.findall(word)) <= values.keys()
    ]


def _run_tool(words: list[str], folder: Path) -> Message:
    last_line = ""
    with subprocess.Popen(
        words, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
    ) as tool:
        for line in tool.stderr or ():  # passed on at once, so that a tool that hangs leaves a log
            print(line, end="", file=sys.stderr, flush=True)
            last_line = line.strip() or last_line
    return _outcome(tool.returncode, last_line[-_MESSAGE_LENGTH:])


def _outcome(status: int, last_line: str) -> Message:
    """Return the reply. A rejection needs its last line too, as a crash may also exit with 1."""
    rejection = _REJECTION.search(last_line)
    unsupported = last_line.endswith(_UNSUPPORTED)
    if status == 0 and not (rejection or unsupported):
        return {"outcome": "produced"}
    if status == 1 and rejection:
        return {"outcome": "rejected", **rejection.groupdict(), "message": last_line}
    if status > 0 and unsupported:
        return {"outcome": "unsupported", "message": last_line}
    ending = f"exited with status {status}" if status >= 0 else f"died of signal {-status}"
    said = f"after {last_line!r}" if last_line else "with nothing on stderr"
    hint = "To reject a spec, end stderr with `[CONDITION, phase PHASE]` and exit with status 1."
    return {"outcome": "error", "message": f"The tool {ending} {said}. {hint}"}
