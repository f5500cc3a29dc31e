import csv
import io
import random

import pytest

from ordering.errors import InputError
from realize.readers.sheets.delimited import delimited_rows
from realize.readers.sheets.table import find_table

pytestmark = pytest.mark.filterwarnings("error")


def cells(content, usual=","):
    """The header and the rows, each with `|` between its cells. An error comes back as its message."""
    table = find_table(delimited_rows(io.StringIO(content), usual))
    return [str(row) if isinstance(row, InputError) else "|".join(row.cells) for row in (table.header, *table.body)]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        # Delimiters
        ('Card\tRule\nOrla\t"Draw, go.\nWait, go.\nStop, go."\n', ["Card|Rule", "Orla|Draw, go. Wait, go. Stop, go."]),
        ("Inn;Price, EUR\nOrla;9,5\n", ["Inn|Price, EUR", "Orla|9,5"]),
        ("Inn\tBeds, baths, rooms\nOrla\t1,2,3\n", ["Inn|Beds, baths, rooms", "Orla|1,2,3"]),
        ("Inn,Sells\nOrla,a;b;c\nKit,d;e;f\n", ["Inn|Sells", "Orla|a;b;c", "Kit|d;e;f"]),
        ("```csv\nInn,Town\nOrla,Ely\n```", ["Inn|Town", "Orla|Ely"]),
        # A row of units
        ("Inn,Height,Load (kg)\n,m,[kg]\nOrla,9,5\n", ["Inn|Height (m)|Load (kg)", "Orla|9|5"]),
        ("Inn,Height\n,tall\nOrla,9\n", ["Inn|Height", "|tall", "Orla|9"]),
        # One column
        ("Inn\nOrla\nKit\n", ["Inn", "Orla", "Kit"]),
        ('Sells\ntea;jam\n"ale, dark"\nrum\n', ["Sells", "tea;jam", "ale, dark", "rum"]),
        # Quotes
        ('Part,Fits\nPipe,"2"" , 3"" bores"\n', ["Part|Fits", 'Pipe|2" , 3" bores']),
        ('Part,Fits,Kind\nPipe,"a, b" ,"" \n', ["Part|Fits|Kind", "Pipe|a, b|"]),
        ('Inn,Town\n"Big" Jo,"Hull, UK"\n', ["Inn|Town", '"Big" Jo|Hull, UK']),
        ('Inn\tMotto\nOrla\t"Up\nKit\tDown"\n', ["Inn|Motto", 'Orla|"Up', 'Kit|Down"']),
        ('Inn,Address\nOrla,"8 Kiln Row\nLeeds, UK"\n', ["Inn|Address", "Orla|8 Kiln Row, Leeds, UK"]),
        ('Inn,Terms\nOrla,"Rent:\n£1,200"\n', ["Inn|Terms", "Orla|Rent: £1,200"]),
        # Row names, as R writes them
        ('"beds","town"\n"Orla",4,"Ely"\n"Kit",5,"Hull"\n', ["|beds|town", "Orla|4|Ely", "Kit|5|Hull"]),
        ("name\ttown\n1\tOrla\tEly\n2\tKit\tHull\n", ["|name|town", "1|Orla|Ely", "2|Kit|Hull"]),
        ("a\tb\tc\nOrla\t1\tNA\t3\n", ["|a|b|c", "Orla|1|NA|3"]),
        ("town,size\nEly,2,\nHull,3,\n", ["town|size", "Ely|2|", "Hull|3|"]),
        # Headers that look like data or notes
        ("name,type\nname,string\nage,integer\n", ["name|type", "name|string", "age|integer"]),
        ("Word,Class,Count\nWord,noun,3\n", ["Word|Class|Count", "Word|noun|3"]),
        (",1,2\nOrla,5,6\nKit,7,8\n", ["|1|2", "Orla|5|6", "Kit|7|8"]),
        (",beds,taps\n\nOrla,5,6\n\nKit,none,8\n", ["|beds|taps", "Orla|5|6", "Kit|none|8"]),
        ("Inn,Town,2024-05-01\nOrla,Ely,7\n", ["Inn|Town|2024-05-01", "Orla|Ely|7"]),
        ("Inn,Town\n,Ely\n,Hull\n", ["Inn|Town", "|Ely", "|Hull"]),
    ],
)
def test_rows(content, expected):
    assert cells(content) == expected


@pytest.mark.parametrize("last", ['Valve,4",7', 'Valve,4,7"', "Valve,4,7", '"Valve",4,7'])
def test_a_stray_quote_joins_no_rows(last):
    with pytest.warns(match="line 2: a quote is left open"):
        rows = cells(f'Part,Size,Price\nPipe,"12,5\nTap,3,6\n{last}\n')
    assert rows[1:] == ['Pipe|"12|5', "Tap|3|6", last.replace('"Valve"', "Valve").replace(",", "|")]


@pytest.mark.parametrize("rows", ["Ely,1,200\nHull,2,300\n", "Ely,1,2,3,4\nHull,2\n"])
def test_an_unquoted_delimiter_moves_no_header(rows):
    header, error, _ = cells(f"Town,People\n{rows}")
    assert header == "Town|People"
    assert "cells under 2 headers" in error


def test_an_unquoted_delimiter_in_a_single_column_is_one_bad_row():
    header, error, *rows = cells("Name\nVenn, Ada\nOrla\nKit\n")
    assert (header, error[:15], rows) == ("Name", "line 2: 2 cells", ["Orla", "Kit"])


@pytest.mark.parametrize("delimiter", [",", ", "])
def test_a_stray_quote_joins_no_short_or_padded_rows(delimiter):
    with pytest.warns(match="a quote is left open"):
        rows = cells('Part,Size,Price\nPipe,"12,5\nTap,3\nValve,4",7\n'.replace(",", delimiter))
    assert rows[1:] == ['Pipe|"12|5', "Tap|3", 'Valve|4"|7']


def test_the_lines_of_an_oversized_cell_are_no_rows():
    _, error, after = cells('Inn,Notes\nOrla,"' + ("word " * 20 + "\n") * 2000 + '"\nKit,quiet\n')
    assert ("past the limit" in error, after) == (True, "Kit|quiet")


@pytest.mark.parametrize("remark", ["Some inns are not listed, at the wish of their owners", "Source: the guide,"])
def test_a_remark_is_no_row(remark):
    with pytest.warns(match="line 2: a remark"):
        assert cells(f"Inn;Town\n{remark}\nOrla;Ely\n") == ["Inn|Town", "Orla|Ely"]


def test_a_second_table_is_not_read_under_the_first_header():
    *rows, error = cells("Name,Age\nOrla,34\n\nFirms\nCompany,Revenue\nCorla,800\n")
    assert rows[1] == "Orla|34"
    assert error.startswith("line 5: a second table")


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_what_csv_writes_comes_back_row_for_row(delimiter):
    pieces = ["Orla", "tea", "4", ", ", "; ", '"', " ", ".\n", "\n\n"]
    rng = random.Random(0)
    for _ in range(200):
        rows = [[f"r{n}", *("".join(rng.choices(pieces, k=5)) for _ in "ab")] for n in range(rng.randint(1, 6))]
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows([["Name", "Sells", "Notes"], *rows])
        assert [row.split("|")[0] for row in cells(out.getvalue())] == ["Name", *(row[0] for row in rows)]
