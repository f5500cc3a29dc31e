"""A plan's clauses with their wordings: who the subject is, and the tense, number and polarity of the verb."""

import re
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from realize.languages.english.grammar.agreement import second_verb, with_possessive
from realize.languages.english.grammar.frames import preposition
from realize.languages.english.grammar.scope_words import hedge
from realize.languages.english.grammar.templates import Template
from realize.languages.english.grammar.verb_groups import (
    future_group,
    is_of_work,
    is_perfect,
    is_planned,
    is_timeless,
    is_timetabled,
    perfect_group,
    planned_group,
    takes_an_auxiliary,
    verb_group,
)
from realize.languages.english.names.characters import Character
from realize.languages.english.words.morphology import PREPOSITIONS, look_up, plural, split_head
from realize.meaning.scopes import Held
from realize.planning.messages import TIME, Argument
from realize.planning.plan import Clause, Reference, Sentence
from realize.wording.language import Line

# A noun that stands for each member of a list: "has runways named A and B", "is in the orders A and B".
LABEL = re.compile(rf"(.*\bthe )((?:(?!\b(?:{'|'.join(sorted(PREPOSITIONS))})\b).)+)()")
_LIFETIME = attrgetter("lifetime")
_ONE_EACH = re.compile(
    r"((?:also )?(?:the )?)(?:an? |(?<=the ))(.+?)( of| at| named| called|"
    r"(?<! in)(?<! for)(?<! on)(?<! by)(?<! to)(?<! from)(?<! with)$)"
)


class Worded(NamedTuple):
    """A clause with its wording, and its mentions by where they go."""

    clause: Clause
    line: Line
    wording: Template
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
    many: bool = False
    past: bool = False
    since: bool = False  # its verb is in the perfect, to say that it has held since its start


