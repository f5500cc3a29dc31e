"""Fit the model of sentence breaks on WebNLG's training split, and measure it on the development split.

    python benchmarks/sentence_breaks.py corpora/webnlg [--fit]

Each case is one order that people gave to an entry of two facts or more. A cut is right if one of them made it.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction.text import CountVectorizer

import realize
from ordering.corpora.webnlg import Entry
from realize.evaluation.corpus import read_corpus
from realize.planning import breaks
from realize.readers import as_source
from realize.wording.items import to_document

Sizes = tuple[int, ...]
COUNT_RULE = {2: (2,), 3: (3,), 4: (2, 2), 5: (3, 2), 6: (4, 2), 7: (3, 3, 1)}
REGULARISATION = 2.0


class Case(NamedTuple):
    facts: realize.FactSet
    cuts: set[Sizes]


def cases(folder: Path) -> Iterator[Case]:
    for entry in read_corpus([folder]):
        if not isinstance(entry, Entry) or len(entry.triples) < 2:
            continue
        by_order: dict[tuple[str, ...], set[Sizes]] = {}
        for text in entry.complete_texts:
            by_order.setdefault(text.order, set()).add(tuple(len(each) for each in text.sentences if each))
        for order, cuts in by_order.items():
            yield Case(as_source([entry.triples[int(fact) - 1] for fact in order]), cuts)


def candidates(case: Case) -> dict[Sizes, list[str]]:
    """The features of every way to cut the case."""
    statements = [item.statement for item in to_document(case.facts, realize.Options().loaded_lexicon).items]
    size, found = len(statements), {}
    for cuts in (each for count in range(size) for each in combinations(range(1, size), count)):
        spans = list(pairwise((0, *cuts, size)))
        features = [breaks.sentence_feature(start, end, size) for start, end in spans]
        for at in cuts:
            features += breaks.break_features(statements[at - 1], statements[at], statements[0])
        found[tuple(end - start for start, end in spans)] = features
    return found


def fit(train: list[Case]) -> dict[str, float]:
    tables = [candidates(case) for case in train]
    counter = CountVectorizer(analyzer=list)
    counts = counter.fit_transform(features for table in tables for features in table.values())
    case_of = np.repeat(np.arange(len(train)), [len(table) for table in tables])
    target = np.array(
        [(cut in case.cuts) / len(case.cuts) for case, table in zip(train, tables, strict=True) for cut in table]
    )

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(-(counts @ weights))
        chance = odds / np.bincount(case_of, odds)[case_of]
        value = REGULARISATION * weights @ weights - target @ np.log(chance)
        return value, 2 * REGULARISATION * weights + counts.T @ (target - chance)

    weights = minimize(loss, np.zeros(counts.shape[1]), jac=True, method="L-BFGS-B").x
    named = zip(counter.get_feature_names_out(), weights.round(2).tolist(), strict=True)
    return {name: weight for name, weight in named if abs(weight) >= 0.1}


def by_model(case: Case) -> Sizes:
    table, weights = candidates(case), breaks.shipped_weights()
    return min(table, key=lambda cut: sum(weights.get(feature, 0) for feature in table[cut]))


def by_planner(case: Case) -> Sizes:
    return tuple(len(each.facts) for each in realize.plan(case.facts, keep_order=True).sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("webnlg", type=Path, help="the folder that holds train/ and dev/")
    parser.add_argument("--fit", action="store_true", help="replace the shipped weights first")
    arguments = parser.parse_args()
    if arguments.fit:
        origin = "Enriched WebNLG 1.6, training split (Gardent et al. 2017; Castro Ferreira et al. 2018)"
        model = {"version": 1, "corpus": origin, "corpus_licence": "CC BY-NC-SA 4.0"}
        model["weights"] = fit(list(cases(arguments.webnlg / "train")))
        breaks.WEIGHTS.write_text(json.dumps(model, indent=0) + "\n", encoding="utf-8")
    dev = list(cases(arguments.webnlg / "dev"))
    cutters = {
        "the count rule": lambda case: COUNT_RULE[len(case.facts.facts)],
        "the model alone": by_model,
        "the planner": by_planner,
    }
    for name, cut in cutters.items():
        print(f"{name:16} {100 * sum(cut(case) in case.cuts for case in dev) / len(dev):.1f}% of {len(dev)}")


if __name__ == "__main__":
    main()
