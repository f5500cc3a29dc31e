"""Words for codes: languages, countries, media types, licences, units and durations.

>>> language("en-GB"), language("ger"), licence("https://creativecommons.org/licenses/by-sa/4.0/")
('British English', 'German', 'CC BY-SA 4.0')
"""

import re

from ordering.values import Value
from realize.facts import Fact
from realize.languages.english.grammar.date_words import DAYS
from realize.languages.english.grammar.number_words import duration_text
from realize.languages.english.names.countries import demonym, is_country
from realize.languages.english.words.morphology import singular
from realize.meaning.structures.code_tables import COUNTED, COUNTRIES, LANGUAGES, MEDIA_TYPES, UNITS
from realize.wording.entry import Entry

_DAYS = {day[:2]: day for day in DAYS}  # as schema.org abbreviates them
_DAY = "|".join(_DAYS)
_WEEKDAYS = re.compile(rf"(?:{_DAY})(?:[-,](?:{_DAY}))*(?: [\d:-]+)?$")
_MEDIA_TYPE = re.compile(r"(?:application|audio|image|text|video)/([a-z][a-z\d]{1,3})")
_CREATIVE_COMMONS = re.compile(
    r"https?://creativecommons\.org/(?:licenses/([a-z-]+)|publicdomain/zero)/(\d\.\d)(?:/(?:legalcode|deed)[\w.-]*|/)?"
)
_LISTED_LICENCE = re.compile(r"https?://(?:spdx|opensource)\.org/licenses?/([\w.+-]+?)(?:\.html|\.php|/)?")


def decoded(fact: Fact, entry: Entry, row: bool = False) -> Fact:
    """The fact with words for its object, if that is a code. In a sheet's `row`, nothing more is said of an object."""
    is_value = isinstance(fact.object, Value) or (row and entry.object == "country" and not is_country(fact.object))
    code = fact.object.text if isinstance(fact.object, Value) else fact.object
    if entry.key.endswith(("language", "languages")):
        words = language(code)
    elif code[0] == "P" and (duration := duration_text(code)):
        words = duration
    elif entry.key.endswith("hours") and _WEEKDAYS.match(code):
        words = opening_hours(code)
    elif not is_value:  # it may be spoken of elsewhere in the text
        return fact
    elif entry.object == "country":
        words = COUNTRIES.get(code)
    elif "/" not in code:
        return fact
    else:
        words = licence(code) or (media_type(code) if entry.key.endswith(("format", "type")) else None)
    return fact._replace(object=Value("text", words)) if words else fact


def opening_hours(code: str) -> str:
    """
    >>> opening_hours("Mo-We,Sa 09:00-17:00")
    'Monday to Wednesday, Saturday 09:00-17:00'
    """
    days, _, hours = code.partition(" ")
    spelt = re.sub(_DAY, lambda day: _DAYS[day[0]], days).replace("-", " to ").replace(",", ", ")
    return f"{spelt} {hours}".rstrip()


def language(code: str) -> str | None:
    first, _, region = code.replace("_", "-").partition("-")
    name = LANGUAGES.get(first)
    if not (name and region):
        return name
    people = demonym(COUNTRIES.get(region.upper(), ""))
    if not people:
        return None
    return f"{name} ({COUNTRIES[region.upper()]})" if people == name else f"{people} {name}"


def media_type(code: str) -> str | None:
    short = _MEDIA_TYPE.fullmatch(code)
    return MEDIA_TYPES.get(code) or (short[1].upper() if short else None)


def licence(address: str) -> str | None:
    if commons := _CREATIVE_COMMONS.fullmatch(address):
        return f"CC {commons[1].upper()} {commons[2]}" if commons[1] else f"CC0 {commons[2]}"
    listed = _LISTED_LICENCE.fullmatch(address)
    return f"the {listed[1]} licence" if listed else None


def unit(code: str) -> str:
    """The unit for a code, or else the code.

    >>> unit("KGM"), unit("L-PER-SEC"), unit("furlongs")
    ('kg', 'litres per second', 'furlongs')
    """
    if code in COUNTED:
        return ""
    counted, _, per = code.partition("-PER-")
    if counted in UNITS and per in UNITS:
        return f"{UNITS[counted]} per {singular(UNITS[per])}"
    return UNITS.get(code, code)
