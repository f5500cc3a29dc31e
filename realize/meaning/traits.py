"""The traits of a value: its type, and whatever else a sense or a wording may ask of it.

Besides the conditions of a lexicon's wordings, there are:

- `whole`, a number that could be a count, `fraction`, one from -1 to 1, and `minus`, one below 0;
- `bits`, a number in a column of only 0 and 1, which may stand for no and yes;
- `prose`, running text, and `remark`, words in place of a value, such as "various";
- `doubtful`, what programs write for no value, such as -9999: it is only ever recited;
- `class`, a noun that can say what something is, and `type:KIND` for each kind that it then shows;
- `plain`, a value that can fill a shipped wording's slot that has no condition.
"""

import re
from functools import lru_cache
from typing import Literal

from ordering.values import Value
from realize.meaning.cells import is_prose
from realize.meaning.vocabulary import Vocabulary

ValueType = Literal["boolean", "number", "date", "text"]
Traits = frozenset[str]

YEAR = frozenset({"date", "year"})
_LONGEST_PHRASE = 200  # characters; anything longer is quoted, so its words need no study
_NUMBERS = {
    "whole": re.compile(r"\d+(?:\.0)?"),
    "fraction": re.compile(r"-?(?:0(?:\.\d+)?|1(?:\.0+)?)"),
    "ordinal": re.compile(r"[1-9]\d{0,2}(?:\.0)?"),
    "year": re.compile(r"(?:1\d{3}|2[01]\d\d)(?:\.0)?"),
    "minus": re.compile(r"-.*"),
    "doubtful": re.compile(r"-9{3,}(?:\.[09]+)?"),
}
_NO_DATE = re.compile(r"9999-|0001-01-01|1899-12-30")


@lru_cache(maxsize=8192)
def traits_of(thing: str | Value, vocabulary: Vocabulary) -> Traits:
    """The traits of a value or of a name. A number is a `year` only as far as its digits show."""
    text = thing if isinstance(thing, str) else thing.text
    if isinstance(thing, str) or thing.kind == "text":
        long = len(text) > _LONGEST_PHRASE or is_prose(text)
        return frozenset({"text", "prose"}) if long else vocabulary.traits(text) | {"text"}
    if thing.kind == "boolean":
        return frozenset({"boolean", text})
    if thing.kind == "date":
        return frozenset({"doubtful"} if _NO_DATE.match(text) else {"date"} if "-" in text[1:] else YEAR)
    found = frozenset(["number", *[trait for trait, digits in _NUMBERS.items() if digits.fullmatch(text)]])
    return measured(found, thing.unit, vocabulary) if thing.unit else found


def measured(traits: Traits, unit: str, vocabulary: Vocabulary) -> Traits:
    """The traits of a number once it has a unit."""
    return (traits - {"whole", "ordinal", *YEAR}) | {"measure"} | vocabulary.unit_traits(unit)


@lru_cache(maxsize=4096)
def type_of(traits: Traits) -> ValueType:
    """The type that a predicate is looked up for. A range goes as a number, and "c. 1500" as a date."""
    types: tuple[ValueType, ...] = ("boolean", "number", "date")
    return next((each for each in types if each in traits), "text")
