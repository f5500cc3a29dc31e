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


def bounded(claims: list[Claim], clock: Clock, vocabulary: Vocabulary, merging: bool) -> list[Claim]:
    """The claims, with what is over in the past. With `merging`, a sole relation says its own dates."""
    starts: dict[_State, list[Claim]] = {}
    stops: dict[_State, list[Claim]] = {}
    for claim in claims:
        if claim.sense.starts and not any(claim.fact.scope):
            starts.setdefault((claim.fact.subject, claim.sense.starts), []).append(claim)
        for state in _stopped_by(claim) if claim.sense.stops else ():
            stops.setdefault((claim.fact.subject, state), []).append(claim)
    if not (starts or stops):
        return claims
    by_id, relations = {each.fact.id: each for each in claims}, _relations(claims)
    for state in dict.fromkeys((*starts, *stops)):
        begun, ended, within = starts.get(state, []), stops.get(state, []), relations.get(state, [])
        over = _is_over(begun, ended, vocabulary)
        free = all(each.fact.id in by_id for each in (*begun, *ended))  # no other state's relation has taken them
        if merging and free and len(within) == 1 and (dates := _dates(by_id[within[0]], begun, ended, vocabulary)):
            by_id[within[0]] = _dated(by_id[within[0]], *dates, clock, vocabulary)
            for each in by_id[within[0]].also:
                del by_id[each.id]
        for key in (within or relations.get((state[0], ""), [])) if over else ():
            by_id[key] = by_id[key]._replace(held=by_id[key].held if by_id[key].is_over else "past")
    return [*by_id.values()]


def _stopped_by(claim: Claim) -> list[str]:
    if not claim.is_asserted or claim.fact.scope.until or claim.held == "future":
        return []
    traits = claim.construal.traits
    happens = not traits.isdisjoint(("date", "true"))
    return [state for state, value in claim.sense.stops if (value == claim.words.lower() if value else happens)]


def _relations(claims: Sequence[Claim]) -> dict[_State, list[str]]:
    """The ids of those that have no end of their own. Under no state's name are those that no lexicon explains."""
    relations: dict[_State, list[str]] = {}
    for fact, sense in ((each.fact, each.sense) for each in claims if not each.held):
        if fact.scope.is_dated or fact.scope.negated:
            continue
        linked = isinstance(fact.object, str) and fact.object != fact.subject
        holders = (fact.subject, str(fact.object)) if linked and sense.object == "person" else (fact.subject,)
        for state in product(holders, sense.during or [""] * (linked and not sense.takes)):
            relations.setdefault(state, []).append(fact.id)
    return relations


def _is_over(starts: Sequence[Claim], stops: Sequence[Claim], vocabulary: Vocabulary) -> bool:
    """Not while a stop lies ahead, nor if the state began again after the last."""
    if not stops or any("date" in each.construal.traits and not each.time.endswith("past") for each in stops):
        return False
    return not _begins_again(starts, stops, vocabulary)


def _begins_again(starts: Sequence[Claim], stops: Sequence[Claim], vocabulary: Vocabulary) -> bool:
    begun, ended = ([vocabulary.span(_time(each)) for each in bounds] for bounds in (starts, stops))
    if not (stops and all(ended)):
        return False
    last = max(each.last for each in ended if each)
    return any(each.first[: len(last)] > last for each in begun if each)


def _dates(
    relation: Claim, starts: Sequence[Claim], stops: Sequence[Claim], vocabulary: Vocabulary
) -> tuple[Claim | None, Claim | None] | None:
    """The start and the stop that the relation can say as its own, where nothing leaves it open whose they are."""
    if starts[1:] or stops[1:] or any(relation.fact.scope) or _begins_again(starts, stops, vocabulary):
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
