"""Guessed wording for a predicate that is a verb phrase, or that ends in a preposition.

>>> [verbal(tuple(name.split()), "entity")[0] for name in ("reports to", "inspected by", "parent of")]
['{s} reports to {o}', '{s} was inspected by {o}', '{s} is a parent of {o}']
"""

from itertools import takewhile

from realize.english import dictionary
from realize.english.kinds import sense
from realize.english.morphology import PREPOSITIONS, inflect, is_participle, is_plural, pos
from realize.lexicon.links import complement, noun_and_link
from realize.lexicon.objects import with_object
from realize.lexicon.participles import lone_participle, past_phrase
from realize.lexicon.phrases import (
    ADVERBS,
    LINKS,
    Words,
    form,
    head,
    is_adverb,
    is_intransitive,
    is_noun,
    is_past,
    is_state,
    is_verb,
    lemma,
    relates,
    with_article,
)
from realize.lexicon.words import AUXILIARIES, MODALS, PARTICLES, words_of

_BEFORE_A_CLASS = words_of("part present set")  # nouns too, but not in "part of series"
_SCORES = words_of("goals points sets votes")
# A noun and a preposition after one of these are part of the verb: "took part in".
_LIGHT_VERBS = words_of("earn form gain give hold keep make own play provide receive set share sign take win")
_BARE_OBJECTS = words_of("part place sail office effect")
# One has these, where one is a sequel to or a member of.
_HAD = words_of("""
    access agreement conflict contract degree effect experience expertise focus impact influence interest
    partnership presence relationship stake
""")
_SENT = words_of("bill deliver invoice pay send ship")  # the heading "Ship to"
# As headings, these are instructions, whatever nouns they are too: "Pick in", "Serve with".
_INSTRUCTIONS = words_of("bake cook drink feed harvest keep pair pick plant prune serve sow store take use wash water")
_UNCHANGING = words_of("broadcast cast cut put run set shot shut split spread")  # participles before a preposition
_CAPACITIES = words_of("""
    accommodates carries costs covers earns feeds fits holds lasts makes measures produces serves sleeps takes
    weighs yields
""")  # "serves 4", but "has 4 likes"
_LIKE_PEOPLE = words_of("compete fight invest meet perform play tour train win work")  # organisations do these too


def verbal(words: Words, value_kind: str, unit: str = "") -> tuple[str, ...]:
    """Wordings, or none if the words are better read as a noun phrase."""
    first, last = words[0], words[-1]
    lone = not words[1:] and is_past(first) and is_participle(first)
    if say := lone_participle(first, value_kind, unit) if lone else _idiom(words, value_kind):
        return say
    if value_kind in ("entity", "text") and (shorter := _without_class(words)):
        return verbal(shorter, value_kind)
    if say := _by_subject(words, value_kind):
        return say
    if last in LINKS:
        return noun_and_link(words, value_kind)
    if len(words) == 2 and first in PREPOSITIONS - {"to", "of"}:  # "in stock", "in language"
        if value_kind == "number":
            return (f"{{s}} has {{o}} {first} {last}",)
        return (f"{{s}} is {first} {{o}}",)
    if len(words) == 2 and value_kind == "entity" and is_verb(last) and "noun" not in pos(last) and sense(first):
        return verbal(words[1:], value_kind)  # "bridge carries"
    return ()


def _by_subject(words: Words, value_kind: str) -> tuple[str, ...]:
    """The verb's wordings, for people and for things where their voices differ."""
    people, things = (_verb_phrase(words, value_kind, subject) for subject in ("person", "thing"))
    if people == things:
        return with_object("{s}", people, value_kind) if people else ()
    active = ("person", "organisation") if _LIKE_PEOPLE.intersection(map(lemma, words)) else ("person",)
    verbs = [*((f"{{s:{kind}}}", people) for kind in active), ("{s:thing}", things)]
    verbs.append(("{s}", people if value_kind == "entity" else things))
    return tuple(wording for subject, verb in verbs for wording in with_object(subject, verb, value_kind))


def _idiom(words: Words, value_kind: str) -> tuple[str, ...]:
    """Two words whose parts of speech mislead: "goals against", "stake in", "held every", "sell by"."""
    first, rest = words[0], " ".join(words[1:])
    if value_kind == "number" and first in _SCORES and rest in ("for", "against"):
        return (f"{{s}} has {{o}} {first} {rest}",)
    if first in _HAD and rest in LINKS - {"of"} and value_kind in ("entity", "text"):
        return (f"{{s}} has {with_article(words)} {{o}}",)
    if rest == "by" and value_kind in ("date", "number") and form(first) == "base":
        if first in _INSTRUCTIONS:
            return (f"{{s}} should be {inflect(first, 'participle')} by {{o:date}}",)
        return (f"{{s}}'s {first}-by date is {{o:date}}",)
    if rest == "every" and is_participle(first):
        return (f"{{s}} is {first} every {{o:common}}",)
    return ()


