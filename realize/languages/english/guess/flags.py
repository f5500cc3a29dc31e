"""Guessed wording for a yes/no heading with no auxiliary to say how its words relate to the subject.

>>> [bare(tuple(name.split())) for name in ("signed waiver", "heated pool", "deposit paid")]
['{s} has signed a waiver', '{s} has a heated pool', "{s}'s deposit is paid"]
"""

from realize.languages.english.guess.complements import active, as_had, as_quality, complemented, marked
from realize.languages.english.guess.deeds import definite
from realize.languages.english.guess.outcomes import accomplished, is_done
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
    is_uncounted,
    is_verb,
    lemma,
    with_article,
)
from realize.languages.english.guess.predications import ENTITLED
from realize.languages.english.guess.words import ACRONYMS, HABITS, PARTICLES, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, inflect, is_plural, look_up, pos
from realize.languages.english.words.senses import kind_of_noun, sense

# What a subject does to the noun before or after them: "pets allowed", "accept cards".
PROVISIONS = frozenset({"accept", "allow", "include", "need", "offer", "permit", "provide", "require"})
DANGLING = LINKS - {"in", "off"}  # "checked in" is whole, "paid by" is not
ADVERBIAL = words_of("before inside outside")
# One is doing these, where one has parking or heating.
UNDER_WAY = words_of("""
    attending breeding fasting flowering growing hiring nesting operating playing recruiting running serving touring
    trading training working
""")
_HABITUAL = words_of("barks bites floats folds freezes leaks sheds smokes stains works")
_CLASSES = ("vehicle", "organisation", "company", "school", "animal", "plant")
_SEEKING = words_of("accepting awaiting bringing needing offering receiving requesting requiring seeking taking using")
_ORDERS = words_of("buy check chase delete keep print replace review sell")  # what is yet to be done
_SETTINGS = words_of("disable enable exclude hide ignore show use")
STANDINGS = words_of("complete current due intact missing OK outstanding overdue pending present valid verified")
# One is these after a word that describes them: "is a preferred supplier".
_PARTIES = words_of("""
    buyer client customer employer flyer grower holder lead organisation owner partner producer seller stockist supplier
    trader vendor
""")
# The subject is these, and does not have them.
_KINDS = words_of("anomaly debtor duplicate emergency holiday outlier remake success twin win") | {
    *("adult female", "adult male", "away game", "home game", "hit and run", "public holiday", "working day")
}
# Nothing tells whether it is these, has them or does them.
_UNCLEAR = words_of("archive attrition fraud higher playoffs sequel smoking speeding trial weekend")
_MAKERS = words_of("custom factory hand home machine man purpose ready self tailor well")
_VOICED = words_of("challenge contest dispute query question refuse")
_DAYS = words_of("evenings holidays mornings nights shifts weekdays weekends")


def _is_many(noun: str) -> bool:
    return be(noun) == "are" or noun == "police"


