"""Guessed wording for a predicate that is true or false.

>>> [boolean_wording(tuple(name.split())) for name in ("has garden", "gluten free", "pets allowed")]
['{s} has a garden', '{s} is gluten-free', '{s} allows pets']
"""

from realize.languages.english.guess.complements import active, as_had, as_quality, complemented, marked
from realize.languages.english.guess.deeds import definite
from realize.languages.english.guess.flags import ADVERBIAL, DANGLING, PROVISIONS, STANDINGS, UNDER_WAY, bare
from realize.languages.english.guess.outcomes import is_task
from realize.languages.english.guess.phrases import (
    LINKS,
    Words,
    a_or_an,
    form,
    is_adjective,
    is_adverb,
    is_noun,
    is_past,
    is_verb,
    lemma,
    with_article,
)
from realize.languages.english.guess.words import AUXILIARIES, HABITS, MODALS, SOLE_ROLES, pairs_of, words_of
from realize.languages.english.words.morphology import PREPOSITIONS, inflect, is_plural, pos
from realize.languages.english.words.senses import sense

_FLAG_COLOURS = frozenset({"blue", "green", "red"})
_OTHERS = words_of("anybody anyone anything everyone I i me my our someone we your")
_ASKING = words_of("did do does")
_DOINGS = words_of("eat like seek speak want wear")  # "Speak English" asks whether one does
_DOINGS_BEFORE = {("agree", "to"), ("consent", "to"), ("play", "sport"), ("work", "nights"), ("work", "weekends")}
_PLACEHOLDERS = frozenset({"it", "this", "they", "you", "there"})
_OWN_DOING = words_of("""
    cancelled clicked confirmed converted declined donated ordered played renewed returned signed submitted visited
""")
_POSTS = words_of("admin chair fundraiser head lead officer rep")
# A person more often has one of these than is one.
_RELATIONS = words_of("""
    agent buddy companion contact dependant dependent employer guarantor guest landlord partner replacement sponsor
    spouse
""")
# "Paid" may be has paid, or has been paid.
_FOR_A_PERSON = {word: f"has {word}" for word in _OWN_DOING} | pairs_of("""
    completed=has_finished snoring=snores coughing=has_a_cough finished=finished accepted=is_marked_as_accepted
    paid=is_marked_as_paid smoking=smokes exited=has_left purchased=has_made_a_purchase
    newsletter=receives_the_newsletter mailing_list=is_on_the_mailing_list waiting_list=is_on_the_waiting_list
    no-show=was_a_no-show no_show=was_a_no-show default=is_in_default sibling=has_a_sibling buddy=has_a_buddy
    stroke=has_had_a_stroke over_time=works_overtime overtime=works_overtime remote_work=works_remotely
    remote_working=works_remotely
""")


def boolean_wordings(words: Words) -> tuple[str, ...]:
    """The wording, after the one for a person where that differs."""
    if words[2:] and words[0] in MODALS and words[1] == "you" and "your" not in words:
        return f"{{s:person}} {words[0]} {complemented(words[2], words[3:])}", boolean_wording(words)
    own, usual = _FOR_A_PERSON.get("_".join(words)), boolean_wording(words)
    noun, role = words[-1], with_article(words)
    nominal = all(is_noun(word) or is_adjective(word) for word in words) and words[0] not in AUXILIARIES
    if own or not nominal or is_plural(noun):
        return (f"{{s:person}} {own}", usual)[not own :]
    if noun in _POSTS or (noun.endswith("er") and not sense(noun) and lemma(noun[:-2])):
        return f"{{s:person}} is {a_or_an(' '.join(words))}", usual
    if sense(noun) == "role" and usual == f"{{s}} has {role}" and noun not in _RELATIONS:
        return f"{{s:person}} is {role}", usual
    staffs = noun in ("aider", "driver") or (sense(noun) == "person" and noun not in HABITS)
    if staffs and usual == f"{{s}} is {role}":  # a beach is no lifeguard
        return *(f"{{s:{kind}}} has {role}" for kind in ("place", "event", "vehicle")), usual
    return (usual,)


