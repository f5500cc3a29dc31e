"""Values that data spreads over several facts: a number and its unit, a range, a rating and its scale."""

import re

from ordering.values import Value
from realize.facts import Fact
from realize.meaning.identifiers import local_name
from realize.meaning.structures.draft import Draft, Parts, slots
from realize.meaning.structures.unit_codes import CEFACT, unit_of

_SUMS = re.compile(r"(?:.* )?(?:price|cost|fee|salary|revenue|budget)s?|(?:total )?amount|total")
_CURRENCY = re.compile("[A-Z]{3}|[$£€¥]")
_MEASURE = slots(
    value="value, numeric value, numerical value, amount, quantity amount, rating value, currency value",
    low="minimum value",
    high="maximum value",
    unit="unit, units, unit code, unit text, unit of measurement, quantity unit",
    currency="currency",
)
_PROPERTY = _MEASURE | slots(name="property id")
# A node with one of these and nothing else is that value.
_SOLE = frozenset({"date", "text", "content", "symbolic content", "in xsd date", "in xsd date time", "within"})
_SOLE_UNDER = {"repository": {"url"}, "shipping destination": {"address country"}}
_INTERACTIONS = {"watch": "views", "like": "likes", "comment": "comments", "share": "shares", "follow": "followers"}
_NAMED_BY_NODE = frozenset({"additional property", "amenity feature", "identifier", "dimension", "property"})


def join_currencies(draft: Draft) -> None:
    """A currency joins the sums of its subject, and a lowest and a highest price make one range."""
    for node in draft.subjects():
        own = draft.own(node)
        stated = [each for each in own if draft.entry(each).key in ("currency", "price currency")]
        if len(stated) != 1 or not _CURRENCY.fullmatch(code := draft.words(stated[0])):
            continue
        if any(stated[0].scope) or draft.language.kind_in_name(draft.name(node)) == "country":
            continue  # a country's sums are as often in another's money
        riders = stated
        for fact in own:
            entry, number = draft.entry(fact), _number(fact)
            if number and not number.unit and _SUMS.fullmatch(entry.key) and not entry.unit:
                draft.put(fact._replace(object=number._replace(unit=code)), riders)
                riders = []
        low, high = (_only(draft, node, name) for name in ("low price", "high price"))
        if low and high and (span := _range(draft, _number(low), _number(high), code)):
            draft.put(low._replace(predicate="priceSpan", object=span), [high])


def join_scales(draft: Draft) -> None:
    """ "4 out of 5"."""
    for node in dict.fromkeys(each.subject for each in draft.facts() if draft.term(each) == "best rating"):
        value, best, worst = (_only(draft, node, name) for name in ("rating value", "best rating", "worst rating"))
        if value and best:
            scale = f"on a scale of {draft.words(worst)} to" if worst else "out of"
            said = Value("text", f"{draft.words(value)} {scale} {draft.words(best)}")
            draft.put(value._replace(object=said), filter(None, (best, worst)))


def fold_values(draft: Draft) -> None:
    """A node that holds one value, with its unit or its bounds, gives way to that value."""
    for _ in range(2):  # a sum of money may hold a range
        for link in draft.wrappers():
            content = draft.content(link.object)
            sole = _SOLE_UNDER.get(draft.term(link), _SOLE)
            if len(content) == 1 and draft.term(content[0]) in sole and isinstance(content[0].object, Value):
                value: Value | None = content[0].object
            elif draft.term(link) == "value" and _only(draft, link.subject, "currency"):
                _lift(draft, link)
                continue
            else:
                value = _measure(draft, draft.parts(link.object, _MEASURE))
            if not value:
                continue
            aside = ", ".join(draft.telling_types(link))
            if draft.term(link) == "dimension" and len(draft.telling_types(link)) == 1:
                draft.collapse(link, value, aside)  # its type is what it measures
            elif aside and value.kind == "text":
                draft.collapse(link, Value("text", f"{value.text} ({aside})"))
            else:
                draft.collapse(link, value, draft.with_aside(link.predicate, aside))


