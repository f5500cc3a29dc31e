"""The unit that a heading gives: in brackets, or as a last word that can be nothing else.

>>> in_brackets("in square km", "area"), in_brackets("m", "revenue"), in_brackets("£m", "revenue")
('square kilometres', '', 'million £')
>>> at_the_end(("weight", "kg")), at_the_end(("age", "min")), at_the_end(("stock", "M"))
((('weight',), 'kg'), (('age', 'min'), ''), (('stock', 'M'), ''))
"""

import re
from functools import cache

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, look_up
from realize.languages.english.words.noun_kinds import sense
from realize.languages.english.words.parts import LINKS, Words, is_measure

_SCALES = {"k": "thousand", "000": "thousand", "m": "million", "mn": "million", "bn": "billion"}
_MONEY = r"[$£€¥]|USD|EUR|GBP"
_SCALED_MONEY = re.compile(rf"({_MONEY}) ?'?(thousand|million|billion|k|000|mn?|bn)s?")
_MEASURING = ("length", "mass", "area", "volume", "speed", "power", "energy", "digital", "frequency", "electric")


def in_brackets(text: str, noun: str) -> str:
    """The unit that all of `text` spells after a heading's `noun`, or nothing."""
    text = text.removeprefix("in ").strip(". ")
    if money := _SCALED_MONEY.fullmatch(text):
        return f"{_SCALES.get(money[2], money[2])} {money[1]}"
    if text == "min":  # else a minimum
        return "minutes" * (f"{noun}:s" in dictionary.listed("headings", "after") or sense(noun) == "activity")
    if rate := re.fullmatch(r"([^/]+?)(?: ?/ ?| per )[^/]+", text):
        return text if in_brackets(rate[1], noun) else ""
    unit = _symbol(text) or dictionary.pairs("headings", "bracketed").get(text) or _letter(text, noun)
    return unit or _spelt_out(text.lower().replace("square km", "square kilometres"), timed=True)


def at_the_end(words: Words) -> tuple[Words, str]:
    """The words without the unit that ends them, and that unit."""
    for size in (2, 1):
        rest, tail = words[:-size], " ".join(words[-size:])
        if not rest:
            continue
        if rest[1:] and rest[-1] == "in" and (unit := in_brackets(tail, rest[-2])):
            return rest[:-1], unit
        if rest[-1] not in LINKS and not rest[-1][0].isdigit() and (unit := _after(rest[-1], tail)):
            return rest, unit
    return words, ""


def _after(noun: str, tail: str) -> str:
    if unit := _symbol(tail) or _letter(tail.lower(), noun):
        return unit
    measures = is_measure(noun) or noun == "time"
    return _spelt_out(tail, timed=noun in ("age", "duration", "length", "runtime", "time")) if measures else ""


def is_symbol(word: str) -> bool:
    return word in dictionary.listed("headings", "symbols")


def _symbol(text: str) -> str:
    return _symbols().get(text.lower(), "")


@cache
def _symbols() -> dict[str, str]:
    return {symbol.lower(): unit for symbol, unit in dictionary.pairs("headings", "symbols").items()}


def _letter(text: str, noun: str) -> str:
    key = f"{noun}:{text.lower() if text in ('C', 'F', 'W') else text}"
    unit = dictionary.pairs("headings", "after").get(key, "")
    return unit.rpartition(":")[2]


def _spelt_out(text: str, timed: bool) -> str:
    """The name of a unit in the plural. One of time is more often a count, or the name of a date."""
    last = text.rpartition(" ")[2]
    found = look_up(last)
    if not is_plural(last) or (found and found.sense not in ("unit", "time", "part", "place", "product")):
        return ""
    return text if text in _names(False) or (timed and text in _names(True)) else ""


@cache
def _names(of_time: bool) -> frozenset[str]:
    from babel import Locale
    from babel.units import format_unit

    names = set() if of_time else {"tonnes", "tons", "degrees", "dollars", "euros"}
    for locale in map(Locale, ("en", "en"), ("GB", "US")):
        units = (
            unit
            for unit in map(str, locale.unit_display_names)
            if unit.startswith("duration" if of_time else _MEASURING)
        )
        names |= {format_unit(2, unit, "long", locale=locale).removeprefix("2 ") for unit in units}
    return frozenset(names - {"points"})