def boolean_wording(words: Words) -> str:
    if len(words) > 1 and words[-1] in ("flag", "indicator", "yn") and words[-2] not in _FLAG_COLOURS:
        words = words[:-1]
    first, rest = words[0], words[1:]
    if words[:2] == ("built", "in") and words[2:] and sense(words[-1]) in ("part", "product"):
        return f"{{s}} has {with_article(('built-in', *words[2:]))}"
    # "Not may" is not "may not", and the verdict "Would buy again" is someone else's.
    if not _OTHERS.isdisjoint(words) or first in ("may", "might", "no") or (first == "would" and rest[:1] != ("you",)):
        return marked(words)
    if first == "can" and rest[1:] and rest[0] == "you":  # "Can you swim?" is about visitors
        return f"{{s}} allows {' '.join((inflect(rest[1], 'ing'), *rest[2:]))}"
    if rest[1:] and rest[0] in _PLACEHOLDERS:  # a question: "Is it vegan?"
        first, rest = "has" if rest[0] == "there" else first, rest[1:]
    elif say := _about_another(words) or _statement(words):
        return say
    if not rest or (words[-1] in DANGLING and words[-1] not in ADVERBIAL):
        return bare(words)
    if first in MODALS:  # what need not be done is not forbidden
        return f"{{s}} {'has to' if first == 'must' else first} {complemented(rest[0], rest[1:])}"
    if first in ("do", "does", "did"):
        verb = lemma(rest[0]) and inflect(lemma(rest[0]), "past" if first == "did" else "present")
        return active(verb, rest[1:]) if verb else marked(words)
    if (auxiliary := AUXILIARIES.get(first)) in ("is", "was"):
        if rest[1:] and rest[0] in ("address", "email", "identity", "payment", "phone") and is_past(rest[-1]):
            return bare(rest)
        quality = "" if rest[-1] in SOLE_ROLES else as_quality(rest)
        going_on = form(rest[0]) == "ing" and rest[1:] and (is_adverb(rest[1]) or rest[1] in LINKS)
        return f"{{s}} {auxiliary} {' '.join(rest) if going_on else quality or with_article(rest)}"
    if auxiliary == "has" and rest[1:] and rest[0] == "own":
        return bare(rest)
    if auxiliary:
        perfect = rest[0] == "been" or (is_past(rest[0]) and (not rest[1:] or rest[1] in PREPOSITIONS))
        if perfect or rest[0] in ("ever", "already") or is_task(rest) or (words[1] == "you" and is_past(rest[0])):
            return f"{{s}} {auxiliary} {complemented(rest[0], rest[1:]) if is_task(rest) else ' '.join(rest)}"
        return f"{{s}} {auxiliary} {as_had(rest)}"
    if first in PROVISIONS and not is_past(rest[-1]):
        if rest[0] in LINKS:  # "include in report"
            return f"{{s}} is {inflect(first, 'participle')} {definite(rest)}"
        return active(inflect(first, "present"), rest)
    if first in _DOINGS or (first, rest[0]) in _DOINGS_BEFORE:
        return active(inflect(first, "present"), rest)
    return bare(words)


def _statement(words: Words) -> str:
    """A sentence about something of the subject's: "Price includes VAT", "Host is superhost"."""
    at = next((at for at, word in enumerate(words[:-1]) if _is_finite(word, words[at + 1])), 0)
    owned, verb, rest = words[:at], words[at], words[at + 1 :]
    if not at or not all(is_noun(word) and not is_adverb(word) for word in owned) or owned[0] in MODALS | _ASKING:
        return ""
    if verb in AUXILIARIES:
        return f"{{s}}'s {' '.join(owned)} {verb} {as_quality(rest) or with_article(rest)}"
    if any(map(is_verb, rest)):  # a wording's parser could take either for the verb
        return marked(words)
    return f"{{s}}'s {' '.join(owned)} {complemented(verb, rest)}"


def _is_finite(word: str, following: str) -> bool:
    if word in AUXILIARIES or (is_verb(word) and "noun" not in pos(word)):
        return True
    return word in ("lives", "works") and following in ("at", "in", "on")


def _about_another(words: Words) -> str:
    """A question with a subject of its own: "Has the fee been paid?", "Are dogs allowed?"."""
    first, rest = words[0], words[1:]
    if first not in AUXILIARIES and first not in ("do", "does", "did"):
        return ""
    if rest[:1] != ("the",):
        inverted = rest[1:] and is_noun(rest[0]) and not is_adjective(rest[0]) and not is_adverb(rest[0])
        if inverted and first in ("are", "were", "is") and is_past(rest[-1]) and lemma(rest[-1]) in PROVISIONS:
            return bare(rest)
        if not (inverted and "been" in rest[1:]):
            return ""
    owned = rest[rest[0] == "the" :]
    if first in ("do", "does", "did"):
        if len(owned) != 2 or form(owned[1]) != "base":
            return marked(words)
        verb = owned[1] if first == "do" else inflect(owned[1], "past" if first == "did" else "present")
        return f"the {owned[0]} of {{s}} {verb}"
    opens = (at for at, word in enumerate(owned) if at and (word == "been" or word in LINKS or _describes(word)))
    at = next(opens, 0)
    if owned[2:] and owned[1] in ("a", "an"):  # "Is the applicant a student?" may be about the subject or another
        return marked((owned[0], first, *owned[1:]))
    if not at or owned[at] == "of":
        return ""
    return f"{{s}}'s {' '.join(owned[:at])} {first} {' '.join(owned[at:])}"


def _describes(word: str) -> bool:
    return is_past(word) or is_adjective(word) or word in STANDINGS | UNDER_WAY
