"""The order of the facts. The solver's answer is final: messages and sentences are made of neighbours in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from typing import NamedTuple

from ordering.constraints import Constraints
from ordering.discourse import Document, Item
from ordering.errors import InputError, suggestion
from ordering.metrics import Metric
from ordering.search import Result, as_given, order
from realize.planning.columns import Columns, columns_of
from realize.planning.messages import Frame
from realize.planning.roles import by_prominence

Frames = tuple[Frame, ...]


class Search(NamedTuple):
    """The keywords of `ordering.order` that a caller can set."""

    metric: str | Metric | None
    model: str | PathLike[str] | Metric | None
    solver: str
    time_limit: float
    seed: int
    top: int
    joint: bool


class Agenda(NamedTuple):
    """What is to be ordered: an item for each spoken fact, and the frames that each can be said in."""

    document: Document
    frames: Sequence[Frames]
    hosts: Mapping[str, str]  # for each fact with no place of its own: the one that it is said with, or nothing
    row: bool = False  # the items come in an order that the author of a sheet chose
    listed: bool = False  # and that nothing but a constraint or another metric is to change


class Ordered(NamedTuple):
    """A result, with the index of each of its items in the agenda and the frames that are left to it."""

    result: Result
    steps: list[tuple[int, Frames]]


def order_facts(agenda: Agenda, search: Search, keep_order: bool = False) -> list[Ordered]:
    """The best order, then as many of the next best as `search` asks for."""
    document = _costed(_constrained(agenda), agenda.hosts)
    search = _with_default_metric(search, document)
    own = search.metric is None and search.model is None
    columns = Columns(document.ids, frozenset()) if agenda.listed else None
    if agenda.row and document.items and not columns:
        columns = columns_of(document.items, agenda.frames)
    if keep_order or not document.items:
        result = as_given(document, metric=columns if own else search.metric, model=search.model)
        return [Ordered(result, [*enumerate(agenda.frames)])]
    if columns and own:
        result = _order_row(columns, document.constraints, search.solver, search.time_limit, search.seed, search.top)
    else:
        result = _order_freely(document, agenda.frames, search, columns)
    others = (replace(result, alternatives=None, **each._asdict()) for each in result.alternatives or ())
    return [_ordered(each, agenda, search.joint) for each in (result, *others)]


def _with_default_metric(search: Search, document: Document) -> Search:
    if search.metric is not None or search.model is not None:
        return search
    if document.costs is not None:
        return search._replace(metric="costs")
    return search._replace(metric="bfp") if search.joint else search  # the learned weights know nothing of voice


def _order_freely(document: Document, frames: Sequence[Frames], search: Search, columns: Columns | None) -> Result:
    """Any `columns` only settle ties."""
    if search.joint:
        document = replace(document, items=tuple(map(_in_any_voice, document.items, frames)))
    if (topic := document.topic) is not None:
        # A tie goes to the earlier item, so even a metric that knows no topic opens with it where it can.
        document = replace(document, items=tuple(sorted(document.items, key=lambda it: topic not in it.cf)))
    shipped = search.model is None and search.metric in (None, "learned")
    return order(document, **search._asdict(), ties=None if shipped else columns or _conventions(document))


@lru_cache(maxsize=1024)
def _order_row(
    columns: Columns, constraints: Constraints, solver: str, time_limit: float, seed: int, top: int
) -> Result:
    """Rows that differ only in their values are one problem."""
    document = Document("", tuple([Item(each, ()) for each in columns.order]), constraints)
    return order(document, metric=columns, solver=solver, time_limit=time_limit, seed=seed, top=top)


def _conventions(document: Document) -> Metric | None:
    """What settles the choices that a user's metric leaves open."""
    if not all(item.statement for item in document.items):
        return None
    from ordering.learning.metric import CONVENTIONAL

    return CONVENTIONAL.about(document.topic)


def _ordered(result: Result, agenda: Agenda, joint: bool) -> Ordered:
    items, frames = agenda.document.items, agenda.frames
    index = {item.id: at for at, item in enumerate(items)}
    places = [index[each] for each in result.order]
    if not joint:
        result = replace(result, id=agenda.document.id, cfs=tuple([items[at].cf for at in places]))
        return Ordered(result, [(at, frames[at]) for at in places])
    chosen = zip(places, result.cfs, strict=True)
    return Ordered(result, [(at, tuple(it for it in frames[at] if _ranking(items[at], it) == cf)) for at, cf in chosen])


def _in_any_voice(item: Item, frames: Frames) -> Item:
    rankings = dict.fromkeys(_ranking(item, frame) for frame in frames)
    cf = item.cf if item.cf in rankings else next(iter(rankings))
    return replace(item, cf=cf, alternatives=tuple(each for each in rankings if each != cf))


def _ranking(item: Item, frame: Frame) -> tuple[str, ...]:
    """The item's CF list when it is said in a frame. A value is an argument, but in no CF list."""
    return tuple(item.cf[at] for at in by_prominence(frame) if at < len(item.cf))


def _costed(document: Document, hosts: Mapping[str, str]) -> Document:
    """The document with its costs on the facts that have a place. A host takes on those of its guests."""
    if not document.costs:
        return document
    places = {**hosts, **{each: each for each in document.ids}}
    moved = (each._replace(ids=tuple([places.get(fact, "") for fact in each.ids])) for each in document.costs)
    return replace(document, costs=tuple(it for it in moved if all(it.ids) and len(set(it.ids)) == len(it.ids)))


def _constrained(agenda: Agenda) -> Document:
    """The document with its constraints on the facts that have a place. A host takes on those of its guests."""
    document = agenda.document
    given = document.constraints
    if not given.ids:
        return document
    hosts = {**agenda.hosts, **{each: each for each in document.ids}}
    for unknown in sorted(given.ids - hosts.keys()):
        raise InputError(f"unknown id {unknown!r} in a constraint{suggestion(unknown, document.ids)}")

    def pairs(of_facts: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        spoken = ((a, b) for a, b in of_facts if hosts[a] and hosts[b])
        return tuple((hosts[a], hosts[b]) for a, b in spoken if a == b or a != hosts[b])  # a guest follows its host

    first, last = (hosts.get(each or "") or None for each in (given.first, given.last))
    groups = (tuple(filter(None, map(hosts.get, group))) for group in given.together)
    constraints = Constraints(first, last, pairs(given.before), pairs(given.adjacent), tuple(filter(None, groups)))
    return replace(document, constraints=constraints)
