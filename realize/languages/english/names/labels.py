"""The words of a cell or an id that are no name: what sort of phrase they are, and which capitals are only a label's.

>>> common("Olive oil"), common("Senior Engineer", title=True), common("Bakewell tart")
('olive oil', 'senior engineer', 'Bakewell tart')
>>> [shape(text) for text in ("Heated garage", "Hollow but stable", "Partly", "Struck a mine", "Orla Quay")]
['noun', 'adjective', 'adverb', 'clause', 'name']
"""

import re
from functools import lru_cache
from typing import Literal

from realize.languages.english.grammar.date_words import DAYS, MONTHS
from realize.languages.english.names import gazetteer
from realize.languages.english.names.countries import is_country, is_demonym
from realize.languages.english.names.name_shapes import AT_HOME, GRADED
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import (
    PREPOSITIONS,
    is_participle,
    is_plural,
    look_up,
    pos,
    split_head,
    verb_form,
)

Shape = Literal["name", "noun", "adjective", "adverb", "clause"]

NUMBERS = frozenset("one two three four five six seven eight nine ten eleven twelve twenty fifty hundred".split())
DETERMINERS = NUMBERS | frozenset(
    "a an the this its their his her own no any all some each every both many most few several other".split()
)
_CONJUNCTIONS = frozenset({"and", "or", "but", "&", "to"})
_SMALL_WORDS = PREPOSITIONS | DETERMINERS | _CONJUNCTIONS | frozenset("non co sci fi semi multi not out up".split())
_STATE_OPENERS = ("In", "On", "For", "Under", "Not")
_FINITE = frozenset("is are was were has have had does did can cannot must will should may".split())
_ALWAYS_CAPITAL = frozenset((*MONTHS, *DAYS, *(day + "s" for day in DAYS), "Christmas", "Easter", "Ottoman", *AT_HOME))
_CAPITALISED = re.compile(r"(?:[A-Z][a-zà-ÿ]+|E(?=-[a-z]))(?:[-/][A-Z]?[a-z]+)*(?:['’]s)?,?")
# No list has them all.
_JARGON = re.compile(r"...(?:ist|ician|ography|ology|ware|making|building|ment|tion|ity|[aeiou].ous|i[sz]ed|ated)$")
_CONSTANT = re.compile(r"(?:[A-Z][a-z]+){2,}|[A-Z]{2,}(?:[_ ][A-Z]{2,})+")  # InStock, FULL_TIME
_CONSTANT_PART = re.compile(r"[A-Z][a-z]+|[A-Z]+")
_NUMBERED = re.compile(r"[A-Z][a-z]+ (?:[IVX]+\*?|[A-Z]|\d+[A-Za-z]?)")  # Grade II, Series A
_COMPOUND_ADJECTIVE = re.compile(r"(?:part|full)[- ]time|\w+-(?:based|free|only|friendly)")
_HOW_OFTEN = re.compile(
    r"(?:all|every|each) .*(?:day|week|month|year|hour|minute)s?(?: round)?|(?:once|twice|\w+ times) .+|year-round"
    r"|(?:annual|seasonal|occasional|regular)ly|(?:bi-?)?(?:hour|dai|night|week|fortnight|month|quarter|year)ly"
)
_MICROBE = re.compile(r"(?:bacterium|coccus|bacillus|modium|nella)$")
_EPITHET = re.compile(r"[a-z]+(?:us|a|um|is|i|ae|ens|es|x)")
_EPONYMOUS = frozenset("dynasty effect era expedition gun mission probe voyage".split())
# One such word with a capital is seldom a name, as "Unity" and "Vision" often are.
_CONCRETE = frozenset(
    "product vehicle food substance animal plant activity illness structure person event part time".split()
)


