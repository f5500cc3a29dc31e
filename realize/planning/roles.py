"""Grammatical roles, by aligning each entity's `gr` score with the hierarchy of roles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ordering.discourse import Mention, Role
from realize.planning.messages import Frame, Message
from realize.planning.optimality import Constraint, Tableau, evaluate
from realize.salience import Occurrence, Profile, Situation
from realize.salience.situation import situate

HIERARCHY: Mapping[Role, int] = {"subject": 0, "object": 1, "indirect": 2, "possessor": 3, "other": 3}
_NOTICEABLE = 0.05  # a smaller difference in `gr` is no reason to change the voice


class RoleChoice(NamedTuple):
    """The choice of a frame for one message."""

    message: Message
    gr: tuple[float | None, ...]  # for each argument; None for a value or a class
    topic: str | None


def prominence(frame: Frame, argument: int) -> int:
    """An argument's step in the hierarchy, from 0. A subject's possessor shares the subject's."""
    return 0 if argument == frame.head else HIERARCHY[frame.roles[argument]]


@lru_cache(maxsize=20_000)
def by_prominence(frame: Frame) -> tuple[int, ...]:
    """The frame's arguments, the most prominent first."""
    return tuple(sorted(range(len(frame.roles)), key=lambda at: prominence(frame, at)))


def _topic(frame: Frame, choice: RoleChoice) -> int:
    return sum(
        at != frame.head and argument.members == (choice.topic,)
        for at, argument in enumerate(choice.message.arguments)
    )


def _inversions(frame: Frame, choice: RoleChoice) -> int:
    scored = [(gr, prominence(frame, at)) for at, gr in enumerate(choice.gr) if gr is not None]
    return sum(
        gr > other + _NOTICEABLE and step > lower for (gr, step), (other, lower) in permutations(scored, 2)
    )


ROLE_CONSTRAINTS: Mapping[str, Constraint[Frame, RoleChoice]] = {
    "topic": _topic,
    "role-follows-gr": _inversions,
    "no-needless-passive": lambda frame, _: frame.marked and frame.voice != "active",
}


def choose_frames(
    messages: Sequence[Message],
    topic: str | None,
    profile: Profile,
    constraints: Mapping[str, Constraint[Frame, RoleChoice]],
) -> list[Tableau[Frame, RoleChoice]]:
    """A frame for each message in turn, scored as if each were a sentence."""
    if all(len(message.frames) == 1 for message in messages):
        return [
            evaluate(each.frames, RoleChoice(each, (None,) * len(each.arguments), topic), constraints)
            for each in messages
        ]
    drafted = iter(situate(_draft(messages)))
    said: dict[str, Occurrence] = {}
    root = topic or _root(messages)
    tableaux = []
    for message in messages:
        around = [[] if each.fixed else [next(drafted) for _ in each.members] for each in message.arguments]
        gr = tuple(min((_gr(each, said, profile) for each in places), default=None) for places in around)
        # A topic that is only inferred does not push aside an entity that the reader has already met.
        yields = topic is None and root not in said and any(entity in said for entity in message.cf)
        tableau = evaluate(message.frames, RoleChoice(message, gr, None if yields else root), constraints)
        tableaux.append(tableau)
        frame = tableau.winner
        for at, places in enumerate(around):
            role = "subject" if at == frame.head else frame.roles[at]
            for place in places:
                entity, here = place.here.mention.entity, place.here
                mention = Mention(
                    entity, role, here.mention.form, 0, 0 if at == frame.head else here.words - 1
                )
                said[entity] = Occurrence(mention, here.sentence, here.clause, here.words)
    return tableaux


def _root(messages: Sequence[Message]) -> str | None:
    """The topic where none is given: of the subjects that are nobody's object, the one with most said of it."""
    statements = [message.statement for message in messages if message.statement]
    if len(statements) < 2:
        return None
    objects = {member for each in messages if each.statement for member in each.arguments[-1].members}
    roots = Counter(each.subject for each in statements if each.subject not in objects).most_common(2)
    return roots[0][0] if len(roots) == 1 or (roots and roots[0][1] > roots[1][1]) else None


def _gr(draft: Situation, said: Mapping[str, Occurrence], profile: Profile) -> float:
    situation = Situation(draft.here, said.get(draft.here.mention.entity), *draft[2:])
    return profile.gr(profile.hearer(situation), profile.speaker(situation))


def _draft(messages: Sequence[Message]) -> list[Occurrence]:
    """The mentions before any role is chosen. One that repeats the message before is taken for a pronoun."""
    draft = []
    previous: tuple[str, ...] = ()
    for index, message in enumerate(messages):
        entities = tuple(member for each in message.arguments if not each.fixed for member in each.members)
        words = message.frames[0].words + len(message.arguments)
        draft += [
            Occurrence(
                Mention(entity, "other", "pronoun" if entity in previous else "name"), index, index, words
            )
            for entity in entities
        ]
        previous = entities
    return draft
