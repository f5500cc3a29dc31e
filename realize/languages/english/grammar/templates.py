"""A lexicon's wordings, parsed, and the other voices that follow from them.

>>> print(turn(parse_template("{o} founded {s}")))
{s} was founded by {o}
>>> print(turn(parse_template("the capital of {s} is {o}")))
{o} is the capital of {s}
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ordering.errors import InputError, suggestion
from realize.languages.english.grammar.number_words import is_money
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import (
    PREPOSITIONS,
    inflect,
    is_participle,
    is_plural,
    plural,
    pos,
    singular,
    verb_form,
)
from realize.languages.english.words.noun_kinds import sense
from realize.wording.language import CONDITIONS, NAMED_AS, STYLES

NO_NOUNS = frozenset({"demonym", "adjective", "epithet", "adverb", "frequency", "clause"})
MODALS = frozenset({"can", "must", "may", "will", "should", "could", "would", "might"})
GENITIVE = "'s"
SIGNS = tuple("$£€¥₹")

_SLOT = re.compile(r"(?:\b(an?|the) )?\{([so])(?::([a-z, =|-]+))?\}")
_OWNED = re.compile(r"the (.+) (of|in|for|at|on) $", re.IGNORECASE)
_NOUN_THEN_VERB = re.compile(r"['’]s (.+?) (is|are|was|were|has|have|had|include[sd]?)\b(.*)")
_CONTRACTED = re.compile(r"\b(ca|wo|can|is|are|was|were|has|have|does|did|must|should)(?:n['’]t|(?<=can)not)\b")
_UNCONTRACTED = {"ca": "can", "wo": "will"}
_ADVERBS = frozenset("also best even first just last later now often once only still then".split())


class Slot(NamedTuple):
    """Where an argument goes: `s` is the fact's subject and `o` its object."""

    argument: str
    article: str = ""  # "a" or "the"; or "none", where not even a name's own is wanted
    marks: frozenset[str] = frozenset()

    def __str__(self) -> str:
        marks = ":" + ",".join(sorted(self.marks)) if self.marks else ""
        return f"{self.article} {{{self.argument}{marks}}}".lstrip()


class Template(NamedTuple):
    """`head`, or its `noun`, then `adverb`, `verb`, `before`, `tail` and `after`."""

    head: Slot
    verb: str  # the lemma
    past: str = ""  # the verb as written, if the wording is in the past whatever its subject
    before: str = ""
    tail: Slot | None = None
    after: str = ""  # with its leading space, if it has one
    noun: str = ""
    of: str = ""  # what joins `noun` to `head`: "'s" or a preposition
    many: bool = False  # `noun` is plural as written
    adverb: str = ""
    voice: Literal["active", "passive", "converse"] = "active"
    derived: bool = False
    sign: str = ""  # of a currency, written before the tail
    recites: bool = False  # it only gives headings and values as typed
    glued: bool = False  # no space comes before the tail
    # A compound has further slots, each in a piece with the words around it. One with no verb is all `front`.
    front: tuple["Template", ...] = ()
    more: tuple["Template", ...] = ()
    fillers: tuple[str, ...] = ()  # of the head, the tail, and then the pieces
    text: str = ""
    spare: "Template | None" = None  # the same as written
    guessed: bool = False  # its words are a heading's

    def __str__(self) -> str:
        if self.text:
            return self.text
        subject = str(self.head)
        if self.noun:
            subject = f"{subject}'s {self.noun}" if self.of == GENITIVE else f"the {self.noun} {self.of} {subject}"
        verb = self.past or (self.verb if self.many else inflect(self.verb, "present"))
        words = (subject, self.adverb, "are" if verb == "be" else verb, self.before, self.sign + str(self.tail or ""))
        return " ".join(filter(None, words)) + self.after

    def slot(self, argument: str) -> Slot:
        return self.head if self.head.argument == argument else self.tail or Slot(argument)

    def marks(self, argument: str) -> frozenset[str]:
        return self.slot(argument).marks

    def place(self, at: int) -> "Template":
        if at < 2:
            return self if at else Template(self.head, "", tail=self.head._replace(argument="o"))
        return [each for each in (*self.front, *self.more) if each.tail][at - 2]

    def measures_out(self, at: int) -> bool:
        before = self.place(at).before
        return at > 1 and (before == "of" or not (before or self.place(at - 1).after.strip()))

    @property
    def is_free(self) -> bool:
        return not self.verb

    @property
    def as_written(self) -> "Template":
        return self.spare or self

    def unit_for(self, own: str, given: str) -> str:
        written = _first_noun(self.after)
        if own:
            return "" if written and written.startswith(singular(own)) and (len(own) > 2 or own == written) else own
        said = written and (written == singular(given) or (sense(written) == "unit" and not is_money(given)))
        return self.sign or ("" if said else given)

    @property
    def takes_object(self) -> bool:
        return self.tail is not None

    @property
    def counts(self) -> bool:
        return not self.slot("o").article and any(
            map(is_plural, re.split(r"[,;)]| (?:and|in|of|by) ", self.after)[0].split()[:2])
        )

    @property
    def is_event(self) -> bool:
        return bool(self.past)

    @property
    def is_attribute(self) -> bool:
        return self.head.argument == "s" and (bool(self.noun) or (self.verb == "have" and self.takes_object))

    @property
    def opening(self) -> str:
        if self.noun or self.head.argument != "s" or self.front:
            return "none"
        return (self.adverb or self.past or inflect(self.verb, "present")).split()[0]

    @property
    def participle(self) -> str:
        """The participle of a passive: "founded" in "was first founded by"."""
        return _participle(self.before) if self.verb == "be" else ""


