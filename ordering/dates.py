"""Dates as people and programs write them, in ISO 8601.

>>> [read_date(text) for text in ("March 4, 1962", "4-Mar-1962", "25/03/1962", "March 1962", "03/04/1962")]
['1962-03-04', '1962-03-04', '1962-03-25', '1962-03', None]
"""

import datetime
import re
from typing import Literal

DateOrder = Literal["dmy", "mdy"]

MONTH_NAMES = "January February March April May June July August September October November December".split()
DAY_NAMES = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
DAY_NAMES = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_MONTHS = {name[:end].lower(): number for number, name in enumerate(MONTH_NAMES, 1) for end in (3, None)} | {"sept": 9}

_FLAGS = (re.IGNORECASE | re.ASCII).value
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_YEAR = r"(?P<year>\d{4})"
_GAP = r"(?:,?[ _]|[,/-])?"
_WEEKDAY = r"(?:(?P<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\.?,? )?"
_TIME = (
    r"(?:(?:t|,? | at )(?P<hour>\d\d?):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d)(?:\.(?P<fraction>\d+))?)? ?(?P<half>[ap]m)?"
    r"(?P<zone> ?(?:z|utc|[+-]\d\d:?\d\d))?)?"
)
_SPELLINGS = (
    # 1951.4.2 is as likely a museum's accession number; only a leading zero shows a date.
    _YEAR + r"(?P<mark>[/-]|\.(?=0|\d\d\.0))(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)" + _TIME,
    _YEAR + r"-(?P<month>\d\d)",
    r"(?P<one>\d\d?)(?P<mark>[./-]) ?(?P<other>\d\d?)(?P=mark) ?" + _YEAR + _TIME,
    _WEEKDAY + _DAY + r"(?:\.| of)?" + _GAP + _MONTH + _GAP + _YEAR + _TIME,
    _WEEKDAY + _MONTH + _GAP + _DAY + r"(?!\d)" + _GAP + _YEAR + _TIME,
    _YEAR + _GAP + _MONTH + _GAP + _DAY,
    _MONTH + r"(?!-(?!19|20))" + _GAP + _YEAR,  # APR-1400 is a model, and Apr-2014 a spreadsheet's month
)


# ISO 8601 with a sign or with zeros for what is unknown, as Wikidata and genealogies write it.
_EXPANDED = re.compile(r"([+-]?)(\d{4})-(\d\d)-(\d\d)(?:T00:00:00Z?)?", re.ASCII)


def read_date(text: str, order: DateOrder | None = None) -> str | None:
    """The date that `text` spells; None if it spells none, or one of two and `order` does not say which."""
    if not 7 <= len(text) <= 60 or not re.search(r"\d{4}", text):
        return None
    if (expanded := _EXPANDED.fullmatch(text)) and (expanded[1] or expanded[4] == "00"):
        return _expanded(*expanded.groups())
    for spelling in _SPELLINGS:
        if match := re.fullmatch(spelling, text, _FLAGS):
            try:
                return _iso(match.groupdict(), order)
            except ValueError:  # no such day, month or hour
                continue
    return None


def is_doubtful_date(text: str) -> bool:
    """Whether `text` is best kept as typed: a date without its century, a day with a zone, a month or season.

    >>> is_doubtful_date("4-Mar-62"), is_doubtful_date("2011-12"), is_doubtful_date("2011-11")
    (True, True, False)
    """
    if len(text) == 7 and re.fullmatch(r"\d{4}-\d\d", text):
        return int(text[5:]) == (int(text[:4]) + 1) % 100
    if re.fullmatch(r"\d{4}-\d\d-\d\d ?(?:Z|UTC)", text):
        return True
    match = re.fullmatch(r"(?:\d\d?[ -])?([A-Za-z]{3})[ -]\d\d", text)
    return bool(match and match[1].lower() in _MONTHS)


def spell_date(moment: datetime.date, fraction: str | None = None) -> str:
    """ISO 8601, without the zero seconds that programs add, or a midnight that has no zone.

    `fraction` is the digits of a second as typed, which may be more than a datetime holds.
    """
    if not isinstance(moment, datetime.datetime):
        return moment.isoformat()
    fraction = fraction or f"{moment.microsecond:06}".rstrip("0")
    seconds = f":{moment.second:02}.{fraction}" if fraction.strip("0") else f":{moment.second:02}".removesuffix(":00")
    day, _, time = moment.isoformat(timespec="minutes").partition("T")
    return f"{day}T{time[:5]}{seconds}{time[5:]}".removesuffix("T00:00")


def spell_year(year: int) -> str:
    """ISO 8601 for a year that is negative if BC. The standard has a year 0, which is 1 BC.

    >>> spell_year(612), spell_year(-58)
    ('0612', '-0057')
    """
    return f"{year:04}" if year > 0 else f"-{-1 - year:04}"


def sortable(iso: str) -> str:
    """A date as a string that sorts in order of time, which ISO 8601 does only from year 0.

    >>> sorted(["0014", "-0009-03", "-0071"], key=sortable)
    ['-0071', '-0009-03', '0014']
    """
    return f"-{9999 - int(iso[1:5]):04}{iso[5:]}" if iso[0] == "-" and iso[1:5].isdecimal() else iso


def _expanded(sign: str, year: str, month: str, day: str) -> str | None:
    """
    >>> [read_date(text) for text in ("+1871-00-00T00:00:00Z", "1871-05-00", "-0071-06-14", "-0058-00-00")]
    ['1871', '1871-05', '-0071-06-14', '-0057']
    """
    minus = sign.strip("+")
    if month == day == "00":  # not ISO 8601, and those who write it have no year 0
        return spell_year(int(minus + year)) if int(year) else None
    try:
        datetime.date(2000 + int(year) % 400, int(month), int(day) or 1)
    except ValueError:
        return None
    return f"{minus}{year}-{month}-{day}".removesuffix("-00") if minus or int(year) else None


def _iso(parts: dict[str, str], order: DateOrder | None) -> str | None:
    year = int(parts["year"])
    if "one" in parts:
        one, other = int(parts["one"]), int(parts["other"])
        if max(one, other) > 12 or one == other:
            order = "dmy" if one > other else "mdy"
        if order is None:
            return None
        day, month = (one, other) if order == "dmy" else (other, one)
    else:
        month = _MONTHS.get(parts["month"].lower()) or int(parts["month"])
        if "day" not in parts:
            return datetime.date(year, month, 1).isoformat()[:7]
        day = int(parts["day"])
    date = datetime.date(year, month, day)
    agrees = DAY_NAMES[date.weekday()].lower().startswith((parts.get("weekday") or "").lower())
    return _with_time(date, parts) if agrees else None


def _with_time(date: datetime.date, parts: dict[str, str]) -> str:
    if not parts.get("hour"):
        return date.isoformat()
    zone = (parts["zone"] or "").strip().upper().replace("UTC", "Z")
    tzinfo = datetime.datetime.strptime(zone, "%z").tzinfo if zone else None
    hour = int(parts["hour"])
    if parts["half"] and hour <= 12:
        hour = hour % 12 + (12 if parts["half"].lower() == "pm" else 0)
    time = datetime.time(hour, int(parts["minute"]), int(parts["second"] or 0), 0, tzinfo)
    return spell_date(datetime.datetime.combine(date, time), parts["fraction"])
