"""Dates, numbers and units in words.

>>> from realize.english.conventions import LOCALES
>>> date_text(Value("date", "1962-03-04"), LOCALES["us"]), number_text(Value("number", "12500.0"), "metres")
('March 4, 1962', '12,500 metres')
"""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from ordering.values import Value, ValueKind
from realize.english.conventions import Conventions
from realize.english.morphology import plural, pos, singular

MONTHS = "January February March April May June July August September October November December".split()
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_WEEKDAY = re.compile(f"(?:{'|'.join(DAYS)})s?")
_IN_FULL = {month[:3]: month for month in MONTHS} | {"Sept": "September"}
_SEASON = "[Ss]pring|[Ss]ummer|[Aa]utumn|[Ww]inter"
_MONTH = re.compile(f"(?:(?:[Ee]arly|[Ll]ate|[Mm]id)[ -])?(?:{'|'.join(MONTHS)}|{_SEASON})")
_MONTHS = re.compile(" ?(?:[-–]|to) ?".join([f"({_MONTH.pattern}|{'|'.join(_IN_FULL)})"] * 2))
_NTH_DAY = re.compile(f"(?i:first|second|third|fourth|last) {_WEEKDAY.pattern}.*")
_ISO = re.compile(r"(-?\d+)(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d)(?::00(?![.\d]))?(.*))?)?)?")
_YEAR = re.compile(r"-?\d{3,4}(?:\.0)?")
_PERIOD = re.compile(r"(?:(?:early|mid|late)[ -])?(?:\d{3}0s|\d\d?(?:st|nd|rd|th)[ -](?:century|millennium))", re.I)
_DATE_WORD = (
    r"c\.|ca\.|circa|abt|bef|aft|about|around|before|after|early|mid|late|spring|summer|autumn|fall|winter|q[1-4]|bce?|ad|ce"
    r"|century|millennium|to|the|of|\d+(?:st|nd|rd|th|s)?|" + "|".join(f"{m}|{m[:3]}\\.?" for m in MONTHS)
)
_ROUGH_DATES = {"abt": "about", "bef": "before", "aft": "after"}  # as genealogists write them
_ROUGH_DATE = re.compile(rf"({'|'.join(_ROUGH_DATES)})\b\.?", re.I)
_DATE_PHRASE = re.compile(rf"(?:(?:{_DATE_WORD})(?:[-–/., ]+|$))+", re.I)
_SPAN = re.compile(r"((?:\w+ ){0,2}\d{4}) ?(?:[-–]|to) ?((?:\w+ ){0,2}\d{4})")
_A_DAY = re.compile(
    r"\d\d?[/.-](?:\d\d?|[A-Z][a-z]{2})[/.-]\d{2,4}|[A-Z][a-z]+ \d\d?(?:[-–]\d\d?, \d{4})?"
    r"|\d\d?(?:st|nd|rd|th|[-–]\d\d?)? [A-Z][a-z]+(?: \d{4})?"
)
_CURRENCY_SIGNS = {"USD": "US$", "GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"}
_MONEY = re.compile(r"\b(?:dollar|euro|pound sterling|franc|rupee)s?\b|^[A-Z]{3}$")
_SIGN = rf"[A-Z]{{0,2}}[$£€¥₹]|{'|'.join(_CURRENCY_SIGNS)}"
_PRICED = re.compile(rf"(?:(thousand|[mb]illion) )?({_SIGN})(?:(?:/| per )(.+))?")
# P3D is more likely a code than three days, so a time part is required.
_DURATION = re.compile(r"P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?")
_ROUND = re.compile(r"[1-9]\d{2}0{4,}")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_AMOUNT = r"[$£€]?(\d[\d,]*(?:\.\d+)?)[kKmM%]?"
_RANGE = re.compile(rf"{_AMOUNT} ?(?:[-–]|to) ?{_AMOUNT}(?P<unit> ?[^\W\d][\w/²³ ]*| ?[%°][CF]?)?")
_ROUGHLY = r"(?:about|around|approx\.?|over|under|up to) |[~≈<>≤≥] ?"
_ESTIMATE = re.compile(rf"(?:{_ROUGHLY}){_AMOUNT}(?P<unit> ?\D+)?|{_AMOUNT}\+|\+\d{{1,3}}")
# Measures that are not one number and one unit: 2h 45m, 5 ft 10 in, 6'2", 45 mins, £950 pcm.
_CLIPPED = r"(?:hr|min|sec|wk|yr|yd|kg|tsp|tbsp)s?|fl\.? oz|sq\.? ?ft"
_AS_TYPED = re.compile(
    rf"\d+ ?(?:h|hours?|hrs?|ft|feet|st|lbs?|years?|min) \d+ ?[a-z]{{1,7}}|\d['′] ?\d\d?[\"″]|\d[\d.]* ?(?:{_CLIPPED})"
    r"|[$£€]\d[\d,.]*k?(?: (?:pcm|pw|pp|pa|each|(?:an?|per) [a-z]+)|/[a-z]+)"
)
_MAGNITUDES = ("thousand", "million", "billion", "trillion")


