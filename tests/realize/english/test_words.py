import pytest

from ordering.errors import InputError
from ordering.values import Value
from realize.languages.english.grammar.articles import indefinite
from realize.languages.english.grammar.conventions import LOCALES
from realize.languages.english.grammar.date_words import date_preposition, date_text, is_date_phrase
from realize.languages.english.grammar.determiners import determined
from realize.languages.english.grammar.number_words import number_text
from realize.languages.english.grammar.templates import parse_template, turn
from realize.languages.english.words import dictionary, forms, morphology
from realize.languages.english.words.noun_kinds import kind_of_noun
from realize.meaning.kinds import KINDS


@pytest.mark.parametrize(
    "phrase",
    """an heirloom; a hotel; an honorary fellow; a European; a one-off; an onion; a unit; an unimportant part; a
    utility; an umbrella; an uprising; an 80-seat hall; an 11th-century font; an 1890 map; a 110-volt lamp; an
    18,000-tonne ship; a 180-degree turn; an FBI agent; a UN envoy; an X-ray; a U-boat; an LED lamp; a NATO
    base; a SCUBA tank; an MP3 file; a FIFA referee; an HTML page; an Édouard print; an mRNA vaccine; a $5 coin;
    an RAF pilot; a LASER""".split(";"),
)
def test_the_indefinite_article_goes_by_sound(phrase):
    article, *rest = phrase.split()
    assert indefinite(" ".join(rest)) == article


def test_word_forms_agree_with_lemminflect_which_they_are_derived_from():
    import lemminflect

    for verb in "fly lead sing stop carry teach found omit catch go run".split():
        for form, tag in (("past", "VBD"), ("participle", "VBN"), ("present", "VBZ"), ("ing", "VBG")):
            assert morphology.inflect(verb, form) in lemminflect.getInflection(verb, tag)


def test_a_look_up_finds_the_rows_of_its_word_and_no_others():
    lines = forms.derive("lemmas").splitlines()
    for word in {line.partition(",")[0] for line in (lines[0], *lines[1::4001], lines[-1])} | {"", "~", "ligh", "é"}:
        found = [f"{word},{part},{'/'.join(lemmas)}" for part, [lemmas] in forms.rows("lemmas", word).items()]
        assert found == [line for line in lines if line.startswith(f"{word},")]


@pytest.mark.parametrize("folder", ["forms", "cannot/be/made"])
def test_a_checkout_that_was_never_built_derives_its_forms(tmp_path, monkeypatch, folder):
    built = forms._lines("inflections")
    monkeypatch.setattr(forms, "FOLDER", tmp_path / folder)
    assert forms._lines.__wrapped__("inflections") == built
    assert [path.name for path in tmp_path.glob("*/*")] == ["inflections.csv"] * (folder == "forms")


@pytest.mark.parametrize(
    ("one", "many"),
    [("city", "cities"), ("head of state", "heads of state"), ("species", "species"), ("zorbch", "zorbches")],
)
def test_plurals(one, many):
    assert (morphology.plural(one), morphology.plural(many), morphology.singular(many)) == (many, many, one)


@pytest.mark.parametrize(
    ("wording", "text", "said"),
    [
        ("{s} is kept in {o}", "dry shed", "a dry shed"),
        ("{s} is kept in {o}", "straw", "straw"),
        ("{s} is kept in {o}", "the shed", "the shed"),
        ("{s} is kept in {o}", "Harlby railway station", "Harlby railway station"),
        ("{s} needs {o}", "2 ladder", "2 ladder"),
        ("{s} is reached by {o}", "ferry", "ferry"),
        ("{s} was reported by {o}", "plumber", "a plumber"),
        ("{s} eats {o}", "beetle", "beetles"),
        ("{s}'s milk is {o}", "goat", "goat"),
    ],
)
def test_a_count_noun_gets_what_its_place_calls_for(wording, text, said):
    assert determined(text, parse_template(wording)) == said


