"""The metric for a row of a sheet. Every fact is about one entity, so centering leaves the order open.

The author has put the columns in an order, and a text departs from it only where a reader expects otherwise. That
gives each fact a place. Each two facts out of place cost 1, and parting two that share a clause or a series costs more.

>>> columns = Columns(("born", "birthplace", "code"), frozenset({"born"}))
>>> columns.score([Item(each, ()) for each in ("born", "code", "birthplace")])
51
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from ordering.costs import CostTable, Level, Matrix, OnDemand
from ordering.discourse import Document, Item, Manner
from ordering.learning.cues import MAX_PAIRWISE
from ordering.values import Value
from realize.planning.messages import BIRTH, Frame

_PARTED = 50
_DEFINITION, _BIRTH, _BODY, _END, _CODES, _RECITAL = range(6)  # the parts of a text
_OPENING = ("identity", "origin", "place", "work", "life")  # the classes that can introduce a subject
_REACH = 3  # how many places a fact may move up to open the text, or to join one that is worded alike
_RUN = 3  # the most that are brought together for their wording


@dataclass(frozen=True, slots=True)
class Columns:
    """Facts by id, in their places. Those in `tied` belong directly before the next.

    Past `MAX_PAIRWISE` facts, only neighbours are weighed: each step to another than the next costs 1.
    """

    order: tuple[str, ...]
    tied: frozenset[str]
    name = "columns"

    def compile(self, document: Document) -> CostTable:
        places, among = self._places(document.items), range(len(document.items))
        size = len(places)
        parting = [self._parting(place) for place in places]
        after: Matrix
        if size > MAX_PAIRWISE:
            after, before = OnDemand(lambda i, j: parting[i] * (places[j] != places[i] + 1), size, lambda: 0), None
        else:
            after = [[parting[i] * (other != places[i] + 1) for other in places] for i in among]
            before = [[int(place > other) for other in places] for place in places]
        return CostTable(
            tuple([item.cf for item in document.items]), (Level(after=after, before=before, last=parting),)
        )

    def score(self, items: Sequence[Item]) -> int:
        places = self._places(items)
        parted = sum(self._parting(a) for a, b in pairwise([*places, None]) if a is not None and b != a + 1)
        return parted + (sum([a > b for a, b in combinations(places, 2)]) if len(places) <= MAX_PAIRWISE else 0)

    def from_cost(self, cost: tuple[int, ...], size: int) -> int:
        return cost[0]

    def draft(self, document: Document, table: CostTable) -> list[int]:
        places = self._places(document.items)
        return sorted(range(len(places)), key=places.__getitem__)

    def _places(self, items: Sequence[Item]) -> list[int]:
        places = {each: place for place, each in enumerate(self.order)}
        return [places[item.id] for item in items]

    def _parting(self, place: int) -> int:
        size = len(self.order)
        return _PARTED if self.order[place] in self.tied else int(size > MAX_PAIRWISE and place + 1 < size)


class _Cell(NamedTuple):
    """All that bears on a fact's place."""

    id: str
    manner: Manner
    group: str
    frame: Frame
    opens: bool  # it has a verb of its own and an object
    time: int  # the rank of its date among the row's past events, from 1; 0 if it has none
    host: str  # the id of the fact that brings up its subject, unless that is the row


_Run = list[_Cell]


def columns_of(items: Sequence[Item], frames: Sequence[Sequence[Frame]]) -> Columns:
    """The metric for the facts of one row, which come in the order of their columns."""
    facts = [
        (item.id, item.statement, usual) for item, (usual, *_) in zip(items, frames, strict=True) if item.statement
    ]
    dates = {key: fact.object.text for key, fact, frame in facts if frame.dated and isinstance(fact.object, Value)}
    times = sorted(set(dates.values()), key=_in_time)
    hosts = {fact.object: key for key, fact, _ in reversed(facts) if fact.object != fact.subject}
    cells = []
    for key, fact, frame in facts:
        opens = not frame.noun and getattr(fact.object, "kind", "") != "boolean"
        time = times.index(dates[key]) + 1 if key in dates else 0
        cells.append(_Cell(key, fact.manner, fact.group, frame, opens, time, hosts.get(fact.subject, "")))
    return _placed(tuple(cells))


