"""How well `--max-facts` agrees with people's summaries in ESBM, by cross-validation over entities.

    python benchmarks/summaries.py ESBM_FOLDER [--write]

Only facts that a text would say count, in people's summaries too. `--write` refits the shipped weights on all entities.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import Ridge

from realize import Options, Reading, read
from realize.facts import FactSet
from realize.meaning.interpretation import Meaning
from realize.meaning.structures import Riders
from realize.options import ENGLISH
from realize.pipeline import worded
from realize.readers.rdf.graph import Graph
from realize.readers.rdf.statements import statement_ids
from realize.readers.rdf.syntax import parse
from realize.summary import summarise
from realize.summary.points import points_of, predicate_of
from realize.summary.worth import WEIGHTS, Weights, with_priors
from realize.wording.worded import Worded

SIZES, FOLDS, SHRINKAGE = (5, 10), 5, 5.0


class Entity(NamedTuple):
    meaning: Meaning
    wordings: Sequence[Worded]
    riders: Riders
    summaries: dict[int, list[set[str]]]  # by size, each person's speakable facts


Summariser = Callable[[Entity, int], list[set[str]]]  # several summaries if it goes by chance


def load(folder: Path) -> list[Entity]:
    entities = []
    for line in (folder / "elist.txt").read_text("utf-8").splitlines()[1:]:
        number, _, _, iri, *_ = line.split("\t")
        if not (path := folder / number / f"{number}_desc.nt").exists():
            continue
        [source] = read(path, Reading(topic=iri))
        assert isinstance(source, FactSet), source
        meaning, wordings, riders = worded(source, Options())
        graph = Graph(parse(path.read_text("utf-8"), "ntriples"), ENGLISH)
        ids, speakable = dict(zip(graph.triples, statement_ids(graph), strict=True)), {it.fact.id for it in wordings}
        summaries = {
            size: [
                {ids[each] for each in parse(gold.read_text("utf-8"), "ntriples") if each in ids} & speakable
                for gold in sorted(path.parent.glob(f"*_gold_top{size}_*.nt"))
            ]
            for size in SIZES
        }
        entities.append(Entity(meaning, wordings, riders, summaries))
    return entities


def fit(entities: Sequence[Entity], without: tuple[str, ...] = ()) -> Weights:
    """Predicts the share of people who say anything under a point's predicate. Each predicate counts once."""
    rows, shares, counts = [], [], []
    for entity in entities:
        people = [each for size in SIZES for each in entity.summaries[size]]
        for point in points_of(entity.meaning, entity.wordings, entity.riders):
            rows.append(
                {
                    name: value
                    for name, value in point.features.items()
                    if not name.startswith((*without, *with_priors({})))
                }
            )
            first = point.wordings[0]
            alike = {it.fact.id for it in entity.wordings if predicate_of(it) == predicate_of(first)}
            shares.append(mean(not alike.isdisjoint(each) for each in people))
            counts.append(len(alike) / len(point.wordings))
    columns = DictVectorizer(sparse=False)
    model = Ridge(SHRINKAGE).fit(columns.fit_transform(rows), shares, 1 / np.array(counts))
    weights = dict(zip(columns.feature_names_, model.coef_, strict=True)) | {"base": model.intercept_}
    return {name: round(float(weight), 3) for name, weight in weights.items()}


def learned(*without: str) -> Callable[[Sequence[Entity]], Summariser]:
    def trained(train: Sequence[Entity]) -> Summariser:
        weights = with_priors(fit(train, without))
        return lambda it, size: [{each.fact.id for each in summarise(*it[:3], size, weights)[1]}]

    return trained


def by_chance(_: Sequence[Entity]) -> Summariser:
    chance = random.Random(0)
    return lambda it, size: [
        {each.fact.id for each in chance.sample(it.wordings, min(size, len(it.wordings)))} for _ in range(200)
    ]


def commonest(train: Sequence[Entity]) -> Summariser:
    """A fact for each predicate, those that most entities have first, before a second for any."""
    counts = Counter(predicate for it in train for predicate in {each.fact.predicate for each in it.wordings})

    def summary(entity: Entity, size: int) -> list[set[str]]:
        seen: Counter[str] = Counter()
        ranked = []
        for at, each in enumerate(entity.wordings):
            ranked.append((seen[each.fact.predicate], -counts[each.fact.predicate], at, each.fact.id))
            seen[each.fact.predicate] += 1
        return [{each[-1] for each in sorted(ranked)[:size]}]

    return summary


def by_the_votes(_: Sequence[Entity]) -> Summariser:
    """A ceiling: the facts that most of this entity's own summaries have."""
    return lambda it, size: [{fact for fact, _ in Counter(sorted(chain(*it.summaries[size]))).most_common(size)}]


def f_measure(summaries: list[set[str]], people: list[set[str]]) -> float:
    return mean(2 * len(ours & theirs) / (len(ours) + len(theirs)) for ours in summaries for theirs in people)


def cross_validated(entities: Sequence[Entity], method: Callable[[Sequence[Entity]], Summariser]) -> np.ndarray:
    """The F-measure, by entity and size."""
    scores = np.zeros((len(entities), len(SIZES)))
    for fold in range(FOLDS):
        summary = method([each for at, each in enumerate(entities) if at % FOLDS != fold])
        for at in range(fold, len(entities), FOLDS):
            scores[at] = [f_measure(summary(entities[at], size), entities[at].summaries[size]) for size in SIZES]
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    entities = load(arguments.folder)
    counts = [len(each.wordings) for each in entities]
    print(f"{len(entities)} entities with {mean(counts):.1f} speakable facts each")
    methods = {"--max-facts": learned(), "without tiers": learned("tier"), "commonest": commonest, "random": by_chance}
    methods["ceiling"] = by_the_votes
    scores = {name: cross_validated(entities, method) for name, method in methods.items()}
    for at, size in enumerate(SIZES):
        for least in 0, size:  # an entity with no more facts than that leaves nothing to choose
            rows = np.flatnonzero(np.array(counts) > least)
            draws = np.random.default_rng(0).choice(rows, size=(5000, len(rows)))
            print(f"\nF-measure at {size}, on the {len(rows)} with over {least} facts (95% interval of our lead)")
            for name, each in scores.items():
                low, high = np.percentile((scores["--max-facts"] - each)[draws, at].mean(axis=1), (2.5, 97.5))
                print(f"  {name:14} {each[rows, at].mean():.3f}", f"({low:+.3f} to {high:+.3f})" if high else "")
    if arguments.write:
        WEIGHTS.write_text(json.dumps(fit(entities), indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
