import io
import zipfile

import openpyxl
import pytest

from realize.facts import cell_text
from realize.readers.sheets.workbook import open_sheets

STAFF = [["Name", "Pay", "Bonus", "Town"], ["Orla", 4, 1, "Leeds"], ["Kit", 5, 2, "York"], ["Zoë", 6, 3, "Ely"]]


def saved(rows, change=lambda sheet: None, edits=()):
    """A workbook of one sheet, with `edits` made to its XML."""
    book, plain, edited = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in edits:
                content = content.replace(before, after)
            new.writestr(name, content)
    return edited


def texts(stream, hidden=False):
    with open_sheets(stream, None, hidden) as sheets:
        return [[cell_text(cell) for cell in row.cells] for rows in sheets.values() for row in rows]


def hide(sheet):
    sheet.column_dimensions.group("B", "C", hidden=True)
    sheet.row_dimensions[3].hidden = True
    sheet["D4"].number_format = ";;;"


def test_what_is_hidden_is_left_out_with_a_note():
    with pytest.warns(match="are left out; --hidden reads them") as notes:
        assert texts(saved(STAFF, hide)) == [["Name", "Town"], ["Orla", "Leeds"], ["Zoë", ""]]
    assert [str(each.message).split()[3] for each in notes] == ["columns", "rows", "cells"]


@pytest.mark.filterwarnings("error")
def test_what_is_hidden_is_read_on_request(load):
    assert texts(saved(STAFF, hide), hidden=True) == [list(map(str, row)) for row in STAFF]
    assert len(load("a.xlsx", saved(STAFF, hide).getvalue(), hidden=True)) == 3


def test_a_row_without_height_is_hidden():
    with pytest.warns(match="hidden rows"):
        assert len(texts(saved(STAFF, edits=[(b'<row r="2"', b"<row ht='0' r='2'")]))) == 3


def test_a_hidden_sheet_is_noted():
    def change(sheet):
        sheet.parent.copy_worksheet(sheet).sheet_state = "hidden"

    with pytest.warns(match="'Sheet Copy' is hidden and left out"):
        assert len(texts(saved(STAFF, change))) == 4


def test_a_zero_is_a_result_only_in_a_calculated_workbook(load):
    rows, zero = [["Name", "Left"], ["Orla", "=2-2"]], [(b"<v></v>", b"<v>0</v>"), (b"<v/>", b"<v>0</v>")]
    [error] = load("a.xlsx", saved(rows, edits=zero).getvalue())
    assert "cell B2: a formula has no saved result" in error
    assert texts(saved(rows, edits=[*zero, (b' fullCalcOnLoad="1"', b"")]))[1] == ["Orla", "0"]


def test_a_hidden_formula_needs_no_result():
    with pytest.warns(match="hidden columns"):
        assert texts(saved([STAFF[0], ["Orla", "=1+1", 1, "Ely"]], hide))[1] == ["Orla", "Ely"]
