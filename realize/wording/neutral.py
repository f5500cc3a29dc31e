"""Content for a host that has its own language: every message is a full clause, and no wording is consulted."""

from collections.abc import Sequence
from dataclasses import replace

from ordering.discourse import Document, Item, Role
from ordering.values import Value
from realize.facts import Entity, Fact, FactSet
from realize.planning.messages import Argument, Content, Frame, Message, Referent
from realize.planning.order import Agenda, Ordered
from realize.planning.roles import HIERARCHY
from realize.wording.items import unworded_document
from realize.wording.lexicon import Lexicon

_USUAL_ROLES: tuple[Role, ...] = ("subject", "object")
_PASSIVE_ROLES: tuple[Role, ...] = ("other", "subject")


def neutral_matter(source: FactSet | Document, lexicon: Lexicon) -> tuple[Agenda, Content]:
    """A message for each fact or item, as given. The lexicon only lends the order its classes of predicate."""
    if isinstance(source, Document):
        declared = {each.entity: each.agreement for item in source.items for each in item.mentions}
        # Only the host knows the shorter ways to call an entity of its items.
        cast = (Entity(it, short=it if it in source.known else None) for item in source.items for it in item.cf)
        referents = {each.id: _referent(each, declared.get(each.id, "")) for each in cast}
        messages = tuple(map(_of_item, source.items))
        document, content = source, Content(source.id, messages, referents, source.topic, known=source.known)
    else:
        document = unworded_document(source, lexicon)
        cast = (source.entities.get(entity) or Entity(entity) for item in document.items for entity in item.cf)
        referents = {each.id: _referent(each, each.pronoun or ("they" if each.plural else "")) for each in cast}
        messages = tuple(map(_of_fact, source.facts, document.items))
        content = Content(source.id, messages, referents, source.topic, source.unspoken, known=source.known)
    return Agenda(
        document, [each.frames for each in content.messages], {each.fact: "" for each in content.unspoken}
    ), content


def in_order(content: Content, order: Ordered) -> Content:
    return replace(content, messages=tuple(content.messages[at]._replace(frames=frames) for at, frames in order.steps))


def _of_fact(fact: Fact, item: Item) -> Message:
    thing = Argument((fact.object.text,), "value") if isinstance(fact.object, Value) else Argument((fact.object,))
    assignments = fact.roles or ((_USUAL_ROLES,) if thing.fixed else _default_roles(2))
    scopes = ((fact.id, fact.scope),) if any(fact.scope) else ()
    return Message((fact.id,), (Argument((fact.subject,)), thing), _frames(assignments), item.statement, scopes)


def _of_item(item: Item) -> Message:
    """Without `roles`, an item can be said as it is ranked, as any of its `alternatives` is, or else as a passive."""
    ranked = [_roles_by_rank(item.cf, ranking) for ranking in item.alternatives]
    assignments = item.roles or (
        (_roles_by_rank(item.cf, item.cf), *ranked) if ranked else _default_roles(len(item.cf))
    )
    return Message((item.id,), tuple(Argument((entity,)) for entity in item.cf), _frames(assignments), item.statement)


def _roles_by_rank(cf: Sequence[str], ranking: Sequence[str]) -> tuple[Role, ...]:
    roles = dict(zip(ranking, _USUAL_ROLES, strict=False))
    return tuple(roles.get(entity, "other") for entity in cf)


def _default_roles(size: int) -> tuple[tuple[Role, ...], ...]:
    rest = _PASSIVE_ROLES[:1] * (size - 2)
    return (_USUAL_ROLES + rest, _PASSIVE_ROLES + rest) if size > 1 else (_USUAL_ROLES[:size],)


def _frames(assignments: Sequence[Sequence[Role]]) -> tuple[Frame, ...]:
    frames: list[Frame] = []
    for roles in assignments:
        steps = [HIERARCHY[role] for role in roles]
        head = steps.index(min(steps)) if steps else 0
        turned = bool(frames) and head != frames[0].head
        voice = "active" if not turned else "passive" if roles[frames[0].head] == "other" else "converse"
        frames.append(Frame(tuple(roles), head, voice, marked=bool(frames)))
    return tuple(frames)


def _referent(entity: Entity, agreement: str) -> Referent:
    """The host knows its entities' genders, so an undeclared one may be a pronoun wherever it has no rival."""
    person = {"he": True, "she": True, "it": False}.get(agreement)
    return Referent(
        agreement, person=person, named=not entity.anonymous, short=bool(entity.short), description=entity.type or ""
    )
