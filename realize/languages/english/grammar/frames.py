"""What the planner may do with a fact's wordings: which voices there are, and how each can join a sentence."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ordering.discourse import Form, Role
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.sequence import series, stage
from realize.languages.english.grammar.templates import NO_NOUNS, Slot, Template, finite, turn
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, pos
from realize.meaning.kinds import lineage
from realize.meaning.traits import Traits
from realize.planning.messages import FROM, TIME, Frame
from realize.wording.language import Phrasing, Request

_WHOLE = "be a"  # the stem that a type shares with the adjectives before it
_SUBORDINATE = re.compile(
    r"\b(?:while|when|where|whose|who|which|that|because|unless|although|if|(?:after|before|until) it)\b|: "
)
_DETERMINERS = ("a ", "an ", "the ", "one of ")
_CITY, COUNTY, _REGION, _COUNTRY = 2, 3, 4, 5
# The ranks of the other modifiers of an event: "was shipped by Brill on the Tern from Cork to Lima".
_MODIFIERS = {"by": 0, "of": 0, "at": 1, "in": 1, "on": 1, "from": FROM, "to": 7, "until": 7, "for": 8}
_OF_A_PERIOD = ("from", "to", "until")
_FURTHER = {"for": 0, "through": 6, "into": 7, "on": 8}


@lru_cache(maxsize=8192)
def phrase(wordings: tuple[Template, ...], request: Request, conventions: Conventions) -> Phrasing:
    """Wordings with the same slots as the first are its alternatives."""
    wordings = tuple(_spelt(each, conventions) for each in wordings)
    if request.aside:
        wordings = tuple(_followed_by(each, f" ({request.aside})") for each in wordings)
    if wordings[0].fillers:
        return _compound(wordings[0], request)
    equals = (each for each in wordings if (each.head, each.tail) == (wordings[0].head, wordings[0].tail))
    first, *others = (_phrasing(each, wordings, request) for each in equals)
    return first._replace(alternatives=tuple(others))


def _spelt(wording: Template, conventions: Conventions) -> Template:
    """A lexicon's words follow the locale. Those of the data stay as typed."""
    if wording.guessed or wording.recites:
        return wording
    verb, past, before, after, noun = map(
        conventions.spell, (wording.verb, wording.past, wording.before, wording.after, wording.noun)
    )
    front, more = (tuple(_spelt(each, conventions) for each in pieces) for pieces in (wording.front, wording.more))
    spare = wording.spare and _spelt(wording.spare, conventions)
    return wording._replace(
        verb=verb, past=past, before=before, after=after, noun=noun, front=front, more=more, spare=spare
    )


def _followed_by(wording: Template, words: str) -> Template:
    if wording.more:
        return wording._replace(more=(*wording.more[:-1], _followed_by(wording.more[-1], words)))
    if wording.tail:
        return wording._replace(after=wording.after + words)
    return wording._replace(before=(wording.before + words).strip())


def _fixed(slot: Slot, traits: Traits) -> Form | None:
    if "entity" not in traits or slot.marks & (NO_NOUNS | {"date", "ordinal", "quoted", "code"}):
        return "value"
    return "indefinite" if slot.article == "a" else None


def _compound(wording: Template, request: Request) -> Phrasing:
    """It has one voice and merges with nothing, since any of its words may bear on any of its slots."""
    places = [wording.place(at) for at in range(len(wording.fillers))]
    fixed = tuple(_fixed(each.slot("o"), traits) for each, traits in zip(places, request.places, strict=True))
    frame = Frame(("subject", "other")) if wording.is_free else _frame(wording, False, fixed[1], request)
    roles: list[Role] = ["possessor" if each.after.startswith(("'s", "’s")) else "other" for each in places[2:]]
    pieces = (*wording.front, *wording.more)
    words = " ".join(f"{each.before} {each.after}" for each in (wording, *pieces))
    frame = frame._replace(
        roles=(*frame.roles, *roles),
        words=len(words.split()) + 1,
        stem="",
        preposition=None,
        dated=False,
    )
    if pieces:
        frame = frame._replace(
            joins=not wording.front,
            alone=bool(wording.front) or bool(re.search(r"[.;:] ", words)) or _has_a_second_verb(words),
            final=bool(_SUBORDINATE.search(words) or re.search(r"\b(?:and|but) [a-z]", words)),
            compound=" and " in f" {words} " or "," in words,
            open=False,
            locative=False,
            encloses=False,
            nominal=False,
            classifies=False,
        )
    return Phrasing((wording,), (frame,), fixed[1], places=fixed)


