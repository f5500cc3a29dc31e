"""From facts to messages: what is said, what is set aside, and which facts make one list."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from ordering.discourse import Form, Statement
from ordering.values import Value
from realize.english.cast import GENDERS, Character, assemble, label, referent
from realize.english.morphology import singular, split_head
from realize.english.phrasing import Line, Phrasing, phrase, traits
from realize.facts import Fact, FactSet, Unspoken
from realize.items import entry_for
from realize.lexicon import Entry, Lexicon
from realize.planning.messages import Argument, Content, Message

# What happens in one place, so that a town and a country given for it are one address and no list.
_IN_ONE_PLACE = ("was born", "died", "was founded", "was buried", "be buried in", "be headquartered in")
_LAST_RESORT = "{s}'s %s is {o}"


class Script(NamedTuple):
    """The content for the planner, and the cast and lines for English. Lines go by their message's first fact."""

    content: Content
    cast: Mapping[str, Character]
    lines: Mapping[str, Line]


class _Said:
    """A message in the making."""

    __slots__ = ("entry", "facts", "objects", "phrasing", "subjects")

    def __init__(self, fact: Fact, entry: Entry, phrasing: Phrasing) -> None:
        self.entry, self.phrasing = entry, phrasing
        self.facts, self.subjects, self.objects = [fact], [fact.subject], [fact.object]


def select(fact_set: FactSet, lexicon: Lexicon, lists: bool = True, in_place: bool = False) -> Script:
    """The script for a fact set. With `in_place`, only neighbouring facts make a list."""
    facts = fact_set.facts
    entries = [entry_for(fact, lexicon) for fact in facts]
    characters = assemble(facts, entries, fact_set.entities)
    subjects = Counter(fact.subject for fact in facts)
    pinned = fact_set.constraints.ids
    unspoken = list(fact_set.unspoken)
    said: list[_Said] = []
    stated: dict[object, _Said] = {}
    open_lists: dict[object, _Said] = {}
    users: dict[str, dict[str, int]] = {}
    for fact, entry in zip(facts, entries, strict=True):
        if reason := _why_unspoken(fact, entry, characters, fact_set, subjects[fact.subject]):
            unspoken.append(Unspoken(fact.id, reason))
            continue
        turns = users.setdefault(entry.key, {})
        use = turns.setdefault(fact.subject, len(turns))
        entry, phrasing = _phrasing(fact, entry, lexicon, characters, fact.object in subjects, use)
        usual = phrasing.wordings[0]
        claims = (
            (fact.subject, entry.key, entry.unit, fact.object),
            (fact.subject, usual, entry.unit, fact.object),
        )
        earlier = stated.get(claims[0]) or stated.get(claims[1])
        if earlier and (not lists or (in_place and earlier is not said[-1]) or fact.id in pinned):
            if fact.id not in pinned:
                unspoken.append(Unspoken(fact.id, f"says the same as fact {earlier.facts[0].id}"))
                continue
        elif earlier:
            earlier.facts.append(fact)
            continue
        frame = phrasing.frames[0]
        rooted = frame.stem == "be in" and characters[fact.subject].kind in ("structure", "settlement")
        apart = rooted or frame.stem in _IN_ONE_PLACE or frame.classifies
        key = (
            fact.subject,
            usual,
            phrasing.fixed,
            entry.unit,
            frame.rank if apart else entry.key,
            fact.roles,
        )
        message = open_lists.get(key) if lists and fact.id not in pinned and usual.tail else None
        if message and (not in_place or message is said[-1]):
            message.facts.append(fact)
            message.objects.append(fact.object)
        else:
            said.append(message := _Said(fact, entry, phrasing))
            if fact.id not in pinned:
                open_lists[key] = message
        stated[claims[0]] = stated[claims[1]] = message
        if entry.inverse and isinstance(fact.object, str):
            stated.setdefault((fact.object, entry.inverse, "", fact.subject), message)
    if lists and not in_place and len(subjects) > 1:
        said = _list_subjects(said, characters, pinned, fact_set.topic)
    lines = {
        each.facts[0].id: Line(each.phrasing.wordings, tuple(each.objects), each.entry.unit) for each in said
    }
    messages = tuple(_message(each, characters) for each in said)
    referents = {entity: referent(character) for entity, character in characters.items()}
    content = Content(fact_set.id, messages, referents, fact_set.topic, fact_set.constraints, tuple(unspoken))
    return Script(content, characters, lines)


