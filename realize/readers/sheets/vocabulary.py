"""What the words of a whole column show, where one cell would leave it open.

>>> holds_common_nouns(["Ferry", "Cable car"], commas=False), kind_of_names(["Noor Rahimi", "Xiu Tal", "Tom Bell"])
(True, 'person')
"""

from collections.abc import Sequence

from realize.languages.english.names import labels
from realize.languages.english.names.proper import kind_in_name
from realize.languages.english.words.dictionary import is_given_name
from realize.readers.sheets.cells import is_placeholder, split_cell
from realize.readers.sheets.lists import split_commas
from realize.readers.sheets.table import Cell


def holds_common_nouns(cells: Sequence[Cell], commas: bool) -> bool:
    """Whether no cell is surely a name, and either one surely is none or there are too many for chance."""
    values = {
        part for cell in cells for each in split_cell(cell) for part in (split_commas(each) if commas else [each])
    }
    worded = [each for each in values if isinstance(each, str) and each[:2].isalpha() and not is_placeholder(each)]
    doubtful = [each for each in worded if not labels.could_be_common(each)]
    sure = any(map(labels.is_sentence_case, worded)) or len(worded) > 1
    return sure and 5 * len(doubtful) < len(worded)


def kind_of_names(cells: Sequence[Cell]) -> str:
    """ "person" or "thing", if many of the names are surely that and hardly any the other."""
    names = {cell for cell in cells if isinstance(cell, str)}
    kinds = [kind_in_name(name) or "person" * is_given_name(name.partition(" ")[0]) for name in names]
    people, things = kinds.count("person"), len(kinds) - kinds.count("person") - kinds.count("")
    if people > 4 * things and 3 * people >= len(kinds):
        return "person"
    return "thing" if things > 10 * people and 3 * things >= len(kinds) else ""
