"""Grammatical roles, by aligning each entity's `gr` score with the hierarchy of roles."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ordering.discourse import Mention, Role
from realize.planning.messages import Frame, Message
from realize.planning.optimality import Constraint, Tableau, evaluate
from realize.salience import Occurrence, Profile, Situation
from realize.salience.situation import Chains

HIERARCHY: Mapping[Role, int] = {"subject": 0, "object": 1, "indirect": 2, "possessor": 3, "other": 3}
_NOTICEABLE = 0.05  # a smaller difference in `gr` is no reason to change the voice


class RoleChoice(NamedTuple):
    """The choice of a frame for one message."""

    message: Message
    topic: str | None
    at: int  # the message's place in the order
    salience: "_Salience"

    @property
    def gr(self) -> tuple[float | None, ...]:
        """The score of each argument; None for a value or a class."""
        return self.salience.gr(self.at)


def prominence(frame: Frame, argument: int) -> int:
    """An argument's step in the hierarchy, from 0. A subject's possessor shares the subject's."""
    return 0 if argument == frame.head else HIERARCHY[frame.roles[argument]]


@lru_cache(maxsize=8192)
def by_prominence(frame: Frame) -> tuple[int, ...]:
    """The frame's arguments, the most prominent first."""
    return tuple(sorted(range(len(frame.roles)), key=lambda at: prominence(frame, at)))


def _topic(frame: Frame, choice: RoleChoice) -> int:
    count, topic = 0, (choice.topic,)
    for at, argument in enumerate(choice.message.arguments):
        count += at != frame.head and argument.members == topic
    return count


def _inversions(frame: Frame, choice: RoleChoice) -> int:
    count, scores = 0, choice.gr
    for at, gr in enumerate(scores):
        for other, lower in enumerate(scores):
            if gr is not None and lower is not None and gr > lower + _NOTICEABLE:
                count += prominence(frame, at) > prominence(frame, other)
    return count


def _needless_passive(frame: Frame, choice: RoleChoice) -> int:
    return frame.marked and frame.voice != "active"


ROLE_CONSTRAINTS: Mapping[str, Constraint[Frame, RoleChoice]] = {
    "topic": _topic,
    "role-follows-gr": _inversions,
    "no-needless-passive": _needless_passive,
}


def choose_frames(
    messages: Sequence[Message],
    topic: str | None,
    profile: Profile,
    constraints: Mapping[str, Constraint[Frame, RoleChoice]],
) -> list[Tableau[Frame, RoleChoice]]:
    """A frame for each message in turn."""
    salience = _Salience(messages, profile)
    root = topic or _root(messages)
    met: set[str] = set()
    tableaux = []
    for at, message in enumerate(messages):
        about = root
        if topic is None and root is not None and root not in met:
            # A topic that is only inferred does not push aside an entity that the reader has already met.
            cf = message.cf
            about = root if met.isdisjoint(cf) else None
            met.update(cf)
        tableaux.append(evaluate(message.frames, RoleChoice(message, about, at, salience), constraints))
        salience.frames.append(tableaux[-1].winner)
    return tableaux


def _root(messages: Sequence[Message]) -> str | None:
    """The topic where none is given: of the subjects that are nobody's object, the one with most said of it."""
    if len(messages) < 2:
        return None
    objects = {member for each in messages if each.statement for member in each.arguments[-1].members}
    counts: dict[str, int] = {}
    for each in messages:
        if each.statement and (subject := each.statement.subject) not in objects:
            counts[subject] = counts.get(subject, 0) + 1
    most = max(counts.values(), default=0)
    leaders = [subject for subject, count in counts.items() if count == most]
    return leaders[0] if len(leaders) == 1 else None


class _Salience:
    """Scores the messages' arguments as if each message were a sentence, once a constraint asks for a score."""

    def __init__(self, messages: Sequence[Message], profile: Profile) -> None:
        self._messages, self._profile = messages, profile
        self._scores: dict[int, tuple[float | None, ...]] = {}
        self._chains: Chains | None = None
        self._indices: dict[tuple[int, str], int] = {}  # in the draft, by message and entity
        self.frames: list[Frame] = []  # those chosen so far

    def gr(self, at: int) -> tuple[float | None, ...]:
        if at not in self._scores:
            # A list is as salient as its least salient member.
            self._scores[at] = tuple(
                [
                    None if each.fixed else min([self._score(at, member) for member in each.members])
                    for each in self._messages[at].arguments
                ]
            )
        return self._scores[at]

    def _score(self, at: int, entity: str) -> float:
        profile = self._profile
        if profile.built_in and len(self._messages) == 1:
            return profile.gr(0.0, 0.0)
        if self._chains is None:
            self._chains = Chains(self._draft())
        index = self._indices[at, entity]
        if profile.built_in and self._chains.alone(index):
            return profile.gr(0.0, 0.0)
        situation = self._chains.situation(index)
        if (before := situation.antecedent) and before.sentence < situation.here.sentence:
            frame, arguments = self.frames[before.sentence], self._messages[before.sentence].arguments
            place = next(each for each in by_prominence(frame) if entity in arguments[each].members)
            role: Role = "subject" if place == frame.head else frame.roles[place]
            mention = Mention(entity, role, before.mention.form, 0, (before.words - 1) * (place != frame.head))
            situation = Situation(situation.here, Occurrence(mention, *before[1:]), *situation[2:])
        return profile.gr(profile.hearer(situation), profile.speaker(situation))

    def _draft(self) -> list[Occurrence]:
        """The mentions before any role is chosen. One that repeats the message before is taken for a pronoun."""
        draft: list[Occurrence] = []
        indices = self._indices
        for at, message in enumerate(self._messages):
            words = message.frames[0].words + len(message.arguments)
            for argument in message.arguments:
                for entity in () if argument.fixed else argument.members:
                    if (at, entity) not in indices:
                        indices[at, entity] = len(draft)
                        mention = Mention(entity, "other", "pronoun" if (at - 1, entity) in indices else "name")
                        draft.append(Occurrence(mention, at, at, words))
        return draft
