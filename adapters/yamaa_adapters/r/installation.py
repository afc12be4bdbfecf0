"""Finds R: first in R_HOME, then in this Python's conda environment, then on PATH."""

import os
import shutil
import sys
from pathlib import Path

from yamaa_adapters.serving import Unavailable


def find_r_home() -> Path | None:
    """Return R's home folder, or None if the R on PATH is to be used."""
    if given := os.environ.get("R_HOME"):
        if not shutil.which("Rscript", path=Path(given, "bin")):
            raise Unavailable(
                f"R_HOME is {given}, which has no bin/Rscript. Set it to what `R RHOME` prints, "
                "or unset it."
            )
        return Path(given)
    conda_r = Path(sys.prefix, "lib", "R")  # the environment need not be on PATH
    return conda_r if shutil.which("Rscript", path=conda_r / "bin") else None


def find_rscript() -> str:
    home = find_r_home()
    if rscript := shutil.which("Rscript", path=home and home / "bin"):
        return os.path.abspath(rscript)
    raise Unavailable("R is not on PATH. Use `nox -s conformance`, or install R, or set R_HOME.")
