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
GENITIVE = "'s"

_SLOT = re.compile(r"(?:\b(an?|the) )?\{([so])(?::([a-z, =|-]+))?\}")
_OWNED = re.compile(r"the (.+) (of|in|for|at|on) $", re.IGNORECASE)
_NOUN_THEN_VERB = re.compile(r"['’]s (.+?) (is|are|was|were|has|have|had|include[sd]?)\b(.*)")
_CONTRACTED = re.compile(r"\b(ca|wo|can|is|are|was|were|has|have|does|did|must|should)(?:n['’]t|(?<=can)not)\b")
UNCONTRACTED = {"ca": "can", "wo": "will"}
_EXAMPLE = "; for 'there are {o} huts on {s}', write '{s} has {o} huts'"
_ADVERBS = frozenset("also best even first just last later now often once only still then".split())
_NO_PASSIVE = frozenset(
    """be have can become cost weigh measure marry resemble lack fit suit contain include comprise equal last
    remain mean involve number seat sleep span reach join leave enter meet date""".split()
)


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

    def __str__(self) -> str:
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

    def unit_for(self, own: str, given: str) -> str:
        written = singular(re.split(r"[\s,;)]", self.after.lstrip(" -"))[0])
        if own:
            return "" if written and written.startswith(singular(own)) and (len(own) > 2 or own == written) else own
        said = written and (written == singular(given) or (sense(written) == "unit" and not is_money(given)))
        return self.sign or ("" if said else given)

    @property
    def takes_object(self) -> bool:
        return self.tail is not None

    @property
    def is_event(self) -> bool:
        return bool(self.past)

    @property
    def is_attribute(self) -> bool:
        return self.head.argument == "s" and (bool(self.noun) or (self.verb == "have" and self.takes_object))

    @property
    def opening(self) -> str:
        if self.noun or self.head.argument != "s":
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


def _slot(match: re.Match[str]) -> Slot:
    marks = frozenset((match[3] or "").replace(",", " ").split())
    for mark in sorted(marks - CONDITIONS - STYLES):
        if mark.startswith(NAMED_AS) and match[2] == "s":
            continue
        raise InputError(f"unknown mark {mark!r} in {match[0]}" + suggestion(mark, CONDITIONS | STYLES))
    return Slot(match[2], "a" if match[1] == "an" else match[1] or "", marks)


@lru_cache(maxsize=8192)
def parse_template(text: str) -> Template:
    """Parse one wording, or raise an InputError that says what is wrong with it."""
    text = " ".join(text.split()).removesuffix(".")
    text = _CONTRACTED.sub(lambda match: f"{UNCONTRACTED.get(match[1], match[1])} not", text)
    slots = list(_SLOT.finditer(text))
    if sorted(match[2] for match in slots) not in (["s"], ["o", "s"]) or re.search("[{}]", _SLOT.sub("", text)):
        raise InputError(f"{text!r} needs {{s}} once, {{o}} at most once, and no other braces")
    opening = text[: slots[0].start()]
    middle = text[slots[0].end() : slots[1].start() if slots[1:] else None]
    noun = of = ""
    if owned := _OWNED.fullmatch(opening):
        noun, of = owned.groups()
    elif opening:
        raise InputError(f"{text!r} must start with {{s}}, {{o}} or 'the ... of {{s}}'{_EXAMPLE}")
    elif middle.startswith(("'s ", "’s ")):
        noun, middle = _split_noun(middle)
        of = GENITIVE
    sign = middle[-1] if slots[1:] and middle.endswith(tuple("$£€¥₹")) else ""
    middle = middle.removesuffix(sign)
    words = re.findall(r"^ ?no longer|\S+", middle)
    adverb = words.pop(0).strip() if words[1:] and (_is_adverb(words[0]) or words[0].endswith("no longer")) else ""
    if not words or not (found := _finite(words[0], bool(noun))):
        bare = words and _finite(words[0], True)
        hint = f"; write it for a singular one: {inflect(words[0], 'present')!r}" if bare else ""
        raise InputError(f"{text!r} needs a verb, such as 'is', 'owns' or 'founded', after its subject{hint}")
    wording = Template(
        head=_slot(slots[0]),
        verb=found[0],
        past=words[0] if found[1] == "past" else "",
        before=" ".join(words[1:]),
        tail=_slot(slots[1]) if slots[1:] else None,
        after=text[slots[1].end() :] if slots[1:] else "",
        noun=noun,
        of=of,
        many=bool(noun) and (found[1] == "base" or words[0] == "were" or (found[0] != "be" and plural(noun) == noun)),
        adverb=adverb,
        sign=sign,
    )
    return wording._replace(voice="passive") if wording.participle and wording.before.endswith(" by") else wording


def _split_noun(middle: str) -> tuple[str, str]:
    if usual := _NOUN_THEN_VERB.fullmatch(middle):
        return usual[1], usual[2] + usual[3]
    words = middle.split()[1:]
    at = next(
        (
            at
            for at in range(len(words) - 1, 0, -1)
            if _finite(words[at], is_plural(words[at - 1]) and words[at] not in PREPOSITIONS)
        ),
        len(words),
    )
    return " ".join(words[:at]), " ".join(words[at:])


def _finite(word: str, may_be_plural: bool) -> tuple[str, str] | None:
    """The lemma and form of a verb that can head a clause; one that no dictionary has goes by its ending."""
    if word in ("must", "may", "will", "should", "could", "would", "might"):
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
    head, tail, verb, before = wording.head, wording.tail, wording.verb, wording.before
    if tail is None or tail.article == "a" or tail.marks & NO_NOUNS or wording.after or wording.recites:
        return None
    turned = Template(tail, "be", wording.past and "was", tail=head, voice="converse", derived=True)
    if wording.noun:
        if verb != "be" or before or wording.many:
            return None
        of = "of" if wording.of == GENITIVE else wording.of
        return turned._replace(before=f"the {wording.noun} {of}")
    if verb == "be":
        if before == f"{wording.participle} by":
            lemma = (verb_form(wording.participle) or ("",))[0]
            past = wording.past and inflect(lemma, "past")
            return turned._replace(verb=lemma, past=past, voice="active") if lemma and passive else None
        role = re.fullmatch(r"(the|an?) ((?:(?!\b(?:of|in|to|for|at)\b).)+) (of|at|for)", before)
        if role and role[1] == "the":
            return turned._replace(noun=role[2], of=role[3])
        if role and head.argument == "o":
            past = wording.past and "included"
            return turned._replace(noun=plural(role[2]), of=GENITIVE, many=True, verb="include", past=past)
    elif passive and not before and verb not in _NO_PASSIVE:
        participle = wording.past if wording.past.endswith("ed") else inflect(verb, "participle")
        return turned._replace(before=f"{wording.adverb} {participle} by".lstrip(), voice="passive")
    return None
