"""What a cell holds.

>>> split_cell("Portugal; Spain"), split_cell("It likes sun; it will not stand frost.")
(['Portugal', 'Spain'], ['It likes sun; it will not stand frost.'])
>>> read_cell("Yes", UNSTATED), is_placeholder("n/a")
(Value(kind='boolean', text='true', unit=''), True)
"""

import datetime
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from ordering.dates import DateOrder, read_date
from ordering.quantities import DecimalMark, decimal_marks, spell_number
from ordering.values import UNSTATED, Notation, Value, read_object
from realize.identifiers import words
from realize.languages.english.words.morphology import is_plural, split_head
from realize.languages.english.words.senses import sense
from realize.readers.sheets.table import Cell, header_words, text_of

_PLACEHOLDER = re.compile(
    r"(?i:n/a|n\.a\.?|n\.d\.|tb[acd]|unknown|not (?:available|applicable|known)|null|none)|NA|NaN|nan|\\N|[-–—?.]+"
    r"|#(?:N/A|NV|N/D|[A-Z/0]{3,9}[!?])|Err:\d{3}|NaT|<NA>|0000-00-00(?: 00:00:00)?"
)
_DAY_NUMBER = re.compile(r"[1-6][0-9]{4}|[12][0-9]{7}")  # days since _DAY_ZERO, or YYYYMMDD
_DAY_ZERO = datetime.date(1899, 12, 30)
_DATE_PREDICATE = re.compile(r"date(?: of .+| \w+ed)?|.+(?<! to) date|birth(?:day|date)|dob|born|died|founded")
_SHORT_COUNT = re.compile(r"(\d{1,3}(?:\.\d{1,2})?) ?([kKmM]|bn)")
# A debit is in brackets, and nought is a dash.
_ACCOUNTING = re.compile(r"(?:([$£€¥]) ?\(|\(([$£€¥]))(\d[\d,.]*)\)|([$£€¥]) ?-")
_DOLLARS = re.compile(r"[$£]\d{1,3},\d{3}")  # where these signs come first, a comma is no decimal mark
_POWERS = {"k": 3, "m": 6, "bn": 9}
_CROWDS = frozenset(
    "attendance audience circulation copies downloads installs likes plays population stars streams views votes".split()
)
_CODED = frozenset("ean handle id isbn login mobile phone sku tel telephone upc username zip".split())
_OPTIONAL = frozenset(
    "bonus charge commission deposit discount fee fees garden limit minimum penalty tax toll yard".split()
)
_ALWAYS_THERE = ("", "code", "country", "measure", "place", "settlement", "text", "time", "unit")  # by sense
_ANSWERS = {"yes": "true", "no": "false"}
_MARKS = {**_ANSWERS, "y": "true", "n": "false", "✓": "true", "✔": "true", "✗": "false", "✘": "false"}
_MARKS |= dict.fromkeys(("☑", "✅", "checked", "wahr", "vrai", "verdadero"), "true")
_MARKS |= dict.fromkeys(("☐", "❌", "unchecked", "falsch", "faux", "falso"), "false")
_BITS = {"t": "true", "f": "false", "1": "true", "0": "false"}  # as databases write them
_FLAG = re.compile(
    r"(?:is|has|can) .+|.+ (?:enabled|flag)|(?:cats|children|dogs|pets|smoking) allowed|active|enabled|verified"
)


def is_placeholder(cell: Cell) -> bool:
    return isinstance(cell, str) and bool(_PLACEHOLDER.fullmatch(cell))


def can_lack(predicate: str) -> bool:
    """Whether it names what one may be without, such as allergies, and not a birth date or a weight."""
    noun = _head(predicate)
    return noun in _OPTIONAL or sense(noun) not in _ALWAYS_THERE


def _head(predicate: str) -> str:
    return split_head(" ".join(header_words(predicate)).lower())[1]


def is_prose(text: str) -> bool:
    """Whether it is running text, and so no name."""
    said = text.split()
    ended = text.endswith((".", "!", "?"))
    return len(said) >= (3 if ended else 7) and 2 * sum(word.islower() for word in said) > len(said)


def split_cell(cell: Cell) -> list[Cell]:
    """The several values that `;` or `|` separate. Running text, a quotation and an address stay whole."""
    if not isinstance(cell, str) or not (";" in cell or "|" in cell) or re.fullmatch(r'"[^"]*"', cell):
        return [cell]
    separator = r" ?[;|] " if "://" in cell else r" ?[;|] ?"
    parts = [part for part in re.split(separator, cell) if part]
    if not parts or any(map(is_prose, parts)) or re.search(r"&#?\w+;", cell):
        return [cell]
    return [*dict.fromkeys(parts)]


def read_cell(cell: Cell, notation: Notation = UNSTATED) -> str | Value:
    """The value in a cell, or else the id of an entity."""
    if not isinstance(cell, str):
        return cell
    if cell.lower() in _ANSWERS and cell != "NO":  # Norway, unless its column says otherwise
        return Value("boolean", _ANSWERS[cell.lower()])
    if booked := _ACCOUNTING.fullmatch(cell):
        cell = f"-{booked[1] or booked[2]}{booked[3]}" if booked[3] else f"{booked[4]}0"
    read = read_object(cell, notation)
    return Value("text", cell) if isinstance(read, str) and is_prose(cell) else read


