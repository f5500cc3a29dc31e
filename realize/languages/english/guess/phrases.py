"""What a word or a run of words can be, where it names a predicate.

>>> is_verb("supplies"), is_verb("battles"), with_article(("roof", "terrace")), with_article(("parking",))
(True, False, 'a roof terrace', 'parking')
"""

from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.guess.words import COMPOUND_ENDS, MEASURES, words_of
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import PREPOSITIONS, is_participle, is_plural, look_up, pos, verb_form
from realize.languages.english.words.senses import sense

Words = tuple[str, ...]

LINKS = PREPOSITIONS | words_of("alongside amid atop beneath beside beyond like than throughout toward underneath")
ADVERBS = frozenset({"first", "last", "also", "once", "best", "most", "often", "now", "still", "well"})
_DETERMINERS = frozenset({"a", "an", "the", "its", "their", "own", "no", "any"})
_NO_NOUNS = _DETERMINERS - {"a"} | {"all", "and", "misc", "not", "or", "other", "yes"}
_PASTS = frozenset({"won", "struck", "sold", "built", "fed", "lit", "met", "bred"})  # hardly ever nouns
_ENDORSING = words_of("accredit approve certify endorse inscribe license list recognise recognize register regulate")
_COMPOUND_VERBS = words_of("""
    deer-fenced dry-hopped ear-tagged flea-treated heat-treated patch-tested pressure-treated risk-assessed test-driven
    test-ridden
""")
_ADJECTIVE_ENDINGS = ("able", "ible", "ous", "ful", "less", "ive", "proof", "ic", "al")


def head(words: Words) -> str:
    """The noun that a phrase is about: the last word before a preposition."""
    return words[head_index(words)]


def head_index(words: Words) -> int:
    return next((at for at, word in enumerate(words) if at and word in PREPOSITIONS), len(words)) - 1


def lemma(word: str) -> str:
    """The verb that the word is a form of, or nothing."""
    found = verb_form(word)
    return found[0] if found else ""


def form(word: str) -> str:
    found = verb_form(word)
    return found[1] if found else ""


def is_verb(word: str) -> bool:
    """Whether a word in -s is better read as a verb than as a plural, with nothing else to go by."""
    if form(word) != "present":
        return not pos(word) and word.endswith(("ises", "izes", "ifies"))
    return "noun" not in pos(word) or relates(lemma(word))


def relates(verb: str) -> bool:
    """Whether the verb's form in -s is read as a verb where it could be a plural: "covers", but not "awards"."""
    return bool(labels := dictionary.verb(verb)) and "plural" not in labels


def is_state(verb: str) -> bool:
    """Whether it goes on being done, so that its passive is in the present."""
    return "state" in dictionary.verb(verb)


def is_intransitive(verb: str) -> bool:
    return "intransitive" in dictionary.verb(verb)


def is_measure(noun: str) -> bool:
    return sense(noun) == "measure" or noun in MEASURES


def is_uncounted(noun: str) -> bool:
    """Whether the noun takes no "a". An acronym or a name that no list has is safer without one."""
    found = look_up(noun)
    return not found.counted if found else noun.endswith("ing") or not noun.islower()


def is_past(word: str) -> bool:
    """Whether the word is a past tense or a participle, and not rather a noun such as "cost" or "ground"."""
    if word.endswith("ed"):
        if word[0].isupper() or word == "feed":
            return False  # Ofsted
        return is_participle(word) and form(word) != "base"
    return form(word) == "participle" or (form(word) == "past" and ("noun" not in pos(word) or word in _PASTS))


def is_adverb(word: str) -> bool:
    return word in ADVERBS or (word.endswith("ly") and pos(word) <= {"adv"})


def is_adjective(word: str) -> bool:
    last = word.rpartition("-")[2]
    if dictionary.is_adjective(last) or last in COMPOUND_ENDS or word.startswith(("non-", "self-")):
        return True
    parts = pos(last)
    return "adj" in parts if parts else last.endswith(_ADJECTIVE_ENDINGS)


def is_noun(word: str) -> bool:
    """Whether the word can head a noun phrase. One that no dictionary has is taken to."""
    parts = pos(word)
    if word in LINKS or word in _NO_NOUNS or is_past(word) or (dictionary.is_adjective(word) and not look_up(word)):
        return False
    return not parts or "noun" in parts or form(word) == "ing"


def is_one_verb(words: Words) -> bool:
    """Whether a noun and a participle make one verb: "UNESCO listed", "flea treated"."""
    if len(words) != 2 or not is_past(words[1]):
        return False
    is_body = not words[0].islower() or words[0] in ("council", "government", "heritage", "state", "vet")
    passed = (words[0].isupper() or words[0] == "vet") and words[1] in ("checked", "tested")
    return passed or (is_body and lemma(words[1]) in _ENDORSING) or "-".join(words) in _COMPOUND_VERBS


def be(noun: str) -> str:
    return "are" if is_plural(noun) or noun in ("damages", "dues", "earnings", "odds", "proceeds", "savings") else "is"


def with_article(words: Words) -> str:
    """The phrase as an indefinite object."""
    phrase, noun = " ".join(words), head(words)
    if words[0] in _DETERMINERS or is_uncounted(noun) or is_plural(noun) or not is_noun(noun):
        return phrase
    return a_or_an(phrase)


def listed(words: Words, marks: str = "") -> str:
    """A wording that is true and grammatical whatever the words, since it only quotes them."""
    return f'{{s}} has {{o{":" * bool(marks)}{marks}}} listed under "{" ".join(words)}"'


def a_or_an(phrase: str) -> str:
    return f"{indefinite(phrase)} {phrase}"
