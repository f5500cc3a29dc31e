"""Writes a clause's arguments: subjects, possessives, lists, classes and values."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ordering.values import Value
from realize.facts import UNSCOPED
from realize.languages.english.grammar import date_words, number_words
from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.clauses import LABEL, Worded, numbered
from realize.languages.english.grammar.determiners import determined
from realize.languages.english.grammar.mentions import OBJECT, POSSESSIVE, SUBJECT, Names, class_noun, value_text
from realize.languages.english.grammar.punctuation import Pen
from realize.languages.english.grammar.scope_words import scope_text
from realize.languages.english.grammar.templates import GENITIVE, NO_NOUNS, Slot
from realize.languages.english.names import labels, proper
from realize.languages.english.names.characters import Character
from realize.languages.english.words.morphology import PREPOSITIONS, is_participle, is_plural, plural, pos, singular
from realize.planning.plan import Reference

_PRONOMINAL = ("pronoun", "reflexive")
_BEFORE_A_TITLE = re.compile(r"\b(?:(?:title|office|rank|post) of|(?:serve|served|act) as)$")
_ROLE_OF = re.compile(r"(.*?)\bthe (.+) of")
_PLACE_IN_PLACE = re.compile(r"[A-Z][^,\d]*(?:, [A-Z][^,\d]*){1,2}")
_PLAINLY_A_VALUE = re.compile(r'(?=\S*[\d/@])(?:[^\s,]|,(?=\d))*[^\s,.]|".*"')
_NAME = re.compile(r"[A-Z][a-z][\w -]+")
_RUNS_INTO_ITS_VALUE = re.compile(r",| \d+$")
_AMERICAN_DATE = re.compile(r"[A-Z][a-z]+ \d\d?, \d+")


class Arguments:
    """Writes the arguments of one sentence with its pen. `beside` are the names in that sentence."""

    def __init__(self, pen: Pen, cast: Mapping[str, Character], say: Names, beside: frozenset[str]) -> None:
        self._pen, self._cast, self._names, self._beside = pen, cast, say, beside

    def subject(self, worded: Worded, noun: str, genitive: bool = False) -> None:
        """The head, or `noun` with the head as its possessor: in the `genitive` if at all possible."""
        wording = worded.wording
        if not noun:
            self._list(worded, worded.heads, wording.head, SUBJECT)
        elif self._takes_genitive(worded, noun, genitive):
            self._list(worded, worded.heads, wording.head, POSSESSIVE)
            if worded.heads[0].form in ("definite", "demonstrative"):  # not "the store's store manager"
                noun = noun.removeprefix(f"{self._cast[worded.heads[0].entity].description} ")
            self._pen.words(noun)
        else:
            self._pen.words(f"the {noun} {'of' if wording.of == GENITIVE else wording.of}")
            self._list(worded, worded.heads, wording.head, OBJECT)

    def tail(self, worded: Worded, before: str) -> None:
        """The words before the tail, the tail, and the words after it."""
        pen, slot, first = self._pen, worded.wording.tail, next(iter(worded.tails), None)
        if slot is None or first is None:
            pen.words(before)
        elif worded.line.labels:
            self._recite(worded, before)
        elif not first.tableau:
            self._valued_tail(worded, slot, before)
        elif first.form == "pronoun" and worded.clause.frame.locative:
            pen.words(before.rpartition(" ")[0])
            pen.mention(first, "there")
        elif first.form == "pronoun" and not worded.wording.after and (role := _ROLE_OF.fullmatch(before)):
            self._listed_tail(worded, slot, role[1].strip(), f"{GENITIVE} {role[2]}")  # not "is the capital of it"
        else:
            self._listed_tail(worded, slot, before, self._after(worded, len(worded.tails)))

    def items(self, worded: Worded, before: str, since: bool) -> None:
        """Each tail apart, and after all but the last its scope: "married to Ben until 1999 and to Col"."""
        line, wording, last = worded.line, worded.wording, before.rpartition(" ")[2]
        if wording.tail and not wording.tail.article and _names_a_title(wording.verb, before):
            wording = wording._replace(tail=wording.tail._replace(article="none"))
        for at, mention in enumerate(worded.tails):
            self._separate(at, len(worded.tails), word="or" if line.rivals else "and")
            own = line._replace(objects=line.objects[at : at + 1], shown=line.shown[at : at + 1])
            again = last if last in PREPOSITIONS and last != "of" else ""
            self.tail(worded._replace(line=own, wording=wording, tails=[mention]), again if at else before)
            if at + 1 < len(worded.tails):
                self.scope(worded, at, since)

    def scope(self, worded: Worded, at: int, since: bool) -> None:
        """What follows one object: when its fact holds, and its hedge."""
        dated = "date" in worded.wording.marks("o") and not worded.wording.noun
        self._pen.words(scope_text(worded.line.scopes[at], since, self._pen.conventions, dated))

    def _valued_tail(self, worded: Worded, slot: Slot, before: str) -> None:
        pen, value, count = self._pen, self._value(worded, 0), len(worded.tails)
        if after := worded.wording.after:
            one = number_words.is_one(value)
            after = self._after(worded, count + (value.kind == "number" and not one))
            after = _after_one(after) if count == 1 and one else after
        if count > 1 and len({_before(self._value(worded, at), slot, before) for at in range(count)}) > 1:
            unscoped = worded.line._replace(scopes=[UNSCOPED] * count, rivals=worded.line.rivals or _denies(worded))
            self.items(worded._replace(line=unscoped), before, False)  # "on 4 May 1900 or in 1901"
            return
        before = _before(value, slot, before)
        if slot.article == "a" and value.kind == "text":
            pen.words(before)
            self.classes(worded)
            pen.attach(after)
        elif count == 1 and value == number_words.ZERO and _counts(before, after, worded):
            pen.words(before)
            pen.mention(worded.tails[0], "no")
            pen.attach(after)
        else:
            self._listed_tail(worded, slot, before, after)

    def _listed_tail(self, worded: Worded, slot: Slot, before: str, after: str) -> None:
        if slot.article == "the" and len(worded.tails) > 1 and re.match(r" [a-z]+$", after):
            # "in the oil and gas industries"
            before, after, slot = f"{before} the", " " + plural(after[1:]), slot._replace(article="none")
        elif not slot.article and _names_a_title(worded.wording.verb, before):
            slot = slot._replace(article="none")
        owns = after.startswith((GENITIVE, "’s"))
        self._pen.words(before)
        if worded.wording.glued:
            self._pen.glue()
        self._list(worded, worded.tails, slot, POSSESSIVE if owns else OBJECT)
        self._pen.attach(after[len(GENITIVE) :] if owns else after)

    def _after(self, worded: Worded, count: int) -> str:
        """The words after the tail, unless it ends in their noun itself: "a V8 engine", "the oil industry"."""
        if not (after := worded.wording.after and numbered(worded.wording.after, count)):
            return ""
        last = self._words(worded).rpartition(" ")[2]
        return "" if singular(last.lower()) == singular(after.rpartition(" ")[2]) else after

    def classes(self, worded: Worded, adjective: Worded | None = None) -> None:
        """ "a chemist and a poet", or with an adjective, "a Welsh chemist and poet"."""
        pen, wording = self._pen, worded.wording
        many = len(worded.about) > 1 and wording.verb == "be" and not wording.after
        for index, mention in enumerate(worded.tails):
            self._separate(index, len(worded.tails), word="or" if _denies(worded) else "and")
            label = self._value(worded, index).text
            noun, counted = (
                (labels.common(label, label.count(" ") < 2), True) if wording.after else class_noun(label, many)
            )
            if adjective and not index:
                word = self._value_text(adjective, 0, adjective.wording.tail or Slot("o"))
                pen.words(indefinite(word) * counted)
                pen.mention(adjective.tails[0], word)
                pen.mention(mention, noun.removeprefix("the "))
            else:
                bare = not counted or (index and (adjective or wording.after))
                pen.mention(mention, noun if bare else f"{indefinite(noun)} {noun}")

    def _recite(self, worded: Worded, before: str) -> None:
        """ "grt 412, ncrew 6 and hull "oak"". A value is quoted where it could be taken for part of a heading."""
        pen, headings = self._pen, worded.line.labels
        pen.words(before)
        firsts = (at for at, heading in enumerate(headings) if not at or heading != headings[at - 1])
        starts = {at: place for place, at in enumerate(firsts)}
        for index, mention in enumerate(worded.tails):
            if index in starts:
                self._separate(starts[index], len(starts), word="or" if worded.line.negated else "and")
                pen.as_typed(
                    f'"{headings[index]}"' if _RUNS_INTO_ITS_VALUE.search(headings[index]) else headings[index]
                )
            else:
                pen.pause()
            text = self._value(worded, index).text
            lone_name = len(worded.tails) == 1 and headings[0].islower() and _NAME.fullmatch(text)
            pen.mention(mention, text if lone_name or _PLAINLY_A_VALUE.fullmatch(text) else f'"{text}"')
        pen.attach(worded.wording.after)

    def _takes_genitive(self, worded: Worded, noun: str, wanted: bool) -> bool:
        """ "Venn's mentor" and "its capital", but "the capital of Denmark"."""
        first, of = worded.heads[0], worded.wording.of
        if of != GENITIVE and _ends_in_a_participle(noun):
            return False  # "the deposit received for it"
        if first.form in _PRONOMINAL:
            return True
        if len(worded.heads) > 1 or not first.tableau or (of not in (GENITIVE, "of") and not wanted):
            return False
        character = self._cast[first.entity]
        name = {"name": character.name, "short": character.short}.get(first.form, "")
        if "," in name or name.endswith((")", ".")):
            return False
        return character.kind == "person" or _bears_genitive(name, noun, of, wanted)

    def _words(self, worded: Worded) -> str:
        """The last tail as it stands, or its unit."""
        last = worded.tails[-1]
        value = Value("text", self._cast[last.entity].name) if last.tableau else self._value(worded, -1)
        return value.unit or value.text

    def _value(self, worded: Worded, index: int) -> Value:
        """An object that is not referred to: a value, or an entity's words."""
        thing = worded.line.objects[index]
        if isinstance(thing, Value):
            return thing
        return Value("text", self._cast[thing].name or self._cast[thing].description)

    def _value_text(self, worded: Worded, index: int, slot: Slot) -> str:
        attributive = slot.article == "a"
        value, conventions = self._value(worded, index), self._pen.conventions
        if shown := worded.line.shown[index] if worded.line.shown else "":
            text = number_words.shown_text(shown, conventions.spell(value.unit), attributive)
        else:
            text = value_text(value, slot, worded.line.unit, conventions, attributive)
        if slot.article == "the" and not text.lower().startswith("the "):
            return f"the {text}"
        return f"{indefinite(text)} {text}" if attributive else text

    def _list(self, worded: Worded, mentions: Sequence[Reference], slot: Slot, case: int) -> None:
        pen = self._pen
        texts = self._texts(worded, mentions, slot, case)
        commas = len(texts) > 2 and any(", " in text for text in texts)
        for index, mention in enumerate(mentions):
            if index:
                either = mentions is worded.tails and (_denies(worded) or worded.line.rivals)
                self._separate(index, len(texts), commas, "or" if either else "and")
            text = texts[index]
            character = self._cast[mention.entity] if mention.tableau else None
            keeps_case = character is not None and character.as_typed and text == character.name
            pen.mention(mention, text, keeps_case)
            if ", " in text and _ends_in_aside(text, character):
                pen.pause()
        if case == POSSESSIVE and mentions[-1].form not in _PRONOMINAL:
            pen.attach(_genitive(texts[-1], character))

    def _texts(self, worded: Worded, mentions: Sequence[Reference], slot: Slot, case: int) -> list[str]:
        texts = [
            self._names.say(each, case, slot, self._beside) if each.tableau else self._value_text(worded, at, slot)
            for at, each in enumerate(mentions)
        ]
        if texts[1:] and mentions is worded.tails and worded.line.rivals and not any(worded.line.shown):
            texts = date_words.elided(texts)
        if mentions is worded.tails and case == OBJECT and _stands_alone(slot, worded.wording.after):
            return [self._determined(each, text, worded) for each, text in zip(mentions, texts, strict=True)]
        return texts

    def _determined(self, mention: Reference, text: str, worded: Worded) -> str:
        if not mention.tableau:
            return determined(text, worded.wording) if text[0].islower() else text
        known = self._cast[mention.entity]
        if mention.form != "name":
            return text
        if known.generic or (text != known.name and text.islower() and not known.the):
            return determined(text, worded.wording)
        return text

    def _separate(self, index: int, size: int, commas: bool = False, word: str = "and") -> None:
        """What goes before a list's item. Where the items have commas of their own, semicolons part them."""
        if index and (index < size - 1 or commas or (size > 2 and self._pen.conventions.american)):
            self._pen.pause(";" if commas else ",")
        if index and index == size - 1:
            self._pen.words(word)


