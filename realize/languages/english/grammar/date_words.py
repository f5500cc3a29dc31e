"""Dates, and phrases that name a time, in words.

>>> from realize.languages.english.grammar.conventions import LOCALES
>>> date_text(Value("date", "1962-03-04"), LOCALES["us"]), date_preposition(Value("text", "late summer"))
('March 4, 1962', 'in')
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from ordering.dates import DAY_NAMES as DAYS
from ordering.dates import MONTH_NAMES as MONTHS
from ordering.dates import read_date
from ordering.values import Value
from realize.languages.english.grammar.conventions import Conventions
from realize.meaning.clock import Span

_WEEKDAY = re.compile(f"(?:{'|'.join(DAYS)})s?")
_SEASON = "[Ss]pring|[Ss]ummer|[Aa]utumn|[Ww]inter"
_MONTH = re.compile(f"(?:(?:[Ee]arly|[Ll]ate|[Mm]id)[ -])?(?:{'|'.join(MONTHS)}|{_SEASON})")
_MONTHS = re.compile(" ?(?:[-–]|to) ?".join([f"({_MONTH.pattern}|{'|'.join(month[:3] for month in MONTHS)})"] * 2))
_NTH_DAY = re.compile(f"(?i:first|second|third|fourth|last) {_WEEKDAY.pattern}.*")
_ISO = re.compile(r"(-?\d+)(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d)(?::00(?![.\d]))?(.*))?)?)?")
_YEAR = re.compile(r"-?\d{3,4}(?:\.0)?")
_PERIOD = re.compile(r"(?:(?:early|mid|late)[ -])?(?:\d{2,3}0'?s|\w+(?:st|nd|rd|th)\b.*(?:centur|millenni))", re.I)
_DATE_WORD = (
    r"c\.|ca\.|circa|abt|bef|aft|about|around|before|after|early|mid|late|spring|summer|autumn|fall|winter|q[1-4]|bce?|ad|ce"
    r"|b\.c(?:\.e)?|a\.d|century|centuries|millennium|to|the|of|\d+(?:st|nd|rd|th|'?s)?|[a-z]+(?:st|nd|rd|th)(?=.centur)|"
    + "|".join(f"{m}|{m[:3]}\\.?" for m in MONTHS)
)
_BRINGS_ITS_OWN = re.compile(
    r"(?:about|around|before|after|circa|between|from|by|since|until) |ca?\.|abt|bef|aft", re.I
)
_BOUNDED = re.compile(r"(?:before|after|between|from|by) ", re.I)
_JOINED = re.compile(r"^(?:between|from|by|since|until) |(?<= )(?:and|or|until) ", re.I)
_BC = re.compile(r"(?<![A-Za-z])B\.?C(?:\.?E)?\b")
_ERA = re.compile(r"\d ?(?:B\.?C|A\.?D|CE)|\bA\.?D\.? ?\d", re.I)
_SURELY_DATED = re.compile(rf"\b(?:1\d|20)\d\d(?!\d)|centur|{_ERA.pattern}|{'|'.join(MONTHS)}")
_TIME = re.compile(r"\d\d?(?:[:.]\d\d){1,2}(?: ?[ap]m)?|\d\d? ?[ap]m|noon|midnight", re.I)
_ENDING = re.compile(r"(?:.*[,; ])?(?:until|till|up to|div\.|divorced|left|resigned|ended) (?:in )?(?:\w+ ){0,2}\d{4}")
_PERIOD_OF_YEARS = re.compile(r"(?:from )?\d{4} ?(?:[-–]|to) ?\d\d(?:\d\d)?")
_CODED_PERIOD = re.compile(r"(?:FY ?|H[12] )(?:19|20)\d\d(?:[-–/]\d\d)?|(?:19|20)\d\d[- ]?(?:W[0-5]\d|Q[1-4]|H[12])")
_AGES_AGO = re.compile(r"(?:c\. )?[\d,.]{4,} years ago|.*illion years ago")
_AGES = 1_000_000  # years
_INTERVAL = re.compile(r"(\d{4}-\d\d-\d\d)/(\d{4}-\d\d-\d\d)")
_DATE_PHRASE = re.compile(rf"(?:(?:{_DATE_WORD})(?:[-–/., ]+|$))+", re.I)
_A_DAY = re.compile(
    r"\d\d?[/.-](?:\d\d?|[A-Z][a-z]{2})[/.-]\d{2,4}|[A-Z][a-z]+ \d\d?(?:[-–]\d\d?, \d{4})?"
    r"|\d\d?(?:st|nd|rd|th|[-–]\d\d?)? [A-Z][a-z]+(?: (?:AD )?\d{1,4}(?: BCE?| AD| CE)?)?"
)


def is_year(value: Value) -> bool:
    return value.kind == "number" and not value.unit and bool(_YEAR.fullmatch(value.text))


def is_bc(value: Value) -> bool:
    return (
        value.text[0] == "-"
        if value.kind == "date"
        else "B" in value.text and bool(_BC.search(value.text) and span_of(value))
    )


def is_time_of_day(text: str) -> bool:
    return bool(_TIME.fullmatch(text))


def is_bounded(text: str) -> bool:
    """Whether it places a time by others: "before 1850", "between April 1873 and June 1873"."""
    return bool(_BOUNDED.match(text) and _SURELY_DATED.search(text)) and is_date_phrase(text)


def is_an_end(text: str) -> bool:
    return bool(_ENDING.fullmatch(text))


def is_a_period(text: str) -> bool:
    return bool(_PERIOD_OF_YEARS.fullmatch(text))


@lru_cache(maxsize=8192)
def span_of(value: Value) -> Span | None:
    """The stretch of time that a date, a year or a phrase for a time names.

    >>> [span_of(Value("text", text)) for text in ("1990s", "2014–15", "3rd century BC")]
    [Span(first=(1990,), last=(1999,)), Span(first=(2014,), last=(2015,)), Span(first=(-300,), last=(-201,))]
    """
    text = value.text
    if value.kind != "text":
        parts = None if value.unit else _ISO.fullmatch(text.removesuffix(".0"))
        moment = tuple(int(each) for each in parts.groups()[:3] if each) if parts and len(parts[1]) < 6 else ()
        return Span(moment, moment) if moment else None
    if _AGES_AGO.fullmatch(text):
        return Span((-_AGES,), (-_AGES,))
    years = [*_years(text)] if is_date_phrase(text) or is_an_end(text) else []
    years = [-each for each in years] if _BC.search(text) else years
    return Span((min(years),), (max(years),)) if years else None


def _years(text: str) -> Iterator[int]:
    """The first and the last year of each century, decade or season that a phrase names, and its other years."""
    if unit := re.search("centur|millenni", text, re.I):
        size = 100 if unit[0].lower() == "centur" else 1000
        for nth in re.findall(r"(\d\d?)(?:st|nd|rd|th)", text):
            yield from ((int(nth) - 1) * size + 1, int(nth) * size)
    digits = r"\d{1,6}(?!\d|st|nd|rd|th)" if _ERA.search(text) else r"\d{3,4}(?!\d)"
    for year, decade, next_year in re.findall(rf"(?<!\d)({digits})(?:('?s)|[-–/](\d\d)(?![\d/-]))?", text):
        yield int(year)
        yield int(year) + (99 if year.endswith("00") and year != "2000" else 9) * bool(decade)
        if next_year > year[-2:]:
            yield int(year[:-2] + next_year)


@lru_cache(maxsize=8192)
def is_date_phrase(text: str) -> bool:
    """Whether words that no calendar can parse still name a time: "c. 1500", "the late 1990s", "2014–15"."""
    if len(text) > 60 or re.fullmatch(r"\d{1,3}[-–/]\d{1,3}|[\d., ]+", text):
        return False  # a range or a code
    if _CODED_PERIOD.fullmatch(text):
        return True
    if _JOINED.search(text):  # "between 100 and 200" counts something
        return bool(_SURELY_DATED.search(text) and _DATE_PHRASE.fullmatch(_JOINED.sub("to ", text)))
    dated = re.search(r"(?<![\d,.])\d{3,4}(?![\d,])|centur|millenni", text, re.I) or _ERA.search(text)
    return bool((dated or _A_DAY.fullmatch(text)) and _DATE_PHRASE.fullmatch(text))


@lru_cache(maxsize=8192)
def recurs(text: str) -> bool:
    """Whether the text is a month, a season or a day of the week, which dates something without a year."""
    return any(each.fullmatch(text) for each in (_MONTH, _MONTHS, _WEEKDAY, _NTH_DAY))


def date_preposition(value: Value) -> str:
    """The preposition of time that suits the date's precision; none if it brings its own."""
    if value.kind == "date":
        return "on" if value.text.lstrip("-").count("-") > 1 else "in"
    if _BRINGS_ITS_OWN.match(value.text) or _INTERVAL.fullmatch(value.text):
        return ""
    return "on" if any(each.fullmatch(value.text) for each in (_A_DAY, _WEEKDAY, _NTH_DAY)) else "in"


