"""Words a fact whose value is a remark and not what its predicate asks for: "Architect: various", "Died: in battle".

>>> [sort_of(text) for text in ("None known", "Not yet", "several", "at night", "In Cold Blood")]
['absence', 'never', 'variety', 'adverbial', '']
"""

import re
from functools import lru_cache
from typing import NamedTuple

from ordering.values import TRUE, Value
from realize.languages.english.grammar.date_words import DAYS, MONTHS
from realize.languages.english.grammar.templates import NO_NOUNS, Slot, Wording
from realize.languages.english.guess.phrases import be, is_noun, is_past, is_verb, with_article
from realize.languages.english.names import labels
from realize.languages.english.words.morphology import (
    PREPOSITIONS,
    inflect,
    is_plural,
    look_up,
    plural,
    singular,
    split_head,
)

_TIMES = "|".join((*MONTHS, *DAYS, r"\d\S*"))
_SORTS = {
    "absence": r"(?i:none(?: (?:known|recorded|listed|reported|required))?|nil|nobody|no[ -]one|nothing)",
    "never": r"(?i:never|not yet)",
    "vacancy": r"[Vv]acant",
    "variation": r"[Vv]aries",
    "variety": r"(?i:various|assorted|multiple|several)",
    "quantity": rf"(?i:many|few|a few|numerous|dozens|hundreds|thousands)|{'|'.join(labels.NUMBERS - {'hundred'})}",
    # These tell of the subject itself, whatever the heading.
    "state": r"(?i:(?:still )?(?:alive|living)|self-[a-z]+ed|never [a-z]+ed|sold out|(?:hand|home)-?made"
    r"|un(?:assigned|attached|climbed|employed|inhabited|married|published)|out of (?:stock|print)|stateless"
    r"|(?:privately|publicly)[ -]owned|incumbent|under construction)",
    # These do so where the wording would make a name of them. A sequel may be cancelled, but a winner is not.
    "standing": r"(?i:abandoned|cancell?ed|divorced|forthcoming|freelance|imported|in (?:progress|transit)|ongoing"
    r"|postponed|retired|still \w+ing|widespread|widowed)|single|cultivated|current|to let",
    "doubt": r"(?i:anonymous|disputed|uncertain|un(?:attributed|decided|disclosed|identified|recorded)|not recorded)"
    r"|Private",
    "opaque": r"any|all|[Ss]elf",
    "present": r"[Pp]resent",
    "adverbial": r"(?:at|in|near|on) [^;]+"
    r"|(?i:after|at|before|by|during|from|in|near|on|over|since|under|until|via|with|within) "
    rf"(?:(?:[a-z'-]+|{_TIMES})(?: |$)){{1,4}}|(?i:today|yesterday|tomorrow|overnight|late|early|alone|abroad"
    r"|outdoors|indoors|in-house|worldwide|underground|(?:last|next|this) (?:week|month|year)"
    r"|all (?:spring|summer|autumn|winter))",
}
_SORT = re.compile("|".join(f"(?P<{sort}>{pattern})" for sort, pattern in _SORTS.items()))
_NO_VALUES = frozenset({"absence", "never", "opaque", "vacancy", "variation", "variety"})


class Remark(NamedTuple):
    """A wording, and the value to put in it."""

    say: str
    value: Value


@lru_cache(maxsize=8192)
def sort_of(text: str) -> str:
    match = _SORT.fullmatch(text)
    return (match and match.lastgroup) or ""


@lru_cache(maxsize=8192)
def reword(text: str, heading: tuple[str, ...], wording: Wording, dated: Wording, met: frozenset[str]) -> Remark | None:
    """What to say in place of `wording`, if it cannot take the text. `dated` is the predicate's wording for a date."""
    slot = wording.head if wording.head.argument == "o" else wording.tail
    sort, said = sort_of(text), text[0].lower() + text[1:]
    if slot is None or "number" in met or ("work" in met and text[0].isupper()):
        return None
    # The guess of last resort foresees every value, and any true sentence is better.
    marks = frozenset() if wording.after.startswith(" listed under ") else slot.marks
    if "quoted" in marks and sort not in ("absence", "variation"):
        return None
    noun = _noun(heading, wording)
    if noun and (remark := _of_noun(sort, said, noun)):
        return remark
    if sort == "state" or said.lower() == f"{noun}-free":
        return Remark(f"{{s}} {'was' if said.startswith('never') else 'is'} {{o:code}}", Value("text", text.lower()))
    if sort in ("never", "present") and not noun and (remark := _never(said.replace("present", "not"), dated)):
        return remark
    if sort in ("never", "adverbial") and wording.noun and is_past(heading[-1]) and heading[1:]:
        return _done_to(" ".join(heading[:-1]), heading[-1], said, sort)
    if sort != "variety" and marks & (NO_NOUNS | {"negative", "code"}):
        return None
    # "Delivered" alone is guessed to be the subject's deed, which "on time" shows it not to be.
    happened = not (noun or wording.noun) and bool(dated.past) and is_past(heading[-1])
    if sort == "adverbial" or "adverb" in met:
        if bare := _without_preposition(wording) or (happened and _without_preposition(dated)):
            return Remark(bare, Value("text", said))
        if noun and sort and (wording.after or _equates(wording)):
            return _equated(noun, said)
    if sort in _NO_VALUES:
        return None if said == "nobody" else _quoted(text, heading, noun)
    unfit = sort in ("standing", "doubt", "adverbial") or _is_no_noun(text, met)
    attributive = wording.after and not wording.after.startswith((" (", " in ", " last ", " listed under "))
    if not unfit or attributive or not (_wants_a_noun(wording) or (happened and wording.verb != "be")):
        return None
    if sort == "standing":
        return Remark("{s} is {o:code}", Value("text", said))
    if noun and not sort and wording.before.endswith(" in") and "common" in slot.marks:
        return None  # "is available in hardcover"
    return _equated(noun, said) if noun and (sort == "doubt" or "epithet" in met) else _quoted(text, heading, noun)


