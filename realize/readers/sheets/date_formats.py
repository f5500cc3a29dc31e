"""A workbook's date, time or duration as its format shows it.

A spreadsheet fills in what was not typed, such as this year for "4 March", and its format leaves that out again.

>>> shown_date(datetime.date(2026, 3, 4), "d-mmm").text, shown_time(datetime.timedelta(hours=37.5), "[h]:mm").text
('4 March', '37:30')
"""

import datetime
import re
from decimal import Decimal
from functools import lru_cache

from ordering.dates import DAY_NAMES, MONTH_NAMES, spell_date
from ordering.quantities import spell_number
from ordering.values import Value
from realize.facts import Cell

# What is shown as it stands or not at all, or else one field.
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|(\[(?:h+|m+|s+)\]|am/pm|a/p|y+|g+e+|\be+\b|bb+|m+|d+|h+|s+|\.0+)|\[[^\]]*\]')
_NAMES = {"m": "month", "d": "day", "h": "hour", "s": "second", "a": "half", ".": "fraction"}
_SECONDS = {"hour": 3600, "minute": 60, "second": 1}


@lru_cache(maxsize=256)  # a column's cells share one format
def _fields(number_format: str) -> dict[str, str]:
    """What the format shows, each with its code."""
    codes = [code for code in _TOKEN.findall(number_format.lower().partition(";")[0]) if code]
    letters = ["", *(code.lstrip("[")[0] for code in codes), ""]
    fields = {}
    for code, before, letter, after in zip(codes, letters, letters[1:], letters[2:], strict=False):
        if letter == "m" and (code[0] == "[" or (len(code) < 3 and (before == "h" or after == "s"))):
            fields["minute"] = code
        else:
            fields["weekday" if code.startswith("ddd") else _NAMES.get(letter, "year")] = code  # of any calendar
    return fields


def shown_date(moment: datetime.date, number_format: str) -> Cell:
    """A date, or those parts of one that the format shows."""
    fields = _fields(number_format)
    if not fields or {"year", "day"} <= fields.keys():
        return Value("date", spell_date(moment))
    if "year" in fields:
        return Value("date", f"{moment.year:04}-{moment.month:02}") if "month" in fields else str(moment.year)
    parts = {"weekday": DAY_NAMES[moment.weekday()], "day": str(moment.day), "month": MONTH_NAMES[moment.month - 1]}
    shown = [text for name, text in parts.items() if name in fields]
    if isinstance(moment, datetime.datetime) and fields.keys() & _SECONDS:
        shown.append(shown_time(moment.time(), number_format).text)
    return Value("text", " ".join(shown))


def shown_time(value: datetime.time | datetime.timedelta, number_format: str) -> Value:
    """A time of day or a duration, as on a clock. Hours and seconds that the format leaves out are kept."""
    fields = _fields(number_format)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    total = Decimal(round(value.total_seconds() * 1000)) / 1000
    units = [unit for unit in _SECONDS if unit in fields] or ["hour", "minute"]
    if len(units) == 1 and "half" not in fields and fields[units[0]][0] == "[":
        return Value("number", spell_number(round(total / _SECONDS[units[0]], 3).normalize()), f"{units[0]}s")
    return Value("text", "-" * (total < 0) + _clock(abs(total), fields))


def _clock(total: Decimal, fields: dict[str, str]) -> str:
    minutes, seconds = divmod(int(total), 60)
    fraction = f"{total % 1:.3f}"[2:].rstrip("0").ljust(len(fields.get("fraction", ".")) - 1, "0")
    tail = f":{seconds:02}.{fraction}".removesuffix(".")
    if "second" in fields and "hour" not in fields and (minutes < 60 or "[" in fields.get("minute", "")):
        return f"{minutes:0{len(fields.get('minute', 'm').strip('[]'))}}{tail}"
    hours, minutes = divmod(minutes, 60)
    tail = tail if "second" in fields else tail.removesuffix(":00")
    if "half" in fields:
        return f"{(hours - 1) % 12 + 1}:{minutes:02}{tail} {'am' if hours % 24 < 12 else 'pm'}"
    return f"{hours:0{len(fields.get('hour', 'h').strip('[]'))}}:{minutes:02}{tail}"
