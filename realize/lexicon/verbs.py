"""Guessed wording for a predicate that is a verb phrase, or that ends in a preposition.

>>> [verbal(tuple(name.split()), "entity")[0] for name in ("reports to", "inspected by", "parent of")]
['{s} reports to {o}', '{s} was inspected by {o}', '{s} is a parent of {o}']
"""

from itertools import takewhile

from realize.english.kinds import kind_of_noun
from realize.english.morphology import PREPOSITIONS, inflect, is_participle, is_plural, pos, singular
from realize.lexicon.events import past_verb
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
    RELATING,
    SOLE_ROLES,
    STATES,
    TALLIES,
    words_of,
)

_BOUNDS = words_of("since until from to before after")
_BARE_NOUNS = words_of("part home north south east west next subject")  # "is part of", with no article
_BEFORE_A_CLASS = words_of("part present set")  # nouns too, but not in "part of series"
_PARTICLES = words_of("down off out up")
_USUAL_LINKS = {
    **dict.fromkeys(("assign", "attach", "connect", "link", "marry", "relate"), "to"),
    **dict.fromkeys(("affiliate", "associate", "equip", "pair"), "with"),
    **dict.fromkeys(("base", "locate", "situate", "store"), "in"),
}
_SELF_MOVERS = words_of("break check clock drop go log move opt sell sign step")  # "signed up", "was set up"
# The object of these is a kind of thing, not a name.
_FOR_A_KIND = frozenset(
    (word, link)
    for link, words in {
        "for": "best good grown ideal recommended suitable used",
        "in": "available cooked rich soluble",
        "of": "composed made",
        "to": "prone resistant sensitive",
        "with": "comes covered filled flavoured goes good made topped",
    }.items()
    for word in words.split()
)
_TAKE_A_KIND = words_of("attracts contains eats exports grows imports needs prevents repels sells treats")
_CLASSIFYING = words_of(
    "categorise categorize certify class classify designate grade label list register tag"
)
_ACCRUING = words_of("borrow climb cover earn invest raise save travel walk")
_SCORES = words_of("goals points sets votes")
_SCORING = words_of("concede draw lose play score win")
_NO_DOERS = ("work", "product", "structure", "concept", "body")  # these are made and found, and make nothing
_SENT = words_of("bill deliver invoice pay send ship")  # the heading "Ship to"
_TIMETABLED = words_of("arrives begins closes departs ends finishes leaves opens starts")
_CAPACITIES = words_of("""
    accommodates carries costs covers earns feeds fits holds lasts makes measures produces serves sleeps takes
    weighs yields
""")  # "serves 4", but "has 4 likes"
_NAMING = words_of(
    "age award call name nickname price rank rate title value"
)  # their passive takes an object


def verbal(words: Words, value_kind: str, unit: str = "") -> tuple[str, ...]:
    """Wordings, or none if the words are better read as a noun phrase."""
    first, last = words[0], words[-1]
    is_thing = value_kind in ("entity", "text")
    if not words[1:] and is_past(first) and is_participle(first) and lemma(first) not in _NAMING:
        if is_thing:
            return _lone_participle(first)
        if value_kind == "number":
            return _participle_with_number(first, unit)
    if value_kind == "number" and first in _SCORES and words[1:] in (("for",), ("against",)):
        return (f"{{s}} has {{o}} {first} {last}",)
    if words[1:] == ("every",) and is_participle(first):
        return (f"{{s}} is {first} every {{o:common}}",)
    if words[1:] == ("by",) and first in ("cast", "cut", "run", "set"):  # "run by"
        return (f"{{s}} {'is' if first in STATES else 'was'} {first} by {{o}}",)
    if is_thing and (shorter := _without_class(words)):
        return verbal(shorter, value_kind)
    if verb := _verb_phrase(words, value_kind):
        return _with_object("{s}", verb, value_kind)
    if words[1:] and last == "by" and all(map(is_noun, words[:-1])):  # "music by", "use by"
        if is_thing:
            return (f"{{s}}'s {' '.join(words[:-1])} {be(words[-2])} by {{o}}",)
        return (f"{{s}}'s {'-'.join(words)} date is {{o:date}}",)
    if words[2:] and last in LINKS and is_past(words[-2]) and is_noun(words[-3]):  # "sample taken from"
        verb = _participle(words[-2:], value_kind)
        if is_plural(words[-3]):
            verb = verb.replace("is ", "are ").replace("was ", "were ")
        return _with_object(f"{{s}}'s {' '.join(words[:-2])}", verb, value_kind)
    if last in LINKS and (is_thing or last != "of"):  # "similar to", "member since"
        if not is_thing and last in ("until", "from") and kind_of_noun(head(words)) == "thing":
            return _with_object("{s}", f"has {with_article(words)}", value_kind)  # "contract until"
        copula = "has been" if last == "since" else "is"
        return _with_object("{s}", f"{copula} {_complement(words)}", value_kind)
    if len(words) == 2 and first in PREPOSITIONS - {"to", "of"}:  # "in stock", "in language"
        if value_kind == "number":
            return (f"{{s}} has {{o}} {first} {last}",)
        return (f"{{s}} is {first} {{o}}",)
    return ()


