"""Two messages about one subject that English says as one: a period, two parents, a leader and a title."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from realize.languages.english.grammar.frames import Phrasing
from realize.languages.english.grammar.templates import Wording
from realize.languages.english.words.senses import listed_kind
from realize.meaning.characters import Character
from realize.planning.messages import FROM, TIME

if TYPE_CHECKING:
    from realize.wording.gathering import Gathered

_SITES = ("location", "city", "town", "place")


def paired(messages: list["Gathered"], cast: Mapping[str, Character]) -> list["Gathered"]:
    """The messages, with each pair reworded or made one."""
    for each in messages:
        if each.entry.key == "country" and each.phrasing.frames[0].noun and len(each.objects) == 1:
            _as_address(each, messages)
        elif each.entry.key in ("material", "publisher"):
            _as_event(each, messages)
    if not any(each.phrasing.frames[0].turn or _is_part(each) for each in messages):
        return messages
    singles = {
        (each.subjects[0], each.phrasing.frames[0].series, each.phrasing.frames[0].turn): each
        for each in messages
        if len(each.objects) == 1
    }
    # What a place is part of makes an address only if the size of each whole is known.
    wholes = {each.subjects[0]: each for each in messages if _is_part(each) and not each.phrasing.frames[0].stem}
    kept = []
    for each in messages:
        frame = each.phrasing.frames[0]
        first = singles.get((each.subjects[0], frame.series, frame.turn - 1)) if len(each.objects) == 1 else None
        if frame.stem and _is_part(each) and each.subjects[0] in wholes:
            first = wholes[each.subjects[0]]
            first.objects += each.objects
        elif first and frame.noun == "mother" and _are_parents(first, each, messages):
            _reword(first, first.phrasing.wordings[0]._replace(noun="father and mother", many=True))
            first.objects += each.objects
        elif first and frame.noun == "leader" and (title := _title(each, cast)):
            _reword(first, first.phrasing.wordings[0]._replace(noun=title))
        else:
            if first:
                _as_period(first, each)
            kept.append(each)
            continue
        first.facts += each.facts
    return kept


def _as_address(country: "Gathered", messages: list["Gathered"]) -> None:
    """Have "its country is Austria" merge into "took place in Graz", if it is the subject's only place."""
    places = [each for each in messages if each.subjects == country.subjects and each.entry.key in _SITES]
    if len(places) == 1 and len(places[0].objects) == 1:
        wording, frame = places[0].phrasing.wordings[0], places[0].phrasing.frames[0]
        if 0 < frame.rank < FROM - 1 and wording.before.endswith("in") and not country.phrasing.fixed:
            country.phrasing = Phrasing((wording,), (frame._replace(rank=FROM - 1),), None)


def _as_event(state: "Gathered", messages: list["Gathered"]) -> None:
    """Have "is made of brass" merge into "was made in 1608"."""
    wording, frame = state.phrasing.wordings[0], state.phrasing.frames[0]
    stem = f"was {wording.participle}"
    dates = (each.phrasing.frames[0] for each in messages if each.subjects == state.subjects)
    several = state.objects[1:] and state.entry.key != "material"  # the date is that of only one publisher
    if not (wording.past or several) and any(each.stem == stem and each.rank == TIME for each in dates):
        merging = frame._replace(stem=stem, rank=int(state.entry.key == "material"), past=True, verb="was")
        state.phrasing = Phrasing((wording._replace(past="was"),), (merging,), state.phrasing.fixed)


def _is_part(message: "Gathered") -> bool:
    return message.entry.key == "is part of"


def _reword(message: "Gathered", wording: Wording) -> None:
    frame = message.phrasing.frames[0]._replace(noun=wording.noun, open=not wording.many)
    message.phrasing = Phrasing((wording,), (frame,), message.phrasing.fixed)


def _are_parents(father: "Gathered", mother: "Gathered", messages: list["Gathered"]) -> bool:
    """Whether they can be one list: not if more is to be said of either."""
    one, other = father.phrasing, mother.phrasing
    alike = one.wordings[0]._replace(noun="mother") == other.wordings[0] and one.fixed == other.fixed
    return alike and not any(each.subjects[0] in (father.objects[0], mother.objects[0]) for each in messages)


def _title(message: "Gathered", cast: Mapping[str, Character]) -> str:
    """The leader's title, if it can take the place of "leader": "the mayor of Tartu"."""
    thing = message.objects[0]
    words = (cast[thing].name if isinstance(thing, str) else thing.text).lower()
    plain = words.count(" ") < 2 and listed_kind(words.rpartition(" ")[2]) == "person"
    return words if plain and (" " not in words or words.startswith(("prime ", "lord ", "first ", "chief "))) else ""


def _as_period(start: "Gathered", end: "Gathered") -> None:
    """Have "began to reign in 1485" and "reigned until 1509" merge into "reigned from 1485 to 1509"."""
    opening, wording, frame = start.phrasing.wordings[0], end.phrasing.wordings[0], end.phrasing.frames[0]
    dated = all(each.tail and "date" in each.tail.marks and each.past for each in (opening, wording))
    if dated and wording.before.endswith("until") and not (frame.noun or wording.after):
        for message, word, rank in ((start, "from", FROM), (end, "to", FROM + 1)):
            worded = wording._replace(before=wording.before.removesuffix("until") + word)
            message.phrasing = Phrasing((worded,), (frame._replace(stem=frame.series, rank=rank, turn=0),), "value")