def _ends_in_a_participle(noun: str) -> bool:
    _, space, last = noun.rpartition(" ")
    return bool(space) and pos(last) <= {"verb", "adj"} and is_participle(last)


def _bears_genitive(name: str, noun: str, of: str, wanted: bool) -> bool:
    """Whether a thing's name, or with none its description, is short and plain enough."""
    if (not name and " the " not in noun) or (wanted and not name.endswith(("s", "S")) and name.count(" ") < 5):
        return True
    if name.endswith(("s", "S")) or " of " in name or " the " in noun:
        return False
    return " of " in noun or (of == GENITIVE and name.count(" ") < 2)


def _genitive(text: str, character: Character | None) -> str:
    return "'" if text.endswith("s") and character and character.plural else GENITIVE


def _denies(worded: Worded) -> bool:
    wording = worded.wording
    return worded.line.negated or wording.adverb == "never" or wording.before.partition(" ")[0] in ("not", "never")


def _counts(before: str, after: str, worded: Worded) -> bool:
    """Whether a number stands between "has" and a plural, where 0 is said as "no"."""
    return worded.wording.verb == "have" and " " not in before and not worded.line.unit and is_plural(after.strip())


@lru_cache(maxsize=4096)
def _stands_alone(slot: Slot, after: str) -> bool:
    """Whether the slot holds a whole noun phrase, and not a word before a noun: "has {o} heating"."""
    whole = not after or after.strip().partition(" ")[0] in PREPOSITIONS or after.startswith(" (")
    return whole and not slot.article and slot.marks.isdisjoint(NO_NOUNS | {"code", "quoted"})