def _without_class(words: Words) -> Words:
    """The words up to their preposition, where the rest only says what the object is: "set in (period)"."""
    start = int(words[0] in ("is", "was"))
    first, rest = words[start:][:1], words[start + 1 :]
    if not rest or rest[0] not in LINKS or words[-1] in LINKS:
        return ()
    opens = is_past(first[0]) or first[0] in _BEFORE_A_CLASS or not is_noun(first[0])
    links = tuple(takewhile(lambda word: word in LINKS or word in ("or", "next"), rest))
    if not opens or is_verb(first[0]) or first[0] in LINKS or links[-1] not in LINKS - {"per"}:
        return ()
    return (*words[: start + 1], *links)


def _lone_participle(word: str) -> tuple[str, ...]:
    """Only the object tells "served warm" from "served on 4 March" and "served Leeds"."""
    if link := _USUAL_LINKS.get(lemma(word)):
        return (f"{{s}} is {word} {link} {{o}}",)
    dated = f"{{s}} {past_verb(word)} on {{o:date}}"
    if lemma(word) in _CLASSIFYING:
        return dated, f"{{s}} is {word} as {{o:common}}"
    manner = (f"{{s}} is {word} {{o:adjective}}",) if lemma(word) in STATES else ()
    undergone = (f"{{s:{kind}}} was {word} in {{o}}" for kind in _NO_DOERS if lemma(word) in DEEDS)
    return *manner, dated, *undergone, f"{{s}} {word} {{o}}"


def _participle_with_number(word: str, unit: str) -> tuple[str, ...]:
    """The number may be an amount ("raised £5"), a year ("raised in 1987") or a count ("has 12 enrolled")."""
    if lemma(word) in _ACCRUING:
        amount = f"{{s}} has {word} {{o:measure}}"
    else:
        amount = f"the amount {word} for {{s}} is {{o:measure}}"
    if lemma(word) in _SCORING:
        return (f"{{s}} has {word} {{o}}",)
    year = () if unit or lemma(word) in TALLIES else (f"{{s}} {past_verb(word)} on {{o:date}}",)
    return amount, *year, f"{{s}} has {{o}} {word}"


def _verb_phrase(words: Words, value_kind: str) -> str:
    """The words as a finite verb and all that follows it, if they start with a verb."""
    first, rest = words[0], words[1:]
    if first in MODALS or first in AUXILIARIES:
        return _after_auxiliary(AUXILIARIES.get(first, first), rest) if rest else ""
    if rest and is_adverb(first):
        return _after_adverb(first, rest, value_kind)
    linked = bool(rest) and rest[0] in LINKS
    if is_past(first) and rest[:1] == rest[-1:] and _PARTICLES.intersection(rest):  # "signed up"
        return f"{'was ' * (lemma(first) not in _SELF_MOVERS)}{' '.join(words)}"
    if is_past(first):
        return _participle(words, value_kind) if linked or not rest else ""
    if linked and words[-1] in LINKS and (rest[0] != "of" or "noun" not in pos(first)):
        return _before_preposition(first, rest)
    if is_verb(first) and not linked and not is_past(words[-1]):
        countable = (
            not rest or "noun" in pos(first) or lemma(first) in RELATING
        ) and first not in _CAPACITIES
        return "" if countable and value_kind == "number" else " ".join(words)
    if (
        not rest
        and pos(first) == {"verb"}
        and lemma(first) in RELATING | (DEEDS if form(first) == "base" else set())
    ):
        return inflect(lemma(first), "present")  # "install", "starring"
    return ""


