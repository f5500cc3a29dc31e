"""The order of the messages, found on provisional CF lists."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import NamedTuple

from ordering.constraints import Constraints
from ordering.discourse import Document, Item
from ordering.errors import InputError, suggestion
from ordering.metrics import Metric
from ordering.search import Result, order, resolve_metric, rules_of
from realize.planning.bookends import Bookends, introduced_first, one_by_one, set_aside, well_opened, with_bookends
from realize.planning.chronology import in_time
from realize.planning.messages import Content, Message
from realize.planning.outline import outline
from realize.planning.roles import by_prominence
from realize.planning.units import Unit, bundle, hub, in_series, spokesman, with_parallels, with_satellites


class Search(NamedTuple):
    """The keywords of `ordering.order` that a caller can set."""

    metric: str | Metric | None
    model: str | PathLike[str] | Metric | None
    solver: str
    time_limit: float
    seed: int
    top: int
    joint: bool


def order_messages(
    content: Content, search: Search, aggregates: bool = True, keep_order: bool = False
) -> list[tuple[list[Message], Result]]:
    """The best order and its result, then as many of the next best as `search` asks for."""
    units = bundle(content) if aggregates and not keep_order else [[each] for each in content.messages]
    bookends, topic = Bookends({}, {}), content.topic
    if content.row and not (keep_order or search.metric or search.model or search.joint or content.constraints.ids):
        # Every order of a row has one CB throughout, and so is optimal.
        units, search, keep_order = (
            in_time(outline(in_series(units, content))),
            search._replace(metric="nocb"),
            search.top == 1,
        )
    if steered := aggregates and not keep_order and search.metric in (None, "learned"):
        # Centering's own metrics are left to judge these links themselves.
        units = with_parallels(in_series(with_satellites(units, content), content), content)
        units, bookends = set_aside(units, content)
        topic = topic or hub(content)
    if topic is not None and not keep_order:
        # A tie goes to the earlier item, so even a metric that knows no topic opens with it where it can.
        units.sort(key=lambda unit: topic not in unit[0].cf)
    items = tuple(_item(unit, content, search.joint) for unit in units)
    document = Document(content.id, items, _constraints(content, units), topic)
    if keep_order or not items:
        return [([each for unit in units for each in unit], _as_given(document, search))]
    result = order(document, **search._asdict())
    results = [result, *(replace(result, alternatives=None, **each._asdict()) for each in result.alternatives or ())]
    by_id = {unit[0].facts[0]: unit for unit in units}
    orders = []
    for each in results:
        ordered = [by_id[item] for item in each.order]
        if search.joint:
            ordered = [
                [_voiced(unit[0], cf)] if len(unit) == 1 else unit for unit, cf in zip(ordered, each.cfs, strict=True)
            ]
        if steered and not content.constraints.ids:
            ordered = in_time(well_opened(one_by_one(introduced_first(ordered, topic))))
        orders.append((with_bookends(ordered, bookends), each))
    return orders


def _item(unit: Unit, content: Content, joint: bool) -> Item:
    first = lead = unit[0]
    cf = first.cf
    if len(unit) > 1:
        cf = tuple(dict.fromkeys(entity for message in unit for entity in message.cf))
        lead = spokesman(unit, content.subjects)
    rankings = dict.fromkeys(_ranking(first, at) for at in range(len(first.frames))) if joint and len(unit) == 1 else {}
    if rankings and cf not in rankings:
        cf = next(iter(rankings))
    return Item(
        first.facts[0], cf, statement=lead.statement, alternatives=tuple(each for each in rankings if each != cf)
    )


def _ranking(message: Message, frame: int) -> tuple[str, ...]:
    """The message's CF list when it is said in one of its frames."""
    places = by_prominence(message.frames[frame])
    return message._replace(arguments=tuple(message.arguments[at] for at in places)).cf


def _voiced(message: Message, cf: tuple[str, ...]) -> Message:
    """The message with only the frames that give the CF list which was chosen with the order."""
    return message._replace(frames=tuple(each for at, each in enumerate(message.frames) if _ranking(message, at) == cf))


def _constraints(content: Content, units: Sequence[Unit]) -> Constraints:
    """The constraints on facts as constraints on their units, without the facts that are not spoken."""
    given = content.constraints
    if not given.ids:
        return given
    unit_of = {fact: unit[0].facts[0] for unit in units for message in unit for fact in message.facts}
    for unknown in sorted(given.ids - unit_of.keys() - {each.fact for each in content.unspoken}):
        raise InputError(f"unknown id {unknown!r} in a constraint{suggestion(unknown, unit_of)}")

    def pairs(of_facts: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        return tuple((unit_of[a], unit_of[b]) for a, b in of_facts if a in unit_of and b in unit_of)

    groups = (tuple(unit_of[each] for each in group if each in unit_of) for group in given.together)
    first, last = (unit_of.get(each or "") for each in (given.first, given.last))
    return Constraints(first, last, pairs(given.before), pairs(given.adjacent), tuple(filter(None, groups)))


def _as_given(document: Document, search: Search) -> Result:
    """The host's own order is the only one allowed, and so the best."""
    if not rules_of(document).allow(range(len(document.items))):
        raise InputError("the order that is to be kept breaks the constraints")
    chosen = resolve_metric(search.metric, search.model, document)
    score = chosen.score(document.items)
    cfs = tuple(item.cf for item in document.items)
    return Result(document.id, chosen.name, document.ids, score, score, "optimal", cfs)
