"""Documents from plain Python or JSON values.

>>> as_document([["torc", "ring"], ["ring"]]).ids
('1', '2')
>>> as_document({"facts": [["ada", "birthPlace", "Leeds"], ["ada", "birthYear", 1962]]}).items[1].cf
('ada',)
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from ordering.constraints import Constraints
from ordering.discourse import Document, Item, Role, Statement
from ordering.errors import InputError, suggestion
from ordering.fields import as_choice, as_list, as_mapping, as_name, as_text, tidy, wrong_shape
from ordering.given import read_costs
from ordering.limits import check_size
from ordering.values import UNSTATED, Notation, Value, read_object, read_time

DOCUMENT_KEYS = ("id", "facts", "items", "entities", "topic", "constraints", "costs", "originals", "$schema")
TRIPLE_KEYS = ("subject", "predicate", "object")
_TIME_KEYS = ("from", "until", "when")
_FACT_KEYS = ("id", *TRIPLE_KEYS, "roles", *_TIME_KEYS, "negated", "qualifier")
ITEM_KEYS = ("id", "cf", "text", "alternatives", "roles")
_ROLES: tuple[Role, ...] = get_args(Role)
_Typed = tuple[str, str, str, object, tuple[tuple[Role, Role], ...], "Scope"]  # a Fact's fields, its object unread


class Scope(NamedTuple):
    """When a fact holds, whether it is denied, and a hedge that is said with it."""

    start: Value | None = None
    until: Value | None = None
    when: Value | None = None
    negated: bool = False
    qualifier: str = ""

    @property
    def is_dated(self) -> bool:
        return bool(self.start or self.until or self.when)

    def to_json(self) -> dict[str, str | bool]:
        """What it states, under the keys of the input."""
        times = {key: time.text for key, time in zip(_TIME_KEYS, self[:3], strict=True) if time}
        rest: dict[str, str | bool] = {"negated": self.negated, "qualifier": self.qualifier}
        return {**times, **{key: value for key, value in rest.items() if value}}


UNSCOPED = Scope()


class Fact(NamedTuple):
    """A subject's id, a predicate as the input spells it, and an entity's id or a value."""

    id: str
    subject: str
    predicate: str
    object: str | Value
    roles: tuple[tuple[Role, Role], ...] = ()  # the roles of subject and object that a host can say
    typed: str = ""  # a value as the input spelt it, where the input was text
    scope: Scope = UNSCOPED

    @property
    def cf(self) -> tuple[str, ...]:
        """Its subject, and then its object if that is another entity."""
        linked = isinstance(self.object, str) and self.object != self.subject
        return (self.subject, str(self.object)) if linked else (self.subject,)


def as_document(source: Document | Mapping[str, Any] | Iterable[Any]) -> Document:
    """A document from itself, from a mapping with `items` or `facts`, or from a list of CF lists or items."""
    if isinstance(source, Document):
        return source
    fields = document_fields(source if isinstance(source, Mapping) else {"items": source})
    if "items" in fields:
        items = read_items(fields["items"])
    else:
        items = tuple(map(_item_of, read_facts(fields["facts"], fields["entities"])))
    check_size(len(items))
    topic = known_topic(fields.get("topic"), items)
    return Document(fields["id"], items, topic=topic, **read_ordering(fields, items))


def parsed(document: Document) -> Document:
    """The document with a CF list for each item, as centering needs. Items of text alone take spaCy."""
    if not any(item.bare for item in document.items):
        return document
    from ordering.corpora.text import parse_items

    return parse_items(document)


def read_ordering(fields: Mapping[str, Any], members: Sequence[Fact] | Sequence[Item]) -> dict[str, Any]:
    """What a document's fields say of the order of its members: `constraints`, `costs` and `originals`."""
    ids = dict.fromkeys([member.id for member in members])
    originals = fields.get("originals")
    if originals is not None:
        listed = enumerate(as_list(originals, "'originals'"), 1)
        originals = tuple(read_order(each, ids, f"original {number}") for number, each in listed)
    constraints = read_constraints(fields.get("constraints"), members)
    return {"constraints": constraints, "costs": read_costs(fields.get("costs"), ids), "originals": originals}


