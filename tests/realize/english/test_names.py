from pathlib import Path

import pytest
from realize.meaning.characters import character

import realize
from realize.facts import Entity
from realize.languages.english.names import proper
from realize.languages.english.names.definite import takes_the
from realize.languages.english.names.gazetteer import heading_noun
from realize.languages.english.names.surnames import surname
from realize.meaning.evidence import SUBJECT, Evidence


def labelled():
    """Each labelled name: its source, the name, whether it takes "the", and whether it is given one."""
    for line in Path(__file__).with_name("labelled_names.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            label, _, listed = line.partition(": ")
            source, given = label.split()
            kind, _, noun = given.strip("?").partition("/")
            evidence = Evidence(((SUBJECT, kind),) if kind else (), noun, subject=True, object=True)
            for each in listed.split("; "):
                name = each.removeprefix("the ")
                yield source, name, name != each, bool(character(Entity(name), evidence).the)


@pytest.mark.parametrize("source", ["real", "invented"])
def test_nearly_all_labelled_names_get_their_article(source):
    marks = [(name, wanted == got) for each, name, wanted, got in labelled() if each == source]
    wrong = [name for name, right in marks if not right]
    assert len(wrong) <= 0.02 * len(marks), wrong


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("Czech Republic", "country", True),
        ("Faroe Islands", "place", True),
        ("Bank of Orla", "company", True),
        ("Marlow Prize in Optics", "", True),
        ("River Orla", "place", True),
        ("Wales national team", "team", True),
        ("1986 Orla Open", "event", True),
        ("Journal of Optics", "book", True),
        ("Lord of the Pumps", "book", False),
        ("Orla University", "school", False),
        ("St Anne's Hospital", "structure", False),
        ("Ida's Museum", "structure", False),
        ("The Orla Museum", "structure", False),
        ("Joan of Arc", "person", False),
        ("Orla Games", "company", False),
        ("Orla Line", "", False),
        ("Wolds Line", "", True),
        ("France", "country", False),
        ("Orla Tern", "vehicle", True),
        ("People's Party", "organisation", True),
        ("Doctor of Optics", "", False),
        ("HMS Tern", "vehicle", False),
        ("Methodist Church", "concept", True),
        ("Orla Church", "structure", False),
        ("Hale & Company", "company", False),
        ("Igorot people", "", True),
        ("Welsh people", "", False),
    ],
)
def test_names_that_take_the(name, kind, expected):
    assert takes_the(name, kind) is expected


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ida B. Roe", "Roe"),
        ("Ludwig van der Meer", "van der Meer"),
        ("Tom Bell Jr.", "Bell"),
        ("Queen Ida", ""),
        ("Henry VIII", ""),
        ("Zhang Wei", ""),
        ("Ida of Orla", ""),
        ("Cher", ""),
    ],
)
def test_a_surname_is_taken_only_where_it_is_plain(name, short):
    assert surname(name) == short


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Tom Bell OBE", "Bell"),
        ("Ida St John", "St John"),
        ("Sir Tom Bell", "Bell"),
        ("Kim Vale", "Vale"),
        ("Ana Gómez Prieto", ""),
        ("Lee Min-ho", ""),
        ("Anna Jónsdóttir", ""),
        ("DJ Tern", ""),
    ],
)
def test_honours_particles_and_other_orders_of_name(name, short):
    assert surname(name) == short


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Tolven Alps", "place"),
        ("Venn Tunnel", "structure"),
        ("Clean Harbours Act 1998", "work"),
        ("Ford Focus", "vehicle"),
        ("Denver Otters", "team"),
        ("Tom Ford", "person"),
        ("Priya Marsh", "person"),
        ("Amazon", ""),
        ("A Long Way", "thing"),
    ],
)
def test_the_kind_that_a_name_shows(name, kind):
    assert proper.kind_in_name(name) == kind


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Tolven Alps", "The Tolven Alps are"),
        ("Saltby Marshes", "Saltby Marshes is"),
        ("Solomon Islands", "The Solomon Islands is"),
        ("Normans", "The Normans are"),
        ("Harbour Regulations 2010", "The Harbour Regulations 2010 are"),
        ("Denver Otters", "The Denver Otters are"),
        ("Lockheed Martin", "Lockheed Martin is"),
    ],
)
def test_a_name_agrees_with_its_verb(name, said):
    assert realize.generate([(name, "associated with", "Orla")]).text.startswith(said)


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("The Venn family", "the Venn family"),
        ("The Netherlands", "the Netherlands"),
        ("The University of Harlby", "the University of Harlby"),
        ("The Hague", "The Hague"),
        ("The Silent Valley", "The Silent Valley"),
    ],
)
def test_an_article_keeps_its_capital_only_as_part_of_the_name(cell, said):
    assert proper.read_name(cell).text == said


@pytest.mark.parametrize(
    "said",
    [
        "Danish victory",
        "Narrow Tolven defeat",
        "Account Executive",
        "Public Administration",
        "the Venn Administration",
        "Under Review",
        "Purchase Order",
        "9 Kings Highway",
        "Parade on Mill Street",
        "the Conference on Optics",
        "History of Music",
        "Orla Cruise Line",
        "Corla Corporation",
        "the Danish Broadcasting Corporation",
        "Corla Group",
        "the Harlby Walking Group",
        "Canada Post",
        "Otter Pass",
        "Oakwood Academy",
        "the Harbor Otters",
        "the Denver Raiders",
        "Polar Bears",
        "Chicken Nuggets",
        "the Liberal Unionists",
        "Mixed Greens",
        "the Roundheads",
        "the Middle Jurassic",
        "the Venn brothers",
    ],
)
def test_the_article_that_a_name_alone_shows(said):
    name = said.removeprefix("the ")
    assert takes_the(name, proper.kind_in_name(name)) is (name != said)


@pytest.mark.parametrize(
    ("heading", "said"),
    [
        ("operated by", "the Wolds Railway"),
        ("supplier", "Green Valley"),
        ("owner", "the Venn Museum"),
        ("owner", "the Danes"),
        ("trail", "Hidden Valley"),
        ("trail", "the Skyline Trail"),
        ("job role", "Head of Optics"),
        ("album", "Summer Tour"),
        ("source", "Trade Show"),
        ("source", "the World Bank"),
        ("winner", "the Otters"),
        ("opponent", "the Tolvenists"),
        ("winner", "Tom Hawks"),
        ("body of water", "the Skell"),
        ("mouth", "Liverpool"),
        ("movement", "the Rococo"),
        ("architectural style", "Rococo"),
        ("won by", "the Confederacy"),
    ],
)
def test_the_article_that_a_heading_shows(heading, said):
    name = said.removeprefix("the ")
    assert takes_the(name, proper.kind_in_name(name), heading_noun(heading)) is (name != said)


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("product", "the Oslo Desk Lamp"),
        ("product", "the Galaxy S30"),
        ("product", "Vase 2004.12.3"),
        ("product", "Vitamin B12"),
        ("animal", "the Arctic Fox"),
        ("thing", "the Cedar Fire"),
        ("team", "the Raiders"),
        ("team", "Internal Tools"),
    ],
)
def test_the_article_of_a_subject(kind, said):
    name = said.removeprefix("the ")
    assert bool(character(Entity(name), Evidence(((SUBJECT, kind),), subject=True)).the) is (name != said)