@lru_cache(maxsize=8192)
def common(text: str, title: bool = False) -> str:
    """The text without the capitals that only mark the start of a label; with `title`, those of title case too."""
    if _CONSTANT.fullmatch(text) and all(map(is_ordinary, parts := _CONSTANT_PART.findall(text))):
        said = [part.lower() for part in parts]
        # InStock is a constant, and PayPal a name.
        is_constant = title or text.isupper() or said[0] in _SMALL_WORDS or is_participle(said[-1])
        return " ".join(said) if is_constant else text
    words = text.split(" ")
    spans = (" ".join(words[at : at + 2]) for at in range(len(words) - 1))
    if (is_country(text) and text not in ("Turkey", "China")) or _NUMBERED.fullmatch(text) or _is_eponymous(words):
        return text
    branded = gazetteer.model_kind(text) or (words[1:] and gazetteer.known(text)[:2] == ("the", "thing"))
    branded = branded or (words[1:] and gazetteer.is_listed(words[0], "make") and words[1][0].isupper())
    if GRADED.match(text) or branded or _is_latin(words):
        return text
    if len(words) == 2 and words[0] in _STATE_OPENERS and _names_a_state(words[1].lower()):
        return text.lower()  # In Progress, Not Started
    if words[-1] in ("victory", "defeat") and words[1:]:  # the side keeps its capital: decisive Union victory
        return (
            text[0].lower() + text[1:]
            if pos(words[0].lower()) == {"adj"} and not is_demonym(words[0]) and words[0] != "Allied"
            else text
        )
    if _opens_a_phrase(words):
        return text[0].lower() + text[1:]
    if any(gazetteer.known(span).kind in ("place", "settlement", "country") for span in spans):
        return text
    capitalised = [word for word in words if _CAPITALISED.fullmatch(word) and not is_demonym(word)]
    if "Earth" in words[1:] and words[-1].islower():
        capitalised.remove("Earth")  # low Earth orbit
    # A capital on the first word alone is the label's. More than a few make a name, as do two before a plain noun.
    titled = title and len(capitalised) < 4 and not (capitalised[1:] and words[-1].islower())
    if not (capitalised == words[:1] or titled) or not all(map(is_ordinary, capitalised)):
        return text
    return " ".join(word.lower() if word in capitalised else word for word in words)


def _is_latin(words: list[str]) -> bool:
    """Whether a word of the dictionary is a genus here: Ginkgo biloba, Mycobacterium tuberculosis."""
    if len(words) != 2 or not words[0].istitle() or not _EPITHET.fullmatch(words[1]):
        return False
    found = look_up(words[0].lower())
    return bool(_MICROBE.search(words[0]) or (found and found.sense == "plant" and not pos(words[1])))


def _is_eponymous(words: list[str]) -> bool:
    """Whether a word of the dictionary is a name before this noun: the Tang dynasty, but a research expedition."""
    if words[1:] and words[0].endswith("'s") and (owner := look_up(words[0][:-2].lower())):
        return owner.sense == "unit"  # Newton's laws
    if words[2:] and words[-2:] in (["railway", "station"], ["tube", "station"], ["metro", "station"]):
        return words[0].istitle() and not is_participle(words[0].lower()) and "adj" not in pos(words[0].lower())
    if len(words) != 2 or not words[0].istitle() or words[1] not in _EPONYMOUS:
        return False
    found = look_up(words[0].lower())
    if words[1] == "dynasty":
        return pos(words[0].lower()) != {"adj"} and words[0] not in ("Ruling", "Royal", "Family")
    return bool(found and (found.namelike or found.sense in ("person", "role")))


def _names_a_state(word: str) -> bool:
    found = look_up(word)
    return is_participle(word) or bool(
        found and found.sense in ("abstract", "activity", "event", "measure", "text", "work") and not is_plural(word)
    )


def _opens_a_phrase(words: list[str]) -> bool:
    """Whether the second word shows that the first starts no name, whatever names follow: "Acquired by Corla"."""
    if len(words) < 2 or not words[1].islower() or not words[0].istitle():
        return False
    first, second = words[0].lower(), words[1]
    if first in ("a", "an"):
        return True
    form = (verb_form(first) or ("", ""))[1]
    if second in _SMALL_WORDS:
        return (second == "by" and form == "past") or (second in ("the", "a", "an") and form == "ing")
    return is_ordinary(words[0]) and len(second) > 2 and is_ordinary(second) and not is_demonym(words[0])


