import pytest


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Ida_Roe bornOn 1950-02-03; Ida_Roe bornIn Cork", "Ida Roe was born on 3 February 1950 in Cork."),
        ("Ida_Roe home Cork; Ida_Roe job Brill", "Ida Roe lives in Cork and works for Brill."),
        ("Ida_Roe job Brill; Brill makes Pumps", "Ida Roe works for Brill, which makes pumps."),
        ("Brill founder Ida_Roe; Ida_Roe home Cork", "Brill was founded by Ida Roe, who lives in Cork."),
        ("Brill country Peru; Peru capital Lima", "Brill is located in Peru, whose capital is Lima."),
        ("Ida_Roe home Cork; Tom_Bell bornIn Cork", "Ida Roe lives in Cork, where Tom Bell was born."),
        (
            "Brill town Cork; Ida_Roe home Cork; Tom_Bell bornIn Cork",
            "Brill is located in Cork, where Ida Roe lives and where Tom Bell was born.",
        ),
        ("Ida_Roe is Chemist; Ida_Roe bornIn Cork", "Ida Roe, a chemist, was born in Cork."),
        ("Brill founder Ida_Roe; Ida_Roe is Optician", "Brill was founded by Ida Roe, an optician."),
        ("Brill is Company; Brill founded 1990", "Brill is a company founded in 1990."),
        ("Brill is Company; Brill makes Pumps", "Brill is a company that makes pumps."),
        (
            "Ida_Roe is Poet; Ida_Roe is Editor; Ida_Roe from Iceland",
            "Ida Roe is an Icelandic poet and editor.",
        ),
        ("Ida_Roe home Cork; Cork country Ireland", "Ida Roe lives in Cork, Ireland."),
        ("Brill town Delft; Brill country Netherlands", "Brill is located in Delft in the Netherlands."),
        ("Ida_Roe bornIn Ireland; Ida_Roe bornIn Cork", "Ida Roe was born in Cork, Ireland."),
        ("Brill town Cork; Brill town Lima", "Brill is located in Cork and Lima."),
        ("Brill motto Flow; Brill makes Pumps", 'Brill, whose motto is "Flow", makes pumps.'),
        ("Ida_Roe owns Brill; Ida_Roe runs Brill", "Ida Roe owns and runs Brill."),
        (
            "Ida_Roe owns Brill; Ida_Roe runs Brill; Ida_Roe home Cork",
            "Ida Roe owns and runs Brill, and lives in Cork.",
        ),
        ("Ida_Roe bornIn Cork; Ida_Roe home Cork", "Ida Roe was born and lives in Cork."),
        ("Mast height 30; Mast width 1", "The mast has a height of 30 metres and a width of 1 metre."),
        ("Mast height 30; Mast height 31", "The mast has heights of 30 metres and 31 metres."),
        ("Brill trade Oil; Brill trade Gas", "Brill is in the oil and gas industries."),
        (
            "Brill founder Ida_Roe; Brill founder Tom_Bell; Brill founded 1990",
            "Brill was founded by Ida Roe and Tom Bell in 1990.",
        ),
        ("Zorb percentComplete 65%", "Zorb is 65% complete."),
        ("Brill trade Oil_industry", "Brill is in the oil industry."),
        ("Peru capital Lima; Peru motto Firm", 'Peru\'s capital is Lima and its motto is "Firm".'),
        ("Peru capital Lima; Peru address Lima", "The capital and address of Peru is Lima."),
        ("Peru capital Lima; Peru capital Cusco", "The capitals of Peru are Lima and Cusco."),
        ("Choir member Ida_Roe; Choir member Tom_Bell", "Ida Roe and Tom Bell are members of Choir."),
        (
            "Brill founded 1990; Brill makes Pumps; Brill staff 1",
            "Founded in 1990, Brill makes pumps and has 1 employee.",
        ),
        (
            "Ida_Roe bornOn 1950-02-03; Ida_Roe bornIn Lima; Peru capital Lima",
            "Ida Roe was born on 3 February 1950 in Lima, the capital of Peru.",
        ),
        (
            "Ida_Roe home Cork; Tom_Bell home Cork",
            "Ida Roe lives in Cork, where Tom Bell also lives.",
        ),
    ],
)
def test_links(say, facts, expected):
    assert say(facts) == expected


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Brill makes Almond", "Brill makes almonds."),
        ("Brill makes Almond; Brill makes Gravel", "Brill makes almonds and gravel."),
        ("Brill makes Pool; Brill makes Spa", "Brill makes pools and spas."),
        ("Brill makes Gravel", "Brill makes gravel."),
        ("Zorb assessment exam", "Zorb's assessment is an exam."),
        ("Zorb duration 1 hour", "Zorb has a duration of 1 hour."),
        ("Zorb printer Tern 700", "Zorb's printer is a Tern 700."),
        ("Zorb is Part-time", "Zorb is part-time."),
        ("Zorb is Vacancy; Zorb job Brill", "Zorb is a vacancy whose job is Brill."),
        ("Zorb is Detached", "Zorb is detached."),
        ("Ida_Roe is Head of Finance", "Ida Roe is Head of Finance."),
        ("Tom_Bell job Brill; Brill makes Bell_test", "Tom Bell works for Brill, which makes the Bell test."),
        ("Ida_Roe won Nuclear_fission", "Ida Roe has won nuclear fission."),
    ],
)
def test_common_nouns(say, facts, expected):
    assert say(facts) == expected


