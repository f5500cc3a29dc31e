"""Guessed wording for a predicate that is a noun phrase.

>>> nominal(("number", "of", "berth"), "number", ""), nominal(("deck", "width"), "number", "m")
(('{s} has {o} berths',), ('{s} has a deck width of {o}',))
>>> nominal(("meeting", "place"), "entity", "")
("{s}'s meeting place is {o}",)
"""

from realize.english.kinds import kind_of_noun
from realize.english.morphology import PREPOSITIONS, inflect, is_plural, plural, pos
from realize.lexicon.attributes import attributed
from realize.lexicon.phrases import (
    LINKS,
    Words,
    a_or_an,
    be,
    head,
    head_index,
    is_adjective,
    is_noun,
    is_past,
    lemma,
    with_article,
)
from realize.lexicon.units import MAGNITUDES
from realize.lexicon.words import (
    AMOUNTS,
    AREAS,
    DEEDS,
    MEASURES,
    ORDINALS,
    PAST_MODIFIERS,
    STATES,
    UNCOUNTED,
    WHOLES,
    words_of,
)

_LIMITS = frozenset({"average", "maximum", "minimum"})
_SPARE = frozenset({"available", "free", "left", "open", "outstanding", "remaining"})  # "has 3 days left"
_ADJECTIVE_LINKS = {
    **dict.fromkeys(("adjacent", "comparable", "endemic", "identical", "similar"), "to"),
    **dict.fromkeys(("eligible", "famous", "notable", "responsible", "suitable"), "for"),
    **dict.fromkeys(("compatible", "compliant", "incompatible"), "with"),
}
_TAKEN = frozenset({"booked", "enrolled", "filled", "occupied", "registered"})  # "has 3 beds occupied"
_NEEDS = frozenset({"needs", "requirements"})
# Their -er noun is as often a machine or a part as someone who does it.
_NO_AGENT = words_of("close control form head link locate open order plant print record serve speak use")
_ORIGINS = words_of("continent country region state territory")  # a thing may be in one or come from it


def nominal(words: Words, value_kind: str, unit: str) -> tuple[str, ...]:
    """Wordings, or none if the words are no noun phrase."""
    words = _tidied(words)
    if words[0] in LINKS or words[-1] in LINKS:
        return ()
    if value_kind == "number" and (quantity := _quantity(words, unit)):
        # A number that brings its own unit counts nothing: not "has 30 days returns".
        bare_plural = not (unit or words[1:]) and quantity == f"{{s}} has {{o}} {words[0]}"
        return (f"{{s}}'s {words[0]} are {{o:measure}}", quantity) if bare_plural else (quantity,)
    if words[1:] and (is_past(words[-1]) or words[-1] == "due") and is_noun(words[-2]):
        return _done_to(words[:-1], words[-1], value_kind)
    if not is_noun(head(words)) and "of" not in words[1:-1]:
        return _described(words, value_kind)
    if value_kind == "entity" and not words[1:] and (verb := _agent_verb(words[0])):
        return (f"{{s}} {verb} by {{o}}",)
    if value_kind in ("entity", "text") and AREAS.issuperset(words):
        if words[0] not in _ORIGINS:
            return ("{s} is located in {o}",)
        located = (f"{{s:{kind}}} is located in {{o}}" for kind in ("place", "organisation"))
        return (*located, *attributed(words, value_kind))
    return attributed(words, value_kind)