def test_the_word_lists_are_well_formed():
    senses = {*KINDS, *"role activity illness part attribute measure unit time text code abstract".split()}
    for (sense, *rest), _ in dictionary.sections("nouns"):
        assert sense in senses and rest in ([], ["uncounted"])
    for name in ("heads", "names", "openers"):
        for (article, *_, kind), _ in dictionary.sections(name):
            assert article in ("the", "grand", "bare") and kind in KINDS
    for name in ("nouns", "verbs"):
        words = [word.rstrip("!") for _, section in dictionary.sections(name) for word in section]
        assert len(words) == len(set(words)) > 2000


@pytest.mark.parametrize(
    ("noun", "kind"),
    [
        ("marine biologist", "person"),
        ("head chef", "person"),
        ("teapot", "product"),
        ("supplier", ""),
        ("xyzzy", ""),
    ],
)
def test_a_noun_that_could_name_a_person_is_never_taken_for_a_thing(noun, kind):
    assert kind_of_noun(noun) == kind


@pytest.mark.parametrize(
    ("kind", "text", "british", "american"),
    [
        ("date", "1901-07-09", "on 9 July 1901", "on July 9, 1901"),
        ("date", "1901-07", "in July 1901", "in July 1901"),
        (
            "date",
            "2020-01-02T09:30:00Z",
            "on 2 January 2020 at 09:30 UTC",
            "on January 2, 2020, at 09:30 UTC",
        ),
        ("number", "1901", "in 1901", "in 1901"),
        ("number", "-440", "in 440 BC", "in 440 BC"),
        ("text", "late 1990s", "in the late 1990s", "in the late 1990s"),
        ("text", "1950–1956", "in 1950–1956", "in 1950–1956"),
        ("text", "abt. 1850", " abt. 1850", " abt. 1850"),
        ("text", "03/04/1962", "on 03/04/1962", "on 03/04/1962"),
    ],
)
def test_dates(kind, text, british, american):
    value = Value(kind, text)
    said = [f"{date_preposition(value)} {date_text(value, LOCALES[each])}" for each in ("uk", "us")]
    assert said == [british, american]


def test_a_name_with_a_year_in_it_is_no_date():
    assert is_date_phrase("c. 1500") and not is_date_phrase("Orla 2000 Ltd")


@pytest.mark.parametrize(
    ("digits", "unit", "expected"),
    [
        ("1234567.25", "", "1,234,567.25"),
        ("30.0", "metre", "30 metres"),
        ("1", "feet", "1 foot"),
        ("-4", "°C", "-4°C"),
        ("12.5", "£", "£12.50"),
        ("2500000", "EUR", "€2.5 million"),
        ("2500001", "EUR", "€2,500,001"),
        ("1.5", "million $", "$1.5 million"),
        ("80", "$/night", "$80 per night"),
        ("7", "kg", "7 kg"),
        ("3", "inhabitant per square kilometre", "3 inhabitants per square kilometre"),
    ],
)
def test_numbers(digits, unit, expected):
    assert number_text(Value("number", digits), unit) == expected


@pytest.mark.parametrize(
    ("wording", "turned"),
    [
        ("{s} wrote {o}", "{o} was written by {s}"),
        ("{s} is broadcast by {o}", "{o} broadcasts {s}"),
        ("{s}'s mentor is {o}", "{o} is the mentor of {s}"),
        ("{o} is a member of {s}", "{s}'s members include {o}"),
        ("{s} resembles {o}", "None"),
        ("{s} lives in {o}", "None"),
        ("{s} is a {o}", "None"),
    ],
)
def test_derived_voices(wording, turned):
    assert str(turn(parse_template(wording))) == turned


@pytest.mark.parametrize(
    ("wording", "cause"),
    [
        ("{s} owns {x}", "no other braces"),
        ("{o} is tall", "needs {s} once"),
        ("in {o}, {s} lives", "must start with"),
        ("{s} of {o}", "needs a verb"),
        ("{s} owns {o:dat}", "did you mean 'date'"),
    ],
)
def test_a_faulty_wording_names_its_fault(wording, cause):
    with pytest.raises(InputError, match=cause):
        parse_template(wording)
