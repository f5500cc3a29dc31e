"""Wordings over several columns: which cells fill their places, and so need not be said again."""

from collections.abc import Iterator, Sequence

from ordering.values import FALSE, TRUE
from realize.meaning.claims import Claim
from realize.meaning.interpretation import Meaning
from realize.meaning.kinds import lineage
from realize.meaning.traits import Traits
from realize.planning.optimality import Tableau
from realize.wording.candidates import Candidate, Occasion
from realize.wording.cells import Cells, Members, View, is_own, says_value
from realize.wording.language import Language, Request, Wording
from realize.wording.values import Said, as_said, object_traits
from realize.wording.worded import Place, Worded

Chosen = tuple[Claim, Tableau[Candidate, Occasion]]
_Filling = tuple[Members, ...]  # for each filler


def compounded(
    hosts: Sequence[Chosen], said: set[str], cells: Cells, meaning: Meaning, language: Language
) -> Iterator[Worded]:
    """What the claims of one column say in one wording. `said` gains the ids of the facts that this takes."""
    first, tableau = hosts[0]
    wording = tableau.winner.wordings[0]
    fillings = [
        ((host,), *(_members(filler, host, view) for filler in wording.fillers))
        for host, _ in hosts
        for view in cells.views(host)
    ]
    for filling in _listed(fillings, wording, first):
        facts = {each.fact.id: each.fact for members in filling for each in members if each.fact.id}
        fresh = [fact for key, fact in facts.items() if key not in said]
        if fresh:
            said.update(facts)
            host = filling[0][0]
            host = host._replace(fact=host.fact._replace(id=fresh[0].id))
            yield _worded(host, tableau, filling[1:], meaning, language)._replace(also=tuple(fresh[1:]))


def _members(filler: str, host: Claim, view: View) -> Members:
    if filler in ("", "s"):
        return ()
    return (host,) if filler == "o" or is_own(filler[1:-1], host) else view[filler[1:-1]]


def _listed(fillings: Sequence[_Filling], wording: Wording, host: Claim) -> list[_Filling]:
    """Fillings that differ in one column only make a list there, which claims no pairing that the rows lack."""
    own = ("o", *(each for each in wording.fillers if each.startswith("[") and is_own(each[1:-1], host)))
    columns = ["o" if each in own else each for each in ("o", *wording.fillers)]
    # In "2 cups of sugar and flour", the two would share the amount.
    measured = {column for at, column in enumerate(columns[1:]) if wording.measures_out(at)}
    for column in (each for each in dict.fromkeys(columns) if each not in measured):
        merged: dict[object, _Filling] = {}
        for filling in fillings:
            key = tuple(_values(members) for members, its in zip(filling, columns, strict=True) if its != column)
            merged[key] = tuple(map(_union, merged.get(key, filling), filling))
        fillings = [*merged.values()]
    return [*fillings]


def _values(members: Members) -> tuple[object, ...]:
    return tuple(each.fact.object for each in _distinct(members))


def _distinct(members: Members) -> Members:
    """The rows of a group may each have a fact with one value."""
    return tuple({each.fact.object: each for each in members}.values())


def _union(one: Members, other: Members) -> Members:
    return tuple({each.fact.id: each for each in (*one, *other)}.values())


def _worded(
    host: Claim, tableau: Tableau[Candidate, Occasion], filling: _Filling, meaning: Meaning, language: Language
) -> Worded:
    wording = tableau.winner.wordings[0]
    kinds = frozenset(lineage(meaning.things[host.fact.subject].kind))
    traits = {filler: _shared(members, meaning) for filler, members in zip(wording.fillers, filling, strict=True)}
    traits["s"] = kinds | {"entity"}
    members = dict(zip(wording.fillers, filling, strict=True))
    denied = host.fact.object == FALSE and not (tableau.winner.as_words or says_value(wording, host))
    if "entity" not in traits[wording.fillers[0]] and not (denied or any(host.fact.scope)):
        wording = wording.as_written  # in "3 goals were scored", the number is no subject
    places = []
    for at, filler in enumerate(wording.fillers):
        own = _distinct(members.get(filler, ()))
        said = tuple(as_said(each, "own", wording.place(at), traits[filler]) for each in own)
        places.append(Place((Said(host.fact.subject),) if filler == "s" else said, (own or (host,))[0].sense))
    filled = tuple(traits.get(filler, frozenset()) for filler in wording.fillers)
    request = Request(host.sense, kinds, filled[1] | {"false"} if denied else filled[1], host.fact.scope, places=filled)
    phrasing = language.phrase((wording,), request)
    return Worded(host, "own", phrasing, FALSE if denied else TRUE, "", tableau, places=tuple(places))


def _shared(members: Members, meaning: Meaning) -> Traits:
    """A list is one of entities only if all its members are."""
    return frozenset.intersection(*(object_traits(each, meaning) for each in members)) if members else frozenset()
