"""Wikidata, DBpedia, CIDOC CRM, schema.org and RDF/XML as they are published."""

import datetime
import json

import pyoxigraph
import pytest
from hypothesis import given
from hypothesis import strategies as st

from realize import generate, read
from realize.readers import Reading
from realize.readers.rdf import times

WIKIDATA = "http://www.wikidata.org/"
NAMESPACES = {
    "wd": "entity/",
    "wds": "entity/statement/",
    "wdv": "value/",
    "wdt": "prop/direct/",
    "p": "prop/",
    "ps": "prop/statement/",
    "psv": "prop/statement/value/",
    "wdno": "prop/novalue/",
    "pq": "prop/qualifier/",
    "pqv": "prop/qualifier/value/",
}
PREFIXES = (
    "".join(f"@prefix {name}: <{WIKIDATA}{path}> ." for name, path in NAMESPACES.items())
    + """
@prefix wb: <http://wikiba.se/ontology#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix : <http://example.org/> . @prefix s: <http://schema.org/> .
@prefix dbr: <http://dbpedia.org/resource/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix dbc: <http://dbpedia.org/resource/Category:> . @prefix yago: <http://dbpedia.org/class/yago/> .
@prefix dct: <http://purl.org/dc/terms/> . @prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> .
"""
)
LABELS = 'wd:Q7 rdfs:label "Kit Hale"@en . wd:Q8 rdfs:label "Brill"@en . wd:Q9 rdfs:label "Tern"@en .'


@pytest.fixture
def said(load):
    return lambda turtle, **options: generate(*load("a.ttl", PREFIXES + turtle, **options), today="2030-01-01")


def statement(number, value, more="", node="a"):
    return f"wd:Q7 p:{number} wds:{node} . wds:{node} a wb:Statement; ps:{number} {value}; {more} . "


def day(text):
    return f'"{text}T00:00:00Z"^^xsd:dateTime'


def reasons(text):
    return {each.fact: each.reason for each in text.plan.unspoken}


@pytest.mark.parametrize(
    ("date", "full", "words"),
    [
        ("1931-01-01", "wb:timePrecision 11", "on 1 January 1931"),
        ("1931-07-01", "wb:timePrecision 10", "in July 1931"),
        ("1931-01-01", "wb:timePrecision 9", "in 1931"),
        ("1934-01-01", "wb:timePrecision 8", "in the 1930s"),
        ("1900-01-01", "wb:timePrecision 7", "in the 19th century"),
        ("1101-01-01", "wb:timePrecision 7", "in the 12th century"),
        ("-0500-01-01", "wb:timePrecision 7", "in the 5th century BC"),
        ("-0069-01-01", "wb:timePrecision 9", "in 70 BC"),
        ("0023-01-01", "wb:timePrecision 9", "in AD 23"),
        ("-0062-09-21", "wb:timePrecision 11; wb:timeCalendarModel wd:Q1985786", "on 23 September 63 BC"),
        ("1452-04-24", "wb:timePrecision 11; wb:timeCalendarModel wd:Q1985786", "on 15 April 1452"),
        ("1931-01-01", "a wb:TimeValue", "in 1931"),
        ("1931-07-09", "a wb:TimeValue", "on 9 July 1931"),
    ],
)
def test_a_date_is_as_precise_as_it_is_known(said, date, full, words):
    turtle = f"wd:Q7 wdt:P569 {day(date)} . {statement('P569', day(date), 'psv:P569 wdv:v')} wdv:v {full} ."
    assert said(turtle + LABELS).text == f"Kit Hale was born {words}."


@given(st.dates(datetime.date(1500, 3, 11), datetime.date(1582, 10, 14)))
def test_the_old_calendar_was_ten_days_behind(date):
    assert times.known_to(str(date), times.DAY, julian=True).text == str(date - datetime.timedelta(10))