def read_day_number(cell: Cell, predicate: str) -> Value | None:
    """The date in a cell that has lost its format, if the predicate is surely that of a date.

    >>> read_day_number("22709", "Date of birth").text, read_day_number("22709", "Sales to date")
    ('1962-03-04', None)
    """
    digits = text_of(cell)
    if len(digits) not in (5, 8) or not _DAY_NUMBER.fullmatch(digits):
        return None
    if not _DATE_PREDICATE.fullmatch(" ".join(words(predicate)).lower()):
        return None
    if len(digits) == 5:
        return Value("date", (_DAY_ZERO + datetime.timedelta(int(digits))).isoformat())
    date = read_date(f"{digits[:4]}-{digits[4:6]}-{digits[6:]}")
    return Value("date", date) if date else None


def read_code(cell: Cell, predicate: str) -> Value | None:
    """A code or a file's name, which keeps its underscores and has no fraction.

    >>> read_code("ida_roe", "Username").text, read_code("90210.0", "Zip").text, read_code("Ida_Roe", "Author")
    ('ida_roe', '90210', None)
    """
    if not isinstance(cell, str) or not ("_" in cell or "." in cell):
        return None
    noun = _head(predicate)
    coded = sense(noun) == "code" or noun in _CODED
    if coded and re.fullmatch(r"\d\.\d{1,5}E\+\d\d", cell):
        warnings.warn(f"{predicate}: a spreadsheet has cut a code short, and its last digits are lost", stacklevel=1)
        return Value("text", cell)
    if coded and re.fullmatch(r"\d{4,}\.0", cell):  # as a data frame writes a column that has gaps
        return Value("text", cell[:-2])
    if coded and re.fullmatch(r"\d+(?:\.\d+){2,}", cell):
        return Value("text", cell)
    filed = re.fullmatch(r"[\w/-]+\.[a-z]\w{1,3}", cell)
    return Value("text", cell) if "_" in cell and " " not in cell and (coded or filed) else None


def read_short_count(cell: Cell, predicate: str) -> Value | None:
    """A count in thousands or millions, where the predicate shows that "m" is no metres.

    >>> read_short_count("3.8m", "Native speakers").text, read_short_count("3.8m", "Depth")
    ('3800000', None)
    """
    if not isinstance(cell, str) or not (match := _SHORT_COUNT.fullmatch(cell)):
        return None
    noun = _head(predicate)
    if noun not in _CROWDS and not (is_plural(noun) and sense(noun) in ("person", "role")):
        return None
    return Value("number", spell_number(Decimal(match[1]).scaleb(_POWERS[match[2].lower()])))


def read_mark(cell: Cell) -> Value | None:
    """The boolean that a cell holds if its column is one of yes and no."""
    typed = text_of(cell).lower()
    answer = _MARKS.get(typed) or _BITS.get(typed)
    return Value("boolean", answer) if answer else None


def holds_marks(title: str, cells: Iterable[Cell], ticks: bool) -> bool:
    """Whether a column holds only yes and no, however abbreviated. With `ticks`, others in the sheet do."""
    typed = {text_of(cell).lower() for cell in cells if not is_placeholder(cell)}
    asks = title.endswith("?") or bool(_FLAG.fullmatch(" ".join(words(title)).lower()))
    if typed <= _BITS.keys():
        return bool(typed) and (asks or (typed == {"t", "f"} and sense(_head(title)) != "time"))
    # A lone "N" may be north, and a lone "NO" Norway.
    ticks = ticks and typed != {"faux"}
    return typed <= _MARKS.keys() and (asks or ticks or len({_MARKS[each] for each in typed}) == 2)


def decimal_mark(cells: Iterable[Cell]) -> DecimalMark | None:
    """The decimal mark of most of the numbers that can be read in only one way."""
    typed = [cell for cell in cells if isinstance(cell, str)]
    votes = Counter(marks[0] for cell in typed if len(marks := decimal_marks(cell)) == 1)
    votes["."] += sum(bool(_DOLLARS.fullmatch(cell)) for cell in typed)
    return votes.most_common(1)[0][0] if votes.total() else None


def date_order(cells: Iterable[Cell]) -> DateOrder | None:
    """The order of day and month, if some dates can be read in only one and none only in the other.

    >>> date_order(["03/04/1962", "25/12/1990"]), date_order(["12/25/1990", "25/12/1990"])
    ('dmy', None)
    """
    dates = (re.match(r"(\d\d?)([./-])(\d\d?)\2\d{4}\b", cell) for cell in cells if isinstance(cell, str))
    orders: set[DateOrder] = {
        "dmy" if int(date[1]) > 12 else "mdy"
        for date in dates
        if date and read_date(date[0]) and max(int(date[1]), int(date[3])) > 12
    }
    return orders.pop() if len(orders) == 1 else None
