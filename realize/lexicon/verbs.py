"""Guessed wording for a predicate that is a verb phrase, or that ends in a preposition.

>>> [verbal(tuple(name.split()), "entity")[0] for name in ("reports to", "inspected by", "parent of")]
['{s} reports to {o}', '{s} was inspected by {o}', '{s} is a parent of {o}']
"""

from realize.english.morphology import PREPOSITIONS, inflect, is_participle, is_plural, pos, singular
from realize.lexicon.events import past_verb
from realize.lexicon.phrases import (
    ADVERBS,
    LINKS,
    Words,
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
    INTRANSITIVES,
    MODALS,
    RELATING,
    SOLE_ROLES,
    STATES,
    TALLIES,
)

_BOUNDS = frozenset({"since", "until", "from", "to", "before", "after"})
_BARE_NOUNS = frozenset({"part", "home", "north", "south", "east", "west", "next", "kin", "subject"})
_USUAL_LINKS = {
    **dict.fromkeys(("assign", "attach", "connect", "link", "marry", "relate"), "to"),
    **dict.fromkeys(("affiliate", "associate", "equip", "pair"), "with"),
    **dict.fromkeys(("base", "locate", "situate", "store"), "in"),
}
_SENT = frozenset({"bill", "deliver", "invoice", "pay", "send", "ship"})  # the heading "Ship to"
_NAMING = frozenset({"call", "name", "title", "nickname", "rank", "rate", "price", "value", "age", "award"})