def _described(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for words that end in an adjective: "has 4 vacant", "its active years are"."""
    *before, last = words
    if not is_adjective(last):
        return ()
    if before:
        return attributed((last, *before), value_kind) if all(map(is_noun, before)) else ()
    if link := _ADJECTIVE_LINKS.get(last):
        return (f"{{s}} is {last} {link} {{o}}",)
    return (f"{{s}} has {{o}} {last}",) if value_kind == "number" else ()


def _tidied(words: Words) -> Words:
    """A heading's words as running text has them: "guide 2" is "second guide"."""
    if words[1:] and words[0] in ("had", "has", "have", "the"):
        words = words[1:]
    if words[1:] and words[-1] == "name" and kind_of_noun(words[-2]) == "person" and words[-2] != "user":
        words = words[:-1]
    if words[1:] == ("in", "law"):
        words = ("-".join(words),)
    if words[1:] and words[-1] in ("min", "max"):
        words = (f"{words[-1]}imum", *words[:-1])
    elif words[1:] and words[-1] in ("total", "average") and words[-2] in MEASURES:
        words = (words[-1], *words[:-1])
    ordinals = {figure[:-2]: ordinal for figure, ordinal in ORDINALS.items()}
    if words[1:] and words[-1] in ordinals and "noun" in pos(words[-2]):
        words = (ordinals[words[-1]], *words[:-1])
    if words[2:] and words[-2] in ("to", "from") and with_article(words[-1:]) != words[-1] and words[-3] != "time":
        words = (*words[:-1], "the", words[-1])
    return words


def counted(words: Words) -> Words:
    """What `numberOfX`, `xCount`, `totalXs` or a bare plural counts, in the plural, if anything."""
    if words[1:] and words[0] == "total":
        words = words[1:]
    if words[2:] and words[0] in ("number", "count") and words[1] == "of":
        things = words[2:]
    elif words[1:] and words[-1] == "count":
        things = words[:-1]
    else:
        noun = words[-2] if words[1:] and (is_past(words[-1]) or words[-1] in _SPARE) else head(words)
        is_count = is_plural(noun) and noun not in AMOUNTS | _NEEDS and words[-1] not in WHOLES - {"hours", "terms"}
        return words if is_count and words[0] not in _LIMITS else ()
    return things if is_past(things[-1]) or things[-1] in _SPARE else tuple(plural(" ".join(things)).split())


def _quantity(words: Words, unit: str) -> str:
    """The wording for a number that counts or measures something, if this one does."""
    if words[1:] in (("late",), ("early",), ("old",), ("overdue",)) and is_plural(words[0]):
        return f"{{s}} is {{o}} {' '.join(words)}"
    if words[:-1] == ("percentage", "of") and not is_noun(words[-1]):
        return f"{{s}} is {{o}}% {words[-1]}"
    if unit in ("", *MAGNITUDES) and (things := counted(words)):
        return _count(things)
    return _measure(words, unit)


def _count(things: Words) -> str:
    if things[:-1] == ("times",) and is_past(things[-1]):
        return f"{{s}} has been {things[-1]} {{o}} times"
    if things[1:] and things[-1] in ("employed", "married", "retired") and things[0] in ("months", "years"):
        return f"{{s}} has been {things[-1]} for {{o}} {things[0]}"
    if things[1:] and things[-1] in ("employed", "owned", "spoken", "supported"):
        return f"{{s}} {inflect(lemma(things[-1]), 'present')} {{o}} {' '.join(things[:-1])}"
    if things[1:] and is_past(things[-1]) and things[-1] not in _TAKEN:
        return f"{{s}} has {things[-1]} {{o}} {' '.join(things[:-1])}"
    return f"{{s}} has {{o}} {' '.join(things)}"


def _measure(words: Words, unit: str) -> str:
    noun, phrase, at = head(words), " ".join(words), head_index(words) + 1
    if words[0] in _LIMITS and is_plural(noun) and not unit:
        return f"{{s}} has {a_or_an(words[0])} of {{o}} {' '.join(words[1:])}"
    if noun in AMOUNTS:
        return f"{{s}} has {phrase} of {{o}}"
    if noun in MEASURES and words[0] not in PAST_MODIFIERS:
        if at == len(words):
            return f"{{s}} has {a_or_an(phrase)} of {{o}}"
        if words[at] in ("per", "above", "below"):
            return f"{{s}} has {a_or_an(' '.join(words[:at]))} of {{o}} {' '.join(words[at:])}"
    if unit and noun in UNCOUNTED:
        return f"{{s}} has {{o}} of {phrase}"
    return ""


def _done_to(noun: Words, participle: str, value_kind: str) -> tuple[str, ...]:
    """A noun and what the subject does to it: "city served", "amount paid"."""
    verb = lemma(participle)
    if verb in ("", "take", "give", "make") or value_kind == "number" or PREPOSITIONS.intersection(noun):
        return (f"the {' '.join(noun)} {participle} for {{s}} {be(noun[-1])} {{o}}",)
    return (f"{{s}} {inflect(verb, 'present' if verb in STATES else 'past')} {{o}}",)


def _agent_verb(noun: str) -> str:
    """The passive that says what an agent noun does: "was designed", "is operated"."""
    if not noun.endswith(("er", "or")):
        return ""
    stem = noun[:-2]
    for verb in (stem, stem + "e", stem[:-1] + "y" if stem.endswith("i") else stem[:-1]):
        if verb not in _NO_AGENT and (verb in DEEDS or verb in STATES):
            return f"{'is' if verb in STATES else 'was'} {inflect(verb, 'participle')}"
    return ""
