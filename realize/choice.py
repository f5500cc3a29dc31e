"""Chooses the wording for each fact of a text, and steps in where the lexicon's would not be English."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ordering.values import TRUE, Value
from realize.english.characters import Character
from realize.english.kinds import is_a, sense
from realize.english.morphology import is_plural, singular, split_head
from realize.english.nouns import is_office
from realize.english.phrasing import Phrasing, phrase, phrase_anyhow
from realize.english.traits import GRAMMATICAL, traits
from realize.english.values import value_kind
from realize.english.wordings import NAMED_AS, Wording
from realize.facts import Fact
from realize.lexicon import Entry, Lexicon
from realize.lexicon.phrases import a_or_an, is_uncounted
from realize.lexicon.qualifiers import qualified
from realize.lexicon.spelling import read_predicate
from realize.remarks import Remark, reword, sort_of

_NOUNS = re.compile(rf"\{{s:[^}}]*{NAMED_AS}([^,}} ]+)")
_REMARKED = frozenset({"no noun", "adverb", "clause", "negative"})
_ASSIGNED = frozenset("area class group room table zone".split())  # one is put in these, and does not have them
_LEVELS = frozenset("amber bad good green high low medium moderate normal poor red yellow".split())
_DEEDS = frozenset("delivered dispatched refunded rejected renewed returned shipped sold terminated".split())
_HAPPENINGS = frozenset("arrived departed ended expired failed lapsed passed started".split())


class WordingChooser:
    """`discussed` are the entities that something is said of. A blank node in `cast` may be given its description."""

    def __init__(
        self,
        facts: Sequence[tuple[Fact, Entry]],
        lexicon: Lexicon,
        cast: dict[str, Character],
        discussed: frozenset[str],
    ) -> None:
        self._lexicon, self._cast, self._discussed = lexicon, cast, discussed
        self._sited = {fact.subject for fact, entry in facts if entry.key in ("location", "city", "state")}
        self._facts_on = Counter([fact.subject for fact, _ in facts])
        self._traits: dict[str, frozenset[str]] = {}
        self._shared: dict[tuple[str, str], frozenset[str]] = {}  # by subject and predicate
        for fact, entry in facts:
            met = traits(cast[fact.object] if isinstance(fact.object, str) else fact.object, entry.unit)
            self._traits[fact.id] = met
            self._shared[fact.subject, entry.key] = met & self._shared.get((fact.subject, entry.key), GRAMMATICAL)

    def choose(self, fact: Fact, entry: Entry) -> tuple[Fact, Entry, Phrasing]:
        """The fact and its entry as they are to be said, and the words."""
        kind, thing, cast = self._cast[fact.subject].kind, fact.object, self._cast
        met = (self._traits[fact.id] - GRAMMATICAL) | self._shared[fact.subject, entry.key]
        if "year" in met and is_a(kind, "product") and isinstance(thing, Value) and len(thing.text) < 4:
            met -= {"date", "year"}  # 300 were shipped
        entry = _for_noun(entry, cast[fact.subject].noun or cast[fact.subject].description)
        words = cast[thing].name if isinstance(thing, str) else thing.text
        for say in dict(entry.values).get(words.lower(), ()) if entry.values else ():
            said, fits = (fact, met) if "{o" in say else (fact._replace(object=TRUE), traits(TRUE))
            if phrase(entry._replace(say=(say,)), kind, fits):
                return _reworded(said, entry, say, kind, fits)
        # A wording for people does not suit a job that "works for" its employer.
        suits = entry.subject != "person" or kind in ("", "person")
        if entry.key == "country" and kind in ("", "thing") and fact.subject in self._sited:
            kind = "place"
        elif entry.key == "country" and kind == "event" and fact.subject in self._sited:
            entry = entry._replace(say=("{s} takes place in {o}",))
        elif entry.key == "country" and kind == "person" and fact.subject in self._sited:
            entry = entry._replace(say=("{s} is based in {o}",))  # the rest of an address, and no origin
        # A country that the text goes on to talk about is better named than turned into an adjective.
        named = "demonym" in met and thing in self._discussed and phrase(entry, kind, met - {"demonym"})
        if not suits or not (phrasing := named or phrase(entry, kind, met)):
            guess = self._lexicon.guess(fact.predicate, value_kind(fact.object))
            entry = entry._replace(say=guess.say, unit=entry.unit or guess.unit)
            phrasing = phrase_anyhow(entry, kind, met)
        if words and thing not in self._discussed and (remark := self._remark(fact, words, phrasing, kind, met)):
            return _reworded(fact._replace(object=remark.value), entry, remark.say, kind, traits(remark.value))
        if isinstance(thing, str) and not words and (noun := _noun_for(cast[thing], phrasing)):
            cast[thing] = cast[thing]._replace(description=noun)
            instead = "{s} has {o}"  # not "Brill's address is an address"
        elif phrasing.frames[0].classifies and is_office(words):
            instead = "{s} is {o:code}"  # "is Head of Finance" can take no "who"
        elif phrasing.frames[0].classifies and "no noun" in met:
            instead = "{s} is {o:adjective}"  # not "is a detached"
        elif entry.key.endswith("status") and not phrasing.wordings[0].noun and words.lower() in _LEVELS:
            instead = f"{{s}}'s {entry.key} is {{o:common}}"  # not "is low"
        elif "adjective" in met and _is_happening(phrasing.wordings[0], words.lower()):
            instead = f"{{s}} has {'been ' * (words.lower() in _DEEDS)}{words.lower()}"  # not "is expired"
            fact, met = fact._replace(object=TRUE), traits(TRUE)
        elif phrasing.wordings[0].noun and _repeats_noun(phrasing.wordings[0], words):
            # Not "its engine is V8 engine".
            instead = (
                "{s} has {o:common}"
                if is_uncounted(last := words.rpartition(" ")[2]) or is_plural(last)
                else "{s} has a {o}"
            )
        elif not (self._lacks_a_pronoun(fact.subject) and (instead := _as_had(phrasing.wordings[0]))):
            return fact, entry, phrasing
        return fact, entry, phrase_anyhow(entry._replace(say=(instead,)), kind, met)

    def _lacks_a_pronoun(self, subject: str) -> bool:
        """Whether it is a person whose name would have to open sentence after sentence."""
        known = self._cast[subject]
        return known.kind == "person" and not known.pronoun and self._facts_on[subject] > 2

    def _remark(self, fact: Fact, words: str, phrasing: Phrasing, kind: str, met: frozenset[str]) -> Remark | None:
        if met.isdisjoint(_REMARKED) and not sort_of(words):
            return None
        dated = phrase_anyhow(self._lexicon.entry(fact.predicate, "date"), kind, frozenset({"date"}))
        return reword(words, read_predicate(fact.predicate).words, phrasing.wordings[0], dated.wordings[0], met)


@lru_cache(maxsize=8192)
def _for_noun(entry: Entry, noun: str) -> Entry:
    """The entry without its wordings for subjects that are called something else."""

    def kept(say: tuple[str, ...]) -> tuple[str, ...]:
        named = ((each, _NOUNS.search(each)) for each in say)
        return tuple(each for each, nouns in named if not nouns or singular(split_head(noun)[1]) in nouns[1].split("|"))

    return entry._replace(say=kept(entry.say), values=tuple((value, kept(say)) for value, say in entry.values))


def _reworded(fact: Fact, entry: Entry, say: str, kind: str, met: frozenset[str]) -> tuple[Fact, Entry, Phrasing]:
    """With a wording in place of the entry's own, which still says what the heading has in brackets."""
    heading = read_predicate(fact.predicate)._replace(unit="")
    entry = qualified(entry._replace(say=(say,), unit="", gives=""), heading, "text")
    return fact, entry, phrase_anyhow(entry, kind, met)


