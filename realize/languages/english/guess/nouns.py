"""Guessed wording for a predicate that is a noun phrase.

>>> nominal(("meeting", "place"), "entity", "")[-1], nominal(("city", "served"), "entity", "")[-1]
("{s}'s meeting place is {o}", '{s} serves {o}')
"""

import re

from realize.languages.english.guess.attributes import attributed
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    head,
    is_adjective,
    is_measure,
    is_noun,
    is_past,
    is_state,
    is_uncounted,
)
from realize.languages.english.guess.quantities import counted, quantity
from realize.languages.english.guess.treatments import done_to
from realize.languages.english.guess.words import AREAS, DEEDS, ORDINALS, words_of
from realize.languages.english.words.morphology import inflect, is_plural, pos
from realize.languages.english.words.senses import kind_of_noun, sense

# Besides those of DEEDS, the verbs whose agent noun is better said as a passive: "is supplied by".
_SERVICES = words_of("""
    administer advise audit coach curate distribute fund insure keep maintain manage moderate monitor operate organise
    organize own provide regulate supervise supply teach train
""")
# Their -er noun is as often a machine or a part as someone who does it.
_NO_AGENT = words_of("close form open order plant print record ship")
_ORIGINS = words_of("continent country region state territory")  # a thing may be in one or come from it
_AGE_BAND = re.compile(r"(age[sd]? )?(\d+-\d+|\d+\+)")
_STAGES = words_of("level number phase round stage")


def nominal(words: Words, value_kind: str, unit: str) -> tuple[str, ...]:
    """Wordings, or none if the words are no noun phrase."""
    words = _tidied(words, value_kind)
    if words[0] in LINKS or words[-1] in LINKS:
        return ()
    if value_kind == "number" and (ages := _AGE_BAND.fullmatch(" ".join(words))):
        return (f"{{s}}'s figure for {'ages ' * bool(ages[1])}{ages[2]} is {{o}}",)
    if value_kind == "number" and unit == "%" and words[1:] and is_past(words[-1]) and counted(words):
        return (f"{{s}} has had {{o}} of the {' '.join(words)}",)
    if value_kind == "number" and (say := quantity(words, unit)):
        return say
    if value_kind == "number" and words[1:] and words[-1] in ("left", "remaining") and sense(words[-2]) != "part":
        rest = f"{{s}}'s remaining {' '.join(words[:-1])} is {{o}}"
        return (f"{{s}} has {{o:measure}} of {' '.join(words)}", rest)[is_measure(words[-2]) :]
    if words[1:] and _is_done(*words[-2:]) and is_noun(words[-2]):
        return done_to(words[:-1], words[-1], value_kind)
    if not is_noun(head(words)) and "of" not in words[1:-1] and words[0] not in ("major", "minor"):
        *before, last = words  # "colours available"
        is_turned = before and is_adjective(last) and all(map(is_noun, before))
        return nominal((last, *before), value_kind, unit) if is_turned else ()
    if value_kind == "entity" and not words[1:] and (verb := _agent_verb(words[0])):
        return (f"{{s}} {verb} by {{o}}",)
    if value_kind in ("entity", "text") and AREAS.issuperset(words):
        if words[0] not in _ORIGINS:
            return ("{s} is located in {o}",)
        located = (f"{{s:{kind}}} is located in {{o}}" for kind in ("place", "organisation"))
        return (*located, *attributed(words, value_kind))
    return attributed(words, value_kind, unit)


def _is_done(noun: str, word: str) -> bool:
    if word == "left":
        return sense(noun) not in ("part", "measure")  # "eye left"
    return is_past(word) or word in ("due", "missing") or (noun, word) in (("distance", "run"), ("meter", "read"))


def _tidied(words: Words, value_kind: str) -> Words:
    """A heading's words as running text has them: "guide 2" is "second guide"."""
    while words[1:] and words[0] in ("a", "an", "had", "has", "have", "the"):
        words = words[1:]
    if words[1:] and words[-1] == "name" and kind_of_noun(words[-2]) == "person" and words[-2] != "user":
        words = words[:-1]
    if words == ("number", "of", "overall"):  # "No. overall"
        words = ("overall", "number")
    if words[1:] == ("in", "law"):
        words = ("-".join(words),)
    if words[1:] and words[-1] in ("min", "max"):
        words = (f"{words[-1]}imum", *words[:-1])
    elif words[1:] and words[-1] in ("total", "average", "mean", "median") and is_measure(words[-2]):
        words = (words[-1], *words[:-1])
    elif words[1:] and words[-1] == "total" and is_plural(words[-2]) and value_kind == "number":
        words = ("total", *words[:-1])
    ordinals = {figure[:-2]: ordinal for figure, ordinal in ORDINALS.items()}
    if words[1:] and words[-1] in ordinals and "noun" in pos(words[-2]) and not _is_stage(words[-2], value_kind):
        words = (ordinals[words[-1]], *words[:-1])
    if words[2:] and words[-2] in ("to", "from") and _is_landmark(words[-1]):
        words = (*words[:-1], "the", words[-1])
    return words


def _is_stage(noun: str, value_kind: str) -> bool:
    """Whether a figure after the noun names it, as in "week 2", and does not number the columns of a list."""
    return value_kind == "number" and (sense(noun) in ("time", "event") or noun in _STAGES)


def _is_landmark(noun: str) -> bool:
    """Whether it takes "the" after "to" or "from", as the beach does and "days to harvest" does not."""
    concrete = sense(noun) in ("place", "structure", "body", "part", "product") and noun not in ("home", "market")
    return concrete and (not is_uncounted(noun) or noun in ("ground", "sun"))


def _agent_verb(noun: str) -> str:
    """The passive that says what an agent noun does: "was designed", "is operated"."""
    if not noun.endswith(("er", "or")):
        return ""
    stem = noun[:-2]
    for verb in (stem, stem + "e", stem[:-1] + "y" if stem.endswith("i") else stem[:-1]):
        if verb not in _NO_AGENT and (verb in DEEDS or verb in _SERVICES):
            return f"{'is' if is_state(verb) else 'was'} {inflect(verb, 'participle')}"
    return ""
