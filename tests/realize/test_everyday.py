"""Whole rows with the shipped lexicon, where one cell bears on how another is said."""

import pytest

from realize import generate, read


@pytest.fixture
def said(tmp_path):
    def said(sheet):
        (tmp_path / "sheet.csv").write_text(sheet.replace(" / ", "\n"))
        return generate(next(iter(read(tmp_path / "sheet.csv")))).text

    return said


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Project,Duration,Status / Orla,3 years,Completed", "lasted 3 years"),
        ("Project,Duration,Status / Orla,3 years,Active", "lasts 3 years"),
        ("Bridge,Length (m),Status / Orla,30,Completed", "is 30 m long"),
        ("Project,Start date / Orla,2021-03-01", "started on 1 March 2021"),
        ("Series,Seasons,Status / Orla,2,Cancelled", "had 2 seasons"),
        ("Series,Seasons,Status / Orla,2,Ended", "has ended"),
        ("Concert,Date,Status / Orla,2025-05-04,Cancelled", "was to take place on 4 May 2025"),
        ("Flight,Airline,Status / OA12,Corla,Cancelled", "was to be operated by Corla"),
        ("Name,Employer,Retired / Ida Roe,Corla,2007", "worked for Corla"),
        ("Name,Employer,Retired / Ida Roe,Corla,2031", "works for Corla"),
        ("Name,Lifespan,Occupation / Ida Roe,1870–1950,Chemist", "was a chemist"),
        ("Hoard,Date buried,Weight (kg) / Orla,650,5", "weighs 5 kg"),
        ("Dynasty,Founded,Capital / Orla,1501,Zorb", "capital was Zorb"),
        ("Concert,Status,Date / Orla,Closed,2031-05-01", "takes place on 1 May 2031"),
        ("Invoice,Due date / INV-3,2025-05-04", "was due on 4 May 2025"),
        ("Invoice,Due date / INV-3,2027-05-04", "is due on 4 May 2027"),
    ],
)
def test_tense_goes_by_how_things_turned_out(said, sheet, words):
    assert words in said(sheet)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Campsite,Open from,Open until / Orla,May,June", "is open from May until June"),
        ("Festival,Venue,City / Orla,Kiln Hall,Leeds", "is held at Kiln Hall in Leeds"),
        ("Object,Date made,Material / Orla,1608,Brass", "was made of brass in 1608"),
        ("Title,Published,Publisher / Orla,2019,Corla", "was published by Corla in 2019"),
        ("Ferry,Origin,Destination / Orla,Cork,Brest", "departs from Cork for Brest"),
    ],
)
def test_cells_about_one_event_make_one_clause(said, sheet, words):
    assert words in said(sheet)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Recipe,Cuisine,Course / Orla,Thai,Main", "is a Thai main course."),
        ("Recipe,Cuisine / Orla Tacos,Mexican", "is a Mexican recipe."),
        ("Course,Level / Orla,Undergraduate", "is an undergraduate course."),
        ("Product,Category / Orla,Kettle", "is a kettle."),
        ("Product,Category / Orla,Kitchen", "is in the kitchen category."),
        ("Model,Type / Orla 5,Touring", "is a touring model."),
        ("Product,Type / Orla 5,Over-ear", "is an over-ear product."),
        ("Asset tag,Device type / LT-1,Laptop / LT-2,Tablet", "Asset LT-1 is a laptop."),
        ("Name,Species,Breed / Orla,Dog,Beagle", "is a beagle."),
        ("Name,Species,Breed / Orla,Dog,Mixed", "is a mixed-breed dog."),
    ],
)
def test_a_sort_becomes_part_of_the_definition(said, sheet, words):
    assert words in said(sheet)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Product,In stock / Orla,7", "is in stock (7 available)"),
        ("Product,In stock / Orla,0", "is out of stock"),
        ('Castle,Besieged / Orla,"1294, 1404"', "in 1294 and 1404"),
        ('Kingdom,Religion / Orla,"Taoism, Buddhism"', "Taoism and Buddhism"),
        ("Airport,Elevation (m) / Orla,-3", "has an elevation of -3 m"),
        ("Name,Spouse / Ida Roe,Tom Bell; Sam Lee", "has been married to Tom Bell and Sam Lee"),
        ("Name,Nationality / Ida Roe,Danes", "is Danish"),
        ("Coin,Edge / Orla,Reeded", "is reeded"),
        ("Software,Vendor / Orla,Sage", "by Sage"),
        ("Car,Engine / Orla 5,Jaguar XK", "Jaguar XK"),
        ("Name,Major work / Ida Roe,Ethics", "include Ethics"),
        ("Name,Directed / Ida Roe,Jaws / Tom Bell,Alien", "directed Jaws"),
        ("Name,Country / Ida Roe,DE", "Germany"),
        ('Account,Balance / Orla," $(1,200.00)"', "-$1,200.00"),
        ('Account,Balance / Orla," $-   "', "$0"),
        ('Island,Main industries / Orla,"tourism, fishing"', "industries are tourism and fishing"),
        ('Bird,Range / Orla,"Europe, Africa"', "Europe and Africa"),
        ('Product,Connectivity / Orla,"Bluetooth, USB-C"', "Bluetooth and USB-C"),
        ("Chef,Cookbook / Ida Roe,Orla", "cookbook is Orla"),
        ("Office,Available from / Orla,Immediately", "is available immediately"),
        ("Title,Subject / Ida Roe,Ida Roe", "is about Ida Roe."),
        ("Ticket,Opened / INC-2041,2024-03-04", "Ticket INC-2041 was opened on"),
        ("Mineral,Main use / Orlite,Lead ore", "is used mainly as lead ore"),
        ("Book,Photographer / Orla,Ida Roe", "has photographs by Ida Roe"),
        ("Farmer,Livestock / Ida Roe,pigs", "keeps pigs"),
        ("Product,builtInGrinder / Orla,true", "has a built-in grinder"),
        ("Name,Degree / Ida Roe,MA in History", "holds an MA in history"),
        ("Name,Occupation / Ida Roe,Minister for Housing", "is Minister for Housing"),
        ("Painter,Medium / Ida Roe,Oil", "works in oil"),
        ("Game,Designer,Expansions / Orla,Ida Roe,Zorb Rising; Kiln Wars", "the expansions Zorb Rising and"),
        ("Flat,Garden / Orla,None", "has no garden"),
        ("Plant,Watering / Orla,Sparingly", "should be watered sparingly"),
        ("Cheese,Rind / Orla,Nettle leaves", "has a rind of nettle leaves"),
        ("Singer,Years active,Record label / Ida Roe,1954–2003,Corla", "was signed to Corla"),
        ("Novel,Setting / Orla,Mars", "is set on Mars"),
        ("Dish,Main ingredient / Orla,pork shoulder", "is pork shoulder."),
        ("Bridge,Crosses / Vermeer Bridge,Oude Maas", "The Vermeer Bridge crosses the Oude Maas."),
        ("Bridge,Crosses / Harlby Bridge,River Orla", "Harlby Bridge crosses the River Orla."),
    ],
)
def test_a_value_is_said_as_an_editor_would(said, sheet, words):
    assert words in said(sheet)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Plot,Tenant,Shed / 14A,Ida Roe,Yes / 27,Tom Bell,No", "Plot 14A, whose tenant is Ida Roe, has a shed"),
        ("Entry no,Exhibitor,Prize / 118,Ida Roe,First", "Entry 118 won first prize"),
        ("Tracking number,Weight (kg) / JD01,2", "Parcel JD01 weighs 2 kg"),
        ("Report no,Job title / A-3,Chef", "job title recorded for Report A-3 is chef"),
        ("Angler,Species / Ida Roe,Pike", "species recorded for Ida Roe is pike"),
        ("Patient,Species / Orla,Cat", "Orla is a cat"),
    ],
)
def test_a_row_of_a_log_is_not_taken_for_what_it_records(said, sheet, words):
    assert words in said(sheet)