def predicates(sentence: Sentence, lines: Mapping[str, Line], cast: Mapping[str, Character]) -> list[Predicate]:
    runs: list[list[Worded]] = []
    for clause in sentence.clauses:
        line, head = lines[clause.message.facts[0]], clause.frame.head
        wording, about = line.wordings[line.wordings[0].head.argument != "so"[head]], clause.message.arguments[head]
        if line.scopes:
            line, wording = _hedged(line, wording)
        worded = Worded(
            clause,
            line,
            with_possessive(wording, _characters(about, cast)),
            about.members,
            [each for each in clause.mentions if each.argument == head],
            [each for each in clause.mentions if each.argument == 1 - head],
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


def _hedged(line: Line, wording: Template) -> tuple[Line, Template]:
    """The wording with "probably" or the like beside its verb, if that holds for all its objects and fits there."""
    qualifiers = {each.qualifier for each in line.scopes}
    fits = not (line.negated or line.held == "future" or wording.adverb or wording.recites or wording.more)
    if len(qualifiers) != 1 or not (fits and (adverb := hedge(*qualifiers))):
        return line, wording
    scopes = [each._replace(qualifier="") for each in line.scopes]
    return line._replace(scopes=scopes), wording._replace(adverb=adverb)


def _predicate(
    worded: Worded, modifiers: Sequence[Worded], heads: Sequence[Reference], cast: Mapping[str, Character]
) -> Predicate:
    wording, clause = worded.wording, worded.clause
    if wording.is_free:
        return Predicate(worded, modifiers, "", "", "")
    head, tail = clause.message.arguments[clause.frame.head], clause.message.arguments[1 - clause.frame.head]
    subjects, others = _characters(head, cast), _characters(tail, cast)
    count = 1 if worded.line.rivals or is_itemised(worded.line) else len(tail.members)
    noun, many = _owned_noun(wording, count)
    if not noun:
        many = len(head.members) > 1 or _is_plural(subjects, heads, clause.link)
    finite, rest, tense = _verb_group(worded, modifiers, subjects, others, many)
    if count > 1 and _is_one_after_another(worded.line, subjects, finite, rest):
        finite, rest = "has", f"been {rest}"
    if not wording.recites:
        rest = _for_lists(rest, wording, len(head.members) > 1 and not noun, count > 1)
    rivalled = not modifiers and _is_rivalled(subjects, others)
    rest = numbered(rest, count)
    return Predicate(worded, modifiers, finite, rest, noun, rivalled, many, tense == "past", tense == "since")


def _is_one_after_another(line: Line, subjects: Sequence[Character], finite: str, rest: str) -> bool:
    """Whether several objects are spouses of the living, of whom the last may be one still."""
    lapsed = finite == "was" and not (line.past or line.scopes or any(each.lifetime for each in subjects))
    return rest == "married to" and (finite == "is" or lapsed)


def _characters(argument: Argument, cast: Mapping[str, Character]) -> list[Character]:
    return [] if argument.fixed else [*map(cast.__getitem__, argument.members)]


def _is_rivalled(subjects: Sequence[Character], others: Sequence[Character]) -> bool:
    if not (subjects and others) or others[-1].kind == "person":
        return False
    return others[-1].kind in ("", "thing", subjects[0].kind)


def is_itemised(line: Line) -> bool:
    """Whether each object is followed by its own scope: "4,100 in 1951 and 9,800 in 2011"."""
    scopes = line.scopes
    return (
        bool(scopes[1:]) and not line.labels and (len({*scopes}) > 1 or bool(scopes[0].qualifier and not line.negated))
    )


def _owned_noun(wording: Template, count: int) -> tuple[str, bool]:
    """The subject that the head possesses, if any, suited to so many objects; and whether it is plural."""
    noun = wording.noun
    if "(s)" in noun:
        return numbered(noun, count), count > 1
    if noun and not wording.many and count > 1 and wording.verb == "be" and not wording.before and _is_counted(noun):
        return plural(noun), True
    return noun, wording.many


def _is_counted(noun: str) -> bool:
    """A list makes up what is not: "its equipment is a winch and a crane"."""
    head = split_head(noun)[1]
    return not head.isdecimal() and ((found := look_up(head)) is None or found.counted)


def _is_plural(subjects: Sequence[Character], heads: Sequence[Reference], link: str) -> bool:
    """Whether one subject, as it was last said, takes a plural verb. "They" does even for one person."""
    if not (subjects and (subjects[0].plural or subjects[0].pronoun == "they")):
        return False
    one, forms = subjects[0], {each.form for each in heads}
    described = not forms.isdisjoint(("definite", "demonstrative"))
    if one.name and (link == "restrictive" or described):
        # "are a range that lies" and "the stall is", but "a band who play"
        return one.plural and (one.kind in ("band", "team") or (described and one.several))
    return one.plural or ("pronoun" in forms and one.pronoun == "they")


def _verb_group(
    worded: Worded, modifiers: Sequence[Worded], subjects: Sequence[Character], others: Sequence[Character], many: bool
) -> tuple[str, str, Held]:
    """The finite verb, the words after it, and the tense that a wording in the present was put in."""
    wording, line, again = worded.wording, worded.line, worded.clause.again
    time = _time(worded, modifiers)
    if _is_cancelled(worded, subjects):
        return *planned_group(wording, many), "past"
    if wording.recites and line.negated:  # it is the fact that is denied, and not its being recorded
        wording, line = _recital_denied(wording), line._replace(negated=False)
    if line.held == "future" or (time == "future" and wording.past):
        return *future_group(wording, many, line.negated, again), "future"
    past = _is_past(wording, line, time, subjects, others)
    if line.held == "since" and not past:
        # "has played for" leaves it open whether that goes on, and "since" would settle it.
        past = is_perfect(wording)
        if not (past or wording.past or wording.more) and takes_an_auxiliary(wording):
            return *perfect_group(wording, many, line.negated, again), "since"
    finite, rest = verb_group(wording, many, past, line.negated, again)
    return finite, second_verb(wording, rest, many, past), "past" if past else ""


def _is_past(
    wording: Template, line: Line, time: str, subjects: Sequence[Character], others: Sequence[Character]
) -> bool:
    """What is still so of the dead stays in the present, unless its own end is stated."""
    if line.held.endswith("past"):
        return not wording.recites
    over = line.past or _is_over(wording, subjects, others) or (time.endswith("past") and is_timetabled(wording))
    return over and not is_timeless(wording) and line.sense.gives != "status"


def _recital_denied(wording: Template) -> Template:
    heading = wording.before.removeprefix("recorded with").strip()
    return wording._replace(verb="be", before=f"recorded as not having {heading}".rstrip())


def _is_cancelled(worded: Worded, subjects: Sequence[Character]) -> bool:
    cancelled = bool(subjects) and subjects[0].lifetime == "cancelled"
    return cancelled and not (worded.wording.noun or worded.line.negated) and is_planned(worded.wording)


def _is_over(wording: Template, subjects: Sequence[Character], others: Sequence[Character]) -> bool:
    lifetimes = [*map(_LIFETIME, subjects)]
    if lifetimes and "" not in lifetimes and ("retired" not in lifetimes or is_of_work(wording)):
        return True
    # The dead hold no office and do nothing: "its founder was", "was led by".
    held = wording.noun or wording.voice == "passive" or wording.participle == "married"
    return bool(others and held) and all(each.lifetime == "ended" and each.kind == "person" for each in others)


def _time(worded: Worded, modifiers: Sequence[Worded]) -> str:
    """Where the date lies at which the clause says that something happens."""
    if modifiers:
        worded = next((each for each in modifiers if each.clause.frame.rank == TIME), worded)
    dated = worded.line.time and "date" in worded.wording.marks("o") and preposition(worded.wording) in ("on", "in")
    return worded.line.time if dated else ""


def _for_lists(rest: str, wording: Template, subjects: bool, objects: bool) -> str:
    """The words before the tail, with a noun that stands for each member of a list in the plural."""
    if subjects and wording.verb == "be":
        return re.sub(r"\b(?:an?|(the)) (.+)", lambda m: f"{m[1] or ''} {plural(m[2])}".lstrip(), rest, count=1)
    each = objects and (_ONE_EACH if wording.verb == "have" else LABEL).fullmatch(numbered(rest, 1))
    return f"{each[1]}{plural(each[2])}{each[3]}" if each else rest


def numbered(words: str, count: int) -> str:
    """The words with each "word(s)" made to suit a list of so many.

    >>> numbered("the colour(s)", 2)
    'the colours'
    """
    if "(s)" not in words:
        return words
    return re.sub(r"(\w+)\(s\)", lambda match: plural(match[1]) if count > 1 else match[1], words)
