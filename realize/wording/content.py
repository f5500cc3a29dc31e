"""From wordings to the messages that the planner is given, and the lines that a language says them by."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ordering.discourse import Document, Form
from ordering.values import FALSE, TRUE, Value
from realize.facts import UNSCOPED, Fact, Unspoken
from realize.meaning.claims import Claim
from realize.meaning.construals import Construal
from realize.meaning.interpretation import Meaning
from realize.meaning.senses import Sense
from realize.meaning.structures import Riders
from realize.meaning.vocabulary import Heading
from realize.planning.messages import IMPLIED, TIME, Argument, Content, Frame, Message
from realize.planning.order import Agenda, Frames, Ordered
from realize.text import Choice, Realizer
from realize.wording.gathering import Gathered, Spoken, gather, unplaced_repeats
from realize.wording.items import item_of, spoken_of, statement_of
from realize.wording.language import Cast, Language, Line, Request, Wording
from realize.wording.values import Said
from realize.wording.worded import Place, Worded

_TYPE = Sense("type", "identity", gives="type", verb="is")
_LEAST_CLAIMS = 3  # in a shorter text, a definition would outweigh the facts


class Script(NamedTuple):
    """The content for the planner, and what is needed to say and to explain a plan of it."""

    content: Content
    cast: Cast
    setting: Value | None
    choices: Mapping[str, Choice]  # by fact

    def realizer(self) -> Realizer:
        return self.cast.realizer(self.setting)


class Matter(NamedTuple):
    """What a text has to say, fact by fact and not yet in order."""

    meaning: Meaning
    spoken: Sequence[Spoken]
    repeats: Sequence[Unspoken]
    riders: Riders

    @property
    def agenda(self) -> Agenda:
        source, meaning = self.meaning.source, self.meaning
        items = tuple(map(item_of, self.spoken))
        document = Document(source.id, items, source.constraints, source.topic, costs=source.costs)
        hosts = dict.fromkeys([each.fact for each in (*meaning.unspoken, *self.repeats)], "")
        hosts |= {fact.id: each.worded.fact.id for each in self.spoken for fact in each.worded.also}
        for host, facts in reversed(self.riders.items()):
            hosts |= dict.fromkeys([fact.id for fact in facts], hosts.get(host, host))
        frames, listed = (
            [_sayable(each.worded) for each in self.spoken],
            source.sheet and source.sheet.description.rows.listed,
        )
        return Agenda(document, frames, hosts, source.sheet is not None, bool(listed))


def matter_of(meaning: Meaning, wordings: Sequence[Worded], riders: Riders, *, lists: bool, in_place: bool) -> Matter:
    """With `in_place` no fact will be moved, and without `lists` none will share a message."""
    spoken = spoken_of(wordings, meaning)
    repeats = unplaced_repeats(spoken, meaning.source.constraints.ids, lists) if in_place or not lists else []
    left_out = {each.fact for each in repeats}
    return Matter(meaning, [each for each in spoken if each.worded.fact.id not in left_out], repeats, riders)


def script_of(matter: Matter, order: Ordered, language: Language, *, lists: bool, in_place: bool) -> Script:
    """The messages of the facts in this order."""
    meaning, spoken, repeats, riders = matter
    source, row = meaning.source, meaning.source.sheet is not None
    gathered = gather([_in_frames(spoken[at], frames) for at, frames in order.steps], lists)
    if row and lists and not in_place and (definition := _definition(meaning, gathered, language)):
        gathered.insert(0, definition)
    said = {fact.id for each in gathered for fact in each.facts}
    unspoken = [*(each for each in meaning.unspoken if each.fact not in said), *repeats]
    unspoken += _seat(riders, gathered if lists else ())
    _vary(gathered)
    lines = {each.facts[0].id: _line(each, meaning) for each in gathered}
    cast = language.cast(meaning.things, lines, row)
    setting = meaning.setting if meaning.setting and meaning.setting.fact.id not in said else None
    content = Content(
        source.id,
        tuple([_message(each, meaning) for each in gathered]),
        cast.referents,
        source.topic,
        tuple(unspoken),
        row,
        (setting.fact.id,) if setting else (),
        source.known,
    )
    choices = {fact.id: Choice(each.first.source, None) for each in gathered for fact in each.facts}
    choices |= {each.fact.id: Choice(each.credited, each.tableau) for each, _, _ in spoken}
    choices |= dict.fromkeys(content.setting, Choice("shipped", None))
    return Script(content, cast, setting and _as_value(setting), choices)


def _sayable(worded: Worded) -> Frames:
    """The frames that the host can say."""
    frames, roles = worded.phrasing.frames, worded.fact.roles
    if not roles:
        return frames
    return tuple(each for each in frames if any(of[each.head] == "subject" for of in roles)) or frames


def _in_frames(spoken: Spoken, frames: Frames) -> Spoken:
    worded = spoken.worded
    if len(frames) == len(worded.phrasing.frames):
        return spoken
    return spoken._replace(worded=worded._replace(phrasing=worded.phrasing._replace(frames=frames, alternatives=())))


def _as_value(claim: Claim) -> Value:
    thing = claim.fact.object
    return thing if isinstance(thing, Value) and not claim.shown else Value("text", claim.shown or claim.words)


def _definition(meaning: Meaning, gathered: Sequence[Gathered], language: Language) -> Gathered | None:
    """ "Manchego is a cheese", where the heading over a row's name says so and no fact says what it is."""
    topic = meaning.source.topic
    if topic is None or not (thing := meaning.things.get(topic)) or not thing.name:
        return None
    if any(each.first.places or (each.first.source == "own" and each.phrasing.frames[0].nominal) for each in gathered):
        return None  # the user's own words may say so
    free = not (meaning.source.constraints.ids or meaning.setting) and len(meaning.claims) >= _LEAST_CLAIMS
    if not free or len(gathered) < 2 or any(each.phrasing.frames[0].classifies for each in gathered):
        return None
    if thing.typed_by or not (wording := language.definition(thing)):
        return None
    traits, value = frozenset({"text"}), Value("text", thing.type)
    claim = Claim(Fact(IMPLIED, topic, "type", value), Construal(Heading("", ()), _TYPE, traits), thing.type)
    phrasing = language.phrase((wording,), Request(_TYPE, frozenset(), traits, UNSCOPED))
    worded = Worded(claim, "guessed", phrasing, value, "", None)
    return Gathered(Spoken(worded, statement_of(claim.fact, _TYPE)), [claim.fact])


