"""The rows of a CSV or TSV file.

>>> [row.cells for row in delimited_rows(["Plant;Height\\n", "Orla Blue; 0,6\\n"], ",")]
[('Plant', 'Height'), ('Orla Blue', '0,6')]
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, dropwhile, islice

from ordering.errors import InputError
from realize.readers.sheets.quoting import split_rows
from realize.readers.sheets.table import NAMING, Row, Rows, is_figure
from realize.readers.text import strictly

_DELIMITERS = "\t;|,"  # the rarer in running text, the earlier
_SAMPLE_LINES = 50
_FENCE = re.compile(r"```(?:[ct]sv)?\s*")  # around a table that was copied from a chat


def delimited_rows(lines: Iterable[str | InputError], usual: str) -> Rows:
    """The rows, split by the delimiter that fits the first lines best, or by `usual` if none does."""
    text = ("\n" if _FENCE.fullmatch(line) else line for line in strictly(lines))
    sample = list(islice(text, _SAMPLE_LINES))
    if re.match(r'[\s\[]*(?:\{\s*"|(?<=\[)\s*")', "".join(sample)[:200]):
        raise InputError("this is JSON, not a sheet: read it with --format json")
    if sample and (declared := re.fullmatch(r'"?sep=([^\w"\n])"?\s*', sample[0])):  # Excel's convention
        delimiter, sample[0] = declared[1], ""
    else:
        fits = {each: fit for each in _DELIMITERS if (fit := _fit(sample, each, each == usual))}
        delimiter = max(fits, key=fits.__getitem__, default=usual)
    if _has_row_names(sample, delimiter):
        sample[0] = delimiter + sample[0]
    return split_rows(chain(sample, text), delimiter)


def _sample_rows(sample: list[str], delimiter: str) -> list[Row]:
    return [row for row in split_rows(sample, delimiter, warn=False) if isinstance(row, Row) and row.filled]


def _fit(sample: list[str], delimiter: str, usual: bool) -> tuple[float, ...]:
    """The share of rows that the delimiter splits, the share that it splits alike, and what breaks a tie.

    Shares, since a wrong delimiter finds more rows: it takes the lines of a quoted cell for some.
    """
    widths = [len(row.cells) for row in _sample_rows(sample, delimiter)]
    table = list(dropwhile(lambda width: width == 1, widths))
    if not (split := Counter(width for width in table if width > 1)):
        return ()
    first = next(line for line in sample if delimiter in line)
    bare = first.count(delimiter) > first.count(f"{delimiter} ")  # as punctuation it has a space after it
    regular = bare and split.total() > max(1, len(table) / 2)
    if not (usual or widths[0] > 1 or regular):
        return ()  # it is in some cells of a single column
    [(width, alike)] = split.most_common(1)
    return split.total() / len(widths), alike / len(widths), delimiter == "\t", bare, width


def _has_row_names(sample: list[str], delimiter: str) -> bool:
    """Whether the header lacks a cell over a first column of row names, as R writes it.

    One cell too many may also be a delimiter that was not quoted, so more is asked than the count.
    """
    header, *rows = _sample_rows(sample, delimiter) or [Row("", ())]
    names = [row.text(0) for row in rows]
    if header.place != "line 1" or {len(row.cells) for row in rows} != {len(header.cells) + 1}:
        return False
    if len(header.cells) < 2 or len(set(names) - {""}) < len(names) or not any(row.cells[-1] for row in rows):
        return False
    if all(map(str.isdigit, names)):
        return names[0] in ("0", "1") and not re.search(r"(?i)(?:id|no\.?|number|#|rank)$", header.text(0))
    return not NAMING.search(header.text(0)) and (_quotes_names(sample) or _is_matrix(rows))


def _quotes_names(sample: list[str]) -> bool:
    return all(line.startswith('"') for line in sample[:2])


def _is_matrix(rows: list[Row]) -> bool:
    return len(rows[0].cells) > 3 and all(
        cell == "NA" or is_figure(cell, True) for row in rows for cell in row.cells[1:]
    )