def is_year(value: Value) -> bool:
    return value.kind == "number" and not value.unit and bool(_YEAR.fullmatch(value.text))


@lru_cache(maxsize=8192)
def year_of(value: Value) -> int | None:
    """The last year that a date, a year or a phrase for a time names."""
    if value.kind == "date" or is_year(value):
        return int(next(iter(re.findall(r"^-?\d+", value.text))))
    years = re.findall(r"(?<!\d)\d{4}(?!\d)", value.text) if is_date_phrase(value.text) else ()
    return int(years[-1]) * (-1 if re.search(r"\bB\.?C", value.text) else 1) if years else None


@lru_cache(maxsize=8192)
def loose_number(text: str) -> Literal["", "number", "measure"]:
    """What a range, an estimate or a measure in parts stands for: "3-4" and "50+" a number, "10-20 cm" a measure.

    >>> [loose_number(text) for text in ("3-4", "£20-£30", "about 5 km", "1914-1918", "555-1234", "11-2")]
    ['number', 'measure', 'measure', '', '', '']
    """
    if _AS_TYPED.fullmatch(text):
        return "measure"
    if match := _RANGE.fullmatch(text):
        low, high = (float(each.replace(",", "")) for each in match.groups()[:2])
        if low >= high or re.search(r"\d{4}|\b0\d|[A-Z][a-z]", text):
            return ""
    elif not (match := _ESTIMATE.fullmatch(text)) or is_date_phrase(text):
        return ""
    return "measure" if match["unit"] or re.search("[$£€%]", text) else "number"


@lru_cache(maxsize=8192)
def is_date_phrase(text: str) -> bool:
    """Whether words that no calendar can parse still name a time: "c. 1500", "the late 1990s", "2014–15"."""
    dated = re.search(r"(?<![\d,.])\d{3,4}(?![\d,])|century|millennium|BC|AD", text, re.I) or _A_DAY.fullmatch(text)
    if re.fullmatch(r"\d{1,3}[-–/]\d{1,3}|[\d.,]+", text):
        return False  # a range or a code
    return len(text) < 40 and bool(dated and _DATE_PHRASE.fullmatch(text))


@lru_cache(maxsize=8192)
def value_kind(thing: str | Value) -> ValueKind | Literal["entity"]:
    """The kind of object that a predicate is worded for. A range goes as a number, and "c. 1500" as a date."""
    if isinstance(thing, Value) and thing.kind != "text":
        return thing.kind
    text = thing if isinstance(thing, str) else thing.text
    if any(map(str.isdigit, text)):
        if loose_number(text):
            return "number"
        if is_date_phrase(text) and not re.fullmatch(r"\d+-\d+-\d+(?:-\w+)+|0\d+|\d{3}[-/]\d+", text):
            return "date"
    return "entity" if isinstance(thing, str) else "text"


@lru_cache(maxsize=8192)
def recurs(text: str) -> bool:
    """Whether the text is a month, a season or a day of the week, which dates something without a year."""
    return any(each.fullmatch(text) for each in (_MONTH, _MONTHS, _WEEKDAY, _NTH_DAY))


def date_preposition(value: Value) -> str:
    """The preposition of time that suits the date's precision; none if it brings its own."""
    if value.kind == "date":
        return "on" if value.text.lstrip("-").count("-") > 1 else "in"
    if value.text.lower().startswith(("about ", "around ", "before ", "after ", "circa ", "c.", "ca.", *_ROUGH_DATES)):
        return ""
    if _SPAN.fullmatch(value.text):
        return "between"
    if _MONTHS.fullmatch(value.text):
        return "from"
    return "on" if any(each.fullmatch(value.text) for each in (_A_DAY, _WEEKDAY, _NTH_DAY)) else "in"