@pytest.mark.parametrize(
    ("number", "value", "more", "words"),
    [
        ("P108", "wd:Q8", f"pq:P582 {day('1999-03-04')}", "worked for Brill until 4 March 1999"),
        ("P108", "wd:Q8", f"pq:P580 {day('1990-01-01')}; pq:P582 {day('1999-01-01')}", "Brill from 1990 to 1999"),
        ("P108", "wd:Q8", "pq:P582 []", "worked for Brill"),
        ("P108", "wd:Q8", "pq:P1366 wd:Q9", "worked for Brill"),
        ("P1128", "40", f"pq:P585 {day('2011-01-01')}", "had 40 employees in 2011"),
        ("P166", "wd:Q8", "pq:P1686 wd:Q9", "Brill (for Tern)"),
        ("P22", "wd:Q8", "pq:P1480 wd:Q18912752", "Brill (disputed)"),
        ("P22", "wd:Q8", "pq:P3680 wd:Q9; pq:P1480 wd:Q18912752", "Brill (disputed, according to Tern)"),
        ("P69", "wd:Q8", 'pq:P812 "law"; pq:P512 "MA"', "Brill (MA in law)"),
        ("P3113", "wd:Q8", "", "does not include Brill"),
        ("P22", "wd:Q8", 'pq:P9876 wd:Q9 . wd:P9876 rdfs:label "valid in place"@en', "Brill (valid in place: Tern)"),
        ("P569", day("1410-01-01"), "pq:P1480 wd:Q5727902", "was born c. 1410"),
        ("P2067", "+81.5", "psv:P2067 wdv:v . wdv:v wb:quantityUnit wd:Q11570", "81.5 kilograms"),
        ("P2067", "+81", 'psv:P2067 wdv:v . wdv:v wb:quantityUnit wd:Q6 . wd:Q6 rdfs:label "carat"@en', "81 carats"),
        ("P2067", "+81", "psv:P2067 wdv:v . wdv:v wb:quantityUnit wd:Q654321", "81 Q654321"),
        ("P1128", "+40", "psv:P1128 wdv:v . wdv:v wb:quantityUnit wd:Q199", "has 40 employees"),
        ("P2067", "+59" + "0" * 23, "psv:P2067 wdv:v . wdv:v wb:quantityUnit wd:Q11570", "5.9 × 10²⁴ kilograms"),
        ("P304", '"12-19"', 'wb:rank wb:NormalRank . wd:P304 rdfs:label "page(s)"@en', "is on pages 12-19"),
        ("P98765", "wd:Q8", "", 'is recorded with P98765 "Brill"'),
    ],
)
def test_qualifiers_and_units_are_said(said, number, value, more, words):
    assert f" {words}" in said(statement(number, value, more) + LABELS).text


def test_ranks(said):
    text = said(
        statement("P1128", 10, "wb:rank wb:DeprecatedRank", "a")
        + statement("P1128", 20, "wb:rank wb:NormalRank", "b")
        + statement("P1128", 30, f"wb:rank wb:NormalRank; pq:P585 {day('2001-01-01')}", "c")
        + statement("P1128", 40, "wb:rank wb:PreferredRank", "d")
        + f"wd:Q7 wdt:P1128 40 . {LABELS}"
    )
    assert {fact for each in text.sentences for fact in each.facts} == {"Q7 P1128 30", "Q7 P1128 40"}
    assert reasons(text)["Q7 P1128 10"].startswith("deprecated")
    assert reasons(text)["Q7 P1128 20"] == "another value is preferred"


def test_a_deprecated_gender_gives_no_pronoun(load):
    turtle = statement("P21", "wd:Q6581097", "wb:rank wb:DeprecatedRank") + f"wd:Q7 wdt:P19 wd:Q8 . {LABELS}"
    [graph] = load("a.ttl", PREFIXES + turtle)
    assert graph.entities[f"{WIKIDATA}entity/Q7"].pronoun is None


def test_authors_come_in_their_order(said):
    turtle = statement("P2093", '"Wren"', 'pq:P1545 "2"') + statement("P2093", '"Ash"', 'pq:P1545 "1"', "b")
    assert said(turtle + LABELS).text.endswith("by Ash and Wren.")


