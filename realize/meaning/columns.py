"""How a column is typed and what it holds. Only its own cells decide, and only when all of them agree."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ordering.dates import DateOrder, read_date, spell_date
from ordering.quantities import DecimalMark, decimal_marks
from ordering.values import FALSE, TRUE, UNSTATED, Notation, Value, read_object
from realize.facts import UNSPECIFIED, Cell, ColumnSpec, Several, cell_text
from realize.meaning.cells import bookkeeping, is_gap, is_prose, without_markup
from realize.meaning.formats import replaced
from realize.meaning.traits import YEAR, Traits, traits_of
from realize.meaning.vocabulary import Heading, Vocabulary

_BITS = {"1": TRUE, "0": FALSE, "t": TRUE, "f": FALSE}  # as databases write them
_SURELY_ANSWERS = ("true", "false", "yes", "no", "y")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([./-])(\d\d?)\2\d{4}\b")
_SURELY_DECIMAL = re.compile(r"-?0,\d+|.*\d[. ]\d{3},\d+|.*[^\d,.-].*")  # else "12,14" may be two numbers
_ACCOUNTING = re.compile(r"(?:([$£€¥]) ?\(|\(([$£€¥]))(\d[\d,.]*)\)|([$£€¥]) ?-")  # a debit, or nought
_NAME_WITH_UNDERSCORES = re.compile(r"[A-Z][a-z][^\W\d_]*(?:_(?:[a-z]{2,3}_)*[A-Z][a-z][^\W\d_]*)+")
_SEPARATORS = {";": re.compile(r" ?; ?"), "|": re.compile(r" ?\| ?"), ",": re.compile(r", (?:and )?")}
_ENOUGH_CELLS = 5  # in fewer, a count may stay under 2 by chance
_LONGEST_MEMBER = 5  # words
_LONGEST_LIST = 200  # members; a longer one is said as typed


class Column(NamedTuple):
    """A column's habits, by which each of its cells is read."""

    position: int
    heading: Heading
    notation: Notation = UNSTATED
    spec: ColumnSpec = UNSPECIFIED
    answers: bool = False  # it holds only yes and no, however abbreviated
    separator: str = ""  # between the members of a list
    lettered: bool = False  # it holds codes of two capitals, of which NA is one
    spaced: bool = False  # it holds names with underscores for their spaces
    undated: bool = False  # few of its cells look like dates, so those may be codes or titles
    traits: Traits = frozenset()  # those that all its values have

    def __hash__(self) -> int:
        return hash((self.position, self.heading.typed))  # its spec is slow to hash

    def cleaned(self, cell: Cell) -> Cell:
        return replaced(cell, self.spec.replace) if self.spec.replace and isinstance(cell, str) else cell

    def members(self, cell: Cell) -> list[Cell]:
        """The values in a cell, repeats included."""
        cell = self.cleaned(cell)
        if isinstance(cell, Several) and self.spec.split is not False:
            return [*cell.members]
        if not self.separator or not isinstance(cell, str) or cell.count(self.separator) > _LONGEST_LIST:
            return [cell]
        parts = cell.split(self.separator) if self.spec.split else _SEPARATORS[self.separator].split(cell)
        return [*filter(None, map(str.strip, parts))] or [cell]

    def is_missing(self, cell: Cell, vocabulary: Vocabulary) -> bool:
        if (missing := self.spec.missing) and (
            cell_text(cell) in missing or cell_text(cell).removesuffix(".0") in missing
        ):
            return True
        coded = cell in self.spec.labels or cell in self.spec.answers
        if not isinstance(cell, str) or (self.lettered and cell == "NA") or coded:
            return False
        return is_gap(cell) or vocabulary.cue(cell) == "missing"

    def value(self, cell: Cell, vocabulary: Vocabulary) -> str | Value:
        """The value in a cell, or else its words."""
        if cell_text(cell) in self.spec.answers:
            return TRUE if self.spec.answers[cell_text(cell)] else FALSE
        if self.answers and (answer := _answer(cell, vocabulary)):
            return answer
        if not isinstance(cell, str):
            return Value("text", cell.text) if self.spec.type == "text" else cell
        if self.spec.parse and (date := _parsed(cell, self.spec.parse)):
            return date
        if (words := without_markup(cell)) != cell or is_prose(cell) or cell.startswith('"'):
            return Value("text", words)
        if self.spaced and _NAME_WITH_UNDERSCORES.fullmatch(cell):
            return cell.replace("_", " ")
        read = read_object(_without_accounting(cell), self.notation)
        if isinstance(read, Value) and not self._agrees(read, cell):
            return cell if read.kind == "boolean" else Value("text", cell)
        return read

    def _agrees(self, read: Value, cell: str) -> bool:
        """Whether a cell is read as the column allows: "no" among words is none, nor is "1,2" among whole numbers."""
        if self.spec.type == "text":
            return False
        if read.kind == "number":
            marks = decimal_marks(cell)
            return not marks or (self.notation.decimal or ".") in marks
        return read.kind != "boolean" and not (read.kind == "date" and self.undated)


