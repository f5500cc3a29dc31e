"""The order of a row of a sheet. Every fact is about one entity, so centering leaves the order open.

The author of the sheet has put the columns in an order, which is kept but for what a text does differently.
"""

from collections.abc import Sequence

from realize.planning.units import Unit, classifies, counts_first

_OPENING = ("identity", "origin", "place", "work", "life")  # the classes that can introduce a subject
_REACH = 3  # how many units one may jump to join another that is worded alike
_RUN = 3


def outline(units: Sequence[Unit]) -> list[Unit]:
    """What the subject is comes first, its end and its codes last, and what is worded alike side by side."""
    waiting = sorted(units, key=_stage)
    start = int(bool(waiting) and classifies(waiting[0]))
    verbal = [each for each in waiting[start : start + _REACH + 1] if _can_open(each)]
    if opener := next((each for each in verbal if _group(each) in _OPENING), verbal[0] if verbal else None):
        # A name can stand ahead of it as an aside: "The otter, whose scientific name is Lutra lutra, lives in…".
        aside = not start and _group(waiting[0]) == "naming" and waiting[0][0].frames[0].noun != ""
        waiting.remove(opener)
        waiting.insert(start + aside, opener)
        start += aside + 1
    ordered, waiting = waiting[:start], waiting[start:]
    while waiting:
        first = waiting.pop(0)
        run = [first, *(each for each in waiting[:_REACH] if _alike(first, each))][:_RUN]
        waiting = [each for each in waiting if each not in run]
        ordered += counts_first(run)
    return ordered


def _group(unit: Unit) -> str:
    return unit[0].statement.group if unit[0].statement else ""


def _stage(unit: Unit) -> int:
    if classifies(unit):
        return 0
    if unit[0].frames[0].closes:
        return 4
    return 3 if _group(unit) == "reference" else 2 if _group(unit) == "end" and unit[0].frames[0].past else 1


def _can_open(unit: Unit) -> bool:
    return _stage(unit) == 1 and not unit[0].frames[0].noun and bool(unit[0].arguments[-1].members)


def _alike(one: Unit, other: Unit) -> bool:
    first, second = one[0].frames[0], other[0].frames[0]
    if _stage(one) != _stage(other) or one[1:] or other[1:]:
        return False
    if first.noun or second.noun:
        return bool(first.noun and second.noun)
    return (
        first.verb == second.verb
        and first.reducible == second.reducible
        and (first.verb == "have" or _group(one) == _group(other))
    )
