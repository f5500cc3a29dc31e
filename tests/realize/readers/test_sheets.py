import datetime
import tracemalloc
from collections import deque

import openpyxl
import pytest

from realize.pipeline import read

CLEAN = "Name,Town,Born,Height\nZoë,Leeds,1962-03-24,1.75\nKit,York,1990-05-22,1.8\n"
EXPECTED = [
    ["Zoë Town Leeds", "Zoë Born <1962-03-24>", "Zoë Height <1.75>"],
    ["Kit Town York", "Kit Born <1990-05-22>", "Kit Height <1.8>"],
]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", " , ").replace("Leeds", '"Leeds\n"'),
        CLEAN.replace("\n", ",,\n\n,,,\n"),
        "Members, spring list\nExported:,2024-05-01,,\n\n" + CLEAN,
        "Prepared by,Ann Lee,,\n" + CLEAN,
        CLEAN.replace("Name", '"\nName"').replace("Born", '"Born\n"'),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.replace("1962-03-24", "24 March 1962"),
        CLEAN.replace("Kit", "Name,Town,Born,Height\nKit"),
        "," + CLEAN.replace("Zoë", "0,Zoë").replace("Kit", "1,Kit"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*above the header")
def test_a_sheet_as_people_save_it(load, triples, content):
    assert [triples(each) for each in load("a.csv", content)] == EXPECTED


def test_options_choose_the_column_and_the_rows(load):
    assert [each.id for each in load("a.csv", CLEAN, name_column="town")] == ["Leeds", "York"]
    assert load("a.csv", name_column="Twon") == ["a.csv: line 1: no column 'Twon'; did you mean 'Town'?"]
    assert [each.id for each in load("a.csv", topic="kit")] == ["Kit"]
    assert load("a.csv", topic="Kitt") == ["a.csv: unknown topic 'Kitt'; did you mean 'Kit'?"]
    assert [each.id for each in load("b.csv", "id,name,type\n7,Orla,inn\n8,Brill,pub", each="Pub")] == ["8"]


@pytest.mark.parametrize("header", ["Name,Team,1,2", "Player,Team,1,2,3,4", "Player,1,2"])
def test_figures_may_head_columns(load, header):
    assert load("a.csv", f"{header}\nAda,7,8")[0].id == "Ada"


def test_a_columns_other_numbers_or_an_option_settle_the_decimal_mark(load, triples):
    assert triples(load("a.csv", "name;area\nOrla;1.250\nBrill;2,5")[0])[0] == "Orla area <1250>"
    assert triples(*load("b.csv", "name;area\nOrla;1.250")) == ["Orla area <1.250>"]
    assert triples(*load("b.csv", decimal=",")) == ["Orla area <1250>"]


def test_a_point_beside_decimal_commas_gets_a_note(load):
    with pytest.warns(match="1.250 under 'rooms' is read as in English"):
        load("a.csv", "name;rooms;price\nOrla;1.250;1.204,25\nBrill;7;9,5")


def test_bad_rows_spoil_no_others(load):
    content = 'name,town\nAda,Leeds,England\n,York\nKit,\n"Big" Jo,Hull,UK\nZoë,Bath\nLee,"Ely\n'
    assert [each if isinstance(each, str) else each.id for each in load("a.csv", content)] == [
        "a.csv: line 2: 3 cells under 2 headers; quote a cell that holds the delimiter",
        "a:2",
        "a:3",
        "a.csv: line 5: text follows a closing quote; quote the whole cell and double the quotes inside it",
        "Zoë",
        "a.csv: line 7: a quote is left open",
    ]


def test_subtotals_and_a_total_with_a_weighted_mean_are_left_out(load):
    rows = "Orla,10,2.5\nKiln,20,4\nNorth Total,30,3.5\nBrill,7,1\nTotal Wine,9,2\nGrand Total,46,2.8"
    with pytest.warns(UserWarning, match="sums up the others"):
        assert [each.id for each in load("a.csv", f"name,sales,price\n{rows}")] == [
            "Orla",
            "Kiln",
            "Brill",
            "Total Wine",
        ]


def test_two_words_on_two_lines_are_a_list_where_their_column_has_lists(load, triples):
    content = 'name,town,material\nOrla,"New\nYork","Oak\nIron"\nKiln,Leeds,"Oak\nAsh\nElm"'
    assert triples(load("a.csv", content)[0]) == ["Orla town New York", "Orla material Oak, Iron"]


def test_a_sum_is_left_out_with_a_warning(load):
    with pytest.warns(UserWarning, match="'Total' sums up the others"):
        assert [each.id for each in load("a.csv", "name,staff\nOrla,4\nTotal,4")] == ["Orla"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Ada,home,Leeds\nAda,job,chemist", "line 1: this looks like data"),
        ("Ada,Leeds,1962-03-04\nKit,York,1990-05-02", "line 1: this looks like data"),
        ("subject,predicat,object\na,b,c", "line 1: unknown column 'predicat'; did you mean 'predicate'?"),
        ("documnet,subject,predicate,object\n1,a,b,c", "did you mean 'document'?"),
        ("id,subject,predicate,object\nf,a,b,c\nf,a,b,d", "line 3: the id 'f' is repeated"),
        ("subject,predicate,object\na,b,c\n,b,d", "line 3: the subject is empty"),
        ("subject,predicate,object,from\na,b,c,38168", "line 2: 'from' is 38168, which looks like a spreadsheet's"),
        ("subject,predicate,object\n", "no rows under the header"),
        ("These are the people whom we have asked so far.\nKit\n", "no header"),
    ],
)
def test_bad_sheets(load, content, message):
    [error] = load("a.csv", content)
    assert message in error


