"""The words of a cell or an id that are no name: what sort of phrase they are, and which capitals are only a label's.

>>> common("Olive oil"), common("Senior Engineer", title=True), common("Bakewell tart")
('olive oil', 'senior engineer', 'Bakewell tart')
>>> [shape(text) for text in ("Heated garage", "Hollow but stable", "Partly", "Struck a mine", "Orla Quay")]
['noun', 'adjective', 'adverb', 'clause', 'name']
"""

import re
from functools import lru_cache
from typing import Literal

from ordering.dates import DAY_NAMES, MONTH_NAMES
from realize.languages.english.names import gazetteer
from realize.languages.english.names.countries import is_demonym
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

_DETERMINERS = frozenset(
    "a an the this its their his her own no any all some each every both many most few several other".split()
)
_QUANTIFYING = _DETERMINERS | set("one two three four five six seven eight nine ten eleven twelve hundred".split())
_CONJUNCTIONS = frozenset({"and", "or", "but", "&", "to"})
_SMALL_WORDS = PREPOSITIONS | _QUANTIFYING | _CONJUNCTIONS | {"non", "co", "semi", "multi", "not", "out", "up", "e"}
_FINITE = frozenset("is are was were has have had does did can cannot must will should may".split())
_CALENDAR = frozenset((*MONTH_NAMES, *DAY_NAMES, *(day + "s" for day in DAY_NAMES)))
_CAPITALISED = re.compile(r"(?:[A-Z][a-zà-ÿ]+|E(?=-[a-z]))(?:[-/][A-Z]?[a-z]+)*(?:['’]s)?,?")
# Endings that show a word which no list has to be no name.
_DERIVED = re.compile(r"...(?:ist|ician|ography|ology|ware|making|building|ment|tion|ity|[aeiou].ous|i[sz]ed|ated)$")
_CONSTANT = re.compile(r"(?:[A-Z][a-z]+){2,}|[A-Z]{2,}(?:[_ ][A-Z]{2,})+")  # InStock, FULL_TIME
_GRADED = re.compile(r"[A-Z][a-z]+ (?:[IVX]+\*?|[A-Z]|\d+[A-Za-z]?)(?: [a-z].*)?")  # Grade II, Series A
_COMPOUND_ADJECTIVE = re.compile(r"(?:.* )?(?:(?:part|full)[- ]time|\w+-(?:based|free|only|friendly))")
_STATE = re.compile(r"(?:in|on|under|out|off|for)(?: [a-z]+){1,2}")  # in service
_HOW_OFTEN = re.compile(
    r"(?:all|every|each) .*(?:day|week|month|year|hour|minute)s?(?: round)?|(?:once|twice|\w+ times) .+|year-round"
    r"|(?:annual|seasonal|occasional|regular)ly|(?:bi-?)?(?:hour|dai|night|week|fortnight|month|quarter|year)ly"
)
# One word of such a sense with a capital is seldom a name, as "Unity" and "Vision" often are.
_CONCRETE = frozenset(
    "product vehicle food substance animal plant activity illness structure person event part time".split()
)


@lru_cache(maxsize=8192)
def common(text: str, title: bool = False) -> str:
    """The text without the capitals that only mark the start of a label; with `title`, those of title case too."""
    if _CONSTANT.fullmatch(text):
        return _constant_in_words(text, title)
    words = text.split(" ")
    if _GRADED.fullmatch(text):
        return text
    if _opens_a_phrase(words):
        return text[0].lower() + text[1:]
    return text if _holds_a_name(words) else " ".join(_lowered(words, title))


def _lowered(words: list[str], title: bool) -> list[str]:
    """A capital on the first word alone is the label's. More than a few make a name, as do two before a plain noun."""
    capitalised = [word for word in words if _CAPITALISED.fullmatch(word) and not is_demonym(word)]
    titled = title and len(capitalised) < 4 and not (capitalised[1:] and words[-1].islower())
    if (capitalised == words[:1] or titled) and all(map(is_ordinary, capitalised)):
        return [word.lower() if word in capitalised else word for word in words]
    return words