def _noun(heading: tuple[str, ...], wording: Wording) -> str:
    """The heading, if it is a noun phrase."""
    first, last = heading[0], heading[-1]
    verbal = is_verb(first) or first in ("has", "is") or inflect(wording.verb, "ing") == last
    return " ".join(heading) if is_noun(last) and not verbal and last.isalpha() else ""


def _of_noun(sort: str, said: str, noun: str) -> Remark | None:
    """How much or how many there is of what the heading names."""
    head = split_head(noun)[1]
    found = look_up(head)
    counted = is_plural(head) or bool(found and (found.counted or found.sense == "attribute"))
    if sort == "absence":
        known = said.partition(" ")[2].lower() if said.startswith("none") else ""
        return Remark(f"{{s}} has no {known} {noun.removeprefix('last ')}", TRUE)
    if sort == "variation":
        return Remark(f"{{s}}'s {noun} {'vary' if is_plural(head) else 'varies'}", TRUE)
    if sort == "vacancy" and found and found.sense in ("person", "role"):
        return Remark(f"{{s}} has a vacancy for {with_article(tuple(singular(noun).split()))}", TRUE)
    if (sort == "variety" and counted) or (sort == "quantity" and is_plural(head)):
        things = singular(noun) if said == "one" else f"{'of ' * (said[-2:] in ('ns', 'ds'))}{plural(noun)}"
        return Remark(f"{{s}} has {{o:code}} {things}", Value("text", said.lower()))
    if said.startswith("no ") and singular(said.rpartition(" ")[2]) == singular(head):
        return Remark("{s} has {o:code}", Value("text", said))
    return None


def _never(said: str, dated: Wording) -> Remark | None:
    """The event of a wording for dates, as one that has not happened."""
    if dated.noun or dated.head.argument != "s" or (dated.verb == "be" and not dated.participle):
        return None
    if dated.participle:
        return Remark(f"{{s}} has {said.lower()} been {dated.participle}", TRUE)
    if dated.past:
        return Remark(f"{{s}} has {said.lower()} {inflect(dated.verb, 'participle')}", TRUE)
    return Remark(f"{{s}} never {inflect(dated.verb, 'present')}", TRUE) if said == "never" else None


def _done_to(noun: str, participle: str, said: str, sort: str) -> Remark:
    """For a heading such as "Customer notified"."""
    many = is_plural(split_head(noun)[1])
    if sort == "never":
        return Remark(f"{{s}}'s {noun} {'have' if many else 'has'} {said} been {participle}", TRUE)
    return Remark(f"{{s}}'s {noun} {be(split_head(noun)[1])} {participle} {{o:code}}", Value("text", said))


def _is_no_noun(text: str, met: frozenset[str]) -> bool:
    """Whether the words are adjectival, and not a name that only looks so, such as Young."""
    first, second, *_ = (*text.split(), "")
    passive = is_past(first) and (second in PREPOSITIONS or second in ("up", "out"))  # "lost at sea"
    return text[0].islower() and (passive or "no noun" in met or "clause" in met)


def _without_preposition(wording: Wording) -> str:
    """The wording for a value that brings its own preposition of time or place, or needs none."""
    opening, _, last = wording.before.rpartition(" ")
    if last not in ("in", "on", "at") or wording.head.argument != "s" or wording.after:
        return ""
    return str(wording._replace(before=opening, tail=Slot("o", marks=frozenset({"code"}))))


def _equates(wording: Wording) -> bool:
    return wording.verb == "be" and bool(wording.noun) and not wording.before


def _wants_a_noun(wording: Wording) -> bool:
    last = wording.before.rpartition(" ")[2]
    return (last in PREPOSITIONS and last != "as") or wording.verb == "include" or wording.head.argument == "o"


def _quoted(text: str, heading: tuple[str, ...], noun: str) -> Remark:
    """Grammatical and true whatever the words."""
    if noun:
        return Remark(f"{{s}}'s {noun} {be(split_head(noun)[1])} given as {{o:quoted}}", Value("text", text))
    return Remark(f'{{s}} has {{o:quoted}} listed under "{" ".join(heading)}"', Value("text", text))


def _equated(noun: str, said: str) -> Remark:
    return Remark(f"{{s}}'s {noun} {be(split_head(noun)[1])} {{o:code}}", Value("text", said))
