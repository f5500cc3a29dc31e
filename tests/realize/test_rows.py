"""Texts from the rows of a sheet."""

import pytest

from realize import generate, read

WORDINGS = """
[predicates]
Maker = { say = "{s} was made by {o}", class = "origin" }
Code = { say = "{s}'s code is {o:code}", class = "reference" }
Badge = "{s}'s staff number is {o:code}"
Locker = "{s}'s locker code is {o:code}"
Rind = { say = "{s}'s rind is {o}", class = "structure" }
Motto = { say = "{s}'s motto is {o:quoted}", class = "structure" }
Weight = { say = "{s} has a weight of {o}", class = "measure" }
Holes = { say = "{s} has {o} holes", class = "measure" }
Keeps = { say = "{s} keeps {o}", class = "structure" }
Scrapped = { say = "{s} was scrapped on {o:date}", class = "end" }
"""


@pytest.fixture
def texts(tmp_path):
    (tmp_path / "words.toml").write_text(WORDINGS)

    def texts(content, **options):
        (tmp_path / "sheet.csv").write_text(content)
        return [generate(each, lexicon=tmp_path / "words.toml", **options) for each in read(tmp_path / "sheet.csv")]

    return texts


def test_a_row_opens_with_what_its_header_says_it_is(texts):
    (text,) = texts("Cheese,Code,Holes,Maker\nOrlan,C4,12,Corla")
    assert text.text.startswith("Orlan is a cheese made by Corla")
    assert text.order == ("Maker", "Holes", "Code")
    for sentence in text.to_json()["sentences"]:
        assert sentence["facts"] == [fact for clause in sentence["clauses"] for fact in clause["facts"]] != []


@pytest.mark.parametrize("start", ["Product,Code,Holes,Maker\nOrlan", "Cheese,Code,Holes,Maker\nOrla Cheese"])
def test_a_type_that_tells_nothing_is_not_stated(texts, start):
    assert " is a " not in texts(start + ",C4,12,Corla")[0].text


def test_a_type_that_can_join_no_fact_is_not_stated(texts):
    (text,) = texts("Poet,Code,Rind,Motto\nIda Roe,C4,Zorb,Flow")
    assert "is a poet" not in text.text and all(each.facts for each in text.sentences)


def test_every_sentence_has_a_fact_without_aggregation(texts):
    (text,) = texts("Cheese,Code,Holes,Maker\nOrlan,C4,12,Corla", aggregate="none")
    assert [len(each.facts) for each in text.sentences] == [1, 1, 1]


