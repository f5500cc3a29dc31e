import pytest

from realize import generate, read

PREFIXES = """@prefix : <https://schema.org/> . @prefix ex: <http://example.org/> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix dc: <http://purl.org/dc/terms/> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> .
"""


@pytest.fixture
def orla(tmp_path):
    """The graph of some statements about Orla."""

    def orla(statements):
        (tmp_path / "a.ttl").write_text(f'{PREFIXES} ex:orla :name "Orla"; {statements} .', "utf-8")
        [graph] = read(tmp_path / "a.ttl")
        return graph

    return orla


def written(graph, **options):
    """The text, once every fact is known to be accounted for exactly once."""
    text = generate(graph, **options)
    told = [*(fact for each in text.sentences for fact in each.facts), *(each.fact for each in text.unspoken)]
    assert sorted(told) == sorted([*(each.id for each in graph.facts), *(each.fact for each in graph.unspoken)])
    return text


@pytest.mark.parametrize(
    ("statements", "ending"),
    [
        (':weight [ a :QuantitativeValue; :value 3.5; :unitCode "KGM" ]', "has a weight of 3.5 kg."),
        (
            ':baseSalary [ :currency "EUR"; :value [ :minValue 18; :maxValue 21; :unitText "HOUR" ] ]',
            "a base salary of €18 to €21 per hour.",
        ),
        (':offers [ :lowPrice 4; :highPrice 9; :priceCurrency "GBP" ]', "costs £4 to £9."),
        (
            ':offers [ :price 4; :priceCurrency "GBP"; :seller "Kiln" ], [ :price 5; :priceCurrency "EUR" ]',
            "costs £4 from Kiln and €5.",
        ),
        (
            ':offers [ :price 4; :priceCurrency "GBP"; :sku "S"; :url "https://a.example/s" ], [ :price 5; :sku "L" ]',
            "costs £4 (S, at https://a.example/s) and 5 (L).",
        ),
        (":offers [ :shippingDetails [ :shippingDestination [ :addressCountry 'IE' ] ] ]", "shipped to Ireland."),
        (":offers [ :hasMerchantReturnPolicy [ :merchantReturnDays 30 ] ]", "can be returned within 30 days."),
        (':openingHoursSpecification [ :dayOfWeek :Sunday; :opens "00:00"; :closes "00:00" ]', "closed on Sundays."),
        (':step [ :text "Mix"; :url "https://a.example/#1" ], [ :text "Bake" ]', 'steps are "Mix" and "Bake".'),
        (':identifier [ :name "Corla"; :value "1234567" ]', "identifier is 1234567 (Corla)."),
        (':description "<p>Tea &amp; cake</p>"', '"Tea & cake".'),
        (':birthDate "1912-06-23"; ex:birthYear "1912"^^xsd:gYear', "born on 23 June 1912."),
        (":knows <https://a.example/card#me>", "knows https://a.example/card#me."),
        (':additionalProperty [ :name "Hose length"; :value 2; :unitCode "MTR" ]', "a hose length of 2 m."),
        (':amenityFeature [ :name "Sauna"; :value false ]', "does not have a sauna."),
        (":aggregateRating [ :ratingValue 7; :bestRating 10 ]", "7 out of 10."),
        (":interactionStatistic [ :interactionType [ a :LikeAction ]; :userInteractionCount 8 ]", "has 8 likes."),
        (':nutrition [ a :NutritionInformation; :fatContent "4 g" ]', "contains 4 g of fat."),
        ('ex:lastInspection [ ex:date "2021-06-02" ]', "2 June 2021."),
        (":distribution [ :contentUrl <https://example.org/a.csv> ]", "is available at https://example.org/a.csv."),
        ('ex:flow [ :value 3; :unitCode "L-PER-SEC" ]', "3 litres per second."),
        (
            ':address [ :streetAddress "2 Quay Lane"; :addressLocality "Cork"; :addressCountry "IE" ]',
            "address is 2 Quay Lane, Cork, Ireland.",
        ),
        (
            ':openingHoursSpecification [ :dayOfWeek :Monday, :Friday; :opens "09:00:00"; :closes "17:30:00" ]',
            "is open from 09:00 to 17:30 on Mondays and Fridays.",
        ),
        (':contactPoint [ :email "a@example.org"; :contactType "press" ]', "is a@example.org (press)."),
        (
            ':distribution [ dc:format "text/csv"; ex:downloadURL <https://example.org/a.csv> ]',
            "is available as text/csv at https://example.org/a.csv.",
        ),
        ("dc:temporal [ :startDate 1990; :endDate 1995 ]", "covers the period from 1990 to 1995."),
        (':step [ :position 2; :text "Stir." ], [ :position 1; :text "Pour." ]', '(1) "Pour" and (2) "Stir".'),
        (
            ':itemListElement [ :position 10; :item ex:Cork ], [ a :ListItem; :position 9; :name "Cobh" ]',
            "lists (9) Cobh and (10) Cork.",
        ),
        (
            ':worksFor [ a :Role; :worksFor ex:Brill; :roleName "cook"; :endDate 2001 ]',
            "worked for Brill until 2001 (as cook).",
        ),
        ("crm:P108i_was_produced_by [ a crm:E12_Production; crm:P14_carried_out_by ex:Wren ]", "was made by Wren."),
        (
            ':award [ a ex:Medal; ex:year 1999; :comment "for valour" ]',
            'was awarded the 1999 medal "for valour".',
        ),
        (":availability :SoldOut", "is sold out."),
        ("ex:status ex:UnderRepair", "is under repair."),
        (':inLanguage "pt-BR"', "Brazilian Portuguese."),
        ("dc:language <http://id.loc.gov/vocabulary/iso639-2/wel>", "is in Welsh."),
        (':inLanguage "xx-YY"', "xx-YY."),
        ("dc:license <https://creativecommons.org/licenses/by-nd/3.0/>", "CC BY-ND 3.0."),
        ('dc:creator "Roe, Ida M."', "by Ida M. Roe."),
        ('dc:creator "Brill, Inc."', "by Brill, Inc."),
        (':openingHours "Tu-Su 17:00-23:00"', "are Tu-Su 17:00-23:00."),
        ("ex:bugDatabase <https://bugs.example/orla>", "https://bugs.example/orla."),
        ("skos:broader ex:Birds", "comes under Birds."),
        ("skos:narrower ex:Terns", "is broader than Terns."),
    ],
)
def test_structure_does_not_show(orla, statements, ending):
    text = written(orla(statements)).text
    assert text.lower().endswith(ending.lower()) and ". " not in text.removesuffix(ending)
    written(orla(statements), aggregate="none")


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        (':weight [ :value 3; :unitCode "KGM"; ex:measuredBy ex:Wren ]', ["3", "Wren"]),
        (":width [ :value 3; :maxValue 4 ]", ["3", "4"]),
        (":startDate 1990; :hasCourseInstance [ :startDate 1995 ]", ["1990", "instance", "1995"]),
        (":image [ :width 60; :creator ex:Wren ]", ["Wren"]),
        (':telephone [ a ex:Home; :value "555 0142 x" ]', ["(home)"]),
        (':review [ :author "Kit"; :reviewBody "Fine" ], [ :author "Eve" ]', ["Eve", 'Kit wrote "Fine']),
        ("a :Organization", ["is an organi"]),
        (':founder [ a ex:Baker; :name "Tom Baker" ]', ["a baker"]),
        ("a :VideoObject; :creator ex:Wren", ["a video "]),
    ],
)
def test_what_tells_something_is_kept(orla, statements, words):
    text = written(orla(statements)).text
    assert [each for each in words if each not in text] == []