def test_a_long_sheets_documents_may_be_interleaved(load, triples):
    content = (
        "Object,Document,SUBJECT,Predicate,Unit\n"
        "1984,z,Orwell,wrote,\n41,a,Orla,height,m\n,z,Orwell,home,\nnovel,z,1984,type,\n"
    )
    z, a = load("a.csv", content)
    assert (z.id, triples(z), triples(a)) == (
        "z",
        ["Orwell wrote 1984", "1984 type novel"],
        ["Orla height <41 m>"],
    )
    assert [each[:2] for each in z.unspoken] == [("2", "no value: the cell is empty")]


@pytest.mark.parametrize("header", ["name,town,job,age", "document,subject,predicate,object"])
def test_memory_does_not_grow_with_the_rows(tmp_path, header):
    def peak(count):
        path = tmp_path / "a.csv"
        names = [f"row {n if 'document' in header else n % 250}" for n in range(count)]  # the caches take few of these
        path.write_text(header + "".join(f"\n{name},Leeds,chemist,{n % 250}" for n, name in enumerate(names)))
        tracemalloc.start()
        try:
            assert deque(read(path), maxlen=1)[0].id == names[-1]
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(3000)  # loads the modules and fills the interpreter's free lists
    assert peak(3000) < 1.5 * peak(500)


