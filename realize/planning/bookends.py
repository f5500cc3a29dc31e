"""What opens and what closes the account of a subject, wherever the metric puts the rest."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from realize.planning.messages import Content, Message
from realize.planning.units import Unit, by_subject, classifies

_LEAST_UNITS = 4  # in a shorter account, people put these anywhere


class Bookends(NamedTuple):
    """By subject: the unit that says what it is, and the messages that give its death, its codes and its addresses."""

    definitions: dict[tuple[str, ...], Unit]
    closings: dict[tuple[str, ...], Unit]


def set_aside(units: Sequence[Unit], content: Content) -> tuple[list[Unit], Bookends]:
    """The units to be ordered, and the others.

    What ties the subject to the topic goes even before its definition: "Ada wrote Dusk, a novel published in 1990".
    """
    bookends = Bookends({}, {})
    if content.constraints.ids or (len(units) < _LEAST_UNITS and not any(map(classifies, units))):
        return list(units), bookends
    aside: set[int] = set()
    about = by_subject(units)
    subjects = {member for members in about for member in members}
    for subject, own in about.items():
        last = [each for each in own if _is_closing(each, "reference", subjects)]
        if content.referents[subject[0]].person:
            # One dies before one is buried, and the latter is a passive.
            ends = (each for each in own if _is_closing(each, "end", subjects) and each[0].frames[0].past)
            last[:0] = sorted(ends, key=lambda each: (bool(each[0].frames[0].noun), each[0].frames[0].reducible))
        if last and len(own) >= _LEAST_UNITS and len(own) - len(last) > 1:
            bookends.closings[subject] = [message for unit in last for message in unit]
            aside.update(map(id, last))
            own = [each for each in own if id(each) not in aside]
        definition = next(filter(classifies, own), None)
        if definition is None or len(own) == 1:
            continue
        ties = (each for each in own if each[0].arguments[-1].members == (content.topic,) and each[0].frames[1:])
        if (tie := next(ties, None)) and len(own) == 2:
            tie += definition
        else:
            bookends.definitions[subject] = [*(tie or ()), *definition]
            aside.add(id(tie))
        aside.add(id(definition))
    return [unit for unit in units if id(unit) not in aside], bookends


def introduced_first(units: Sequence[Unit], topic: str | None) -> list[Unit]:
    """The units in their order, but that what is said of an entity waits for the unit that brings it up.

    Otherwise a text on a church could open with the death of its architect.
    """
    subjects = [unit[0].arguments[0].members for unit in units if unit[0].statement]
    if len(subjects) < len(units) or len(set(subjects)) < 2:
        return list(units)
    objects = [
        {member for each in unit for member in each.cf}.difference(subject)
        for subject, unit in zip(subjects, units, strict=True)
    ]
    awaited = set().union(*objects) - {topic}
    waiting: dict[str, list[int]] = {}
    ordered: list[Unit] = []
    for at, subject in enumerate(subjects):
        if subject[0] in awaited:
            waiting.setdefault(subject[0], []).append(at)
            continue
        due = [at]
        while due:
            this = due.pop()
            ordered.append(units[this])
            awaited -= objects[this]
            due += sorted((each for entity in objects[this] for each in waiting.pop(entity, ())), reverse=True)
    # In a cycle, each waits for another.
    return ordered if not waiting else list(units)


def one_by_one(units: list[Unit]) -> list[Unit]:
    """The units, with the account of each subject that none leads to finished before the next begins."""
    if len(units) <= _LEAST_UNITS or not all(unit[0].statement for unit in units):
        return units
    accounts: dict[str, int] = {}
    numbers = []
    for at, unit in enumerate(units):
        numbers.append(accounts.setdefault(unit[0].arguments[0].members[0], at))
        for entity in (entity for each in unit for entity in each.cf):
            accounts.setdefault(entity, numbers[-1])
    return [units[at] for at in sorted(range(len(units)), key=numbers.__getitem__)]


def well_opened(units: list[Unit]) -> list[Unit]:
    """The units, with where the first subject is or comes from ahead of a mere detail."""
    if len(units) < _LEAST_UNITS or not (first := units[0][0]).statement:
        return units
    if any(not (each.noun or each.head) for each in first.frames):
        detail = len(units) > _LEAST_UNITS and first.statement.group in ("relation", "distinction", "measure")
    else:  # unless it can be an aside: "Brill, whose motto is Flow, makes pumps"
        second = units[1][0]
        detail = bool(first.frames[0].head or units[0][1:] or second.frames[0].noun or first.cf[0] != second.cf[0])
    for at, unit in enumerate(units if detail else ()):
        lead, then = unit[0], units[at + 1 : at + 2]
        fits = lead.statement and lead.statement.group in ("origin", "place") and lead.cf[0] == first.cf[0]
        leads_on = then and any(then[0][0].arguments[0] == each.arguments[-1] for each in unit)
        if fits and not (leads_on or lead.frames[0].noun or lead.frames[0].head):
            return [unit, *units[:at], *units[at + 1 :]]
    return units


def _is_closing(unit: Unit, group: str, subjects: Set[str]) -> bool:
    """Whether all that it says of its subject is of the class, and it leads to none of these other subjects."""
    own = (each for each in unit if each.arguments[0] == unit[0].arguments[0])
    return all(each.statement and each.statement.group == group for each in own) and all(
        subjects.isdisjoint(each.cf[1:]) for each in unit
    )


def with_bookends(units: Sequence[Unit], bookends: Bookends) -> list[Message]:
    """The messages of the ordered units, each subject's between its bookends."""
    if not any(bookends):
        return [message for unit in units for message in unit]
    due = dict(bookends.definitions)
    subjects = [unit[0].arguments[0].members for unit in units]
    closing = {subject: at for at, subject in enumerate(subjects)}
    messages: list[Message] = []
    for at, (subject, unit) in enumerate(zip(subjects, units, strict=True)):
        last = bookends.closings.get(subject, ()) if closing[subject] == at else ()
        messages += (*due.pop(subject, ()), *unit, *last)
    # A subject may be left with no unit but these.
    return messages + [each for subject, unit in bookends.closings.items() if subject not in closing for each in unit]
