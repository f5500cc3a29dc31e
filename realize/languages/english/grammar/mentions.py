"""Noun phrases: the words for one mention, in the form that the plan gives it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ordering.values import Value
from realize.languages.english.grammar import number_words
from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.date_words import date_text, is_year
from realize.languages.english.grammar.templates import NO_NOUNS, Slot
from realize.languages.english.names import labels, proper
from realize.languages.english.names.characters import Character
from realize.languages.english.names.countries import demonym
from realize.languages.english.names.definite import Bearer, is_an_office, takes_the
from realize.languages.english.words.morphology import is_plural, look_up, plural, singular, split_head
from realize.planning.plan import Reference

# Subject, object, possessive and reflexive.
PRONOUNS = {
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
    "they": ("they", "them", "their", "themselves"),
    "it": ("it", "it", "its", "itself"),
}
SUBJECT, OBJECT, POSSESSIVE, REFLEXIVE = range(4)
_UNCOUNTED = ("product", "software", "work", "activity")  # "is furniture", but "is a cheese"
_LONGEST_PHRASE = 200  # characters
_SENTENCE = re.compile(r"[a-z]{3}[.!?]$|[a-z]+ [a-z]{3,}[.!?] [A-Z]")
_RANGE = re.compile(r"[\d.,]+ ?[-–] ?[\d.,]+")
_ARTICLE = re.compile(r"(?:[Aa]n?|the) (?=\S)")


class Names:
    """Says entities. It keeps count of namesakes, which are told apart by the order in which they are met."""

    def __init__(self, cast: Mapping[str, Character]) -> None:
        self._cast = cast
        self._numbers: dict[str, int] = {}
        self._met: dict[str, int] = {}
        for entity, character in cast.items():
            if character.numbered and character.known:
                self._numbered(entity, character)  # it was met before the text began

    def say(self, mention: Reference, case: int, slot: Slot, others: frozenset[str] = frozenset()) -> str:
        """`others` are the names in the same sentence: beside Texas, "Waco, Texas" is just "Waco"."""
        entity, form = mention.entity, mention.form
        character = self._cast[entity]
        if mention.complex:
            return f"the {character.noun}"
        if form in ("pronoun", "reflexive"):
            return PRONOUNS[character.pronoun or "they"][REFLEXIVE if form == "reflexive" else case]
        if character.numbered and (form == "name" or not character.name):
            return self._numbered(entity, character)
        if form in ("indefinite", "definite", "demonstrative"):
            return _description(character, form)
        return _name(character, form == "short", slot, others)

    def _numbered(self, entity: str, character: Character) -> str:
        words = character.name or character.description
        new = entity not in self._numbers
        if new:
            self._met[words] = self._met.get(words, 0) + 1
            self._numbers[entity] = self._met[words]
        if self._met[words] > 1:
            nth = number_words.ordinal(self._numbers[entity])
            return f"{indefinite(nth) if new else 'the'} {nth} {words}"
        if character.name:
            return f"the {words}" if character.the else words
        return f"{indefinite(words) if new else 'the'} {words}"


def _description(character: Character, form: str) -> str:
    if form == "indefinite":
        return f"{indefinite(character.description)} {character.description}"
    noun = plural(character.description) if character.several else character.description
    return f"{'the' if form == 'definite' else 'these' if is_plural(noun) else 'this'} {noun}"


def _name(character: Character, short: bool, slot: Slot, others: frozenset[str]) -> str:
    name, kind = character.short if short else character.name, character.kind
    if not character.literal and kind != "person":  # it was worked out from an id
        if (qualifier := proper.qualifier(name, kind)) and qualifier in others:
            name = name.partition(", ")[0]
        if "common" in slot.marks:
            name = labels.common(name, labels.is_a_compound(name) and not character.the)
    if slot.article:
        the = slot.article == "the" and not name.lower().startswith("the ")
    else:
        the = takes_the(name, kind) if short or name[0] != character.name[0] else character.the
    return f"the {name}" if the else name


@lru_cache(maxsize=8192)
def class_noun(text: str, many: bool) -> tuple[str, bool]:
    """A type's label as a common noun, and whether it wants "a" or "an".

    >>> class_noun("Test pilot", False), class_noun("an inn", True), class_noun("Furniture", False)
    (('test pilot', True), ('inns', False), ('furniture', False))
    """
    if text.lower().startswith("the "):
        return text, False
    if text[0].isupper() and is_an_office(Bearer(text)) and not many:
        return text, True  # a Head of Sales
    noun = labels.common(text[article.end() :] if (article := _ARTICLE.match(text)) else text, True)
    head = split_head(noun)[1]
    if not article and (_is_uncounted(head) or not labels.type_noun(text)):  # or only an adjective
        return noun, False
    if many:
        return plural(noun), False
    return (singular(noun) if head.islower() and not article and not head.endswith("ics") else noun), True


def _is_uncounted(noun: str) -> bool:
    found = look_up(noun)
    return found is not None and not found.counted and found.sense in _UNCOUNTED and noun != "work"


@lru_cache(maxsize=8192)
def value_text(value: Value, slot: Slot, unit: str, conventions: Conventions, attributive: bool = False) -> str:
    """A value as its slot wants it. The words of an entity that is not referred to count as text."""
    marks, text, unit = slot.marks, value.text, conventions.spell(unit)
    measured = value.kind == "number" and bool(value.unit or unit)  # a measure, whatever was expected
    if not measured and (said := _as_marked(text, marks, unit)):
        return said
    dated = value.kind == "date" or marks & {"date", "year"} or (slot.article == "the" and is_year(value))
    if dated and not measured:
        return date_text(value, conventions)
    if value.kind == "number":
        return conventions.spell(number_words.number_text(value, unit, attributive))
    return _words(text, slot)


def _as_marked(text: str, marks: frozenset[str], unit: str) -> str:
    """A quotation, a code, a rank, a range or an estimate; nothing for any other value."""
    if "quoted" in marks:
        return _quoted(text)
    if "ordinal" in marks and "code" not in marks:
        return number_words.ordinal(number_words.rank(text))
    loose = number_words.loose_number(text)
    if "code" in marks or loose == "number" or (unit and _RANGE.fullmatch(text)):
        return number_words.range_text(text, unit)
    return text if loose else ""


def _words(text: str, slot: Slot) -> str:
    marks = slot.marks
    # A sentence of the user's own cannot run on as part of ours.
    runs_on = len(text) > _LONGEST_PHRASE or (text.count(" ") > 4 and _SENTENCE.search(text))
    if runs_on or (labels.shape(text) == "clause" and "clause" not in marks):
        return _quoted(text)
    if "demonym" in marks:
        return demonym(text) or text
    if "common" in marks or marks & NO_NOUNS:
        return ", ".join(map(labels.common, text.split(", ")))
    named = not slot.article and text[0].isupper()
    return f"the {text}" if named and takes_the(text, proper.kind_in_name(text)) else text


def _quoted(text: str) -> str:
    if text[0] == text[-1] == '"' and text.count('"') == 2:
        return text
    return f"'{text}'" if '"' in text and "'" not in text else f'"{text}"'
