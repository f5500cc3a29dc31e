"""Guessed wording for a predicate that is true or false.

>>> [boolean_wording(tuple(name.split())) for name in ("has garden", "gluten free", "pets allowed")]
['{s} has a garden', '{s} is gluten-free', '{s} allows pets']
"""

from realize.english import dictionary
from realize.english.kinds import kind_of_noun
from realize.english.morphology import PREPOSITIONS, inflect, is_plural, look_up, pos
from realize.lexicon.phrases import (
    LINKS,
    Words,
    be,
    form,
    head,
    head_index,
    is_adjective,
    is_adverb,
    is_noun,
    is_past,
    is_verb,
    lemma,
    with_article,
)
from realize.lexicon.words import (
    ACRONYMS,
    AUXILIARIES,
    COMPOUND_ENDS,
    COMPOUND_STARTS,
    HABITS,
    INTRANSITIVES,
    MODALS,
    SOLE_ROLES,
    words_of,
)

# What a subject does to the noun before or after them: "pets allowed", "accept cards".
_PROVISIONS = frozenset({"accept", "allow", "include", "need", "offer", "permit", "provide", "require"})
_COMPOUND_NOUNS = frozenset({"maintenance", "priority", "profit", "risk", "source", "term", "time"})
_DANGLING = LINKS - {"in", "off"}  # "checked in" is whole, "paid by" is not
_PARTICLES = {("up",), ("down",), ("out",), ("back",), ("off",), ("over",), ("in",)}
_FLAG_COLOURS = frozenset({"blue", "green", "red"})
# One is doing these, where one has parking or heating.
_UNDER_WAY = words_of("""
    attending breeding flowering growing hiring nesting operating playing recruiting running serving touring
    trading training working
""")
_HABITUAL = words_of("barks bites floats folds freezes sheds smokes")
# Deeds that leave a state: "is signed", but "has been sold".
_LASTING = words_of("close furnish frame illuminate illustrate marry open pay pasteurise pasteurize sign vaccinate")
_CLASSES = ("vehicle", "organisation", "company", "school", "animal", "plant")
_SEEKING = words_of("accepting awaiting seeking taking")
_PLACEHOLDERS = frozenset({"it", "this", "they", "you", "there"})


def boolean_wording(words: Words) -> str:
    if len(words) > 1 and words[-1] in ("flag", "indicator", "yn") and words[-2] not in _FLAG_COLOURS:
        words = words[:-1]
    first, rest = words[0], words[1:]
    if first in MODALS and rest[1:] and rest[0] == "you":  # "Can you swim?" is about visitors
        return f"{{s}} allows {' '.join((inflect(rest[1], 'ing'), *rest[2:]))}"
    if rest[1:] and rest[0] in _PLACEHOLDERS:  # a question: "Is it vegan?"
        first, rest = "has" if rest[0] == "there" else first, rest[1:]
    if not rest or words[-1] in _DANGLING:
        return _bare(words)
    if first in MODALS:
        return f"{{s}} {first} {' '.join(rest)}"
    if first in ("do", "does", "did"):
        verb = lemma(rest[0]) and inflect(lemma(rest[0]), "past" if first == "did" else "present")
        return _active(verb, rest[1:]) if verb else _marked(words)
    if (auxiliary := AUXILIARIES.get(first)) in ("is", "was"):
        quality = "" if rest[-1] in SOLE_ROLES else _quality(rest)
        return f"{{s}} {auxiliary} {quality or with_article(rest)}"
    if auxiliary:
        perfect = rest[0] == "been" or (is_past(rest[0]) and (not rest[1:] or rest[1] in PREPOSITIONS))
        return f"{{s}} {auxiliary} {' '.join(rest) if perfect else with_article(rest)}"
    if first in _PROVISIONS and not is_past(rest[-1]):
        return _active(inflect(first, "present"), rest)
    return _bare(words)