def _constant_in_words(text: str, title: bool) -> str:
    """InStock is a vocabulary's constant, and PayPal a name."""
    parts = re.findall(r"[A-Z][a-z]+|[A-Z]+", text)
    said = [part.lower() for part in parts]
    constant = title or text.isupper() or said[0] in _SMALL_WORDS or is_participle(said[-1])
    return " ".join(said) if constant and all(map(is_ordinary, parts)) else text


def _holds_a_name(words: list[str]) -> bool:
    """Whether two of the words are a well-known name, or they are a genus and a species: Ginkgo biloba."""
    latin = len(words) == 2 and re.fullmatch(r"[a-z]+(?:us|a|um|is|i|ae|ens)", words[1]) and not pos(words[1])
    return bool(latin) or any(gazetteer.known(" ".join(words[at : at + 2])).kind for at in range(len(words) - 1))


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
    proper = (word.istitle() and "adj" in pos(word)) or dictionary.place(word)  # Tudor, Reading
    if word in _CALENDAR or dictionary.is_given_name(word) or (proper and not look_up(parts[0])):
        return False
    return not gazetteer.is_listed(word, "capitalised") and all(
        pos(part) or part in _SMALL_WORDS or _DERIVED.search(part) for part in parts
    )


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
        return not text.endswith((":", "!")) and (is_sentence_case(text) or common(text) != text)
    found = look_up(text.lower())
    if gazetteer.may_be_given(text) and not (found and found.sense in _CONCRETE - {"product", "person", "event"}):
        return False  # Pat, but Olive
    return is_ordinary(text) and not (dictionary.place(text) or is_demonym(text) or (found and found.namelike))


def is_a_compound(text: str) -> bool:
    """Whether two words in title case are an ordinary noun phrase, given that no name is expected: "Credit Card"."""
    words = text.split()
    found = look_up(words[1].lower()) if len(words) == 2 and gazetteer.head(text)[:2] != ("the", "place") else None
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
    """Whether the words hold a verb that no noun phrase would: "needs repair", "send a quote"."""
    first, (lemma, form) = words[0], verb_form(words[0]) or ("", "")
    if len(words) < 2:
        return pos(first) == {"verb"} and form == "present"  # "varies"
    if not _FINITE.isdisjoint(words):
        return words[-1].islower() and {"that", "which", "who"}.isdisjoint(words)
    if not lemma or form == "ing" or words[1] in _CONJUNCTIONS | {"of", "only"}:
        return False
    if words[1] in _DETERMINERS:
        return True
    if form == "present" and "noun" in pos(first):
        return words[1] not in PREPOSITIONS and "plural" not in dictionary.verb(lemma)
    return pos(first) == {"verb"} and not is_participle(first)


def _describes(word: str) -> bool:
    last = word.rpartition("-")[2]
    return "adj" in pos(word) | pos(last) or (last.endswith("ed") and is_participle(last) and not look_up(last))


def _is_adjectival(plain: str, words: list[str]) -> bool:
    if _COMPOUND_ADJECTIVE.fullmatch(plain) or _STATE.fullmatch(plain):
        return True
    end = next((at for at, word in enumerate(words) if at and word in PREPOSITIONS - {"to"}), len(words))
    if end < len(words) and "noun" in pos(words[end - 1]):
        return False
    *before, last = words[:end]
    return _describes(last) and all(
        word in _CONJUNCTIONS or word == "not" or "adv" in pos(word) or _describes(word) for word in before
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
    return not modifiers or not (modifiers[0].lower() in _QUANTIFYING or re.fullmatch(r"[\d.½¼¾/]+", modifiers[0]))


@lru_cache(maxsize=8192)
def type_noun(text: str) -> str:
    """A type's label as a bare common noun; nothing if it is only an adjective."""
    text = re.sub(r"(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", text) if text.isalpha() else text  # TVSeries
    noun = common(text, True).removeprefix("a ").removeprefix("an ").removeprefix("the ")
    adjective = pos(split_head(noun)[1].rpartition("-")[2]) & {"adj", "noun"} == {"adj"}
    return "" if adjective or _COMPOUND_ADJECTIVE.fullmatch(noun) else noun