def date_text(value: Value, conventions: Conventions, between: bool = True) -> str:
    """A full or partial date, a year, or a phrase that names a time. A span of years may follow `between`."""
    parts = _ISO.fullmatch(value.text.removesuffix(".0")) if value.kind != "text" else None
    if span := _SPAN.fullmatch(value.text):
        return f"{span[1]} and {span[2]}" if between else value.text
    if months := _MONTHS.fullmatch(value.text):
        return " to ".join(map(_time_of_year, months.groups()))
    if not parts:
        if _MONTH.fullmatch(value.text):
            return _time_of_year(value.text)
        if roughly := _ROUGH_DATE.match(value.text):
            return _ROUGH_DATES[roughly[1].lower()] + value.text[roughly.end() :]
        return (
            f"the {value.text[0].lower()}{value.text[1:]}"
            if _PERIOD.match(value.text) or _NTH_DAY.match(value.text)
            else value.text
        )
    number, month, day, time, zone = parts.groups()
    text = f"{-int(number)} BC" if number[0] == "-" else str(int(number))
    if month:
        name = MONTHS[int(month) - 1]
        if not day:
            text = f"{name} {text}"
        else:
            text = f"{name} {int(day)}, {text}" if conventions.american else f"{int(day)} {name} {text}"
    if time:
        zone = re.sub(r"(?:Z|\+00:00)$|(?=[+-]\d\d:)", " UTC", zone)
        text += f"{',' * conventions.american} at {time}{zone}"
    return text


def _time_of_year(text: str) -> str:
    return (
        _IN_FULL.get(text[:3], text)
        if text in _IN_FULL or text in MONTHS
        else re.sub(f"^.|{_SEASON}", lambda match: match[0].lower(), text)
    )


def ordinal(number: int) -> str:
    """
    >>> ordinal(2), ordinal(12), ordinal(23)
    ('second', '12th', '23rd')
    """
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def rank(text: str) -> int:
    """The place that "3", "3rd" or "third" gives; 0 if the text gives none."""
    if match := re.fullmatch(r"([1-9]\d{0,2})(?:st|nd|rd|th|\.0)?", text):
        return int(match[1])
    return _ORDINALS.index(text.lower()) + 1 if text.lower() in _ORDINALS else 0


def is_one(value: Value) -> bool:
    return value.kind == "number" and not value.unit and value.text in ("1", "1.0")


def number_text(value: Value, unit: str = "", attributive: bool = False) -> str:
    """A number with its own unit or else `unit`. Before a noun, the unit is singular: "a 300-metre runway"."""
    unit = _readable(value.unit or unit)
    if priced := _PRICED.fullmatch(unit):
        scale, currency, per = priced.groups()
        if scale == "thousand" or (scale and not 1 <= abs(Decimal(value.text)) < 1000):
            in_full = Value("number", f"{Decimal(value.text).scaleb(3 * _MAGNITUDES.index(scale) + 3):f}")
            return number_text(in_full, f"{currency} per {per}" if per else currency)
        if scale or per:
            sign, bare = _CURRENCY_SIGNS.get(currency, currency), Value("number", value.text)
            amount = f"{sign}{number_text(bare)} {scale}" if scale else number_text(bare, currency)
            return f"{amount} per {per}" if per else amount
    sign = _CURRENCY_SIGNS.get(unit, unit) if priced else ""
    minus, digits = ("-", value.text[1:]) if value.text[0] == "-" else ("", value.text)
    whole, _, fraction = digits.partition(".")
    fraction = "" if fraction == "0" else fraction.ljust(2, "0") if sign and fraction else fraction
    if not fraction and (sign or not attributive) and _ROUND.fullmatch(whole):
        whole = _in_millions(whole)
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


def range_text(text: str, unit: str) -> str:
    """A range or an estimate as typed, with its unit.

    >>> range_text("10-12", "days"), range_text("20-30", "£")
    ('10-12 days', '£20-30')
    """
    before, _, after = number_text(Value("number", "2"), unit).partition("2")
    return re.sub(r"(?=\d)", before, text, count=1) + after


def is_money(unit: str) -> bool:
    return bool(_PRICED.fullmatch(unit) or _MONEY.search(unit))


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
