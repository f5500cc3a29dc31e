"""Whether a time lies behind or ahead. Only this reads the clock.

>>> import datetime
>>> clock = Clock(datetime.date(2020, 6, 15))
>>> clock.time(Span((2020, 3), (2020, 3))), clock.time(Span((2020,), (2029,)))
('past', '')
"""

import datetime
import time
from functools import lru_cache
from typing import Literal, NamedTuple

Time = Literal["", "past", "long past", "future"]

_LONGEST_LIFE = 120  # years


class Span(NamedTuple):
    """The first and the last moment that a time may be: a year, with its month and day where they are known."""

    first: tuple[int, ...]
    last: tuple[int, ...]


class Clock(NamedTuple):
    day: datetime.date

    @classmethod
    def now(cls) -> "Clock":
        return cls(_day_of(int(time.time() // 60)))

    def time(self, span: Span | None) -> Time:
        """Where a time lies. "long past" is before anybody now alive."""
        if span is None or span.first[0] >= self.day.year + _LONGEST_LIFE:  # more likely of another era, or no year
            return ""
        if span.last[0] < self.day.year - _LONGEST_LIFE:
            return "long past"
        now = self.day.timetuple()
        return "past" if span.last < now[: len(span.last)] else "future" if span.first > now[: len(span.first)] else ""


@lru_cache(maxsize=1)
def _day_of(minute: int) -> datetime.date:
    """Looking up the time zone for every text would take a hundredth of its time."""
    return datetime.date.fromtimestamp(60 * minute)