def test_what_an_export_keeps_for_itself(said):
    text = said(f"""<https://www.wikidata.org/wiki/Special:EntityData/Q7> a s:Dataset; s:about wd:Q7 .
        <https://fr.wikiquote.org/wiki/Kit> a s:Article; s:about wd:Q7; s:inLanguage "fr" .
        wd:Q7 wdt:P19 wd:Q8; wdt:P22 []; wdt:P214 "123"; wdt:P910 wd:Q6; p:P40 wds:n; s:description "chimiste"@fr;
            wdt:P109 <http://commons.wikimedia.org/wiki/Special:FilePath/Kit.ogg> .
        wds:n a wdno:P40 . wd:P214 wb:propertyType wb:ExternalId . wd:Q8 s:description "town"@en . {LABELS}""")
    assert text.text == "Kit Hale was born in Brill."
    assert reasons(text)["Q7 P22 _:b1"] == "no value: it is unknown"
    assert reasons(text)["n type P40"] == "no value: there is stated to be none"


def test_a_lexicon_can_ask_for_an_identifier(tmp_path):
    (tmp_path / "a.ttl").write_text(
        PREFIXES + f'wd:Q7 wdt:P214 "12345" . wd:P214 wb:propertyType wb:ExternalId . {LABELS}'
    )
    (lexicon := tmp_path / "a.toml").write_text('version = 1\n[predicates]\nP214 = "{s} is filed under {o}"')
    assert (
        generate(*read(tmp_path / "a.ttl", lexicon=lexicon), lexicon=lexicon).text == "Kit Hale is filed under 12345."
    )


@pytest.mark.parametrize("wrap", [lambda it: it, lambda it: [it], lambda it: {"entities": {"Q7": it}}])
def test_entity_json_is_sent_to_the_turtle_export(load, wrap):
    [error] = load("Q7.json", json.dumps(wrap({"type": "item", "id": "Q7", "claims": {"P19": []}})))
    assert "use the Turtle export" in error


def test_an_unknown_value_in_a_query_result(load):
    [row] = load("a.csv", f"Title,Pages,Editor\nLow Tide,90,{WIKIDATA}.well-known/genid/0f3a\n")
    assert generate(row).text == "Low Tide has 90 pages."


@pytest.mark.parametrize("name", ["Q42", "Q51605722"])
def test_wikidatas_own_exports(shared, name):
    path = shared / "corpora" / "wikidata" / f"{name}.ttl"
    [graph] = read(path)
    text = generate(graph, max_facts=12)
    spoken = [fact for each in text.sentences for fact in each.facts]
    ids = [*spoken, *(each.fact for each in text.plan.unspoken)]
    assert len(ids) == len(set(ids)) == sum(1 for _ in pyoxigraph.parse(path=path))
    assert (len(spoken), graph.topic) == (12, f"{WIKIDATA}entity/{name}")
    assert next(read(path, Reading(topic=name))).facts == graph.facts


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (
            "dbr:Tern a dbo:Album, dbo:MusicalWork, dbo:Work, s:MusicAlbum; dct:subject dbc:Folk_albums",
            "Tern is an album.",
        ),
        ("dbr:Tern a dbo:Ship; dct:subject dbc:Ferries . dbc:Ferries a :Concept", "Tern is a ship."),
        ("dbr:Tern a dbo:Ship, yago:Conveyance103100490, yago:ShipsBuiltInFife", "Tern is a ship."),
        ("dbr:Kit a dbo:Person, yago:Poet110444194, yago:Adult109605289, yago:WikicatWelshPoets", "Kit is a poet."),
        ("dbr:Tern dct:subject dbc:Ships_of_Fife", 'Tern is listed in the category "Ships of Fife".'),
        ("dbr:Kit dbo:club dbr:Brill", "Kit has played for Brill."),
        (':Kit :knowsAbout "optics"@en, "Weinbau"@de', "Kit has expertise in optics and Weinbau."),
        (':Kit s:jobTitle "chemist"@en, "Chemiker"@de', "Kit is a chemist."),
        (':Tern dbo:foundingYear "-0099"^^xsd:gYear', "Tern was founded in 100 BC."),
        (':Kit :feastDay "--06-09"^^xsd:gMonthDay', "Kit's feast day is 9 June."),
        (":Tern :owner :%09", "Tern is owned by http://example.org/%09."),
        (
            """:Tern crm:P108i_was_produced_by :p . :p rdfs:label "Making of Tern"; crm:P9_consists_of [
            crm:P14_carried_out_by [ a crm:E39_Actor; rdfs:label "Kit Hale" ] ]; crm:P4_has_time-span [
            crm:P82a_begin_of_the_begin "1650-01-01T00:00:00"; crm:P82b_end_of_the_end "1659-12-31T23:59:59" ]""",
            "Tern was made by Kit Hale between 1650 and 1659.",
        ),
        (
            """[] crm:P108_has_produced :Tern; crm:P4_has_time-span [
            crm:P82a_begin_of_the_begin "1650-03-01"; crm:P82b_end_of_the_end "1650-03-31" ]""",
            "Tern was made in March 1650.",
        ),
        (
            """:w a crm:E22_Human-Made_Object; crm:P2_has_type [ rdfs:label "jug"; crm:P2_has_type :typeOfWork ];
            crm:P1_is_identified_by [ a crm:E41_Appellation; crm:P190_has_symbolic_content "Tern" ],
            [ a crm:E42_Identifier; crm:P190_has_symbolic_content "A.12";
            crm:P2_has_type [ rdfs:label "shelf mark" ] ]""",
            "Tern is a jug whose shelf mark is A.12.",
        ),
    ],
    ids=lambda each: each[:30],
)
def test_other_vocabularies(said, turtle, text):
    assert said(f"{turtle} .").text == text