@lru_cache(maxsize=8192)
def _participle(after_be: str) -> str:
    words = [word for word in after_be.split()[:2] if not _is_adverb(word)]
    return words[0] if words and is_participle(words[0]) else ""


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or pos(word) == {"adv"}


def read_slot(match: re.Match[str]) -> Slot:
    marks = frozenset((match[3] or "").replace(",", " ").split())
    for mark in sorted(marks - CONDITIONS - STYLES):
        if mark.startswith(NAMED_AS) and match[2] == "s":
            continue
        raise InputError(f"unknown mark {mark!r} in {match[0]}" + suggestion(mark, CONDITIONS | STYLES))
    return Slot(match[2], {"an": "a"}.get(article := (match[1] or "").lower(), article), marks)


@lru_cache(maxsize=8192)
def parse_template(text: str) -> Template:
    """Parse one wording, or raise an InputError that says what is wrong with it."""
    text = " ".join(text.split()).removesuffix(".")
    text = _CONTRACTED.sub(lambda match: f"{_UNCONTRACTED.get(match[1], match[1])} not", text)
    slots = list(_SLOT.finditer(text))
    if sorted(match[2] for match in slots) not in (["s"], ["o", "s"]) or re.search("[{}]", _SLOT.sub("", text)):
        raise InputError(f"{text!r} needs {{s}} once, {{o}} at most once, and no other braces")
    head, tail = slots[0], slots[1] if slots[1:] else None
    noun, of, middle = _subject(text, text[: head.start()], text[head.end() : tail.start() if tail else None])
    sign = middle[-1] if tail and middle.endswith(SIGNS) else ""
    wording = _predicate(text, read_slot(head), noun, middle.removesuffix(sign))._replace(of=of, sign=sign)
    if tail:
        glued = not text[: tail.start() - len(sign)].endswith(" ")
        wording = wording._replace(tail=read_slot(tail), after=text[tail.end() :], glued=glued)
    return wording._replace(voice="passive") if wording.participle and wording.before.endswith(" by") else wording


def _subject(text: str, opening: str, middle: str) -> tuple[str, str, str]:
    """The noun that the first slot owns, what joins the two, and the words from the verb on."""
    if owned := _OWNED.fullmatch(opening):
        return owned[1], owned[2], middle
    if opening:
        raise InputError(f"{text!r} must start with {{s}}, {{o}} or 'the ... of {{s}}'")
    if not middle.startswith(("'s ", "’s ")):
        return "", "", middle
    noun, rest = _split_noun(middle)
    return noun, GENITIVE, rest


