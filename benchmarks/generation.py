"""The generator's speed on one core: on many small fact sets, on one from the shell, and on one very large set.

    python benchmarks/generation.py [corpora/webnlg/train] [--rows rate shell growth]

The yardstick is pyrealb, a rule-based realizer, saying each fact as one bare sentence with no planning at all.
"""

import argparse
import gc
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path

from pyrealb import NP, PP, VP, D, N, P, Q, S, V, loadEn

import realize
from ordering.corpora.webnlg import Entry
from realize.evaluation.corpus import read_corpus

Triples = Sequence[Sequence[str]]
ROWS = ("rate", "shell", "growth")
TURN = 200  # fact sets
SAMPLE = Path(__file__).parent.parent / "data" / "biography.json"
KNOWN = "birthPlace award employer knownFor author almaMater residence spouse occupation member".split()
PREDICATES: dict[str, Callable[[int], str]] = {
    "one predicate": lambda k: "award",
    "ten predicates": lambda k: KNOWN[k % 10],
    "a predicate a fact": lambda k: f"property{k}",
}


def with_factflow(triples: Triples) -> str:
    return realize.generate(triples).text


def with_pyrealb(triples: Triples) -> str:
    return "".join(
        S(NP(D("the"), Q(predicate), N("value"), PP(P("of"), Q(subject))), VP(V("be"), Q(thing))).realize()
        for subject, predicate, thing in triples
    )


def sets_a_second(writers: Sequence[Callable[[Triples], str]], sets: Sequence[Triples]) -> list[float]:
    """Each writer's rate. They take turns, so that a change in the machine's speed falls on all alike."""
    seconds = [0.0] * len(writers)
    for write in writers:
        write([("Ada_Venn", "birthPlace", "Leeds"), ("Ada_Venn", "employer", "Brill")])  # loads the shipped data
    for first in range(0, len(sets), TURN):
        for at, write in enumerate(writers):
            start = time.process_time()
            for each in sets[first : first + TURN]:
                write(each)
            seconds[at] += time.process_time() - start
    return [len(sets) / each for each in seconds]


def seconds_from_the_shell() -> float:
    installed = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # an installed package has its bytecode
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "realize", "generate", SAMPLE], check=True, capture_output=True, env=installed
    )
    return time.perf_counter() - start


def growth(rounds: int = 3) -> Iterator[str]:
    """10,000 facts about one subject against 1,000, which is timed ten times as often. No value comes twice."""
    numbers = count()

    def seconds(predicate: Callable[[int], str], size: int) -> float:
        facts = [("Ada_Venn", predicate(k), f"Thing_{k}") for _, k in zip(range(size), numbers, strict=False)]
        start = time.process_time()
        with_factflow(facts)
        gc.collect(0)  # what a paused collector has left for later
        return time.process_time() - start

    for name, predicate in PREDICATES.items():
        seconds(predicate, 100)  # loads the shipped data
        small = large = 0.0
        for _ in range(rounds):
            small += statistics.mean(seconds(predicate, 1000) for _ in range(10)) / rounds
            large += seconds(predicate, 10_000) / rounds
        yield f"{name}: 1,000 facts {small:.2f} s, 10,000 facts {large:.2f} s, ratio {large / small:.1f}"


def rate(webnlg: Path) -> str:
    sets = [each.triples for each in read_corpus([webnlg]) if isinstance(each, Entry)]
    loadEn()
    ours, theirs = sets_a_second((with_factflow, with_pyrealb), sets)
    return f"{len(sets):,} fact sets: factflow {ours:,.0f} a second, pyrealb {theirs:,.0f}, ratio {ours / theirs:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("webnlg", type=Path, nargs="?", help="a folder of WebNLG files, for the row `rate`")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    arguments = parser.parse_args()
    if "rate" in arguments.rows and arguments.webnlg:
        print(rate(arguments.webnlg))
    if "shell" in arguments.rows:
        print(f"from the shell: {statistics.median(seconds_from_the_shell() for _ in range(9)):.2f} s (median of 9)")
    if "growth" in arguments.rows:
        for line in growth():
            print(line, flush=True)


if __name__ == "__main__":
    main()