def bare(words: Words) -> str:
    """With no auxiliary to say how the words relate to the subject."""
    first, last, before = words[0], words[-1], words[:-1]
    decided = last == "accepted" and bool(before) and not is_plural(before[-1]) and before[-1] not in ("card", "cash")
    if words in (("terms", "accepted"), ("customs", "cleared")):
        return f"{{s}} has {last} {'the ' * (first == 'terms')}{first}"
    if before and is_past(last) and lemma(last) in PROVISIONS and not decided and words != ("card", "accepted"):
        return active(inflect(lemma(last), "present"), before)
    if before and last in ("disabled", "enabled") and before[-1].islower() and is_noun(before[-1]):
        return f"{{s}} has {' '.join(words).replace('two factor ' + last, 'two-factor authentication ' + last)}"
    if before and last == "welcome":
        return f"{{s}} welcomes {' '.join(before)}"
    if (
        before
        and (is_adverb(first) or first == "now")
        and (words[1] in PREPOSITIONS or form(words[1]) in ("ing", "present"))
    ):
        inner = bare(words[1:])  # "currently touring", "still trades"
        return (
            inner.replace(" is ", f" is {first} ", 1)
            if inner.startswith("{s} is ")
            else inner.replace("}", f"}} {first}", 1)
        )
    if before and last == "available" and is_noun(before[-1]):
        return f"{{s}} has {with_article(before)} available"
    if len(words) == 2 and first in ("already", "ever", "previously", "recently") and is_past(last):
        auxiliary = "has been" if not is_intransitive(lemma(last)) else "has"
        if last in ("smoked", "paid", "attended", "visited", "played"):
            return marked(words)  # who did it is unclear
        return f"{{s}} {auxiliary} {last} {'before' if first in ('ever', 'previously') else first}"
    if first == "ever" and words[2:] and is_past(words[1]) and (say := accomplished(words[1:])):
        return say
    if first in ENTITLED and words[2:] and words[1] == "to" and form(words[2]) == "base":
        return f"{{s}} is {' '.join(words)}"
    if say := accomplished(words) or _idiom(words):
        return say
    modified = bool(words[1:]) and (words[1] in PREPOSITIONS - {"of"} | _DAYS | {"home"} or is_adverb(words[1]))
    acts = is_verb(first) and not (is_past(last) and "noun" in pos(first))  # "rides cleared"
    if acts or first in _HABITUAL or (form(first) == "present" and modified):
        return active(first, words[1:])
    if last in DANGLING:
        return f"{{s}} is {first} {last}" if last in ADVERBIAL and is_past(first) and not words[2:] else marked(words)
    opens = first == "open" and last in ("early", "late", "hours")
    going_on = form(first) == "ing" and (
        (not before and not look_up(first)) or (before and not is_noun(words[1]) and not is_past(words[1]))
    )
    if before and first in _SEEKING:
        return f"{{s}} is {complemented(first, words[1:])}"
    if opens or (going_on and last not in STANDINGS) or (not before and first in UNDER_WAY):
        return f"{{s}} is {' '.join(words)}"
    inspected = last in ("approved", "checked", "tested") and bool(before) and _is_inspected(before[-1])
    inspected = inspected or (last == "made" and first.islower() and first not in _MAKERS)
    stands = bool(before) and (last in STANDINGS or inspected) and is_noun(before[-1]) and not is_adverb(before[-1])
    if not stands and (quality := as_quality(words)):
        return f"{{s}} is {quality}"
    commands = first in ("apply", "send") or (form(first) == "base" and pos(first) == {"verb"})
    if last == "again" or (commands if before else first in _ORDERS):
        return marked(words)
    told = (is_past(last) or not is_noun(last)) and form(last) != "ing"
    if stands or (before and told and is_noun(before[-1])):  # "fees paid"
        if last in ("detected", "found", "observed", "reported"):  # "its leak" would say that there is one
            return f"{{s}} had {with_article(before)} {last}"
        if last == "present":
            return f"{{s}} has {with_article(before)} present"
        if lemma(last) in ("happen", "occur"):
            return f"{{s}} had {with_article(before)}"
        if last == "attended":  # by the subject, or by the noun
            return marked(words)
        if is_past(last) and is_intransitive(lemma(last)) and "things-do" in dictionary.verb(lemma(last)):
            return f"{{s}}'s {' '.join(before)} {'have' if _is_many(before[-1]) else 'has'} {last}"
        if lemma(last) in ("add", "apply", "fit", "install"):
            return f"{{s}} has {with_article(before)} {last}"
        has = "have been" if _is_many(before[-1]) else "has been"
        done = is_done(last) or last in ("called", "opened", "reached", "signed")
        if sense(before[-1]) in ("person", "role") and lemma(last) in _VOICED:
            return marked(words)  # "consumer disputed" does not say who did what
        return f"{{s}}'s {' '.join(before)} {has if done else be(before[-1])} {last}"
    if (not is_noun(head(words)) and form(last) != "ing") or (not before and _is_opaque(last)):
        return marked(words)
    # A "protected wreck" is what the subject is, and a "heated pool" what it has.
    classed = bool(before) and kind_of_noun(last) in _CLASSES and (is_past(first) or is_adjective(first))
    role = last in HABITS or kind_of_noun(" ".join(words)) == "person" or classed
    if (role or (before and last in _PARTIES and first != "changed")) and not is_plural(head(words)):
        return f"{{s}} is {with_article(words)}"
    return f"{{s}} has {as_had(words)}"


