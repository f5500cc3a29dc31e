import datetime
import random
from decimal import Decimal

import pytest

from ordering.errors import InputError
from ordering.values import Notation, Value, read_object


@pytest.mark.parametrize(
    ("typed", "digits", "unit"),
    [
        ("1987", "1987", ""),
        ("1800.0", "1800.0", ""),
        ("−3.5", "-3.5", ""),
        (".5", "0.5", ""),
        ("1,250", "1250", ""),
        ("1,234,567.8", "1234567.8", ""),
        ("12,34,567", "1234567", ""),
        ("1.234.567", "1234567", ""),
        ("1 234,5", "1234.5", ""),
        ("1'234.5", "1234.5", ""),
        ("0,125", "0.125", ""),
        ("１．７５", "1.75", ""),
        ("1.5E+3", "1500", ""),
        ("5.4E8 (kilometres)", "540000000", "kilometres"),
        ("1622.213 (days)", "1622.213", "days"),
        ("1104.1 (inhabitants per square kilometre)", "1104.1", "inhabitants per square kilometre"),
        ("740g", "740", "g"),
        ("12 square miles", "12", "square miles"),
        ("-5 °C", "-5", "°C"),
        ("12,5 %", "12.5", "%"),
        ("-$1,200.50", "-1200.50", "$"),
        ("9,99 €", "9.99", "€"),
        ("USD 40", "40", "USD"),
        ("£2.5bn", "2500000000", "£"),
        ("3 million", "3000000", ""),
        ('"42"', "42", ""),
        ('"52.0"(minutes)', "52.0", "minutes"),
        ('"007"^^xsd:integer', "7", ""),
        ('"0871"^^xsd:gYear', "871", ""),
        ('"1.2E2"^^<http://www.w3.org/2001/XMLSchema#double>', "120", ""),
        ('"8.5"^^<http://dbpedia.org/datatype/kilometrePerSecond>', "8.5", "kilometre per second"),
        (1987, "1987", ""),
        (1e-7, "0.0000001", ""),
        (Decimal("2.50"), "2.50", ""),
    ],
)
def test_numbers(typed, digits, unit):
    assert read_object(typed) == Value("number", digits, unit)


@pytest.mark.parametrize(
    "typed",
    [
        *("1962-03-24", "1962/3/24", "24/03/1962", "3/24/1962", "24.3.1962", "24 March 1962", "24-Mar-1962"),
        *("24th of March, 1962", "March 24th, 1962", "Mar. 24 1962", "Saturday, 24 March 1962", "24MAR1962"),
        *('"1962-03-24"', '"1962-03-24"^^xsd:date', "1962-03-24T00:00:00.000", "3/24/1962 12:00:00 AM"),
        datetime.date(1962, 3, 24),
        datetime.datetime(1962, 3, 24),
    ],
)
def test_spellings_of_one_date(typed):
    assert read_object(typed) == Value("date", "1962-03-24")


@pytest.mark.parametrize(
    ("typed", "iso"),
    [
        ("1962-03", "1962-03"),
        ("Sept 1962", "1962-09"),
        ('"2011-12"^^xsd:gYearMonth', "2011-12"),
        ("04/04/1962", "1962-04-04"),
        ("1962-03-04 10:30:00", "1962-03-04T10:30"),
        ("March 4, 1962 at 1:05 pm", "1962-03-04T13:05"),
        ("1962-03-04T10:30:00.250Z", "1962-03-04T10:30:00.250+00:00"),
        ("1962-03-04 00:00:00.123456789", "1962-03-04T00:00:00.123456789"),
        ("1962-03-04T00:00:00-0500", "1962-03-04T00:00-05:00"),
        ("1962-03-04T00:00:00Z", "1962-03-04T00:00+00:00"),
        (datetime.datetime(1962, 3, 4, 1, 2, 3, 400_000), "1962-03-04T01:02:03.4"),
        ("1962-03-04T10:30:15+01:00", "1962-03-04T10:30:15+01:00"),
    ],
)
def test_other_dates(typed, iso):
    assert read_object(typed) == Value("date", iso)


@pytest.mark.parametrize(
    "typed",
    [
        *("03/04/1962", "4-Mar-62", "2011-12", "1962-02-30", "00501", "11/29", "234, 330", "10:30", "1.2.3"),
        *("1962-03-24Z", "1962-03-24+09:00", pytest.param("7" * 99_000, id="99,000 digits")),
        *("+442079460000", "10-20 cm", "about 1.75", "https://example.org/a?b=1", "ada@example.org"),
    ],
)
def test_what_is_kept_as_typed(typed):
    assert read_object(typed) == Value("text", typed)


@pytest.mark.parametrize(
    "name",
    [
        "Leeds",
        "3M",
        "4E2",
        "10 Downing Street",
        "1._FC_Magdeburg",
        "Apollo_11",
        "1984 (novel)",
        "1990s",
        "Monkey 24 March 1962",
        "No",
    ],
)
def test_names_are_entities(name):
    assert read_object(name) == name


def test_quoted_strings_and_booleans():
    assert read_object('"Leeds"') == read_object('"Leeds"@en') == Value("text", "Leeds")
    assert read_object(True) == read_object("TRUE") == read_object('"1"^^xsd:boolean') == ("boolean", "true", "")


def test_notation_settles_only_what_is_ambiguous():
    assert read_object("03/04/1962", Notation(dates="mdy")).text == "1962-03-04"
    assert read_object("25/04/1962", Notation(dates="mdy")).text == "1962-04-25"
    assert read_object("1.250", Notation(decimal=",")).text == "1250"
    assert read_object("1,250", Notation(decimal=",")).text == "1.250"
    assert read_object("1.25", Notation(decimal=",")).text == "1.25"


@pytest.mark.parametrize("raw", [None, [1], {}, float("nan"), float("inf"), Decimal("1e99999"), '""'])
def test_what_is_no_object(raw):
    with pytest.raises(InputError):
        read_object(raw)


def test_any_string_of_pieces_gives_a_well_formed_value():
    pieces = [*"0123456789.,-/: $%()eTZ+'²٣", "1962", "13", "March", "kg", " million", "pm", "+25:00"]
    rng, kinds = random.Random(0), set()
    for _ in range(20_000):
        value = read_object("".join(rng.choices(pieces, k=rng.randint(1, 8))))
        if isinstance(value, Value):
            kinds.add(value.kind)
            if value.kind == "number":
                assert format(Decimal(value.text), "f") == value.text
            elif value.kind == "date":
                datetime.datetime.fromisoformat(value.text + "-01" * (len(value.text) == 7))
    assert kinds == {"number", "date", "text"}
