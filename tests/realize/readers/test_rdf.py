import json

import pyoxigraph
import pytest

from realize.pipeline import read
from realize.readers import Reading

EX = "http://example.org/"
PREFIXES = f"""@prefix : <{EX}> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> . @prefix void: <http://rdfs.org/ns/void#> .
@prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
"""


@pytest.fixture
def turtle(load):
    return lambda text, **options: load("a.ttl", PREFIXES + text, **options)


@pytest.mark.parametrize("extension", ["nt", "nq", "trig", "rdf", "jsonld"])
def test_every_syntax_gives_the_same_facts(load, root, triples, extension):
    path = root / "data" / "lighthouses.ttl"
    syntax = pyoxigraph.RdfFormat.from_extension(extension)
    content = pyoxigraph.serialize(pyoxigraph.parse(path=path), format=syntax)
    [expected], [found] = (
        read(path),
        load(f"a.{extension}", b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")),
    )
    assert sorted(triples(found)) == sorted(triples(expected))
    assert found.entities == expected.entities


@pytest.mark.parametrize(
    ("statements", "name", "short"),
    [
        (':x rdfs:label "Munich"@en-GB, "München"@de, "Muenchen"', "Munich", None),
        (':x rdfs:label "München"@de', "München", None),
        (':x foaf:givenName "Ada"; foaf:familyName "Venn"; :title "Director"', "Ada Venn", "Venn"),
        (':x foaf:name "Ada M. Venn"; foaf:lastName "Venn"; foaf:title "Dr"', "Ada M. Venn", "Venn"),
        (':x :title "Emma"', "Emma", None),
    ],
)
def test_names(turtle, statements, name, short):
    [graph] = turtle(f"{statements}; :p 1 .")
    assert graph.entities[f"{EX}x"][1:3] == (name, short)


def test_names_from_iris(turtle):
    [graph] = turtle(":ada-venn :p :S%C3%A3o_Paulo, :JohnLennon, :granite, :McCartney, <#Kit>, :iPhone .")
    names = [entity.name for entity in graph.entities.values()]
    assert names == ["Ada Venn", "São Paulo", "John Lennon", "granite", "McCartney", "Kit", "iPhone"]


def test_the_most_telling_type_and_each_by_any(turtle, triples):
    text = ":ada a owl:Thing, foaf:Person, :Scientist, :FoodChemist . :FoodChemist rdfs:subClassOf :Scientist ."
    for wanted in "Person", "foaf:Person", "food chemist", f"{EX}Scientist":
        [ada] = turtle(text, each=wanted)
        assert (triples(ada), ada.entities[ada.topic].type) == (["ada type FoodChemist"], "food chemist")


def test_neighbours_outside_the_cut_keep_name_type_and_pronoun(turtle, triples):
    [text] = turtle(':Brill :founder :a . :a a :Chemist; :name "Ada"; :gender :Female .', topic="Brill")
    ada = text.entities[f"{EX}a"]
    assert (triples(text), ada.name, ada.type, ada.pronoun) == (["Brill founder a"], "Ada", "chemist", "she")


def test_every_statement_is_a_fact_or_has_a_reason(turtle, triples):
    [graph] = turtle(""":set a void:Dataset; :title "People" . :owns owl:inverseOf :owner .
        :knows a owl:SymmetricProperty .
        :ada :owns :brill; :owns :brill; owl:sameAs :a1;
            :knows :kit; :motto "Onward"@en, "Vorwärts"@de; :note "" .
        :brill :owner :ada, :kit; :Integer 2; :range 40 . :kit :knows :ada .""")
    assert triples(graph) == [
        *("ada owns brill", "ada knows kit", "ada motto <Onward>", "brill owner kit", "brill range <40>")
    ]
    assert {each.fact: each.reason for each in graph.unspoken} == {
        "set type Dataset": "describes the data set",
        "set title People": "describes the data set",
        "owns inverseOf owner": "describes the vocabulary",
        "knows type SymmetricProperty": "describes the vocabulary",
        "ada owns brill #2": "repeats an earlier statement",
        "ada sameAs a1": "bookkeeping: links or tracks records",
        "ada motto Vorwärts": "given in English too",
        "ada note": "no value: an empty literal",
        "brill owner ada": "the converse of ada owns brill",
        "brill Integer 2": "bookkeeping: the predicate is the name of a datatype",
        "kit knows ada": "the converse of ada knows kit",
    }


def test_lists_containers_and_cycles(turtle, triples):
    [graph] = turtle(""":x :p (:a (:b 3)); :q [ a rdf:Bag; rdf:_1 :c; rdf:_2 :d ]; :r _:loop; :s () .
        _:loop rdf:first :e; rdf:rest _:loop .""")
    assert triples(graph) == ["x p a", "x p b", "x p <3>", "x q c", "x q d", "x r e"]


def test_blank_nodes_and_mere_keys_are_described_within_the_cut(turtle):
    text = """:ada :home :address1; :award :Prize_2011; :drives :Route_66; :pet [ :friend _:b ] .
        _:b :friend _:b . :Route_66 a :Route; :length 9 .
        :address1 a :Address; :town :Leeds . :Prize_2011 a :Prize; :year 2011 ."""
    [ada] = turtle(text, topic="ada")
    anonymous = {entity.id.removeprefix(EX) for entity in ada.entities.values() if entity.anonymous}
    assert anonymous == {"address1", "Prize_2011", "_:b1", "_:b2"}
    assert {fact.subject.removeprefix(EX) for fact in ada.facts} == {"ada", *anonymous}
    assert turtle(text, topic="ada") == [ada]


def test_wikidata(turtle, triples):
    text = """wd:Q1 rdfs:label "Ada"@en; wdt:P31 wd:Q5; wdt:P21 wd:Q6581072; wdt:P569 "1962-03-04T00:00:00Z" .
        wd:P569 rdfs:label "date of birth"@en; rdfs:comment "when" ."""
    [ada] = turtle(text, each="human")
    assert triples(ada)[-1] == "Q1 date of birth <1962-03-04>"
    assert ada.entities[ada.topic].pronoun == "she"


def test_addresses_are_text(turtle):
    [graph] = turtle(":ada foaf:homepage <https://example.org/ada>; foaf:mbox <mailto:ada@example.org> .")
    assert [fact.object.text for fact in graph.facts] == ["https://example.org/ada", "ada@example.org"]


def test_a_schema_org_term_given_as_a_string(turtle):
    [graph] = turtle(':ada :gender "https://schema.org/Female" .')
    assert graph.entities[f"{EX}ada"].pronoun == "she"


def test_json_ld_needs_no_network_and_drops_no_key(load, triples):
    person = {"@context": "https://schema.org", "@id": f"{EX}ada", "@type": "Person", "jobTitle": "chemist"}
    assert load("a.jsonld", json.dumps(person))[0].facts[1].predicate == "http://schema.org/jobTitle"
    assert triples(*load("b.jsonld", '{"@id": "ada", "height": 1.7}')) == ["ada height <1.7>"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.jsonld",
            '{"@context": "context.jsonld", "a": 1}',
            "remote context 'context.jsonld' is never fetched",
        ),
        ("a.jsonld", '{"a": ' * 200 + "1" + "}" * 200, "nested deeper than the limit"),
        (
            "a.ttl",
            "<a> <b> " + "<<( <a> <b> " * 200 + "<c>" + " )>>" * 200 + ".",
            "nested deeper than the limit",
        ),
        ("a.rdf", "<RDF><a/></RDF>", "does not declare RDF's namespace"),
        ("a.rdf", '<?xml version="1.0"?>\n<RDF>\n<a>\n</RDF>', "line 4: invalid XML"),
        ("a.ttl", "<a> <b> <c> .\n<a> x:b <c> .", "line 2: invalid Turtle"),
        ("a.ttl", '<a> <label> "A" .', "nothing to say"),
    ],
    ids=lambda each: each[:20],
)
def test_refusals(load, name, content, message):
    [error] = load(name, content)
    assert message in error


