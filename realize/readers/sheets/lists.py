"""Whether the commas in a column part several values, as in "pool, gym", or belong to one, as in "Waco, Texas".

>>> commas_separate("Facilities", ["Rooftop bar, gym"]), commas_separate("Birthplace", ["Waco, Texas"])
(True, False)
"""

import re
from collections.abc import Sequence

from realize.languages.english.grammar.date_words import recurs
from realize.languages.english.names import labels
from realize.languages.english.names.countries import is_country, is_demonym
from realize.languages.english.names.proper import is_company, kind_in_name
from realize.languages.english.words.dictionary import is_given_name
from realize.languages.english.words.morphology import is_participle, is_plural, look_up
from realize.languages.english.words.senses import is_a, kind_of_noun, sense
from realize.readers.sheets.table import Cell, header_words

_YEAR = re.compile(r"1\d{3}|20\d\d")
_LONGEST = 5  # words in one value
_CONTINENTS = {"Africa", "Antarctica", "Asia", "Australia", "Europe", "North America", "Oceania", "South America"}
_LISTED = ("activity", "food", "substance")  # by sense
_PLURAL_IN_SENSE = frozenset({"cast", "starring", "crew", "lineup", "staff"})
_ONE_VALUE = frozenset(
    {"address", "coordinates", "headquarters", "premises", "dates", "hours", "details", "directions", "line"}
)


def split_commas(cell: Cell) -> list[Cell]:
    """The values that commas and a last "and" separate, unless the cell is one phrase."""
    if not isinstance(cell, str) or ", " not in cell or re.search(r'["(;|:]', cell) or is_company(cell):
        return [cell]
    *parts, last = cell.split(", ")
    parts += re.split(" (?:and|&) ", last.removeprefix("and "), maxsplit=1)
    plain = all(0 < len(part.split()) <= _LONGEST and not part.startswith(("or ", "but ", "etc")) for part in parts)
    return [*dict.fromkeys(parts)] if plain and not cell.endswith((".", "!", "?")) else [cell]


def commas_separate(title: str, cells: Sequence[Cell]) -> bool:
    lists = [[*map(str, parts)] for cell in cells if len(parts := split_commas(cell)) > 1]
    said = [word.lower() for word in header_words(title)]
    if not lists or not said or said[-1] in _ONE_VALUE or (sense(said[-1]) == "text" and not is_plural(said[-1])):
        return False
    if any(part[0].isdigit() for parts in lists for part in parts):
        dated = is_participle(said[-1]) or not {"year", "years", "in"}.isdisjoint(said)
        return dated and all(_YEAR.fullmatch(part) for parts in lists for part in parts)
    several = said[-1] in _PLURAL_IN_SENSE or is_plural(" ".join(said))
    of_a_place = is_a(kind_of_noun(said[-1]), "place") or said[-1] in ("in", "at", "from", "to", "born", "origin")
    of_agents = sense(said[-1]) in ("person", "role") or said[-1] == "by"
    alone = {cell for cell in cells if isinstance(cell, str) and "," not in cell}
    # Where people go by their first names, "Mo, Steve" are two. In a column of "Roe, Ida", no cell lacks a comma.
    if alone and all(is_given_name(each) for each in alone.union(parts[-1] for parts in lists)):
        return True
    # What ends one cell and starts another is a value of its own: "PC, Switch" and "Switch".
    shared = {parts[-1] for parts in lists} & alone.union(parts[0] for parts in lists)
    if not of_a_place and any(not kind_in_name(each) and not is_given_name(each) for each in shared):
        return True
    sorts = sense(said[-1]) in ("abstract", "attribute")  # "Connectivity: Bluetooth, USB-C"
    verdicts = [_is_a_list(parts, several or sorts, of_a_place, of_agents) for parts in lists]
    return any(verdicts) if several and not of_a_place else all(verdicts)


def _is_a_list(parts: list[str], several: bool, of_a_place: bool, of_agents: bool) -> bool:
    if all(map(is_country, parts)) or all(map(is_demonym, parts)) or all(map(recurs, parts)) or {*parts} <= _CONTINENTS:
        return True
    if all(part[0].islower() for part in parts[1:]):
        # "friendly, curious" is a list, and "onion, chopped" is none.
        shapes = {"noun" if part.endswith("ing") and look_up(part.lower()) else labels.shape(part) for part in parts}
        return "clause" not in shapes and (len(parts) > 2 or several or len(shapes - {"name"}) == 1)
    if not of_a_place and all(sense(part.lower()) in _LISTED or part.endswith("ism") for part in parts):
        return True  # Comedy, Romance
    if all(" " in part and kind_in_name(part) == "person" for part in parts):
        return True
    if not (of_a_place or of_agents) and all(_is_a_subject(part) for part in parts):
        return True  # Food Hygiene, Safeguarding
    last = kind_in_name(parts[-1])
    if of_agents and all(" " in part and part[0].isupper() for part in parts) and last in ("", "person"):
        # "Ida Roe, Senior Editor" is one person, and so is "Van Roe, Ida M."
        return not any(sense(part.split()[-1].lower()) == "person" or part.endswith(".") for part in parts)
    addressed = is_a(last, "place") and not (several and (last == "settlement" or (of_a_place and len(parts) > 2)))
    return not addressed and (several if len(parts) == 2 else several or not of_a_place)


def _is_a_subject(part: str) -> bool:
    """Whether the words are all ordinary ones, and name an activity or an idea."""
    said = part.split()
    last = said[-1].lower()
    return all(map(labels.is_ordinary, said)) and (sense(last) in ("abstract", "activity") or last.endswith("ing"))
