"""The rows of a CSV or TSV file.

>>> [row.cells for row in delimited_rows(["Plant;Height\\n", "Orla Blue; 0,6\\n"], ",")]
[('Plant', 'Height'), ('Orla Blue', '0,6')]
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ordering.errors import InputError
from ordering.limits import MAX_VALUE_LENGTH
from realize.readers.sheets.table import Row, Rows, make_row
from realize.readers.text import strictly

_DELIMITERS = ",;\t|"
_SAMPLE_LINES = 50
_CAUSES = {
    "field larger": f"a cell is past the limit of {MAX_VALUE_LENGTH:,} characters, or a quote is left open",
    "unexpected end": "a quote is left open",
    "expected after": "text follows a closing quote; quote the whole cell and double the quotes inside it",
}


def delimited_rows(lines: Iterable[str | InputError], usual: str) -> Rows:
    """The rows, split by the delimiter that fits the first lines best, which on a tie is `usual`."""
    text = strictly(lines)
    sample = list(islice(text, _SAMPLE_LINES))
    if re.match(r'\s*(?:\[\s*)*(?:\{\s*"|\[\s*")', "".join(sample)):
        raise InputError("this is JSON, not a sheet: read it with --format json")
    if sample and (declared := re.fullmatch(r'"?sep=([^\w"\n])"?\s*', sample[0])):  # Excel's convention
        delimiter, sample[0] = declared[1], ""
    else:
        delimiter = max(usual + _DELIMITERS, key=lambda each: _fit(sample, each))
    return _rows(chain(sample, text), delimiter)


def _fit(sample: list[str], delimiter: str) -> tuple[int, int, int]:
    """How many rows the delimiter splits, how many of them alike, and into how many cells."""
    rows = (row for row in _rows(sample, delimiter) if isinstance(row, Row))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    [(width, alike)] = widths.most_common(1) or [(0, 0)]
    return widths.total(), alike, width


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row | InputError]:
    padded_quote = re.compile(rf'" +(?={re.escape(delimiter)}|$)')
    # Strict, since otherwise one stray quote swallows the rows after it without a word.
    reader = csv.reader(
        (padded_quote.sub('"', line) for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while True:
        place = f"line {reader.line_num + 1}"
        try:
            yield make_row(place, next(reader))
        except StopIteration:
            return
        except csv.Error as error:
            cause = next((ours for theirs, ours in _CAUSES.items() if theirs in str(error)), str(error))
            yield InputError(cause, place=place)
