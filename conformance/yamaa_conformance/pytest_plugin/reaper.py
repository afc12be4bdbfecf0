"""Cleans up after a pytest run that was killed. Usage: python reaper.py SCRATCH

It waits until its stdin closes, which happens however pytest ends. It then kills each process
whose TMPDIR lies in SCRATCH, and removes that folder.
"""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import psutil


def reap(scratch: str) -> None:
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if Path(process.environ().get("TMPDIR", os.sep)).resolve().is_relative_to(scratch):
                for member in [process, *process.children(recursive=True)]:
                    with suppress(psutil.Error):
                        member.kill()
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    sys.stdin.read()
    reap(sys.argv[1])
