"""Measures the wall time and peak memory of whole Python commands."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.megabytes:6.0f} MB"


def measure(arguments: Sequence[object]) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{child.args!r} failed.")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def take_turns(contenders: Mapping[str, Sequence[object]], rounds: int) -> dict[str, Cost]:
    """Return each command's median cost. They alternate, so that a busy moment slows them all."""
    turns = [list(map(measure, contenders.values())) for _ in range(rounds)]
    return {
        name: Cost(median(c.seconds for c in costs), median(c.megabytes for c in costs))
        for name, costs in zip(contenders, zip(*turns, strict=True), strict=True)
    }