def test_the_limit_on_statements(turtle, monkeypatch):
    monkeypatch.setattr("realize.readers.rdf.syntax.MAX_STATEMENTS", 2)
    assert len(turtle(":a :p 1, 2 .")[0].facts) == 2
    assert turtle(":a :p 1, 2, 3 .") == ["a.ttl: more statements than the limit of 2; split the graph"]


def test_the_nobel_graph(shared):
    folder = shared / "corpora" / "rdf"
    [graph] = read(folder / "nobel_excerpt.ttl")
    ids = [fact.id for fact in graph.facts] + [each.fact for each in graph.unspoken]
    assert len(ids) == len(set(ids)) == 5666
    people = list(read(folder / "nobel_excerpt.ttl", Reading(each="Person", depth=3)))
    assert len(people) == 99
    of_usa = {fact.predicate for each in people for fact in each.facts if fact.subject == "USA"}
    assert of_usa
    assert "http://schema.org/containsPlace" not in of_usa
    [error] = read(folder / "nobel_invalid.ttl")
    assert error.place == "line 41"


def test_a_dump_without_its_upper_classes_and_wiki_pages(turtle, triples):
    [graph] = turtle("""wd:Q1 a :Bridge, :Infrastructure, <http://dbpedia.org/class/yago/WikicatBridgesInFife>;
            wdt:P625 "Point(-3.4 56.0)"^^<http://www.opengis.net/ont/geosparql#wktLiteral>; wdt:P214 "61632881" .
        <https://en.wikipedia.org/wiki/Orla> a :Article; :about wd:Q1 .""")
    assert triples(graph) == [*("Q1 type Bridge", "Q1 P625 <56.0° N, 3.4° W>", "Q1 P214 <61632881>")]
    assert graph.facts[-1].object.kind == "text"


