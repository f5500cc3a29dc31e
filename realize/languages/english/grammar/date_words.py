"""Dates, and phrases that name a time, in words.

>>> from realize.languages.english.grammar.conventions import LOCALES
>>> date_text(Value("date", "1962-03-04"), LOCALES["us"]), date_preposition(Value("text", "late summer"))
('March 4, 1962', 'in')
"""

import re
from functools import lru_cache

from ordering.dates import DAY_NAMES as DAYS
from ordering.dates import MONTH_NAMES as MONTHS
from ordering.values import Value
from realize.languages.english.grammar.conventions import Conventions

_WEEKDAY = re.compile(f"(?:{'|'.join(DAYS)})s?")
_SEASON = "[Ss]pring|[Ss]ummer|[Aa]utumn|[Ww]inter"
_MONTH = re.compile(f"(?:(?:[Ee]arly|[Ll]ate|[Mm]id)[ -])?(?:{'|'.join(MONTHS)}|{_SEASON})")
_MONTHS = re.compile(" ?(?:[-–]|to) ?".join([f"({_MONTH.pattern}|{'|'.join(month[:3] for month in MONTHS)})"] * 2))
_NTH_DAY = re.compile(f"(?i:first|second|third|fourth|last) {_WEEKDAY.pattern}.*")
_ISO = re.compile(r"(-?\d+)(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d)(?::00(?![.\d]))?(.*))?)?)?")
_YEAR = re.compile(r"-?\d{3,4}(?:\.0)?")
_PERIOD = re.compile(r"(?:(?:early|mid|late)[ -])?(?:\d{3}0s|\d\d?(?:st|nd|rd|th)[ -](?:century|millennium))", re.I)
_DATE_WORD = (
    r"c\.|ca\.|circa|abt|bef|aft|about|around|before|after|early|mid|late|spring|summer|autumn|fall|winter|q[1-4]|bce?|ad|ce"
    r"|century|millennium|between|and|to|the|of|\d+(?:st|nd|rd|th|s)?|" + "|".join(f"{m}|{m[:3]}\\.?" for m in MONTHS)
)
_BRINGS_ITS_OWN = re.compile(r"(?:about|around|before|after|between|circa) |ca?\.|abt|bef|aft", re.I)
_DATE_PHRASE = re.compile(rf"(?:(?:{_DATE_WORD})(?:[-–/., ]+|$))+", re.I)
_A_DAY = re.compile(
    r"\d\d?[/.-](?:\d\d?|[A-Z][a-z]{2})[/.-]\d{2,4}|[A-Z][a-z]+ \d\d?(?:[-–]\d\d?, \d{4})?"
    r"|\d\d?(?:st|nd|rd|th|[-–]\d\d?)? [A-Z][a-z]+(?: \d{3,4}| \d{1,4} BC| AD \d\d?)?"
)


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
def is_date_phrase(text: str) -> bool:
    """Whether words that no calendar can parse still name a time: "c. 1500", "the late 1990s", "2014–15"."""
    dated = re.search(r"(?<![\d,.])\d{3,4}(?![\d,])|century|millennium|BC|AD", text, re.I) or _A_DAY.fullmatch(text)
    if re.fullmatch(r"\d{1,3}[-–/]\d{1,3}|[\d., ]+", text):
        return False  # a range or a code
    return len(text) < 50 and bool(dated and _DATE_PHRASE.fullmatch(text))


@lru_cache(maxsize=8192)
def recurs(text: str) -> bool:
    """Whether the text is a month, a season or a day of the week, which dates something without a year."""
    return any(each.fullmatch(text) for each in (_MONTH, _MONTHS, _WEEKDAY, _NTH_DAY))


def date_preposition(value: Value) -> str:
    """The preposition of time that suits the date's precision; none if it brings its own."""
    if value.kind == "date":
        return "on" if value.text.lstrip("-").count("-") > 1 else "in"
    if _BRINGS_ITS_OWN.match(value.text):
        return ""
    return "on" if any(each.fullmatch(value.text) for each in (_A_DAY, _WEEKDAY, _NTH_DAY)) else "in"


def date_text(value: Value, conventions: Conventions) -> str:
    """A full or partial date or a year in words. A phrase that names a time stays as typed, but for its article."""
    parts = _ISO.fullmatch(value.text.removesuffix(".0")) if value.kind != "text" else None
    if not parts:
        return f"the {value.text}" if _PERIOD.match(value.text) or _NTH_DAY.match(value.text) else value.text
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