def _after_adverb(adverb: str, rest: Words, value_kind: str) -> str:
    if not is_past(rest[0]):  # "partly overlaps", but "best sellers"
        is_clause = is_verb(rest[0]) or (adverb not in ADVERBS and form(rest[0]) == "present")
        return " ".join((adverb, *rest)) if is_clause and not rest[1:] else ""
    verb = _verb_phrase(rest, value_kind)
    auxiliary, _, main = verb.partition(" ")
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


def _participle(words: Words, value_kind: str) -> str:
    """A past form with the auxiliary that it needs: none, "was" for a deed, "is" for a state."""
    word, rest = words[0], words[1:]
    verb, phrase = lemma(word), " ".join(words)
    if not rest and verb not in _NAMING:
        return past_verb(word) if value_kind in ("date", "number") else word
    link = rest[0] if rest else ""
    career = link in ("for", "as") and verb in ("act", "perform", "play", "race", "serve", "teach")
    if not is_participle(word) or career or (link != "by" and verb in INTRANSITIVES):
        return phrase
    lasts = verb in STATES or link in ("of", "with") or (link != "by" and verb in ("find", "marry"))
    present = (lasts and value_kind != "date") or verb in _NAMING - {"award"}
    return f"{'is' if present else 'was'} {phrase}"


def _complement(words: Words) -> str:
    """What follows "is", given words that end in a preposition: "similar to", "a member of"."""
    first, noun, phrase = words[0], head(words), " ".join(words)
    if phrase == "same as" or (noun in SOLE_ROLES and first not in {"a", "an", "the", *LINKS}):
        return f"the {phrase}"
    describes = not is_noun(noun) or (is_adjective(noun) and words[-1] != "of" and noun == first)
    bare = first in LINKS or first in _BARE_NOUNS or is_past(first) or form(first) == "ing"
    return phrase if describes or bare else with_article(words)


def _with_object(subject: str, verb: str, value_kind: str) -> tuple[str, ...]:
    """The clause with a slot for the object where its last words call for one, if they do."""
    clause, words = f"{subject} {verb}", tuple(verb.split())
    opening, last = clause.rpartition(" ")[0], words[-1]
    may_be_time = value_kind in ("date", "number")
    if may_be_time and last in _PARTICLES:
        return f"{clause} on {{o:date}}", f"{clause} in {{o}}"
    if last in LINKS:
        if may_be_time and (last in ("in", "on") or (last == "at" and value_kind == "date")):
            return f"{opening} on {{o:date}}", f"{clause} {{o}}"
        if may_be_time and last in _BOUNDS:
            return f"{clause} {{o:date}}", f"{clause} {{o}}"
        return (f"{clause} {{o:common}}" if words[-2:] in _FOR_A_KIND else f"{clause} {{o}}",)
    if words[:3] == ("has", "to", "its"):
        return (f"{subject} has {{o}} {' '.join(words[1:])}",)
    past = words[0] == "was" or is_past(words[0]) or is_past(last)
    if value_kind == "date" or (may_be_time and past and lemma(last) not in _NAMING - {"award"}):
        return f"{clause} on {{o:date}}", f"{clause} in {{o}}"
    if last in _TIMETABLED:
        return f"{clause} at {{o:time}}", f"{clause} on {{o:date}}", f"{clause} {{o}}"
    if words[1:2] == ("the",) and words[0] not in AUXILIARIES:  # "contains the settlement"
        return (f"{subject} {words[0]} {{o}}",)
    if all(word in MODALS or is_adverb(word) for word in words[:-1]) or is_past(last):
        return (f"{clause} {{o:common}}" if last in _TAKE_A_KIND else f"{clause} {{o}}",)
    # What is left ends in a noun for the object: "teaches course", "described by source".
    if words[0] in AUXILIARIES or words[-2] in LINKS:
        return (f"{opening} {{o}}",) if words[-2] in LINKS and len(words) < 5 and "of" not in words else ()
    if not all(is_noun(word) or is_adjective(word) for word in words[1:]):
        return ()
    noun = " ".join(words[1:])
    if value_kind == "number":
        amount = f"{{o}} {noun}" if is_plural(noun) else f"{with_article(words[1:])} of {{o}}"
        return (f"{subject} {words[0]} {amount}",)
    return (f"{subject} {words[0]} the {singular(noun)} {{o}}" if words[2:] else f"{opening} {{o}}",)