def _why_unspoken(
    fact: Fact, entry: Entry, characters: Mapping[str, Character], fact_set: FactSet, siblings: int
) -> str:
    if entry.silent:
        return f"the lexicon marks {entry.key!r} as silent"
    if not entry.gives:
        return ""
    subject, words = characters[fact.subject], label(fact.object, fact_set.entities)
    if entry.gives == "type" and not subject.name and words.lower() == subject.description.lower():
        return "gives the description" if siblings > 1 else ""
    if siblings == 1:
        return ""
    if entry.gives == "gender" and subject.kind == "person" and GENDERS.get(words.lower()) == subject.pronoun:
        return "gives the pronoun" if subject.pronoun else ""
    if entry.gives == "name" and words == subject.name:
        return "gives the name"
    return "goes without saying" if entry.gives == "type" and words.lower() in ("person", "human") else ""


def _phrasing(
    fact: Fact, entry: Entry, lexicon: Lexicon, characters: dict[str, Character], elaborated: bool, use: int
) -> tuple[Entry, Phrasing]:
    kind, thing = characters[fact.subject].kind, fact.object
    met = traits(thing if isinstance(thing, Value) else characters[thing], entry.unit)
    # A country that the text goes on to talk about is better named than turned into an adjective.
    phrasing = elaborated and "demonym" in met and phrase(entry, kind, met - {"demonym"}, use)
    phrasing = phrasing or phrase(entry, kind, met, use)
    if not phrasing:
        guess = lexicon.guess(fact.predicate, thing.kind if isinstance(thing, Value) else "entity")
        entry = entry._replace(say=(*guess.say, _LAST_RESORT % guess.key), unit=entry.unit or guess.unit)
        phrasing = cast(Phrasing, phrase(entry, kind, met))
    if isinstance(thing, str) and not characters[thing].name:
        return entry, _unnamed(entry, phrasing, thing, characters)
    return entry, phrasing


def _unnamed(entry: Entry, phrasing: Phrasing, thing: str, characters: dict[str, Character]) -> Phrasing:
    """ "Brill has an address", where the usual wording would give "Brill's address is an address"."""
    noun = next(
        (singular(each.noun) for each in phrasing.wordings if each.noun and each.head.argument == "s"), ""
    )
    character = characters[thing]
    if not noun or (
        character.description not in ("entity", character.kind)
        and split_head(noun)[1] not in character.description
    ):
        return phrasing
    if character.description in ("entity", character.kind):
        characters[thing] = character._replace(description=noun)
    return cast(Phrasing, phrase(entry._replace(say=("{s} has {o}",)), "", frozenset({"entity"})))


def _list_subjects(
    said: Sequence[_Said], characters: Mapping[str, Character], pinned: frozenset[str], topic: str | None
) -> list[_Said]:
    """Join the messages that say one thing of several subjects: of members of one list, or the only thing."""
    listed = {member: at for at, each in enumerate(said) if len(each.objects) > 1 for member in each.objects}
    objects = {member for each in said for member in each.objects}
    load = Counter(each.subjects[0] for each in said)
    kept: list[_Said] = []
    hosts: dict[object, _Said] = {}
    for each in said:
        subject, shared = each.subjects[0], each.objects[0]
        alone = load[subject] == 1 and subject not in objects
        together = listed.get(subject, "alone" if alone else None) if shared != topic else "topic"
        fits = (
            together is not None and len(each.objects) == 1 and isinstance(shared, str) and subject != topic
        )
        if fits and each.facts[0].id not in pinned and not each.facts[0].roles and subject != shared:
            host = hosts.setdefault(
                (together, each.phrasing.wordings[0], shared, characters[subject].ended), each
            )
            if host is not each:
                host.facts += each.facts
                host.subjects.append(subject)
                continue
        kept.append(each)
    return kept


def _message(said: _Said, characters: Mapping[str, Character]) -> Message:
    first, frames = said.facts[0], said.phrasing.frames
    members = tuple(each.text if isinstance(each, Value) else each for each in said.objects)
    words = sum(each.count(" ") + each.count("_") + 1 for each in members)
    if isinstance(first.object, Value) and first.object.kind != "text":
        words = {"date": 3, "boolean": 0, "number": 1 + bool(first.object.unit or said.entry.unit)}[
            first.object.kind
        ] * len(members)
    if isinstance(first.object, Value) and first.object.kind == "boolean":
        members = ()
    allowed = {roles.index("subject") for roles in first.roles if "subject" in roles}
    frames = tuple(frame for frame in frames if frame.head in allowed) or frames
    if len(members) > 1 or len(said.subjects) > 1:
        frames = tuple(frame if frame.classifies else frame._replace(stem="") for frame in frames)
    return Message(
        tuple(fact.id for fact in said.facts),
        (
            Argument(
                tuple(said.subjects),
                None,
                sum(characters[each].name.count(" ") + 1 for each in said.subjects),
            ),
            Argument(members, cast(Form | None, said.phrasing.fixed or None), words),
        ),
        frames,
        Statement(first.subject, said.entry.key, first.object, said.entry.group, first.predicate),
    )
