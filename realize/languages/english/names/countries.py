"""Countries, and the adjectives for them.

>>> demonym("the Netherlands"), demonym("French people"), demonym("Canadians"), demonym("Leeds")
('Dutch', 'French', 'Canadian', None)
"""

from functools import cache

from realize.languages.english.words import dictionary


def is_country(name: str) -> bool:
    return name.removeprefix("the ") in dictionary.pairs("countries", "country")


@cache
def _demonyms() -> frozenset[str]:
    return frozenset(word for name, word in dictionary.pairs("countries", "country").items() if word != name)


def is_demonym(word: str) -> bool:
    return word in _demonyms()


def demonym(name: str) -> str | None:
    """The adjective for a country or for its people."""
    countries, peoples = dictionary.pairs("countries", "country"), dictionary.pairs("countries", "people")
    people = name.removesuffix(" people")
    likely = (countries.get(name.removeprefix("the ")), peoples.get(name), people, people.removesuffix("s"))
    return next((each for each in likely if each in _demonyms()), None)