def read_order(raw: object, ids: Collection[str], what: str) -> tuple[str, ...]:
    """A list that has each of these ids once."""
    counts = Counter(as_name(each, f"an id in {what}") for each in as_list(raw, what))
    for name, count in counts.items():
        if name not in ids:
            raise InputError(f"unknown id {name!r} in {what}{suggestion(name, sorted(ids))}")
        if count > 1:
            raise InputError(f"{what} repeats the id {name!r}")
    for name in ids:
        if name not in counts:
            raise InputError(f"{what} leaves out the id {name!r}")
    return tuple(counts)


def known_topic(topic: str | None, items: tuple[Item, ...]) -> str | None:
    """The topic, which some item must mention."""
    mentioned = {entity for item in items for entity in item.cf}
    if topic is not None and topic not in mentioned and not any(item.bare for item in items):
        raise InputError(f"unknown topic {topic!r}{suggestion(topic, mentioned)}")
    return topic


def document_fields(raw: object, default_id: str = "1") -> dict[str, Any]:
    """A document's keys, checked. `id` and `entities` are always there; ids and the topic are clean."""
    fields = as_mapping(raw, "a document", DOCUMENT_KEYS)
    if ("facts" in fields) == ("items" in fields):
        raise InputError("a document needs either 'facts' or 'items'")
    fields["id"] = as_name(fields.get("id", default_id), "the document's id")
    if "topic" in fields:
        fields["topic"] = as_name(fields["topic"], "the topic")
    declared = fields.get("entities", {})
    if not isinstance(declared, Mapping):
        raise wrong_shape("'entities'", "an object", declared)
    fields["entities"] = {as_name(key, "an entity's id"): value for key, value in declared.items()}
    return fields


def read_facts(raw: object, declared: Iterable[str] = (), notation: Notation = UNSTATED) -> tuple[Fact, ...]:
    """Facts from triples or objects. What is declared, or is a subject, is an entity however it looks."""
    typed: list[_Typed] = []
    entities: set[str | int] = set(declared)
    for position, each in enumerate(as_list(raw, "'facts'"), 1):
        try:
            typed.append(_typed_fact(each, str(position), entities, notation))
        except InputError as error:
            raise error.at(place=f"fact {position}") from None
    _check_ids([each[0] for each in typed], "fact")
    return tuple([_with_object_read(fact, entities, notation) for fact in typed])


def _typed_fact(raw: Any, position: str, entities: set[str | int], notation: Notation) -> _Typed:
    """A fact whose object is still as typed. Its subject joins `entities`."""
    if isinstance(raw, (list, tuple)) and len(raw) == 3:
        fact_id, (subject, predicate, obj), roles, scope = position, raw, None, UNSCOPED
    elif isinstance(raw, Mapping):
        fields = as_mapping(raw, "a fact", _FACT_KEYS, TRIPLE_KEYS)
        subject, predicate, obj = (fields[key] for key in TRIPLE_KEYS)
        fact_id, roles = as_name(fields.get("id", position), "the id"), fields.get("roles")
        scope = _read_scope(fields, notation)
    else:
        raise wrong_shape("a fact", "[subject, predicate, object] or an object with those keys", raw)
    name = as_name(subject, "the subject")
    entities.add(name)
    if type(subject) is int:  # only where ids are typed as numbers can a number be one
        entities.add(subject)
    pairs = () if roles is None else tuple((of[0], of[1]) for of in _read_roles(roles, ("subject", "object")))
    return fact_id, name, as_name(predicate, "the predicate"), obj, pairs, scope


def _read_scope(fields: Mapping[str, Any], notation: Notation) -> Scope:
    """A key that is null or empty, as exports leave it, is not stated."""
    start, until, when = (read_time(fields.get(key), notation, repr(key)) for key in _TIME_KEYS)
    negated, qualifier = fields.get("negated", False), tidy(fields.get("qualifier", ""), "'qualifier'")
    if not isinstance(negated, bool):
        raise wrong_shape("'negated'", "true or false", negated)
    return Scope(start, until, when, negated, qualifier)


def _with_object_read(fact: _Typed, entities: Collection[str | int], notation: Notation) -> Fact:
    fact_id, subject, predicate, raw, roles, scope = fact
    try:
        if isinstance(raw, str):
            raw = as_name(raw, "the object")
        obj = str(raw) if type(raw) in (str, int) and raw in entities else read_object(raw, notation)
    except InputError as error:
        raise error.at(place=f"fact {fact_id}") from None
    typed = raw if isinstance(raw, str) and not isinstance(obj, str) and not raw.startswith('"') else ""
    return Fact(fact_id, subject, predicate, obj, roles, typed, scope)


