import pytest

from ordering.corpora import EmptyDocumentError

GRID = "   QUAKE X - S\n    CITY S - O\nSAN LUIS x - s\n"


@pytest.mark.parametrize(
    ("ranking", "first", "last"),
    [
        ("role", ("CITY", "QUAKE", "SAN LUIS"), ("QUAKE", "SAN LUIS", "CITY")),
        ("position", ("QUAKE", "CITY", "SAN LUIS"), ("QUAKE", "CITY", "SAN LUIS")),
    ],
)
def test_rows_settle_ties_and_a_sentence_may_have_no_entity(read, ranking, first, last):
    [document] = read(GRID, "grid", ranking=ranking)
    assert [item.cf for item in document.items] == [first, (), last]


def test_an_entity_mentioned_before_is_old(read):
    [document] = read("NEW - S\nOLD X X\n", "grid", ranking="information")
    assert document.items[1].cf == ("OLD", "NEW")


def test_an_entity_may_be_called_like_a_cell(read):
    assert [item.cf for item in read("S - X\nX S -\n", "grid")[0].items] == [("X",), ("S",)]


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("A S\n" + GRID, "line 1: 'A' has 1 cells, and other rows have 3"),
        (GRID + "A S Q -\n", "line 4: the cell 'Q' is not S, O, X or -"),
        ("A,S,X\n", "line 1: expected an entity, then S, O, X or - for each sentence, with spaces between"),
    ],
)
def test_a_bad_row_is_named(read, grid, message):
    assert str(read(grid, "grid")[0]).endswith(f"text.grid: {message}")


def test_a_byte_order_mark_is_no_part_of_a_name(read):
    assert read("\ufeffA S X\n", "grid", encoding="utf-8") == read("A S X\n", "grid")


def test_an_empty_grid_is_told_from_a_bad_one(read):
    assert isinstance(read("\n", "grid")[0], EmptyDocumentError)