def fold_properties(draft: Draft) -> None:
    """A pair of a name and a value is a fact with that name as its predicate."""
    for link in draft.wrappers(named=True):
        if draft.term(link) not in _NAMED_BY_NODE or draft.telling_types(link):
            continue
        parts, node = draft.parts(link.object, _PROPERTY) or {}, draft.entity(link.object)
        names = [*(draft.words(each) for each in parts.pop("name", ())), *([] if node.anonymous else [node.name])]
        if len(names) == 1 and (name := names[0]) and (value := _measure(draft, parts)):
            if draft.term(link) == "identifier" and not node.anonymous and name.istitle():
                name = draft.with_aside("identifier", name)  # who issued it
            draft.collapse(link, value, f"has {name.lower()}" if value.kind == "boolean" else name)


def fold_counters(draft: Draft) -> None:
    """A counter of interactions is a number of views, likes or the like."""
    for link in draft.wrappers():
        content = draft.content(link.object) if draft.term(link) == "interaction statistic" else []
        parts = {draft.term(each): each for each in content}
        if len(content) == 2 and parts.keys() == {"interaction type", "user interaction count"}:
            action = parts["interaction type"]
            name = draft.entity(action.object).type or draft.words(action)
            noun = _INTERACTIONS.get(name.lower().removesuffix("action").strip())
            if noun and not draft.content(action.object):
                said = link._replace(predicate=f"number of {noun}", object=parts["user interaction count"].object)
                draft.put(said, [*draft.own(link.object), *draft.own(action.object)])


def _lift(draft: Draft, link: Fact) -> None:
    """Bring a quantity's parts up beside their currency."""
    if draft.parts(link.object, _MEASURE) and not draft.telling_types(link):
        draft.lift(link, draft.content(link.object))


def _measure(draft: Draft, parts: Parts | None) -> Value | None:
    if not parts:
        return None
    unit = _unit(draft, parts["unit"][0]) if "unit" in parts else ""
    if "currency" in parts:
        unit = " per ".join(filter(None, (draft.words(parts["currency"][0]), unit and draft.language.singular(unit))))
    low, high = (_number(parts[slot][0]) if slot in parts else None for slot in ("low", "high"))
    bounds = sum(slot in parts for slot in ("low", "high"))
    if "value" not in parts:
        return _range(draft, low, high, unit) if bounds == bool(low) + bool(high) else None
    value = parts["value"][0].object
    if bounds or not isinstance(value, Value) or (unit and (value.unit or value.kind != "number")):
        return None
    return value._replace(unit=unit or value.unit)


def _unit(draft: Draft, fact: Fact) -> str:
    if isinstance(fact.object, str) and "qudt.org/" in fact.object:
        code = local_name(fact.object)
        if (words := unit_of(code, draft.language)) != code:
            return words
    if draft.term(fact) == "unit code" and draft.words(fact) in CEFACT:
        return CEFACT[draft.words(fact)]
    return unit_of(draft.words(fact), draft.language)


def _range(draft: Draft, low: Value | None, high: Value | None, unit: str) -> Value | None:
    """ "2 to 5 kg", but "£2 to £5 per day"."""

    def written(number: Value, unit: str) -> str:
        return draft.language.written(number._replace(unit=number.unit or unit))

    if low and high:
        currency = unit.partition(" per ")[0]
        first = written(low, currency if _CURRENCY.fullmatch(currency) else "")
        return Value("text", f"{first} to {written(high, unit)}")
    bound = low or high
    return Value("text", f"{'at least' if low else 'up to'} {written(bound, unit)}") if bound else None


def _number(fact: Fact) -> Value | None:
    return fact.object if isinstance(fact.object, Value) and fact.object.kind == "number" else None


def _only(draft: Draft, node: str, name: str) -> Fact | None:
    found = [each for each in draft.own(node) if draft.term(each) == name]
    return found[0] if len(found) == 1 and not any(found[0].scope) else None
