"""An adapter with a check. Usage: python checker.py

It has no engine. A run copies input/dm.csv to adsl.csv, or gives the rejection in `run.json`. A
check gives the answer in `check.json`, after doing what that file's `does` says.
"""

import json
import os
import shutil
from pathlib import Path

from yamaa_adapters.serving import serve


def run(request):
    folder = Path(request["dir"])
    if (folder / "run.json").exists():
        return json.loads((folder / "run.json").read_text())
    shutil.copy(folder / "input/dm.csv", folder / "adsl.csv")
    return {"outcome": "produced"}


def check(request):
    folder = Path(request["dir"])
    if not (folder / "check.json").exists():
        return {"outcome": "accepted"}
    answer = json.loads((folder / "check.json").read_text())
    match answer.get("does"):
        case "write":
            (folder / "cache.bin").touch()
        case "edit":
            (folder / "spec.yaml").write_text("tidied")
        case "read":
            (folder / "input/dm.csv").read_text()
        case "crash":
            os._exit(3)
    return answer


serve({"name": "checker"}, lambda: {"version": "1", "profiles": ["core"]}, run, check)
