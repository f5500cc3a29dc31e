"""Puts what happened to each subject in the order in which it happened."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from realize.planning.messages import BIRTH, DEATH, Message

_DATE = re.compile(r"(\d{3,4})((?:-\d\d){0,2})(?:T|$)")
_MEMORY = 20  # events of one subject that a later one is compared with


class _Moment(NamedTuple):
    """When a unit's event took place, as far as its date and its verb tell."""

    date: str
    stage: int
    closes: bool  # it is no event of the life, but an end or a code

    def precedes(self, other: "_Moment") -> bool:
        if not (self.date.startswith(other.date) or other.date.startswith(self.date)):
            return self.date < other.date
        if other.stage >= DEATH and not self.stage:
            return not self.closes
        return 0 < self.stage < other.stage or self.stage == BIRTH != other.stage


def in_time(units: Sequence[list[Message]]) -> list[list[Message]]:
    """The units, with each event moved ahead of its subject's later ones. What is said of its object moves with it."""
    if len(units) < 2 or not any(unit[0].frames[0].stage or unit[0].frames[0].dated for unit in units):
        return list(units)
    order: list[int] = []
    told: dict[tuple[str, ...], list[tuple[int, _Moment]]] = {}
    carried: set[str] = set()
    met: set[str] = set()
    place = 0
    for at, unit in enumerate(units):
        subject = unit[0].arguments[0].members if unit[0].statement else ()
        if carried.isdisjoint(subject):
            place, carried = at, set()
        if subject:
            events, moment = told.setdefault(subject, []), _moment(unit)
            recent = range(max(0, len(events) - _MEMORY), len(events))
            later = next((each for each in recent if moment.precedes(events[each][1])), len(events))
            if later < len(events):
                place, carried = order.index(events[later][0]), set()
            # Nothing goes ahead of the unit that brings its subject up, unless that is an event too.
            if moment.stage or moment.date or not (events or (at and met.isdisjoint(subject)) or _defines(unit[0])):
                events.insert(later, (at, moment))
            met.update(unit[0].cf)
        if place < at:
            carried.update(entity for each in unit for entity in each.cf if entity not in subject)
        order.insert(place, at)
        place += 1
    return [units[at] for at in order]


def _defines(message: Message) -> bool:
    """Whether it says what its subject is, with a noun or an adjective that can go before one."""
    frame = message.frames[0]
    return frame.classifies or bool(frame.stem and not frame.rank and not frame.past)


def _moment(unit: list[Message]) -> _Moment:
    first, owner = unit[0], unit[0].arguments[0]
    dates = [each.arguments[1].members[0] for each in unit if each.frames[0].dated and each.arguments[0] == owner]
    closes = bool(first.statement and first.statement.group in ("end", "reference"))
    date = next(filter(None, map(_DATE.match, dates)), None) if dates else None
    return _Moment(date[1].zfill(4) + date[2] if date else "", first.frames[0].stage, closes)
