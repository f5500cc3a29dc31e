"""Summaries: which of a text's facts to say, where there is room for only some."""

from collections.abc import Sequence
from dataclasses import replace

from ordering.errors import InputError
from realize.facts import FactSet, Unspoken
from realize.meaning.interpretation import Meaning
from realize.meaning.structures import Riders
from realize.summary.choice import choose
from realize.summary.points import points_of
from realize.summary.worth import Weights, shipped_weights
from realize.wording.worded import Worded

LEFT_OUT = "left out of the summary"


def summarise(
    meaning: Meaning, wordings: Sequence[Worded], riders: Riders, limit: int, weights: Weights | None = None
) -> tuple[Meaning, list[Worded]]:
    """At most `limit` facts. What the others show, such as a death, still shapes how these are said."""
    room = limit - bool(meaning.setting)
    if sum(1 + len(it.also) + len(riders.get(it.fact.id, ())) for it in wordings) <= room:
        return meaning, list(wordings)
    points = points_of(meaning, wordings, riders)
    if (needed := sum(each.size for each in points if each.pinned)) > room:
        raise InputError(f"the constraints need {needed + limit - room} facts, and --max-facts is {limit}")
    chosen = choose(points, room, weights or shipped_weights(), meaning.source.topic)
    if not chosen:
        least = min(each.size for each in points) + limit - room
        raise InputError(f"these facts are only said {least} or more at a time, and --max-facts is {limit}")
    leads = {each.fact.id for point in chosen for each in point.wordings}
    kept = [each for each in wordings if each.fact.id in leads]
    return _narrowed(meaning, wordings, kept), kept


def _narrowed(meaning: Meaning, wordings: Sequence[Worded], kept: Sequence[Worded]) -> Meaning:
    said = {fact.id for each in kept for fact in (each.fact, *each.also)}
    settled = said | {each.fact for each in meaning.unspoken}
    others = dict.fromkeys(fact.id for each in wordings for fact in (each.fact, *each.also) if fact.id not in settled)
    mentioned = {meaning.source.topic, *(end for it in kept for end in (it.fact.subject, it.fact.object, *it.cf))}
    return replace(
        meaning,
        claims=tuple(each for each in meaning.claims if each.fact.id in said),
        things={entity: thing for entity, thing in meaning.things.items() if entity in mentioned},
        unspoken=(*meaning.unspoken, *(Unspoken(each, LEFT_OUT) for each in others)),
    )


def cut_to_summary(
    fact_set: FactSet, meaning: Meaning, wordings: Sequence[Worded], riders: Riders, limit: int
) -> FactSet:
    """The facts that a summary says, as they were given, for a host that words them itself."""
    if len(fact_set.facts) <= limit:
        return fact_set
    said = {it.id for each in wordings for it in (each.fact, *each.also, *riders.get(each.fact.id, ()))}
    said |= {meaning.setting.fact.id} if meaning.setting else set()
    others = (Unspoken(fact.id, LEFT_OUT) for fact in fact_set.facts if fact.id not in said)
    facts = tuple(fact for fact in fact_set.facts if fact.id in said)
    return replace(fact_set, facts=facts, unspoken=(*fact_set.unspoken, *others))