@lru_cache(maxsize=8192, typed=True)
def read_cell(column: Column, cell: Cell, vocabulary: Vocabulary) -> str | Value | None:
    """What a cell holds; nothing for a gap."""
    return None if column.is_missing(cell, vocabulary) else column.value(cell, vocabulary)


def profile(column: Column, cells: Sequence[Cell], vocabulary: Vocabulary) -> Column:
    """The column with the habits that its filled cells show. What the user has said of it outranks them."""
    spec = column.spec
    cells = [member for cell in cells for member in column.members(cell)]
    column = column._replace(spec=replace(spec, replace={})) if spec.replace else column  # once is enough
    bits = len(cells) >= _ENOUGH_CELLS and {*map(cell_text, cells)} <= {"0", "1"}
    cells = [cell for cell in dict.fromkeys(cells) if not column.is_missing(cell, vocabulary)]
    column = _with_habits(column, cells, vocabulary)
    values = [column.value(member, vocabulary) for cell in cells for member in column.members(cell)]
    dates = sum(not traits_of(each, vocabulary).isdisjoint(YEAR) for each in values)
    undated = 2 * dates < len(values) and column.heading.about != "time" and spec.type != "date"
    return column._replace(spec=spec, undated=undated, traits=_shared_traits(values, vocabulary) | {*["bits"] * bits})


def _with_habits(column: Column, cells: Sequence[Cell], vocabulary: Vocabulary) -> Column:
    heading, given, spec = column.heading, column.notation, column.spec
    texts = [cell for cell in cells if isinstance(cell, str)]
    decimal = spec.decimal or given.decimal or decimal_mark(texts, heading)
    return column._replace(
        notation=Notation(given.dates or date_order(texts), decimal),
        answers=spec.type == "boolean" or (not spec.type and _are_answers(cells, heading, vocabulary)),
        separator=_separator(texts, vocabulary) if spec.split is None else str(spec.split or "") * (not spec.parts),
        lettered=bool(texts) and all(re.fullmatch("[A-Z]{2}", cell) for cell in texts),
        spaced=heading.about != "code" and all(_NAME_WITH_UNDERSCORES.fullmatch(it) for it in texts if "_" in it),
    )


def decimal_mark(cells: Sequence[str], heading: Heading) -> DecimalMark | None:
    """The mark of all the numbers that can be read in only one way. A comma also needs a sign of a quantity."""
    sure = {cell: marks[0] for cell in cells if len(marks := decimal_marks(cell)) == 1}
    if len(marks := tuple({*sure.values()})) != 1:
        return None
    measures = heading.unit or heading.about == "quantity"
    return marks[0] if marks == (".",) or measures or any(map(_SURELY_DECIMAL.fullmatch, sure)) else None


def date_order(cells: Sequence[str]) -> DateOrder | None:
    """The order of day and month, if some dates can be read in only one and none only in the other.

    >>> date_order(["03/04/1962", "25/12/1990"]), date_order(["12/25/1990", "25/12/1990"])
    ('dmy', None)
    """
    dates = (date for date in map(_DAY_AND_MONTH.match, cells) if date and read_date(date[0]))
    orders: set[DateOrder] = {"dmy" if int(it[1]) > 12 else "mdy" for it in dates if max(int(it[1]), int(it[3])) > 12}
    return orders.pop() if len(orders) == 1 else None


def _parsed(cell: str, pattern: str) -> Value | None:
    """A date as exact as the pattern. Two digits of a year go by the POSIX rule: 69 is 1969, and 68 is 2068."""
    try:
        moment = datetime.datetime.strptime(cell, pattern)
    except (ValueError, re.error):
        return None
    if not re.search("%[yYcx]", pattern):
        return None
    if re.search("%[djcx]", pattern):
        return Value("date", spell_date(moment))
    return Value("date", f"{moment:%Y-%m}") if re.search("%[mbB]", pattern) else Value("number", str(moment.year))


