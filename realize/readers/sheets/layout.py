"""What each column of a wide sheet is for.

>>> [type_in_header(title) for title in ("Plants", "Company name", "productName", "Full name", "Title")]
['plant', 'company', 'product', None, None]
"""

import re
import warnings
from collections.abc import Sequence
from typing import NamedTuple

from ordering.dates import DateOrder
from ordering.errors import InputError, suggestion
from ordering.quantities import DecimalMark
from ordering.values import Notation
from realize.identifiers import fold
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import pos, singular
from realize.languages.english.words.senses import is_a, kind_of_noun, sense
from realize.readers.options import Reading
from realize.readers.sheets.cells import (
    can_lack,
    date_order,
    decimal_mark,
    holds_marks,
    is_placeholder,
    is_prose,
    read_cell,
    read_mark,
    split_cell,
)
from realize.readers.sheets.lists import commas_separate
from realize.readers.sheets.table import Cell, Table, header_words, text_of
from realize.readers.sheets.vocabulary import holds_common_nouns, kind_of_names

_NAMES = ("name", "fullname", "displayname", "commonname", "names", "title", "label")
_GIVEN = ("firstname", "givenname", "forename", "first")
_MIDDLE = ("middlename", "middle")
_FAMILY = ("lastname", "familyname", "surname", "last")
_NOT_A_TYPE = re.compile(
    "name|address|title|label|item|entity|entry|subject|record|thing|description|who|what|full|display|common"
    "|scientific|latin|official|short|first|last|given|trade|working|english|original|local"
)
_CODE = re.compile(r"[A-Z]+[-_]?\d+|\d{1,3}[A-Za-z]")
_MODEL = re.compile(r"[A-Za-z-]*\d[\w-]*")
_RECORDS = frozenset(
    "booking case claim entry invoice job lot order pitch plot quote receipt shipment ticket transaction".split()
)
_NUMBERED = {"entry": "entry", "record": "record", "ring": "bird", "tracking": "parcel"}  # what such a number is of
_ROW_IDS = ("id", "documentid", "#", "no")
_PRONOUNS = ("pronoun", "pronouns")
_STAFF = ("member", "contact", "staff", "speaker", "candidate")
_CREATORS = frozenset(
    "artist author composer creator director illustrator painter performer photographer playwright poet presenter "
    "sculptor singer writer".split()
)  # a title beside one of these is that of a work
_OF_PEOPLE = ("stage", "pen", "birth", "maiden")  # before "name"
_ID_WORDS = frozenset({"id", "no", "nr", "number", "ref", "key", "code", "sku", "uuid", "index", "rank"})
_CLASSES = (["type"], ["category"], ["kind"], ["status"])  # after the first, such a column only sorts the rows
_PROSE_WORDS = frozenset({"note", "notes", "comment", "comments", "remark", "remarks", "description", "summary"})


class Column(NamedTuple):
    """A column whose cells are objects."""

    position: int
    predicate: str  # empty if it has no header
    notation: Notation
    marks: bool  # it holds only yes and no, however abbreviated
    prose: bool
    commas: bool  # commas separate its values
    common: bool  # it holds common nouns, whatever capital they start with
    lacks: bool  # "none" in it says that there is none, and not that the value is missing


class Layout(NamedTuple):
    name: tuple[int, ...]  # joined, these give the name
    prefix: str  # before a number that stands for a name, as in "Order 1001"
    short: int | None
    type: str | None
    id: int | None
    pronoun: int | None
    columns: tuple[Column, ...]
    kind: str  # "person" or "thing", if the names as a whole show it


class _Habits(NamedTuple):
    """How the sheet as a whole is typed."""

    decimal: DecimalMark | None
    marks: bool  # it says yes as Y, YES or a tick
    dates: DateOrder | None
    exported: bool  # a program wrote "None" for what it lacked


