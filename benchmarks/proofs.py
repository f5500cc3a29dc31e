"""How long the learned order takes to prove, and how close its bound is where it is not proved.

    python benchmarks/proofs.py corpora/webnlg/train

The fact sets are cut from the corpus's merged graph: around a seeded subject, or all about one.
Times leave out imports.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import ortools.sat.python.cp_model  # noqa: F401

import realize
from ordering.corpora.webnlg import Entry, Triple
from realize.evaluation.corpus import read_corpus

SETS = {12: 40, 20: 40, 30: 40, 60: 10, 200: 5, 1000: 2}  # by number of facts


def linked(graph: dict[str, list[Triple]], size: int, random: Random) -> list[Triple]:
    """A subject's facts, then those of what they mention, and so on; a new subject wherever they run out."""
    subjects = random.sample(sorted(graph), len(graph))
    most, facts, waiting = random.choice((4, 8, 30)), [], []
    while len(facts) < size:
        subjects.remove(subject := waiting.pop(0) if waiting else subjects[0])
        facts += (own := random.sample(graph[subject], min(most, len(graph[subject]))))
        waiting += dict.fromkeys(each.object for each in own if each.object in subjects and each.object not in waiting)
    return random.sample(facts[:size], size)


def about_one(graph: dict[str, list[Triple]], size: int, random: Random) -> list[Triple]:
    """The facts of several subjects, said of one: no topic narrows the search."""
    return [each._replace(subject="It") for each in linked(graph, size, random)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("webnlg", type=Path, help="a folder of WebNLG files")
    entries = (each for each in read_corpus([parser.parse_args().webnlg]) if isinstance(each, Entry))
    graph = defaultdict(list)
    for triple in sorted({triple for entry in entries for triple in entry.triples}):
        graph[triple.subject].append(triple)
    print("shape      facts  proved    median s  longest s  median score  median gap")
    for cut in (linked, about_one):
        for size, count in SETS.items():
            random, results, seconds = Random(size), [], []
            for _ in range(count):
                facts, start = cut(graph, size, random), process_time()
                results.append(realize.plan(facts).ordering)
                seconds.append(process_time() - start)
            proved = f"{sum(each.status == 'optimal' for each in results)} of {count}"
            score, gap = median(each.score for each in results), median(each.score - each.bound for each in results)
            times = f"{median(seconds):<9.2f} {max(seconds):<10.2f}"
            print(f"{cut.__name__:10} {size:<6} {proved:9} {times} {score:<13.0f} {gap:.0f}", flush=True)


if __name__ == "__main__":
    main()
