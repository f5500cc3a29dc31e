"""Puts what happened to each subject in the order in which it happened."""

from collections.abc import Sequence
from typing import NamedTuple

from realize.planning.messages import Message

_MEMORY = 20  # events of one subject that a later one is compared with


class _Moment(NamedTuple):
    """When a unit's event took place, as far as its date and its verb tell."""

    date: str
    stage: int

    def precedes(self, other: "_Moment") -> bool:
        if not (self.date.startswith(other.date) or other.date.startswith(self.date)):
            return self.date < other.date
        return 0 < self.stage < other.stage


def in_time(units: Sequence[list[Message]]) -> list[list[Message]]:
    """The units, with each event moved ahead of its subject's later ones. What is said of its object moves with it."""
    order: list[int] = []
    told: dict[tuple[str, ...], list[tuple[int, _Moment]]] = {}
    carried: set[str] = set()
    place = 0
    for at, unit in enumerate(units):
        subject = unit[0].arguments[0].members if unit[0].statement else ()
        if carried.isdisjoint(subject):
            place, carried = at, set()
        if subject and any(moment := _moment(unit)):
            events = told.setdefault(subject, [])
            recent = range(max(0, len(events) - _MEMORY), len(events))
            later = next((each for each in recent if moment.precedes(events[each][1])), len(events))
            if later < len(events):
                place, carried = order.index(events[later][0]), set()
            events.insert(later, (at, moment))
        if place < at:
            carried.update(entity for each in unit for entity in each.cf if entity not in subject)
        order.insert(place, at)
        place += 1
    return [units[at] for at in order]


def _moment(unit: list[Message]) -> _Moment:
    first, owner = unit[0], unit[0].arguments[0]
    dates = (each.arguments[1].members[0] for each in unit if each.frames[0].dated and each.arguments[0] == owner)
    return _Moment(next((date for date in dates if date[:4].isdigit()), ""), first.frames[0].stage)
