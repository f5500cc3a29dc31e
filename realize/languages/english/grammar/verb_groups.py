"""Verb groups: tense, agreement and negation.

>>> from realize.languages.english.grammar.templates import parse_template
>>> verb_group(parse_template("{s} allows pets"), many=False, past=True, negated=True)
('did', 'not allow pets')
"""

import re
from functools import lru_cache

from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.templates import Template
from realize.languages.english.names.labels import lacks_article
from realize.languages.english.words.morphology import inflect, is_participle, look_up, verb_form

_MODALS = frozenset({"can", "must", "may", "will", "should", "could", "would", "might"})
# What is still so of the dead.
_TIMELESS = frozenset(
    "buried interred known remembered commemorated regarded considered credited depicted venerated".split()
)
# Before a noun, these describe it: "has heated floors".
_OF_FITTINGS = frozenset(
    """allocated assigned automated covered dedicated designated disabled enclosed exposed fitted furnished gated heated
    integrated limited reserved restricted shared stained tinted""".split()
)
_NOW = r"\b(?:currently|now) ?\b"
_WORKING = ("work ", "play ", "sing ", "teach ", "hold the rank", "report to", "be with", "be coached", "be signed")
_NOT_YET = re.compile("^(?:never|not yet|not) ")
_TIMETABLED = frozenset("arrive begin close depart end expire finish mature open start".split())


def is_timeless(wording: Template) -> bool:
    if wording.recites:
        return True
    return wording.participle in _TIMELESS or wording.noun.endswith(("feast day", "shrine", "grave", "legacy"))


def is_timetabled(wording: Template) -> bool:
    """Whether its present tense is that of a timetable, which a past date overrules: "opens on"."""
    return wording.verb in _TIMETABLED or (wording.verb == "be" and wording.before in ("due on", "due in"))


def is_of_work(wording: Template) -> bool:
    """Whether it tells of what one stops doing on retiring."""
    said = f"{wording.verb} {wording.before}"
    return not wording.noun and said.startswith(_WORKING)


def is_planned(wording: Template) -> bool:
    """Whether it tells what an event would have been like, had it not been cancelled."""
    if wording.verb == "be":
        staged = wording.participle in ("held", "played", "headlined", "operated", "hosted", "run", "led", "taught")
        return (staged or wording.before.startswith("at")) and wording.tail is not None
    return wording.verb == "take" or not (wording.past or wording.verb in _MODALS or wording.verb in ("cost", "have"))


def planned_group(wording: Template, many: bool) -> tuple[str, str]:
    return "were" if many else "was", f"to {wording.verb} {wording.before}".rstrip()


def future_group(wording: Template, also: bool) -> tuple[str, str]:
    """As `verb_group`, for a wording in the past whose date is still to come."""
    if wording.verb in _MODALS:
        return verb_group(wording, False, False, also=also)
    adverbs = f"{'also' * also} {wording.adverb}".split()
    return " ".join(("will", *adverbs, wording.verb)), wording.before


def is_perfect(wording: Template) -> bool:
    first, _, rest = _NOT_YET.sub("", wording.before).partition(" ")
    return (
        wording.verb == "have"
        and bool(first)
        and is_participle(first)
        and not (first in _OF_FITTINGS and look_up(rest.rpartition(" ")[2]))
    )


@lru_cache(maxsize=8192)
def verb_group(wording: Template, many: bool, past: bool, negated: bool = False, also: bool = False) -> tuple[str, str]:
    """The finite verb, with any adverb before it, and the rest of the words before the tail."""
    verb, rest = wording.verb, wording.before
    past = past or bool(wording.past)
    adverbs = f"{'also' * (also and 'also' not in rest and wording.adverb != 'also')} {wording.adverb}".strip()
    if negated and "still" in (wording.adverb, rest.partition(" ")[0]):
        once = wording._replace(adverb="no longer", before=rest.removeprefix("still "))
        return verb_group(once, many, past)
    if negated and (opposite := _opposite(wording)):
        return verb_group(opposite, many, past)
    if past and not wording.past and re.search(_NOW, f"{adverbs} {rest}"):
        adverbs, rest = (re.sub(_NOW, "", each).strip() for each in (adverbs, rest))
        wording = wording._replace(adverb=adverbs, before=rest)
    if negated and verb == "must":
        return "need", f"not {rest}"  # "must not" would forbid it
    perfect = is_perfect(wording)
    if perfect and past and not wording.past and not (_NOT_YET.match(rest) or rest.endswith("since")):
        # Of the dead, "has won" becomes "won".
        return verb_group(_simple_past(wording), many, True, negated, also)
    if verb == "be" or verb in _MODALS or perfect:
        finite = _finite(wording, many, past)
        if finite == "can" and (negated or rest.partition(" ")[0] == "not"):
            return "cannot", f"{adverbs} {rest if negated else rest[4:]}".strip()
        return finite, " ".join(filter(None, (adverbs, "not" * negated, rest)))
    if negated:
        return "did" if past else "do" if many else "does", " ".join(filter(None, ("not", adverbs, verb, rest)))
    return f"{adverbs} {_finite(wording, many, past)}".lstrip(), rest


def _opposite(wording: Template) -> Template | None:
    """What is so if a wording that is itself negative is false."""
    if wording.adverb in ("never", "no longer"):
        return wording._replace(adverb="still" if wording.adverb != "never" else "" if wording.past else "sometimes")
    if wording.verb == "must" and wording.before.startswith("not "):
        return wording._replace(verb="may", past="may", before=wording.before.removeprefix("not "))
    for negative, positive in (("not ", ""), ("no longer ", "still "), ("never ", "sometimes ")):
        if wording.before.startswith(negative):
            return wording._replace(before=positive + wording.before.removeprefix(negative))
    if wording.before.startswith("no "):
        noun = wording.before.removeprefix("no ")
        return wording._replace(before=f"{indefinite(noun)} {noun}" if lacks_article(noun) else noun)
    return None


def _finite(wording: Template, many: bool, past: bool) -> str:
    if wording.verb == "be":
        return ("were" if many else "was") if past else "are" if many else "is"
    if past:
        return wording.past or inflect(wording.verb, "past")
    return wording.verb if many else inflect(wording.verb, "present")


def _simple_past(wording: Template) -> Template:
    participle, _, rest = wording.before.partition(" ")
    lemma = (verb_form(participle) or (participle,))[0] if participle != "been" else "be"
    return wording._replace(
        verb=lemma, past=participle if participle.endswith("ed") else inflect(lemma, "past"), before=rest
    )
