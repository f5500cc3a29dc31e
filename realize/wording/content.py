"""From facts to messages: what is said, in which wordings, and what is set aside."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from realize.facts import Fact, FactSet, Unspoken
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.frames import Line, phrase_anyhow
from realize.languages.english.words.senses import is_a
from realize.meaning.cast import assemble, referent
from realize.meaning.characters import Character
from realize.meaning.evidence import GENDERS, label
from realize.meaning.lifetimes import ENDED
from realize.meaning.structures import Riders, decoded, fold
from realize.planning.messages import Argument, Content, Message
from realize.wording.choice import WordingChooser
from realize.wording.definitions import SORTS, implied, narrowed, of_another, with_breeds, with_genres
from realize.wording.entry import Entry
from realize.wording.gathering import Gathered, Gatherer
from realize.wording.items import entry_for, statement_of
from realize.wording.lexicon import Lexicon
from realize.wording.plain_speech import normalised

_GOES_WITHOUT_SAYING = ("person", "human")


class Script(NamedTuple):
    """The content for the planner, and the cast and lines for English. Lines go by their message's first fact."""

    content: Content
    cast: Mapping[str, Character]
    lines: Mapping[str, Line]


def select(
    fact_set: FactSet, lexicon: Lexicon, lists: bool = True, in_place: bool = False, style: Conventions | None = None
) -> Script:
    """The script for a fact set. With `in_place`, only neighbouring facts make a list."""
    fact_set, riders = fold(normalised(fact_set, lexicon), lexicon, style)
    pairs = [narrowed(*of_another(fact, entry_for(fact, lexicon), fact_set), fact_set) for fact in fact_set.facts]
    for keys, joined in ((("breed",), with_breeds), (SORTS, with_genres)):
        if lists and not fact_set.constraints.ids and any(entry.key in keys and not entry.own for _, entry in pairs):
            pairs = joined(pairs, fact_set, riders)
    cast = assemble(pairs, fact_set.entities)
    pairs = [(decoded(fact, entry, fact_set.row), entry) for fact, entry in pairs]
    telling = [fact for fact, entry in pairs if not entry.silent and not _only_identifies(fact, entry, fact_set)]
    discussed = frozenset([fact.subject for fact in telling])
    mentioned = discussed.union([fact.object for fact in telling])
    chooser = WordingChooser(pairs, lexicon, cast, discussed)
    gatherer = Gatherer(cast, fact_set.constraints, lists, in_place)
    unspoken = list(fact_set.unspoken)
    for fact, entry in pairs:
        if entry.silent:
            unspoken.append(Unspoken(fact.id, f"the lexicon marks {entry.key!r} as silent"))
        elif entry.gives and fact.subject in mentioned and (reason := _used_up(fact, entry, cast, fact_set)):
            unspoken.append(Unspoken(fact.id, reason))
        elif repeated := gatherer.add(*chooser.choose(fact, entry)):
            unspoken.append(repeated)
    gathered = gatherer.messages(fact_set.topic)
    if lists and not in_place and not fact_set.constraints.ids and (definition := implied(fact_set, cast)):
        gathered = _defined(gathered, *definition, cast[definition[0].subject])
    if riders:
        unspoken += _seat(riders, gathered if lists else ())
    _vary(gathered)
    lines = {
        each.facts[0].id: Line(each.phrasing.wordings, each.objects, each.entry.unit, each.equivalent)
        for each in gathered
    }
    messages = tuple([_message(each, cast) for each in gathered])
    referents = {
        entity: referent(character, entity not in discussed and (fact_set.row or is_a(character.kind, "place")))
        for entity, character in cast.items()
    }
    content = Content(
        fact_set.id, messages, referents, fact_set.topic, fact_set.constraints, tuple(unspoken), discussed, fact_set.row
    )
    return Script(content, cast, lines)


