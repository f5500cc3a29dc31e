"""Which facts are best said side by side, going by their wordings. No option of a text bears on it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from ordering.discourse import Manner, Tie, TieKind
from ordering.learning.facts import SHORT
from ordering.values import Value
from realize.meaning.interpretation import Meaning
from realize.planning.messages import FROM, TIME, Frame
from realize.wording.worded import Worded

_ROOTED = ("structure", "settlement", "school")  # these are in one place, so a town and a country make an address

_Group = list[tuple[int, float]]  # facts by index, each with its rank


def manners(wordings: Sequence[Worded], meaning: Meaning) -> list[Manner]:
    """For each fact. Its ties come closest first, and a tie's key is a number that its group alone has."""
    ties: list[tuple[Tie, ...]] = [()] * len(wordings)
    for key, (kind, group) in enumerate(_groups(wordings, meaning) if wordings[1:] else ()):
        for at, rank in group:
            ties[at] += (Tie(kind, key, rank),)
    found = []
    for worded, own in zip(wordings, ties, strict=True):
        frame, named = worded.phrasing.frames[0], meaning.things[worded.fact.subject].name
        found.append(
            Manner(own, frame.stage, frame.classifies, frame.encloses or frame.classifies, frame.closes, not named)
        )
    return found


def _groups(wordings: Sequence[Worded], meaning: Meaning) -> Iterator[tuple[TieKind, _Group]]:
    row = meaning.source.sheet is not None
    dates = {} if row else _finest_dates(wordings)
    repeats = _sharing([(*_statements(each, row), *dates.get(at, ())) for at, each in enumerate(wordings)])
    for group in repeats:
        yield "repeat", [(at, -len(wordings[at].claim.words) * (at in dates)) for at in group]
    lists = _sharing([_lists_for(each, meaning) for each in wordings])
    for group in lists:
        members = [wordings[at] for at in group]
        moments = [each.claim.moment for each in members if each.claim.moment is not None]
        yield "list", [*zip(group, moments if len(moments) == len(group) else _ranks(members, meaning), strict=True)]
    for group in () if row else _sharing(_shared_by_subjects(wordings, lists, meaning)):
        yield "subjects", [(at, 0) for at in group]
    yield from _by_frames(wordings)


def _sharing(keys: Iterable[Sequence[Hashable]]) -> list[list[int]]:
    """The groups of two facts or more. Each fact joins the earliest that has one of its keys."""
    groups: list[list[int]] = []
    by_key: dict[Hashable, list[int]] = {}
    for at, own in enumerate(keys):
        for key in own:
            if group := by_key.get(key):
                break
        else:
            groups.append(group := [])
        group.append(at)
        for key in own:
            by_key.setdefault(key, group)
    return [group for group in groups if len(group) > 1]


def _statements(worded: Worded, row: bool) -> tuple[Hashable, ...]:
    """What another fact would have to share with this one to be a repeat of it. In a row, no cell is a mere repeat."""
    fact, sense = worded.fact, worded.claim.sense
    if worded.places:
        return ()
    if worded.is_recited:
        return () if row else ((fact.subject, fact.predicate, fact.object, fact.scope),)
    if not (wording := worded.phrasing.wordings[0]).takes_object:
        return ((fact.subject, wording, worded.object, fact.scope),)
    said = worded.object if not worded.unit else (worded.object, worded.unit)
    in_words = (fact.subject, _gist(worded), said, fact.scope)
    if row:
        return () if worded.tableau and "listed" in worded.tableau.choice.traits else (in_words,)
    converse = [(fact.object, sense.inverse, fact.subject, fact.scope)] if sense.inverse else []
    return (fact.subject, sense.key, said, fact.scope), in_words, *converse


def _finest_dates(wordings: Sequence[Worded]) -> dict[int, tuple[Hashable]]:
    """A date of birth says the year of birth too. By dated fact: its event, with the fullest date that agrees."""
    events: dict[Hashable, dict[int, str]] = {}
    for at, each in enumerate(wordings):
        if (frame := each.phrasing.frames[0]).rank == TIME and not each.places:
            event = (each.fact.subject, frame.stem, each.fact.scope, each.claim.words[:4])
            events.setdefault(event, {})[at] = each.claim.words
    return {
        at: ((event, max([date, *(it for it in dates.values() if it.startswith(f"{date}-"))])),)
        for event, dates in events.items()
        if len(dates) > 1
        for at, date in dates.items()
    }


def _gist(worded: Worded) -> Hashable:
    """Its wording, but "is in" and "is located in" say the same of a place."""
    frame = worded.phrasing.frames[0]
    gist: Hashable = frame.stem if frame.stem == "be in" else worded.phrasing.wordings[0]
    return gist


def _lists_for(worded: Worded, meaning: Meaning) -> tuple[Hashable, ...]:
    """The keys of the lists that its object may join."""
    fact, frame = worded.fact, worded.phrasing.frames[0]
    if worded.places or not worded.phrasing.wordings[0].takes_object:
        return ()
    alike = (fact.subject, _gist(worded), worded.phrasing.fixed, worded.unit, fact.roles, _tense(worded, meaning))
    if worded.is_recited:
        return (alike,)
    # A town and a country under two predicates make an address. Under one, they may be two places.
    rooted = frame.past or (frame.stem == "be in" and meaning.things[fact.subject].kind in _ROOTED)
    own = (fact.subject, worded.phrasing.wordings[0], *alike[2:], worded.claim.sense.key)
    if frame.rank and not frame.classifies and not rooted:
        return (own,)
    apart = frame.rank and not (frame.rank == TIME and worded.claim.has_rivals)  # a hedged rival has no rank
    return ((*alike, frame.rank),) if apart else ((*alike, frame.rank), own)


