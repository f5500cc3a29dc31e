"""Writes the parts of a compound wording that lie outside its subject, verb and object."""

import re
from collections.abc import Sequence

from realize.languages.english.grammar.arguments import Arguments
from realize.languages.english.grammar.clauses import Predicate, Worded
from realize.languages.english.grammar.number_words import is_one
from realize.languages.english.grammar.punctuation import Pen
from realize.languages.english.grammar.templates import Template, finite
from realize.languages.english.grammar.verb_groups import verb_group

_EXISTS = re.compile(r"(.*\b[Tt]here) (is|are|was|were)")
_AGREEING = {"is": ("is", "are"), "are": ("is", "are"), "was": ("was", "were"), "were": ("was", "were")}


def write_front(this: Predicate, pen: Pen, arguments: Arguments) -> None:
    _write(this, this.worded.wording.front, 2, pen, arguments)


def write_more(this: Predicate, pen: Pen, arguments: Arguments) -> None:
    wording = this.worded.wording
    _write(this, wording.more, len(wording.fillers) - len(wording.more), pen, arguments)


def _write(this: Predicate, pieces: Sequence[Template], first: int, pen: Pen, arguments: Arguments) -> None:
    whole = this.worded
    for at, piece in enumerate(pieces, first):
        if piece.tail is None:
            pen.words(piece.before)
            continue
        line, before = whole.line.places[at], _agreeing(piece.before, this)
        counted = [each for each in line.objects if not isinstance(each, str) and each.kind == "number"]
        if counted and (exists := _EXISTS.fullmatch(before)):
            pen.words(f"{exists[1]} {_AGREEING[exists[2]][not (is_one(counted[0]) and not line.objects[1:])]}")
            piece, before = piece._replace(verb="have"), ""  # so that 0 is "no"
        mentions = [each for each in whole.clause.mentions if each.argument == at]
        arguments.tail(Worded(whole.clause, line, piece, whole.about, (), mentions), before)


def _agreeing(before: str, this: Predicate) -> str:
    """The verb of "and weighs" in the number and the tense of the first."""
    wording, words = this.worded.wording, before.split(" ")
    if wording.is_free or wording.noun or words[0] not in ("and", "but") or not words[1:]:
        return before
    found = finite(words[1], False)
    if not found or (found[1] != "present" and words[1] != "was") or not is_second_verb(words):
        return before
    verb = Template(wording.head, found[0], past=words[1] * (words[1] == "was"))
    return " ".join((words[0], verb_group(verb, this.many, this.past)[0], *words[2:]))


def is_second_verb(words: Sequence[str]) -> bool:
    """ "and costs" before a slot is a verb, but "and costs of" is not."""
    return words[1] in ("is", "has", "was") or "of" not in words[2:3]