def verbal(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings, or none if the words are better read as a noun phrase."""
    if len(words) == 1 and is_past(words[0]) and value_kind in ("entity", "text"):
        if link := _USUAL_LINKS.get(lemma(words[0])):
            return (f"{{s}} is {words[0]} {link} {{o}}",)
        if is_participle(words[0]) and lemma(words[0]) not in _NAMING:
            manner, time = (
                f"{{s}} is {words[0]} {{o:adjective,common}}",
                f"{{s}} {past_verb(words[0])} on {{o:date}}",
            )
            return manner, time, f"{{s}} {words[0]} {{o}}"
    if verb := _verb_phrase(words, value_kind):
        return _with_object("{s}", verb, value_kind)
    if words[1:] and words[-1] == "by" and all(map(is_noun, words[:-1])):
        if value_kind in ("date", "number"):
            return (f"{{s}}'s {'-'.join(words)} date is {{o:date}}",)
        return (f"{{s}}'s {' '.join(words[:-1])} {_be(words[-2])} by {{o}}",)
    if words[2:] and words[-1] in LINKS and is_past(words[-2]) and is_noun(words[-3]):
        verb = _participle(words[-2:], value_kind)
        verb = verb.replace("is ", "are ").replace("was ", "were ") if is_plural(words[-3]) else verb
        return _with_object(f"{{s}}'s {' '.join(words[:-2])}", verb, value_kind)
    if words[-1] in LINKS and (words[-1] != "of" or value_kind in ("entity", "text")):
        copula = "has been" if words[-1] == "since" else "is"
        return _with_object("{s}", f"{copula} {_complement(words)}", value_kind)
    if words[0] in PREPOSITIONS - {"to", "of"} and len(words) == 2 and value_kind in ("number", "entity"):
        return (
            f"{{s}} has {{o}} {' '.join(words)}" if value_kind == "number" else f"{{s}} is {words[0]} {{o}}",
        )
    return ()


def _be(noun: str) -> str:
    return "are" if is_plural(noun) else "is"


def _verb_phrase(words: Words, value_kind: str) -> str:
    """The words as a finite verb and all that follows it, if they start with a verb."""
    first, rest = words[0], words[1:]
    linked = bool(rest) and rest[0] in LINKS
    if rest and (first in MODALS or first in AUXILIARIES):
        return _after_auxiliary(AUXILIARIES.get(first, first), rest)
    if len(rest) == 1 and is_adverb(first) and first not in ADVERBS and form(rest[0]) == "present":
        return " ".join(words)
    if rest and is_adverb(first) and (is_past(rest[0]) or is_verb(rest[0])):
        verb = _verb_phrase(rest, value_kind)
        auxiliary, _, main = verb.partition(" ")
        return verb and (f"{auxiliary} {first} {main}" if auxiliary in ("is", "was") else f"{first} {verb}")
    if is_past(first):
        return _participle(words, value_kind) if linked or not rest else ""
    ends_clause = linked and words[-1] in LINKS and (rest[0] != "of" or "noun" not in pos(first))
    if form(first) == "present" and ends_clause:
        return " ".join(words)
    if is_verb(first) and not linked and not is_past(words[-1]):
        counted = value_kind == "number" and ("noun" in pos(first) or lemma(first) in RELATING)
        return "" if counted else " ".join(words)
    if first in _SENT and rest in (("to",), ("from",)):
        return f"is {inflect(first, 'participle')} {rest[0]}"
    if form(first) == "base" and (ends_clause or not rest):
        acts = pos(first) == {"verb"} or (ends_clause and (first in INTRANSITIVES or first in RELATING))
        return " ".join((inflect(first, "present"), *rest)) if acts else ""
    if form(first) == "ing" and ends_clause:
        return f"is {' '.join(words)}"
    if form(first) == "ing" and not rest and "noun" not in pos(first) and lemma(first) in RELATING:
        return inflect(lemma(first), "present")
    return ""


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
        if value_kind == "number" and verb in TALLIES:
            return ""
        return past_verb(word) if value_kind in ("date", "number") else word
    by_agent = rest[:1] == ("by",)
    if not is_participle(word) or (not by_agent and (verb in INTRANSITIVES or _is_career(verb, rest))):
        return phrase
    state = verb in STATES or (
        not by_agent and (rest[:1] in (("of",), ("with",)) or verb in ("find", "marry"))
    )
    return f"{'is' if (state and value_kind != 'date') or verb in _NAMING - {'award'} else 'was'} {phrase}"


def _is_career(verb: str, rest: Words) -> bool:
    """Whether a verb that has a passive too is used as in "played for" or "served as"."""
    return verb in ("play", "serve", "act", "perform", "race", "teach") and rest[:1] in (("for",), ("as",))


def _complement(words: Words) -> str:
    """What follows "is", given words that end in a preposition: "similar to", "a member of"."""
    noun, phrase = head(words), " ".join(words)
    describes = not is_noun(noun) or (is_adjective(noun) and words[-1] != "of")
    if (
        describes
        or words[0] in LINKS
        or is_past(words[0])
        or form(words[0]) == "ing"
        or phrase.split()[0] in _BARE_NOUNS
    ):
        return f"the {phrase}" if phrase == "same as" else phrase
    return (
        f"the {phrase}" if noun in SOLE_ROLES and words[0] not in ("a", "an", "the") else with_article(words)
    )


def _with_object(subject: str, verb: str, value_kind: str) -> tuple[str, ...]:
    """The clause with a slot for the object where its last words call for one; none if there is no such place."""
    clause, words = f"{subject} {verb}", tuple(verb.split())
    opening, last = clause.rpartition(" ")[0], words[-1]
    may_be_time = value_kind in ("date", "number")
    if last in LINKS:
        if may_be_time and (last in ("in", "on") or (last == "at" and value_kind == "date")):
            return f"{opening} on {{o:date}}", f"{clause} {{o}}"
        return (f"{clause} {{o:date}}",) * (may_be_time and last in _BOUNDS) + (f"{clause} {{o}}",)
    if words[:3] == ("has", "to", "its"):
        return (f"{subject} has {{o}} {' '.join(words[1:])}",)
    past = words[0] == "was" or is_past(words[0]) or is_past(last)
    if value_kind == "date" or (may_be_time and past and lemma(last) not in _NAMING):
        return f"{clause} on {{o:date}}", f"{clause} in {{o}}"
    if all(word in MODALS or is_adverb(word) for word in words[:-1]) or is_past(last):
        return (f"{clause} {{o}}",)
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