def _is_inspected(noun: str) -> bool:
    """ "Alarm tested" and "references checked", but "DBS-checked"."""
    return is_plural(noun) or (noun.islower() and sense(noun) in ("measure", "part", "product", "text", "work"))


def _idiom(words: Words) -> str:
    first, last, rest = words[0], words[-1], words[1:]
    if first == "own" and rest:
        return f"{{s}} owns {with_article(rest)}" if not is_uncounted(last) else f"{{s}} has personal {' '.join(rest)}"
    if first == "open" and len(rest) == 1 and (last in _DAYS or last.endswith(("day", "days"))):
        return f"{{s}} is open {'in the' if last.endswith('ings') else 'on'} {last}"
    if first in ("auto", "automatically") and len(rest) == 1 and lemma(last) and form(last) in ("base", "present"):
        return f"{{s}} {inflect(lemma(last), 'present')} automatically" if "noun" not in pos(last) else ""
    if first in _SETTINGS and rest and is_noun(last) and sense(last) not in ("attribute", "code", "time"):
        if rest[0] in LINKS:  # "show in menu"
            return f"{{s}} is {inflect(first, 'participle')} {definite(rest)}"
        return active(inflect(first, "present"), rest) if first != "show" else ""
    if words in (("listed", "building"), ("scheduled", "monument")):
        return f"{{s}} is {with_article(words)}"
    if words == ("right", "to", "work"):
        return "{s} has the right to work"
    if " ".join(words) in _UNCLEAR or (first == "keep" and rest):
        return marked(words)
    if len(words) == 2 and last == "facing":
        return f"{{s}} is {first}-facing"
    if words == ("churn",):
        return "{s} has churned"
    if " ".join(words) in _KINDS:
        return f"{{s}} is {a_or_an(' '.join(words))}"
    if words[:2] == ("open", "all") or words == ("spam",):
        return f"{{s}} is {' '.join(words)}"
    if last == "involved" and rest and is_noun(words[-2]):
        return active("involved", words[:-1])
    if words[-3:] == ("up", "to", "date") and words[3:]:
        return f"{{s}}'s {' '.join(words[:-3])} {be(words[-4])} up to date"
    if words[2:] and is_past(words[-2]) and last in PARTICLES | {"for"} and is_noun(words[-3]):
        return f"{{s}}'s {' '.join(words[:-2])} {'have' if _is_many(words[-3]) else 'has'} been {' '.join(words[-2:])}"
    if first in ("card", "cards") and rest in (("accepted",), ("taken",)) and words != ("card", "taken"):
        return "{s} accepts cards"
    if last == "kept" and rest and is_plural(words[-2]):
        return active("keeps", words[:-1])
    if last in ("enjoyed", "liked", "loved") and rest:  # by the subject, or by the noun
        return marked(words)
    if last == "used" and rest and is_noun(words[-2]):
        return active("used", words[:-1])
    if words in (("recommend",), ("recommended",)):
        return "{s} is recommended"
    if first == "OK" or (
        rest[1:] and rest[0] == "to" and is_adjective(first) and first != "right" and form(rest[1]) == "base"
    ):
        return f"{{s}} is {first} {definite(rest) if rest[-1:] == ('public',) else ' '.join(rest)}".strip()
    return ""


def _is_opaque(word: str) -> bool:
    """Whether a lone word is a bare verb or an unknown acronym, which one can neither be nor have."""
    if word.isupper():
        return word.isalpha() and word.lower() not in ACRONYMS
    return pos(word.rpartition("-")[2]) == {"verb"} and form(word) == "base"