def _phrasing(usual: Template, suited: Sequence[Template], request: Request) -> Phrasing:
    fixed = _fixed(usual.slot("o"), request.object)
    turned = _converse(usual, suited) or turn(usual, request.passive)
    wordings = [usual, turned] if turned else [usual]
    if fixed:
        wordings = [each for each in wordings if each.head.argument == "s"] or wordings
    frames = (_frame(each, bool(at), fixed, request) for at, each in enumerate(wordings))
    return Phrasing(tuple(wordings), tuple(frames), fixed)


def _converse(usual: Template, suited: Sequence[Template]) -> Template | None:
    """The first written wording that starts from the other argument and has the usual one's sense.

    A wording for one kind of subject has a sense of its own if a more general one follows it.
    """
    same_way = [each for each in suited if each.head.argument == usual.head.argument]
    special = any(each.marks("s") != usual.marks("s") for each in same_way)
    others = (each for each in suited if each not in same_way)
    return next((each for each in others if not special or each.marks("s") == usual.marks("s")), None)


def preposition(wording: Template) -> str:
    """The last word before the tail."""
    return wording.before.rpartition(" ")[2]


def _place_rank(request: Request) -> int:
    """How large a place the object is; 0 if it is none, or can be no part of an address."""
    traits, expected = request.object, request.sense.object
    if "vast" in traits:
        return 0
    if "country" in traits or ("text" in traits and expected == "country"):
        return _REGION if expected == "region" else _COUNTRY  # Georgia
    if "place" not in (traits if "entity" in traits else lineage(expected)):
        return 0
    if "county" in (*traits, expected):
        return COUNTY
    return _REGION if "region" in (*traits, expected) else _CITY


def _frame(wording: Template, marked: bool, fixed: Form | None, request: Request) -> Frame:
    head = "so".index(wording.head.argument)
    head_role: Role = "possessor" if wording.noun else "subject"
    roles = (_tail_role(wording), head_role) if head else (head_role, _tail_role(wording))
    frame = Frame(
        roles,
        head,
        wording.voice if wording.derived or not marked else "converse",
        marked,
        words=len(str(wording).split()) - 2,
        joins=True,
        open=not (wording.after or request.scope.is_dated or request.scope.qualifier) and bool(head or not fixed),
        past=bool(wording.past),
    )
    if wording.recites:
        return frame._replace(closes=bool(fixed), joins=not fixed)
    name, place = series(request.sense, bool(wording.past))
    frame = frame._replace(
        compound=" and " in wording.before or wording.verb in ("must", "should"),  # its reach must be plain
        alone=_has_a_second_verb(wording.after),
        noun=wording.noun,
        describes=_describes(wording),
        final=_ends_a_sentence(wording, request.object),
        stage=stage(wording, request.sense),
        dated=bool(wording.past) and not any(request.scope) and "date" in wording.marks("o"),
        series=name,
        turn=place,
    )
    # Without a verb of its own it would lose its tense or its denial, and in a shared clause lend them to another.
    whole = any(request.scope) or request.lapsed or "false" in request.object
    return frame if wording.noun or whole else _as_predicate(frame, wording, fixed, request)


def _has_a_second_verb(words: str) -> bool:
    return any(
        finite(each, False) and pos(each) != {"noun"} for each in re.findall(r"\b(?:and|but) ([a-z]+s)\b", words)
    )


def _describes(wording: Template) -> bool:
    """Whether it says more of an owned noun than what that is."""
    more = bool(wording.participle or wording.after) and wording.before != "given as"
    return bool(wording.noun) and wording.verb in ("be", "have") and more


def _ends_a_sentence(wording: Template, traits: Traits) -> bool:
    """Whether anything further would seem to belong to its own clause, to a quoted sentence, or to a list as typed."""
    typed_list = "commas" in traits and "code" in wording.marks("o") and "quoted" not in wording.marks("o")
    return "prose" in traits or typed_list or bool(_SUBORDINATE.search(f"{wording.before} {wording.after}"))


def _as_predicate(frame: Frame, wording: Template, fixed: Form | None, request: Request) -> Frame:
    """The frame of what is asserted of the head itself, and so can share or lose its verb."""
    place = _place_rank(request)
    state = wording.verb == "be" and not (wording.adverb or wording.past)
    classifies = state and (wording.before, wording.after, wording.slot("o").article) == ("", "", "a")
    stem, rank = (_WHOLE, 1) if classifies else _stem(wording, place, request)
    return frame._replace(
        locative=("place" in request.subject if frame.head else bool(place) and not fixed) and _locates(wording),
        encloses=stem == "be in" and rank > _CITY,
        nominal=classifies or (state and wording.before.startswith(_DETERMINERS)),
        classifies=classifies,
        reducible=bool(wording.participle) and wording.tail is not None,
        verb=wording.past or wording.verb,
        preposition=None if fixed else _shareable(wording),
        stem=stem,
        rank=rank,
        series="" if classifies else frame.series,
    )


