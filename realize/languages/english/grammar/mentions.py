"""Noun phrases: the words for one mention, in the form that the plan gives it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ordering.values import Value
from realize.languages.english.grammar import date_words, number_words
from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.templates import NO_NOUNS, Slot
from realize.languages.english.names import labels, proper
from realize.languages.english.names.characters import Character
from realize.languages.english.names.countries import demonym
from realize.languages.english.names.definite import takes_the
from realize.languages.english.words.morphology import is_participle, is_plural, look_up, plural, singular, split_head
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
_ARTICLE = re.compile(r"(?:[Aa]n?|the) (?=\S)")


class Names:
    """Says entities. It keeps count of namesakes, which are told apart by the order in which they are met."""

    def __init__(self, cast: Mapping[str, Character]) -> None:
        self._cast = cast
        self._numbers: dict[str, int] = {}
        self._met: dict[str, int] = {}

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
        if form == "indefinite":
            return f"{indefinite(character.description)} {character.description}"
        if form in ("definite", "demonstrative"):
            noun = plural(character.description) if character.several else character.description
            return f"{'the' if form == 'definite' else 'these' if is_plural(noun) else 'this'} {noun}"
        name = character.short if form == "short" else character.name
        if ", " in name and proper.qualifier(name, character.kind) in others:
            name = name.partition(", ")[0]
        if "common" in slot.marks and not character.literal and character.kind != "person":
            name = labels.common(name, labels.is_a_compound(name) and not character.the)
        the = character.the if name[0] == character.name[0] and form != "short" else takes_the(name, character.kind)
        if slot.article == "the" and not name.lower().startswith("the ") if slot.article else the:
            return f"the {name}"
        if character.kind == "award" and not slot.article and labels.lacks_article(name):
            return f"{indefinite(name)} {name}"  # a Michelin star
        return name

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


@lru_cache(maxsize=8192)
def class_noun(text: str, many: bool) -> tuple[str, bool]:
    """A type's label as a common noun, and whether it wants "a" or "an".

    >>> class_noun("Test pilot", False), class_noun("an inn", True), class_noun("Furniture", False)
    (('test pilot', True), ('inns', False), ('furniture', False))
    """
    if text.lower().startswith("the "):
        return text, False
    noun = labels.common(text[article.end() :] if (article := _ARTICLE.match(text)) else text, True)
    head = split_head(noun)[1]
    if (found := look_up(head)) and not found.counted and found.sense in _UNCOUNTED and not article and head != "work":
        return noun, False
    if not (article or labels.type_noun(text)):  # only an adjective
        return noun, False
    if many:
        return plural(noun), False
    return (singular(noun) if head.islower() and not article and not head.endswith("ics") else noun), True


@lru_cache(maxsize=8192)
def value_text(value: Value, slot: Slot, unit: str, conventions: Conventions, attributive: bool = False) -> str:
    """A value as its slot wants it. The words of an entity that is not referred to count as text."""
    marks = slot.marks
    if value.kind == "number" and (value.unit or unit):
        return conventions.spell(number_words.number_text(value, unit, attributive))  # a measure, whatever was expected
    if "quoted" in marks:
        return _quoted(value.text)
    if "code" in marks:
        return number_words.range_text(value.text, unit) if unit else value.text
    if "ordinal" in marks:
        return number_words.ordinal(number_words.rank(value.text))
    if number_words.loose_number(value.text):
        bare = number_words.loose_number(value.text) == "number"
        return conventions.spell(number_words.range_text(value.text, unit if bare else ""))
    if (
        value.kind == "date"
        or marks & {"date", "year"}
        or date_words.recurs(value.text)
        or (slot.article == "the" and date_words.is_year(value))
    ):
        return date_words.date_text(value, conventions, "between" in marks)
    if value.kind == "number":
        return conventions.spell(number_words.number_text(value, unit, attributive))
    text = value.text
    # A sentence of the user's own cannot run on as part of ours.
    runs_on = text.count(" ") > 4 and re.search(r"(?:[a-z]{3}[.!?]$)|[a-z]+ [a-z]{3,}[.!?] [A-Z]", text)
    if runs_on or len(text) > _LONGEST_PHRASE or (labels.shape(text) == "clause" and "clause" not in marks):
        return _quoted(text)
    if "demonym" in marks:
        return demonym(text) or text
    if "common" in marks or marks & NO_NOUNS:
        *items, last = map(labels.common, text.split(", "))
        listed = len(items) > 1 or (items and text[1:].islower() and last[0].isalpha() and not is_participle(last))
        unclosed = listed and not re.search(r"\b(?:and|or|etc)\b|&", last)
        return (
            ", ".join(items)
            + (f"{',' * (conventions.american and len(items) > 1)} and " if unclosed else ", " * bool(items))
            + last
        )
    if unit and re.fullmatch(r"[\d.,]+ ?[-–] ?[\d.,]+", text):
        return conventions.spell(number_words.range_text(text, unit))
    named = not slot.article and text[0].isupper()
    return f"the {text}" if named and takes_the(text, proper.kind_in_name(text)) else text


def _quoted(text: str) -> str:
    if text[0] == text[-1] == '"' and text.count('"') == 2:
        return text
    return f"'{text}'" if '"' in text and "'" not in text else f'"{text}"'
