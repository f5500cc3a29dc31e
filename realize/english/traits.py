"""What sort of thing a fact's object is, in the terms of a wording's conditions.

>>> sorted(traits(Value("text", "Welsh"))), sorted(traits(Value("number", "1962")))
(['adjective', 'demonym', 'text'], ['date', 'number', 'year'])
"""

import re
from functools import lru_cache

from ordering.values import Value
from realize.english import names, values
from realize.english.articles import name_head
from realize.english.cast import Character
from realize.english.countries import demonym, is_country
from realize.english.kinds import lineage, listed_kind
from realize.english.morphology import is_count_noun, is_plural, pos, verb_form

# Those of a word's grammar. A list has only the ones that all its members have.
GRAMMATICAL = frozenset({"adjective", "no noun", "noun", "demonym", "label", "title", "time"})
_COMPOUND_ADJECTIVE = re.compile(r"(?:part|full)-time|\w+-(?:based|free|only|friendly)")
_TIME = re.compile(r"\d\d?(?:[:.]\d\d){1,2}(?: ?[ap]m)?|\d\d? ?[ap]m|noon|midnight", re.IGNORECASE)
_LABEL = re.compile(r"[A-Z]|[A-Z]{0,3}-?\d+[A-Za-z]?")


def traits(thing: Character | Value, unit: str = "") -> frozenset[str]:
    """The conditions of a wording that an object meets. `unit` is the one that its predicate gives."""
    if isinstance(thing, Character):
        return _traits_of_words(thing.name) | {"entity", *lineage(thing.kind)}
    if thing.kind == "text":
        return _traits_of_words(thing.text) | {"text"}
    if thing.kind == "boolean":
        return frozenset({"boolean", thing.text})
    if thing.kind == "number" and (thing.unit or unit):
        return frozenset({"number", "measure"})
    return frozenset({"number", "date", "year"} if values.is_year(thing) else {thing.kind})


@lru_cache(maxsize=8192)
def _traits_of_words(text: str) -> frozenset[str]:
    found = set()
    if demonym(text):
        found.add("demonym")
    if is_country(text):
        found.add("country")
    if values.is_date_phrase(text):
        found.add("date")
    if _TIME.fullmatch(text):
        found.add("time")
    if _LABEL.fullmatch(text):
        found.add("label")
    if listed_kind(name_head(text)[0]) == "person":
        found.add("title")
    words = names.common(text).split()
    last = words[-1] if words else ""
    if last.islower() and not is_plural(last) and (is_count_noun(last) or listed_kind(last)):
        found.add("noun")
    if all(word in ("or", "and") or "adv" in pos(word) or "adj" in pos(word) for word in words[:-1]) and (
        "adj" in pos(last) or "adj" in pos(last.rpartition("-")[2]) or (last.endswith("ed") and verb_form(last))
    ):
        found.add("adjective")
    if 1 < len(words) < 4 and words[0].lower() in ("in", "on", "under", "out", "off") and text[1:].islower():
        found.add("adjective")  # "in service" and "on time" stand where one does
    if _COMPOUND_ADJECTIVE.fullmatch(last) or ("adjective" in found and "noun" not in pos(last.rpartition("-")[2])):
        found |= {"adjective", "no noun"}
    return frozenset(found)
