"""Which of a predicate's wordings suit one fact, and what the planner may do with each."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from ordering.discourse import Form, Role
from ordering.values import Value
from realize.languages.english.grammar.sequence import series, stage
from realize.languages.english.grammar.templates import CONDITIONS, NO_NOUNS, Slot, Wording, parse_wording, turn
from realize.languages.english.words.morphology import PREPOSITIONS
from realize.languages.english.words.senses import lineage
from realize.planning.messages import FROM, TIME, Frame
from realize.wording.entry import Entry

_WHOLE = "be a"  # the stem that a type shares with the adjectives before it
_REGIONS = frozenset({"state", "region", "province", "canton", "prefecture"})
_SUBORDINATE = re.compile(
    r"\b(?:while|when|where|whose|who|which|that|because|unless|although|if|(?:after|before|until) it)\b|: "
)
_DETERMINERS = ("a ", "an ", "the ", "one of ")
_Met = Mapping[str, frozenset[str]]  # the conditions that each argument meets
_CITY, COUNTY, _REGION, _COUNTRY = 2, 3, 4, 5
# The ranks of the other modifiers of an event: "was shipped by Brill on the Tern from Cork to Lima".
_MODIFIERS = {"by": 0, "of": 0, "at": 1, "in": 1, "on": 1, "from": FROM, "to": 7, "until": 7, "for": 8}
# These take several modifiers in any tense: "plays for Brill in Cork on Mondays".
_SITUATED = frozenset("arrive compete depart flow meet play race start study teach train work".split())
_FOR_A_WHILE = frozenset("active available closed effective open valid".split())  # "is open from May until June"
_FURTHER = {"for": 0, "through": 6, "into": 7, "on": 8}


class Phrasing(NamedTuple):
    """One wording of a fact for each argument that can be its subject, the usual one first."""

    wordings: tuple[Wording, ...]
    frames: tuple[Frame, ...]
    fixed: Form | None  # "value" or "indefinite" where the wording does not refer to the object
    alternatives: tuple["Phrasing", ...] = ()  # for the later uses of the predicate in one text


class Line(NamedTuple):
    """What English needs, beyond the plan, to say one message."""

    wordings: tuple[Wording, ...]  # one for each of its frames
    objects: Sequence[str | Value]
    unit: str = ""
    equivalent: Value | None = None  # its measure in another unit


@lru_cache(maxsize=8192)
def phrase(entry: Entry, subject_kind: str, object_traits: frozenset[str]) -> Phrasing | None:
    """How to say a fact, if any of the entry's wordings suits it."""
    met = {"s": frozenset(lineage(subject_kind)) | {"entity"}, "o": object_traits}
    suited = [
        wording
        for wording in map(parse_wording, entry.say)
        if (wording.tail is None) == ("boolean" in object_traits)
        and all(slot.marks & CONDITIONS <= met[slot.argument] for slot in (wording.head, wording.tail) if slot)
    ]
    if not suited:
        return None
    equals = (each for each in suited if (each.head, each.tail) == (suited[0].head, suited[0].tail))
    first, *others = (_phrasing(each, suited, entry, met) for each in equals)
    return first._replace(alternatives=tuple(others))


def _phrasing(usual: Wording, suited: Sequence[Wording], entry: Entry, met: _Met) -> Phrasing:
    object_traits = met["o"]
    _, article, marks = _slot(usual, "o")
    if "entity" not in object_traits or marks & (NO_NOUNS | {"date", "ordinal", "quoted", "code"}):
        fixed: Form | None = "value"
    else:
        fixed = "indefinite" if article == "a" else None
    turned = _converse(usual, suited) or turn(usual, entry.passive)
    wordings = [usual, turned] if turned else [usual]
    if fixed:
        wordings = [each for each in wordings if each.head.argument == "s"] or wordings
    place = _place_rank(entry, object_traits)
    frames = (_frame(each, bool(at), fixed, place, met, entry) for at, each in enumerate(wordings))
    return Phrasing(tuple(wordings), tuple(frames), fixed)


def phrase_anyhow(entry: Entry, subject_kind: str, object_traits: frozenset[str]) -> Phrasing:
    """As `phrase`, with a last resort that suits every fact."""
    if phrasing := phrase(entry, subject_kind, object_traits):
        return phrasing
    last_resort = f"{{s}} has {entry.key}" if "boolean" in object_traits else f"{{s}}'s {entry.key} is {{o}}"
    return cast(Phrasing, phrase(entry._replace(say=(last_resort,)), subject_kind, object_traits))


def _converse(usual: Wording, suited: Sequence[Wording]) -> Wording | None:
    """The first written wording that starts from the other argument and has the usual one's sense.

    A wording for one kind of subject has a sense of its own if a more general one follows it.
    """
    same_way = [each for each in suited if each.head.argument == usual.head.argument]
    kinds = _slot(usual, "s").marks
    special = any(_slot(each, "s").marks != kinds for each in same_way)
    others = (each for each in suited if each not in same_way)
    return next((each for each in others if not special or _slot(each, "s").marks == kinds), None)


def _slot(wording: Wording, argument: str) -> Slot:
    return wording.head if wording.head.argument == argument else wording.tail or Slot(argument)


def preposition(wording: Wording) -> str:
    """The last word before the tail."""
    return wording.before.rpartition(" ")[2]


def _place_rank(entry: Entry, object_traits: frozenset[str]) -> int:
    """How large a place the object is; 0 if it is none."""
    if "country" in object_traits or ("text" in object_traits and entry.object == "country"):
        return _REGION if entry.key == "state" else _COUNTRY  # Georgia
    if "place" not in (object_traits if "entity" in object_traits else lineage(entry.object)):
        return 0
    if "county" in object_traits or "county" in entry.key:
        return COUNTY
    if "region" in object_traits or _REGIONS.intersection(entry.key.split()):
        return _REGION
    return _CITY


