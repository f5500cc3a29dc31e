"""OpenDocument and Excel 97 workbooks are read as xlsx is."""

import datetime
import io
import zipfile

import pytest

from ordering.errors import InputError
from realize.readers.sheets.workbook import open_sheets

NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in (*zip(*[("office", "table", "text", "style")] * 2, strict=True), ("number", "datastyle"))
)
DIGITS = '<number:number number:decimal-places="{}" number:min-integer-digits="{}"/>'
STYLES = {
    "share": ("percentage", DIGITS.format(1, 1) + "<number:text>%</number:text>"),
    "code": ("number", DIGITS.format(0, 5)),
    "money": ("currency", "<number:currency-symbol/>" + DIGITS.format(2, 1)),
    "month": ("date", '<number:month number:textual="true"/><number:text>-</number:text><number:year/>'),
}
SHOWN = [["Name", "Share", "Code", "Price", "Opened"], ["Orla", "12.5%", "00501", "4.50£", "1962-03"], ["Orla", "x"]]


def cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def figure(style, kind, value, shown=""):
    attribute = "date-value" if kind == "date" else "value"
    return cell(shown, f'table:style-name="{style}" office:value-type="{kind}" office:{attribute}="{value}"')


def row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods(*rows):
    styles = "".join(
        f'<number:{kind}-style style:name="N{name}">{parts}</number:{kind}-style>'
        f'<style:style style:name="{name}" style:family="table-cell" style:data-style-name="N{name}"/>'
        for name, (kind, parts) in STYLES.items()
    )
    columns = '<table:table-column table:number-columns-repeated="5"/><table:table-column table:visibility="collapse"/>'
    sheet = f'<office:spreadsheet><table:table table:name="Stock">{columns}{"".join(rows)}</table:table>'
    content = f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>{sheet}</office:spreadsheet>"
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("styles.xml", f"<office:document-styles {NAMESPACES}/>")
        archive.writestr(
            "content.xml", f"<office:document-content {NAMESPACES}>{content}</office:body></office:document-content>"
        )
    return saved


def stock_ods():
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return ods(
        row(*map(cell, SHOWN[0]), cell("Secret"), padding),
        row(
            cell("Orla", 'office:value-type="string" table:number-rows-spanned="2"'),
            figure("share", "percentage", 0.125),
            figure("code", "float", 501),
            figure("money", "currency", 4.5, "£4.50"),
            figure("month", "date", "1962-03-01"),
        ),
        row(cell("Covered").replace("table-cell", "covered-table-cell"), cell("x")),
        row(cell("Kit"), attributes='table:visibility="collapse"'),
        row(padding, attributes='table:number-rows-repeated="1048000"'),
    )


def stock_xls():
    xlwt = pytest.importorskip("xlwt")
    book, saved = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Stock")
    for at, title in enumerate([*SHOWN[0], "Secret"]):
        sheet.write(0, at, title)
    sheet.write_merge(1, 2, 0, 0, "Orla")
    figures = {"0.0%": 0.125, "00000": 501, '"£"0.00': 4.5, "mmm-yy": datetime.date(1962, 3, 1)}
    for at, (number_format, value) in enumerate(figures.items(), 1):
        sheet.write(1, at, value, xlwt.easyxf(num_format_str=number_format))
    sheet.write(2, 1, "x")
    sheet.write(3, 0, "Kit")
    sheet.row(3).hidden = sheet.col(5).hidden = True
    book.save(saved)
    return io.BytesIO(saved.getvalue())


def shown(stream, format, hidden=False):
    with open_sheets(stream, None, hidden, format) as sheets:
        rows = [each.cells for each in sheets["Stock"] if each.filled]
    return [[it if isinstance(it, str) else it.text + it.unit for it in cells if it] for cells in rows]


@pytest.mark.parametrize(("format", "stock"), [("ods", stock_ods), ("xls", stock_xls)])
def test_formats_merged_cells_and_what_is_hidden(format, stock):
    with pytest.warns(match="hidden columns"), pytest.warns(match="hidden rows"):
        assert shown(stock(), format) == SHOWN
    assert shown(stock(), format, hidden=True) == [[*SHOWN[0], "Secret"], *SHOWN[1:], ["Kit"]]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (row('<table:table-cell table:formula="of:=1+1"/>'), "no saved result"),
        (row(cell("a"), attributes='table:number-rows-repeated="9999999999"'), "limit of 1,048,576 rows"),
    ],
)
def test_what_an_ods_workbook_is_refused_for(bad, message):
    with pytest.raises(InputError, match=message):
        shown(ods(bad), "ods")