def find_layout(table: Table, reading: Reading) -> Layout:
    titles = [table.header.text(column) for column in range(len(table.header.cells))]
    name = _name_columns(table, titles, reading.name_column)
    is_model = fold(titles[name[-1]]) == "model"
    numbered = _numbered_type(titles[name[0]])
    kind = numbered or (type_in_header(titles[name[0]]) if len(name) == 1 else "model" if is_model else "person")
    row_id, pronoun = (_first(titles, each, name) for each in (_ROW_IDS, _PRONOUNS))
    short = _first(titles, ("short", "shortname"), name)
    if short is None and len(name) > 1 and not is_model:
        short = name[-1]
    taken = {*name, row_id, pronoun, short}
    cells = [cell for row in table.sample for cell in row.cells]
    ticks = any(cell in ("Y", "y", "YES", "✓", "✔", "☑", "✅", "checked", "WAHR", "VRAI") for cell in cells)
    exported = any("None" in table.column(at) and not can_lack(title) for at, title in enumerate(titles))
    habits = _Habits(decimal_mark(cells), ticks, date_order(cells), exported)
    columns = tuple(
        _column(table, position, reading, habits)
        for position, title in enumerate(titles)
        if position not in taken and not _is_row_count(title, table.column(position))
    )
    coded = kind and _holds_codes(titles[name[0]], table.column(name[0]))
    prefix = numbered or (kind if coded and not fold(titles[name[0]]).endswith("name") else "") or ""
    return Layout(
        name,
        prefix.capitalize(),
        short,
        kind,
        row_id,
        pronoun,
        columns,
        "work" if fold(titles[name[0]]) == "title" else kind_of_names(table.column(name[0])),
    )


def type_in_header(title: str) -> str | None:
    """The common noun that a header over names gives, if it gives one."""
    said = [word if word.isupper() and not title.isupper() else word.lower() for word in header_words(title)]
    if said[:2] == ["name", "of"]:
        said = [word for word in said[2:] if word != "the"]
    elif said[1:] and said[-1] in ("name", "names", "title"):
        said = said[:-1]
    if not said or not said[-1].isalpha():
        return None
    if said[-1] in _OF_PEOPLE and fold(title).endswith("name"):
        return "person"
    said[-1] = said[-1] if dictionary.noun(said[-1]) else singular(said[-1])
    noun, is_key = " ".join(said), said[-1] in _ID_WORDS or sense(said[-1]) in ("code", "text")
    return noun if "noun" in pos(said[-1]) and not _NOT_A_TYPE.fullmatch(noun) and not is_key else None


def _first(titles: Sequence[str], wanted: Sequence[str], taken: Sequence[int] = ()) -> int | None:
    """The column with the first of the `wanted` headers that the sheet has."""
    found = (at for each in wanted for at, title in enumerate(titles) if fold(title) == each and at not in taken)
    return next(found, None)


def _name_columns(table: Table, titles: Sequence[str], chosen: str | None) -> tuple[int, ...]:
    if chosen is not None:
        if (column := _first(titles, [fold(chosen)])) is None:
            raise InputError(f"no column {chosen!r}{suggestion(chosen, titles)}", place=table.header.place)
        return (column,)
    given, middle, family = (_first(titles, part) for part in (_GIVEN, _MIDDLE, _FAMILY))
    if given is not None and family is not None and _first(titles, _NAMES[:2]) is None:
        return (given, family) if middle is None else (given, middle, family)
    make, model = _first(titles, ("make", "brand", "manufacturer")), _first(titles, ("model",))
    leads = make is not None and all(_is_id(title) or fold(title) in ("year", "vin") for title in titles[:make])
    if make is not None and leads and model == make + 1 and _first(titles, _NAMES) is None:
        return make, model
    named = [at for at, title in enumerate(titles) if _holds_names(title, table.column(at))]
    headed = _first(titles, _NAMES)
    if headed is not None and not (named and _outranks(titles[named[0]], titles[headed])):
        return (headed,)
    guess = _guess_name_column(table, titles, named)
    passed_over = [title for title in titles[:guess] if header_words(title) and not _is_id(title)]
    if passed_over and not fold(titles[guess]).endswith("name"):
        warnings.warn(f"rows are named by {titles[guess]!r}; --name-column chooses another", stacklevel=1)
    return (guess,)


def _guess_name_column(table: Table, titles: Sequence[str], named: Sequence[int]) -> int:
    """The first column of names that tells the rows apart, as a category before the names does not."""
    named = [at for at in named if not at or header_words(titles[at].lower())[-1:] not in _CLASSES] or named
    distinct = [at for at in (*named, 0) if len(set(table.column(at))) > 0.8 * len(table.sample)]
    if (_numbered_type(titles[0]) or type_in_header(titles[0])) in _RECORDS and _is_record(titles, table.column(0)):
        return 0  # an order may take several rows
    if 0 in distinct and (_is_record(titles, table.column(0)) or _is_goods(titles[0])):
        return 0
    return next((at for at in distinct if at in named or type_in_header(titles[at])), (named or [0])[0])


