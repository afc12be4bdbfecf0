"""Times `compare` against datacompy on pandas, on CSV files of 20 columns. Reading is included.

Usage: nox -s benchmark -- compare [ten-million] [all-differ]
"""

import sys
import tempfile
from pathlib import Path

import duckdb

from tools.benchmarks.measuring import Cost, measure, take_turns

ROWS = 1_000_000
ONE_IN = 1000
SPEED_UP = 3

KEYS = {"USUBJID": "printf('CDISC01-%07d', i // 100)", "LBSEQ": "i % 100"}
# Each is a function of `n`, so that adding 1 to n plants a difference.
VALUES = {
    **dict.fromkeys(["AVAL", "BASE", "CHG", "PCHG", "ANRLO"], "(n % 99991) / 100"),
    **dict.fromkeys(["ADY", "AVISITN", "AGE"], "n % 365"),
    **dict.fromkeys(["ADT", "TRTSDT", "TRTEDT"], "DATE '2020-01-01' + (n % 1500)::INT"),
    **dict.fromkeys(["PARAMCD", "AVISIT", "TRTA"], "'T' || n % 37"),
    **dict.fromkeys(["ABLFL", "ANL01FL", "SAFFL"], "CASE WHEN n % 2 = 0 THEN 'Y' END"),
    "PARAM": "'Laboratory test ' || n % 37 || ' (mmol/L)'",
}
# Runs `compare`, and succeeds only if it finds differences.
OURS = """
from yamaa_conformance.cli import main
try:
    main()
except SystemExit as ending:
    raise SystemExit(ending.code != 1)
"""
DATACOMPY = """
import sys, datacompy, pandas
expected, actual = (pandas.read_csv(path) for path in sys.argv[1:3])
comparison = datacompy.PandasCompare(expected, actual, join_columns=["USUBJID", "LBSEQ"])
comparison.all_mismatch().to_csv(sys.argv[3], index=False)
"""


def write_pair(folder: Path, rows: int, one_in: int | None) -> int:
    """Write two CSV files, and return how many cells differ.

    One row in every `one_in` has a changed cell. With None, every cell but the keys is changed.
    """
    for name, changed in (("expected", 0), ("actual", 1)):
        columns = [f"{sql} AS {key}" for key, sql in KEYS.items()]
        for at, (column, sql) in enumerate(VALUES.items()):
            chosen = f"i % {one_in} = 0 AND i // {one_in} % {len(VALUES)} = {at}" if one_in else 1
            n = f"((hash(i, {at}) % 1000003)::BIGINT + {changed} * ({chosen})::INT)"
            columns.append(f"{sql.replace('n %', f'{n} %')} AS {column}")
        query = f"SELECT {', '.join(columns)} FROM range({rows}) AS numbers(i)"
        duckdb.execute(f"COPY ({query}) TO ? (FORMAT csv)", [str(folder / f"{name}.csv")])
    return rows // one_in if one_in else rows * len(VALUES)


def our_command(folder: Path) -> list[object]:
    files = [folder / "expected.csv", folder / "actual.csv"]
    options = ["--keys", ",".join(KEYS), "--out", folder / "ours.csv"]
    return ["-c", OURS, "compare", *files, *options]


def require_listed(report: Path, planted: int) -> None:
    with report.open("rb") as lines:
        listed = sum(1 for _ in lines) - 1
    if listed != planted:
        sys.exit(f"{report.name} lists {listed:,} differences, but {planted:,} were planted.")


def require_speed_up(costs: dict[str, Cost], rows: int, least: float, max_memory: float) -> None:
    """Print the costs of `compare` and its peer, and exit if `compare` misses its targets."""
    for name, cost in costs.items():
        print(f"{name:10} {cost}")
    ours, theirs = costs.values()
    speed_up, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
    print(f"{rows:,} rows: {speed_up:.1f} times as fast, in {memory:.2f} of the memory.")
    if speed_up < least or memory > max_memory:
        sys.exit(f"compare must be {least} times as fast, in {max_memory:.2f} of the memory.")


def beside_datacompy(folder: Path) -> None:
    planted = write_pair(folder, ROWS, ONE_IN)
    files = [folder / name for name in ("expected.csv", "actual.csv", "theirs.csv")]
    contenders = {"compare": our_command(folder), "datacompy": ["-c", DATACOMPY, *files]}
    costs = take_turns(contenders, rounds=3)
    for report in ("ours.csv", "theirs.csv"):
        require_listed(folder / report, planted)
    require_speed_up(costs, ROWS, SPEED_UP, max_memory=1)


def alone(folder: Path, rows: int, one_in: int | None) -> None:
    planted = write_pair(folder, rows, one_in)
    cost = measure(our_command(folder))
    require_listed(folder / "ours.csv", planted)
    print(f"{rows:,} rows, all {planted:,} differences listed: {cost}")


def main(asked: list[str]) -> None:
    extremes = {"ten-million": (10 * ROWS, ONE_IN), "all-differ": (ROWS, None)}
    if set(asked) - set(extremes):
        sys.exit(__doc__)
    duckdb.execute("SET enable_progress_bar = false")
    with tempfile.TemporaryDirectory() as folder:
        for name in asked:
            alone(Path(folder), *extremes[name])
        if not asked:
            beside_datacompy(Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