def test_columns_keep_their_order_but_for_what_is_worded_alike(texts):
    sheet = "Name,Maker,Scrapped,Weight,Keeps,Holes\nOrlan,Corla,1990,3 kg,Zorb,12"
    (text,) = texts(sheet)
    assert text.order == ("Maker", "Holes", "Weight", "Keeps", "Scrapped")
    assert "had 12 holes and a weight of 3 kg" in text.text
    assert (text.plan.ordering.metric, text.plan.ordering.score, text.status) == ("nocb", 0, "optimal")
    assert texts(sheet, metric="learned")[0].plan.ordering.metric == "learned"


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Tea,Type\nOrlan,Green", "Orlan is a green tea."),
        ("Hive,Hive type\nOrlan,National", "Orlan is a national hive."),
        ("Vessel,Type\nOrlan,Trawler", "Orlan is a trawler."),
        ("Name,Property type\nOrlan,Single Family", "Orlan is a single family property."),
        ("Name,Property type\nOrlan,Bungalow", "Orlan is a bungalow."),
        ("Name,Type\nOrlan,Steel", "Orlan is of the steel type."),
        ("Name,Species,Breed,Sex\nOrlan,Cat,Siamese,Female", "Orlan is a female Siamese cat."),
        ("Make,Model,Holes\nCorla,Tern,3", "The Corla Tern has 3 holes."),
        ("Bird,Holes\nArctic Tern,3", "The Arctic Tern has 3 holes."),
        ("River,Country\nOrlan,Peru", "The Orlan flows through Peru."),
        ("Trail,Distance (km)\nOrlan,4", "Orlan is 4 km long."),
        ("Name,Breeding season\nOrlan,Varies", "Orlan's breeding season varies."),
        ("Park,State,County\nOrlan,Ohio,Tarn County", "Orlan is located in Tarn County, Ohio."),
        ("Breed,Holes\nOrlan Hound,3", "The Orlan Hound has 3 holes."),
        ("Volcano,Status\nOrlan,Extinct", "Orlan is extinct."),
        ("Name,Used to treat\nOrlan,Asthma", "Orlan is used to treat asthma."),
        ("Name,Dogs allowed\nOrlan,On a lead", 'Orlan\'s policy on dogs is "On a lead".'),
        ("Name,Last eruption\nOrlan,c. 8700 BC", "Orlan last erupted c. 8700 BC."),
        ("Name,Location\nOrlan,2nd floor", "Orlan is located on the 2nd floor."),
        ("Name,Sensor size\nOrlan,Full frame", "Orlan's sensor size is full frame."),
        ("Name,Revenue ($m)\nOrlan,1800", "Orlan has revenue of $1.8 billion."),
        ("Name,Award\nOrlan,Spiel des Jahres", "Orlan was awarded the Spiel des Jahres."),
        ("Name,Crosses\nOrlan,Zarn", "Orlan crosses the Zarn."),
        ("Cheese,Milk\nOrlan,Goat", "Orlan is made with goat's milk."),
        ("Festival,Month\nOrlan,June-July", "Orlan takes place from June to July."),
        ("Glacier,Type\nOrlan,Valley glacier", "Orlan is a valley glacier."),
    ],
)
def test_what_a_row_is(texts, sheet, said):
    assert texts(sheet)[0].text == said


@pytest.mark.parametrize(
    ("heading", "cell", "count"),
    [
        ("Facilities", "Sauna, gym, roof terrace", 3),
        ("Temper", "Calm, curious", 2),
        ("Markets", "Peru, Chile", 2),
        ("Cast", "Ida Roe, Tom Bell and Eve Lim", 3),
        ("Birthplace", "Waco, Texas", 1),
        ("Location", "Orla, Kent, England", 1),
        ("Owners", "Brill, Inc.", 1),
        ("Author", "Roe, Ida", 1),
        ("Address", "4 Mill Lane, Orla, Kent", 1),
        ("Motto", "Light, truth, toil", 1),
        ("Genre", "Comedy, Drama", 2),
        ("Major cities", "Ulm, Vienna", 2),
        ("Founder", "Zorb Tal, Corl Vand", 2),
        ("Contact", "Ida Roe, Senior Editor", 1),
        ("Garnish", "onion, chopped", 1),
        ("Baked on", "Tuesday, Friday", 2),
        ("Training", "Fire Safety, Lifting", 2),
    ],
)
def test_commas_part_values_only_in_a_list(texts, heading, cell, count):
    assert len(texts(f'Name,{heading}\nOrlan,"{cell}"')[0].order) == count


def test_a_column_shows_whether_its_capitals_are_those_of_names(texts):
    assert texts("Name,Keeps\nOrlan,Kiln\nZorb,Spinning wheel")[0].text == "Orlan keeps a kiln."
    assert texts("Name,Keeps\nOrlan,Kiln\nZorb,Corla Two")[0].text == "Orlan keeps Kiln."


def test_one_date_settles_the_order_of_day_and_month_for_its_sheet(texts):
    assert "3 April 1990" in texts("Name,Scrapped\nOrlan,03/04/1990\nZorb,25/12/1991")[0].text
    assert "4 March 1990" in texts("Name,Scrapped\nOrlan,03/04/1990\nZorb,12/25/1991")[0].text
    assert "03/04/1990" in texts("Name,Scrapped\nOrlan,03/04/1990\nZorb,12/25/1991\nTarn,25/12/1991")[0].text


