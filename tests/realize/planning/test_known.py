"""An entity that the reader has met needs no introduction, and gets no form that could be taken for another's."""

import pytest

import realize

KNOWN = {"known": True}
ADA = {"name": "Ada Venn", "pronoun": "she"} | KNOWN
BORN = [["ada", "birthPlace", "Leeds"]]
TORC = {"anonymous": True, "type": "torc"}
FIRM = [["Brill_Optics", "foundingDate", "1987"]]


@pytest.mark.parametrize(
    ("facts", "entities", "topic", "opening"),
    [
        (BORN, {"ada": ADA | {"known": False}}, "ada", "Ada Venn was"),
        (BORN, {"ada": ADA}, None, "Venn was"),
        (BORN, {"ada": ADA}, "ada", "She was"),
        (BORN, {"ada": ADA, "eve": KNOWN}, "ada", "Venn was"),
        ([["ada", "spouse", "Eve_Roe"]], {"ada": ADA, "Eve_Roe": {"pronoun": "she"} | KNOWN}, "ada", "Venn is"),
        ([["ada", "spouse", "Tom_Venn"]], {"ada": ADA}, None, "Ada Venn is"),
        (FIRM, {"Brill_Optics": {"type": "company"} | KNOWN}, None, "The company was"),
        (FIRM, {"Brill_Optics": {"type": "company"} | KNOWN, "Kiln": KNOWN}, None, "Brill Optics was"),
        ([["t", "material", "gold"]], {"t": TORC}, None, "A torc is"),
        ([["t", "material", "gold"]], {"t": TORC | KNOWN}, None, "The torc is"),
        ([["t", "material", "gold"], ["u", "material", "iron"]], {"t": TORC, "u": TORC | KNOWN}, None, "A second torc"),
    ],
)
def test_the_first_mention(facts, entities, topic, opening):
    text = realize.generate({"facts": facts, "entities": entities, "topic": topic}, keep_order=True).text
    assert text.startswith(opening)


@pytest.mark.parametrize(("topic", "form"), [(None, "short"), ("torc", "pronoun")])
def test_a_plan_of_items(topic, form):
    document = {"items": [["torc", "Leeds"]], "entities": {"torc": KNOWN}, "topic": topic}
    assert [each.form for each in realize.plan(document).sentences[0].mentions] == [form, "name"]


def test_no_pronoun_follows_another_entity():
    document = {"items": [["marsh"], ["torc"]], "entities": {"torc": KNOWN}, "topic": "torc"}
    assert realize.plan(document, keep_order=True, aggregate="none").sentences[1].mentions[0].form == "short"