def _locates(wording: Template) -> bool:
    """Whether "where" or "there" can stand for its last words."""
    has_verb = wording.verb != "be" or bool(wording.participle) or " " in wording.before
    return has_verb and not wording.after and preposition(wording) in ("in", "at")


def _stem(wording: Template, place: int, request: Request) -> tuple[str, int]:
    """What it has in common with the clauses that it can merge with, and its rank among them."""
    tail, traits = wording.tail, request.object
    if not tail or wording.after:
        return "", 0
    copular = wording.verb == "be" and not (wording.adverb or wording.before)
    if copular and _can_precede(tail, traits, request.sense.gives == "gender"):
        return _WHOLE, 0
    if wording.head.argument != "s":
        return "", 0
    if place > _CITY and wording.before == "part of" and _is_area(request.subject):
        return "be in", place  # a town that is part of a county lies in it
    return _modifier(wording, place, "date" in tail.marks or ("date" in traits and "number" not in traits))


def _is_area(kinds: frozenset[str]) -> bool:
    """Whether it is a place that cannot be part of a network or a complex."""
    return "place" in kinds and kinds.isdisjoint(("structure", "river", "route"))


def _can_precede(tail: Slot, traits: frozenset[str], of_sex: bool) -> bool:
    """Whether the value can stand before the noun of a type: "a Welsh poet", "a female cat"."""
    return "demonym" in tail.marks or (of_sex and "epithet" in traits)


def _shareable(wording: Template) -> str | None:
    """The preposition, or nothing for a direct object, by which "lives in" and "works in" share a tail."""
    last = preposition(wording)
    if wording.after or wording.tail is None or wording.tail.article or wording.verb == "have":
        return None
    if wording.verb == "be" and not (wording.participle or wording.before.startswith(_DETERMINERS)):
        return None
    return last if last in PREPOSITIONS or not last else None


def _tail_role(wording: Template) -> Role:
    if wording.after.startswith(("'s", "’s")):
        return "possessor"
    if wording.verb == "be":
        return "other"
    if not wording.before:
        return "indirect" if wording.after.startswith((" a ", " an ", " the ")) else "object"
    return "indirect" if preposition(wording) == "to" else "other"


def _modifier(wording: Template, place: int, dated: bool) -> tuple[str, int]:
    """The verb group that other modifiers of the same event or place share, and this one's rank among them."""
    *words, last = wording.before.split() or [""]
    middle = " ".join(words)
    if wording.verb == "be" and last in _OF_A_PERIOD and middle in dictionary.listed("grammar", "for-a-while"):
        return f"be {middle}", _MODIFIERS[last]
    happens = _happens(wording.verb, middle)
    group = _group(wording, words, happens)
    if wording.past or happens or (dated and last in _OF_A_PERIOD and group != "be"):
        rank = _rank_in_event(wording, place, dated, happens)
        return ("", 0) if rank is None or group in ("", "was") else (group, rank)
    # Only places nest in the present: "is known as" and "is known for" make no one clause.
    nests = group and place and last in ("in", "at", "from")
    return (f"{re.sub(' (located|situated)$', '', group)} {last}", place) if nests else ("", 0)


def _happens(verb: str, middle: str) -> bool:
    """Whether it takes several modifiers in any tense."""
    situated = not middle and verb in dictionary.listed("grammar", "situated")
    return situated or (verb, middle) in (("be", "held"), ("take", "place"))


def _group(wording: Template, words: list[str], happens: bool) -> str:
    """The words before the preposition, if they are only a verb group."""
    if "not" in words or "never" in (*words, wording.adverb):
        return ""  # "was not sold to Brill in Leeds" denies less than its two facts
    if words and not happens and [wording.participle] not in (words, words[1:]):
        return ""
    group = " ".join((wording.adverb, wording.past or wording.verb, *words)).strip()
    return {"be held": "take place", "was held": "took place"}.get(group, group)


def _rank_in_event(wording: Template, place: int, dated: bool, happens: bool) -> int | None:
    last = preposition(wording)
    if dated and last in ("in", "on"):
        return TIME
    if place and (last == "in" or (last == "at" and not happens)):
        return place
    return (_FURTHER if happens and last in _FURTHER else _MODIFIERS).get(last)
