"""Whether a time lies behind or ahead. Only this reads the clock.

>>> import datetime
>>> clock = Clock(datetime.date(2020, 6, 15))
>>> clock.time(Value("date", "2020-03"), 2020), clock.time(Value("number", "2020"), 2020)
('past', '')
"""

import datetime
from typing import Literal, NamedTuple

from ordering.values import Value

Time = Literal["", "past", "long past", "future"]

_LONGEST_LIFE = 120  # years


class Clock(NamedTuple):
    day: datetime.date

    @classmethod
    def now(cls) -> "Clock":
        return cls(datetime.date.today())

    def time(self, value: Value, year: int | None) -> Time:
        """Where a value lies, given the year that it names. "long past" is before anybody now alive."""
        if year is None or year >= self.day.year + _LONGEST_LIFE:  # more likely of another era, or no year at all
            return ""
        if year < self.day.year - _LONGEST_LIFE:
            return "long past"
        finer = value.text.partition("T")[0].split("-")[1:] if value.kind == "date" else ()
        period = (year, *map(int, finer))
        now = self.day.timetuple()[: len(period)]
        return "past" if period < now else "future" if period > now else ""