def _tense(worded: Worded, meaning: Meaning) -> Hashable:
    """What the members of a list must share of their scopes. Each can have its own dates and its own hedge."""
    claim, scope = worded.claim, worded.fact.scope
    bygone = worded.phrasing.frames[0].past or meaning.things[claim.fact.subject].lifetime == "ended"
    tense = "past" if claim.is_over or (bygone and claim.held == "since") else claim.held
    return (tense, scope) if scope.negated or worded.is_recited else (tense, scope.is_dated)


def _ranks(members: Sequence[Worded], meaning: Meaning) -> list[float]:
    """Measures go from the smallest, and a country after the places that may lie in it.

    Texts, such as the steps of a recipe, keep the order given. So does any list of a row or of a long text, and one in
    a user's own wording, where the order may tell something: "sails between".
    """
    first, objects = members[0], [each.object for each in members]
    kinds = {(each.kind, each.unit) if isinstance(each, Value) else None for each in objects}
    numbers = [each.text for each in objects if isinstance(each, Value) and each.kind == "number"]
    if meaning.source.sheet or all(getattr(each.fact.object, "kind", "") == "text" for each in members):
        return [*range(len(members))]
    if numbers and len(kinds) == 1 and first.claim.sense.group == "measure":
        return [*map(float, numbers)]
    placed, kept = first.phrasing.frames[0].locative, len(meaning.claims) > SHORT or first.source == "own"
    late = (placed and isinstance(each, str) and meaning.things[each].kind == "country" for each in objects)
    return [country * len(members) + kept * place for place, country in enumerate(late)]


def _shared_by_subjects(
    wordings: Sequence[Worded], lists: Sequence[Sequence[int]], meaning: Meaning
) -> Iterator[tuple[Hashable, ...]]:
    """One thing can be said of several subjects: of a list's members, of those with no more, or towards the topic."""
    objects = [each.object for each in wordings]
    if len(shared := set(objects)) == len(objects):
        return
    topic, listed = meaning.source.topic, {at for group in lists for at in group}
    company: dict[object, object] = {objects[at]: group[0] for group in sorted(lists, key=len) for at in group}
    load = Counter(each.fact.subject for each in wordings)
    company |= {subject: "alone" for subject, count in load.items() if count == 1 and subject not in shared}
    for at, each in enumerate(wordings):
        fact = each.fact
        among = "topic" if fact.object == topic else company.get(fact.subject)
        plain = not (at in listed or fact.roles or each.is_recited or each.places) and isinstance(fact.object, str)
        if among is None or not plain or fact.subject in (topic, fact.object):
            yield ()
        else:
            lifetime = meaning.things[fact.subject].lifetime
            yield (
                (
                    among,
                    each.claim.sense.key,
                    fact.object,
                    fact.scope,
                    each.claim.held,
                    lifetime,
                    each.phrasing.wordings[0],
                ),
            )


def _by_frames(wordings: Sequence[Worded]) -> Iterator[tuple[TieKind, _Group]]:
    found: dict[tuple[TieKind, Hashable, bool], _Group] = {}
    for at, worded in enumerate(wordings):
        for kind, key, rank, ranked in () if worded.is_recited or worded.places else _affinities(worded):
            found.setdefault((kind, key, ranked), []).append((at, rank))
    for closest in ("address", "clause", "series", "alike"):
        for (kind, _, ranked), group in found.items():
            if kind == closest and len(group) > 1 and not (ranked and len({rank for _, rank in group}) == 1):
                yield kind, group


def _affinities(worded: Worded) -> Iterator[tuple[TieKind, Hashable, float, bool]]:
    """The ties that a fact is open to, each with its rank there and whether the ranks must differ."""
    fact, frames = worded.fact, worded.phrasing.frames
    frame, ends = frames[0], (fact.subject, worded.object)
    if (merging := _merging(frames)).stem:  # "born in Leeds on 4 March"
        yield "clause", (ends[merging.head], merging.stem), merging.rank, True
        if 1 < merging.rank < FROM:  # "in Leeds, England"
            yield "address", (ends[merging.head], merging.stem), merging.rank, True
    if frame.noun:  # "its mast is made of steel and is 30 metres tall"
        yield "clause", (ends[frame.head], "'s", frame.noun), frame.turn, False
    elif frame.preposition is not None:  # "was written and directed by Ada Venn"
        yield "clause", (ends, frame.head, frame.preposition), frame.stage, False
    if worded.claim.moment is not None:  # "worked for Brill until 1999 and has worked for Corla since"
        yield "series", (fact.subject, worded.claim.sense.key, "dated"), worded.claim.moment, True
    elif frame.series:
        yield "series", (fact.subject, frame.series), frame.turn, True
    if frame.noun:
        yield "alike", fact.subject, 0, False
    elif frame.verb == "have":  # "has 4 legs and a weight of 3 kg" can share its verb, and the reverse cannot
        yield "alike", (fact.subject, frame.verb), frame.words, False
    else:
        yield "alike", (fact.subject, frame.verb, frame.reducible, worded.claim.sense.group), 0, False


def _merging(frames: Sequence[Frame]) -> Frame:
    usual, last = frames[0], frames[-1]
    return last if last.voice == "passive" and not usual.stem else usual
