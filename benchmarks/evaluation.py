"""The evaluator's speed: sampling against a plain NumPy gather, and the whole study on some corpora.

python benchmarks/evaluation.py [--items 50] [--samples 1000000] [--jobs 2] [CORPUS...]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence

import numpy as np

from ordering.costs import CostTable
from ordering.discourse import Document, Item
from ordering.evaluation.distributions import sampled
from ordering.evaluation.paths import NO_CB, Paths
from ordering.metrics import METRICS

BLOCK = 2_000  # orders that NumPy takes at once: few enough to stay in the processor's cache
REPEATS = 3


def text(size: int) -> list[CostTable]:
    """A made-up text under the four classic metrics."""
    generator = random.Random(0)
    entities = [f"e{number}" for number in range(size)]
    items = tuple(Item(str(number), tuple(generator.sample(entities, 4))) for number in range(size))
    return [metric.compile(Document("text", items)) for metric in METRICS.values()]


def gather(tables: Sequence[Paths], samples: int) -> list[float]:
    """Each metric's mean key, from orders and look-ups that the metrics share as they do in the sampler."""
    generator, size = np.random.default_rng(0), tables[0].size
    totals = [0] * len(tables)
    for done in range(0, samples, BLOCK):
        orders = generator.permuted(np.tile(np.arange(size), (min(BLOCK, samples - done), 1)), axis=1)
        arcs = orders[:, :-1] * size + orders[:, 1:]
        cb = tables[0].cb.take(arcs)
        steps = 2 * arcs
        steps[:, 1:] += (cb[:, :-1] != NO_CB) & (cb[:, :-1] != cb[:, 1:])
        for index, paths in enumerate(tables):
            keys, counts = np.unique(paths.step.take(steps).sum(axis=1), return_counts=True)
            totals[index] += int(keys @ counts)
    return [total / samples for total in totals]


def sampler(tables: Sequence[Paths], samples: int) -> list[float]:
    return [int(found.keys @ found.counts) / samples for found in sampled(tables, samples, seed=0)]


def timed(work: Callable[[], list[float]]) -> tuple[float, list[float]]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def compare(size: int, samples: int) -> None:
    tables = [Paths.of(table) for table in text(size)]
    sampler(tables, 1)  # compiles, or loads the compiled loop
    plain, expected = min(timed(lambda: gather(tables, samples)) for _ in range(REPEATS))
    ours, means = min(timed(lambda: sampler(tables, samples)) for _ in range(REPEATS))
    if not np.allclose(means, expected, rtol=10 / samples**0.5):
        sys.exit(f"the mean costs differ: {means} and {expected}")
    print(f"{samples:,} orders of {size} items, four metrics, best CPU time of {REPEATS}")
    print(f"  NumPy gather {plain:.2f} s, sampler {ours:.2f} s: {plain / ours:.1f} times as fast")


def study(corpora: Sequence[str], jobs: int) -> None:
    command = [sys.executable, "-m", "realize", "evaluate", "order", *corpora, "--json", "--jobs", str(jobs)]
    before = os.times()
    result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    rows = [row for document in result["documents"] for row in document["metrics"].values()]
    proved, exact = sum(row["status"] == "optimal" for row in rows), sum(row["exact"] for row in rows)
    print(f"{len(result['documents'])} documents, {len(rows)} rows: {proved} optima proved, {exact} exact rates")
    print(f"  {after.elapsed - before.elapsed:.1f} s with {jobs} jobs, {cpu:.1f} s of CPU time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", metavar="CORPUS")
    parser.add_argument("--items", type=int, default=50)
    parser.add_argument("--samples", type=int, default=1_000_000)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    compare(arguments.items, arguments.samples)
    if arguments.corpora:
        study(arguments.corpora, arguments.jobs)


if __name__ == "__main__":
    main()