def test_an_active_takes_the_modifiers_of_its_passive(say):
    assert say("Brill founder Ida_Roe; Brill founded 1990", topic="Ida_Roe") == "Ida Roe founded Brill in 1990."


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Ida_Roe home Cork; Ida_Roe died 2001", "Ida Roe lived in Cork. She died in 2001."),
        ("Ida_Roe won Orla_Prize; Ida_Roe died 2001", "Ida Roe won the Orla Prize. She died in 2001."),
        ("Ida_Roe died 2001; Ida_Roe grave Cork", "Ida Roe died in 2001. She is buried in Cork."),
        ("Tom_Bell mentor Ida_Roe; Ida_Roe died 2001", "Tom Bell's mentor was Ida Roe. Roe died in 2001."),
        ("Brill pets false; Brill closed 2001", "Brill did not allow pets. It closed in 2001."),
        ("Brill pets no", "Brill does not allow pets."),
        ("Brill open false", "Brill is not open."),
        ("Brill pets true", "Brill allows pets."),
    ],
)
def test_tense_and_negation(say, facts, expected):
    assert say(facts, aggregate="none") == expected


def test_singular_they_takes_a_plural_verb_only_as_a_pronoun(say):
    text = say("kit home Cork; kit job Brill", {"kit": {"name": "Kit Fenn", "pronoun": "they"}}, aggregate="none")
    assert text == "Kit Fenn lives in Cork. They work for Brill."


def test_a_type_narrows_the_kind_of_place_declared(say):
    assert say("Orla is Suspension", {"Orla": {"type": "bridge"}}) == "Orla is a suspension bridge."
    assert say("Orla is Museum", {"Orla": {"type": "building"}}) == "Orla is a museum."


def test_who_and_which_are_not_guessed(say):
    assert "which" not in say("Zorb address Kim_Vale; Kim_Vale address Cork; Kim_Vale open true")


def test_a_band_with_a_plural_name_is_plural(say):
    assert say("The_Zorbs is Band") == "The Zorbs are a band."


def test_a_plural_name_agrees_and_has_its_own_possessive(say):
    entities = {"owls": {"name": "the Owls", "plural": True}}
    assert say("owls town Cork; owls motto Hoot", entities, aggregate="none") == (
        'The Owls are located in Cork. Their motto is "Hoot".'
    )


@pytest.mark.parametrize(
    ("facts", "british", "american"),
    [
        (
            "Brill makes Pumps; Brill makes Taps; Brill makes Pipes",
            "Brill makes pumps, taps and pipes.",
            "Brill makes pumps, taps, and pipes.",
        ),
        (
            "Ida_Roe bornOn 1950-02-03; Ida_Roe job Brill",
            "Ida Roe was born on 3 February 1950 and works for Brill.",
            "Ida Roe was born on February 3, 1950, and works for Brill.",
        ),
        ("Brill motto Flow", 'Brill\'s motto is "Flow".', 'Brill\'s motto is "Flow."'),
        ("Metre_Ltd height 2", "Metre Ltd has a height of 2 metres.", "Metre Ltd has a height of 2 meters."),
    ],
)
def test_conventions(say, facts, british, american):
    assert (say(facts), say(facts, locale="us")) == (british, american)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Ida_Roe home Waco,_Texas; Ida_Roe job Brill", "Ida Roe lives in Waco, Texas, and works for Brill."),
        (
            "Brill town Waco,_Texas; Brill town Cork; Brill town Lima",
            "Brill is located in Waco, Texas; Cork; and Lima.",
        ),
        ("Ida_Roe job Orla_Co.", "Ida Roe works for Orla Co."),
        ("Brill motto Why not?", 'Brill\'s motto is "Why not?"'),
        ("iPump town Cork", "iPump is located in Cork."),
        ("Dusk_(film) town Cork", "The film Dusk is located in Cork."),
    ],
)
def test_punctuation_and_capitals(say, facts, expected):
    assert say(facts) == expected