def _in_time(date: str) -> tuple[int, str]:
    return len(date.partition("-")[0]), date


@lru_cache(maxsize=1024)
def _placed(cells: tuple[_Cell, ...]) -> Columns:
    """What is said of another entity follows the facts that bring it up."""
    waiting: dict[str, list[_Cell]] = {}
    for cell in cells:
        waiting.setdefault(cell.host, []).append(cell)

    def told(host: str) -> Iterator[_Run]:
        for run in _arranged(waiting.pop(host)) if host in waiting else ():
            yield run
            for cell in run:
                yield from told(cell.id)

    runs = [run for host in ("", *waiting) for run in told(host)]
    return Columns(
        tuple(cell.id for run in runs for cell in run), frozenset(cell.id for run in runs for cell in run[:-1])
    )


def _arranged(cells: Sequence[_Cell]) -> list[_Run]:
    runs = [[cell] for cell in cells]
    for kind in ("repeat", "list", "clause", "series"):
        runs = _joined(runs, kind)
    runs.sort(key=_part)
    _exchange(runs, lambda run: run[0].manner.stage)
    _exchange(runs, lambda run: max(cell.time for cell in run))
    start = _open(runs)
    runs[start:] = _with_alike(runs[start:])
    return runs


def _tie(run: _Run, kind: str) -> tuple[Any, float]:
    return next(((key, rank) for cell in run for of, key, rank in cell.manner.ties if of == kind), (None, 0))


def _joined(runs: list[_Run], kind: str) -> list[_Run]:
    """Facts that have a tie of this kind stand at the first of their columns."""
    groups: dict[object, list[_Run]] = {}
    for run in runs:
        key = _tie(run, kind)[0]
        groups.setdefault((run[0].id,) if key is None else key, []).append(run)
    return [
        [cell for run in sorted(each, key=lambda it: _tie(it, kind)[1]) for cell in run] for each in groups.values()
    ]


def _part(run: _Run) -> int:
    first = run[0]
    if any(cell.manner.defines for cell in run):
        return _DEFINITION
    if first.manner.closes:
        return _RECITAL
    if first.manner.stage == BIRTH:
        return _BIRTH
    return _CODES if first.group == "reference" else _END if first.group == "end" and first.frame.past else _BODY


def _exchange(runs: list[_Run], when: Callable[[_Run], int]) -> None:
    """The events of each part take each other's places, so as to be in the order of time."""
    places = [at for at, run in enumerate(runs) if when(run)]
    events = sorted((runs[at] for at in places), key=lambda run: (_part(run), when(run)))
    for at, event in zip(places, events, strict=True):
        runs[at] = event


def _open(runs: list[_Run]) -> int:
    """Bring a fact with a verb of its own to the front, after any definition. Returns how many places are settled."""
    start = int(_part(runs[0]) == _DEFINITION)
    verbal = [run for run in runs[start : start + _REACH + 1] if _part(run) in (_BIRTH, _BODY) and run[0].opens]
    if not verbal:
        return start
    opener = next((run for run in verbal if run[0].group in _OPENING), verbal[0])
    runs.remove(opener)
    runs.insert(start, opener)
    return start + 1


def _with_alike(waiting: list[_Run]) -> list[_Run]:
    """Single facts join one that is worded alike, if it is a little way ahead of them."""

    def wording(run: _Run) -> object:
        key = _tie(run, "alike")[0]
        return (_part(run), key) if key is not None and len(run) == 1 else run[0].id

    placed: list[_Run] = []
    while waiting:
        alike = [run for run in waiting[: _REACH + 1] if wording(run) == wording(waiting[0])][:_RUN]
        waiting[: _REACH + 1] = [run for run in waiting[: _REACH + 1] if run not in alike]
        placed += sorted(alike, key=lambda run: _tie(run, "alike")[1])
    return placed