def _without_class(words: Words) -> Words:
    """The words up to their preposition, where the rest only says what the object is: "set in (period)"."""
    start = int(words[0] in ("is", "was") and len(words) > 1)
    first, rest = words[start], words[start + 1 :]
    if not rest or rest[0] not in LINKS or rest[-1] in LINKS:
        return ()
    if first in LINKS or first == "included":  # the object is what is "included in price"
        return ()
    links = tuple(takewhile(lambda word: word in LINKS or word in ("or", "next"), rest))
    relation = first in _BEFORE_A_CLASS or first == "member" or not is_noun(first)
    if is_verb(first):
        relation = "noun" not in pos(first) and sense(rest[-1]) not in ("", "abstract")  # "belongs to category"
    return (*words[: start + 1], *links) if relation and links[-1] in LINKS - {"per"} else ()


def _verb_phrase(words: Words, value_kind: str, subject: str) -> str:
    """The words as a finite verb and all that follows it, if they start with a verb."""
    first, rest = words[0], words[1:]
    if first in MODALS or first in AUXILIARIES:
        return _after_auxiliary(AUXILIARIES.get(first, first), rest) if rest else ""
    if rest and is_adverb(first):
        return _after_adverb(first, rest, value_kind, subject)
    linked = bool(rest) and rest[0] in LINKS
    phrasal = bool(rest) and all(word in LINKS | PARTICLES or is_adverb(word) for word in rest)
    light = lemma(first) in _LIGHT_VERBS and (form(first) in ("present", "past") or first in _UNCHANGING)
    if light and len(rest) == 2 and rest[1] in LINKS and not phrasal:
        return f"{first} {rest[0] if rest[0] in _BARE_OBJECTS else with_article(rest[:1])} {rest[1]}"
    if first in _UNCHANGING and phrasal and rest[0] != "of":
        return f"{'is' if is_state(first) and value_kind == 'entity' else 'was'} {' '.join(words)}"
    if is_past(first) or (form(first) == "past" and linked and rest[0] != "of" and rest[-1] in LINKS):
        return past_phrase(words, value_kind, subject) if linked or phrasal or not rest else ""
    if phrasal and (rest[0] != "of" or "noun" not in pos(first) or (is_verb(first) and first.endswith(("tes", "lls")))):
        return _before_preposition(first, rest)
    if is_verb(first) and not linked and not is_past(words[-1]):
        counts = value_kind == "number" and (not rest or "noun" in pos(first)) and first not in _CAPACITIES
        lists = not rest and is_intransitive(lemma(first)) and "noun" in pos(first) and value_kind == "entity"
        return "" if counts or lists else " ".join(words)
    if not rest and pos(first) == {"verb"} and dictionary.verb(lemma(first)):
        return inflect(lemma(first), "present")  # "install", "starring"
    return ""


def _after_adverb(adverb: str, rest: Words, value_kind: str, subject: str) -> str:
    if not is_past(rest[0]):  # "partly overlaps", but "best sellers"
        is_clause = is_verb(rest[0]) or (form(rest[0]) == "present" and (adverb not in ADVERBS or rest[1:]))
        return " ".join((adverb, *rest)) if is_clause and LINKS.issuperset(rest[1:]) else ""
    verb = _verb_phrase(rest, value_kind, subject)
    auxiliary, _, main = verb.partition(" ")
    if auxiliary == "is" and adverb in ("first", "formerly", "last", "once", "originally", "previously"):
        auxiliary = "was"
    return verb and (f"{auxiliary} {adverb} {main}" if auxiliary in ("is", "was") else f"{adverb} {verb}")


def _before_preposition(word: str, rest: Words) -> str:
    """The finite form of "reports to", "compete in" or "competing in"; nothing for "distance to"."""
    tail = " ".join(rest)
    if form(word) == "present":
        return f"{word} {tail}" if relates(lemma(word)) or rest[0] not in ("by", "from") or not is_plural(word) else ""
    if form(word) == "ing":
        return f"{'has been' if tail == 'since' else 'is'} {word} {tail}"
    if (word in _SENT and tail in ("to", "from")) or word in _INSTRUCTIONS:
        return f"is {inflect(word, 'participle')} {tail}"
    acts = pos(word) == {"verb"} or (relates(word) and sense(word) in ("", "abstract", "activity"))
    return f"{inflect(word, 'present')} {tail}" if acts and rest[-1] in LINKS else ""


def _after_auxiliary(auxiliary: str, rest: Words) -> str:
    if auxiliary in ("is", "was"):
        if rest[-1] in LINKS:
            return f"{auxiliary} {complement(rest)}"
        if not is_past(rest[0]) and is_noun(head(rest)):
            return f"{auxiliary} {complement((*rest, 'of'))}"
    elif auxiliary in ("has", "had"):
        perfect = rest[0] == "been" or (is_past(rest[0]) and (not rest[1:] or rest[1] in LINKS))
        if not perfect and rest[0] not in LINKS:
            return f"{auxiliary} {with_article(rest)}" if rest[-1] in LINKS else ""
    return " ".join((auxiliary, *rest))
