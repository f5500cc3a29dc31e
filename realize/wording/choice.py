"""Chooses the wording for each fact of a text."""

import re
import warnings
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ordering.values import FALSE, TRUE, Value
from realize.facts import Fact
from realize.languages.english.grammar.frames import Phrasing, phrase, phrase_anyhow
from realize.languages.english.grammar.number_words import value_kind
from realize.languages.english.grammar.templates import NAMED_AS
from realize.languages.english.grammar.traits import GRAMMATICAL, traits
from realize.languages.english.guess.qualifiers import qualified
from realize.languages.english.headings.spelling import read_predicate
from realize.languages.english.words.morphology import singular, split_head
from realize.languages.english.words.senses import is_a
from realize.meaning.characters import Character
from realize.wording.entry import Entry
from realize.wording.lexicon import Lexicon
from realize.wording.mends import mend, with_one_unit
from realize.wording.remarks import Remark, reword, sort_of

_NOUNS = re.compile(rf"\{{s:[^}}]*{NAMED_AS}([^,}} ]+)")
_ANSWERS: dict[object, str] = {TRUE: "yes", FALSE: "no"}
# Beside a town, a country is the rest of an address, and no origin.
_IN_A_COUNTRY = {"event": "{s} takes place in {o}", "person": "{s} is based in {o}"}
_REMARKED = frozenset({"no noun", "adverb", "clause", "negative"})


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
        self._deeds = {(fact.subject, fact.predicate) for fact, _ in facts if isinstance(fact.object, str)}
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
        if entry.values and (particular := _for_its_value(fact, entry, words, kind, met)):
            return particular
        # A wording for people does not suit a job that "works for" its employer.
        suits = entry.subject != "person" or kind in ("", "person")
        if entry.subject == "food" and not entry.own and (kind == "person" or is_a(kind, "organisation")):
            suits = False  # nor does one for a dish suit its chef
        if entry.key == "country" and fact.subject in self._sited:
            if kind in ("", "thing"):
                kind = "place"
            elif kind in _IN_A_COUNTRY:
                entry = entry._replace(say=(_IN_A_COUNTRY[kind],))
        # A country that the text goes on to talk about is better named than turned into an adjective.
        named = "demonym" in met and thing in self._discussed and phrase(entry, kind, met - {"demonym"})
        if not suits or not (phrasing := named or phrase(entry, kind, met)):
            if entry.own and "boolean" not in met and not any("{o" in each for each in entry.say):
                cause = f"the wording of {fact.predicate!r} has no {{o}}, so it serves only for true and false"
                warnings.warn(cause, stacklevel=1)
            guess = self._lexicon.guess(fact.predicate, value_kind(fact.object))
            entry = entry._replace(say=guess.say, unit=entry.unit or guess.unit)
            phrasing = phrase_anyhow(entry, kind, met)
        if "number" in met and entry.own and (plain := with_one_unit(fact, entry, phrasing.wordings[0])):
            return *plain, phrase_anyhow(plain[1], kind, traits(plain[0].object, plain[1].unit) | met)
        if phrasing.frames[0].dated and (fact.subject, phrasing.wordings[0].participle) in self._deeds:
            heading = read_predicate(fact.predicate).words
            if heading[-1] in ("date", "year"):  # who "founded Brill" was not itself founded in the founding year
                return _reworded(fact, entry, f"{{s}}'s {' '.join(heading)} is {{o:date}}", kind, met)
        if words and thing not in self._discussed and (remark := self._remark(fact, words, phrasing, kind, met)):
            return _reworded(fact._replace(object=remark.value), entry, remark.say, kind, traits(remark.value))
        if isinstance(thing, str) and not words and (noun := _noun_for(cast[thing], phrasing)):
            cast[thing] = cast[thing]._replace(description=noun)
            instead = "{s} has {o}"  # not "Brill's address is an address"
        elif not (instead := mend(phrasing, words, entry.key, met, self._lacks_a_pronoun(fact.subject))):
            return fact, entry, phrasing
        if "{o" not in instead:
            fact, met = fact._replace(object=TRUE), traits(TRUE)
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


def _for_its_value(
    fact: Fact, entry: Entry, words: str, kind: str, met: frozenset[str]
) -> tuple[Fact, Entry, Phrasing] | None:
    """With the first of the entry's wordings for this very object that suits it."""
    values = dict(entry.values)
    for say in values.get(words.lower()) or values.get(_ANSWERS.get(fact.object, ""), ()):
        said, fits = (fact, met) if "{o" in say else (fact._replace(object=TRUE), traits(TRUE))
        if phrase(entry._replace(say=(say,)), kind, fits):
            return _reworded(said, entry, say, kind, fits)
    return None


def _reworded(fact: Fact, entry: Entry, say: str, kind: str, met: frozenset[str]) -> tuple[Fact, Entry, Phrasing]:
    """With a wording in place of the entry's own, which still says what the heading has in brackets."""
    heading = read_predicate(fact.predicate)._replace(unit="")
    entry = qualified(entry._replace(say=(say,), unit="", gives=""), heading, "text")
    return fact, entry, phrase_anyhow(entry, kind, met)


def _noun_for(blank: Character, phrasing: Phrasing) -> str:
    """The wording's own noun, if a blank node has no other description, or the description if it is that noun."""
    noun = next((singular(each.noun) for each in phrasing.wordings if each.noun and each.head.argument == "s"), "")
    if blank.description in ("entity", blank.kind):
        return noun
    return blank.description if noun and split_head(noun)[1] in blank.description else ""