def test_namesakes_are_told_apart(say):
    assert say("Orla_(company) town Orla_(village)") == "The company Orla is located in the village Orla."
    assert say("Brill town Perth_(Scotland); Brill town Perth_(Australia)") == (
        "Brill is located in Perth (Scotland) and Perth (Australia)."
    )
    twins = {"a": {"name": "Sam Lee"}, "b": {"name": "Sam Lee"}}
    assert say("a mentor b; a home Cork", twins, aggregate="none") == (
        "Sam Lee's mentor is a second Sam Lee. The first Sam Lee lives in Cork."
    )


def test_each_use_of_a_predicate_takes_its_next_wording(say):
    assert say("Brill sells Pumps; Corla sells Taps") == "Brill sells pumps. Corla stocks taps."


def test_a_name_that_is_only_a_quotation_mark_is_said(say):
    assert say("Ida_Roe job x", {"x": {"name": '"'}}, locale="us").startswith("Ida Roe works for ")


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Brill staff 0", "Brill has no employees."),
        ("Brill staff 10-20", "Brill has 10-20 employees."),
        ("Mast height 10-20", "The mast has a height of 10-20 metres."),
        ("Brill stillOpen false", "Brill is no longer open."),
        ("Brill pets false; Brill makes Pumps", "Brill does not allow pets, and makes pumps."),
        ("Zorb shippedFrom Cork; Zorb shippedTo Lima", "Zorb was shipped from Cork to Lima."),
        ("Zorb is Painting; Zorb isAbout Cork", "Zorb is a painting about Cork."),
        ("Zorb nextStep Send a reminder", 'Zorb\'s next step is "send a reminder".'),
        ("Ida_Roe bornOn 1790-02-03; Ida_Roe home Cork", "Ida Roe was born on 3 February 1790 and lived in Cork."),
        ("Zorb opensIn April-June", "Zorb opens from April to June."),
        ("Zorb meetsOn First Monday of the month", "Zorb meets on the first Monday of the month."),
        ("Zorb opensIn All year", "Zorb opens all year."),
        ("Zorb raised_(£000) 40", "Zorb has raised £40,000."),
        ("Ida_and_Tom_Roe town Cork", "Ida and Tom Roe are located in Cork."),
        ("Zorb is Podcast; Zorb isAbout Cork; Zorb town Lima", "Zorb is a podcast about Cork and is located in Lima."),
        ("Ida_Roe job Brill; Ida_Roe worksIn Cork", "Ida Roe works for Brill in Cork."),
        ("Zorb phase Phase 3", "Zorb is in Phase 3."),
        ("Zorb offset +3", "Zorb has an offset of +3."),
        ("billing-service town Cork", "billing-service is located in Cork."),
        ("Ida_Roe is Head of Sales; Ida_Roe home Cork", "Ida Roe is Head of Sales and lives in Cork."),
        ("Brill founded 1750-1760", "Brill was founded between 1750 and 1760."),
        ("Zorb validFrom 1750-1760", "Zorb is valid from 1750-1760."),
        ("web-01 town Cork", "web-01 is located in Cork."),
    ],
)
def test_values_and_their_neighbours(say, facts, expected):
    assert say(facts) == expected


def test_measures_are_listed_from_the_smallest(say):
    assert (
        say("Mast height 9000; Mast height 31", keep_order=False)
        == "The mast has heights of 31 metres and 9,000 metres."
    )


def test_a_measure_in_two_units_is_said_once(compose):
    text = compose("Mast height_(m) 30; Mast height_(ft) 98")
    assert (text.text, text.sentences[0].facts) == ("The mast has a height of 30 m (98 ft).", ("1", "2"))


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("Brill founded 2026-06-14", "Brill was founded on 14 June 2026."),
        ("Brill founded 2026", "Brill was founded in 2026."),
        ("Brill founded 2026-06-16", "Brill will be founded on 16 June 2026."),
        ("Brill founder Ida_Roe; Brill founded 2027", "Brill will be founded by Ida Roe in 2027."),
        ("Zorb expiresOn 2026-05", "Zorb expired in May 2026."),
        ("Zorb expiresOn 2026-06", "Zorb expires in June 2026."),
        ("2019_Orla_Festival host Brill", "The 2019 Orla Festival's host was Brill."),
        ("Brill founded September", "Brill was founded in September."),
    ],
)
def test_tense_goes_by_the_day(say, facts, expected):
    """It is 15 June 2026."""
    assert say(facts) == expected
