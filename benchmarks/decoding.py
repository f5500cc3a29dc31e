"""What exact search gains over a greedy order and a topological sort of the same pair scores.

    python examples/model_costs.py train.jsonl dev.jsonl > scored.jsonl
    python benchmarks/decoding.py scored.jsonl

Each document has `costs` and its items in their original order. They are shuffled before any method sees them.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import fmean

import networkx as nx
from scipy.stats import binomtest

import ordering
from ordering import Document
from ordering.evaluation.agreement import agreement
from ordering.given import GivenCosts
from ordering.inputs import as_document


def pair_costs(document: Document, slot: str) -> dict[tuple[str, ...], float]:
    listed = {each.ids: each.amount for each in document.costs if each.slot == slot}
    return dict.fromkeys(permutations(document.ids, 2), 0.0) | listed


def greedy(document: Document) -> Sequence[str]:
    """Next comes the item that costs least after the last one, and before all those that are left."""
    after, before = pair_costs(document, "after"), pair_costs(document, "before")
    left, said = list(document.ids), []
    while left:
        costs = {a: sum(before[a, b] for b in left if b != a) + (after[said[-1], a] if said else 0) for a in left}
        said.append(min(left, key=costs.__getitem__))
        left.remove(said[-1])
    return said


def topological(document: Document) -> Sequence[str]:
    """Each pair goes its cheaper way round, and a depth-first sort passes over any arc that closes a cycle."""
    before, graph = pair_costs(document, "before"), nx.DiGraph()
    graph.add_nodes_from(document.ids)
    graph.add_edges_from((a, b) for a, b in before if before[a, b] < before[b, a])
    return list(nx.dfs_postorder_nodes(graph))[::-1]


def exact_before(document: Document) -> Sequence[str]:
    """With only the scores that the sort sees."""
    return exact(replace(document, costs=tuple(each for each in document.costs if each.slot == "before")))


def exact(document: Document) -> Sequence[str]:
    result = ordering.order(document, time_limit=100)
    assert result.status == "optimal"
    return result.order


def cost(document: Document, order: Sequence[str]) -> float:
    return GivenCosts(document.costs).score([ordering.Item(each, ()) for each in order])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scored", type=Path, help="JSON Lines of documents with costs")
    with parser.parse_args().scored.open(encoding="utf-8") as lines:
        originals = [each for each in map(as_document, map(json.loads, lines)) if len(each.items) > 1]
    random = Random(0)
    shuffled = [replace(each, items=tuple(random.sample(each.items, len(each.items)))) for each in originals]
    orders = {method.__name__: [*map(method, shuffled)] for method in (greedy, topological, exact_before, exact)}
    found = {name: [agreement(a, b.ids) for a, b in zip(each, originals, strict=True)] for name, each in orders.items()}
    print(f"{len(originals)} documents\nmethod        least cost  tau    accuracy  exact better/worse by tau, p")
    for name, measures in found.items():
        rivals = zip(shuffled, orders[name], orders["exact"], strict=True)
        least = fmean(100 * (cost(document, own) == cost(document, best)) for document, own, best in rivals)
        gains = [best.tau - own.tau for best, own in zip(found["exact"], measures, strict=True) if best.tau != own.tau]
        wins = sum(each > 0 for each in gains)
        test = f"{wins}/{len(gains) - wins}, {binomtest(wins, len(gains)).pvalue:.3f}" if gains else ""
        tau, accuracy = fmean(each.tau for each in measures), fmean(each.accuracy for each in measures)
        print(f"{name:13} {least:<11.1f} {tau:.3f}  {accuracy:<9.1f} {test}")


if __name__ == "__main__":
    main()