@pytest.mark.parametrize(("one", "other", "count"), [("author", "publisher", 1), ("parent", "children", 2)])
def test_nodes_with_one_name_are_one_only_as_credits(load, one, other, count):
    [graph] = load("a.ttl", PREFIXES + f':a s:{one} [ s:name "Kit" ]; s:{other} [ s:name "Kit" ] .')
    assert len({fact.object for fact in graph.facts}) == count


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"knowsLanguage": "no"}, "speaks Norwegian"),
        ({"offers": {"availability": "schema:SoldOut"}}, "is sold out"),
        ({"dct:creator": "Hale, Margaret"}, "by Margaret Hale"),
        ({"weight": {"value": 90, "unitCode": "GM"}}, "90 g/m²"),
        ({"weight": {"value": 90, "unitCode": "GRM"}}, "90 g."),
        ({"isPartOf": "#b", "publisher": {"@id": "#b", "name": "Brill"}}, "part of"),
    ],
)
def test_schema_org(load, fields, words):
    text = generate(*load("a.jsonld", json.dumps({"@context": "https://schema.org", "name": "Tern", **fields}))).text
    assert words in text
    assert "#b" not in text


RDF = 'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://example.org/"'
XML = f'<rdf:RDF {RDF}><rdf:Description rdf:about="Kit"><town>%s</town></rdf:Description></rdf:RDF>'


@pytest.mark.parametrize("name", ["a.rdf", "a.xml"])
@pytest.mark.parametrize(
    "content",
    [
        '<!DOCTYPE rdf:RDF [<!ENTITY a "öln"><!ENTITY b "K&a;">]>' + XML % "&b;",
        '<!DOCTYPE rdf:RDF SYSTEM "absent.dtd">' + XML % "Köln",
        ('<?xml version="1.0" encoding="windows-1252"?>' + XML % "Köln").encode("cp1252"),
        ('<?xml version="1.0" encoding="UTF-16"?>' + XML % "Köln").encode("utf-16"),
        f'<rdf:Description {RDF} rdf:about="Kit"><town>Köln</town></rdf:Description>',
    ],
    ids=range(5),
)
def test_valid_rdf_xml(load, triples, name, content):
    assert triples(*load(name, content)) == ["Kit town <Köln>"]


@pytest.mark.parametrize(
    ("declarations", "body", "message"),
    [
        (
            '[<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 50}">' for n in range(4)) + "]",
            XML % "&a4;",
            "20 times",
        ),
        ('[<!ENTITY a SYSTEM "town.txt">]', XML % "&a;", "never loaded"),
        ('SYSTEM "town.dtd"', (XML % "Hull").replace("Kit", "&a;Kit"), "never loaded"),
        ('[<!ENTITY a "&a;">]', XML % "&a;", "recursive"),
    ],
    ids=range(4),
)
def test_entities_are_bounded_and_never_loaded(load, tmp_path, declarations, body, message):
    (tmp_path / "town.txt").write_text("Hull")
    (tmp_path / "town.dtd").write_text('<!ENTITY a "Hull">')
    [error] = load("a.rdf", f"<!DOCTYPE rdf:RDF {declarations}>{body}")
    assert message in error