@lru_cache(maxsize=8192)
def _before(value: Value, slot: Slot, before: str) -> str:
    """The words before a time, made to suit it: "in 1962", "on 4 May", and no preposition before "weekly"."""
    opening, _, last = before.rpartition(" ")
    if last not in ("in", "on"):
        return before
    if value.kind == "text" and (labels.tells_how_often(value.text) or value.text.endswith(" ago")):
        return opening
    dated = slot.marks & {"date", "year"} or date_words.recurs(value.text)
    return f"{opening} {date_words.date_preposition(value)}".strip() if dated else before


def _after_one(after: str) -> str:
    """The words after the number 1: "1 page"."""
    if not after.startswith(" ") or after.startswith(" or "):
        return after
    noun = next((word for word in after.replace(",", "").split() if word in PREPOSITIONS or is_plural(word)), "")
    either = re.search(rf"\b{re.escape(noun)} or (\w+)", after) if noun else None  # "1 point or goal"
    return (
        after.replace(either[0], f"{singular(noun)} or {singular(either[1])}", 1)
        if either
        else after.replace(noun, singular(noun), 1)
    )


@lru_cache(maxsize=4096)
def _names_a_title(verb: str, before: str) -> bool:
    """Whether what follows is a title or label, which takes no article: "served as President"."""
    return bool(LABEL.fullmatch(before) or _BEFORE_A_TITLE.search(f"{verb} {before}"))


def _ends_in_aside(text: str, character: Character | None) -> bool:
    """Whether the words after a comma need another to close them: "Waco, Texas," and "May 2, 1990,"."""
    if character:
        return bool(proper.qualifier(text, character.kind))
    return " and " not in text and bool(_PLACE_IN_PLACE.fullmatch(text) or _AMERICAN_DATE.fullmatch(text))
