import csv
import dataclasses
import datetime
import json
import pickle
import re
import unicodedata
from collections import namedtuple
from decimal import Decimal
from itertools import count, islice

import pytest

from ordering.errors import InputError, OptionError
from realize import Reading, generate, generate_all, plan, read

ADA = {"name": "Ada Venn", "birthPlace": "Leeds"}
BEN = {"name": "Ben Roe", "birthPlace": "York"}
BORN = ["Ada Venn was born in Leeds.", "Ben Roe was born in York."]
FESTIVAL = {
    "name": "Skerry Festival",
    "venue": {"name": "Hale Hall", "city": "Leeds", "capacity": 500},
    "cast": [{"name": "Ada Venn", "role": "Hamlet"}, {"name": "Ben Roe", "role": "Osric"}],
}
ORDER = {"id": 7, "total": 9, "items": [{"sku": "A1", "qty": 2}, {"sku": "B2", "qty": 2}, {"sku": "C3", "qty": 5}]}


def texts(source, **options):
    return [each.text for each in generate_all(source, **options)]


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return tmp_path / name

    return save


def feature(properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": "Point", "coordinates": [-1.5, 53.8]}}


@pytest.mark.filterwarnings("ignore:.*beside the records")
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", [ADA, BEN]),
        ("a.json", json.dumps([ADA, BEN], indent=2)),
        ("a.jsonl", f"{json.dumps(ADA)}\n\n{json.dumps(BEN)}\n"),
        ("a.json", f"{json.dumps(ADA)}\n{json.dumps(BEN)}\n"),
        ("a.jsonl", [ADA, BEN]),
        ("a.json", {"count": 2, "results": [ADA, BEN]}),
        ("a.json", {"total": 2, "items": [ADA, BEN]}),
        ("a.json", {"items": [ADA, BEN]}),
        ("a.json", {"data": {"people": [ADA, BEN]}, "errors": []}),
        ("a.json", {"Ada Venn": {"birthPlace": "Leeds"}, "Ben Roe": {"birthPlace": "York"}}),
        ("a.json", {"name": {"0": "Ada Venn", "1": "Ben Roe"}, "birthPlace": {"0": "Leeds", "1": "York"}}),
        ("a.json", {"records": [{"fields": ADA}, {"fields": BEN}]}),
        ("a.geojson", {"type": "FeatureCollection", "name": "people", "features": [feature(ADA), feature(BEN)]}),
    ],
)
def test_every_way_to_hold_records(saved, name, content):
    assert texts(saved(name, content)) == BORN


def test_a_key_is_its_records_id(saved):
    path = saved("a.json", {"order": ["p7", "p9"], "p7": ADA, "p9": BEN})
    with pytest.warns(match="left out: 'order'"):
        assert [each.id for each in generate_all(path)] == ["p7", "p9"]
    first, _ = read(saved("b.json", {"p7": ADA | {"id": 31}, "p9": BEN | {"id": 32}}))
    assert {fact.id for fact in first.facts} == {"key", "id", "birthPlace"}


def test_records_says_where_they_lie(saved):
    path = saved("a.json", {"data": {"staff": [ADA], "guests": [BEN]}})
    with pytest.raises(InputError, match=r"records in 'data\.staff', 'data\.guests'; choose with --records"):
        texts(path)
    assert texts(path, records="data.guests") == BORN[1:]
    with pytest.raises(InputError, match="no key 'gests'; did you mean 'guests'"):
        texts(path, records="data.gests")
    assert "Purrs" in texts(saved("cats.json", [{"name": "Tom", "facts": ["Purrs"]}]), records=".")[0]


def test_an_object_with_a_name_is_one_record(saved):
    with pytest.warns(match="`--records cast` gives a text for each"):
        assert texts(saved("a.json", FESTIVAL)) == [generate(FESTIVAL).text]
    with pytest.warns(match="left out: 'name'"):
        assert texts(saved("b.json", {"name": "Our chemists", "people": [ADA, BEN] * 5})) == BORN * 5


@pytest.mark.parametrize("key", ["fact", "Facts", "fatcs"])
def test_a_misspelt_document_gets_its_hint(saved, key):
    document = {"id": "ada", key: [["Ada", "birthPlace", "Leeds"]]}
    for source in (document, saved("a.json", document), saved("b.json", [document])):
        with pytest.raises(InputError, match="did you mean 'facts'"):
            texts(source)
    assert "Cats purr" in generate({"name": "Tom", key: "Cats purr"}).text


