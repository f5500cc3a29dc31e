"""Pasted sentences in their own order and in the best one."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from ordering import Analysis, order
from ordering.centering import score_text, steps
from ordering.errors import InputError
from realize import read_text
from realize.report.pages import render
from realize.server.limits import MAX_PASTED
from realize.server.options import Strict
from realize.server.workbench.sources import noted

_SECONDS = 5


class Pasted(Strict):
    text: Annotated[str, Field(max_length=MAX_PASTED * 500)]
    split: Literal["sentence", "line", "paragraph"] = "sentence"
    metric: Literal["nocb", "cheap", "kp", "bfp"] = "nocb"
    keep_first: bool = True


class OrderView(NamedTuple):
    title: str
    score: str
    analysis: Analysis
    places: Mapping[str, int]  # of the items in the original
    names: Mapping[str, str]  # of the entities
    numbers: Mapping[str, int]  # of the entities, the most mentioned first


def compared(pasted: Pasted, parser: str | None) -> dict[str, Any]:
    """The original stands unless another order scores better."""
    with noted() as notes:
        document = read_text(pasted.text, split=pasted.split, parser=parser)
    if not 2 <= len(items := document.items) <= MAX_PASTED:
        raise InputError(f"paste from 2 to {MAX_PASTED} {pasted.split}s; this text has {len(items):,}")
    best = order(document, metric=pasted.metric, first=items[0].id if pasted.keep_first else None, time_limit=_SECONDS)
    given = Analysis(document.id, steps(items))
    by_id, stands = {item.id: item for item in items}, given.scores[pasted.metric] == best.score
    found = given if stands else Analysis(document.id, steps(by_id[each] for each in best.order))
    ranked = [entity for entity, _ in Counter(entity for item in items for entity in item.cf).most_common()]
    labels = _counted(by_id, 1), dict(zip(ranked, ranked, strict=True)), _counted(ranked, 0)
    proved = best.status == "optimal"
    titles = {"Original": given, "Best order" if proved else "Best order found": found}
    views = [OrderView(title, score_text(it.scores[pasted.metric]), it, *labels) for title, it in titles.items()]
    verdict = "No order scores better than the original." if proved else "No better order was found in time."
    if not stands:
        verdict = "Another order scores better. Read it before you take it: the score knows only who is mentioned."
    return {
        "html": render("compared.html", views=views, metric=pasted.metric, verdict=verdict),
        "text": "\n".join(step.item.text for step in found.steps),
        "notes": notes,
    }


def _counted(names: Any, start: int) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, start)}