def _is_happening(wording: Wording, word: str) -> bool:
    """Whether "is" would stand before the participle of an event."""
    return (
        word in _HAPPENINGS | _DEEDS and wording.verb == "be" and not (wording.noun or wording.before or wording.after)
    )


def _as_had(wording: Wording) -> str:
    """An owned code or date with "has", which can share a sentence where there is no pronoun to own it."""
    tail, noun = wording.tail, wording.noun
    if not (tail and noun and tail.argument == "o" and wording.verb == "be") or wording.before or wording.after:
        return ""
    if noun.endswith(" date") and "date" in tail.marks and not wording.past:
        return f"{{s}} has {a_or_an(noun)} of {tail}"
    coded = "code" in tail.marks and noun.endswith((" number", " ID", " code", "email address", "username"))
    return f"{{s}} has the {noun} {tail}" if coded else ""


def _repeats_noun(wording: Wording, words: str) -> bool:
    plain = wording.verb == "be" and not (wording.before or wording.after) and wording.head.argument == "s"
    return (
        plain
        and words.endswith(f" {wording.noun}")
        and wording.noun not in _ASSIGNED
        and sense(wording.noun) != "time"
        and not words[:4].isdigit()
        and not words.lower().startswith("the ")
    )


def _noun_for(blank: Character, phrasing: Phrasing) -> str:
    """The wording's own noun, if a blank node has no other description, or the description if it is that noun."""
    noun = next((singular(each.noun) for each in phrasing.wordings if each.noun and each.head.argument == "s"), "")
    if blank.description in ("entity", blank.kind):
        return noun
    return blank.description if noun and split_head(noun)[1] in blank.description else ""
