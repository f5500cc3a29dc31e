"""A stated start, end or status reaches the relation that it bounds: a divorce puts a spouse in the past.

The lexicon says which state a relation holds `during`, and which predicates `starts` and `stops` that state.
"""

from collections.abc import Sequence
from itertools import product

from ordering.values import Value
from realize.facts import Scope
from realize.meaning.claims import Claim
from realize.meaning.clock import Clock
from realize.meaning.scopes import held
from realize.meaning.vocabulary import Vocabulary

_State = tuple[str, str]  # an entity, and the name of one of its states


def bounded(
    claims: list[Claim], unsaid: Sequence[Claim], clock: Clock, vocabulary: Vocabulary, merging: bool
) -> list[Claim]:
    """The claims, with what is over in the past. With `merging`, a sole relation says its own dates."""
    starts, stops = _bounds([*claims, *unsaid])
    if not (starts or stops):
        return claims
    by_id, relations = {each.fact.id: each for each in claims}, _relations(claims)
    for state in dict.fromkeys((*starts, *stops)):
        begun, ended, within = starts.get(state, []), stops.get(state, []), relations.get(state, [])
        free = all(each.fact.id in by_id for each in (*begun, *ended))  # to be said, and by no other relation
        if merging and free and len(within) == 1 and (dates := _dates(by_id[within[0]], begun, ended, vocabulary)):
            by_id[within[0]] = _dated(by_id[within[0]], *dates, clock, vocabulary)
            for each in by_id[within[0]].also:
                del by_id[each.id]
        for relation in map(by_id.__getitem__, within or relations.get((state[0], ""), [])):
            if not relation.is_over and _is_over(relation, begun, ended, vocabulary):
                by_id[relation.fact.id] = relation._replace(held="past")
    return [*by_id.values()]


def _bounds(claims: Sequence[Claim]) -> tuple[dict[_State, list[Claim]], dict[_State, list[Claim]]]:
    starts: dict[_State, list[Claim]] = {}
    stops: dict[_State, list[Claim]] = {}
    for claim in claims:
        if claim.sense.starts and not claim.fact.scope.negated:
            starts.setdefault((claim.fact.subject, claim.sense.starts), []).append(claim)
        for name in _stopped_by(claim) if claim.sense.stops else ():
            stops.setdefault((claim.fact.subject, name), []).append(claim)
    return starts, stops


def _stopped_by(claim: Claim) -> list[str]:
    if claim.fact.scope.negated or claim.fact.scope.until or claim.held == "future":
        return []
    traits = claim.construal.traits
    happens = not traits.isdisjoint(("date", "true"))
    return [state for state, value in claim.sense.stops if (value == claim.words.lower() if value else happens)]


def _relations(claims: Sequence[Claim]) -> dict[_State, list[str]]:
    """The ids of those that have no end of their own. Under no state's name are those that no lexicon explains."""
    relations: dict[_State, list[str]] = {}
    for fact, sense in ((each.fact, each.sense) for each in claims if each.held in ("", "since")):
        if fact.scope.until or fact.scope.when or fact.scope.negated:
            continue
        linked = isinstance(fact.object, str) and fact.object != fact.subject
        holders = (fact.subject, str(fact.object)) if linked and sense.object == "person" else (fact.subject,)
        for state in product(holders, sense.during or [""] * (linked and not sense.takes)):
            relations.setdefault(state, []).append(fact.id)
    return relations


def _is_over(relation: Claim, starts: Sequence[Claim], stops: Sequence[Claim], vocabulary: Vocabulary) -> bool:
    """Not while a stop lies ahead, nor if the relation or its state began after the last."""
    if not stops or any("date" in each.construal.traits and not each.time.endswith("past") for each in stops):
        return False
    own = relation.fact.scope.start
    return not _begins_again([own] if own else [*map(_time, starts)], stops, vocabulary)


def _begins_again(starts: Sequence[Value], stops: Sequence[Claim], vocabulary: Vocabulary) -> bool:
    ended = [vocabulary.span(each.fact.scope.when or _time(each)) for each in stops]
    if not (stops and all(ended)):
        return False
    last = max(each.last for each in ended if each)
    return any(each.first[: len(last)] > last for each in map(vocabulary.span, starts) if each)


def _dates(
    relation: Claim, starts: Sequence[Claim], stops: Sequence[Claim], vocabulary: Vocabulary
) -> tuple[Claim | None, Claim | None] | None:
    """The start and the stop that the relation can say as its own, where nothing leaves it open whose they are."""
    if starts[1:] or stops[1:] or any(relation.fact.scope) or _begins_again([*map(_time, starts)], stops, vocabulary):
        return None
    start, stop = (next((each for each in bounds if _merges(each)), None) for bounds in (starts, stops))
    return (start, stop) if start or stop else None


def _merges(bound: Claim) -> bool:
    """A user's own wording and format are always heeded, and a heading's remark has no place in a period."""
    plain = not (bound.construal.own or bound.shown or bound.construal.heading.remark or any(bound.fact.scope))
    return bound.sense.merges and plain and "date" in bound.construal.traits


def _dated(relation: Claim, start: Claim | None, stop: Claim | None, clock: Clock, vocabulary: Vocabulary) -> Claim:
    scope = Scope(start and _time(start), stop and _time(stop))
    also = tuple(each.fact for each in (start, stop) if each)
    return relation._replace(fact=relation.fact._replace(scope=scope), held=held(scope, clock, vocabulary), also=also)


def _time(bound: Claim) -> Value:
    return bound.fact.object if isinstance(bound.fact.object, Value) else Value("text", bound.words)
