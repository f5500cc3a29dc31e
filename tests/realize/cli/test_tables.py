from realize.cli.tables import table


def test_wide_characters_and_line_breaks_keep_the_columns_straight():
    rows = [["東京", "x", None], ["a\nb", "y", ""]]
    assert table(["name", "next", "empty"], rows).splitlines() == ["name  next", "東京  x", "a b   y"]
