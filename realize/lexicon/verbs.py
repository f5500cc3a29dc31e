"""Guessed wording for a predicate that is a verb phrase, or that ends in a preposition.

>>> [verbal(tuple(name.split()), "entity")[0] for name in ("reports to", "inspected by", "parent of")]
['{s} reports to {o}', '{s} was inspected by {o}', '{s} is a parent of {o}']
"""

from itertools import takewhile

from realize.english.kinds import is_a, kind_of_noun
from realize.english.morphology import PREPOSITIONS, inflect, is_participle, is_plural, pos
from realize.lexicon.objects import with_object
from realize.lexicon.participles import lone_participle, past_phrase
from realize.lexicon.phrases import (
    ADVERBS,
    LINKS,
    Words,
    be,
    form,
    head,
    is_adjective,
    is_adverb,
    is_noun,
    is_past,
    is_verb,
    lemma,
    with_article,
)
from realize.lexicon.words import (
    AUXILIARIES,
    DEEDS,
    INTRANSITIVES,
    MODALS,
    PARTICLES,
    RELATING,
    SOLE_ROLES,
    STATES,
    words_of,
)

_BARE_NOUNS = words_of("part home north south east west next subject")  # "is part of", with no article
_BEFORE_A_CLASS = words_of("part present set")  # nouns too, but not in "part of series"
_SCORES = words_of("goals points sets votes")
# A noun and a preposition after one of these are part of the verb: "took part in".
_LIGHT_VERBS = words_of("earn form gain give hold keep make own play provide receive share sign take win")
# One has these, where one is a sequel to or a member of.
_HAD = words_of("""
    access agreement conflict contract degree effect experience expertise focus impact influence interest
    partnership presence relationship stake
""")
_SENT = words_of("bill deliver invoice pay send ship")  # the heading "Ship to"
_CAPACITIES = words_of("""
    accommodates carries costs covers earns feeds fits holds lasts makes measures produces serves sleeps takes
    weighs yields
""")  # "serves 4", but "has 4 likes"


def verbal(words: Words, value_kind: str, unit: str = "") -> tuple[str, ...]:
    """Wordings, or none if the words are better read as a noun phrase."""
    first, last = words[0], words[-1]
    is_thing = value_kind in ("entity", "text")
    lone = not words[1:] and is_past(first) and is_participle(first)
    if say := lone_participle(first, value_kind, unit) if lone else _idiom(words, value_kind):
        return say
    if is_thing and (shorter := _without_class(words)):
        return verbal(shorter, value_kind)
    if verb := _verb_phrase(words, value_kind):
        return with_object("{s}", verb, value_kind)
    if last in LINKS:
        return _noun_and_link(words, value_kind)
    if len(words) == 2 and first in PREPOSITIONS - {"to", "of"}:  # "in stock", "in language"
        if value_kind == "number":
            return (f"{{s}} has {{o}} {first} {last}",)
        return (f"{{s}} is {first} {{o}}",)
    return ()


def _idiom(words: Words, value_kind: str) -> tuple[str, ...]:
    """Two words whose parts of speech mislead: "goals against", "stake in", "held every", "run by"."""
    first, rest = words[0], " ".join(words[1:])
    if value_kind == "number" and first in _SCORES and rest in ("for", "against"):
        return (f"{{s}} has {{o}} {first} {rest}",)
    if first in _HAD and rest in LINKS - {"of"} and value_kind in ("entity", "text"):
        return (f"{{s}} has {with_article(words)} {{o}}",)
    if rest == "by" and value_kind == "date" and form(first) == "base":
        return (f"{{s}}'s {first}-by date is {{o:date}}",)
    if rest == "every" and is_participle(first):
        return (f"{{s}} is {first} every {{o:common}}",)
    if rest == "by" and first in ("cast", "cut", "run", "set"):
        return (f"{{s}} {'is' if first in STATES else 'was'} {first} by {{o}}",)
    return ()


def _without_class(words: Words) -> Words:
    """The words up to their preposition, where the rest only says what the object is: "set in (period)"."""
    start = int(words[0] in ("is", "was") and len(words) > 1)
    first, rest = words[start], words[start + 1 :]
    if not rest or rest[0] not in LINKS or rest[-1] in LINKS:
        return ()
    if first in LINKS or first == "included" or is_verb(first):  # the object is what is "included in price"
        return ()
    links = tuple(takewhile(lambda word: word in LINKS or word in ("or", "next"), rest))
    relates = first in _BEFORE_A_CLASS or not is_noun(first)
    return (*words[: start + 1], *links) if relates and links[-1] in LINKS - {"per"} else ()


