"""Times the DuckDB engine against yamaa on large inputs: an ODM file and the CDISC pilot study.

The two engines must write the same bytes.

Usage: nox -s benchmark -- engines [LB_RECORDS]...
"""

import filecmp
import shutil
import sys
import tempfile
from pathlib import Path

import psutil

from tools.benchmarks.generated import write_odm_spec
from tools.benchmarks.measuring import Cost, measure, take_turns

SIZES = [100_000, 1_000_000, 10_000_000]
ODM_ITEMS = 500_000
ROUNDS = 3
LIMIT = "3GB"  # for DuckDB's own buffers, which leaves the whole process under 4 GB
YAMAA_BYTES_PER_RECORD = 3_000  # a little over what it takes at a million

PILOT = Path(__file__).parents[2] / "examples" / "pilot"
WRITE_ADLB_JOB = Path(__file__).with_name("pilot_data.py")
YAMAA = ["-c", "import sys, yamaa; yamaa.spec(sys.argv[1]).run().save()"]
DUCKDB = ["-m", "yamaa_adapters.duckdb", "run"]


def require_same_bytes(spec: Path) -> None:
    output = spec.with_suffix(".csv")
    measure([*YAMAA, spec])
    original = output.rename(spec.with_suffix(".yamaa"))
    measure([*DUCKDB, spec])
    if not filecmp.cmp(original, output, shallow=False):
        sys.exit(f"The engines write different files for {spec.name}.")


def race(spec: Path, *options: str) -> tuple[Cost, Cost]:
    """Return the spec's cost on the DuckDB engine with these options, and its cost on yamaa."""
    require_same_bytes(spec)
    costs = take_turns({"duckdb": [*DUCKDB, spec, *options], "yamaa": [*YAMAA, spec]}, ROUNDS)
    return costs["duckdb"], costs["yamaa"]


def against(ours: Cost, theirs: Cost) -> str:
    ratio, memory = ours.seconds / theirs.seconds, ours.megabytes / theirs.megabytes
    speed = f"{ratio:.2f} times as long" if ratio > 1 else f"{1 / ratio:.2f} times as fast"
    return f"duckdb {ours}  yamaa {theirs}  {speed}, in {memory:.2f} of the memory"


def adlb_costs(folder: Path, records: int) -> str:
    measure([*DUCKDB, folder / "adsl.yaml"])
    measure([WRITE_ADLB_JOB, folder, records])
    spec, options = folder / "adlb.yaml", ["--memory-limit", LIMIT]
    if records * YAMAA_BYTES_PER_RECORD > psutil.virtual_memory().available:
        [alone] = take_turns({"duckdb": [*DUCKDB, spec, *options]}, ROUNDS).values()
        return f"duckdb {alone}  yamaa: too big"
    return against(*race(spec, *options))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(PILOT, Path(scratch, "pilot"))
        measure([folder / "write_data.py"])
        require_same_bytes(folder / "adsl.yaml")
        measure([WRITE_ADLB_JOB, folder])
        require_same_bytes(folder / "adlb.yaml")
        print("ADSL and ADLB of the published study: same bytes from both engines")

        odm = write_odm_spec(folder / "odm", ODM_ITEMS)
        print(f"{ODM_ITEMS:>10,} ODM items   {against(*race(odm))}")
        for records in sorted(map(int, sys.argv[1:])) or SIZES:
            print(f"{records:>10,} LB records  {adlb_costs(folder, records)}")


if __name__ == "__main__":
    main()
