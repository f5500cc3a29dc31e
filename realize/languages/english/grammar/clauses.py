"""A plan's clauses with their wordings: who the subject is, and the tense, number and polarity of the verb."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ordering.values import FALSE, Value
from realize.languages.english.grammar.agreement import second_verb, with_possessive
from realize.languages.english.grammar.frames import Line, preposition
from realize.languages.english.grammar.templates import Wording
from realize.languages.english.grammar.verb_groups import (
    future_group,
    is_of_work,
    is_planned,
    is_timeless,
    is_timetabled,
    planned_group,
    verb_group,
)
from realize.languages.english.words.morphology import PREPOSITIONS, plural
from realize.meaning import clock
from realize.meaning.characters import Character
from realize.planning.messages import TIME
from realize.planning.plan import Clause, Reference, Sentence

# A noun that stands for each member of a list: "has runways named A and B", "is in the orders A and B".
LABEL = re.compile(rf"(.*\bthe )((?:(?!\b(?:{'|'.join(sorted(PREPOSITIONS))})\b).)+)()")
_ONE_EACH = re.compile(
    r"((?:also )?(?:the )?)(?:an? |(?<=the ))(.+?)( of| at| named| called|"
    r"(?<! in)(?<! for)(?<! on)(?<! by)(?<! to)(?<! from)(?<! with)$)"
)
# A list makes up one of these: "its diet is voles and mice".
_WHOLES = frozenset("diet habitat cargo menu range content equipment prey staff wildlife food fuel catch nose".split())


class Worded(NamedTuple):
    """A clause with its wording, and its mentions by where they go."""

    clause: Clause
    line: Line
    wording: Wording
    about: tuple[str, ...]  # the members of its head, said here or not
    heads: Sequence[Reference]
    tails: Sequence[Reference]


class Predicate(NamedTuple):
    """A clause and the modifiers merged into it, with its verb group."""

    worded: Worded
    modifiers: Sequence[Worded]
    finite: str
    rest: str  # the words between the finite verb and the tail
    noun: str  # the subject, if the head only possesses it
    rivalled: bool = False  # it ends with an entity of its subject's kind, which a participle after it could be about


def predicates(sentence: Sentence, lines: Mapping[str, Line], cast: Mapping[str, Character]) -> list[Predicate]:
    runs: list[list[Worded]] = []
    for clause in sentence.clauses:
        line, head = lines[clause.message.facts[0]], clause.frame.head
        wording, about = line.wordings[line.wordings[0].head.argument != "so"[head]], clause.message.arguments[head]
        worded = Worded(
            clause,
            line,
            wording if about.fixed else with_possessive(wording, [cast[each] for each in about.members]),
            about.members,
            [each for each in clause.mentions if each.argument == head],
            [each for each in clause.mentions if each.argument != head],
        )
        if clause.link == "modifier":
            runs[-1].append(worded)
        else:
            runs.append([worded])
    found = []
    heads: Sequence[Reference] = ()  # the subject as it was last said
    for worded, *modifiers in runs:
        if worded.heads or worded.clause.link in ("relative", "restrictive"):
            heads = worded.heads
        found.append(_predicate(worded, modifiers, heads, cast))
    return found


def _predicate(
    worded: Worded, modifiers: Sequence[Worded], heads: Sequence[Reference], cast: Mapping[str, Character]
) -> Predicate:
    # "They" takes a plural verb even for one person.
    they = any(each.form == "pronoun" and cast[each.entity].pronoun == "they" for each in heads)
    described = any(each.form in ("definite", "demonstrative") for each in heads)
    wording, clause = worded.wording, worded.clause
    head, tail = clause.message.arguments[clause.frame.head], clause.message.arguments[1 - clause.frame.head]
    subjects = [] if head.fixed else [cast[each] for each in head.members]
    others = [] if tail.fixed else [cast[each] for each in tail.members]
    count = len(tail.members)
    noun = numbered(wording.noun, count)
    if not noun:
        many = they or len(head.members) > 1 or (bool(subjects) and subjects[0].plural)
        if len(subjects) == 1 and subjects[0].name and (clause.link == "restrictive" or described):
            # "are a range that lies" and "the stall is", but "a band who play"
            many = many and (subjects[0].kind in ("band", "team") or (described and subjects[0].several))
    else:
        many = wording.many or (count > 1 and wording.verb == "be" and not wording.before and noun not in _WHOLES)
        noun = plural(noun) if many and not wording.many else noun
    past = bool(subjects) and all(each.ended or (each.retired and is_of_work(wording)) for each in subjects)
    if others and (noun or wording.voice == "passive" or wording.participle == "married"):
        # The dead hold no office and do nothing: "its founder was", "was led by".
        past = past or all(each.ended and each.kind == "person" for each in others)
    negated = worded.line.objects[0] == FALSE
    timeless = is_timeless(wording) or (
        count == 1 and tail.members[0].lower() in ("deceased", "dead", "extinct", "defunct", "ended")
    )
    date = _date(next((each for each in modifiers if each.clause.frame.rank == TIME), worded) if modifiers else worded)
    if subjects and subjects[0].cancelled and not (noun or negated) and is_planned(wording):
        finite, rest = planned_group(wording, many)
    elif date and wording.past and clock.is_future(date):
        finite, rest = future_group(wording, clause.again)
    else:
        past = past or bool(date and is_timetabled(wording) and clock.is_past(date))
        finite, rest = verb_group(wording, many, past and not timeless, negated, clause.again)
        rest = second_verb(wording, rest, many, past and not timeless)
    if count > 1 and (finite, rest) == ("is", "married to"):
        finite, rest = "has", "been married to"  # one after another
    if len(head.members) > 1 and not noun and wording.verb == "be":
        rest = re.sub(r"\b(?:an?|(the)) (.+)", lambda m: f"{m[1] or ''} {plural(m[2])}".lstrip(), rest, count=1)
    elif count > 1 and (each := (_ONE_EACH if wording.verb == "have" else LABEL).fullmatch(numbered(rest, 1))):
        rest = f"{each[1]}{plural(each[2])}{each[3]}"
    rivalled = (
        bool(subjects and others) and others[-1].kind != "person" and others[-1].kind in ("", "thing", subjects[0].kind)
    )
    return Predicate(worded, modifiers, finite, numbered(rest, count), noun, rivalled and not modifiers)


def _date(worded: Worded) -> Value | None:
    """The one date at which the clause says that something happens."""
    slot, thing = worded.wording.tail, worded.line.objects[0]
    if (
        slot is None
        or "date" not in slot.marks
        or worded.line.objects[1:]
        or preposition(worded.wording) not in ("on", "in")
    ):
        return None
    return thing if isinstance(thing, Value) else Value("text", thing)


def numbered(words: str, count: int) -> str:
    """The words with each "word(s)" made to suit a list of so many.

    >>> numbered("the colour(s)", 2)
    'the colours'
    """
    if "(s)" not in words:
        return words
    return re.sub(r"(\w+)\(s\)", lambda match: plural(match[1]) if count > 1 else match[1], words)
