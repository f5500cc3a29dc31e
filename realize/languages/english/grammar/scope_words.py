"""The words that say when a fact holds, and how surely.

>>> from ordering.values import Value
>>> scope_text(Scope(Value("number", "1991"), Value("text", "2000s"), qualifier="disputed"), False, Conventions())
'from 1991 to the 2000s (disputed)'
"""

import re

from ordering.values import Value
from realize.facts import Scope
from realize.languages.english.grammar import date_words
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS

_OPENED = re.compile(r"(?i:from|since|until|till|to) (?=\S)")


def scope_text(scope: Scope, since: bool, conventions: Conventions, dated: bool = False) -> str:
    """What follows a fact's object. Its start takes `since` after a verb in the perfect.

    After an object that is `dated` itself, another date goes in brackets: "was founded in 1950 (as of 2020)".
    """
    if dated and scope.is_dated:
        as_of = f"as of {date_words.date_text(scope.when, conventions)}" if scope.when else ""
        period = scope_text(scope._replace(when=None, qualifier=""), False, conventions)
        return f"({', '.join(filter(None, (as_of, period, scope.qualifier)))})"
    words = [_when(scope.when, conventions)] if scope.when else []
    if scope.start:
        words += ("since" if since else "from", _bound(scope.start, conventions))
    if scope.until:
        # "did not work there until 1999" would say that the work began then.
        end = _bound(scope.until, conventions)
        vague = not date_words.span_of(scope.until) and end[0].islower()
        words += ("to" if scope.start and not vague else "up to" if scope.negated else "until", end)
    return " ".join((*words, *[f"({scope.qualifier})"] * bool(scope.qualifier)))


def hedge(qualifier: str) -> str:
    """The adverb that says a qualifier beside the verb, if there is one."""
    return dictionary.pairs("grammar", "hedges").get(qualifier.lower(), "")


def _bound(time: Value, conventions: Conventions) -> str:
    if time.text.lower() in dictionary.listed("cells", "undated"):
        return "an unknown date"
    opened = _OPENED.match(time.text)
    return date_words.date_text(time._replace(text=time.text[opened.end() :]) if opened else time, conventions)


def _when(time: Value, conventions: Conventions) -> str:
    """Words that are not known to name a time go in brackets, since no preposition is sure to suit them."""
    text = time.text
    if text.lower() in dictionary.listed("cells", "undated"):
        return "at an unknown date"
    if date_words.is_time_of_day(text):
        return f"at {text}"
    if time.kind != "text" or date_words.is_date_phrase(text) or date_words.recurs(text):
        return f"{date_words.date_preposition(time)} {date_words.date_text(time, conventions)}".lstrip()
    return text if text.partition(" ")[0] in PREPOSITIONS or text.endswith(" ago") else f"({text})"