def _item_of(fact: Fact) -> Item:
    cf, statement = fact.cf, Statement(fact.subject, fact.predicate, fact.object)
    return Item(fact.id, cf, statement=statement, roles=tuple(roles[: len(cf)] for roles in fact.roles))


def read_items(raw: object) -> tuple[Item, ...]:
    """Items from CF lists or objects."""
    items = []
    for position, each in enumerate(as_list(raw, "'items'"), 1):
        try:
            items.append(_read_item(each, str(position)))
        except InputError as error:
            raise error.at(place=f"item {position}") from None
    _check_ids([item.id for item in items], "item")
    return tuple(items)


def _read_item(raw: object, position: str) -> Item:
    if isinstance(raw, Item):
        return raw
    if not isinstance(raw, Mapping):
        return Item(position, _read_ranking(raw, "an item"))
    fields = as_mapping(raw, "an item", ITEM_KEYS)
    if "cf" not in fields and "text" not in fields:
        raise InputError("an item has no 'cf' and no 'text'")
    cf = _read_ranking(fields.get("cf", ()), "'cf'")
    listed = as_list(fields.get("alternatives", ()), "'alternatives'")
    alternatives = tuple(_read_ranking(each, "an alternative") for each in listed)
    for ranking in alternatives:
        if set(ranking) != set(cf):
            raise InputError(f"the alternative {list(ranking)} does not rank the entities of 'cf'")
    return Item(
        as_name(fields.get("id", position), "the id"),
        cf,
        as_text(fields.get("text", ""), "'text'"),
        alternatives=alternatives,
        roles=_read_roles(fields.get("roles", ()), cf),
        bare="cf" not in fields,
    )


def _read_ranking(raw: object, what: str) -> tuple[str, ...]:
    """A CF list. An entity that is listed twice keeps its higher rank."""
    return tuple(dict.fromkeys(as_name(entity, "an entity") for entity in as_list(raw, what)))


def _read_roles(raw: object, entities: Sequence[str]) -> tuple[tuple[Role, ...], ...]:
    """Role assignments aligned to `entities`, from lists so aligned or from objects keyed by them."""
    assignments = []
    for each in as_list(raw, "'roles'"):
        if isinstance(each, Mapping):
            named = {as_name(entity, "an entity"): role for entity, role in each.items()}
            by_entity = as_mapping(named, "a role assignment", entities, entities)
            each = [by_entity[entity] for entity in entities]
        if not isinstance(each, list | tuple) or len(each) != len(entities):
            raise wrong_shape("each assignment in 'roles'", f"a list of {len(entities)} roles", each)
        assignments.append(tuple(as_choice(role, "role", _ROLES) for role in each))
    return tuple(assignments)


def _check_ids(ids: Sequence[str], noun: str) -> None:
    if not ids:
        raise InputError(f"'{noun}s' is empty")
    seen: dict[str, int] = {}
    for position, name in enumerate(ids, 1):
        if (first := seen.setdefault(name, position)) != position:
            cause = f"the id {name!r} is repeated: {noun} {first} has it"
            raise InputError(cause, place=f"{noun} {position}")


def read_constraints(raw: object, members: Iterable[Fact] | Iterable[Item]) -> Constraints:
    """Constraints on the order of `members`, from an object or from None."""
    if raw is None:
        return Constraints()
    fields = as_mapping(raw, "'constraints'", Constraints._fields)
    known = {member.id for member in members}

    def one(key: str, typed: object) -> str:
        name = as_name(typed, f"an id in the constraint {key!r}")
        if name not in known:
            raise InputError(f"unknown id {name!r} in the constraint {key!r}{suggestion(name, sorted(known))}")
        return name

    def groups(key: str) -> list[tuple[str, ...]]:
        listed = as_list(fields.get(key, ()), f"the constraint {key!r}")
        return [tuple(one(key, name) for name in as_list(each, f"each entry of {key!r}")) for each in listed]

    def pairs(key: str) -> tuple[tuple[str, str], ...]:
        found = groups(key)
        for group in found:
            if len(group) != 2:
                raise wrong_shape(f"each entry of {key!r}", "a pair of ids", group)
        return tuple((earlier, later) for earlier, later in found)

    first, last = (one(key, fields[key]) if key in fields else None for key in ("first", "last"))
    return Constraints(first, last, pairs("before"), pairs("adjacent"), tuple(groups("together")))