def test_a_bad_record_spoils_no_others(saved):
    path = saved("a.jsonl", f'{json.dumps(ADA)}\noops\n7\n{{}}\n{json.dumps(BEN)}\n{{"facts": [["Kit", "age", 4]]}}')
    errors = []
    assert texts(path, on_error=errors.append)[:2] == BORN
    assert [each.place.partition(",")[0] for each in errors] == ["line 2", "line 3", "line 4"]
    assert [*read(path)][-1].facts[0].subject == "Kit"


@pytest.mark.parametrize(
    ("record", "said", "unsaid"),
    [
        (FESTIVAL, "Hale Hall, which is located in Leeds and has a capacity of 500", "Festival has a capacity"),
        (
            {"title": "The Salt Road", "author": ADA | {"deathDate": "2001-01-02"}, "pages": 200},
            "^The Salt Road was written by Ada Venn, who was born in Leeds.*has 200 pages",
            "had",
        ),
        ({"name": "Lamp", "dimensions": {"width": 15, "height": 13}}, "has a width of 15 and a height of 13", "dimens"),
        ({"name": {"first": "Ada", "last": "Venn"}, "birthPlace": "Leeds"}, "^Ada Venn was born in Leeds.$", "first"),
        (ADA | {"father": {"born": 1930, "died": 1999}}, "father.born 1930", "Venn (was born in 1930|died)"),
        (ADA | {"address": {"type": "home", "city": "York"}}, "address type", "is a home"),
        (ADA | {"employers": [{"name": "Brill", "endDate": "2015-01-02"}]}, "employers Brill", "works|Brill ended"),
        (ADA | {"spouse": {"name": "Ben Roe", "status": "divorced"}}, "divorced", "is married"),
        (ADA | {"company": {"name": "Brill", "title": "Manager"}}, "with title Manager", "Brill's title"),
        ({"home": {"name": "Leeds", "score": 2}, "away": {"name": "York", "score": 1}}, "^This record", "Leeds is a"),
        ({"name": "Orla", "area": 9, "capital": {"name": "Orla", "area": 2}}, "capital.area 2", "area of 2"),
        ({"name": "Fair", "venue": {"name": None, "city": "Leeds"}}, "venue.city Leeds", "Fair's city|in Leeds"),
        (ORDER, '"sku: A1, qty: 2"; "sku: B2, qty: 2"; and "sku: C3, qty: 5"', "items.sku"),
        ({"name": "Orla", "spellings": ["Orlah", "Isle de la Orla"]}, "Orlah.*Isle", "spellings.*spellings"),
        ({"name": "Orla", "status": "formally-listed"}, "status", "Orla is formally"),
        ({"title": "Journey to the Salt Road", "pages": 200}, "^Journey to", "^The"),
        ({"name": "Neon", "shells": [2, 8, 8]}, r"\[2, 8, 8\]", "has 2"),
        ({"name": "Stew", "ingredients": ["Tofu, cubed", "Rice"]}, '"Tofu, cubed" and "Rice"', "are.*are"),
        ({"name": "Orla", "published": {"$date": "2009-04-01T00:00:00"}}, "1 April 2009", r"\$date"),
        ({"name": "Orla", "operationalFrom": "1964-05-01", "operationalTo": "1974-06-02"}, "1974", "is operational"),
    ],
)
def test_what_nesting_shows(record, said, unsaid):
    text = generate(record).text
    assert re.search(said, text), text
    assert not re.search(unsaid, text), text


def test_no_value_and_bookkeeping_are_unspoken():
    text = generate(feature(ADA | {"age": None, "height": float("nan"), "photo": b"\x89PNG"}))
    assert text.text == BORN[0]
    assert {each.fact: each.reason for each in text.unspoken} == {
        "age": "no value: null",
        "height": "no value: null",
        "photo": "bookkeeping: binary data",
        "geometry": "bookkeeping: a geometry",
    }


def test_flat_records_give_the_texts_of_their_sheet(root):

    with (root / "data/plants.csv").open(encoding="utf-8-sig") as file:
        assert texts(csv.DictReader(file)) == texts(root / "data/plants.csv")


@pytest.mark.parametrize(
    ("record", "lexicon", "said"),
    [
        (FESTIVAL, '[predicates]\n"venue.name" = "{s} fills {o} in {[venue.city]}"', "fills Hale Hall in Leeds."),
        (FESTIVAL, '[predicates]\n"cast.role" = "{s} plays {o}"', "Venn plays Hamlet, and Roe plays Osric."),
        (FESTIVAL, '[rows]\nkeep = ["venue.city"]', "Festival is held at Hale Hall, which is located in Leeds."),
        (FESTIVAL, '[rows]\nname = "{[venue.city]} {[name]}"', "Leeds Skerry Festival"),
        (
            ORDER,
            '[rows]\nname = "Order {[id]}"\nkeep = ["items.qty"]\n'
            '[predicates]\n"items.qty" = "{s} has {o} of {[items.sku]}"',
            "2 of A1.*2 of B2.*5 of C3",
        ),
        ({"name": "Fair", "size": 3}, '[predicates]\nsize = "{s} has {o} stalls in {[town]}"', "a size of 3"),
    ],
)
def test_a_lexicon_goes_by_paths(saved, record, lexicon, said):
    assert re.search(said, generate(record, lexicon=saved("l.toml", lexicon)).text)


