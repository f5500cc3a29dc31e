"""What sort of words a cell or a name is, in the terms of a wording's conditions.

>>> sorted(traits("Welsh")), sorted(traits("not yet") & {"remark"})
(['adjective', 'classless', 'demonym', 'epithet', 'namelike'], ['remark'])
"""

import re
from collections.abc import Callable
from functools import lru_cache

from realize.languages.english.grammar import date_words, number_words
from realize.languages.english.names import labels, proper, standards
from realize.languages.english.names.countries import demonym, is_country
from realize.languages.english.names.gazetteer import name_head
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_participle, is_plural, look_up, pos, split_head
from realize.languages.english.words.noun_kinds import kind_of_noun, listed_kind
from realize.languages.english.words.parts import LINKS, form, is_past
from realize.meaning.kinds import is_a, lineage
from realize.meaning.traits import Traits

_DURATION = re.compile(r"(?:second|minute|hour|day|week|month|year)s?|(?:min|hr|sec|wk|yr)s?|[hs]")
_COUNTY = re.compile(r" County(?:, .+)?$|^County ")
_REGION = re.compile(r" (?:Prefecture|Province|Region|Oblast|Governorate)(?:, .+)?$")
# What lies in no one country, and so is no part of an address.
_VAST = re.compile(
    r"(?:\b(?:Sea|Ocean|Europe|Asia|Oceania|Americas)|(?<!South )\bAfrica|(?:North|South|Latin) America)$"
)
_LABEL = re.compile(r"[A-Z]|[IVX]{1,4}|[A-Z]{0,3}-?\d+(?:\.\d+)?[A-Za-z]?")
_CODE = re.compile(r"(?!\d+(?:st|nd|rd|th)\b)\S*\d\S*|[A-Z]{1,4}|\S*[/_@]\S*")
_NO_CLASSES = ("abstract", "attribute", "measure", "activity", "time", "text", "code", "unit", "part")  # by sense


def _is_remark(text: str) -> bool:
    first, _, rest = text.lower().partition(" ")
    opens = first in dictionary.listed("cells", "opener") and rest and (text[0].islower() or text[1:].islower())
    listed = any(text.lower() in dictionary.listed("cells", section) for section in ("remark", "yes", "no"))
    return (
        bool(opens and not date_words.is_bounded(text))
        or listed
        or _is_hedged(text)
        or (text.endswith("?") and not text.istitle())
        or not text.strip("*#~_=+/|-")
    )


def _is_hedged(text: str) -> bool:
    """ "Circle of Rubens" and "After Joos Verlen", but not "School of Athens" or "After Dark"."""
    hedge = next((each for each in dictionary.listed("cells", "hedge") if text.lower().startswith(f"{each} ")), "")
    if hedge in dictionary.listed("cells", "titling") and text[0].isupper():
        rest = text[len(hedge) + 1 :]
        return proper.could_be_personal(rest) and not _ends_in_a_word(rest)
    return bool(hedge)


def _is_a_fragment(text: str) -> bool:
    """Whether it would run on from "is" as if it were our own words: "born 1935", "as chair", "failing", "men"."""
    first = text.partition(" ")[0]
    verbal = is_past(first) or (form(first) == "ing" and not dictionary.noun(first))
    short = text.isalpha() and (len(text) < 3 or is_plural(text))
    return first.islower() and (verbal or short or first in LINKS or text.endswith("!"))


def _ends_in_a_word(name: str) -> bool:
    """Whether its last word is a common noun that few people are called: Orla Kettle, but not Orla Marsh."""
    noun = look_up(name.rpartition(" ")[2].lower())
    return noun is not None and not noun.namelike and noun.sense not in ("person", "role")


def _is_a_title(text: str) -> bool:
    return (noun := dictionary.noun(name_head(text)[0])) is not None and noun.sense in ("person", "role")


