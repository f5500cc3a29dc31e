"""Gathers facts into messages: a repeated statement is said once, and like facts make one list."""

from collections import Counter
from collections.abc import Mapping

from ordering.constraints import Constraints
from ordering.values import Value
from realize.facts import Fact, Unspoken
from realize.meaning.things import Thing
from realize.planning.messages import TIME
from realize.wording.choice import Worded

_ROOTED = ("structure", "settlement", "school")  # these are in one place, so a town and a country make an address


class Gathered:
    """The facts of one message, with its subjects and objects."""

    __slots__ = ("facts", "first", "members", "phrasing", "subjects")

    def __init__(self, first: Worded) -> None:
        self.first, self.phrasing = first, first.phrasing
        self.facts: list[Fact] = [first.fact]
        self.subjects, self.members = [first.fact.subject], [first]  # `members` are those whose objects are said

    @property
    def objects(self) -> list[str | Value]:
        return [each.object for each in self.members]


class Gatherer:
    """Takes facts one at a time.

    No message holds two facts that constraints name, and a fact that must have certain neighbours keeps a message to
    itself. Without `lists`, every fact does. With `in_place`, a fact can join only the message before it. In a `row`,
    no cell is a mere repeat.
    """

    def __init__(
        self, things: Mapping[str, Thing], constraints: Constraints, *, lists: bool, in_place: bool, row: bool
    ) -> None:
        self._things, self._constraints = things, constraints
        self._lists, self._in_place, self._row = lists, in_place, row
        self._pinned = constraints.ids
        self._flanked = self._pinned and frozenset().union(*constraints.adjacent, *constraints.together)
        self._messages: list[Gathered] = []
        self._said: dict[object, Gathered] = {}
        self._open: dict[object, Gathered] = {}

    def add(self, worded: Worded) -> Unspoken | None:
        """Give the fact a place in a message, or else say why it has none."""
        fact, statements = worded.fact, self._statements(worded)
        earlier = next(filter(None, map(self._said.get, statements)), None)
        if earlier and fact.id not in self._pinned:
            if not self._can_join(fact, earlier):
                return Unspoken(fact.id, f"says the same as fact {earlier.facts[0].id}")
            earlier.facts.append(fact)
            return None
        keys = () if earlier else self._lists_for(worded)
        if (message := next(filter(None, map(self._open.get, keys)), None)) and self._can_join(fact, message):
            message.facts.append(fact)
            message.members.append(worded)
        else:
            self._messages.append(message := Gathered(worded))
            self._open |= dict.fromkeys(keys, message)
        self._said |= dict.fromkeys(statements, message)
        if (inverse := worded.claim.sense.inverse) and isinstance(fact.object, str):
            self._said.setdefault((fact.object, inverse, fact.subject, fact.scope), message)
        return None

    def messages(self, topic: str | None) -> list[Gathered]:
        if not self._lists or self._in_place:
            return self._messages
        if self._pinned:
            first, last = self._constraints.first, self._constraints.last
            for each in self._messages:
                each.facts.sort(key=lambda fact: (fact.id == last) - (fact.id == first))
            return self._messages
        if self._row:
            return self._messages
        for each in self._messages:
            if each.members[1:] and len(each.members) == len(each.facts):
                self._sort(each)
        return self._with_subjects_listed(self._without_implied_years(), topic)

    def _statements(self, worded: Worded) -> tuple[object, ...]:
        """What another fact would have to share with this one to be a repeat of it."""
        fact, wording, key = worded.fact, worded.phrasing.wordings[0], worded.claim.sense.key
        if worded.is_recited:
            return () if self._row else ((fact.subject, fact.predicate, fact.object, fact.scope),)
        if not wording.takes_object:
            return ((fact.subject, wording, worded.object, fact.scope),)
        said = worded.object if not worded.unit else (worded.object, worded.unit)
        in_words = (fact.subject, _gist(worded), said, fact.scope)
        if self._row:
            return () if worded.tableau and "listed" in worded.tableau.choice.traits else (in_words,)
        return (fact.subject, key, said, fact.scope), in_words

    def _lists_for(self, worded: Worded) -> tuple[object, ...]:
        """The keys of the lists that its object may join."""
        fact, frame = worded.fact, worded.phrasing.frames[0]
        if not worded.phrasing.wordings[0].takes_object:
            return ()
        alike = (fact.subject, _gist(worded), worded.phrasing.fixed, worded.unit, fact.roles, fact.scope)
        if worded.is_recited:
            return (alike,)
        # A town and a country under two predicates make an address. Under one, they may be two places.
        rooted = frame.past or (frame.stem == "be in" and self._things[fact.subject].kind in _ROOTED)
        own = (*alike, worded.claim.sense.key)
        if frame.rank and not frame.classifies and not rooted:
            return (own,)
        return ((*alike, frame.rank),) if frame.rank else ((*alike, 0), own)

    def _sort(self, message: Gathered) -> None:
        """Numbers go from the smallest, and a country comes after the places that may lie in it."""

        def size(member: Worded) -> float:
            if isinstance(member.object, str):
                return message.phrasing.frames[0].locative and self._things[member.object].kind == "country"
            return float(member.object.text) if measures else 0

        units = {each.unit if isinstance(each, Value) and each.kind == "number" else None for each in message.objects}
        measures = len(units) == 1 and None not in units and message.first.claim.sense.group == "measure"
        message.members.sort(key=size)
        message.facts = [each.fact for each in message.members]

    def _can_join(self, fact: Fact, message: Gathered) -> bool:
        if self._pinned:
            named = [each.id for each in (fact, *message.facts) if each.id in self._pinned]
            if len(named) > 1 or not self._flanked.isdisjoint(named):
                return False
        return self._lists and (not self._in_place or message is self._messages[-1])

    def _without_implied_years(self) -> list[Gathered]:
        """A date of birth says the year of birth too."""
        for message in self._messages:
            if message.members[1:] and message.phrasing.frames[0].rank == TIME:
                dates = [each.claim.words for each in message.members]
                finer = (any(date.startswith(f"{each}-") for date in dates) for each in dates)
                message.members = [each for each, implied in zip(message.members, finer, strict=True) if not implied]
        dated = [each for each in self._messages if each.phrasing.frames[0].rank == TIME and not each.members[1:]]
        hosts: dict[object, Gathered] = {}
        implied = set()
        for each in sorted(dated, key=lambda each: -len(each.members[0].claim.words)):
            words = each.members[0].claim.words
            host = hosts.setdefault((each.subjects[0], each.phrasing.frames[0].stem, words[:4]), each)
            if host is not each and host.members[0].claim.words.startswith(words):
                host.facts += each.facts
                implied.add(each)
        return [each for each in self._messages if each not in implied]

    def _with_subjects_listed(self, messages: list[Gathered], topic: str | None) -> list[Gathered]:
        """Join messages that say one thing of several subjects: of a list's members, or of those with no more."""
        objects = [member for each in messages for member in each.objects]
        if len(shared := set(objects)) == len(objects):
            return messages
        by_size = sorted(enumerate(messages), key=lambda each: len(each[1].members))  # the longest list wins a member
        company: dict[object, object] = {it: at for at, each in by_size if each.members[1:] for it in each.objects}
        load = Counter(each.subjects[0] for each in messages)
        company |= {subject: "alone" for subject, count in load.items() if count == 1 and subject not in shared}
        kept = []
        hosts: dict[object, Gathered] = {}
        for each in messages:
            key = self._shared_by_subjects(each, topic, company)
            if (host := each if key is None else hosts.setdefault(key, each)) is each:
                kept.append(each)
            else:
                host.facts += each.facts
                host.subjects.append(each.subjects[0])
        return kept

    def _shared_by_subjects(self, message: Gathered, topic: str | None, company: Mapping[object, object]) -> object:
        fact = message.facts[0]
        among = "topic" if fact.object == topic else company.get(fact.subject)
        plain = not (message.members[1:] or fact.roles or message.first.is_recited) and isinstance(fact.object, str)
        if among is None or not plain or fact.subject in (topic, fact.object):
            return None
        lifetime = self._things[fact.subject].lifetime
        return among, message.first.claim.sense.key, fact.object, fact.scope, lifetime, message.phrasing.wordings[0]


def _gist(worded: Worded) -> object:
    """Its wording, but "is in" and "is located in" say the same of a place."""
    frame = worded.phrasing.frames[0]
    return frame.stem if frame.stem == "be in" else worded.phrasing.wordings[0]