def _bare(words: Words) -> str:
    """With no auxiliary to say how the words relate to the subject."""
    first, last, before = words[0], words[-1], words[:-1]
    if before and is_past(last) and lemma(last) in _PROVISIONS:
        return _active(inflect(lemma(last), "present"), before)
    if before and last == "welcome":
        return f"{{s}} welcomes {' '.join(before)}"
    if (
        before
        and (is_adverb(first) or first == "now")
        and (words[1] in PREPOSITIONS or form(words[1]) in ("ing", "present"))
    ):
        inner = _bare(words[1:])  # "currently touring", "still trades"
        return (
            inner.replace(" is ", f" is {first} ", 1)
            if inner.startswith("{s} is ")
            else inner.replace("}", f"}} {first}", 1)
        )
    if before and last == "available" and is_noun(before[-1]):
        return f"{{s}} has {with_article(before)} available"
    modified = bool(words[1:]) and (words[1] in PREPOSITIONS - {"of"} or is_adverb(words[1]))
    if is_verb(first) or first in _HABITUAL or (form(first) == "present" and modified):
        return _active(first, words[1:])
    if is_past(first) and lemma(first) in INTRANSITIVES | {"win"} and "adj" not in pos(first):
        return _active(first, words[1:])
    if last in _DANGLING:
        return _marked(words)
    if not before and _is_done(first):
        return f"{{s}} has been {first}"
    opens = first == "open" and last in ("early", "late", "hours")
    going_on = form(first) == "ing" and ((not before and not look_up(first)) or (before and not is_noun(words[1])))
    if opens or going_on or first in (_SEEKING if before else _UNDER_WAY):
        return f"{{s}} is {' '.join(words)}"
    if quality := _quality(words):
        return f"{{s}} is {quality}"
    if before and (is_past(last) or not is_noun(last)) and form(last) != "ing" and is_noun(before[-1]):  # "fees paid"
        if lemma(last) in ("fit", "install"):
            return f"{{s}} has {with_article(before)} {last}"
        has = "have been" if is_plural(before[-1]) else "has been"
        return f"{{s}}'s {' '.join(before)} {has if _is_done(last) else be(before[-1])} {last}"
    if (not is_noun(head(words)) and form(last) != "ing") or (not before and _is_opaque(last)):
        return _marked(words)
    # A "protected wreck" is what the subject is, and a "heated pool" what it has.
    classed = bool(before) and kind_of_noun(last) in _CLASSES and (is_past(first) or is_adjective(first))
    role = last in HABITS or kind_of_noun(" ".join(words)) == "person" or classed
    verb = "is" if role and not is_plural(head(words)) else "has"
    return f"{{s}} {verb} {with_article(words)}"


def _is_done(word: str) -> bool:
    """Whether a participle tells of an event and not of a state: "has been sold", but "is protected"."""
    verb = lemma(word)
    return (is_past(word) or word == "recast") and "deed" in dictionary.verb(verb) and verb not in _LASTING


def _is_opaque(word: str) -> bool:
    """Whether a lone word is a bare verb or an unknown acronym, which one can neither be nor have."""
    if word.isupper():
        return word.isalpha() and word.lower() not in ACRONYMS
    return pos(word.rpartition("-")[2]) == {"verb"} and form(word) == "base"


def _quality(words: Words) -> str:
    """The words as what follows "is" with no article, if they can be that."""
    at = head_index(words)
    word, before = words[at], words[:at]
    if words[0] in PREPOSITIONS or words[0] == "out":
        # "in stock" and "on display", but "in a conservation area"
        return f"{words[0]} {with_article(words[1:])}" if words[2:] and words[1] not in LINKS else " ".join(words)
    if words[1:] == ("to", "public"):
        return f"{words[0]} to the public"
    if len(words) == 2 and not is_adverb(words[0]):
        compound = words[0] in COMPOUND_STARTS and (is_past(word) or word in _COMPOUND_NOUNS)
        if compound or words[1] in COMPOUND_ENDS or (words[0].isupper() and is_past(word)):
            return "-".join(words)
    if is_past(words[0]) and (
        not is_noun(word) or words[1:] in _PARTICLES or (words[1:] and "adv" in pos(words[1]) and not words[2:])
    ):  # "sold out", "backed up"
        return " ".join(words)
    if is_plural(word):
        return ""
    modified = word in COMPOUND_ENDS or all(is_adverb(each) or each == "not" for each in before)
    return " ".join(words) if modified and (is_adjective(word) or is_past(word)) else ""


def _active(verb: str, rest: Words) -> str:
    if not rest:
        return f"{{s}} {verb}"
    is_object = rest[0] not in LINKS and is_noun(head(rest)) and not is_adverb(head(rest))
    return f"{{s}} {verb} {with_article(rest) if is_object else ' '.join(rest)}"


def _marked(words: Words) -> str:
    return f'{{s}} is marked as "{" ".join(words)}"'
