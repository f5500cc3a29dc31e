"""Rows a second on published tables, against another checkout of factflow and against a Jinja template.

python benchmarks/sheets.py corpora/tables --against ../factflow-0.1.0 [--rows 2000] [--tables 12]

Each table is lengthened by drawing every cell from its own column, and by varying its digits. A row's first name gets
a syllable, so that no two are alike. Times are of the processor, reading included, after a first row has warmed up.
"""

import argparse
import csv
import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path


def lengthened(table, rows, target):
    """Whether the table is a plain one. Half of a row's cells stay together, so that rows keep their shapes."""
    with table.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        header, *body = csv.reader(file)
    body = [row for row in body if len(row) == len(header)]
    if len(header) < 3 or len(body) < 10:
        return False
    lot = random.Random(0)
    names = next((at for at, cells in enumerate(zip(*body, strict=True)) if is_of_names(cells)), None)
    with target.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        for number in range(rows):
            base = lot.choice(body)
            row = [varied(lot.choice(body)[at] if lot.random() < 0.5 else cell, lot) for at, cell in enumerate(base)]
            if names is not None and row[names]:
                syllables = "".join("bdfgklmnpr"[int(digit)] + "a" for digit in str(number))
                row[names] = f"{syllables.title()} {row[names]}"
            writer.writerow(row)
    return True


def is_of_names(cells):
    return len({*cells}) > 0.8 * len(cells) and all(
        cell[:1].isupper() and not re.search(r"\d\d", cell) for cell in cells
    )


def varied(cell, lot):
    if not re.fullmatch(r"-?\d{2,}(\.\d+)?|-?\d\.\d+", cell):
        return cell
    return cell[:-1] + str(lot.randrange(10))


def measure(path):
    import realize

    warnings.simplefilter("ignore")
    realize.generate(next(iter(realize.read(path))))
    start, count = time.process_time(), 0
    for row in realize.read(path):
        if isinstance(row, realize.FactSet):
            count += bool(realize.generate(row).text)
    rate = count / (time.process_time() - start)
    print(json.dumps([rate, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024]))


def in_checkout(checkout, path):
    command = [sys.executable, __file__, "--measure", str(path)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout)}))


def by_template(path):
    from jinja2 import Template

    start = time.process_time()
    with path.open(encoding="utf-8", newline="") as file:
        header, *body = csv.reader(file)
    clauses = (
        f"{{% if row[{at}] %}}Its {{{{ header[{at}] }}}} is {{{{ row[{at}] }}}}. {{% endif %}}"
        for at in range(len(header))
    )
    template = Template("".join(clauses))
    return sum(bool(template.render(row=row, header=header)) for row in body) / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--rows", type=int, default=2000)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.measure:
        return measure(given.folder)
    tables, ratios = sorted(given.folder.glob("*.csv")), []
    random.Random(0).shuffle(tables)
    print(f"{'table':32} {'rows/s':>8} {'MB':>5} {'other':>8} {'ratio':>6} {'Jinja':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for table in tables:
            if len(ratios) < given.tables and lengthened(table, given.rows, path := Path(folder, table.name)):
                rate, memory = in_checkout(Path(__file__).parents[1], path)
                other = in_checkout(given.against, path)[0] if given.against else rate
                ratios.append(rate / other)
                print(f"{table.stem:32} {rate:8.0f} {memory:5} {other:8.0f} {ratios[-1]:6.2f} {by_template(path):8.0f}")
    return print(f"geometric mean of the ratios: {statistics.geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()
