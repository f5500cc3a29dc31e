"""Dates, numbers and units in words.

>>> from realize.english.conventions import LOCALES
>>> date_text(Value("date", "1962-03-04"), LOCALES["us"]), number_text(Value("number", "12500.0"), "metres")
('March 4, 1962', '12,500 metres')
"""

import re
from decimal import Decimal
from functools import lru_cache

from ordering.values import Value
from realize.english.conventions import Conventions
from realize.english.morphology import plural, pos, singular

MONTHS = "January February March April May June July August September October November December".split()
_ISO = re.compile(r"(-?\d+)(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d)(?::00(?![.\d]))?(.*))?)?)?")
_YEAR = re.compile(r"-?\d{3,4}(?:\.0)?")
_PERIOD = re.compile(r"(?:(?:early|mid|late)[ -])?(?:\d{3}0s|\d\d?(?:st|nd|rd|th)[ -](?:century|millennium))", re.I)
_DATE_WORD = (
    r"c\.|ca\.|circa|about|around|before|after|early|mid|late|spring|summer|autumn|fall|winter|q[1-4]|bce?|ad|ce"
    r"|century|millennium|to|the|of|\d+(?:st|nd|rd|th|s)?|" + "|".join(f"{m}|{m[:3]}\\.?" for m in MONTHS)
)
_DATE_PHRASE = re.compile(rf"(?:(?:{_DATE_WORD})(?:[-–/., ]+|$))+", re.I)
_SPAN = re.compile(r"((?:\w+ ){0,2}\d{4}) ?(?:[-–]|to) ?((?:\w+ ){0,2}\d{4})")
_A_DAY = re.compile(r"\d\d?[/.-]\d\d?[/.-]\d{2,4}|\d\d?(?:st|nd|rd|th)? [A-Z][a-z]+|[A-Z][a-z]+ \d\d?")
_CURRENCY_SIGNS = {"USD": "US$", "GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"}
_MONEY = re.compile(r"\b(?:dollar|euro|pound sterling|franc|rupee)s?\b|^[A-Z]{3}$")
_SIGN = rf"[A-Z]{{0,2}}[$£€¥₹]|{'|'.join(_CURRENCY_SIGNS)}"
_PRICED = re.compile(rf"(?:(thousand|[mb]illion) )?({_SIGN})(?:(?:/| per )(.+))?")
# P3D is more likely a code than three days, so a time part is required.
_DURATION = re.compile(r"P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?")
_ROUND = re.compile(r"[1-9]\d{2}0{4,}")
_MAGNITUDES = ("thousand", "million", "billion", "trillion")


def is_year(value: Value) -> bool:
    return value.kind == "number" and not value.unit and bool(_YEAR.fullmatch(value.text))


def is_date_phrase(text: str) -> bool:
    """Whether words that no calendar can parse still name a time: "c. 1500", "the late 1990s", "2014–15"."""
    dated = re.search(r"\d{3}|century|millennium|BC|AD", text, re.I) or _A_DAY.fullmatch(text)
    return len(text) < 40 and bool(dated and _DATE_PHRASE.fullmatch(text))


def date_preposition(value: Value) -> str:
    """The preposition of time that suits the date's precision; none if it brings its own."""
    if value.kind == "date":
        return "on" if value.text.lstrip("-").count("-") > 1 else "in"
    if value.text.lower().startswith(("about ", "around ", "before ", "after ", "circa ", "c.", "ca.")):
        return ""
    if _SPAN.fullmatch(value.text):
        return "between"
    return "on" if _A_DAY.fullmatch(value.text) else "in"


