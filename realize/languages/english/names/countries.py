"""Countries, and the adjectives for them.

>>> demonym("the Netherlands"), demonym("French people"), demonym("Canadians"), demonym("Leeds")
('Dutch', 'French', 'Canadian', None)
"""

from functools import cache

from realize.languages.english.words import dictionary

# Of the peoples whose name is not their adjective.
_HOMELANDS = {
    "Britons": "Britain",
    "Croats": "Croatia",
    "Danes": "Denmark",
    "Finns": "Finland",
    "Icelanders": "Iceland",
    "Poles": "Poland",
    "Scots": "Scotland",
    "Serbs": "Serbia",
    "Spaniards": "Spain",
    "Swedes": "Sweden",
    "Turks": "Turkey",
}


@cache
def _adjectives() -> dict[str, str]:
    pairs = (row.replace("_", " ").partition(":") for _, rows in dictionary.sections("countries") for row in rows)
    return {country: adjective for country, _, adjective in pairs}


@cache
def _demonyms() -> frozenset[str]:
    return frozenset(filter(None, _adjectives().values()))


def is_country(name: str) -> bool:
    return name.removeprefix("the ") in _adjectives()


def is_demonym(word: str) -> bool:
    return word in _demonyms()


def demonym(name: str) -> str | None:
    """The adjective for a country or for its people."""
    people = name.removesuffix(" people")
    known = (each for each in (people, people.removesuffix("s")) if is_demonym(each))
    return _adjectives().get(_HOMELANDS.get(name) or name.removeprefix("the ")) or next(known, None)