def _seat(riders: Riders, gathered: Sequence[Gathered]) -> Iterator[Unspoken]:
    """Add each rider to the message of the fact that says it. Yields those that have no such message."""
    messages = {fact.id: each for each in gathered for fact in each.facts} if riders else {}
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
            key = each.first.claim.sense.key
            uses[key] = uses.get(key, -1) + 1
            each.phrasing = (each.phrasing, *alternatives)[uses[key] % (len(alternatives) + 1)]


def _line(gathered: Gathered, meaning: Meaning) -> Line:
    first, wordings = gathered.members[0], gathered.phrasing.wordings
    claim, setting, sheet = first.claim, meaning.setting, meaning.source.sheet
    over = bool(sheet and sheet.description.rows.past)
    line = Line(
        wordings,
        gathered.objects,
        claim.sense,
        first.unit,
        negated=claim.fact.scope.negated != (first.object == FALSE),
        past=over or (setting.time if setting and not claim.held else "").endswith("past"),
        time="" if gathered.members[1:] or first.places else claim.time,
        labels=[each.claim.construal.heading.typed for each in gathered.members] if first.is_recited else (),
        shown=[each.shown for each in gathered.members],
        scopes=gathered.scopes,
        held=claim.held,
        rivals=claim.has_rivals and not gathered.subjects[1:],
    )
    if not first.places:
        return line
    places = [_place_line(place, wordings[0].place(at)) for at, place in enumerate(first.places)]
    return line._replace(
        objects=places[1].objects or (TRUE,), unit=places[1].unit, shown=places[1].shown, places=places
    )


def _place_line(place: Place, wording: Wording) -> Line:
    members = place.members
    unit = members[0].unit if members else ""
    return Line((wording,), [it.object for it in members], place.sense, unit, shown=[it.shown for it in members])


def _message(gathered: Gathered, meaning: Meaning) -> Message:
    first, phrasing = gathered.first, gathered.phrasing
    if first.places:
        arguments = tuple(_places(first, meaning))
    else:
        said = [Said(each.object, each.unit) for each in gathered.members]
        subjects = _argument([*map(Said, gathered.subjects)], None, meaning)
        arguments = (subjects, _argument(said, phrasing.fixed, meaning))
    facts = tuple([fact.id for fact in gathered.facts])
    scopes = tuple([(fact.id, fact.scope) for fact in gathered.facts if any(fact.scope)])
    return Message(facts, arguments, _frames(gathered), gathered.lead.statement, scopes)


def _places(worded: Worded, meaning: Meaning) -> Iterator[Argument]:
    """Past the object, nothing shows what case a pronoun would need, unless it is a possessor."""
    roles = worded.phrasing.frames[0].roles
    for at, (place, fixed) in enumerate(zip(worded.places, worded.phrasing.places, strict=True)):
        yield _argument(place.members, fixed, meaning)._replace(full=at > 1 and roles[at] != "possessor")


def _argument(said: Sequence[Said], fixed: Form | None, meaning: Meaning) -> Argument:
    members, words = [], 0
    for each, unit, _ in said:
        if isinstance(each, str):
            members.append(each)
            words += meaning.things[each].name.count(" ") + 1
        elif each.kind != "boolean":
            members.append(each.text)
            words += 3 if each.kind == "date" else each.text.count(" ") + 1 + bool(each.unit or unit)
    return Argument(tuple(members), fixed, words)


def _frames(gathered: Gathered) -> tuple[Frame, ...]:
    """A list merges with no other message, but for towns with their country."""
    frames = gathered.phrasing.frames
    if gathered.first.claim.time == "future":  # "Built in 2090," would have lost its "will be"
        frames = tuple(each._replace(reducible=False) for each in frames)
    if not (gathered.members[1:] or gathered.subjects[1:]):
        return frames
    usual = frames[0]
    if gathered.scopes[1:]:  # each object is followed by its own scope, which a subject cannot be
        frames = tuple(each for each in frames if each.head == usual.head)
    merges = not usual.rank if usual.past else usual.stem == "be in" and not usual.encloses
    merges = (merges or (usual.rank == TIME and gathered.first.claim.has_rivals)) and not gathered.subjects[1:]
    return tuple(each if each.classifies or merges else each._replace(stem="") for each in frames)
