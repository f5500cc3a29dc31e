"""Time and peak memory for some records and for ten times as many, in each format.

python benchmarks/records.py [--records 5000] [FORMAT...]

Every name and number differs from record to record. Each run is a process of its own, and times are of the processor,
reading included, after a first text has warmed up.
"""

import argparse
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

FORMATS = ("iterable", "jsonl", "sqlite", "parquet", "json")


def records(count, nested=True):
    for number in range(count):
        name = "".join("bdfgklmnpr"[int(digit)] + "a" for digit in str(number)).title()
        venue = {"name": f"{name} Hall", "city": ("Leeds", "York")[number % 2], "capacity": 100 + number}
        flat = {"name": f"{name} Festival", "founded": 1900 + number % 120, "price": number / 4, "stalls": number + 2}
        yield flat | ({"venue": venue, "genres": ["folk", "jazz"]} if nested else {"city": venue["city"]})


def save(path, count):
    if path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(each) + "\n" for each in records(count)))
    elif path.suffix == ".json":
        path.write_text(json.dumps([*records(count)]))
    elif path.suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("CREATE TABLE festivals (name, founded, price, stalls, city)")
            rows = ([*each.values()] for each in records(count, nested=False))
            database.executemany("INSERT INTO festivals VALUES (?, ?, ?, ?, ?)", rows)
    elif path.suffix == ".parquet":
        import pyarrow.parquet

        pyarrow.parquet.write_table(pyarrow.Table.from_pylist([*records(count)]), path)


def measure(path, count):
    import realize

    def texts():
        return realize.generate_all(path if path.exists() else records(count))

    next(texts())
    start = time.process_time()
    assert sum(bool(each.text) for each in texts()) == count
    # Unlike ru_maxrss, this does not start from the parent's size.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(json.dumps([time.process_time() - start, int(peak) / 1024]))


def run(format, count, folder):
    save(path := Path(folder, f"{count}.{format}"), count)
    return json.loads(subprocess.check_output([sys.executable, __file__, "--measure", path, "--records", str(count)]))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("formats", nargs="*", default=FORMATS)
    parser.add_argument("--records", type=int, default=5000)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.measure:
        measure(given.measure, given.records)
        return
    print(f"{'format':10} {'records/s':>9} {'s':>6} {'s, x10':>7} {'ratio':>6} {'MB':>5} {'MB, x10':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for format in given.formats:
            (few, small), (many, large) = (run(format, given.records * times, folder) for times in (1, 10))
            rate = 10 * given.records / many
            print(
                f"{format:10} {rate:9.0f} {few:6.1f} {many:7.1f} {many / few:6.1f} {small:5.0f} {large:8.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
