"""Centering as Karamanis, Mellish, Poesio and Oberlander (2009) define it, plain enough to check against them.

>>> analysis = analyze([["torc", "ring"], ["torc", "smith"], ["smith", "Leeds"], ["museum"]])
>>> [(step.cb, step.transition) for step in analysis.steps]
[(None, None), ('torc', 'CONTINUE'), ('smith', 'SMOOTH-SHIFT'), (None, 'NOCB')]
>>> analysis.scores
{'nocb': 1, 'cheap': 1, 'kp': 3, 'bfp': (1, 0, 1, 0)}
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ordering.discourse import Item
from ordering.inputs import as_document, parsed
from ordering.notebook import html_table

Transition = Literal["CONTINUE", "RETAIN", "SMOOTH-SHIFT", "ROUGH-SHIFT", "NOCB"]
Principle = Literal["COHERENCE", "SALIENCE", "CHEAPNESS"]
Score = float | tuple[float, ...]

RULE_2: tuple[Transition, ...] = ("CONTINUE", "RETAIN", "SMOOTH-SHIFT", "ROUGH-SHIFT")


class Step(NamedTuple):
    """An item in its place: its CB, the transition into it and the principles that this violates."""

    item: Item
    cb: str | None
    transition: Transition | None
    violations: tuple[Principle, ...] = ()


def steps(items: Iterable[Item]) -> tuple[Step, ...]:
    """The centering table of the items in the order given."""
    table: list[Step] = []
    for item in items:
        table.append(_step(table[-1], item) if table else Step(item, None, None))
    return tuple(table)


def _step(previous: Step, item: Item) -> Step:
    for cb in previous.item.cf:
        if cb in item.cf:
            break
    else:
        return Step(item, None, "NOCB")
    violations: list[Principle] = []
    if previous.cb not in (None, cb):
        violations.append("COHERENCE")
    if cb != item.cf[0]:
        violations.append("SALIENCE")
    if cb != previous.item.cf[0]:
        violations.append("CHEAPNESS")
    transition = RULE_2[2 * ("COHERENCE" in violations) + ("SALIENCE" in violations)]
    return Step(item, cb, transition, tuple(violations))


def nocb(table: Sequence[Step]) -> int:
    """The number of NOCBs."""
    return sum(step.transition == "NOCB" for step in table)


def cheap(table: Sequence[Step]) -> int:
    """The number of violations of CHEAPNESS."""
    return sum("CHEAPNESS" in step.violations for step in table)


def kp(table: Sequence[Step]) -> int:
    """Kibble and Power's sum of NOCBs and violations."""
    return nocb(table) + sum(len(step.violations) for step in table)


def bfp(table: Sequence[Step]) -> tuple[int, ...]:
    """The number of each transition, in Brennan, Friedman and Pollard's order of preference."""
    return tuple(sum(step.transition == transition for step in table) for transition in RULE_2)


DEFINITIONS: Mapping[str, Callable[[Sequence[Step]], Score]] = {"nocb": nocb, "cheap": cheap, "kp": kp, "bfp": bfp}


def score_to_json(score: Score) -> float | list[float]:
    return list(score) if isinstance(score, tuple) else score


def score_text(score: Score) -> str:
    return f"[{', '.join(map(score_text, score))}]" if isinstance(score, tuple) else f"{score:.10g}"


@dataclass(frozen=True, slots=True)
class Analysis:
    """The centering table of a document, and its score under each classic metric."""

    id: str
    steps: tuple[Step, ...]

    @property
    def scores(self) -> dict[str, Score]:
        return {name: definition(self.steps) for name, definition in DEFINITIONS.items()}

    @property
    def breaks(self) -> tuple[str, ...]:
        """The ids of the items that share no entity with the one before."""
        return tuple(step.item.id for step in self.steps if step.transition == "NOCB")

    def to_json(self) -> dict[str, Any]:
        items = [
            {
                "id": step.item.id,
                "cf": list(step.item.cf),
                "cb": step.cb,
                "transition": step.transition,
                "violations": list(step.violations),
                **({"text": step.item.text} if step.item.text else {}),
            }
            for step in self.steps
        ]
        scores = {name: score_to_json(score) for name, score in self.scores.items()}
        return {"id": self.id, "items": items, "scores": scores, "breaks": list(self.breaks)}

    def _repr_html_(self) -> str:
        scores = ", ".join(f"{name} {score}" for name, score in self.scores.items())
        rows = (
            [item.id, ", ".join(item.cf), cb, transition, ", ".join(violations).lower(), item.text]
            for item, cb, transition, violations in self.steps
        )
        return html_table(f"{self.id}: {scores}", ["id", "CF", "CB", "transition", "violates", ""], rows)


def analyze(document: Any) -> Analysis:
    """Analyse the order given: a Document, a dict with `items` or `facts`, or a list of CF lists."""
    checked = parsed(as_document(document))
    return Analysis(checked.id, steps((checked.parse or checked).items))