def test_a_lexicons_misspelt_column_is_refused(saved):
    with pytest.raises(InputError, match=r"did you mean 'venue\.city'"):
        texts([FESTIVAL], lexicon=saved("l.toml", '[rows]\nkeep = ["venue.cty"]'))


def test_a_lexicon_groups_records(saved):
    sales = [{"shop": "Hale Stores", "product": each} for each in ("tea", "jam")]
    lexicon = saved("l.toml", '[rows]\nname = "shop"\ngroup = "shop"\n[predicates]\nproduct = "{s} sells {o}"')
    said = texts([sales[0], {"shop": "Roe Stores", "product": "ink"}, sales[1]], lexicon=lexicon)
    assert said == ["Hale Stores sells tea and jam.", "Roe Stores sells ink."]


def test_a_key_that_comes_late_is_said():
    *_, late, last = read_all = list(generate_all([ADA] * 200 + [BEN | {"height (cm)": 180}, ADA]))
    assert ("180 cm" in late.text, last.text, len(read_all)) == (True, BORN[0], 202)


def test_an_endless_iterable_is_streamed():
    endless = ({"name": "Orla", "berths": number} for number in count(2))
    assert [each.text for each in islice(generate_all(endless), 2)] == ["Orla has 2 berths.", "Orla has 3 berths."]


def test_pythons_own_records_and_types():
    Person = dataclasses.make_dataclass("Person", ["name", "birthPlace"])
    assert texts([Person(**ADA), namedtuple("Row", BEN)(**BEN)]) == BORN
    record = {"name": "Orla", "launched": datetime.date(1998, 3, 4), "price": Decimal("2.50"), "width": 0.1 + 0.2}
    text = generate(record | {"duration": datetime.timedelta(minutes=90)}).text
    assert all(each in text for each in ("4 March 1998", "2.50", "of 0.3", "90 minutes")), text


def test_documents_and_paths_are_taken_too(saved):
    assert texts([{"facts": [["Ada_Venn", "birthPlace", "Leeds"]]}, [("Ben_Roe", "birthPlace", "York")]]) == BORN
    assert texts([saved("a.json", ADA), str(saved("b.json", BEN))]) == BORN
    assert texts([ADA, BEN], topic="Ben Roe") == texts([ADA, BEN], reading=Reading(topic="Ben Roe")) == BORN[1:]
    assert len(plan(ADA).sentences) == 1


def test_wrong_calls():
    with pytest.raises(InputError, match="generate_all"):
        generate([ADA, BEN])
    with pytest.raises(OptionError, match="did you mean 'lexicon'"):
        generate_all([ADA], lexcon="a.toml")
    endless = {"name": "Orla"}
    endless["twin"] = [endless]
    with pytest.raises(InputError, match="nested deeper"):
        generate(endless)
    with pytest.raises(InputError, match="the limit is 10,000"):
        generate({"name": "Orla", "tags": ["a"] * 10_001})


def test_a_record_can_be_sent_to_a_worker(saved):
    [fact_set] = read(saved("a.json", [FESTIVAL]))
    assert generate(pickle.loads(pickle.dumps(fact_set))).text == generate(FESTIVAL).text


def strings(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)
    elif isinstance(value, str):
        yield value


@pytest.mark.filterwarnings("ignore:.*beside the records")
def test_published_records_lose_no_words(shared):
    def letters(text):
        return re.sub(r"\W", "", unicodedata.normalize("NFC", text).lower())

    for path in sorted((shared / "corpora/records").iterdir()):
        content = path.read_text("utf-8")
        parsed = [*map(json.loads, content.splitlines())] if path.stem.startswith("mongo") else json.loads(content)
        if isinstance(parsed, dict):
            parsed = [each["properties"] for each in parsed.get("features", ())] or [*parsed.values()][1:]
        for record, text in zip(parsed, generate_all(path), strict=True):
            aside = {re.split(r"\.| #", each.fact)[0] for each in text.unspoken}
            said = letters(text.text)
            for value in strings([value for key, value in record.items() if key not in aside]):
                assert letters(value) in said or re.match(r"\d{4}-\d\d-\d\d", value), (path.name, value)
