"""What follows the verb in the wording of a yes/no heading.

>>> as_quality(("left", "handed")), as_had(("step", "free", "access")), complemented("has", ("garden",))
('left-handed', 'step-free access', 'has a garden')
"""

from realize.languages.english.guess.deeds import definite
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    head,
    head_index,
    is_adjective,
    is_adverb,
    is_noun,
    is_one_verb,
    is_past,
    with_article,
)
from realize.languages.english.guess.words import COMPOUND_ENDS, COMPOUND_STARTS, words_of
from realize.languages.english.words.morphology import PREPOSITIONS, is_plural, look_up, pos

_COMPOUND_NOUNS = frozenset({"maintenance", "priority", "profit", "risk", "source", "term", "time"})
LONE_PARTICLES = {("up",), ("down",), ("out",), ("back",), ("off",), ("over",), ("in",)}
_SERVICES = words_of("admission breakfast cancellation delivery entry")
_SET_PHRASES = frozenset(
    {"brand new", "factory fitted", "free range", "heavy duty", "second hand", "top loading", "front loading"}
)
_JOINED = words_of("blind exempt footed handed mounted operated sided wrapped")


def as_quality(words: Words) -> str:
    """The words as what follows "is" with no article, if they can be that."""
    at = head_index(words)
    word, before = words[at], words[:at]
    if " ".join(words) in _SET_PHRASES or (words[0].isupper() and words[1:] == ("marked",)):
        return "-".join(words)
    if words[0] == "in" and words[-1] in ("condition", "health", "order", "repair", "standing"):
        return " ".join(words)
    if words[0] in PREPOSITIONS or words[0] == "out":
        # "in stock" and "on display", but "in a conservation area"
        counted = (words[2:] and words[1] not in LINKS) or (words[1:] and words[0] == "near")
        return f"{words[0]} {with_article(words[1:])}" if counted else " ".join(words)
    if words[:2] in (("close", "to"), ("next", "to")) and words[2:]:
        return f"{words[0]} to {with_article(words[2:])}"
    if words[1:] == ("to", "public"):
        return f"{words[0]} to the public"
    if len(words) == 2 and not is_adverb(words[0]):
        compound = words[0] in COMPOUND_STARTS and (is_past(word) or word in _COMPOUND_NOUNS)
        if compound or words[1] in COMPOUND_ENDS or words[1] in _JOINED or _by_means(words) or is_one_verb(words):
            return "-".join(words)
    if words[0] == "worth" or (words[:2] == ("made", "in") and words[2:]):
        return f"{words[0]} {definite(words[1:])}"
    if words[:2] == ("based", "on") and words[2:]:
        return f"based on {with_article(words[2:])}"
    if is_past(words[0]) and (
        not is_noun(word) or words[1:] in LONE_PARTICLES or (words[1:] and "adv" in pos(words[1]) and not words[2:])
    ):  # "sold out", "backed up"
        return " ".join(words)
    if is_plural(word):
        return ""
    modified = word in COMPOUND_ENDS or all(is_adverb(each) or each == "not" for each in before)
    return " ".join(words) if modified and (is_adjective(word) or is_past(word)) else ""


def _by_means(words: Words) -> bool:
    """ "Machine washable", but not "deposit refundable"."""
    return words[0] in ("hand", "machine", "tax", "user", "wall") and words[1].endswith(("able", "ible"))


def as_had(words: Words) -> str:
    """The words as what follows "has"."""
    if words[2:] and words[1] in COMPOUND_ENDS:  # "step free access"
        words = (f"{words[0]}-{words[1]}", *words[2:])
    return " ".join(words) if words[0] == "free" and words[-1] in _SERVICES else with_article(words)


def active(verb: str, rest: Words) -> str:
    return f"{{s}} {complemented(verb, rest)}"


def complemented(verb: str, rest: Words) -> str:
    if not rest:
        return verb
    if rest[0] == "with" and rest[1:]:
        return f"{verb} with {with_article(rest[1:])}"
    plain = rest[0] in LINKS | {"us", "it"} or (verb in ("be", "been") and not look_up(head(rest)))
    noun = head(rest)
    describes = is_adverb(noun) or (is_adjective(noun) and noun not in ("record", "standard"))
    is_object = not plain and is_noun(noun) and not describes
    return f"{verb} {with_article(rest) if is_object else ' '.join(rest)}"


def marked(words: Words) -> str:
    return f'{{s}} is marked as "{" ".join(words)}"'
