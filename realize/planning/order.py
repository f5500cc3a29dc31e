"""The order of the messages, found on provisional CF lists."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

from ordering import search
from ordering.constraints import Constraints
from ordering.discourse import Document, Item
from ordering.errors import InputError, suggestion
from ordering.metrics import Metric
from ordering.search import Result
from ordering.solvers import Settings
from realize.planning.messages import Content, Message
from realize.planning.roles import prominence
from realize.planning.sentences import mergeable


def order_messages(
    content: Content,
    metric: str | Metric | None,
    model: str | PathLike[str] | Metric | None,
    settings: Settings,
    aggregates: bool = True,
    keep_order: bool = False,
) -> list[tuple[list[Message], Result]]:
    """The best order and its result, then as many of the next best as `settings` asks for."""
    units = _units(content, aggregates and not keep_order)
    if content.topic is not None and not keep_order:
        # A tie goes to the earlier item, so even a metric that knows no topic opens with it where it can.
        units.sort(key=lambda unit: content.topic not in unit[0].cf)
    items = tuple(_item(unit, settings.joint) for unit in units)
    document = Document(content.id, items, _constraints(content, units), content.topic)
    if keep_order or not items:
        return [([each for unit in units for each in unit], _as_given(document, metric, model))]
    result = search.order(
        document,
        metric=metric,
        model=model,
        solver=settings.solver,
        time_limit=settings.time_limit,
        seed=settings.seed,
        top=settings.top,
        joint=settings.joint,
    )
    runners_up = (
        replace(result, order=each.order, score=each.score, cfs=each.cfs, alternatives=None)
        for each in result.alternatives or ()
    )
    results = [
        result,
        *(each if each.score == result.score else replace(each, status="feasible") for each in runners_up),
    ]
    by_id = {unit[0].facts[0]: unit for unit in units}
    return [
        (
            [
                _voiced(message, cf) if settings.joint and len(by_id[item]) == 1 else message
                for item, cf in zip(each.order, each.cfs, strict=True)
                for message in by_id[item]
            ],
            each,
        )
        for each in results
    ]


def _units(content: Content, bundles: bool) -> list[list[Message]]:
    """The messages, with those that will merge into one clause ("born in Leeds on 4 March") kept together."""
    pinned = content.constraints.ids
    units: list[list[Message]] = []
    open_units: dict[object, list[Message]] = {}
    for message in content.messages:
        frame = message.frames[0]
        if bundles and frame.stem and pinned.isdisjoint(message.facts):
            unit = open_units.setdefault((message.arguments[frame.head].members, frame.stem), [])
            if mergeable(frame, [each.frames[0] for each in unit]):
                if not unit:
                    units.append(unit)
                unit.append(message)
                continue
        units.append([message])
    return units


def _item(unit: Sequence[Message], joint: bool) -> Item:
    first = unit[0]
    if len(unit) == 1:
        cf, lead = first.cf, first
    else:
        cf = tuple(dict.fromkeys(entity for message in unit for entity in message.cf))
        lead = next((each for each in unit if each.frames[0].classifies), None) or max(
            unit, key=lambda each: len(each.cf)
        )
    rankings = (
        dict.fromkeys(_ranking(first, at) for at in range(len(first.frames)))
        if joint and len(unit) == 1
        else {}
    )
    if rankings and cf not in rankings:
        cf = next(iter(rankings))
    return Item(
        first.facts[0],
        cf,
        statement=lead.statement,
        alternatives=tuple(each for each in rankings if each != cf),
    )


def _ranking(message: Message, frame: int) -> tuple[str, ...]:
    """The message's CF list when it is said in one of its frames."""
    places = sorted(range(len(message.arguments)), key=lambda at: prominence(message.frames[frame], at))
    return message._replace(arguments=tuple(message.arguments[at] for at in places)).cf


def _voiced(message: Message, cf: tuple[str, ...]) -> Message:
    """The message with only the frames that give the CF list which was chosen with the order."""
    return message._replace(
        frames=tuple(each for at, each in enumerate(message.frames) if _ranking(message, at) == cf)
    )


def _constraints(content: Content, units: Sequence[Sequence[Message]]) -> Constraints:
    """The constraints without the facts that are not spoken. A fact that they name is always a unit of its own."""
    given = content.constraints
    if not given.ids:
        return given
    spoken = {fact for unit in units for message in unit for fact in message.facts}
    for unknown in sorted(given.ids - spoken - {each.fact for each in content.unspoken}):
        raise InputError(f"unknown id {unknown!r} in a constraint{suggestion(unknown, sorted(spoken))}")
    return Constraints(
        given.first if given.first in spoken else None,
        given.last if given.last in spoken else None,
        tuple(pair for pair in given.before if spoken.issuperset(pair)),
        tuple(pair for pair in given.adjacent if spoken.issuperset(pair)),
        tuple(filter(None, (tuple(each for each in group if each in spoken) for group in given.together))),
    )


def _as_given(
    document: Document, metric: str | Metric | None, model: str | PathLike[str] | Metric | None
) -> Result:
    """The host's own order is the only one allowed, and so the best."""
    if not search.rules_of(document).allow(range(len(document.items))):
        raise InputError("the order that is to be kept breaks the constraints")
    chosen = search.resolve_metric(metric, model, document)
    score = chosen.score(document.items)
    cfs = tuple(item.cf for item in document.items)
    return Result(document.id, chosen.name, document.ids, score, score, "optimal", cfs)