def _without_accounting(cell: str) -> str:
    if booked := _ACCOUNTING.fullmatch(cell):
        return f"-{booked[1] or booked[2]}{booked[3]}" if booked[3] else f"{booked[4]}0"
    return cell


def _answer(cell: Cell, vocabulary: Vocabulary) -> Value | None:
    text = cell_text(cell)
    return {"yes": TRUE, "no": FALSE}.get(vocabulary.cue(text)) or _BITS.get(text.lower())


def _are_answers(cells: Sequence[Cell], heading: Heading, vocabulary: Vocabulary) -> bool:
    """A lone "N" may be north, and 1 and 0 may be counts, unless the heading asks a question."""
    answers = {_answer(cell, vocabulary) for cell in cells}
    if not cells or None in answers:
        return False
    texts = [*map(cell_text, cells)]
    if heading.asks or any(map(str.isdigit, texts)):
        return heading.asks
    return len(answers) == 2 or all(each.lower() in _SURELY_ANSWERS or not each.isalpha() for each in texts)


def _separator(cells: Sequence[str], vocabulary: Vocabulary) -> str:
    used = [mark for mark in ";|" if any(mark in cell for cell in cells)] or [","]
    lists = [parts for cell in cells if 1 < len(parts := _SEPARATORS[used[0]].split(cell)) <= _LONGEST_LIST]
    if used[1:] or not lists or not all(_can_be_a_member(part) for parts in lists for part in parts):
        return ""
    return used[0] if used != [","] or _commas_part_lists(lists, vocabulary) else ""


def _can_be_a_member(part: str) -> bool:
    balanced = part.count("(") == part.count(")") and not re.search(r'["{}\[\]<>]|&#?\w+$', part)
    sentence = is_prose(part) or re.search(r"\b[a-z]+[.!?]$| (?:is|are|was|were) ", part)
    return balanced and not sentence and (part.count(" ") < 2 * _LONGEST_MEMBER or bool(bookkeeping(part)))


def _commas_part_lists(lists: Sequence[list[str]], vocabulary: Vocabulary) -> bool:
    """Commas also part an address, or a surname from its given name, and such a cell is true only if kept whole."""
    parts = [part for each in lists for part in each]
    if any(not part or part.count(" ") >= _LONGEST_MEMBER or re.search(r"[\d:]", part) for part in parts):
        return False
    if all(part[0].islower() and "word" in vocabulary.traits(part) for each in lists for part in each[1:]):
        # "Butter, salted" is one name, turned round. What opens one list and goes on another is a member.
        firsts, others = {each[0].lower() for each in lists}, {part for each in lists for part in each[1:]}
        return all(each[0][0].islower() for each in lists) or not firsts.isdisjoint(others)
    if _are_people(lists, parts, vocabulary):
        return not any("title" in vocabulary.traits(each[1]) and len(each) == 2 for each in lists)  # "Ida Roe, Editor"
    return _are_no_addresses(lists, parts, vocabulary)


def _are_people(lists: Sequence[list[str]], parts: Sequence[str], vocabulary: Vocabulary) -> bool:
    people = sum("person" in vocabulary.traits(part) for part in parts)
    suffixed = any(part.endswith(".") and " " not in part for part in parts)  # "Hale, Jr."
    return (
        all(" " in part or len(each) > 2 for each in lists for part in each)
        and not suffixed
        and 5 * people > len(parts)
    )


def _are_no_addresses(lists: Sequence[list[str]], parts: Sequence[str], vocabulary: Vocabulary) -> bool:
    # What opens one list and ends another is no line of an address.
    turns = not {each[0] for each in lists}.isdisjoint(each[-1] for each in lists)
    if all("country" in vocabulary.traits(part) for part in parts):
        return any(len({*each}) > 2 for each in lists)
    return turns and all(vocabulary.traits(part).isdisjoint(("geographic", "given")) for part in parts)


def _shared_traits(values: Sequence[str | Value], vocabulary: Vocabulary) -> Traits:
    """Few of a column's people have a given name that is listed, so a third is enough for "person"."""
    each = [it for value in values if "doubtful" not in (it := traits_of(value, vocabulary)) and "remark" not in it]
    if not each:
        return frozenset()
    shared = frozenset.intersection(*each)
    if any("year" in it for it in each) and not any(it.isdisjoint(YEAR) for it in each):
        shared |= {"year"}  # some are given more exactly
    return shared | {"person"} if 3 * sum("person" in it for it in each) >= len(each) else shared