@lru_cache(maxsize=8192)
def is_ordinary(word: str) -> bool:
    """Whether a word is in the dictionary in lower case."""
    word = word.rstrip(",").removesuffix("'s").removesuffix("’s")
    parts = word.lower().replace("/", "-").split("-")
    if word in _ALWAYS_CAPITAL or "class" in parts[1:]:
        return False
    if word.istitle() and "adj" in pos(word) and not look_up(parts[0]):
        return False  # Tudor, Gothic
    if dictionary.is_given_name(word) or (dictionary.place(word) and not look_up(parts[0])):
        return False
    prefixed = len(parts) > 1 and parts[0] in ("e", "neo")
    return all(pos(part) or part in _SMALL_WORDS or _is_derived(part) for part in parts[prefixed:])


def _is_derived(word: str) -> bool:
    """Whether its ending shows an unlisted word to be no name: ovoviviparous, reeded."""
    return bool(_JARGON.search(word) or (len(word) > 5 and word.endswith("ed") and (pos(word[:-2]) or pos(word[:-1]))))


@lru_cache(maxsize=8192)
def is_sentence_case(text: str) -> bool:
    """Whether the text's own capitals show it to be no name: "nuclear fission", "Nuclear fission"."""
    first, _, rest = text.partition(" ")
    if first.islower():
        return is_ordinary(first)
    return any(word.islower() and word not in _SMALL_WORDS for word in rest.split()) and common(text) != text


@lru_cache(maxsize=8192)
def could_be_common(text: str) -> bool:
    """Whether nothing in the text itself speaks for a name."""
    if " " in text or not text.istitle():
        return is_sentence_case(text) or common(text) != text
    found = look_up(text.lower())
    if gazetteer.may_be_given(text) and not (found and found.sense in _CONCRETE - {"product", "person", "event"}):
        return False  # Pat, but Olive
    return is_ordinary(text) and not (dictionary.place(text) or is_demonym(text) or (found and found.namelike))


def is_a_compound(text: str) -> bool:
    """Whether two words in title case are an ordinary noun phrase, given that no name is expected: "Credit Card"."""
    words = text.split()
    named = gazetteer.known(text).article or gazetteer.head(text)[:2] == ("the", "place")
    found = look_up(words[1].lower()) if len(words) == 2 and not named else None
    if found and words[0].lower() in ("a", "an"):
        return not found.namelike  # a Ford
    if found and gazetteer.may_be_given(words[0]):
        return not found.namelike and found.sense not in ("person", "role")  # Olive Oil, but Rose Walker
    return bool(found)


def is_generic(text: str) -> bool:
    """Whether the text most likely names a kind of thing, with nothing else to go by: "Gravel", "Pears"."""
    found = look_up(text.lower())
    bare = found and found.sense in _CONCRETE and (not found.counted or is_plural(text.lower()))
    return is_sentence_case(text) or (bool(bare) and could_be_common(text))


@lru_cache(maxsize=8192)
def shape(text: str) -> Shape:
    """The sort of phrase that the text is, if its first capital is a label's."""
    plain = common(text)
    words = plain.replace(",", "").split() or [""]
    if _is_clause(words):
        return "clause"
    if _HOW_OFTEN.fullmatch(plain) or all(pos(word) == {"adv"} for word in words):
        return "adverb"
    if _is_adjectival(plain, words):
        return "adjective"
    head = split_head(plain)[1]
    return "noun" if head.islower() and ("noun" in pos(head.rpartition("-")[2]) or plain[0].islower()) else "name"