def test_a_source_is_a_fact_unless_it_is_the_page_of_a_dump(turtle, triples):
    [graph] = turtle(":chart :wasDerivedFrom :census, <http://en.wikipedia.org/wiki/Chart?oldid=1> .")
    assert triples(graph) == ["chart wasDerivedFrom census"]


@pytest.mark.parametrize(
    ("statements", "name"),
    [
        (':a a :Project; :projectName "Orla"', "Orla"),
        (':Orla a :Person; :personTitle "Dr"', "Orla"),
        (':l :literalForm "Orla"@en . :a :prefLabel :l', "Orla"),
        (':a rdfs:label "Орла"@ru, "Orla"@mul', "Orla"),
        ('<http://dbpedia.org/resource/Orla_(film)> rdfs:label "Orla (film)"@en', "Orla"),
    ],
)
def test_names_as_dumps_give_them(turtle, statements, name):
    [graph] = turtle(f"{statements}; :size 4 .")
    assert graph.entities[graph.facts[-1].subject].name == name
    assert not any(fact.object == f"{EX}l" for fact in graph.facts)


@pytest.mark.parametrize(
    ("statements", "reason"),
    [
        (':abstract "A mill."; rdfs:comment "A mill."', "repeats another description"),
        (':lat 1; :long 2; :point "1 2"', "repeats the latitude"),
        ('dbo:runtime 7020, "117"^^<http://dbpedia.org/datatype/minute>', "given with a unit too"),
        ("wdt:P22 <http://www.wikidata.org/.well-known/genid/0f3a>", "it is unknown"),
        ('<http://dbpedia.org/property/caption> "Orla in 1936"', "layout"),
    ],
)
def test_what_dumps_repeat_or_only_keep_for_themselves(turtle, statements, reason):
    [graph] = turtle(f"@prefix dbo: <http://dbpedia.org/ontology/> . :a :size 4; {statements} .")
    [unspoken] = graph.unspoken
    assert reason in unspoken.reason


def test_wikidata_counts_a_year_zero(turtle):
    assert turtle('wd:Q1 wdt:P569 "-0383-01-01T00:00:00Z" .')[0].facts[0].object.text == "384 BC"


def test_a_schema_org_class_counts_as_the_one_it_is_called_after(turtle):
    assert [each.id for each in turtle(":a a <https://schema.org/MusicEvent>; :size 4 .", each="Event")] == [f"{EX}a"]


def test_a_class_is_a_common_noun(turtle):
    [graph] = turtle(":a a :SoloArtist . :b a :NobelPrize . :c a :TVSeries .")
    assert [graph.entities[EX + each].type for each in "abc"] == ["solo artist", "Nobel Prize", "TV series"]


def test_a_catalogue_puts_the_family_name_first(turtle):
    [graph] = turtle(':a <http://purl.org/dc/terms/creator> "Hale, Margaret J.", "Brill, Inc.", "Orla, France" .')
    assert [fact.object.text for fact in graph.facts] == ["Margaret J. Hale", "Brill, Inc.", "Orla, France"]