def _is_goods(title: str) -> bool:
    return is_a(kind_of_noun(type_in_header(title) or "thing"), "product")


def _is_id(title: str) -> bool:
    return any(word.lower() in _ID_WORDS for word in header_words(title)[-1:])


def _is_record(titles: Sequence[str], first_cells: Sequence[Cell]) -> bool:
    """Whether the rows are orders, flights and the like, which have a number or a code and no name."""
    numbered = _numbered_type(titles[0])
    kind = numbered or (type_in_header(titles[0]) if _holds_codes(titles[0], first_cells) else None)
    # The name of an order's customer is not the order's.
    others = ("person", "role") if sense(kind or "") not in ("person", "role") else ()
    names = (
        title
        for title in titles[1:]
        if fold(title).endswith("name") and sense(type_in_header(title) or "") not in others
    )
    has_names = any(names) or kind in map(type_in_header, titles[1:])
    return kind is not None and not has_names


def _holds_codes(title: str, cells: Sequence[Cell]) -> bool:
    """Whether they are codes such as X5, among which may be plain numbers, or the numbers of records."""
    typed = [text_of(cell) for cell in cells]
    codes, noun = [each for each in typed if not each.isdecimal()], type_in_header(title) or ""
    if _is_goods(title) and codes:
        return all(map(_MODEL.fullmatch, codes))
    return (bool(codes) or noun in _RECORDS) and all(map(_CODE.fullmatch, codes))


def _numbered_type(title: str) -> str | None:
    """The noun in a header such as "Order ID"."""
    said = header_words(title)
    is_key = len(said) > 1 and said[-1].lower() in ("id", "no", "nr", "number", "ref", "tag")
    noun = " ".join(said[:-1]).lower()
    return (_NUMBERED.get(noun) or type_in_header(" ".join(said[:-1]))) if is_key else None


def _outranks(first: str, headed: str) -> bool:
    """Whether the first column has the names: a title after "Employee" is a job, a later label a firm."""
    if fold(headed) == "title":
        noun = type_in_header(first) or ""
        return (
            noun in _STAFF
            or is_a(kind_of_noun(noun), "vehicle")
            or noun == "listing"
            or (kind_of_noun(noun) == "person" and noun not in _CREATORS)
        )
    return fold(headed) == "label"


def _holds_names(title: str, cells: Sequence[Cell]) -> bool:
    if _is_id(title) or fold(title) in _PRONOUNS or _has_lists(cells):
        return False
    if fold(title).endswith("name") and all(isinstance(cell, str) and not is_prose(cell) for cell in cells):
        return True
    names = [cell for cell in cells if isinstance(cell, str) and not cell.startswith('"') and not is_prose(cell)]
    worded = [cell for cell in names if isinstance(read_cell(cell), str) and not _CODE.fullmatch(cell)]
    return 2 * len(worded) > len(cells)


def _has_lists(cells: Sequence[Cell]) -> bool:
    return 10 * sum(len(split_cell(cell)) > 1 for cell in cells) > len(cells)


def _is_row_count(title: str, cells: Sequence[Cell]) -> bool:
    """Whether it is the unnamed index that data frames write."""
    typed = [text_of(cell) for cell in cells]
    counts = ([str(start + step) for step in range(len(typed))] for start in (0, 1))
    return title in ("", "Unnamed: 0") and bool(typed) and typed in counts


def _column(table: Table, position: int, reading: Reading, habits: _Habits) -> Column:
    """How to read a column. What its own cells leave open, the sheet's habits settle."""
    title, cells = table.header.text(position), table.column(position)
    decimal = reading.decimal or decimal_mark(cells) or habits.decimal
    marks = holds_marks(title, cells, habits.marks)
    said = header_words(title)
    worded = any(not (read_mark(cell) or is_placeholder(cell)) for cell in cells)
    prose = worded and bool(said) and said[-1].lower() in _PROSE_WORDS
    commas = not prose and commas_separate(title, cells)
    return Column(
        position,
        title,
        Notation(reading.dates or habits.dates, decimal),
        marks,
        prose,
        commas,
        holds_common_nouns(cells, commas),
        not habits.exported and can_lack(title),
    )
