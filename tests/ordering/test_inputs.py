import pytest

from ordering.constraints import Constraints
from ordering.errors import InputError
from ordering.inputs import as_document, read_facts
from ordering.limits import MAX_ITEMS, MAX_VALUE_LENGTH
from ordering.values import Value

FACT = ["ada", "birthPlace", "Leeds"]


def test_items_in_every_shape():
    document = as_document([["torc", "ring", "torc"], {"id": 7, "cf": [], "text": "Look."}, ("ring",)])
    assert [(item.id, item.cf, item.text) for item in document.items] == [
        ("1", ("torc", "ring"), ""),
        ("7", (), "Look."),
        ("3", ("ring",), ""),
    ]
    assert as_document(document) is document
    assert as_document(document.items).items == document.items


def test_roles_and_alternatives():
    roles = [["subject", "object"], {"ring": "Subject", "torc": "other"}]
    [item] = as_document([{"cf": ["torc", "ring"], "roles": roles, "alternatives": [["ring", "torc"]]}]).items
    assert item.roles == (("subject", "object"), ("other", "subject"))
    assert item.alternatives == (("ring", "torc"),)


def test_values_link_nothing():
    document = as_document({"facts": [["a", "year", 1962], ["b", "year", 1962], ["b", "knows", "b"], FACT]})
    assert [item.cf for item in document.items] == [("a",), ("b",), ("b",), ("ada", "Leeds")]
    assert document.items[0].statement.object == Value("number", "1962")


def test_an_id_is_an_entity_however_it_looks():
    facts = read_facts([["Orwell", "wrote", "1984"], ["1984", "pages", 1984], ["a", "b", "007"]], ["007"])
    assert [fact.object for fact in facts] == ["1984", Value("number", "1984"), "007"]
    assert read_facts([[1, "knows", 2], [2, "age", 40]])[0].object == "2"


def test_spaces_and_accents_do_not_split_an_entity():
    document = as_document([[" Zoe\u0308  Venn\u200b"], ["Zoë\u00a0Venn"]])
    assert document.items[0].cf == document.items[1].cf == ("Zoë Venn",)


def test_constraints():
    constraints = {"first": 1, "before": [[1, "2"]], "adjacent": [["2", "3"]], "together": [["1", "2", "3"]]}
    assert as_document({"items": [[], [], []], "constraints": constraints}).constraints == Constraints(
        "1", None, (("1", "2"),), (("2", "3"),), (("1", "2", "3"),)
    )


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"fact": [FACT]}, "unknown key 'fact' in a document; did you mean 'facts'?"),
        ({"id": "x"}, "a document needs either 'facts' or 'items'"),
        ({"facts": []}, "'facts' is empty"),
        ({"facts": [FACT, ["a", "b"]]}, "fact 2: a fact must be [subject, predicate, object] or an object"),
        ({"facts": [["a", " ", "c"]]}, "fact 1: the predicate is empty"),
        (
            {"facts": [["a", "b", None]]},
            "fact 1: the object must be a string, a number or a boolean, not null",
        ),
        ({"facts": [{"subject": "a", "object": "c"}]}, "fact 1: a fact has no 'predicate'"),
        ({"facts": [["a", "b", "\ud800"]]}, "fact 1: the object holds half of a Unicode surrogate pair"),
        ({"facts": [["a", "b", "c" * (MAX_VALUE_LENGTH + 1)]]}, "the limit is 100,000"),
        ({"facts": [FACT], "topic": "leds"}, "unknown topic 'leds'; did you mean 'Leeds'?"),
        ([[], {"id": "1", "cf": []}], "item 2: the id '1' is repeated: item 1 has it"),
        (["torc"], "item 1: an item must be a list, not 'torc'"),
        ([{"cf": ["a"], "roles": [["subjet"]]}], "unknown role 'subjet'; did you mean 'subject'?"),
        ([{"cf": ["a", "b"], "roles": [["subject"]]}], "must be a list of 2 roles, not a list of 1"),
        ([{"cf": ["a"], "alternatives": [["b"]]}], "does not rank the entities of 'cf'"),
        ([[]] * (MAX_ITEMS + 1), "the limit is 10,000"),
        (
            {"items": [{"id": "intro", "cf": []}], "constraints": {"last": "into"}},
            "unknown id 'into' in the constraint 'last'; did you mean 'intro'?",
        ),
        ({"items": [[]], "constraints": {"before": [["1"]]}}, "each entry of 'before' must be a pair of ids"),
    ],
)
def test_bad_input_names_place_and_cause(source, message):
    with pytest.raises(InputError) as raised:
        as_document(source)
    assert message in str(raised.value)
