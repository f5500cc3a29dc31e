"""The clause builder: says each sentence of a plan, clause by clause, in the way that its links ask."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ordering.values import Value
from realize.english import names, values
from realize.english.articles import indefinite
from realize.english.cast import Character
from realize.english.conventions import Conventions
from realize.english.morphology import PREPOSITIONS, plural, singular
from realize.english.nouns import OBJECT, POSSESSIVE, SUBJECT, Names, class_noun, value_text
from realize.english.phrasing import Line, preposition
from realize.english.punctuation import Pen
from realize.english.verbs import is_perfect, is_timeless, verb_group
from realize.english.wordings import Slot, Wording
from realize.planning.messages import TIME
from realize.planning.plan import Clause, Reference, Sentence
from realize.text import Part

_PRONOMINAL = ("pronoun", "reflexive")


class _Said(NamedTuple):
    """A clause with its wording, and its mentions by where they go."""

    clause: Clause
    line: Line
    wording: Wording
    about: tuple[str, ...]  # the members of its head, said or not
    heads: tuple[Reference, ...]
    tails: tuple[Reference, ...]


class _Predicate(NamedTuple):
    """A clause and the modifiers merged into it, with its verb group."""

    said: _Said
    modifiers: Sequence[_Said]
    finite: str
    rest: str
    noun: str  # the subject, if the head only possesses it


class English:
    """The realizer for one text."""

    def __init__(
        self, cast: Mapping[str, Character], lines: Mapping[str, Line], conventions: Conventions
    ) -> None:
        self._cast, self._lines, self._conventions = cast, lines, conventions
        self._names = Names(cast)
        self._pen = Pen(conventions)
        self._others: frozenset[str] = frozenset()

    def __call__(self, sentence: Sentence) -> list[Part]:
        self._pen = Pen(self._conventions)
        self._others = frozenset(
            self._cast[each.entity].name for each in sentence.mentions if each.form == "name"
        )
        predicates = self._predicates(sentence)
        for at, predicate in enumerate(predicates):
            self._say(predicate, *self._join(predicates, at))
        return self._pen.finish()

    def _predicates(self, sentence: Sentence) -> list[_Predicate]:
        runs: list[list[_Said]] = []
        for clause in sentence.clauses:
            line, head = self._lines[clause.message.facts[0]], clause.frame.head
            said = _Said(
                clause,
                line,
                next(each for each in line.wordings if each.head.argument == "so"[head]),
                clause.message.arguments[head].members,
                tuple(each for each in clause.mentions if each.argument == head),
                tuple(each for each in clause.mentions if each.argument != head),
            )
            if clause.link == "modifier":
                runs[-1].append(said)
            else:
                runs.append([said])
        predicates = []
        they = False
        for said, *modifiers in runs:
            if said.clause.link not in ("coordinate", "reduced"):
                they = any(
                    each.form == "pronoun" and self._cast[each.entity].pronoun == "they"
                    for each in said.heads
                )
            predicates.append(self._predicate(said, modifiers, they))
        return predicates

    def _predicate(self, said: _Said, modifiers: Sequence[_Said], they: bool) -> _Predicate:
        wording, arguments = said.wording, said.clause.message.arguments
        head, tail = arguments[said.clause.frame.head], arguments[1 - said.clause.frame.head]
        subjects = [] if head.fixed else [self._cast[each] for each in head.members]
        others = [] if tail.fixed else [self._cast[each] for each in tail.members]
        noun = wording.noun
        if not noun:
            many = they or len(head.members) > 1 or any(each.plural for each in subjects)
        elif wording.many and wording.verb == "be" and len(others) == 1 and not others[0].plural:
            noun = singular(noun)
            many = noun == wording.noun
        else:
            many = wording.many or (len(tail.members) > 1 and wording.verb == "be" and not wording.before)
            noun = plural(noun) if many and not wording.many else noun
        past = bool(subjects) and all(each.ended for each in subjects)
        if noun or wording.voice == "passive" or wording.participle == "married":
            past = past or (bool(others) and all(each.ended and each.kind == "person" for each in others))
        negated = said.line.objects[0] == ("boolean", "false", "")
        finite, rest = verb_group(
            wording, many, past and not is_timeless(wording), negated, said.clause.again
        )
        if len(head.members) > 1 and not noun and wording.verb == "be":
            rest = re.sub(
                r"\b(?:an?|(the)) (.+)", lambda m: f"{m[1] or ''} {plural(m[2])}".lstrip(), rest, count=1
            )
        return _Predicate(
            said, modifiers, finite, _numbered(rest, len(tail.members)), _numbered(noun, len(tail.members))
        )

    def _join(self, predicates: Sequence[_Predicate], at: int) -> tuple[bool, bool]:
        """Write the link and the subject. Returns whether the finite verb, and the words after it, are still due."""
        pen, this = self._pen, predicates[at]
        said, link = this.said, this.said.clause.link
        previous = predicates[at - 1] if at else this
        further = bool(at) and previous.said.about == said.about and previous.said.clause.link == link
        if link in ("coordinate", "conjoin"):
            shared = self._conjoin(predicates, at)
            if link == "coordinate":
                return not shared, not (
                    shared and this.rest == previous.rest and not this.rest.startswith(("in", "at"))
                )
        elif link == "reduced":
            if further:
                pen.words("and")
            return False, True
        elif link in ("relative", "restrictive"):
            if further:
                pen.words("and")
            elif link == "relative":
                pen.pause()
            self._relative_pronoun(this, link == "restrictive")
            return True, True
        elif at:
            pen.pause()
        if link == "where":
            pen.words("where")
        if said.heads:
            self._subject(this)
        if link == "apposition":
            pen.pause()
        return link not in ("apposition", "fronted"), True

    def _conjoin(self, predicates: Sequence[_Predicate], at: int) -> bool:
        """Write the comma or the "and" before a conjunct. Returns whether it can share the verb of the one before."""
        this = predicates[at]
        link, about = this.said.clause.link, this.said.about
        start = end = at
        while predicates[start].said.clause.link == link and predicates[start - 1].said.about == about:
            start -= 1
        while end + 1 < len(predicates) and predicates[end + 1].said.clause.link == link:
            end += 1
        chain = predicates[start : end + 1]
        lists = any(len(each.said.tails) > 1 for each in predicates[start:at])
        parallel = start < at and (link == "coordinate" or all(each.noun for each in chain))
        if at < end or lists or not parallel or (len(chain) > 2 and self._conventions.american):
            self._pen.pause()
        if at == end:
            self._pen.words("and")
        return start < at and not lists and len({_sort(each) for each in chain}) == 1 and bool(_sort(this))

    def _relative_pronoun(self, this: _Predicate, restrictive: bool) -> None:
        if this.noun:
            self._pen.words(
                f"where the {this.noun}" if this.said.wording.of in ("in", "at") else f"whose {this.noun}"
            )
        elif self._cast[this.said.about[0]].kind == "person":
            self._pen.words("who")
        else:
            self._pen.words("that" if restrictive else "which")

    def _subject(self, this: _Predicate) -> None:
        said = this.said
        if not this.noun:
            self._list(said, said.heads, said.wording.head, SUBJECT)
        elif self._takes_genitive(said, this.noun):
            self._list(said, said.heads, said.wording.head, POSSESSIVE)
            self._pen.words(this.noun)
        else:
            self._pen.words(f"the {this.noun} {'of' if said.wording.of == _GENITIVE else said.wording.of}")
            self._list(said, said.heads, said.wording.head, OBJECT)

    def _takes_genitive(self, said: _Said, noun: str) -> bool:
        """ "Venn's mentor" and "its capital", but "the capital of Denmark"."""
        first = said.heads[0]
        if first.form in _PRONOMINAL:
            return True
        if len(said.heads) > 1 or first.form == "value" or said.wording.of not in (_GENITIVE, "of"):
            return False
        character = self._cast[first.entity]
        name = character.name if first.form == "name" else ""
        if "," in name or name.endswith(")"):
            return False
        if character.kind == "person" or not PREPOSITIONS.isdisjoint(noun.split()):
            return True
        return (
            said.wording.of == _GENITIVE
            and name.count(" ") < 3
            and not name.endswith("s")
            and " of " not in name
        )

    def _say(self, this: _Predicate, finite: bool, rest: bool) -> None:
        pen, said = self._pen, this.said
        if finite:
            pen.words(this.finite)
        if this.modifiers and this.modifiers[0].clause.frame.classifies:
            pen.words(this.rest)
            self._classes(this.modifiers[0], said)
            return
        words = this.rest if rest else ""
        if said.clause.link == "where":
            pen.words(words.rpartition(" ")[0])
            return
        self._tail(said, words)
        previous = said
        for each in this.modifiers:
            ranks = (previous.clause.frame.rank, each.clause.frame.rank)
            if (
                min(ranks) > 0
                and TIME not in ranks
                and preposition(each.wording) == preposition(previous.wording)
            ):
                pen.pause()
                self._tail(each, "")
                pen.pause()
            else:
                self._tail(each, preposition(each.wording))
            previous = each

    def _tail(self, said: _Said, before: str) -> None:
        """The words before the tail, the tail, and the words after it."""
        pen, slot, after = self._pen, said.wording.tail, _numbered(said.wording.after, len(said.tails))
        if slot is None:
            pen.words(before)
            return
        thing = self._thing(said, said.tails[0], 0)
        if isinstance(thing, Value):
            opening, _, last = before.rpartition(" ")
            if last in ("in", "on") and slot.marks & {"date", "year"}:
                before = f"{opening} {values.date_preposition(thing)}".strip()
            if after.startswith(" ") and values.is_one(thing) and len(said.tails) == 1:
                after = " " + singular(after[1:])
            if thing.unit and singular(thing.unit) == singular(after.strip()):
                after = ""
        elif (
            said.tails[0].form == "pronoun"
            and not after
            and (role := re.fullmatch(r"(.*?)\bthe (.+) of", before))
        ):
            pen.words(role[1].strip())
            self._list(said, said.tails, slot, POSSESSIVE)
            pen.words(role[2])
            return
        pen.words(before)
        if slot.article == "a" and not (isinstance(thing, Value) and thing.kind != "text"):
            self._classes(said, None)
        elif after.startswith(("'s", "’s")):
            self._list(said, said.tails, slot, POSSESSIVE)
            after = after[2:]
        else:
            self._list(said, said.tails, slot, OBJECT)
        pen.attach(after)

    def _thing(self, said: _Said, mention: Reference, index: int) -> Value | None:
        """What a mention stands for, unless it refers to an entity."""
        if mention.tableau:
            return None
        thing = said.line.objects[index]
        return (
            thing
            if isinstance(thing, Value)
            else Value("text", self._cast[thing].name or self._cast[thing].description)
        )

    def _classes(self, said: _Said, adjective: _Said | None) -> None:
        """ "a chemist and a poet", or with an adjective, "a Welsh chemist and poet"."""
        pen = self._pen
        many = len(said.about) > 1 and said.wording.verb == "be" and not said.wording.after
        for index, mention in enumerate(said.tails):
            self._separate(index, len(said.tails), False)
            thing = self._thing(said, mention, index) or Value("text", self._cast[mention.entity].name)
            noun, counted = class_noun(thing.text, many)
            if said.wording.after:
                noun, counted = names.common(thing.text, True), True
            if adjective and not index:
                word = self._value(adjective, adjective.tails[0], 0, adjective.wording.tail or Slot("o"))
                pen.words(indefinite(word) * counted)
                pen.mention(adjective.tails[0], word)
                pen.mention(mention, noun.removeprefix("the "))
            else:
                bare = not counted or (index and (adjective or said.wording.after))
                pen.mention(mention, noun if bare else f"{indefinite(noun)} {noun}")

    def _value(self, said: _Said, mention: Reference, index: int, slot: Slot) -> str:
        thing = self._thing(said, mention, index) or Value("text", mention.entity)
        text = value_text(thing, slot, said.line.unit, self._conventions, slot.article == "a")
        return f"{indefinite(text)} {text}" if slot.article == "a" else text

    def _list(self, said: _Said, mentions: Sequence[Reference], slot: Slot, case: int) -> None:
        pen = self._pen
        texts = [
            self._names.say(each.entity, each.form, case, slot, self._others)
            if each.tableau
            else self._value(said, each, index, slot)
            for index, each in enumerate(mentions)
        ]
        commas = len(texts) > 2 and any(", " in text for text in texts)
        for index, (mention, text) in enumerate(zip(mentions, texts, strict=True)):
            self._separate(index, len(texts), commas)
            character = self._cast[mention.entity] if mention.tableau else None
            declared = character is not None and character.literal and mention.form in ("name", "short")
            pen.mention(mention, text, declared and not text.startswith("the ") and " " in text)
            if ", " in text and (
                names.qualifier(text, character.kind)
                if character
                else re.search(r"\d, \d{3,4}\b", text) and text[0].isalpha()
            ):
                pen.pause()
        if case == POSSESSIVE and mentions[-1].form not in _PRONOMINAL:
            pen.attach("'" if texts[-1].endswith("s") and character and character.plural else _GENITIVE)

    def _separate(self, index: int, size: int, commas: bool) -> None:
        """What goes before a list's item. Where the items have commas of their own, semicolons part them."""
        if index and (index < size - 1 or commas or (size > 2 and self._conventions.american)):
            self._pen.pause(";" if commas else ",")
        if index and index == size - 1:
            self._pen.words("and")


_GENITIVE = "'s"


def _numbered(words: str, count: int) -> str:
    """Resolve each "word(s)" for a list of so many."""
    return (
        re.sub(r"(\w+)\(s\)", lambda m: plural(m[1]) if count > 1 else m[1], words)
        if "(s)" in words
        else words
    )


def _sort(predicate: _Predicate) -> tuple[str, str] | None:
    """Predicates of one sort can share their finite verb: "was written by Ada and edited by Eve"."""
    wording, frame = predicate.said.wording, predicate.said.clause.frame
    if (
        predicate.noun
        or predicate.rest.startswith(("not", "also"))
        or predicate.said.clause.link == "reduced"
    ):
        return None
    if wording.verb == "be":
        return (
            (predicate.finite, "passive")
            if frame.reducible
            else (predicate.finite, "noun")
            if frame.nominal
            else None
        )
    return (
        None if is_perfect(wording) else (predicate.finite, "" if wording.verb == "have" else predicate.rest)
    )
