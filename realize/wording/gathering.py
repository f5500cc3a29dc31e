"""Gathers facts into messages: a repeated statement is said once, and like facts make one list."""

import re
from collections import Counter
from collections.abc import Mapping

from ordering.constraints import Constraints
from ordering.values import Value
from realize.facts import Fact, Unspoken
from realize.languages.english.grammar.frames import Phrasing
from realize.meaning.characters import Character
from realize.planning.messages import FROM, TIME
from realize.wording.entry import Entry
from realize.wording.pairs import paired

# What happens in one place, so that a town and a country given for it are one address and no list.
_IN_ONE_PLACE = ("was born", "died", "was founded", "was buried", "be buried in", "be headquartered in")
# What lies in no one country, and so is no part of an address.
_VAST = re.compile(
    r"(?:\b(?:Sea|Ocean|Europe|Asia|Scandinavia|Balkans|Caribbean|Mediterranean|Middle East|Levant|Oceania|Americas)"
    r"|(?<!South )\bAfrica|(?:North|South|Central|Latin) America)$"
)


class Gathered:
    """The facts of one message, with its subjects and objects."""

    __slots__ = ("entry", "equivalent", "facts", "objects", "phrasing", "subjects")

    def __init__(self, fact: Fact, entry: Entry, phrasing: Phrasing) -> None:
        self.entry, self.phrasing = entry, phrasing
        self.facts, self.subjects, self.objects = [fact], [fact.subject], [fact.object]
        self.equivalent: Value | None = None  # its measure in another unit


