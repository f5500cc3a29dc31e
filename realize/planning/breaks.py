"""Where people end their sentences in a short text: a log-linear model over the ways to cut an order.

benchmarks/sentence_breaks.py fits its weights. Longer texts than it has seen are left to the costs of the links.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ordering.discourse import Statement

WEIGHTS = Path(__file__).parent.parent / "defaults" / "breaks.json"
MOST_FACTS = 7


@cache
def shipped_weights() -> Mapping[str, float]:
    weights: Mapping[str, float] = json.loads(WEIGHTS.read_bytes())["weights"]
    return weights


@cache
def sentence_feature(start: int, end: int, size: int) -> str:
    """A sentence of the facts from `start` up to `end`, in a text of `size` facts."""
    return f"facts {start}-{end} of {size}"


def break_features(last: Statement, following: Statement, opening: Statement) -> tuple[str, ...]:
    """A sentence break between two facts, in a text that begins with `opening`.

    >>> break_features(*[Statement("ada", "residence", "York", "life")] * 3)
    ('same subject, same object, topic', 'after residence', 'before residence', 'between life and life')
    """
    relation = (
        "same subject" if last.subject == following.subject else "chain" if last.object == following.subject else "jump"
    )
    relation += ", same object" * (last.object == following.object) + ", topic" * (following.subject == opening.subject)
    classes = f"between {last.group} and {following.group}"
    return relation, f"after {last.predicate}", f"before {following.predicate}", classes
