from pathlib import Path

import pytest

import realize
from realize.languages.english.names import labels, proper
from realize.languages.english.names.definite import RULES, Bearer, deciding_rule
from realize.languages.english.names.surnames import surname

LINES = Path(__file__).with_name("names.txt").read_text("utf-8").splitlines()[1:]


@pytest.mark.parametrize("line", LINES)
def test_the_rule_that_decides_on_the(line):
    said, expected, kind, noun = [*line.split(" | "), "", ""][:4]
    name = said.removeprefix("the ")
    rule = deciding_rule(Bearer(name, kind, noun, proper.is_plural_name(name, kind)))
    assert (rule.name, rule.the) == (expected, name != said)


def test_every_rule_on_a_name_alone_has_an_example():
    assert {rule.name for rule in RULES} - {line.split(" | ")[1] for line in LINES} == {
        "species",
        "label",
        "perhaps a title",
    }


def test_a_title_under_its_heading_has_no_article():
    texts = (realize.generate([("Brill", heading, "Venn_Foundation")]).text for heading in ("album", "owner"))
    assert ["the Venn Foundation" in text for text in texts] == [False, True]


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ida B. Roe", "Roe"),
        ("Ludwig van der Meer", "van der Meer"),
        ("Tom Bell Jr.", "Bell"),
        ("Sir Tom Bell OBE", "Bell"),
        ("Ida St John", "St John"),
        ("Venn, Ida", "Venn"),
        ("van der Meer, Ida B., Jr.", "van der Meer"),
        ("Ida, Countess of Keth", ""),
        ("IDA ROSSI", "ROSSI"),
        ("TOM VAN DYKE JR", "VAN DYKE"),
        ("ZHANG WEI", ""),
        ("Queen Ida", ""),
        ("Henry VIII", ""),
        ("Ida of Orla", ""),
        ("Cher", ""),
        ("Maria Amalia", ""),
        ("Ana Gómez Prieto", ""),
        ("Lee Min-ho", ""),
        ("Anna Jónsdóttir", ""),
    ],
)
def test_a_surname_is_taken_only_where_it_is_plain(name, short):
    assert surname(name) == short


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Tolven Alps", "place"),
        ("Venn Tunnel", "structure"),
        ("Harlby Hall", "structure"),
        ("Clean Harbours Act 1998", "work"),
        ("Boeing 747", "vehicle"),
        ("Denver Raiders", "team"),
        ("Tom Ford", "person"),
        ("Priya Marsh", "person"),
        ("Georgia Tolven", "person"),
        ("Venn, Ida", "person"),
        ("IDA ROSSI", "person"),
        ("Orla Kettle", ""),
        ("Amazon", ""),
        ("A Long Way", "thing"),
        (" ", "thing"),
    ],
)
def test_the_kind_that_a_name_shows(name, kind):
    assert proper.kind_in_name(name) == kind


@pytest.mark.parametrize(
    ("name", "kind", "plural"),
    [
        ("Tolven Alps", "place", True),
        ("Saltby Marshes", "place", False),
        ("Solomon Islands", "country", False),
        ("DevCon Philippines", "", False),
        ("Harbour Regulations 2010", "work", True),
        ("Spaniards", "", True),
        ("The Candles", "band", True),
        ("The Candles", "book", False),
        ("Orla Biscuits", "food", True),
        ("Soup with Dumplings", "food", False),
        ("Ida and Tom Roe", "thing", True),
        ("Ida and Tom Roe Memorial House", "thing", False),
    ],
)
def test_number(name, kind, plural):
    assert proper.is_plural_name(name, kind) is plural


@pytest.mark.parametrize(("entity", "said"), [("The_Netherlands", "the Netherlands"), ("The_Hague", "The Hague")])
def test_an_article_keeps_its_capital_only_as_part_of_the_name(entity, said):
    assert proper.read_name(entity).text == said


@pytest.mark.parametrize("name", ["Mast", "Wolverine", "tern mk 2", "IDA ROSSI"])
def test_a_rows_name_is_said_as_typed(tmp_path, name):
    (tmp_path / "sheet.csv").write_text(f"Name,Weight (kg)\n{name},15\nOther,3\n")
    assert realize.generate(next(iter(realize.read(tmp_path / "sheet.csv")))).text.startswith(f"{name} ")


@pytest.mark.parametrize(
    ("label", "title", "expected"),
    [
        ("Sponge cake", False, "sponge cake"),
        ("French horn", False, "French horn"),
        ("Bakewell tart", False, "Bakewell tart"),
        ("Steelmaking", False, "steelmaking"),
        ("August", False, "August"),
        ("InStock", False, "in stock"),
        ("FULL_TIME", False, "full time"),
        ("Acquired by Corla", False, "acquired by Corla"),
        ("A golden hart", False, "a golden hart"),
        ("Grade II", False, "Grade II"),
        ("Ginkgo biloba", True, "Ginkgo biloba"),
        ("Welsh Poet", True, "Welsh poet"),
        ("IT Manager", True, "IT manager"),
        ("Leeds College of Art", True, "Leeds College of Art"),
        ("United States Senator", True, "United States Senator"),
    ],
)
def test_only_a_labels_own_capitals_are_dropped(label, title, expected):
    assert labels.common(label, title) == expected


@pytest.mark.parametrize(
    ("shape", "texts"),
    [
        ("noun", "Walled garden; nesting boxes"),
        ("adjective", "Small but sound; Very rare; Under review"),
        ("adverb", "Twice a week; Seldom"),
        ("clause", "Hit a reef; Book a visit; Requires planning; The king was deposed"),
        ("name", "Orla Quay; Let It Ring"),
    ],
)
def test_shapes(shape, texts):
    assert {labels.shape(text) for text in texts.split("; ")} == {shape}


def test_one_capitalised_word_is_a_name_unless_it_seldom_is():
    assert [*filter(labels.is_generic, ("Gravel", "Plums", "Kiln", "Hull", "Mercury"))] == ["Gravel", "Plums"]
