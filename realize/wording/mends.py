"""Steps in where a wording suits its predicate but would not be English with one value."""

import re

from ordering.values import Value
from realize.facts import Fact
from realize.languages.english.grammar.frames import Phrasing
from realize.languages.english.grammar.mentions import is_office
from realize.languages.english.grammar.number_words import is_money
from realize.languages.english.grammar.templates import Wording
from realize.languages.english.guess.phrases import a_or_an, form, is_uncounted
from realize.languages.english.words.morphology import is_plural, singular
from realize.languages.english.words.senses import sense
from realize.wording.entry import Entry

_ASSIGNED = frozenset("area class group room table zone".split())  # one is put in these, and does not have them
_AIMS = ("aim", "goal", "mission", "objective", "purpose")
_LEVELS = frozenset("amber bad good green high low medium moderate normal poor red yellow".split())
_DEEDS = frozenset("delivered dispatched refunded rejected renewed returned shipped sold terminated".split())
_HAPPENINGS = frozenset("arrived departed ended expired failed lapsed passed started".split())


def mend(phrasing: Phrasing, words: str, key: str, met: frozenset[str], pronounless: bool) -> str:
    """The wording to use instead, if any. `words` are the object's, and `met` its traits."""
    wording, classifies = phrasing.wordings[0], phrasing.frames[0].classifies
    if classifies and is_office(words):
        return "{s} is {o:code}"  # "is Head of Finance" can take no "who"
    if classifies and "no noun" in met and words.lower() != "single":
        return "{s} is {o:adjective}"  # not "is a detached"
    if wording.after == " above sea level" and words.startswith("-"):
        return "{s} has an elevation of {o}"
    if key.endswith("status") and not wording.noun and words.lower() in _LEVELS:
        return f"{{s}}'s {key} is {{o:common}}"  # not "is low"
    if "adjective" in met and _is_happening(wording, words.lower()):
        return f"{{s}} has {'been ' * (words.lower() in _DEEDS)}{words.lower()}"  # not "is expired"
    if (
        "clause" in met
        and wording.noun.endswith(_AIMS)
        and not wording.before
        and form(words.split()[0].lower()) == "base"
    ):
        return f"{{s}}'s {wording.noun} is to {{o:clause}}"
    if (
        wording.noun.endswith("degree")
        and not wording.before
        and re.match(r"[BM][A-Z][A-Za-z]{0,3} in |PhD in ", words)
    ):
        return "{s} holds a {o:code}"
    if _is_compounded(wording) and "word" in met and " " in words and is_plural(words):
        return f"{{s}} has {a_or_an(wording.after[1:])} of {{o:common}}"  # not "a nettle leaves rind"
    if wording.noun and _repeats_noun(wording, words):  # not "its engine is V8 engine"
        last = words.rpartition(" ")[2]
        return "{s} has {o:common}" if is_uncounted(last) or is_plural(last) else "{s} has a {o}"
    return _as_had(wording) if pronounless else ""


def _is_compounded(wording: Wording) -> bool:
    """Whether it is "has a {o} rind"."""
    had = wording.verb == "have" and not (wording.noun or wording.before) and wording.after[1:].isalpha()
    return had and wording.tail is not None and wording.tail.article == "a"


def _is_happening(wording: Wording, word: str) -> bool:
    """Whether "is" would stand before the participle of an event."""
    return (
        word in _HAPPENINGS | _DEEDS and wording.verb == "be" and not (wording.noun or wording.before or wording.after)
    )


def _as_had(wording: Wording) -> str:
    """An owned code or date with "has", which can share a sentence where there is no pronoun to own it."""
    tail, noun = wording.tail, wording.noun
    if not (tail and noun and tail.argument == "o" and wording.verb == "be") or wording.before or wording.after:
        return ""
    if noun.endswith(" date") and "date" in tail.marks and not wording.past:
        return f"{{s}} has {a_or_an(noun)} of {tail}"
    coded = "code" in tail.marks and noun.endswith((" number", " ID", " code", "email address", "username"))
    return f"{{s}} has the {noun} {tail}" if coded else ""


def _repeats_noun(wording: Wording, words: str) -> bool:
    plain = wording.verb == "be" and not (wording.before or wording.after) and wording.head.argument == "s"
    return (
        plain
        and words.endswith(f" {wording.noun}")
        and wording.noun not in _ASSIGNED
        and sense(wording.noun) != "time"
        and not words[:4].isdigit()
        and not words.lower().startswith("the ")
    )


def with_one_unit(fact: Fact, entry: Entry, wording: Wording) -> tuple[Fact, Entry] | None:
    """A fact and its entry, where a user's wording has a unit that the heading or the value would repeat."""
    value = fact.object
    if not isinstance(value, Value):
        return None
    if sign := re.search(r"[$£€¥₹]$", wording.before):
        say = str(wording._replace(before=wording.before[:-1].rstrip()))
        return fact, entry._replace(say=(say,), unit=sign[0])
    word = re.match(r"[ -]?([^\s,;)]*)", wording.after)
    unit = singular(word[1]) if word else ""
    if value.unit and singular(value.unit) == unit:
        return fact._replace(object=value._replace(unit="")), entry._replace(unit="")
    named = unit and (unit == singular(entry.unit) or (sense(unit) == "unit" and not is_money(entry.unit)))
    return (fact, entry._replace(unit="")) if named and entry.unit and not value.unit else None
