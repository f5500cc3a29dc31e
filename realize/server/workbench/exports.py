"""All of a project's texts as one file: in a markup, as JSON Lines, or as the sheet with a new column."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import BinaryIO

from ordering.errors import InputError
from realize import FactSet, Text
from realize.facts import Cell
from realize.readers import list_files
from realize.readers.sheets.delimited import delimited_rows
from realize.readers.sheets.finding import find_table
from realize.readers.sheets.table import Row
from realize.readers.text import decode_lines
from realize.report.markup import MARKUPS, printable
from realize.report.text_view import title_of
from realize.server.workbench.sources import Input

EXTENSIONS = {"text": ".txt", "markdown": ".md", "html": ".html", "json": ".jsonl", "csv": ".csv", "xlsx": ".xlsx"}
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?")  # which a spreadsheet shows as it is typed
_SIGNED = re.compile(r"[-+][\d.,]*%?")
_NOT_XML = re.compile("[\0-\b\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DIGITS = 15  # that a spreadsheet keeps
_LONGEST_CELL = 32_767  # characters, in Excel

Table = Iterable[Sequence[str]]


def export(texts: Iterable[Text], form: str, headings: bool, given: Input, stream: BinaryIO) -> None:
    """Text, Markdown, HTML and JSON are byte for byte what `factflow generate` writes."""
    if form in ("csv", "xlsx"):
        return (_write_csv if form == "csv" else _write_workbook)(_sheet(texts, given), stream)
    for number, block in enumerate(_blocks(texts, form, headings)):
        stream.write(printable("\n" * (number > 0 and form != "json") + block.removesuffix("\n")).encode() + b"\n")
    return None


def _blocks(texts: Iterable[Text], form: str, headings: bool) -> Iterator[str]:
    if form == "json":
        yield from (json.dumps(each.to_json(), ensure_ascii=False) for each in texts)
        return
    write, opening = MARKUPS[form]
    yield from filter(None, [opening])
    yield from (write(each.text, title_of(each) if headings else "") for each in texts)


def _sheet(texts: Iterable[Text], given: Input) -> Table:
    """Every row, with its text after its cells. A group's text is in its first row, and a graph's under its id."""
    records: list[tuple[dict[tuple[str, int], str], str]] = []
    by_number: dict[int, str] = {}
    for text in texts:
        source = text.source
        if not (isinstance(source, FactSet) and source.sheet and source.rows):
            records.append(({("id", 1): text.id, ("name", 1): title_of(text)}, text.text))
            continue
        by_number[source.rows[0].number] = text.text
        for row in source.rows:
            cells = dict(zip(_keys(source.sheet.titles), map(_shown, row.cells), strict=False))
            records.append((cells, text.text if row is source.rows[0] else ""))
    if by_number and (typed := _as_typed(given, by_number)):
        return typed
    keys = [*dict.fromkeys(key for cells, _ in records for key in cells)]
    rows = ([*(cells.get(key, "") for key in keys), text] for cells, text in records)
    return [_headed([title for title, _ in keys]), *rows]


def _as_typed(given: Input, texts: dict[int, str]) -> Table:
    """A delimited file's rows with their line breaks and spaces, which reading tidies away. Others give none."""
    file = next(list_files(given.path, given.reading))
    if isinstance(file, InputError) or file.format not in ("csv", "tsv"):
        return []
    with given.path.open("rb") as stream:
        rows = [*delimited_rows(decode_lines(stream, given.reading.encoding), "\t" if file.format == "tsv" else ",")]
    table = find_table(rows)
    placed = {row.place: texts.get(number, "") for number, row in enumerate(table.body)}
    kept = [row for row in rows if isinstance(row, Row) and row.filled]
    width = max(len(row.typed) for row in kept)
    padded = ((row.place, [*map(_shown, row.typed), *[""] * (width - len(row.typed))]) for row in kept)
    return [_headed(cells) if at == table.header.place else [*cells, placed.get(at, "")] for at, cells in padded]


def _keys(titles: Sequence[str]) -> Iterator[tuple[str, int]]:
    seen: Counter[str] = Counter()
    for title in titles:
        seen[title] += 1
        yield title, seen[title]


def _headed(titles: list[str]) -> list[str]:
    taken = {each.strip().casefold() for each in titles}
    names = ("text", *(f"text {number}" for number in range(2, len(titles) + 2)))
    return [*titles, next(each for each in names if each not in taken)]


def _shown(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.with_unit


def _write_csv(table: Table, stream: BinaryIO) -> None:
    """With a byte-order mark, for Excel, and an apostrophe before whatever a spreadsheet would take for a formula."""

    def guarded(cell: str) -> str:
        acts = cell.lstrip().startswith(("=", "+", "-", "@")) and not _SIGNED.fullmatch(cell.strip())
        return "'" * acts + cell

    with io.TextIOWrapper(stream, "utf-8-sig", "backslashreplace", newline="") as text:
        csv.writer(text).writerows([*map(guarded, row)] for row in table)


def _write_workbook(table: Table, stream: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Texts")

    def stored(text: str) -> object:
        if _NUMBER.fullmatch(text) and len(text) <= _DIGITS:
            return Decimal(text)
        if len(shown := _NOT_XML.sub(lambda each: ascii(each[0])[1:-1], text)) > _LONGEST_CELL:
            raise InputError(f"a cell has more than the {_LONGEST_CELL:,} characters that Excel holds; download CSV")
        cell = WriteOnlyCell(sheet, shown)
        cell.data_type = "s"  # never a formula
        return cell

    for row in table:
        sheet.append([stored(each) if each else None for each in row])
    book.save(stream)