_TESTS: dict[str, Callable[[str], object]] = {
    "demonym": demonym,
    "country": lambda text: is_country(text) or standards.country(text),
    "language": standards.language,
    "region": lambda text: (dictionary.place(text) or ("",))[0] == "place" or _REGION.search(text),
    "street": re.compile(r"\d[\d/-]*[A-Za-z]? .*[A-Za-z]{3}").match,
    "county": _COUNTY.search,
    "vast": _VAST.search,
    "geographic": lambda text: any(
        is_a(proper.kind_in_name(each), "place") for each in (text, text.rpartition(", ")[2] or text)
    ),
    "person": lambda text: proper.kind_in_name(text) == "person" and not _ends_in_a_word(text),
    "personal": lambda text: proper.could_be_personal(text) and not _ends_in_a_word(text),
    "given": dictionary.is_given_name,
    "firm": proper.is_company,
    "date": lambda text: date_words.is_date_phrase(text) or date_words.recurs(text),
    "recurring": lambda text: date_words.recurs(text) or text.endswith(" ago"),
    "ordinal": number_words.rank,
    "time": date_words.is_time_of_day,
    "ongoing": lambda text: text.lower() in dictionary.listed("cells", "ongoing"),
    "undated": lambda text: text.lower() in dictionary.listed("cells", "undated"),
    "bygone": lambda text: text.lower() in dictionary.listed("cells", "bygone"),
    "minus": re.compile(r"[-−]\d").match,
    "ending": date_words.is_an_end,
    "period": date_words.is_a_period,
    "label": _LABEL.fullmatch,
    "title": _is_a_title,
    "frequency": labels.tells_how_often,
    "word": labels.could_be_common,
    "negative": labels.is_negative,
    "remark": _is_remark,
    "fragment": _is_a_fragment,
    "phrase": lambda text: text.count(" ") > 1 and any(it.islower() and it not in LINKS for it in text.split()),
    "commas": lambda text: "," in text,
    "bare class": lambda text: text.lower() in dictionary.listed("cells", "bare-class"),
    "unlisted": lambda text: text.isalpha() and text.islower() and not pos(text),
    "namelike": lambda text: not _CODE.fullmatch(text) and (text[0].isupper() or (text[0].isalpha() and " " in text)),
}


@lru_cache(maxsize=16384)
def traits(text: str) -> Traits:
    if not text.strip():
        return frozenset()
    if loose := number_words.loose_number(text):
        unit = re.split(r"[ \d]", text)[-1] or "$" * bool(re.search("[$£€]", text))
        return frozenset({"number", loose}) | unit_traits(unit)
    found = {trait for trait, holds in _TESTS.items() if holds(text)}
    if "word" in found and (stuff := listed_kind(text.lower())) in ("animal", "plant", "food", "substance", "product"):
        found.add(stuff)  # Cow, Leather
    if text[0].isupper() and found.isdisjoint(("word", "demonym", "label", "date")):
        found.add("name")
    return frozenset(found | _of_grammar(text, found))


def unit_traits(unit: str) -> Traits:
    return frozenset({*["money"] * number_words.is_money(unit), *["duration"] * bool(_DURATION.fullmatch(unit))})


def _parts_of_speech(text: str, shape: str, negative: bool) -> set[str]:
    parts: set[str] = {"adjective", "adverb", "clause"}.intersection([shape])
    if text.istitle() and " " not in text:
        parts.discard("clause")  # Mars
    if re.fullmatch(r"[a-z]{5,}ly-[a-z]+ed", text):
        return set()  # English puts no hyphen there, so it is a program's code
    if text.islower() and pos(text) == {"verb"} and not is_participle(text):
        parts.add("clause")  # "deny"
    if shape == "adjective" and re.fullmatch(r"(?:(?:very|\w+ly) )?[\w-]+", text) and not negative:
        parts.add("epithet")  # it can stand before a noun
    return parts


def _of_grammar(text: str, found: set[str]) -> set[str]:
    """What part of speech it is. A `class` can surely follow "is a", and what is `classless` surely cannot."""
    shape, head = labels.shape(text), split_head(labels.common(text, True))[1]
    noun = look_up(head)
    parts = _parts_of_speech(text, shape, "negative" in found)
    if noun and noun.counted and not dictionary.is_adjective(head) and shape not in ("adverb", "clause"):
        parts |= set() if is_plural(head) else {"noun"}
        sure = "noun" in parts and noun.sense not in _NO_CLASSES and found.isdisjoint(("commas", "remark"))
        kinds = (f"type:{kind}" for kind in lineage(kind_of_noun(head)))
        return parts | {"class", *kinds} if sure and "adj" not in pos(head) else parts
    uncounted = noun and not noun.counted and noun.sense in _NO_CLASSES and " " not in text
    return parts | {"classless"} if parts or uncounted else parts
