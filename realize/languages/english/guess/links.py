"""Guessed wording for a noun or an adjective that ends in a preposition.

>>> [noun_and_link(tuple(name.split()), "entity")[0] for name in ("member of", "ceremony at", "afraid of")]
['{s} is a member of {o}', "{s}'s ceremony is at {o}", '{s} is afraid of {o}']
"""

from realize.languages.english.guess.deeds import OFTEN_AHEAD
from realize.languages.english.guess.objects import with_object
from realize.languages.english.guess.participles import past_phrase
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    a_or_an,
    be,
    form,
    head,
    is_adjective,
    is_adverb,
    is_intransitive,
    is_noun,
    is_past,
    is_state,
    is_verb,
    lemma,
    with_article,
)
from realize.languages.english.guess.words import SOLE_ROLES, words_of
from realize.languages.english.words.morphology import is_plural
from realize.languages.english.words.senses import kind_of_noun, sense

_BARE_NOUNS = words_of("part home north south east west next subject")  # "is part of", with no article
_COUNTED = words_of("alternative expert prerequisite treatment")  # elsewhere adjectives, or uncounted
_STANDINGS = words_of("active available due effective good open payable valid")
_WHERE = words_of("at from in near on via")


def noun_and_link(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for words that end in a preposition and start with no verb."""
    last, noun, owned = words[-1], head(words), " ".join(words[:-1])
    is_thing = value_kind in ("entity", "text")
    if words[0] in ("awaiting", "pending") and words[2:]:
        return with_object("{s}", f"is {' '.join(words)}", value_kind)
    if words[0] == "same" and last == "as" and words[2:]:
        return (f"{{s}} has the {' '.join(words)} {{o}}",)
    if len(words) == 4 and words[1] in ("and", "or") and is_past(words[0]):
        lasts = is_state(lemma(words[0])) and words[0] != "born"
        return with_object("{s}", f"{'is' if lasts else 'was'} {' '.join(words)}", value_kind)
    if words[1:] and last == "by" and all(is_noun(word) or word == "preferred" for word in words[:-1]):
        if is_thing:  # "music by", and otherwise "use by"
            return (f"{{s}}'s {owned} {be(words[-2])} by {{o}}",)
        return (f"{{s}}'s {'-'.join(words)} date is {{o:date}}",)
    if words[2:] and is_past(words[-2]) and is_noun(words[-3]):  # "sample taken from"
        verb = past_phrase(words[-2:], value_kind)
        verb = f"was {verb}" if verb.startswith(("applied", "changed", "returned")) else verb
        if is_plural(words[-3]):
            verb = verb.replace("is ", "are ").replace("was ", "were ")
        return with_object(f"{{s}}'s {' '.join(words[:-2])}", verb, value_kind)
    if words[3:] and words[-3] in ("first", "last") and is_past(words[-2]) and is_noun(words[-4]):
        verb = f"{'were' if is_plural(words[-4]) else 'was'} {' '.join(words[-3:])}"  # "alarm last tested by"
        return with_object(f"{{s}}'s {' '.join(words[:-3])}", verb, value_kind)
    if verb := _of_its_own(words):
        return with_object(f"{{s}}'s {' '.join(words[:-2])}", verb, value_kind)
    if (not is_thing and last == "of") or any(is_verb(word) and not is_noun(word) for word in words):
        return ()
    if _is_had(words):
        if not is_past(words[0]) and (is_thing or last not in ("until", "from")):  # "ferry from", "reception at"
            past = value_kind == "date" and words[0] in ("first", "last") and be(noun) == "is"
            verb = f"{'was' if past else be(noun)} {last}"
            return with_object(f"{{s}}'s {owned}", verb, value_kind) if last in _WHERE else ()
        return with_object("{s}", f"has {with_article(words)}", value_kind)  # "contract until"
    if is_past(words[0]) and is_plural(noun) and last != "by":
        return with_object("{s}", f"has {' '.join(words)}", value_kind)  # "reserved seats for"
    acts = form(words[0]) == "past" and past_phrase((words[0], last), "entity", "person").startswith(words[0])
    if acts and (not is_noun(words[1]) or is_intransitive(lemma(words[0]))):  # "died young in"
        return with_object("{s}", " ".join(words), value_kind)
    copula = "has been" if last == "since" else "is"
    return with_object("{s}", f"{copula} {complement(words)}", value_kind)


def _of_its_own(words: Words) -> str:
    """The verb for a thing of the subject's, in "visa valid until" or "lease ends on"."""
    if not words[2:] or not all(is_noun(word) and not is_adverb(word) for word in words[:-2]):
        return ""
    noun, word, link = words[-3:]
    if (word, link) == ("ending", "in"):
        return "ends in"
    if word in _STANDINGS or (is_adjective(word) and not is_noun(word)):
        since = "have been" if is_plural(noun) else "has been"
        return f"{since if link == 'since' else be(noun)} {word} {link}"
    is_finite = form(word) == "present" and (not is_noun(word) or lemma(word) in OFTEN_AHEAD | {"open", "run"})
    return f"{word} {link}" if is_finite and not is_plural(noun) and link != "of" else ""


def _is_had(words: Words) -> bool:
    """Whether the noun is something of the subject's, and not what the subject is: a ceremony, but not a lecturer."""
    noun = head(words)
    if words[0] in LINKS or words[-1] not in _WHERE | {"until"} or words[-2:-1] != (noun,):
        return False
    return is_noun(noun) and not is_adjective(noun) and noun not in _BARE_NOUNS and _is_no_agent(noun)


def _is_no_agent(noun: str) -> bool:
    return bool(kind_of_noun(noun)) and sense(noun) not in ("person", "organisation", "company", "team", "settlement")


def complement(words: Words) -> str:
    """What follows "is", given words that end in a preposition: "similar to", "a member of"."""
    first, noun, phrase = words[0], head(words), " ".join(words)
    sole = noun in SOLE_ROLES or noun == "contact" or first in ("first", "head", "last", "only", "main")
    if phrase in ("same as", "home of", "opposite of") or (
        sole and is_noun(noun) and first not in {"a", "an", "the", *LINKS}
    ):
        return f"the {phrase}"
    if phrase == "in relationship with":
        return "in a relationship with"
    if first in _COUNTED and not words[2:]:
        return a_or_an(phrase)
    describes = not is_noun(noun) or (is_adjective(noun) and words[-1] != "of" and noun == first)
    bare = first in LINKS or first in _BARE_NOUNS or form(first) == "ing"
    is_phrase = words[-2:-1] == (noun,) and is_noun(noun) and words[-1] != "by"  # "a listed building since"
    bare = bare or (is_past(first) and not is_phrase)
    return phrase if describes or bare else with_article(words)
