import pytest

import realize
from ordering.errors import InputError


def mentions(plan):
    return [[(each.entity, each.role, each.form) for each in sentence.mentions] for sentence in plan.sentences]


def test_items_of_any_length_get_roles_and_forms():
    source = {"items": [["torc", "ring", "neck", "gold"], [], ["gold", "torc"]], "topic": "torc"}
    plan = realize.plan(source, keep_order=True, aggregate="none")
    assert plan.order == ("1", "2", "3")
    assert [[role for _, role, _ in each] for each in mentions(plan)] == [
        ["subject", "object", "other", "other"],
        [],
        ["subject", "other"],
    ]
    assert mentions(plan)[2][0][0] == "torc"


def test_a_host_is_given_only_the_roles_that_it_can_say():
    items = [
        {"cf": ["ada", "book"]},
        {"cf": ["eve", "prize", "ada"], "roles": [["subject", "object", "indirect"]]},
    ]
    plan = realize.plan({"items": items, "topic": "ada"}, keep_order=True, aggregate="none")
    assert [each[:2] for each in mentions(plan)[1]] == [
        ("eve", "subject"),
        ("prize", "object"),
        ("ada", "indirect"),
    ]


def test_an_undeclared_entity_can_be_a_pronoun_since_the_host_knows_its_gender():
    facts = [("Al_Fenn", "birthDate", "1950"), ("Al_Fenn", "height", 2)]
    plan = realize.plan(facts, neutral=True, keep_order=True, aggregate="none")
    assert mentions(plan)[1] == [("Al_Fenn", "subject", "pronoun"), ("2", "object", "value")]


def test_a_neutral_plan_leaves_no_mention_out():
    plan = realize.plan([("Ida", "birthPlace", "Cork"), ("Ida", "birthDate", "1950")], neutral=True)
    assert sum(map(len, mentions(plan))) == 4


def test_a_hosts_realizer_says_the_plan_and_gets_offsets():
    def shout(sentence):
        for mention in sentence.mentions:
            yield from ((mention, mention.entity.upper()), "!")

    text = realize.generate({"items": [["a", "b"], ["c"]]}, realizer=shout, keep_order=True)
    assert text.text == "A!B! C!"
    assert [each.start for sentence in text.sentences for each in sentence.mentions] == [0, 2, 5]


def test_english_needs_facts():
    with pytest.raises(InputError, match="needs facts"):
        realize.generate({"items": [["a"]]})