def _is_clause(words: list[str]) -> bool:
    """Whether the words hold a verb that no noun phrase would: "needs repair", "send revised quote"."""
    if len(words) < 2:
        return pos(words[0]) == {"verb"} and words[0].endswith("s")  # "varies"
    first, second = words[:2]
    if any(word in _FINITE for word in words[1:]) and not {"that", "which", "who"} & {*words}:
        return words[-1].islower()
    lemma, form = verb_form(first) or ("", "")
    if words[2:] and is_participle(words[-1]) and split_head(" ".join(words))[1] == words[-2] and words[-2].islower():
        return True  # "royalist army destroyed"
    found = look_up(first)
    if found and found.sense in ("person", "role") and second.endswith("ed") and not look_up(words[-1]):
        return True  # "owner moved abroad"
    if first in ("keep", "stay") and "adj" in pos(second):
        return True
    if form == "past" and not is_participle(first) and "noun" not in pos(first):
        return True  # "ran aground"
    if first in _FINITE or not lemma or second in _CONJUNCTIONS | {"of", "only"}:
        ends_in_verb = len(words) == 2 and is_participle(second) and pos(second) == {"verb"}
        return first in _FINITE or (ends_in_verb and pos(first) == {"noun"})
    if second in DETERMINERS - NUMBERS and form != "ing":
        return True
    if form == "present" and first != "sports":
        return "noun" not in pos(first) or (second not in PREPOSITIONS and "plural" not in dictionary.verb(lemma))
    if form == "base" and len(words) == 2 and is_participle(second) and pos(second) == {"verb"}:
        return True  # "claim upheld"
    return form == "base" and pos(first) == {"verb"}


def _is_adjectival(plain: str, words: list[str]) -> bool:
    def describes(word: str) -> bool:
        last = word.rpartition("-")[2]
        return (
            "adj" in pos(word)
            or "adj" in pos(last)
            or (last.endswith("ed") and is_participle(last) and not look_up(last))
        )

    if _COMPOUND_ADJECTIVE.fullmatch(plain) or _COMPOUND_ADJECTIVE.fullmatch(words[-1]):
        return True
    if 1 < len(words) < 4 and words[0] in ("in", "on", "under", "out", "off", "for") and plain.islower():
        return True  # "in service" and "on time" stand where one does
    end = next((at for at, word in enumerate(words) if at and word in PREPOSITIONS - {"to"}), len(words))
    if end < len(words) and "noun" in pos(words[end - 1]):
        return False
    *before, last = words[:end]
    return describes(last) and all(
        word in _CONJUNCTIONS or word == "not" or "adv" in pos(word) or describes(word) for word in before
    )


def tells_how_often(text: str) -> bool:
    return bool(_HOW_OFTEN.fullmatch(text.lower()))


def is_negative(text: str) -> bool:
    return bool(re.match(r"(?:no|not|non|never|none|neither|un\w+ed|pending|planned)\b", text, re.IGNORECASE))


@lru_cache(maxsize=8192)
def lacks_article(text: str) -> bool:
    """Whether the text is a singular noun phrase that cannot stand as it is: "heated garage", but not "gravel"."""
    before, head, _ = split_head(text)
    # A compound that no list has may well be an adjective: full-frame, single-player.
    found = dictionary.noun(head) if "-" in head else look_up(head) if head.islower() else None
    if not found or not found.counted or is_plural(head) or shape(text) != "noun" or "," in text:
        return False
    modifiers = before.split()
    if gazetteer.is_listed(" ".join((*modifiers[-1:], head)), "mass"):
        return False
    if any(word in _CONJUNCTIONS or word.endswith(("'s", "’s")) for word in modifiers):
        return False
    return not modifiers or not (modifiers[0].lower() in DETERMINERS or re.fullmatch(r"[\d.½¼¾/]+", modifiers[0]))


@lru_cache(maxsize=8192)
def type_noun(text: str) -> str:
    """A type's label as a bare common noun; nothing if it is only an adjective."""
    text = re.sub(r"(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", text) if text.isalpha() else text  # TVSeries
    noun = common(text, True).removeprefix("a ").removeprefix("an ").removeprefix("the ")
    return "" if pos(split_head(noun)[1].rpartition("-")[2]) & {"adj", "noun"} == {"adj"} else noun