def test_an_answer_in_words_finds_the_wording_for_a_boolean():
    assert generate([("Orla", "openAccess", '"No"')]).text == "Orla is not open access."


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ("Orlite colour red; Orlite fracture even; Orlite tenacity brittle", "its fracture"),
        ("Zorb_Quell colour red; Zorb_Quell fracture even; Zorb_Quell tenacity brittle", "Quell's fracture"),
        ("Orla museumType printing_museum", "Orla is a printing museum."),
        ("Orla engineType petrol_engine", "engine type"),
        ("Orla_Cathedral dean Ida_Roe; Orla_Cathedral burial Cuthbert", "dean is"),
        ("Orla usingCountry Peru", "is used in Peru"),
        ("Orla extinct 1662", "became extinct in 1662"),
        ("Orla_Library itemsCollected Manuscript", "collects manuscripts"),
        ("Battle_of_Orla place Peru", "took place in Peru"),
        ("Dent_railway_station owner Corla", "Dent railway station is"),
    ],
)
def test_a_graph_shows_what_its_subjects_are(facts, words):
    assert words in generate([fact.split() for fact in facts.split(";")]).text


def test_a_clause_that_defines_a_plural_name_agrees_with_the_definition():
    facts = [("Orla_Mountains", "type", "range"), ("Orla_Mountains", "numberOfPeaks", 12)]
    assert generate(facts).text == "The Orla Mountains are a range that has 12 peaks."


@pytest.mark.parametrize(
    ("facts", "words", "wrong"),
    [
        ("Orla|ipAddress|192.168.100.200", "192.168.100.200", "192168"),
        ("Orla|partNumber|100.200.300", "100.200.300", "100200"),
        ("Orla|weight|5 kg; Zorb|weight|5 g", "5 g", "also"),
        ("Orla|Weight (kg)|5; Zorb|Weight (g)|5", "5 g", "also"),
        ("Ida Roe|username|ida_roe", "ida_roe", "ida roe"),
        ("Corla Ltd|supplies|Cog plc", "Cog plc", "plcs"),
        ("Otters|defeated|Hawks", "Hawks", "hawks"),
        ("Corla|acquired|Kiln; Corla|acquisitionYear|2005", "acquisition year is 2005", "was acquired"),
        ("Acme Ltd|location|York; Ida Roe|owns|Brill; Acme Ltd|owns|Kiln Ltd", "Acme", "and it owns"),
        (
            "Brill Optics|founder|Ada Brill; Brill Optics|employees|4; Ada Brill|owns|Kiln",
            "Ada Brill owns",
            ". Brill owns",
        ),
        ("Orla|publisher|Corla; Orla|publisher|Kiln; Orla|publicationDate|1965", "1965", "Kiln in 1965"),
    ],
)
def test_no_more_and_no_less_is_claimed_than_was_given(facts, words, wrong):
    text = generate([fact.strip().split("|") for fact in facts.split(";")], keep_order=True).text
    assert words in text and wrong not in text


def test_a_plural_teams_coach_is_no_verb():
    text = generate({"entities": {"o": {"name": "the Otters", "plural": True}}, "facts": [["o", "coach", "Sam Lee"]]})
    assert "coached by Sam Lee" in text.text


def test_none_is_a_fact_in_a_long_sheet_too(said):
    assert said("subject,predicate,object / Ida Roe,allergies,none") == "Ida Roe has no allergies."
