"""Rows that only sum up those above them. Their figures show it, since a firm may be called Total."""

from collections import Counter
from decimal import Decimal

from ordering.values import Value
from realize.facts import Cell, FactSet
from realize.meaning.vocabulary import Vocabulary

_Numbers = dict[str, Decimal]  # by column


def is_sum_label(cell: Cell, vocabulary: Vocabulary) -> bool:
    """ "Total", "North Total" or "Total for 2019"."""
    if not isinstance(cell, str):
        return False
    return "sum" in map(vocabulary.cue, (cell, cell.rpartition(" ")[2], cell.partition(" ")[0]))


class Sums:
    """The running sums of a table's columns: of all its rows, and of those since the last subtotal."""

    def __init__(self) -> None:
        self._whole, self._section = _Running(), _Running()

    def take(self, row: FactSet, label: str) -> bool:
        """Count the row in, unless it has a sum's `label` and sums up others. Returns whether it did."""
        numbers = _numbers(row)
        bare = bool(label) and all(fact.id in numbers or fact.typed == label for fact in row.facts)
        if bare and (self._section.ends_in(numbers) or self._whole.ends_in(numbers)):
            self._section = _Running()
            return False
        self._whole.add(numbers)
        self._section.add(numbers)
        return True


class _Running:
    def __init__(self) -> None:
        self._sums: _Numbers = {}
        self._counts: Counter[str] = Counter()

    def add(self, numbers: _Numbers) -> None:
        for column, number in numbers.items():
            self._sums[column] = self._sums.get(column, 0) + number
            self._counts[column] += 1

    def ends_in(self, numbers: _Numbers) -> bool:
        """Whether each is a sum or a mean; or one is a large sum of several, and the rest may be weighted."""
        known = {column: number for column, number in numbers.items() if self._counts[column]}
        if any(self._counts[it] > 1 and abs(number) >= 10 and self._is(it, number, 1) for it, number in known.items()):
            return True
        fits = (self._is(it, number, 1) or self._is(it, number, self._counts[it]) for it, number in known.items())
        return len(known) == len(numbers) > 0 and all(fits)

    def _is(self, column: str, number: Decimal, parts: int) -> bool:
        step = Decimal(1).scaleb(int(number.as_tuple().exponent))
        return 2 * abs(self._sums[column] / parts - number) <= step


def _numbers(row: FactSet) -> _Numbers:
    values = ((fact.id, fact.object) for fact in row.facts if isinstance(fact.object, Value))
    return {column: Decimal(value.text) for column, value in values if value.kind == "number"}