@pytest.mark.parametrize(("other", "subject"), [("Corla Ltd", "It"), ("Noor Rahimi", "Tal")])
def test_the_other_names_show_whether_a_row_is_a_person(texts, other, subject):
    text = texts(f"Name,Keeps,Holes\nZorb Tal,bees,2\n{other},bees,3", aggregate="none")[0]
    assert text.sentences[1].text == f"{subject} has 2 holes."


@pytest.mark.parametrize(("other", "count"), [("Ida", 2), ("Roe, Ida", 1)])
def test_first_names_are_a_list_where_the_column_goes_by_them(texts, other, count):
    assert len(texts(f'Name,Maker\nOrlan,"Thomas, Mary"\nZorb,"{other}"')[0].order) == count


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Name,Holes\nOrlan,2400000", "Orlan has 2.4 million holes."),
        ("Name,Holes\nOrlan,2400100", "Orlan has 2,400,100 holes."),
        ("Name,Visitors (2020)\nOrlan,3.8m", "3.8 million visitors"),
        ("Name,Weight\nOrlan,3.8m", "3.8 m."),
        ("Name,Scrapped\nOrlan,Abt. 1820", "Orlan was scrapped about 1820."),
        ("Name,Scrapped\nOrlan,Late Summer", "Orlan was scrapped in late summer."),
        ("Name,Scrapped\nOrlan,Aug-Oct", "Orlan was scrapped from August to October."),
        ("Name,Occupation\nIda Roe,Sales", "Ida Roe's occupation is sales."),
        ("Name,Weight\nOrlan,11 st 4 lb", "Orlan has a weight of 11 st 4 lb."),
        ("Name,Running time\nOrlan,2h 45m", "running time of 2h 45m"),
        ("Name,Heated floors\nOrlan,no", "Orlan does not have heated floors."),
        ("Order,Maker\n1001,Corla\n1001,Brill", "Order 1001 was made by Corla."),
        ("Name,Code\nOrlan,£37", "Orlan's code is £37."),
        ("Name,Motto (kg)\nOrlan,37", "37 kg"),
        ("Tractor,Maker\n6120M,Corla\nT7,Brill", "6120M was made by Corla."),
        ("Job title,Holes\nHead Gardener,2", "The Head Gardener position has 2 holes."),
        ("Name,Holes,Exit fee\nOrlan,2,None", "no exit fee"),
        ("Name,Mountain range,Country\nOrlan,Andes,Peru", "the Andes in Peru"),
        ("Name,Breeds in\nOrlan,Peru; Zorbia", "breeds in Zorbia and Peru"),
        ("Film,Genre\nOrlan,Horror", "Orlan is a horror film."),
        ("Book,Genre\nOrlan,Memoir", "Orlan is a memoir."),
        ("Name,Type,Genre\nOrlan,Album,Folk", "Orlan is a folk album."),
        ("Film,Genre\nOrlan,Horror; Comedy", "horror and comedy genres"),
        ("Car,Title,Holes\nOrla Tern,Clean,2", "Orla Tern"),
        ("Lake,Type\nOrlan,Rift", "Orlan is a rift lake."),
        ("Bus route,Maker\n42,Corla\nX5,Brill", "Bus route 42 was made by Corla."),
    ],
)
def test_a_cell_is_read_in_the_light_of_its_heading(texts, sheet, said):
    assert said in texts(sheet)[0].text


@pytest.mark.parametrize(
    ("pronoun", "said"),
    [
        ("", "has the staff number E7, 3 holes and the locker code K2"),
        ("she", "staff number is E7"),
    ],
)
def test_codes_share_a_sentence_though_their_owner_has_no_pronoun(texts, pronoun, said):
    assert texts(f"Name,Pronoun,Badge,Locker,Holes\nIda Roe,{pronoun},E7,K2,3")[0].text.count(said) == 1


@pytest.mark.parametrize(
    ("cell", "other", "count"), [("PC, Switch", "Switch", 2), ("PC, Switch", "Wii", 1), ("Orla, Kent", "Kent", 1)]
)
def test_a_part_that_stands_alone_elsewhere_shows_a_list(texts, cell, other, count):
    assert len(texts(f'Name,Maker\nOrlan,"{cell}"\nZorb,{other}')[0].order) == count