def date_text(value: Value, conventions: Conventions) -> str:
    """A full or partial date, a year, or a phrase that names a time."""
    parts = _ISO.fullmatch(value.text.removesuffix(".0")) if value.kind != "text" else None
    if span := _SPAN.fullmatch(value.text):
        return f"{span[1]} and {span[2]}"
    if not parts:
        return f"the {value.text[0].lower()}{value.text[1:]}" if _PERIOD.match(value.text) else value.text
    number, month, day, time, zone = parts.groups()
    text = f"{-int(number)} BC" if number[0] == "-" else str(int(number))
    if month:
        name = MONTHS[int(month) - 1]
        if not day:
            text = f"{name} {text}"
        else:
            text = f"{name} {int(day)}, {text}" if conventions.american else f"{int(day)} {name} {text}"
    if time:
        text += f"{',' * conventions.american} at {time}{zone.replace('Z', ' UTC')}"
    return text


def is_one(value: Value) -> bool:
    return value.kind == "number" and not value.unit and value.text in ("1", "1.0")


def number_text(value: Value, unit: str = "", attributive: bool = False) -> str:
    """A number with its own unit or else `unit`. Before a noun, the unit is singular: "a 300-metre runway"."""
    unit = _readable(value.unit or unit)
    if priced := _PRICED.fullmatch(unit):
        scale, currency, per = priced.groups()
        if scale or per:
            sign, bare = _CURRENCY_SIGNS.get(currency, currency), Value("number", value.text)
            amount = f"{sign}{number_text(bare)} {scale}" if scale else number_text(bare, currency)
            return f"{amount} per {per}" if per else amount
    sign = _CURRENCY_SIGNS.get(unit, unit) if priced else ""
    minus, digits = ("-", value.text[1:]) if value.text[0] == "-" else ("", value.text)
    whole, _, fraction = digits.partition(".")
    fraction = "" if fraction == "0" else fraction.ljust(2, "0") if sign and fraction else fraction
    if (sign or _MONEY.search(unit)) and not fraction and (round_sum := _ROUND.fullmatch(whole)):
        whole = _in_millions(round_sum[0])
    if whole.isdigit() and len(whole) > 3:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    text = minus + sign + whole + (f".{fraction}" if fraction else "")
    if sign or not unit:
        return text
    if unit in ("%", "°", "°C", "°F", "″", "′"):
        return text + unit
    if unit.startswith(_MAGNITUDES) or not _is_word(unit):
        return f"{text} {unit}"
    if attributive:
        return f"{text}-{singular(unit)}"
    return f"{text} {singular(unit) if text == '1' else plural(unit)}"


@lru_cache(maxsize=1000)
def _readable(unit: str) -> str:
    """
    >>> _readable("gramPerCubicCentimetres"), _readable("km2")
    ('gram per cubic centimetre', 'km²')
    """
    if re.fullmatch("[kcm]?m[23]", unit):
        return unit[:-1] + "²³"[unit[-1] == "3"]
    if not re.fullmatch(r"[a-z]{3,}(?:[A-Z][a-z]+)+", unit):
        return unit
    counted, per, rate = re.sub("(?=[A-Z])", " ", unit).lower().partition(" per ")
    return counted + per + (rate and singular(rate))


def duration_text(text: str) -> str | None:
    """An ISO 8601 duration in words.

    >>> duration_text("PT1H30M")
    '1 hour and 30 minutes'
    """
    match = _DURATION.fullmatch(text)
    units = ("year", "month", "week", "day", "hour", "minute", "second")
    parts = (
        [
            number_text(Value("number", str(int(n))), unit)
            for n, unit in zip(match.groups(), units, strict=True)
            if n and int(n)
        ]
        if match
        else []
    )
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) or None


def _in_millions(digits: str) -> str:
    scale = min((len(digits) - 1) // 3, len(_MAGNITUDES))
    return f"{Decimal(digits).scaleb(-3 * scale).normalize():f} {_MAGNITUDES[scale - 1]}"


def _is_word(unit: str) -> bool:
    """Whether a unit is a noun that counts, and no symbol."""
    counted = unit.partition(" per ")[0].rpartition(" ")[2]
    return (
        len(counted) > 3
        and counted not in _INVARIANT
        and ("noun" in pos(counted) or counted.endswith(("metre", "metres")))
    )


_INVARIANT = frozenset({"percent", "cent", "horsepower", "hertz", "yuan", "rand", "baht", "kelvin", "stone"})