class Gatherer:
    """Takes facts one at a time.

    No message holds two facts that constraints name, and a fact that must have certain neighbours keeps a message to
    itself. Without `lists`, every fact does. With `in_place`, a fact can join only the message before it.
    """

    def __init__(self, cast: Mapping[str, Character], constraints: Constraints, lists: bool, in_place: bool) -> None:
        self._cast, self._constraints, self._lists, self._in_place = cast, constraints, lists, in_place
        self._pinned = constraints.ids
        self._flanked = self._pinned and frozenset().union(*constraints.adjacent, *constraints.together)
        self._messages: list[Gathered] = []
        self._claims: dict[object, Gathered] = {}
        self._open: dict[object, Gathered] = {}
        self._measures: dict[tuple[str, str], Gathered] = {}

    def add(self, fact: Fact, entry: Entry, phrasing: Phrasing) -> Unspoken | None:
        """Give the fact a place in a message, or else say why it has none."""
        usual, frame = phrasing.wordings[0], phrasing.frames[0]
        if 1 < frame.rank < FROM and isinstance(fact.object, str) and _VAST.search(self._cast[fact.object].name):
            frame = frame._replace(stem="", rank=0, encloses=False)
            phrasing = phrasing._replace(frames=(frame, *phrasing.frames[1:]), alternatives=())
        # "is in" and "is located in" say the same of a place.
        sense = frame.stem if frame.stem == "be in" else usual
        # A wording with no slot may stand for any of its predicate's values.
        said = fact.object if usual.tail else (usual, fact.object)
        claims = [(fact.subject, entry.key, entry.unit, said), (fact.subject, sense, entry.unit, fact.object)]
        earlier = self._claims.get(claims[0]) or self._claims.get(claims[1])
        if earlier and fact.id not in self._pinned:
            if not self._can_join(fact, earlier):
                return Unspoken(fact.id, f"says the same as fact {earlier.facts[0].id}")
            earlier.facts.append(fact)
            return None
        if entry.unit and self._add_equivalent(fact, entry):
            return None
        if (message := self._equal_role(fact, phrasing)) and self._can_join(fact, message):
            wording = message.phrasing.wordings[0]
            both = wording._replace(noun=f"{wording.noun} and {usual.noun}")
            message.phrasing = Phrasing((both,), message.phrasing.frames[:1], None)
            message.facts.append(fact)
            self._open = {key: each for key, each in self._open.items() if each is not message}
            return None
        rooted = frame.stem == "be in" and self._cast[fact.subject].kind in ("structure", "settlement", "school")
        # A town and a country under two predicates make an address too. Under one, they may be two places.
        sort = frame.rank if rooted or frame.stem in _IN_ONE_PLACE or not frame.rank or frame.classifies else entry.key
        key = (
            (fact.subject, sense, phrasing.fixed, entry.unit, sort, fact.roles)
            if usual.tail and not earlier
            else fact.id
        )
        # One predicate's places make a list, though only some are known to be places.
        fellow = (*key[:4], fact.roles, entry.key) if key != fact.id and sort in (0, entry.key) else key
        if (message := self._open.get(key) or self._open.get(fellow)) and self._can_join(fact, message):
            message.facts.append(fact)
            message.objects.append(fact.object)
        else:
            message = self._open[key] = self._open[fellow] = Gathered(fact, entry, phrasing)
            self._messages.append(message)
        self._claims[claims[0]] = self._claims[claims[1]] = message
        if entry.unit:
            self._measures.setdefault((fact.subject, entry.key), message)
        if entry.inverse and isinstance(fact.object, str):
            self._claims.setdefault((fact.object, entry.inverse, "", fact.subject), message)
        return None

    def messages(self, topic: str | None) -> list[Gathered]:
        if not self._lists or self._in_place:
            return self._messages
        if self._pinned:
            first, last = self._constraints.first, self._constraints.last
            for each in self._messages:
                each.facts.sort(key=lambda fact: (fact.id == last) - (fact.id == first))
            return self._messages
        for each in self._messages:
            if each.objects[1:] and len(each.objects) == len(each.facts):
                self._sort(each)
        return self._with_subjects_listed(paired(self._without_implied_years(), self._cast), topic)

    def _add_equivalent(self, fact: Fact, entry: Entry) -> bool:
        """Add a measure to the message that gives it in another unit, if there is one: "30 metres (98 feet)"."""
        message, value = self._measures.get((fact.subject, entry.key)), fact.object
        if not message or message.facts[1:] or not isinstance(value, Value) or value.kind != "number":
            return False
        units = (value.unit or entry.unit, getattr(message.objects[0], "unit", "") or message.entry.unit)
        if units[0] == units[1] or "%" in units or not self._can_join(fact, message):
            return False
        message.facts.append(fact)
        message.equivalent = value._replace(unit=units[0])
        self._open = {key: each for key, each in self._open.items() if each is not message}
        return True

    def _equal_role(self, fact: Fact, phrasing: Phrasing) -> Gathered | None:
        """The last message, if it gives the same object one other role: "its capital and largest city is Denver"."""
        last = self._messages[-1] if self._messages else None
        if not last or last.objects != [fact.object] or last.subjects != [fact.subject] or phrasing.fixed:
            return None
        pair = last.phrasing.wordings[0], phrasing.wordings[0]
        plain = all(each.noun and each.verb == "be" and not (each.before or each.past or each.many) for each in pair)
        return last if plain and pair[0].head.argument == pair[1].head.argument and len(last.facts) == 1 else None

    def _sort(self, message: Gathered) -> None:
        """Numbers go from the smallest, and a country comes after the places that may lie in it."""

        def size(fact: Fact) -> float:
            if isinstance(fact.object, str):
                return message.phrasing.frames[0].locative and self._cast[fact.object].kind == "country"
            return float(fact.object.text) if measures else 0

        units = {each.unit if isinstance(each, Value) and each.kind == "number" else None for each in message.objects}
        measures = len(units) == 1 and None not in units and message.entry.group == "measure"
        message.facts.sort(key=size)
        message.objects = [fact.object for fact in message.facts]

    def _can_join(self, fact: Fact, message: Gathered) -> bool:
        if self._pinned:
            named = [each.id for each in (fact, *message.facts) if each.id in self._pinned]
            if len(named) > 1 or not self._flanked.isdisjoint(named):
                return False
        return self._lists and (not self._in_place or message is self._messages[-1])

    def _without_implied_years(self) -> list[Gathered]:
        """A date of birth says the year of birth too."""
        timed = [each for each in self._messages if each.phrasing.frames[0].rank == TIME]
        for each in timed:
            dates = [_words(it) for it in each.objects]
            each.objects = [it for it in each.objects if not any(d.startswith(f"{_words(it)}-") for d in dates)]
        dated = [each for each in timed if len(each.objects) == 1]
        if len(dated) < 2:
            return self._messages
        hosts: dict[object, Gathered] = {}
        implied = set()
        for each in sorted(dated, key=lambda each: -len(_words(each.objects[0]))):
            words = _words(each.objects[0])
            host = hosts.setdefault((each.subjects[0], each.phrasing.frames[0].stem, words[:4]), each)
            if host is not each and _words(host.objects[0]).startswith(words):
                host.facts += each.facts
                implied.add(each)
        return [each for each in self._messages if each not in implied]

    def _with_subjects_listed(self, messages: list[Gathered], topic: str | None) -> list[Gathered]:
        """Join messages that say one thing of several subjects: of a list's members, or of those with no more."""
        objects = [member for each in messages for member in each.objects]
        if len(shared := set(objects)) == len(objects):
            return messages
        by_size = sorted(enumerate(messages), key=lambda each: len(each[1].objects))  # the longest list wins a member
        listed = {member: at for at, each in by_size if len(each.objects) > 1 for member in each.objects}
        load = Counter(each.subjects[0] for each in messages)
        kept = []
        hosts: dict[object, Gathered] = {}
        for each in messages:
            fact, host = each.facts[0], each
            alone = load[fact.subject] == 1 and fact.subject not in shared
            company = "topic" if fact.object == topic else listed.get(fact.subject, "alone" if alone else None)
            plain = len(each.objects) == 1 and isinstance(fact.object, str) and fact.subject not in (topic, fact.object)
            if company is not None and plain and not fact.roles:
                key = (company, each.entry.key, fact.object, self._cast[fact.subject].ended, each.phrasing.wordings[0])
                host = hosts.setdefault(key, each)
            if host is each:
                kept.append(each)
            else:
                host.facts += each.facts
                host.subjects.append(fact.subject)
        return kept


def _words(thing: str | Value) -> str:
    return thing if isinstance(thing, str) else thing.text
