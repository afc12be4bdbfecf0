"""Times the DuckDB engine against yamaa on wide specs and small cases, where compiling dominates.

Usage: nox -s benchmark -- latency
"""

import tempfile
from itertools import pairwise
from pathlib import Path

from tools.benchmarks.engines import ROUNDS, against, race
from tools.benchmarks.generated import write_wide_spec
from tools.benchmarks.measuring import take_turns

WIDTHS = [250, 500, 1000]  # yamaa refuses twice as many
ROWS = 100


def wide_specs(folder: Path) -> None:
    """Print the costs at each width, and what one more column costs between two widths."""
    seconds = {}
    for width in WIDTHS:
        ours, theirs = race(write_wide_spec(folder, width, ROWS))
        print(f"{width:>7,} columns  {against(ours, theirs)}")
        seconds[width] = ours.seconds
    for narrow, wide in pairwise(WIDTHS):
        each = 1000 * (seconds[wide] - seconds[narrow]) / (wide - narrow)
        print(f"From {narrow:,} to {wide:,} columns, duckdb takes {each:.2f} ms more per column")


def catalogue(folder: Path) -> None:
    run = ["-m", "yamaa_conformance", "run", "--out", folder, "--adapter"]
    costs = take_turns({adapter: [*run, adapter] for adapter in ("duckdb", "python")}, ROUNDS)
    print(f"  the catalogue  {against(*costs.values())}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        wide_specs(Path(scratch, "wide"))
        catalogue(Path(scratch, "catalogue"))
