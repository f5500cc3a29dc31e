"""Guessed wording for a yes/no heading that starts with a past form.

>>> [accomplished(tuple(name.split())) for name in ("signed waiver", "sold", "heated pool")]
['{s} has signed a waiver', '{s} has been sold', '']
"""

from realize.languages.english.guess.complements import LONE_PARTICLES, active, complemented
from realize.languages.english.guess.deeds import definite
from realize.languages.english.guess.phrases import LINKS, Words, form, is_adverb, is_noun, is_past, lemma, with_article
from realize.languages.english.guess.words import INTRANSITIVES, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import inflect, is_participle, pos
from realize.languages.english.words.senses import kind_of_noun

# Deeds that leave a state: "is signed", but "has been sold".
_LASTING = words_of("""
    bottle box break close cook crack delay dry flag hide pin ruin star damage decease disable divorce do finish freeze
    furnish frame illuminate illustrate injure
    lock marry neuter open paint pay pasteurise pasteurize qualify retire seal sign spay suspend vaccinate
""")
# A noun after one of these is its object, as in "Paid deposit", and not what it describes, as in "Heated pool".
_TASKS = words_of("""
    accept attend book buy click complete exceed finish get give join meet miss pass pay reach read receive renew
    return send sign submit take use visit win
""")
# These tell how it turned out, where "has not graduated" leaves it open.
_OUTCOMES = words_of("attend compete fail participate pass qualify survive vote win")
_HANDLED = words_of("give hand pick see send throw")
_SAME_WHEN_DONE = words_of("left read recast reset")
_DESCRIBED = words_of("copy edition feature leave plan position product role size")  # a signed copy, paid leave


def accomplished(words: Words) -> str:
    """What the subject has done, or has had done to it."""
    first, rest = words[0], words[1:]
    verb = lemma(first)
    if verb in ("opt", "sign", "check", "drop", "log") and rest in LONE_PARTICLES and (is_past(first) or verb == "opt"):
        return f"{{s}} has {'been ' * (words == ('signed', 'off'))}{inflect(verb, 'participle')} {rest[0]}"
    if words[0] == "tested" and rest in (("positive",), ("negative",)):
        return f"{{s}} tested {rest[0]}"
    if is_past(first) and rest[1:] and rest[0] == "the":  # "made the cut"
        return f"{{s}} {inflect(verb, 'past')} {' '.join(rest)}"
    if (rest[1:] and rest[0] in ("a", "an") and form(first) == "past") or words == ("left", "review"):
        return f"{{s}} has {complemented(inflect(verb, 'participle'), rest)}"
    if is_past(first) and rest in (("early",), ("late",), ("new",), ("well",)) and verb not in INTRANSITIVES:
        return f"{{s}} was {' '.join(words)}"
    if verb in _HANDLED and is_past(first) and rest in LONE_PARTICLES | {("away",), ("home",), ("before",)}:
        return f"{{s}} has been {' '.join(words)}"
    if rest and form(first) == "past" and not is_participle(first) and first != "left" and is_noun(rest[-1]):
        return active(first, rest) if is_past(first) or first == "broke" else ""
    if is_task(words):
        return f"{{s}} has {complemented(inflect(verb, 'participle'), rest)}"
    if not (is_past(first) or first in _SAME_WHEN_DONE) or (not rest and verb in _LASTING and first != "opened"):
        return ""
    if rest and rest[0] not in LINKS and not is_adverb(rest[0]) and ("adj" in pos(first) or verb not in INTRANSITIVES):
        return ""
    if not rest and first in ("opened", "played"):
        return f"{{s}} has been {first}"
    if verb == "click" and rest[1:] and rest[0] == "on":
        return f"{{s}} clicked on {with_article(rest[1:])}"
    if verb in _OUTCOMES or (rest and not is_participle(first)):
        return f"{{s}} {complemented(first, rest)}"
    if verb in INTRANSITIVES - {"return", "finish"} or dictionary.verb(verb) >= {"things-do", "intransitive"}:
        return f"{{s}} has {complemented(first if is_participle(first) else inflect(verb, 'participle'), rest)}"
    if words[-1] in LINKS or not is_done(first) or (rest and (verb == "make" or rest[0] not in LINKS)):
        return ""
    return f"{{s}} has been {' '.join((first, definite(rest))).strip()}"


def is_task(words: Words) -> bool:
    if not words[1:] or form(words[0]) not in ("past", "participle") or lemma(words[0]) not in _TASKS:
        return False
    noun = words[-1]
    described = kind_of_noun(noun) in ("structure", "vehicle", "person") or noun in _DESCRIBED
    return LINKS.isdisjoint(words) and is_noun(noun) and not dictionary.is_adjective(noun) and not described


def is_done(word: str) -> bool:
    """Whether a participle tells of an event and not of a state: "has been sold", but "is protected"."""
    verb = lemma(word)
    return word in _SAME_WHEN_DONE or (is_past(word) and "deed" in dictionary.verb(verb) and verb not in _LASTING)