def _only_identifies(fact: Fact, entry: Entry, fact_set: FactSet) -> bool:
    if entry.gives == "type":
        return label(fact.object, fact_set.entities).lower() in _GOES_WITHOUT_SAYING
    return bool(entry.gives)


def _used_up(fact: Fact, entry: Entry, cast: Mapping[str, Character], fact_set: FactSet) -> str:
    """Why a fact needs no clause of its own in a text that says more of its subject, if it needs none."""
    subject, words = cast[fact.subject], label(fact.object, fact_set.entities)
    if entry.gives == "name":
        return "gives the name" if words == subject.name else ""
    if entry.gives == "gender":
        stated = GENDERS.get(words.lower())
        return "gives the pronoun" if stated and stated == subject.pronoun and subject.kind == "person" else ""
    if not subject.name and words.lower() == subject.description.lower():
        return "gives the description"
    return "goes without saying" if words.lower() in _GOES_WITHOUT_SAYING else ""


def _defined(gathered: list[Gathered], fact: Fact, entry: Entry, subject: Character) -> list[Gathered]:
    """The messages with a definition that the input only implies, unless one of them says what the subject is."""
    if any(each.phrasing.frames[0].classifies for each in gathered) or len(gathered) < 2:
        return gathered
    return [Gathered(fact, entry, phrase_anyhow(entry, subject.kind, frozenset({"text"}))), *gathered]


def _seat(riders: Riders, gathered: Sequence[Gathered]) -> Iterator[Unspoken]:
    """Add each rider to the message of the fact that says it. Yields those that have no such message."""
    messages = {fact.id: each for each in gathered for fact in each.facts}
    for host, facts in reversed(riders.items()):
        if message := messages.get(host):
            message.facts += facts
            messages |= dict.fromkeys((fact.id for fact in facts), message)
        else:
            yield from (Unspoken(fact.id, f"goes with fact {host}") for fact in facts)


def _vary(gathered: Sequence[Gathered]) -> None:
    """Have each further use of a predicate take its next wording."""
    uses: dict[str, int] = {}
    for each in gathered:
        if alternatives := each.phrasing.alternatives:
            use = uses[each.entry.key] = uses.get(each.entry.key, -1) + 1
            each.phrasing = (each.phrasing, *alternatives)[use % (len(alternatives) + 1)]


def _message(gathered: Gathered, cast: Mapping[str, Character]) -> Message:
    first, entry, (_, frames, fixed, _) = gathered.facts[0], gathered.entry, gathered.phrasing
    members, words = [], 0
    for each in gathered.objects:
        if isinstance(each, str):
            members.append(each)
            words += cast[each].name.count(" ") + 1
        elif each.kind != "boolean":
            members.append(each.text)
            words += 3 if each.kind == "date" else each.text.count(" ") + 1 + bool(each.unit or entry.unit)
    if words > 3 and members[-1].endswith((".", "!", "?")) and fixed:
        frames = tuple(each._replace(final=True) for each in frames)  # a quoted sentence ends ours too
    if first.roles:
        frames = tuple(each for each in frames if any(roles[each.head] == "subject" for roles in first.roles)) or frames
    if len(members) > 1 or len(gathered.subjects) > 1:
        # A list of towns can take its country, and one of agents its date.
        usual = frames[0]
        merges = not gathered.subjects[1:] and (
            not usual.rank if usual.past else usual.stem == "be in" and not usual.encloses
        )
        frames = tuple(each if each.classifies or merges else each._replace(stem="") for each in frames)
    subjects = Argument(
        tuple(gathered.subjects), None, len(gathered.subjects) * (cast[first.subject].name.count(" ") + 1)
    )
    statement = statement_of(first, entry)
    if members and members[0].lower() in ENDED:
        statement = statement._replace(group="end")
    facts = tuple([fact.id for fact in gathered.facts])
    return Message(facts, (subjects, Argument(tuple(members), fixed, words)), frames, statement)