def _predicate(text: str, head: Slot, noun: str, middle: str) -> Template:
    """The wording as far as its tail."""
    words = re.findall(r"^ ?no longer|\S+", middle) or [""]
    adverb = words.pop(0).strip() if words[1:] and (_is_adverb(words[0]) or words[0].endswith("no longer")) else ""
    verb, *before = words
    if not (found := finite(verb, bool(noun))):
        base = finite(verb, True)
        hint = f"; write it for a singular one: {inflect(base[0], 'present')!r}" if base else ""
        raise InputError(f"{text!r} needs a verb, such as 'is', 'owns' or 'founded', after its subject{hint}")
    lemma, form = found
    many = bool(noun) and (form == "base" or verb == "were" or (lemma != "be" and plural(noun) == noun))
    return Template(head, lemma, verb * (form == "past"), " ".join(before), noun=noun, many=many, adverb=adverb)


def _split_noun(middle: str) -> tuple[str, str]:
    if usual := _NOUN_THEN_VERB.fullmatch(middle):
        return usual[1], usual[2] + usual[3]
    words = middle.split()[1:]
    at = next(
        (
            at
            for at in range(len(words) - 1, 0, -1)
            if finite(words[at], is_plural(words[at - 1]) and words[at] not in PREPOSITIONS)
        ),
        len(words),
    )
    return " ".join(words[:at]), " ".join(words[at:])


def finite(word: str, may_be_plural: bool) -> tuple[str, str] | None:
    """The lemma and form of a verb that can head a clause; one that no dictionary has goes by its ending."""
    if word in MODALS - {"can"}:
        return word, "past"  # a modal never changes
    found = verb_form(word)
    if found is None:
        if word.endswith("ed"):
            return word[:-2], "past"
        return (word[:-1], "present") if re.search("[^s]s$", word) and word not in PREPOSITIONS else None
    lemma, form = found
    if form == "base" and not may_be_plural:
        return (lemma, "past") if inflect(lemma, "past") == word else None
    return None if form in ("participle", "ing") else found


def turn(wording: Template, passive: bool = True) -> Template | None:
    """The wording with its other argument as the subject, where English has a regular way to say that."""
    tail, verb, before = wording.tail, wording.verb, wording.before
    if tail is None or tail.article == "a" or tail.marks & NO_NOUNS or wording.after or wording.recites:
        return None
    turned = Template(tail, "be", wording.past and "was", tail=wording.head, voice="converse", derived=True)
    if wording.noun:
        of = "of" if wording.of == GENITIVE else wording.of
        plain = verb == "be" and not (before or wording.many)
        return turned._replace(before=f"the {wording.noun} {of}") if plain else None
    if verb == "be" and before != f"{wording.participle} by":
        return _with_owned_noun(wording, turned)
    return _in_other_voice(wording, turned) if passive else None


def _with_owned_noun(wording: Template, turned: Template) -> Template | None:
    """ "is the capital of" gives "the capital of ... is", and "is a member of" gives "'s members include"."""
    role = re.fullmatch(r"(the|an?) ((?:(?!\b(?:of|in|to|for|at)\b).)+) (of|at|for)", wording.before)
    if role and role[1] == "the":
        return turned._replace(noun=role[2], of=role[3])
    if role and wording.head.argument == "o":
        past = wording.past and "included"
        return turned._replace(noun=plural(role[2]), of=GENITIVE, many=True, verb="include", past=past)
    return None


def _in_other_voice(wording: Template, turned: Template) -> Template | None:
    verb = wording.verb
    if verb == "be" and (found := verb_form(wording.participle)):
        return turned._replace(verb=found[0], past=wording.past and inflect(found[0], "past"), voice="active")
    if not wording.before and verb not in dictionary.listed("grammar", "no-passive"):
        participle = wording.past if wording.past.endswith("ed") else inflect(verb, "participle")
        return turned._replace(before=f"{wording.adverb} {participle} by".lstrip(), voice="passive")
    return None


@lru_cache(maxsize=4096)
def _first_noun(after: str) -> str:
    return singular(re.split(r"[\s,;)]", after.lstrip(" -"))[0])
