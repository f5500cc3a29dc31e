"""Whether a date lies behind or ahead. Only this reads the clock.

>>> from ordering.values import Value
>>> is_past(Value("number", "1962")), is_future(Value("date", "2099-01-31")), is_long_past(Value("text", "c. 1500"))
(True, True, True)
"""

import datetime
from functools import lru_cache

from ordering.values import Value
from realize.languages.english.grammar.date_words import year_of

_LONGEST_LIFE = 120  # years


def today() -> datetime.date:
    return datetime.date.today()


@lru_cache(maxsize=8192)
def _period(value: Value) -> tuple[int, ...]:
    """The year, and the month and the day as far as they are given; nothing for a value that is no date."""
    if (year := year_of(value)) is None:
        return ()
    finer = value.text.partition("T")[0].lstrip("-").split("-")[1:] if value.kind == "date" else ()
    return year, *map(int, finer)


def _compared(value: Value) -> int:
    """-1, 0 or 1, as the value's period is over, is current or is none, or is still to come."""
    period = _period(value)
    now = today().timetuple()[: len(period)] if period else ()
    return (period > now) - (period < now)


def is_past(value: Value) -> bool:
    return _compared(value) < 0


def is_future(value: Value) -> bool:
    """A year that is centuries ahead is more likely one of another era, or no year at all."""
    return _compared(value) > 0 and _period(value)[0] < today().year + _LONGEST_LIFE


def is_long_past(value: Value) -> bool:
    """Whether nobody who was alive then can be alive now."""
    return bool(period := _period(value)) and period[0] < today().year - _LONGEST_LIFE
