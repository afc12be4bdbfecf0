"""An adapter that needs a release. Usage: python chameleon.py [RELEASE_IN_ITS_HELLO]

It copies input/dm.csv to adsl.csv, and logs each release that it is asked for in `asked.txt`.
"""

import shutil
import sys
from pathlib import Path

from yamaa_adapters.serving import serve

ASKED = Path("asked.txt").resolve()


def run(request):
    with ASKED.open("a") as log:
        print(request["release"], file=log)
    folder = Path(request["dir"], request["spec"]).parent
    if not (folder / "input/dm.csv").exists():
        return {"outcome": "unsupported"}
    shutil.copy(folder / "input/dm.csv", folder / "adsl.csv")
    return {"outcome": "produced"}


hello = {"version": "1", "profiles": ["core"]} | dict(zip(["release"], sys.argv[1:], strict=False))
serve({"name": "chameleon"}, lambda: hello, run)
