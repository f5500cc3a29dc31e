"""The generator's speed on one core, and its time from the shell for one small fact set.

    python benchmarks/generation.py corpora/webnlg/train

The yardstick is pyrealb, a rule-based realizer, saying each fact as one bare sentence with no planning at all.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from pyrealb import NP, PP, VP, D, N, P, Q, S, V, loadEn

import realize
from ordering.corpora.webnlg import Entry
from realize.evaluation.corpus import read_corpus

Triples = Sequence[Sequence[str]]
TURN = 200  # fact sets
SAMPLE = Path(__file__).parent.parent / "data" / "biography.json"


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("webnlg", type=Path, help="a folder of WebNLG files")
    sets = [each.triples for each in read_corpus([parser.parse_args().webnlg]) if isinstance(each, Entry)]
    loadEn()
    ours, theirs = sets_a_second((with_factflow, with_pyrealb), sets)
    print(f"{len(sets):,} fact sets: factflow {ours:,.0f} a second, pyrealb {theirs:,.0f}, ratio {ours / theirs:.2f}")
    print(f"from the shell: {statistics.median(seconds_from_the_shell() for _ in range(9)):.2f} s (median of 9)")


if __name__ == "__main__":
    main()
