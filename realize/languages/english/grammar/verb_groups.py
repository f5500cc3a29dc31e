"""Verb groups: tense, agreement and negation.

>>> from realize.languages.english.grammar.templates import parse_template
>>> verb_group(parse_template("{s} allows pets"), many=False, past=True, negated=True)
('did', 'not allow pets')
"""

import re
from functools import lru_cache

from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.templates import MODALS, Template
from realize.languages.english.names.labels import lacks_article
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import inflect, is_participle, look_up, verb_form

_NOW = r"\b(?:currently|now) ?\b"
_NOT_YET = re.compile("^(?:never|not yet|not) ")


def is_timeless(wording: Template) -> bool:
    lasting = wording.noun.endswith(tuple(dictionary.listed("grammar", "lasting")))
    return wording.recites or lasting or wording.participle in dictionary.listed("grammar", "timeless")


def is_timetabled(wording: Template) -> bool:
    """Whether its present tense is that of a timetable, which a past date overrules: "opens on"."""
    due = wording.verb == "be" and wording.before in ("due on", "due in")
    return due or wording.verb in dictionary.listed("grammar", "timetabled")


def is_of_work(wording: Template) -> bool:
    """Whether it tells of what one stops doing on retiring."""
    said = f"{wording.verb} {wording.before} "
    return not wording.noun and any(said.startswith(f"{each} ") for each in dictionary.listed("grammar", "of-work"))


def is_planned(wording: Template) -> bool:
    """Whether it tells what an event would have been like, had it not been cancelled."""
    if wording.verb == "be":
        staged = wording.participle in dictionary.listed("grammar", "staged")
        return (staged or wording.before.startswith("at")) and wording.tail is not None
    return wording.verb == "take" or not (wording.past or wording.verb in MODALS or wording.verb in ("cost", "have"))


def planned_group(wording: Template, many: bool) -> tuple[str, str]:
    return "were" if many else "was", f"to {wording.verb} {wording.before}".rstrip()


def future_group(wording: Template, many: bool, negated: bool, also: bool) -> tuple[str, str]:
    """As `verb_group`, for what is still to come."""
    if not takes_an_auxiliary(wording):
        return verb_group(wording, many, False, negated, also)
    wording, adverbs = _after_an_auxiliary(wording, negated, also)
    return " ".join(("will", *adverbs, wording.verb)), wording.before


def perfect_group(wording: Template, many: bool, negated: bool, also: bool) -> tuple[str, str]:
    """As `verb_group`, for what has been so since some time."""
    wording, adverbs = _after_an_auxiliary(wording, negated, also)
    participle = "been" if wording.verb == "be" else inflect(wording.verb, "participle")
    return "have" if many else "has", " ".join((*adverbs, participle, wording.before)).rstrip()


def takes_an_auxiliary(wording: Template) -> bool:
    """A modal does not, and of "buys and sells" only the first verb would."""
    return wording.verb not in MODALS and not wording.before.startswith(("and ", "or ")) and not wording.recites


def _after_an_auxiliary(wording: Template, negated: bool, also: bool) -> tuple[Template, list[str]]:
    """The wording in a simple tense, and the adverbs that go before its verb."""
    if negated and (opposite := _opposite(wording)):
        wording, negated = opposite, False
    wording = _in_the_past(wording)
    if wording.verb == "be" and wording.before.startswith("not "):
        wording, negated = wording._replace(before=wording.before.removeprefix("not ")), True
    return wording, f"{'also' * also} {'not' * negated} {wording.adverb}".split()


def is_perfect(wording: Template) -> bool:
    first, _, rest = _NOT_YET.sub("", wording.before).removeprefix("also ").partition(" ")
    return (
        wording.verb == "have"
        and bool(first)
        and is_participle(first)
        and not (first in dictionary.listed("grammar", "of-fittings") and look_up(rest.rpartition(" ")[2]))
    )


@lru_cache(maxsize=8192)
def verb_group(wording: Template, many: bool, past: bool, negated: bool = False, also: bool = False) -> tuple[str, str]:
    """The finite verb, with any adverb before it, and the rest of the words before the tail."""
    past = past or bool(wording.past)
    if negated and (opposite := _opposite(wording)):
        return verb_group(opposite, many, past)
    if negated and wording.verb == "must":
        return "need", f"not {wording.before}"  # "must not" would forbid it
    if past and not wording.past:
        wording = _in_the_past(wording)
    again = also and "also" not in wording.before and wording.adverb != "also"
    return _conjugated(wording, f"{'also' * again} {wording.adverb}".strip(), many, past, negated)


def _conjugated(wording: Template, adverbs: str, many: bool, past: bool, negated: bool) -> tuple[str, str]:
    verb, rest, finite = wording.verb, wording.before, _finite(wording, many, past)
    if finite == "can" and (negated or rest.partition(" ")[0] == "not"):
        return "cannot", f"{adverbs} {rest if negated else rest[4:]}".strip()
    if verb == "be" or verb in MODALS or is_perfect(wording):
        return finite, " ".join(filter(None, (adverbs, "not" * negated, rest)))
    if negated:
        return "did" if past else "do" if many else "does", " ".join(filter(None, ("not", adverbs, verb, rest)))
    return f"{adverbs} {finite}".lstrip(), rest


def _in_the_past(wording: Template) -> Template:
    """A wording in the present, for a subject that is no more: it loses its "now", and "has won" becomes "won"."""
    adverb, before = (re.sub(_NOW, "", each).strip() for each in (wording.adverb, wording.before))
    wording = wording._replace(adverb=adverb, before=before)
    simple = is_perfect(wording) and not (_NOT_YET.match(before) or before.endswith("since"))
    return _simple_past(wording) if simple else wording


def _opposite(wording: Template) -> Template | None:
    """What is so if a wording with "still", or one that is itself negative, is false."""
    if "still" in (wording.adverb, wording.before.partition(" ")[0]):
        return wording._replace(adverb="no longer", before=wording.before.removeprefix("still "))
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
    if wording.before.startswith("also "):
        wording = wording._replace(adverb="also", before=wording.before.removeprefix("also "))
    participle, _, rest = wording.before.partition(" ")
    lemma = (verb_form(participle) or (participle,))[0] if participle != "been" else "be"
    return wording._replace(
        verb=lemma, past=participle if participle.endswith("ed") else inflect(lemma, "past"), before=rest
    )