def _frame(wording: Wording, marked: bool, fixed: Form | None, place: int, met: _Met, entry: Entry) -> Frame:
    of_sex, (name, place_in_series) = entry.gives == "gender", series(entry.key, bool(wording.past))
    head = "so".index(wording.head.argument)
    head_role: Role = "possessor" if wording.noun else "subject"
    tail_role = _tail_role(wording)
    plain = not wording.noun and "false" not in met["o"]
    copular = plain and wording.verb == "be" and not wording.adverb
    tail = wording.tail or Slot("")
    classifies = copular and not (wording.past or wording.before or wording.after) and tail.article == "a"
    nominal = classifies or (copular and not wording.past and wording.before.startswith(_DETERMINERS))
    adjunct = plain and not head and not wording.after
    placed = "place" in met["s"] if head else bool(place) and not fixed
    locative = plain and placed and not wording.after and preposition(wording) in ("in", "at")
    if classifies or (copular and not (wording.before or wording.after) and _can_precede(tail, met["o"], of_sex)):
        stem, rank = _WHOLE, int(classifies)
    elif place > _CITY and adjunct and wording.before == "part of" and _is_area(met["s"]):
        stem, rank = "be in", place  # a town that is part of a county lies in it
    else:
        stem, rank = (
            _modifier(wording, place, "date" in tail.marks or ("date" in met["o"] and "number" not in met["o"]))
            if adjunct and wording.tail
            else ("", 0)
        )
    return Frame(
        roles=(tail_role, head_role) if head else (head_role, tail_role),
        head=head,
        voice=wording.voice if wording.derived or not marked else "converse",
        marked=marked,
        words=len(str(wording).split()) - 2,
        joins=True,
        open=not wording.after and bool(head or not fixed),
        locative=locative and (wording.verb != "be" or bool(wording.participle) or " " in wording.before),
        encloses=stem == "be in" and rank > _CITY,
        nominal=nominal,
        classifies=classifies,
        reducible=plain and bool(wording.participle) and wording.tail is not None,
        verb=(wording.past or wording.verb) if plain else "",
        past=bool(wording.past),
        compound=" and " in wording.before or wording.verb in ("must", "should"),  # its reach must be plain
        noun=wording.noun,
        describes=bool(wording.noun) and wording.verb in ("be", "have") and bool(wording.participle or wording.after),
        final=bool(_SUBORDINATE.search(f"{wording.before} {wording.after}")),
        preposition=_shareable(wording) if plain and not fixed else None,
        stem=stem,
        rank=rank,
        stage=stage(wording, entry),
        dated=bool(wording.past) and "date" in tail.marks,
        series="" if classifies else name,
        turn=place_in_series,
    )


def _is_area(kinds: frozenset[str]) -> bool:
    """Whether it is a place that cannot be part of a network or a complex."""
    return "place" in kinds and kinds.isdisjoint(("structure", "river", "route"))


def _can_precede(tail: Slot, traits: frozenset[str], of_sex: bool) -> bool:
    """Whether the value can stand before the noun of a type: "a Welsh poet", "a female cat"."""
    return "demonym" in tail.marks or (of_sex and "epithet" in traits)


def _shareable(wording: Wording) -> str | None:
    """The preposition, or nothing for a direct object, by which "lives in" and "works in" share a tail."""
    last = preposition(wording)
    if wording.after or wording.tail is None or wording.tail.article or wording.verb == "have":
        return None
    if wording.verb == "be" and not (wording.participle or wording.before.startswith(_DETERMINERS)):
        return None
    return last if last in PREPOSITIONS or not last else None


def _tail_role(wording: Wording) -> Role:
    if wording.after.startswith(("'s", "’s")):
        return "possessor"
    if wording.verb == "be":
        return "other"
    if not wording.before:
        return "indirect" if wording.after.startswith((" a ", " an ", " the ")) else "object"
    return "indirect" if preposition(wording) == "to" else "other"


def _modifier(wording: Wording, place: int, dated: bool) -> tuple[str, int]:
    """The verb group that other modifiers of the same event or place share, and this one's rank among them."""
    *words, last = wording.before.split() or [""]
    if wording.verb == "be" and len(words) == 1 and words[0] in _FOR_A_WHILE and last in ("from", "to", "until"):
        return f"be {words[0]}", _MODIFIERS[last]
    if "not" in words or "never" in (*words, wording.adverb):
        return "", 0  # "was not sold to Brill in Leeds" denies less than its two facts
    held = wording.verb == "be" and words == ["held"]
    happens = held or (words == ["place"] if wording.verb == "take" else wording.verb in _SITUATED and not words)
    if words and not happens and words != [wording.participle] and words[1:] != [wording.participle]:
        return "", 0
    group = " ".join((wording.adverb, wording.past or wording.verb, *words)).strip()
    group = {"be held": "take place", "was held": "took place"}.get(group, group)
    spatial = bool(place) and last in ("in", "at", "from")
    if not (wording.past or happens) and not (dated and last in ("from", "to", "until") and group != "be"):
        # Only places nest in the present: "is known as" and "is known for" make no one clause.
        return (f"{re.sub(' (located|situated)$', '', group)} {last}", place) if spatial else ("", 0)
    if group == "was" or not last:
        return "", 0
    if dated and last in ("in", "on"):
        return group, TIME
    if spatial and last != "from" and not (happens and last == "at"):
        return group, place
    if happens and last in _FURTHER:
        return group, 7 if (wording.verb, last) == ("depart", "for") else _FURTHER[last]
    return (group, _MODIFIERS[last]) if last in _MODIFIERS else ("", 0)
