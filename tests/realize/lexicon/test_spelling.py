import pytest

from realize.languages.english.headings.spelling import read_predicate


@pytest.mark.parametrize(
    "predicate",
    [
        "hullMaterial",
        "HullMaterial",
        "hull_material",
        "HULL_MATERIAL",
        "hull-material",
        " Hull  Material: ",
        "Hull\u00a0material*",
        "ex:hullMaterial",
        "<https://example.org/terms#hullMaterial>",
        "https://example.org/terms/hull%20material/",
    ],
)
def test_spellings_give_the_same_words(predicate):
    assert read_predicate(predicate).words == ("hull", "material")


@pytest.mark.parametrize(
    ("predicate", "words"),
    [
        ("ICAOLocationIdentifier", "ICAO location identifier"),
        ("employee_id", "employee ID"),
        ("R&D lead", "R&D lead"),
        ("2nd_runway_SurfaceType", "second runway surface type"),
        ("No. of Rooms", "number of rooms"),
        ("Order No.", "order number"),
        ("# berths", "number of berths"),
        ("avg qty", "average quantity"),
        ("D.O.B.", "date of birth"),
        ("fuelsystem", "fuel system"),
        ("flammability", "flammability"),
        ("dep_time", "departure time"),
        ("annual_inc", "annual income"),
        ("No. in class", "number in class"),
        ("30 Day Average", "30-day average"),
        ("Res Units", "res units"),
        ("co-author", "co-author"),
        ("price/night", "price per night"),
        ("city/town", "city or town"),
        ("Supervisor(s)", "supervisors"),
        ("listed in the Harbour Register", "listed in the Harbour Register"),
    ],
)
def test_words_are_as_inside_a_sentence(predicate, words):
    assert " ".join(read_predicate(predicate).words) == words


@pytest.mark.parametrize(
    ("predicate", "key", "unit"),
    [
        ("Height (cm)", "height", "cm"),
        ("elevation_(in_metres)", "elevation", "metres"),
        ("weight_kg", "weight", "kg"),
        ("priceUSD", "price", "USD"),
        ("area in km2", "area", "km²"),
        ("Area [sq ft]", "area", "square feet"),
        ("Revenue ($M)", "revenue", "million $"),
        ("Top speed (km/h)", "top speed", "km/h"),
        ("width_in", "width", "inches"),
        ("duration_min", "duration", "minutes"),
        ("temp_min", "minimum temperature", ""),
        ("vacation days", "vacation days", ""),
        ("stitches per inch", "stitches per inch", ""),
        ("born in", "born in", ""),
        ("Sq Ft", "square ft", ""),
        ("Price (estimated)", "price estimated", ""),
    ],
)
def test_a_unit_is_told_from_a_word(predicate, key, unit):
    spelling = read_predicate(predicate)
    assert (spelling.key, spelling.unit) == (key, unit)
