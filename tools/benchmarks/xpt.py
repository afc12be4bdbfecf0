"""Times `compare` against R's haven and diffdf, on XPT files of 100 columns. Reading is included.

Usage: nox -s benchmark -- xpt [ten-times] [shuffled] [longer] [csv] [sas7bdat] [char] [binary]
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy
import pandas
import pyreadstat

from tools.benchmarks.compare import OURS, require_listed, require_speed_up
from tools.benchmarks.measuring import Cost, measure, take_turns
from tools.benchmarks.wide_data import KEYS, Variable, generate, plant_differences, write_xpt

ROWS = 200_000
PLANTED = 20
SPEED_UP, MEMORY = 4, 0.75
GROWTH = 11  # at most so many times the cost, for ten times the rows

SAS7BDAT = "sas7bdat", "char", "binary"  # plain, and with each kind of compression
VARIANTS = "ten-times", "shuffled", "longer", "csv", *SAS7BDAT
DIFFDF = f"""
files <- commandArgs(TRUE)
found <- diffdf::diffdf(
  haven::read_xpt(files[1]), haven::read_xpt(files[2]),
  keys = c{KEYS}, suppress_warnings = TRUE
)
stopifnot(sum(found$NumDiff[["No of Differences"]]) == {PLANTED})
"""


def write_pair(folder: Path, variant: str) -> list[Path]:
    suffix = "sas7bdat" if variant in SAS7BDAT else "xpt"
    paths = [folder / f"a.{suffix}", folder / f"b.{'csv' if variant == 'csv' else suffix}"]
    rows = ROWS * 10 if variant == "ten-times" else ROWS
    variables = generate(rows)
    write(paths[0], variables, variant)
    plant_differences(variables, PLANTED)
    if variant == "shuffled":
        order = numpy.random.default_rng(1).permutation(rows)
        variables = [replace(each, values=each.values[order]) for each in variables]
    write(paths[1], variables, variant, spare=20 if variant == "longer" else 0)
    return paths


def write(path: Path, variables: list[Variable], variant: str, spare: int = 0) -> None:
    if path.suffix == ".xpt":
        write_xpt(path, variables, spare)
        return
    frame = pandas.DataFrame(
        {
            v.name: v.values.astype(str) if v.values.dtype.kind == "S" else v.values
            for v in variables
        }
    )
    formats = {each.name: each.format for each in variables if each.format}
    if path.suffix == ".sas7bdat":
        pyreadstat.write_sas7bdat(
            frame,
            path,
            variable_format=formats,
            row_compress=variant == "char",
            compress=variant == "binary",
        )
        return
    for name, shown_as in formats.items():
        seconds = frame[name] * (86400 if shown_as == "DATE" else 1)
        frame[name] = pandas.to_datetime(seconds, unit="s", origin="1960-01-01")
    frame.to_csv(path, index=False)  # with pandas's spellings, such as 63.0 for 63


def prepare(folder: Path, variant: str) -> tuple[list[Path], list[object]]:
    """Write the files, and return them with our command."""
    with ProcessPoolExecutor(1) as pool:  # a child's peak memory starts from its parent's
        paths = pool.submit(write_pair, folder, variant).result()
    options = ["--keys", ",".join(KEYS), "--out", folder / "ours.csv"]
    return paths, ["-c", OURS, "compare", *paths, *options]


def beside_diffdf(folder: Path) -> Cost:
    paths, command = prepare(folder, "plain")
    script = folder / "theirs.R"
    script.write_text(DIFFDF)
    as_r = ["-c", "import os, sys; os.execvp('Rscript', ['Rscript', *sys.argv[1:]])"]
    costs = take_turns({"compare": command, "diffdf": [*as_r, script, *paths]}, rounds=3)
    require_listed(folder / "ours.csv", PLANTED)
    require_speed_up(costs, ROWS, SPEED_UP, MEMORY)
    return costs["compare"]


def alone(folder: Path, variant: str) -> Cost:
    cost = measure(prepare(folder, variant)[1])
    require_listed(folder / "ours.csv", PLANTED)
    print(f"{variant:10} {cost}")
    return cost


def main(asked: list[str]) -> None:
    if set(asked) - set(VARIANTS):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        for variant in asked:
            alone(Path(scratch), variant)
        if not asked:
            small, large = beside_diffdf(Path(scratch)), alone(Path(scratch), "ten-times")
            if large.seconds > GROWTH * small.seconds or large.megabytes > GROWTH * small.megabytes:
                sys.exit("compare's time and memory must grow linearly.")


if __name__ == "__main__":
    main(sys.argv[1:])