def _noun_and_link(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for words that end in a preposition and start with no verb."""
    last, is_thing = words[-1], value_kind in ("entity", "text")
    if words[1:] and last == "by" and all(map(is_noun, words[:-1])):  # "music by", "use by"
        if is_thing:
            return (f"{{s}}'s {' '.join(words[:-1])} {be(words[-2])} by {{o}}",)
        return (f"{{s}}'s {'-'.join(words)} date is {{o:date}}",)
    if words[2:] and is_past(words[-2]) and is_noun(words[-3]):  # "sample taken from"
        verb = past_phrase(words[-2:], value_kind)
        if is_plural(words[-3]):
            verb = verb.replace("is ", "are ").replace("was ", "were ")
        return with_object(f"{{s}}'s {' '.join(words[:-2])}", verb, value_kind)
    if is_thing or last != "of":  # "similar to", "member since"
        if not is_thing and last in ("until", "from") and kind_of_noun(head(words)) == "thing":
            return with_object("{s}", f"has {with_article(words)}", value_kind)  # "contract until"
        if (
            is_thing
            and last == "from"
            and is_noun(head(words))
            and not is_adjective(head(words))
            and is_a(kind_of_noun(head(words)), "thing")
        ):
            return (f"{{s}}'s {' '.join(words[:-1])} {be(words[-2])} from {{o}}",)  # "ferry from"
        copula = "has been" if last == "since" else "is"
        return with_object("{s}", f"{copula} {_complement(words)}", value_kind)
    return ()


def _verb_phrase(words: Words, value_kind: str) -> str:
    """The words as a finite verb and all that follows it, if they start with a verb."""
    first, rest = words[0], words[1:]
    if first in MODALS or first in AUXILIARIES:
        return _after_auxiliary(AUXILIARIES.get(first, first), rest) if rest else ""
    if rest and is_adverb(first):
        return _after_adverb(first, rest, value_kind)
    linked = bool(rest) and rest[0] in LINKS
    light = lemma(first) in _LIGHT_VERBS and form(first) in ("present", "past")
    if light and len(rest) == 2 and rest[1] in LINKS and rest[0] not in LINKS | PARTICLES:
        noun = rest[0] if rest[0] in ("part", "place") else with_article(rest[:1])
        return f"{first} {noun} {rest[1]}"
    if is_past(first) or (form(first) == "past" and linked and rest[0] != "of" and rest[-1] in LINKS):
        phrasal = bool(rest) and rest[0] in PARTICLES and rest[-1] in PARTICLES | LINKS  # "grew up in"
        return past_phrase(words, value_kind) if linked or phrasal or not rest else ""
    if linked and words[-1] in LINKS and (rest[0] != "of" or "noun" not in pos(first)):
        return _before_preposition(first, rest)
    if is_verb(first) and not linked and not is_past(words[-1]):
        may_be_noun = not rest or "noun" in pos(first) or lemma(first) in RELATING
        counts = value_kind == "number" and may_be_noun and first not in _CAPACITIES
        return "" if counts else " ".join(words)
    acts = lemma(first) in RELATING or first in DEEDS
    if acts and not rest and pos(first) == {"verb"}:
        return inflect(lemma(first), "present")  # "install", "starring"
    return ""


def _after_adverb(adverb: str, rest: Words, value_kind: str) -> str:
    if not is_past(rest[0]):  # "partly overlaps", but "best sellers"
        is_clause = is_verb(rest[0]) or (form(rest[0]) == "present" and (adverb not in ADVERBS or rest[1:]))
        return " ".join((adverb, *rest)) if is_clause and LINKS.issuperset(rest[1:]) else ""
    verb = _verb_phrase(rest, value_kind)
    auxiliary, _, main = verb.partition(" ")
    if auxiliary == "is" and adverb in ("formerly", "once", "originally", "previously"):
        auxiliary = "was"
    return verb and (f"{auxiliary} {adverb} {main}" if auxiliary in ("is", "was") else f"{adverb} {verb}")


def _before_preposition(word: str, rest: Words) -> str:
    """The finite form of "reports to", "compete in" or "competing in"; nothing for "distance to"."""
    tail = " ".join(rest)
    if form(word) == "present":
        return f"{word} {tail}"
    if form(word) == "ing":
        return f"is {word} {tail}"
    if word in _SENT and tail in ("to", "from"):
        return f"is {inflect(word, 'participle')} {tail}"
    acts = pos(word) == {"verb"} or word in INTRANSITIVES or word in RELATING
    return f"{inflect(word, 'present')} {tail}" if acts else ""


def _after_auxiliary(auxiliary: str, rest: Words) -> str:
    if auxiliary in ("is", "was"):
        if rest[-1] in LINKS:
            return f"{auxiliary} {_complement(rest)}"
        if not is_past(rest[0]) and is_noun(head(rest)):
            return f"{auxiliary} {_complement((*rest, 'of'))}"
    elif auxiliary in ("has", "had"):
        perfect = rest[0] == "been" or (is_past(rest[0]) and (not rest[1:] or rest[1] in LINKS))
        if not perfect and rest[0] not in LINKS:
            return f"{auxiliary} {with_article(rest)}" if rest[-1] in LINKS else ""
    return " ".join((auxiliary, *rest))


def _complement(words: Words) -> str:
    """What follows "is", given words that end in a preposition: "similar to", "a member of"."""
    first, noun, phrase = words[0], head(words), " ".join(words)
    if phrase in ("same as", "home of") or (noun in SOLE_ROLES and first not in {"a", "an", "the", *LINKS}):
        return f"the {phrase}"
    describes = not is_noun(noun) or (is_adjective(noun) and words[-1] != "of" and noun == first)
    bare = first in LINKS or first in _BARE_NOUNS or is_past(first) or form(first) == "ing"
    return phrase if describes or bare else with_article(words)