def date_text(value: Value, conventions: Conventions) -> str:
    """A full or partial date or a year in words. A phrase that names a time stays as typed, but for its article."""
    parts = _ISO.fullmatch(value.text.removesuffix(".0")) if value.kind != "text" else None
    if (interval := _INTERVAL.fullmatch(value.text)) and all(map(read_date, interval.groups())):
        return "between {} and {}".format(*(date_text(Value("date", each), conventions) for each in interval.groups()))
    if not parts:
        if _BRINGS_ITS_OWN.match(value.text) and value.text.partition(" ")[0].istitle():
            return value.text[0].lower() + value.text[1:]
        return f"the {value.text}" if _PERIOD.match(value.text) or _NTH_DAY.match(value.text) else value.text
    number, month, day, time, zone = parts.groups()
    text = _year_text(number, value.kind == "date", conventions)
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


def _year_text(number: str, iso: bool, conventions: Conventions) -> str:
    """ISO 8601 has a year 0, so its -0071 is 72 BC."""
    if number[0] == "-":
        return f"{iso - int(number)} BC"
    return f"AD {int(number)}" if conventions.eras and int(number) < 1000 else str(int(number))


def elided(dates: list[str]) -> list[str]:
    """Dates in a row, with the month and the year that all share said only in the last.

    >>> elided(["7 May 1894", "9 May 1894"]), elided(["7 May 1894", "9 June 1894"])
    (['7', '9 May 1894'], ['7 May', '9 June 1894'])
    """
    parts = [each.split() for each in dates]
    if not all(len(each) == 3 and each[1] in MONTHS and each[2] == parts[-1][2] for each in parts):
        return dates
    kept = 1 if len({each[1] for each in parts}) == 1 else 2
    return [*(" ".join(each[:kept]) for each in parts[:-1]), dates[-1]]
