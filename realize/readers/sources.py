"""Fact sets and documents from plain Python or JSON values.

>>> as_source([("Ada_Venn", "birthYear", 1962)]).facts[0].object
Value(kind='number', text='1962', unit='')
>>> as_source({"items": [{"cf": ["torc", "ring"]}]}).items[0].cf
('torc', 'ring')
"""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from ordering.discourse import Document, Item, Mention, Role
from ordering.errors import InputError
from ordering.fields import as_choice, as_list, as_mapping, as_name, narrow, wrong_shape
from ordering.inputs import document_fields, read_facts, read_items, read_ordering
from ordering.limits import check_size
from ordering.values import UNSTATED, Notation
from realize.facts import Entity, Fact, FactSet, Pronoun
from realize.meaning.identifiers import fold
from realize.readers.selection import with_topic

_WORDS = ("name", "short", "type")
_FLAGS = ("plural", "anonymous", "known")
_ROLES_BY_RANK: tuple[Role, ...] = ("subject", "object")


def as_source(source: FactSet | Document | Mapping[str, Any] | Iterable[Any]) -> FactSet | Document:
    """A fact set or a document from itself, a mapping with `facts` or `items`, or a list of facts."""
    if isinstance(source, (FactSet, Document)):
        return source
    return within_limits(read_source(source, "1"))


def read_source(raw: object, default_id: str, notation: Notation = UNSTATED) -> FactSet | Document:
    """The fact set or document that `raw` spells, of any size, since texts may yet be cut from it."""
    if not isinstance(raw, Mapping):
        members = as_list(raw, "a document")
        if not (members and isinstance(members[0], dict) and "cf" in members[0]):
            return FactSet(default_id, read_facts(members, (), notation))
        raw = {"items": members}
    fields = document_fields(raw, default_id)
    entities = {name: _read_entity(name, declared) for name, declared in fields["entities"].items()}
    source: FactSet | Document
    if "facts" in fields:
        facts = read_facts(fields["facts"], entities, notation)
        _note_near_misses(fields["id"], facts, entities)
        source = FactSet(fields["id"], facts, entities, **read_ordering(fields, facts))
    else:
        items = read_items(fields["items"])
        if entities:
            items = tuple(_with_mentions(item, entities) for item in items)
        known = frozenset(name for name, entity in entities.items() if entity.known)
        source = Document(fields["id"], items, known=known, **read_ordering(fields, items))
    return with_topic(source, fields.get("topic"))


def _note_near_misses(name: str, facts: Sequence[Fact], entities: Mapping[str, Entity]) -> None:
    """Ids are exact, so "ADA" would silently be someone other than "ada"."""
    strangers = dict.fromkeys(fact.subject for fact in facts if fact.subject not in entities) if entities else {}
    declared = {fold(narrow(each)): each for each in entities} if strangers else {}
    for each in strangers:
        if (key := fold(narrow(each))) and key in declared:
            warnings.warn(f"{name}: {each!r} is read as another entity than {declared[key]!r}", stacklevel=1)


def within_limits(source: FactSet | Document) -> FactSet | Document:
    """`source`, unless it is too large for one text."""
    check_size(len(source.facts if isinstance(source, FactSet) else source.items))
    return source


def as_pronoun(raw: object) -> Pronoun:
    """A pronoun, which may be typed as `she/her`."""
    valid: Sequence[Pronoun] = get_args(Pronoun)
    return as_choice(as_name(raw, "the pronoun").partition("/")[0], "pronoun", valid)


def _read_entity(name: str, raw: object) -> Entity:
    try:
        fields = as_mapping(raw, "an entity", (*_WORDS, "pronoun", *_FLAGS))
        for key, value in fields.items():
            if key in _WORDS:
                fields[key] = as_name(value, repr(key))
            elif key == "pronoun":
                fields[key] = as_pronoun(value)
            elif not isinstance(value, bool):
                raise wrong_shape(repr(key), "true or false", value)
    except InputError as error:
        raise error.at(place=f"entity {name!r}") from None
    return Entity(name, **fields)


def _with_mentions(item: Item, entities: Mapping[str, Entity]) -> Item:
    """`item` with a mention of each entity, which carries its declared pronoun and name."""
    roles = item.roles[0] if item.roles else _ROLES_BY_RANK
    mentions = []
    for rank, name in enumerate(item.cf):
        entity = entities.get(name) or Entity(name)
        agreement = entity.pronoun or ("they" if entity.plural else "")
        role = roles[rank] if rank < len(roles) else "other"
        mentions.append(Mention(name, role, agreement=agreement, text=entity.name or ""))
    return replace(item, mentions=tuple(mentions))
