"""Times that a calendar date does not hold as it stands: the vague, the ancient, and those without a year.

>>> [known_to("1250-01-01T00:00:00Z", precision).text for precision in (DAY, MONTH, YEAR, DECADE, CENTURY)]
['1250-01-01', '1250-01', '1250', '1250s', '13th century']
>>> known_to("-0043-03-13T00:00:00Z", DAY, julian=True).text, between("1880-01-01", "1889-12-31T23:59:59").text
('15 March 44 BC', 'between 1880 and 1889')
"""

import calendar
import re
from decimal import Decimal

from ordering.dates import MONTH_NAMES
from ordering.quantities import nth
from ordering.values import Value

MILLENNIUM, CENTURY, DECADE, YEAR, MONTH, DAY = range(6, 12)  # as Wikibase numbers them

_DATE = re.compile(r"\+?(-?\d{4,16})(?:-(0\d|1[0-2])(?:-([0-2]\d|3[01]))?)?(?:T.*|Z|[+-]\d\d:\d\d)?")
_YEARLESS = re.compile(r"--(?:(0[1-9]|1[0-2])(?:--)?|-(?=\d))(?:-?(0[1-9]|[12]\d|3[01]))?(?:Z|[+-]\d\d:\d\d)?")
_REFORM = (1582, 10, 15)  # the first day of the Gregorian calendar
_Date = tuple[int, int, int]  # with 0 for a missing month or day; the year 0 is 1 BC


def known_to(text: str, precision: int | None, julian: bool = False) -> Value | None:
    """A padded date without its padding. With no stated precision, a first day or month is taken to be padding.

    A `julian` day is exported as the Gregorian one. Where history has it in the old calendar, it is turned back.
    """
    if not (date := _parts(text)):
        return None
    year, month, day = date
    if precision is None:
        precision = DAY if day > 1 else MONTH if month > 1 else YEAR
    if precision < YEAR:
        return Value("text", _era(year, precision))
    if julian and precision >= DAY and month and day and date < _REFORM:
        return _value(*_julian(year, month, day))
    return _value(year, month * (precision >= MONTH), day * (precision >= DAY))


def typed_time(text: str, datatype: str) -> Value | None:
    """A literal of XML Schema's that would read as a code: a date before AD 1000, or a day without its year."""
    name = datatype.rpartition("#")[2]
    if name in ("gMonthDay", "gMonth", "gDay") and (match := _YEARLESS.fullmatch(text)):
        month, day = (int(each or 0) for each in match.groups())
        named = f"{day or ''} {MONTH_NAMES[month - 1]}".strip() if month else f"the {nth(day)} of the month"
        return Value("text", named)
    timed = re.search("T(?!00:00:00)", text)
    date = _parts(text) if name in ("gYear", "gYearMonth", "date", "dateTime") and not timed else None
    return _value(*date) if date and date[0] < 1000 else None


def between(earliest: str, latest: str) -> Value | None:
    """A time that is known by its bounds, one of which may be missing. Whole years and months are said as such."""
    first, last = _parts(earliest), _parts(latest)
    if (earliest and not first) or (latest and not last):
        return None
    if first and last and first != last and re.search(r"-01-01T00:00:00", latest) and first[1:] == (1, 1):
        last = (last[0] - 1, 12, 31)  # it ends as that year begins
    whole = max(_whole(first, False), _whole(last, True))
    low, high = (it and _value(it[0], it[1] * (whole >= MONTH), it[2] * (whole >= DAY)) for it in (first, last))
    if low and high:
        return low if low == high else Value("text", f"between {in_words(low)} and {in_words(high)}")
    bound = low or high
    return bound and Value("text", f"{in_words(bound)} or {'later' if low else 'earlier'}")


def in_words(value: Value) -> str:
    """A value for a phrase that the reader puts together."""
    date = _parts(value.text) if value.kind == "date" else None
    return _spelt(*date) if date else value.with_unit


def _parts(text: str) -> _Date | None:
    match = _DATE.fullmatch(text)
    return (int(match[1]), int(match[2] or 0), int(match[3] or 0)) if match else None


def _whole(bound: _Date | None, closing: bool) -> int:
    """The longest period that a bound opens or closes."""
    if not bound or not bound[1]:
        return YEAR
    year, month, day = bound
    if day not in (0, calendar.monthrange(2000 + year % 400, month)[1] if closing else 1):
        return DAY
    return YEAR if month == (12 if closing else 1) else MONTH


def _value(year: int, month: int, day: int) -> Value:
    if not 100 <= year <= 9999:
        return Value("text", _spelt(year, month, day))
    if not month:
        return Value("number", str(year))
    return Value("date", f"{year:04}-{month:02}" + f"-{day:02}" * bool(day))


def _spelt(year: int, month: int, day: int) -> str:
    named = f"{1 - year} BC" if year < 1 else f"AD {year}" if year < 100 else str(year)
    return f"{day or ''} {MONTH_NAMES[month - 1]} {named}".lstrip() if month else named


def _era(year: int, precision: int) -> str:
    """Wikibase does not shift these to make room for a year 0, and its 19th century runs from 1801 to 1900."""
    count, era = abs(year), " BC" * (year < 0)
    if precision == DECADE:
        return f"{count // 10 * 10}s{era}"
    if precision >= MILLENNIUM:
        length, noun = (100, "century") if precision == CENTURY else (1000, "millennium")
        return f"{nth(max(count - 1, 0) // length + 1)} {noun}{era}"
    for power, scale in (9, "billion"), (6, "million"):
        if count >= 10**power:
            return f"about {Decimal(count).scaleb(-power).normalize():f} {scale} years {'ago' if era else 'from now'}"
    return f"about {count}{era}"


def _julian(year: int, month: int, day: int) -> _Date:
    """A Gregorian date in the Julian calendar, by way of a count of days in years that start in March."""
    year, month = year - (month < 3), (month + 9) % 12
    days = 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day + 1
    year = (4 * days + 3) // 1461
    days -= 1461 * year // 4
    month = (5 * days + 2) // 153
    return year + (month > 9), (month + 2) % 12 + 1, days - (153 * month + 2) // 5 + 1
