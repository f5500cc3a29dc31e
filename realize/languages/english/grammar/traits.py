"""What sort of thing a fact's object is, in the terms of a wording's conditions.

>>> sorted(traits(Value("text", "Welsh"))), sorted(traits(Value("number", "1962")))
(['adjective', 'demonym', 'epithet', 'no noun', 'text'], ['date', 'number', 'year'])
"""

import re
from functools import lru_cache

from ordering.values import Value
from realize.languages.english.grammar import date_words, number_words
from realize.languages.english.names import labels
from realize.languages.english.names.countries import demonym, is_country
from realize.languages.english.names.gazetteer import name_head
from realize.languages.english.words import dictionary
from realize.languages.english.words.dictionary import is_adjective, place
from realize.languages.english.words.morphology import is_plural, look_up, pos
from realize.languages.english.words.senses import is_named, lineage, listed_kind
from realize.meaning.characters import Character

# Those of a word's grammar. A list has only the ones that all its members have.
GRAMMATICAL = frozenset(
    {
        "adjective",
        "no noun",
        "adverb",
        "frequency",
        "clause",
        "negative",
        "epithet",
        "noun",
        "word",
        "name",
        "demonym",
        "label",
        "title",
        "time",
    }
)
_TIME = re.compile(r"\d\d?(?:[:.]\d\d){1,2}(?: ?[ap]m)?|\d\d? ?[ap]m|noon|midnight", re.IGNORECASE)
_DURATION = re.compile(r"(?:second|minute|hour|day|week|month|year)s?|(?:min|hr|sec|wk|yr)s?|[hs]")
_AFTER_A_NOUN = frozenset("allowed available extra included missing needed permitted provided required".split())
_COUNTY = re.compile(r" County(?:, .+)?$|^County ")
_REGION = re.compile(r" (?:Prefecture|Province|Region|Oblast|Governorate)(?:, .+)?$")
_LABEL = re.compile(r"[A-Z]|[IVX]{1,4}|[A-Z]{0,3}-?\d+(?:\.\d+)?[A-Za-z]?")


@lru_cache(maxsize=8192)
def traits(thing: Character | Value, unit: str = "") -> frozenset[str]:
    """The conditions of a wording that an object meets. `unit` is the one that its predicate gives."""
    if isinstance(thing, Character):
        found = _traits_of_words(thing.name, unit)
        if thing.literal and is_named(thing.kind) and thing.name[:1].isupper():
            found -= {"adjective", "epithet", "no noun", "word"}  # the river Main
        if (
            "number" in found
            or thing.name.endswith(" ago")
            or (date_words.recurs(thing.name) and thing.kind != "person")
            or (thing.generic and not found.isdisjoint(("clause", "adverb")))
        ):
            return found | {"text"}
        named = thing.name[:1].isupper() and not found & {"word", "demonym", "label", "date"}
        return found | {"entity", *lineage(thing.kind), *["name"] * named}
    if thing.kind == "text":
        found = _traits_of_words(thing.text, unit)
        named = thing.text[0].isupper() and not found
        return found | {"text", *["name"] * named}
    if thing.kind == "boolean":
        return frozenset({"boolean", thing.text})
    if thing.kind == "number" and (unit := thing.unit or unit):
        return frozenset(
            {
                "number",
                "measure",
                *["money"] * number_words.is_money(unit),
                *["duration"] * bool(_DURATION.fullmatch(unit)),
            }
        )
    ranks = thing.kind == "number" and number_words.rank(thing.text)
    return frozenset({"number", "date", "year"} if date_words.is_year(thing) else {thing.kind}) | {
        *["ordinal"] * bool(ranks)
    }


@lru_cache(maxsize=8192)
def _traits_of_words(text: str, unit: str) -> frozenset[str]:
    if loose := number_words.loose_number(text):
        priced = number_words.is_money(unit) or bool(re.search("[$£€]", text))
        timed = bool(_DURATION.fullmatch(unit or re.split(r"[ \d]", text)[-1]) or re.search(r"\d ?h\w* \d", text))
        return frozenset({"number", "measure" if unit else loose, *["money"] * priced, *["duration"] * timed})
    tests = {
        "demonym": demonym(text),
        "country": is_country(text),
        "region": (place(text) or ("",))[0] == "place" or _REGION.search(text),
        "county": _COUNTY.search(text),
        "date": date_words.is_date_phrase(text) or date_words.recurs(text),
        "ordinal": number_words.rank(text),
        "time": _TIME.fullmatch(text),
        "label": _LABEL.fullmatch(text),
        "title": (noun := dictionary.noun(name_head(text)[0])) and noun.sense in ("person", "role"),
        "frequency": labels.tells_how_often(text),
        "word": labels.could_be_common(text),
        "negative": labels.is_negative(text),
    }
    found = {trait for trait, holds in tests.items() if holds}
    if "word" in found and (stuff := listed_kind(text.lower())) in ("animal", "plant", "food", "substance", "product"):
        found.add(stuff)  # Cow, Leather
    shape, last = labels.shape(text), labels.common(text).rpartition(" ")[2]
    if shape in ("adjective", "adverb", "clause"):
        found.add(shape)
    if (
        shape == "adjective"
        and re.fullmatch(r"(?:(?:very|\w+ly) )?[\w-]+", text)
        and not (found & {"negative", "time"} or text.lower() in _AFTER_A_NOUN)
    ):
        found.add("epithet")  # it can stand before a noun
    if shape == "adjective" and (is_adjective(last) or not look_up(last) or "time" in last or "noun" not in pos(last)):
        found.add("no noun")
    elif (
        (shape == "noun" or (shape == "adjective" and " " not in text))
        and (listed := look_up(last))
        and listed.counted
        and not is_plural(last)
    ):
        found.add("noun")
    return frozenset(found)
