"""Why a model chose an order: for each two neighbours, what swapping them would cost, feature by feature.

>>> from ordering.inputs import as_document
>>> from ordering.learning.models import read_model
>>> document = as_document([["torc", "ring"], ["ring", "smith"]])
>>> explain(read_model({"weights": {"salience": 2}}), document, ["1", "2"]).lines()
['1, then 2: a swap costs +2', '      +2  salience']
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from ordering.discourse import Document, Item
from ordering.errors import OptionError
from ordering.learning import principles
from ordering.learning.cues import View, features_of
from ordering.learning.metric import Model, Weights
from ordering.metrics import Metric

_SHOWN = 3  # features under each step in a terminal


class Step(NamedTuple):
    """Two neighbours, by id. `features` gives what each feature would add to the cost if they were swapped,
    largest first, at the highest `level` that tells the two orders apart; `margin` is their sum."""

    earlier: str
    later: str
    level: int
    margin: float
    features: dict[str, float]


@dataclass(frozen=True, slots=True)
class Explanation:
    """A step for each two neighbours of an order. A negative margin is the work of a constraint."""

    steps: tuple[Step, ...]

    def to_json(self) -> list[dict[str, Any]]:
        return [step._asdict() for step in self.steps]

    def lines(self) -> list[str]:
        lines = []
        for step in self.steps:
            level = f" at level {step.level}" if step.level > 1 else ""
            verdict = f"a swap costs {step.margin:+g}{level}" if step.margin else "a tie"
            lines.append(f"{step.earlier}, then {step.later}: {verdict}")
            lines += [f"{cost:+8g}  {name}" for name, cost in list(step.features.items())[:_SHOWN]]
        return lines


def explain(metric: Metric, document: Document, order: Sequence[str]) -> Explanation:
    """The features that hold each item of `order` ahead of the next."""
    if not isinstance(metric, Model):
        raise OptionError(f"only a learned or hand-written metric has features to explain, not {metric.name!r}")
    by_id = {item.id: item for item in document.items}
    items = [by_id[each] for each in order]
    views = [weights.viewer(items, metric.topic) for weights in metric.levels]

    def step(k: int) -> Step:
        for level, (weights, view) in enumerate(zip(metric.levels, views, strict=True), 1):
            features = _swap_costs(weights, view, items, k)
            if margin := round(sum(features.values()), 3):
                return Step(order[k], order[k + 1], level, margin, features)
        return Step(order[k], order[k + 1], len(views), 0, {})

    return Explanation(tuple(map(step, range(len(items) - 1))))


def _swap_costs(weights: Weights, view: View, items: Sequence[Item], k: int) -> dict[str, float]:
    """What each feature adds when items k and k + 1 change places. A swap reaches two items to each side."""
    kept = list(range(max(0, k - 2), min(len(items), k + 4)))
    swapped = [{k: k + 1, k + 1: k}.get(i, i) for i in kept]
    change: dict[str, float] = defaultdict(float)
    for sign, window, pair in (-1, kept, (k, k + 1)), (1, swapped, (k + 1, k)):
        cues = [cue for i, j in pairwise(window) for cue in view.after(i, j)]
        cues += view.before(*pair) if view.pairwise else ()
        cues += view.first(window[0]) if k == 0 else ()
        cues += view.last(window[-1]) if k + 2 == len(items) else ()
        for features in Counter(principles.incurred(items[i] for i in window)), *map(features_of, cues):
            for name, value in features.items():
                change[name] += sign * value
    costs = {name: round(weights.values.get(name, 0) * value, 3) for name, value in change.items()}
    return {name: costs[name] for name in sorted(costs, key=lambda name: (-costs[name], name)) if costs[name]}