@pytest.fixture
def workbook(load):
    def workbook(sheets, change=lambda book: None, **options):
        book = openpyxl.Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        change(book)
        book.save("a.xlsx")
        return load("a.xlsx", **options)

    return workbook


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (datetime.datetime(1962, 3, 4), "dd/mm/yyyy", "1962-03-04"),
        (datetime.date(1962, 3, 1), "mmm-yy", "1962-03"),
        (datetime.time(9, 30), "hh:mm", "09:30"),
        (0.07, "0%", "7 %"),
        (1200.5, '"$"#,##0.00_);("$"#,##0.00)', "1200.50 $"),
        (40, "#,##0.00 [$€-407]", "40.00 €"),
        (40, '_-"£"* #,##0_-', "40 £"),
        (40, "[$-409]0", "40"),
        (2.5, '0.0 "kg"', "2.5 kg"),
        (2_500_000, '0.0,,"M"', "2500000"),
        (0.1 + 0.2, "General", "0.3"),
        (10 / 3, "0.00", "3.33"),
        (501, "00000", "00501"),
        (False, "General", "false"),
        (4.5, '"£"0.0"m"', "4500000 £"),
        (12, '"£"0"/hr"', "£12/hr"),
        (12.5, r"\R\$ #,##0.00", "12.50 R$"),
        (12.5, r"0.0\%", "12.5 %"),
        (1234567, "# ##0", "1234567"),
        (21341234, r"00000\-0000", "02134-1234"),
        (612345678, '0#" "##" "##" "##" "##', "06 12 34 56 78"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (5551234, "[<=9999999]###-####;(###) ###-####", "555-1234"),
        (42, '"INV-"0000', "INV-0042"),
        (-12, '0" Cr";0" Dr"', "12 Dr"),
        (-12, '0" kg";-0" kg"', "-12 kg"),
        (0, '"Yes";;"No"', "false"),
        (1, '[=1]"Yes";"No"', "true"),
        (1.5, "# ??/16", "1.5"),
        (1e-7 / 3, "0.00E+00", "0.0000000333"),
        (datetime.timedelta(seconds=69.58), "[mm]:ss.00", "01:09.58"),
        (datetime.timedelta(hours=37.5), "[h]:mm", "37:30"),
        (datetime.timedelta(minutes=90), "[m]", "90 minutes"),
        (datetime.time(0, 4, 5), "m:ss", "4:05"),
        (datetime.time(0, 4), "h:mm:ss", "0:04:00"),
        (datetime.time(1, 4, 5), "mm:ss", "1:04:05"),
        (datetime.time(0, 30), "h:mm AM/PM", "12:30 am"),
        (datetime.datetime(2026, 7, 9), "dd/mm", "9 July"),
        (datetime.datetime(2026, 7, 9), "[$-409]mmmm;@", "July"),
        (datetime.datetime(2026, 7, 9, 18, 5), "ddd hh:mm", "Thursday 18:05"),
        (datetime.datetime(2026, 7, 9, 18, 5, 1, 250_000), "yyyy-mm-dd hh:mm:ss.00", "2026-07-09T18:05:01.25"),
        (datetime.datetime(2026, 7, 9), '[$-411]ggge"年"m"月"d"日"', "2026-07-09"),
        (-1 / 3000, "0.00", "0.00"),
        (2.2, "0.00", "2.20"),
        (3, "0.0#", "3.0"),
        (2.125, "0.0", "2.125"),
        (0.5, "0.0%", "50.0 %"),
        (0.57, "0%", "57 %"),
        (1 / 3, "0.0##", "0.333"),
        (150, '[>=100]0" cm";0" mm"', "150 cm"),
        ("10:00_x000D_\n14:00", "General", "10:00, 14:00"),
    ],
)
def test_formatted_cells(workbook, triples, value, number_format, expected):
    def change(book):
        book["S"]["B2"].number_format = number_format

    assert triples(*workbook({"S": [["name", "p"], ["Orla", value]]}, change)) == [f"Orla p <{expected}>"]


def test_a_merged_cell_holds_for_each_of_its_rows(workbook, triples):
    rows = [["Inns"], ["name", "town"], ["Orla", "Leeds"], ["Brill"]]
    with pytest.warns(match="row 1: what stands above the header is left out: 'Inns'"):
        _, brill = workbook({"S": rows}, lambda book: book["S"].merge_cells("B3:B4"))
    assert triples(brill) == ["Brill town Leeds"]


def test_a_formula_without_a_result_is_not_taken_for_an_empty_cell(workbook):
    [error] = workbook({"S": [["name", "town", "rooms"], ["Orla", "Leeds", "=2*4"]]})
    assert error.startswith("a.xlsx: sheet 'S', cell C2: a formula has no saved result")


def test_several_sheets(workbook):
    sheets = {
        "Notes": [["Read me"]],
        "Inns": [["name", "beds"], ["Orla", 8]],
        "Pubs": [["name", "taps"], ["Brill", 3]],
    }
    with pytest.warns(UserWarning, match="sheet 'Notes' holds no table"):
        assert [each.id for each in workbook(sheets)] == ["Orla", "Brill"]
        assert [each.id for each in workbook(sheets, topic="Brill")] == ["Brill"]
    assert [each.id for each in workbook(sheets, sheet="pubs")] == ["Brill"]
    assert workbook(sheets, sheet="Pub") == ["a.xlsx: no sheet 'Pub'; did you mean 'Pubs'?"]


def test_a_mean_is_left_out_with_a_warning(load):
    with pytest.warns(UserWarning, match="sums up the others"):
        assert len(load("a.csv", "Name,Age\nOrla,3\nBrill,4\nAverage,3.5")) == 2


@pytest.mark.parametrize(
    ("cell", "read"),
    [("Isle of\nMan", "Isle of Man"), ("New\nYork", "New York"), ("8 Kiln Row\nHull", "8 Kiln Row, Hull")],
)
def test_the_lines_of_a_cell(load, cell, read):
    assert load("a.csv", f'Name,Town\nOrla,"{cell}"')[0].facts[0].object == read


def test_a_workbooks_column_may_lack_a_header(workbook):
    (orla,) = workbook({"S": [["name", "age"], ["Orla", 4, "call first"]]})
    assert [each.id for each in orla.facts] == ["age", "column 3"]
