"""What part a word can play in a heading.

>>> is_verb("supplies"), is_verb("battles"), is_past("ground"), is_noun("ncrew"), is_modifier("opening")
(True, False, False, False, True)
"""

from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, is_participle, look_up, pos, verb_form

Words = tuple[str, ...]

LINKS = PREPOSITIONS | {"alongside", "beneath", "beside", "beyond", "like", "than", "throughout", "toward"}
DETERMINERS = frozenset({"a", "an", "the", "its", "their", "own", "no", "any"})
_ADVERBS = frozenset({"first", "last", "also", "once", "best", "most", "often", "now", "still", "well"})
_FUNCTION_WORDS = LINKS | DETERMINERS | {"and", "or", "not", "yes", "all", "other", "is", "are", "was", "has", "us"}


def head_index(words: Words) -> int:
    """Where the noun is that a phrase is about: the last word before a preposition."""
    return next((at for at, word in enumerate(words) if at and word in LINKS), len(words)) - 1


def lemma(word: str) -> str:
    """The verb that the word is a form of, or nothing."""
    return found[0] if (found := verb_form(word)) else ""


def form(word: str) -> str:
    return found[1] if (found := verb_form(word)) else ""


def is_verb(word: str) -> bool:
    """Whether a word in -s is better read as a verb than as a plural, with nothing else to go by."""
    labels = dictionary.verb(lemma(word))
    return form(word) == "present" and ("noun" not in pos(word) or (bool(labels) and "plural" not in labels))


def is_past(word: str) -> bool:
    """Whether the word is a past tense or a participle, and not rather a noun such as "cost" or "ground"."""
    if word.endswith("ed"):
        return word.islower() and form(word) not in ("", "base") and is_participle(word) and not dictionary.noun(word)
    return form(word) == "participle" or (form(word) == "past" and not dictionary.noun(word))


def is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and pos(word) == {"adv"})


def is_adjective(word: str) -> bool:
    return word not in _FUNCTION_WORDS and "adj" in pos(word.rpartition("-")[2])


def is_acronym(word: str) -> bool:
    return word.removesuffix("s") in dictionary.listed("headings", "acronyms")


def is_noun(word: str) -> bool:
    """Whether the word can head a noun phrase: it is listed as a noun, and is not more often an adjective."""
    if word in _FUNCTION_WORDS or (len(word) < 3 and word.islower()) or is_past(word):
        return False
    if is_acronym(word) or (look_up(word) and not dictionary.is_adjective(word)):
        return True
    return "adj" not in pos(word) and (pos(word) == {"noun"} or (form(word) == "ing" and "noun" in pos(word)))


def is_modifier(word: str) -> bool:
    """Whether the word can stand before a noun. One with a capital has been taken for a name."""
    if word in _FUNCTION_WORDS or (len(word) < 3 and word.islower()):
        return False
    owner = word.removesuffix("'s").removesuffix("’s")
    verbal = is_past(word) or form(word) == "ing"
    return is_noun(owner) or is_adjective(word) or is_adverb(word) or verbal or (word.isalpha() and word.istitle())


def is_measure(word: str) -> bool:
    """Whether the noun, in a heading, is for an amount of something."""
    found = look_up(word)
    return (found is not None and found.sense == "measure") or word in dictionary.listed("headings", "measures")