@pytest.mark.parametrize(
    ("statements", "fact", "reason"),
    [
        (':funder [ a :Organization; :name "Brill" ]', "_:b1 type Organization", "goes without saying"),
        (':location [ a ex:Mill; :name "Tern Mill" ]', "_:b1 type Mill", "the name says it"),
        (':brand [ a :Brand; :name "Tern" ]', "_:b1 type Brand", "fact orla brand _:b1 says it"),
        ("a ex:Laureate; :award ex:Medal", "orla type Laureate", "fact orla award Medal says it"),
        (
            ":logo [ :width 60 ]; :height 2",
            "_:b1 width 60",
            "bookkeeping: describes what fact orla logo _:b1 links to",
        ),
    ],
)
def test_what_tells_nothing_has_its_reason(orla, statements, fact, reason):
    assert {each.fact: each.reason for each in written(orla(statements)).unspoken}[fact] == reason


def test_dates_in_a_phrase_follow_the_conventions(orla):
    assert "from March 4, 1990" in written(orla('ex:term [ :startDate "1990-03-04" ]'), locale="us").text


@pytest.mark.parametrize(
    ("subject", "predicate"), [("Brill", "totalItems"), ("Brill", "costCentre"), ("Peru", "budget")]
)
def test_a_currency_is_put_only_on_its_own_sums(subject, predicate):
    assert "€" not in generate([(subject, "currency", "EUR"), (subject, predicate, 300)]).text
    assert "€300" in generate([("Brill", "currency", "EUR"), ("Brill", "budget", 300)]).text


@pytest.mark.parametrize("at", [0, 1])
@pytest.mark.parametrize(("scope", "said"), [({"negated": True}, " not "), ({"until": 1999}, "1999")])
@pytest.mark.parametrize(
    ("link", "inner"),
    [("address", "addressLocality"), ("weight", "value"), ("contactPoint", "email"), ("owns", "owns")],
)
def test_folding_loses_no_scope(link, inner, scope, said, at):
    facts = [
        {"subject": "Orla", "predicate": link, "object": "x"},
        {"subject": "x", "predicate": inner, "object": '"Cork"'},
    ]
    facts[at] |= scope
    assert said in generate({"facts": facts, "entities": {"x": {"anonymous": True}}}).text


@pytest.mark.parametrize(
    ("other", "same"),
    [
        (':name "Ida Roe"; :url "/1"', True),
        (':name "Ida Roe"', True),
        (':name "Ida Roe"; :url "/2"', False),
        (':name "Ida Roe"; :url "/1"; :birthDate "1950"', False),
    ],
)
def test_blank_nodes_that_nothing_tells_apart_are_one(orla, other, same):
    text = written(orla(f':director [ :name "Ida Roe"; :url "/1" ]; :actor [ {other} ]')).text
    assert ("second Ida Roe" not in text) is same


def test_a_cancelled_event_did_not_take_place(orla):
    text = written(orla('a :Event; :startDate "2021-04-10"; :eventStatus :EventCancelled')).text
    assert "was to start on 10 April 2021" in text
