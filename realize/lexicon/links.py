"""Guessed wording for a noun or an adjective that ends in a preposition.

>>> [noun_and_link(tuple(name.split()), "entity")[0] for name in ("member of", "ceremony at", "afraid of")]
['{s} is a member of {o}', "{s}'s ceremony is at {o}", '{s} is afraid of {o}']
"""

from realize.english.kinds import kind_of_noun, sense
from realize.english.morphology import is_plural
from realize.lexicon.objects import with_object
from realize.lexicon.participles import past_phrase
from realize.lexicon.phrases import LINKS, Words, be, form, head, is_adjective, is_noun, is_past, with_article
from realize.lexicon.words import SOLE_ROLES, words_of

_BARE_NOUNS = words_of("part home north south east west next subject")  # "is part of", with no article
_WHERE = words_of("at from in near on via")


def noun_and_link(words: Words, value_kind: str) -> tuple[str, ...]:
    """Wordings for words that end in a preposition and start with no verb."""
    last, noun, owned = words[-1], head(words), " ".join(words[:-1])
    is_thing = value_kind in ("entity", "text")
    if words[1:] and last == "by" and all(map(is_noun, words[:-1])):  # "music by", "use by"
        if is_thing:
            return (f"{{s}}'s {owned} {be(words[-2])} by {{o}}",)
        return (f"{{s}}'s {'-'.join(words)} date is {{o:date}}",)
    if words[2:] and is_past(words[-2]) and is_noun(words[-3]):  # "sample taken from"
        verb = past_phrase(words[-2:], value_kind)
        if is_plural(words[-3]):
            verb = verb.replace("is ", "are ").replace("was ", "were ")
        return with_object(f"{{s}}'s {' '.join(words[:-2])}", verb, value_kind)
    if not is_thing and last == "of":
        return ()
    if _is_had(words):
        if is_thing or last not in ("until", "from"):  # "ferry from", "reception at"
            return with_object(f"{{s}}'s {owned}", f"{be(noun)} {last}", value_kind) if last in _WHERE else ()
        return with_object("{s}", f"has {with_article(words)}", value_kind)  # "contract until"
    copula = "has been" if last == "since" else "is"
    return with_object("{s}", f"{copula} {complement(words)}", value_kind)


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
    sole = noun in SOLE_ROLES or noun == "contact" or first in ("first", "last", "only", "main")
    if phrase in ("same as", "home of", "opposite of") or (
        sole and is_noun(noun) and first not in {"a", "an", "the", *LINKS}
    ):
        return f"the {phrase}"
    describes = not is_noun(noun) or (is_adjective(noun) and words[-1] != "of" and noun == first)
    bare = first in LINKS or first in _BARE_NOUNS or is_past(first) or form(first) == "ing"
    return phrase if describes or bare else with_article(words)
