"""Large batches: time and memory against the number of rows, and the gain from a second process.

python benchmarks/batches.py [--rows 100000]
"""

import argparse
import csv
import filecmp
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

MAKERS = ("Brill Optics", "Corla Pumps", "Dunmere Works", "Orla Tools")
MATERIALS = ("steel", "brass", "steel; rubber", "aluminium")
COUNTRIES = ("Portugal", "Japan", "Mexico", "Kenya")


class Usage(NamedTuple):
    wall: float
    cpu: float  # of all the run's processes
    megabytes: float  # of the largest


def write_sheet(path: Path, rows: int) -> None:
    """A catalogue in which every row has a name of its own, so that no cache can hide a leak."""
    draw = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Name", "Type", "Manufacturer", "Material", "Weight (kg)", "Release date", "Country"])
        for row in range(rows):
            maker, material, country = map(draw.choice, (MAKERS, MATERIALS, COUNTRIES))
            date = f"{draw.randint(1980, 2024)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
            sheet.writerow([f"Tern P{row}", "pump", maker, material, draw.randint(2, 900), date, country])


def generate(sheet: Path, texts: Path, jobs: int) -> Usage:
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "realize", "generate", sheet, "-o", texts, f"-j{jobs}"])
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit("factflow failed")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Usage(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / unit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    rows = parser.parse_args().rows
    runs = []
    print(f"{'rows':>8} {'jobs':>4} {'wall s':>8} {'CPU s':>8} {'MB':>6}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for size, jobs in (rows // 10, 1), (rows, 1), (rows, 2):
            write_sheet(folder / "sheet.csv", size)
            runs.append(used := generate(folder / "sheet.csv", folder / f"{jobs}.txt", jobs))
            print(f"{size:8} {jobs:4} {used.wall:8.1f} {used.cpu:8.1f} {used.megabytes:6.1f}", flush=True)
        if not filecmp.cmp(folder / "1.txt", folder / "2.txt", shallow=False):
            sys.exit("two jobs wrote other texts than one")
    small, large, shared = runs
    print(f"ten times the rows: {large.cpu / small.cpu:.1f} times the CPU time,", end=" ")
    print(f"{large.megabytes / small.megabytes:.2f} times the memory")
    print(f"two jobs: {large.wall / shared.wall:.2f} times as fast,", end=" ")
    print(f"for {shared.cpu / large.cpu:.2f} times the CPU time")


if __name__ == "__main__":
    main()
