import csv
import io
import random

import pytest

from ordering.errors import InputError
from realize.readers.sheets.delimited import delimited_rows
from realize.readers.sheets.finding import find_table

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
        ("| Inn | Town |\n|---|:---|\n| Orla | Ely |\n", ["|Inn|Town|", "|Orla|Ely|"]),
        # First rows that are no second header
        ("Inn,Beds,Taps\n,NA,NA\nOrla,9,5\n", ["Inn|Beds|Taps", "|NA|NA", "Orla|9|5"]),
        (",Beds,Taps\nKit,few,none\nOrla,9,5\n", ["|Beds|Taps", "Kit|few|none", "Orla|9|5"]),
        ("Inn,Tel,Tel\nKit,lost,secret\nOrla,9,5\n", ["Inn|Tel|Tel", "Kit|lost|secret", "Orla|9|5"]),
        ("Inn,Built,Shut\n,1850,1900\nOrla,1790,1802\n", ["Inn|Built|Shut", "|1850|1900", "Orla|1790|1802"]),
        ("Inn,Beds,Taps\n,1850,1900\nOrla,790,802\n", ["Inn|Beds|Taps", "|1850|1900", "Orla|790|802"]),
        ("Inn,A,B,C\nKit,<5,~7,9+\nOrla,9,5,3\n", ["Inn|A|B|C", "Kit|<5|~7|9+", "Orla|9|5|3"]),
        ("Inn,Height\n,tall\nOrla,9\n", ["Inn|Height", "|tall", "Orla|9"]),
        # Names of which nothing is known
        ("Inn,A,B\nAsh,,\nBox,1,2\nElm,,\nOak,3,4\n", ["Inn|A|B", "Ash||", "Box|1|2", "Elm||", "Oak|3|4"]),
        ("Inn,A\n\nOak,1\n\nElm,2\n\nAsh,\n", ["Inn|A", "Oak|1", "Elm|2", "Ash|"]),
        ("Inn,Notes\nOak,old\n,Source: a guide\n", ["Inn|Notes", "Oak|old", "|Source: a guide"]),
        # A column that only spaces others out
        ("Inn,A,,Town,B\nOak,1,,Ely,2\nElm,3,,Hull,4\n", ["Inn|A||Town|B", "Oak|1||Ely|2", "Elm|3||Hull|4"]),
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


@pytest.mark.parametrize(
    ("top", "header"),
    [
        ("Inn,Height,Load (kg),Taps,Beds\n,m,[kg]", "Inn|Height (m)|Load (kg)|Taps|Beds"),
        ("Inn,Height,Load,Taps,Beds\nInn,in m,thousands,,", "Inn|Height (in m)|Load thousands|Taps|Beds"),
        ("Inn,Guests,,Rooms,\n,2010,2020,single,twin", "Inn|Guests (2010)|Guests (2020)|Rooms single|Rooms twin"),
        ("Inn,2010,2010,2020,2020\nInn,Men,Women,Men,Women", "Inn|Men (2010)|Women (2010)|Men (2020)|Women (2020)"),
        (",Men,Men,Women,Women\nInn,Old,Young,Old,Young", "Inn|Men Old|Men Young|Women Old|Women Young"),
        (",Bought,,Sold,\nInn,Ale,Rum,Tea,Jam", "Inn|Bought Ale|Bought Rum|Sold Tea|Sold Jam"),
        (",Bought,Sold,,\nInn,Ale,Tea,Beds,Taps", "Inn|Bought Ale|Sold Tea|Beds|Taps"),
        ("Inn,Number of,Cost of,Taps,Beds\n,rooms,tea,,", "Inn|Number of rooms|Cost of tea|Taps|Beds"),
        ("Inn,Sold,,Lost,\n,Ale,,Tea,\n,am,pm,am,pm", "Inn|Sold Ale am|Sold Ale pm|Lost Tea am|Lost Tea pm"),
    ],
)
def test_a_header_of_several_rows(top, header):
    with pytest.warns(match="line 1: the header takes"):
        assert cells(f"{top}\nOrla,1,2,3,4\nKit,5,6,7,8\n") == [header, "Orla|1|2|3|4", "Kit|5|6|7|8"]


@pytest.mark.parametrize(
    ("above", "within", "under", "named"),
    [
        ("Inns\nIn thousands\n\n", "", "", ["Inns", "In thousands"]),
        ("Report,Inns\nAuthor,Ada Venn\nOffice,Ely\n\n", "", "", ["Report Inns", "Office Ely"]),
        ("Inns,,2024,\n", "", "", ["Inns 2024"]),
        ("", "Your inn?,How many beds?,And taps?,And cats?\n", "", ["Your inn?"]),
        ("", "#inn,#beds,#taps,#cats+old\n", "", ["#inn"]),
        ("", "", "\nProvisional\n1,Beds include cots\n", ["Provisional", "1 Beds include cots"]),
        ("", "", "Source:,The guide\n© The guide\n", ["Source: The guide", "© The guide"]),
        ("", "", "(2 rows)\n", ["(2 rows)"]),
    ],
)
def test_what_stands_round_a_table_is_named_in_a_note(above, within, under, named):
    with pytest.warns(UserWarning) as notes:
        rows = cells(f"{above}Inn,Beds,Taps,Cats\n{within}Orla,1,2,3\nKit,4,5,6\n{under}")
    assert rows == ["Inn|Beds|Taps|Cats", "Orla|1|2|3", "Kit|4|5|6"]
    assert all(any(each in str(note.message) for note in notes) for each in named)


def test_the_heading_of_a_section_is_no_row():
    with pytest.warns(match="'(Old|New) inns'"):
        assert cells("Inn,A,B\nOld inns,,\nOrla,1,2\nNew inns,,\nKit,3,4\n") == ["Inn|A|B", "Orla|1|2", "Kit|3|4"]


def test_tables_side_by_side_are_not_joined():
    with pytest.raises(InputError, match="a second table seems to start in column 4"):
        cells("Name,Age,,Firm,Staff\nAda,34,,Brill,8\nBen,40,,Corla,9\nKit,22,,,\n")


def test_a_second_table_is_not_read_under_the_first_header():
    with pytest.warns(match="'Firms'"):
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
