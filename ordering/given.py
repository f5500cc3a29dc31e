"""The metric `costs`: what a host, or its model, says that each place and each pair of items costs.

>>> from ordering.discourse import Item
>>> metric = GivenCosts(read_costs({"first": {"b": 2}, "after": [["b", "a", 0.25]]}, {"a", "b"}))
>>> metric.score([Item("b", ()), Item("a", ())]), metric.score([Item("a", ()), Item("b", ())])
(2.25, 0)
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, pairwise
from math import floor, log10
from numbers import Real
from typing import Any

from ordering.costs import CostTable, Level
from ordering.discourse import Charge, Document, Item
from ordering.errors import InputError, suggestion
from ordering.fields import as_list, as_mapping, as_name, wrong_shape

MAX_COSTED = 1000  # items; the table has a cell for every pair
MAX_COST = 10**15
_ENDS, _PAIRS = ("first", "last"), ("after", "before")
_TOTALS = (2**44, 2**53)  # of all costs in whole units: what CP-SAT can prove with, then what the other stages can
_DECIMALS = 30
_ERROR = 1e-4  # the most that rounding may change a cost by, or that share of a cost above 1


class GivenCosts:
    """Solvers count in whole numbers, so the unit is the power of ten that keeps as many decimals as they can hold."""

    name = "costs"

    def __init__(self, charges: Sequence[Charge] = ()) -> None:
        self._scale = _scale([each.amount for each in charges])
        self._units: dict[tuple[str, ...], int] = {}
        for slot, ids, amount in charges:
            self._units[slot, *ids] = self._units.get((slot, *ids), 0) + _in_units(amount, self._scale)

    def compile(self, document: Document) -> CostTable:
        ids, units = document.ids, self._units
        used = {key[0] for key in units}
        first, last = ([units.get((slot, a), 0) for a in ids] if slot in used else None for slot in _ENDS)
        after, before = (
            [[units.get((slot, a, b), 0) for b in ids] for a in ids] if slot in used else None for slot in _PAIRS
        )
        level = Level(after=after, before=before, first=first, last=last)
        return CostTable(tuple([item.cf for item in document.items]), (level,))

    def score(self, items: Sequence[Item]) -> float:
        ids = [item.id for item in items]
        incurred = [("first", *ids[:1]), ("last", *ids[-1:])]
        incurred += [("after", *pair) for pair in pairwise(ids)] + [("before", *pair) for pair in combinations(ids, 2)]
        return self.from_cost((sum(self._units.get(each, 0) for each in incurred),), len(ids))

    def from_cost(self, cost: tuple[int, ...], size: int) -> float:
        return cost[0] / self._scale if cost[0] % self._scale else cost[0] // self._scale


def _in_units(amount: float, scale: int) -> int:
    return round(amount * scale)


def _scale(amounts: Sequence[float]) -> int:
    """The units in a cost of 1."""
    distinct = set(amounts) - {0}
    if not distinct:
        return 1
    typed = max(-int(Decimal(repr(each)).normalize().as_tuple().exponent) for each in distinct)
    total = sum(map(abs, amounts))
    for most in _TOTALS:
        scale: int = 10 ** max(0, min(typed, _DECIMALS, floor(log10(most) - log10(total))))
        errors = (abs(_in_units(each, scale) / scale - each) / max(1, abs(each)) for each in distinct)
        if total <= most and max(errors) <= _ERROR:
            return scale
    raise InputError("the largest 'costs' leave no room to count the others; to rule an order out, use 'constraints'")


def read_costs(raw: object, ids: Collection[str]) -> tuple[Charge, ...] | None:
    """The costs of a document whose facts or items have these ids, from an object or from None."""
    if raw is None:
        return None
    if len(ids) > MAX_COSTED:
        raise InputError(f"{len(ids):,} facts or items with 'costs'; the limit is {MAX_COSTED:,}")
    charges: dict[tuple[str, ...], Charge] = {}
    for slot, listed in as_mapping(raw, "'costs'", (*_ENDS, *_PAIRS)).items():
        where = f"the costs {slot!r}"
        for *typed, amount in _entries(slot, listed, where):
            named = tuple([as_name(each, f"an id in {where}") for each in typed])
            for name in named:
                if name not in ids:
                    raise InputError(f"unknown id {name!r} in {where}{suggestion(name, sorted(ids))}")
            if len(set(named)) < len(named):
                raise InputError(f"{where} pair {named[0]!r} with itself")
            if (slot, *named) in charges:
                raise InputError(f"{where} list {list(named)} twice")
            charges[slot, *named] = Charge(slot, named, _amount(amount, f"the cost {slot!r} of {list(named)}"))
    return tuple(charges.values())


def _entries(slot: str, listed: object, where: str) -> Iterator[Sequence[Any]]:
    if slot in _ENDS:
        if not isinstance(listed, Mapping):
            raise wrong_shape(where, "an object from ids to costs", listed)
        yield from listed.items()
        return
    for each in as_list(listed, where):
        if not isinstance(each, list | tuple) or len(each) != 3:
            raise wrong_shape(f"each entry of {where}", "[id, id, cost]", each)
        yield each


def _amount(raw: object, what: str) -> float:
    if isinstance(raw, bool) or not isinstance(raw, Real | Decimal):
        raise wrong_shape(what, "a number", raw)
    amount: Any = raw
    if amount != amount or not -MAX_COST <= amount <= MAX_COST:
        raise InputError(f"{what} must be from -1e15 to 1e15; to rule an order out, use 'constraints'")
    return float(amount)
